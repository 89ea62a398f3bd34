//! What `cargo package` puts in the packages is enough to use them.

use std::fs;
use std::path::Path;
use std::process::Command;

use super::{Package, TEST, reported, snapshot};
use crate::notes;
use crate::scratch::{Ran, Scratch};

const VERSION: &str = env!("CARGO_PKG_VERSION");

#[test]
fn a_suite_is_planned_and_run_from_the_packages() {
    let (made, unpacked) = (Scratch::empty(), Path::new(env!("CARGO_TARGET_TMPDIR")).join("packages"));
    let arguments = ["package", "--workspace", "--no-verify", "--allow-dirty", "--offline", "--target-dir"];
    Ran::of(snapshot::cargo().args(arguments).arg(made.path("")).current_dir(snapshot::checkout())).exits(0);
    let _ = fs::remove_dir_all(&unpacked);
    fs::create_dir_all(&unpacked).unwrap();
    let mut patches = String::from("\n[patch.crates-io]\n");
    for name in ["resttsllm", "resttsllm-build", "resttsllm-core", "resttsllm-macros", "cargo-resttsllm"] {
        // The files of a package all have one old time, by which Cargo would take them to be compiled already.
        let archive = made.path(&format!("package/{name}-{VERSION}.crate"));
        Ran::of(Command::new("tar").arg("-xmzf").arg(archive).current_dir(&unpacked)).exits(0);
        let folder = unpacked.join(format!("{name}-{VERSION}"));
        for file in ["LICENSE-MIT", "LICENSE-APACHE", "README.md"] {
            assert_eq!(fs::read(folder.join(file)).unwrap(), fs::read(snapshot::checkout().join(file)).unwrap());
        }
        patches.extend(name.starts_with("resttsllm").then(|| format!("{name} = {{ path = {folder:?} }}\n")));
    }

    let package = Package::library("packaged", notes::SOURCE, notes::SPEC);
    package.write("resttsllm.toml", notes::config());
    for name in ["resttsllm", "resttsllm-build"] {
        package.edit(
            "Cargo.toml",
            &format!("{name} = {{ git = {:?} }}", snapshot::url()),
            &format!("{name} = {VERSION:?}"),
        );
    }
    package.write("Cargo.toml", package.read("Cargo.toml") + &patches);
    let ran = package.cargo(&TEST).exits(0).says(&unpacked.join(format!("resttsllm-{VERSION}")).display().to_string());
    assert!(reported(&ran, "ok").contains(&"api::notes::create_note::title_too_long_returns_400".into()));
}
