//! Buffers, and their moves to, from and between cores.

use std::ffi::c_int;
use std::mem::MaybeUninit;

use systole::{Array, MemoryKind, Tensor};

use crate::abi::{Header, Slice, Unread};
use crate::client::Client;
use crate::device::{Core, Memory};
use crate::element_type::ElementType;
use crate::entry::Call;
use crate::error::{Code, Error, Result};
use crate::event::Event;
use crate::strides::Strided;

pub(crate) struct Buffer {
    memory: &'static Memory,
    element_type: ElementType,
    /// They outlive a deleted array.
    dims: Vec<i64>,
    /// A launch that was interrupted gives buffers that hold its error.
    array: Result<Array>,
}

/// The order of an array's axes in memory. The other form of layout, by strides, is not read.
#[repr(C)]
pub(crate) struct Layout<'a> {
    headers: [Header; 2],
    minor_to_major: Slice<'a, i64>,
    tiles: Unread<2>,
    tile_count: MaybeUninit<usize>,
    form: c_int,
}

impl Buffer {
    pub fn new(array: Array, core: &'static Core) -> Result<Box<Self>> {
        let dims = array.dims().iter().map(|&size| size as i64).collect();
        let (memory, element_type) = (core.memory(array.memory()), ElementType::of(array.dtype())?);
        Ok(Box::new(Self { memory, element_type, dims, array: Ok(array) }))
    }

    /// A token has an array with no elements, so that it can be copied and deleted as others are.
    pub fn token(core: &'static Core) -> Result<Box<Self>> {
        let array = core.device.put(Tensor::from_slice::<bool>(&[0], &[])?, core.id())?;
        let (memory, element_type) = (core.memory(MemoryKind::Device), ElementType::TOKEN);
        Ok(Box::new(Self { memory, element_type, dims: Vec::new(), array: Ok(array) }))
    }

    pub fn failed(
        memory: &'static Memory,
        element_type: ElementType,
        dims: Vec<i64>,
        error: Box<Error>,
    ) -> Box<Self> {
        Box::new(Self { memory, element_type, dims, array: Err(error) })
    }

    pub fn array(&self) -> Result<&Array> {
        match &self.array {
            Ok(array) if array.is_deleted() => {
                Err(Code::InvalidArgument.because("Buffer has been deleted or donated."))
            }
            Ok(array) => Ok(array),
            Err(error) => Err(error.clone()),
        }
    }
}

impl Layout<'_> {
    fn order(&self) -> Result<&[i64]> {
        // SAFETY: the tiled form, which is the first, has a count of tiles.
        if self.form != 0 || unsafe { self.tile_count.assume_init() } != 0 {
            return Err(Code::Unimplemented.because("a layout can only order an array's axes"));
        }
        Ok(&self.minor_to_major)
    }
}

#[repr(C)]
pub(crate) struct Upload<'a> {
    client: &'a Client,
    first: *const u8,
    element_type: ElementType,
    dims: Slice<'a, i64>,
    strides: Slice<'a, i64>,
    /// How long the elements stay as they are. They are always copied at once.
    promise: c_int,
    core: Option<&'static Core>,
    memory: Option<&'static Memory>,
    /// How an array lies on a core cannot be seen.
    layout_on_core: Unread<1>,
}

#[repr(C)]
pub(crate) struct Uploaded(Box<Event>, Box<Buffer>);

pub(crate) fn upload(upload: Upload) -> Result<Uploaded> {
    let invalid = |why: &str| Code::InvalidArgument.because(why);
    let memory = upload.memory.or(upload.core.map(|core| core.memory(MemoryKind::Device)));
    let Memory { core, kind, .. } = memory.ok_or_else(|| invalid("a buffer needs a place"))?;
    if upload.element_type == ElementType::TOKEN {
        return Ok(Uploaded(Event::success(), Buffer::token(core)?));
    }
    let dims = upload.dims.iter().map(|&size| usize::try_from(size));
    let dims: Vec<_> =
        dims.collect::<std::result::Result<_, _>>().map_err(|_| invalid("a size is negative"))?;
    if ![0, dims.len()].contains(&upload.strides.len()) {
        return Err(invalid("each dimension needs a stride"));
    }
    let dtype = upload.element_type.dtype()?;
    let array = core.device.put_with(dtype, &dims, core.id(), *kind, |elements| {
        // SAFETY: the caller's memory holds the array that it described.
        unsafe { Strided::new(dtype, &dims, &upload.strides).read(upload.first, elements) }
    })?;
    Ok(Uploaded(Event::success(), Buffer::new(array, core)?))
}

/// Without a destination, it only asks for the size.
#[repr(C)]
pub(crate) struct Download<'a> {
    buffer: &'a Buffer,
    layout: Option<&'a Layout<'a>>,
    destination: *mut u8,
    size: MaybeUninit<usize>,
    done: MaybeUninit<Box<Event>>,
}

impl Call for Download<'_> {
    fn run(&mut self) -> Result<()> {
        let tensor = self.buffer.array()?.to_tensor()?;
        let (dtype, dims, bytes) = (tensor.dtype(), tensor.dims(), tensor.bytes());
        if self.destination.is_null() {
            self.size.write(bytes.len());
            return Ok(());
        }
        let order = match self.layout.map(Layout::order).transpose()? {
            Some(order) => Strided::in_order(dtype, dims, order),
            None => Some(Strided::new(dtype, dims, &[])),
        };
        // SAFETY: a destination comes with its size.
        let Some(order) = order.filter(|_| bytes.len() <= unsafe { self.size.assume_init() })
        else {
            return Err(Code::InvalidArgument.because("the destination does not fit the array"));
        };
        // SAFETY: the order is dense, and the destination has room for all the bytes.
        let written = unsafe {
            order.write(self.destination, bytes);
            std::slice::from_raw_parts_mut(self.destination, bytes.len())
        };
        if dtype.bits() < 8 {
            // NumPy's narrow integers are not sign-extended.
            written.iter_mut().for_each(|byte| *byte &= (1 << dtype.bits()) - 1);
        }
        self.done.write(Event::success());
        Ok(())
    }
}

pub(crate) fn copy_to_memory(buffer: &Buffer, memory: &'static Memory) -> Result<Box<Buffer>> {
    let array = Ok(buffer.array()?.copy_into(memory.core.id(), memory.kind)?);
    Ok(Box::new(Buffer { memory, array, dims: buffer.dims.clone(), ..*buffer }))
}

pub(crate) fn copy_to_core(buffer: &Buffer, core: &'static Core) -> Result<Box<Buffer>> {
    copy_to_memory(buffer, core.memory(MemoryKind::Device))
}

pub(crate) fn element_type(buffer: &Buffer) -> Result<ElementType> {
    Ok(buffer.element_type)
}

pub(crate) fn dims(buffer: &Buffer) -> Result<Slice<'_, i64>> {
    Ok(buffer.dims[..].into())
}

pub(crate) fn dynamic_axes(_: &Buffer) -> Result<Slice<'_, usize>> {
    Ok([][..].into())
}

pub(crate) fn byte_size(buffer: &Buffer) -> Result<usize> {
    Ok(buffer.array()?.byte_size())
}

pub(crate) fn core(buffer: &Buffer) -> Result<&Core> {
    Ok(buffer.memory.core)
}

pub(crate) fn memory(buffer: &Buffer) -> Result<&Memory> {
    Ok(buffer.memory)
}

pub(crate) fn delete(buffer: &Buffer) -> Result<()> {
    buffer.array.iter().for_each(Array::delete);
    Ok(())
}

pub(crate) fn is_deleted(buffer: &Buffer) -> Result<bool> {
    Ok(buffer.array.as_ref().is_ok_and(Array::is_deleted))
}

/// If it were, JAX would read it in place, where a launch may later write.
pub(crate) fn is_on_cpu(_: &Buffer) -> Result<bool> {
    Ok(false)
}

pub(crate) fn ready_event(buffer: &Buffer) -> Result<Box<Event>> {
    Ok(Event::of(buffer.array().map(drop)))
}

/// It tells buffers apart, and is never to be read through.
pub(crate) fn address(buffer: &Buffer) -> Result<usize> {
    buffer.array().map(|array| std::ptr::from_ref(array).addr())
}
