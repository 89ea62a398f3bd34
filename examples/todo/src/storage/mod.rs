mod sessions;
mod todos;
mod users;

use sqlx::SqlitePool;
use sqlx::sqlite::{SqliteConnectOptions, SqlitePoolOptions};

#[derive(Clone)]
pub struct Store {
    pool: SqlitePool,
}

impl Store {
    pub async fn open(url: &str) -> sqlx::Result<Self> {
        let options = url.parse::<SqliteConnectOptions>()?.create_if_missing(true);
        // With one connection, requests queue instead of fighting over SQLite's lock. An in-memory
        // database dies with its connection, so that must never expire, nor be dropped by a
        // request that is cancelled during the pool's liveness check.
        let pool = SqlitePoolOptions::new()
            .max_connections(1)
            .idle_timeout(None)
            .max_lifetime(None)
            .test_before_acquire(false)
            .connect_with(options)
            .await?;
        sqlx::raw_sql(include_str!("schema.sql")).execute(&pool).await?;
        Ok(Self { pool })
    }
}
