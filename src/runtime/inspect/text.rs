//! The report for people.

use std::collections::BTreeMap;
use std::fmt::{self, Display, Formatter};
use std::time::Duration;

use rustc_hash::FxHashSet;

use super::cluster::{Cluster, ClusterArray};
use super::{Inspection, Signature};
use crate::mosaic::KernelSummary;
use crate::runtime::host::VariableUse;
use crate::tpu::{Allocation, Bytes, Generation};

/// Names in one list. The JSON report has them all.
const LISTED: usize = 12;

impl Display for Inspection {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        self.signatures.iter().try_for_each(|it| signature(f, it, &self.clusters))?;
        self.clusters.iter().try_for_each(|it| cluster(f, it, self.generation))?;
        section(f, "Moved from a cluster to the host", &self.fallbacks)?;
        let host_ops = counted(&self.host_ops());
        if !host_ops.is_empty() {
            section(f, "On the host", &[host_ops.join(", ")])?;
        }
        section(f, "Assumed", &self.notes)?;
        section(f, "A TPU would refuse it", &self.refusals)?;
        section(f, "systole lacks what it needs", &self.gaps)?;
        let (name, generation) =
            (self.signatures.first().map_or("", |it| &it.name), self.generation);
        match (self.refusals.is_empty(), self.gaps.is_empty()) {
            (true, true) => write!(f, "{name} would run on a TPU {generation}."),
            (true, false) => write!(f, "{name} would not run in systole."),
            (false, _) => write!(f, "{name} would not run on a TPU {generation}."),
        }
    }
}

fn signature(f: &mut Formatter<'_>, signature: &Signature, clusters: &[Cluster]) -> fmt::Result {
    let mirrors = clusters.iter().flat_map(Cluster::variables).flat_map(|it| &it.mirrors);
    let mirrors = FxHashSet::from_iter(mirrors.map(|name| &**name));
    let variables = signature.variables.iter().filter(|spec| !mirrors.contains(spec.name()));
    writeln!(f, "Function {}", signature.name)?;
    row(f, "inputs", listed(&signature.inputs))?;
    row(f, "variables", listed(variables.map(|spec| spec.label())))?;
    row(f, "outputs", listed(&signature.outputs))?;
    writeln!(f)
}

fn cluster(f: &mut Formatter<'_>, cluster: &Cluster, generation: Generation) -> fmt::Result {
    writeln!(f, "Cluster {}: {}", cluster.name, extent(cluster))?;
    let bytes = cluster.arguments.iter().map(|it| it.bytes).sum();
    let padded = cluster.arguments.iter().map(|it| it.padded_bytes).sum();
    let count = cluster.arguments.len();
    row(f, "arguments", format!("{count}, of {}; padded, {}", Bytes(bytes), Bytes(padded)))?;
    shardings(f, "argument", &cluster.arguments)?;
    shardings(f, "result", &cluster.results)?;
    for (label, is_written, is_merged, how) in [
        ("updates", true, true, "merged into the launch"),
        ("updates", true, false, "not merged, so the host assigns them"),
        ("reads", false, true, "merged into the launch"),
        ("reads", false, false, "not merged"),
    ] {
        let used = cluster
            .variables()
            .filter(|it| (it.is_written, it.is_merged) == (is_written, is_merged));
        let names = listed(used.map(with_mirrors));
        if !names.is_empty() {
            row(f, label, format!("{names}; {how}"))?;
        }
    }
    let (needed, limit) = (cluster.hbm_bytes(), generation.hbm_bytes());
    let share = 100.0 * needed as f64 / limit as f64;
    let (needed, limit) = (Bytes(needed), Bytes(limit));
    row(f, "peak HBM", format!("{needed} of {limit} on each core, {share:.1}% (an estimate)"))?;
    cluster.largest_buffers().try_for_each(|it| buffer(f, it))?;
    if cluster.replicated_buffers().next().is_some() {
        row(f, "replicated", "large arrays of which each core holds all".into())?;
        cluster.replicated_buffers().try_for_each(|it| buffer(f, it))?;
    }
    cluster.kernels.iter().try_for_each(|it| row(f, "kernel", kernel(it)))?;
    let turns = if cluster.cost.has_loops { ", counting each loop once" } else { "" };
    row(f, "products", format!("{} on each replica{turns}", flops(cluster.cost.flops)))?;
    if let bytes @ 1.. = cluster.collective_bytes() {
        row(
            f,
            "exchanges",
            format!("{} from each core in explicit collectives{turns}", Bytes(bytes)),
        )?;
    }
    let (time, bound) = (time(cluster), cluster.bound());
    row(f, "roofline", format!("{time}, bound by {bound} (an estimate)"))?;
    writeln!(f)
}

fn kernel(KernelSummary { name, grid, usage }: &KernelSummary) -> String {
    let grid = listed(grid.iter().map(|bound| bound.map_or("?".into(), |it| it.to_string())));
    let [vmem, vmem_limit, smem, smem_limit] =
        [usage.vmem_bytes, usage.vmem_limit, usage.smem_bytes, usage.smem_limit].map(Bytes);
    let name = name.escape_debug();
    format!("{name}: grid ({grid}), VMEM {vmem} of {vmem_limit}, SMEM {smem} of {smem_limit}")
}

/// A line for each shape and sharding, with the positions of the arrays that have them.
fn shardings(f: &mut Formatter<'_>, noun: &str, arrays: &[ClusterArray]) -> fmt::Result {
    let mut lines: Vec<(String, Vec<String>)> = Vec::new();
    for (position, ClusterArray { shape, sharding, .. }) in arrays.iter().enumerate() {
        let Some(sharding) = sharding else { continue };
        let line = format!("{shape} {sharding}");
        match lines.iter_mut().find(|known| known.0 == line) {
            Some((_, positions)) => positions.push(position.to_string()),
            None => lines.push((line, vec![position.to_string()])),
        }
    }
    lines.into_iter().try_for_each(|(line, positions)| {
        writeln!(f, "    {line}: {noun} {}", shortened(positions, 4).join(", "))
    })
}

fn buffer(f: &mut Formatter<'_>, (buffer, source): (&Allocation, String)) -> fmt::Result {
    let (padded, bare) = (Bytes(buffer.padded_bytes), Bytes(buffer.shape.byte_size()));
    writeln!(f, "    {padded:>10} for {bare:>10}  {}  {source}", buffer.shape)
}

fn section(f: &mut Formatter<'_>, title: &str, lines: &[String]) -> fmt::Result {
    if lines.is_empty() {
        return Ok(());
    }
    writeln!(f, "{title}")?;
    lines.iter().try_for_each(|line| writeln!(f, "  {line}"))?;
    writeln!(f)
}

fn row(f: &mut Formatter<'_>, label: &str, text: String) -> fmt::Result {
    if text.is_empty() { Ok(()) } else { writeln!(f, "  {label:<10} {text}") }
}

fn listed(items: impl IntoIterator<Item: Display>) -> String {
    shortened(items.into_iter().map(|item| item.to_string()).collect(), LISTED).join(", ")
}

/// At most `most` items, of which the last may count those that are left out.
pub(super) fn shortened(mut items: Vec<String>, most: usize) -> Vec<String> {
    if items.len() > most {
        let rest = items.split_off(most - 1).len();
        items.push(format!("and {rest} more"));
    }
    items
}

pub(super) fn counted(counts: &BTreeMap<&str, usize>) -> Vec<String> {
    let item = |(name, count): (&&str, &usize)| match count {
        1 => name.to_string(),
        _ => format!("{count} × {name}"),
    };
    counts.iter().map(item).collect()
}

pub(super) fn with_mirrors(variable: &VariableUse) -> String {
    match variable.mirrors.len() {
        0 => variable.label.clone(),
        mirrors => format!("{} (+{mirrors})", variable.label),
    }
}

pub(super) fn extent(cluster: &Cluster) -> String {
    let several =
        |count: usize, noun| format!("{count} {noun}{}", if count == 1 { "" } else { "s" });
    let replicas = several(cluster.cores.len(), "replica");
    format!("{replicas} of {}", several(cluster.cores_per_replica, "core"))
}

pub(super) fn flops(count: f64) -> String {
    let units = [(1e12, "T"), (1e9, "G"), (1e6, "M"), (1e3, "k")];
    match units.into_iter().find(|(scale, _)| count >= *scale) {
        Some((scale, prefix)) => format!("{:.2} {prefix}FLOPs", count / scale),
        None => format!("{count:.0} FLOPs"),
    }
}

fn time(cluster: &Cluster) -> String {
    format!("{:.1?}", Duration::try_from_secs_f64(cluster.seconds()).unwrap_or(Duration::MAX))
}
