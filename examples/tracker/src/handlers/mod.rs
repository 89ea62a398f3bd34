pub mod attachments;
pub mod comments;
pub mod issues;
pub mod labels;
pub mod projects;
pub mod sessions;
pub mod users;
