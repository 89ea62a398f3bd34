//! The settings of language models: `[[models]]` and `[asking]` in `resttsllm.toml`.

use serde::Deserialize;

use crate::words;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Provider {
    /// Any endpoint that speaks OpenAI's chat completions.
    Openai,
    Anthropic,
    Gemini,
    /// A program that reads the prompt on standard input and prints the answer.
    Command,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Model {
    pub provider: Provider,
    pub model: String,
    /// What its cases are labelled with, where that is not `model`.
    pub name: Option<String>,
    pub base_url: Option<String>,
    pub api_key_env: Option<String>,
    /// The program and its arguments.
    #[serde(default)]
    pub command: Vec<String>,
    /// It mends the cases of the other models, and writes none of its own.
    #[serde(default)]
    pub repairs: bool,
    pub temperature: Option<f64>,
    pub seed: Option<i64>,
    pub context_tokens: Option<u32>,
    pub max_output_tokens: Option<u32>,
    pub timeout_seconds: Option<u32>,
    /// US dollars for a million tokens.
    pub input_price: Option<f64>,
    pub output_price: Option<f64>,
}

/// What holds for all models.
#[derive(Clone, Debug, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Asking {
    /// The cap on one invocation, input and output together.
    pub max_tokens: u64,
    /// The same in US dollars.
    pub max_cost: Option<f64>,
    pub concurrency: usize,
    /// What the user knows about the server's data.
    pub facts: Vec<String>,
}

impl Default for Asking {
    fn default() -> Self {
        Self { max_tokens: 200_000, max_cost: None, concurrency: 4, facts: Vec::new() }
    }
}

impl Model {
    pub fn name(&self) -> &str {
        self.name.as_deref().unwrap_or(&self.model)
    }

    fn context(&self) -> u64 {
        self.context_tokens.unwrap_or(64_000).into()
    }

    /// The most tokens that one answer may take.
    pub fn output_limit(&self) -> u64 {
        self.max_output_tokens.map_or(8192.min(self.context() / 4), u64::from)
    }

    /// The most tokens that one prompt may take.
    pub fn input_limit(&self) -> u64 {
        self.context().saturating_sub(self.output_limit())
    }

    /// The price of a call in US dollars, if it is known.
    pub fn price(&self, input_tokens: u64, output_tokens: u64) -> Option<f64> {
        Some((self.input_price? * input_tokens as f64 + self.output_price? * output_tokens as f64) / 1e6)
    }

    fn flaw(&self, asking: &Asking) -> Option<&'static str> {
        let is_variable = |name: &String| name.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'_');
        let is_amount = |amount: &f64| amount.is_finite() && *amount >= 0.0;
        let is_sampled = self.temperature.is_some() || self.seed.is_some();
        let flaws = [
            (self.name().trim().is_empty(), "`model` is empty"),
            (
                (self.provider == Provider::Command) == self.command.is_empty(),
                "`provider = \"command\"` and `command = [\"program\", \"argument\"]` go together",
            ),
            (
                self.base_url.as_ref().is_some_and(|url| !url.starts_with("http://") && !url.starts_with("https://")),
                "`base_url` must start with http:// or https://",
            ),
            (
                !self.api_key_env.iter().all(is_variable),
                "`api_key_env` is the name of an environment variable, not the key",
            ),
            (
                is_sampled && matches!(self.provider, Provider::Anthropic | Provider::Command),
                "its provider takes neither `temperature` nor `seed`; remove them",
            ),
            (
                ![self.temperature, self.input_price, self.output_price].iter().flatten().all(is_amount),
                "`temperature` and the prices cannot be negative",
            ),
            (self.input_price.is_some() != self.output_price.is_some(), "set both `input_price` and `output_price`"),
            (
                asking.max_cost.is_some() && self.input_price.is_none(),
                "`max_cost` cannot be kept without its `input_price` and `output_price`",
            ),
            (
                self.input_limit() == 0 || self.output_limit() == 0,
                "`max_output_tokens` must be above 0 and below `context_tokens`",
            ),
            (self.timeout_seconds == Some(0), "`timeout_seconds` must be above 0"),
        ];
        flaws.into_iter().find_map(|(holds, flaw)| holds.then_some(flaw))
    }
}

/// Refuses settings that could only fail later, when money may have been spent.
pub(crate) fn check(models: &[Model], asking: &Asking) -> Result<(), String> {
    if !(1..=32).contains(&asking.concurrency) {
        return Err("`asking.concurrency` must be between 1 and 32".into());
    }
    if asking.max_cost.is_some_and(|cost| !cost.is_finite() || cost < 0.0) {
        return Err("`asking.max_cost` must be an amount of US dollars".into());
    }
    for (index, model) in models.iter().enumerate() {
        // The name becomes part of file names, in this form.
        let is_namesake = |other: &Model| words::identifier(other.name()) == words::identifier(model.name());
        let repeated = models[..index].iter().any(is_namesake).then_some("another model has this name; set `name`");
        if let Some(flaw) = model.flaw(asking).or(repeated) {
            return Err(format!("model `{}`: {flaw}", model.name()));
        }
    }
    Ok(())
}
