//! `learn --models`: where trying alone fails, a model reads the request and the server's refusal.

use std::collections::BTreeSet;

use indicatif::ProgressBar;
use resttsllm_build::intake::admit;
use resttsllm_build::models::briefing::Briefing;
use resttsllm_build::models::desk::Desk;
use resttsllm_build::models::prompt::action;
use resttsllm_core::model::Model;
use resttsllm_core::spec::{Operation, OperationId};
use resttsllm_core::tsl::{Case, Origin, Request, write};
use resttsllm_core::{Result, json, words};

use super::{Learner, Refusal};

const ASKS_AN_OPERATION: usize = 2;
const PROPOSALS: usize = 3;

impl<'a> Learner<'a> {
    /// Asks each model in turn about the operations that the server itself refuses.
    pub fn take_advice(&mut self, desk: &mut Desk, bar: &ProgressBar) -> Result<()> {
        let suite = &self.project.suite;

        for model in desk.writers() {
            let mut asked = BTreeSet::new();
            while !self.is_spent() {
                let is_root = |(id, refusal): &(&OperationId, &Refusal)| {
                    !refusal.is_final
                        && refusal.status.is_some()
                        && !asked.contains(*id)
                        && !self.users_own.contains(id)
                };
                let roots = self.blocked.iter().filter(is_root);
                let roots: Vec<_> =
                    roots.filter_map(|(id, it)| Some((suite.spec.operations.get(id)?, it.clone()))).collect();
                let before = self.working.len();
                for (operation, refusal) in roots {
                    asked.insert(operation.id.clone());
                    self.consult(desk, &model, operation, &refusal)?;
                }
                if self.working.len() == before {
                    break;
                }
                // What they held back may work now, or show a refusal of its own.
                self.learn(bar)?;
            }
        }
        Ok(())
    }

    fn consult(&mut self, desk: &mut Desk, model: &Model, operation: &'a Operation, first: &Refusal) -> Result<()> {
        let Some(valid) = self.valid(&operation.id) else { return Ok(()) };
        let told = |refusal: &Refusal| words::excerpt(&refusal.said, 600);
        let mut history = format!("valid: {}\n", told(first));
        for _ in 0..ASKS_AN_OPERATION {
            let prompt =
                Briefing::new(self.project).prompt(std::slice::from_ref(&operation.id), model.input_limit() / 2);
            let prompt = prompt.material("Refusal", &history).action(action::LEARN);
            let answer = (!self.is_spent()).then(|| desk.ask(model, &prompt)).flatten();
            let Some(answer) = answer else { break };
            let admission = admit(self.project, answer.whole_cases(), &Origin::Learned);
            let is_proposal = |(id, case): &&(OperationId, Case)| {
                *id == operation.id && case.ignore.is_none() && !case.expected_response.status_code.touches(4)
            };
            let known = history.len();
            for (_, case) in admission.cases.iter().filter(is_proposal).take(PROPOSALS) {
                let request = proposed(case, &valid);
                let Some(refusal) = self.try_request(operation, &request)? else {
                    desk.count(model, 1, 1);
                    return Ok(());
                };
                desk.count(model, 1, 0);
                history += &format!("also tried {}: {}\n", write::inline(&json::of(&request)), told(&refusal));
            }
            for rejection in admission.rejected.iter().take(PROPOSALS) {
                desk.count(model, 1, 0);
                history += &format!("`{}` was not sent: {}\n", rejection.id, rejection.reason);
            }
            if history.len() == known {
                break;
            }
        }
        self.bench.clear();
        Ok(())
    }
}

/// The valid request with a case's changes and preconditions.
fn proposed(case: &Case, valid: &Request) -> Request {
    let mut request = case.applied_to(valid.clone());
    request.preconditions.retain(|it| case.preconditions.iter().all(|own| own.name != it.name));
    // One that takes the place of an inherited precondition goes first, so that the others share it.
    let inherited = |name: &str| valid.preconditions.iter().any(|it| it.name == name);
    let (changed, added): (Vec<_>, Vec<_>) = case.preconditions.iter().cloned().partition(|it| inherited(&it.name));
    request.preconditions = [changed, request.preconditions, added].concat();
    request
}
