//! Keeps credentials out of everything that is shown or stored.

use std::collections::BTreeMap;

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use resttsllm_core::json::{self, Pointer};
use resttsllm_core::wire::parameter;
use resttsllm_core::words;

use super::Exchange;

/// Shorter values would blank out ordinary words and numbers. As headers they are still hidden, by name.
const SHORTEST: usize = 5;

/// Each secret, with the shell variable that stands for it.
#[derive(Clone, Debug, Default)]
pub struct Secrets {
    variables: BTreeMap<String, String>,
    headers: Vec<String>,
}

pub fn variable(label: &str) -> String {
    words::identifier(label).to_uppercase()
}

pub fn is_secret_name(name: &str) -> bool {
    let is_cursor = words::mention(name, "page next continuation cursor type");
    !is_cursor
        && (words::end_with(name, "token tokens secret jwt apikey credential authorization cookie session")
            || words::have_phrase(name, &["api key", "private key", "secret key", "access key", "session id"]))
}

impl Secrets {
    pub fn add(&mut self, label: &str, secret: &str) {
        let in_json = json::canonical(&secret.into());
        for spelling in [secret, &parameter::escape(secret), &in_json[1..in_json.len() - 1]] {
            if spelling.len() >= SHORTEST && !self.variables.contains_key(spelling) {
                self.variables.insert(spelling.into(), variable(label));
            }
        }
    }

    /// A header's value, and each part of it that a server might echo on its own.
    pub fn add_header(&mut self, name: &str, value: &str) {
        if !self.hides_header(name) {
            self.headers.push(name.into());
        }
        // A declared header can be as ordinary as `Accept`, and its text must stay readable elsewhere.
        if ["accept", "content-type", "accept-language", "user-agent"].contains(&name.to_lowercase().as_str()) {
            return;
        }
        self.add(name, value);
        for part in value.split([' ', ';']).skip(usize::from(!value.contains('=') || value.starts_with("Basic "))) {
            self.add(name, part);
            part.split_once('=').into_iter().for_each(|(_, cookie)| self.add(name, cookie));
            let decoded = BASE64_STANDARD.decode(part).ok().and_then(|bytes| String::from_utf8(bytes).ok());
            decoded
                .iter()
                .filter_map(|pair| pair.split_once(':'))
                .for_each(|(_, password)| self.add("password", password));
        }
    }

    pub fn hides_header(&self, name: &str) -> bool {
        is_secret_name(name) || self.headers.iter().any(|known| known.eq_ignore_ascii_case(name))
    }

    /// Notes the tokens and cookies that a reply issued.
    pub fn harvest(&mut self, exchange: &Exchange) {
        for (name, value) in exchange.reply.headers.iter().filter(|(name, _)| is_secret_name(name)) {
            let first = value.split(';').next().unwrap_or_default();
            self.add(name, first.split_once('=').filter(|_| name == "set-cookie").map_or(first, |(_, cookie)| cookie));
        }
        let is_about_secret = is_secret_name(&exchange.noun);
        let mut note = |pointer: &Pointer, value: &serde_json::Value| {
            let name = pointer.name();
            let is_issued = is_about_secret
                && exchange.reply.is_success()
                && words::is_among(&name, "key value sha1 access refresh");
            if let Some(text) = value
                .as_str()
                .filter(|text| text.len() >= 8 && !text.contains(' ') && (is_secret_name(&name) || is_issued))
            {
                self.add(&name, text);
            }
        };
        exchange.reply.json().into_iter().for_each(|body| json::each_leaf(body, &Pointer::default(), &mut note));
    }

    /// The text with each secret replaced by what `show` makes of its variable.
    pub fn replace(&self, text: &str, show: impl Fn(&str) -> String) -> String {
        let mut found: Vec<_> = self.variables.iter().filter(|(secret, _)| text.contains(*secret)).collect();
        found.sort_by_key(|(secret, _)| std::cmp::Reverse(secret.len()));
        found.into_iter().fold(text.into(), |text: String, (secret, variable)| text.replace(secret, &show(variable)))
    }

    pub fn hide(&self, text: &str) -> String {
        self.replace(text, |variable| format!("${variable}"))
    }
}
