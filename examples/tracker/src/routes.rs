use actix_web::web::{self, ServiceConfig, resource, scope};
use actix_web::{ResponseError, Scope};

use crate::error::ApiError;
use crate::handlers::{attachments, comments, issues, labels, projects, sessions, users};

pub fn configure(config: &mut ServiceConfig) {
    config
        .service(resource("/users").get(users::list).post(users::sign_up))
        .service(resource("/users/me").get(users::get).delete(users::delete))
        .service(resource("/sessions").post(sessions::log_in))
        .service(resource("/sessions/current").delete(sessions::log_out))
        .service(resource("/labels").get(labels::list).post(labels::create))
        .service(resource("/labels/{label_id}").delete(labels::delete))
        .service(resource("/projects").get(projects::list).post(projects::create))
        .service(project_routes())
        .default_service(web::to(async || ApiError::NotFound("route").error_response()));
}

fn project_routes() -> Scope {
    scope("/projects/{project_id}")
        .service(resource("").get(projects::get).delete(projects::delete))
        .service(resource("/issues").get(issues::list).post(issues::create))
        .service(issue_routes())
}

fn issue_routes() -> Scope {
    scope("/issues/{issue_id}")
        .service(resource("").get(issues::get).patch(issues::update).delete(issues::delete))
        .service(resource("/comments").get(comments::list).post(comments::create))
        .service(resource("/comments/{comment_id}").delete(comments::delete))
        .service(resource("/attachments").get(attachments::list).post(attachments::upload))
        .service(resource("/attachments/{attachment_id}").get(attachments::download).delete(attachments::delete))
}
