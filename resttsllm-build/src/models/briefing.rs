//! What a model is told about some operations: they, the schemas that they reach, and what is covered already.

use std::collections::{BTreeMap, BTreeSet};

use resttsllm_core::cache::Project;
use resttsllm_core::schema::{REFERENCE_PREFIX, Type};
use resttsllm_core::spec::{Operation, OperationId};
use resttsllm_core::tsl::{Case, File, Kind, Origin, user, write};
use resttsllm_core::{json, words};
use serde_json::{Map, Value, json};

use super::prompt::Prompt;

const MAX_RELATED: usize = 30;
const MAX_FIELDS: usize = 12;
const MAX_OVERVIEW: usize = 3000;
const STYLE_EXAMPLES: usize = 2;

pub struct Briefing<'a> {
    project: &'a Project,
    /// The files whose cases need not be written again.
    covered: BTreeMap<&'a OperationId, Vec<&'a File>>,
}

impl<'a> Briefing<'a> {
    /// A briefing that tells of no case.
    pub fn new(project: &'a Project) -> Self {
        Self { project, covered: BTreeMap::new() }
    }

    /// A briefing that sums up the cases of some origins.
    pub fn with_coverage(project: &'a Project, counts: impl Fn(&Origin) -> bool) -> Self {
        let mut briefing = Self::new(project);
        for file in project.stored.iter().map(|stored| &stored.file).filter(|file| counts(&file.origin)) {
            if let Ok(Some(operation)) = project.operation_of(file) {
                briefing.covered.entry(&operation.id).or_default().push(file);
            }
        }
        briefing
    }

    /// The material about some operations, which leaves out what responses hold if it would pass `limit` tokens.
    pub fn prompt(&self, ids: &[OperationId], limit: u64) -> Prompt {
        Some(self.material(ids, true)).filter(|it| it.tokens() <= limit).unwrap_or_else(|| self.material(ids, false))
    }

    /// Splits operations into runs whose whole material takes at most `limit` tokens, or that hold only one.
    pub fn runs(&self, ids: &[OperationId], limit: u64) -> Vec<Vec<OperationId>> {
        if ids.len() <= 1 || self.material(ids, true).tokens() <= limit {
            return vec![ids.to_vec()];
        }
        let (first, second) = ids.split_at(ids.len() / 2);
        [self.runs(first, limit), self.runs(second, limit)].concat()
    }

    fn material(&self, ids: &[OperationId], with_results: bool) -> Prompt {
        let (spec, config) = (&self.project.suite.spec, &self.project.suite.config);
        let operations: Vec<_> = ids.iter().filter_map(|id| spec.operations.get(id)).collect();
        let described: Map<_, _> =
            operations.iter().map(|it| (it.id.to_string(), self.operation(it, with_results))).collect();
        let described = Value::from(described);
        let schemas = spec.schemas.reached([&described]).into_iter();
        let schemas = schemas.filter_map(|name| Some((name.to_owned(), spec.schemas.table.get(name)?.clone())));
        let roles = spec.operations.values().filter_map(|it| it.conduct.role.as_ref()).chain(config.users.keys());
        let overview = json!({
            "title": spec.service.title,
            "description": words::excerpt(&spec.service.description, MAX_OVERVIEW),
            "roles": roles.filter(|name| *name != user::DEFAULT).collect::<BTreeSet<_>>(),
        });
        Prompt::about(ids.iter().map(|id| &**id).collect::<Vec<_>>().join(", "))
            .material("API", &yaml(&without_blanks(overview)))
            .material("Facts about the server's data", &config.asking.facts.join("\n"))
            .material("Operations", &yaml(&described))
            .material("Schemas", &yaml(&schemas.collect::<Map<_, _>>().into()))
            .material("Also usable in preconditions and steps", &self.related(&operations))
            .material("Cases by the API's owner, whose style to follow", &self.style(ids))
    }

    fn operation(&self, operation: &Operation, with_results: bool) -> Value {
        let mut parameters = json!({});
        for parameter in &operation.parameters {
            parameters[parameter.location.key()][&parameter.name] = parameter.schema.clone();
        }
        let required =
            operation.parameters.iter().filter(|it| it.required && !operation.path_variables().contains(&&*it.name));
        let media = operation.media(None);
        let responses = operation.responses.iter().map(|(status, it)| (status.clone(), json!(it.description)));
        let files = self.covered.get(&operation.id).map_or(&[][..], Vec::as_slice);
        let cases = || files.iter().flat_map(|file| file.test_cases.iter().map(|case| (&file.origin, case)));
        let is_reached =
            |status: &str| cases().any(|(_, case)| case.expected_response.status_code.to_string() == status);
        let not_covered = files.iter().flat_map(|file| file.not_covered.keys()).filter(|status| !is_reached(status));
        without_blanks(json!({
            "route": operation.route(),
            "summary": operation.summary,
            "description": operation.description,
            "needs_credentials": operation.needs_credentials(),
            "role": operation.conduct.role,
            "parameters": parameters,
            "required_parameters": required.map(|it| &it.name).collect::<Vec<_>>(),
            "content_type": media.map(|it| &it.name).filter(|name| *name != "application/json"),
            "body": media.map(|it| &it.schema),
            "responses": responses.collect::<Map<_, _>>(),
            "returns": operation.result_schema().filter(|_| with_results),
            "valid": self.project.suite.valid.get(&operation.id),
            "covered": cases().map(|(origin, case)| summary(origin, case)).collect::<BTreeSet<_>>().into_iter().collect::<Vec<_>>().join(", "),
            "not_covered": not_covered.collect::<Vec<_>>(),
        }))
    }

    /// One line for each operation that makes what these need, needs what they make, or acts on the same things.
    fn related(&self, operations: &[&Operation]) -> String {
        let suite = &self.project.suite;
        let needs = |operation: &Operation| -> BTreeSet<OperationId> {
            let sources = operation.conduct.links.iter().flat_map(|link| &link.sources).filter(|source| source.owns);
            let sent = suite.valid.get(&operation.id).into_iter().flat_map(|valid| &valid.preconditions);
            sources.map(|it| it.operation.clone()).chain(sent.map(|it| it.operation.clone())).collect()
        };
        let accounts = &suite.spec.service.accounts;
        let is_about_accounts = |it: &Operation| {
            it.conduct.on_caller || [&accounts.sign_up, &accounts.log_in].iter().any(|id| id.as_ref() == Some(&it.id))
        };
        let distance = |other: &Operation| {
            let theirs = needs(other);
            let of = |own: &&Operation| {
                let ours = needs(own);
                let ties = [
                    ours.contains(&other.id),
                    own.path == other.path || is_about_accounts(own) && is_about_accounts(other),
                    theirs.contains(&own.id),
                    !theirs.is_disjoint(&ours),
                ];
                ties.into_iter().position(|holds| holds)
            };
            operations.iter().filter_map(of).min()
        };
        let others = suite.spec.operations.values().filter(|it| operations.iter().all(|own| own.id != it.id));
        let usable = others.filter(|it| suite.valid.get(&it.id).is_some() && !suite.config.excludes(it));
        let nearest: BTreeMap<_, _> = usable.filter_map(|it| Some(((distance(it)?, &it.id), it))).collect();
        let line = |it: &Operation| {
            let body = it.media(None).map(|media| suite.spec.schemas.shape(&media.schema).properties());
            let fields: Vec<_> =
                body.iter().flat_map(BTreeMap::keys).take(MAX_FIELDS).map(|name| name.to_string()).collect();
            let takes = if fields.is_empty() { String::new() } else { format!(" with {}", fields.join(", ")) };
            format!("{}: {}{takes}\n", it.id, it.route())
        };
        nearest.into_values().take(MAX_RELATED).map(line).collect()
    }

    /// A few of the user's own cases, first those about these operations.
    fn style(&self, ids: &[OperationId]) -> String {
        let files = self.project.stored.iter().map(|stored| &stored.file).filter(|file| file.origin == Origin::User);
        let mut cases = Vec::new();
        for file in files {
            let operation = self.project.operation_of(file).ok().flatten().map(|it| &it.id);
            // A header or a cookie that someone typed may be a credential.
            let is_plain = |case: &&Case| !["headers", "cookies"].iter().any(|key| json::to_text(case).contains(key));
            let named = |case: &Case| Case { operation: case.operation.clone().or(operation.cloned()), ..case.clone() };
            cases.extend(file.test_cases.iter().filter(is_plain).map(named));
        }
        cases.sort_by_key(|case| !case.operation.as_ref().is_some_and(|id| ids.contains(id)));
        cases.truncate(STYLE_EXAMPLES);
        if cases.is_empty() { String::new() } else { write::to_yaml(&cases) }
    }
}

/// The planner's many cases about the schema are told by kind, and all others by name.
fn summary(origin: &Origin, case: &Case) -> String {
    let is_flow = matches!(case.kind, Kind::Lifecycle | Kind::Access | Kind::Collection | Kind::Rule);
    if *origin == Origin::Planner && !is_flow { case.kind.to_string() } else { case.id.clone() }
}

fn without_blanks(mut mapping: Value) -> Value {
    let blanks = [json!(null), json!(false), json!(""), json!([]), json!({})];
    mapping
        .as_object_mut()
        .into_iter()
        .for_each(|map| map.retain(|key, it| key == "valid" && !it.is_null() || !blanks.contains(it)));
    mapping
}

/// Schemas are spelt the short way, which saves tokens.
fn yaml(mapping: &Value) -> String {
    let shorten = |text: String, name| text.replace(&format!("type: [{name}]"), &format!("type: {name}"));
    Type::ALL.map(Type::name).into_iter().fold(write::data_to_yaml(mapping).replace(REFERENCE_PREFIX, ""), shorten)
}
