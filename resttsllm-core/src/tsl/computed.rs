//! Values that are computed when a case runs: lengths, unique values and times are never typed.

use jiff::{SignedDuration, Timestamp};
use serde_json::Value;

use crate::random::Random;
use crate::words;

/// From this length, random text collides with nothing.
pub const UNIQUE_LENGTH: usize = 8;
const MAX_LENGTH: usize = 1 << 20;
const FUNCTIONS: [&str; 9] = ["unique", "text", "uuid", "integer", "now", "today", "timestamp", "repeat", "matching"];

#[derive(Clone, Debug, PartialEq)]
pub enum Computed {
    /// `unique(n)` and `text(n)`: so many random lower-case letters.
    Letters(usize),
    Uuid,
    Integer(i64, i64),
    /// `now(+1d)`: a date and time, so many seconds from now.
    Now(i64),
    Today(i64),
    /// Seconds since 1970.
    Timestamp(i64),
    Repeat(String, usize),
    Matching {
        pattern: String,
        shortest: usize,
        longest: usize,
    },
}

impl Computed {
    pub(super) fn parse(function: &str, arguments: &str) -> Result<Self, String> {
        let listed: Option<Vec<Value>> = serde_json::from_str(&format!("[{arguments}]")).ok();
        let count = |value: &Value| {
            value.as_u64().and_then(|count| usize::try_from(count).ok()).filter(|count| *count <= MAX_LENGTH)
        };
        let parsed = || match (function, listed.as_deref()) {
            ("now", _) => offset(arguments).map(Self::Now),
            ("today", _) => offset(arguments).map(Self::Today),
            ("timestamp", _) => offset(arguments).map(Self::Timestamp),
            ("unique", Some([])) => Some(Self::Letters(12)),
            ("unique" | "text", Some([length])) => count(length).map(Self::Letters),
            ("uuid", Some([])) => Some(Self::Uuid),
            ("integer", Some([low, high])) => low
                .as_i64()
                .zip(high.as_i64())
                .filter(|(low, high)| low <= high)
                .map(|(low, high)| Self::Integer(low, high)),
            ("repeat", Some([Value::String(text), times])) => count(times)
                .filter(|times| times * text.len() <= 4 * MAX_LENGTH)
                .map(|times| Self::Repeat(text.clone(), times)),
            ("matching", Some([Value::String(pattern), shortest, longest])) => {
                Some(Self::Matching { pattern: pattern.clone(), shortest: count(shortest)?, longest: count(longest)? })
            }
            _ => None,
        };
        parsed().ok_or_else(|| match FUNCTIONS.contains(&function) {
            true => format!("`{function}({arguments})` has the wrong arguments, or a length over {MAX_LENGTH}"),
            false => format!(
                "`{function}` is neither a function nor `exchange.field`{}",
                words::suggestion(function, FUNCTIONS)
            ),
        })
    }

    pub fn is_unique(&self) -> bool {
        match self {
            Self::Letters(length) => *length >= UNIQUE_LENGTH,
            Self::Uuid => true,
            Self::Matching { pattern, shortest, longest } => {
                let Some(proposer) = crate::schema::pattern::Proposer::new(pattern) else { return false };
                let stretch = 12.clamp(*shortest, *longest.max(shortest));
                let sample = |seed| proposer.propose(stretch, false, &mut Random::seeded(seed));
                let differing =
                    sample(1).chars().zip(sample(2).chars()).take(*longest).filter(|(one, two)| one != two).count();
                differing >= UNIQUE_LENGTH - 1
            }
            _ => false,
        }
    }

    /// The value at a moment, given in seconds since 1970.
    #[cfg(feature = "validate")]
    pub fn value(&self, random: &mut Random, now: i64) -> Result<Value, String> {
        let time = |offset: &i64| {
            Timestamp::from_second(now + offset).map(|time| time.to_string()).map_err(|error| error.to_string())
        };
        Ok(match self {
            Self::Letters(length) => {
                (0..*length).map(|_| char::from(b'a' + random.below(26) as u8)).collect::<String>().into()
            }
            Self::Uuid => {
                let hex = format!("{:016x}{:016x}", random.bits(), random.bits());
                format!("{}-{}-4{}-a{}-{}", &hex[..8], &hex[8..12], &hex[13..16], &hex[17..20], &hex[20..]).into()
            }
            Self::Integer(low, high) => {
                low.wrapping_add_unsigned(random.bits() % high.abs_diff(*low).saturating_add(1)).into()
            }
            Self::Now(offset) => time(offset)?.into(),
            Self::Today(offset) => time(offset)?.split('T').next().into(),
            Self::Timestamp(offset) => (now + offset).into(),
            Self::Repeat(text, times) => text.repeat(*times).into(),
            Self::Matching { pattern, shortest, longest } => {
                crate::schema::pattern::matching(pattern, *shortest, *longest, random)
                    .ok_or_else(|| {
                        format!("no text of {shortest} to {longest} characters was found that matches `{pattern}`")
                    })?
                    .into()
            }
        })
    }
}

/// Seconds from `+2d`, `-1h`, `+30m` or `+5s`.
fn offset(text: &str) -> Option<i64> {
    let text = text.trim().trim_matches('"');
    match text.strip_suffix('d') {
        _ if text.is_empty() => Some(0),
        Some(days) => days.parse::<i32>().ok().map(|days| i64::from(days) * 86_400),
        None => text
            .parse::<SignedDuration>()
            .ok()
            .map(|duration| duration.as_secs())
            .filter(|seconds| seconds.abs() < 1 << 40),
    }
}

/// Seconds since 1970.
pub fn now() -> i64 {
    Timestamp::now().as_second()
}

/// The instant that a text names, in seconds since 1970. A time without an offset is taken as UTC.
pub fn instant(text: &str) -> Option<i64> {
    let spellings = [text.to_owned(), format!("{text}Z"), format!("{text}T00:00:00Z")];
    spellings.iter().find_map(|spelling| spelling.parse::<Timestamp>().ok()).map(Timestamp::as_second)
}
