//! `resttsllm.toml`.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::model::{self, Asking, Model};
use crate::selector::Selector;
use crate::spec::Operation;
use crate::tsl::Case;
use crate::{Error, Result, document, words};

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Config {
    pub base_url: Option<String>,
    pub disposable: bool,
    pub include: Vec<Selector>,
    pub exclude: Vec<Selector>,
    /// POST operations that change nothing.
    pub reads: Vec<Selector>,
    /// Operations on things that only their creator may reach.
    pub private: Vec<Selector>,
    /// The operations that need each role.
    pub roles: BTreeMap<String, Vec<Selector>>,
    /// Values for every input of a name.
    pub values: BTreeMap<String, Value>,
    /// Where inputs of a name come from, as `operation.field`.
    pub sources: BTreeMap<String, String>,
    /// Extra values to try, by schema type.
    pub edge_values: BTreeMap<String, Vec<Value>>,
    pub max_cases: Option<usize>,
    pub timeout_seconds: Option<f64>,
    pub requests_per_second: Option<f64>,
    pub tls: Tls,
    pub users: BTreeMap<String, User>,
    pub models: Vec<Model>,
    pub asking: Asking,
}

/// PEM files, relative to the config.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Tls {
    pub ca_certificate: Option<PathBuf>,
    pub client_certificate: Option<PathBuf>,
    pub client_key: Option<PathBuf>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct User {
    pub role: Option<String>,
    pub headers: BTreeMap<String, String>,
    pub query: BTreeMap<String, String>,
    pub cookies: BTreeMap<String, String>,
    /// A bearer token or an API key, sent where the operation's security scheme wants it.
    pub token: Option<String>,
    pub username: Option<String>,
    pub password: Option<String>,
    pub client_id: Option<String>,
    pub client_secret: Option<String>,
    pub token_url: Option<String>,
    pub scope: Option<String>,
}

impl Config {
    /// Reads the file, or gives the defaults if there is none.
    pub fn load(path: &Path) -> Result<Self> {
        if path.exists() { Self::parse(&document::read_text(path)?, path) } else { Ok(Self::default()) }
    }

    pub fn parse(text: &str, path: &Path) -> Result<Self> {
        let mut config: Self = toml::from_str(text).map_err(|error| {
            let line = error.span().map(|span| document::line_of(text, span.start));
            Error::at(path, words::with_suggestion(error.message())).on_line(line)
        })?;
        for (key, amount) in
            [("timeout_seconds", config.timeout_seconds), ("requests_per_second", config.requests_per_second)]
        {
            if amount.is_some_and(|amount| !(0.001..=1e6).contains(&amount)) {
                return Err(Error::at(path, format!("`{key}` must be between 0.001 and 1000000")));
            }
        }
        const TYPES: [&str; 6] = ["string", "integer", "number", "boolean", "array", "object"];
        if let Some(unknown) = config.edge_values.keys().find(|key| !TYPES.contains(&key.as_str())) {
            let hint = words::suggestion(unknown, TYPES);
            return Err(Error::at(path, format!("`edge_values.{unknown}` is not a schema type{hint}")));
        }
        model::check(&config.models, &config.asking).map_err(|reason| Error::at(path, reason))?;
        let tls = &mut config.tls;
        for file in [&mut tls.ca_certificate, &mut tls.client_certificate, &mut tls.client_key].into_iter().flatten() {
            *file = path.with_file_name("").join(&file);
        }
        Ok(config)
    }

    /// Whether an operation must never be sent.
    pub fn excludes(&self, operation: &Operation) -> bool {
        self.exclude.iter().any(|rule| !rule.is_about_cases() && rule.picks(operation))
    }

    /// Whether an operation gets cases. One that is only not included can still be a precondition.
    pub fn includes(&self, operation: &Operation) -> bool {
        (self.include.is_empty() || self.include.iter().any(|rule| rule.picks(operation))) && !self.excludes(operation)
    }

    pub fn includes_case(&self, operation: &Operation, case: &Case) -> bool {
        let picks = |rule: &Selector| rule.picks_case(operation, case);
        (self.include.is_empty() || self.include.iter().any(picks)) && !self.exclude.iter().any(picks)
    }

    /// Every selector, with the key that it stands under.
    pub fn selectors(&self) -> Vec<(&str, &Selector)> {
        let lists = [
            ("include", &self.include),
            ("exclude", &self.exclude),
            ("reads", &self.reads),
            ("private", &self.private),
        ];
        let roles = self.roles.values().map(|rules| ("roles", rules));
        lists.into_iter().chain(roles).flat_map(|(key, rules)| rules.iter().map(move |rule| (key, rule))).collect()
    }

    /// The settings that the planner reads. No other setting makes a cache stale, and none of these is a secret.
    pub fn planning_inputs(&self) -> Value {
        let users = self.users.iter().filter(|(name, _)| *name != crate::tsl::user::DEFAULT);
        let roles: BTreeMap<_, _> = users.map(|(name, user)| (name, &user.role)).collect();
        let values: Vec<_> = self.values.keys().collect();
        let (scope, rules) = ([&self.include, &self.exclude], [&self.reads, &self.private]);
        json!([scope, rules, self.roles, self.sources, self.edge_values, self.max_cases, roles, values])
    }
}

/// Replaces each `${env.NAME}` in a setting, and hands each value to `found` so that it can be kept secret.
pub fn expand_environment(setting: &str, found: &mut dyn FnMut(&str)) -> Result<String, String> {
    let Some((before, rest)) = setting.split_once("${env.") else { return Ok(setting.into()) };
    let (name, after) = rest.split_once('}').ok_or("a `${env.` in resttsllm.toml is not closed")?;
    let value =
        std::env::var(name).map_err(|_| format!("set the environment variable {name}, which resttsllm.toml uses"))?;
    found(&value);
    Ok(format!("{before}{value}{}", expand_environment(after, found)?))
}
