//! What a pass is, how it is found by name, and how a list of them is run.

mod manager;
mod registry;

use std::cell::Cell;
use std::str::FromStr;

pub(crate) use manager::PassManager;
#[cfg(feature = "cli")]
pub(crate) use registry::{passes, pipelines};

use crate::error::error;
use crate::ir::{Diagnostic, Module};

/// A transformation or check of a whole module.
pub(crate) struct Pass {
    /// TensorFlow's flag for it, without the dash.
    pub name: &'static str,
    /// One line for `opt --help`.
    #[cfg_attr(not(feature = "cli"), expect(dead_code))]
    pub summary: &'static str,
    pub run: fn(&mut Module, &mut Context) -> PassResult,
}

/// A named list of passes.
pub(crate) struct Pipeline {
    pub name: &'static str,
    #[cfg_attr(not(feature = "cli"), expect(dead_code))]
    pub summary: &'static str,
    /// Each is the name of a pass or pipeline, or `name=option=value option=value`.
    pub passes: &'static [&'static str],
}

pub(crate) type PassResult<T = ()> = Result<T, Diagnostic>;

/// A running pass's options, and where it reports what does not stop it at once.
#[derive(Default)]
pub(crate) struct Context {
    options: Vec<PassOption>,
    diagnostics: Vec<Diagnostic>,
}

#[derive(Clone)]
struct PassOption {
    name: String,
    value: String,
    /// An option that the pass never asks for is a mistake of the user's.
    read: Cell<bool>,
}

impl Context {
    /// Reports a diagnostic and goes on. After an error, the pass fails when it returns.
    pub fn emit(&mut self, diagnostic: Diagnostic) {
        self.diagnostics.push(diagnostic);
    }

    /// The text of an option. A pass asks for all of its options, whatever the module holds.
    pub fn option(&self, name: &str) -> Option<&str> {
        let given = self.options.iter().filter(|option| option.name == name);
        given.inspect(|option| option.read.set(true)).last().map(|option| option.value.as_str())
    }

    /// An option as a number, boolean or the like. One given without a value is `true`.
    pub fn option_or<T: FromStr>(&self, name: &str, default: T) -> PassResult<T> {
        let Some(text) = self.option(name) else { return Ok(default) };
        let invalid =
            |_| error!(InvalidArgument, "'{text}' is no value for option '{name}'").into();
        text.parse().map_err(invalid)
    }
}
