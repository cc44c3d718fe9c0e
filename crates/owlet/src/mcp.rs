//! `owlet mcp`: MCP on standard input and output.

use anyhow::Result;
use clap::Args;
use owlet_server::{Client, serve_stdio};
use owlet_tools::{Caller, Logs};

use crate::{
    settings::{EndpointSettings, EngineSettings, McpSettings},
    signals::Signals,
};

#[derive(Args)]
pub struct Mcp {
    #[command(flatten)]
    mcp: McpSettings,
    #[command(flatten)]
    server: EndpointSettings,
    #[command(flatten)]
    engine: EngineSettings,
}

impl Mcp {
    pub async fn run(self, logs: Logs) -> Result<()> {
        let mut signals = Signals::listen()?;
        let client = match self.server.endpoint {
            Some(_) => Client::Remote(self.server.remote(&self.engine.browser.data)?),
            None => Client::Local(self.engine.start(None, logs).await?, Caller::Operator),
        };
        let shutdown = async {
            let Client::Local(service, _) = &client else { return std::future::pending().await };
            service.is_asked_to_stop().await;
            // The answer goes out first.
            tokio::time::sleep(std::time::Duration::from_millis(100)).await;
        };
        let stop = async {
            tokio::select! {
                () = signals.next() => {}
                () = shutdown => {}
            }
        };
        let served = serve_stdio(client.clone(), self.mcp.mcp_profile, stop).await;
        if let Client::Local(service, _) = client {
            service.stop().await;
        }
        Ok(served?)
    }
}
