//! The table, called as C calls it. JAX's use of it is tested in `python/tests/jax`.

use std::ffi::c_int;
use std::ptr::{from_mut, null};

use crate::abi::{Header, Slice};
use crate::entry::{Slot, slot};
use crate::error::{Code, Result};
use crate::table::{NAMES, SLOTS};
use crate::topology::Layout;

#[repr(C)]
struct Fields<T>(Header, T);

fn call<T>(slot: Slot, fields: T) -> Result<T> {
    let mut fields = Fields(Header::of::<Fields<T>>(), fields);
    // SAFETY: each test gives the fields that its slot takes.
    unsafe { slot(from_mut(&mut fields).cast()) }.map_or(Ok(fields.1), Err)
}

fn named(name: &str) -> Slot {
    SLOTS[NAMES.iter().position(|&it| it == name).unwrap()]
}

#[test]
fn a_panic_becomes_an_error() {
    let error = call(slot(|| -> Result<()> { panic!("on purpose") }), ()).unwrap_err();
    assert_eq!(error.code, Code::Internal);
    assert!(error.message.ends_with("on purpose"));
}

#[test]
fn what_is_absent_says_so_by_name() {
    let error = call(named("Client_DmaMap"), ()).unwrap_err();
    assert_eq!(error.code, Code::Unimplemented);
    assert!(error.message.ends_with("PJRT_Client_DmaMap"));
}

#[test]
fn a_structure_that_is_too_short_is_not_written() {
    assert_eq!(call(named("Plugin_Attributes"), 0usize).unwrap_err().code, Code::InvalidArgument);
}

#[test]
fn a_program_that_is_no_module_is_refused() {
    #[repr(C)]
    struct Compile<'a>(usize, &'a Fields<[Slice<'a, u8>; 2]>, Slice<'a, u8>, *const ());

    let client = call(named("Client_Create"), [0usize; 7]).unwrap()[6];
    let refusal = |code: &str, format: &str, options: &[u8]| {
        let program = Fields(Header::of::<Fields<[usize; 4]>>(), [code.into(), format.into()]);
        let fields = Compile(client, &program, options.into(), null());
        call(named("Client_Compile"), fields).err().unwrap()
    };
    assert_eq!(refusal("", "hlo", &[]).code, Code::Unimplemented);
    assert_eq!(refusal("func.func", "mlir", &[]).code, Code::InvalidArgument);
    assert!(refusal("", "mlir", &[0xff]).message.contains("the compile options"));
    // Nine replicas.
    assert!(refusal("", "mlir", &[0x1a, 2, 0x20, 9]).message.contains("needs 9 cores"));

    #[repr(C)]
    struct Lookup(usize, c_int, *const ());
    assert!(
        call(named("Client_LookupDevice"), Lookup(client, 7, null()))
            .is_ok_and(|it| !it.2.is_null())
    );
    assert!(call(named("Client_LookupDevice"), Lookup(client, 8, null())).is_err());
}

#[test]
fn a_topology_is_a_generation_and_its_sizes() {
    let cores = |text: &str| text.parse::<Layout>().map(|layout| layout.core_count());
    assert_eq!([cores("v5e:2x4"), cores("v3:2x2"), cores("v5p:4x8x8")], [Ok(8), Ok(8), Ok(256)]);
    for (text, cause) in [
        ("v5e", "such as v5e:2x4"),
        ("v5e:2x0", "such as v5e:2x4"),
        ("v9:2x2", "one of v2"),
        ("v4:2x2", "has 3 sizes"),
        ("v6e:16x17", "at most 256"),
        ("v6e:4294967296x4294967296", "at most 256"),
    ] {
        assert!(cores(text).unwrap_err().contains(cause), "{text}");
    }
}
