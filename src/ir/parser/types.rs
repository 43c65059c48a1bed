//! Types.

use super::{ParseResult, Parser};
use crate::ir::types::{REFERENCE_NAMES, spelling};
use crate::ir::{Attribute, DYNAMIC, Type, TypeKind};
use crate::tensor::DType;

impl Parser<'_> {
    pub fn ty(&mut self) -> ParseResult<Type> {
        match self.peek() {
            Some(b'(') => {
                self.function_type().map(|(inputs, results)| Type::function(inputs, results))
            }
            Some(b'!') => self.shared_type(1, Self::dialect_type),
            _ => self.shared_type(0, Self::builtin_type),
        }
    }

    /// `type, type`
    pub fn types(&mut self) -> ParseResult<Vec<Type>> {
        self.separated(Self::ty)
    }

    /// `: type`
    pub fn colon_type(&mut self) -> ParseResult<Type> {
        self.expect(":")?;
        self.ty()
    }

    /// `(inputs) -> results`
    pub fn function_type(&mut self) -> ParseResult<(Vec<Type>, Vec<Type>)> {
        self.nested(|parser| {
            let inputs = parser.list("(", ")", Self::ty)?;
            parser.expect("->")?;
            let results =
                if parser.at("(") { parser.list("(", ")", Self::ty)? } else { vec![parser.ty()?] };
            Ok((inputs, results))
        })
    }

    /// Parses a type only if its spelling is new.
    fn shared_type(
        &mut self,
        sigil_length: usize,
        parse: fn(&mut Self) -> ParseResult<Type>,
    ) -> ParseResult<Type> {
        let start = self.position;
        let mut end =
            start + sigil_length + self.run(sigil_length, super::is_identifier_byte).len();
        match self.text.get(end) {
            Some(b'<') => end = self.group_end(end)?,
            _ if self.text[end..].trim_ascii_start().starts_with(b"<") => {
                return self.nested(parse);
            }
            _ => {}
        }
        let written = &self.text[start..end];
        // An alias is measured as it is parsed, so its definition takes no short cut.
        if let Some(known) = self.types.get(written).filter(|_| !self.aliases.is_defining).cloned()
        {
            self.rewind(end);
            return Ok(known);
        }
        let ty = self.nested(parse)?;
        self.types.insert(written, ty.clone());
        Ok(ty)
    }

    fn builtin_type(&mut self) -> ParseResult<Type> {
        let name = self.peek_identifier();
        let is_sized = |prefix| name.strip_prefix(prefix).is_some_and(|n| n.parse::<u32>().is_ok());
        if let Some(dtype) = DType::ALL.iter().find(|&&dtype| spelling(dtype) == name) {
            self.advance(name.len());
            return Ok(Type::scalar(*dtype));
        }
        if self.eat_keyword("tensor") {
            self.tensor_type()
        } else if self.eat_keyword("index") {
            Ok(Type::new(TypeKind::Index))
        } else if self.eat_keyword("tuple") {
            Ok(Type::new(TypeKind::Tuple(self.list("<", ">", Self::ty)?)))
        } else if self.eat_keyword("complex") {
            self.expect("<")?;
            let part = self.ty()?;
            self.expect(">")?;
            Ok(match part.kind() {
                TypeKind::Scalar(DType::F32) => DType::C64.into(),
                TypeKind::Scalar(DType::F64) => DType::C128.into(),
                _ => Type::opaque(&format!("complex<{part}>")),
            })
        } else if matches!(name, "none" | "memref" | "vector" | "f80" | "f128")
            || ["i", "si", "ui"].into_iter().any(is_sized)
        {
            self.advance(name.len());
            Ok(Type::opaque(&self.with_parameters(name)?))
        } else {
            Err(self.expected("a type"))
        }
    }

    fn tensor_type(&mut self) -> ParseResult<Type> {
        self.expect("<")?;
        let dims = if self.eat("*") {
            self.expect("x")?;
            None
        } else {
            let mut dims = Vec::new();
            while let Some(size) = self.dimension()? {
                dims.push(size);
                self.expect("x")?;
            }
            Some(dims)
        };
        let start = self.position;
        let element = self.ty()?;
        if element.is_tensor() || element.signature().is_some() {
            return Err(self.error_at(start, format!("invalid tensor element type: '{element}'")));
        }
        let encoding =
            if self.eat(",") { Some(self.attribute()?.to_string().into()) } else { None };
        self.expect(">")?;
        Ok(Type::new(TypeKind::Tensor { dims, element, encoding }))
    }

    /// A size or `?`, if one comes next.
    pub(super) fn dimension(&mut self) -> ParseResult<Option<i64>> {
        if self.eat("?") {
            return Ok(Some(DYNAMIC));
        }
        let digits = self.run(0, |byte| byte.is_ascii_digit());
        if digits.is_empty() {
            return Ok(None);
        }
        let size = digits.parse().map_err(|_| self.error("the dimension is too large"))?;
        self.advance(digits.len());
        Ok(Some(size))
    }

    fn dialect_type(&mut self) -> ParseResult<Type> {
        let start = self.position;
        let name = self.sigil_name(b'!', "a type")?;
        match name.split_once('.') {
            Some(("!tf_type", kind)) => self.tensorflow_type(name, kind),
            Some(("!tf_executor", "control")) => Ok(Type::control()),
            Some(("!tf_executor", kind)) if kind != "token" => {
                Err(self.error_at(start, format_args!("unknown tf_executor type: {kind}")))
            }
            None if !self.at("<") => match self.expand_alias(name, start)? {
                Attribute::Type(ty) => Ok(ty),
                _ => Err(self.error_at(start, "expected a type")),
            },
            _ => Ok(Type::opaque(&self.with_parameters(name)?)),
        }
    }

    fn tensorflow_type(&mut self, name: &str, kind: &str) -> ParseResult<Type> {
        if let Some(referent) = kind.strip_suffix("ref") {
            let referent = match REFERENCE_NAMES.iter().find(|(known, _)| *known == referent) {
                Some((_, dtype)) => Type::scalar(*dtype),
                None if referent == "resource" => Type::resource([]),
                None if referent == "variant" => Type::variant([]),
                None => Type::opaque(&format!("!tf_type.{referent}")),
            };
            return Ok(Type::new(TypeKind::Ref(referent)));
        }
        let mut subtypes = || if self.at("<") { self.list("<", ">", Self::ty) } else { Ok(vec![]) };
        match kind {
            "string" => Ok(DType::String.into()),
            "resource" => subtypes().map(Type::resource),
            "variant" => subtypes().map(Type::variant),
            _ => Ok(Type::opaque(&self.with_parameters(name)?)),
        }
    }

    /// `name`, which has been read, and the `<…>` after it, if any.
    pub(super) fn with_parameters(&mut self, name: &str) -> ParseResult<String> {
        let parameters = if self.at("<") { self.group()? } else { b"" };
        Ok(format!("{name}{}", String::from_utf8_lossy(parameters).replace('\r', "")))
    }
}
