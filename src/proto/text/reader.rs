//! The syntax of protobuf's text format.

use super::Field;
use crate::error::{Error, Result, bail, ensure, error};

/// As in the binary format.
const MAX_DEPTH: usize = 100;

/// Is given a field's name, and reads one value of it.
type OnField<'f> = dyn FnMut(&str, &mut Reader) -> Result<()> + 'f;

pub(crate) struct Reader<'t> {
    text: &'t [u8],
    position: usize,
    depth: usize,
}

impl<'t> Reader<'t> {
    pub(super) fn new(text: &'t [u8]) -> Self {
        Self { text, position: 0, depth: 0 }
    }

    pub fn read<T: Field>(&mut self) -> Result<T> {
        let mut value = T::default();
        value.merge(self)?;
        Ok(value)
    }

    /// Passes over one value of any type.
    pub fn skip(&mut self) -> Result<()> {
        match self.peek() {
            Some(b'{' | b'<') => self.message(&mut |_, reader| reader.skip()),
            Some(b'"' | b'\'') => self.string().map(drop),
            _ => self.word("a value", |_| Some(())),
        }
    }

    pub(super) fn message(&mut self, on_field: &mut OnField) -> Result<()> {
        let brackets = [(b'{', b'}'), (b'<', b'>')].into_iter().find(|&(open, _)| self.eat(open));
        let (_, close) = brackets.ok_or_else(|| self.expected("'{'"))?;
        ensure!(self.depth < MAX_DEPTH, ResourceExhausted, "messages are nested too deeply");
        self.depth += 1;
        self.fields(Some(close), on_field)?;
        self.depth -= 1;
        Ok(())
    }

    /// Reads fields up to the bracket `close`, or else to the end of the text.
    pub(super) fn fields(&mut self, close: Option<u8>, on_field: &mut OnField) -> Result<()> {
        while self.peek() != close {
            let is_extension = self.eat(b'[');
            let wanted = if close.is_some() { "a field or '}'" } else { "a field" };
            let name = self.word(wanted, Some)?;
            if is_extension && !self.eat(b']') {
                return Err(self.expected("']'"));
            }
            self.eat(b':');
            match self.eat(b'[') {
                true => self.list(name, on_field)?,
                false => on_field(name, self)?,
            }
            _ = self.eat(b',') || self.eat(b';');
        }
        self.position += usize::from(close.is_some());
        Ok(())
    }

    fn list(&mut self, name: &str, on_field: &mut OnField) -> Result<()> {
        while !self.eat(b']') {
            on_field(name, self)?;
            if !self.eat(b',') && self.peek() != Some(b']') {
                return Err(self.expected("',' or ']'"));
            }
        }
        Ok(())
    }

    /// A name or a number, as `convert` understands it.
    pub(super) fn word<T>(
        &mut self,
        wanted: &str,
        convert: impl FnOnce(&'t str) -> Option<T>,
    ) -> Result<T> {
        self.peek();
        let word = self.leading(|byte| byte.is_ascii_alphanumeric() || b"_+-./".contains(&byte));
        let value = str::from_utf8(word).ok().filter(|word| !word.is_empty()).and_then(convert);
        let value = value.ok_or_else(|| self.expected(wanted))?;
        self.position += word.len();
        Ok(value)
    }

    /// Adjacent literals are joined.
    pub(super) fn string(&mut self) -> Result<Vec<u8>> {
        let (mut bytes, mut literals) = (Vec::new(), 0);
        while let Some(quote @ (b'"' | b'\'')) = self.peek() {
            self.position += 1;
            loop {
                match self.next_in_string()? {
                    b'\\' => self.escape(&mut bytes)?,
                    byte if byte == quote => break,
                    byte => bytes.push(byte),
                }
            }
            literals += 1;
        }
        if literals == 0 { Err(self.expected("a string")) } else { Ok(bytes) }
    }

    fn escape(&mut self, bytes: &mut Vec<u8>) -> Result<()> {
        let byte = match self.next_in_string()? {
            b'0'..=b'7' => {
                self.position -= 1;
                self.digits(8, 3) as u8
            }
            b'x' | b'X' => self.digits(16, 2) as u8,
            kind @ (b'u' | b'U') => {
                let code = self.digits(16, if kind == b'u' { 4 } else { 8 });
                let character = char::from_u32(code).unwrap_or(char::REPLACEMENT_CHARACTER);
                bytes.extend(character.to_string().bytes());
                return Ok(());
            }
            b'a' => 0x07,
            b'b' => 0x08,
            b't' => b'\t',
            b'n' => b'\n',
            b'v' => 0x0b,
            b'f' => 0x0c,
            b'r' => b'\r',
            byte @ (b'\\' | b'"' | b'\'' | b'?') => byte,
            _ => bail!(InvalidProgram, "a string has an unknown escape"),
        };
        bytes.push(byte);
        Ok(())
    }

    fn digits(&mut self, radix: u32, most: usize) -> u32 {
        let rest = self.text[self.position..].iter().take(most);
        rest.map_while(|&byte| char::from(byte).to_digit(radix)).fold(0, |value, digit| {
            self.position += 1;
            value * radix + digit
        })
    }

    fn next_in_string(&mut self) -> Result<u8> {
        let byte = self.text.get(self.position).filter(|&&byte| byte != b'\n');
        let &byte = byte.ok_or_else(|| error!(InvalidProgram, "a string is not closed"))?;
        self.position += 1;
        Ok(byte)
    }

    fn eat(&mut self, byte: u8) -> bool {
        let is_there = self.peek() == Some(byte);
        self.position += usize::from(is_there);
        is_there
    }

    /// Moves past spaces and comments, and gives the byte after them.
    fn peek(&mut self) -> Option<u8> {
        loop {
            self.position += self.leading(|byte| byte.is_ascii_whitespace()).len();
            match self.text.get(self.position) {
                Some(b'#') => self.position += self.leading(|byte| byte != b'\n').len(),
                next => return next.copied(),
            }
        }
    }

    fn leading(&self, belongs: impl Fn(u8) -> bool) -> &'t [u8] {
        self.text[self.position..].split(|&byte| !belongs(byte)).next().unwrap_or_default()
    }

    fn expected(&self, wanted: &str) -> Error {
        let ending = if self.position == self.text.len() { ", but the text ends" } else { "" };
        error!(InvalidProgram, "expected {wanted}{ending}")
    }

    pub(super) fn place(&self) -> String {
        let lines = self.text[..self.position].split(|&byte| byte == b'\n');
        let (line, before) = lines.enumerate().last().unwrap_or_default();
        format!("line {}, column {}", line + 1, before.len() + 1)
    }
}
