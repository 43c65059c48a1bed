//! Tokens and lists of things.

use std::borrow::Cow;
use std::fmt::Display;
use std::sync::Arc;

use super::{ParseResult, Parser};
use crate::ir::Diagnostic;

/// A number as written, before its type is known.
#[derive(Clone, Copy)]
pub(super) enum Number {
    Integer(i128),
    /// An integer, or the bits of a float.
    Hexadecimal(i128),
    Float(f64),
}

impl<'a> Parser<'a> {
    /// The first byte of the next token.
    pub fn peek(&self) -> Option<u8> {
        self.text.get(self.position).copied()
    }

    /// Whether the text goes on with `punctuation`.
    pub fn at(&self, punctuation: &str) -> bool {
        self.rest().starts_with(punctuation.as_bytes())
    }

    pub fn eat(&mut self, punctuation: &str) -> bool {
        let found = self.at(punctuation);
        if found {
            self.advance(punctuation.len());
        }
        found
    }

    pub fn expect(&mut self, punctuation: &str) -> ParseResult {
        if self.eat(punctuation) { Ok(()) } else { Err(self.expected(format!("'{punctuation}'"))) }
    }

    /// The bare identifier that comes next, or else nothing.
    pub fn peek_identifier(&self) -> &'a str {
        match self.peek() {
            Some(b'a'..=b'z' | b'A'..=b'Z' | b'_') => self.run(0, is_identifier_byte),
            _ => "",
        }
    }

    pub fn identifier(&mut self) -> ParseResult<&'a str> {
        let word = self.peek_identifier();
        if word.is_empty() {
            return Err(self.expected("an identifier"));
        }
        self.advance(word.len());
        Ok(word)
    }

    pub fn eat_keyword(&mut self, keyword: &str) -> bool {
        self.peek_identifier() == keyword && self.eat(keyword)
    }

    pub fn expect_keyword(&mut self, keyword: &str) -> ParseResult {
        if self.eat_keyword(keyword) { Ok(()) } else { Err(self.expected(format!("'{keyword}'"))) }
    }

    pub fn integer(&mut self) -> ParseResult<i64> {
        let start = self.position;
        match self.number()? {
            Number::Integer(value) | Number::Hexadecimal(value) => i64::try_from(value).ok(),
            Number::Float(_) => None,
        }
        .ok_or_else(|| self.error_at(start, "expected a 64-bit integer"))
    }

    /// A decimal number, with or without a point.
    pub fn float(&mut self) -> ParseResult<f64> {
        let start = self.position;
        match self.number()? {
            Number::Float(value) => Ok(value),
            Number::Integer(value) => Ok(value as f64),
            Number::Hexadecimal(_) => Err(self.error_at(start, "expected a decimal number")),
        }
    }

    /// `[1, 2]`
    pub fn integer_list(&mut self) -> ParseResult<Vec<i64>> {
        self.list("[", "]", Self::integer)
    }

    pub(super) fn number(&mut self) -> ParseResult<Number> {
        let start = self.position;
        let sign = if self.eat("-") { -1 } else { 1 };
        let (length, number) = if self.at("0x") {
            let digits = self.run(2, |byte| byte.is_ascii_hexdigit());
            let value = i128::from_str_radix(digits, 16).ok();
            (2 + digits.len(), value.map(|value| Number::Hexadecimal(i128::from(sign) * value)))
        } else {
            let digits = self.run(0, |byte| byte.is_ascii_digit());
            if digits.is_empty() {
                return Err(self.expected("a number"));
            }
            if self.rest().get(digits.len()) == Some(&b'.') {
                let text = self.run(0, |byte| byte.is_ascii_digit() || b".eE+-".contains(&byte));
                let value = text.parse::<f64>().ok();
                (text.len(), value.map(|value| Number::Float(f64::from(sign) * value)))
            } else {
                let value = digits.parse::<i128>().ok();
                (digits.len(), value.map(|value| Number::Integer(i128::from(sign) * value)))
            }
        };
        self.advance(length);
        number.ok_or_else(|| self.error_at(start, "the number is malformed or too large"))
    }

    /// The bytes of a string literal.
    pub fn string(&mut self) -> ParseResult<Cow<'a, [u8]>> {
        if self.peek() != Some(b'"') {
            return Err(self.expected("a string"));
        }
        let (start, end) = (self.position, self.string_end(self.position)?);
        let written = &self.text[start + 1..end - 1];
        self.rewind(end);
        if !written.contains(&b'\\') {
            return Ok(Cow::Borrowed(written));
        }
        let bytes = unescape(written).map(Cow::Owned);
        bytes.ok_or_else(|| self.error_at(start, "unknown escape in string literal"))
    }

    /// An identifier, bare or quoted.
    pub(super) fn name(&mut self) -> ParseResult<Arc<str>> {
        if self.peek() == Some(b'"') {
            let bytes = self.string()?;
            return Ok(self.intern(&String::from_utf8_lossy(&bytes)));
        }
        let word = self.identifier()?;
        Ok(self.intern(word))
    }

    /// `@name`
    pub fn symbol(&mut self) -> ParseResult<Arc<str>> {
        self.expect("@")?;
        self.name()
    }

    /// `%name`, `^name`, `#name` or `!name`, with the sigil.
    pub(super) fn sigil_name(&mut self, sigil: u8, what: &str) -> ParseResult<&'a str> {
        let is_name_byte = |byte| is_identifier_byte(byte) || byte == b'-';
        if self.peek() != Some(sigil) || self.run(1, is_name_byte).is_empty() {
            return Err(self.expected(what));
        }
        let name = self.ascii(0, 1 + self.run(1, is_name_byte).len());
        self.advance(name.len());
        Ok(name)
    }

    /// One or more items with commas between them.
    pub fn separated<T>(
        &mut self,
        mut item: impl FnMut(&mut Self) -> ParseResult<T>,
    ) -> ParseResult<Vec<T>> {
        let mut items = vec![item(self)?];
        while self.eat(",") {
            items.push(item(self)?);
        }
        Ok(items)
    }

    /// Any number of items between brackets.
    pub fn list<T>(
        &mut self,
        open: &str,
        close: &str,
        item: impl FnMut(&mut Self) -> ParseResult<T>,
    ) -> ParseResult<Vec<T>> {
        self.expect(open)?;
        let items = if self.at(close) { Vec::new() } else { self.separated(item)? };
        self.expect(close)?;
        Ok(items)
    }

    /// Skips the bracketed group that opens here, and gives it with its brackets.
    pub fn group(&mut self) -> ParseResult<&'a [u8]> {
        let (start, end) = (self.position, self.group_end(self.position)?);
        self.rewind(end);
        Ok(&self.text[start..end])
    }

    pub(super) fn group_end(&self, start: usize) -> ParseResult<usize> {
        let (mut index, mut open) = (start, 0);
        while index < self.text.len() {
            match self.text[index] {
                b'<' | b'(' | b'[' | b'{' => open += 1,
                _ if open == 0 => break,
                b'>' | b')' | b']' | b'}' if open == 1 => return Ok(index + 1),
                b'>' | b')' | b']' | b'}' => open -= 1,
                b'-' if self.text.get(index + 1) == Some(&b'>') => index += 1,
                b'"' => index = self.string_end(index)? - 1,
                b'/' if self.text[index..].starts_with(b"//") => index = self.line_end(index),
                _ => {}
            }
            index += 1;
        }
        Err(self.error_at(start, "expected balanced brackets"))
    }

    fn string_end(&self, start: usize) -> ParseResult<usize> {
        let mut index = start + 1;
        while index < self.text.len() {
            match self.text[index] {
                b'"' => return Ok(index + 1),
                b'\n' => break,
                b'\\' => index += 2,
                _ => index += 1,
            }
        }
        Err(self.error_at(start, "expected '\"' in string literal"))
    }

    fn line_end(&self, start: usize) -> usize {
        let length = self.text[start..].iter().position(|&byte| byte == b'\n' || byte == b'\r');
        length.map_or(self.text.len(), |length| start + length)
    }

    /// The offset of the next token, for [`Parser::rewind`] and [`Parser::error_at`].
    pub fn position(&self) -> usize {
        self.position
    }

    pub fn rewind(&mut self, position: usize) {
        self.position = position;
        self.advance(0);
    }

    /// Moves past `length` bytes, then past spaces and comments.
    pub(super) fn advance(&mut self, length: usize) {
        self.position += length;
        while self.position < self.text.len() {
            match self.text[self.position] {
                b' ' | b'\n' | b'\t' | b'\r' => self.position += 1,
                b'/' if self.at("//") => self.position = self.line_end(self.position),
                _ => break,
            }
        }
    }

    pub(super) fn rest(&self) -> &'a [u8] {
        &self.text[self.position..]
    }

    /// The ASCII bytes that pass `accept`, from `offset` bytes past the cursor.
    pub(super) fn run(&self, offset: usize, accept: impl Fn(u8) -> bool) -> &'a str {
        let (rest, mut end) = (self.rest(), offset);
        while end < rest.len() && accept(rest[end]) {
            end += 1;
        }
        self.ascii(offset, end)
    }

    fn ascii(&self, start: usize, end: usize) -> &'a str {
        std::str::from_utf8(&self.rest()[start..end]).unwrap_or_default()
    }

    /// An error at the next token.
    pub fn error(&self, message: impl Display) -> Diagnostic {
        self.error_at(self.position, message)
    }

    pub fn error_at(&self, position: usize, message: impl Display) -> Diagnostic {
        Diagnostic::error(self.location_at(position), message)
    }

    /// An error that also says what came instead.
    pub fn expected(&self, what: impl Display) -> Diagnostic {
        let next = String::from_utf8_lossy(&self.rest()[..self.rest().len().min(16)]);
        match next.split_ascii_whitespace().next() {
            Some(found) => {
                self.error(format_args!("expected {what}, found '{}'", found.escape_debug()))
            }
            None => self.error(format_args!("expected {what}, found the end of the text")),
        }
    }
}

pub(in crate::ir) fn is_identifier_byte(byte: u8) -> bool {
    matches!(byte, b'a'..=b'z' | b'A'..=b'Z' | b'0'..=b'9' | b'_' | b'$' | b'.')
}

pub(super) fn hex_byte(high: u8, low: u8) -> Option<u8> {
    const NOT_HEX: u8 = 0xFF;
    const VALUES: [u8; 256] = {
        let (mut values, mut digit) = ([NOT_HEX; 256], 0);
        while digit < 16 {
            values[b"0123456789abcdef"[digit] as usize] = digit as u8;
            values[b"0123456789ABCDEF"[digit] as usize] = digit as u8;
            digit += 1;
        }
        values
    };
    let values = &VALUES;
    let (high, low) = (values[high as usize], values[low as usize]);
    if high | low == NOT_HEX { None } else { Some(high << 4 | low) }
}

fn unescape(mut written: &[u8]) -> Option<Vec<u8>> {
    let mut bytes = Vec::with_capacity(written.len());
    loop {
        let byte;
        (byte, written) = match written {
            [] => return Some(bytes),
            [b'\\', b'n', rest @ ..] => (b'\n', rest),
            [b'\\', b't', rest @ ..] => (b'\t', rest),
            [b'\\', quoted @ (b'"' | b'\\'), rest @ ..] => (*quoted, rest),
            [b'\\', high, low, rest @ ..] => (hex_byte(*high, *low)?, rest),
            [b'\\', ..] => return None,
            [plain, rest @ ..] => (*plain, rest),
        };
        bytes.push(byte);
    }
}
