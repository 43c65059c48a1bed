//! Passes that gather annotated ops into clusters and free them of resources.
