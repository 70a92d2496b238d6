//! The error for a single value.

/// Text or a number that is not what was asked for, such as `"r0c1"` for a [`Cell`](crate::Cell).
/// It prints as a sentence that says what would do.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct InvalidValue(pub(crate) String);

impl From<InvalidValue> for String {
    fn from(error: InvalidValue) -> Self {
        error.0
    }
}
