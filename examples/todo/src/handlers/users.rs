use axum::Json;
use axum::extract::State;
use axum::http::StatusCode;

use crate::auth::Caller;
use crate::error::{ApiError, AuthErrors, BodyErrors, ErrorBody};
use crate::extract::ValidJson;
use crate::model::user::{NewUser, User};
use crate::secret;
use crate::storage::Store;

/// Sign up
///
/// Anyone may create an account. Log in afterwards to get a token.
#[utoipa::path(
    post,
    path = "/users",
    tag = "users",
    request_body = NewUser,
    responses(
        (status = 201, description = "The new account.", body = User),
        (status = 409, description = "The username is taken.", body = ErrorBody),
        BodyErrors,
    ),
)]
pub async fn sign_up(
    State(store): State<Store>,
    ValidJson(new): ValidJson<NewUser>,
) -> Result<(StatusCode, Json<User>), ApiError> {
    let hash = secret::hash_password(&new.password);
    let user = store.insert_user(&new.username, &hash).await?.ok_or(ApiError::UsernameTaken)?;
    Ok((StatusCode::CREATED, Json(user)))
}

/// Read the current user
///
/// Any logged-in user may read their own account.
#[utoipa::path(
    get,
    path = "/users/me",
    tag = "users",
    security(("bearer" = [])),
    responses((status = 200, description = "The caller's account.", body = User), AuthErrors),
)]
pub async fn get_current_user(caller: Caller) -> Json<User> {
    Json(caller.user)
}

/// Delete the current user
///
/// Any logged-in user may delete their own account. Their todos and tokens go with it.
#[utoipa::path(
    delete,
    path = "/users/me",
    tag = "users",
    security(("bearer" = [])),
    responses((status = 204, description = "The account is deleted."), AuthErrors),
)]
pub async fn delete_current_user(State(store): State<Store>, caller: Caller) -> Result<StatusCode, ApiError> {
    store.delete_user(caller.user.id).await?;
    Ok(StatusCode::NO_CONTENT)
}
