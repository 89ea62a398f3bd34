use std::net::SocketAddr;

use axum::extract::{ConnectInfo, RawQuery};
use axum::http::{HeaderMap, StatusCode};
use axum::routing::get;

pub fn app() -> axum::Router {
    axum::Router::new().route("/ping", get(ping)).route("/stock", get(stock))
}

async fn ping(ConnectInfo(peer): ConnectInfo<SocketAddr>, headers: HeaderMap) -> StatusCode {
    if peer.ip().is_loopback() && headers.contains_key("user-agent") { StatusCode::OK } else { StatusCode::IM_A_TEAPOT }
}

async fn stock(RawQuery(query): RawQuery, headers: HeaderMap) -> StatusCode {
    match (headers.get("x-key").is_some_and(|key| key == "open-sesame"), query.as_deref()) {
        (false, _) => StatusCode::UNAUTHORIZED,
        (true, Some("warehouseId=north-7")) => StatusCode::OK,
        (true, _) => StatusCode::BAD_REQUEST,
    }
}

pub async fn serve(listener: tokio::net::TcpListener) {
    axum::serve(listener, app().into_make_service_with_connect_info::<SocketAddr>()).await.unwrap();
}
