//! `known.yaml`: the findings that `accept` recorded.

use super::Layout;
use crate::suite::Test;
use crate::tsl::{VERSION, computed, mapping, parse_versioned, write};
use crate::{Error, Result, document};

mapping! {
    Known {
        tsl: Option<u32>,
        findings: Vec<KnownFinding>,
    }
}

mapping! {
    KnownFinding {
        /// The operation whose cases show it.
        operation: String,
        cause: String,
        reason: Option<String>,
        /// The last day on which it is accepted.
        expires: Option<String>,
        cases: Vec<String>,
    }
}

impl Known {
    pub fn load(layout: &Layout) -> Result<Self> {
        let path = layout.known();
        let known: Self =
            if path.exists() { parse_versioned(&document::read_text(&path)?, &path)? } else { Self::default() };
        match known
            .findings
            .iter()
            .filter_map(|finding| finding.expires.as_ref())
            .find(|day| computed::instant(day).is_none())
        {
            Some(day) => Err(Error::at(&path, format!("`expires: {day}` is not a date such as 2030-12-31"))),
            None => Ok(known),
        }
    }

    pub fn save(&self, layout: &Layout) -> Result<bool> {
        let text = write::to_yaml(&Self { tsl: Some(VERSION), ..self.clone() });
        layout.save_text(
            &layout.known(),
            &format!(
                "# Known findings. Their cases show as ignored; `reason` and `expires` are yours to edit.\n{text}"
            ),
        )
    }

    /// The entries about the operation of a test.
    pub fn about<'a>(&'a self, test: &'a Test) -> impl Iterator<Item = &'a KnownFinding> {
        self.findings.iter().filter(|finding| finding.operation == KnownFinding::operation_of(test))
    }

    /// The entry that names this very case.
    pub fn naming<'a>(&'a self, test: &'a Test) -> Option<&'a KnownFinding> {
        self.about(test).find(|finding| finding.cases.iter().any(|case| case == test.short_name()))
    }
}

impl KnownFinding {
    pub fn operation_of(test: &Test) -> &str {
        test.module().rsplit("::").next().unwrap_or_default()
    }

    pub fn has_expired(&self) -> bool {
        self.expires.as_deref().and_then(computed::instant).is_some_and(|start| start + 86_400 <= computed::now())
    }
}
