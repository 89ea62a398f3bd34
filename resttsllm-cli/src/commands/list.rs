//! `list`.

use resttsllm_core::Result;
use serde_json::json;

use crate::locate::SpecArgs;
use crate::output::Output;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    spec: SpecArgs,
}

pub fn run(arguments: &Args) -> Result<Output> {
    let project = arguments.spec.load()?;
    if let Some(fault) = project.faults().into_iter().next() {
        return Err(fault);
    }
    if !project.stale().is_empty() {
        eprintln!("note: the cache is stale; run `cargo resttsllm generate`");
    }
    let (mut lines, mut rows) = (Vec::new(), Vec::new());
    for test in project.tests() {
        let reason =
            project.objection(&test, project.suite.config.disposable).unwrap_or_else(|error| Some(error.message));
        let route = test
            .operation
            .as_ref()
            .and_then(|id| project.suite.spec.operations.get(id))
            .map(|operation| operation.route());
        lines.push(format!(
            "{}  [{}, {}]{}",
            test.name,
            test.case.kind,
            test.origin,
            reason.as_ref().map(|reason| format!("  ignored: {reason}")).unwrap_or_default()
        ));
        rows.push(json!({"name": test.name, "operation": route, "kind": test.case.kind, "origin": test.origin, "runnable": reason.is_none(), "reason": reason}));
    }
    Ok(Output::new(lines.join("\n"), rows.into()))
}
