//! Prints for a person or a pipe. `println!` would panic once the reader has gone.

use std::{
    fmt::Display,
    io::{self, ErrorKind, IsTerminal, Write, stderr, stdout},
};

/// To standard output. A reader that has seen enough, such as `head`, is no error.
pub fn write(bytes: &[u8]) -> io::Result<()> {
    match stdout().write_all(bytes).and_then(|()| stdout().flush()) {
        Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(()),
        outcome => outcome,
    }
}

/// A line on standard output, which a pipe gets as it is.
pub fn print(line: impl Display) -> io::Result<()> {
    let line = format!("{line}\n");
    write(if stdout().is_terminal() { harmless(&line) } else { line }.as_bytes())
}

/// A line on standard error.
pub fn note(line: impl Display) {
    prompt(format_args!("{line}\n"));
}

/// The same, with no end of line.
pub fn prompt(text: impl Display) {
    let _ = stderr().write_all(harmless(&text.to_string()).as_bytes());
}

/// A page's text must not steer the terminal.
fn harmless(text: &str) -> String {
    text.replace(|it: char| it.is_control() && !"\n\t".contains(it), "\u{fffd}")
}
