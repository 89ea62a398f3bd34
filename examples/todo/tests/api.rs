#[resttsllm::suite("openapi.yaml", disposable)]
mod api {
    async fn app() -> axum::Router {
        todo::app().await
    }

    fn spec() -> utoipa::openapi::OpenApi {
        todo::spec()
    }
}
