//! Outputs as JSON. It is written by hand because it may hold `NaN` and `Infinity`.

use std::io::{self, Write};

use base64::display::Base64Display;
use base64::prelude::BASE64_STANDARD;

use super::request::Format;
use crate::error::{Result, ensure};
use crate::proto::serving::{Class, ClassificationResult, RegressionResult};
use crate::serve::reply::{Reply, cause};
use crate::tensor::Scalar;
use crate::{DType, Outputs, Tensor};

type Written = io::Result<()>;

pub(in crate::serve) fn predictions(
    reply: &mut Reply,
    outputs: &Outputs,
    format: Format,
) -> Result<()> {
    let outputs: Vec<(&str, &Tensor)> = outputs.iter().collect();
    for (name, tensor) in &outputs {
        let dtype = tensor.dtype();
        ensure!(!dtype.is_complex(), InvalidArgument, "JSON cannot hold '{name}', of type {dtype}");
        // An empty tensor takes no memory, but may take any number of brackets.
        let items: usize = tensor.dims().iter().take_while(|&&size| size > 0).product();
        reply.expect(items * "0, ".len())?;
    }
    match format {
        Format::Columns => document(reply, "outputs", |text| text.outputs(&outputs, None)),
        Format::Rows => {
            let rows = 0..row_count(&outputs)?;
            let write_row = |text: &mut Text, row| text.outputs(&outputs, Some(row));
            document(reply, "predictions", |text| text.list(rows, write_row))
        }
    }
}

pub(in crate::serve) fn classifications(
    reply: &mut Reply,
    result: &ClassificationResult,
) -> Result<()> {
    let write_class = |text: &mut Text, class: &Class| {
        text.put("[")?;
        text.quoted(&class.label)?;
        text.put(", ")?;
        text.float(class.score)?;
        text.put("]")
    };
    document(reply, "results", |text| {
        text.list(&result.classifications, |text, own| text.list(&own.classes, write_class))
    })
}

pub(in crate::serve) fn regressions(reply: &mut Reply, result: &RegressionResult) -> Result<()> {
    document(reply, "results", |text| {
        text.list(result.regressions.iter().copied(), |text, it| text.float(it))
    })
}

/// An object with one member.
fn document(reply: &mut Reply, name: &str, value: impl FnOnce(&mut Text) -> Written) -> Result<()> {
    reply.put(format!(r#"{{"{name}": "#).as_bytes())?;
    value(&mut Text(reply)).map_err(cause)?;
    reply.put(b"}")
}

fn row_count(outputs: &[(&str, &Tensor)]) -> Result<usize> {
    let rows = outputs.first().and_then(|(_, tensor)| tensor.dims().first());
    for (name, tensor) in outputs {
        ensure!(
            rows.is_some() && tensor.dims().first() == rows,
            InvalidArgument,
            "output '{name}' of shape {:?} has no row for each prediction: use 'inputs'",
            tensor.dims()
        );
    }
    Ok(rows.copied().unwrap_or(0))
}

struct Text<'r>(&'r mut Reply);

impl Text<'_> {
    /// One row of each output, or all of each. An only output goes without its name.
    fn outputs(&mut self, outputs: &[(&str, &Tensor)], row: Option<usize>) -> Written {
        let write = |text: &mut Self, name: &str, tensor: &Tensor| {
            let dims = &tensor.dims()[usize::from(row.is_some())..];
            text.nested(tensor, dims, row.unwrap_or(0), name.ends_with("_bytes"))
        };
        if let [(name, tensor)] = outputs {
            return write(self, name, tensor);
        }
        self.separated(["{", "}"], outputs, |text, (name, tensor)| {
            text.quoted(name)?;
            text.put(": ")?;
            write(text, name, tensor)
        })
    }

    /// Of the blocks of shape `dims` that make up `tensor`, the one at `index`.
    fn nested(
        &mut self,
        tensor: &Tensor,
        dims: &[usize],
        index: usize,
        is_binary: bool,
    ) -> Written {
        if let Some((&size, inner)) = dims.split_first() {
            let blocks = index * size..(index + 1) * size;
            self.list(blocks, |text, block| text.nested(tensor, inner, block, is_binary))
        } else if tensor.dtype() == DType::String {
            self.string(&tensor.strings().unwrap_or_default()[index], is_binary)
        } else {
            match tensor.get(index) {
                Scalar::Bool(flag) => self.word(flag),
                Scalar::Signed(integer) => self.word(integer),
                Scalar::Unsigned(integer) => self.word(integer),
                float if tensor.dtype() == DType::F64 => self.float(float.to_f64()),
                float => self.float(float.to_f64() as f32),
            }
        }
    }

    /// What is not UTF-8 goes in Base64 whatever its name, since JSON has no other way to hold it.
    fn string(&mut self, bytes: &[u8], is_binary: bool) -> Written {
        match str::from_utf8(bytes) {
            Ok(text) if !is_binary => self.quoted(text),
            _ => write!(self.0, r#"{{"b64":"{}"}}"#, Base64Display::new(bytes, &BASE64_STANDARD)),
        }
    }

    fn quoted(&mut self, text: &str) -> Written {
        Ok(serde_json::to_writer(&mut *self.0, text)?)
    }

    /// The fewest digits that read back as the same value of type `F`.
    fn float<F: Copy + Into<f64> + std::fmt::Debug>(&mut self, value: F) -> Written {
        match value.into() {
            f64::INFINITY => self.put("Infinity"),
            f64::NEG_INFINITY => self.put("-Infinity"),
            _ => self.word(value),
        }
    }

    fn word(&mut self, value: impl std::fmt::Debug) -> Written {
        write!(self.0, "{value:?}")
    }

    fn put(&mut self, text: &str) -> Written {
        self.0.write_all(text.as_bytes())
    }

    fn list<T>(
        &mut self,
        items: impl IntoIterator<Item = T>,
        write: impl FnMut(&mut Self, T) -> Written,
    ) -> Written {
        self.separated(["[", "]"], items, write)
    }

    fn separated<T>(
        &mut self,
        [open, close]: [&str; 2],
        items: impl IntoIterator<Item = T>,
        mut write: impl FnMut(&mut Self, T) -> Written,
    ) -> Written {
        self.put(open)?;
        for (index, item) in items.into_iter().enumerate() {
            self.put(if index == 0 { "" } else { ", " })?;
            write(self, item)?;
        }
        self.put(close)
    }
}
