//! The flags that commands share, and the loaded function and inputs that they describe.

use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use super::inputs;
use crate::{DeviceChoice, Function, Model, Options, Outputs, Result, Runtime, Tensor};

/// Which program to work on.
#[derive(clap::Args)]
pub(super) struct ProgramFlags {
    /// TF-dialect MLIR, StableHLO, a SavedModel or a frozen GraphDef
    pub model: PathBuf,
    /// Inputs and initial variables, as .npz, .npy or .safetensors; may be repeated
    #[arg(long, value_name = "FILE")]
    pub inputs: Vec<PathBuf>,
    /// The function to call, if there is a choice
    #[arg(long, value_name = "NAME", conflicts_with = "signature")]
    pub function: Option<String>,
    /// The SavedModel signature to call, if there is a choice
    #[arg(long, value_name = "NAME")]
    pub signature: Option<String>,
}

/// What to run it on.
#[derive(clap::Args)]
pub(super) struct RuntimeFlags {
    /// TPU cores [default: as many as the program needs]
    #[arg(long, value_name = "N")]
    cores: Option<NonZeroUsize>,
    /// Compute threads [default: one for each processor]
    #[arg(long, value_name = "N")]
    threads: Option<NonZeroUsize>,
    /// auto, emulator or pjrt:PATH [default: emulator]
    #[arg(long)]
    device: Option<DeviceChoice>,
    /// Fails the command when its calls have taken this long in all
    #[arg(long, value_name = "SECONDS", value_parser = parse_seconds)]
    timeout: Option<Duration>,
}

impl ProgramFlags {
    pub fn read_inputs(&self) -> Result<Vec<(String, Tensor)>> {
        let files = self.inputs.iter().map(crate::read_arrays).collect::<Result<Vec<_>>>()?;
        Ok(files.into_iter().flatten().collect())
    }
}

impl RuntimeFlags {
    pub fn start(&self) -> Result<Runtime> {
        let runtime = Runtime::new(Options {
            cores: self.cores.map(NonZeroUsize::get),
            threads: self.threads.map(NonZeroUsize::get),
            device: self.device.clone().unwrap_or_default(),
            ..Options::default()
        })?;
        if self.device == Some(DeviceChoice::Auto) {
            eprintln!("device: {}", runtime.device());
        }
        Ok(runtime)
    }
}

fn parse_seconds(text: &str) -> Result<Duration, Box<dyn std::error::Error + Send + Sync>> {
    Ok(Duration::try_from_secs_f64(text.parse()?)?)
}

/// A function that is ready to be called again and again with the same inputs.
pub(super) struct Session {
    pub runtime: Runtime,
    pub model: Model,
    pub function: Function,
    pub inputs: Vec<(String, Tensor)>,
}

impl Session {
    /// Those of `arrays` that name variables become their values; the rest are the inputs.
    pub fn open(
        program: &ProgramFlags,
        flags: &RuntimeFlags,
        arrays: Vec<(String, Tensor)>,
    ) -> Result<Self> {
        let runtime = flags.start()?;
        let model = runtime.load(&program.model)?;
        let mut function = match program.function.as_ref().or(program.signature.as_ref()) {
            Some(name) => model.function(name)?,
            None => model.default_function()?,
        };
        if let Some(deadline) = flags.timeout.and_then(|time| Instant::now().checked_add(time)) {
            function = function.with_deadline(deadline);
        }
        let inputs = inputs::bind(&model, &function, arrays)?;
        Ok(Self { runtime, model, function, inputs })
    }

    pub fn step(&self) -> Result<Outputs> {
        self.function.call(self.inputs.iter().map(|(name, tensor)| (name, tensor.clone())))
    }
}
