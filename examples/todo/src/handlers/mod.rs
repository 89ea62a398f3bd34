pub mod health;
pub mod sessions;
pub mod todos;
pub mod users;
