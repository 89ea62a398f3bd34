//! Admin accounts, which the API itself cannot create.

use sqlx::SqlitePool;

use crate::database::Database;
use crate::model::user::{NewUser, Role};
use crate::secret;
use crate::storage::{sessions, users};

/// Creates a new admin directly in the database and returns its bearer token.
pub async fn create_admin(pool: &SqlitePool) -> sqlx::Result<String> {
    let token = secret::new_token();
    seed_admin(pool, &token).await?;
    Ok(token)
}

/// Creates an admin whose bearer token is `token`, unless that token is already in use.
pub async fn seed_admin(pool: &SqlitePool, token: &str) -> sqlx::Result<()> {
    let database = Database::new(pool.clone());
    let mut tx = database.begin().await?;
    if sessions::user(&mut tx, token).await?.is_none() {
        let admin = NewUser {
            email: format!("admin-{}@example.com", &secret::new_token()[..16]),
            name: "Admin".into(),
            password: secret::new_token(),
        };
        let admin = users::insert(&mut tx, &admin, Role::Admin).await?.ok_or(sqlx::Error::RowNotFound)?;
        sessions::insert(&mut tx, token, admin.id).await?;
    }
    tx.commit().await
}
