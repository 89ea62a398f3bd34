//! Keeps the hosts that an author named out of a case.

use resttsllm_core::json;
use resttsllm_core::tsl::Case;

use crate::hosts;

/// The case with `example.com` for every host that it sends, also where it expects that host back.
pub fn replace(case: &Case) -> Result<Case, String> {
    let mut sent = case.clone();
    (sent.expected_response, sent.name, sent.description, sent.rule, sent.ignore) = Default::default();
    sent.then.iter_mut().for_each(|step| step.expected_response = Default::default());
    let (sent, mut named) = (json::of(&sent), Vec::new());
    json::each_leaf(&sent, &"".into(), &mut |_, leaf| named.extend(hosts::named_in(leaf.as_str().unwrap_or_default())));
    let replaced = hosts::replace(&json::of(case), |host| named.contains(&host));
    let replaced: Case = serde_json::from_value(replaced).map_err(|error| error.to_string())?;
    Ok(Case { rule: case.rule.clone(), ..replaced })
}
