//! Writes MLIR text, character for character as MLIR does. `{:#}` also writes locations.

mod attribute;
mod custom;
mod float;
mod locations;
mod names;

use std::fmt::{self, Formatter, Write};

use attribute::Dictionary;
use locations::LocationAliases;
use names::Names;

use super::types::{List, Signature};
use super::{BlockId, Module, OpDefinition, OpId, RegionId, ValueId};

impl fmt::Display for Module {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let locations = f.alternate().then(|| LocationAliases::new(self));
        let mut printer =
            Printer { module: self, names: Names::new(self), locations, out: f, indent: 0 };
        printer.operation(self.root())?;
        printer.locations.map_or(Ok(()), |aliases| aliases.write_definitions(f, self.source_name()))
    }
}

struct Printer<'a, 'f> {
    module: &'a Module,
    names: Names,
    locations: Option<LocationAliases>,
    out: &'a mut Formatter<'f>,
    indent: usize,
}

/// Whether a region's entry block shows its arguments, or the op's syntax has named them.
#[derive(Clone, Copy, PartialEq)]
enum EntryLabel {
    Shown,
    Hidden,
}

impl Printer<'_, '_> {
    fn operation(&mut self, op: OpId) -> fmt::Result {
        self.names.write_results(self.out, self.module.results(op))?;
        match custom::syntax_of(self.module, op) {
            Some(print) => {
                self.out.write_str(custom::short_name(self.module, op))?;
                print(self, op)?;
            }
            None => self.generic(op)?,
        }
        match &self.locations {
            Some(aliases) => write!(self.out, " loc({})", aliases.of(&self.module.location(op))),
            None => Ok(()),
        }
    }

    fn generic(&mut self, op: OpId) -> fmt::Result {
        let module = self.module;
        write!(self.out, "{}(", attribute::Quoted(module.name(op).as_bytes()))?;
        self.values(module.operands(op))?;
        self.out.write_char(')')?;
        if !module.successors(op).is_empty() {
            self.out.write_char('[')?;
            self.separated(module.successors(op), |printer, &block| printer.block_name(block))?;
            self.out.write_char(']')?;
        }
        let inherent =
            OpDefinition::of(module.name(op)).map(|known| &known.inherent_attributes[..]);
        let inherent = inherent.unwrap_or_default();
        let properties = module.attrs(op).iter().filter(|(name, _)| inherent.contains(name));
        if properties.clone().next().is_some() {
            write!(self.out, " <{}>", Dictionary(properties))?;
        }
        if !module.regions(op).is_empty() {
            self.out.write_str(" (")?;
            self.separated(module.regions(op), |printer, &region| {
                printer.region(region, EntryLabel::Shown)
            })?;
            self.out.write_char(')')?;
        }
        self.attributes(" ", op, inherent)?;
        self.signature(module.operands(op), module.results(op))
    }

    /// Writes `prefix` and the attributes but for those `elided`, if any are left.
    fn attributes(&mut self, prefix: &str, op: OpId, elided: &[&str]) -> fmt::Result {
        let shown = self.module.attrs(op).iter().filter(|(name, _)| !elided.contains(name));
        if shown.clone().next().is_none() {
            return Ok(());
        }
        write!(self.out, "{prefix}{}", Dictionary(shown))
    }

    fn signature(&mut self, operands: &[ValueId], results: &[ValueId]) -> fmt::Result {
        let (inputs, results) = (self.module.types(operands), self.module.types(results));
        write!(self.out, " : {}", Signature(&inputs, &results))
    }

    fn region(&mut self, region: RegionId, entry: EntryLabel) -> fmt::Result {
        let module = self.module;
        self.out.write_char('{')?;
        for (index, &block) in module.blocks(region).iter().enumerate() {
            let needs_label =
                !module.arguments(block).is_empty() || module.first_op(block).is_none();
            if index > 0 || entry == EntryLabel::Shown && needs_label {
                self.block_label(block)?;
            }
            self.indent += 1;
            for op in module.iter_ops(block) {
                self.new_line()?;
                self.operation(op)?;
            }
            self.indent -= 1;
        }
        self.new_line()?;
        self.out.write_char('}')
    }

    fn block_label(&mut self, block: BlockId) -> fmt::Result {
        self.new_line()?;
        self.block_name(block)?;
        let arguments = self.module.arguments(block);
        if !arguments.is_empty() {
            self.out.write_char('(')?;
            self.separated(arguments, |printer, &argument| printer.argument(argument))?;
            self.out.write_char(')')?;
        }
        self.out.write_char(':')?;
        let label = self.names.block(block);
        let predecessors: Vec<String> =
            label.predecessors.iter().map(|n| format!("^bb{n}")).collect();
        match &predecessors[..] {
            [] if label.number == 0 => Ok(()),
            [] => self.out.write_str("  // no predecessors"),
            [only] => write!(self.out, "  // pred: {only}"),
            all => write!(self.out, "  // {} preds: {}", all.len(), List(all)),
        }
    }

    fn block_name(&mut self, block: BlockId) -> fmt::Result {
        write!(self.out, "^bb{}", self.names.block(block).number)
    }

    fn argument(&mut self, argument: ValueId) -> fmt::Result {
        self.value(argument)?;
        write!(self.out, ": {}", self.module.ty(argument))
    }

    fn value(&mut self, value: ValueId) -> fmt::Result {
        self.names.write_use(self.out, value)
    }

    fn values(&mut self, values: &[ValueId]) -> fmt::Result {
        self.separated(values, |printer, &value| printer.value(value))
    }

    fn separated<T>(
        &mut self,
        items: impl IntoIterator<Item = T>,
        mut write: impl FnMut(&mut Self, T) -> fmt::Result,
    ) -> fmt::Result {
        for (index, item) in items.into_iter().enumerate() {
            if index > 0 {
                self.out.write_str(", ")?;
            }
            write(self, item)?;
        }
        Ok(())
    }

    fn new_line(&mut self) -> fmt::Result {
        self.out.write_char('\n')?;
        (0..self.indent).try_for_each(|_| self.out.write_str("  "))
    }
}
