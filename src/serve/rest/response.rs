//! Outputs as JSON. It is written by hand because it may hold `NaN` and `Infinity`.

use std::fmt::Write;

use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::json;

use super::request::Format;
use crate::error::{Result, ensure};
use crate::proto::serving::{Class, ClassificationResult, RegressionResult};
use crate::tensor::Scalar;
use crate::{DType, Outputs, Tensor};

/// An empty tensor takes no memory, but may take any number of brackets.
const MAX_ITEMS: usize = 1 << 28;

pub(in crate::serve) fn predictions(outputs: &Outputs, format: Format) -> Result<String> {
    let outputs: Vec<(&str, &Tensor)> = outputs.iter().collect();
    for (name, tensor) in &outputs {
        let (dims, dtype) = (tensor.dims(), tensor.dtype());
        ensure!(!dtype.is_complex(), InvalidArgument, "JSON cannot hold '{name}', of type {dtype}");
        let items: usize = dims.iter().take_while(|&&size| size > 0).product();
        ensure!(items <= MAX_ITEMS, ResourceExhausted, "'{name}' is too large for JSON: {dims:?}");
    }
    Ok(match format {
        Format::Columns => document("outputs", |text| text.outputs(&outputs, None)),
        Format::Rows => {
            let rows = 0..row_count(&outputs)?;
            let write_row = |text: &mut Text, row| text.outputs(&outputs, Some(row));
            document("predictions", |text| text.list(rows, write_row))
        }
    })
}

pub(in crate::serve) fn classifications(result: &ClassificationResult) -> String {
    let write_class = |text: &mut Text, class: &Class| {
        text.0 += &format!("[{}, ", json!(class.label));
        text.float(class.score);
        text.0.push(']');
    };
    document("results", |text| {
        text.list(&result.classifications, |text, own| text.list(&own.classes, write_class));
    })
}

pub(in crate::serve) fn regressions(result: &RegressionResult) -> String {
    document("results", |text| text.list(result.regressions.iter().copied(), Text::float))
}

/// An object with one member.
fn document(name: &str, write_value: impl FnOnce(&mut Text)) -> String {
    let mut text = Text(format!(r#"{{"{name}": "#));
    write_value(&mut text);
    text.0 + "}"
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

struct Text(String);

impl Text {
    /// One row of each output, or all of each. An only output goes without its name.
    fn outputs(&mut self, outputs: &[(&str, &Tensor)], row: Option<usize>) {
        let write = |text: &mut Self, name: &str, tensor: &Tensor| {
            let dims = &tensor.dims()[usize::from(row.is_some())..];
            text.nested(tensor, dims, row.unwrap_or(0), name.ends_with("_bytes"));
        };
        if let [(name, tensor)] = outputs {
            return write(self, name, tensor);
        }
        self.separated(['{', '}'], outputs, |text, (name, tensor)| {
            text.0 += &format!("{}: ", json!(name));
            write(text, name, tensor);
        });
    }

    /// Of the blocks of shape `dims` that make up `tensor`, the one at `index`.
    fn nested(&mut self, tensor: &Tensor, dims: &[usize], index: usize, is_binary: bool) {
        if let Some((&size, inner)) = dims.split_first() {
            let blocks = index * size..(index + 1) * size;
            self.list(blocks, |text, block| text.nested(tensor, inner, block, is_binary));
        } else if tensor.dtype() == DType::String {
            self.string(&tensor.strings().unwrap_or_default()[index], is_binary);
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
    fn string(&mut self, bytes: &[u8], is_binary: bool) {
        let value = match str::from_utf8(bytes) {
            Ok(text) if !is_binary => json!(text),
            _ => json!({"b64": BASE64_STANDARD.encode(bytes)}),
        };
        self.0 += &value.to_string();
    }

    /// The fewest digits that read back as the same value of type `F`.
    fn float<F: Copy + Into<f64> + std::fmt::Debug>(&mut self, value: F) {
        match value.into() {
            f64::INFINITY => self.0 += "Infinity",
            f64::NEG_INFINITY => self.0 += "-Infinity",
            _ => self.word(value),
        }
    }

    fn word(&mut self, value: impl std::fmt::Debug) {
        _ = write!(self.0, "{value:?}");
    }

    fn list<T>(&mut self, items: impl IntoIterator<Item = T>, write: impl FnMut(&mut Self, T)) {
        self.separated(['[', ']'], items, write);
    }

    fn separated<T>(
        &mut self,
        [open, close]: [char; 2],
        items: impl IntoIterator<Item = T>,
        mut write: impl FnMut(&mut Self, T),
    ) {
        self.0.push(open);
        for (index, item) in items.into_iter().enumerate() {
            self.0 += if index == 0 { "" } else { ", " };
            write(self, item);
        }
        self.0.push(close);
    }
}
