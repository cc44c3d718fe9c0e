//! `owlet dataset`: training data from recorded tasks.

use std::{
    fs::File,
    io::{BufRead, BufReader, BufWriter, Write, stdin, stdout},
    os::unix::fs::OpenOptionsExt,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, bail, ensure};
use clap::Subcommand;
use owlet_agent::dataset::{check, line_of};

use crate::{settings::DataSettings, terminal};

#[derive(Subcommand)]
pub enum Dataset {
    /// Write the steps of recorded tasks that reached their goals, as chat JSONL
    Export {
        /// A new file [default: standard output]
        #[arg(long, short, value_name = "FILE")]
        output: Option<PathBuf>,
        #[command(flatten)]
        data: DataSettings,
    },
    /// Check each line's format, and that its action's handle is in its view
    Validate {
        /// [default: standard input]
        file: Option<PathBuf>,
    },
}

impl Dataset {
    pub fn run(self) -> Result<()> {
        match self {
            Self::Export { output, data } => export(&data, output.as_deref()),
            Self::Validate { file } => match file.filter(|it| it != Path::new("-")) {
                Some(path) => validate(BufReader::new(
                    File::open(&path).with_context(|| format!("cannot read {}", path.display()))?,
                )),
                None => validate(stdin().lock()),
            },
        }
    }
}

fn export(data: &DataSettings, output: Option<&Path>) -> Result<()> {
    const NOTHING: &str = "no recorded task has reached its goal; run one in a context made with record:true, or with `owlet run --record`, and check OWL_DATA_DIR";
    let history = data.open()?.read_history()?.context(NOTHING)?;
    let open = || -> Result<Box<dyn Write>> {
        let Some(path) = output else { return Ok(Box::new(stdout().lock())) };
        let file = File::options().write(true).create_new(true).mode(0o600).open(path);
        Ok(Box::new(
            file.with_context(|| format!("cannot make {}; name a new file", path.display()))?,
        ))
    };
    let (mut lines, mut written, mut left_out) = (None, 0, 0);
    history.successful_steps(|step| -> Result<()> {
        let line = line_of(step);
        if check(&line).is_err() {
            left_out += 1;
            return Ok(());
        }
        let lines = match &mut lines {
            Some(lines) => lines,
            None => lines.insert(BufWriter::new(open()?)),
        };
        written += 1;
        Ok(writeln!(lines, "{line}")?)
    })?;
    lines.context(NOTHING)?.flush()?;
    terminal::note(format!(
        "exported {written} steps; left out {left_out} that named no handle of their view"
    ));
    Ok(())
}

fn validate(input: impl BufRead) -> Result<()> {
    let (mut good, mut bad) = (0, 0);
    for (number, line) in (1..).zip(input.lines()) {
        let line =
            line.with_context(|| format!("cannot read line {number}; JSONL must be UTF-8"))?;
        let line = line.trim_start_matches('\u{feff}').trim();
        match check(line) {
            _ if line.is_empty() => {}
            Ok(()) => good += 1,
            Err(why) => {
                bad += 1;
                terminal::note(format!("line {number}: {why}"));
            }
        }
    }
    if bad > 0 {
        bail!("{bad} of {} lines are not valid", good + bad);
    }
    ensure!(good > 0, "there are no lines");
    Ok(terminal::print(format!("all {good} lines are valid"))?)
}
