//! The aliases `#loc`, `#loc1` and so on, which follow the module.

use std::fmt::{self, Display, Formatter};

use rustc_hash::FxHashMap;

use super::attribute::Quoted;
use crate::ir::{Location, Module};

pub(super) struct LocationAliases {
    numbers: FxHashMap<Location, usize>,
    in_order: Vec<Location>,
}

impl LocationAliases {
    pub fn new(module: &Module) -> Self {
        let (mut numbers, mut in_order) = (FxHashMap::default(), Vec::new());
        for op in module.walk(module.root()) {
            numbers.entry(module.location(op)).or_insert_with(|| {
                in_order.push(module.location(op));
                in_order.len() - 1
            });
        }
        Self { numbers, in_order }
    }

    pub fn of(&self, location: &Location) -> impl Display {
        let number = self.numbers[location];
        fmt::from_fn(
            move |f| if number == 0 { f.write_str("#loc") } else { write!(f, "#loc{number}") },
        )
    }

    pub fn write_definitions(&self, out: &mut Formatter<'_>, file: &str) -> fmt::Result {
        self.in_order.iter().try_for_each(|location| {
            let place = match location.line {
                0 => "unknown".to_string(),
                line => format!("{}:{line}:{}", Quoted(file.as_bytes()), location.column),
            };
            match &location.node {
                Some(node) => write!(
                    out,
                    "\n{} = loc({}({place}))",
                    self.of(location),
                    Quoted(node.as_bytes())
                ),
                None => write!(out, "\n{} = loc({place})", self.of(location)),
            }
        })
    }
}
