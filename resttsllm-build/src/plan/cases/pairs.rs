//! Two inputs that are the ends of one range, in the wrong order and equal. Schemas cannot say what then happens.

use resttsllm_core::tsl::Kind;
use resttsllm_core::words;

use super::sorting::three_values;
use crate::plan::context::Context;
use crate::plan::draft::Draft;
use crate::plan::inputs::Input;

const LOWER: &str = "start starts begin begins from since after min";
const UPPER: &str = "end ends finish due to until before max";

pub fn drafts(context: &Context<'_>) -> Vec<Draft> {
    let ends = |list: &'static str| {
        let is_end = move |it: &&Input<'_>| it.container.is_empty() && words::mention(&it.name, list);
        context.inputs.iter().filter(is_end).filter(|it| context.can_vary(it) && !it.is_free_text())
    };
    let mut drafts = Vec::new();
    for lower in ends(LOWER).take(3) {
        let Some(upper) = ends(UPPER).find(|upper| measure(upper) == measure(lower)) else { continue };
        let Some([low, _, high]) = three_values(lower) else { continue };
        for (how, value) in [("after", high), ("equal_to", low.clone())] {
            let draft = Draft::probe(Kind::Edge, &format!("{}_{how}_{}", lower.label(), upper.label()));
            drafts.push(draft.set(lower.set_to(value)).set(upper.set_to(low.clone())));
        }
    }
    drafts
}

/// What an input is an end of: its place and name without the word for the end, and its format.
fn measure<'a>(input: &Input<'a>) -> (Vec<String>, &'a str) {
    let mut said = words::split(&input.pointer);
    said.retain(|word| !words::is_among(word, LOWER) && !words::is_among(word, UPPER));
    (said, input.shape.text("format"))
}
