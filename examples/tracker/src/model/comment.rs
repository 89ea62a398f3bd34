use serde::{Deserialize, Serialize};
use sqlx::FromRow;

use crate::validation::{self, Validate, Verdict};

#[derive(Serialize, FromRow)]
pub struct Comment {
    pub id: i64,
    pub issue_id: i64,
    pub text: String,
    pub created_at: String,
}

#[derive(Deserialize)]
pub struct NewComment {
    pub text: String,
}

impl NewComment {
    pub fn closes_issue(&self) -> bool {
        self.text == "/close"
    }
}

impl Validate for NewComment {
    fn validate(&self) -> Verdict {
        validation::length("text", &self.text, 1..=2000)
    }
}

/// The id of the last comment seen, in a form that clients are not tempted to compute.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Cursor(pub i64);

impl From<Cursor> for String {
    fn from(cursor: Cursor) -> Self {
        hex::encode(cursor.0.to_be_bytes())
    }
}

impl TryFrom<String> for Cursor {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        let mut bytes = [0; 8];
        hex::decode_to_slice(text, &mut bytes).map_err(|_| "cursor is malformed")?;
        Ok(Self(i64::from_be_bytes(bytes)))
    }
}

#[derive(Deserialize)]
pub struct CommentQuery {
    #[serde(default)]
    pub cursor: Cursor,
    #[serde(default = "default_limit")]
    pub limit: u16,
}

fn default_limit() -> u16 {
    20
}

impl Validate for CommentQuery {
    fn validate(&self) -> Verdict {
        validation::range("limit", self.limit.into(), 1..=100)
    }
}

#[derive(Serialize)]
pub struct CommentPage {
    pub items: Vec<Comment>,
    pub next_cursor: Option<Cursor>,
}
