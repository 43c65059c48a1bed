//! Regular expressions, in RE2's syntax.

use std::collections::BTreeMap;
use std::sync::Arc;

use parking_lot::Mutex;
use regex::bytes::Regex;

use super::prelude::*;
use crate::ops::definition::Literal;

const GLOBAL: &[(&str, Literal)] = &[("replace_global", True)];

pub(super) const OPS: &[OpDef] = &[
    single("RegexFullMatch", |op| match_whole(op, op.string(1)?)).like(0),
    single("StaticRegexFullMatch", |op| match_whole(op, op.bytes("pattern")?)).like(0),
    single("RegexReplace", |op| replace(op, op.string(1)?, op.string(2)?)).defaults(GLOBAL).like(0),
    single("StaticRegexReplace", |op| replace(op, op.bytes("pattern")?, op.bytes("rewrite")?))
        .defaults(GLOBAL)
        .like(0),
];

fn match_whole(op: &Run, pattern: &[u8]) -> Result<Tensor> {
    // Alone first, since the brackets around it could complete a broken pattern.
    compile(pattern)?;
    let regex = compile(&[b"\\A(?:", pattern, b")\\z"].concat())?;
    op.map_to_numbers(|string| Ok(regex.is_match(string)))
}

fn replace(op: &Run, pattern: &[u8], rewrite: &[u8]) -> Result<Tensor> {
    let (regex, limit) =
        (compile(pattern)?, if op.flag("replace_global")? { usize::MAX } else { 1 });
    // RE2 replaces nothing if the rewrite names a group that the pattern lacks.
    let Some(template) = template(rewrite, regex.captures_len()) else {
        return op.tensor(0).cloned();
    };
    let references = template.iter().filter(|&&byte| byte == b'{').count();
    op.map_strings(|string| {
        let (mut text, mut end) = (Vec::new(), 0);
        for captures in regex.captures_iter(string).take(limit) {
            let found = captures.get_match();
            let is_within_character = string.get(found.start()).is_some_and(|it| it & 0xC0 == 0x80);
            if !(found.is_empty() && is_within_character) {
                // A vector that grows holds up to three times its length.
                afford_bytes(3 * (template.len() + references * found.len()))?;
                text.extend(&string[end..found.start()]);
                captures.expand(&template, &mut text);
                end = found.end();
            }
        }
        text.extend(&string[end..]);
        Ok(text)
    })
}

/// Spells `\1` as `${1}`.
fn template(rewrite: &[u8], groups: usize) -> Option<Vec<u8>> {
    let (mut template, mut bytes) = (Vec::new(), rewrite.iter().copied());
    while let Some(byte) = bytes.next() {
        match (byte, (byte == b'\\').then(|| bytes.next()).flatten()) {
            (b'\\', Some(digit @ b'0'..=b'9')) if usize::from(digit - b'0') >= groups => {
                return None;
            }
            (b'\\', Some(digit @ b'0'..=b'9')) => template.extend([b'$', b'{', digit, b'}']),
            (b'\\', Some(b'\\')) => template.push(byte),
            (b'\\', _) => break,
            (b'$', _) => template.extend(b"$$"),
            _ => template.push(byte),
        }
    }
    Some(template)
}

/// Compiling costs far more than a batch of matches, so recent patterns are kept.
fn compile(pattern: &[u8]) -> Result<Arc<Regex>> {
    const CAPACITY: usize = 256;
    /// The regex crate's own limits on a program and on its caches.
    const LARGEST_PROGRAM: usize = 32 << 20;
    /// Three bytes can name a class of hundreds of ranges.
    const BYTES_TO_PARSE_ONE: usize = 2 << 10;
    static RECENT: Mutex<BTreeMap<Vec<u8>, Arc<Regex>>> = Mutex::new(BTreeMap::new());
    if let Some(regex) = RECENT.lock().get(pattern) {
        return Ok(regex.clone());
    }
    let invalid = |reason: &dyn std::fmt::Display| {
        error!(InvalidArgument, "the pattern {} is invalid: {reason}", quoted(pattern))
    };
    afford_bytes(LARGEST_PROGRAM + BYTES_TO_PARSE_ONE * pattern.len())?;
    let text = str::from_utf8(pattern).map_err(|error| invalid(&error))?;
    let regex = Arc::new(Regex::new(&from_re2(text)).map_err(|error| invalid(&error))?);
    let mut recent = RECENT.lock();
    if recent.len() == CAPACITY {
        recent.clear();
    }
    recent.insert(pattern.to_vec(), regex.clone());
    Ok(regex)
}

/// In RE2, `\d`, `\s`, `\w` and `\b` know only ASCII, classes do not nest or combine, and a brace
/// that starts no count stands for itself.
fn from_re2(mut rest: &str) -> String {
    let (mut pattern, mut is_in_class) = (String::new(), false);
    while let Some(next) = rest.chars().next() {
        let through = |end: &str| rest.find(end).map_or(rest.len(), |at| at + end.len());
        let verbatim = |length: usize| (length, rest[..length].to_string());
        let (length, spelling) = match (next, is_in_class) {
            ('\\', _) => escape_from_re2(rest),
            ('[', true) if rest.starts_with("[:") && rest.contains(":]") => verbatim(through(":]")),
            ('[' | '&' | '~', true) => (1, format!("\\{next}")),
            ('-', true) if rest.starts_with("--") => (2, "-\\-".into()),
            ('[', false) => {
                is_in_class = true;
                let openings = ["[^]", "[]", "["];
                verbatim(openings.iter().find(|&&it| rest.starts_with(it)).map_or(1, |it| it.len()))
            }
            (']', true) => {
                is_in_class = false;
                verbatim(1)
            }
            ('{', false) if !is_count(&rest[..through("}")]) => (1, "\\{".into()),
            _ => verbatim(next.len_utf8()),
        };
        pattern += &spelling;
        rest = &rest[length..];
    }
    pattern
}

/// The length of the escape that starts `text`, and its new spelling.
fn escape_from_re2(text: &str) -> (usize, String) {
    let Some(letter) = text[1..].chars().next() else { return (1, text.into()) };
    let length = 1 + letter.len_utf8();
    let negation = if letter.is_uppercase() { "^" } else { "" };
    match letter {
        'd' | 'D' => (2, format!("[{negation}0-9]")),
        's' | 'S' => (2, format!(r"[{negation}\t\n\f\r ]")),
        'w' | 'W' => (2, format!("[{negation}0-9A-Za-z_]")),
        'b' | 'B' => (2, format!(r"(?-u:\{letter})")),
        'C' => (2, "(?s-u:.)".into()),
        'Q' => {
            let end = text.find(r"\E").unwrap_or(text.len());
            (text.len().min(end + 2), regex::escape(&text[2..end]))
        }
        'p' | 'P' | 'x' if text[2..].starts_with('{') => {
            let length = text.find('}').map_or(text.len(), |at| at + 1);
            (length, text[..length].replace(r"\p{^", r"\P{"))
        }
        _ if letter.is_ascii_punctuation() => (2, regex::escape(&text[1..2])),
        _ => (length, text[..length].into()),
    }
}

fn is_count(braces: &str) -> bool {
    let inside = braces[1..].strip_suffix('}').unwrap_or_default();
    let (low, high) = inside.split_once(',').unwrap_or((inside, ""));
    !low.is_empty() && low.bytes().chain(high.bytes()).all(|byte| byte.is_ascii_digit())
}
