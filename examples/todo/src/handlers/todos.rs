use axum::Json;
use axum::extract::State;
use axum::http::{StatusCode, header};
use axum::response::IntoResponse;

use crate::auth::Caller;
use crate::error::{ApiError, AuthErrors, BodyErrors, ErrorBody};
use crate::extract::{PathId, ValidJson, ValidQuery};
use crate::model::todo::{Todo, TodoInput, TodoPatch};
use crate::model::todo_query::{TodoPage, TodoQuery};
use crate::storage::Store;

const NO_SUCH_TODO: ApiError = ApiError::NotFound("todo");

/// Create a todo
///
/// Any logged-in user may create a todo, and becomes its owner.
#[utoipa::path(
    post,
    path = "/todos",
    tag = "todos",
    security(("bearer" = [])),
    request_body = TodoInput,
    responses(
        (
            status = 201,
            description = "The new todo.",
            body = Todo,
            headers(("Location" = String, description = "The path of the new todo.")),
        ),
        AuthErrors,
        BodyErrors,
    ),
)]
pub async fn create_todo(
    State(store): State<Store>,
    caller: Caller,
    ValidJson(input): ValidJson<TodoInput>,
) -> Result<impl IntoResponse, ApiError> {
    let todo = store.insert_todo(caller.user.id, input).await?;
    let location = [(header::LOCATION, format!("/todos/{}", todo.id))];
    Ok((StatusCode::CREATED, location, Json(todo)))
}

/// List todos
///
/// Returns the caller's own todos that match all of the given filters.
#[utoipa::path(
    get,
    path = "/todos",
    tag = "todos",
    security(("bearer" = [])),
    params(TodoQuery),
    responses(
        (status = 200, description = "One page of todos.", body = TodoPage),
        (status = 400, description = "A query parameter is invalid.", body = ErrorBody),
        AuthErrors,
    ),
)]
pub async fn list_todos(
    State(store): State<Store>,
    caller: Caller,
    ValidQuery(query): ValidQuery<TodoQuery>,
) -> Result<Json<TodoPage>, ApiError> {
    Ok(Json(store.todos(caller.user.id, &query).await?))
}

/// Read a todo
///
/// Only the owner may read a todo; other users get 404.
#[utoipa::path(
    get,
    path = "/todos/{id}",
    tag = "todos",
    security(("bearer" = [])),
    params(("id" = i64, Path, description = "The id of the todo.")),
    responses(
        (status = 200, description = "The todo.", body = Todo),
        (status = 400, description = "The id is not a 64-bit integer.", body = ErrorBody),
        (status = 404, description = "The caller has no todo with this id.", body = ErrorBody),
        AuthErrors,
    ),
)]
pub async fn get_todo(State(store): State<Store>, caller: Caller, PathId(id): PathId) -> Result<Json<Todo>, ApiError> {
    let todo = store.todo(caller.user.id, id).await?;
    todo.map(Json).ok_or(NO_SUCH_TODO)
}

/// Replace a todo
///
/// A field that is left out returns to its default, or to null if it has none. Only the owner may
/// replace a todo; other users get 404.
#[utoipa::path(
    put,
    path = "/todos/{id}",
    tag = "todos",
    security(("bearer" = [])),
    params(("id" = i64, Path, description = "The id of the todo.")),
    request_body = TodoInput,
    responses(
        (status = 200, description = "The todo as it now is.", body = Todo),
        (status = 404, description = "The caller has no todo with this id.", body = ErrorBody),
        AuthErrors,
        BodyErrors,
    ),
)]
pub async fn replace_todo(
    State(store): State<Store>,
    caller: Caller,
    PathId(id): PathId,
    ValidJson(input): ValidJson<TodoInput>,
) -> Result<Json<Todo>, ApiError> {
    let todo = store.update_todo(caller.user.id, id, input.into()).await?;
    todo.map(Json).ok_or(NO_SUCH_TODO)
}

/// Update part of a todo
///
/// Only the owner may update a todo; other users get 404.
#[utoipa::path(
    patch,
    path = "/todos/{id}",
    tag = "todos",
    security(("bearer" = [])),
    params(("id" = i64, Path, description = "The id of the todo.")),
    request_body = TodoPatch,
    responses(
        (status = 200, description = "The todo as it now is.", body = Todo),
        (status = 404, description = "The caller has no todo with this id.", body = ErrorBody),
        AuthErrors,
        BodyErrors,
    ),
)]
pub async fn update_todo(
    State(store): State<Store>,
    caller: Caller,
    PathId(id): PathId,
    ValidJson(patch): ValidJson<TodoPatch>,
) -> Result<Json<Todo>, ApiError> {
    let todo = store.update_todo(caller.user.id, id, patch).await?;
    todo.map(Json).ok_or(NO_SUCH_TODO)
}

/// Delete a todo
///
/// Only the owner may delete a todo; other users get 404.
#[utoipa::path(
    delete,
    path = "/todos/{id}",
    tag = "todos",
    security(("bearer" = [])),
    params(("id" = i64, Path, description = "The id of the todo.")),
    responses(
        (status = 204, description = "The todo is deleted."),
        (status = 400, description = "The id is not a 64-bit integer.", body = ErrorBody),
        (status = 404, description = "The caller has no todo with this id.", body = ErrorBody),
        AuthErrors,
    ),
)]
pub async fn delete_todo(
    State(store): State<Store>,
    caller: Caller,
    PathId(id): PathId,
) -> Result<StatusCode, ApiError> {
    let deleted = store.delete_todo(caller.user.id, id).await?;
    deleted.then_some(StatusCode::NO_CONTENT).ok_or(NO_SUCH_TODO)
}
