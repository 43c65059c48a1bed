//! Tensors and examples from JSON, which here may also hold `NaN` and `Infinity`.

use std::borrow::Cow;

use base64::Engine;
use base64::engine::general_purpose::{GeneralPurpose, PAD_INDIFFERENT};
use jiter::{Jiter, JsonValue as Json};
use prost::Message;
use prost::bytes::Bytes;

use crate::error::{Error, Result, Within, bail, error};
use crate::proto::example::{
    BytesList, Example, Feature, FeatureEntry, FloatList, Int64List, Values,
};
use crate::proto::serving::ExampleList;
use crate::tensor::{Claim, Scalar};
use crate::{DType, Tensor, TensorSpec};

/// How a request lays out its tensors. The response does the same.
#[derive(Clone, Copy)]
pub(in crate::serve) enum Format {
    /// `instances`: a list with an item for each row.
    Rows,
    /// `inputs`: whole tensors.
    Columns,
}

type Members<'j> = [(Cow<'j, str>, Json<'j>)];

/// What a value takes as it is parsed and converted, though its text may be two bytes.
const VALUE_BYTES: usize = 160;
/// A string is unescaped, decoded and copied into its message.
const TEXT_COPIES: usize = 4;

const BASE64: GeneralPurpose = GeneralPurpose::new(
    &base64::alphabet::STANDARD,
    PAD_INDIFFERENT.with_decode_allow_trailing_bits(true),
);

pub(in crate::serve) struct Document<'j> {
    members: jiter::JsonObject<'j>,
    _claim: Claim,
}

impl<'j> Document<'j> {
    /// As in TensorFlow Serving, what follows the object is not read.
    pub fn parse(text: &'j [u8]) -> Result<Self> {
        let text = text.strip_prefix("\u{feff}".as_bytes()).unwrap_or(text);
        let values = text.iter().filter(|byte| matches!(byte, b',' | b':' | b'[' | b'{')).count();
        let _claim = Claim::new(VALUE_BYTES * values + TEXT_COPIES * text.len())?;
        let mut parser = Jiter::new(text).with_allow_inf_nan();
        match parser.next_value() {
            Ok(Json::Object(members)) => Ok(Self { members, _claim }),
            Ok(other) => Err(expected("a JSON object", &other)),
            Err(error) => {
                bail!(InvalidArgument, "JSON Parse error: {}", error.description(&parser))
            }
        }
    }

    /// Empty for the default signature.
    pub fn signature_name(&self) -> Result<String> {
        match member(&self.members, "signature_name") {
            None => Ok(String::new()),
            Some(Json::Str(name)) => Ok(name.to_string()),
            Some(other) => Err(expected("a string", other).within("signature_name")),
        }
    }

    /// A tensor for each of `specs`, which give the element types.
    pub fn tensors(&self, specs: &[TensorSpec]) -> Result<(Vec<(String, Tensor)>, Format)> {
        let (items, format) =
            match (member(&self.members, "instances"), member(&self.members, "inputs")) {
                (Some(Json::Array(rows)), None) if !rows.is_empty() => (&rows[..], Format::Rows),
                (Some(other), None) => return Err(expected("a list of instances", other)),
                (None, Some(columns)) => (std::slice::from_ref(columns), Format::Columns),
                _ => bail!(InvalidArgument, "the request must have either 'instances' or 'inputs'"),
            };
        // Only `inputs` may have other members than the signature's.
        let mut named = items.iter().filter_map(object).flatten();
        if let Format::Rows = format
            && let Some((name, _)) =
                named.find(|(name, _)| specs.iter().all(|it| it.name() != name))
        {
            let names: Vec<&str> = specs.iter().map(TensorSpec::name).collect();
            bail!(InvalidArgument, "there is no input '{name}' among {names:?}");
        }
        let input = |spec: &TensorSpec| {
            let parts = items.iter().map(|item| part(item, spec.name(), specs.len() == 1));
            let whole = parts.collect::<Result<Vec<_>>>().and_then(|it| tensor(&it, format, spec));
            Ok((spec.name().to_owned(), whole.within(|| format!("input '{}'", spec.name()))?))
        };
        Ok((specs.iter().map(input).collect::<Result<_>>()?, format))
    }

    pub fn examples(&self) -> Result<ExampleList> {
        let Some(Json::Array(examples)) = member(&self.members, "examples") else {
            bail!(InvalidArgument, "the request must have a list of 'examples'");
        };
        let context =
            member(&self.members, "context").map(example).transpose().within(|| "context")?;
        let examples = examples.iter().map(example).collect::<Result<_>>().within(|| "examples")?;
        Ok(ExampleList { examples, context: context.unwrap_or_default() })
    }
}

/// What an instance, or `inputs`, holds of one input. An only input need not be named.
fn part<'a, 'j>(item: &'a Json<'j>, name: &str, is_only: bool) -> Result<&'a Json<'j>> {
    match object(item) {
        Some(named) => member(named, name).ok_or_else(|| error!(InvalidArgument, "it is missing")),
        None if is_only => Ok(item),
        None => Err(expected("an object that names each input", item)),
    }
}

/// `parts` are the rows of the tensor, or else the one nested list that is all of it.
fn tensor(parts: &[&Json], format: Format, spec: &TensorSpec) -> Result<Tensor> {
    let firsts = std::iter::successors(parts.first().copied(), |value| list(value)?.first());
    let mut dims: Vec<usize> = firsts.map_while(|value| Some(list(value)?.len())).collect();
    let mut elements = Vec::new();
    parts.iter().try_for_each(|part| flatten(part, &dims, &mut elements))?;
    if let Format::Rows = format {
        dims.insert(0, parts.len());
    }
    match spec.dtype().ok_or_else(|| error!(Unsupported, "the signature gives it no type"))? {
        DType::String => Tensor::from_strings(&dims, all(&elements, string)?),
        dtype => Tensor::from_values(dtype, &dims, &all(&elements, |it| scalar(it, dtype))?),
    }
}

/// The parser has bounded the depth.
fn flatten<'a, 'j>(
    value: &'a Json<'j>,
    dims: &[usize],
    into: &mut Vec<&'a Json<'j>>,
) -> Result<()> {
    let Some((&size, inner)) = dims.split_first() else {
        into.push(value);
        return Ok(());
    };
    let items = list(value).filter(|items| items.len() == size);
    let items =
        items.ok_or_else(|| expected(&format!("a list of {size}, like the first"), value))?;
    items.iter().try_for_each(|item| flatten(item, inner, into))
}

fn scalar(value: &Json, dtype: DType) -> Result<Scalar> {
    let fits = |integer: i64| {
        let (lowest, highest) = dtype.integer_range();
        (lowest..=highest).contains(&integer.into())
    };
    let scalar = match value {
        Json::Bool(flag) if dtype == DType::Bool => Some(Scalar::Bool(*flag)),
        Json::Float(float) if dtype.is_float() => Some(Scalar::Float(*float)),
        Json::Int(integer) if dtype.is_float() => Some(Scalar::Signed(*integer)),
        Json::BigInt(big) if dtype.is_float() => big.to_string().parse().ok().map(Scalar::Float),
        Json::Int(integer) if dtype.is_integer() && fits(*integer) => {
            Some(Scalar::Signed(*integer))
        }
        Json::BigInt(big) if dtype == DType::U64 => big.try_into().ok().map(Scalar::Unsigned),
        Json::BigInt(big) if dtype == DType::I64 => big.try_into().ok().map(Scalar::Signed),
        _ => None,
    };
    scalar.ok_or_else(|| expected(&format!("a value of type {dtype}"), value))
}

fn string(value: &Json) -> Result<Vec<u8>> {
    match (value, base64_text(value)) {
        (Json::Str(text), _) => Ok(text.as_bytes().to_vec()),
        (_, Some(text)) => BASE64
            .decode(String::from_iter(text.split_ascii_whitespace()))
            .map_err(|error| error!(InvalidArgument, "a b64 value is not Base64: {error}")),
        _ => Err(expected("a string", value)),
    }
}

fn example(value: &Json) -> Result<Bytes> {
    let mut example = Example::default();
    for (name, value) in object(value).ok_or_else(|| expected("an object of features", value))? {
        let feature = feature(value).within(|| format!("feature '{name}'"))?;
        example.features.entries.push(FeatureEntry { key: name.as_bytes().to_vec(), feature });
    }
    Ok(example.encode_to_vec().into())
}

/// Numbers are integers unless one of them is written as a float. Booleans are 0 and 1.
fn feature(value: &Json) -> Result<Feature> {
    let items: Vec<&Json> = list(value).unwrap_or(std::slice::from_ref(value)).iter().collect();
    let values = if items.is_empty() {
        None
    } else if items.iter().any(|item| matches!(item, Json::Float(_))) {
        let values = all(&items, |item| Ok(scalar(item, DType::F32)?.to_f64() as f32))?;
        Some(Values::Floats(FloatList { values }))
    } else if matches!(items[0], Json::Int(_) | Json::BigInt(_) | Json::Bool(_)) {
        let dtype = |item: &Json| if let Json::Bool(_) = item { DType::Bool } else { DType::I64 };
        let values = all(&items, |item| Ok(scalar(item, dtype(item))?.to_i64()))?;
        Some(Values::Integers(Int64List { values }))
    } else {
        Some(Values::Bytes(BytesList { values: all(&items, string)? }))
    };
    Ok(Feature { values })
}

fn all<T>(values: &[&Json], convert: impl Fn(&Json) -> Result<T>) -> Result<Vec<T>> {
    let mut converted = Vec::with_capacity(values.len());
    values.iter().try_for_each(|value| convert(value).map(|it| converted.push(it)))?;
    Ok(converted)
}

fn list<'a, 'j>(value: &'a Json<'j>) -> Option<&'a [Json<'j>]> {
    if let Json::Array(items) = value { Some(items) } else { None }
}

/// The members of an object, unless it stands for a string.
fn object<'a, 'j>(value: &'a Json<'j>) -> Option<&'a Members<'j>> {
    match value {
        Json::Object(members) if base64_text(value).is_none() => Some(members),
        _ => None,
    }
}

fn member<'a, 'j>(members: &'a Members<'j>, name: &str) -> Option<&'a Json<'j>> {
    members.iter().find(|(own, _)| own == name).map(|(_, value)| value)
}

fn base64_text<'a>(value: &'a Json) -> Option<&'a str> {
    let Json::Object(members) = value else { return None };
    match &members[..] {
        [(name, Json::Str(text))] if name == "b64" => Some(text),
        _ => None,
    }
}

fn expected(wanted: &str, found: &Json) -> Error {
    let found = match found {
        Json::Array(items) => format!("a list of {}", items.len()),
        Json::Object(_) => "an object".into(),
        Json::Str(_) => "a string".into(),
        word => String::from_utf8_lossy(&word.to_json()).into(),
    };
    error!(InvalidArgument, "expected {wanted}, got {found}")
}
