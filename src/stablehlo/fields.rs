//! An op's attributes, whichever way they were written. Structures such as
//! `#stablehlo.gather<offset_dims = [1]>` are spread into their fields, and enumerations become
//! strings. That is the form that the pretty syntax and VHLO give directly.
//!
//! Each lookup is noted, so that an attribute which no rule has read can be refused.

use std::cell::RefCell;

use rustc_hash::FxHashSet;

use super::syntax::{convolution_layouts, structure};
use crate::error::{Error, Result, error};
use crate::ir::{Attribute, Attributes, Parser, TypeKind};
use crate::tensor::{DType, Dims};

/// The attributes whose fields are spread.
const STRUCTURES: &[&str] = &[
    "algorithm",
    "backend_config",
    "channel_handle",
    "dimension_numbers",
    "dot_dimension_numbers",
    "mhlo.attributes",
    "mhlo.backend_config",
    "ragged_dot_dimension_numbers",
    "result_accuracy",
    "scatter_dimension_numbers",
];

pub(crate) struct Fields {
    values: Attributes,
    read: RefCell<FxHashSet<String>>,
}

impl Fields {
    pub fn of(attributes: &Attributes) -> Result<Self> {
        let mut values = attributes.clone();
        for (name, value) in attributes.iter().filter(|(name, _)| STRUCTURES.contains(name)) {
            match value {
                Attribute::Dictionary(entries) => values.extend(entries.iter()),
                Attribute::Opaque(text, _) => spread(text, &mut values)
                    .map_err(|failure| error!(InvalidProgram, "'{name}': {}", failure.message))?,
                _ => continue,
            }
            values.remove(name);
        }
        values.retain(|_, value| !is_none(value));
        Ok(Self { values, read: RefCell::default() })
    }

    /// With nothing spread.
    pub fn plain(attributes: &Attributes) -> Self {
        Self { values: attributes.clone(), read: RefCell::default() }
    }

    /// Those of one structure.
    pub fn of_structure(attribute: &Attribute) -> Result<Self> {
        let mut values = Attributes::new();
        spread(&attribute.to_string(), &mut values)
            .map_err(|failure| error!(InvalidProgram, "{attribute}: {}", failure.message))?;
        Ok(Self::plain(&values))
    }

    /// Refuses the first attribute that has not been read, unless it is `harmless`.
    pub fn refuse_unread(&self, harmless: &[&str]) -> Result<()> {
        let refused = self.unread().find(|(name, _)| !harmless.contains(name));
        refused.map_or(Ok(()), |(name, _)| Err(super::unread::refusal(name)))
    }

    pub fn unread(&self) -> impl Iterator<Item = (&str, &Attribute)> {
        self.values.iter().filter(|(name, _)| !self.was_read(name))
    }

    /// Whether a rule has looked for the attribute, and understood what it found.
    pub fn was_read(&self, name: &str) -> bool {
        self.read.borrow().contains(name)
    }

    /// `None` if it is absent, or of a kind that `convert` does not take, which leaves it unread.
    fn read<'f, T>(
        &'f self,
        name: &str,
        convert: impl FnOnce(&'f Attribute) -> Option<T>,
    ) -> Option<T> {
        let value = self.values.get(name).map(convert);
        if !matches!(value, Some(None)) {
            self.read.borrow_mut().insert(name.to_owned());
        }
        value.flatten()
    }

    pub fn get(&self, name: &str) -> Option<&Attribute> {
        self.read(name, Some)
    }

    pub fn integer(&self, name: &str) -> Option<i64> {
        self.read(name, Attribute::as_int)
    }

    pub fn float(&self, name: &str) -> Option<f64> {
        self.read(name, Attribute::as_float)
    }

    /// An element type.
    pub fn dtype(&self, name: &str) -> Option<DType> {
        self.read(name, |value| match value.as_str() {
            Some(text) => Parser::fragment(text).ty().ok()?.dtype(),
            None => value.as_type()?.dtype(),
        })
    }

    /// A size or an axis that must be present.
    pub fn natural(&self, name: &str) -> Result<usize> {
        Ok(naturals(&[self.integer(name).ok_or_else(|| missing(name, "an integer"))?])?[0])
    }

    /// An absent list is empty.
    pub fn integers(&self, name: &str) -> Result<Vec<i64>> {
        let list = self.get(name).map_or(Some(Vec::new()), Attribute::as_ints);
        list.ok_or_else(|| missing(name, "a list of integers"))
    }

    pub fn naturals(&self, name: &str) -> Result<Dims> {
        naturals(&self.integers(name)?)
    }

    /// The rows of a matrix of integers.
    pub fn rows(&self, name: &str) -> Result<Vec<Vec<i64>>> {
        let dims = self.get(name).and_then(Attribute::as_elements).and_then(|it| it.ty().dims());
        let width = dims.and_then(<[i64]>::last).map_or(1, |&width| width.max(1) as usize);
        Ok(self.integers(name)?.chunks(width).map(<[i64]>::to_vec).collect())
    }

    pub fn boolean(&self, name: &str) -> Option<bool> {
        self.read(name, |value| value.as_bool().or((*value == Attribute::Unit).then_some(true)))
    }

    pub fn flag(&self, name: &str) -> bool {
        self.boolean(name) == Some(true)
    }

    /// A string, a symbol or the name of an enumeration's case.
    pub fn word(&self, name: &str) -> Result<&str> {
        self.read(name, word).ok_or_else(|| missing(name, "a name"))
    }

    pub fn words(&self, name: &str) -> Vec<&str> {
        self.read(name, |value| value.as_array()?.iter().map(word).collect()).unwrap_or_default()
    }

    /// The case of an enumeration, found by its name.
    pub fn choice<T>(&self, name: &str, named: fn(&str) -> Option<T>) -> Result<T> {
        let word = self.word(name)?;
        named(word).ok_or_else(|| error!(InvalidProgram, "'{name}' cannot be {word}"))
    }
}

pub(super) fn naturals(values: &[i64]) -> Result<Dims> {
    let natural = |&value: &i64| {
        usize::try_from(value)
            .map_err(|_| error!(InvalidProgram, "{value} cannot be a size or an axis"))
    };
    values.iter().map(natural).collect()
}

/// VHLO writes the type `none` for an optional attribute that is absent.
fn is_none(value: &Attribute) -> bool {
    value
        .as_type()
        .is_some_and(|ty| matches!(ty.kind(), TypeKind::Opaque(text) if &**text == "none"))
}

fn spread(text: &str, fields: &mut Attributes) -> crate::ir::ParseResult {
    let mut parser = Parser::fragment(text.split_once('<').map_or("", |(_, inside)| inside));
    if parser.at("[") {
        return convolution_layouts(&mut parser, fields);
    }
    parser.eat_keyword("raw");
    structure(&mut parser, fields)
}

fn word(attribute: &Attribute) -> Option<&str> {
    match attribute {
        Attribute::Opaque(text, _) => text.strip_suffix('>')?.trim_end().rsplit([' ', '<']).next(),
        _ => attribute.as_str().or(attribute.as_symbol()),
    }
}

fn missing(name: &str, kind: &str) -> Error {
    error!(InvalidProgram, "the attribute '{name}' must be {kind}")
}
