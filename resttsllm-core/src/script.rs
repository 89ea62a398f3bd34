//! A case unfolded into the requests that it sends, in order.

use std::collections::BTreeMap;

use crate::json::{self, Pointer};
use crate::schema::Type;
use crate::spec::{Location, Operation, OperationId};
use crate::suite::Suite;
use crate::tsl::{BODY, Case, Expectation, Fields, Precondition, Request, matcher, template, user};
use crate::wire::parameter::{query_pairs, unescape, without_query};
use crate::words;

/// The name of the exchange under test. `${request.x}` and `${response.x}` capture from it.
pub const MAIN: &str = "response";
const MAX_CALLS: usize = 64;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    Arrange,
    Act,
    Check,
}

#[derive(Clone, Debug)]
pub struct Call<'a> {
    pub name: String,
    pub part: Part,
    pub operation: Option<&'a Operation>,
    pub method: String,
    pub endpoint: String,
    /// Without preconditions, which are the calls before it.
    pub request: Request,
    /// The inputs that hold a value which the user declared.
    pub declared: Vec<Pointer>,
    pub expected: Expectation,
}

#[derive(Clone, Debug, Default)]
pub struct Script<'a> {
    pub calls: Vec<Call<'a>>,
    /// Further names of exchanges that are shared.
    pub aliases: BTreeMap<String, String>,
}

/// What a script is made from.
#[derive(Clone, Copy)]
pub struct Sources<'a, 'b> {
    pub suite: &'a Suite,
    /// Values for every input of a name, from the config and the target.
    pub values: &'b Fields,
    /// Valid requests to use in place of the suite's.
    pub replaced: Option<&'b BTreeMap<OperationId, Request>>,
}

impl Call<'_> {
    /// "METHOD /path".
    pub fn route(&self) -> String {
        format!("{} {}", self.method, self.endpoint)
    }

    pub fn user(&self) -> &str {
        self.request.user.as_deref().unwrap_or(user::DEFAULT)
    }
}

impl<'a> Script<'a> {
    pub fn call(&self, name: &str) -> Option<&Call<'a>> {
        let name = if name == "request" { MAIN } else { self.aliases.get(name).map_or(name, String::as_str) };
        self.calls.iter().find(|call| call.name == name)
    }

    pub fn main(&self) -> &Call<'a> {
        self.call(MAIN).expect("every script has its main call")
    }
}

impl<'a> Sources<'a, '_> {
    /// A suite as it is before a target adds to it.
    pub fn of(suite: &'a Suite) -> Sources<'a, 'a> {
        Sources { suite, values: &suite.config.values, replaced: None }
    }

    pub fn valid(&self, operation: &OperationId) -> Result<&Request, String> {
        let replaced = self.replaced.and_then(|replaced| replaced.get(operation));
        replaced
            .or_else(|| self.suite.valid.get(operation))
            .ok_or_else(|| format!("`{operation}` has no valid request"))
    }

    /// Unfolds a case of an operation. An error says why the case is not sound.
    pub fn script(&self, operation: Option<&OperationId>, case: &Case) -> Result<Script<'a>, String> {
        let mut script = Script::default();
        let used =
            template::expressions(&json::of(&case.steps().map(|step| &step.expected_response).collect::<Vec<_>>()))
                .map(|_| template::references(&json::of(&case.then)))?;
        for (index, step) in case.steps().enumerate() {
            let (name, part) = match index {
                0 => (MAIN.into(), Part::Act),
                _ if step.id.is_empty() => (format!("step_{index}"), Part::Check),
                _ => (step.id.clone(), Part::Check),
            };
            if script.call(&name).is_some() || (index > 0 && !step.then.is_empty()) {
                return Err(format!("the step `{name}` repeats a name or has steps of its own"));
            }
            self.add_step(&mut script, Place { name, part, depth: 0, used: &used }, operation, step)?;
        }
        Ok(script)
    }

    /// Adds a step, and the preconditions that it still needs, to a script that is written call by call.
    pub fn extend(&self, script: &mut Script<'a>, name: &str, part: Part, step: &Case) -> Result<(), String> {
        self.add_step(script, Place { name: name.into(), part, depth: 0, used: &[] }, None, step)?;
        // Ownership is traced by name, so a name that stood for two exchanges could make a foreign thing pass as ours.
        let is_taken = script.calls.iter().filter(|call| call.name == name).count() > 1;
        if is_taken || name == "request" || script.aliases.contains_key(name) {
            return Err(format!("the name `{name}` is taken by an earlier exchange or a precondition"));
        }
        Ok(())
    }

    fn add_step(
        &self,
        script: &mut Script<'a>,
        place: Place<'_>,
        inherited: Option<&OperationId>,
        step: &Case,
    ) -> Result<(), String> {
        let spec = &self.suite.spec;
        let operation = match (&step.endpoint, step.operation.as_ref().or(inherited)) {
            (Some(_), _) => spec.reached_by(step),
            (None, Some(id)) => Some(spec.find(id)?),
            (None, None) => return Err("it names neither an `operation` nor an `endpoint`".into()),
        };
        let (mut base, endpoint) = match (&step.endpoint, operation) {
            (Some(endpoint), _) => spelled_out(endpoint, operation, step)?,
            (None, Some(operation)) => (self.valid(&operation.id)?.clone(), operation.path.clone()),
            (None, None) => unreachable!("an operation was required above"),
        };
        let needed_before = base.references();
        let declared: Vec<_> = if step.endpoint.is_some() { Vec::new() } else { self.declare(&mut base) };
        if let Some(pointer) = step.set.keys().chain(&step.unset).find(|pointer| !Request::is_place(pointer)) {
            return Err(format!(
                "`{pointer}` is no part of a request; start with /request_body, /path_parameters, /query_parameters, /headers or /cookies"
            ));
        }
        let mut request = step.applied_to(base.clone());
        let declared = declared.into_iter().filter(|pointer| request.get(pointer) == base.get(pointer)).collect();
        let expected = template::references(&json::of(&step.expected_response));
        let needed = [request.references(), expected.clone(), place.used.to_vec()].concat();
        let inherited = std::mem::take(&mut request.preconditions);
        // A precondition that only supplied a value which the case replaced is not sent.
        let inherited = inherited.iter().filter(|it| needed.contains(&it.name) || !needed_before.contains(&it.name));
        let (variants, others): (Vec<_>, Vec<_>) = step
            .preconditions
            .iter()
            .partition(|it| !it.fresh && !it.is_plain() || base.preconditions.iter().any(|own| own.name == it.name));
        let siblings = [step.preconditions.as_slice(), &base.preconditions].concat();
        for precondition in variants.into_iter().chain(inherited).chain(others) {
            self.add_precondition(script, precondition, &siblings, place.depth)?;
        }
        template::expressions(&json::of(&request))?;
        step.expected_response
            .body
            .iter()
            .chain(step.expected_response.headers.values())
            .try_for_each(matcher::check)?;

        let method = step.method.as_deref().or(operation.map(|it| it.method.as_str())).unwrap_or("GET").to_uppercase();
        let variables = endpoint.split(['{', '}']).skip(1).step_by(2);
        if let Some(name) = variables.into_iter().find(|name| !request.path_parameters.contains_key(*name)) {
            return Err(format!("`{method} {endpoint}` has no value for `{{{name}}}`"));
        }
        let unbound =
            |script: &Script<'_>, names: Vec<String>| match names.iter().find(|name| script.call(name).is_none()) {
                Some(name) => Err(format!(
                    "`${{{name}.…}}` names no precondition or earlier step{}",
                    words::suggestion(name, script.calls.iter().map(|call| &*call.name))
                )),
                None => Ok(()),
            };
        unbound(script, request.references())?;
        let operation = operation.filter(|operation| operation.method == method);
        let Place { name, part, .. } = place;
        script.calls.push(Call {
            name,
            part,
            operation,
            method,
            endpoint,
            request,
            declared,
            expected: step.expected_response.clone(),
        });
        unbound(script, expected)
    }

    /// `siblings` are the case's and the valid request's preconditions, which this one may capture from.
    fn add_precondition(
        &self,
        script: &mut Script<'a>,
        precondition: &Precondition,
        siblings: &[Precondition],
        depth: usize,
    ) -> Result<(), String> {
        let name = &precondition.name;
        if script.call(name).is_some() {
            return Ok(());
        }
        let operation = self.suite.spec.find(&precondition.operation)?;
        let is_same =
            |call: &&Call<'_>| call.part == Part::Arrange && call.operation.is_some_and(|it| it.id == operation.id);
        if let Some(shared) = script.calls.iter().find(is_same).filter(|_| precondition.is_plain()) {
            script.aliases.insert(name.clone(), shared.name.clone());
            return Ok(());
        }
        if depth > 12 || script.calls.len() > MAX_CALLS {
            return Err(format!("the precondition `{name}` depends on itself, or on more than {MAX_CALLS} requests"));
        }
        let captured: Vec<_> = precondition.set.values().flat_map(template::references).collect();
        let step = Case {
            user: precondition.user.clone(),
            set: precondition.set.clone(),
            unset: precondition.unset.clone(),
            preconditions: siblings
                .iter()
                .filter(|it| it.name != *name && captured.contains(&it.name))
                .cloned()
                .collect(),
            ..Case::default()
        };
        self.add_step(
            script,
            Place { name: name.clone(), part: Part::Arrange, depth: depth + 1, used: &[] },
            Some(&operation.id),
            &step,
        )
    }

    /// Puts the declared values in, and tells where.
    fn declare(&self, request: &mut Request) -> Vec<Pointer> {
        if self.values.is_empty() {
            return Vec::new();
        }
        let mut pending: Vec<_> = request.request_body.iter().map(|body| (Pointer::from(BODY), body)).collect();
        for location in Location::ALL {
            pending.extend(request.fields(location).iter().map(|(name, value)| (location.pointer(name), value)));
        }
        let mut values = BTreeMap::new();
        while let Some((pointer, sent)) = pending.pop() {
            // A list or a table replaces the input whole, and any other value each scalar of that name.
            let is_scalar = |value| Type::of(value).is_scalar();
            if let Some(value) = self.values.get(&pointer.name()).filter(|value| is_scalar(sent) || !is_scalar(value)) {
                values.insert(pointer, template::literal(value));
            } else {
                pending.extend(json::entries(sent).into_iter().map(|(key, inner)| (pointer.join(key), inner)));
                pending.extend(json::items(sent).iter().enumerate().map(|(index, inner)| (pointer.join(index), inner)));
            }
        }
        request.change(&values, &[]);
        values.into_keys().collect()
    }
}

struct Place<'a> {
    name: String,
    part: Part,
    depth: usize,
    /// The exchanges that later steps capture from.
    used: &'a [String],
}

/// The request and path template of a case that gives its own `endpoint`, which may have values and a query in it.
fn spelled_out(endpoint: &str, operation: Option<&Operation>, step: &Case) -> Result<(Request, String), String> {
    let path = without_query(endpoint);
    if !path.starts_with('/') || path.starts_with("//") {
        return Err(format!("the endpoint `{endpoint}` must be a path that starts with `/`"));
    }
    let query_parameters = query_pairs(endpoint).map(|(name, value)| (name, value.into())).collect();
    let mut request = Request { query_parameters, ..Request::default() };
    let values = operation.and_then(|operation| operation.path_values(path)).unwrap_or_default();
    for (name, value) in values {
        let renamed = value.strip_prefix('{').and_then(|rest| rest.strip_suffix('}'));
        let value = renamed.map_or(Some(unescape(&value).into()), |written| step.path_parameters.get(written).cloned());
        request.fields_mut(Location::Path).extend(value.map(|value| (name, value)));
    }
    // In the spelled-out form, a case that expects 401 is one that sends no credential of ours.
    if step.expected_response.status_code.names(401) {
        request.user = Some(user::ANONYMOUS.into());
    }
    Ok((request, operation.map_or(path, |operation| &operation.path).into()))
}
