//! Lowers a cluster, given its argument shapes, to `hlo`.
