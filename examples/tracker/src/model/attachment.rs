use serde::Serialize;
use sqlx::FromRow;

#[derive(Serialize, FromRow)]
pub struct Attachment {
    pub id: i64,
    pub issue_id: i64,
    pub filename: String,
    pub caption: String,
    pub size: i64,
    pub created_at: String,
}

pub struct NewAttachment {
    pub filename: String,
    pub caption: String,
    pub content: Vec<u8>,
}
