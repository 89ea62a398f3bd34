use sqlx::{FromRow, SqliteConnection};

use crate::model::page::{Page, Paging};
use crate::model::user::{Credentials, NewUser, Role, User};
use crate::secret;

#[derive(FromRow)]
struct Account {
    #[sqlx(flatten)]
    user: User,
    password_hash: String,
}

/// Returns `None` if the email is taken.
pub async fn insert(tx: &mut SqliteConnection, user: &NewUser, role: Role) -> sqlx::Result<Option<User>> {
    sqlx::query_as(
        "INSERT INTO users (email, name, role, password_hash) VALUES (?, ?, ?, ?)
         ON CONFLICT DO NOTHING RETURNING *",
    )
    .bind(&user.email)
    .bind(&user.name)
    .bind(role)
    .bind(secret::hash_password(&user.password))
    .fetch_optional(tx)
    .await
}

pub async fn find_by_credentials(tx: &mut SqliteConnection, credentials: &Credentials) -> sqlx::Result<Option<User>> {
    let account: Option<Account> =
        sqlx::query_as("SELECT * FROM users WHERE email = ?").bind(&credentials.email).fetch_optional(tx).await?;
    Ok(account
        .filter(|account| secret::verify_password(&credentials.password, &account.password_hash))
        .map(|account| account.user))
}

pub async fn exists(tx: &mut SqliteConnection, id: i64) -> sqlx::Result<bool> {
    sqlx::query_scalar("SELECT EXISTS (SELECT 1 FROM users WHERE id = ?)").bind(id).fetch_one(tx).await
}

pub async fn list(tx: &mut SqliteConnection, paging: Paging) -> sqlx::Result<Page<User>> {
    let total = sqlx::query_scalar("SELECT count(*) FROM users").fetch_one(&mut *tx).await?;
    let items = sqlx::query_as("SELECT * FROM users ORDER BY id DESC LIMIT ? OFFSET ?")
        .bind(paging.per_page)
        .bind(paging.offset())
        .fetch_all(tx)
        .await?;
    Ok(Page { items, total, paging })
}

pub async fn delete(tx: &mut SqliteConnection, id: i64) -> sqlx::Result<()> {
    sqlx::query("DELETE FROM users WHERE id = ?").bind(id).execute(tx).await?;
    Ok(())
}
