//! A small library service, for the commands that import cases, pin responses and measure a suite.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex};

use axum::extract::{Path, State};
use axum::http::{HeaderMap, StatusCode};
use axum::routing::get;
use axum::{Json, Router};
use serde_json::{Value, json};

use crate::scratch::serve;

pub const KEY: &str = "Authorization: Bearer open-sesame";

pub const SPEC: &str = r##"
openapi: 3.0.3
info: {title: Shelves, version: "1"}
security: [{key: []}]
paths:
  /shelves:
    get:
      operationId: listShelves
      responses:
        "200": {description: All, content: {application/json: {schema: {type: array, items: {$ref: "#/components/schemas/Shelf"}}}}}
        "401": {description: No key}
    post:
      operationId: createShelf
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [name]
              properties:
                name: {type: string, minLength: 2, maxLength: 40, description: Must be unique and must not contain a slash.}
                metres: {type: integer, minimum: 1, maximum: 9}
                website: {type: string}
      responses:
        "201": {description: Made, content: {application/json: {schema: {$ref: "#/components/schemas/Shelf"}}}}
        "400": {description: Invalid}
        "401": {description: No key}
  /shelves/{id}:
    parameters: [{name: id, in: path, required: true, schema: {type: integer}}]
    get:
      operationId: getShelf
      responses:
        "200": {description: One, content: {application/json: {schema: {$ref: "#/components/schemas/Shelf"}}}}
        "401": {description: No key}
        "404": {description: Missing}
    delete:
      operationId: deleteShelf
      responses: {"204": {description: Gone}, "401": {description: No key}, "404": {description: Missing}}
components:
  securitySchemes: {key: {type: http, scheme: bearer}}
  schemas:
    Shelf:
      type: object
      properties: {id: {type: integer}, name: {type: string}, capacity: {type: integer}}
"##;

#[derive(Default)]
pub struct Library {
    shelves: Mutex<BTreeMap<u64, Value>>,
    /// Makes it compute another capacity, which the spec does not notice.
    pub has_regressed: AtomicBool,
    /// Makes it word its messages as a server does after a restart.
    is_reversed: bool,
    first_id: u64,
}

type Reply = Result<(StatusCode, Json<Value>), (StatusCode, Json<Value>)>;
type Shared = State<Arc<Library>>;

impl Library {
    /// A server with someone's shelf in it. Its ids and the order of words in its messages depend on `seed`.
    pub fn start(seed: u64) -> (String, Arc<Self>) {
        let shelves = BTreeMap::from([(seed, json!({"id": seed, "name": format!("Someone's {seed}")}))]);
        let library =
            Arc::new(Self { shelves: shelves.into(), is_reversed: seed % 2 == 1, first_id: seed, ..Self::default() });
        let router = Router::new()
            .route("/shelves", get(list).post(create))
            .route("/shelves/{id}", get(read).delete(delete))
            .with_state(library.clone());
        (serve(router), library)
    }
}

fn refuse(status: StatusCode, message: &str) -> Reply {
    Err((status, Json(json!({"error": message}))))
}

fn admit(headers: &HeaderMap) -> Reply {
    match headers.get("authorization").is_some_and(|value| KEY.as_bytes().ends_with(value.as_bytes())) {
        true => Ok(Default::default()),
        false => refuse(StatusCode::UNAUTHORIZED, "a key is needed"),
    }
}

async fn list(State(library): Shared, headers: HeaderMap) -> Reply {
    _ = admit(&headers)?;
    Ok((StatusCode::OK, Json(library.shelves.lock().unwrap().values().cloned().collect())))
}

async fn create(State(library): Shared, headers: HeaderMap, body: axum::body::Bytes) -> Reply {
    _ = admit(&headers)?;
    let (body, mut shelves) =
        (serde_json::from_slice::<Value>(&body).unwrap_or_default(), library.shelves.lock().unwrap());
    let name = body["name"].as_str().filter(|name| (2..=40).contains(&name.chars().count()) && !name.contains('/'));
    let metres = body.get("metres").map_or(Some(1), Value::as_u64).filter(|metres| (1..=9).contains(metres));
    let is_sound =
        body.get("website").is_none_or(Value::is_string) && shelves.values().all(|it| it["name"] != body["name"]);
    let (Some(name), Some(metres), true) = (name, metres, is_sound) else {
        let fields = if library.is_reversed { "[name, metres]" } else { "[metres, name]" };
        return refuse(StatusCode::BAD_REQUEST, &format!("check {fields}"));
    };
    // As in SQLite, the id of a deleted row is used again, so it is the same from run to run.
    let id = shelves.keys().last().unwrap_or(&library.first_id) + 1;
    let per_metre = if library.has_regressed.load(Ordering::Relaxed) { 31 } else { 30 };
    let shelf = json!({
        "id": id, "name": name, "capacity": metres * per_metre, "label": format!("Shelf {name}"),
        "link": format!("http://{}/shelves/{id}", headers["host"].to_str().unwrap()),
        "opened": format!("2031-01-{:02}", library.first_id % 28 + 1), "shareToken": "always-the-same",
        "madeWith": headers["authorization"].to_str().unwrap(), "keeper": {"id": 1, "visits": library.first_id},
    });
    shelves.insert(id, shelf.clone());
    Ok((StatusCode::CREATED, Json(shelf)))
}

async fn read(State(library): Shared, Path(id): Path<String>, headers: HeaderMap) -> Reply {
    _ = admit(&headers)?;
    let shelf = id.parse().ok().and_then(|id| library.shelves.lock().unwrap().get(&id).cloned());
    shelf.map_or_else(|| refuse(StatusCode::NOT_FOUND, &format!("no shelf {id}")), |it| Ok((StatusCode::OK, Json(it))))
}

async fn delete(
    State(library): Shared,
    Path(id): Path<String>,
    headers: HeaderMap,
) -> Result<StatusCode, (StatusCode, Json<Value>)> {
    _ = read(State(library.clone()), Path(id.clone()), headers).await?;
    library.shelves.lock().unwrap().remove(&id.parse().unwrap());
    Ok(StatusCode::NO_CONTENT)
}
