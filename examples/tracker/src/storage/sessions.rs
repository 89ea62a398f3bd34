use sqlx::SqliteConnection;

use crate::model::user::User;

pub async fn insert(tx: &mut SqliteConnection, token: &str, user_id: i64) -> sqlx::Result<()> {
    sqlx::query("INSERT INTO sessions (token, user_id) VALUES (?, ?)").bind(token).bind(user_id).execute(tx).await?;
    Ok(())
}

pub async fn user(tx: &mut SqliteConnection, token: &str) -> sqlx::Result<Option<User>> {
    sqlx::query_as("SELECT users.* FROM sessions JOIN users ON id = user_id WHERE token = ?")
        .bind(token)
        .fetch_optional(tx)
        .await
}

pub async fn delete(tx: &mut SqliteConnection, token: &str) -> sqlx::Result<()> {
    sqlx::query("DELETE FROM sessions WHERE token = ?").bind(token).execute(tx).await?;
    Ok(())
}
