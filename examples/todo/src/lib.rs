//! A to-do list API whose OpenAPI document is derived from the code.

mod auth;
mod error;
mod extract;
mod handlers;
mod model;
mod openapi;
mod secret;
mod storage;
mod validation;

use axum::Router;
use utoipa::OpenApi as _;
use utoipa::openapi::OpenApi;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use crate::error::ApiError;
use crate::handlers::{health, sessions, todos, users};
use crate::openapi::ApiDoc;
use crate::storage::Store;

/// The service on a fresh in-memory database.
pub async fn app() -> Router {
    app_with_database("sqlite::memory:").await.expect("an in-memory database always opens")
}

/// The service on the SQLite database at `url`, which is created if it is missing.
pub async fn app_with_database(url: &str) -> sqlx::Result<Router> {
    let store = Store::open(url).await?;
    Ok(Router::from(api()).fallback(async || ApiError::NotFound("route")).with_state(store))
}

/// The OpenAPI document of the service.
pub fn spec() -> OpenApi {
    api().into_openapi()
}

fn api() -> OpenApiRouter<Store> {
    OpenApiRouter::with_openapi(ApiDoc::openapi())
        .routes(routes!(health::check_health))
        .routes(routes!(users::sign_up))
        .routes(routes!(users::get_current_user, users::delete_current_user))
        .routes(routes!(sessions::log_in))
        .routes(routes!(sessions::log_out))
        .routes(routes!(todos::create_todo, todos::list_todos))
        .routes(routes!(todos::get_todo, todos::replace_todo, todos::update_todo, todos::delete_todo))
}
