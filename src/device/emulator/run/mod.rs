//! Running a schedule: a replica is a program counter and a frame, and a gang advances them all.

mod collective;
mod gang;
mod mail;
mod parts;
mod program;
mod region;
mod replica;
mod roster;
mod twins;

pub(super) use gang::ReplicaGang;
pub(super) use program::{LinkedProgram, Processor};
pub(super) use replica::{LaunchContext, alone};
