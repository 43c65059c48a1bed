//! Real devices, through the PJRT C API.
