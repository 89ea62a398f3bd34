//! One TSL file.

use std::collections::BTreeMap;
use std::path::Path;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{Case, Expectation, Request, mapping};
use crate::cache::Usage;
use crate::digest::Digest;
use crate::document::{self, Repeats};
use crate::spec::OperationId;
use crate::{Error, Result, json, words};

/// The version of the format that this release writes, and the newest that it reads.
pub const VERSION: u32 = 1;
const WHOLE: &str = " (full)";

/// Who wrote a file.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub enum Origin {
    Planner,
    Learned,
    Pinned,
    Model(String),
    Imported(String),
    /// Cases that a model aimed at uncovered code. They record observed behaviour.
    Improved(String),
    #[default]
    User,
}

mapping! {
    File {
        tsl: Option<u32>,
        origin: Origin,
        /// The hash of what the file was made from.
        source: Option<Digest>,
        /// The hash of the rest of this file, by which an edit is noticed.
        digest: Option<Digest>,
        /// The hash of the operation as it was when the model was last asked about it.
        asked: Option<Digest>,
        /// This file's share of what the model was paid.
        usage: Option<Usage>,
        operation: Option<OperationId>,
        group: Option<String>,
        method: Option<String>,
        endpoint: Option<String>,
        /// Why the operation has no valid request.
        unplanned: Option<String>,
        valid: Option<Request>,
        /// The documented statuses without a case, each with the reason.
        not_covered: BTreeMap<String, String>,
        /// How many cases of each kind the cap left out.
        left_out: BTreeMap<String, usize>,
        /// Observed behaviour that the cases of these ids must keep showing.
        pins: BTreeMap<String, Expectation>,
        test_cases: Vec<Case>,
    }
}

impl File {
    pub fn parse(text: &str, path: &Path) -> Result<Self> {
        parse_versioned(text, path)
    }

    pub fn content_digest(&self) -> Digest {
        let mut content = json::of(self);
        json::remove(&mut content, &["digest".into()]);
        Digest::of(&content)
    }

    /// Whether the content is as it was written.
    pub fn is_unedited(&self) -> bool {
        self.digest.as_ref().is_none_or(|digest| *digest == self.content_digest())
    }

    /// The line of each case in the file's text.
    pub fn case_lines(&self, text: &str) -> Vec<usize> {
        let mut lines = text.lines().zip(1..);
        let mut line_of = |case: &Case| {
            let starts_case = |line: &str| {
                let id = line.split_once("id:").filter(|(before, _)| before.trim_matches([' ', '-', '{']).is_empty());
                id.is_some_and(|(_, id)| {
                    id.split([',', '#', '}']).next().unwrap_or_default().trim().trim_matches(['"', '\'']) == case.id
                })
            };
            let found = lines.clone().position(|(line, _)| starts_case(line));
            found.and_then(|ahead| lines.nth(ahead)).map_or(1, |(_, number)| number)
        };
        self.test_cases.iter().map(&mut line_of).collect()
    }
}

/// Reads any file of the cache that carries the format's version.
pub(crate) fn parse_versioned<T: serde::de::DeserializeOwned + Default>(text: &str, path: &Path) -> Result<T> {
    let mut content = document::parse(text, path, Repeats::Refused)?;
    if let Some(version) = content["tsl"].as_u64().filter(|version| *version > u64::from(VERSION)) {
        return Err(Error::at(
            path,
            format!("is TSL version {version}, and this release reads {VERSION}; upgrade resttsllm"),
        ));
    }
    match &mut content {
        Value::Null => return Ok(T::default()),
        Value::Object(keys) => keys.retain(|_, value| !value.is_null()),
        _ => {}
    }
    T::deserialize(&content).map_err(|error| {
        // The parsed value has no places. Reading the text into the type fails the same way, with one.
        let line = yaml_serde::from_str::<T>(text).err().and_then(|error| error.location()).map(|place| place.line());
        Error::at(path, words::with_suggestion(&error.to_string())).on_line(line)
    })
}

impl Origin {
    /// A model's whole suite, which stands on its own so that models can be compared.
    pub fn whole_suite(model: &str) -> Self {
        Self::Model(format!("{model}{WHOLE}"))
    }

    pub fn is_whole_suite(&self) -> bool {
        matches!(self, Self::Model(name) if name.ends_with(WHOLE))
    }
}

impl std::fmt::Display for Origin {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        formatter.pad(&match self {
            Self::Planner => "planner".into(),
            Self::Learned => "learned".into(),
            Self::Pinned => "pinned".into(),
            Self::Model(name) => format!("model:{name}"),
            Self::Imported(name) => format!("imported:{name}"),
            Self::Improved(name) => format!("improved:{name}"),
            Self::User => "user".into(),
        })
    }
}

impl From<Origin> for String {
    fn from(origin: Origin) -> Self {
        origin.to_string()
    }
}

impl TryFrom<String> for Origin {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        let name = || text.split_once(':').map_or_else(String::new, |(_, name)| name.to_owned());
        let all = [
            Self::Planner,
            Self::Learned,
            Self::Pinned,
            Self::Model(name()),
            Self::Imported(name()),
            Self::Improved(name()),
            Self::User,
        ];
        all.into_iter().find(|origin| origin.to_string() == text).ok_or_else(|| format!("`{text}` is not an origin"))
    }
}
