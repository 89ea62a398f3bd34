//! What all hosted providers share: the key, the time limit, retries and errors.

use std::time::Duration;

use resttsllm_core::model::Model;
use resttsllm_core::wire::http::{is_loopback, retry_after};
use resttsllm_core::words;
use serde_json::Value;
use ureq::http::{HeaderMap, Uri};

use super::Reply;
use crate::models::prompt::Prompt;

const RETRIES: u32 = 3;
const LONGEST_WAIT: Duration = Duration::from_secs(120);

/// How one provider is spoken to.
pub struct Dialect {
    pub base_url: &'static str,
    pub key_variable: &'static str,
    /// The header's name, and what comes before the key in it.
    pub key_header: (&'static str, &'static str),
    pub headers: &'static [(&'static str, &'static str)],
    /// The path and the body.
    pub request: fn(&Model, &Prompt) -> (String, Value),
    /// `None` for a body that is no answer.
    pub reply: fn(&Value) -> Option<Reply>,
}

impl Dialect {
    fn base_url<'a>(&self, model: &'a Model) -> &'a str {
        model.base_url.as_deref().unwrap_or(self.base_url).trim_end_matches('/')
    }

    /// The provider's usual key goes only to the provider itself, never to another `base_url`.
    pub fn key_variable<'a>(&self, model: &'a Model) -> Option<&'a str> {
        model.api_key_env.as_deref().or((self.base_url(model) == self.base_url).then_some(self.key_variable))
    }
}

pub fn call(dialect: &Dialect, model: &Model, prompt: &Prompt, timeout: Duration) -> Result<Reply, String> {
    let (base_url, variable) = (dialect.base_url(model), dialect.key_variable(model));
    let read = |variable| {
        let key = std::env::var(variable).unwrap_or_default().trim().to_owned();
        if key.is_empty() { Err(format!("set the environment variable {variable} to its key")) } else { Ok(key) }
    };
    let key = variable.map(read).transpose()?;
    let hide = |text: &str| key.as_ref().map_or_else(|| text.into(), |key| text.replace(key, "[key]"));

    let (path, body) = (dialect.request)(model, prompt);
    let url: Uri = format!("{base_url}{path}").parse().map_err(|_| "its `base_url` or `model` makes no URL")?;
    let host = url.host().unwrap_or_default();
    let agent = agent(host, timeout);
    let mut attempt = 0;
    loop {
        let mut request = agent.post(&url).content_type("application/json");
        for (name, value) in dialect.headers {
            request = request.header(*name, *value);
        }
        if let Some(key) = &key {
            request = request.header(dialect.key_header.0, format!("{}{key}", dialect.key_header.1));
        }
        let received = request.send(body.to_string()).and_then(|mut it| Ok((it.body_mut().read_to_string()?, it)));
        let (failure, wait) = match received {
            Ok((text, response)) => {
                let (status, json) = (response.status().as_u16(), serde_json::from_str(&text).unwrap_or_default());
                if let Some(reply) = (dialect.reply)(&json).filter(|_| status / 100 == 2) {
                    return Ok(reply);
                }
                let said = words::excerpt(&hide(json["error"]["message"].as_str().unwrap_or(&text)), 300);
                let failure = format!("{host} answered {status}: {said}{}", advice(status, variable));
                if !matches!(status, 408 | 409 | 429 | 500..) {
                    return Err(failure);
                }
                (failure, requested_wait(response.headers()))
            }
            // The call may have been billed, so it is not made again unasked.
            Err(ureq::Error::Timeout(_)) => {
                return Err(format!("{host} did not answer in {} s; raise `timeout_seconds`", timeout.as_secs()));
            }
            Err(error) => (format!("{host} cannot be reached: {}", hide(&error.to_string())), None),
        };
        match wait.unwrap_or(Duration::from_millis(500 << attempt)) {
            wait if wait > LONGEST_WAIT => return Err(format!("{failure}; try again in {} s", wait.as_secs())),
            _ if attempt == RETRIES => return Err(format!("{failure} (tried {} times)", RETRIES + 1)),
            wait => std::thread::sleep(wait),
        }
        attempt += 1;
    }
}

fn agent(host: &str, timeout: Duration) -> ureq::Agent {
    // A redirect would carry the key and the prompt to a host that the user never named.
    let config =
        ureq::Agent::config_builder().http_status_as_error(false).max_redirects(0).timeout_global(Some(timeout));
    if is_loopback(host) { config.proxy(None) } else { config }.build().into()
}

fn advice(status: u16, variable: Option<&str>) -> String {
    match (status, variable) {
        (401 | 403, Some(variable)) => format!("; check the key in {variable}"),
        (401 | 403, None) => "; name the variable that holds its key in `api_key_env`".into(),
        (200..=399 | 404, _) => "; check `provider`, `base_url` and `model`".into(),
        _ => String::new(),
    }
}

fn requested_wait(headers: &HeaderMap) -> Option<Duration> {
    let wait = |name: &str| retry_after(headers.get(name)?.to_str().ok()?);
    wait("retry-after-ms").map(|wait| wait / 1000).or_else(|| wait("retry-after"))
}
