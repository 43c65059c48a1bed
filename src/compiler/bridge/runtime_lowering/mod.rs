//! Passes that turn clusters into compile and execute ops on assigned devices.
