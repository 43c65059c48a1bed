//! The clusters and the host's graph, for Graphviz to draw.

use std::collections::{BTreeMap, BTreeSet};

use super::text::{counted, extent, flops, shortened, with_mirrors};
use super::{Inspection, tally};
use crate::import::TensorSpec;
use crate::runtime::host::Part;
use crate::tpu::Bytes;

const MOST_LINES: usize = 7;
const LONGEST_LINE: usize = 60;

const PREAMBLE: &str = r##"digraph systole {
  graph [fontname="Helvetica", labelloc=t, nodesep=0.4, ranksep=0.45, pad=0.2]
  node [fontname="Helvetica", fontsize=11, shape=box, style="filled,rounded", color="#5f6368", margin="0.15,0.08"]
  edge [color="#5f6368", arrowsize=0.7]
"##;
const END: &str = r##"fillcolor="#ffffff""##;
const VARIABLE: &str = r##"fillcolor="#feefc3", shape=box3d, style=filled"##;
const HOST: &str = r##"fillcolor="#e8eaed""##;
const DEVICE: &str =
    r##"fillcolor="#aecbfa", color="#174ea6", penwidth=2, fontsize=13, style=filled"##;

type Edges = BTreeSet<(usize, usize)>;

pub(super) fn draw(inspection: &Inspection) -> String {
    let edges = edges(inspection);
    let groups = groups(&inspection.outline.parts, &edges);
    let title = inspection.signatures.first().map_or("", |signature| &signature.name);
    let mut dot = format!("{PREAMBLE}  label={}\n", quoted(&[title.to_owned()]));
    for (first, members) in &groups {
        let (lines, style) = label(inspection, members);
        dot += &format!("  part{first} [label={}, {style}]\n", quoted(&lines));
    }
    for &(from, to) in &edges {
        let is_mutual = edges.contains(&(to, from));
        if groups.contains_key(&from) && groups.contains_key(&to) && !(is_mutual && from > to) {
            dot += &format!(
                "  part{from} -> part{to}{}\n",
                if is_mutual { " [dir=both]" } else { "" }
            );
        }
    }
    dot + "}\n"
}

/// The outline's, and what only a cluster's code tells: its writes and its messages.
fn edges(inspection: &Inspection) -> Edges {
    let (parts, mut edges) = (&inspection.outline.parts, inspection.outline.edges.clone());
    for (own, part) in parts.iter().enumerate() {
        let Part::Cluster(name) = part else { continue };
        let Some(cluster) = inspection.cluster(name) else { continue };
        let written = Vec::from_iter(cluster.variables().filter(|it| it.is_written));
        let writes = |name: &str| written.iter().any(|it| it.includes(name));
        edges.extend(parts.iter().enumerate().filter_map(|(other, part)| match part {
            Part::Variable(name) if writes(name) => Some((own, other)),
            Part::Receive(channel) if cluster.channels.contains(channel) => Some((own, other)),
            Part::Send(channel) if cluster.channels.contains(channel) => Some((other, own)),
            _ => None,
        }));
    }
    edges
}

/// The boxes, by their first part. Inputs, outputs or variables that have the same neighbours share
/// one, so that a model's hundreds of weights do not drown the rest.
fn groups<'a>(parts: &'a [Part], edges: &Edges) -> BTreeMap<usize, Vec<&'a Part>> {
    let mut neighbours = vec![Vec::new(); parts.len()];
    for &(from, to) in edges {
        neighbours[from].push((to, true));
        neighbours[to].push((from, false));
    }
    let (mut firsts, mut groups) = (BTreeMap::new(), BTreeMap::<_, Vec<_>>::new());
    for (index, (part, mut neighbours)) in parts.iter().zip(neighbours).enumerate() {
        neighbours.sort_unstable();
        let first = match (heading(part), part) {
            (Some(heading), _) => *firsts.entry((heading, neighbours)).or_insert(index),
            (None, Part::Host { ops, .. }) if ops.is_empty() => continue,
            (None, _) => index,
        };
        groups.entry(first).or_default().push(part);
    }
    groups
}

fn heading(part: &Part) -> Option<&'static str> {
    match part {
        Part::Input(_) => Some("input"),
        Part::Output(_) => Some("output"),
        Part::Variable(_) => Some("variable"),
        _ => None,
    }
}

fn label(inspection: &Inspection, members: &[&Part]) -> (Vec<String>, &'static str) {
    let (title, lines, style) = match members[0] {
        Part::Host { routine: Some(name), .. } | Part::Cluster(name)
            if inspection.cluster(name).is_some() =>
        {
            (format!("TPU: {name}"), figures(inspection, name), DEVICE)
        }
        Part::Cluster(name) => (format!("TPU: {name}"), vec!["not reached".into()], DEVICE),
        Part::Host { ops, is_in_loop, .. } => {
            let title = if *is_in_loop { "host, in a loop" } else { "host" };
            (title.into(), counted(&tally(ops)), HOST)
        }
        Part::Send(channel) => ("host sends on".into(), vec![channel.to_string()], HOST),
        Part::Receive(channel) => ("host receives on".into(), vec![channel.to_string()], HOST),
        end => {
            let names = Vec::from_iter(members.iter().filter_map(|part| name(inspection, part)));
            let title = match (names.len(), heading(end).unwrap_or_default()) {
                (1, heading) => heading.to_owned(),
                (count, heading) => format!("{count} {heading}s"),
            };
            (title, names, if matches!(end, Part::Variable(_)) { VARIABLE } else { END })
        }
    };
    ([vec![title], shortened(lines, MOST_LINES)].concat(), style)
}

fn figures(inspection: &Inspection, name: &str) -> Vec<String> {
    let Some(cluster) = inspection.cluster(name) else { return Vec::new() };
    let memory = format!("about {} of HBM", Bytes(cluster.hbm_bytes()));
    vec![extent(cluster), memory, flops(cluster.cost.flops)]
}

fn name(inspection: &Inspection, part: &Part) -> Option<String> {
    let signature = inspection.signatures.first()?;
    match part {
        Part::Input(index) => {
            let mut used = signature.inputs.iter().filter(|spec| !spec.is_unused());
            used.nth(*index).map(TensorSpec::to_string)
        }
        Part::Output(index) => signature.outputs.get(*index).map(|spec| spec.name().to_owned()),
        Part::Variable(name) => variable(inspection, name),
        _ => None,
    }
}

/// `None` for a mirror, which the line of replica 0's variable counts.
fn variable(inspection: &Inspection, name: &str) -> Option<String> {
    let arguments = inspection.clusters.iter().flat_map(|cluster| &cluster.arguments);
    let mut uses = arguments.filter_map(|it| Some((it.variable.as_ref()?, &it.shape)));
    match uses.find(|(variable, _)| variable.includes(name)) {
        Some((variable, shape)) => {
            (*variable.name == *name).then(|| format!("{}: {shape}", with_mirrors(variable)))
        }
        None => {
            let declared = &inspection.signatures.first()?.variables;
            let spec = declared.iter().find(|spec| spec.name() == name);
            Some(spec.map_or(name, TensorSpec::label).to_owned())
        }
    }
}

/// A label of these lines, in which no character means anything to Graphviz.
fn quoted(lines: &[String]) -> String {
    let escape = |line: &String| {
        let kept = line.chars().take(LONGEST_LINE).map(|c| if c.is_control() { ' ' } else { c });
        let cut = line.chars().nth(LONGEST_LINE).map(|_| '…');
        String::from_iter(kept.chain(cut))
            .replace('\\', r"\\")
            .replace('"', "\\\"")
            .replace('&', "&amp;")
    };
    format!("\"{}\"", Vec::from_iter(lines.iter().map(escape)).join(r"\n"))
}
