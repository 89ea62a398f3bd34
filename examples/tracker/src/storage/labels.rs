use sqlx::SqliteConnection;

use crate::model::label::{Label, NewLabel};

/// Returns `None` if the name is taken.
pub async fn insert(tx: &mut SqliteConnection, label: &NewLabel) -> sqlx::Result<Option<Label>> {
    sqlx::query_as("INSERT INTO labels (name, color) VALUES (?, ?) ON CONFLICT DO NOTHING RETURNING *")
        .bind(&label.name)
        .bind(&label.color)
        .fetch_optional(tx)
        .await
}

pub async fn list(tx: &mut SqliteConnection) -> sqlx::Result<Vec<Label>> {
    sqlx::query_as("SELECT * FROM labels ORDER BY id").fetch_all(tx).await
}

pub async fn exists(tx: &mut SqliteConnection, id: i64) -> sqlx::Result<bool> {
    sqlx::query_scalar("SELECT EXISTS (SELECT 1 FROM labels WHERE id = ?)").bind(id).fetch_one(tx).await
}

pub async fn in_use(tx: &mut SqliteConnection, id: i64) -> sqlx::Result<bool> {
    sqlx::query_scalar("SELECT EXISTS (SELECT 1 FROM issues WHERE label_id = ?)").bind(id).fetch_one(tx).await
}

/// Returns whether there was such a label.
pub async fn delete(tx: &mut SqliteConnection, id: i64) -> sqlx::Result<bool> {
    let result = sqlx::query("DELETE FROM labels WHERE id = ?").bind(id).execute(tx).await?;
    Ok(result.rows_affected() > 0)
}
