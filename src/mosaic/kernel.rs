//! A kernel as its call describes it: a function, a grid, and a ref for each array.

use std::hash::BuildHasher;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use serde_json::Value as Json;

use super::types;
use super::window::Window;
use crate::error::{Error, Result, Within, bail, ensure, error};
use crate::hlo::{KernelCall, Origin, require};
use crate::ir::{Attribute, BlockId, Function, Location, Module, OpId, ValueId};
use crate::stablehlo::{self, Fields};
use crate::tensor::Shape;

/// JAX 0.10.2 writes versions 11 and 15, and JAX 0.12.2 writes 15 and 23.
const VERSIONS: std::ops::RangeInclusive<i64> = 6..=23;

pub(super) struct Kernel {
    /// `kernel 'name'`
    title: String,
    /// Where it was called.
    call: String,
    pub module: Module,
    pub function: Function,
    pub body: BlockId,
    pub grid: Vec<GridAxis>,
    /// The function's arguments that follow the grid's indices.
    pub refs: Vec<Ref>,
    /// So many of the refs are scalars that index maps may read.
    pub prefetched: usize,
    /// What the call allows it, which may be less than the chip has.
    pub vmem_limit: Option<usize>,
    pub checks_semaphores: bool,
    /// The same wherever the same kernel is called.
    pub mailbox: u64,
}

pub(super) struct GridAxis {
    /// `None` if the next of the leading operands gives it.
    pub bound: Option<usize>,
    /// Whether its steps are declared to be independent.
    pub is_parallel: bool,
    /// Whether it counts the cores of a chip.
    pub is_of_cores: bool,
}

pub(super) struct Ref {
    pub value: ValueId,
    pub kind: RefKind,
    /// Such as `input 0 (x_ref)`. JAX 0.10.2 records no names.
    pub name: String,
    /// The whole array.
    pub array: Shape,
    /// Without one, the kernel sees the whole array.
    pub window: Option<Window>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum RefKind {
    Input {
        operand: usize,
    },
    /// It may take the memory of an operand.
    Output {
        alias: Option<usize>,
    },
    Scratch,
}

impl Kernel {
    pub fn read(
        call: &KernelCall,
        origin: &Origin,
        operands: &[Shape],
        results: &[Shape],
    ) -> Result<Self> {
        let title = format!("kernel '{}'", call.name.escape_debug());
        let place = format!("{}: {title}", origin.as_str());
        let mut kernel = Self::unbound(call, title, origin).within(|| &place)?;
        kernel.bind(&call.aliases, operands, results).within(|| &place)?;
        Ok(kernel)
    }

    /// The user's line, for an op that has one, and otherwise that of the call.
    pub fn origin(&self, op: Option<OpId>) -> Origin {
        let text = match op.and_then(|op| self.module.location(op).source) {
            Some(line) => format!("{line}: {}", self.title),
            None => format!("{}: {}", self.call, self.title),
        };
        Origin(Some(text.into()))
    }

    /// Names the kernel in an error that does not yet.
    pub fn placed(&self, error: Error) -> Error {
        let is_placed = error.to_string().contains(&self.title);
        if is_placed { error } else { error.within(self.origin(None).as_str()) }
    }

    /// Those in the function, at any depth.
    pub fn ops(&self) -> Vec<OpId> {
        self.module.walk(self.function.0)
    }

    /// For an allocation, which has no name.
    pub fn name_of_allocation(&self, op: OpId) -> String {
        let line = self.module.location(op).source;
        line.map_or_else(|| "a scoped allocation".into(), |it| format!("the allocation at {it}"))
    }

    fn unbound(call: &KernelCall, title: String, origin: &Origin) -> Result<Self> {
        let config: Json = serde_json::from_str(&call.config)
            .map_err(|error| error!(InvalidProgram, "its configuration is not JSON: {error}"))?;
        let is_sparse = config["device_type"].as_str().is_some_and(|it| it.contains("SPARSECORE"));
        ensure!(!is_sparse, Unsupported, "SparseCore kernels are not supported");
        let own = &config["custom_call_config"];
        let module = read_module(own)?;
        let function = entry_function(&module)?;
        let body = function.single_block(&module);
        let body = body.ok_or_else(|| error!(InvalidProgram, "its body is not a single block"))?;
        Ok(Self {
            title,
            call: origin.as_str().to_owned(),
            module,
            function,
            body,
            grid: Vec::new(),
            refs: Vec::new(),
            prefetched: 0,
            vmem_limit: config["scoped_memory_configs"][0]["size"].as_u64().map(|it| it as usize),
            checks_semaphores: own["disable_semaphore_checks"] != true,
            mailbox: rustc_hash::FxBuildHasher.hash_one(own["body"].as_str()),
        })
    }

    /// Matches the function's arguments with the call's arrays.
    fn bind(
        &mut self,
        aliases: &[(usize, usize)],
        operands: &[Shape],
        results: &[Shape],
    ) -> Result<()> {
        let module = &self.module;
        let fields = Fields::plain(module.attrs(self.function.0));
        self.grid = grid(&fields)?;
        let count = |name| fields.get(name).map_or(Ok(0), |_| fields.natural(name));
        let (prefetched, scratch) = (count("scalar_prefetch")?, count("scratch_operands")?);
        let windows = fields.get("window_params").and_then(Attribute::as_array).unwrap_or_default();
        let known = ["arg_attrs", "function_type", "sym_name", "sym_visibility", "tpu.core_type"];
        fields.refuse_unread(&known)?;

        let bounds = self.grid.iter().filter(|axis| axis.bound.is_none()).count();
        let values = module.arguments(self.body).get(self.grid.len()..).unwrap_or_default();
        let inputs = operands.len().saturating_sub(bounds);
        let fits = values.len().checked_sub(scratch) == Some(inputs + results.len());
        require!(
            fits && bounds.saturating_add(prefetched) <= operands.len(),
            "it takes {} refs, which does not fit a call with {} operands and {} results",
            values.len(),
            operands.len(),
            results.len()
        );
        for (position, &value) in values.iter().enumerate() {
            let ty = module.ty(value);
            require!(types::is_memref(ty), "argument {position} is {ty}, and no ref");
            let (kind, label, array) = match position.checked_sub(inputs) {
                None => {
                    let operand = bounds + position;
                    (
                        RefKind::Input { operand },
                        format!("input {position}"),
                        operands[operand].clone(),
                    )
                }
                Some(result) if result < results.len() => {
                    let alias = aliases.iter().find(|it| it.0 == result).map(|it| it.1);
                    (RefKind::Output { alias }, format!("output {result}"), results[result].clone())
                }
                Some(rest) => (
                    RefKind::Scratch,
                    format!("scratch {}", rest - results.len()),
                    types::shape(ty)?,
                ),
            };
            let name = match module.argument_name(value) {
                Some(name) => format!("{label} ({})", name.escape_debug()),
                None => label,
            };
            let parameters = position.checked_sub(prefetched).and_then(|it| windows.get(it));
            let window = Window::read(module, parameters, &array, ty).within(|| &name)?;
            self.refs.push(Ref { value, kind, name, array, window });
        }
        self.prefetched = prefetched;
        Ok(())
    }
}

impl Ref {
    pub fn is_output(&self) -> bool {
        matches!(self.kind, RefKind::Output { .. })
    }

    /// Its window, unless that shows the whole array.
    pub fn blocks(&self) -> Option<&Window> {
        self.window.as_ref().filter(|window| !window.is_whole(&self.array.dims))
    }
}

fn read_module(config: &Json) -> Result<Module> {
    let decoded = |name: &str| {
        let bytes = STANDARD.decode(config[name].as_str().unwrap_or_default());
        bytes.map_err(|error| error!(InvalidProgram, "its {name} is not base64: {error}"))
    };
    let mut module = stablehlo::read_bytecode(&decoded("body")?, "its module")?;
    let version = module.int_attr(module.root(), "stable_mosaic.version");
    let version = version.ok_or_else(|| error!(Unsupported, "its module has no Mosaic version"))?;
    let (oldest, newest) = VERSIONS.into_inner();
    ensure!(
        version <= newest,
        Unsupported,
        "Mosaic {version} is too new: the newest known is {newest}"
    );
    ensure!(
        version >= oldest,
        Unsupported,
        "Mosaic {version} is too old: the oldest known is {oldest}"
    );
    if config["debug_locations"].is_string() {
        let mut locations = stablehlo::read_locations(&decoded("debug_locations")?)?.into_iter();
        let root = module.root();
        locate(&mut module, root, &mut locations);
    }
    Ok(module)
}

/// Newer kernels keep their locations apart, in the order in which ops and arguments are printed.
fn locate(module: &mut Module, op: OpId, locations: &mut impl Iterator<Item = Location>) {
    module.set_location(op, locations.next().unwrap_or_default());
    let blocks =
        Vec::from_iter(module.regions(op).iter().flat_map(|&it| module.blocks(it)).copied());
    for &block in &blocks {
        for argument in module.arguments(block).to_vec() {
            if let Some(name) = locations.next().and_then(|location| location.node) {
                module.set_argument_name(argument, name);
            }
        }
    }
    for block in blocks {
        module.ops(block).into_iter().for_each(|inner| locate(module, inner, locations));
    }
}

/// The other functions are index maps.
fn entry_function(module: &Module) -> Result<Function> {
    let mut entries = module.functions();
    let marks = ["tpu.core_type", "dimension_semantics", "scalar_prefetch"];
    entries.retain(|it| {
        it.name(module) == "main" || marks.iter().any(|mark| module.has_attr(it.0, mark))
    });
    let is_sparse = |function: &Function| {
        Fields::plain(module.attrs(function.0)).word("tpu.core_type").is_ok_and(|core| core != "tc")
    };
    ensure!(!entries.iter().any(is_sparse), Unsupported, "SparseCore kernels are not supported");
    match entries[..] {
        [only] => Ok(only),
        _ => bail!(Unsupported, "it has programs for {} cores, and not for one", entries.len()),
    }
}

fn grid(fields: &Fields) -> Result<Vec<GridAxis>> {
    let semantics = fields.words("dimension_semantics");
    let axis = |(position, bound): (usize, i64)| {
        require!(bound <= i32::MAX.into(), "a grid cannot have {bound} steps");
        let declared = semantics.get(position).copied();
        Ok(GridAxis {
            bound: usize::try_from(bound).ok(),
            is_parallel: declared == Some("parallel"),
            is_of_cores: declared == Some("core_parallel"),
        })
    };
    fields.integers("iteration_bounds")?.into_iter().enumerate().map(axis).collect()
}
