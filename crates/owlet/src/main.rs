//! The command line.

mod doctor;
mod serve;
mod settings;

use std::{io::Read, process::ExitCode};

use anyhow::{Context, Result};
use clap::{Parser, Subcommand};
use settings::{BrowserSettings, ServerSettings};
use tracing_subscriber::EnvFilter;

/// A self-hosted headless browser server for AI agents.
#[derive(Parser)]
#[command(version)]
enum Cli {
    #[command(flatten)]
    Command(Command),
    #[command(name = owlet_browser::PDF_COMMAND, hide = true)]
    PdfAsHtml,
}

#[derive(Subcommand)]
enum Command {
    /// Serve the API
    Serve(Box<ServerSettings>),
    /// Check that the browser starts and loads a page, and say how to fix what fails
    Doctor(BrowserSettings),
    /// Download a headless Chrome, unless this machine already has a browser
    InstallBrowser(BrowserSettings),
}

fn main() -> ExitCode {
    let outcome = match Cli::parse() {
        Cli::Command(command) => run(command),
        Cli::PdfAsHtml => pdf_as_html(),
    };
    if let Err(error) = &outcome {
        eprintln!("owlet: {error:#}");
    }
    if outcome.is_ok() { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

#[tokio::main]
async fn run(command: Command) -> Result<()> {
    let filter = EnvFilter::try_from_env("OWL_LOG").unwrap_or_else(|_| EnvFilter::new("info"));
    let is_terminal = std::io::IsTerminal::is_terminal(&std::io::stderr());
    tracing_subscriber::fmt()
        .with_env_filter(filter)
        .with_ansi(is_terminal)
        .with_writer(std::io::stderr)
        .init();
    match command {
        Command::Serve(settings) => serve::serve(*settings).await,
        Command::Doctor(settings) => doctor::examine(&settings).await,
        Command::InstallBrowser(settings) => install_browser(&settings).await,
    }
}

async fn install_browser(settings: &BrowserSettings) -> Result<()> {
    let downloads = settings.data_dir()?.browsers();
    let program = match owlet_browser::find_browser(settings.browser_path.as_deref(), &downloads) {
        Err(owlet_browser::Error::NoBrowser) => owlet_browser::download_browser(&downloads).await?,
        found => found?,
    };
    println!("browser: {}", program.display());
    Ok(())
}

fn pdf_as_html() -> Result<()> {
    let mut pdf = Vec::new();
    std::io::stdin().read_to_end(&mut pdf)?;
    print!("{}", owlet_browser::pdf_as_html(&pdf).context("the PDF has no text")?);
    Ok(())
}
