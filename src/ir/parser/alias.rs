//! Things that are defined once in a file and used by name: aliases and resource blobs.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::{ParseResult, Parser};
use crate::ir::{Attribute, OpId};

/// Aliases of aliases can grow exponentially: one may stand for this much more than the file.
const MAX_EXPANSION: usize = 1 << 20;

#[derive(Default)]
pub(super) struct Aliases<'a> {
    /// By name with its sigil. A type is held as an attribute.
    definitions: FxHashMap<&'a str, Alias>,
    /// The TensorFlow node in each location alias.
    pub nodes: FxHashMap<&'a str, Option<Arc<str>>>,
    /// Ops whose location alias comes later in the file, each with the place of the use.
    pub unresolved: Vec<(OpId, &'a str, usize)>,
    /// Where each blob's string starts; `None` until the resource section has been read.
    blobs: Option<FxHashMap<Arc<str>, usize>>,
    pub is_defining: bool,
    /// The depth reached, and the text that aliases stood for, since the last definition began.
    pub deepest: usize,
    expanded: usize,
}

struct Alias {
    value: Attribute,
    depth: usize,
    size: usize,
}

impl<'a> Parser<'a> {
    /// `#name = attribute`, `#name = loc(…)` or `!name = type`
    pub(super) fn alias_definition(&mut self) -> ParseResult {
        let (start, is_type) = (self.position, self.at("!"));
        let name = self.sigil_name(if is_type { b'!' } else { b'#' }, "an alias name")?;
        if self.aliases.definitions.contains_key(name) || self.aliases.nodes.contains_key(name) {
            return Err(self.error_at(start, format_args!("redefinition of alias '{name}'")));
        }
        self.expect("=")?;
        if self.peek_identifier() == "loc" {
            let node = self.location_node()?;
            self.aliases.nodes.insert(name, node);
            return Ok(());
        }
        (self.aliases.is_defining, self.aliases.deepest, self.aliases.expanded) = (true, 0, 0);
        let value = if is_type { self.ty()?.into() } else { self.attribute()? };
        let (depth, size) = (self.aliases.deepest, self.position - start + self.aliases.expanded);
        if size > self.text.len() + MAX_EXPANSION {
            return Err(self.error_at(start, format_args!("the alias '{name}' expands too far")));
        }
        self.aliases.is_defining = false;
        self.aliases.definitions.insert(name, Alias { value, depth, size });
        Ok(())
    }

    /// What the alias `name`, which was written at `position`, stands for.
    pub(super) fn expand_alias(&mut self, name: &str, position: usize) -> ParseResult<Attribute> {
        let Some(alias) = self.aliases.definitions.get(name) else {
            return Err(self.error_at(position, format_args!("undefined alias '{name}'")));
        };
        let (value, depth) = (alias.value.clone(), alias.depth);
        self.aliases.expanded = self.aliases.expanded.saturating_add(alias.size);
        self.reach_depth(self.depth + depth)?;
        Ok(value)
    }

    /// Where the string of the blob `name` starts. Blobs follow their uses, so this looks ahead.
    pub(super) fn find_blob(&mut self, name: &str) -> ParseResult<Option<usize>> {
        if self.aliases.blobs.is_none() {
            self.aliases.blobs = Some(FxHashMap::default());
            let resume = self.position;
            if let Some(offset) = self.rest().windows(3).rposition(|bytes| bytes == b"{-#") {
                self.advance(offset);
                self.resource_section()?;
                self.rewind(resume);
            }
        }
        Ok(self.aliases.blobs.as_ref().and_then(|blobs| blobs.get(name).copied()))
    }

    /// `{-# dialect_resources: { builtin: { name: "0x…" } } #-}`
    pub(super) fn resource_section(&mut self) -> ParseResult {
        self.list("{-#", "#-}", Self::resource_entry).map(drop)
    }

    fn resource_entry(&mut self) -> ParseResult {
        let name = self.name()?;
        self.expect(":")?;
        if self.at("{") {
            return self.nested(|parser| parser.list("{", "}", Self::resource_entry)).map(drop);
        }
        self.aliases.blobs.get_or_insert_default().insert(name, self.position);
        if self.at("\"") { self.string().map(drop) } else { self.identifier().map(drop) }
    }
}
