//! `init`.

use std::fs;
use std::path::{Path, PathBuf};

use resttsllm_core::cache::{Layout, write_if_changed};
use resttsllm_core::{Error, Result, document};
use serde_json::json;
use toml_edit::{DocumentMut, InlineTable, Item};

use crate::locate::SpecArgs;
use crate::output::Output;

const CONFIG: &str = "\
# Every key is optional.
# base_url = \"http://127.0.0.1:8080\"   # for a suite without app()
# disposable = true                    # the target's data may be destroyed
# exclude = [\"^POST /emails\"]          # never sent

# [users.default]
# token = \"${env.API_TOKEN}\"
";

#[derive(clap::Args)]
pub struct Args {
    /// The OpenAPI document. For a code-first service, where it will be written [default: openapi.yaml].
    spec: Option<PathBuf>,
    /// An expression that gives the app, such as 'shop::router().await'. Without it the tests call a URL.
    #[arg(long, value_name = "EXPRESSION")]
    app: Option<String>,
    /// An expression that gives the spec of a code-first service, such as 'shop::spec()'.
    #[arg(long = "spec-from", value_name = "EXPRESSION")]
    spec_from: Option<String>,
    /// Add no build script; `cargo resttsllm generate` then keeps the cache current.
    #[arg(long)]
    no_build_script: bool,
    /// Depend on this git repository of resttsllm [default: the source that this command was built from].
    #[arg(long, value_name = "URL", conflicts_with = "path")]
    git: Option<String>,
    /// Depend on this checkout of resttsllm.
    #[arg(long, value_name = "FOLDER")]
    path: Option<PathBuf>,
}

pub fn run(arguments: &Args) -> Result<Output> {
    let manifest_path = Path::new("Cargo.toml");
    let text = document::read_text(manifest_path)
        .map_err(|error| Error::new(format!("{error}; run `init` in the crate's folder")))?;
    let mut manifest: DocumentMut = text.parse().map_err(|error| Error::at(manifest_path, error))?;
    let name =
        manifest.get("package").and_then(|package| package.get("name")?.as_str()).map(|name| name.replace('-', "_"));
    let name = name.ok_or_else(|| Error::at(manifest_path, "has no [package]; run `init` in a member's folder"))?;
    let layout = SpecArgs { spec: arguments.spec.clone(), ..SpecArgs::default() }.layout();
    let spec = format!("{:?}", layout.spec.display().to_string().replace('\\', "/"));

    let (mut changed, mut next) = (Vec::new(), Vec::new());
    let mut write = |path: &str, text: &str| {
        write_if_changed(Path::new(path), text).map(|wrote| changed.extend(wrote.then(|| path.to_owned())))
    };
    add_dependency(&mut manifest, "dev-dependencies", "resttsllm", source(arguments, "runtime")?);
    if !arguments.no_build_script {
        add_dependency(&mut manifest, "build-dependencies", "resttsllm-build", source(arguments, "resttsllm-build")?);
        let (call, script) =
            (format!("resttsllm_build::generate({spec});"), document::read_text(Path::new("build.rs")));
        match script {
            Err(_) if !Path::new("build.rs").exists() => write("build.rs", &format!("fn main() {{\n    {call}\n}}\n"))?,
            Ok(script) if script.contains(&call) => {}
            Ok(script) if script.matches("fn main() {").count() == 1 => {
                write("build.rs", &script.replace("fn main() {", &format!("fn main() {{\n    {call}")))?
            }
            _ => next.push(format!("call `{call}` in build.rs")),
        }
    }
    write("Cargo.toml", &manifest.to_string())?;
    if !layout.config.exists() {
        write(&layout.config.display().to_string(), CONFIG)?;
    }

    // A crate without a library has nothing that a file under tests/ could call.
    let is_in_main =
        !Path::new("src/lib.rs").exists() && manifest.get("lib").is_none() && Path::new("src/main.rs").exists();
    let code = fs::read_to_string(if is_in_main { "src/main.rs" } else { "src/lib.rs" }).unwrap_or_default();
    let find = |names: &[&str]| call_of(&code, if is_in_main { "crate" } else { &name }, names);
    let app = arguments.app.clone().or_else(|| find(&["app", "router", "create_app", "build_app", "create_router"]));
    let produced = arguments.spec_from.clone().or_else(|| {
        find(&["spec", "openapi", "api_doc"])
            .or_else(|| derived_spec(&code, if is_in_main { "crate" } else { &name }))
            .filter(|_| !layout.spec.exists())
    });
    let module = module(&spec, &layout, app.as_deref(), produced.as_deref());
    let has_suite = |path: &str| fs::read_to_string(path).is_ok_and(|text| text.contains(&format!("suite({spec}")));
    let candidates =
        (1..).map(|number| if number == 1 { "tests/api.rs".into() } else { format!("tests/api_{number}.rs") });
    let file = if is_in_main {
        "src/main.rs".into()
    } else {
        candidates.into_iter().find(|path| !Path::new(path).exists() || has_suite(path)).unwrap_or_default()
    };
    if !has_suite(&file) {
        write(&file, &if is_in_main { format!("{code}\n#[cfg(test)]\n{module}") } else { module })?;
        next.extend(app.is_none().then(|| format!("fill in `app()` in {file}, or set `base_url` in resttsllm.toml")));
        next.extend(
            (produced.is_none() && !layout.spec.exists())
                .then(|| format!("fill in `spec()` in {file}, or save the spec as {}", layout.spec.display())),
        );
    }
    next.extend((arguments.no_build_script || !layout.spec.exists()).then(|| "run `cargo resttsllm generate`".into()));
    next.push("run `cargo test`".into());
    let lines =
        changed.iter().map(|path| format!("wrote {path}")).chain(next.iter().map(|step| format!("next: {step}")));
    Ok(Output::new(lines.collect::<Vec<_>>().join("\n"), json!({"files_written": changed, "next": next})))
}

/// Where one of our crates comes from. Built from a checkout, the command points at that checkout; installed from a
/// registry, at its own version.
fn source(arguments: &Args, folder: &str) -> Result<InlineTable> {
    let built_from = Path::new(env!("CARGO_MANIFEST_DIR")).with_file_name("");
    let checkout =
        arguments.path.clone().or_else(|| built_from.join("runtime/Cargo.toml").exists().then_some(built_from));
    let (key, value) = match (&arguments.git, checkout) {
        (Some(url), _) => ("git", url.clone()),
        (None, Some(checkout)) if !checkout.join(folder).exists() => {
            return Err(Error::at(&checkout, "is not a checkout of resttsllm"));
        }
        (None, Some(checkout)) => ("path", checkout.join(folder).display().to_string()),
        (None, None) => ("version", env!("CARGO_PKG_VERSION").into()),
    };
    Ok([(key, value)].into_iter().collect())
}

fn add_dependency(manifest: &mut DocumentMut, section: &str, name: &str, source: InlineTable) {
    if let Some(table) = manifest.entry(section).or_insert_with(toml_edit::table).as_table_like_mut() {
        table.entry(name).or_insert(Item::Value(source.into()));
    }
}

/// A call of the first top-level function of one of these names that takes no arguments.
fn call_of(code: &str, root: &str, names: &[&str]) -> Option<String> {
    let call = |name: &&str| {
        let line = code.lines().find(|line| {
            line.contains(&format!("fn {name}()"))
                && !line.starts_with([' ', '/'])
                && (root == "crate" || line.starts_with("pub "))
        })?;
        Some(format!("{root}::{name}(){}", if line.contains("async ") { ".await" } else { "" }))
    };
    names.iter().find_map(call)
}

/// The spec of a struct that derives utoipa's `OpenApi`.
fn derived_spec(code: &str, root: &str) -> Option<String> {
    let derive = code
        .match_indices("#[derive(")
        .find(|(at, _)| code[*at..].split(')').next().is_some_and(|list| list.contains("OpenApi")))?
        .0;
    let name = code[derive..].split_once("struct ")?.1.split([';', ' ', '{']).next()?;
    Some(format!("<{root}::{name} as utoipa::OpenApi>::openapi()"))
}

fn module(spec: &str, layout: &Layout, app: Option<&str>, produced: Option<&str>) -> String {
    let app = match app {
        Some(app) => format!("    async fn app() -> Result<resttsllm::Target, String> {{\n        resttsllm::Target::of({app})\n    }}\n"),
        None => "    // Without `app()`, the tests call RESTTSLLM_BASE_URL, or `base_url` in resttsllm.toml.\n    // async fn app() -> axum::Router { my_service::router() }\n".into(),
    };
    let produced = match produced {
        Some(produced) => format!("\n    {}fn spec() -> impl resttsllm::Serialize {{\n        {produced}\n    }}\n", if produced.contains(".await") { "async " } else { "" }),
        None if layout.spec.exists() => String::new(),
        None => "\n    fn spec() -> &'static str {\n        todo!(\"return the OpenAPI document that the code produces\")\n    }\n".into(),
    };
    format!("#[resttsllm::suite({spec})]\nmod api {{\n{app}{produced}}}\n")
}
