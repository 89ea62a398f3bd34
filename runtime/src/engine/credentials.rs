//! Who a call is sent as: a declared user, the holder of a role, or one signed up for the case.

use std::time::Instant;

use resttsllm_core::config::{User, expand_environment};
use resttsllm_core::json;
use resttsllm_core::spec::Operation;
use resttsllm_core::tsl::user;
use serde_json::Value;

use super::identity::{Identity, basic};
use super::secrets::Secrets;
use super::{Scope, Session, Stop};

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

impl Session<'_> {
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
            _ => return Err(Stop::NoCredential(name.into())),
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
}
