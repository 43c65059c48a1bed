//! Allocations, loads and stores.

use super::{Lowered, Rule, Site, none};
use crate::error::Result;
use crate::hlo::{Node, require};
use crate::ir::{Module, ValueId};
use crate::mosaic::site::segment;
use crate::mosaic::view::View;
use crate::mosaic::{remote, types};
use crate::tensor::{DType, Shape};

pub(super) fn rule(name: &str) -> Option<Rule> {
    Some(match name {
        "memref.alloca" | "tpu.alloca_union" | "tpu.sem_alloc" | "tpu.sem_barrier" => {
            |site| none(allocate(site))
        }
        "memref.load" | "vector.load" | "tpu.strided_load" => load,
        "memref.store" | "vector.store" | "tpu.strided_store" | "tpu.vector_store" => {
            |site| none(store(site))
        }
        "tpu.memref_memory_space_is" => |site| {
            let own = types::space_name(site.module.ty(site.memref(0)?));
            let own = own.map(|name| if name == "any" { "hbm" } else { name });
            Ok(vec![
                site.builder.scalar(DType::Bool, own == Some(site.fields.word("memory_space")?)),
            ])
        },
        _ => return None,
    })
}

fn allocate(site: &Site) -> Result<()> {
    let buffers = site.frame.plan.buffers;
    for &memref in site.module.results(site.op) {
        let id = buffers.behind(site.module, memref)?;
        if buffers[id].is_scoped {
            site.frame.forget(id, &buffers[id].padded_shape())?;
        }
    }
    Ok(())
}

fn load<'b>(site: &Site<'_, 'b>) -> Lowered<'b> {
    let (frame, shape) = (site.frame, site.shape()?);
    let view = accessed(site, site.memref(0)?, &site.operands, &shape)?;
    // JAX loads what each store replaces, whether or not anything wants it.
    if !is_wanted(site.module, site.module.result(site.op, 0)) {
        return Ok(vec![site.builder.zeros(&shape)]);
    }
    if let Some(is_unwritten) = approach(site, &view, "reads")? {
        frame.doubt(site, view.buffer, is_unwritten.reshape(&shape.dims)?);
    }
    Ok(vec![frame.read(&view)?.reshape(&shape.dims)?])
}

fn store(site: &Site) -> Result<()> {
    let (frame, memref) = (site.frame, site.memref(1)?);
    let is_masked = !segment(site.module, site.op, 3).is_empty();
    require!(site.operands.len() > usize::from(is_masked), "it needs a value");
    let (value, rest) = (site.operands[0], &site.operands[1..]);
    let (indices, mask) = rest.split_at(rest.len() - usize::from(is_masked));
    let view = accessed(site, memref, indices, &value.shape())?;
    let is_unwritten = approach(site, &view, "writes")?;
    let (mut value, always) =
        (value.reshape(&view.dims())?, site.builder.scalar(DType::Bool, true));
    let is_stored = mask.first().map_or(Ok(always), |mask| mask.reshape(&view.dims()))?;
    if site.fields.flag("add") {
        is_unwritten.map_or(Ok(()), |it| frame.forbid_unwritten(view.buffer, it & is_stored))?;
        value = frame.read(&view)? + value;
    }
    if is_masked {
        value = is_stored.select(value, frame.read(&view)?);
    }
    frame.write(&view, value)?;
    frame.note_store(&view, site.module.operand(site.op, 0), is_stored)
}

/// The part of a memref, from `indices` on, that holds a value. It may have more axes than that.
fn accessed<'b>(
    site: &Site<'_, 'b>,
    memref: ValueId,
    indices: &[Node<'b>],
    value: &Shape,
) -> Result<View<'b>> {
    let mut sizes = vec![1; indices.len().saturating_sub(value.rank())];
    sizes.extend(value.dims.iter().map(|&size| size as i64));
    site.frame.view(memref)?.slice(indices, &sizes, &[], &site.fields.naturals("strides")?)
}

/// Makes the checks that come before any use of a view. Gives which of its elements were never
/// written, if that is followed.
pub(super) fn approach<'b>(
    site: &Site<'_, 'b>,
    view: &View<'b>,
    verb: &str,
) -> Result<Option<Node<'b>>> {
    let frame = site.frame;
    frame.check_limits(view, verb)?;
    if frame.plan.setting.is_strict {
        remote::catch_up(frame, view.buffer)?;
    }
    frame.check_settled(view)
}

fn is_wanted(module: &Module, value: ValueId) -> bool {
    let only_casts =
        |op| matches!(module.name(op), "vector.shape_cast" | "tpu.reshape" | "arith.cmpi");
    module.users(value).any(|user| !only_casts(user) || module.has_used_results(user))
}
