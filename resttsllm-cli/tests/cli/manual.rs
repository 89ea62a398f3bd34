//! The manual's examples work.

use std::fs;
use std::path::{Path, PathBuf};

use resttsllm_core::config::Config;
use resttsllm_core::document::{self, Repeats};

use crate::notes::{self, service};
use crate::scratch::{Ran, Scratch, serve};

fn checkout() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("..")
}

fn pages() -> Vec<PathBuf> {
    let docs = fs::read_dir(checkout().join("docs")).unwrap().map(|entry| entry.unwrap().path());
    docs.filter(|path| path.extension().is_some_and(|it| it == "md")).chain([checkout().join("README.md")]).collect()
}

/// The fenced examples in a language on a page, given from the root of the checkout.
pub fn examples(page: impl AsRef<Path>, language: &str) -> Vec<String> {
    let text = fs::read_to_string(checkout().join(page)).unwrap();
    let blocks = text.split("```").skip(1).step_by(2).filter_map(|block| block.split_once('\n'));
    blocks.filter(|(stated, _)| *stated == language).map(|(_, block)| block.into()).collect()
}

#[test]
fn the_tsl_examples_pass() {
    let (project, url) = (notes::project(), serve(service::app()));
    let examples = examples("docs/tsl.md", "yaml");
    for example in &examples {
        assert_eq!(crate::tsl_schema::errors(example), [""; 0], "{example}");
        project.write(example.lines().next().unwrap().strip_prefix("# ").unwrap(), example);
    }
    project.run(&["run", "--url", &url]).exits(0);
    let listed = project.run(&["list"]).exits(0).stdout;
    let own = listed.lines().filter(|line| line.ends_with("user]")).count();
    assert_eq!(own, examples.concat().matches("- id: ").count(), "{listed}");
}

#[test]
fn the_config_examples_run() {
    let url = serve(service::app());
    let pages = ["docs/configuration.md", "docs/authentication.md", "docs/safety.md"];
    for example in pages.into_iter().flat_map(|page| examples(page, "toml")) {
        let (project, [token, other]) = (Scratch::with_spec(notes::SPEC), service::TOKENS);
        project.write("resttsllm.toml", &example);
        let generated = project.run(&["generate"]).exits(0);
        assert!(!(generated.stdout + &generated.stderr).contains("matches no operation"), "{example}");
        let mut run = project.command(&["run", "--url", &url, "--filter", "valid_request"]);
        if !example.contains("[users.default]") {
            run.args(["-H", &format!("Authorization: Bearer {token}")]);
        }
        Ran::of(run.envs([("API_TOKEN", token), ("EDITOR_TOKEN", token), ("OTHER_TOKEN", other)])).exits(0);
    }
}

#[test]
fn the_examples_on_every_page_parse() {
    for page in pages() {
        for example in examples(&page, "yaml") {
            document::parse(&example, &page, Repeats::Refused).unwrap();
        }
        for example in examples(&page, "toml").iter().filter(|example| !example.contains("dependencies]")) {
            Config::parse(example, &page).unwrap();
        }
    }
}

#[test]
fn links_lead_to_files() {
    let mut broken = Vec::new();
    for page in pages() {
        let text = fs::read_to_string(&page).unwrap();
        let links = text.split("](").skip(1).filter_map(|rest| rest.split([')', '#']).next());
        let local = links.filter(|link| !link.contains("://")).map(|link| page.with_file_name(link));
        broken.extend(local.filter(|path| !path.exists()));
    }
    assert!(broken.is_empty(), "{broken:?}");
}
