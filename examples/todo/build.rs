fn main() {
    resttsllm_build::generate("openapi.yaml");
}
