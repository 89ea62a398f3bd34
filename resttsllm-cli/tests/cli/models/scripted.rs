//! A small spec, and an OpenAI-compatible endpoint that answers by a script and remembers its prompts.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex};

use axum::Json;
use axum::extract::Query;
use axum::http::StatusCode;
use axum::routing::{get, post};
use serde_json::{Value, json};

use crate::scratch::{Ran, Scratch, serve};

pub const SPEC: &str = r#"
openapi: 3.0.3
info: {title: Shop, version: "1"}
paths:
  /quotes:
    get:
      operationId: getQuote
      tags: [quotes]
      description: Nothing is shipped to Atlantis.
      parameters: [{name: city, in: query, required: true, schema: {type: string}}]
      responses: {"200": {description: The price}, "422": {description: Not served}}
  /rates:
    get:
      operationId: getRate
      tags: [quotes]
      description: Doubloons are not traded.
      parameters: [{name: coin, in: query, required: true, schema: {type: string}}]
      responses: {"200": {description: The rate}, "422": {description: Not traded}}
"#;

pub const ATLANTIS: &str = "
  - id: atlantis_is_refused
    operation: get_quote
    rule: Nothing is shipped to Atlantis.
    set: {/query_parameters/city: Atlantis}
    expected_response: {status_code: 422}";

pub const DOUBLOONS: &str = "
  - id: doubloons_are_refused
    operation: get_rate
    rule: Doubloons are not traded.
    set: {/query_parameters/coin: doubloon}
    expected_response: {status_code: 422}";

pub fn answer(cases: &[&str]) -> String {
    format!("```yaml\ntest_cases:{}\n```\n", if cases.is_empty() { " []".into() } else { cases.concat() })
}

pub struct Scripted {
    url: String,
    prompts: Arc<Mutex<Vec<String>>>,
}

impl Scripted {
    /// An answer that leaves its fence open counts as cut off. Every call takes 1000 tokens in and 100 out.
    pub fn new(script: impl Fn(&str) -> String + Clone + Send + Sync + 'static) -> Self {
        let prompts = Arc::<Mutex<Vec<String>>>::default();
        let seen = prompts.clone();
        let complete = move |Json(body): Json<Value>| async move {
            let prompt = body["messages"][1]["content"].as_str().unwrap();
            seen.lock().unwrap().push(prompt.into());
            let text = script(prompt);
            let reason = if text.matches("```").count() == 1 { "length" } else { "stop" };
            Json(json!({
                "choices": [{"message": {"content": text}, "finish_reason": reason}],
                "usage": {"prompt_tokens": 1000, "completion_tokens": 100},
            }))
        };
        Self { url: serve(axum::Router::new().route("/chat/completions", post(complete))), prompts }
    }

    pub fn always(cases: &[&str]) -> Self {
        let text = answer(cases);
        Self::new(move |_| text.clone())
    }

    pub fn config(&self, name: &str) -> String {
        format!("[[models]]\nprovider = \"openai\"\nmodel = \"{name}\"\nbase_url = \"{}\"\n", self.url)
    }

    /// The prompts since this was last asked.
    pub fn prompts(&self) -> Vec<String> {
        std::mem::take(&mut self.prompts.lock().unwrap())
    }
}

pub fn project(config: &str) -> Scratch {
    let scratch = Scratch::with_spec(SPEC);
    scratch.write("resttsllm.toml", config);
    scratch
}

pub fn generate(scratch: &Scratch, more: &[&str]) -> Ran {
    scratch.run(&[&["generate", "--models", "--json"], more].concat())
}

/// "origin id" of each case that the planner did not write.
pub fn written(scratch: &Scratch) -> Vec<String> {
    let listed = scratch.run(&["list", "--json"]).exits(0).json();
    let others = listed.as_array().unwrap().iter().filter(|case| case["origin"] != "planner");
    let id = |case: &Value| case["name"].as_str().unwrap().rsplit("::").next().unwrap().to_owned();
    others.map(|case| format!("{} {}", case["origin"].as_str().unwrap(), id(case))).collect()
}

/// The spec's server. It quotes only for Paris, which the spec does not say, and trades doubloons against its word.
pub fn shop() -> String {
    let quote = |Query(query): Query<BTreeMap<String, String>>| async move {
        match query.get("city").map(String::as_str) {
            Some("Paris") => (StatusCode::OK, String::new()),
            _ => (StatusCode::UNPROCESSABLE_ENTITY, "only the French capital is served".to_owned()),
        }
    };
    serve(axum::Router::new().route("/quotes", get(quote)).route("/rates", get(|| async {})))
}
