//! Facts about a module that several passes need. An analysis keeps its own tables and never
//! edits the IR.

mod aliases;
pub(crate) mod attributes;
mod calls;
mod effects;

pub(crate) use aliases::Aliases;
pub(crate) use calls::{CallKind, CallSite, callees_first, reachable_functions};
pub(crate) use effects::{Effects, SideEffects};
