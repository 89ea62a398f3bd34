//! What a caller may see. Other people's projects look as if they did not exist.

use sqlx::SqliteConnection;

use crate::auth::Caller;
use crate::error::{ApiError, ApiResult};
use crate::model::issue::Issue;
use crate::model::project::Project;
use crate::storage::{issues, projects};

pub async fn project(tx: &mut SqliteConnection, caller: &Caller, id: i64) -> ApiResult<Project> {
    projects::find(tx, caller.user.id, id).await?.ok_or(ApiError::NotFound("project"))
}

pub async fn issue(tx: &mut SqliteConnection, caller: &Caller, project_id: i64, id: i64) -> ApiResult<Issue> {
    let project = project(tx, caller, project_id).await?;
    issues::find(tx, project.id, id).await?.ok_or(ApiError::NotFound("issue"))
}
