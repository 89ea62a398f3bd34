use actix_web::HttpResponse;
use actix_web::web::Data;

use crate::auth::{Admin, Caller};
use crate::database::Database;
use crate::error::{ApiError, ApiResult};
use crate::extract::{ValidJson, ValidQuery};
use crate::model::page::Paging;
use crate::model::user::{NewUser, Role};
use crate::storage::users;

pub async fn sign_up(database: Data<Database>, ValidJson(new): ValidJson<NewUser>) -> ApiResult {
    let mut tx = database.begin().await?;
    let user = users::insert(&mut tx, &new, Role::Member)
        .await?
        .ok_or(ApiError::Conflict("an account with this email exists"))?;
    tx.commit().await?;
    Ok(HttpResponse::Created().json(user))
}

pub async fn list(_: Admin, database: Data<Database>, ValidQuery(paging): ValidQuery<Paging>) -> ApiResult {
    let mut tx = database.begin().await?;
    Ok(HttpResponse::Ok().json(users::list(&mut tx, paging).await?))
}

pub async fn get(caller: Caller) -> HttpResponse {
    HttpResponse::Ok().json(caller.user)
}

pub async fn delete(caller: Caller, database: Data<Database>) -> ApiResult {
    let mut tx = database.begin().await?;
    users::delete(&mut tx, caller.user.id).await?;
    tx.commit().await?;
    Ok(HttpResponse::NoContent().finish())
}
