//! What a pass is, and how passes are found and run.
