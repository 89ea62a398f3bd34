//! Takes an answer through the gate, and sends what fails back with the exact errors.

use std::collections::BTreeSet;

use resttsllm_core::cache::{Project, Usage};
use resttsllm_core::model::Model;
use resttsllm_core::spec::OperationId;
use resttsllm_core::tsl::{Case, Origin};
use resttsllm_core::words;

use super::briefing::Briefing;
use super::desk::Desk;
use super::prompt::{Prompt, action, estimate};
use crate::intake::{Admission, Rejection, admit};

const ROUNDS: usize = 2;

/// What came of one answer.
#[derive(Default)]
pub struct Harvest {
    pub cases: Vec<(OperationId, Case)>,
    pub rejected: Vec<Rejection>,
    /// The cases offered and kept, and the cost of the repairs.
    pub usage: Usage,
    /// The cap or an outage kept a repair from being asked for.
    pub is_unfinished: bool,
}

/// An answer, with who gave it and what it is about.
pub struct Offer<'a> {
    pub model: &'a Model,
    pub origin: &'a Origin,
    pub operations: &'a [OperationId],
    pub text: &'a str,
}

pub fn harvest(desk: &mut Desk, project: &Project, offer: &Offer<'_>) -> Harvest {
    let Admission { cases, rejected } = admit(project, offer.text, offer.origin);
    let usage = Usage { offered: (cases.len() + rejected.len()) as u64, ..Usage::default() };
    let mut harvest = Harvest { cases, rejected, usage, is_unfinished: false };
    let repairer = desk.repairer(offer.model);
    for round in 1..=ROUNDS {
        let Some((prompt, sent)) = request(project, &repairer, offer, &harvest.rejected, round) else { break };
        let Some(answer) = desk.ask_all(&repairer, std::slice::from_ref(&prompt)).pop().flatten() else {
            harvest.is_unfinished = true;
            break;
        };
        harvest.usage += answer.usage;
        let mended = admit(project, answer.whole_cases(), offer.origin);
        if !harvest.take(mended, &sent) {
            break;
        }
    }
    harvest.usage.kept = harvest.cases.len() as u64;
    harvest.usage.offered = harvest.usage.offered.max(harvest.usage.kept);
    harvest
}

impl Harvest {
    /// Puts the new forms of the `sent` cases in the place of their rejections. Tells whether anything changed.
    fn take(&mut self, mended: Admission, sent: &BTreeSet<String>) -> bool {
        let mut has_changed = false;
        // Text that could not be read at all has no id to keep.
        let had_no_id = sent.iter().any(|id| self.rejected.iter().any(|it| it.id == *id && it.operation.is_none()));
        for (operation, case) in mended.cases {
            let is_same = |(known, it): &(OperationId, Case)| {
                *known == operation && (it.id == case.id || Case { id: case.id.clone(), ..it.clone() } == case)
            };
            let replaced = self.rejected.iter().position(|it| words::squash(&it.id) == words::squash(&case.id));
            if !self.cases.iter().any(is_same) && (replaced.is_some() || had_no_id) {
                replaced.into_iter().for_each(|index| drop(self.rejected.remove(index)));
                self.cases.push((operation, case));
                has_changed = true;
            }
        }
        for rejection in mended.rejected {
            if let Some(earlier) = self.rejected.iter_mut().find(|it| it.id == rejection.id) {
                *earlier = rejection;
                has_changed = true;
            }
        }
        has_changed
    }
}

/// The prompt for as many of the mendable cases as fit, and their ids.
fn request(
    project: &Project,
    repairer: &Model,
    offer: &Offer<'_>,
    rejected: &[Rejection],
    round: usize,
) -> Option<(Prompt, BTreeSet<String>)> {
    let mendable: Vec<_> = rejected.iter().filter(|it| !it.is_repeat()).collect();
    let about = |it: &&Rejection| it.operation.clone().map_or_else(|| offer.operations.to_vec(), |id| vec![id]);
    let operations: Vec<_> = mendable.iter().flat_map(about).collect::<BTreeSet<_>>().into_iter().collect();
    let limit = repairer.input_limit().saturating_sub(estimate(action::REPAIR) + 50);
    let mut prompt = Briefing::new(project).prompt(&operations, limit * 3 / 4);
    let (mut refused, mut sent) = (String::new(), BTreeSet::new());
    for rejection in mendable {
        let entry = format!("# {}\n{}\n\n", words::excerpt(&rejection.reason, 600), rejection.text.trim_end());
        if prompt.tokens() + estimate(&refused) + estimate(&entry) <= limit {
            refused += &entry;
            sent.insert(rejection.id.clone());
        }
    }
    prompt.subject = format!("repair {round} of {}", prompt.subject);
    // Without the round in it, a case that came back unchanged would only find the saved answer.
    let prompt = prompt.material(if round == 1 { "Refused" } else { "Refused again" }, &refused).action(action::REPAIR);
    (!sent.is_empty()).then_some((prompt, sent))
}
