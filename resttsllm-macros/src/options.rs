//! The arguments of the attribute.

use resttsllm_core::words;
use syn::ext::IdentExt;
use syn::parse::{Parse, ParseStream};
use syn::{Error, Ident, LitStr, Result, Token};

const NAMES: [&str; 6] = ["disposable", "per_operation", "serial", "cache", "config", "crate"];

pub struct Options {
    pub spec: LitStr,
    pub cache: Option<String>,
    pub config: Option<String>,
    pub disposable: bool,
    pub per_operation: bool,
    pub serial: bool,
    pub runtime: syn::Path,
}

impl Parse for Options {
    fn parse(input: ParseStream<'_>) -> Result<Self> {
        let spec = input.parse().map_err(|error| {
            Error::new(error.span(), "expected the spec's path, as in `#[resttsllm::suite(\"openapi.yaml\")]`")
        })?;
        let runtime = syn::parse_quote!(::resttsllm);
        let mut options =
            Self { spec, cache: None, config: None, disposable: false, per_operation: false, serial: false, runtime };
        let (mut seen, mut errors) = (Vec::new(), Vec::new());
        while !input.is_empty() && input.parse::<Token![,]>().map(|_| !input.is_empty())? {
            let name = Ident::parse_any(input)?;
            let path =
                || input.parse::<Token![=]>().and_then(|_| input.parse::<LitStr>()).map(|path| Some(path.value()));
            match name.to_string().as_str() {
                "disposable" => options.disposable = true,
                "per_operation" => options.per_operation = true,
                "serial" => options.serial = true,
                "cache" => options.cache = path()?,
                "config" => options.config = path()?,
                "crate" => options.runtime = input.parse::<Token![=]>().and_then(|_| input.parse())?,
                unknown => {
                    let hint = Some(words::suggestion(unknown, NAMES)).filter(|hint| !hint.is_empty());
                    let hint = hint.unwrap_or_else(|| format!("; the options are {}", NAMES.join(", ")));
                    errors.push(Error::new(name.span(), format!("unknown option `{unknown}`{hint}")));
                    while !input.is_empty() && !input.peek(Token![,]) {
                        input.parse::<proc_macro2::TokenTree>()?;
                    }
                }
            }
            errors.extend(seen.contains(&name).then(|| Error::new(name.span(), format!("`{name}` is given twice"))));
            seen.push(name);
        }
        let all = errors.into_iter().reduce(|mut all, next| {
            all.combine(next);
            all
        });
        all.map_or(Ok(options), Err)
    }
}
