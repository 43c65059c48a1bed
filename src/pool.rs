//! The one compute pool, in which the caller takes part. Imports only `error`.
