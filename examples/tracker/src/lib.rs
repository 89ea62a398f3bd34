//! An issue tracker that implements `openapi.yaml`.

mod access;
mod admin;
mod auth;
mod database;
mod error;
mod extract;
mod handlers;
mod model;
mod routes;
mod secret;
mod storage;
mod upload;
mod validation;

use std::io;
use std::net::TcpListener;

use actix_web::dev::Server;
use actix_web::middleware::from_fn;
use actix_web::web::Data;
use actix_web::{App, HttpServer};
use sqlx::SqlitePool;

pub use crate::admin::{create_admin, seed_admin};
use crate::database::Database;
pub use crate::database::connect;

/// Builds the server on a migrated database. It runs once it is awaited or spawned.
pub fn serve(pool: SqlitePool, listener: TcpListener) -> io::Result<Server> {
    let database = Data::new(Database::new(pool));
    let app = move || {
        App::new()
            .app_data(database.clone())
            .configure(extract::configure)
            .configure(routes::configure)
            .wrap(from_fn(auth::identify))
    };
    Ok(HttpServer::new(app).workers(1).disable_signals().shutdown_timeout(0).listen(listener)?.run())
}
