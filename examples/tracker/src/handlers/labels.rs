use actix_web::HttpResponse;
use actix_web::web::{Data, Path};

use crate::auth::{Admin, Caller};
use crate::database::Database;
use crate::error::{ApiError, ApiResult};
use crate::extract::ValidJson;
use crate::model::label::NewLabel;
use crate::storage::labels;

pub async fn list(_: Caller, database: Data<Database>) -> ApiResult {
    let mut tx = database.begin().await?;
    Ok(HttpResponse::Ok().json(labels::list(&mut tx).await?))
}

pub async fn create(_: Admin, database: Data<Database>, ValidJson(new): ValidJson<NewLabel>) -> ApiResult {
    let mut tx = database.begin().await?;
    let label = labels::insert(&mut tx, &new).await?.ok_or(ApiError::Conflict("a label with this name exists"))?;
    tx.commit().await?;
    Ok(HttpResponse::Created().json(label))
}

pub async fn delete(_: Admin, database: Data<Database>, id: Path<i64>) -> ApiResult {
    let mut tx = database.begin().await?;
    if labels::in_use(&mut tx, *id).await? {
        return Err(ApiError::Conflict("an issue still carries this label"));
    }
    if !labels::delete(&mut tx, *id).await? {
        return Err(ApiError::NotFound("label"));
    }
    tx.commit().await?;
    Ok(HttpResponse::NoContent().finish())
}
