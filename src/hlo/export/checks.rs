//! StableHLO cannot fail, so assertions report through a status that the module returns.
//!
//! The status holds the number of the first check that failed, or 0, and then that check's details.

use std::sync::Arc;

use crate::cancel::Cancellation;
use crate::error::{Result, error};
use crate::hlo::{Builder, Computation, Op, Origin, evaluate};
use crate::tensor::{DType, Shape, Tensor};

/// The details of checks on a device are sizes, and there are never more than this.
const DETAILS: usize = 3;

/// The node and message of each check. They are numbered from 1.
#[derive(Default)]
pub(crate) struct Checks(Vec<(Origin, Arc<str>)>);

impl Checks {
    pub fn status_shape() -> Shape {
        Shape::new(DType::I32, &[1 + DETAILS])
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Fails as the assertion that `status` names would have.
    pub fn verify(&self, status: &Tensor) -> Result<()> {
        let &[number @ (1..), ref details @ ..] = status.as_slice::<i32>()? else { return Ok(()) };
        let check = self.0.get(number as usize - 1);
        let (origin, message) =
            check.ok_or_else(|| error!(Device, "there is no check {number}"))?;
        let details =
            details.iter().take(message.matches("{}").count()).map(|&it| Tensor::scalar(it));
        let operands = Vec::from_iter([Tensor::scalar(false)].into_iter().chain(details));
        let assert = Op::Assert { message: message.clone() };
        let outcome = evaluate::apply(&assert, &operands, &[], &Cancellation::default());
        outcome.map(drop).map_err(|error| error.within(origin.as_str()))
    }

    /// Adds a check. Gives the computation of the next status from the assertion's operands and
    /// the status so far.
    pub(super) fn add(
        &mut self,
        origin: &Origin,
        message: &Arc<str>,
        operands: &[Shape],
    ) -> Result<Computation> {
        self.0.push((origin.clone(), message.clone()));
        let builder = Builder::new();
        builder.set_origin(origin.clone());
        let operands =
            Vec::from_iter(operands.iter().map(|shape| builder.parameter(shape.clone())));
        let status = builder.parameter(Self::status_shape());
        let mut report = vec![builder.scalar(DType::I32, self.0.len())];
        report.extend(operands[1..].iter().map(|detail| detail.convert(DType::I32)));
        report.resize(1 + DETAILS, builder.scalar(DType::I32, 0));
        let stands = operands[0] | status.at(0, 0)?.ne(0);
        builder.finish(&[stands.select(status, builder.stack(&report, 0)?)])
    }

    /// Comment lines that tell a reader of the module what each number means.
    pub(super) fn legend(&self) -> String {
        let line = |(number, (origin, message)): (usize, &(Origin, Arc<str>))| {
            let (node, message) = (origin.as_str().escape_debug(), message.escape_debug());
            format!("// The last result starts with {number} if this fails: {node}: {message}\n")
        };
        (1..).zip(&self.0).map(line).collect()
    }
}
