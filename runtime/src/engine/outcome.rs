//! What running a case showed. All its text is free of secrets.

use std::collections::BTreeSet;
use std::fmt;
use std::path::PathBuf;
use std::sync::Arc;

use resttsllm_core::cache::Known;
use resttsllm_core::spec::OperationId;
use resttsllm_core::suite::Test;
use resttsllm_core::tsl::{Kind, Origin};
use serde::{Deserialize, Serialize};

use super::Exchange;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Verdict {
    #[default]
    Passed,
    Failed,
    /// It could not be exercised.
    Blocked,
    /// It was not run.
    Ignored,
    /// All its findings are accepted.
    Known,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Outcome {
    pub name: String,
    pub operation: Option<OperationId>,
    pub kind: Kind,
    pub origin: Origin,
    /// Relative to the cache folder.
    pub file: PathBuf,
    pub line: usize,
    pub verdict: Verdict,
    /// The status of the request under test, if that was answered.
    pub status: Option<u16>,
    /// For a blocked case, the one root cause.
    pub findings: Vec<Finding>,
    /// What the spec fails to document. It fails only `responses_are_documented`.
    pub gaps: Vec<Gap>,
    /// Why it was ignored, what was retried and what could not be removed.
    pub notes: Vec<String>,
    /// What was sent, if the case did not pass.
    pub steps: Vec<Step>,
    /// The documented properties that a successful reply held, as `Schema.property`.
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    pub fields: BTreeSet<String>,
    pub requests: usize,
    pub seconds: f64,
    /// Why the server could not be reached, if that blocked the case.
    #[serde(skip)]
    pub outage: Option<String>,
    /// Unlike the rest, these hold secrets.
    #[serde(skip)]
    pub exchanges: Vec<Arc<Exchange>>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Finding {
    /// "METHOD /path" of the operation at fault. Empty if the fault lies in the setup.
    pub operation: String,
    /// The same from run to run, and for every case that shows this fault.
    pub cause: String,
    /// Expected against actual.
    pub message: String,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Gap {
    /// "METHOD /path".
    pub operation: String,
    pub cause: String,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Step {
    pub name: String,
    pub method: String,
    pub url: String,
    pub status: u16,
    pub request_body: String,
    pub response_body: String,
    pub curl: String,
}

impl Outcome {
    pub fn of(test: &Test) -> Self {
        let Test { name, operation, origin, file, line, case, .. } = test.clone();
        Self { name, operation, kind: case.kind, origin, file, line, ..Self::default() }
    }

    /// Sets aside the findings and gaps that are accepted and have not expired.
    pub fn apply(&mut self, known: &Known, test: &Test) {
        let is_known = |cause: &str| known.about(test).any(|entry| entry.cause == cause && !entry.has_expired());
        self.gaps.retain(|gap| !is_known(&gap.cause));
        if !self.findings.is_empty() && self.findings.iter().all(|finding| is_known(&finding.cause)) {
            self.verdict = Verdict::Known;
        } else {
            self.findings.retain(|finding| !is_known(&finding.cause));
        }
    }

    pub fn is_failure(&self) -> bool {
        matches!(self.verdict, Verdict::Failed | Verdict::Blocked)
    }

    /// The failure as a test shows it. `cache` is the folder of its file.
    pub fn explain(&self, cache: &std::path::Path) -> String {
        let place = format!("{}:{}", cache.join(&self.file).display(), self.line);
        let messages: Vec<_> = self.findings.iter().map(|finding| finding.message.as_str()).collect();
        match self.verdict {
            Verdict::Passed => String::new(),
            Verdict::Ignored => format!("not run: {} ({place})", self.notes.join("; ")),
            Verdict::Blocked => format!("blocked: {} ({place})", messages.join("; ")),
            Verdict::Failed | Verdict::Known => {
                format!("{}\n  --> {place}\n{}", messages.join("\n"), Step::listing(&self.steps))
            }
        }
    }
}

impl Step {
    /// The steps in order, and the command that repeats the last.
    pub fn listing(steps: &[Self]) -> String {
        let lines: String = steps.iter().map(|step| format!("\n{step}")).collect();
        let last = steps.last().map(|step| format!("\nto repeat the last step:\n  {}", step.curl));
        format!("{lines}\n{}", last.unwrap_or_default())
    }
}

impl fmt::Display for Step {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "  {} {} -> {}", self.method, resttsllm_core::words::excerpt(&self.url, 200), self.status)?;
        for (label, body) in [("sent", &self.request_body), ("got ", &self.response_body)]
            .into_iter()
            .filter(|(_, body)| !body.is_empty())
        {
            write!(formatter, "\n      {label} {}", resttsllm_core::words::excerpt(body, 300))?;
        }
        Ok(())
    }
}
