//! The one error type: a cause, and the place in a file where it lies.

use std::fmt;
use std::path::{Path, PathBuf};

pub type Result<T, E = Error> = std::result::Result<T, E>;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error {
    pub message: String,
    pub file: Option<PathBuf>,
    pub line: Option<usize>,
    /// The input is sound, and only the cache lags behind it.
    pub is_staleness: bool,
}

impl Error {
    pub fn new(message: impl fmt::Display) -> Self {
        Self { message: message.to_string(), file: None, line: None, is_staleness: false }
    }

    pub fn at(file: &Path, message: impl fmt::Display) -> Self {
        Self { file: Some(file.to_owned()), ..Self::new(message) }
    }

    #[must_use]
    pub fn on_line(self, line: Option<usize>) -> Self {
        Self { line, ..self }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (&self.file, self.line) {
            (Some(file), Some(line)) => write!(formatter, "{}:{line}: ", file.display())?,
            (Some(file), None) => write!(formatter, "{}: ", file.display())?,
            (None, _) => {}
        }
        formatter.write_str(&self.message)
    }
}

impl std::error::Error for Error {}

impl From<String> for Error {
    fn from(message: String) -> Self {
        Self::new(message)
    }
}
