//! A running target, and what the suite may do to it.

use std::collections::BTreeMap;

use reqwest::Url;
use resttsllm_core::config::{self, User};
use resttsllm_core::suite::Suite;
use resttsllm_core::tsl::Fields;
use resttsllm_core::wire::http;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Connection {
    /// With a path, that path replaces the spec's base path.
    pub url: String,
    /// These add to the config's users, and their text is never expanded.
    pub users: BTreeMap<String, User>,
    pub values: Fields,
    /// It is the suite's own `app()`.
    pub is_app: bool,
    /// The macro declares it disposable.
    pub disposable: bool,
    /// The macro asks for one case at a time.
    pub serial: bool,
}

/// What holds on a connection.
#[derive(Clone, Debug)]
pub struct Rules {
    /// Without a trailing slash.
    pub base: String,
    pub is_loopback: bool,
    pub disposable: bool,
}

impl Connection {
    /// The target in `RESTTSLLM_BASE_URL`, or else the config's `base_url`.
    pub fn configured(suite: &Suite) -> Result<Option<Self>, String> {
        let from_environment = std::env::var("RESTTSLLM_BASE_URL").ok().filter(|url| !url.is_empty());
        let url = from_environment.map(Ok).or_else(|| base_url(suite)).transpose()?;
        Ok(url.map(|url| Self { url, ..Self::default() }))
    }

    pub fn rules(&self, suite: &Suite) -> Result<Rules, String> {
        let url =
            Url::parse(self.url.trim()).ok().filter(|url| matches!(url.scheme(), "http" | "https") && url.has_host());
        let url = url.ok_or("the target's URL must start with http:// or https://, as in http://127.0.0.1:8080")?;
        if !url.username().is_empty() || url.query().is_some() {
            return Err("the target's URL must hold no credential or query; put those under [users.default]".into());
        }
        let is_loopback = url.host_str().is_some_and(http::is_loopback);
        // A URL from the environment or the command line may be any server, whatever the config was written for.
        let is_declared = suite
            .config
            .base_url
            .as_deref()
            .is_some_and(|base| base.trim_end_matches('/') == self.url.trim_end_matches('/'));
        let path = if url.path() == "/" { &suite.spec.service.base_path } else { url.path() };
        Ok(Rules {
            base: format!("{}{}", url.origin().ascii_serialization(), path.trim_end_matches('/')),
            is_loopback,
            disposable: (self.disposable || suite.config.disposable) && (self.is_app || is_loopback || is_declared),
        })
    }
}

fn base_url(suite: &Suite) -> Option<Result<String, String>> {
    suite.config.base_url.as_ref().map(|url| config::expand_environment(url, &mut |_| {}))
}
