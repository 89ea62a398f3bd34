use actix_web::HttpResponse;
use actix_web::http::header;
use actix_web::web::{Data, Path};

use crate::access;
use crate::auth::Caller;
use crate::database::Database;
use crate::error::{ApiError, ApiResult};
use crate::extract::ValidJson;
use crate::model::project::NewProject;
use crate::storage::{projects, users};

pub async fn list(caller: Caller, database: Data<Database>) -> ApiResult {
    let mut tx = database.begin().await?;
    Ok(HttpResponse::Ok().json(projects::list(&mut tx, caller.user.id).await?))
}

pub async fn create(caller: Caller, database: Data<Database>, ValidJson(new): ValidJson<NewProject>) -> ApiResult {
    let mut tx = database.begin().await?;
    // The account may have been deleted since its token was checked.
    if !users::exists(&mut tx, caller.user.id).await? {
        return Err(ApiError::Unauthorized);
    }
    let project = projects::insert(&mut tx, caller.user.id, &new)
        .await?
        .ok_or(ApiError::Conflict("you have a project with this key"))?;
    tx.commit().await?;
    Ok(HttpResponse::Created().insert_header((header::LOCATION, format!("/projects/{}", project.id))).json(project))
}

pub async fn get(caller: Caller, database: Data<Database>, id: Path<i64>) -> ApiResult {
    let mut tx = database.begin().await?;
    Ok(HttpResponse::Ok().json(access::project(&mut tx, &caller, *id).await?))
}

pub async fn delete(caller: Caller, database: Data<Database>, id: Path<i64>) -> ApiResult {
    let mut tx = database.begin().await?;
    let project = access::project(&mut tx, &caller, *id).await?;
    projects::delete(&mut tx, project.id).await?;
    tx.commit().await?;
    Ok(HttpResponse::NoContent().finish())
}
