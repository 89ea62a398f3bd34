//! One call to one model.

mod anthropic;
mod command;
mod gemini;
mod http;
mod openai;

use std::path::Path;
use std::time::{Duration, Instant};

use resttsllm_core::cache::Usage;
use resttsllm_core::model::{Model, Provider};
use serde::{Deserialize, Serialize};

use super::prompt::{Prompt, estimate};

/// Why a model stopped writing. A cut-off answer often still parses, so only this tells.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Ending {
    #[default]
    Complete,
    CutOff,
    /// With the provider's word for it.
    Refused(String),
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Answer {
    pub text: String,
    pub ending: Ending,
    pub usage: Usage,
}

/// What a provider said, before it is priced.
#[derive(Default)]
struct Reply {
    text: String,
    ending: Ending,
    input_tokens: Option<u64>,
    output_tokens: Option<u64>,
    cost: Option<f64>,
}

impl Answer {
    /// Why there is nothing to read in it.
    pub fn uselessness(&self) -> Option<String> {
        match &self.ending {
            Ending::Refused(reason) => Some(format!("it refused to answer ({reason})")),
            Ending::CutOff if self.whole_cases().trim().is_empty() => {
                Some("its answer was cut off before any case; raise `max_output_tokens`".into())
            }
            _ => self.text.trim().is_empty().then(|| "its answer was empty".into()),
        }
    }

    /// The text without the case that a cut fell in, which could parse and mean something else.
    pub fn whole_cases(&self) -> &str {
        if self.ending != Ending::CutOff {
            return &self.text;
        }
        let is_item = |line: &&str| line.trim_start().starts_with("- ");
        let Some(first) = self.text.lines().find(|line| is_item(line) && line.contains(':')) else { return "" };
        let start = format!("\n{}- ", &first[..first.len() - first.trim_start().len()]);
        let whole = &self.text[..self.text.rfind(&start).unwrap_or_default()];
        if whole.lines().any(|line| is_item(&line)) { whole } else { "" }
    }
}

fn dialect(model: &Model) -> Option<&'static http::Dialect> {
    match model.provider {
        Provider::Openai => Some(&openai::DIALECT),
        Provider::Anthropic => Some(&anthropic::DIALECT),
        Provider::Gemini => Some(&gemini::DIALECT),
        Provider::Command => None,
    }
}

/// The environment variable that holds a model's key, if it needs one.
pub fn key_variable(model: &Model) -> Option<&str> {
    dialect(model)?.key_variable(model)
}

/// Asks a model. A program is run in `folder`. An error holds no key.
pub fn call(model: &Model, prompt: &Prompt, folder: &Path) -> Result<Answer, String> {
    let (started, timeout) = (Instant::now(), Duration::from_secs(model.timeout_seconds.unwrap_or(300).into()));
    let reply = match dialect(model) {
        Some(dialect) => http::call(dialect, model, prompt, timeout)?,
        None => command::call(model, prompt, folder, timeout)?,
    };
    let input_tokens = reply.input_tokens.unwrap_or_else(|| prompt.tokens());
    let output_tokens = reply.output_tokens.unwrap_or_else(|| estimate(&reply.text));
    let cost = reply.cost.or(model.price(input_tokens, output_tokens));
    let usage = Usage {
        calls: 1,
        input_tokens,
        output_tokens,
        milliseconds: started.elapsed().as_millis() as u64,
        microdollars: (cost.unwrap_or_default() * 1e6).round() as u64,
        unpriced: cost.is_none(),
        estimated: reply.input_tokens.is_none() || reply.output_tokens.is_none(),
        ..Usage::default()
    };
    Ok(Answer { text: reply.text, ending: reply.ending, usage })
}
