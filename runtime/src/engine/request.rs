//! Writes a call, with its values in place, as an HTTP request.

use resttsllm_core::script::Call;
use resttsllm_core::spec::{Location, Parameter, Spec};
use resttsllm_core::tsl::Request;
use resttsllm_core::wire::{body, media, parameter};

use super::Sent;

pub fn write(spec: &Spec, base: &str, call: &Call<'_>, request: &Request) -> Result<Sent, String> {
    let encoded = |location| -> Vec<(&String, String)> {
        let encode = |(name, value)| {
            let name: &String = name;
            let described = call.operation.and_then(|operation| operation.parameter(location, name));
            Some((name, parameter::encode(described.unwrap_or(&Parameter::plain(name, location)), value)?))
        };
        request.fields(location).iter().filter_map(encode).collect()
    };
    let joined =
        |location, separator| encoded(location).into_iter().map(|(_, text)| text).collect::<Vec<_>>().join(separator);

    let values = encoded(Location::Path);
    let mut path = String::new();
    for (index, piece) in call.endpoint.split(['{', '}']).enumerate() {
        let value = || values.iter().find(|(name, _)| *name == piece).map_or("", |(_, text)| text);
        if index % 2 == 1 && value().is_empty() && !resttsllm_core::safety::is_read(call) {
            return Err(format!("`{{{piece}}}` is empty, so the request would reach another route"));
        }
        path += if index % 2 == 0 { piece } else { value() };
    }
    if path.split(['/', '\\']).any(|segment| matches!(parameter::unescape(segment).as_str(), "." | "..")) {
        return Err("its path has a `.` or `..` segment, so it would reach another route".into());
    }
    let mut sent = Sent { method: call.method.clone(), url: format!("{base}{path}"), ..Sent::default() };
    sent.expects_busy = call.expected.status_code.names(429) || call.expected.status_code.names(503);
    sent.add_query(&joined(Location::Query, "&"));
    sent.headers = encoded(Location::Header).into_iter().map(|(name, text)| (name.clone(), text)).collect();
    sent.headers
        .retain(|(name, _)| !["host", "content-length", "transfer-encoding"].contains(&name.to_lowercase().as_str()));
    sent.add_cookie(&joined(Location::Cookie, "; "));

    let described = call.operation.and_then(|operation| operation.media(request.content_type.as_deref()));
    let content_type =
        request.content_type.as_deref().or(described.map(|it| media::concrete(&it.name))).unwrap_or(media::JSON);
    let body = match (&request.raw_body, &request.request_body) {
        (Some(raw), _) => Some(body::Encoded { content_type: content_type.into(), bytes: raw.clone().into_bytes() }),
        (None, value) => value.as_ref().map(|value| body::encode(value, content_type, described, &spec.schemas)),
    };
    if let Some(body) = body {
        sent.add_header("Content-Type", &body.content_type);
        sent.body = Some(body.bytes);
    }
    let successes = call.operation.iter().flat_map(|it| &it.responses).filter(|(status, _)| status.starts_with('2'));
    let mut offered = successes.flat_map(|(_, response)| &response.content).map(|it| it.name.as_str());
    let json = offered.find(|name| media::is_json(name) && !name.contains('*'));
    sent.add_header("Accept", &json.map_or_else(|| "*/*".into(), |name| format!("{name}, */*;q=0.5")));
    Ok(sent)
}

impl Sent {
    /// Adds a header, unless the case set it itself.
    pub(super) fn add_header(&mut self, name: &str, value: &str) {
        if name.eq_ignore_ascii_case("cookie") {
            self.add_cookie(value);
        } else if !self.headers.iter().any(|(known, _)| known.eq_ignore_ascii_case(name)) {
            self.headers.push((name.into(), value.into()));
        }
    }

    pub(super) fn add_query(&mut self, pairs: &str) {
        if !pairs.is_empty() {
            self.url = format!("{}{}{pairs}", self.url, if self.url.contains('?') { '&' } else { '?' });
        }
    }

    pub(super) fn add_cookie(&mut self, pairs: &str) {
        match self.headers.iter_mut().find(|(name, _)| name.eq_ignore_ascii_case("cookie")) {
            _ if pairs.is_empty() => {}
            Some((_, cookies)) => *cookies += &format!("; {pairs}"),
            None => self.headers.push(("Cookie".into(), pairs.into())),
        }
    }

    pub(super) fn add(&mut self, location: Location, name: &str, value: &str) {
        match location {
            Location::Query => self.add_query(&format!("{}={}", parameter::escape(name), parameter::escape(value))),
            Location::Cookie => self.add_cookie(&format!("{name}={value}")),
            Location::Header | Location::Path => self.add_header(name, value),
        }
    }
}
