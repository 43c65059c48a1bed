//! Facts about a module, each returned as a table of its own.
