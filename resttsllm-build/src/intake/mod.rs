//! Takes in TSL as models and people write it: read leniently, bind to the suite, then hold against the spec.

mod bind;
mod gate;
mod read;
mod shelf;

use std::collections::BTreeMap;

use resttsllm_core::cache::Project;
use resttsllm_core::spec::OperationId;
use resttsllm_core::tsl::{Case, Kind, Origin};
use resttsllm_core::{json, words};
pub(crate) use shelf::recheck;
pub use shelf::store;

use gate::Gate;

/// A case's description has this before each correction that was made to it.
pub const CORRECTED: &str = "Corrected: ";
const REPEATS: &str = "it repeats";

#[derive(Debug, Default)]
pub struct Admission {
    /// Changes to each operation's valid request. One that only prose explains has `ignore`.
    pub cases: Vec<(OperationId, Case)>,
    pub rejected: Vec<Rejection>,
}

#[derive(Clone, Debug)]
pub struct Rejection {
    pub id: String,
    pub operation: Option<OperationId>,
    pub reason: String,
    /// The case as it was written.
    pub text: String,
}

impl Rejection {
    /// Whether the suite has the case already, so that there is nothing to mend.
    pub fn is_repeat(&self) -> bool {
        self.reason.starts_with(REPEATS)
    }
}

/// Reads every case in a text, and keeps those that the spec bears out. The project must be planned.
pub fn admit(project: &Project, text: &str, origin: &Origin) -> Admission {
    let (gate, mut admission) = (Gate::new(project), Admission::default());
    let mut seen = BTreeMap::new();
    // A whole suite is compared with others as it stands, so it may repeat the planner.
    let adds_to_plan = matches!(origin, Origin::Model(_) | Origin::Improved(_)) && !origin.is_whole_suite();
    for read::Offer { id, text, written } in read::offers(text) {
        let mut operation = None;
        let admitted = written.and_then(|written| {
            let found = bind::operation(&project.suite.spec, &written.case)?;
            operation = Some(found.id.clone());
            let mut case = bind::case(&project.suite, found, written)?;
            case.id.clone_from(&id);
            gate.check(found, &case, origin)?;
            if let Some((writer, twin)) = adds_to_plan.then(|| twin(project, &found.id, &case, origin)).flatten() {
                return Err(format!("{REPEATS} the case `{twin}` ({writer})"));
            }
            let identity = (sends(project, &found.id, &case), json::to_text(&(&case.expected_response, &case.ignore)));
            if let Some(earlier) = seen.get(&identity) {
                return Err(format!("{REPEATS} `{earlier}`"));
            }
            seen.insert(identity, id.clone());
            case.kind = if case.rule.is_some() { Kind::Rule } else { Kind::Custom };
            Ok((found.id.clone(), case))
        });
        match admitted {
            Ok(case) => admission.cases.push(case),
            Err(reason) => {
                admission.rejected.push(Rejection { id, operation, reason: words::excerpt(&reason, 600), text });
            }
        }
    }
    admission
}

/// The same for two cases that send the same requests.
fn sends(project: &Project, operation: &OperationId, case: &Case) -> String {
    let request = case.applied_to(project.suite.valid.get(operation).cloned().unwrap_or_default());
    json::canonical(&json::of(&(operation, request, &case.method, &case.endpoint, &case.preconditions, &case.then)))
}

/// The case of another writer that sends the same, and asserts no less.
fn twin<'a>(
    project: &'a Project,
    operation: &OperationId,
    case: &Case,
    origin: &Origin,
) -> Option<(&'a Origin, &'a str)> {
    let (own, expected) = (sends(project, operation, case), &case.expected_response);
    let files = project.stored.iter().map(|stored| &stored.file);
    let others = files.filter(|file| file.origin != *origin && !file.origin.is_whole_suite());
    let others = others.filter(|file| file.operation.as_ref() == Some(operation));
    let asserts_as_much = |planned: &Case| {
        let known = &planned.expected_response;
        (2..5).all(|class| !known.status_code.touches(class) || expected.status_code.touches(class))
            && (expected.body.is_none() || expected.body == known.body)
            && (expected.headers.is_empty() || expected.headers == known.headers)
    };
    let mut cases = others.flat_map(|file| file.test_cases.iter().map(|it| (&file.origin, it)));
    let is_twin = |it: &Case| it.ignore.is_none() && asserts_as_much(it) && sends(project, operation, it) == own;
    cases.find(|(_, it)| is_twin(it)).map(|(writer, it)| (writer, it.id.as_str()))
}
