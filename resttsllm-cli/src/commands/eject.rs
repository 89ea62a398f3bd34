//! `eject`.

use resttsllm_core::{Error, Result, words};
use serde_json::json;

use crate::eject;
use crate::locate::SpecArgs;
use crate::output::Output;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    spec: SpecArgs,
    /// Print only the cases whose name contains this.
    #[arg(long, value_name = "TEXT")]
    filter: Option<String>,
}

pub fn run(arguments: &Args) -> Result<Output> {
    let project = arguments.spec.load_current()?;
    let mut tests = project.tests();
    tests.retain(|test| arguments.filter.as_ref().is_none_or(|text| test.name.contains(text)));
    let (mut names, mut functions) = (std::collections::BTreeSet::new(), Vec::new());
    for test in &tests {
        let name = test.name.split("::").skip(1).collect::<Vec<_>>().join(" ");
        let name = words::unused(&words::identifier(&name), |name| names.contains(name));
        match eject::function(&project, test, &name) {
            Ok(code) => functions.push((&test.name, code)),
            Err(error) => eprintln!("note: left out: {error}"),
        }
        names.insert(name);
    }
    if functions.is_empty() {
        return Err(Error::new("there is no case to eject; `cargo resttsllm list` shows their names"));
    }
    let code: String = functions.iter().map(|(_, code)| format!("\n{code}")).collect();
    let imports = if code.contains("json!(") { "{Api, json}" } else { "Api" };
    let code = format!("// These go in the suite's module.\nuse resttsllm::{imports};\n{code}");
    let cases: Vec<_> = functions.iter().map(|(name, _)| name).collect();
    Ok(Output::new(&code, json!({"cases": cases, "code": code})))
}
