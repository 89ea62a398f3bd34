//! What models were paid, and what came of it. Each file that a model wrote carries its own share.

use std::collections::BTreeMap;
use std::fmt;

use serde::{Deserialize, Serialize};

use super::Project;
use crate::tsl::{Origin, is_default};

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Usage {
    pub calls: u64,
    pub input_tokens: u64,
    pub output_tokens: u64,
    pub milliseconds: u64,
    /// Millionths of a US dollar, for the calls whose price is known. Whole numbers add up in any order.
    #[serde(skip_serializing_if = "is_default")]
    pub microdollars: u64,
    /// Some call's price is unknown.
    #[serde(skip_serializing_if = "is_default")]
    pub unpriced: bool,
    /// The provider counted no tokens for some call, so they were estimated from the text's length.
    #[serde(skip_serializing_if = "is_default")]
    pub estimated: bool,
    /// The cases in the model's first answers.
    pub offered: u64,
    /// Those that passed the gate, repaired or not.
    pub kept: u64,
}

impl Usage {
    pub fn tokens(&self) -> u64 {
        self.input_tokens.saturating_add(self.output_tokens)
    }

    /// US dollars, if every call's price is known.
    pub fn cost(&self) -> Option<f64> {
        (!self.unpriced).then_some(self.microdollars as f64 / 1e6)
    }

    /// "$0.0123" or "unknown".
    pub fn cost_text(&self) -> String {
        self.cost().map_or_else(|| "unknown".into(), |cost| format!("${cost:.4}"))
    }

    /// One of several shares that add up to the whole.
    #[must_use]
    pub fn share(mut self, index: usize, shares: usize) -> Self {
        let (index, shares) = (index as u64, shares.max(1) as u64);
        for amount in self.amounts() {
            *amount = *amount / shares + u64::from(index < *amount % shares);
        }
        self
    }

    fn amounts(&mut self) -> [&mut u64; 7] {
        let Self { calls, input_tokens, output_tokens, milliseconds, microdollars, offered, kept, .. } = self;
        [calls, input_tokens, output_tokens, milliseconds, microdollars, offered, kept]
    }
}

impl std::ops::AddAssign for Usage {
    fn add_assign(&mut self, mut other: Self) {
        for (amount, more) in self.amounts().into_iter().zip(other.amounts()) {
            *amount = amount.saturating_add(*more);
        }
        self.unpriced |= other.unpriced;
        self.estimated |= other.estimated;
    }
}

impl std::iter::Sum for Usage {
    fn sum<I: Iterator<Item = Self>>(all: I) -> Self {
        all.fold(Self::default(), |mut total, usage| {
            total += usage;
            total
        })
    }
}

impl fmt::Display for Usage {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            formatter,
            "{} call{}, {}{} tokens in and {} out, {:.1} s, cost {}",
            self.calls,
            if self.calls == 1 { "" } else { "s" },
            if self.estimated { "about " } else { "" },
            self.input_tokens,
            self.output_tokens,
            self.milliseconds as f64 / 1e3,
            self.cost_text()
        )
    }
}

impl Project {
    /// What the committed cases of each model have cost.
    pub fn usage(&self) -> BTreeMap<Origin, Usage> {
        let mut totals = BTreeMap::<_, Usage>::new();
        for file in self.stored.iter().map(|stored| &stored.file) {
            file.usage.into_iter().for_each(|usage| *totals.entry(file.origin.clone()).or_default() += usage);
        }
        totals
    }
}
