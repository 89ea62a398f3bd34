//! A small service that keeps to `openapi.yaml`, but for the bug that it is given.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex};

use axum::body::Bytes;
use axum::extract::{Path, Query, State};
use axum::http::{HeaderMap, StatusCode};
use axum::routing::get;
use axum::{Json, Router};
use serde::{Deserialize, Serialize};

pub const TOKENS: [&str; 2] = ["ann-51c0e7d2b9", "bob-8f3a64c1e0"];
const LONGEST_TITLE: usize = 40;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Bug {
    UpdateIsNotSaved,
    FilterIsIgnored,
    AnyoneMayDelete,
    DeleteKeepsIt,
    ListShowsEveryone,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Note {
    pub id: i64,
    pub title: String,
    pub colour: Colour,
    #[serde(skip)]
    pub owner: usize,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Colour {
    #[default]
    Red,
    Blue,
}

#[derive(Default)]
pub struct Store {
    pub notes: BTreeMap<i64, Note>,
    pub last_id: i64,
    pub bug: Option<Bug>,
}

pub type Shared = Arc<Mutex<Store>>;
type Answer<T> = Result<T, StatusCode>;

pub fn app() -> Router {
    router(Shared::default())
}

pub fn router(store: Shared) -> Router {
    Router::new()
        .route("/notes", get(list).post(create))
        .route("/notes/{id}", get(read).put(update).delete(delete))
        .with_state(store)
}

fn caller(headers: &HeaderMap) -> Answer<usize> {
    let token = headers.get("authorization").and_then(|value| value.to_str().ok()?.strip_prefix("Bearer "));
    TOKENS.iter().position(|known| Some(*known) == token).ok_or(StatusCode::UNAUTHORIZED)
}

fn drafted(id: i64, owner: usize, body: &[u8]) -> Answer<Note> {
    #[derive(Deserialize)]
    struct Draft {
        title: String,
        #[serde(default)]
        colour: Colour,
    }
    let Draft { title, colour } = serde_json::from_slice(body).map_err(|_| StatusCode::BAD_REQUEST)?;
    let fits = (1..=LONGEST_TITLE).contains(&title.chars().count());
    fits.then_some(Note { id, title, colour, owner }).ok_or(StatusCode::BAD_REQUEST)
}

impl Store {
    fn own(&self, id: i64, owner: usize) -> Answer<Note> {
        self.notes.get(&id).filter(|note| note.owner == owner).cloned().ok_or(StatusCode::NOT_FOUND)
    }
}

async fn create(State(store): State<Shared>, headers: HeaderMap, body: Bytes) -> Answer<(StatusCode, Json<Note>)> {
    let mut store = store.lock().unwrap();
    let note = drafted(store.last_id + 1, caller(&headers)?, &body)?;
    store.last_id = note.id;
    store.notes.insert(note.id, note.clone());
    Ok((StatusCode::CREATED, Json(note)))
}

#[derive(Deserialize)]
struct Filter {
    colour: Option<Colour>,
}

async fn list(
    State(store): State<Shared>,
    headers: HeaderMap,
    Query(filter): Query<Filter>,
) -> Answer<Json<Vec<Note>>> {
    let (store, owner) = (store.lock().unwrap(), caller(&headers)?);
    let colour = filter.colour.filter(|_| store.bug != Some(Bug::FilterIsIgnored));
    let visible = store.notes.values().filter(|note| note.owner == owner || store.bug == Some(Bug::ListShowsEveryone));
    Ok(Json(visible.filter(|note| colour.is_none_or(|colour| colour == note.colour)).cloned().collect()))
}

async fn read(State(store): State<Shared>, headers: HeaderMap, Path(id): Path<i64>) -> Answer<Json<Note>> {
    store.lock().unwrap().own(id, caller(&headers)?).map(Json)
}

async fn update(
    State(store): State<Shared>,
    headers: HeaderMap,
    Path(id): Path<i64>,
    body: Bytes,
) -> Answer<Json<Note>> {
    let mut store = store.lock().unwrap();
    let note = drafted(id, store.own(id, caller(&headers)?)?.owner, &body)?;
    if store.bug != Some(Bug::UpdateIsNotSaved) {
        store.notes.insert(id, note.clone());
    }
    Ok(Json(note))
}

async fn delete(State(store): State<Shared>, headers: HeaderMap, Path(id): Path<i64>) -> Answer<StatusCode> {
    let (mut store, caller) = (store.lock().unwrap(), caller(&headers)?);
    let real_owner = store.notes.get(&id).map(|note| note.owner).filter(|_| store.bug == Some(Bug::AnyoneMayDelete));
    store.own(id, real_owner.unwrap_or(caller))?;
    if store.bug != Some(Bug::DeleteKeepsIt) {
        store.notes.remove(&id);
    }
    Ok(StatusCode::NO_CONTENT)
}
