use actix_web::HttpResponse;
use actix_web::web::{Data, Path};

use crate::access;
use crate::auth::Caller;
use crate::database::Database;
use crate::error::{ApiError, ApiResult};
use crate::extract::{ValidJson, ValidQuery};
use crate::model::comment::{CommentQuery, NewComment};
use crate::model::issue::{Issue, Status};
use crate::storage::{comments, issues};

pub async fn list(
    caller: Caller,
    database: Data<Database>,
    path: Path<(i64, i64)>,
    ValidQuery(query): ValidQuery<CommentQuery>,
) -> ApiResult {
    let (project_id, issue_id) = *path;
    let mut tx = database.begin().await?;
    let issue = access::issue(&mut tx, &caller, project_id, issue_id).await?;
    Ok(HttpResponse::Ok().json(comments::list(&mut tx, issue.id, &query).await?))
}

pub async fn create(
    caller: Caller,
    database: Data<Database>,
    path: Path<(i64, i64)>,
    ValidJson(new): ValidJson<NewComment>,
) -> ApiResult {
    let (project_id, issue_id) = *path;
    let mut tx = database.begin().await?;
    let issue = access::issue(&mut tx, &caller, project_id, issue_id).await?;
    if issue.status == Status::Closed {
        return Err(ApiError::Conflict("a closed issue takes no comments"));
    }
    let comment = comments::insert(&mut tx, issue.id, &new).await?;
    if new.closes_issue() {
        let closed = Issue { status: Status::Closed, ..issue };
        issues::update(&mut tx, &closed).await?;
    }
    tx.commit().await?;
    Ok(HttpResponse::Created().json(comment))
}

pub async fn delete(caller: Caller, database: Data<Database>, path: Path<(i64, i64, i64)>) -> ApiResult {
    let (project_id, issue_id, id) = *path;
    let mut tx = database.begin().await?;
    let issue = access::issue(&mut tx, &caller, project_id, issue_id).await?;
    if !comments::delete(&mut tx, issue.id, id).await? {
        return Err(ApiError::NotFound("comment"));
    }
    tx.commit().await?;
    Ok(HttpResponse::NoContent().finish())
}
