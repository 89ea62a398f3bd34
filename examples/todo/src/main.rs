use std::env;
use std::error::Error;
use std::net::Ipv4Addr;

use axum::Json;
use axum::routing::get;
use tokio::net::TcpListener;

#[tokio::main]
async fn main() -> Result<(), Box<dyn Error>> {
    let port = env::var("PORT").map_or(Ok(3000), |port| port.parse())?;
    let app = match env::var("DATABASE_URL") {
        Ok(url) => todo::app_with_database(&url).await?,
        Err(_) => todo::app().await,
    };
    let app = app.route("/openapi.json", get(Json(todo::spec())));

    let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, port)).await?;
    println!("listening on http://{}", listener.local_addr()?);
    axum::serve(listener, app).await?;
    Ok(())
}
