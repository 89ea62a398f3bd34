//! The module under the attribute, and the functions in it that the suite calls.

use proc_macro2::{TokenStream, TokenTree};
use quote::ToTokens;
use syn::parse::{Parse, ParseStream};
use syn::{Attribute, Error, Item, ItemFn, ItemMod, Result, Signature};

pub struct Module {
    pub item: ItemMod,
    pub app: Option<Signature>,
    /// The attributes of `app()`, if one of them makes a test.
    pub forwarded: Vec<Attribute>,
    pub spec: Option<Signature>,
    /// The `#[test]` functions that take an `Api`, which are no longer in `item`.
    pub written: Vec<ItemFn>,
    /// The names in `.value("name", …)`, which decide whether a case can run.
    pub value_names: Vec<String>,
}

impl Parse for Module {
    fn parse(input: ParseStream<'_>) -> Result<Self> {
        let mut item: ItemMod = input
            .parse()
            .map_err(|error| Error::new(error.span(), "the suite goes on a module, as in `mod api {}`"))?;
        let value_names = value_names(item.to_token_stream());
        let (mut app, mut forwarded, mut spec) = (None, Vec::new(), None);
        let Some((_, items)) = &mut item.content else {
            return Err(Error::new_spanned(&item, "the suite's module needs a body, as in `mod api {}`"));
        };
        let mut written = Vec::new();
        items.retain(|item| match item {
            Item::Fn(function) if takes_api(function) => {
                written.push(function.clone());
                false
            }
            _ => true,
        });
        if let Some(keyword) = written.iter().find_map(|function| function.sig.asyncness) {
            return Err(Error::new_spanned(keyword, "`Api` blocks, so a test that takes it is not async"));
        }
        for function in
            items.iter_mut().filter_map(|item| if let Item::Fn(function) = item { Some(function) } else { None })
        {
            let (is_app, signature) = (function.sig.ident == "app", &function.sig);
            if !is_app && signature.ident != "spec" {
                continue;
            }
            let last_name = |attribute: &Attribute| {
                attribute.path().segments.last().map(|last| last.ident.to_string()).unwrap_or_default()
            };
            if is_app && function.attrs.iter().any(|attribute| last_name(attribute) == "test") {
                let stays = |attribute: &Attribute| ["doc", "allow", "expect"].contains(&last_name(attribute).as_str());
                (function.attrs, forwarded) = std::mem::take(&mut function.attrs).into_iter().partition(stays);
            } else if !signature.inputs.is_empty() {
                let reason = if is_app {
                    "`app()` takes arguments only under a test attribute that supplies them"
                } else {
                    "`spec()` takes no arguments"
                };
                return Err(Error::new_spanned(&signature.inputs, reason));
            }
            *if is_app { &mut app } else { &mut spec } = Some(signature.clone());
        }
        Ok(Self { item, app, forwarded, spec, written, value_names })
    }
}

fn takes_api(function: &ItemFn) -> bool {
    let is_test = function.attrs.iter().any(|attribute| attribute.path().is_ident("test"));
    is_test && function.sig.ident != "app" && !function.sig.inputs.is_empty()
}

impl Module {
    /// The names that start a path in the user's code, such as `todo` in `todo::app()`.
    pub fn path_roots(&self) -> Vec<String> {
        fn roots(tokens: TokenStream) -> Vec<String> {
            let tokens: Vec<_> = tokens.into_iter().collect();
            let is_colon =
                |index: usize| matches!(tokens.get(index), Some(TokenTree::Punct(mark)) if mark.as_char() == ':');
            let found = tokens.iter().enumerate().flat_map(|(index, token)| match token {
                TokenTree::Group(group) => roots(group.stream()),
                TokenTree::Ident(name)
                    if is_colon(index + 1) && is_colon(index + 2) && !(index > 1 && is_colon(index - 2)) =>
                {
                    vec![name.to_string()]
                }
                _ => Vec::new(),
            });
            found.collect()
        }
        let forwarded = self.forwarded.iter().map(ToTokens::to_token_stream);
        let written = self.written.iter().map(ToTokens::to_token_stream);
        forwarded.chain(written).chain([self.item.to_token_stream()]).flat_map(roots).collect()
    }
}

fn value_names(tokens: TokenStream) -> Vec<String> {
    let (mut names, mut follows_value) = (Vec::new(), false);
    for token in tokens {
        if let TokenTree::Group(group) = &token {
            let first = group.stream().into_iter().next().filter(|_| follows_value);
            names
                .extend(first.and_then(|first| syn::parse2::<syn::LitStr>(first.into()).ok()).map(|name| name.value()));
            names.extend(value_names(group.stream()));
        }
        follows_value = matches!(&token, TokenTree::Ident(name) if name == "value");
    }
    names
}
