//! Passes that know nothing of TPUs.
