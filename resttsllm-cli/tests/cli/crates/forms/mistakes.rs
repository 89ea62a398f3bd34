#[resttsllm::suite]
mod no_path {}

#[resttsllm::suite("opnapi.yaml")]
mod no_file {}

#[resttsllm::suite("openapi.yaml", per_operaton, serial, serial)]
mod bad_options {}

#[resttsllm::suite("openapi.yaml")]
fn not_a_module() {}

#[resttsllm::suite("openapi.yaml")]
mod arguments_from_nowhere {
    fn app(port: u16) {}
}

#[resttsllm::suite("openapi.yaml")]
mod not_a_service {
    fn app() -> u16 {
        8080
    }
}
