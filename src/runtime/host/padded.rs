//! The host's end of a transfer whose arrays have dynamic sizes. A core sends and takes arrays at
//! their bounds, and the host's ops see only the real elements.

use super::rearrange::{crop, rearrange};
use super::{Call, Purpose};
use crate::error::{Result, ensure};
use crate::hlo::Channel;
use crate::tensor::Tensor;

impl Call<'_> {
    /// Cuts a core's message to the sizes that it sent ahead, if it sent any.
    pub(super) fn without_padding(
        &self,
        address: usize,
        channel: &Channel,
        message: Vec<Tensor>,
    ) -> Result<Vec<Tensor>> {
        let Some(sizes) = self.extents(address, channel)? else { return Ok(message) };
        message.into_iter().zip(sizes).map(|(padded, sizes)| crop(padded, &sizes)).collect()
    }

    /// Pads a message to the bounds that the core asked for, if it did, and appends the sizes.
    pub(super) fn with_padding(
        &self,
        address: usize,
        channel: &Channel,
        message: Vec<Tensor>,
    ) -> Result<Vec<Tensor>> {
        let Some(bounds) = self.extents(address, channel)? else { return Ok(message) };
        let sizes = message.iter().map(|real| {
            let sizes = Vec::from_iter(real.dims().iter().map(|&size| size as i32));
            Tensor::from_vec(&[sizes.len()], sizes)
        });
        let padded = message.iter().zip(&bounds).map(|(real, bounds)| pad(real, bounds));
        padded.chain(sizes).collect()
    }

    /// The dimensions of each array of a message. A dry run has only zeros for them.
    fn extents(&self, address: usize, channel: &Channel) -> Result<Option<Vec<Vec<usize>>>> {
        let sent = self.mailbox.try_receive(address, &channel.extents());
        let dims = |it: &Tensor| Ok(it.as_slice::<i32>()?.iter().map(|&it| it as usize).collect());
        let sent = sent.filter(|_| self.purpose != Purpose::DryRun);
        sent.map(|extents| extents.iter().map(dims).collect()).transpose()
    }
}

fn pad(real: &Tensor, bounds: &[usize]) -> Result<Tensor> {
    let sizes = || real.dims().iter().zip(bounds);
    ensure!(
        real.dims().len() == bounds.len() && sizes().all(|(size, bound)| size <= bound),
        InvalidArgument,
        "the host made {}, but the device has room for {bounds:?}",
        real.shape()
    );
    let padded = rearrange(std::slice::from_ref(real), |_, nodes| {
        let mut gaps = sizes().map(|(size, bound)| (bound - size) as i64).enumerate();
        Ok(vec![gaps.try_fold(nodes[0], |node, (axis, gap)| node.extend_axis(axis, gap))?])
    });
    Ok(padded?.remove(0))
}
