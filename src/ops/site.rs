//! An op's attributes and declared types, read with the defaults of its row.

use super::definition::Literal;
use super::{Kernel, OpDef};
use crate::error::{Error, Result, error};
use crate::ir::{Attribute, Module, OpId, Type};
use crate::tensor::{DType, Shape};

/// One op in a program, with its row.
#[derive(Clone, Copy)]
pub(crate) struct Site<'m> {
    pub module: &'m Module,
    pub id: OpId,
    pub row: &'static OpDef,
}

impl<'m> Site<'m> {
    pub fn of(module: &'m Module, id: OpId) -> Option<Self> {
        Some(Self { module, id, row: super::lookup(module.name(id))? })
    }

    /// What the host runs, unless it evaluates the lowering.
    pub fn kernel(&self) -> Option<Kernel> {
        let mut values = self.module.operands(self.id).iter().chain(self.module.results(self.id));
        let has_more_than_numbers = values.any(|&value| {
            let ty = self.module.ty(value);
            ty.is_variant() || ty.dtype() == Some(DType::String)
        });
        self.row.kernel.or(self.row.fallback.filter(|_| has_more_than_numbers))
    }

    pub fn attribute(&self, name: &str) -> Option<&'m Attribute> {
        self.module.attr(self.id, name)
    }

    pub fn flag(&self, name: &str) -> Result<bool> {
        self.read(name, "a boolean", Attribute::as_bool, |default| Some(default.is_some()))
    }

    pub fn int(&self, name: &str) -> Result<i64> {
        self.read(name, "an integer", Attribute::as_int, |default| match default? {
            Literal::Int(value) => Some(value),
            _ => None,
        })
    }

    /// An integer that is not negative.
    pub fn count(&self, name: &str) -> Result<usize> {
        usize::try_from(self.int(name)?).map_err(|_| malformed(name, "at least 0"))
    }

    pub fn float(&self, name: &str) -> Result<f64> {
        self.read(name, "a float", Attribute::as_float, |default| match default? {
            Literal::Float(value) => Some(value.into()),
            _ => None,
        })
    }

    pub fn text(&self, name: &str) -> Result<&'m str> {
        self.read(name, "a string", Attribute::as_str, |default| match default? {
            Literal::Text(text) => Some(text),
            _ => None,
        })
    }

    pub fn bytes(&self, name: &str) -> Result<&'m [u8]> {
        self.read(name, "a string", Attribute::as_bytes, |default| match default? {
            Literal::Text(text) => Some(text.as_bytes()),
            _ => None,
        })
    }

    /// What `choices` pairs with the attribute's text.
    pub fn choice<T: Copy>(&self, name: &str, choices: &[(&str, T)]) -> Result<T> {
        let text = self.text(name)?;
        let chosen = choices.iter().find(|(spelling, _)| *spelling == text);
        chosen.map(|&(_, choice)| choice).ok_or_else(|| {
            let spellings: Vec<&str> = choices.iter().map(|&(spelling, _)| spelling).collect();
            malformed(name, &format!("one of {spellings:?}, not {text:?}"))
        })
    }

    pub fn ints(&self, name: &str) -> Result<Vec<i64>> {
        self.read(name, "a list of integers", Attribute::as_ints, |_| Some(Vec::new()))
    }

    pub fn list(&self, name: &str) -> Result<&'m [Attribute]> {
        self.read(name, "a list", Attribute::as_array, |_| Some(&[]))
    }

    pub fn dtype(&self, name: &str) -> Result<DType> {
        let dtype = |attribute: &Attribute| attribute.as_type()?.dtype();
        self.read(name, "an element type", dtype, |_| None)
    }

    /// The name of the function that an attribute refers to.
    pub fn symbol(&self, name: &str) -> Result<&'m str> {
        self.read(name, "a function", Attribute::as_symbol, |_| None)
    }

    pub fn result_count(&self) -> usize {
        self.module.results(self.id).len()
    }

    pub fn result_type(&self, index: usize) -> Result<&'m Type> {
        let result = self.module.results(self.id).get(index);
        let result = result.ok_or_else(|| error!(InvalidProgram, "it has no result {index}"))?;
        Ok(self.module.ty(*result))
    }

    /// MLIR leaves out attributes such as `out_type`, since result types say the same.
    pub fn result_dtype(&self, index: usize) -> Result<DType> {
        let ty = self.result_type(index)?;
        ty.dtype().ok_or_else(|| error!(Unsupported, "results of type {ty} are not supported"))
    }

    /// The shapes of all results, from their types or else from the list `attribute`.
    pub fn result_shapes(&self, attribute: &str) -> Result<Vec<Shape>> {
        let listed = |index: usize| {
            let shapes = self.attribute(attribute)?;
            let dims = shapes.as_array().map_or(Some(shapes), |shapes| shapes.get(index));
            self.result_type(index).ok()?.with_dims(dims?.as_shape()?).to_shape()
        };
        let shape = |index: usize| {
            let ty = self.result_type(index)?;
            let shape = ty.to_shape().or_else(|| listed(index));
            shape.ok_or_else(|| {
                error!(InvalidProgram, "result {index} needs a static shape, not {ty}")
            })
        };
        (0..self.result_count()).map(shape).collect()
    }

    fn read<T>(
        &self,
        name: &str,
        expected: &str,
        given: impl FnOnce(&'m Attribute) -> Option<T>,
        default: impl FnOnce(Option<Literal>) -> Option<T>,
    ) -> Result<T> {
        match self.attribute(name) {
            Some(attribute) => given(attribute).ok_or_else(|| malformed(name, expected)),
            None => {
                let listed = self.row.defaults.iter().find(|(key, _)| *key == name);
                default(listed.map(|&(_, literal)| literal))
                    .ok_or_else(|| error!(InvalidProgram, "attribute '{name}' is missing"))
            }
        }
    }
}

fn malformed(name: &str, expected: &str) -> Error {
    error!(InvalidProgram, "attribute '{name}' must be {expected}")
}
