//! Writing numbers and whole tensors as text.

use super::prelude::*;
use crate::tensor::Scalar;

pub(super) const OPS: &[OpDef] = &[
    single("AsString", as_strings)
        .defaults(&[("precision", Int(-1)), ("width", Int(-1)), ("fill", Text(""))])
        .like(0)
        .obeys(&["scientific", "shortest"]),
    single("StringFormat", fill_template)
        .defaults(&[("template", Text("%s")), ("placeholder", Text("%s")), ("summarize", Int(3))])
        .obeys(&["strtemplate"])
        .scalar(),
];

/// A conversion of C's `printf`.
struct Conversion<'a> {
    flag: &'a str,
    width: usize,
    precision: usize,
    notation: fn(f64, usize) -> String,
}

fn as_strings(op: &Run) -> Result<Tensor> {
    const LONGEST: usize = 1 << 15;
    let x = op.tensor(0)?;
    let conversion = Conversion {
        flag: op.choice("fill", &["", " ", "+", "-", "0", "#"].map(|flag| (flag, flag)))?,
        width: op.count("width").unwrap_or(0),
        precision: op.count("precision").unwrap_or(6),
        notation: match (op.flag("scientific")?, op.flag("shortest")?) {
            (false, false) => |value, precision| format!("{value:.precision$}"),
            (true, false) => scientific,
            (false, true) => shortest,
            (true, true) => bail!(InvalidArgument, "choose one of 'scientific' and 'shortest'"),
        },
    };
    demand!(conversion.width.max(conversion.precision) <= LONGEST, "the strings are too long");
    if x.dtype() == DType::String {
        let margin = |string: &[u8]| vec![b' '; conversion.width.saturating_sub(string.len())];
        return op.map_strings(|string| Ok([&margin(string), string].concat()));
    }
    Tensor::from_strings(x.dims(), x.scalars().map(|value| conversion.write(value)))
}

impl Conversion<'_> {
    fn write(&self, value: Scalar) -> String {
        match value {
            Scalar::Bool(value) => value.to_string(),
            Scalar::Signed(value) => self.pad(value < 0, &value.unsigned_abs().to_string()),
            Scalar::Unsigned(value) => self.pad(false, &value.to_string()),
            Scalar::Float(value) => self.float(value),
            Scalar::Complex(value) => {
                format!("({},{})", self.float(value.re), self.float(value.im))
            }
        }
    }

    fn float(&self, value: f64) -> String {
        let digits = match value.is_finite() {
            true => (self.notation)(value.abs(), self.precision),
            false => value.abs().to_string().to_lowercase(),
        };
        self.pad(value.is_sign_negative(), &digits)
    }

    fn pad(&self, is_negative: bool, digits: &str) -> String {
        let sign = match self.flag {
            _ if is_negative => "-",
            "+" | " " => self.flag,
            _ => "",
        };
        let margin = self.width.saturating_sub(sign.len() + digits.len());
        match self.flag {
            "-" => format!("{sign}{digits}{}", " ".repeat(margin)),
            "0" if !digits.contains('n') => format!("{sign}{}{digits}", "0".repeat(margin)),
            _ => format!("{}{sign}{digits}", " ".repeat(margin)),
        }
    }
}

fn mantissa_and_exponent(value: f64, precision: usize) -> (String, i64) {
    let text = format!("{value:.precision$e}");
    let (mantissa, exponent) = text.split_once('e').unwrap_or((&text, "0"));
    (mantissa.into(), exponent.parse().unwrap_or(0))
}

/// `%e`
fn scientific(value: f64, precision: usize) -> String {
    let (mantissa, exponent) = mantissa_and_exponent(value, precision);
    format!("{mantissa}e{exponent:+03}")
}

/// `%g`
fn shortest(value: f64, digits: usize) -> String {
    let trim = |text: &str| match text.contains('.') {
        true => text.trim_end_matches('0').trim_end_matches('.').to_lowercase(),
        false => text.to_lowercase(),
    };
    let precision = digits.saturating_sub(1);
    match mantissa_and_exponent(value, precision) {
        (_, exponent) if (-4..=precision as i64).contains(&exponent) => {
            trim(&format!("{value:.*}", (precision as i64 - exponent) as usize))
        }
        (mantissa, exponent) => format!("{}e{exponent:+03}", trim(&mantissa)),
    }
}

fn fill_template(op: &Run) -> Result<Tensor> {
    let (tensors, edge) = (op.rest(0)?, op.count("summarize").unwrap_or(usize::MAX));
    // MLIR has its own name for it, and leaves that one at its default when it imports a graph.
    let is_mlirs = op.attribute("template").is_none() && op.attribute("strtemplate").is_some();
    let template = op.text(if is_mlirs { "strtemplate" } else { "template" })?;
    let pieces: Vec<&str> = template.split(op.text("placeholder")?).collect();
    demand!(pieces.len() == tensors.len() + 1, "the template needs a placeholder for each tensor");
    let mut text = pieces[0].to_string();
    for (tensor, piece) in tensors.into_iter().zip(&pieces[1..]) {
        let shown = tensor.dims().iter().map(|&size| size.min(edge.saturating_mul(2)) + 1);
        let most = shown.fold(1, usize::saturating_mul).min(length(tensor));
        afford_showing(tensor, most.saturating_mul(1 + tensor.dims().len()))?;
        text +=
            &(if length(tensor) == 0 { "[]".into() } else { nested(tensor, 0, 0, edge) } + piece);
    }
    Tensor::from_strings(&[], [text])
}

/// The subarray with the number `index` among those at `depth`, with `edge` entries at each end.
fn nested(x: &Tensor, depth: usize, index: usize, edge: usize) -> String {
    let Some(&size) = x.dims().get(depth) else { return show(x, index, "\"") };
    let entry = |position| nested(x, depth + 1, index * size + position, edge);
    let entries: Vec<String> = match size > edge.saturating_mul(2) {
        true => (0..edge)
            .map(entry)
            .chain(["...".into()])
            .chain((size - edge..size).map(entry))
            .collect(),
        false => (0..size).map(entry).collect(),
    };
    let separator = match x.dims().len() - depth - 1 {
        0 => " ".to_string(),
        inner => "\n".repeat(inner) + &" ".repeat(depth + 1),
    };
    format!("[{}]", entries.join(&separator))
}

/// Pays for a text that has `count` of the tensor's elements.
pub(super) fn afford_showing(x: &Tensor, count: usize) -> Result<()> {
    // An escape takes four bytes, and the text is copied as it is put together.
    let strings = x.strings().unwrap_or_default().iter().map(|string| 16 * string.len());
    afford_bytes(strings.sum()).and(afford(count.saturating_mul(2)))
}

/// One element, as TensorFlow's summaries write it.
pub(super) fn show(x: &Tensor, index: usize, quote: &str) -> String {
    if x.dtype() == DType::String {
        let escape = |character: char| match character {
            '"' | '\'' | '\\' | '\n' | '\r' | '\t' => character.escape_default().to_string(),
            _ if character.is_ascii_control() => format!("\\{:03o}", character as u32),
            _ => character.to_string(),
        };
        let text: String = String::from_utf8_lossy(element(x, index)).chars().map(escape).collect();
        return format!("{quote}{text}{quote}");
    }
    // With few digits if they identify the number, and otherwise with enough.
    let float = |value: f64| {
        let (few, enough) = if x.dtype().real() == DType::F64 { (15, 17) } else { (6, 9) };
        let text = shortest(value, few);
        let is_same = |read: f64| read == value || few == 6 && read as f32 == value as f32;
        if text.parse().is_ok_and(is_same) { text } else { shortest(value, enough) }
    };
    match x.get(index) {
        Scalar::Float(value) => float(value),
        Scalar::Complex(value) => format!("({},{})", float(value.re), float(value.im)),
        integer => integer.to_i128().to_string(),
    }
}
