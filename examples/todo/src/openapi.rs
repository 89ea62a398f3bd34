use utoipa::openapi::security::{Http, HttpAuthScheme, SecurityScheme};
use utoipa::{Modify, OpenApi};

use crate::model::todo_query::Sort;

#[derive(OpenApi)]
#[openapi(
    info(
        title = "Todo API",
        description = "Personal to-do lists. Sign up, log in, and send the token as \
            `Authorization: Bearer <token>`. A todo is visible only to the user who created it. \
            Lengths count Unicode characters. Unknown fields and query parameters are ignored."
    ),
    // Schemas that only parameters refer to are not collected from the routes.
    components(schemas(Sort)),
    modifiers(&BearerAuth),
)]
pub struct ApiDoc;

struct BearerAuth;

impl Modify for BearerAuth {
    fn modify(&self, openapi: &mut utoipa::openapi::OpenApi) {
        let mut scheme = Http::new(HttpAuthScheme::Bearer);
        scheme.description = Some("The token returned by `POST /sessions`.".into());
        openapi.components.get_or_insert_default().add_security_scheme("bearer", SecurityScheme::Http(scheme));
    }
}
