use super::Store;
use crate::model::user::User;

impl Store {
    /// Returns `None` if the username is taken.
    pub async fn insert_user(&self, username: &str, password_hash: &str) -> sqlx::Result<Option<User>> {
        sqlx::query_as(
            "INSERT INTO users (username, password_hash) VALUES (?, ?)
             ON CONFLICT DO NOTHING RETURNING *",
        )
        .bind(username)
        .bind(password_hash)
        .fetch_optional(&self.pool)
        .await
    }

    pub async fn user_id_and_hash(&self, username: &str) -> sqlx::Result<Option<(i64, String)>> {
        sqlx::query_as("SELECT id, password_hash FROM users WHERE username = ?")
            .bind(username)
            .fetch_optional(&self.pool)
            .await
    }

    pub async fn delete_user(&self, id: i64) -> sqlx::Result<()> {
        sqlx::query("DELETE FROM users WHERE id = ?").bind(id).execute(&self.pool).await?;
        Ok(())
    }
}
