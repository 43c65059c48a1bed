//! The flags that commands share, and the loaded function and inputs that they describe.

use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use super::feedback::Feedback;
use super::inputs;
use super::watchdog::Watchdog;
use crate::{
    DeviceChoice, Function, Generation, Model, Options, Outputs, Precision, Result, Runtime, Tensor,
};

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
    /// The tags of the SavedModel's graph, with commas between [default: serve,tpu or else serve]
    #[arg(long, value_delimiter = ',')]
    tags: Vec<String>,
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
    /// Gives each core the HBM of v2, v3, v4, v5e, v5p or v6e [default: no limit; inspect: v5e]
    #[arg(long, value_name = "GENERATION")]
    pub tpu: Option<Generation>,
    /// f32, or tpu to round the operands of products as the hardware does
    #[arg(long, default_value = "f32")]
    pub precision: Precision,
    /// Fails at an index out of range, a NaN, a discarded write or diverged mirrored variables
    #[arg(long)]
    strict: bool,
    /// Fixes the numbers of random ops that have no seed [default: others in each run]
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// Fails the command when its calls have taken this long in all
    #[arg(long, value_name = "SECONDS", value_parser = parse_seconds)]
    pub timeout: Option<Duration>,
}

impl ProgramFlags {
    pub fn load(&self, runtime: &Runtime) -> Result<Model> {
        runtime.load_tagged(&self.model, &Vec::from_iter(self.tags.iter().map(String::as_str)))
    }

    pub fn read_inputs(&self) -> Result<Vec<(String, Tensor)>> {
        let files = self.inputs.iter().map(crate::read_arrays).collect::<Result<Vec<_>>>()?;
        Ok(files.into_iter().flatten().collect())
    }

    pub fn function_name<'a>(&'a self, model: &'a Model) -> Result<&'a str> {
        let chosen = self.function.as_deref().or(self.signature.as_deref());
        chosen.map_or_else(|| model.default_function_name(), Ok)
    }
}

impl RuntimeFlags {
    pub fn start(&self) -> Result<Runtime> {
        self.start_with(Options::default())
    }

    /// `others` has the options that these flags do not set.
    pub fn start_with(&self, others: Options) -> Result<Runtime> {
        let runtime = Runtime::new(Options {
            cores: self.cores.map(NonZeroUsize::get),
            threads: self.threads.map(NonZeroUsize::get),
            device: self.device.clone().unwrap_or_default(),
            tpu: self.tpu,
            precision: self.precision,
            strict: self.strict,
            seed: self.seed,
            ..others
        })?;
        if self.device == Some(DeviceChoice::Auto) {
            say!("device: {}", runtime.device());
        }
        Ok(runtime)
    }

    /// The end of the timeout, if it starts now.
    pub fn deadline(&self) -> Option<Instant> {
        self.timeout.and_then(|time| Instant::now().checked_add(time))
    }
}

fn parse_seconds(text: &str) -> Result<Duration, Box<dyn std::error::Error + Send + Sync>> {
    Ok(Duration::try_from_secs_f64(text.parse()?)?)
}

/// A function that is ready to be called again and again.
pub(super) struct Session {
    pub runtime: Runtime,
    pub model: Model,
    pub function: Function,
    /// Those that are the same at each step.
    inputs: Vec<(String, Tensor)>,
    feedback: Feedback,
    watchdog: Watchdog,
}

impl Session {
    /// Those of `arrays` that name variables become their values; the rest are the inputs.
    pub fn open(
        program: &ProgramFlags,
        flags: &RuntimeFlags,
        arrays: Vec<(String, Tensor)>,
    ) -> Result<Self> {
        let runtime = flags.start()?;
        let model = program.load(&runtime)?;
        let mut function = model.function(program.function_name(&model)?)?;
        let deadline = flags.deadline();
        if let Some(deadline) = deadline {
            function = function.with_deadline(deadline);
        }
        let mut inputs = inputs::bind(&model, &function, arrays)?;
        let feedback = Feedback::new(&function, &mut inputs);
        Ok(Self { runtime, model, function, inputs, feedback, watchdog: Watchdog::start(deadline) })
    }

    pub fn step(&mut self) -> Result<Outputs> {
        let inputs = self.inputs.iter().map(|(name, tensor)| (name, tensor.clone()));
        let inputs = inputs.chain(self.feedback.take());
        let outputs = self.watchdog.watch(|| self.function.call(inputs))?;
        self.feedback.refill(&outputs);
        Ok(outputs)
    }

    /// The modules that the next step would launch, with their names.
    pub fn into_stablehlo(mut self) -> Result<Vec<(String, String)>> {
        let inputs = self.inputs.iter().map(|(name, tensor)| (name, tensor.clone()));
        self.function.to_stablehlo(inputs.chain(self.feedback.take()))
    }

    pub fn restore(&mut self, prefix: &Path) -> Result<()> {
        self.feedback.lend_to(&self.model)?;
        self.model.restore_variables(prefix)?;
        self.feedback.take_back_from(&self.model);
        Ok(())
    }

    pub fn save(&self, prefix: &Path) -> Result<()> {
        self.feedback.lend_to(&self.model)?;
        self.model.save_variables(prefix)
    }

    /// The outputs, then the present value of each variable that the function takes.
    pub fn with_variables(&self, outputs: Outputs) -> Result<Vec<(String, Tensor)>> {
        let names = self.function.variables().iter().map(|variable| variable.name());
        let variables = names.map(|name| Ok((name.to_owned(), self.model.variable(name)?)));
        outputs.into_iter().map(Ok).chain(variables).collect()
    }
}
