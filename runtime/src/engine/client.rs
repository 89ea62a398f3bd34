//! Sends one request, within limits of time, size and rate. It follows no redirect.

use std::collections::BTreeMap;
use std::error::Error as _;
use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant};

use resttsllm_core::config::Config;
use resttsllm_core::wire::http::retry_after;
use resttsllm_core::wire::media;
use resttsllm_core::words;
use tokio::runtime::{Builder, Runtime};

use super::{Reply, Rules, Sent};

const MAX_BODY: usize = 32 << 20;
const MAX_RETRIES: u32 = 3;
const MAX_WAIT: Duration = Duration::from_secs(60);
/// How long the body of a stream is read.
const STREAM_TIME: Duration = Duration::from_millis(200);
/// After this many timeouts in a row a server is taken to be down, so that no further test waits for it.
const PATIENCE: u32 = 3;
const TLS_HINT: &str = "check `ca_certificate`, `client_certificate` and `client_key` under [tls] in resttsllm.toml";

static TIMEOUTS: Mutex<BTreeMap<String, u32>> = Mutex::new(BTreeMap::new());
static NEXT_TURN: Mutex<Option<Instant>> = Mutex::new(None);

pub struct Client {
    http: reqwest::Client,
    runtime: Runtime,
    base: String,
    timeout: Duration,
    interval: Option<Duration>,
    pub requests: usize,
    /// The statuses after which a request was sent again.
    pub retried: Vec<u16>,
    /// How often waiting was in vain after a refusal in these words. Some servers say "later" and mean "never".
    in_vain: BTreeMap<Vec<u8>, u32>,
}

pub enum Failure {
    /// No connection could be made.
    Down(String),
    /// The request cannot be written in HTTP.
    Unsendable(String),
    /// The server closed the connection or let the time run out.
    NoAnswer(String),
}

impl Client {
    pub fn new(rules: &Rules, config: &Config) -> Result<Self, String> {
        let builder = reqwest::Client::builder()
            .redirect(reqwest::redirect::Policy::none())
            .connect_timeout(Duration::from_secs(5));
        let builder = secure(if rules.is_loopback { builder.no_proxy() } else { builder }, rules, config)?;
        Ok(Self {
            http: builder
                .user_agent(concat!("resttsllm/", env!("CARGO_PKG_VERSION")))
                .build()
                .map_err(|error| format!("{}; {TLS_HINT}", root_cause(&error)))?,
            runtime: Builder::new_current_thread().enable_all().build().map_err(|error| error.to_string())?,
            base: rules.base.clone(),
            timeout: Duration::from_secs_f64(config.timeout_seconds.unwrap_or(30.0)),
            interval: config.requests_per_second.map(|rate| Duration::from_secs_f64(1.0 / rate)),
            requests: 0,
            retried: Vec::new(),
            in_vain: BTreeMap::new(),
        })
    }

    /// Sends a request, and again when the server asks for patience.
    pub fn send(&mut self, sent: &Sent) -> Result<Reply, Failure> {
        let mut attempt = 0;
        loop {
            let result = self.send_once(sent);
            let wait = match &result {
                Ok(reply) if self.is_busy(reply) && !sent.expects_busy => {
                    if attempt >= MAX_RETRIES {
                        *self.in_vain.entry(reply.body.clone()).or_default() += 1;
                        return result;
                    }
                    self.retried.push(reply.status);
                    reply
                        .header("retry-after")
                        .and_then(retry_after)
                        .unwrap_or(Duration::from_millis(50 << (2 * attempt)))
                }
                // A server may close an idle connection just as it is used again. Twice in a row is no accident.
                Err(Failure::NoAnswer(reason)) if attempt == 0 && !reason.starts_with("no answer") => Duration::ZERO,
                _ => return result,
            };
            if wait > MAX_WAIT {
                return result;
            }
            std::thread::sleep(wait);
            attempt += 1;
        }
    }

    fn send_once(&mut self, sent: &Sent) -> Result<Reply, Failure> {
        let timeouts = || TIMEOUTS.lock().unwrap_or_else(PoisonError::into_inner);
        let down =
            |reason: &str| Failure::Down(format!("cannot reach {}: {reason}; is the server running?", self.base));
        if timeouts().get(&self.base).is_some_and(|count| *count >= PATIENCE) {
            return Err(down("it stopped answering"));
        }
        self.wait_for_turn();
        let method = reqwest::Method::from_bytes(sent.method.as_bytes())
            .map_err(|error| Failure::Unsendable(error.to_string()))?;
        let mut request = sent
            .headers
            .iter()
            .fold(self.http.request(method, &sent.url), |request, (name, value)| request.header(name, value));
        match &sent.body {
            Some(body) if !body.is_empty() => request = request.body(body.clone()),
            _ if matches!(&*sent.method, "POST" | "PUT" | "PATCH") => request = request.header("content-length", 0),
            _ => {}
        }
        self.requests += 1;
        let result =
            self.runtime.block_on(async { tokio::time::timeout(self.timeout, read(request, self.timeout / 2)).await });
        let mut timeouts = timeouts();
        match result {
            Ok(Ok(reply)) => {
                timeouts.remove(&self.base);
                Ok(reply)
            }
            Ok(Err(error)) if error.is_builder() => Err(Failure::Unsendable(root_cause(&error))),
            // In TLS 1.3 a client learns that its certificate was refused only when it reads the reply.
            Ok(Err(error)) if ["peer certificate", "fatal alert"].iter().any(|it| root_cause(&error).contains(it)) => {
                Err(Failure::Down(format!("cannot reach {}: {}; {TLS_HINT}", self.base, root_cause(&error))))
            }
            Ok(Err(error)) if error.is_connect() => {
                timeouts.extend(error.is_timeout().then(|| (self.base.clone(), PATIENCE)));
                Err(down(&root_cause(&error)))
            }
            Ok(Err(_)) => Err(Failure::NoAnswer("a dropped connection".into())),
            Err(_) => {
                *timeouts.entry(self.base.clone()).or_default() += 1;
                Err(Failure::NoAnswer(format!("no answer in {} s", self.timeout.as_secs_f64())))
            }
        }
    }

    /// Whether a server asks for patience: by its status, or in words while it finishes work in the background.
    fn is_busy(&self, reply: &Reply) -> bool {
        let says_so = || {
            words::have_phrase(&words::excerpt(&reply.text(), 500), &["try again later"])
                && self.in_vain.get(&reply.body).is_none_or(|times| *times < PATIENCE)
        };
        matches!(reply.status, 429 | 503) || (matches!(reply.status, 405 | 409 | 423 | 425) && says_so())
    }

    fn wait_for_turn(&self) {
        let Some(interval) = self.interval else { return };
        let mut next = NEXT_TURN.lock().unwrap_or_else(PoisonError::into_inner);
        std::thread::sleep(next.map_or(Duration::ZERO, |turn| turn.saturating_duration_since(Instant::now())));
        *next = Some(Instant::now() + interval);
    }
}

/// Reads the head and a bounded part of the body. `patience` bounds a body of unknown length.
async fn read(request: reqwest::RequestBuilder, patience: Duration) -> reqwest::Result<Reply> {
    let mut response = request.send().await?;
    let text = |value: &reqwest::header::HeaderValue| String::from_utf8_lossy(value.as_bytes()).into_owned();
    let headers = response.headers().iter().map(|(name, value)| (name.to_string(), text(value))).collect();
    let mut reply = Reply { status: response.status().as_u16(), headers, ..Reply::default() };
    let kind = reply.header("content-type").map(media::essence).unwrap_or_default();
    let is_stream =
        ["event-stream", "ndjson", "jsonl", "json-seq", "x-mixed-replace"].iter().any(|name| kind.ends_with(name));
    let limit = if response.content_length().is_some() {
        patience * 4
    } else if is_stream {
        STREAM_TIME
    } else {
        patience
    };
    let whole = async {
        while let Some(chunk) = response.chunk().await? {
            reply.body.extend_from_slice(&chunk);
            if reply.body.len() > MAX_BODY {
                return Ok(false);
            }
        }
        Ok::<_, reqwest::Error>(true)
    };
    reply.is_cut = !tokio::time::timeout(limit, whole).await.unwrap_or(Ok(false))?;
    Ok(reply)
}

/// The innermost cause. The outer ones repeat the URL, which can hold a key.
fn root_cause(error: &reqwest::Error) -> String {
    let innermost = std::iter::successors(error.source(), |cause| (*cause).source()).last();
    innermost.map_or_else(|| "the request is not valid HTTP".into(), ToString::to_string)
}

#[cfg(not(feature = "tls"))]
fn secure(builder: reqwest::ClientBuilder, rules: &Rules, _: &Config) -> Result<reqwest::ClientBuilder, String> {
    if rules.base.starts_with("https") {
        return Err("an https target needs the `tls` feature: cargo add --dev resttsllm --features tls".into());
    }
    Ok(builder)
}

#[cfg(feature = "tls")]
fn secure(
    mut builder: reqwest::ClientBuilder,
    rules: &Rules,
    config: &Config,
) -> Result<reqwest::ClientBuilder, String> {
    let uses_https = rules.base.starts_with("https") || config.users.values().any(|user| user.token_url.is_some());
    if !uses_https {
        // Loading the system's roots takes longer than most tests.
        return Ok(builder.tls_certs_only([]));
    }
    let read = |path: &std::path::PathBuf| std::fs::read(path).map_err(|error| format!("{}: {error}", path.display()));
    let tls = &config.tls;
    if let Some(path) = &tls.ca_certificate {
        let roots = reqwest::Certificate::from_pem_bundle(&read(path)?).ok().filter(|roots| !roots.is_empty());
        builder =
            builder.tls_certs_merge(roots.ok_or_else(|| format!("{}: holds no PEM certificate", path.display()))?);
    }
    if let Some(path) = &tls.client_certificate {
        let pem = [read(path)?, tls.client_key.as_ref().map(read).transpose()?.unwrap_or_default()].join(&b'\n');
        let identity = reqwest::Identity::from_pem(&pem);
        builder = builder.identity(identity.map_err(|_| {
            format!("{}: needs a PEM certificate, and its key there or in `client_key`", path.display())
        })?);
    }
    Ok(builder)
}
