//! How much of a core's own memories a kernel declares. What Mosaic's compiler adds, such as
//! spilled registers, is not counted.

use std::fmt::Write;

use super::kernel::Kernel;
use super::types::{self, Space};
use crate::error::{Result, error};
use crate::ir::{BlockId, ValueId};
use crate::tensor::Shape;
use crate::tpu::{self, Bytes, Generation};

/// Buffers that an overflow lists.
const LISTED: usize = 8;

/// Bytes at their peak, and the most that there may be.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Usage {
    pub vmem_bytes: usize,
    pub vmem_limit: usize,
    pub smem_bytes: usize,
    pub smem_limit: usize,
}

struct Tenant {
    name: String,
    shape: Shape,
    copies: usize,
    /// Of all copies.
    bytes: usize,
}

pub(super) fn usage(kernel: &Kernel, generation: Generation) -> Result<Usage> {
    let bytes = |space| Census { kernel, space, generation }.peak().map(|it| total(&it));
    Ok(Usage {
        vmem_bytes: bytes(Space::Vmem)?,
        vmem_limit: generation.vmem_bytes().min(kernel.vmem_limit.unwrap_or(usize::MAX)),
        smem_bytes: bytes(Space::Smem)?,
        smem_limit: generation.smem_bytes(),
    })
}

pub(super) fn check(kernel: &Kernel, generation: Generation) -> Result<()> {
    let usage = usage(kernel, generation).map_err(|error| kernel.placed(error))?;
    let (space, name, needed, limit) = match usage {
        it if it.vmem_bytes > it.vmem_limit => (Space::Vmem, "VMEM", it.vmem_bytes, it.vmem_limit),
        it if it.smem_bytes > it.smem_limit => (Space::Smem, "SMEM", it.smem_bytes, it.smem_limit),
        _ => return Ok(()),
    };
    let owner = match space == Space::Vmem && limit < generation.vmem_bytes() {
        true => "its vmem_limit_bytes is".to_owned(),
        false => format!("a {generation} core has"),
    };
    let (needed, limit) = (Bytes(needed), Bytes(limit));
    let mut message =
        format!("it needs {needed} of {name}, but {owner} {limit}. The largest buffers:");
    let mut tenants = Census { kernel, space, generation }.peak()?;
    tenants.sort_by_key(|tenant| std::cmp::Reverse(tenant.bytes));
    for Tenant { name, shape, copies, bytes } in tenants.iter().take(LISTED) {
        let buffering = if *copies > 1 { ", double-buffered" } else { "" };
        let _ = write!(message, "\n{:>12}  {shape}  {name}{buffering}", Bytes(*bytes));
    }
    Err(kernel.placed(error!(ResourceExhausted, "{message}")))
}

struct Census<'a> {
    kernel: &'a Kernel,
    space: Space,
    generation: Generation,
}

impl Census<'_> {
    fn peak(&self) -> Result<Vec<Tenant>> {
        let mut tenants = self.scoped(self.kernel.body)?;
        for it in &self.kernel.refs {
            let is_double = it.blocks().is_some_and(|it| it.is_double_buffered(self.kernel));
            let copies = if is_double { 2 } else { 1 };
            tenants.extend(self.tenant(it.value, &it.name, copies)?);
        }
        Ok(tenants)
    }

    /// A block's own allocations, and those of the hungriest block in it.
    fn scoped(&self, block: BlockId) -> Result<Vec<Tenant>> {
        let (module, mut own, mut nested) = (&self.kernel.module, Vec::new(), Vec::new());
        for op in module.iter_ops(block) {
            if super::buffers::is_allocation(module, op) {
                // The members of a union overlap, so at least the largest is needed.
                let name = self.kernel.name_of_allocation(op);
                let members = module.results(op).iter().map(|&it| self.tenant(it, &name, 1));
                let members = members.collect::<Result<Vec<_>>>()?.into_iter().flatten();
                own.extend(members.max_by_key(|member| member.bytes));
            }
            for &inner in module.regions(op).iter().flat_map(|&region| module.blocks(region)) {
                nested.push(self.scoped(inner)?);
            }
        }
        own.extend(nested.into_iter().max_by_key(|tenants| total(tenants)).unwrap_or_default());
        Ok(own)
    }

    fn tenant(&self, value: ValueId, name: &str, copies: usize) -> Result<Option<Tenant>> {
        let ty = self.kernel.module.ty(value);
        if types::space(ty) != self.space {
            return Ok(None);
        }
        let shape = types::shape(ty)?;
        let bytes = match self.space {
            Space::Vmem => tpu::vmem_bytes(&shape, self.generation),
            _ => shape.byte_size(),
        };
        Ok(Some(Tenant { name: name.to_owned(), shape, copies, bytes: copies * bytes }))
    }
}

fn total(tenants: &[Tenant]) -> usize {
    tenants.iter().map(|tenant| tenant.bytes).fold(0, usize::saturating_add)
}
