//! Extractors that validate their input and reject it with an [`ApiError`].

use axum::Json;
use axum::extract::{FromRequest, FromRequestParts, Path, Query, Request};
use axum::http::request::Parts;
use serde::de::DeserializeOwned;
use serde_json::{Map, Value};

use crate::error::ApiError;
use crate::validation::Validate;

pub struct ValidJson<T>(pub T);

impl<T: DeserializeOwned + Validate, S: Send + Sync> FromRequest<S> for ValidJson<T> {
    type Rejection = ApiError;

    async fn from_request(request: Request, state: &S) -> Result<Self, ApiError> {
        // Going through a map stops serde from reading an array as a struct.
        let Json(object) = Json::<Map<String, Value>>::from_request(request, state).await?;
        let body = T::deserialize(object).map_err(|error| ApiError::Invalid(error.to_string()))?;
        body.validate().map_err(ApiError::Invalid)?;
        Ok(Self(body))
    }
}

pub struct ValidQuery<T>(pub T);

impl<T: DeserializeOwned + Validate, S: Send + Sync> FromRequestParts<S> for ValidQuery<T> {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self, ApiError> {
        let Query(query) = Query::<T>::try_from_uri(&parts.uri)?;
        query.validate().map_err(ApiError::BadRequest)?;
        Ok(Self(query))
    }
}

pub struct PathId(pub i64);

impl<S: Send + Sync> FromRequestParts<S> for PathId {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Result<Self, ApiError> {
        let Path(id) = Path::from_request_parts(parts, state).await?;
        Ok(Self(id))
    }
}
