//! Reads protobuf's text format into the same structs as the binary one. Fields that a struct does
//! not declare are skipped.

mod reader;

use std::collections::BTreeMap;

use prost::bytes::Bytes;
pub(crate) use reader::Reader;

use super::tensorflow::DataType;
use crate::error::{Result, error};

/// An error starts with its line and column.
pub(crate) fn parse<M: Message>(text: &[u8]) -> Result<M> {
    let text = crate::encoding::as_utf8(text);
    let (mut reader, mut message) = (Reader::new(&text), M::default());
    match reader.fields(None, &mut |name, reader| message.read_field(name, reader)) {
        Ok(()) => Ok(message),
        Err(error) => Err(error.within(reader.place())),
    }
}

pub(crate) trait Message: Default {
    /// Reads one value of the field with this name.
    fn read_field(&mut self, name: &str, reader: &mut Reader) -> Result<()>;
}

/// Implements [`Message`] for structs whose fields are named as in the text.
macro_rules! text_fields {
    ($($message:ident { $($field:ident),+ })+) => {$(
        impl $crate::proto::text::Message for $message {
            fn read_field(
                &mut self,
                name: &str,
                reader: &mut $crate::proto::text::Reader,
            ) -> $crate::error::Result<()> {
                $(if name == stringify!($field).trim_start_matches("r#") {
                    return $crate::proto::text::Field::merge(&mut self.$field, reader);
                })+
                reader.skip()
            }
        }
    )+};
}
pub(crate) use text_fields;

/// The type of a message's field.
pub(crate) trait Field: Default {
    /// Reads one value: it replaces a scalar, joins a list or adds to a message.
    fn merge(&mut self, reader: &mut Reader) -> Result<()>;
}

impl<M: Message> Field for M {
    fn merge(&mut self, reader: &mut Reader) -> Result<()> {
        reader.message(&mut |name, reader| self.read_field(name, reader))
    }
}

impl<T: Field> Field for Option<T> {
    fn merge(&mut self, reader: &mut Reader) -> Result<()> {
        self.get_or_insert_default().merge(reader)
    }
}

impl<T: Field> Field for Vec<T> {
    fn merge(&mut self, reader: &mut Reader) -> Result<()> {
        self.push(reader.read()?);
        Ok(())
    }
}

impl<T: Field> Field for BTreeMap<String, T> {
    fn merge(&mut self, reader: &mut Reader) -> Result<()> {
        let (mut key, mut value) = (String::new(), T::default());
        reader.message(&mut |name, reader| match name {
            "key" => key.merge(reader),
            "value" => value.merge(reader),
            _ => reader.skip(),
        })?;
        self.insert(key, value);
        Ok(())
    }
}

macro_rules! scalars {
    ($($ty:ty => |$reader:ident| $value:expr;)+) => {$(
        impl Field for $ty {
            fn merge(&mut self, $reader: &mut Reader) -> Result<()> {
                *self = $value;
                Ok(())
            }
        }
    )+};
}

scalars! {
    Vec<u8> => |reader| reader.string()?;
    Bytes => |reader| reader.string()?.into();
    String => |reader| String::from_utf8(reader.string()?)
        .map_err(|_| error!(InvalidProgram, "a name is not UTF-8"))?;
    bool => |reader| reader.word("true or false", boolean)?;
    // `DataType` is the only enumeration that is read.
    i32 => |reader| reader.word("a 32-bit integer or a type", |word| {
        integer(word).or_else(|| DataType::named(word).map(i32::from))
    })?;
    i64 => |reader| reader.word("an integer", integer)?;
    u32 => |reader| reader.word("an unsigned 32-bit integer", integer)?;
    u64 => |reader| reader.word("an unsigned integer", integer)?;
    f32 => |reader| reader.word("a number", float)?;
    f64 => |reader| reader.word("a number", float)?;
}

fn boolean(word: &str) -> Option<bool> {
    match word {
        "true" | "True" | "t" | "1" => Some(true),
        "false" | "False" | "f" | "0" => Some(false),
        _ => None,
    }
}

fn integer<T: TryFrom<i128>>(word: &str) -> Option<T> {
    let (sign, digits) = word.strip_prefix('-').map_or((1, word), |digits| (-1, digits));
    let magnitude = match digits.as_bytes() {
        [b'0', b'x' | b'X', ..] => u64::from_str_radix(&digits[2..], 16),
        [b'0', ..] => u64::from_str_radix(digits, 8),
        _ => digits.parse(),
    };
    T::try_from(sign * i128::from(magnitude.ok()?)).ok()
}

fn float<T: std::str::FromStr>(word: &str) -> Option<T> {
    word.parse().ok().or_else(|| word.strip_suffix(['f', 'F'])?.parse().ok())
}

#[cfg(test)]
mod tests {
    use super::parse;
    use crate::proto::tensorflow::{DataType, TensorProto};

    #[test]
    fn reads_every_spelling_of_the_format() {
        let text = r#"# A comment
            dtype: DT_HALF, tensor_shape: < dim [{ size: 0x10 }, { size: -010 name: "n" }] >;
            float_val: [1.5f, -inf, 2e-1] float_val: 4 bool_val: [t, False] int_val: []
            string_val: "a\n\x41\101\0" 'b"\'' "é\u00e9"
            unknown { nested: [ { deep: NAME }, < > ] [some.extension] { text: "}" } }"#;
        let tensor: TensorProto = parse(text.as_bytes()).unwrap();
        assert_eq!(tensor.dtype(), DataType::Half);
        assert_eq!(
            tensor.tensor_shape.dim.iter().map(|dim| dim.size).collect::<Vec<_>>(),
            [16, -8]
        );
        assert_eq!(tensor.float_val, [1.5, f32::NEG_INFINITY, 0.2, 4.0]);
        assert_eq!(tensor.bool_val, [true, false]);
        assert_eq!(tensor.string_val, ["a\nAA\0b\"'éé".as_bytes()]);
    }

    #[test]
    fn errors_have_a_place_and_a_cause() {
        let deep = "a { ".repeat(100_000);
        for (text, expected) in [
            ("dtype: DT_FLOAT\n  int_val: 3000000000", "line 2, column 12: expected a 32-bit"),
            ("tensor_shape { dim { size: 1 }", "expected a field or '}', but the text ends"),
            ("string_val: \"open\n", "a string is not closed"),
            ("string_val: \"\\q\"", "an unknown escape"),
            ("int_val: [1 2]", "expected ',' or ']'"),
            (&deep, "nested too deeply"),
        ] {
            let message = parse::<TensorProto>(text.as_bytes()).unwrap_err().to_string();
            assert!(message.contains(expected), "{message}");
        }
    }
}
