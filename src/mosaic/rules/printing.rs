//! `pl.debug_print`.

use std::sync::LazyLock;

use regex::Regex;

use super::{Lowered, Rule, Site};
use crate::error::{Result, error};
use crate::hlo::{Node, Op};
use crate::mosaic::types::unsigned;

/// A value's kind and its position, as in `$u0`.
static PLACEHOLDER: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"\$([fsu]?)([0-9]+)").expect("it is well formed"));

pub(super) fn rule(name: &str) -> Option<Rule> {
    Some(match name {
        "tpu.log" => scalars,
        "tpu.log_buffer" => |site| {
            let array = site.frame.read(&site.frame.view(site.memref(0)?)?)?;
            let array = array.reshape(&site.fields.naturals("shape")?)?;
            print(site, vec![site.fields.word("tag")?.to_owned()], &[array])
        },
        _ => return None,
    })
}

fn scalars<'b>(site: &Site<'_, 'b>) -> Lowered<'b> {
    let tag = site.fields.word("tag")?;
    if !site.fields.flag("formatted") {
        let mut texts = vec![" ".to_owned(); site.operands.len().max(1)];
        texts[0] =
            if site.operands.is_empty() { tag.to_owned() } else { format!("{} ", tag.trim_end()) };
        return print(site, texts, &site.operands);
    }
    let value = |found: regex::Captures| {
        let value = found[2].parse().ok().and_then(|at: usize| site.operands.get(at).copied());
        let value =
            value.ok_or_else(|| error!(InvalidProgram, "there is no value {}", &found[2]))?;
        Ok(if &found[1] == "u" { unsigned(value) } else { value })
    };
    let values = PLACEHOLDER.captures_iter(tag).map(value).collect::<Result<Vec<_>>>()?;
    print(site, PLACEHOLDER.split(tag).map(str::to_owned).collect(), &values)
}

fn print<'b>(site: &Site<'_, 'b>, texts: Vec<String>, values: &[Node<'b>]) -> Lowered<'b> {
    site.builder.instruction(Op::Print { texts: texts.into() }, values, &[])
}
