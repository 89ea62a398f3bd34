use serde::{Deserialize, Deserializer, Serialize};
use sqlx::FromRow;

use crate::validation::{self, Validate, Verdict};

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize, sqlx::Type)]
#[serde(rename_all = "snake_case")]
#[sqlx(rename_all = "snake_case")]
pub enum Status {
    Open,
    InProgress,
    Closed,
}

impl Status {
    pub fn may_become(self, next: Self) -> bool {
        (self, next) != (Self::Closed, Self::InProgress)
    }
}

#[derive(Serialize, FromRow)]
pub struct Issue {
    pub id: i64,
    pub project_id: i64,
    pub status: Status,
    #[serde(flatten)]
    #[sqlx(flatten)]
    pub details: IssueDetails,
    pub created_at: String,
    pub updated_at: String,
}

/// What the owner supplies when opening an issue.
#[derive(Serialize, Deserialize, FromRow)]
pub struct IssueDetails {
    pub title: String,
    #[serde(default)]
    pub description: String,
    #[serde(default = "default_priority")]
    pub priority: i64,
    pub label_id: Option<i64>,
    pub start_date: Option<String>,
    pub due_date: Option<String>,
}

fn default_priority() -> i64 {
    3
}

impl Validate for IssueDetails {
    fn validate(&self) -> Verdict {
        validation::length("title", &self.title, 1..=200)?;
        validation::length("description", &self.description, 0..=5000)?;
        validation::range("priority", self.priority, 1..=5)?;
        if let Some(start) = &self.start_date {
            validation::date("start_date", start)?;
        }
        if let Some(due) = &self.due_date {
            validation::date("due_date", due)?;
        }
        match (&self.start_date, &self.due_date) {
            (Some(start), Some(due)) if due < start => Err("due_date cannot precede start_date".into()),
            _ => Ok(()),
        }
    }
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct IssuePatch {
    #[serde(deserialize_with = "present")]
    title: Option<String>,
    #[serde(deserialize_with = "present")]
    description: Option<String>,
    #[serde(deserialize_with = "present")]
    status: Option<Status>,
    #[serde(deserialize_with = "present")]
    priority: Option<i64>,
    #[serde(deserialize_with = "present")]
    label_id: Option<Option<i64>>,
    #[serde(deserialize_with = "present")]
    start_date: Option<Option<String>>,
    #[serde(deserialize_with = "present")]
    due_date: Option<Option<String>>,
}

// A plain `Option` would not tell `null` from a missing field.
fn present<'de, T: Deserialize<'de>, D: Deserializer<'de>>(field: D) -> Result<Option<T>, D::Error> {
    T::deserialize(field).map(Some)
}

impl IssuePatch {
    pub fn apply(self, issue: Issue) -> Issue {
        let old = issue.details;
        Issue {
            status: self.status.unwrap_or(issue.status),
            details: IssueDetails {
                title: self.title.unwrap_or(old.title),
                description: self.description.unwrap_or(old.description),
                priority: self.priority.unwrap_or(old.priority),
                label_id: self.label_id.unwrap_or(old.label_id),
                start_date: self.start_date.unwrap_or(old.start_date),
                due_date: self.due_date.unwrap_or(old.due_date),
            },
            ..issue
        }
    }
}

// The rules span fields, so it is the patched issue that gets validated.
impl Validate for IssuePatch {
    fn validate(&self) -> Verdict {
        Ok(())
    }
}
