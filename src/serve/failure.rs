//! Why a request failed, in the terms of gRPC and of HTTP.

use std::path::{MAIN_SEPARATOR, Path};

use axum::http::StatusCode;
use tonic::Code;

use crate::{Error, ErrorKind};

pub(super) type Outcome<T> = Result<T, Failure>;

pub(super) struct Failure {
    pub code: Code,
    pub message: String,
}

impl Failure {
    pub fn new(code: Code, message: impl Into<String>) -> Self {
        let mut message: String = message.into();
        // A message may quote the request, and gRPC clients refuse long headers.
        message.truncate(message.floor_char_boundary(2000));
        Self { code, message }
    }

    /// For an error that no model had a part in.
    pub fn of_request(error: Error) -> Self {
        Self::new(Self::code(&error), error.to_string())
    }

    /// Files are named from the version's `folder`, since where that lies is no client's business.
    pub fn of_version(error: &Error, folder: &Path) -> Self {
        let folder = folder.display().to_string();
        let message = error.to_string().replace(&format!("{folder}{MAIN_SEPARATOR}"), "");
        Self::new(Self::code(error), message.replace(&folder, "the version's folder"))
    }

    fn code(error: &Error) -> Code {
        match error.kind() {
            // Shapes are checked when a call brings them, so either may be the request's fault.
            ErrorKind::InvalidArgument | ErrorKind::InvalidProgram => Code::InvalidArgument,
            ErrorKind::NotFound => Code::NotFound,
            ErrorKind::Unsupported => Code::Unimplemented,
            ErrorKind::ResourceExhausted => Code::ResourceExhausted,
            ErrorKind::Overloaded => Code::Unavailable,
            ErrorKind::NotCompiled => Code::FailedPrecondition,
            ErrorKind::Cancelled => Code::Cancelled,
            ErrorKind::DeadlineExceeded => Code::DeadlineExceeded,
            ErrorKind::Device | ErrorKind::Callback | ErrorKind::Io | ErrorKind::Internal => {
                Code::Internal
            }
        }
    }
}

/// A code's name in protobuf, and the status that the REST API gives for it.
pub(super) fn spelling(code: Code) -> (&'static str, StatusCode) {
    match code {
        Code::Ok => ("OK", StatusCode::OK),
        Code::InvalidArgument => ("INVALID_ARGUMENT", StatusCode::BAD_REQUEST),
        Code::FailedPrecondition => ("FAILED_PRECONDITION", StatusCode::BAD_REQUEST),
        Code::NotFound => ("NOT_FOUND", StatusCode::NOT_FOUND),
        // This is only ever a request over the size limit.
        Code::OutOfRange => ("OUT_OF_RANGE", StatusCode::PAYLOAD_TOO_LARGE),
        Code::ResourceExhausted => ("RESOURCE_EXHAUSTED", StatusCode::TOO_MANY_REQUESTS),
        Code::Unimplemented => ("UNIMPLEMENTED", StatusCode::NOT_IMPLEMENTED),
        Code::Unavailable => ("UNAVAILABLE", StatusCode::SERVICE_UNAVAILABLE),
        Code::Cancelled => ("CANCELLED", StatusCode::SERVICE_UNAVAILABLE),
        Code::DeadlineExceeded => ("DEADLINE_EXCEEDED", StatusCode::GATEWAY_TIMEOUT),
        _ => ("INTERNAL", StatusCode::INTERNAL_SERVER_ERROR),
    }
}
