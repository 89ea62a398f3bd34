use serde::{Deserialize, Serialize};
use sqlx::FromRow;

use crate::validation::{self, Validate, Verdict};

#[derive(Serialize, FromRow)]
pub struct Label {
    pub id: i64,
    pub name: String,
    pub color: String,
}

#[derive(Deserialize)]
pub struct NewLabel {
    pub name: String,
    #[serde(default = "default_color")]
    pub color: String,
}

fn default_color() -> String {
    "#808080".into()
}

impl Validate for NewLabel {
    fn validate(&self) -> Verdict {
        validation::length("name", &self.name, 1..=40)?;
        validation::color(&self.color)
    }
}
