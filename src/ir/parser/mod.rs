//! Reads MLIR text.
//!
//! There is no separate lexer, since MLIR's tokens depend on their context (`2x3xf32`). The cursor
//! always rests on the first byte of a token.

mod alias;
mod attribute;
mod cursor;
mod custom;
mod elements;
mod location;
mod operation;
mod scope;
#[cfg(test)]
mod tests;
mod types;

use std::sync::Arc;

use rustc_hash::{FxHashMap, FxHashSet};

pub(super) use cursor::is_identifier_byte;
pub(crate) use scope::{Argument, Operand};

use super::{At, Diagnostic, Module, NewOp, Type};
use crate::encoding::as_utf8;

/// How deep regions, types and attributes may nest. Code that recurses over them relies on it.
const MAX_NESTING: usize = 128;

pub(crate) type ParseResult<T = ()> = Result<T, Diagnostic>;

/// The custom syntax of ops that `ir` does not know. The generic syntax needs no entry.
#[derive(Clone, Copy)]
pub(crate) struct OpSyntax {
    /// An op's full name, or a dialect's name and a dot. The first entry that fits is used.
    pub name: &'static str,
    /// Reads what follows the op's name. The [`NewOp`] arrives with its name and location.
    pub parse: fn(&mut Parser, &mut NewOp) -> ParseResult,
}

/// Reads and verifies a module. Ops outside any `module` are put in one.
pub(crate) fn parse(text: &[u8], source_name: &str, syntax: &[OpSyntax]) -> ParseResult<Module> {
    let text = as_utf8(text);
    let mut parser = Parser::new(&text, source_name, syntax);
    parser.file()?;
    let mut module = parser.module;
    module.unwrap_only_module();
    super::verify(&module)?;
    Ok(module)
}

pub(crate) struct Parser<'a> {
    /// What has been read so far. Custom syntax may add to it, to spell out an implied region.
    pub module: Module,
    text: &'a [u8],
    position: usize,
    depth: usize,
    syntax: &'a [OpSyntax],
    lines: location::LineCounter,
    scope: scope::Scope<'a>,
    aliases: alias::Aliases<'a>,
    /// Names and types repeat, so each spelling is allocated once.
    names: FxHashSet<Arc<str>>,
    types: FxHashMap<&'a [u8], Type>,
}

impl<'a> Parser<'a> {
    /// A parser for a piece of text, such as the inside of an opaque attribute.
    pub fn fragment(text: &'a str) -> Self {
        Self::new(text.as_bytes(), "", &[])
    }

    fn new(text: &'a [u8], source_name: &str, syntax: &'a [OpSyntax]) -> Self {
        let mut parser = Self {
            module: Module::new(source_name),
            text,
            position: 0,
            depth: 0,
            syntax,
            lines: Default::default(),
            scope: Default::default(),
            aliases: Default::default(),
            names: Default::default(),
            types: Default::default(),
        };
        parser.advance(0);
        parser
    }

    fn file(&mut self) -> ParseResult {
        while let Some(next) = self.peek() {
            match next {
                b'#' | b'!' => self.alias_definition()?,
                b'{' if self.at("{-#") => self.resource_section()?,
                _ => _ = self.operation(At::End(self.module.top_block()))?,
            }
        }
        self.check_all_defined()?;
        self.resolve_location_aliases()
    }

    fn nested<T>(&mut self, parse: impl FnOnce(&mut Self) -> ParseResult<T>) -> ParseResult<T> {
        self.reach_depth(self.depth + 1)?;
        self.depth += 1;
        let parsed = parse(self);
        self.depth -= 1;
        parsed
    }

    fn reach_depth(&mut self, depth: usize) -> ParseResult {
        if depth > MAX_NESTING {
            return Err(self.error(format_args!("nesting is deeper than {MAX_NESTING} levels")));
        }
        self.aliases.deepest = self.aliases.deepest.max(depth);
        Ok(())
    }

    fn intern(&mut self, name: &str) -> Arc<str> {
        self.names.get(name).cloned().unwrap_or_else(|| {
            let name: Arc<str> = name.into();
            self.names.insert(name.clone());
            name
        })
    }
}
