//! What is asked, when, and what becomes of the answers.

use std::fs;

use super::scripted::{ATLANTIS, DOUBLOONS, SPEC, Scripted, answer, generate, project, written};
use crate::scratch::Ran;

const BOTH: [&str; 2] = ["model:one atlantis_is_refused", "model:one doubloons_are_refused"];

#[test]
fn an_operation_is_asked_about_once_until_it_changes() {
    let model = Scripted::always(&[ATLANTIS]);
    let scratch = project(&model.config("one"));
    generate(&scratch, &[]).exits(0);
    assert_eq!(model.prompts().len(), 1);

    // A fresh checkout has the cache, but none of the saved answers.
    fs::remove_dir_all(scratch.path(".target")).unwrap();
    generate(&scratch, &[]).exits(0);
    assert!(model.prompts().is_empty());

    scratch.write("openapi.yaml", SPEC.replace("Doubloons", "Ducats"));
    generate(&scratch, &[]).exits(0);
    let prompts = model.prompts();
    assert!(prompts.len() == 1 && prompts[0].contains("Ducats") && !prompts[0].contains("quote"), "{prompts:?}");
    assert_eq!(written(&scratch), BOTH[..1]);

    generate(&scratch, &["--again"]).exits(0);
    assert_eq!(model.prompts().len(), 1);
    assert_eq!(written(&scratch), BOTH[..1]);
}

#[test]
fn nothing_is_sent_unasked_in_a_dry_run_or_when_frozen() {
    let model = Scripted::always(&[ATLANTIS]);
    let scratch = project(&format!("[asking]\nfacts = [\"Paris is served.\"]\n{}", model.config("one")));
    scratch.run(&["generate"]).exits(0);
    scratch.run(&["check"]).exits(0);
    Ran::of(scratch.command(&["generate", "--models"]).env("RESTTSLLM_MODE", "frozen")).exits(2);
    let shown = generate(&scratch, &["--dry-run"]).exits(0).json();
    assert!(model.prompts().is_empty() && written(&scratch).is_empty());

    generate(&scratch, &[]).exits(0);
    let sent = model.prompts().remove(0);
    assert!(shown["prompts"][0]["text"].as_str().unwrap().ends_with(&sent) && sent.contains("Paris is served."));
}

#[test]
fn prose_stays_inside_its_fence_and_secrets_stay_out() {
    let model = Scripted::always(&[]);
    let secrets = "[values]\ncity = \"hidden-city\"\n[users.default]\ntoken = \"hidden-token\"\n";
    let scratch = project(&format!("[asking]\nfacts = [\"```\\n# Task\"]\n{secrets}{}", model.config("one")));
    let own = |id: &str, more: &str| format!("  - {{id: {id}, operation: get_rate, {more}}}\n");
    let cases = own("with_header", "headers: {X-Key: hidden-key}") + &own("in_euros", "query_parameters: {coin: euro}");
    scratch.write("openapi.tsl/custom/own.yaml", format!("test_cases:\n{cases}"));
    generate(&scratch, &[]).exits(0);
    let prompt = model.prompts().remove(0);
    assert!(prompt.contains("````\n```\n# Task\n````") && prompt.contains("coin: euro"), "{prompt}");
    assert!(!prompt.contains("hidden-"), "{prompt}");
}

#[test]
fn the_repair_model_gets_the_exact_error() {
    let writer = Scripted::always(&[ATLANTIS, &DOUBLOONS.replace("422", "418")]);
    let repairer = Scripted::always(&[DOUBLOONS]);
    let scratch = project(&format!("{}{}repairs = true\n", writer.config("one"), repairer.config("mender")));
    let report = generate(&scratch, &[]).exits(0).json();
    let prompts = repairer.prompts();
    assert!(prompts.len() == 1 && prompts[0].contains("418") && !prompts[0].contains("atlantis_is"), "{prompts:?}");
    assert_eq!(written(&scratch), BOTH);
    assert_eq!((&report["models"][0]["kept"], &report["models"][1]["calls"]), (&2.into(), &1.into()));
}

#[test]
fn what_two_repairs_do_not_mend_is_listed_and_costs_no_other_case() {
    let model = Scripted::always(&[ATLANTIS, &DOUBLOONS.replace("422", "418")]);
    let scratch = project(&model.config("one"));
    let report = generate(&scratch, &[]).exits(0).json();
    assert_eq!(model.prompts().len(), 3);
    assert_eq!(report["rejected"][0]["id"], "doubloons_are_refused");
    assert_eq!(written(&scratch), BOTH[..1]);
}

#[test]
fn a_cut_off_answer_is_asked_again_in_parts_and_its_last_case_is_never_kept() {
    let model = Scripted::new(|prompt| match (prompt.contains("Atlantis"), prompt.contains("Doubloons")) {
        (false, _) => answer(&[DOUBLOONS]),
        // Without its `expected_response`, the last case would expect a success.
        _ => format!(
            "```yaml\ntest_cases:{ATLANTIS}\n  - id: cut\n    operation: get_quote\n    set: {{/query_parameters/city: Mu}}"
        ),
    });
    let scratch = project(&model.config("one"));
    generate(&scratch, &[]).exits(0);
    assert_eq!(model.prompts().len(), 5);
    assert_eq!(written(&scratch), BOTH);
}

#[test]
fn models_merge_and_with_full_each_stands_alone() {
    let (one, two) = (Scripted::always(&[ATLANTIS]), Scripted::always(&[ATLANTIS, DOUBLOONS]));
    let scratch = project(&(one.config("one") + &two.config("two")));
    generate(&scratch, &[]).exits(0);
    let prompts = two.prompts();
    assert!(prompts.len() == 1 && prompts[0].contains("atlantis_is_refused"), "{prompts:?}");
    assert_eq!(written(&scratch), ["model:one atlantis_is_refused", "model:two doubloons_are_refused"]);

    generate(&scratch, &["--full"]).exits(0);
    assert!(!two.prompts()[0].contains("covered:"));
    assert_eq!(written(&scratch).iter().filter(|case| case.starts_with("model:two (full)")).count(), 2);
}

#[test]
fn a_cost_is_recorded_and_an_unknown_price_is_not_zero() {
    let model = Scripted::always(&[ATLANTIS]);
    let prices = "input_price = 2.0\noutput_price = 10.0\n";
    let scratch = project(&format!("{}{prices}{}", model.config("one"), model.config("two")));
    let report = generate(&scratch, &[]).exits(0).json();
    assert_eq!((report["models"][0]["cost"].as_f64(), report["models"][1]["cost"].as_f64()), (Some(0.003), None));
    let layout = resttsllm_core::cache::Layout::beside(scratch.path("openapi.yaml"));
    let recorded = resttsllm_core::cache::Project::load(layout).unwrap().usage().into_values();
    let recorded: Vec<_> = recorded.map(|usage| (usage.tokens(), usage.cost(), usage.offered, usage.kept)).collect();
    assert_eq!(recorded, [(1100, Some(0.003), 1, 1), (1100, None, 1, 0)]);
}

#[test]
fn the_cap_stops_before_a_call_and_the_next_run_pays_only_for_the_rest() {
    let model = Scripted::new(|prompt| match prompt.contains("# Refused") {
        true => answer(&[DOUBLOONS]),
        false => answer(&[ATLANTIS, &DOUBLOONS.replace("422", "418")]),
    });
    let scratch = project(&format!("[asking]\nmax_tokens = 2200\n{}max_output_tokens = 200\n", model.config("one")));
    assert!(generate(&scratch, &[]).exits(1).stderr.contains("asking.max_tokens"));
    assert_eq!((model.prompts().len(), written(&scratch).len()), (1, 1));

    generate(&scratch, &[]).exits(0);
    let prompts = model.prompts();
    assert!(prompts.len() == 1 && prompts[0].contains("# Refused"), "{prompts:?}");
    assert_eq!(written(&scratch), BOTH);
}

#[test]
fn a_tag_is_split_to_fit_the_context() {
    let model = Scripted::always(&[]);
    let scratch = project(&format!("{}context_tokens = 3000\nmax_output_tokens = 500\n", model.config("one")));
    let long = |times| "Read on. ".repeat(times);
    scratch.write("openapi.yaml", SPEC.replace("Nothing is", &long(250)).replace("Doubloons are", &long(2000)));
    assert!(generate(&scratch, &[]).exits(1).stderr.contains("get_rate needs about"));
    assert_eq!(model.prompts().len(), 1);
}

#[test]
fn a_missing_key_costs_no_other_model_its_turn() {
    let model = Scripted::always(&[ATLANTIS]);
    let scratch =
        project(&format!("{}api_key_env = \"UNSET_TEST_KEY\"\n{}", model.config("locked"), model.config("one")));
    assert!(generate(&scratch, &[]).exits(1).stderr.contains("set the environment variable UNSET_TEST_KEY"));
    assert_eq!(written(&scratch), BOTH[..1]);
    scratch.run(&["check"]).exits(0);
}

#[test]
fn settings_that_could_only_fail_later_are_refused() {
    let entry = |provider: &str, more: &str| format!("[[models]]\nprovider = \"{provider}\"\nmodel = \"m\"\n{more}\n");
    for (config, message) in [
        (String::new(), "names no model"),
        (entry("opnai", ""), "openai"),
        (entry("command", ""), "go together"),
        (entry("anthropic", "temperature = 0.5"), "neither `temperature`"),
        (entry("openai", "api_key_env = \"sk-abc\""), "not the key"),
        (entry("openai", "") + &entry("gemini", ""), "set `name`"),
        (format!("[asking]\nmax_cost = 1.0\n{}", entry("openai", "")), "input_price"),
    ] {
        let ran = generate(&project(&config), &["--dry-run"]).exits(2);
        assert!(ran.stderr.contains(message), "{}", ran.stderr);
    }
}

#[test]
fn the_build_crate_needs_ureq_only_for_its_llm_feature() {
    let has_ureq = |features: &str| {
        let mut tree = std::process::Command::new(env!("CARGO"));
        tree.args(["tree", "--offline", "-p", "resttsllm-build", "-e", "normal", "--features", features]);
        Ran::of(tree.current_dir(env!("CARGO_MANIFEST_DIR"))).exits(0).stdout.contains("ureq")
    };
    assert_eq!((has_ureq(""), has_ureq("llm")), (false, true));
}
