//! Turns StableHLO and CHLO modules into `hlo`.
