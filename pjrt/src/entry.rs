//! Makes Rust functions into the C API's. One of those takes a structure that holds its arguments
//! and then room for its result, and returns null or an error.

use std::ffi::c_void;
use std::mem::MaybeUninit;
use std::panic::{AssertUnwindSafe, catch_unwind};

use crate::abi::Header;
use crate::error::{Code, Error, Result};

pub(crate) type Slot = unsafe extern "C" fn(*mut c_void) -> Option<Box<Error>>;

/// A function whose parameters, and then its result, are the fields of a C structure in order.
pub(crate) trait Entry<Parameters>: Copy {
    /// # Safety
    /// `fields` must point to such a structure.
    unsafe fn call(self, fields: *mut c_void) -> Result<()>;
}

/// Marks a function that is given the whole structure, since it writes among the arguments.
pub(crate) struct InPlace<Fields>(Fields);

#[repr(C)]
struct Versioned<Fields>(Header, Fields);

/// The slot that calls a function. No panic leaves it.
pub(crate) const fn slot<Function: Entry<Parameters>, Parameters>(_: Function) -> Slot {
    unsafe extern "C" fn adapter<Function: Entry<Parameters>, Parameters>(
        fields: *mut c_void,
    ) -> Option<Box<Error>> {
        const { assert!(size_of::<Function>() == 0) };
        // SAFETY: a function's name is a value of no size, and `slot` was given one.
        let function: Function = unsafe { std::mem::zeroed() };
        // SAFETY: the table puts each function in the slot whose structure it describes.
        let outcome = catch_unwind(AssertUnwindSafe(|| unsafe { function.call(fields) }));
        outcome.unwrap_or_else(|panic| Err(Error::of_panic(&*panic))).err()
    }
    adapter::<Function, Parameters>
}

/// # Safety
/// `structure` must point to a header, and to as many bytes as that claims.
unsafe fn fields_of<Fields>(structure: *mut c_void) -> Result<*mut Fields> {
    let structure = structure.cast::<Versioned<Fields>>();
    // SAFETY: the caller vouches for the header. Its size leaves out the last field's padding.
    let size = unsafe { (*structure).0.size }.next_multiple_of(size_of::<usize>());
    if size < size_of::<Versioned<Fields>>() {
        return Err(Code::InvalidArgument.because("the caller's PJRT C API is older than 0.81"));
    }
    // SAFETY: the fields are within the size that was just checked.
    Ok(unsafe { &raw mut (*structure).1 })
}

macro_rules! entries {
    ($(($($name:ident: $type:ident),*))+) => {$(
        impl<Function, Output, $($type),*> Entry<($($type,)* Output,)> for Function
        where
            Function: Copy + Fn($($type),*) -> Result<Output>,
        {
            unsafe fn call(self, structure: *mut c_void) -> Result<()> {
                #[repr(C)]
                struct Fields<Output, $($type),*> { $($name: $type,)* output: MaybeUninit<Output> }

                // SAFETY: the caller vouches for the layout. Each argument is read once, so a
                // `Box` among them is handed over.
                unsafe {
                    let fields = fields_of::<Fields<Output, $($type),*>>(structure)?;
                    let output = self($((&raw const (*fields).$name).read()),*)?;
                    (&raw mut (*fields).output).write(MaybeUninit::new(output));
                }
                Ok(())
            }
        }
    )+};
}

entries! { () (a: A) (a: A, b: B) (a: A, b: B, c: C) (a: A, b: B, c: C, d: D) }

/// A structure that the function reads and writes as it likes.
pub(crate) trait Call {
    fn run(&mut self) -> Result<()>;
}

/// The slot that takes a [`Call`].
pub(crate) const fn in_place<Fields: Call>() -> Slot {
    slot::<(), InPlace<Fields>>(())
}

impl<Fields: Call> Entry<InPlace<Fields>> for () {
    unsafe fn call(self, structure: *mut c_void) -> Result<()> {
        // SAFETY: the caller vouches for the layout, and nothing else uses the structure meanwhile.
        unsafe { &mut *fields_of::<Fields>(structure)? }.run()
    }
}

/// Frees what the plugin once handed out.
pub(crate) fn destroy<T>(_: Option<Box<T>>) -> Result<()> {
    Ok(())
}
