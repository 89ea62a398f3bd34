use sqlx::SqliteConnection;

use crate::model::comment::{Comment, CommentPage, CommentQuery, Cursor, NewComment};

pub async fn insert(tx: &mut SqliteConnection, issue_id: i64, comment: &NewComment) -> sqlx::Result<Comment> {
    sqlx::query_as("INSERT INTO comments (issue_id, text) VALUES (?, ?) RETURNING *")
        .bind(issue_id)
        .bind(&comment.text)
        .fetch_one(tx)
        .await
}

pub async fn list(tx: &mut SqliteConnection, issue_id: i64, query: &CommentQuery) -> sqlx::Result<CommentPage> {
    // One row more than asked for shows whether there is a next page.
    let mut items: Vec<Comment> =
        sqlx::query_as("SELECT * FROM comments WHERE issue_id = ? AND id > ? ORDER BY id LIMIT ?")
            .bind(issue_id)
            .bind(query.cursor.0)
            .bind(query.limit + 1)
            .fetch_all(tx)
            .await?;
    let limit = usize::from(query.limit);
    let more = items.len() > limit;
    items.truncate(limit);
    let next_cursor = items.last().filter(|_| more).map(|last| Cursor(last.id));
    Ok(CommentPage { items, next_cursor })
}

/// Returns whether the issue had such a comment.
pub async fn delete(tx: &mut SqliteConnection, issue_id: i64, id: i64) -> sqlx::Result<bool> {
    let result =
        sqlx::query("DELETE FROM comments WHERE issue_id = ? AND id = ?").bind(issue_id).bind(id).execute(tx).await?;
    Ok(result.rows_affected() > 0)
}
