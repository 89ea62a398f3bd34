//! The build script in each mode. This program plays the script, which spares a second build of TLS.

use std::env;
use std::process::Command;

use super::scripted::{ATLANTIS, Scripted, project, written};
use crate::scratch::Ran;

const AS_SCRIPT: &str = "PLAY_THE_BUILD_SCRIPT";

#[test]
fn only_the_models_mode_calls_a_model_and_only_once() {
    if env::var_os(AS_SCRIPT).is_some() {
        return resttsllm_build::generate("openapi.yaml");
    }
    let model = Scripted::always(&[ATLANTIS]);
    let scratch = project(&model.config("one"));
    let calls_in = |mode: &str| {
        let mut script = Command::new(env::current_exe().unwrap());
        script.args(["only_the_models_mode_calls_a_model", "--nocapture"]).current_dir(scratch.path(""));
        for variable in ["OUT_DIR", "CARGO_MANIFEST_DIR", "CARGO_TARGET_DIR"] {
            script.env(variable, scratch.path(""));
        }
        Ran::of(script.env(AS_SCRIPT, "1").env("RESTTSLLM_MODE", mode)).exits(0);
        model.prompts().len()
    };
    assert_eq!(["frozen", "auto", "models", "models"].map(calls_in), [0, 0, 1, 0]);
    assert_eq!(written(&scratch), ["model:one atlantis_is_refused"]);
}
