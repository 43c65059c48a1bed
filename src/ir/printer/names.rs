//! The names of values and blocks. A region's values are numbered before those nested in it, and
//! sibling regions start from the same numbers.

use std::borrow::Cow;
use std::fmt::{self, Formatter};
use std::rc::Rc;

use rustc_hash::{FxHashMap, FxHashSet};

use crate::ir::{Attribute, BlockId, Module, OpDefinition, OpId, RegionId, TypeKind, ValueId};

pub(super) struct Names {
    values: Vec<Option<Name>>,
    blocks: FxHashMap<BlockId, Label>,
    taken: FxHashSet<Rc<str>>,
    /// The entries of `taken` in order, so that a region can give its own back.
    history: Vec<Rc<str>>,
}

/// Several results can share a name, as in `%0:2`.
#[derive(Clone)]
struct Name {
    stem: Stem,
    index: usize,
    group_size: usize,
}

#[derive(Clone)]
enum Stem {
    Number(usize),
    Argument(usize),
    Text(Rc<str>),
}

#[derive(Clone, Default)]
pub(super) struct Label {
    pub number: usize,
    pub predecessors: Vec<usize>,
}

#[derive(Clone, Copy, Default)]
struct Counters {
    values: usize,
    arguments: usize,
    conflicts: usize,
}

impl Names {
    pub fn new(module: &Module) -> Self {
        let mut names = Self {
            values: vec![None; module.value_capacity()],
            blocks: FxHashMap::default(),
            taken: FxHashSet::default(),
            history: Vec::new(),
        };
        names.name_region(module, module.regions(module.root())[0], Counters::default());
        names
    }

    /// `%a, %b:2 = `
    pub fn write_results(&self, out: &mut Formatter<'_>, results: &[ValueId]) -> fmt::Result {
        let names = results.iter().filter_map(|result| self.values[result.index()].as_ref());
        for (position, name) in names.filter(|name| name.index == 0).enumerate() {
            write!(out, "{}{}", if position > 0 { ", " } else { "" }, name.stem)?;
            if name.group_size > 1 {
                write!(out, ":{}", name.group_size)?;
            }
        }
        if results.is_empty() { Ok(()) } else { out.write_str(" = ") }
    }

    pub fn write_use(&self, out: &mut Formatter<'_>, value: ValueId) -> fmt::Result {
        match &self.values[value.index()] {
            Some(Name { stem, group_size: 1, .. }) => write!(out, "{stem}"),
            Some(Name { stem, index, .. }) => write!(out, "{stem}#{index}"),
            None => out.write_str("<<UNKNOWN SSA VALUE>>"),
        }
    }

    pub fn block(&self, block: BlockId) -> Label {
        self.blocks.get(&block).cloned().unwrap_or_default()
    }

    fn name_region(&mut self, module: &Module, region: RegionId, mut counters: Counters) {
        let outer_names = self.history.len();
        let blocks = module.blocks(region);
        for (number, &block) in blocks.iter().enumerate() {
            if number > 0 {
                self.blocks.entry(block).or_default().number = number;
            }
            for &successor in module.terminator(block).map_or(&[][..], |op| module.successors(op)) {
                self.blocks.entry(successor).or_default().predecessors.push(number);
            }
            for &argument in module.arguments(block) {
                let stem = match number {
                    0 => Stem::Argument(next(&mut counters.arguments)),
                    _ => Stem::Number(next(&mut counters.values)),
                };
                self.name_group(&[argument], stem);
            }
            module.iter_ops(block).for_each(|op| self.name_results(module, op, &mut counters));
        }
        for op in blocks.iter().flat_map(|&block| module.iter_ops(block)) {
            module.regions(op).iter().for_each(|&inner| self.name_region(module, inner, counters));
        }
        for name in self.history.drain(outer_names..) {
            self.taken.remove(&name);
        }
    }

    fn name_results(&mut self, module: &Module, op: OpId, counters: &mut Counters) {
        let mut results = module.results(op);
        if results.is_empty() {
            return;
        }
        if let Some(name) = constant_name(module, op) {
            let stem = self.unique(&name, counters);
            return self.name_group(results, stem);
        }
        let declared =
            OpDefinition::of(module.name(op)).map_or(&[][..], |known| &known.result_names);
        let variadic = declared.iter().filter(|name| name.ends_with('*')).count();
        let share = (results.len() + variadic).saturating_sub(declared.len()) / variadic.max(1);
        let segments = module.ints_attr(op, "resultSegmentSizes").unwrap_or_default();
        for (index, name) in declared.iter().enumerate() {
            let share = segments.get(index).map_or(share, |&size| size as usize);
            let (name, size) = name.strip_suffix('*').map_or((*name, 1), |name| (name, share));
            let group;
            (group, results) = results.split_at(size.min(results.len()));
            if !group.is_empty() {
                let stem = self.unique(name, counters);
                self.name_group(group, stem);
            }
        }
        if !results.is_empty() {
            self.name_group(results, Stem::Number(next(&mut counters.values)));
        }
    }

    fn name_group(&mut self, group: &[ValueId], stem: Stem) {
        for (index, value) in group.iter().enumerate() {
            let name = Name { stem: stem.clone(), index, group_size: group.len() };
            self.values[value.index()] = Some(name);
        }
    }

    fn unique(&mut self, wanted: &str, counters: &mut Counters) -> Stem {
        let mut name = Cow::Borrowed(wanted);
        while self.taken.contains(&*name) {
            name = format!("{wanted}_{}", next(&mut counters.conflicts)).into();
        }
        let name: Rc<str> = name.into();
        self.taken.insert(name.clone());
        self.history.push(name.clone());
        Stem::Text(name)
    }
}

fn constant_name(module: &Module, op: OpId) -> Option<Cow<'static, str>> {
    Some(match (module.name(op), module.attr(op, "value")) {
        ("arith.constant", Some(Attribute::Bool(value))) => value.to_string().into(),
        ("arith.constant", Some(Attribute::Int(value, ty))) => match ty.kind() {
            TypeKind::Index => format!("c{value}").into(),
            _ => format!("c{value}_{ty}").into(),
        },
        ("arith.constant" | "tf.Const", _) => "cst".into(),
        ("tensor.cast", _) => "cast".into(),
        _ => return None,
    })
}

fn next(counter: &mut usize) -> usize {
    std::mem::replace(counter, *counter + 1)
}

impl fmt::Display for Stem {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number(number) => write!(f, "%{number}"),
            Self::Argument(number) => write!(f, "%arg{number}"),
            Self::Text(text) => write!(f, "%{text}"),
        }
    }
}
