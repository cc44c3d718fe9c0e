//! The command line.

mod call;
mod dataset;
mod doctor;
mod logging;
mod mcp;
mod run;
mod serve;
mod settings;
mod signals;
mod terminal;

use std::process::ExitCode;

use anyhow::Result;
use clap::{CommandFactory, FromArgMatches, Parser, Subcommand};
use settings::{BrowserSettings, LogSettings, ServerSettings};

/// A self-hosted headless browser server for AI agents.
#[derive(Parser)]
#[command(version)]
struct Cli {
    #[command(subcommand)]
    command: Command,
    #[command(flatten)]
    log: LogSettings,
}

#[derive(Subcommand)]
enum Command {
    /// Serve the API
    Serve(Box<ServerSettings>),
    /// Speak MCP on standard input and output, for a server if OWL_API_ENDPOINT is set, or else with a browser of its own
    Mcp(Box<mcp::Mcp>),
    /// Do one task, with a browser of its own
    Run(Box<run::Run>),
    /// Call a tool on a running server
    Call(Box<call::Call>),
    /// Export or check training data from recorded tasks
    #[command(subcommand)]
    Dataset(dataset::Dataset),
    /// Print the API's description
    Describe { form: Description },
    /// Print completions for a shell
    Completions { shell: clap_complete::Shell },
    /// Check that the browser starts and loads a page, and say how to fix what fails
    Doctor(BrowserSettings),
    /// Download a headless Chrome, unless this machine already has a browser
    InstallBrowser(BrowserSettings),
}

#[derive(Clone, clap::ValueEnum)]
enum Description {
    /// OpenAPI 3.0, in YAML
    Openapi,
    /// The tools, in Markdown
    Tools,
}

fn main() -> ExitCode {
    let succeeded = match std::env::args_os().nth(1) {
        Some(command) if command == owlet_browser::PDF_COMMAND => owlet_browser::run_pdf_command(),
        _ => on_runtime(run(parse()))
            .inspect_err(|error| terminal::note(format!("owlet: {error:#}")))
            .ok(),
    };
    succeeded.map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}

fn parse() -> Cli {
    let matches = without_blank_variables(Cli::command()).get_matches();
    Cli::from_arg_matches(&matches).unwrap_or_else(|error| error.exit())
}

/// A blank variable, as compose files leave, counts as unset.
fn without_blank_variables(command: clap::Command) -> clap::Command {
    let is_blank = |name| std::env::var(name).is_ok_and(|value| value.trim().is_empty());
    command
        .mut_args(|arg| match arg.get_env().map(ToOwned::to_owned).is_some_and(is_blank) {
            true => arg.env(None),
            false => arg,
        })
        .mut_subcommands(without_blank_variables)
}

fn on_runtime(work: impl Future<Output = Result<()>>) -> Result<()> {
    // Deeply nested pages and futures need more than tokio's 2 MB. Only what is used is committed.
    let runtime = tokio::runtime::Builder::new_multi_thread()
        .enable_all()
        .thread_stack_size(16 << 20)
        .build()?;
    let outcome = runtime.block_on(work);
    // A slow name lookup, or a read of standard input, must not hold up the exit.
    runtime.shutdown_timeout(std::time::Duration::from_millis(200));
    outcome
}

async fn run(Cli { command, log }: Cli) -> Result<()> {
    let (logs, _flush) = logging::start(&log, !matches!(command, Command::Run(_)));
    match command {
        Command::Serve(settings) => serve::serve(*settings, logs).await,
        Command::Mcp(mcp) => mcp.run(logs).await,
        Command::Run(task) => task.run(logs).await,
        Command::Call(call) => call.run().await,
        Command::Dataset(dataset) => dataset.run(),
        Command::Describe { form } => describe(&form),
        Command::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "owlet", &mut script);
            Ok(terminal::write(&script)?)
        }
        Command::Doctor(settings) => doctor::examine(&settings).await,
        Command::InstallBrowser(settings) => install_browser(&settings).await,
    }
}

async fn install_browser(settings: &BrowserSettings) -> Result<()> {
    let downloads = settings.data.open()?.browsers();
    let program = match owlet_browser::find_browser(settings.browser_path.as_deref(), &downloads) {
        Err(owlet_browser::Error::NoBrowser) => owlet_browser::download_browser(&downloads).await?,
        found => found?,
    };
    Ok(terminal::print(format!("browser: {}", program.display()))?)
}

fn describe(form: &Description) -> Result<()> {
    let registry = owlet_agent::registry();
    let text = match form {
        Description::Openapi => serde_saphyr::to_string(&owlet_server::openapi(&registry))?,
        Description::Tools => owlet_server::reference(&registry),
    };
    Ok(terminal::write(text.as_bytes())?)
}
