use sqlx::{QueryBuilder, Sqlite, SqliteConnection};

use crate::model::issue::{Issue, IssueDetails};
use crate::model::issue_query::{IssueQuery, Order, Sort};
use crate::model::page::{Page, Paging};

pub async fn insert(tx: &mut SqliteConnection, project_id: i64, details: &IssueDetails) -> sqlx::Result<Issue> {
    sqlx::query_as(
        "INSERT INTO issues
             (project_id, title, description, priority, label_id, start_date, due_date)
         VALUES (?, ?, ?, ?, ?, ?, ?) RETURNING *",
    )
    .bind(project_id)
    .bind(&details.title)
    .bind(&details.description)
    .bind(details.priority)
    .bind(details.label_id)
    .bind(&details.start_date)
    .bind(&details.due_date)
    .fetch_one(tx)
    .await
}

pub async fn find(tx: &mut SqliteConnection, project_id: i64, id: i64) -> sqlx::Result<Option<Issue>> {
    sqlx::query_as("SELECT * FROM issues WHERE project_id = ? AND id = ?")
        .bind(project_id)
        .bind(id)
        .fetch_optional(tx)
        .await
}

pub async fn list(
    tx: &mut SqliteConnection,
    project_id: i64,
    query: &IssueQuery,
    paging: Paging,
) -> sqlx::Result<Page<Issue>> {
    let column = match query.sort {
        Sort::CreatedAt => "id",
        Sort::Priority => "priority",
        Sort::Title => "title",
    };
    let direction = match query.order {
        Order::Asc => "ASC",
        Order::Desc => "DESC",
    };
    let total = select("count(*)", project_id, query).build_query_scalar().fetch_one(&mut *tx).await?;
    let items = select("*", project_id, query)
        .push(format_args!(" ORDER BY {column} {direction}, id LIMIT "))
        .push_bind(paging.per_page)
        .push(" OFFSET ")
        .push_bind(paging.offset())
        .build_query_as()
        .fetch_all(tx)
        .await?;
    Ok(Page { items, total, paging })
}

fn select(columns: &'static str, project_id: i64, query: &IssueQuery) -> QueryBuilder<Sqlite> {
    let mut sql = QueryBuilder::new(format!("SELECT {columns} FROM issues WHERE project_id = "));
    sql.push_bind(project_id);
    if let Some(status) = query.status {
        sql.push(" AND status = ").push_bind(status);
    }
    if let Some(priority) = query.priority {
        sql.push(" AND priority = ").push_bind(priority);
    }
    if let Some(label_id) = query.label_id {
        sql.push(" AND label_id = ").push_bind(label_id);
    }
    sql
}

pub async fn update(tx: &mut SqliteConnection, issue: &Issue) -> sqlx::Result<Issue> {
    let details = &issue.details;
    sqlx::query_as(
        "UPDATE issues SET
             status = ?, title = ?, description = ?, priority = ?, label_id = ?,
             start_date = ?, due_date = ?, updated_at = strftime('%Y-%m-%dT%H:%M:%fZ')
         WHERE id = ? RETURNING *",
    )
    .bind(issue.status)
    .bind(&details.title)
    .bind(&details.description)
    .bind(details.priority)
    .bind(details.label_id)
    .bind(&details.start_date)
    .bind(&details.due_date)
    .bind(issue.id)
    .fetch_one(tx)
    .await
}

pub async fn delete(tx: &mut SqliteConnection, id: i64) -> sqlx::Result<()> {
    sqlx::query("DELETE FROM issues WHERE id = ?").bind(id).execute(tx).await?;
    Ok(())
}
