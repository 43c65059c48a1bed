//! Functions that depart from their signatures.

use std::sync::Arc;

use super::planned_function::PlannedFunction;
use super::{Function, Model};
use crate::error::{Result, bail, contain_panics};

impl Model {
    /// A signature or a frozen graph, with the freedom that a TensorFlow session gives.
    ///
    /// It has only these `outputs`, or all if none is named. What they do not need writes no
    /// variable and raises no error. With `any_shapes`, an input may have any shape that the ops
    /// accept, and not only the declared one.
    ///
    /// It shares the model's variables. Each is taken through the bridge anew, so keep it.
    pub fn variant(&self, name: &str, outputs: &[&str], any_shapes: bool) -> Result<Function> {
        let Some(vary) = &self.slot(name)?.0.vary else {
            bail!(Unsupported, "'{name}' is MLIR, which is run only as it is declared");
        };
        let planned =
            contain_panics(|| PlannedFunction::new(&self.instance, &vary(outputs, any_shapes)?))?;
        Ok(Function::new(Arc::new(planned)))
    }
}
