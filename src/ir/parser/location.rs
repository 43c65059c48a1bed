//! Lines and columns, and the TensorFlow node that a `loc(…)` names.

use std::sync::Arc;

use super::{ParseResult, Parser};
use crate::ir::{Location, OpId};

/// Remembers how far lines have been counted, so that locating every op takes linear time.
#[derive(Clone, Copy, Default)]
pub(super) struct LineCounter {
    counted: usize,
    newlines: usize,
    line_start: usize,
}

impl LineCounter {
    fn locate(&mut self, text: &[u8], position: usize) -> Location {
        if position < self.counted {
            *self = Self::default();
        }
        while self.counted < position {
            self.counted += 1;
            if text[self.counted - 1] == b'\n' {
                (self.newlines, self.line_start) = (self.newlines + 1, self.counted);
            }
        }
        let from_one = |count| u32::try_from(count + 1).unwrap_or(u32::MAX);
        let (line, column) = (from_one(self.newlines), from_one(position - self.line_start));
        Location { line, column, ..Location::default() }
    }
}

impl Parser<'_> {
    pub(super) fn current_location(&mut self) -> Location {
        self.lines.locate(self.text, self.position)
    }

    pub(super) fn location_at(&self, position: usize) -> Location {
        { self.lines }.locate(self.text, position)
    }

    /// Reads the `loc(…)` after an op, if there is one. The op keeps its place in this text.
    pub(super) fn trailing_location(&mut self, op: OpId) -> ParseResult {
        let start = self.position;
        if !self.eat_keyword("loc") {
            return Ok(());
        }
        self.expect("(")?;
        if self.at("#") {
            let alias = self.sigil_name(b'#', "a location alias")?;
            self.aliases.unresolved.push((op, alias, start));
        } else {
            self.module.op_data_mut(op).location.node = self.node()?;
        }
        self.expect(")")
    }

    /// Reads the `loc(…)` after an argument, if there is one, and gives the name if it is one.
    pub(super) fn argument_location(&mut self) -> ParseResult<Option<Arc<str>>> {
        if !self.eat_keyword("loc") {
            return Ok(None);
        }
        let (start, mut name) = (self.position, None);
        self.expect("(")?;
        if self.at("#") {
            let alias = self.sigil_name(b'#', "a location alias")?;
            name = self.aliases.nodes.get(alias).cloned().flatten();
        } else if self.at("\"") {
            let text = self.string()?;
            name = (!self.at(":")).then(|| String::from_utf8_lossy(&text).into());
        }
        self.rewind(start);
        self.group().map(|_| name)
    }

    pub(super) fn resolve_location_aliases(&mut self) -> ParseResult {
        for (op, alias, position) in std::mem::take(&mut self.aliases.unresolved) {
            let node = self.aliased_node(alias, position)?;
            // An island that `wraps` an op, and its yield, were given that op's location.
            let location = self.module.location(op);
            for sharer in [Some(op), self.module.parent_op(op), self.module.next_op(op)] {
                if let Some(sharer) = sharer.filter(|&op| self.module.location(op) == location) {
                    self.module.op_data_mut(sharer).location.node = node.clone();
                }
            }
        }
        Ok(())
    }

    /// `loc(…)`
    pub(super) fn location_node(&mut self) -> ParseResult<Option<Arc<str>>> {
        self.expect_keyword("loc")?;
        self.parenthesized_node()
    }

    fn parenthesized_node(&mut self) -> ParseResult<Option<Arc<str>>> {
        self.expect("(")?;
        let node = self.node()?;
        self.expect(")")?;
        Ok(node)
    }

    /// Reads a location and gives the first node name in it.
    fn node(&mut self) -> ParseResult<Option<Arc<str>>> {
        self.nested(|parser| {
            let start = parser.position;
            if parser.at("#") {
                let alias = parser.sigil_name(b'#', "a location alias")?;
                parser.aliased_node(alias, start)
            } else if parser.at("\"") {
                parser.name_or_file_position()
            } else if parser.eat_keyword("callsite") {
                parser.expect("(")?;
                let callee = parser.node()?;
                parser.expect_keyword("at")?;
                parser.node()?;
                parser.expect(")").map(|()| callee)
            } else if parser.eat_keyword("fused") {
                if parser.at("<") {
                    parser.group()?;
                }
                Ok(parser.list("[", "]", Self::node)?.into_iter().flatten().next())
            } else if parser.eat_keyword("unknown") {
                Ok(None)
            } else {
                Err(parser.expected("a location"))
            }
        })
    }

    /// `"name"`, `"name"(location)`, `"file":1:2` or `"file":1:2 to 3:4`
    fn name_or_file_position(&mut self) -> ParseResult<Option<Arc<str>>> {
        let text = self.string()?;
        if self.at(":") {
            while self.eat(":") || self.eat_keyword("to") {
                self.advance(self.run(0, |byte| byte.is_ascii_digit()).len());
            }
            return Ok(None);
        }
        let inner = if self.at("(") { self.parenthesized_node()? } else { None };
        // TensorFlow writes the op type as `Type:`, and the node as `name@function`.
        let text = String::from_utf8_lossy(&text);
        let name = text.split('@').next().filter(|name| !name.is_empty() && !name.ends_with(':'));
        Ok(name.map(Into::into).or(inner))
    }

    fn aliased_node(&self, alias: &str, position: usize) -> ParseResult<Option<Arc<str>>> {
        let undefined = || self.error_at(position, format!("undefined location alias '{alias}'"));
        self.aliases.nodes.get(alias).cloned().ok_or_else(undefined)
    }
}
