//! Extractors that validate their input and reject it with an [`ApiError`].

use std::future::{Ready, ready};

use actix_web::dev::Payload;
use actix_web::error::JsonPayloadError;
use actix_web::web::{Json, JsonConfig, PathConfig, Query, ServiceConfig};
use actix_web::{FromRequest, HttpRequest};
use futures_util::future::LocalBoxFuture;
use serde::de::DeserializeOwned;
use serde_json::Value;

use crate::error::{ApiError, ApiResult};
use crate::validation::Validate;

const MAX_JSON_BYTES: usize = 256 * 1024;

pub fn configure(config: &mut ServiceConfig) {
    let path = PathConfig::default().error_handler(|error, _| ApiError::BadRequest(error.to_string()).into());
    let json = JsonConfig::default().limit(MAX_JSON_BYTES).error_handler(|error, _| json_error(error).into());
    config.app_data(path).app_data(json);
}

fn json_error(error: JsonPayloadError) -> ApiError {
    match error {
        JsonPayloadError::ContentType => ApiError::WrongMediaType { expected: "application/json" },
        JsonPayloadError::Overflow { .. } | JsonPayloadError::OverflowKnownLength { .. } => ApiError::TooLarge,
        _ => ApiError::BadRequest(error.to_string()),
    }
}

pub struct ValidJson<T>(pub T);

impl<T: DeserializeOwned + Validate> FromRequest for ValidJson<T> {
    type Error = actix_web::Error;
    type Future = LocalBoxFuture<'static, actix_web::Result<Self>>;

    fn from_request(request: &HttpRequest, payload: &mut Payload) -> Self::Future {
        let json = Json::<Value>::from_request(request, payload);
        Box::pin(async move { Ok(Self(parse_body(json.await?.into_inner())?)) })
    }
}

fn parse_body<T: DeserializeOwned + Validate>(json: Value) -> ApiResult<T> {
    // serde would also read an array as a struct.
    if !json.is_object() {
        return Err(ApiError::Invalid("the body must be an object".into()));
    }
    let body = T::deserialize(json).map_err(|error| ApiError::Invalid(error.to_string()))?;
    body.validate().map_err(ApiError::Invalid)?;
    Ok(body)
}

pub struct ValidQuery<T>(pub T);

impl<T: DeserializeOwned + Validate> FromRequest for ValidQuery<T> {
    type Error = ApiError;
    type Future = Ready<ApiResult<Self>>;

    fn from_request(request: &HttpRequest, _: &mut Payload) -> Self::Future {
        let query = Query::<T>::from_query(request.query_string())
            .map_err(|error| error.to_string())
            .and_then(|Query(query)| query.validate().map(|()| Self(query)));
        ready(query.map_err(ApiError::BadRequest))
    }
}
