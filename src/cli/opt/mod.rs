//! `systole opt`: runs passes over MLIR text, with the flags of `tf-opt`.

mod expectations;
mod flags;

use std::fs::File;
use std::io::{self, BufWriter, Read, Write};
use std::process::ExitCode;
use std::time::{Duration, Instant};

use flags::Flags;

use crate::compiler::pass::PassManager;
use crate::encoding::as_utf8;
use crate::error::{Result, Within};
use crate::import::atomic_file;
use crate::ir::{self, Diagnostic, Module};

const SPLIT_MARKER: &str = "// -----";
const BAD_USAGE: u8 = 2;

#[derive(clap::Args)]
pub(super) struct Arguments {
    #[arg(allow_hyphen_values = true, trailing_var_arg = true)]
    words: Vec<String>,
}

pub(super) fn main(arguments: Arguments) -> Result<ExitCode> {
    let mut session = match Flags::parse(&arguments.words).and_then(Session::new) {
        Ok(session) => session,
        Err(error) => {
            say!("error: {error}\nTry 'systole opt --help'.");
            return Ok(ExitCode::from(BAD_USAGE));
        }
    };
    if session.flags.help {
        io::stdout().write_all(flags::help().as_bytes())?;
        return Ok(ExitCode::SUCCESS);
    }
    let input = session.read_input()?;
    let input = as_utf8(&input);
    let chunks = if session.flags.split_input_file { split(&input) } else { vec![(0, &*input)] };
    let mut succeeded = true;
    let mut printed = Vec::new();
    for (lines_before, chunk) in chunks {
        let (text, is_sound) = session.process(lines_before, chunk);
        printed.push(text);
        succeeded &= is_sound;
    }
    // A failed run leaves the output file, which may be the input, as it was.
    if succeeded || session.flags.output.is_none() {
        session.write_output(&printed)?;
    }
    session.report_timing();
    Ok(if succeeded { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

/// Cuts the text at each marker line. Each chunk comes with the number of lines before it.
fn split(text: &[u8]) -> Vec<(usize, &[u8])> {
    let mut chunks = Vec::new();
    let (mut first_line, mut start, mut end) = (0, 0, 0);
    for (number, line) in text.split_inclusive(|&byte| byte == b'\n').enumerate() {
        if line.trim_ascii() == SPLIT_MARKER.as_bytes() {
            chunks.push((first_line, &text[start..end]));
            (first_line, start) = (number + 1, end + line.len());
        }
        end += line.len();
    }
    chunks.push((first_line, &text[start..]));
    chunks
}

struct Session {
    flags: Flags,
    passes: PassManager,
    timings: Vec<(&'static str, Duration)>,
}

impl Session {
    fn new(flags: Flags) -> Result<Self> {
        Ok(Self { passes: PassManager::new(&flags.passes)?, flags, timings: Vec::new() })
    }

    fn source_name(&self) -> &str {
        self.flags.input.as_deref().unwrap_or("<stdin>")
    }

    fn read_input(&self) -> Result<Vec<u8>> {
        let mut text = Vec::new();
        let read = match &self.flags.input {
            Some(path) => File::open(path).and_then(|mut file| file.read_to_end(&mut text)),
            None => io::stdin().read_to_end(&mut text),
        };
        read.within(|| self.source_name()).map(|_| text)
    }

    /// Gives the text of the transformed module, if any, and whether all went as it should.
    fn process(&mut self, lines_before: usize, chunk: &[u8]) -> (String, bool) {
        let text = [&b"\n".repeat(lines_before), chunk].concat();
        let mut diagnostics = Vec::new();
        let module = self.transform(&text, &mut diagnostics);
        let has_locations = self.flags.print_locations;
        let print = |module: &Module| {
            if has_locations { format!("{module:#}\n") } else { format!("{module}\n") }
        };
        let printed = module.map(|module| self.timed("(print)", || print(&module)));
        if self.flags.verify_diagnostics {
            diagnostics = expectations::mismatches(&String::from_utf8_lossy(&text), &diagnostics);
        }
        for diagnostic in diagnostics.iter().flat_map(Diagnostic::with_its_notes) {
            let Diagnostic { severity, location, message, .. } = diagnostic;
            let node = location.node.as_ref().map(|node| format!(" (node '{node}')"));
            let place = format!("{}:{}:{}", self.source_name(), location.line, location.column);
            say!("{place}: {severity}: {message}{}", node.unwrap_or_default());
        }
        (printed.unwrap_or_default(), !diagnostics.iter().any(Diagnostic::is_error))
    }

    fn transform(&mut self, text: &[u8], diagnostics: &mut Vec<Diagnostic>) -> Option<Module> {
        let source_name = self.source_name().to_string();
        let parsed =
            self.timed("(parse)", || ir::parse(text, &source_name, crate::stablehlo::SYNTAX));
        let mut module = parsed.map_err(|error| diagnostics.push(error)).ok()?;
        let Self { flags, passes, timings } = self;
        if flags.print_before_all {
            say!("// -----// IR Dump Before the first pass //----- //\n{module}\n");
        }
        *diagnostics = passes.run_observed(&mut module, |pass, module, time| {
            timings.push((pass.name, time));
            if flags.verify_each {
                verify_after(pass.name, module)?;
            }
            if flags.print_after_all || flags.print_before_all {
                say!("// -----// IR Dump After {} //----- //\n{module}\n", pass.name);
            }
            Ok(())
        });
        if !diagnostics.iter().any(Diagnostic::is_error) && !self.flags.passes.is_empty() {
            diagnostics
                .extend(self.timed("(verify)", || verify_after("the passes", &module)).err());
        }
        (!diagnostics.iter().any(Diagnostic::is_error)).then_some(module)
    }

    fn write_output(&self, chunks: &[String]) -> Result<()> {
        let write = |out: &mut dyn Write| {
            let mut out = BufWriter::new(out);
            for (index, chunk) in chunks.iter().enumerate() {
                if index > 0 {
                    writeln!(out, "{SPLIT_MARKER}")?;
                }
                writeln!(out, "{chunk}")?;
            }
            out.flush()
        };
        match &self.flags.output {
            Some(path) => atomic_file::replace(path.as_ref(), |file| Ok(write(file)?)),
            None => match write(&mut io::stdout().lock()) {
                Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
                outcome => Ok(outcome?),
            },
        }
    }

    fn timed<T>(&mut self, name: &'static str, work: impl FnOnce() -> T) -> T {
        let start = Instant::now();
        let outcome = work();
        self.timings.push((name, start.elapsed()));
        outcome
    }

    fn report_timing(&self) {
        if !self.flags.timing {
            return;
        }
        let total: Duration = self.timings.iter().map(|(_, time)| time).sum();
        for (name, time) in self.timings.iter().chain([&("Total", total)]) {
            let share = 100.0 * time.div_duration_f64(total);
            say!("{:10.4} s {share:6.1}%  {name}", time.as_secs_f64());
        }
    }
}

fn verify_after(culprit: &str, module: &Module) -> Result<(), Diagnostic> {
    ir::verify(module).map_err(|error| {
        let note = format!("the module is invalid after {culprit}");
        let location = error.location.clone();
        error.with_note(location, note)
    })
}
