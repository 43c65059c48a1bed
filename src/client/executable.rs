//! A StableHLO function, compiled for its cores.

use std::fmt;
use std::sync::Arc;
use std::time::Instant;

use super::callbacks::Transfers;
use super::estimate::Homes;
use super::{
    Array, Device, Estimate, HostChannel, Launch, LoadedProgram, MemoryKind, Port, Target, ports,
};
use crate::error::{Result, Within, contain_panics, ensure, error};
use crate::hlo::{self, Builder, Node, Program, Role};
use crate::import::{self, Entry, Parameter, TensorSpec};
use crate::ir::SymbolTable;
use crate::stablehlo;
use crate::tensor::Tensor;

/// What [`Device::compile_with`] takes beside the module.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct CompileOptions {
    /// The function to compile. By default, the only public one or `main`.
    pub function: Option<String>,
    /// The core of each partition of the first replica, then of the second and so on. By default
    /// they count up from 0.
    pub cores: Option<Vec<usize>>,
    /// The dimensions of each whole input, for a module that leaves some of them open.
    pub input_dims: Option<Vec<Vec<usize>>>,
}

/// A compiled program, ready to launch from any number of threads. Clones are cheap.
#[derive(Clone)]
pub struct Executable(Arc<Parts>);

struct Parts {
    loaded: LoadedProgram,
    /// Of whole arrays, where `inputs` and `outputs` are of shards.
    whole_inputs: Vec<TensorSpec>,
    inputs: Vec<TensorSpec>,
    outputs: Vec<TensorSpec>,
    input_ports: Vec<Port>,
    output_ports: Vec<Port>,
    transfers: Transfers,
}

impl Device {
    /// Compiles StableHLO, as text, a portable artifact or a serialized `jax.export`.
    pub fn compile(&self, module: impl AsRef<[u8]>) -> Result<Executable> {
        self.compile_with(module, &CompileOptions::default())
    }

    /// As [`Device::compile`], for a chosen function, chosen cores or chosen sizes.
    pub fn compile_with(
        &self,
        module: impl AsRef<[u8]>,
        options: &CompileOptions,
    ) -> Result<Executable> {
        let (module, start) = (module.as_ref(), Instant::now());
        let parts = contain_panics(|| {
            let imported = import::load_bytes(module, "<module>")?;
            let name = options.function.as_deref().unwrap_or("main");
            let entry = match &imported.entries[..] {
                [only] if options.function.is_none() => Some(only),
                entries => entries.iter().find(|entry| entry.name == name),
            };
            let absent = || error!(NotFound, "the module has no public function '{name}'");
            self.compile_entry(entry.ok_or_else(absent)?, options)
        });
        self.counters().compile_time.add_time(start.elapsed());
        Ok(Executable(Arc::new(parts?)))
    }

    fn compile_entry(&self, entry: &Entry, options: &CompileOptions) -> Result<Parts> {
        let module = (entry.import)()?;
        ensure!(
            !module.walk(module.root()).into_iter().any(|op| module.dialect(op).starts_with("tf")),
            InvalidArgument,
            "a device compiles only StableHLO. Give a TensorFlow program to `Runtime::load`"
        );
        let replicas = stablehlo::replica_count(&module)?;
        let inputs = sized_inputs(entry, replicas, options.input_dims.as_deref())?;
        let (used, builder) = (inputs.iter().filter(|input| !input.is_unused()), Builder::new());
        let parameters = used.clone().map(|input| Ok(builder.parameter(input.fixed_shape()?)));
        let parameters: Vec<_> = parameters.collect::<Result<_>>()?;
        let results = stablehlo::lower(&module, &entry.name, &builder, &parameters, replicas)?;
        let role = |(input, parameter): (&TensorSpec, &Node)| match input.aliased_output() {
            // Open sizes may turn out to differ.
            Some(at) if results[at].shape() != parameter.shape() => Role::Donated { result: None },
            _ => input.role,
        };
        let roles = used.zip(&parameters).map(role).collect();
        let computation = hlo::simplify(&builder.finish(&results)?)?;
        // JAX calls every function `main`, and names the module after the user's.
        let name = module.str_attr(module.root(), "sym_name").filter(|_| entry.name == "main");
        let program = Program::new(name.unwrap_or(&entry.name), computation, replicas, roles);
        let program = stablehlo::partitioned(program, &module, &entry.name)?;

        let outputs = entry.outputs.iter().zip(program.result_shards());
        let outputs = outputs.map(|(spec, shard)| spec.with_dims(&shard.dims)).collect();
        let mut shards = program.parameter_shards().into_iter();
        let on_each_core = |input: &TensorSpec| {
            let shard = (!input.is_unused()).then(|| shards.next()).flatten();
            shard.map_or_else(|| input.clone(), |shard| input.with_dims(&shard.dims))
        };
        let (inputs, whole_inputs) = (inputs.iter().map(on_each_core).collect(), inputs);
        let transfers = Transfers::of(&program.entry);
        let cores = options.cores.clone();
        let cores = cores.unwrap_or_else(|| (0..replicas * program.partitions()).collect());
        check_distinct(&cores)?;

        let function = SymbolTable::new(&module).function(&module, &entry.name);
        let function = function.ok_or_else(|| error!(Internal, "an entry has no function"))?;
        let [arguments, returned] = ports::declared(&module, function)?;
        let [parameters, results] =
            [&arguments, &returned].map(|all| all.iter().flatten().copied());
        let homes = Homes { parameters: parameters.collect(), results: results.collect() };
        let loaded = self.load_with(program, Target { cores: &cores, is_for_tpu: true }, homes)?;
        let partitioning = loaded.partitioning.as_ref();
        let input_ports = ports::ports(&arguments, partitioning.map_or(&[], |it| &it.parameters));
        let output_ports = ports::ports(&returned, partitioning.map_or(&[], |it| &it.results));
        Ok(Parts { loaded, whole_inputs, inputs, outputs, input_ports, output_ports, transfers })
    }
}

impl Executable {
    /// The function's name, or its module's if the function is `main`.
    pub fn name(&self) -> &str {
        &self.0.loaded.name
    }

    /// What each core takes. Of a sharded input, that is one shard.
    pub fn inputs(&self) -> &[TensorSpec] {
        &self.0.inputs
    }

    /// What each core returns.
    pub fn outputs(&self) -> &[TensorSpec] {
        &self.0.outputs
    }

    /// The function's arguments: the inputs that are not [unused](TensorSpec::is_unused), and tokens.
    pub fn input_ports(&self) -> &[Port] {
        &self.0.input_ports
    }

    /// The function's results: the outputs, and tokens.
    pub fn output_ports(&self) -> &[Port] {
        &self.0.output_ports
    }

    /// What [`Launch::on_receive`] must give on a channel, if the program receives on it.
    pub fn expects(&self, channel: HostChannel) -> Option<&[TensorSpec]> {
        self.0.transfers.expected(channel)
    }

    /// What a launch would need of each core, if [`Options::tpu`](crate::Options::tpu) names a chip.
    pub fn estimate(&self) -> Option<Estimate> {
        self.0.loaded.estimate.as_deref().copied()
    }

    /// The memory of the machine code and constants that it keeps.
    pub fn code_bytes(&self) -> usize {
        self.0.loaded.summary().resident_bytes
    }

    /// The core of each partition of the first replica, then of the second and so on.
    pub fn cores(&self) -> Vec<usize> {
        self.0.loaded.cores().collect()
    }

    /// Puts a whole tensor on the cores as the input at `position` is to be given: an array for each
    /// core, which is its shard or else a copy.
    pub fn split(&self, position: usize, whole: Tensor) -> Result<Vec<Array>> {
        let Parts { loaded: LoadedProgram { device, partitioning, .. }, whole_inputs, .. } =
            &*self.0;
        let input = whole_inputs.get(position);
        let input = input.ok_or_else(|| error!(InvalidArgument, "there is no input {position}"))?;
        input.check(&whole)?;
        let Some(partitioning) = partitioning.as_ref().filter(|_| !input.is_unused()) else {
            return self.cores().into_iter().map(|core| device.put(whole.clone(), core)).collect();
        };
        let parameter = whole_inputs[..position].iter().filter(|it| !it.is_unused()).count();
        let (sharding, mut arrays) = (&partitioning.parameters[parameter], Vec::new());
        let shard = sharding.shard_shape(whole.shape());
        for cores in self.cores().chunks(partitioning.partitions) {
            cores
                .iter()
                .try_for_each(|&core| device.check_room_for(&shard, core, MemoryKind::Device))?;
            arrays.extend(contain_panics(|| device.split(&whole, sharding, cores))?);
        }
        Ok(arrays)
    }

    /// Brings the output at `position` to the host, whole, given its array on each of one replica's
    /// cores.
    pub fn join(&self, position: usize, shards: &[Array]) -> Result<Tensor> {
        let LoadedProgram { device, partitioning, whole_results, .. } = &self.0.loaded;
        let output = self.outputs().get(position);
        let output =
            output.ok_or_else(|| error!(InvalidArgument, "there is no output {position}"))?;
        let (wanted, given) = (partitioning.as_ref().map_or(1, |it| it.partitions), shards.len());
        ensure!(wanted == given, InvalidArgument, "{output} has {wanted} shards, not {given}");
        shards.iter().try_for_each(|shard| check_argument(shard, output, device, shard.core()))?;
        let Some(partitioning) = partitioning else { return shards[0].to_tensor() };
        contain_panics(|| {
            device.join(shards, &partitioning.results[position], &whole_results[position])
        })
    }

    /// Prepares a run on all cores. For each input in turn, it takes an array on each of
    /// [`cores`](Self::cores).
    ///
    /// The launch owns the arrays of inputs that are [donated](TensorSpec::is_donated), and may
    /// update them in place. To keep one, pass a [copy](Array::copy_to).
    pub fn launch<'h, 'a>(&self, arguments: impl IntoIterator<Item = &'a Array>) -> Launch<'h> {
        Launch::new(self.clone(), arguments.into_iter().cloned().collect())
    }

    pub(super) fn loaded(&self) -> &LoadedProgram {
        &self.0.loaded
    }

    pub(super) fn transfers(&self) -> &Transfers {
        &self.0.transfers
    }

    /// Those of a launch's arguments that the program uses, core by core, if all fit.
    pub(super) fn accept(&self, arguments: &[Array]) -> Result<Vec<Array>> {
        let Parts { loaded: loaded @ LoadedProgram { device, name, .. }, inputs, .. } = &*self.0;
        let (cores, given) = (loaded.cores().len(), arguments.len());
        let wanted = inputs.len() * cores;
        ensure!(wanted == given, InvalidArgument, "'{name}' takes {wanted} arguments, not {given}");
        let mut used = Vec::with_capacity(given);
        for (rank, core) in loaded.cores().enumerate() {
            for (position, input) in inputs.iter().enumerate().filter(|it| !it.1.is_unused()) {
                let at = position * cores + rank;
                check_argument(&arguments[at], input, device, core)
                    .within(|| format!("argument {at} of '{name}'"))?;
                used.push(arguments[at].clone());
            }
        }
        let more_bytes = self.estimate().map_or(0, |it| it.peak_bytes - it.argument_bytes);
        for core in loaded.cores() {
            device.check_room(core, more_bytes, || format!("a launch of '{name}'"))?;
        }
        Ok(used)
    }
}

impl fmt::Debug for Executable {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Executable").field(&self.0.loaded.name).finish()
    }
}

/// What one replica takes, as whole arrays, with every size known.
fn sized_inputs(
    entry: &Entry,
    replicas: usize,
    given: Option<&[Vec<usize>]>,
) -> Result<Vec<TensorSpec>> {
    let (wanted, count) = (entry.parameters.len(), given.map(<[_]>::len));
    ensure!(
        count.is_none_or(|it| it == wanted),
        InvalidArgument,
        "`input_dims` needs {wanted} lists"
    );
    let sized = |(index, parameter): (usize, &Parameter)| {
        let (Parameter::Input(spec) | Parameter::Variable { spec, .. }) = parameter;
        let mut spec = spec.clone();
        if let Some(dims) = spec.dims.as_mut().filter(|_| replicas > 1 && !spec.is_unused) {
            // A model's arrays have an axis for the replicas.
            dims.remove(0);
        }
        let Some(given) = given else {
            let is_fixed = spec.is_unused || spec.dims().is_some_and(|dims| !dims.contains(&None));
            ensure!(is_fixed, InvalidArgument, "{spec} has open sizes, so give `input_dims`");
            return Ok(spec);
        };
        let sized = spec.with_dims(&given[index]);
        ensure!(spec.admits_dims(&given[index]), InvalidArgument, "expected {spec}, got {sized}");
        Ok(sized)
    };
    entry.parameters.iter().enumerate().map(sized).collect()
}

fn check_distinct(cores: &[usize]) -> Result<()> {
    let mut seen = rustc_hash::FxHashSet::default();
    let repeated = cores.iter().find(|&core| !seen.insert(core));
    repeated.map_or(Ok(()), |core| Err(error!(InvalidArgument, "core {core} is assigned twice")))
}

fn check_argument(array: &Array, input: &TensorSpec, device: &Device, core: usize) -> Result<()> {
    ensure!(array.is_on(device), InvalidArgument, "the array is on another device");
    let own = array.core();
    ensure!(own == core, InvalidArgument, "it must be on core {core}, but is on core {own}");
    input.check_shape(array.shape())?;
    array.buffer().map(drop)
}
