use sqlx::SqliteConnection;

use crate::model::attachment::{Attachment, NewAttachment};

pub async fn insert(tx: &mut SqliteConnection, issue_id: i64, attachment: NewAttachment) -> sqlx::Result<Attachment> {
    sqlx::query_as(
        "INSERT INTO attachments (issue_id, filename, caption, content) VALUES (?, ?, ?, ?)
         RETURNING id, issue_id, filename, caption, length(content) AS size, created_at",
    )
    .bind(issue_id)
    .bind(attachment.filename)
    .bind(attachment.caption)
    .bind(attachment.content)
    .fetch_one(tx)
    .await
}

pub async fn list(tx: &mut SqliteConnection, issue_id: i64) -> sqlx::Result<Vec<Attachment>> {
    sqlx::query_as(
        "SELECT id, issue_id, filename, caption, length(content) AS size, created_at
         FROM attachments WHERE issue_id = ? ORDER BY id",
    )
    .bind(issue_id)
    .fetch_all(tx)
    .await
}

pub async fn filename_and_content(
    tx: &mut SqliteConnection,
    issue_id: i64,
    id: i64,
) -> sqlx::Result<Option<(String, Vec<u8>)>> {
    sqlx::query_as("SELECT filename, content FROM attachments WHERE issue_id = ? AND id = ?")
        .bind(issue_id)
        .bind(id)
        .fetch_optional(tx)
        .await
}

/// Returns whether the issue had such an attachment.
pub async fn delete(tx: &mut SqliteConnection, issue_id: i64, id: i64) -> sqlx::Result<bool> {
    let result = sqlx::query("DELETE FROM attachments WHERE issue_id = ? AND id = ?")
        .bind(issue_id)
        .bind(id)
        .execute(tx)
        .await?;
    Ok(result.rows_affected() > 0)
}
