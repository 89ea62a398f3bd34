use axum::Json;
use axum::extract::rejection::{JsonRejection, PathRejection, QueryRejection};
use axum::http::{HeaderValue, StatusCode, header};
use axum::response::{IntoResponse, Response};
use serde::Serialize;
use utoipa::{IntoResponses, ToSchema};

#[derive(Debug)]
pub enum ApiError {
    BadRequest(String),
    Unauthorized,
    WrongCredentials,
    NotFound(&'static str),
    UsernameTaken,
    Invalid(String),
    Body(JsonRejection),
    Database(sqlx::Error),
}

/// The body of every error response.
#[derive(Serialize, ToSchema)]
pub struct ErrorBody {
    /// What went wrong, for a person to read.
    error: String,
}

/// What any operation that reads a JSON body can answer.
#[derive(IntoResponses)]
#[expect(dead_code, reason = "only describes responses in the OpenAPI document")]
pub enum BodyErrors {
    /// The request is malformed, for example its body is not JSON.
    #[response(status = 400)]
    Malformed(ErrorBody),
    /// The body is larger than 2 MiB.
    #[response(status = 413)]
    TooLarge(ErrorBody),
    /// The content type is not `application/json`.
    #[response(status = 415)]
    WrongMediaType(ErrorBody),
    /// The body is JSON but does not match the schema.
    #[response(status = 422)]
    Invalid(ErrorBody),
}

/// What any operation that needs a token can answer.
#[derive(IntoResponses)]
#[expect(dead_code, reason = "only describes responses in the OpenAPI document")]
pub enum AuthErrors {
    /// The bearer token is missing, unknown or revoked.
    #[response(status = 401)]
    Unauthorized(ErrorBody),
}

impl IntoResponse for ApiError {
    fn into_response(self) -> Response {
        let (status, error) = match self {
            Self::BadRequest(message) => (StatusCode::BAD_REQUEST, message),
            Self::Unauthorized => (StatusCode::UNAUTHORIZED, "a valid bearer token is required".into()),
            Self::WrongCredentials => (StatusCode::UNAUTHORIZED, "wrong username or password".into()),
            Self::NotFound(what) => (StatusCode::NOT_FOUND, format!("no such {what}")),
            Self::UsernameTaken => (StatusCode::CONFLICT, "the username is taken".into()),
            Self::Invalid(message) => (StatusCode::UNPROCESSABLE_ENTITY, message),
            Self::Body(rejection) => (rejection.status(), rejection.body_text()),
            Self::Database(error) => {
                eprintln!("database error: {error}");
                (StatusCode::INTERNAL_SERVER_ERROR, "internal error".into())
            }
        };
        let mut response = (status, Json(ErrorBody { error })).into_response();
        if status == StatusCode::UNAUTHORIZED {
            response.headers_mut().insert(header::WWW_AUTHENTICATE, HeaderValue::from_static("Bearer"));
        }
        response
    }
}

impl From<sqlx::Error> for ApiError {
    fn from(error: sqlx::Error) -> Self {
        match error.as_database_error() {
            // Every foreign key points at the caller, whose account was deleted mid-request.
            Some(cause) if cause.is_foreign_key_violation() => Self::Unauthorized,
            _ => Self::Database(error),
        }
    }
}

impl From<JsonRejection> for ApiError {
    fn from(rejection: JsonRejection) -> Self {
        Self::Body(rejection)
    }
}

impl From<PathRejection> for ApiError {
    fn from(rejection: PathRejection) -> Self {
        Self::BadRequest(rejection.body_text())
    }
}

impl From<QueryRejection> for ApiError {
    fn from(rejection: QueryRejection) -> Self {
        Self::BadRequest(rejection.body_text())
    }
}
