//! What a test that sends its requests one by one needs of a session.

use std::sync::Arc;

use resttsllm_core::script::{Part, Script};

use super::judge::contract;
use super::{Exchange, Scope, Session, Step, Stop, transcript};

impl Session<'_> {
    /// Checks a script that has grown against the safety rules, and sends the calls that the scope does not have yet.
    pub(crate) fn resume(&mut self, scope: &mut Scope, script: &Script<'_>) -> Result<(), Stop> {
        self.arrange(scope, script)?;
        script.calls.iter().try_for_each(|call| match call.part {
            Part::Arrange => self.prepare(scope, script, call),
            _ if scope.get(&call.name).is_some() => Ok(()),
            _ => self.call(scope, call, &call.name).map(drop),
        })
    }

    /// How a reply differs from what the spec documents for its status.
    pub(crate) fn breaches(&self, exchange: &Exchange) -> Vec<String> {
        let spec = &self.suite.spec;
        let operation = exchange.operation.as_ref().and_then(|id| spec.operations.get(id));
        let faults = operation.into_iter().flat_map(|it| contract::check(spec, it, exchange).faults);
        faults.map(|(_, message)| message).collect()
    }

    /// A failure with the exchanges that led to it, and with every secret hidden.
    pub(crate) fn recount(&mut self, message: &str, exchanges: &[Arc<Exchange>]) -> String {
        let message = self.redact(message, exchanges);
        let steps: Vec<_> = exchanges.iter().map(|exchange| transcript::step(exchange, &self.secrets)).collect();
        format!("{message}\n{}", Step::listing(&steps))
    }
}
