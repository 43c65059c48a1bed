//! Errors, as the C API hands them out.

use std::any::Any;

use systole::ErrorKind;

use crate::abi::Text;

pub(crate) type Result<T> = std::result::Result<T, Box<Error>>;

#[derive(Clone, Debug)]
pub(crate) struct Error {
    pub code: Code,
    pub message: String,
}

/// Abseil's status codes.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Code {
    Cancelled = 1,
    InvalidArgument = 3,
    NotFound = 5,
    ResourceExhausted = 8,
    Unimplemented = 12,
    Internal = 13,
}

impl Code {
    pub fn because(self, message: impl Into<String>) -> Box<Error> {
        Box::new(Error { code: self, message: message.into() })
    }
}

impl Error {
    pub fn of_panic(panic: &(dyn Any + Send)) -> Box<Self> {
        let text = panic.downcast_ref::<String>().map(String::as_str);
        let text = text.or(panic.downcast_ref::<&str>().copied()).unwrap_or("a panic");
        Code::Internal.because(format!("this is a bug in systole's plugin: {text}"))
    }
}

impl From<systole::Error> for Box<Error> {
    fn from(error: systole::Error) -> Self {
        let code = match error.kind() {
            ErrorKind::InvalidProgram | ErrorKind::InvalidArgument => Code::InvalidArgument,
            ErrorKind::NotFound => Code::NotFound,
            ErrorKind::Unsupported => Code::Unimplemented,
            ErrorKind::ResourceExhausted | ErrorKind::Overloaded => Code::ResourceExhausted,
            ErrorKind::Cancelled => Code::Cancelled,
            _ => Code::Internal,
        };
        code.because(error.to_string())
    }
}

pub(crate) fn message(error: &Error) -> Result<Text<'_>> {
    Ok(error.message.as_str().into())
}

pub(crate) fn code(error: &Error) -> Result<Code> {
    Ok(error.code)
}
