use serde::{Deserialize, Serialize};
use sqlx::FromRow;
use utoipa::ToSchema;

use crate::validation::{self, Validate, Verdict};

#[derive(Serialize, FromRow, ToSchema)]
pub struct User {
    pub id: i64,
    pub username: String,
    #[schema(format = DateTime)]
    pub created_at: String,
}

#[derive(Deserialize, ToSchema)]
pub struct NewUser {
    /// Unique among all users.
    #[schema(min_length = 3, max_length = 32, pattern = "^[a-z][a-z0-9_]*$", example = "ada")]
    pub username: String,
    #[schema(min_length = 8, max_length = 128, format = Password)]
    pub password: String,
}

impl Validate for NewUser {
    fn validate(&self) -> Verdict {
        validation::username(&self.username)?;
        validation::length("password", &self.password, 8..=128)
    }
}

#[derive(Deserialize, ToSchema)]
pub struct Credentials {
    #[schema(min_length = 1, max_length = 32)]
    pub username: String,
    #[schema(min_length = 1, max_length = 128, format = Password)]
    pub password: String,
}

impl Validate for Credentials {
    fn validate(&self) -> Verdict {
        validation::length("username", &self.username, 1..=32)?;
        validation::length("password", &self.password, 1..=128)
    }
}

#[derive(Serialize, ToSchema)]
pub struct Session {
    /// Send as `Authorization: Bearer <token>`. Valid until log-out.
    pub token: String,
}
