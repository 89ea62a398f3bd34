use std::env;
use std::error::Error;
use std::net::{Ipv4Addr, TcpListener};

use actix_web::rt::System;

fn main() -> Result<(), Box<dyn Error>> {
    let port = env::var("PORT").map_or(Ok(8080), |port| port.parse())?;
    let url = env::var("DATABASE_URL").unwrap_or_else(|_| "sqlite::memory:".into());

    System::new().block_on(async {
        let pool = tracker::connect(&url).await?;
        if let Ok(token) = env::var("ADMIN_TOKEN")
            && !token.is_empty()
        {
            tracker::seed_admin(&pool, &token).await?;
        }
        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, port))?;
        println!("listening on http://{}", listener.local_addr()?);
        Ok(tracker::serve(pool, listener)?.await?)
    })
}
