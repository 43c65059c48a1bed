//! Where an op came from: the name that its framework gave it, and a line of the user's program.

use super::tables::{Tables, item};
use crate::error::Result;
use crate::ir::Location;

/// The builtin dialect's codes.
const CALL_SITE: usize = 10;
const POSITION: usize = 11;
const FUSED: usize = 12;
const FUSED_WITH_METADATA: usize = 13;
const NAMED: usize = 14;
const RANGE: usize = 22;

impl Tables<'_> {
    /// The outermost name in a location, and the innermost frame of its stack.
    pub fn location_at(&self, index: usize) -> Result<Location> {
        let entry = item(&self.attributes, index, "location")?;
        if !entry.is_binary || entry.dialect != "builtin" {
            return Ok(Location::default());
        }
        let mut cursor = entry.bytes;
        let (line, file) = match cursor.size()? {
            NAMED => {
                let node = self.attribute(&mut cursor)?.as_str().map(Into::into);
                let inner = self.nested(1, || self.location_at(cursor.size()?))?;
                return Ok(Location { node, ..inner });
            }
            code @ (CALL_SITE | FUSED | FUSED_WITH_METADATA) => {
                if code != CALL_SITE && cursor.size()? == 0 {
                    return Ok(Location::default());
                }
                let first = self.nested(1, || self.location_at(cursor.size()?))?;
                // In a stack, names are those of functions.
                return Ok(Location { node: first.node.filter(|_| code != CALL_SITE), ..first });
            }
            code @ (POSITION | RANGE) => {
                let file = self.attribute(&mut cursor)?;
                let has_line = code == POSITION || cursor.size()? > 0;
                (if has_line { cursor.size()? } else { 0 }, file)
            }
            _ => return Ok(Location::default()),
        };
        let file = file.as_str().filter(|_| line > 0);
        let source = file.map(|file| format!("{}:{line}", file.escape_debug()).into());
        Ok(Location { source, ..Location::default() })
    }
}
