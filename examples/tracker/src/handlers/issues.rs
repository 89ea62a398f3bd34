use actix_web::HttpResponse;
use actix_web::http::header;
use actix_web::web::{Data, Path};
use sqlx::SqliteConnection;

use crate::access;
use crate::auth::Caller;
use crate::database::Database;
use crate::error::{ApiError, ApiResult};
use crate::extract::{ValidJson, ValidQuery};
use crate::model::issue::{IssueDetails, IssuePatch};
use crate::model::issue_query::IssueQuery;
use crate::model::page::Paging;
use crate::storage::{issues, labels};
use crate::validation::Validate;

pub async fn list(
    caller: Caller,
    database: Data<Database>,
    project_id: Path<i64>,
    ValidQuery(query): ValidQuery<IssueQuery>,
    ValidQuery(paging): ValidQuery<Paging>,
) -> ApiResult {
    let mut tx = database.begin().await?;
    let project = access::project(&mut tx, &caller, *project_id).await?;
    Ok(HttpResponse::Ok().json(issues::list(&mut tx, project.id, &query, paging).await?))
}

pub async fn create(
    caller: Caller,
    database: Data<Database>,
    project_id: Path<i64>,
    ValidJson(details): ValidJson<IssueDetails>,
) -> ApiResult {
    let mut tx = database.begin().await?;
    let project = access::project(&mut tx, &caller, *project_id).await?;
    check_label(&mut tx, details.label_id).await?;
    let issue = issues::insert(&mut tx, project.id, &details).await?;
    tx.commit().await?;
    let location = format!("/projects/{}/issues/{}", project.id, issue.id);
    Ok(HttpResponse::Created().insert_header((header::LOCATION, location)).json(issue))
}

pub async fn get(caller: Caller, database: Data<Database>, path: Path<(i64, i64)>) -> ApiResult {
    let (project_id, issue_id) = *path;
    let mut tx = database.begin().await?;
    let issue = access::issue(&mut tx, &caller, project_id, issue_id).await?;
    Ok(HttpResponse::Ok().json(issue))
}

pub async fn update(
    caller: Caller,
    database: Data<Database>,
    path: Path<(i64, i64)>,
    ValidJson(patch): ValidJson<IssuePatch>,
) -> ApiResult {
    let (project_id, issue_id) = *path;
    let mut tx = database.begin().await?;
    let issue = access::issue(&mut tx, &caller, project_id, issue_id).await?;
    let old_status = issue.status;
    let issue = patch.apply(issue);
    issue.details.validate().map_err(ApiError::Invalid)?;
    check_label(&mut tx, issue.details.label_id).await?;
    if !old_status.may_become(issue.status) {
        return Err(ApiError::Conflict("a closed issue must be reopened first"));
    }
    let issue = issues::update(&mut tx, &issue).await?;
    tx.commit().await?;
    Ok(HttpResponse::Ok().json(issue))
}

pub async fn delete(caller: Caller, database: Data<Database>, path: Path<(i64, i64)>) -> ApiResult {
    let (project_id, issue_id) = *path;
    let mut tx = database.begin().await?;
    let issue = access::issue(&mut tx, &caller, project_id, issue_id).await?;
    issues::delete(&mut tx, issue.id).await?;
    tx.commit().await?;
    Ok(HttpResponse::NoContent().finish())
}

async fn check_label(tx: &mut SqliteConnection, label_id: Option<i64>) -> ApiResult<()> {
    if let Some(id) = label_id
        && !labels::exists(tx, id).await?
    {
        return Err(ApiError::Invalid("label_id names no label".into()));
    }
    Ok(())
}
