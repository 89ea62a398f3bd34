use serde::Deserialize;

use super::issue::Status;
use crate::validation::{self, Validate, Verdict};

#[derive(Clone, Copy, Default, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Sort {
    #[default]
    CreatedAt,
    Priority,
    Title,
}

#[derive(Clone, Copy, Default, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Order {
    #[default]
    Asc,
    Desc,
}

#[derive(Deserialize)]
pub struct IssueQuery {
    pub status: Option<Status>,
    pub priority: Option<i64>,
    pub label_id: Option<i64>,
    #[serde(default)]
    pub sort: Sort,
    #[serde(default)]
    pub order: Order,
}

impl Validate for IssueQuery {
    fn validate(&self) -> Verdict {
        self.priority.map_or(Ok(()), |priority| validation::range("priority", priority, 1..=5))
    }
}
