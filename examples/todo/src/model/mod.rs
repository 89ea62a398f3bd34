pub mod todo;
pub mod todo_query;
pub mod user;
