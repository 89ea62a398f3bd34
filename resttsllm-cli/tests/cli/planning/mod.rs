//! From a spec to its cases, with no server.

mod cache;
mod corpus;
mod limits;
mod meaning;
mod properties;
mod reading;
mod settings;
mod values;

use resttsllm_core::cache::{Layout, Project};
use resttsllm_core::label;
use resttsllm_core::spec::Operation;
use resttsllm_core::tsl::{Case, File, Request};
use serde_json::Value;

use crate::scratch::Scratch;

/// A spec whose one operation, `make`, takes a body of this schema. `schemas` are its named ones, in flow style.
pub fn taking(version: &str, schema: &str, schemas: &str) -> String {
    let body = format!("requestBody: {{required: true, content: {{application/json: {{schema: {schema}}}}}}}");
    let schemas = format!("components: {{schemas: {{{schemas}}}}}\n");
    let operation = format!("{{operationId: make, {body}, responses: {{201: {{}}, 400: {{}}}}}}");
    format!("openapi: {version}\npaths:\n  /things:\n    post: {operation}\n{schemas}")
        .replace("@", "#/components/schemas/")
}

/// A spec whose one operation, `find`, has these parameters.
pub fn asking(path: &str, parameters: &str) -> String {
    let operation = format!("{{operationId: find, parameters: [{parameters}], responses: {{200: {{}}, 400: {{}}}}}}");
    format!("openapi: 3.1.0\npaths:\n  {path:?}:\n    get: {operation}\n")
}

struct Planned {
    project: Project,
    files: Vec<File>,
}

impl Planned {
    #[track_caller]
    fn of(spec: &str) -> Self {
        Self::within(&Scratch::with_spec(spec))
    }

    #[track_caller]
    fn within(scratch: &Scratch) -> Self {
        let mut project = Project::load(Layout::beside(scratch.path("openapi.yaml"))).unwrap();
        let (files, _) = resttsllm_build::plan::plan(&mut project);
        Self { project, files }
    }

    /// The plan for a body with one required field, `it`.
    #[track_caller]
    fn field(version: &str, schema: &str, schemas: &str) -> Self {
        Self::of(&taking(version, &format!("{{type: object, required: [it], properties: {{it: {schema}}}}}"), schemas))
    }

    #[track_caller]
    fn operation(&self, name: &str) -> &Operation {
        self.project.suite.spec.find(name).unwrap()
    }

    #[track_caller]
    fn valid(&self) -> &Request {
        self.files[0].valid.as_ref().unwrap_or_else(|| panic!("{:?}", self.files[0].unplanned))
    }

    /// The valid body, with its values computed.
    #[track_caller]
    fn body(&self) -> Value {
        label::sample(self.valid().request_body.as_ref().unwrap(), 7).unwrap()
    }

    fn cases(&self) -> impl Iterator<Item = &Case> {
        self.files.iter().flat_map(|file| &file.test_cases)
    }

    fn ids(&self) -> Vec<&str> {
        self.cases().map(|case| case.id.as_str()).collect()
    }

    /// The value to which a case changes its one input.
    #[track_caller]
    fn sends(&self, id: &str) -> Value {
        let case = self.cases().find(|case| case.id == id).unwrap_or_else(|| panic!("no {id} in {:?}", self.ids()));
        label::sample(case.set.values().next_back().unwrap(), 7).unwrap()
    }

    /// The cases that only a refusal passes.
    fn refused(&self) -> Vec<&Case> {
        self.cases().filter(|case| case.expected_response.status_code.is_refusal()).collect()
    }
}
