//! Messages that describe a TPU system and a program compiled for it.
