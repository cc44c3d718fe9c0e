//! The server that a command calls.

use anyhow::{Context, Result};
use clap::Args;
use owlet_server::Remote;
use url::Url;

use super::values::web_url;

const USUAL: &str = "http://127.0.0.1:8080";

#[derive(Args)]
#[command(next_help_heading = "Server")]
pub struct EndpointSettings {
    /// The address of a running Owlet server
    #[arg(long, env = "OWL_API_ENDPOINT", value_name = "URL", value_parser = web_url)]
    pub endpoint: Option<Url>,
    /// Its token [default: for a server on this machine, the one in the data folder]
    #[arg(long, env = "OWL_API_TOKEN", hide_env_values = true)]
    api_token: Option<String>,
}

impl EndpointSettings {
    pub fn remote(&self, data: &super::DataSettings) -> Result<Remote> {
        let endpoint = self.endpoint.clone().map_or_else(|| web_url(USUAL), Ok)?;
        // This machine's token is for no other machine.
        let is_here = Remote::is_on_this_machine(&endpoint);
        let kept =
            || data.open().ok().filter(|it| is_here && it.token_file().exists())?.token().ok();
        let token =
            self.api_token.clone().or_else(kept).context("there is no token; set OWL_API_TOKEN")?;
        Ok(Remote::new(endpoint, token.trim().to_owned())?)
    }
}
