//! An OpenAI-compatible endpoint. Servers differ in what they take, so it learns from their refusals.

use std::{
    sync::Arc,
    time::{Duration, SystemTime},
};

use owlet_net::{
    Access, Credentials, Egress, Http, HttpOptions, HttpRequest, Jar, Network, Received, host_of,
};
use parking_lot::Mutex;
use reqwest::Method;
use serde::Serialize;
use serde_json::{Value, json};
use tokio::{
    sync::OnceCell,
    time::{sleep, timeout},
};
use url::Url;

use super::Endpoint;

const RETRIES: u32 = 4;
const LONGEST_PAUSE: Duration = Duration::from_secs(60);
const LARGEST_REPLY: u64 = 4 << 20;
const LEAST_PAGE_TOKENS: usize = 300;

#[derive(Debug, thiserror::Error)]
pub enum ModelError {
    #[error("the model failed: {0}")]
    Failed(String),
    /// `page_tokens` has been lowered, so a shorter question may do.
    #[error("the question was too long for the model; lower OWL_LLM_PAGE_TOKENS")]
    TooLong,
}

pub struct Question {
    pub system: String,
    pub user: String,
    /// The reply is to be JSON of this form.
    pub schema: Option<Value>,
    /// Whether the schema keeps to the subset that OpenAI enforces.
    pub is_strict: bool,
}

#[derive(Clone, Copy, Debug, Default, Serialize)]
pub struct TokenCount {
    pub prompt: u64,
    pub completion: u64,
    pub total: u64,
}

pub struct Chat {
    pub endpoint: Endpoint,
    /// The operator named it, so it may be on a private network.
    is_trusted: bool,
    /// It is the built-in model, whose replies should be short and follow a strict grammar.
    pub is_small: bool,
    timeout: Duration,
    http: OnceCell<Http>,
    learnt: Mutex<Learnt>,
}

#[derive(Clone)]
struct Learnt {
    /// The likely bases of its routes that have not answered 404.
    bases: Vec<String>,
    model: Option<String>,
    limit_field: &'static str,
    reply_tokens: u32,
    takes_temperature: bool,
    takes_schema: bool,
    page_tokens: usize,
}

/// An exchange that brought no reply.
struct NoReply {
    why: String,
    is_worth_retrying: bool,
}

struct Reply {
    status: u16,
    body: Value,
    pause: Option<Duration>,
}

fn bases_of(url: &Url) -> Vec<String> {
    let path = url.path().trim_end_matches('/');
    let bare = path.trim_end_matches("/chat/completions");
    let has_version = bare.split('/').any(|it| {
        it.strip_prefix('v').is_some_and(|it| it.starts_with(|it: char| it.is_ascii_digit()))
    });
    match has_version || bare != path {
        true => vec![bare.to_owned()],
        false => vec![format!("{bare}/v1"), bare.to_owned()],
    }
}

impl Chat {
    pub fn new(
        endpoint: Endpoint,
        is_trusted: bool,
        timeout: Duration,
        page_tokens: usize,
    ) -> Self {
        let (bases, model) = (bases_of(&endpoint.url), endpoint.model.clone());
        let learnt = Learnt {
            bases,
            model,
            limit_field: "max_tokens",
            reply_tokens: 4096,
            takes_temperature: true,
            takes_schema: true,
            page_tokens,
        };
        Self {
            endpoint,
            is_trusted,
            is_small: false,
            timeout,
            http: OnceCell::new(),
            learnt: learnt.into(),
        }
    }

    pub fn small(self) -> Self {
        Self { is_small: true, ..self }
    }

    pub fn page_tokens(&self) -> usize {
        self.learnt.lock().page_tokens
    }

    pub fn model(&self) -> Option<String> {
        self.learnt.lock().model.clone()
    }

    /// Whether it answers at all. It costs no tokens.
    pub async fn check(&self, network: &Arc<Network>) -> Result<(), ModelError> {
        let reply = self
            .send(network, "models", None, Duration::from_secs(5))
            .await
            .map_err(|it| ModelError::Failed(it.why))?;
        let first = reply.body["data"][0]["id"].as_str().map(str::to_owned);
        let mut learnt = self.learnt.lock();
        learnt.model = learnt.model.take().or(first);
        // Not every server lists its models.
        if matches!(reply.status, 401 | 403 | 502..=504) {
            Err(self.refusal(&reply))
        } else {
            Ok(())
        }
    }

    pub async fn ask(
        &self,
        network: &Arc<Network>,
        question: &Question,
        usage: &mut TokenCount,
    ) -> Result<String, ModelError> {
        if self.model().is_none() {
            let _ = self.check(network).await;
        }
        let mut tries = 0;
        loop {
            let learnt = self.learnt.lock().clone();
            let (failure, pause) = match self
                .send(network, "chat/completions", Some(self.body(question, &learnt)), self.timeout)
                .await
            {
                Ok(reply) if reply.status == 200 && reply.body["choices"][0].is_object() => {
                    return Ok(read(&reply.body, question, usage));
                }
                Ok(reply) if self.adapt(&reply, question, &learnt)? => continue,
                Ok(reply) if matches!(reply.status, 408 | 429 | 500..) => {
                    (self.refusal(&reply), reply.pause)
                }
                Ok(reply) => return Err(self.refusal(&reply)),
                // Each such try may have taken the whole timeout.
                Err(it) if it.is_worth_retrying && tries < 2 => (ModelError::Failed(it.why), None),
                Err(it) => return Err(ModelError::Failed(it.why)),
            };
            let pause = pause.unwrap_or(Duration::from_millis(250 << tries));
            tries += 1;
            if tries > RETRIES || pause > LONGEST_PAUSE {
                return Err(failure);
            }
            sleep(pause).await;
        }
    }

    fn body(&self, question: &Question, learnt: &Learnt) -> Value {
        let messages = json!([{ "role": "system", "content": question.system }, { "role": "user", "content": question.user }]);
        let mut body =
            json!({ "model": learnt.model.as_deref().unwrap_or("default"), "messages": messages });
        // A reasoning model spends most of it before it writes.
        body[learnt.limit_field] = json!(if self.is_small { 512 } else { learnt.reply_tokens });
        if learnt.takes_temperature {
            body["temperature"] = json!(0);
        }
        if let Some(schema) = question.schema.as_ref().filter(|_| learnt.takes_schema) {
            let schema = json!({ "name": "reply", "strict": question.is_strict, "schema": schema });
            body["response_format"] = json!({ "type": "json_schema", "json_schema": schema });
        }
        if self.is_small {
            body["chat_template_kwargs"] = json!({ "enable_thinking": false });
        }
        body
    }

    /// Whether the refusal has taught it to ask in another way. Each lesson is learnt once.
    fn adapt(&self, reply: &Reply, question: &Question, used: &Learnt) -> Result<bool, ModelError> {
        let (said, mut learnt) = (reply.body.to_string().to_lowercase(), self.learnt.lock());
        let says = |words: &[&str]| words.iter().any(|it| said.contains(it));
        let is_refused = matches!(reply.status, 400 | 413 | 422);
        let used_schema = used.takes_schema && question.schema.is_some();
        let wants_less = says(&["too large", "at most", "less than"]) && says(&[used.limit_field]);
        if is_refused && wants_less && used.reply_tokens > 1024 {
            learnt.reply_tokens = 1024;
            return Ok(true);
        }
        if is_refused
            && says(&[
                "context length",
                "context_length",
                "context size",
                "context window",
                "too long",
                "too large",
            ])
        {
            if self.is_small && owlmark::count_tokens(&question.system) > used.page_tokens {
                // All callers share this model, and the page is not to blame.
                return Err(self.refusal(reply));
            }
            learnt.page_tokens = (used.page_tokens / 2).max(LEAST_PAGE_TOKENS);
            return Err(if used.page_tokens > LEAST_PAGE_TOKENS {
                ModelError::TooLong
            } else {
                self.refusal(reply)
            });
        }
        match reply.status {
            _ if is_refused && used.limit_field == "max_tokens" && says(&["max_tokens"]) => {
                learnt.limit_field = "max_completion_tokens"
            }
            _ if is_refused && used.takes_temperature && says(&["temperature"]) => {
                learnt.takes_temperature = false
            }
            400..
                if used_schema
                    && !self.is_small
                    && says(&["response_format", "schema", "grammar", "structured"]) =>
            {
                learnt.takes_schema = false
            }
            _ => return Ok(false),
        }
        Ok(true)
    }

    fn refusal(&self, Reply { status, body, .. }: &Reply) -> ModelError {
        let said = body["error"]["message"].as_str().or(body["error"].as_str()).unwrap_or_default();
        let said =
            self.endpoint.key.iter().fold(said.to_owned(), |said, key| said.replace(key, "…"));
        ModelError::Failed(match status {
            // The message would repeat part of the key.
            401 | 403 => format!("its endpoint answered {status}; check the API key"),
            _ => format!(
                "its endpoint answered {status} {}; check the endpoint and the model's name",
                owlmark::quote(&said.chars().take(300).collect::<String>())
            ),
        })
    }

    async fn send(
        &self,
        network: &Arc<Network>,
        route: &str,
        body: Option<Value>,
        limit: Duration,
    ) -> Result<Reply, NoReply> {
        let exchange = async {
            let http = self.http.get_or_try_init(|| self.connect(network)).await?;
            let bases = self.learnt.lock().bases.clone();
            let mut first = None;
            for base in bases {
                let mut url = self.endpoint.url.clone();
                url.set_path(&format!("{base}/{route}"));
                let request = HttpRequest {
                    method: if body.is_some() { Method::POST } else { Method::GET },
                    body: body.as_ref().map(Value::to_string),
                    credentials: self.endpoint.key.clone().map(Credentials::Bearer),
                    ..HttpRequest::get(url)
                };
                let mut received = http.send(&request).await?;
                let text = received.body(LARGEST_REPLY).await?.0;
                let (status, pause) = (received.response.status().as_u16(), pause_asked(&received));
                let reply = Reply {
                    status,
                    pause,
                    body: serde_json::from_slice(&text).unwrap_or_default(),
                };
                if status == 200 && body.is_some() {
                    self.learnt.lock().bases = vec![base];
                }
                if status != 404 {
                    return Ok(Some(reply));
                }
                first.get_or_insert(reply);
            }
            Ok::<_, owlet_net::Error>(first)
        };
        let (why, is_worth_retrying) = match timeout(limit, exchange).await {
            Ok(Ok(Some(reply))) => return Ok(reply),
            Ok(Ok(None)) => ("it has no route".to_owned(), false),
            Ok(Err(error)) => (error.to_string(), matches!(error, owlet_net::Error::Transfer(_))),
            Err(_) => {
                let ms = limit.as_millis();
                (format!("it did not answer in {ms} ms; raise OWL_LLM_TIMEOUT"), true)
            }
        };
        Err(NoReply { why, is_worth_retrying })
    }

    async fn connect(&self, network: &Arc<Network>) -> Result<Http, owlet_net::Error> {
        let url = &self.endpoint.url;
        let endpoint = url
            .host_str()
            .and_then(host_of)
            .zip(url.port_or_known_default())
            .filter(|_| self.is_trusted);
        let egress = Egress::open(network, Access { endpoint, ..Access::default() }).await?;
        // With no redirects, the key cannot be led elsewhere.
        Http::new(
            egress,
            &Jar::default(),
            &HttpOptions { most_redirects: None, ..HttpOptions::default() },
        )
    }
}

fn pause_asked(received: &Received) -> Option<Duration> {
    let seconds = |text: &str, scale: f64| {
        Duration::try_from_secs_f64(text.trim().parse::<f64>().ok()? * scale).ok()
    };
    let until = |text| {
        Some(
            httpdate::parse_http_date(text)
                .ok()?
                .duration_since(SystemTime::now())
                .unwrap_or_default(),
        )
    };
    let precise = received.header("retry-after-ms").and_then(|it| seconds(it, 1e-3));
    precise.or(received.header("retry-after").and_then(|it| seconds(it, 1.0).or(until(it))))
}

fn read(body: &Value, question: &Question, usage: &mut TokenCount) -> String {
    let content = &body["choices"][0]["message"]["content"];
    let parts = content.as_array().into_iter().flatten().filter_map(|part| part["text"].as_str());
    let text: String = content.as_str().into_iter().chain(parts).collect();
    let counted = |field: &str, texts: &[&str]| {
        body["usage"][field]
            .as_u64()
            .unwrap_or_else(|| texts.iter().map(|it| owlmark::count_tokens(it) as u64).sum())
    };
    usage.prompt =
        usage.prompt.saturating_add(counted("prompt_tokens", &[&question.system, &question.user]));
    usage.completion = usage.completion.saturating_add(counted("completion_tokens", &[&text]));
    usage.total = usage.prompt.saturating_add(usage.completion);
    text
}
