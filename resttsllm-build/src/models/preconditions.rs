//! Has a model turn preconditions that only prose explains into requests.

use std::collections::{BTreeMap, BTreeSet};

use resttsllm_core::cache::Project;
use resttsllm_core::spec::OperationId;
use resttsllm_core::tsl::{Case, Origin, write};

use super::briefing::Briefing;
use super::desk::Desk;
use super::prompt::action;
use super::repair::{Offer, harvest};

const CASES_A_PROMPT: usize = 10;

/// Replaces each ignored case that some model can make runnable. What the case expects stays as it was.
pub fn supply(desk: &mut Desk, project: &Project, origin: &Origin, cases: &mut [(OperationId, Case)]) {
    for model in desk.writers() {
        let mut tags = BTreeMap::<_, Vec<_>>::new();
        for (index, (id, _)) in cases.iter().enumerate().filter(|(_, (_, case))| case.ignore.is_some()) {
            tags.entry(project.suite.spec.operations.get(id).map(|it| &it.group)).or_default().push(index);
        }
        for indices in tags.values().flat_map(|indices| indices.chunks(CASES_A_PROMPT)) {
            let open = || indices.iter().map(|index| &cases[*index]);
            let operations = Vec::from_iter(open().map(|(id, _)| id.clone()).collect::<BTreeSet<_>>());
            let named: Vec<_> = open().map(|(id, case)| Case { operation: Some(id.clone()), ..case.clone() }).collect();
            let prompt = Briefing::new(project).prompt(&operations, model.input_limit() / 2);
            let prompt = prompt.material("Cases", &write::to_yaml(&named)).action(action::PRECONDITIONS);
            let Some(answer) = desk.ask(&model, &prompt) else { continue };
            let offer = Offer { model: &model, origin, operations: &operations, text: answer.whole_cases() };
            let harvest = harvest(desk, project, &offer);
            desk.count(&model, harvest.usage.offered, 0);
            for (id, new) in harvest.cases.into_iter().filter(|(_, it)| it.ignore.is_none()) {
                let is_original = |(operation, old): &(OperationId, Case)| {
                    let expects_same =
                        old.steps().map(|it| &it.expected_response).eq(new.steps().map(|it| &it.expected_response));
                    *operation == id && old.id == new.id && old.ignore.is_some() && expects_same
                };
                if let Some((_, old)) = cases.iter_mut().find(|it| is_original(it)) {
                    let credit = format!("Preconditions by {}.", model.name());
                    let description =
                        Some([credit].into_iter().chain(old.description.take()).collect::<Vec<_>>().join(" "));
                    desk.count(&model, 0, 1);
                    *old = Case { description, name: old.name.take(), ..new };
                }
            }
        }
    }
}
