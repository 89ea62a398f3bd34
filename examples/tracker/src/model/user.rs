use serde::{Deserialize, Serialize};
use sqlx::FromRow;

use crate::validation::{self, Validate, Verdict};

#[derive(Clone, Copy, PartialEq, Serialize, sqlx::Type)]
#[serde(rename_all = "lowercase")]
#[sqlx(rename_all = "lowercase")]
pub enum Role {
    Member,
    Admin,
}

#[derive(Clone, Serialize, FromRow)]
pub struct User {
    pub id: i64,
    pub email: String,
    pub name: String,
    pub role: Role,
    pub created_at: String,
}

#[derive(Deserialize)]
pub struct NewUser {
    pub email: String,
    pub name: String,
    pub password: String,
}

impl Validate for NewUser {
    fn validate(&self) -> Verdict {
        validation::email(&self.email)?;
        validation::length("name", &self.name, 1..=80)?;
        validation::length("password", &self.password, 10..=128)
    }
}

#[derive(Deserialize)]
pub struct Credentials {
    pub email: String,
    pub password: String,
}

impl Validate for Credentials {
    fn validate(&self) -> Verdict {
        validation::email(&self.email)?;
        validation::length("password", &self.password, 1..=128)
    }
}

#[derive(Serialize)]
pub struct Session {
    pub token: String,
    pub user: User,
}
