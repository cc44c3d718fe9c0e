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
            None => Client::Local(self.engine.start(None, None, logs).await?, Caller::Operator),
        };
        let served = serve_stdio(client.clone(), self.mcp.mcp_profile, signals.next()).await;
        if let Client::Local(service, _) = client {
            service.stop().await;
        }
        Ok(served?)
    }
}
