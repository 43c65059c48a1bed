//! The `systole` command.

/// The passes make and free many small objects. A program that embeds the library picks its own.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> std::process::ExitCode {
    systole::cli::main(std::env::args_os())
}
