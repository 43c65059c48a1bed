//! The host's side of outside compilation, infeed and outfeed.

use super::{Planned, Planner};
use crate::compiler::bridge::runtime_lowering::devices::core_alias;
use crate::error::{Result, error};
use crate::hlo::Channel;
use crate::ir::OpId;
use crate::runtime::cores;
use crate::runtime::host::Value;
use crate::runtime::host::plan::{Action, Address, Effects, Endpoint, Operand, Simple};
use crate::tensor::{DType, Shape, Tensor};

impl Planner<'_> {
    /// `None` for an op of another kind.
    pub(super) fn transfer(
        &self,
        op: OpId,
        operands: &[Operand],
        device: &str,
    ) -> Result<Option<Planned>> {
        let module = &**self.module;
        // A named channel needs neither the program key nor the ordinal: the replica is enough.
        let named = || {
            let channel = Channel::Named(module.str_attr(op, "key").unwrap_or_default().into());
            Endpoint { channel, address: Address::Replica }
        };
        let all_but = |count: usize| operands[..operands.len().saturating_sub(count)].to_vec();
        let send = |endpoint| Action::Simple(Simple::Send(endpoint));
        let by_attribute = |channel| {
            Ok::<_, crate::Error>(Endpoint {
                channel,
                address: Address::Cores(self.feed_cores(op, device)?),
            })
        };
        let by_operand =
            |channel| Endpoint { channel, address: Address::Ordinal(self.cores.beside(device)) };

        let (action, operands, effects) = match module.name(op) {
            "tf._XlaRecvAtHost" | "tf._XlaRecvAtHostV2" => {
                (Action::Receive(named()), Vec::new(), Effects::ACTS)
            }
            "tf._XlaSendFromHost" => (send(named()), all_but(1), Effects::ACTS),
            "tf._XlaSendFromHostV2" => (send(named()), all_but(2), Effects::ACTS),
            "tf.InfeedEnqueue" | "tf.InfeedEnqueueTuple" => {
                (send(by_attribute(Channel::Infeed)?), all_but(0), Effects::INFEED)
            }
            "tf.OutfeedDequeue" | "tf.OutfeedDequeueTuple" => {
                (Action::Receive(by_attribute(Channel::Outfeed)?), Vec::new(), Effects::OUTFEED)
            }
            "tf.OutfeedDequeueV2" | "tf.OutfeedDequeueTupleV2" => {
                (Action::Receive(by_operand(Channel::Outfeed)), all_but(0), Effects::OUTFEED)
            }
            "tf._TPUDeviceOrdinalPlaceholder" => {
                (Action::Simple(Simple::PerReplica(self.ordinals(op)?)), Vec::new(), Effects::NONE)
            }
            _ => return Ok(None),
        };
        Ok(Some(Planned::step(action, operands, effects)))
    }

    /// A feed op on a host names a core by its ordinal. One placed on a core has the ordinal -1.
    pub(super) fn feed_cores(&self, op: OpId, device: &str) -> Result<Vec<usize>> {
        let Some(Ok(ordinal)) = self.module.int_attr(op, "device_ordinal").map(usize::try_from)
        else {
            return self.cores_of(device);
        };
        let core = |host| {
            let found = self.cores.beside(host).into_iter().find(|(own, _)| *own == ordinal);
            found
                .map(|(_, core)| core)
                .ok_or_else(|| error!(InvalidProgram, "there is no TPU:{ordinal}"))
        };
        self.resolve(device).into_iter().map(core).collect()
    }

    /// Each replica's ordinal of one logical core.
    fn ordinals(&self, op: OpId) -> Result<Vec<Value>> {
        let alias = core_alias(self.module.int_attr(op, "logical_core").unwrap_or(0) as usize);
        let ordinals =
            self.resolve(&alias).into_iter().map(|name| cores::tpu(name).map_or(0, |tpu| tpu.1));
        ordinals
            .map(|ordinal| Ok(Tensor::full(Shape::scalar(DType::I64), ordinal as i64)?.into()))
            .collect()
    }
}
