#![deny(warnings)]

use std::io::Write;

/// Appends a line to `events.log`, which the outer test reads.
fn log(event: &str) {
    let mut file = std::fs::File::options().create(true).append(true).open("events.log").unwrap();
    file.write_all(format!("{event}\n").as_bytes()).unwrap();
}

mod works {
    #[resttsllm::suite("openapi.yaml")]
    mod sync_app {
        fn app() -> axum::Router {
            forms::app()
        }
    }

    #[resttsllm::suite("openapi.yaml")]
    mod async_app {
        async fn app() -> axum::Router {
            tokio::task::yield_now().await;
            forms::app()
        }
    }

    #[resttsllm::suite("openapi.yaml")]
    mod fallible_app {
        async fn app() -> Result<axum::Router, Box<dyn std::error::Error>> {
            Ok(forms::app())
        }
    }

    #[resttsllm::suite("openapi.yaml")]
    mod by_url {
        async fn app() -> std::io::Result<resttsllm::Target> {
            let listener = tokio::net::TcpListener::bind("127.0.0.1:0").await?;
            let target = resttsllm::Target::url(format!("http://{}", listener.local_addr()?));
            tokio::spawn(forms::serve(listener));
            Ok(target)
        }
    }

    #[resttsllm::suite("openapi.yaml")]
    mod by_command {
        fn app() -> resttsllm::Target {
            resttsllm::Target::command(std::process::Command::new(env!("CARGO_BIN_EXE_forms")).arg("{port}"))
        }
    }

    #[resttsllm::suite("stock.yaml", cache = "tests/stock.cases", config = "tests/stock.toml")]
    mod user_value_and_paths {
        fn app() -> resttsllm::Target {
            resttsllm::Target::service(forms::app())
                .user("default", [("X-Key", "open-sesame")])
                .value("warehouseId", "north-7")
        }
    }

    #[resttsllm::suite("openapi.yaml")]
    mod keeps_a_guard {
        fn app() -> resttsllm::Target {
            resttsllm::Target::service(forms::app()).keep(crate::Guard::new("plain"))
        }
    }

    #[resttsllm::suite("openapi.yaml")]
    mod forwarded {
        #[tokio::test(flavor = "current_thread")]
        async fn app() -> resttsllm::Target {
            assert_eq!(tokio::runtime::Handle::current().runtime_flavor(), tokio::runtime::RuntimeFlavor::CurrentThread);
            let listener = tokio::net::TcpListener::bind("127.0.0.1:0").await.unwrap();
            let target = resttsllm::Target::url(format!("http://{}", listener.local_addr().unwrap()));
            tokio::spawn(forms::serve(listener));
            target.keep(crate::Guard::new("forwarded"))
        }
    }

    #[resttsllm::suite("openapi.yaml", per_operation)]
    mod per_operation {
        fn app() -> axum::Router {
            crate::log("per_operation boots");
            forms::app()
        }
    }

    #[resttsllm::suite("openapi.yaml", serial)]
    mod serial {
        fn app() -> resttsllm::Target {
            resttsllm::Target::service(forms::app()).keep(crate::Guard::new("serial"))
        }
    }
}

#[resttsllm::suite("openapi.yaml")]
mod empty {}

#[resttsllm::suite("openapi.yaml")]
mod panicking {
    fn app() -> axum::Router {
        async fn ping() {
            panic!("the shelf fell over")
        }
        axum::Router::new().route("/ping", axum::routing::get(ping))
    }
}

#[resttsllm::suite("openapi.yaml")]
mod failing_to_start {
    fn app() -> Result<axum::Router, &'static str> {
        Err("the database is away")
    }
}

/// It is not `Send`, and like a container's guard it blocks on the runtime when it is dropped.
struct Guard(std::rc::Rc<str>);

impl Guard {
    fn new(name: &str) -> Self {
        log(&format!("{name} starts"));
        Self(name.into())
    }
}

impl Drop for Guard {
    fn drop(&mut self) {
        tokio::task::block_in_place(|| tokio::runtime::Handle::current().block_on(async {}));
        log(&format!("{} ends", self.0));
    }
}
