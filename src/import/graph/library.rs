//! What the name of a node's op can mean: a registered op, a function, or a custom op.

use std::sync::OnceLock;

use prost::Message;
use prost::bytes::Bytes;
use rustc_hash::FxHashMap;

use super::signatures;
use crate::error::{Error, Result, error};
use crate::proto::tensorflow::{FunctionDef, OpDef};

pub(in crate::import) struct Library {
    /// Each is decoded when it is first asked for.
    functions: FxHashMap<String, (Bytes, OnceLock<Result<FunctionDef>>)>,
    custom_ops: Vec<OpDef>,
}

impl Library {
    pub(super) fn new(encoded: Vec<Bytes>, custom_ops: Vec<OpDef>) -> Result<Self> {
        let named = |bytes: Bytes| {
            Ok((FunctionDef::name_of(&bytes).map_err(damaged)?, (bytes, OnceLock::new())))
        };
        Ok(Self { functions: encoded.into_iter().map(named).collect::<Result<_>>()?, custom_ops })
    }

    pub fn has_function(&self, name: &str) -> bool {
        self.functions.contains_key(name)
    }

    pub fn function(&self, name: &str) -> Result<&FunctionDef> {
        let missing = || error!(InvalidProgram, "there is no function '{name}' in the library");
        let (encoded, decoded) = self.functions.get(name).ok_or_else(missing)?;
        let decoded = decoded.get_or_init(|| FunctionDef::decode(encoded.clone()).map_err(damaged));
        decoded.as_ref().map_err(Error::clone)
    }

    pub(super) fn signature(&self, op: &str) -> Result<&OpDef> {
        if self.has_function(op) {
            return Ok(&self.function(op)?.signature);
        }
        let custom = || self.custom_ops.iter().find(|custom| custom.name == op);
        let found = signatures::registered(op).or_else(custom);
        found.ok_or_else(|| error!(Unsupported, "no op or function of this name is known"))
    }
}

fn damaged(error: prost::DecodeError) -> Error {
    error!(InvalidProgram, "a function of the library is damaged: {error}")
}
