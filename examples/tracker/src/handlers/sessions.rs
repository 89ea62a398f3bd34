use actix_web::HttpResponse;
use actix_web::web::Data;

use crate::auth::Caller;
use crate::database::Database;
use crate::error::{ApiError, ApiResult};
use crate::extract::ValidJson;
use crate::model::user::{Credentials, Session};
use crate::secret;
use crate::storage::{sessions, users};

pub async fn log_in(database: Data<Database>, ValidJson(credentials): ValidJson<Credentials>) -> ApiResult {
    let mut tx = database.begin().await?;
    let user = users::find_by_credentials(&mut tx, &credentials).await?.ok_or(ApiError::WrongCredentials)?;
    let token = secret::new_token();
    sessions::insert(&mut tx, &token, user.id).await?;
    tx.commit().await?;
    Ok(HttpResponse::Created().json(Session { token, user }))
}

pub async fn log_out(caller: Caller, database: Data<Database>) -> ApiResult {
    let mut tx = database.begin().await?;
    sessions::delete(&mut tx, &caller.token).await?;
    tx.commit().await?;
    Ok(HttpResponse::NoContent().finish())
}
