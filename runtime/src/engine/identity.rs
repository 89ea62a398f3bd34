//! One user's credentials, and where they go in a request.

use std::sync::Arc;
use std::time::{Duration, Instant};

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use reqwest::cookie::{CookieStore, Jar};
use resttsllm_core::config::User;
use resttsllm_core::spec::{Location, Operation, Scheme};

use super::secrets::Secrets;
use super::{Exchange, Reply, Sent, Session};

const TOKEN_FIELDS: &str = "access_token token jwt auth_token id_token access api_key key session_token session_id";

#[derive(Clone, Default)]
pub struct Identity {
    pub(super) user: User,
    pub(super) jar: Arc<Jar>,
    pub(super) refresh_token: Option<String>,
    pub(super) expires: Option<Instant>,
    /// Its token came from a log-in, and another can be had.
    pub(super) renewable: bool,
}

impl Identity {
    pub(super) fn has_credential(&self) -> bool {
        self.user != User { role: self.user.role.clone(), ..User::default() }
    }

    /// Adds the credential of exactly one of the operation's alternatives.
    pub(super) fn sign(&self, sent: &mut Sent, operation: Option<&Operation>, session: &Session<'_>) {
        let user = &self.user;
        for (location, fields) in
            [(Location::Header, &user.headers), (Location::Query, &user.query), (Location::Cookie, &user.cookies)]
        {
            fields.iter().for_each(|(name, value)| sent.add(location, name, value));
        }
        let cookies = sent.url.parse().ok().and_then(|url| self.jar.cookies(&url));
        let cookies = cookies.as_ref().and_then(|cookies| cookies.to_str().ok()).unwrap_or_default();
        sent.add_cookie(cookies);
        let bearer = || user.token.as_ref().map(|token| (Location::Header, "Authorization", format!("Bearer {token}")));
        let basic = || {
            user.username
                .as_ref()
                .map(|name| (Location::Header, "Authorization", basic(name, user.password.as_deref())))
        };
        let known = &session.suite.spec.service.schemes;
        let credential = |scheme: &String| match known.get(scheme)? {
            Scheme::Basic => basic(),
            Scheme::Bearer { .. } => bearer(),
            Scheme::ApiKey { location: Location::Cookie, name, .. } if cookies.contains(&format!("{name}=")) => None,
            Scheme::ApiKey { location, name, prefix } => {
                user.token.as_ref().map(|token| (*location, name.as_str(), format!("{prefix}{token}")))
            }
            Scheme::Other => None,
        };
        let alternatives = operation.map_or(&[][..], |operation| &operation.security);
        let chosen = alternatives
            .iter()
            .filter(|schemes| !schemes.is_empty())
            .find_map(|schemes| schemes.keys().map(credential).collect::<Option<Vec<_>>>());
        // Many specs do not say how their server authenticates.
        let undeclared = || {
            bearer()
                .or_else(|| basic().filter(|_| !self.renewable))
                .filter(|_| known.is_empty() || operation.is_none())
                .into_iter()
                .collect()
        };
        chosen
            .unwrap_or_else(undeclared)
            .into_iter()
            .for_each(|(location, name, value)| sent.add(location, name, &value));
    }

    pub(super) fn keep_cookies(&self, url: &str, reply: &Reply) {
        let cookies: Vec<_> = reply
            .headers
            .iter()
            .filter(|(name, _)| name == "set-cookie")
            .filter_map(|(_, value)| value.parse().ok())
            .collect();
        if !cookies.is_empty()
            && let Ok(url) = url.parse()
        {
            self.jar.set_cookies(&mut cookies.iter(), &url);
        }
    }

    pub(super) fn take_token(&mut self, exchange: &Exchange, secrets: &mut Secrets) {
        let field = |name: &str| exchange.capture(&["response".into(), name.into()]);
        let text = |name: &str| field(name).and_then(|value| value.as_str().map(str::to_owned));
        let in_header =
            || exchange.reply.header("authorization").and_then(|value| value.rsplit(' ').next()).map(str::to_owned);
        let whole = || {
            Some(exchange.reply.text().trim().trim_matches('"').to_owned())
                .filter(|text| text.len() >= 16 && !text.contains([' ', '{', '<']))
        };
        self.user.token = TOKEN_FIELDS.split(' ').find_map(text).or_else(in_header).or_else(whole);
        self.refresh_token = text("refresh_token").or(self.refresh_token.take());
        let lifetime = field("expires_in")
            .and_then(|seconds| seconds.as_u64())
            .map(|seconds| Duration::from_secs(seconds.min(1 << 30)));
        self.expires = lifetime.map(|lifetime| Instant::now() + lifetime.mul_f32(0.9));
        self.renewable = true;
        self.user.token.iter().chain(&self.refresh_token).for_each(|token| secrets.add("token", token));
    }
}

pub(super) fn basic(name: &str, password: Option<&str>) -> String {
    format!("Basic {}", BASE64_STANDARD.encode(format!("{name}:{}", password.unwrap_or_default())))
}
