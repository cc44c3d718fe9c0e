//! The built-in model: a `llama-server` that is started on first use, and again if it has stopped.

use std::{
    net::{Ipv4Addr, TcpListener},
    path::PathBuf,
    process::Stdio,
    sync::Arc,
    time::Duration,
};

use parking_lot::Mutex;
use tokio::{
    io::{AsyncBufReadExt, BufReader},
    process::{Child, ChildStdin, Command},
    time::{Instant, sleep},
};

use super::{Chat, Endpoint, ModelError};

/// The first start may download the model.
const START_DEADLINE: Duration = Duration::from_secs(1800);
const CONTEXT_TOKENS: usize = 8192;
/// Ends the model's processes when our end of its input closes, even if we are killed.
const GUARDED: &str =
    r#"exec 3<&0; (read -r _ <&3; kill -9 0) 2>/dev/null & exec "$@" </dev/null 3<&-"#;

pub struct Builtin {
    /// A GGUF file, or a name on Hugging Face.
    pub model: String,
    pub program: PathBuf,
}

pub(crate) struct Supervised {
    pub builtin: Builtin,
    timeout: Duration,
    page_tokens: usize,
    process: Mutex<Option<Process>>,
}

struct Process {
    child: Child,
    chat: Arc<Chat>,
    is_ready: bool,
    last_words: Arc<Mutex<String>>,
    _leash: Option<ChildStdin>,
}

impl Supervised {
    pub fn new(builtin: Builtin, timeout: Duration, page_tokens: usize) -> Self {
        Self {
            builtin,
            timeout,
            page_tokens: page_tokens.min(CONTEXT_TOKENS / 4),
            process: Mutex::default(),
        }
    }

    pub fn is_loading(&self) -> bool {
        self.process.lock().as_ref().is_some_and(|it| !it.is_ready)
    }

    pub fn check(&self) -> Result<PathBuf, ModelError> {
        let Builtin { model, program } = &self.builtin;
        let missing = |_| {
            ModelError::Failed(format!(
                "{} was not found; install llama.cpp, or set OWL_LLM_SERVER",
                program.display()
            ))
        };
        if self.is_file() && !std::path::Path::new(model).is_file() {
            return Err(ModelError::Failed(format!(
                "there is no file {model}; correct OWL_LLM_BUILTIN"
            )));
        }
        which::which(program).map_err(missing)
    }

    fn is_file(&self) -> bool {
        let model = &self.builtin.model;
        model.ends_with(".gguf")
            || model.starts_with(['/', '.'])
            || std::path::Path::new(model).is_file()
    }

    pub async fn running(&self) -> Result<Arc<Chat>, ModelError> {
        let deadline = Instant::now() + START_DEADLINE;
        loop {
            let (chat, is_ready) = self.current()?;
            if is_ready {
                return Ok(chat);
            }
            if is_healthy(&chat).await {
                self.process
                    .lock()
                    .iter_mut()
                    .for_each(|it| it.is_ready |= Arc::ptr_eq(&it.chat, &chat));
            } else if Instant::now() > deadline {
                self.process.lock().take();
                return Err(ModelError::Failed(
                    "llama-server did not get ready; try it by hand".into(),
                ));
            } else {
                sleep(Duration::from_millis(100)).await;
            }
        }
    }

    fn current(&self) -> Result<(Arc<Chat>, bool), ModelError> {
        let mut process = self.process.lock();
        if let Some(ended) =
            process.take_if(|it| !matches!(it.child.try_wait(), Ok(None))).filter(|it| !it.is_ready)
        {
            let why = format!(
                "llama-server stopped as it started; check OWL_LLM_BUILTIN. It said: {}",
                ended.last_words.lock()
            );
            return Err(ModelError::Failed(why));
        }
        let process = match &mut *process {
            Some(running) => running,
            none => none.insert(self.start()?),
        };
        Ok((process.chat.clone(), process.is_ready))
    }

    fn start(&self) -> Result<Process, ModelError> {
        let failed = |error: std::io::Error| {
            ModelError::Failed(format!("llama-server did not start: {error}"))
        };
        let address = TcpListener::bind((Ipv4Addr::LOCALHOST, 0))
            .and_then(|it| it.local_addr())
            .map_err(failed)?;
        let key = owlet_store::new_id("key");
        let mut child = Command::new("/bin/sh")
            .args(["-c", GUARDED, "sh"])
            .arg(self.check()?)
            .args([if self.is_file() { "-m" } else { "-hf" }, &self.builtin.model])
            .args([
                "--host",
                "127.0.0.1",
                "--port",
                &address.port().to_string(),
                "-c",
                &CONTEXT_TOKENS.to_string(),
                "-np",
                "1",
            ])
            .env_clear()
            .envs(owlet_tools::environment_for_child())
            .env("LLAMA_API_KEY", &key)
            .stdin(Stdio::piped())
            .stdout(Stdio::null())
            .stderr(Stdio::piped())
            .process_group(0)
            .spawn()
            .map_err(failed)?;
        tracing::info!("started the built-in model");
        let last_words = Arc::<Mutex<String>>::default();
        if let Some(output) = child.stderr.take() {
            let (mut lines, kept) = (BufReader::new(output).split(b'\n'), last_words.clone());
            tokio::spawn(async move {
                while let Ok(Some(line)) = lines.next_segment().await {
                    let mut kept = kept.lock();
                    *kept = format!("{kept} {}", String::from_utf8_lossy(&line));
                    *kept =
                        kept[kept.ceil_char_boundary(kept.len().saturating_sub(400))..].to_owned();
                }
            });
        }
        let url = format!("http://{address}/v1")
            .parse()
            .map_err(|it| failed(std::io::Error::other(it)))?;
        let endpoint = Endpoint { url, model: Some("builtin".to_owned()), key: Some(key) };
        let chat = Chat::new(endpoint, true, self.timeout, self.page_tokens).small().into();
        Ok(Process { _leash: child.stdin.take(), child, chat, is_ready: false, last_words })
    }
}

async fn is_healthy(chat: &Chat) -> bool {
    let asked = async {
        let client = reqwest::Client::builder()
            .no_proxy()
            .tls_certs_only([])
            .timeout(Duration::from_secs(2))
            .build()
            .ok()?;
        client.get(chat.endpoint.url.join("/health").ok()?).send().await.ok()
    };
    asked.await.is_some_and(|answer| answer.status().is_success())
}
