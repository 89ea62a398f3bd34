use sqlx::SqliteConnection;

use crate::model::project::{NewProject, Project};

/// Returns `None` if the owner already has a project with this key.
pub async fn insert(tx: &mut SqliteConnection, owner_id: i64, project: &NewProject) -> sqlx::Result<Option<Project>> {
    sqlx::query_as(
        "INSERT INTO projects (owner_id, key, name, description) VALUES (?, ?, ?, ?)
         ON CONFLICT DO NOTHING RETURNING *",
    )
    .bind(owner_id)
    .bind(&project.key)
    .bind(&project.name)
    .bind(&project.description)
    .fetch_optional(tx)
    .await
}

pub async fn find(tx: &mut SqliteConnection, owner_id: i64, id: i64) -> sqlx::Result<Option<Project>> {
    sqlx::query_as("SELECT * FROM projects WHERE owner_id = ? AND id = ?")
        .bind(owner_id)
        .bind(id)
        .fetch_optional(tx)
        .await
}

pub async fn list(tx: &mut SqliteConnection, owner_id: i64) -> sqlx::Result<Vec<Project>> {
    sqlx::query_as("SELECT * FROM projects WHERE owner_id = ? ORDER BY id").bind(owner_id).fetch_all(tx).await
}

pub async fn delete(tx: &mut SqliteConnection, id: i64) -> sqlx::Result<()> {
    sqlx::query("DELETE FROM projects WHERE id = ?").bind(id).execute(tx).await?;
    Ok(())
}
