//! Attributes.

use std::sync::Arc;

use super::elements::from_tensor_proto;
use super::{ParseResult, Parser};
use crate::ir::elements::storage_dtype;
use crate::ir::{Attribute, Attributes, DYNAMIC, Type};
use crate::tensor::{DType, Scalar};

use super::cursor::Number;

impl Parser<'_> {
    pub fn attribute(&mut self) -> ParseResult<Attribute> {
        match self.peek() {
            Some(b'"') => {
                let string = Attribute::from(&*self.string()?);
                self.optional_colon_type().map(|_| string)
            }
            Some(b'-' | b'0'..=b'9') => self.number_attribute(),
            Some(b'[') => {
                let items = self.nested(|parser| parser.list("[", "]", Self::attribute))?;
                Ok(Attribute::Array(items.into()))
            }
            Some(b'{') => self.dictionary().map(Into::into),
            Some(b'@') => self.symbol_reference(),
            Some(b'#') => self.dialect_attribute(),
            _ => self.keyword_attribute(),
        }
    }

    /// Adds the entries of `{name = value, …}`, if a dictionary comes next.
    pub fn optional_attributes(&mut self, attributes: &mut Attributes) -> ParseResult {
        if self.peek() != Some(b'{') {
            return Ok(());
        }
        let start = self.position;
        let entries = self.nested(|parser| parser.list("{", "}", Self::named_attribute))?;
        let expected = attributes.len() + entries.len();
        attributes.extend(entries);
        if attributes.len() < expected {
            return Err(self.error_at(start, "duplicate key in dictionary attribute"));
        }
        Ok(())
    }

    /// `attributes {name = value, …}`, if the keyword comes next.
    pub fn keyword_attributes(&mut self, attributes: &mut Attributes) -> ParseResult {
        if self.eat_keyword("attributes") {
            attributes.extend(self.dictionary()?.iter());
        }
        Ok(())
    }

    pub fn dictionary(&mut self) -> ParseResult<Attributes> {
        if !self.at("{") {
            return Err(self.expected("'{'"));
        }
        let mut entries = Attributes::new();
        self.optional_attributes(&mut entries).map(|()| entries)
    }

    fn named_attribute(&mut self) -> ParseResult<(Arc<str>, Attribute)> {
        let name = self.name()?;
        Ok((name, if self.eat("=") { self.attribute()? } else { Attribute::Unit }))
    }

    fn optional_colon_type(&mut self) -> ParseResult<Option<Type>> {
        if self.eat(":") { self.ty().map(Some) } else { Ok(None) }
    }

    fn number_attribute(&mut self) -> ParseResult<Attribute> {
        let start = self.position;
        let number = self.number()?;
        let ty = match (self.optional_colon_type()?, number) {
            (Some(ty), _) => ty,
            (None, Number::Float(_)) => DType::F64.into(),
            (None, _) => DType::I64.into(),
        };
        let dtype = storage_dtype(&ty).filter(|_| !ty.is_tensor());
        let dtype = dtype.filter(|&dtype| dtype != DType::String && !dtype.is_complex());
        let dtype = dtype.ok_or_else(|| self.error_at(start, format!("'{ty}' has no literals")))?;
        Ok(match dtype.decode(self.encode_number(number, dtype, start)?) {
            Scalar::Bool(value) => Attribute::Bool(value),
            Scalar::Signed(value) => Attribute::Int(value, ty),
            Scalar::Unsigned(value) => Attribute::Int(value as i64, ty),
            float => Attribute::Float(float.to_f64().to_bits(), ty),
        })
    }

    fn symbol_reference(&mut self) -> ParseResult<Attribute> {
        let mut path = vec![self.symbol()?];
        while self.eat("::") {
            path.push(self.symbol()?);
        }
        Ok(match &path[..] {
            [only] => Attribute::Symbol(only.clone()),
            _ => Attribute::NestedSymbol(path.into()),
        })
    }

    fn keyword_attribute(&mut self) -> ParseResult<Attribute> {
        let keyword = self.peek_identifier();
        let parse: fn(&mut Self) -> ParseResult<Attribute> = match keyword {
            "true" => |_| Ok(true.into()),
            "false" => |_| Ok(false.into()),
            "unit" => |_| Ok(Attribute::Unit),
            "array" => Self::dense_array,
            "dense" => Self::dense_elements,
            "dense_resource" => Self::dense_resource,
            "sparse" | "affine_map" | "strided" | "loc" => return self.opaque_builtin(keyword),
            "" if !self.at("!") && !self.at("(") => return Err(self.expected("an attribute")),
            _ => return self.ty().map(Attribute::Type),
        };
        self.advance(keyword.len());
        self.nested(parse)
    }

    fn opaque_builtin(&mut self, keyword: &str) -> ParseResult<Attribute> {
        self.advance(keyword.len());
        let text = format!("{keyword}{}", String::from_utf8_lossy(self.group()?));
        Ok(Attribute::Opaque(text.into(), self.optional_colon_type()?))
    }

    fn dialect_attribute(&mut self) -> ParseResult<Attribute> {
        let start = self.position;
        match self.sigil_name(b'#', "an attribute")? {
            "#tf_type.shape" => self.shape_attribute(),
            "#tf_type.func" => self.function_attribute(),
            name if !name.contains('.') && !self.at("<") => self.expand_alias(name, start),
            name => {
                let text = self.with_parameters(name)?;
                let ty = self.optional_colon_type()?;
                let constant = ty.as_ref().and_then(|ty| from_tensor_proto(&text, ty));
                Ok(constant.map_or_else(|| Attribute::Opaque(text.into(), ty), Attribute::from))
            }
        }
    }

    /// `<2x?>`, `<>` or `<*>`. Older text has `-1` for `?`.
    fn shape_attribute(&mut self) -> ParseResult<Attribute> {
        self.expect("<")?;
        if self.eat("*") {
            return self.expect(">").map(|()| Attribute::shape(None));
        }
        let mut dims = Vec::new();
        while !self.eat(">") {
            if !dims.is_empty() {
                self.expect("x")?;
            }
            let size = if self.eat("-1") { Some(DYNAMIC) } else { self.dimension()? };
            dims.push(size.ok_or_else(|| self.expected("a dimension"))?);
        }
        Ok(Attribute::shape(Some(&dims)))
    }

    /// `<@name, {…}>`; no name is written `""`.
    fn function_attribute(&mut self) -> ParseResult<Attribute> {
        self.expect("<")?;
        let name = if self.at("\"") { self.name()? } else { self.symbol()? };
        self.expect(",")?;
        let attributes = self.dictionary()?;
        self.expect(">")?;
        Ok(Attribute::Func(name, Arc::new(attributes)))
    }
}
