//! Loads a spec one operation at a time, so that a bad one costs only itself.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use serde::Serialize;
use serde_json::{Value, json};

use super::messages::Reader;
use super::references::{Files, normalised};
use super::schemas::Importer;
use super::{Body, Location, Operation, Parameter, Scheme, Service, Spec};
use crate::config::Config;
use crate::json::{self, entries, items};
use crate::schema::Schemas;
use crate::{Error, Result, graph, words};

const METHODS: &str = "get put post delete patch head options trace query";

#[derive(Debug)]
pub struct Loaded {
    pub spec: Spec,
    /// Operations that could not be read.
    pub skipped: Vec<Skipped>,
    /// Flaws that cost a check but no operation.
    pub notes: Vec<String>,
    pub files: Vec<PathBuf>,
}

#[derive(Clone, Debug, Serialize)]
pub struct Skipped {
    /// "METHOD /path".
    pub operation: String,
    pub reason: String,
}

pub fn load(path: &Path, config: &Config) -> Result<Loaded> {
    let (path, mut files) = (&normalised(path), Files::default());
    let root = files.open(path)?;
    let version = version(&root).map_err(|reason| Error::at(path, reason))?;
    let mut importer =
        Importer::new(files, path, !version.starts_with('2') && !version.starts_with("3.0") && version != "3");
    let service = service(&root, &mut importer.files, path);
    let (mut operations, mut skipped, mut notes) = (Vec::new(), Vec::new(), Vec::new());
    let (paths, paths_file) = importer.files.follow(&root["paths"], path).map_err(|reason| Error::at(path, reason))?;
    if !paths.is_object() && !paths.is_null() && paths != json!([]) {
        return Err(Error::at(path, "`paths` must be a mapping from each path to its operations"));
    }
    for (template, item) in entries(&paths).into_iter().filter(|(template, _)| !template.starts_with("x-")) {
        let followed = importer.files.follow(item, &paths_file);
        let Ok((item, file)) = followed.map_err(|reason| skipped.push(Skipped { operation: template.clone(), reason }))
        else {
            continue;
        };
        let usual = entries(&item).into_iter().filter(|(key, _)| words::is_among(key, METHODS));
        for (method, source) in usual.chain(entries(&item["additionalOperations"])) {
            let method = method.to_uppercase();
            let read = importer.files.follow(source, &file).and_then(|(operation, file)| {
                let mut reader = Reader { importer: &mut importer, root: &root, operation: &operation, file: &file };
                read_operation(&mut reader, &method, template, &item, &mut notes)
            });
            match read {
                Ok(operation) => operations.push(operation),
                Err(reason) => skipped.push(Skipped { operation: format!("{method} {template}"), reason }),
            }
        }
    }
    for (name, reason) in super::expansion::oversized(&importer.table) {
        importer.table.insert(name.clone(), Value::Bool(true));
        importer.broken.insert(name, reason);
    }
    let schemas = Schemas::new(importer.table);
    if !importer.broken.is_empty() {
        let flaw = |roots: Vec<&Value>| schemas.reached(roots).iter().find_map(|name| importer.broken.get(*name));
        let body_flaw = |body: &Body| flaw(body.content.iter().map(|media| &media.schema).collect());
        operations.retain_mut(|operation| {
            // An operation can be called without an optional body that nobody can describe.
            operation.body.take_if(|body| !body.required && body_flaw(body).is_some());
            let of_parameters = || flaw(operation.parameters.iter().map(|parameter| &parameter.schema).collect());
            let reason = operation.body.as_ref().and_then(body_flaw).or_else(of_parameters);
            skipped.extend(reason.map(|reason| Skipped { operation: operation.route(), reason: reason.clone() }));
            reason.is_none()
        });
    }
    notes.extend(importer.broken.into_values());
    notes.sort();
    notes.dedup();
    let mut spec = Spec { service, operations: by_unique_name(operations).into(), schemas };
    graph::annotate(&mut spec, config).map_err(Error::new)?;
    Ok(Loaded { spec, skipped, notes, files: importer.files.paths() })
}

fn version(root: &Value) -> Result<String, String> {
    match root.get("openapi").or_else(|| root.get("swagger")).map(json::text) {
        None if root.is_null() => Err("is empty".into()),
        None => Err("is not an OpenAPI document: it has no `openapi` or `swagger` key at the top".into()),
        Some(version) if version.starts_with(['2', '3']) => Ok(version),
        Some(version) => Err(format!("is OpenAPI {version}; versions 2.0 to 3.2 are supported")),
    }
}

fn service(root: &Value, files: &mut Files, file: &Path) -> Service {
    let server = &root["servers"][0];
    let mut url = server["url"].as_str().or(root["basePath"].as_str()).unwrap_or_default().to_owned();
    for (name, variable) in entries(&server["variables"]) {
        url = url.replace(&format!("{{{name}}}"), &json::text(&variable["default"]));
    }
    let declared = root.get("securityDefinitions").unwrap_or(&root["components"]["securitySchemes"]);
    let schemes = entries(declared).into_iter().map(|(name, scheme)| {
        (name.clone(), files.follow(scheme, file).map_or(Scheme::Other, |(scheme, _)| Scheme::read(&scheme)))
    });
    Service {
        description: root["info"]["description"].as_str().unwrap_or_default().into(),
        title: root["info"]["title"].as_str().unwrap_or_default().into(),
        base_path: path_of(&url).trim_end_matches('/').into(),
        schemes: schemes.collect(),
        ..Service::default()
    }
}

/// The path of a URL, whatever it has before it.
pub(super) fn path_of(url: &str) -> String {
    let first = url.split('/').next().unwrap_or_default();
    let path = match url.split_once("//") {
        Some((_, rest)) => rest.split_once('/').map_or("", |(_, path)| path),
        None if first.contains(['.', ':', '{']) || first == "localhost" => &url[first.len()..],
        None => url,
    };
    format!("/{}", path.trim_start_matches('/'))
}

fn read_operation(
    reader: &mut Reader<'_>,
    method: &str,
    template: &str,
    item: &Value,
    notes: &mut Vec<String>,
) -> Result<Operation, String> {
    let source = reader.operation;
    let text = |key: &str| source[key].as_str().unwrap_or_default().trim().to_owned();
    // A fragment only tells apart two operations on one path.
    let path = format!("/{}", template.split('#').next().unwrap_or_default().trim_start_matches('/'));
    let braces: String = path.matches(['{', '}']).collect();
    if !braces.replace("{}", "").is_empty() {
        return Err("the braces in its path do not pair up".into());
    }
    let tags: Vec<_> = items(&source["tags"]).iter().map(json::text).collect();
    let area = path.split('/').find(|segment| !segment.is_empty() && !graph::is_prefix_segment(segment));
    let group =
        words::identifier(tags.first().map(String::as_str).filter(|tag| can_name(tag)).or(area).unwrap_or("root"));
    let security = items(source.get("security").unwrap_or(&reader.root["security"])).iter().map(|alternative| {
        let scopes = |scopes| items(scopes).iter().map(json::text).collect();
        entries(alternative).into_iter().map(|(scheme, listed)| (scheme.clone(), scopes(listed))).collect()
    });
    let security = security.collect();
    let (parameters, body) = reader.inputs(item)?;
    let mut operation = Operation {
        group: if group == crate::cache::CUSTOM { format!("{group}_") } else { group },
        method: method.into(),
        path,
        summary: text("summary"),
        description: text("description"),
        tags,
        deprecated: source["deprecated"] == true,
        body: body.filter(|_| !matches!(method, "GET" | "HEAD" | "TRACE")),
        responses: reader.responses(notes),
        security,
        ..Operation::default()
    };
    let name = Some(text("operationId")).filter(|name| can_name(name));
    operation.id = (&words::identifier(&name.unwrap_or_else(|| name_by_route(&operation)))).into();
    let variables = operation.path_variables();
    let mut ordered: Vec<Parameter> = Vec::new();
    for name in &variables {
        let declared = parameters.iter().find(|known| known.location == Location::Path && known.name == *name);
        let implied = || Parameter { schema: json!({"type": ["string"]}), ..Parameter::plain(name, Location::Path) };
        if !ordered.iter().any(|known| known.name == *name) {
            ordered.push(declared.cloned().unwrap_or_else(implied));
        }
    }
    ordered.extend(parameters.into_iter().filter(|parameter| parameter.location != Location::Path));
    operation.parameters = ordered;
    Ok(operation)
}

/// Whether anything of a text is left in the name of a test, which is ASCII.
fn can_name(text: &str) -> bool {
    text.contains(|letter: char| letter.is_ascii_alphanumeric())
}

fn name_by_route(operation: &Operation) -> String {
    format!("{} {}", operation.method.to_lowercase(), operation.path.replace('{', "by "))
}

/// Operations that share an `operationId` are all named by their routes, so that none depends on its position.
fn by_unique_name(operations: Vec<Operation>) -> BTreeMap<String, Operation> {
    let mut uses = BTreeMap::<_, usize>::new();
    operations.iter().for_each(|operation| *uses.entry(operation.id.clone()).or_default() += 1);
    let mut named = BTreeMap::new();
    for mut operation in operations {
        let name = if uses[&operation.id] > 1 {
            words::identifier(&name_by_route(&operation))
        } else {
            operation.id.to_string()
        };
        let name = words::unused(&name, |candidate| named.contains_key(candidate));
        operation.id = (&name).into();
        named.insert(name, operation);
    }
    named
}
