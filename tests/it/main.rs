//! Tests of the library and the command, as one binary.
