//! Says how a function would fare on a TPU, from the bridge's work on it and a dry run.

mod cluster;
mod json;
mod picture;
mod survey;
mod text;

use std::collections::BTreeMap;
use std::time::Instant;

use super::any_tensor::AnyTensor;
use super::host::{Outline, Part};
use super::planned_function::PlannedFunction;
use super::{Model, signature};
use crate::cancel::Cancellation;
use crate::client;
use crate::error::{Error, ErrorKind, Result, Within, contain_panics};
use crate::hlo::{Program, export};
use crate::import::{Entry, Parameter, TensorSpec};
use crate::mosaic;
use crate::tensor::Tensor;
use crate::tpu::Generation;
use cluster::Cluster;
use survey::Survey;

/// How a function would fare on a TPU. It prints as a report for people.
///
/// ```
/// use systole::{Generation, Options, Runtime, Tensor};
///
/// let model = Runtime::new(Options::default())?.load_text(
///     "func.func @main(%x: tensor<3x5xf32>) -> tensor<3x5xf32> {
///        %y = stablehlo.negate %x : tensor<3x5xf32>
///        return %y : tensor<3x5xf32>
///      }",
/// )?;
/// let inspection = model.inspect("main", Vec::<(&str, Tensor)>::new(), Generation::V5e)?;
/// assert!(inspection.would_run(), "{inspection}");
/// // The argument and the result are each padded to 4 by 128.
/// assert_eq!(inspection.peak_hbm_bytes(), 2 * 4 * 128 * 4);
/// # Ok::<(), systole::Error>(())
/// ```
#[derive(Debug, Default)]
pub struct Inspection {
    generation: Generation,
    /// All of the model's, with the inspected one first.
    signatures: Vec<Signature>,
    clusters: Vec<Cluster>,
    /// Ops of a cluster that the host runs in its stead, each with the reason.
    fallbacks: Vec<String>,
    refusals: Vec<String>,
    gaps: Vec<String>,
    /// What was assumed.
    notes: Vec<String>,
    outline: Outline,
}

#[derive(Debug)]
struct Signature {
    name: String,
    inputs: Vec<TensorSpec>,
    variables: Vec<TensorSpec>,
    outputs: Vec<TensorSpec>,
}

impl Model {
    /// Finds out how a function would fare on a TPU. No cluster runs, and no variable changes.
    ///
    /// An input may be left out if its type and rank are declared: an open size counts as 1. A
    /// function that would not run is no error, but an [`Inspection`] that says why.
    pub fn inspect<Name: AsRef<str>>(
        &self,
        function: &str,
        inputs: impl IntoIterator<Item = (Name, Tensor)>,
        generation: Generation,
    ) -> Result<Inspection> {
        self.inspect_until(None, function, inputs, generation)
    }

    pub(crate) fn inspect_until<Name: AsRef<str>>(
        &self,
        deadline: Option<Instant>,
        function: &str,
        inputs: impl IntoIterator<Item = (Name, Tensor)>,
        generation: Generation,
    ) -> Result<Inspection> {
        let (entry, _) = self.slot(function)?;
        let survey = contain_panics(|| Ok(Survey::of(entry)))?;
        let mut signatures = Vec::from_iter(self.entries().map(Signature::of));
        signatures.sort_by_key(|signature| signature.name != function);
        let fallbacks = survey.fallbacks.clone();
        let mut inspection = Inspection { generation, signatures, fallbacks, ..Default::default() };
        match self.function(function) {
            Ok(function) => {
                contain_panics(|| inspection.rehearse(&function.planned, inputs, deadline))?
            }
            Err(error) if error.kind() == ErrorKind::Internal => return Err(error),
            Err(error) => (inspection.refusals, inspection.gaps) = survey.explain(&error),
        }
        Ok(inspection)
    }
}

impl Inspection {
    /// Whether there are neither [refusals](Self::refusals) nor [gaps](Self::gaps).
    pub fn would_run(&self) -> bool {
        self.refusals.is_empty() && self.gaps.is_empty()
    }

    /// Why TensorFlow's bridge or the TPU's compiler would refuse the function.
    pub fn refusals(&self) -> &[String] {
        &self.refusals
    }

    /// What the function needs and systole lacks, though a TPU may well run it.
    pub fn gaps(&self) -> &[String] {
        &self.gaps
    }

    /// An estimate of the most HBM, padding included, that any cluster needs on a core.
    pub fn peak_hbm_bytes(&self) -> usize {
        self.clusters.iter().map(Cluster::hbm_bytes).max().unwrap_or(0)
    }

    /// The whole report as a JSON object.
    pub fn to_json(&self) -> String {
        format!("{:#}", json::report(self))
    }

    /// The clusters and the host's graph, in Graphviz's DOT language.
    pub fn to_dot(&self) -> String {
        picture::draw(self)
    }

    fn rehearse<Name: AsRef<str>>(
        &mut self,
        planned: &PlannedFunction,
        inputs: impl IntoIterator<Item = (Name, Tensor)>,
        deadline: Option<Instant>,
    ) -> Result<()> {
        let given = Vec::from_iter(inputs);
        let is_guessed = |spec: &&TensorSpec| {
            spec.dims().is_some_and(|dims| dims.contains(&None))
                && !given.iter().any(|(name, _)| spec.is_called(name.as_ref()))
        };
        let guessed = Vec::from_iter(planned.inputs.iter().filter(is_guessed));
        let inputs = signature::arrange_or_else(&planned.inputs, given, smallest_example)?;
        self.notes.extend(guessed.iter().map(|spec| format!("open sizes count as 1 in {spec}")));
        self.outline = planned.outline();

        let mut run = planned.dry_run(inputs, &Cancellation::at(deadline))?;
        if let (Some(spec), Err(_)) = (guessed.first(), &run.outcome) {
            run.outcome.clone().within(|| format!("give an example of {spec}. With sizes of 1"))?;
        }
        run.launches.retain(|launch| launch.is_for_tpu);
        if run.launches.iter().all(|launch| launch.is_on_host()) {
            let note = "there is no TPU cluster, so all that can be compiled counts as on one core";
            self.notes.push(note.into());
        }
        for launch in run.launches {
            let lines = if launch.is_on_host() { &mut self.fallbacks } else { &mut self.refusals };
            lines.extend(export::refusals_as_written(&launch.program));
            self.try_kernels(&launch.program)?;
            self.add(Cluster::of(launch, self.generation));
        }
        run.outcome.or_else(|error| self.blame(error))
    }

    fn try_kernels(&mut self, program: &Program) -> Result<()> {
        let setting = mosaic::Setting { generation: self.generation, ..Default::default() };
        match mosaic::expand(program.entry.clone(), program.replicas, setting) {
            // That is the chip's own memory.
            Err(error) if error.kind() == ErrorKind::ResourceExhausted => {
                self.refusals.push(error.to_string());
                Ok(())
            }
            outcome => outcome.map(drop).or_else(|error| self.blame(error)),
        }
    }

    fn add(&mut self, cluster: Cluster) {
        let (needed, limit) = (cluster.hbm_bytes(), self.generation.hbm_bytes());
        if needed > limit {
            self.refusals.push(client::overflow(&cluster.name, needed, limit, self.generation));
        }
        self.clusters.push(cluster);
    }

    /// Files the error that ended the dry run, unless the program is not at fault.
    fn blame(&mut self, error: Error) -> Result<()> {
        match error.kind() {
            ErrorKind::InvalidProgram => self.refusals.push(error.to_string()),
            ErrorKind::Unsupported | ErrorKind::ResourceExhausted => {
                self.gaps.push(error.to_string())
            }
            _ => return Err(error),
        }
        Ok(())
    }

    fn cluster(&self, name: &str) -> Option<&Cluster> {
        self.clusters.iter().find(|cluster| cluster.name == name)
    }

    /// The ops outside all clusters, counted by name.
    fn host_ops(&self) -> BTreeMap<&str, usize> {
        tally(self.outline.parts.iter().flat_map(|part| match part {
            Part::Host { routine: Some(name), .. } if self.cluster(name).is_some() => &[],
            Part::Host { ops, .. } => &ops[..],
            _ => &[],
        }))
    }
}

impl Signature {
    fn of(entry: &Entry) -> Self {
        let (mut inputs, mut variables) = (Vec::new(), Vec::new());
        for parameter in &entry.parameters {
            match parameter {
                Parameter::Input(spec) => inputs.push(spec.clone()),
                Parameter::Variable { spec, .. } => variables.push(spec.clone()),
            }
        }
        Self { name: entry.name.clone(), inputs, variables, outputs: entry.outputs.clone() }
    }
}

fn smallest_example(spec: &TensorSpec) -> Result<AnyTensor> {
    let dims = spec.dims().map(|dims| dims.iter().map(|size| size.or(Some(1))).collect());
    TensorSpec { dims, ..spec.clone() }.fixed_shape().map(AnyTensor::Blank)
}

fn tally<'a>(names: impl IntoIterator<Item = &'a String>) -> BTreeMap<&'a str, usize> {
    let mut counts = BTreeMap::new();
    names.into_iter().for_each(|name| *counts.entry(name.as_str()).or_default() += 1);
    counts
}
