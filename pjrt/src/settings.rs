//! What the environment says of the slice to emulate.

use std::sync::OnceLock;

use systole::{Device, Options, Precision, Timeline};

use crate::error::{Code, Result};
use crate::topology::Layout;

const DEFAULT_TOPOLOGY: &str = "v5e:2x4";

static INTERRUPTION: OnceLock<fn() -> bool> = OnceLock::new();

/// Lets the program that loads the plugin stop a launch, as [`Options::is_interrupted`] does. Only
/// the first call counts, and only before the client is made.
pub fn set_interruption(is_interrupted: fn() -> bool) {
    _ = INTERRUPTION.set(is_interrupted);
}

pub(crate) fn layout() -> Result<Layout> {
    let text = variable("SYSTOLE_TOPOLOGY").unwrap_or(DEFAULT_TOPOLOGY.into());
    text.parse().map_err(|why| Code::InvalidArgument.because(format!("SYSTOLE_TOPOLOGY: {why}")))
}

/// Cores that behave as the layout's chips would.
pub(crate) fn open(layout: &Layout) -> Result<Device> {
    let mut options = Options::default();
    options.cores = Some(layout.core_count());
    options.tpu = Some(layout.generation());
    options.precision = Precision::Tpu;
    options.is_interrupted = INTERRUPTION.get().copied();
    options.strict = match variable("SYSTOLE_STRICT").as_deref() {
        None | Some("0") => false,
        Some("1") => true,
        Some(other) => {
            let why = format!("SYSTOLE_STRICT: expected 0 or 1, got {other:?}");
            return Err(Code::InvalidArgument.because(why));
        }
    };
    Ok(Device::new(options)?)
}

/// Frameworks seldom destroy their client, so the file is written as the process exits.
pub(crate) fn start_timeline() -> Result<()> {
    static RECORDING: OnceLock<(Timeline, u32)> = OnceLock::new();

    extern "C" fn write() {
        // A forked child has a copy of its parent's record.
        let own = RECORDING.get().filter(|(_, process)| *process == std::process::id());
        if let Some(Err(error)) = own.map(|(timeline, _)| timeline.write()) {
            _ = std::io::Write::write_all(&mut std::io::stderr(), format!("{error}\n").as_bytes());
        }
    }

    let path = std::env::var_os("SYSTOLE_TRACE").filter(|path| !path.is_empty());
    let Some(path) = path else { return Ok(()) };
    let timeline = Timeline::start(path)
        .map_err(|why| Code::InvalidArgument.because(format!("SYSTOLE_TRACE: {why}")))?;
    _ = RECORDING.set((timeline, std::process::id()));
    // SAFETY: `write` takes nothing, and does not unwind.
    unsafe { libc::atexit(write) };
    Ok(())
}

/// An empty one is unset.
fn variable(name: &str) -> Option<String> {
    let value = std::env::var_os(name)?.to_string_lossy().into_owned();
    Some(value).filter(|value| !value.is_empty())
}
