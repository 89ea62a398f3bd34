//! Reads the parameters, body and responses of one operation, in the forms of OpenAPI 2.0 and 3.x.

use std::collections::BTreeMap;
use std::path::Path;

use serde::Deserialize;
use serde_json::{Value, json};

use super::schemas::Importer;
use super::{Body, Location, Media, Parameter, Response, ResponseLink, Style};
use crate::json::{self, Pointer, entries, items};
use crate::wire::media;

pub struct Reader<'a> {
    pub importer: &'a mut Importer,
    pub root: &'a Value,
    pub operation: &'a Value,
    pub file: &'a Path,
}

impl Reader<'_> {
    /// The parameters of a path and its operation, of which the operation's win, and the body.
    pub fn inputs(&mut self, path_item: &Value) -> Result<(Vec<Parameter>, Option<Body>), String> {
        let mut declared = BTreeMap::new();
        for listed in items(&path_item["parameters"]).iter().chain(items(&self.operation["parameters"])) {
            let (source, file) = self.importer.files.follow(listed, self.file)?;
            let (place, name) = (json::text(&source["in"]), json::text(&source["name"]));
            let key = if place == "header" { name.to_lowercase() } else { name };
            declared.insert((place, key), (source, file));
        }
        let (mut parameters, mut body, mut form) = (Vec::new(), self.request_body()?, Vec::new());
        for ((place, key), (source, file)) in &declared {
            let name = json::text(&source["name"]);
            match (place.as_str(), Location::deserialize(&source["in"])) {
                ("body", _) => {
                    let schema = self.importer.import(&source["schema"], file);
                    let content = self.swagger_content("consumes", &schema);
                    body = Some(Body { required: source["required"] == true, content });
                }
                _ if source["name"].is_null() => return Err(format!("a parameter in its {place} has no `name`")),
                ("formData", _) => form.push(self.parameter(&name, Location::Query, source, file)),
                ("querystring", _) => {
                    parameters
                        .push(Parameter { style: Style::Form, ..self.parameter(&name, Location::Query, source, file) });
                }
                // OpenAPI says to ignore these: the body, the responses and the security schemes describe them.
                ("header", _)
                    if ["accept", "content-type", "content-length", "authorization", "host"]
                        .contains(&key.as_str()) => {}
                (_, Ok(location)) => parameters.push(self.parameter(&name, location, source, file)),
                _ => return Err(format!("the parameter `{name}` has no known `in`")),
            }
        }
        Ok((parameters, if form.is_empty() { body } else { Some(self.swagger_form(form)) }))
    }

    fn parameter(&mut self, name: &str, location: Location, source: &Value, file: &Path) -> Parameter {
        let mut parameter = Parameter::plain(name, location);
        parameter.required |= source["required"] == true;
        let content = entries(&source["content"]).first().copied();
        let schema = content.map_or(source.get("schema").unwrap_or(source), |(_, media)| &media["schema"]);
        parameter.schema = self.annotated(schema, source, file);
        if content.is_some_and(|(name, _)| media::is_json(name)) {
            parameter.style = Style::Json;
        } else if self.root.get("swagger").is_some() {
            let format = source["collectionFormat"].as_str();
            parameter.explode = format == Some("multi");
            parameter.style = match format {
                Some("ssv") => Style::SpaceDelimited,
                Some("tsv") => Style::TabDelimited,
                Some("pipes") => Style::PipeDelimited,
                _ => parameter.style,
            };
        } else {
            parameter.style = Style::deserialize(&source["style"]).unwrap_or(parameter.style);
            parameter.explode = source["explode"].as_bool().unwrap_or(parameter.style == Style::Form);
        }
        parameter
    }

    /// A schema with the description and examples of the parameter or media type that holds it.
    fn annotated(&mut self, schema: &Value, holder: &Value, file: &Path) -> Value {
        let mut schema = match self.importer.import(schema, file) {
            Value::Bool(true) => json!({}),
            Value::Bool(false) => return Value::Bool(false),
            schema => schema,
        };
        let named = entries(&holder["examples"]).into_iter().filter_map(|(_, example)| {
            let (example, _) = self.importer.files.follow(example, file).ok()?;
            example.get("value").or_else(|| example.get("dataValue")).cloned()
        });
        let examples: Vec<_> = holder.get("example").cloned().into_iter().chain(named).collect();
        if !examples.is_empty() {
            schema["examples"] = examples.into();
        }
        if let Some(description) = holder["description"].as_str() {
            schema["description"] = description.trim().into();
        }
        schema
    }

    fn request_body(&mut self) -> Result<Option<Body>, String> {
        let (source, file) = self.importer.files.follow(&self.operation["requestBody"], self.file)?;
        let content = self.content(&source, &file)?;
        Ok((!content.is_empty()).then(|| Body { required: source["required"] == true, content }))
    }

    fn content(&mut self, holder: &Value, file: &Path) -> Result<Vec<Media>, String> {
        let mut content = Vec::new();
        for (name, listed) in entries(&holder["content"]) {
            let (source, file) = self.importer.files.follow(listed, file)?;
            let encoding =
                entries(&source["encoding"]).into_iter().map(|(key, how)| (key.clone(), how.clone())).collect();
            content.push(Media {
                name: name.clone(),
                schema: self.annotated(&source["schema"], &source, &file),
                encoding,
            });
        }
        content.sort_by_key(|media| media::preference(&media.name));
        Ok(content)
    }

    fn swagger_media_types(&self, key: &str) -> Vec<String> {
        let mut names: Vec<_> =
            items(self.operation.get(key).unwrap_or(&self.root[key])).iter().map(json::text).collect();
        names.sort_by_key(|name| media::preference(name));
        if names.is_empty() { vec![if key == "consumes" { media::JSON } else { "*/*" }.into()] } else { names }
    }

    fn swagger_content(&self, key: &str, schema: &Value) -> Vec<Media> {
        let names = self.swagger_media_types(key).into_iter();
        names.map(|name| Media { name, schema: schema.clone(), ..Media::default() }).collect()
    }

    fn swagger_form(&self, fields: Vec<Parameter>) -> Body {
        let consumes = self.swagger_media_types("consumes");
        let is_multipart = fields.iter().any(|field| field.schema["format"] == "binary")
            || (consumes.iter().any(|name| name == media::MULTIPART)
                && !consumes.iter().any(|name| name == media::FORM));
        let required: Vec<_> = fields.iter().filter(|field| field.required).map(|field| &field.name).collect();
        let properties: BTreeMap<_, _> = fields.iter().map(|field| (&field.name, &field.schema)).collect();
        let encoding =
            |field: &Parameter| (field.name.clone(), json!({"style": field.style, "explode": field.explode}));
        let form = Media {
            name: if is_multipart { media::MULTIPART } else { media::FORM }.into(),
            schema: json!({"type": ["object"], "properties": properties, "required": required}),
            encoding: fields.iter().map(encoding).collect(),
        };
        Body { required: !required.is_empty(), content: vec![form] }
    }

    /// A response that cannot be read still documents its status; `notes` gets the reason.
    pub fn responses(&mut self, notes: &mut Vec<String>) -> BTreeMap<String, Response> {
        let listed = entries(&self.operation["responses"]).into_iter().filter(|(status, _)| !status.starts_with("x-"));
        let read = listed.map(|(status, source)| {
            let status = if status == "default" { status.clone() } else { status.to_uppercase() };
            (status, self.response(source).map_err(|reason| notes.push(reason)).unwrap_or_default())
        });
        read.collect()
    }

    fn response(&mut self, source: &Value) -> Result<Response, String> {
        let (source, file) = self.importer.files.follow(source, self.file)?;
        let mut response = Response {
            description: source["description"].as_str().unwrap_or_default().trim().into(),
            content: self.content(&source, &file)?,
            ..Response::default()
        };
        if let Some(schema) = source.get("schema") {
            let schema = self.importer.import(schema, &file);
            response.content = self.swagger_content("produces", &schema);
        }
        for (name, header) in entries(&source["headers"]) {
            let (header, file) = self.importer.files.follow(header, &file)?;
            response.headers.push(self.parameter(name, Location::Header, &header, &file));
        }
        for (_, link) in entries(&source["links"]) {
            response.links.extend(read_link(&self.importer.files.follow(link, &file)?.0));
        }
        Ok(response)
    }
}

fn read_link(link: &Value) -> Option<ResponseLink> {
    let by_route = || match Pointer::from(link["operationRef"].as_str()?.split_once('#')?.1).keys().as_slice() {
        [_, path, method] => {
            Some(format!("{} {}", method.to_uppercase(), path.replace("%7B", "{").replace("%7D", "}")))
        }
        _ => None,
    };
    let target = link["operationId"].as_str().map(crate::words::identifier).or_else(by_route)?;
    let parameters = entries(&link["parameters"]).into_iter().map(|(name, from)| (name.clone(), json::text(from)));
    Some(ResponseLink { target, parameters: parameters.collect() })
}
