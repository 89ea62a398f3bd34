//! The requests by which a user gets a credential: OAuth2 grants, log-ins and sign-ups.

use std::sync::Arc;

use resttsllm_core::config::User;
use resttsllm_core::graph::is_password;
use resttsllm_core::script::{Call, MAIN};
use resttsllm_core::spec::{OperationId, Scheme};
use resttsllm_core::tsl::template::{self, Expression};
use resttsllm_core::tsl::{Case, user};
use resttsllm_core::wire::{body, media};
use resttsllm_core::{json, words};
use serde_json::{Value, json};

use super::identity::{Identity, basic};
use super::{Exchange, Scope, Sent, Session, Stop};

fn is_user_name(name: &str) -> bool {
    words::mention(name, "username user login email identifier account name id")
}

impl<'a> Session<'a> {
    /// Trades a declared password or client secret for a token, where the spec has a way to.
    pub(super) fn authenticate(&mut self, name: &str, identity: &mut Identity) -> Result<(), Stop> {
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

    pub(super) fn sign_up(&mut self, scope: &mut Scope, operation: &OperationId) -> Result<Arc<Exchange>, Stop> {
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
