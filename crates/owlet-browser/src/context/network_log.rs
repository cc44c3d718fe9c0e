//! The requests that a context's pages have made.

use std::{
    collections::{BTreeMap, VecDeque},
    sync::Arc,
    time::Duration,
};

use futures_util::future::join_all;
use owlet_cdp::{
    Event, Session,
    protocol::network::{EnableParams, GetResponseBodyParams},
};
use serde::Deserialize;

use super::Context;
use crate::{clipped, page::load_failure::is_egress_failure};

const KEPT: usize = 2000;
const MOST_BYTES: usize = 32 << 20;
const LARGEST_BODY: i64 = 4 << 20;
const LARGEST_POST: i64 = 64 << 10;

pub(super) fn reporting() -> EnableParams {
    EnableParams {
        max_total_buffer_size: Some(3 * LARGEST_BODY),
        max_resource_buffer_size: Some(LARGEST_BODY),
        max_post_data_size: Some(LARGEST_POST),
        ..Default::default()
    }
}

/// A header that is repeated has its values on several lines.
pub type Headers = BTreeMap<String, String>;

#[derive(Clone, Debug)]
pub struct Body {
    pub text: Arc<str>,
    pub is_base64: bool,
}

/// One request and its answer. Each step of a redirect is one.
#[derive(Clone, Default)]
pub struct Exchange {
    pub number: u64,
    pub url: String,
    pub method: String,
    pub kind: String,
    /// It fetched a tab's own document.
    pub is_page: bool,
    /// Seconds since 1970.
    pub started: f64,
    pub request_headers: Headers,
    pub post_data: Option<String>,
    pub status: Option<u16>,
    pub status_text: String,
    pub protocol: String,
    pub mime_type: String,
    pub response_headers: Headers,
    /// Bytes on the wire.
    pub size: u64,
    /// Known once it has ended.
    pub duration_ms: Option<f64>,
    pub error: Option<String>,
    pub body: Option<Body>,
    request_id: String,
    /// Where its body can be asked for.
    session: Option<Session>,
    clock: f64,
    /// Whether its headers are those on the wire, with cookies.
    is_request_exact: bool,
    is_response_exact: bool,
    bytes: usize,
}

#[derive(Default)]
pub(crate) struct NetworkLog {
    exchanges: VecDeque<Exchange>,
    count: u64,
    bytes: usize,
    is_off: bool,
    keeps_bodies: bool,
    /// Exact headers that came before their request did.
    early: VecDeque<Report>,
}

#[derive(Default, Deserialize)]
#[serde(rename_all = "camelCase", default)]
struct Report {
    request_id: String,
    frame_id: String,
    request: Message,
    response: Option<Message>,
    redirect_response: Option<Message>,
    headers: Headers,
    status_code: Option<u16>,
    r#type: String,
    timestamp: f64,
    wall_time: f64,
    encoded_data_length: f64,
    error_text: Option<String>,
}

#[derive(Default, Deserialize)]
#[serde(rename_all = "camelCase", default)]
struct Message {
    url: String,
    method: String,
    post_data: Option<String>,
    headers: Headers,
    status: u16,
    status_text: String,
    protocol: String,
    mime_type: String,
}

impl Exchange {
    fn answered(&mut self, answer: Message) {
        (self.status, self.status_text) = (Some(answer.status), answer.status_text);
        (self.protocol, self.mime_type) = (answer.protocol, answer.mime_type);
        if !self.is_response_exact {
            self.response_headers = answer.headers;
        }
    }

    fn ended(&mut self, report: &Report) {
        self.duration_ms = Some(((report.timestamp - self.clock) * 1e6).round().max(0.0) / 1e3);
        self.size = report.encoded_data_length as u64;
    }

    fn weigh(&self) -> usize {
        let headers = self.request_headers.iter().chain(&self.response_headers);
        headers.map(|(name, value)| name.len() + value.len()).sum::<usize>()
            + self.url.len()
            + self.post_data.as_ref().map_or(0, String::len)
            + self.body.as_ref().map_or(0, |body| body.text.len())
    }
}

impl NetworkLog {
    /// Changes the newest exchange that fits, and keeps the log within its bounds.
    fn change<T>(
        &mut self,
        fits: impl Fn(&Exchange) -> bool,
        change: impl FnOnce(&mut Exchange) -> T,
    ) -> Option<T> {
        let exchange = self.exchanges.iter_mut().rev().find(|it| fits(it))?;
        let changed = change(exchange);
        self.bytes -= exchange.bytes;
        exchange.bytes = exchange.weigh();
        self.bytes += exchange.bytes;
        while self.exchanges.len() > KEPT || self.bytes > MOST_BYTES {
            self.bytes -= self.exchanges.pop_front()?.bytes;
        }
        Some(changed)
    }

    fn requested(&mut self, mut report: Report, tab: &str, session: &Session) {
        if let Some(redirect) = report.redirect_response.take() {
            self.change(
                |it| it.request_id == report.request_id,
                |it| {
                    it.answered(redirect);
                    it.ended(&report);
                    it.session = None;
                },
            );
        }
        self.count += 1;
        self.exchanges.push_back(Exchange {
            number: self.count,
            url: owlet_net::without_password(&clipped(report.request.url, 8000)),
            method: report.request.method,
            kind: report.r#type.to_lowercase(),
            is_page: report.r#type == "Document" && report.frame_id == tab,
            started: report.wall_time,
            request_headers: report.request.headers,
            post_data: report.request.post_data,
            request_id: report.request_id.clone(),
            session: Some(session.clone()),
            clock: report.timestamp,
            ..Exchange::default()
        });
        self.change(|_| true, |_| {});
        let early = std::mem::take(&mut self.early).into_iter();
        let (its, others): (VecDeque<_>, _) =
            early.partition(|it| it.request_id == report.request_id);
        self.early = others;
        its.into_iter().for_each(|exact| self.add_exact_headers(exact));
    }

    /// These come from another process, before or after the events that they belong to.
    fn add_exact_headers(&mut self, report: Report) {
        let is_response = report.status_code.is_some();
        let fits = |it: &&Exchange| {
            it.request_id == report.request_id
                && !if is_response { it.is_response_exact } else { it.is_request_exact }
                && it.status.zip(report.status_code).is_none_or(|(ours, theirs)| ours == theirs)
        };
        let Some(number) = self.exchanges.iter().find(fits).map(|it| it.number) else {
            self.early.push_back(report);
            return drop(self.early.drain(..self.early.len().saturating_sub(64)));
        };
        self.change(
            |it| it.number == number,
            |it| match is_response {
                true => (it.response_headers, it.is_response_exact) = (report.headers, true),
                false => (it.request_headers, it.is_request_exact) = (report.headers, true),
            },
        );
    }
}

impl Context {
    pub(super) fn log_network(self: &Arc<Self>, tab: &str, session: &Session, event: &Event) {
        let name = event.method.trim_start_matches("Network.");
        let is_logged = ["requestWillBeSent", "responseReceived", "loadingF"]
            .iter()
            .any(|it| name.starts_with(it));
        let Some(mut report) = is_logged.then(|| event.parse::<Report>()).flatten() else { return };
        let mut state = self.state.lock();
        if state.network.is_off || state.tab(tab).is_some_and(|tab| tab.is_hidden || tab.is_offline)
        {
            return;
        }
        let (log, id) = (&mut state.network, report.request_id.clone());
        let is_it = |exchange: &Exchange| exchange.request_id == id;
        match name {
            "requestWillBeSent" => log.requested(report, tab, session),
            "requestWillBeSentExtraInfo" | "responseReceivedExtraInfo" => {
                log.add_exact_headers(report)
            }
            "responseReceived" => drop(
                report.response.take().map(|answer| log.change(is_it, |it| it.answered(answer))),
            ),
            "loadingFinished" | "loadingFailed" => {
                let ended = log.change(is_it, |it| {
                    it.ended(&report);
                    let cause = self
                        .gate()
                        .failure(&it.url)
                        .filter(|_| report.error_text.as_deref().is_some_and(is_egress_failure));
                    it.error = cause.map(|cause| cause.to_string()).or(report.error_text.take());
                    it.session = Some(session.clone());
                    it.number
                });
                if let Some(number) = ended.filter(|_| log.keeps_bodies) {
                    let (context, body) = (self.clone(), body_of(session, &id));
                    tokio::spawn(async move {
                        let body = body.await;
                        context
                            .state
                            .lock()
                            .network
                            .change(|it| it.number == number, |it| it.body = body)
                    });
                }
            }
            _ => {}
        }
    }

    /// Oldest first. The browser holds a body until its page is left, unless it has been kept.
    pub async fn exchanges(
        &self,
        fits: impl Fn(&Exchange) -> bool,
        with_bodies: bool,
    ) -> Vec<Exchange> {
        let all: Vec<Exchange> = self
            .read(|state| state.network.exchanges.iter().filter(|it| fits(it)).cloned().collect());
        let complete = all.into_iter().map(async |mut it| {
            it.body = it.body.filter(|_| with_bodies);
            if let Some(session) = it
                .session
                .as_ref()
                .filter(|_| with_bodies && it.body.is_none() && it.duration_ms.is_some())
            {
                it.body = body_of(session, &it.request_id).await;
            }
            it
        });
        join_all(complete).await
    }

    pub fn set_network_logging(&self, is_on: bool, keeps_bodies: Option<bool>) {
        let log = &mut self.state.lock().network;
        (log.is_off, log.keeps_bodies) = (!is_on, keeps_bodies.unwrap_or(log.keeps_bodies));
    }

    pub fn clear_network_log(&self) {
        let log = &mut self.state.lock().network;
        (log.exchanges, log.bytes) = (VecDeque::new(), 0);
    }
}

fn body_of(session: &Session, request_id: &str) -> impl Future<Output = Option<Body>> + use<> {
    let asked = session.send(GetResponseBodyParams::new(request_id.to_owned()));
    async move {
        let answer = tokio::time::timeout(Duration::from_secs(5), asked).await.ok()?.ok()?;
        // Chromium also answers with nothing for a body that it did not keep.
        let is_kept = (1..=LARGEST_BODY * 4 / 3 + 4).contains(&(answer.body.len() as i64));
        is_kept.then(|| Body { text: answer.body.into(), is_base64: answer.base64_encoded })
    }
}
