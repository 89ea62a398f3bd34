//! From cases to requests and verdicts, against servers on loopback.

mod conditions;
mod credentials;
mod false_alarms;
mod judging;
mod learning;
mod patience;
mod safety;
mod wire;

use std::sync::{Arc, Mutex};

use axum::body::Bytes;
use axum::http::{HeaderMap, Method, StatusCode, Uri};
use axum::response::{IntoResponse, Response};
use serde_json::Value;

use crate::scratch::{Ran, Scratch, serve};

/// A request as a server got it.
#[derive(Clone, Debug)]
struct Seen {
    /// "METHOD /path?query".
    line: String,
    headers: HeaderMap,
    body: Vec<u8>,
}

impl Seen {
    fn header(&self, name: &str) -> &str {
        self.headers.get(name).map_or("", |value| value.to_str().unwrap())
    }

    fn text(&self) -> String {
        String::from_utf8_lossy(&self.body).into()
    }
}

/// A server that keeps every request.
struct Recorder {
    url: String,
    seen: Arc<Mutex<Vec<Seen>>>,
}

impl Recorder {
    /// `answer` also gets the earlier requests.
    fn start<R: IntoResponse>(answer: impl Fn(&Seen, &[Seen]) -> R + Clone + Send + Sync + 'static) -> Self {
        let seen = Arc::new(Mutex::new(Vec::new()));
        let log = seen.clone();
        let handle = async move |method: Method, uri: Uri, headers: HeaderMap, body: Bytes| {
            let (request, mut log) =
                (Seen { line: format!("{method} {uri}"), headers, body: body.into() }, log.lock().unwrap());
            let response = answer(&request, &log).into_response();
            log.push(request);
            response
        };
        Self { url: serve(axum::Router::new().fallback(handle)), seen }
    }

    fn agreeing() -> Self {
        Self::start(|_, _| ())
    }

    /// The requests since this was last called.
    fn take(&self) -> Vec<Seen> {
        std::mem::take(&mut self.seen.lock().unwrap())
    }

    fn lines(&self) -> Vec<String> {
        self.take().into_iter().map(|seen| seen.line).collect()
    }
}

fn status(code: u16) -> Response {
    StatusCode::from_u16(code).unwrap().into_response()
}

fn reply(code: u16, body: Value) -> Response {
    (StatusCode::from_u16(code).unwrap(), axum::Json(body)).into_response()
}

/// A project with these paths and further top-level keys, and this config.
fn project(paths: &str, config: &str) -> Scratch {
    let scratch = Scratch::with_spec(&format!("openapi: 3.0.3\npaths:\n{paths}\n"));
    scratch.write("resttsllm.toml", config);
    scratch
}

/// Runs the cases whose name contains `filter`.
fn run(scratch: &Scratch, url: &str, filter: &str) -> Ran {
    scratch.run(&["run", "--url", url, "--filter", filter])
}
