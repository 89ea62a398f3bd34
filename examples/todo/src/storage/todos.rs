use sqlx::{QueryBuilder, Sqlite};

use super::Store;
use crate::model::todo::{Todo, TodoInput, TodoPatch};
use crate::model::todo_query::{Sort, TodoPage, TodoQuery};

impl Store {
    pub async fn insert_todo(&self, owner_id: i64, todo: TodoInput) -> sqlx::Result<Todo> {
        sqlx::query_as(
            "INSERT INTO todos
                 (owner_id, title, notes, completed, priority, due_date, estimate_minutes)
             VALUES (?, ?, ?, ?, ?, ?, ?) RETURNING *",
        )
        .bind(owner_id)
        .bind(todo.title)
        .bind(todo.notes)
        .bind(todo.completed)
        .bind(todo.priority)
        .bind(todo.due_date)
        .bind(todo.estimate_minutes)
        .fetch_one(&self.pool)
        .await
    }

    pub async fn todo(&self, owner_id: i64, id: i64) -> sqlx::Result<Option<Todo>> {
        sqlx::query_as("SELECT * FROM todos WHERE owner_id = ? AND id = ?")
            .bind(owner_id)
            .bind(id)
            .fetch_optional(&self.pool)
            .await
    }

    pub async fn todos(&self, owner_id: i64, query: &TodoQuery) -> sqlx::Result<TodoPage> {
        // Holding the only connection keeps the total consistent with the page.
        let mut connection = self.pool.acquire().await?;
        let total = select("count(*)", owner_id, query).build_query_scalar().fetch_one(&mut *connection).await?;
        let items = select("*", owner_id, query)
            .push(match query.sort {
                Sort::Oldest => " ORDER BY id",
                Sort::Newest => " ORDER BY id DESC",
                Sort::Title => " ORDER BY title, id",
                Sort::TitleDescending => " ORDER BY title DESC, id",
            })
            .push(" LIMIT ")
            .push_bind(query.limit)
            .push(" OFFSET ")
            .push_bind(query.offset)
            .build_query_as()
            .fetch_all(&mut *connection)
            .await?;
        Ok(TodoPage { items, total, limit: query.limit, offset: query.offset })
    }

    pub async fn update_todo(&self, owner_id: i64, id: i64, patch: TodoPatch) -> sqlx::Result<Option<Todo>> {
        sqlx::query_as(
            "UPDATE todos SET
                 title = coalesce(?, title),
                 notes = coalesce(?, notes),
                 completed = coalesce(?, completed),
                 priority = coalesce(?, priority),
                 due_date = iif(?, ?, due_date),
                 estimate_minutes = iif(?, ?, estimate_minutes),
                 updated_at = strftime('%Y-%m-%dT%H:%M:%fZ')
             WHERE owner_id = ? AND id = ? RETURNING *",
        )
        .bind(patch.title)
        .bind(patch.notes)
        .bind(patch.completed)
        .bind(patch.priority)
        .bind(patch.due_date.is_some())
        .bind(patch.due_date.flatten())
        .bind(patch.estimate_minutes.is_some())
        .bind(patch.estimate_minutes.flatten())
        .bind(owner_id)
        .bind(id)
        .fetch_optional(&self.pool)
        .await
    }

    /// Returns whether there was such a todo.
    pub async fn delete_todo(&self, owner_id: i64, id: i64) -> sqlx::Result<bool> {
        let result = sqlx::query("DELETE FROM todos WHERE owner_id = ? AND id = ?")
            .bind(owner_id)
            .bind(id)
            .execute(&self.pool)
            .await?;
        Ok(result.rows_affected() > 0)
    }
}

fn select(columns: &'static str, owner_id: i64, query: &TodoQuery) -> QueryBuilder<Sqlite> {
    let mut sql = QueryBuilder::new(format!("SELECT {columns} FROM todos WHERE owner_id = "));
    sql.push_bind(owner_id);
    if let Some(completed) = query.completed {
        sql.push(" AND completed = ").push_bind(completed);
    }
    if let Some(priority) = query.priority {
        sql.push(" AND priority = ").push_bind(priority);
    }
    if let Some(text) = &query.q {
        // Unlike LIKE, instr gives % and _ no special meaning.
        let text = text.to_ascii_lowercase();
        sql.push(" AND (instr(lower(title), ").push_bind(&text);
        sql.push(") OR instr(lower(notes), ").push_bind(&text);
        sql.push("))");
    }
    sql
}
