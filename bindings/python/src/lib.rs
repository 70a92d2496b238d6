//! Calls into the library, without the interpreter's lock. `tesuji/__init__.py` gives them names and types.

mod columns;
mod table;

use std::cell::RefCell;
use std::ffi::OsString;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::mpsc::{RecvTimeoutError, channel};
use std::time::Duration;

use pyo3::exceptions::{PyRuntimeError, PyValueError};
use pyo3::prelude::*;
use pyo3::pybacked::PyBackedBytes;
use tesuji::{JobError, Monitor, Session};

use crate::columns::{Grades, Steps};
use crate::table::Table;

pyo3::import_exception!(tesuji._behaviour, PuzzleError);

const SIGNAL_INTERVAL: Duration = Duration::from_millis(50);

thread_local! {
    static SESSION: RefCell<Session> = RefCell::new(Session::default().opening_files());
}

/// PyO3's own exception for a panic is one that `except Exception` misses.
fn guarded<T>(work: impl FnOnce() -> Result<T, JobError>) -> PyResult<T> {
    match catch_unwind(AssertUnwindSafe(work)) {
        Ok(Ok(result)) => Ok(result),
        Ok(Err(JobError { message, record: Some(record), .. })) => {
            Err(PuzzleError::new_err((message, record)))
        }
        Ok(Err(error)) => Err(PyValueError::new_err(error.message)),
        Err(panic) => {
            let cause = panic.downcast_ref::<String>().map(String::as_str).or(panic.downcast_ref().copied());
            Err(PyRuntimeError::new_err(format!("a fault in tesuji: {}", cause.unwrap_or("unknown"))))
        }
    }
}

/// Works on another thread, since only this one can see Ctrl-C.
fn interruptible<T: Send>(
    py: Python,
    work: impl FnOnce(Session) -> Result<T, JobError> + Send,
) -> PyResult<T> {
    py.detach(|| {
        let (monitor, (sender, receiver)) = (Monitor::new(), channel());
        let session = Session::watched(monitor.clone()).opening_files();
        std::thread::scope(|scope| {
            scope.spawn(move || sender.send(guarded(|| work(session))));
            loop {
                match receiver.recv_timeout(SIGNAL_INTERVAL) {
                    Ok(result) => return result,
                    Err(RecvTimeoutError::Timeout) => {
                        Python::attach(|py| py.check_signals()).inspect_err(|_| monitor.cancel())?;
                    }
                    Err(lost) => return Err(PyRuntimeError::new_err(lost.to_string())),
                }
            }
        })
    })
}

#[pyfunction]
fn call(py: Python, job: &str, input: &[u8], options: &str) -> PyResult<Vec<u8>> {
    let if_quick = || SESSION.with_borrow_mut(|session| session.call_if_quick(job, input, options));
    if let Some(result) = py.detach(|| guarded(if_quick))? {
        return Ok(result);
    }
    interruptible(py, |mut session| session.call(job, input, options))
}

#[pyfunction]
fn grade_many(py: Python, texts: Vec<PyBackedBytes>, options: &str, extras: Vec<String>) -> PyResult<Table> {
    let mut grades = Grades::default();
    interruptible(py, |session| {
        session.grade_each(&mut texts.iter().map(|text| &**text), options, &mut |record| grades.push(&record))
    })?;
    grades.finish(&extras)
}

#[pyfunction]
fn solve_many(py: Python, texts: Vec<PyBackedBytes>, options: &str, omitted: Vec<String>) -> PyResult<Table> {
    let mut steps = Steps::default();
    interruptible(py, |session| {
        let push = &mut |record, rows: Vec<_>| steps.push(&record, &rows);
        session.solve_each(&mut texts.iter().map(|text| &**text), options, push)
    })?;
    steps.finish(&omitted)
}

#[pyfunction]
fn run_command(py: Python, arguments: Vec<OsString>) -> u8 {
    py.detach(|| tesuji::run_command(arguments))
}

#[pymodule]
mod _native {
    #[pymodule_export]
    use super::{Table, call, grade_many, run_command, solve_many};
}
