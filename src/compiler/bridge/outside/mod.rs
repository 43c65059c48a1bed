//! Passes that move host work out of clusters.
