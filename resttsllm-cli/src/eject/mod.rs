//! A case as a Rust test on `resttsllm::Api`, in the order Arrange, Act, Assert.

mod changes;
mod literal;

use resttsllm_core::cache::Project;
use resttsllm_core::safety::Plan;
use resttsllm_core::script::{Call, MAIN, Part, Sources};
use resttsllm_core::suite::Test;
use resttsllm_core::tsl::{Case, Expectation, Fields, Request, Statuses, template};
use resttsllm_core::{Error, Result, json};

/// What fits a line inside a module and a function, as rustfmt counts by default.
const WIDTH: usize = 92;

pub fn function(project: &Project, test: &Test, name: &str) -> Result<String> {
    let known = project.known.naming(test).map(|entry| format!("known finding: {}", entry.cause));
    let ignored = project.objection(test, project.suite.config.disposable)?.or(known);
    // Declared values are put in when the test runs, so that none is written into its source.
    let sources = Sources { values: &Fields::new(), ..Sources::of(&project.suite) };
    let plan = Plan::new(sources, test).map_err(Error::new)?;
    let mut lines = body(sources, test, &plan).map_err(Error::new)?.join("\n").replace('\n', "\n    ");
    lines = lines.replace("\n    \n", "\n\n");
    for (alias, shared) in &plan.script.aliases {
        lines = template::renamed(&lines, alias, shared);
    }
    let case = &test.case;
    let alone = case.alone.then(|| "It must run alone: give the suite the option `serial`.".to_owned());
    let comments = [&case.description, &case.rule, &alone].into_iter().flatten();
    let comments: String = comments.map(|text| literal::comment(text) + "\n").collect();
    let ignore = ignored.map(|reason| format!("#[ignore = {reason:?}]\n")).unwrap_or_default();
    Ok(format!("{comments}#[test]\n{ignore}fn {name}(api: &Api) {{\n    {lines}\n}}\n"))
}

fn body(sources: Sources<'_, '_>, test: &Test, plan: &Plan<'_>) -> Result<Vec<String>, String> {
    let (calls, mut steps, mut lines) = (&plan.script.calls, test.case.steps(), Vec::new());
    let captured = template::references(&json::of(&test.case.then));
    let is_captured = |name: &str| captured.iter().any(|it| it == name || (it == "request" && name == MAIN));
    if calls[0].part == Part::Arrange {
        lines.push("// Arrange".into());
    }
    for call in calls {
        let step = if call.part == Part::Arrange { None } else { steps.next() };
        let mut chain = request(sources, test, call, step)?;
        if call.part == Part::Arrange {
            match (chain.len(), call.operation) {
                (1, Some(operation)) => chain[0] = format!("create({:?}, {:?})", call.name, &*operation.id),
                _ => chain.push(format!("create({:?})", call.name)),
            }
            lines.push(statement("api", &chain));
            continue;
        }
        chain.extend(is_captured(&call.name).then(|| format!("named({:?})", call.name)));
        chain.push("send()".into());
        if call.part == Part::Check {
            lines.push(statement("api", &[chain, assertions(&call.expected)].concat()));
            continue;
        }
        lines.push(if lines.is_empty() { "// Act" } else { "\n// Act" }.into());
        lines.extend([statement("let response = api", &chain), "\n// Assert".into()]);
        let mut checks = assertions(&call.expected);
        checks.extend(call.operation.map(|_| "assert_conforms()".into()));
        checks.extend(test.pin.iter().flat_map(assertions));
        lines.push(statement("response", &checks));
    }
    let is_refusal = plan.script.main().expected.status_code.is_refusal();
    let twin = plan.twin.as_ref().filter(|_| is_refusal && plan.leaves_room_for_twin());
    if let Some(operation) = twin.and_then(|twin| twin.main().operation) {
        let redirects = operation.statuses().any(|status| status / 100 == 3);
        let works = Expectation::status(if redirects { Statuses::of([2, 3]) } else { Statuses::success() });
        let chain = [vec![format!("request({:?})", &*operation.id), "send()".into()], assertions(&works)].concat();
        lines.extend(["// The refusal counts only if the valid request succeeds.".into(), statement("api", &chain)]);
    }
    Ok(lines)
}

/// The calls that build a request. A precondition has no step of its own.
fn request(sources: Sources<'_, '_>, test: &Test, call: &Call<'_>, step: Option<&Case>) -> Result<Vec<String>, String> {
    let written = step.and_then(|step| step.operation.as_ref().or(test.operation.as_ref()));
    let operation = written.or(call.operation.map(|it| &it.id)).filter(|_| step.is_none_or(|it| it.endpoint.is_none()));
    let Some(name) = operation else {
        let route = format!("route({:?}, {:?})", call.method, call.endpoint);
        return Ok([vec![route], changes::between(&Request::default(), &call.request)].concat());
    };
    let operation = sources.suite.spec.find(name)?;
    let mut chain = vec![format!("request({:?})", &*operation.id)];
    chain.extend((call.method != operation.method).then(|| format!("method({:?})", call.method)));
    Ok([chain, changes::between(sources.valid(&operation.id)?, &call.request)].concat())
}

fn assertions(expected: &Expectation) -> Vec<String> {
    let statuses = Some(&expected.status_code).filter(|it| **it != Statuses::default());
    let status = literal::argument(&json::of(statuses.unwrap_or(&Statuses::success())));
    let headers =
        expected.headers.iter().map(|(name, it)| format!("assert_header({name:?}, {})", literal::argument(it)));
    let body = expected.body.iter().map(|matcher| format!("assert_body({})", literal::argument(matcher)));
    std::iter::once(format!("assert_status({status})")).chain(headers).chain(body).collect()
}

fn statement(receiver: &str, chain: &[String]) -> String {
    let line = format!("{receiver}.{};", chain.join("."));
    let first_break = if receiver == "api" { "" } else { "\n    " };
    if line.len() <= WIDTH { line } else { format!("{receiver}{first_break}.{};", chain.join("\n    .")) }
}
