use serde::{Deserialize, Serialize};
use sqlx::FromRow;

use crate::validation::{self, Validate, Verdict};

#[derive(Serialize, FromRow)]
pub struct Project {
    pub id: i64,
    pub owner_id: i64,
    pub key: String,
    pub name: String,
    pub description: String,
    pub created_at: String,
}

#[derive(Deserialize)]
pub struct NewProject {
    pub key: String,
    pub name: String,
    #[serde(default)]
    pub description: String,
}

impl Validate for NewProject {
    fn validate(&self) -> Verdict {
        validation::project_key(&self.key)?;
        validation::length("name", &self.name, 1..=100)?;
        validation::length("description", &self.description, 0..=1000)
    }
}
