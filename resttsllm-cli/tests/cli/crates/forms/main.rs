#[tokio::main]
async fn main() {
    let address = format!("127.0.0.1:{}", std::env::args().nth(1).unwrap());
    forms::serve(tokio::net::TcpListener::bind(address).await.unwrap()).await;
}
