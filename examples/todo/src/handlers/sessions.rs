use axum::Json;
use axum::extract::State;
use axum::http::StatusCode;

use crate::auth::Caller;
use crate::error::{ApiError, AuthErrors, BodyErrors, ErrorBody};
use crate::extract::ValidJson;
use crate::model::user::{Credentials, Session};
use crate::secret;
use crate::storage::Store;

/// Log in
///
/// Anyone with an account may trade its username and password for a new bearer token. Earlier
/// tokens stay valid.
#[utoipa::path(
    post,
    path = "/sessions",
    tag = "sessions",
    request_body = Credentials,
    responses(
        (status = 201, description = "The new session.", body = Session),
        (status = 401, description = "The username or password is wrong.", body = ErrorBody),
        BodyErrors,
    ),
)]
pub async fn log_in(
    State(store): State<Store>,
    ValidJson(credentials): ValidJson<Credentials>,
) -> Result<(StatusCode, Json<Session>), ApiError> {
    let (user_id, _) = store
        .user_id_and_hash(&credentials.username)
        .await?
        .filter(|(_, hash)| secret::verify_password(&credentials.password, hash))
        .ok_or(ApiError::WrongCredentials)?;
    let token = secret::new_token();
    store.insert_session(&token, user_id).await?;
    Ok((StatusCode::CREATED, Json(Session { token })))
}

/// Log out
///
/// Any logged-in user may revoke the token they call with. Their other tokens stay valid.
#[utoipa::path(
    delete,
    path = "/sessions/current",
    tag = "sessions",
    security(("bearer" = [])),
    responses((status = 204, description = "The token is revoked."), AuthErrors),
)]
pub async fn log_out(State(store): State<Store>, caller: Caller) -> Result<StatusCode, ApiError> {
    store.delete_session(&caller.token).await?;
    Ok(StatusCode::NO_CONTENT)
}
