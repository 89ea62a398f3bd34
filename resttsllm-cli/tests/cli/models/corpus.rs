//! The size of the prompts for the specs of the RestTSLLM paper.

use std::path::PathBuf;

use super::scripted::generate;
use crate::scratch::Scratch;

#[test]
#[ignore = "needs RESTTSLLM_SHARED"]
fn a_first_pass_takes_at_most_ten_thousand_input_tokens_a_spec() {
    let answers = PathBuf::from(std::env::var_os("RESTTSLLM_SHARED").unwrap()).join("answers");
    let specs = std::fs::read_dir(answers).unwrap().map(|entry| entry.unwrap().path().join("openapi.json"));
    let tokens = |spec: PathBuf| {
        let scratch = Scratch::with_spec(&std::fs::read_to_string(spec).unwrap());
        scratch.write("resttsllm.toml", "[[models]]\nprovider = \"command\"\nmodel = \"m\"\ncommand = [\"false\"]");
        let shown = generate(&scratch, &["--dry-run"]).exits(0).json();
        shown["prompts"].as_array().unwrap().iter().map(|it| it["input_tokens"].as_u64().unwrap()).sum()
    };
    let all: Vec<u64> = specs.filter(|spec| spec.exists()).map(tokens).collect();
    assert!(all.len() == 4 && !all.contains(&0) && all.iter().sum::<u64>() <= 40_000, "{all:?}");
}
