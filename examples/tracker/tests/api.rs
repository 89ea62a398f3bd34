#[resttsllm::suite("openapi.yaml", disposable)]
mod api {
    use std::error::Error;
    use std::net::TcpListener;

    use resttsllm::Target;
    use sqlx::SqlitePool;

    #[sqlx::test]
    async fn app(pool: SqlitePool) -> Result<Target, Box<dyn Error>> {
        let admin = tracker::create_admin(&pool).await?;
        let listener = TcpListener::bind("127.0.0.1:0")?;
        let url = format!("http://{}", listener.local_addr()?);
        tokio::spawn(tracker::serve(pool, listener)?);
        Ok(Target::url(url).user("admin", [("Authorization", format!("Bearer {admin}"))]))
    }
}
