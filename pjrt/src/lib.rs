//! systole as a PJRT plugin.
