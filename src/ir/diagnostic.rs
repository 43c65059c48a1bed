//! Places in a program, and messages about them.

use std::fmt;
use std::sync::Arc;

use super::{Module, OpId};
use crate::error::{Error, ErrorKind};

/// Where an op was written, and the TensorFlow node it came from. The default is unknown.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Location {
    /// From 1; 0 if the op was not read from text. The file is [`Module::source_name`].
    pub line: u32,
    pub column: u32,
    pub node: Option<Arc<str>>,
    /// `file:line` in the program that was traced to make the op, such as a Python script.
    pub source: Option<Arc<str>>,
}

impl Location {
    pub fn of_node(name: &str) -> Self {
        Self { node: Some(name.into()), ..Self::default() }
    }

    /// `file:line:column: node 'name'`, less whatever is unknown. A source says more than the file.
    pub fn describe(&self, file: &str) -> String {
        let mut text = self.source.as_deref().unwrap_or(file).to_string();
        if self.line > 0 && self.source.is_none() {
            text += &format!(":{}:{}", self.line, self.column);
        }
        if let Some(node) = &self.node {
            text += &format!("{}node '{node}'", if text.is_empty() { "" } else { ": " });
        }
        text
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Severity {
    Error,
    Warning,
    Note,
}

#[derive(Clone, Debug)]
pub(crate) struct Diagnostic {
    pub severity: Severity,
    /// The kind of the [`Error`] that this becomes.
    pub kind: ErrorKind,
    pub location: Location,
    pub message: String,
    pub notes: Vec<Diagnostic>,
}

impl Diagnostic {
    pub fn new(severity: Severity, location: Location, message: impl fmt::Display) -> Self {
        let (kind, message) = (ErrorKind::InvalidProgram, message.to_string());
        Self { severity, kind, location, message, notes: Vec::new() }
    }

    pub fn error(location: Location, message: impl fmt::Display) -> Self {
        Self::new(Severity::Error, location, message)
    }

    pub fn with_note(mut self, location: Location, message: impl fmt::Display) -> Self {
        self.notes.push(Self::new(Severity::Note, location, message));
        self
    }

    pub fn is_error(&self) -> bool {
        self.severity == Severity::Error
    }

    #[cfg(feature = "cli")]
    pub fn with_its_notes(&self) -> impl Iterator<Item = &Self> {
        std::iter::once(self).chain(&self.notes)
    }

    pub fn with_severity(self, severity: Severity) -> Self {
        Self { severity, ..self }
    }

    pub fn with_kind(self, kind: ErrorKind) -> Self {
        Self { kind, ..self }
    }

    /// An error that names the place in `file` and the TensorFlow node.
    pub fn into_error(self, file: &str) -> Error {
        let placed = |diagnostic: &Self| match diagnostic.location.describe(file) {
            place if place.is_empty() => diagnostic.message.clone(),
            place => format!("{place}: {}", diagnostic.message),
        };
        let notes = self.notes.iter().map(|note| format!("\nnote: {}", placed(note)));
        Error::new(self.kind, placed(&self) + &notes.collect::<String>())
    }
}

impl From<Error> for Diagnostic {
    fn from(error: Error) -> Self {
        Self::error(Location::default(), &error).with_kind(error.kind())
    }
}

impl fmt::Display for Severity {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Error => "error",
            Self::Warning => "warning",
            Self::Note => "note",
        })
    }
}

impl Module {
    pub fn error(&self, op: OpId, message: impl fmt::Display) -> Diagnostic {
        Diagnostic::error(self.location(op), message)
    }

    /// An error that starts with `'tf.Name' op `.
    pub fn op_error(&self, op: OpId, message: impl fmt::Display) -> Diagnostic {
        self.error(op, format_args!("'{}' op {message}", self.name(op)))
    }

    pub fn warning(&self, op: OpId, message: impl fmt::Display) -> Diagnostic {
        Diagnostic::new(Severity::Warning, self.location(op), message)
    }

    /// `file:line:column: node 'name' (tf.Name)`, to put in front of an [`Error`].
    pub fn describe(&self, op: OpId) -> String {
        self.describe_at(op, &self.location(op))
    }

    pub fn describe_at(&self, op: OpId, location: &Location) -> String {
        let place = location.describe(self.source_name());
        format!("{place} ({})", self.name(op)).trim_start().to_string()
    }
}
