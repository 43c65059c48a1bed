//! Loads a plugin, calls its functions and owns the objects that they return.

use std::ffi::{c_int, c_void};
use std::mem::ManuallyDrop;
use std::path::Path;

use parking_lot::Mutex;

use super::ffi::{self, Destroy, Function, Raw, Table, Versioned};
use crate::error::{Error, ErrorKind, Result, ensure, error};

const MAJOR_VERSION: c_int = 0;
/// The first in which an argument can be kept from being donated.
const OLDEST_MINOR_VERSION: c_int = 39;

/// A plugin's functions. It is never unloaded, since it may have started threads.
#[derive(Clone, Copy)]
pub(super) struct Plugin {
    minor_version: c_int,
    functions: &'static [Option<unsafe extern "C" fn(*mut c_void) -> Raw>],
}

/// An object of the plugin's, which is freed on drop.
pub(super) struct Handle {
    pub raw: Raw,
    plugin: Plugin,
    destroy: Destroy,
}

// SAFETY: PJRT's clients, buffers, executables and events may be used from any thread at once.
unsafe impl Send for Handle {}
// SAFETY: as above.
unsafe impl Sync for Handle {}

impl Plugin {
    pub fn load(path: &Path) -> Result<Self> {
        static INITIALIZED: Mutex<Vec<usize>> = Mutex::new(Vec::new());
        let mut initialized = INITIALIZED.lock();
        // SAFETY: whoever names a plugin trusts its code. `GetPjrtApi` has this signature, and its
        // table lasts as long as the library.
        let plugin = unsafe {
            let library = ManuallyDrop::new(libloading::Library::new(path).map_err(explain)?);
            let entry =
                library.get::<unsafe extern "C" fn() -> *const Versioned<Table>>("GetPjrtApi");
            Self::from_table(entry.map_err(explain)?())?
        };
        let address = plugin.functions.as_ptr().addr();
        if !initialized.contains(&address) {
            // SAFETY: the function takes nothing.
            unsafe { plugin.call(ffi::PluginInitialize {}) }?;
            initialized.push(address);
        }
        Ok(plugin)
    }

    /// # Safety
    /// `table` must be null, or point for ever to as many bytes as its first field says.
    unsafe fn from_table(table: *const Versioned<Table>) -> Result<Self> {
        ensure!(!table.is_null(), Device, "it has no table of functions");
        let needed = size_of::<Versioned<Table>>() + ffi::FUNCTIONS * size_of::<Raw>();
        // SAFETY: by the contract above.
        let size = unsafe { (*table).size };
        ensure!(
            size >= needed,
            Device,
            "its table of functions has {size} bytes, but needs {needed}"
        );
        // SAFETY: the table is long enough for its version and this many functions.
        let (&ffi::Version { major, minor }, functions) = unsafe {
            let first = (&raw const (*table).fields.functions).cast();
            (&(*table).fields.version.fields, std::slice::from_raw_parts(first, ffi::FUNCTIONS))
        };
        ensure!(
            major == MAJOR_VERSION && minor >= OLDEST_MINOR_VERSION,
            Device,
            "it speaks PJRT {major}.{minor}, but systole speaks {MAJOR_VERSION}.{OLDEST_MINOR_VERSION} \
             and later minor versions"
        );
        Ok(Self { minor_version: minor, functions })
    }

    pub fn version(self) -> String {
        format!("{MAJOR_VERSION}.{}", self.minor_version)
    }

    /// Returns `arguments` with their results filled in.
    ///
    /// # Safety
    /// Each pointer among them must be what the C header asks for, and be alive during the call.
    pub unsafe fn call<F: Function>(self, arguments: F) -> Result<F> {
        // SAFETY: the caller vouches for the arguments, and `F` knows its own place.
        let (results, error) = unsafe { self.invoke(F::INDEX, arguments) }?;
        if error.is_null() { Ok(results) } else { Err(self.translate(error)?) }
    }

    /// # Safety
    /// `raw` must be an object of this plugin, of the kind that `destroy` frees, with no other owner.
    pub unsafe fn own(self, raw: Raw, destroy: Destroy) -> Handle {
        Handle { raw, plugin: self, destroy }
    }

    /// Also returns the function's error. Those that cannot fail return nothing, so theirs is noise.
    unsafe fn invoke<T>(self, index: usize, arguments: T) -> Result<(T, Raw)> {
        let function = self.functions[index]
            .ok_or_else(|| error!(Device, "the plugin lacks function {index}"))?;
        let mut arguments = Versioned::new(arguments);
        // SAFETY: the caller vouches that these are the function's arguments.
        let error = unsafe { function((&raw mut arguments).cast()) };
        Ok((arguments.fields, error))
    }

    /// Frees an error that a function has just returned, and gives ours for it.
    fn translate(self, error: Raw) -> Result<Error> {
        // SAFETY: the error is ours to free, and it owns the message until then.
        let (code, message) = unsafe {
            let _owner = self.own(error, Destroy::Error);
            let (code, _) =
                self.invoke(ffi::ErrorGetCode::INDEX, ffi::ErrorGetCode { error, code: 0 })?;
            let (text, _) = self.invoke(
                ffi::ErrorMessage::INDEX,
                ffi::ErrorMessage { error, ..Default::default() },
            )?;
            (code.code, String::from_utf8_lossy(text.message.items()).into_owned())
        };
        let kind = match code {
            ffi::RESOURCE_EXHAUSTED => ErrorKind::ResourceExhausted,
            ffi::UNIMPLEMENTED => ErrorKind::Unsupported,
            _ => ErrorKind::Device,
        };
        Ok(Error::new(kind, message))
    }
}

impl Drop for Handle {
    fn drop(&mut self) {
        if self.raw.is_null() {
            return;
        }
        // SAFETY: this is the object's only owner, and `destroy` is the function for its kind.
        let outcome = unsafe { self.plugin.invoke(self.destroy as usize, self.raw) };
        if let Ok((_, error)) = outcome
            && !matches!(self.destroy, Destroy::Error)
            && !error.is_null()
        {
            tracing::warn!(
                "the plugin could not free an object: {:?}",
                self.plugin.translate(error)
            );
        }
    }
}

/// The system's own words are in the error's source.
fn explain(error: libloading::Error) -> Error {
    let cause = std::error::Error::source(&error).unwrap_or(&error);
    error!(Device, "{cause}")
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A table of this many words, whose functions are all missing.
    fn plugin(words: usize, major: c_int, minor: c_int) -> Result<Plugin> {
        let table = vec![0_usize; words].leak();
        table[0] = size_of_val(table);
        table[4] = bytemuck::cast([major, minor]);
        // SAFETY: the table is leaked, and as long as it says.
        unsafe { Plugin::from_table(table.as_ptr().cast()) }
    }

    #[test]
    fn versions_and_sizes_are_checked() {
        let refusal = |outcome: Result<Plugin>| outcome.err().unwrap().to_string();
        assert!(refusal(plugin(200, 1, 81)).contains("PJRT 1.81"));
        assert!(refusal(plugin(200, 0, 38)).contains("PJRT 0.38"));
        assert!(refusal(plugin(75, 0, 81)).contains("600 bytes"));
        let empty = plugin(76, 0, 112).unwrap();
        assert_eq!(empty.version(), "0.112");
        // SAFETY: the function takes nothing.
        assert!(unsafe { empty.call(ffi::PluginInitialize {}) }.is_err());
    }
}
