//! Runs what the bridge produces.
