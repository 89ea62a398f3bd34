use serde::{Deserialize, Deserializer, Serialize};
use sqlx::FromRow;
use utoipa::ToSchema;

use crate::validation::{self, Validate, Verdict};

#[derive(Clone, Copy, Default, Serialize, Deserialize, sqlx::Type, ToSchema)]
#[serde(rename_all = "lowercase")]
#[sqlx(rename_all = "lowercase")]
pub enum Priority {
    Low,
    #[default]
    Medium,
    High,
}

#[derive(Serialize, FromRow, ToSchema)]
pub struct Todo {
    pub id: i64,
    pub title: String,
    pub notes: String,
    pub completed: bool,
    pub priority: Priority,
    #[schema(required, format = Date)]
    pub due_date: Option<String>,
    #[schema(required)]
    pub estimate_minutes: Option<i64>,
    #[schema(format = DateTime)]
    pub created_at: String,
    #[schema(format = DateTime)]
    pub updated_at: String,
}

/// Everything the owner can set on a todo.
#[derive(Deserialize, ToSchema)]
pub struct TodoInput {
    #[schema(min_length = 1, max_length = 120, example = "Buy milk")]
    pub title: String,
    #[serde(default)]
    #[schema(max_length = 2000, default = "")]
    pub notes: String,
    #[serde(default)]
    #[schema(default = false)]
    pub completed: bool,
    #[serde(default)]
    #[schema(default = "medium")]
    pub priority: Priority,
    #[schema(format = Date)]
    pub due_date: Option<String>,
    /// How long the work should take.
    #[schema(minimum = 1, maximum = 1440)]
    pub estimate_minutes: Option<i64>,
}

/// Changes to a todo. A field that is left out keeps its value.
#[derive(Deserialize, ToSchema)]
pub struct TodoPatch {
    #[serde(default, deserialize_with = "present")]
    #[schema(nullable = false, min_length = 1, max_length = 120)]
    pub title: Option<String>,
    #[serde(default, deserialize_with = "present")]
    #[schema(nullable = false, max_length = 2000)]
    pub notes: Option<String>,
    #[serde(default, deserialize_with = "present")]
    #[schema(nullable = false)]
    pub completed: Option<bool>,
    #[serde(default, deserialize_with = "present")]
    #[schema(nullable = false)]
    pub priority: Option<Priority>,
    /// `null` clears the due date.
    #[serde(default, deserialize_with = "present")]
    #[schema(value_type = Option<String>, format = Date)]
    pub due_date: Option<Option<String>>,
    /// `null` clears the estimate.
    #[serde(default, deserialize_with = "present")]
    #[schema(value_type = Option<i64>, minimum = 1, maximum = 1440)]
    pub estimate_minutes: Option<Option<i64>>,
}

// A plain `Option` would not tell `null` from a missing field.
fn present<'de, T: Deserialize<'de>, D: Deserializer<'de>>(field: D) -> Result<Option<T>, D::Error> {
    T::deserialize(field).map(Some)
}

impl From<TodoInput> for TodoPatch {
    fn from(input: TodoInput) -> Self {
        Self {
            title: Some(input.title),
            notes: Some(input.notes),
            completed: Some(input.completed),
            priority: Some(input.priority),
            due_date: Some(input.due_date),
            estimate_minutes: Some(input.estimate_minutes),
        }
    }
}

impl Validate for TodoInput {
    fn validate(&self) -> Verdict {
        check_title(&self.title)?;
        check_notes(&self.notes)?;
        self.due_date.as_deref().map_or(Ok(()), check_due_date)?;
        self.estimate_minutes.map_or(Ok(()), check_estimate)
    }
}

impl Validate for TodoPatch {
    fn validate(&self) -> Verdict {
        self.title.as_deref().map_or(Ok(()), check_title)?;
        self.notes.as_deref().map_or(Ok(()), check_notes)?;
        if let Some(Some(due_date)) = &self.due_date {
            check_due_date(due_date)?;
        }
        self.estimate_minutes.flatten().map_or(Ok(()), check_estimate)
    }
}

fn check_title(title: &str) -> Verdict {
    validation::length("title", title, 1..=120)
}

fn check_notes(notes: &str) -> Verdict {
    validation::length("notes", notes, 0..=2000)
}

fn check_due_date(due_date: &str) -> Verdict {
    validation::date("due_date", due_date)
}

fn check_estimate(minutes: i64) -> Verdict {
    validation::range("estimate_minutes", minutes, 1..=1440)
}
