//! What every case that a model or `import` brings must satisfy. It judges, and changes nothing.

use std::cell::OnceCell;
use std::collections::BTreeSet;

use resttsllm_core::cache::Project;
use resttsllm_core::graph::Effect;
use resttsllm_core::safety::{self, Clearance};
use resttsllm_core::schema::Violation;
use resttsllm_core::script::{Call, Part, Script, Sources};
use resttsllm_core::spec::{Location, Operation, Scheme, Spec};
use resttsllm_core::tsl::{Case, Origin, Request, template, user};
use resttsllm_core::{document, json, label, words};

use super::read::placeholder;

pub struct Gate<'a> {
    project: &'a Project,
    /// The words of the spec and of the config, which holds the user's facts.
    vocabulary: OnceCell<BTreeSet<String>>,
}

pub fn is_credential(spec: &Spec, place: Location, written: &str) -> bool {
    let is_key = |scheme: &Scheme| matches!(scheme, Scheme::ApiKey { location, name, .. } if *location == place && name.eq_ignore_ascii_case(written));
    (place == Location::Header && words::is_among(&written.to_lowercase(), "authorization cookie proxy-authorization"))
        || spec.service.schemes.values().any(is_key)
}

/// The beginnings of a text's longer words, so that "closes" is found in "closed".
fn stems(text: &str) -> impl Iterator<Item = String> {
    words::split(text).into_iter().filter(|word| word.len() > 3).map(|word| word.chars().take(4).collect())
}

impl<'a> Gate<'a> {
    pub fn new(project: &'a Project) -> Self {
        Self { project, vocabulary: OnceCell::new() }
    }

    /// Why a case in the product's own form is not sound. Of one that is ignored, only what is sure to be wrong.
    pub fn check(&self, operation: &Operation, case: &Case, origin: &Origin) -> Result<(), String> {
        let suite = &self.project.suite;
        let script = Sources::of(suite).script(Some(&operation.id), case)?;
        if let Clearance::Never(reason) = safety::assess(suite, &script) {
            return Err(reason);
        }
        let mut steps = case.steps();
        for call in &script.calls {
            let step = if call.part == Part::Arrange { None } else { steps.next() };
            let rule = step.and_then(|step| step.rule.as_deref()).or(case.rule.as_deref());
            let may_be_open = case.ignore.is_some();
            self.check_call(&script, call, rule, origin, may_be_open).map_err(|reason| match call.part {
                Part::Act => reason,
                _ => format!("in `{}`: {reason}", call.name),
            })?;
        }
        Ok(())
    }

    fn check_call(
        &self,
        script: &Script<'_>,
        call: &Call<'_>,
        rule: Option<&str>,
        origin: &Origin,
        may_be_open: bool,
    ) -> Result<(), String> {
        let operation = call.operation.ok_or_else(|| format!("the spec has no operation `{}`", call.route()))?;
        check_statuses(operation, call)?;
        self.check_sender(operation, call)?;
        self.check_values(operation, call, may_be_open)?;
        let (suite, status) = (&self.project.suite, &call.expected.status_code);
        let valid = suite.valid.get(&operation.id).cloned().unwrap_or_default();
        let tolerated = label::violations(&suite.spec, operation, &valid).unwrap_or_default();
        let mut broken = label::violations(&suite.spec, operation, &call.request)?;
        broken.retain(|violation| !tolerated.contains(violation) && !is_unbound(&call.request, violation));
        let listed = |broken: &[Violation]| {
            broken.iter().map(|it| format!("{} {}", it.pointer, it.message)).collect::<Vec<_>>().join("; ")
        };
        let expects_invalid = status.accepts(400) || status.accepts(422);
        if !status.touches(4) && !broken.is_empty() {
            return Err(format!("it expects {status}, but breaks the schema: {}", listed(&broken)));
        }
        if !status.is_refusal() {
            return Ok(());
        }
        if !broken.is_empty() {
            broken.retain(|it| !it.pointer.is_in_path());
            let is_about_else = !expects_invalid && status.codes().all(|code| matches!(code, 401 | 403 | 404 | 409));
            return match is_about_else && !broken.is_empty() && operation.conduct.effect != Effect::LogIn {
                true => Err(format!("it expects {status}, but also breaks the schema: {}", listed(&broken))),
                false => Ok(()),
            };
        }
        let usual = Sources::of(suite).script(Some(&operation.id), &Case::default())?;
        let sent = |script: &Script<'_>| script.calls.iter().map(|it| it.request.clone()).collect::<Vec<_>>();
        // Where nothing makes the thing, the valid request itself names none.
        let names_nothing = status.names(404) && !valid.path_parameters.is_empty() && valid.references().is_empty();
        if sent(script) == sent(&usual) && !may_be_open && !names_nothing {
            return Err(format!("it expects {status}, but sends the valid request"));
        }
        let is_about_sender = call.user() != usual.main().user() && (status.accepts(401) || status.accepts(403));
        let names_thing =
            operation.conduct.links.iter().any(|it| call.request.get(&it.pointer) != valid.get(&it.pointer));
        match rule.filter(|rule| !rule.trim().is_empty()) {
            _ if !expects_invalid || is_about_sender || may_be_open => Ok(()),
            None => Err(format!(
                "it expects {status}, but the request satisfies the schema; quote the spec's rule under `rule`"
            )),
            Some(rule) if matches!(origin, Origin::Model(_)) && !names_thing && !self.is_from_spec(rule) => {
                let is_log_in = operation.conduct.effect == Effect::LogIn;
                is_log_in.then_some(()).ok_or_else(|| format!("the spec does not say \"{rule}\"; quote its own words"))
            }
            Some(_) => Ok(()),
        }
    }

    fn is_from_spec(&self, rule: &str) -> bool {
        let vocabulary = self.vocabulary.get_or_init(|| {
            let Project { layout, spec_files, .. } = self.project;
            let files = spec_files.iter().chain([&layout.spec, &layout.config]);
            files
                .filter_map(|path| document::read_text(path).ok())
                .flat_map(|text| stems(&text).collect::<Vec<_>>())
                .collect()
        });
        let (known, unknown): (Vec<_>, Vec<_>) = stems(rule).partition(|stem| vocabulary.contains(stem));
        known.len() > 2 * unknown.len()
    }

    fn check_sender(&self, operation: &Operation, call: &Call<'_>) -> Result<(), String> {
        let suite = &self.project.suite;
        let roles = suite.spec.operations.values().filter_map(|it| it.conduct.role.as_deref());
        let in_use = suite.valid.values().filter_map(|valid| valid.user.as_deref());
        let mut users = BTreeSet::from([user::DEFAULT, user::ANONYMOUS, user::FORGED, user::OTHER, user::OWN]);
        users.extend(suite.config.users.keys().map(String::as_str).chain(roles).chain(in_use));
        if !users.contains(call.user()) {
            return Err(format!("there is no user `{}`; there are {}", call.user(), Vec::from_iter(users).join(", ")));
        }
        for location in Location::ALL {
            let valid = suite.valid.get(&operation.id).map(|valid| valid.fields(location));
            let added = call.request.fields(location).iter();
            for (name, value) in added.filter(|(name, value)| valid.and_then(|it| it.get(*name)) != Some(value)) {
                if is_credential(&suite.spec, location, name) && template::references(value).is_empty() {
                    return Err(format!("`{name}` holds a credential; say who sends the request with `user`"));
                }
                let reroutes =
                    words::mention(name, "host forwarded override") && operation.parameter(location, name).is_none();
                if location == Location::Header && reroutes {
                    return Err(format!("the header `{name}` would send the request elsewhere"));
                }
            }
        }
        Ok(())
    }

    /// Every value that the case brings is bound, and names no host.
    fn check_values(&self, operation: &Operation, call: &Call<'_>, may_be_open: bool) -> Result<(), String> {
        let valid = self.project.suite.valid.get(&operation.id).cloned().unwrap_or_default();
        let is_declared = |pointer: &json::Pointer| call.declared.iter().any(|it| pointer.is_within(it));
        let mut brought = call.request.leaves();
        brought.retain(|(pointer, value)| valid.get(pointer) != Some(value) && !is_declared(pointer));
        let raw = call.request.raw_body.as_deref().filter(|_| call.request.raw_body != valid.raw_body);
        let mut texts: Vec<_> = raw.map(|raw| raw.replace("\\/", "/")).into_iter().collect();
        for (pointer, value) in brought {
            texts.push(json::text(&label::sample(value, 1)?));
            let is_captured = |value| !template::references(value).is_empty();
            let is_made = valid.get(&pointer).is_some_and(is_captured) && pointer.is_in_path();
            let is_typed = template::expressions(value)?.is_empty() && !self.is_from_config(&json::text(value));
            match value.as_str().and_then(placeholder) {
                _ if may_be_open => {}
                Some(name) => return Err(format!("nothing supplies `{{{name}}}` at {pointer}")),
                None if is_made && is_typed && !call.expected.status_code.touches(4) => {
                    return Err(format!("{pointer} is `{value}`, which may not exist; leave it to the valid request"));
                }
                None => {}
            }
        }
        match texts.iter().find_map(|text| crate::hosts::named_in(text).next()) {
            Some(host) => Err(format!("it names the host `{host}`; use example.com")),
            None => Ok(()),
        }
    }

    /// Whether the user has said that a thing of this key exists.
    fn is_from_config(&self, key: &str) -> bool {
        let config = document::read_text(&self.project.layout.config).unwrap_or_default();
        config.split(|letter: char| !letter.is_alphanumeric() && !"_-".contains(letter)).any(|word| word == key)
    }
}

/// A placeholder breaks its schema only by not being filled in.
pub fn is_unbound(request: &Request, violation: &Violation) -> bool {
    request.get(&violation.pointer).and_then(|value| placeholder(value.as_str()?)).is_some()
}

fn check_statuses(operation: &Operation, call: &Call<'_>) -> Result<(), String> {
    let status = &call.expected.status_code;
    if status.touches(5) {
        return Err("a server error is never expected".into());
    }
    let has_refusals = operation.responses.keys().any(|key| key.starts_with('4'));
    let is_documented = |code| operation.response(code).is_some() || (!has_refusals && matches!(code, 400 | 422));
    // A list of statuses is borne out by any one of them, as the planner's own lists are.
    match status.codes().next() {
        Some(code) if !status.codes().any(is_documented) => Err(format!(
            "{} does not document {code}, only {}",
            operation.route(),
            operation.responses.keys().cloned().collect::<Vec<_>>().join(", ")
        )),
        _ => Ok(()),
    }
}
