//! The language models that tasks use.

use std::{path::PathBuf, time::Duration};

use clap::{Args, value_parser};
use owlet_agent::{Builtin, Endpoint};
use owlet_tools::Service;
use url::Url;

use super::values::{millis, web_url};

#[derive(Args)]
#[command(next_help_heading = "Models")]
pub struct ModelSettings {
    /// An OpenAI-compatible server, with or without /v1, for contexts that name none
    #[arg(long, env = "OWL_LLM_ENDPOINT", value_name = "URL", value_parser = web_url)]
    llm_endpoint: Option<Url>,
    /// Its model [default: the first that it lists]
    #[arg(long, env = "OWL_LLM_MODEL", value_name = "NAME")]
    llm_model: Option<String>,
    /// Its key, which is sent nowhere else
    #[arg(long, env = "OWL_LLM_API_KEY", value_name = "KEY", hide_env_values = true)]
    llm_api_key: Option<String>,
    /// A GGUF file or a Hugging Face name, for llama-server to run when there is no endpoint
    #[arg(long, env = "OWL_LLM_BUILTIN", value_name = "MODEL")]
    llm_builtin: Option<String>,
    /// llama.cpp's server
    #[arg(long, env = "OWL_LLM_SERVER", value_name = "PROGRAM", default_value = "llama-server")]
    llm_server: PathBuf,
    /// Milliseconds that a model gets for one reply
    #[arg(long, env = "OWL_LLM_TIMEOUT", value_name = "MS", default_value = "120000", value_parser = millis)]
    llm_timeout: Duration,
    /// The most tokens of a page that go into one question
    #[arg(long, env = "OWL_LLM_PAGE_TOKENS", default_value_t = 6000, value_parser = value_parser!(u32).range(300..))]
    llm_page_tokens: u32,
    /// Milliseconds for which a System One snapshot can be executed
    #[arg(long, env = "OWL_SYS1_TTL", value_name = "MS", default_value = "120000", value_parser = millis)]
    sys1_ttl: Duration,
}

impl ModelSettings {
    pub fn attach_to(self, service: &Service) {
        let [model, key, builtin] = [self.llm_model, self.llm_api_key, self.llm_builtin]
            .map(|it| Some(it?.trim().to_owned()));
        let settings = owlet_agent::ModelSettings {
            endpoint: self.llm_endpoint.map(|url| Endpoint { url, model, key }),
            builtin: builtin.map(|model| Builtin { model, program: self.llm_server }),
            timeout: self.llm_timeout,
            page_tokens: self.llm_page_tokens as usize,
        };
        owlet_agent::attach(service, settings, self.sys1_ttl);
    }
}
