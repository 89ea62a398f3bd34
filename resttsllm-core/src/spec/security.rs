//! Security schemes: where a credential goes.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::Location;
use crate::json;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Scheme {
    Basic,
    /// A bearer token. With OAuth2 it can be had from `token_path` on the target; the spec's host is never used.
    Bearer {
        token_path: Option<String>,
    },
    ApiKey {
        location: Location,
        name: String,
        prefix: String,
    },
    /// Mutual TLS, or an HTTP scheme such as Digest.
    Other,
}

impl Scheme {
    pub(super) fn read(scheme: &Value) -> Self {
        let lower = |key: &str| scheme[key].as_str().unwrap_or_default().to_lowercase();
        match (lower("type").as_str(), lower("scheme").as_str()) {
            ("basic", _) | ("http", "basic") => Self::Basic,
            ("http", "bearer") | ("oauth2" | "openidconnect", _) => {
                let flows = [&scheme["flows"]["clientCredentials"], &scheme["flows"]["password"], scheme];
                let token_path = flows.iter().find_map(|flow| flow["tokenUrl"].as_str()).map(super::load::path_of);
                Self::Bearer { token_path }
            }
            ("apikey", _) => {
                let name = json::text(&scheme["name"]);
                let description = scheme["description"].as_str().unwrap_or_default();
                let stated = ["Bearer ", "Token ", "token "].into_iter().find(|prefix| description.contains(prefix));
                // Swagger 2.0 has no bearer scheme, so it is written as a key in this header.
                let prefix = if name.eq_ignore_ascii_case("authorization") { stated.unwrap_or("Bearer ") } else { "" };
                let location = Location::deserialize(&scheme["in"]).unwrap_or(Location::Header);
                Self::ApiKey { location, name, prefix: prefix.into() }
            }
            _ => Self::Other,
        }
    }
}
