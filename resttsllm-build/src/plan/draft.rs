//! A proposed case, and the claim about it that validation must bear out.

use resttsllm_core::json::Pointer;
use resttsllm_core::spec::Operation;
use resttsllm_core::tsl::{Case, Expectation, Kind, Precondition, Statuses};
use resttsllm_core::words;

use super::inputs::Changes;

pub enum Claim {
    /// The request satisfies the spec.
    Valid,
    /// It breaks exactly one rule, here.
    Breaks(Pointer),
    /// The expectation holds whether or not it is valid.
    Unlabelled,
}

pub struct Draft {
    pub case: Case,
    pub claim: Claim,
}

impl Draft {
    /// A case whose name says what it checks.
    pub fn named(kind: Kind, name: &str, claim: Claim, status: Statuses) -> Self {
        Self {
            case: Case {
                id: words::identifier(name),
                kind,
                expected_response: Expectation::status(status),
                ..Case::default()
            },
            claim,
        }
    }

    /// A case named after what it sends and the status that it expects.
    pub fn new(kind: Kind, sends: &str, claim: Claim, status: Statuses) -> Self {
        let outcome = match status.codes().next() {
            _ if status == Statuses::handled() => "is_handled".into(),
            Some(code) => format!("returns_{code}"),
            None if status.is_refusal() => "is_refused".into(),
            None => "succeeds".into(),
        };
        let sends: String = words::identifier(sends).chars().take(80).collect();
        Self::named(kind, &format!("{sends}_{outcome}"), claim, status)
    }

    /// A case that asks only that the server does not crash.
    pub fn probe(kind: Kind, sends: &str) -> Self {
        Self::new(kind, sends, Claim::Unlabelled, Statuses::handled())
    }

    #[must_use]
    pub fn with(mut self, change: impl FnOnce(&mut Case)) -> Self {
        change(&mut self.case);
        self
    }

    #[must_use]
    pub fn set(self, changes: Changes) -> Self {
        self.with(|case| case.set.extend(changes))
    }

    #[must_use]
    pub fn after(self, preconditions: impl IntoIterator<Item = Precondition>) -> Self {
        self.with(|case| case.preconditions.extend(preconditions))
    }

    #[must_use]
    pub fn then(self, steps: impl IntoIterator<Item = Case>) -> Self {
        self.with(|case| case.then.extend(steps))
    }

    #[must_use]
    pub fn by(self, user: &str) -> Self {
        self.with(|case| case.user = Some(user.into()))
    }

    #[must_use]
    pub fn rule(self, rule: impl Into<String>) -> Self {
        self.with(|case| case.rule = Some(rule.into()))
    }
}

/// The documented successes. An operation that documents only redirects succeeds by redirecting.
pub fn success(operation: &Operation) -> Statuses {
    let of_class = |class| operation.statuses().filter(move |status| status / 100 == class && *status != 304);
    let redirects = of_class(3).filter(|_| operation.method == "GET" || of_class(2).next().is_none());
    let mut codes: Vec<_> = of_class(2).chain(redirects).collect();
    // The first names the test, and a POST that documents both mostly creates.
    codes.sort_by_key(|status| !(*status == 201 && operation.method == "POST"));
    if codes.is_empty() || operation.responses.contains_key("2XX") { Statuses::success() } else { Statuses::of(codes) }
}

/// Those of `usual` that are documented, or all if none is, and those of `also` that are documented.
pub fn documented(operation: &Operation, usual: &[u16], also: &[u16]) -> Statuses {
    let is_documented = |status: &u16| operation.documents(*status);
    let has_any = usual.iter().any(is_documented);
    Statuses::of(
        usual
            .iter()
            .copied()
            .filter(|status| !has_any || is_documented(status))
            .chain(also.iter().copied().filter(is_documented)),
    )
}
