pub mod attachment;
pub mod comment;
pub mod issue;
pub mod issue_query;
pub mod label;
pub mod page;
pub mod project;
pub mod user;
