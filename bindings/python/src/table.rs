//! Arrow columns, as Python sees them.

use std::sync::Arc;

use arrow_array::cast::AsArray;
use arrow_array::ffi_stream::FFI_ArrowArrayStream;
use arrow_array::types::{Float64Type, Int64Type};
use arrow_array::{ArrayRef, Float64Array, Int64Array, LargeStringArray, RecordBatch, RecordBatchIterator};
use arrow_schema::DataType;
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use pyo3::types::{PyCapsule, PyList};

#[pyclass(frozen, module = "tesuji._native")]
pub struct Table(RecordBatch);

/// A column's name, the name of its Python type, and its values.
type Column<'py> = (String, String, Bound<'py, PyList>);

impl Table {
    pub fn of<Name: AsRef<str>>(columns: impl Iterator<Item = (Name, ArrayRef)>) -> PyResult<Self> {
        let batch =
            RecordBatch::try_from_iter_with_nullable(columns.map(|(name, values)| (name, values, true)));
        batch.map(Self).map_err(|cause| PyValueError::new_err(cause.to_string()))
    }
}

#[pymethods]
impl Table {
    /// A table from the `columns` of another, which is how it is unpickled.
    #[new]
    fn new(columns: Vec<Column>) -> PyResult<Self> {
        let mut arrays = Vec::new();
        for (name, kind, values) in columns {
            let array: ArrayRef = match kind.as_str() {
                "float" => Arc::new(Float64Array::from(values.extract::<Vec<Option<f64>>>()?)),
                "int" => Arc::new(Int64Array::from(values.extract::<Vec<Option<i64>>>()?)),
                _ => Arc::new(LargeStringArray::from(values.extract::<Vec<Option<String>>>()?)),
            };
            arrays.push((name, array));
        }
        Self::of(arrays.into_iter())
    }

    fn __len__(&self) -> usize {
        self.0.num_rows()
    }

    fn stream<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyCapsule>> {
        let reader = RecordBatchIterator::new([Ok(self.0.clone())], Arc::clone(self.0.schema_ref()));
        PyCapsule::new_with_value(py, FFI_ArrowArrayStream::new(Box::new(reader)), c"arrow_array_stream")
    }

    fn columns<'py>(&self, py: Python<'py>) -> PyResult<Vec<Column<'py>>> {
        let mut columns = Vec::new();
        for (field, column) in self.0.schema_ref().fields().iter().zip(self.0.columns()) {
            let (kind, values) = match column.data_type() {
                DataType::Float64 => ("float", PyList::new(py, column.as_primitive::<Float64Type>())?),
                DataType::Int64 => ("int", PyList::new(py, column.as_primitive::<Int64Type>())?),
                _ => ("str", PyList::new(py, column.as_string::<i64>())?),
            };
            columns.push((field.name().clone(), kind.into(), values));
        }
        Ok(columns)
    }
}
