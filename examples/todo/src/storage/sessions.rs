use super::Store;
use crate::model::user::User;

impl Store {
    pub async fn insert_session(&self, token: &str, user_id: i64) -> sqlx::Result<()> {
        sqlx::query("INSERT INTO sessions (token, user_id) VALUES (?, ?)")
            .bind(token)
            .bind(user_id)
            .execute(&self.pool)
            .await?;
        Ok(())
    }

    pub async fn session_user(&self, token: &str) -> sqlx::Result<Option<User>> {
        sqlx::query_as("SELECT users.* FROM sessions JOIN users ON id = user_id WHERE token = ?")
            .bind(token)
            .fetch_optional(&self.pool)
            .await
    }

    pub async fn delete_session(&self, token: &str) -> sqlx::Result<()> {
        sqlx::query("DELETE FROM sessions WHERE token = ?").bind(token).execute(&self.pool).await?;
        Ok(())
    }
}
