//! What pages print to the console.

use owlet_browser::{ConsoleEntry, ConsoleLevel};

use super::prelude::*;

pub fn register(tools: &mut Registry) {
    tools.add::<GetConsoleLog>().add::<ClearConsoleLog>();
}

/// The console messages, uncaught errors and failed requests of the context's pages, oldest first.
#[derive(Deserialize, ToSchema)]
struct GetConsoleLog {
    /// Only this level. console.log is info.
    level: Option<ConsoleLevel>,
    /// Only messages that hold this text, in any case.
    filter: Option<String>,
    /// Only this many of the newest.
    limit: Option<usize>,
}

impl Tool for GetConsoleLog {
    const SPEC: Spec = Spec::new("browser_get_console_log").for_agents(&["level", "limit"]);
    type On = Arc<Context>;
    type Output = Vec<ConsoleEntry>;

    async fn run(self, context: &Arc<Context>, _: &Call) -> Result<Vec<ConsoleEntry>> {
        let wanted = self.filter.unwrap_or_default().to_lowercase();
        let fits = |it: &ConsoleEntry| {
            self.level.is_none_or(|level| level == it.level)
                && (wanted.is_empty() || it.message.to_lowercase().contains(&wanted))
        };
        Ok(newest(context.console(fits), self.limit))
    }
}

/// Empties the console log.
#[derive(Deserialize, ToSchema)]
struct ClearConsoleLog {}

impl Tool for ClearConsoleLog {
    const SPEC: Spec = Spec::new("browser_clear_console_log");
    type On = Arc<Context>;
    type Output = Done;

    async fn run(self, context: &Arc<Context>, _: &Call) -> Result<Done> {
        context.clear_console();
        Ok(done("Cleared the console log"))
    }
}
