//! Values as bytes in a request, and back as a server would read them.

pub mod body;
pub mod http;
pub mod media;
pub mod parameter;
