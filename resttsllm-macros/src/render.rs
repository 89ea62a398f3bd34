//! The generated module. Data is embedded as string literals, which cost the compiler almost nothing.

use std::collections::BTreeMap;

use proc_macro2::{Ident, Span, TokenStream};
use quote::{ToTokens, format_ident, quote, quote_spanned};
use resttsllm_core::json;
use resttsllm_core::words;
use syn::spanned::Spanned;

use crate::contents::{Contents, Standing, lean};
use crate::module::Module;
use crate::options::Options;

pub fn suite(options: &Options, module: Module, contents: &Contents) -> TokenStream {
    let runtime = &options.runtime;
    let writer = Writer { module: &module, per_operation: options.per_operation };
    let (embedded, groups, start) = (embedded(options, contents), writer.groups(contents), writer.start());
    let watched = contents.watched.iter().map(|path| path.display().to_string());
    let runs = contents.tests.iter().any(|(_, standing)| *standing == Standing::Runs);
    let documented = runs.then(|| writer.test("responses_are_documented", &quote!(ResponsesAreDocumented), None));
    let host = writer.test("__host", &quote!(Host), Some("starts the app for `cargo resttsllm`"));
    let spec = module.spec.as_ref().map(|signature| {
        let produced = if signature.asyncness.is_some() { quote!(__harness::wait_for(spec())) } else { quote!(spec()) };
        quote_spanned!(signature.output.span()=> #[test] fn spec_matches_code() { __harness::spec_matches_code(&__SUITE, #produced) })
    });
    let written = module.written.iter().map(|function| writer.written(function));
    let syn::ItemMod { attrs, vis, ident, content, .. } = &module.item;
    let (inner, outer): (Vec<_>, Vec<_>) =
        attrs.iter().partition(|attribute| matches!(attribute.style, syn::AttrStyle::Inner(_)));
    let items = content.iter().flat_map(|(_, items)| items);
    quote! {
        #(#outer)* #vis mod #ident {
            #(#inner)*
            #(#items)*
            use #runtime::harness as __harness;
            const _: &[&[u8]] = &[#(::core::include_bytes!(#watched)),*];
            const _: ::core::option::Option<&str> = ::core::option_env!("RESTTSLLM_SHARDED");
            static __SUITE: __harness::Embedded = #embedded;
            #start
            #[test] fn cache_is_current() { __SUITE.cache_is_current() }
            #spec #documented #host #groups #(#written)*
        }
    }
}

fn embedded(options: &Options, contents: &Contents) -> TokenStream {
    fn rows<'a>(keys: impl Iterator<Item = &'a str>, texts: impl Iterator<Item = String>) -> TokenStream {
        let (keys, texts): (Vec<_>, Vec<_>) = keys.zip(texts).unzip();
        quote!(&[#((#keys, #texts)),*])
    }
    let (nothing, no_findings) = Default::default();
    let (suite, known) =
        contents.project.as_ref().map_or((&nothing, &no_findings), |project| (&project.suite, &project.known));
    let spec = &suite.spec;
    let operations = rows(spec.operations.keys(), spec.operations.values().map(|it| json::to_text(&lean(it))));
    let schemas = rows(spec.schemas.table.keys(), spec.schemas.table.values().map(json::to_text));
    let valid = rows(suite.valid.keys(), suite.valid.values().map(json::to_text));
    let (service, known) = (json::to_text(&spec.service), json::to_text(known));
    let tests = contents.tests.iter().map(|(test, _)| json::to_text(test));
    let files = contents.cache_files.iter().map(|path| path.display().to_string());
    let config = contents.config.as_ref().map_or_else(|| quote!(None), |text| quote!(Some(#text)));
    let (Contents { paths, problems, .. }, Options { disposable, serial, .. }) = (contents, options);
    quote!(__harness::Embedded {
        manifest_folder: ::core::env!("CARGO_MANIFEST_DIR"),
        paths: [#(#paths),*],
        config: ::core::option::Option::#config,
        service: #service,
        known: #known,
        operations: #operations,
        schemas: #schemas,
        valid: #valid,
        tests: &[#(#tests),*],
        files: &[#(#files),*],
        problems: &[#(#problems),*],
        disposable: #disposable,
        serial: #serial,
        loaded: ::std::sync::OnceLock::new(),
    })
}

struct Writer<'a> {
    module: &'a Module,
    per_operation: bool,
}

/// An operation's cases: position in the suite, name and standing.
type Cases<'a> = Vec<(usize, &'a str, &'a Standing)>;

impl Writer<'_> {
    /// The call of `app()`, as a `Result<Target, String>`.
    fn target(app: &syn::Signature) -> TokenStream {
        let arguments = (0..app.inputs.len()).map(|index| format_ident!("argument_{index}"));
        let wait = app.asyncness.map(|_| quote!(.await));
        quote_spanned!(app.output.span()=> __harness::IntoTarget::into_target(app(#(#arguments),*) #wait))
    }

    /// The function that starts the app, where one can serve every test.
    fn start(&self) -> TokenStream {
        let body = match &self.module.app {
            None => quote!(__harness::no_app(boot)),
            Some(_) if !self.module.forwarded.is_empty() => return TokenStream::new(),
            Some(app) => {
                let target = Self::target(app);
                quote!(__harness::block_on(boot, async { #target }))
            }
        };
        quote!(fn __start(boot: &mut __harness::Boot) { #body })
    }

    fn test(&self, name: &str, job: &TokenStream, ignore: Option<&str>) -> TokenStream {
        let name = Ident::new(name, Span::call_site());
        let ignore = ignore.map(|reason| quote!(#[ignore = #reason]));
        let start = self.start_of(&name);
        quote!(#[test] #ignore fn #name() { __harness::test(&__SUITE, __harness::Job::#job, #start) })
    }

    /// A test of the user's own. Its attributes move to a function that takes no `Api`.
    fn written(&self, function: &syn::ItemFn) -> TokenStream {
        let mut inner = function.clone();
        let (attributes, name) = (std::mem::take(&mut inner.attrs), &function.sig.ident);
        let start = self.start_of(name);
        let body = quote!(|api| { #inner ::std::process::Termination::report(#name(api)) });
        quote!(#(#attributes)* fn #name() { __harness::written(&__SUITE, #body, #start) })
    }

    /// What starts the app for the test of this name.
    fn start_of(&self, name: &Ident) -> TokenStream {
        match &self.module.app {
            // The inner function has the test's own path, from which attributes such as sqlx's name a database.
            Some(app) if !self.module.forwarded.is_empty() => {
                let (attributes, asyncness, target) = (&self.module.forwarded, app.asyncness, Self::target(app));
                let inputs = app.inputs.iter().enumerate().map(|(index, input)| {
                    let kind = if let syn::FnArg::Typed(typed) = input {
                        typed.ty.to_token_stream()
                    } else {
                        TokenStream::new()
                    };
                    let name = format_ident!("argument_{index}");
                    quote!(#name: #kind)
                });
                let handed = quote!(__harness::hand_over(#target));
                let body =
                    if asyncness.is_some() { quote!(#handed.await) } else { quote!(__harness::wait_for(#handed)) };
                quote!(|boot| {
                    #[allow(unnameable_test_items)]
                    {
                        #(#attributes)* #asyncness fn #name(#(#inputs),*) { #body }
                        __harness::forwarded(boot, #name)
                    }
                })
            }
            _ => quote!(__start),
        }
    }

    fn groups(&self, contents: &Contents) -> TokenStream {
        let mut groups = BTreeMap::<&str, BTreeMap<&str, Cases<'_>>>::new();
        for (position, (test, standing)) in contents.tests.iter().enumerate() {
            let (group, operation) = test.module().split_once("::").unwrap_or_default();
            groups.entry(group).or_default().entry(operation).or_default().push((
                position,
                test.short_name(),
                standing,
            ));
        }
        // The groups stand beside the user's code, where a module would hide a crate of the same name.
        let mentioned = self.module.path_roots();
        let group = |(name, operations): (&str, BTreeMap<&str, Cases<'_>>)| {
            let name = if mentioned.iter().any(|root| root == name) { format!("{name}_") } else { name.into() };
            nested(&name, operations.iter().map(|(name, cases)| self.operation(name, cases)).collect())
        };
        groups.into_iter().map(group).collect()
    }

    fn operation(&self, name: &str, cases: &Cases<'_>) -> TokenStream {
        let positions = |wanted: fn(&Standing) -> bool| {
            cases.iter().filter(|(.., standing)| wanted(standing)).map(|(position, ..)| *position).collect::<Vec<_>>()
        };
        let (running, known) =
            (positions(|it| *it == Standing::Runs), positions(|it| matches!(it, Standing::Known(_))));
        let unused = |name| words::unused(name, |name| cases.iter().any(|(_, taken, _)| *taken == name));
        let mut tests = TokenStream::new();
        for (position, name, standing) in cases {
            match standing {
                Standing::Runs if self.per_operation => {}
                Standing::Runs => tests.extend(self.test(name, &quote!(Case(#position)), None)),
                Standing::Ignored(reason) | Standing::Known(reason) => {
                    tests.extend(self.test(name, &quote!(Case(#position)), Some(reason)))
                }
            }
        }
        if self.per_operation && !running.is_empty() {
            tests.extend(self.test(&unused("cases"), &quote!(Operation(&[#(#running),*])), None));
        }
        if !known.is_empty() {
            tests.extend(self.test(&unused("known_findings"), &quote!(KnownFindings(&[#(#known),*])), None));
        }
        nested(name, tests)
    }
}

fn nested(name: &str, items: TokenStream) -> TokenStream {
    let name = Ident::new(name, Span::call_site());
    quote!(mod #name { use super::*; #items })
}
