//! The strict mode's check that replicas agree on the variables that they share or mirror.

use super::launch::{Input, Seat};
use super::{Call, Value};
use crate::error::{Result, bail};
use crate::runtime::array::Array;
use crate::runtime::routine::Routine;
use crate::runtime::state::VariableHandle;

impl Call<'_> {
    /// Before a launch, which may consume what it reads.
    pub(super) fn check_reads_agree(&self, routine: &Routine, seats: &[Seat]) -> Result<()> {
        for argument in self.agreed_arguments(routine, seats) {
            let read = seats.iter().map(|seat| Ok(&seat.inputs[argument].array));
            let Some(replica) = self.dissenter(read)? else { continue };
            bail!(
                InvalidArgument,
                "{}: strict mode: the mirrored copies of {} have diverged: replica {replica}'s is \
                 not replica 0's",
                routine.name,
                self.describe(&seats[0].inputs[argument], argument)
            );
        }
        Ok(())
    }

    /// Takes a seat and the outputs of each replica.
    pub(super) fn check_writes_agree(
        &self,
        routine: &Routine,
        seats: &[Seat],
        outputs: &[Vec<Value>],
    ) -> Result<()> {
        for argument in self.agreed_arguments(routine, seats) {
            let input = |replica: usize| &seats[replica].inputs[argument];
            let Some((output, node)) = routine.next_value(argument) else { continue };
            let written = outputs.iter().filter_map(|own| own.get(output)).map(Value::array);
            let Some(replica) = self.dissenter(written)? else { continue };
            let outcome = match self.variable_of(input(0)) == self.variable_of(input(replica)) {
                true => "which they share, so its write would be discarded",
                false => "so the mirrored copies have diverged",
            };
            bail!(
                InvalidArgument,
                "{node}: strict mode: replica {replica} writes another value than replica 0 to {}, \
                 {outcome}",
                self.describe(input(0), argument)
            );
        }
        Ok(())
    }

    /// The variable whose value an input is, even if the host read it for the launch.
    pub(super) fn variable_of(&self, input: &Input) -> Option<VariableHandle> {
        input.variable.or_else(|| self.transaction.borrow().holder(&input.array))
    }

    /// The arguments to check, of which there are none outside the strict mode.
    fn agreed_arguments(&self, routine: &Routine, seats: &[Seat]) -> impl Iterator<Item = usize> {
        let is_checked = self.engine.fidelity.is_strict && seats.len() > 1;
        let count = if is_checked { seats[0].inputs.len() } else { 0 };
        (0..count).filter(|&argument| routine.is_same_everywhere(argument))
    }

    /// The first replica whose array is not replica 0's.
    fn dissenter<'v>(
        &self,
        arrays: impl Iterator<Item = Result<&'v Array>>,
    ) -> Result<Option<usize>> {
        let tensors = arrays.map(|array| array?.to_host(self.engine));
        let tensors = tensors.collect::<Result<Vec<_>>>()?;
        Ok(tensors.iter().position(|tensor| *tensor != tensors[0]))
    }

    fn describe(&self, input: &Input, argument: usize) -> String {
        match self.variable_of(input) {
            Some(handle) => format!("variable '{}'", self.instance.store.name(handle)),
            None => format!("argument {argument}"),
        }
    }
}
