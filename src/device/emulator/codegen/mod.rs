//! From loop nests to machine code.
//!
//! [`expand`] rewrites a kernel's terms as primitives on vectors, and [`unrolled`] puts them into
//! loops. Cranelift compiles any of them ([`portable`]), but its vectors stop at 128 bits, so
//! [`wide`] assembles those that it can with AVX2 or AVX-512. One Cranelift module links both,
//! and the [`conductor`] of each tight loop.

mod conductor;
mod expand;
mod kernel;
mod portable;
mod primitive;
mod tiling;
mod unrolled;
#[cfg(all(target_arch = "x86_64", unix))]
mod wide;

use std::sync::OnceLock;

use cranelift_codegen::isa::OwnedTargetIsa;
use cranelift_codegen::settings::{self, Configurable};
use cranelift_jit::{JITBuilder, JITModule};
use cranelift_module::{FuncId, Module, ModuleReloc, default_libcall_names};
use parking_lot::Mutex;
use rustc_hash::FxHashMap;

pub(crate) use conductor::{Conductor, ConductorStep, KernelUse};
pub(crate) use expand::{can_compute, can_move};
pub(crate) use kernel::Kernel;

use crate::error::{Error, Result, error};
use crate::pool::Pool;

/// Takes a pointer for each stream and then a length for each axis, and leaves them as they were.
pub(crate) type Entry = unsafe extern "C" fn(*mut usize);

/// The widest instructions that generated code may use.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Backend {
    Portable,
    #[cfg(all(target_arch = "x86_64", unix))]
    Wide(wide::Extension),
}

impl Backend {
    /// Those that this processor can run, the best last.
    pub fn available() -> impl Iterator<Item = Self> {
        let backends = [Self::Portable].into_iter();
        #[cfg(all(target_arch = "x86_64", unix))]
        let backends = backends.chain(wide::Extension::available().map(Self::Wide));
        backends
    }
}

#[derive(Clone, Copy)]
pub(crate) struct KernelId(usize);

#[derive(Clone, Copy)]
pub(crate) struct ConductorId(usize);

/// The distinct kernels of one program, and its conductors.
#[derive(Default)]
pub(crate) struct Kernels {
    distinct: FxHashMap<Kernel, KernelId>,
    conductors: Vec<Conductor>,
}

/// Compiled kernels. Their entries are valid until this is dropped.
#[derive(Default)]
pub(crate) struct Library {
    /// The kernels in order, and then the conductors from last to first.
    entries: Vec<Entry>,
    pub byte_size: usize,
    /// Only ever freed. The lock is what lets threads share the library.
    module: Mutex<Option<JITModule>>,
}

struct MachineCode {
    bytes: Vec<u8>,
    /// Constants may come first.
    entry: usize,
    relocations: Vec<ModuleReloc>,
}

impl Kernels {
    pub fn add(&mut self, kernel: Kernel) -> KernelId {
        let next = KernelId(self.distinct.len());
        *self.distinct.entry(kernel).or_insert(next)
    }

    pub fn add_conductor(&mut self, conductor: Conductor) -> ConductorId {
        self.conductors.push(conductor);
        ConductorId(self.conductors.len() - 1)
    }

    pub fn compile(self, backend: Backend, pool: &Pool) -> Result<Library> {
        let count = self.distinct.len() + self.conductors.len();
        if count == 0 {
            return Ok(Library::default());
        }
        let _span = tracing::debug_span!("compile_kernels", count).entered();
        let isa = host_isa()?;
        let mut kernels = Vec::from_iter(self.distinct.keys());
        kernels.sort_by_cached_key(|&kernel| self.distinct[kernel].0);
        let compiled: Vec<_> = (0..count).map(|_| OnceLock::new()).collect();
        pool.for_each(count, &|index| {
            compiled[index].get_or_init(|| match kernels.get(index) {
                Some(kernel) => compile(kernel, backend, isa),
                None => portable::conductor::compile(
                    &self.conductors[count - 1 - index],
                    &kernels,
                    isa.as_ref(),
                ),
            });
        });
        let code: Result<Vec<_>> = compiled.into_iter().filter_map(OnceLock::into_inner).collect();
        Library::link(&code?, isa)
    }
}

fn compile(kernel: &Kernel, backend: Backend, isa: &OwnedTargetIsa) -> Result<MachineCode> {
    let wide = match backend {
        Backend::Portable => None,
        #[cfg(all(target_arch = "x86_64", unix))]
        Backend::Wide(extension) => wide::compile(kernel, extension),
    };
    wide.map_or_else(|| portable::compile(kernel, isa.as_ref()), Ok)
}

impl Library {
    pub fn entry(&self, kernel: KernelId) -> Entry {
        self.entries[kernel.0]
    }

    pub fn conductor(&self, conductor: ConductorId) -> Entry {
        self.entries[self.entries.len() - 1 - conductor.0]
    }

    pub fn kernel_count(&self) -> usize {
        self.entries.len()
    }

    fn link(code: &[MachineCode], isa: &OwnedTargetIsa) -> Result<Self> {
        let mut library = Self::default();
        let builder = JITBuilder::with_isa(isa.clone(), default_libcall_names());
        let module = library.module.get_mut().insert(JITModule::new(builder));
        let signature = portable::signature(isa.as_ref());
        let mut define = |code: &MachineCode| -> Result<FuncId> {
            let id = module.declare_anonymous_function(&signature).map_err(failed)?;
            module.define_function_bytes(id, 64, &code.bytes, &code.relocations).map_err(failed)?;
            Ok(id)
        };
        let functions = code.iter().map(&mut define).collect::<Result<Vec<_>>>()?;
        module.finalize_definitions().map_err(failed)?;
        for (function, code) in functions.into_iter().zip(code) {
            let address = module.get_finalized_function(function).wrapping_add(code.entry);
            // SAFETY: both backends put a function of this type at `entry`.
            library.entries.push(unsafe { std::mem::transmute::<*const u8, Entry>(address) });
            library.byte_size += code.bytes.len();
        }
        Ok(library)
    }
}

impl std::fmt::Display for KernelId {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "k{}", self.0)
    }
}

impl Drop for Library {
    fn drop(&mut self) {
        if let Some(module) = self.module.get_mut().take() {
            // SAFETY: whoever calls an entry borrows the library meanwhile.
            unsafe { module.free_memory() }
        }
    }
}

fn host_isa() -> Result<&'static OwnedTargetIsa> {
    static ISA: OnceLock<Result<OwnedTargetIsa>> = OnceLock::new();
    let make = || {
        let mut flags = settings::builder();
        // Loops arrive optimized, and the optimizer's own schedule undoes their interleaving.
        flags.set("opt_level", "none").map_err(failed)?;
        flags.set("enable_verifier", &cfg!(test).to_string()).map_err(failed)?;
        flags.set("unwind_info", "false").map_err(failed)?;
        flags.set("enable_probestack", "true").map_err(failed)?;
        flags.set("probestack_strategy", "inline").map_err(failed)?;
        let isa = cranelift_native::builder().map_err(|reason| {
            error!(Unsupported, "Cranelift cannot compile for this processor: {reason}")
        })?;
        isa.finish(settings::Flags::new(flags)).map_err(failed)
    };
    ISA.get_or_init(make).as_ref().map_err(Error::clone)
}

fn failed(cause: impl std::fmt::Debug) -> Error {
    error!(Internal, "code generation failed: {cause:?}")
}
