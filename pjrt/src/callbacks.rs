//! The caller's end of a program's `send` and `recv`, which JAX makes its host callbacks of.

use std::ffi::{c_int, c_void};
use std::panic::resume_unwind;
use std::sync::mpsc::{Sender, channel};
use std::sync::{Mutex, MutexGuard, PoisonError};

use systole::{CallbackError, Executable, HostChannel, Launch, Tensor, TensorSpec};

use crate::abi::{Items, Text};
use crate::error::{Code, Error, Result};
use crate::event::Event;

type Outcome<T> = std::result::Result<T, CallbackError>;

/// A row for each core, with the same channels in the same order.
#[repr(C)]
pub(crate) struct Callbacks<'a> {
    sends: Items<'a, Items<'a, Callback<OnSend>>>,
    receives: Items<'a, Items<'a, Callback<OnReceive>>>,
    send_count: usize,
    receive_count: usize,
}

#[repr(C)]
struct Callback<Function> {
    channel: i64,
    argument: *mut c_void,
    function: Function,
}

// SAFETY: the C API lets a plugin call these from any thread.
unsafe impl<Function> Sync for Callback<Function> {}

type MakeError = extern "C" fn(c_int, *const u8, usize) -> Box<Error>;
type OnSend =
    unsafe extern "C" fn(&mut Chunk, &MakeError, usize, bool, *mut c_void) -> Option<Box<Error>>;
type OnReceive = unsafe extern "C" fn(Box<Stream>, *mut c_void);

/// Bytes that whoever is given them must free.
#[repr(C)]
pub(crate) struct Chunk {
    start: *const u8,
    size: usize,
    free: Option<unsafe extern "C" fn(*const u8, *mut c_void)>,
    owner: *mut c_void,
}

/// What a receiving callback writes its answer to, at once or later, and then destroys.
pub(crate) struct Stream {
    size: usize,
    written: Mutex<Vec<u8>>,
    answer: Sender<Vec<u8>>,
}

impl<'a> Callbacks<'a> {
    /// # Safety
    /// There must be rows for that many `cores`.
    pub unsafe fn attach(
        &self,
        mut launch: Launch<'a>,
        program: &'a Executable,
        cores: usize,
    ) -> Launch<'a> {
        // SAFETY: the caller vouches for the rows, and their lengths came with them.
        let (sends, receives) = unsafe {
            (
                columns(self.sends, cores, self.send_count),
                columns(self.receives, cores, self.receive_count),
            )
        };
        for (channel, by_core) in sends {
            launch = launch.on_send(channel, move |core, message| {
                elsewhere(|| message.into_iter().try_for_each(|tensor| by_core[core].send(tensor)))
            });
        }
        for (channel, by_core) in receives {
            let specs = program.expects(channel).unwrap_or_default();
            launch = launch.on_receive(channel, move |core| {
                specs.iter().map(|spec| by_core[core].receive(spec)).collect()
            });
        }
        launch
    }
}

/// JAX runs the user's function inside a send. On a TPU that is on a thread of its own, which has
/// none of the caller's settings, such as its mesh.
fn elsewhere(work: impl FnOnce() -> Outcome<()> + Send) -> Outcome<()> {
    const PYTHON_STACK_BYTES: usize = 8 << 20;
    std::thread::scope(|scope| {
        let thread = std::thread::Builder::new().stack_size(PYTHON_STACK_BYTES);
        thread.spawn_scoped(scope, work)?.join().unwrap_or_else(|panic| resume_unwind(panic))
    })
}

/// Each channel, with its callback on each core.
///
/// # Safety
/// There must be `cores` rows of `count` callbacks, unless `count` is 0.
unsafe fn columns<'a, Function>(
    rows: Items<'a, Items<'a, Callback<Function>>>,
    cores: usize,
    count: usize,
) -> Vec<(HostChannel, Vec<&'a Callback<Function>>)> {
    let column = |position| {
        // SAFETY: the caller vouches for both sizes.
        let each = unsafe { rows.take(cores).iter().map(move |row| &row.take(count)[position]) };
        let by_core: Vec<&Callback<_>> = each.collect();
        (HostChannel::Numbered(by_core[0].channel as u64), by_core)
    };
    (0..count).map(column).collect()
}

impl Callback<OnSend> {
    fn send(&self, tensor: Tensor) -> Outcome<()> {
        extern "C" fn make_error(_code: c_int, start: *const u8, size: usize) -> Box<Error> {
            // SAFETY: these are the callback's message.
            let message = unsafe { Text::from_parts(start, size) };
            Code::Internal.because(String::from_utf8_lossy(&message))
        }
        unsafe extern "C" fn free(_: *const u8, owner: *mut c_void) {
            // SAFETY: the owner is the box below, and a chunk is freed once.
            drop(unsafe { Box::from_raw(owner.cast::<Tensor>()) });
        }
        let (start, size) = (tensor.bytes().as_ptr(), tensor.bytes().len());
        let owner = Box::into_raw(Box::new(tensor)).cast();
        let mut chunk = Chunk { start, size, free: Some(free), owner };
        // SAFETY: the caller gave the function with this argument.
        let failure = unsafe {
            (self.function)(&mut chunk, &(make_error as MakeError), size, true, self.argument)
        };
        failure.map_or(Ok(()), |error| Err(error.message.into()))
    }
}

impl Callback<OnReceive> {
    fn receive(&self, spec: &TensorSpec) -> Outcome<Tensor> {
        let (dtype, dims) = spec.dtype().zip(spec.dims()).ok_or("its type is not known")?;
        let dims = Vec::from_iter(dims.iter().flatten().copied());
        let (size, (answer, answered)) = (dtype.size() * dims.iter().product::<usize>(), channel());
        let stream = Box::new(Stream { size, written: Mutex::default(), answer });
        // SAFETY: the caller gave the function with this argument.
        unsafe { (self.function)(stream, self.argument) };
        let bytes = answered.recv().map_err(|_| "it gave no whole answer")?;
        Ok(Tensor::from_bytes(dtype, &dims, &bytes)?)
    }
}

impl Stream {
    fn written(&self) -> MutexGuard<'_, Vec<u8>> {
        self.written.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

pub(crate) fn add_chunk(stream: &Stream, chunk: &Chunk) -> Result<Box<Event>> {
    let mut written = stream.written();
    // SAFETY: the chunk is the stream's now, and is freed once it has been read.
    unsafe {
        written.extend_from_slice(&Text::from_parts(chunk.start, chunk.size));
        chunk.free.inspect(|free| free(chunk.start, chunk.owner));
    }
    if written.len() >= stream.size {
        _ = stream.answer.send(written.clone());
    }
    Ok(Event::success())
}

pub(crate) fn total_bytes(stream: &Stream) -> Result<i64> {
    Ok(stream.size as i64)
}

pub(crate) fn granule_bytes(_: &Stream) -> Result<i64> {
    Ok(1)
}

pub(crate) fn current_bytes(stream: &Stream) -> Result<i64> {
    Ok(stream.written().len() as i64)
}
