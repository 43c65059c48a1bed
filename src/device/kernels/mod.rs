//! Matrix multiplication, convolution and pooling for the emulator, tuned by hand.
