//! How Mosaic's types map to `hlo`'s. Its integers have no sign, and are held as signed ones.

use crate::error::{Result, error};
use crate::hlo::Node;
use crate::ir::{Type, TypeKind};
use crate::tensor::{DType, Shape};

/// What a semaphore counts in.
pub(super) const COUNT: DType = DType::I64;

/// Where a memref lies.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Space {
    Vmem,
    Smem,
    /// HBM, the host's memory, or that of the semaphores. A kernel is given no copy of what is there.
    Elsewhere,
}

/// That of a memref, such as `hbm`. Other types have none.
pub(super) fn space_name(ty: &Type) -> Option<&str> {
    let TypeKind::Tensor { encoding: Some(text), .. } = ty.kind() else { return None };
    Some(text.split(['<', ',', '>']).nth(1).unwrap_or("vmem"))
}

pub(super) fn space(ty: &Type) -> Space {
    match space_name(ty) {
        Some("vmem") => Space::Vmem,
        Some("smem") => Space::Smem,
        _ => Space::Elsewhere,
    }
}

pub(super) fn is_memref(ty: &Type) -> bool {
    space_name(ty).is_some()
}

pub(super) fn is_semaphore(ty: &Type) -> bool {
    has_element(ty, "!tpu.semaphore") || counts_bytes(ty)
}

/// Whether it is a semaphore to which a copy adds its size, and not 1.
pub(super) fn counts_bytes(ty: &Type) -> bool {
    has_element(ty, "!tpu.dma_semaphore")
}

fn has_element(ty: &Type, name: &str) -> bool {
    matches!(ty.element().kind(), TypeKind::Opaque(text) if &**text == name)
}

pub(super) fn dtype(ty: &Type) -> Result<DType> {
    let held = match ty.element().kind() {
        TypeKind::Index => Some(DType::I32),
        _ if is_semaphore(ty) => Some(COUNT),
        _ => ty.dtype(),
    };
    held.ok_or_else(|| error!(Unsupported, "the type {ty} is not supported"))
}

pub(super) fn shape(ty: &Type) -> Result<Shape> {
    let dims = if ty.is_tensor() { ty.static_dims() } else { Some(Default::default()) };
    let dims = dims.ok_or_else(|| error!(Unsupported, "{ty} has no static shape"))?;
    Shape { dtype: dtype(ty)?, dims }.checked()
}

/// The same bits as another type of the same width.
pub(super) fn recast(x: Node<'_>, dtype: DType) -> Node<'_> {
    if x.dtype() == dtype { x } else { x.bitcast(dtype) }
}

pub(super) fn unsigned(x: Node<'_>) -> Node<'_> {
    if x.dtype() == DType::Bool { x } else { recast(x, x.dtype().same_width_unsigned()) }
}
