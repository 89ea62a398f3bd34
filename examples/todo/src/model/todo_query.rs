use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use super::todo::{Priority, Todo};
use crate::validation::{self, Validate, Verdict};

/// The field to sort by; a leading `-` means descending. Titles compare by code point, and ties go
/// to the older todo.
#[derive(Clone, Copy, Default, Deserialize, ToSchema)]
#[schema(default = "created_at")]
pub enum Sort {
    #[default]
    #[serde(rename = "created_at")]
    Oldest,
    #[serde(rename = "-created_at")]
    Newest,
    #[serde(rename = "title")]
    Title,
    #[serde(rename = "-title")]
    TitleDescending,
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct TodoQuery {
    /// Only completed, or only unfinished, todos.
    pub completed: Option<bool>,
    /// Only todos of this priority.
    pub priority: Option<Priority>,
    /// Only todos whose title or notes contain this text, ignoring ASCII case.
    #[param(min_length = 1, max_length = 120)]
    pub q: Option<String>,
    /// The order of the list.
    #[serde(default)]
    pub sort: Sort,
    /// The most todos to return.
    #[serde(default = "default_limit")]
    #[param(minimum = 1, maximum = 100, default = 20)]
    pub limit: i64,
    /// How many todos to skip.
    #[serde(default)]
    #[param(minimum = 0, default = 0)]
    pub offset: i64,
}

fn default_limit() -> i64 {
    20
}

impl Validate for TodoQuery {
    fn validate(&self) -> Verdict {
        if let Some(q) = &self.q {
            validation::length("q", q, 1..=120)?;
        }
        validation::range("limit", self.limit, 1..=100)?;
        validation::range("offset", self.offset, 0..=i64::MAX)
    }
}

#[derive(Serialize, ToSchema)]
pub struct TodoPage {
    pub items: Vec<Todo>,
    /// How many todos match the filters, whatever the limit and offset.
    pub total: i64,
    pub limit: i64,
    pub offset: i64,
}
