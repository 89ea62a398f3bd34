use std::ops::{Deref, DerefMut};

use sqlx::sqlite::{SqliteConnectOptions, SqlitePoolOptions};
use sqlx::{Sqlite, SqliteConnection, SqlitePool};
use tokio::sync::{Mutex, MutexGuard};

/// Opens the SQLite database at `url`, creating it if it is missing, and migrates it.
pub async fn connect(url: &str) -> sqlx::Result<SqlitePool> {
    let options = url.parse::<SqliteConnectOptions>()?.create_if_missing(true);
    // An in-memory database dies with its connection, so that must never expire, nor be dropped by
    // a request that is cancelled during the pool's liveness check.
    let pool = SqlitePoolOptions::new()
        .max_connections(1)
        .idle_timeout(None)
        .max_lifetime(None)
        .test_before_acquire(false)
        .connect_with(options)
        .await?;
    sqlx::migrate!().run(&pool).await?;
    Ok(pool)
}

/// Runs one transaction at a time, whatever the size of the pool.
///
/// SQLite makes competing connections poll for its lock, so under load one can starve and fail with
/// "database is locked". A fair queue in front of it cannot.
pub struct Database {
    pool: SqlitePool,
    turn: Mutex<()>,
}

impl Database {
    pub fn new(pool: SqlitePool) -> Self {
        Self { pool, turn: Mutex::new(()) }
    }

    pub async fn begin(&self) -> sqlx::Result<Transaction<'_>> {
        let turn = self.turn.lock().await;
        // A deferred transaction fails instead of waiting if it meets a writer from outside.
        let inner = self.pool.begin_with("BEGIN IMMEDIATE").await?;
        Ok(Transaction { inner, _turn: turn })
    }
}

/// Rolls back when dropped.
pub struct Transaction<'a> {
    inner: sqlx::Transaction<'static, Sqlite>,
    _turn: MutexGuard<'a, ()>,
}

impl Transaction<'_> {
    pub async fn commit(self) -> sqlx::Result<()> {
        self.inner.commit().await
    }
}

impl Deref for Transaction<'_> {
    type Target = SqliteConnection;

    fn deref(&self) -> &SqliteConnection {
        &self.inner
    }
}

impl DerefMut for Transaction<'_> {
    fn deref_mut(&mut self) -> &mut SqliteConnection {
        &mut self.inner
    }
}
