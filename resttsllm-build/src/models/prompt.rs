//! A prompt: the tester's behaviour and worked examples, then the material, then the action.

use std::fmt;

use serde::Serialize;

const SYSTEM: &str = concat!(include_str!("prompts/behaviour.md"), "\n", include_str!("prompts/examples.md"));

/// What a model can be asked to do.
pub mod action {
    pub const REST: &str = include_str!("prompts/rest.md");
    pub const FULL: &str = include_str!("prompts/full.md");
    /// The parts in which one operation is asked about when its answer does not fit.
    pub const PARTS: [&str; 2] = [include_str!("prompts/successes.md"), include_str!("prompts/refusals.md")];
    pub const REPAIR: &str = include_str!("prompts/repair.md");
    pub const PRECONDITIONS: &str = include_str!("prompts/preconditions.md");
    pub const LEARN: &str = include_str!("prompts/learn.md");
    pub const IMPROVE: &str = include_str!("prompts/improve.md");
}

#[derive(Clone, Debug, Serialize)]
pub struct Prompt {
    /// What it is about, for messages and traces.
    pub subject: String,
    pub system: &'static str,
    pub user: String,
}

impl Prompt {
    pub fn about(subject: impl Into<String>) -> Self {
        Self { subject: subject.into(), system: SYSTEM, user: String::new() }
    }

    /// Adds text from outside under a title, in a fence that nothing in the text can close.
    #[must_use]
    pub fn material(mut self, title: &str, text: &str) -> Self {
        if !text.trim().is_empty() {
            let longest = text.split(|letter| letter != '`').map(str::len).max().unwrap_or_default();
            let fence = "`".repeat(longest.max(2) + 1);
            self.user += &format!("# {title}\n\n{fence}\n{}\n{fence}\n\n", text.trim_end());
        }
        self
    }

    #[must_use]
    pub fn action(mut self, action: &str) -> Self {
        self.user += &format!("# Task\n\n{action}");
        self
    }

    pub fn tokens(&self) -> u64 {
        estimate(self.system) + estimate(&self.user)
    }
}

impl fmt::Display for Prompt {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}\n{}", self.system, self.user)
    }
}

/// The tokens of a text. It errs on the high side, since limits and caps rest on it.
pub fn estimate(text: &str) -> u64 {
    text.len().div_ceil(3) as u64
}
