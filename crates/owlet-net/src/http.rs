//! The server's own HTTP requests. They go through an egress, as a page's do.

use std::{error::Error as _, sync::Arc, time::Duration};

use hyper::body::Bytes;
use parking_lot::Mutex;
use reqwest::{
    Client, Method, Response, StatusCode,
    header::{AUTHORIZATION, CONTENT_TYPE, HeaderMap, WWW_AUTHENTICATE},
    redirect::Policy,
};
use url::Url;

use crate::{Egress, Error, Jar, Tls, without_password};

const USER_AGENT: &str = concat!("Owlet/", env!("CARGO_PKG_VERSION"));

#[derive(Clone)]
pub struct HttpOptions {
    pub headers: HeaderMap,
    /// With none, a redirect is itself the answer.
    pub most_redirects: Option<usize>,
    /// With none, any certificate is accepted.
    pub tls: Option<Tls>,
    pub connect_timeout: Duration,
    pub decompresses: bool,
}

impl Default for HttpOptions {
    fn default() -> Self {
        let (headers, connect_timeout) = (HeaderMap::new(), Duration::from_secs(10));
        Self {
            headers,
            most_redirects: Some(10),
            tls: Some(Tls::default()),
            connect_timeout,
            decompresses: true,
        }
    }
}

pub enum Credentials {
    Basic(String, String),
    Bearer(String),
    Digest(String, String),
}

pub struct HttpRequest {
    pub method: Method,
    pub url: Url,
    pub headers: HeaderMap,
    pub body: Option<String>,
    pub credentials: Option<Credentials>,
}

impl HttpRequest {
    pub fn get(url: Url) -> Self {
        Self { method: Method::GET, url, headers: HeaderMap::new(), body: None, credentials: None }
    }
}

/// Keeps its connections open between requests. It is for one request at a time.
pub struct Http {
    client: Client,
    egress: Arc<Egress>,
    hops: Arc<Mutex<Vec<String>>>,
    names_type: bool,
}

/// An answer whose body has yet to be read.
pub struct Received {
    pub response: Response,
    /// The URLs that it was redirected to.
    pub redirects: Vec<String>,
}

impl Http {
    pub fn new(egress: Arc<Egress>, jar: &Jar, options: &HttpOptions) -> Result<Self, Error> {
        let (hops, most) = (Arc::<Mutex<Vec<String>>>::default(), options.most_redirects);
        let noted = hops.clone();
        let redirects = Policy::custom(move |attempt| match most {
            None => attempt.stop(),
            Some(most) if attempt.previous().len() > most => {
                attempt.error(format!("it redirects more than {most} times; raise max_redirects"))
            }
            Some(_) => {
                noted.lock().push(without_password(attempt.url().as_str()));
                attempt.follow()
            }
        });
        let invalid = |error: reqwest::Error| Error::Invalid(error.to_string());
        let builder = Client::builder()
            .proxy(reqwest::Proxy::all(format!("socks5h://{}", egress.address)).map_err(invalid)?)
            .user_agent(USER_AGENT)
            .default_headers(options.headers.clone())
            .cookie_provider(jar.0.clone())
            .connect_timeout(options.connect_timeout)
            .http1_title_case_headers()
            .referer(false)
            .gzip(options.decompresses)
            .brotli(options.decompresses)
            .deflate(options.decompresses)
            .redirect(redirects);
        let builder = match &options.tls {
            Some(tls) => builder.tls_backend_preconfigured(tls.config()?),
            None => builder.tls_danger_accept_invalid_certs(true),
        };
        Ok(Self {
            client: builder.build().map_err(invalid)?,
            egress,
            hops,
            names_type: options.headers.contains_key(CONTENT_TYPE),
        })
    }

    pub async fn send(&self, request: &HttpRequest) -> Result<Received, Error> {
        self.hops.lock().clear();
        let mut response = self.send_to(request, &request.url, None).await?;
        if let Some(Credentials::Digest(user, password)) = &request.credentials
            && response.status() == StatusCode::UNAUTHORIZED
            && response.url().origin() == request.url.origin()
        {
            let answer = digest(request, &response, user, password)?;
            response = self.send_to(request, response.url(), Some(answer)).await?;
        }
        Ok(Received { response, redirects: std::mem::take(&mut self.hops.lock()) })
    }

    async fn send_to(
        &self,
        request: &HttpRequest,
        url: &Url,
        digest: Option<String>,
    ) -> Result<Response, Error> {
        let mut asked = self
            .client
            .request(request.method.clone(), url.clone())
            .headers(request.headers.clone());
        asked = match (&request.credentials, digest) {
            (_, Some(answer)) => asked.header(AUTHORIZATION, answer),
            (Some(Credentials::Basic(user, password)), _) => asked.basic_auth(user, Some(password)),
            (Some(Credentials::Bearer(token)), _) => asked.bearer_auth(token),
            _ => asked,
        };
        if let Some(body) = &request.body {
            // Most servers refuse a body that has no type.
            let is_json = body.trim_start().starts_with(['{', '[']);
            if !self.names_type {
                asked = asked.header(
                    CONTENT_TYPE,
                    if is_json { "application/json" } else { "application/x-www-form-urlencoded" },
                );
            }
            asked = asked.body(body.clone());
        }
        asked.send().await.map_err(|error| {
            let last = self.hops.lock().last().cloned().unwrap_or_else(|| url.to_string());
            match self.egress.gate.failure(&last).filter(|_| error.is_connect()) {
                Some(cause) => cause.into(),
                None => failed(&error),
            }
        })
    }
}

fn digest(
    request: &HttpRequest,
    refusal: &Response,
    username: &str,
    password: &str,
) -> Result<String, Error> {
    let challenges =
        refusal.headers().get_all(WWW_AUTHENTICATE).iter().filter_map(|it| it.to_str().ok());
    let challenges = challenges.flat_map(http_auth::ChallengeParser::new).flatten();
    let mut clients = challenges.filter_map(|it| http_auth::DigestClient::try_from(&it).ok());
    let none = || {
        Error::Transfer("the server offers no digest authentication; try another auth_type".into())
    };
    let asked = http_auth::PasswordParams {
        username,
        password,
        uri: &refusal.url()[url::Position::BeforePath..url::Position::AfterQuery],
        method: request.method.as_str(),
        body: Some(request.body.as_deref().unwrap_or_default().as_bytes()),
    };
    clients.next().ok_or_else(none)?.respond(&asked).map_err(|_| none())
}

/// Gives the innermost cause. The outer ones repeat the URL, which may hold a secret.
fn failed(error: &reqwest::Error) -> Error {
    let cause = std::iter::successors(error.source(), |it| (*it).source()).last();
    let cause = cause.map_or("no cause is known".to_owned(), ToString::to_string);
    let hint = match cause.contains("certificate") {
        true => "; give ca_cert_path, or ssl_verify:false for a test site",
        false => "",
    };
    Error::Transfer(format!("the request failed: {cause}{hint}"))
}

impl Received {
    pub fn header(&self, name: &str) -> Option<&str> {
        str::from_utf8(self.response.headers().get(name)?.as_bytes()).ok()
    }

    pub async fn next_piece(&mut self) -> Result<Option<Bytes>, Error> {
        self.response.chunk().await.map_err(|error| failed(&error))
    }

    /// The body, and whether that is all of it. Reading stops once it passes `most` bytes.
    pub async fn body(&mut self, most: u64) -> Result<(Vec<u8>, bool), Error> {
        let mut body = Vec::new();
        while let Some(piece) = self.next_piece().await? {
            body.extend(piece);
            if body.len() as u64 > most {
                return Ok((body, false));
            }
        }
        Ok((body, true))
    }
}
