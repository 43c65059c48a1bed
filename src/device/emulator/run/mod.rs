//! Running a schedule: a replica is a program counter and a frame, and a gang advances them all.

mod collective;
mod frame;
mod gang;
mod replica;
mod twins;

pub(super) use frame::Frame;
pub(super) use gang::Gang;
pub(super) use replica::alone;
