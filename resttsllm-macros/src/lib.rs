//! The attribute macro of resttsllm. Use it through the `resttsllm` crate.

mod contents;
mod module;
mod options;
mod render;

use proc_macro::TokenStream;

/// Expands the TSL cache of an OpenAPI document into one `#[test]` per case.
///
/// The first argument is the spec's path, relative to the crate. The module may hold:
///
/// - `fn app()`, sync or async, which returns a tower service or a `Target`, or a `Result` of one. It is called for
///   each test. A test attribute on it, such as `#[sqlx::test]`, is forwarded to every case. Without `app()` the tests
///   call `RESTTSLLM_BASE_URL`, or `base_url` in `resttsllm.toml`.
/// - `fn spec()`, which returns the document that the code produces. A test then checks that the file equals it.
/// - `#[test]` functions of your own that take `&resttsllm::Api`.
///
/// | option | effect |
/// |---|---|
/// | `disposable` | The app's data may be destroyed, so writes to what the suite does not own run too. |
/// | `per_operation` | One test, and one call of `app()`, for each operation. |
/// | `serial` | The tests run one at a time, under nextest too. |
/// | `cache = "…"`, `config = "…"` | Other places for `openapi.tsl/` and `resttsllm.toml`. |
/// | `crate = path` | The path of the `resttsllm` crate, if it is renamed. |
#[proc_macro_attribute]
pub fn suite(arguments: TokenStream, item: TokenStream) -> TokenStream {
    match (syn::parse::<options::Options>(arguments), syn::parse::<module::Module>(item)) {
        (Ok(options), Ok(module)) => {
            contents::Contents::read(&options, &module).map(|contents| render::suite(&options, module, &contents))
        }
        (Err(mut first), Err(second)) => {
            first.combine(second);
            Err(first)
        }
        (Err(error), _) | (_, Err(error)) => Err(error),
    }
    .unwrap_or_else(syn::Error::into_compile_error)
    .into()
}
