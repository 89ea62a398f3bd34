//! Who a call is sent as: declared users, log-ins, OAuth2 tokens, and users signed up for the case.

use std::sync::Arc;
use std::time::{Duration, Instant};

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use reqwest::cookie::{CookieStore, Jar};
use resttsllm_core::config::{User, expand_environment};
use resttsllm_core::graph::is_password;
use resttsllm_core::script::{Call, MAIN};
use resttsllm_core::spec::{Location, Operation, OperationId, Scheme};
use resttsllm_core::tsl::template::{self, Expression};
use resttsllm_core::tsl::{Case, user};
use resttsllm_core::wire::{body, media};
use resttsllm_core::{json, words};
use serde_json::{Value, json};

use super::secrets::Secrets;
use super::{Exchange, Reply, Scope, Sent, Session, Stop};

const TOKEN_FIELDS: &str = "access_token token jwt auth_token id_token access api_key key session_token session_id";

#[derive(Clone, Default)]
pub struct Identity {
    user: User,
    jar: Arc<Jar>,
    refresh_token: Option<String>,
    expires: Option<Instant>,
    /// Its token came from a log-in, and another can be had.
    renewable: bool,
}

impl Identity {
    pub(super) fn has_credential(&self) -> bool {
        self.user != User { role: self.user.role.clone(), ..User::default() }
    }

    /// Adds the credential of exactly one of the operation's alternatives.
    pub(super) fn sign(&self, sent: &mut Sent, operation: Option<&Operation>, session: &Session<'_>) {
        let user = &self.user;
        for (location, fields) in
            [(Location::Header, &user.headers), (Location::Query, &user.query), (Location::Cookie, &user.cookies)]
        {
            fields.iter().for_each(|(name, value)| sent.add(location, name, value));
        }
        let cookies = sent.url.parse().ok().and_then(|url| self.jar.cookies(&url));
        let cookies = cookies.as_ref().and_then(|cookies| cookies.to_str().ok()).unwrap_or_default();
        sent.add_cookie(cookies);
        let bearer = || user.token.as_ref().map(|token| (Location::Header, "Authorization", format!("Bearer {token}")));
        let basic = || {
            user.username
                .as_ref()
                .map(|name| (Location::Header, "Authorization", basic(name, user.password.as_deref())))
        };
        let known = &session.suite.spec.service.schemes;
        let credential = |scheme: &String| match known.get(scheme)? {
            Scheme::Basic => basic(),
            Scheme::Bearer { .. } => bearer(),
            Scheme::ApiKey { location: Location::Cookie, name, .. } if cookies.contains(&format!("{name}=")) => None,
            Scheme::ApiKey { location, name, prefix } => {
                user.token.as_ref().map(|token| (*location, name.as_str(), format!("{prefix}{token}")))
            }
            Scheme::Other => None,
        };
        let alternatives = operation.map_or(&[][..], |operation| &operation.security);
        let chosen = alternatives
            .iter()
            .filter(|schemes| !schemes.is_empty())
            .find_map(|schemes| schemes.keys().map(credential).collect::<Option<Vec<_>>>());
        // Many specs do not say how their server authenticates.
        let undeclared = || {
            bearer()
                .or_else(|| basic().filter(|_| !self.renewable))
                .filter(|_| known.is_empty() || operation.is_none())
                .into_iter()
                .collect()
        };
        chosen
            .unwrap_or_else(undeclared)
            .into_iter()
            .for_each(|(location, name, value)| sent.add(location, name, &value));
    }

    pub(super) fn keep_cookies(&self, url: &str, reply: &Reply) {
        let cookies: Vec<_> = reply
            .headers
            .iter()
            .filter(|(name, _)| name == "set-cookie")
            .filter_map(|(_, value)| value.parse().ok())
            .collect();
        if !cookies.is_empty()
            && let Ok(url) = url.parse()
        {
            self.jar.set_cookies(&mut cookies.iter(), &url);
        }
    }

    fn take_token(&mut self, exchange: &Exchange, secrets: &mut Secrets) {
        let field = |name: &str| exchange.capture(&["response".into(), name.into()]);
        let text = |name: &str| field(name).and_then(|value| value.as_str().map(str::to_owned));
        let in_header =
            || exchange.reply.header("authorization").and_then(|value| value.rsplit(' ').next()).map(str::to_owned);
        let whole = || {
            Some(exchange.reply.text().trim().trim_matches('"').to_owned())
                .filter(|text| text.len() >= 16 && !text.contains([' ', '{', '<']))
        };
        self.user.token = TOKEN_FIELDS.split(' ').find_map(text).or_else(in_header).or_else(whole);
        self.refresh_token = text("refresh_token").or(self.refresh_token.take());
        let lifetime = field("expires_in")
            .and_then(|seconds| seconds.as_u64())
            .map(|seconds| Duration::from_secs(seconds.min(1 << 30)));
        self.expires = lifetime.map(|lifetime| Instant::now() + lifetime.mul_f32(0.9));
        self.renewable = true;
        self.user.token.iter().chain(&self.refresh_token).for_each(|token| secrets.add("token", token));
    }
}

fn basic(name: &str, password: Option<&str>) -> String {
    format!("Basic {}", BASE64_STANDARD.encode(format!("{name}:{}", password.unwrap_or_default())))
}

fn is_user_name(name: &str) -> bool {
    words::mention(name, "username user login email identifier account name id")
}

/// A config's user with the environment's values in it, added to the target's user of the same name.
pub(super) fn declared(configured: Option<&User>, given: Option<&User>, secrets: &mut Secrets) -> Result<User, String> {
    let mut expand = |text: &str| expand_environment(text, &mut |value| secrets.add("secret", value)).map(Value::from);
    let mut merged = json::map_strings(&json::of(&configured.cloned().unwrap_or_default()), &mut expand)?;
    let given = json::of(&given);
    json::each_leaf(&given, &json::Pointer::default(), &mut |pointer, value| {
        if !value.is_null() {
            json::set(&mut merged, &pointer.keys(), value.clone());
        }
    });
    let user: User = serde_json::from_value(merged).map_err(|error| error.to_string())?;
    user.headers.iter().for_each(|(name, value)| secrets.add_header(name, value));
    user.query.iter().chain(&user.cookies).for_each(|(name, value)| secrets.add(name, value));
    for (label, secret) in
        [("token", &user.token), ("password", &user.password), ("client_secret", &user.client_secret)]
    {
        secret.iter().for_each(|secret| secrets.add(label, secret));
    }
    for (name, secret) in [(&user.username, &user.password), (&user.client_id, &user.client_secret)] {
        name.iter().for_each(|name| secrets.add_header("Authorization", &basic(name, secret.as_deref())));
    }
    Ok(user)
}

impl<'a> Session<'a> {
    /// The user that a name stands for: a role's name is its first holder, or else the default user.
    pub(super) fn resolve_user(&self, name: &str) -> String {
        let is_known =
            self.users.contains_key(name) || [user::ANONYMOUS, user::FORGED, user::OTHER, user::OWN].contains(&name);
        let holder = || {
            self.users
                .iter()
                .find(|(_, user)| user.role.as_deref() == Some(name))
                .map_or(user::DEFAULT, |(holder, _)| holder)
        };
        if is_known { name } else { holder() }.into()
    }

    pub(super) fn identity(
        &mut self,
        scope: &mut Scope,
        name: &str,
        operation: Option<&Operation>,
    ) -> Result<Identity, Stop> {
        let is_current = |identity: &&Identity| identity.expires.is_none_or(|end| Instant::now() < end);
        if let Some(identity) = scope.identities.get(name).or(self.identities.get(name)).filter(is_current) {
            return Ok(identity.clone());
        }
        let user = self.users.get(name).filter(|_| name != user::OWN).cloned().unwrap_or_default();
        let mut identity = Identity { user, ..Identity::default() };
        let is_wanted =
            name != user::DEFAULT || operation.is_some_and(|it| it.security.iter().any(|schemes| !schemes.is_empty()));
        let accounts = &self.suite.spec.service.accounts;
        match name {
            user::ANONYMOUS => return Ok(Identity::default()),
            user::FORGED => {
                let mut invented = || Some(format!("{:016x}{:016x}", self.random.bits(), self.random.bits()));
                let user = User { token: invented(), username: invented(), password: invented(), ..User::default() };
                return Ok(Identity { user, ..Identity::default() });
            }
            _ if let Some(reason) = self.refused.get(name) => return Err(Stop::Setup(reason.clone())),
            _ if identity.has_credential() => self.authenticate(name, &mut identity)?,
            _ if !is_wanted => return Ok(identity),
            _ if let Some(sign_up) = &accounts.sign_up => {
                let account = match scope.accounts.get(name) {
                    Some(account) => account.clone(),
                    None => self.sign_up(scope, sign_up)?,
                };
                identity = self.log_in_as(&account)?;
                scope.accounts.insert(name.into(), account);
            }
            user::DEFAULT => return Ok(identity),
            _ => return Err(Stop::Setup(missing_credential(name))),
        }
        scope.identities.insert(name.into(), identity.clone());
        Ok(identity)
    }

    /// Forgets a token that the server no longer takes. Tells whether a new one can be had.
    pub(super) fn expire(&mut self, scope: &mut Scope, name: &str) -> bool {
        let Some(identity) = self.identities.get_mut(name) else { return false };
        identity.expires = Some(Instant::now());
        scope.identities.remove(name);
        true
    }

    /// Trades a declared password or client secret for a token, where the spec has a way to.
    fn authenticate(&mut self, name: &str, identity: &mut Identity) -> Result<(), Stop> {
        let (service, user) = (&self.suite.spec.service, identity.user.clone());
        let token_path = service
            .schemes
            .values()
            .find_map(|it| if let Scheme::Bearer { token_path } = it { token_path.as_ref() } else { None });
        let token_url = user.token_url.clone().or(token_path.map(|path| self.url_on_target(path)));
        let exchange = match (token_url, &service.accounts.log_in) {
            _ if user.token.is_some() || (user.client_id.is_none() && user.username.is_none()) => return Ok(()),
            (Some(url), _) => {
                let refresh = self.identities.get(name).and_then(|old| old.refresh_token.clone());
                let refreshed = refresh.map(|token| self.request_token(&url, &user, Some(token))).transpose()?;
                refreshed
                    .filter(|it| it.reply.is_success())
                    .map_or_else(|| self.request_token(&url, &user, None), Ok)?
            }
            (None, Some(log_in)) if user.username.is_some() => {
                let mut call = self.valid_call(log_in)?;
                for pointer in call.request.leaves().into_iter().map(|(pointer, _)| pointer).collect::<Vec<_>>() {
                    let value = if is_password(&pointer.name()) { &user.password } else { &user.username };
                    if is_password(&pointer.name()) || is_user_name(&pointer.name()) {
                        call.request.set(&pointer, template::literal(&json!(value)));
                    }
                }
                self.send(&call, &Scope::default(), identity)?
            }
            _ => return Ok(()),
        };
        if !exchange.reply.is_success() {
            self.secrets.harvest(&exchange);
            let (status, words) =
                (exchange.reply.status, words::excerpt(&self.secrets.hide(&exchange.reply.text()), 200));
            let reason =
                format!("the user `{name}` cannot log in: {status} {words}; check [users.{name}] in resttsllm.toml");
            self.refused.extend((status / 100 == 4).then(|| (name.into(), reason.clone())));
            return Err(Stop::Setup(reason));
        }
        identity.take_token(&exchange, &mut self.secrets);
        self.identities.insert(name.into(), identity.clone());
        Ok(())
    }

    /// A path from the spec, on the target's own origin.
    fn url_on_target(&self, path: &str) -> String {
        let base = &self.rules.base;
        let origin_length = base.match_indices('/').nth(2).map_or(base.len(), |(at, _)| at);
        let is_under_base = self.suite.spec.route("POST", path).is_some();
        format!("{}{path}", if is_under_base { base } else { &base[..origin_length] })
    }

    /// RFC 6749: the refresh, password or client-credentials grant. The client authenticates by Basic, then by form.
    fn request_token(&mut self, url: &str, user: &User, refresh_token: Option<String>) -> Result<Exchange, Stop> {
        let mut form = match (refresh_token, &user.username) {
            (Some(token), _) => json!({"grant_type": "refresh_token", "refresh_token": token}),
            (None, Some(name)) => {
                json!({"grant_type": "password", "username": name, "password": user.password, "scope": user.scope})
            }
            (None, None) => json!({"grant_type": "client_credentials", "scope": user.scope}),
        };
        let mut attempt = |form: &Value, authorization: Option<String>| {
            let bytes = body::encode(form, media::FORM, None, &self.suite.spec.schemas).bytes;
            let mut sent = Sent { method: "POST".into(), url: url.into(), body: Some(bytes), ..Sent::default() };
            sent.add_header("Content-Type", media::FORM);
            authorization.iter().for_each(|value| sent.add_header("Authorization", value));
            self.transmit(&sent).map(|reply| Exchange { sent, reply, ..Exchange::default() })
        };
        let first = attempt(&form, user.client_id.as_ref().map(|id| basic(id, user.client_secret.as_deref())))?;
        if first.reply.is_success() || user.client_id.is_none() {
            return Ok(first);
        }
        (form["client_id"], form["client_secret"]) = (json!(user.client_id), json!(user.client_secret));
        attempt(&form, None)
    }

    fn valid_call(&self, operation: &OperationId) -> Result<Call<'a>, Stop> {
        Ok(self.sources().script(Some(operation), &Case::default()).map_err(Stop::Setup)?.main().clone())
    }

    fn sign_up(&mut self, scope: &mut Scope, operation: &OperationId) -> Result<Arc<Exchange>, Stop> {
        let case = Case { user: Some(user::ANONYMOUS.into()), ..Case::default() };
        let script = self.sources().script(Some(operation), &case).map_err(Stop::Setup)?;
        let mut own = Scope::default();
        let result = self.arrange(&mut own, &script).and_then(|()| self.call(&mut own, script.main(), MAIN));
        scope.made.append(&mut own.made);
        result.and_then(|account| if account.reply.is_success() { Ok(account) } else { Err(Stop::Refused(account)) })
    }

    /// Logs in with what a sign-up sent.
    pub(super) fn log_in_as(&mut self, account: &Arc<Exchange>) -> Result<Identity, Stop> {
        let sent = account.request.leaves();
        let field = |is_it: &dyn Fn(&str) -> bool| {
            sent.iter().find(|(pointer, _)| is_it(&pointer.name())).map(|(_, value)| json::text(value))
        };
        let username = field(&|name| words::squash(name) == "username").or_else(|| field(&is_user_name));
        let mut identity = Identity {
            user: User { username, password: field(&is_password), ..User::default() },
            ..Identity::default()
        };
        if let Some(log_in) = &self.suite.spec.service.accounts.log_in {
            let call = self.valid_call(log_in)?;
            let mut signed_up = Scope::default();
            for expression in call
                .request
                .leaves()
                .into_iter()
                .flat_map(|(_, value)| template::expressions(value).unwrap_or_default())
            {
                if let Expression::Capture { exchange, .. } = expression {
                    signed_up.bind(&exchange, account.clone());
                }
            }
            let exchange =
                self.send(&call, &signed_up, &Identity { jar: identity.jar.clone(), ..Identity::default() })?;
            if !exchange.reply.is_success() {
                return Err(Stop::Refused(exchange.into()));
            }
            identity.take_token(&exchange, &mut self.secrets);
        }
        Ok(identity)
    }
}

pub(super) fn missing_credential(name: &str) -> String {
    format!(
        "no credential for the user `{name}`: set `token`, `headers`, or `username` and `password` under [users.{name}] in \
         resttsllm.toml, or use Target::user{}",
        if name == user::DEFAULT { " or -H" } else { "" }
    )
}
