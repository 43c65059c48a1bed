//! What a caller that keeps its own state lends to one call: variables, and a way to run the ops
//! that only it can.

use std::cell::RefCell;

use super::{Call, Value};
use crate::client::CallbackError;
use crate::error::{Result, Within, bail, error};
use crate::runtime::engine::Engine;
use crate::runtime::state::{Transaction, VariableHandle};
use crate::tensor::Tensor;

/// Takes the number in an op's `_host_callback` attribute and its operands, and gives its results.
pub(in crate::runtime) type HostCallback<'a> =
    dyn Fn(i64, Vec<Tensor>) -> Result<Vec<Tensor>, CallbackError> + 'a;

pub(in crate::runtime) struct Loan<'a> {
    pub handles: Vec<VariableHandle>,
    /// One for each handle.
    pub values: RefCell<Vec<Option<Tensor>>>,
    pub callback: &'a HostCallback<'a>,
}

impl Loan<'_> {
    pub(super) fn lend(&self, transaction: &mut Transaction) {
        for (&handle, value) in self.handles.iter().zip(&*self.values.borrow()) {
            transaction.write_copies(handle, Vec::from_iter(value.clone()));
        }
    }

    /// The model keeps none of the values, so the caller alone decides when they are freed.
    pub(super) fn take_back(&self, transaction: &mut Transaction, engine: &Engine) -> Result<()> {
        let take = |&handle: &VariableHandle| {
            let copies = transaction.read_copies(handle)?;
            transaction.revert(handle);
            copies.first().map(|value| value.to_host(engine)).transpose()
        };
        self.values.replace(self.handles.iter().map(take).collect::<Result<_>>()?);
        Ok(())
    }
}

impl Call<'_> {
    pub(super) fn call_back(&self, number: i64, operands: &[Value]) -> Result<Vec<Value>> {
        let Some(Loan { handles, callback, .. }) = self.loan else {
            bail!(Unsupported, "only the program that traced this op can run it");
        };
        let operand = |(index, operand): (usize, &Value)| {
            let Value::Variable(handle) = operand else {
                return self.tensor(operand).within(|| format!("operand {index}"));
            };
            let position = handles.iter().position(|lent| lent == handle);
            let position = position.ok_or_else(|| {
                error!(Unsupported, "operand {index} is no argument of the function")
            })?;
            Ok(Tensor::scalar(position as i64))
        };
        let operands = operands.iter().enumerate().map(operand).collect::<Result<_>>()?;
        let results = callback(number, operands).map_err(|cause| error!(Callback, "{cause}"))?;
        Ok(results.into_iter().map(Value::from).collect())
    }
}
