//! Serves a tower service on loopback, and turns a panic in it into a reply that carries the message.

use std::fmt::Debug;
use std::future::poll_fn;
use std::net::{Ipv4Addr, SocketAddr};
use std::sync::{Arc, Mutex, PoisonError};

use axum::body::{Body, Bytes, HttpBody};
use axum::extract::Request;
use axum::http::{Response, StatusCode};
use axum::response::IntoResponse;
use tokio::runtime::Handle;
use tokio::task::JoinHandle;
use tower_service::Service;

pub const PANIC_HEADER: &str = "x-resttsllm-panic";

/// A tower service that answers HTTP requests.
pub trait HttpService {
    #[doc(hidden)]
    fn into_router(self) -> axum::Router;
}

impl<S, B> HttpService for S
where
    S: Service<Request, Response = Response<B>, Error: Debug, Future: Send> + Clone + Send + 'static,
    B: HttpBody<Data = Bytes, Error: Into<axum::BoxError>> + Send + 'static,
{
    fn into_router(self) -> axum::Router {
        // The lock asks no `Sync` of the service.
        let shared = Arc::new(Mutex::new(self));
        axum::Router::new().fallback(move |request: Request| {
            let mut service = shared.lock().unwrap_or_else(PoisonError::into_inner).clone();
            let handled = tokio::spawn(async move {
                poll_fn(|context| service.poll_ready(context)).await.map_err(|error| format!("{error:?}"))?;
                service
                    .call(request)
                    .await
                    .map(|response| response.map(Body::new))
                    .map_err(|error| format!("{error:?}"))
            });
            async {
                match handled.await {
                    Ok(Ok(response)) => response,
                    Ok(Err(error)) => (StatusCode::INTERNAL_SERVER_ERROR, error).into_response(),
                    Err(panic) => {
                        (StatusCode::INTERNAL_SERVER_ERROR, [(PANIC_HEADER, "1")], message(panic)).into_response()
                    }
                }
            }
        })
    }
}

fn message(error: tokio::task::JoinError) -> String {
    let Ok(panic) = error.try_into_panic() else { return "the handler was cancelled".into() };
    panic
        .downcast_ref::<String>()
        .cloned()
        .or_else(|| panic.downcast_ref::<&str>().map(|text| (*text).into()))
        .unwrap_or_default()
}

pub struct Serving(JoinHandle<std::io::Result<()>>);

impl Drop for Serving {
    fn drop(&mut self) {
        self.0.abort();
    }
}

pub fn serve(router: axum::Router, runtime: &Handle) -> Result<(u16, Serving), String> {
    let _inside = runtime.enter();
    let listen = || {
        let listener = std::net::TcpListener::bind((Ipv4Addr::LOCALHOST, 0))?;
        listener.set_nonblocking(true)?;
        Ok((listener.local_addr()?.port(), tokio::net::TcpListener::from_std(listener)?))
    };
    let (port, listener) = listen().map_err(|error: std::io::Error| format!("cannot listen on loopback: {error}"))?;
    let server = axum::serve(listener, router.into_make_service_with_connect_info::<SocketAddr>());
    Ok((port, Serving(runtime.spawn(server.into_future()))))
}
