use axum::Json;
use serde::Serialize;
use utoipa::ToSchema;

#[derive(Serialize, ToSchema)]
pub struct Health {
    #[schema(example = "ok")]
    status: &'static str,
}

/// Check that the service is up
///
/// Anyone may call this.
#[utoipa::path(
    get,
    path = "/health",
    tag = "health",
    responses((status = 200, description = "The service is up.", body = Health)),
)]
pub async fn check_health() -> Json<Health> {
    Json(Health { status: "ok" })
}
