//! The strict mode's check that replicas agree on the variables that they share or mirror.

use super::launch::{GangMember, Input};
use super::{Call, Value};
use crate::compiler::bridge::variables::Assign;
use crate::error::{Error, Result, bail, error};
use crate::ir::tf_device::{self, Replicate};
use crate::ir::{At, Module, NewOp};
use crate::runtime::any_tensor::AnyTensor;
use crate::runtime::routine::Routine;
use crate::runtime::state::VariableHandle;

/// Takes a variable, and the value that each replica writes to it.
pub(super) const CHECK_SHARED_WRITE: &str = "tf._SystoleCheckSharedWrite";

const DISCARDED: &str = "which they share, so its write would be discarded";

/// An input that replicas assign as it is never enters their launch, so the host must check it.
pub(in crate::runtime) fn guard_forwarded_writes(module: &mut Module) {
    for replicate in module.find(module.root(), tf_device::REPLICATE).into_iter().map(Replicate) {
        let results = module.results(replicate.0).to_vec();
        let yielded = module.yielded(replicate.body(module)).to_vec();
        for (values, source) in results.chunks(replicate.replicas(module)).zip(yielded) {
            let assign = Assign::consuming(module, values[0]);
            let Some(assign) = assign.filter(|_| replicate.is_argument(module, source)) else {
                continue;
            };
            let check = NewOp::new(CHECK_SHARED_WRITE, module.location(assign.op));
            let check = module.create(At::Before(assign.op), check);
            module.set_operands(check, &[&[assign.handle], values].concat());
        }
    }
}

impl Call<'_> {
    pub(super) fn check_shared_write(&self, variable: &Value, values: &[Value]) -> Result<()> {
        let Some(replica) = self.dissenter(values.iter().map(Value::array))? else { return Ok(()) };
        let name = self.instance.label(variable.variable()?);
        Err(disagreement(replica, &format!("variable '{name}'"), DISCARDED))
    }

    /// Before a launch, which may consume what it reads.
    pub(super) fn check_reads_agree(
        &self,
        routine: &Routine,
        members: &[GangMember],
    ) -> Result<()> {
        for argument in self.agreed_arguments(routine, members) {
            let read = members.iter().map(|member| Ok(&member.inputs[argument].array));
            let Some(replica) = self.dissenter(read)? else { continue };
            bail!(
                InvalidArgument,
                "{}: strict mode: the mirrored copies of {} have diverged: replica {replica}'s is \
                 not replica 0's",
                routine.name,
                self.describe(&members[0].inputs[argument], argument)
            );
        }
        Ok(())
    }

    /// Takes a member and the outputs of each replica.
    pub(super) fn check_writes_agree(
        &self,
        routine: &Routine,
        members: &[GangMember],
        outputs: &[Vec<Value>],
    ) -> Result<()> {
        for argument in self.agreed_arguments(routine, members) {
            let input = |replica: usize| &members[replica].inputs[argument];
            let Some((output, node)) = routine.next_value(argument) else { continue };
            let written = outputs.iter().filter_map(|own| own.get(output)).map(Value::array);
            let Some(replica) = self.dissenter(written)? else { continue };
            let outcome = match self.variable_of(input(0)) == self.variable_of(input(replica)) {
                true => DISCARDED,
                false => "so the mirrored copies have diverged",
            };
            return Err(
                disagreement(replica, &self.describe(input(0), argument), outcome).within(node)
            );
        }
        Ok(())
    }

    /// The variable whose value an input is, even if the host read it for the launch.
    pub(super) fn variable_of(&self, input: &Input) -> Option<VariableHandle> {
        input.variable.or_else(|| self.transaction.borrow().holder(&input.array))
    }

    /// The arguments to check, of which there are none outside the strict mode.
    fn agreed_arguments(
        &self,
        routine: &Routine,
        members: &[GangMember],
    ) -> impl Iterator<Item = usize> {
        let is_checked = self.engine.fidelity.is_strict && members.len() > 1;
        let count = if is_checked { members[0].inputs.len() } else { 0 };
        (0..count).filter(|&argument| routine.is_same_everywhere(argument))
    }

    /// The first replica whose array is not replica 0's.
    fn dissenter<'v>(
        &self,
        arrays: impl Iterator<Item = Result<&'v AnyTensor>>,
    ) -> Result<Option<usize>> {
        let tensors = arrays.map(|array| array?.to_host(self.engine));
        let tensors = tensors.collect::<Result<Vec<_>>>()?;
        Ok(tensors.iter().position(|tensor| *tensor != tensors[0]))
    }

    fn describe(&self, input: &Input, argument: usize) -> String {
        match self.variable_of(input) {
            Some(handle) => format!("variable '{}'", self.instance.label(handle)),
            None => format!("argument {argument}"),
        }
    }
}

fn disagreement(replica: usize, variable: &str, outcome: &str) -> Error {
    error!(
        InvalidArgument,
        "strict mode: replica {replica} writes another value than replica 0 to {variable}, {outcome}"
    )
}
