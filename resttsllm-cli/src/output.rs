//! What a command prints, for people or as JSON, and its exit status.

use std::io::Write;
use std::process::ExitCode;

use indicatif::{ProgressBar, ProgressStyle};
use resttsllm_core::Error;
use serde_json::{Value, json};

pub struct Output {
    pub text: String,
    pub json: Value,
    status: u8,
}

impl Output {
    pub fn new(text: impl Into<String>, json: Value) -> Self {
        Self { text: text.into(), json, status: 0 }
    }

    /// Exits with 1 if there are findings or the cache is stale.
    #[must_use]
    pub fn failing_if(self, has_findings: bool) -> Self {
        Self { status: has_findings.into(), ..self }
    }

    pub fn error(error: &Error) -> Self {
        eprintln!("error: {error}{}", source_line(error).unwrap_or_default());
        Self {
            text: String::new(),
            json: json!({"error": error.to_string()}),
            status: if error.is_staleness { 1 } else { 2 },
        }
    }

    pub fn print(self, as_json: bool) -> ExitCode {
        let text = if as_json { format!("{:#}", self.json) } else { self.text };
        if !text.is_empty() {
            // A reader that has left, such as `head`, is no error of ours.
            let _ = writeln!(std::io::stdout(), "{}", text.trim_end());
        }
        self.status.into()
    }
}

/// The line that an error points at, unless it is in the config, which may hold a secret.
fn source_line(error: &Error) -> Option<String> {
    let (file, number) =
        error.file.as_ref().zip(error.line).filter(|(file, _)| file.extension().is_none_or(|it| it != "toml"))?;
    let text = std::fs::read_to_string(file).ok()?;
    Some(format!("\n{number:>6} | {}", resttsllm_core::words::excerpt(text.lines().nth(number.checked_sub(1)?)?, 160)))
}

/// A bar on standard error, hidden where that is not a terminal.
pub fn progress(length: usize) -> ProgressBar {
    let style = ProgressStyle::with_template("{bar:30} {pos}/{len} {wide_msg}").expect("the template is sound");
    ProgressBar::new(length as u64).with_style(style)
}

/// "1 case", "2 cases".
pub fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}
