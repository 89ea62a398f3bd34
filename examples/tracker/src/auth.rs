//! Who is calling.

use std::future::{Ready, ready};

use actix_web::body::MessageBody;
use actix_web::dev::{Payload, ServiceRequest, ServiceResponse};
use actix_web::http::header::{self, HeaderMap};
use actix_web::middleware::Next;
use actix_web::web::Data;
use actix_web::{FromRequest, HttpMessage, HttpRequest};

use crate::database::Database;
use crate::error::{ApiError, ApiResult};
use crate::model::user::{Role, User};
use crate::storage::sessions;

/// The user behind the request's bearer token.
#[derive(Clone)]
pub struct Caller {
    pub user: User,
    pub token: String,
}

/// Proof that the caller is an admin.
pub struct Admin;

/// Looks the token up ahead of the extractors. They run concurrently, so a lookup among them would
/// let a complaint about the input overtake a 401 or 403.
pub async fn identify(
    database: Data<Database>,
    request: ServiceRequest,
    next: Next<impl MessageBody>,
) -> actix_web::Result<ServiceResponse<impl MessageBody>> {
    if let Some(token) = bearer_token(request.headers())
        && let Some(caller) = look_up(&database, token).await?
    {
        request.extensions_mut().insert(caller);
    }
    next.call(request).await
}

fn bearer_token(headers: &HeaderMap) -> Option<&str> {
    let value = headers.get(header::AUTHORIZATION)?.to_str().ok()?;
    let (scheme, token) = value.split_once(' ')?;
    scheme.eq_ignore_ascii_case("bearer").then(|| token.trim())
}

async fn look_up(database: &Database, token: &str) -> ApiResult<Option<Caller>> {
    let mut tx = database.begin().await?;
    let user = sessions::user(&mut tx, token).await?;
    Ok(user.map(|user| Caller { user, token: token.to_owned() }))
}

impl FromRequest for Caller {
    type Error = ApiError;
    type Future = Ready<ApiResult<Self>>;

    fn from_request(request: &HttpRequest, _: &mut Payload) -> Self::Future {
        let caller = request.extensions().get::<Self>().cloned();
        ready(caller.ok_or(ApiError::Unauthorized))
    }
}

impl FromRequest for Admin {
    type Error = ApiError;
    type Future = Ready<ApiResult<Self>>;

    fn from_request(request: &HttpRequest, _: &mut Payload) -> Self::Future {
        ready(match request.extensions().get::<Caller>() {
            Some(caller) if caller.user.role == Role::Admin => Ok(Self),
            Some(_) => Err(ApiError::Forbidden),
            None => Err(ApiError::Unauthorized),
        })
    }
}
