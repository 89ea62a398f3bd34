//! The statuses that a case accepts.

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};
use serde_json::Value;

use crate::json;

/// Codes such as `201` and classes such as `4XX`. With none, any 2xx.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Statuses(
    /// A class is kept as its first digit.
    Vec<u16>,
);

impl Statuses {
    pub fn of(codes: impl IntoIterator<Item = u16>) -> Self {
        let mut codes: Vec<_> = codes.into_iter().collect();
        codes.dedup();
        Self(codes)
    }

    pub fn success() -> Self {
        Self(vec![2])
    }

    pub fn refusal() -> Self {
        Self(vec![4])
    }

    /// Anything but a crash, written `not 5XX`.
    pub fn handled() -> Self {
        Self(vec![2, 3, 4])
    }

    pub fn accepts(&self, status: u16) -> bool {
        self.names(status) || self.0.contains(&(status / 100)) || (self.0.is_empty() && status / 100 == 2)
    }

    pub fn names(&self, status: u16) -> bool {
        self.0.contains(&status)
    }

    /// The exact codes, without the classes.
    pub fn codes(&self) -> impl Iterator<Item = u16> {
        self.0.iter().copied().filter(|code| *code >= 100)
    }

    /// Whether it accepts some status of a class, given as its first digit.
    pub fn touches(&self, class: u16) -> bool {
        self.accepts(class * 100) || self.codes().any(|code| code / 100 == class)
    }

    /// Whether only a 4xx will do.
    pub fn is_refusal(&self) -> bool {
        self.touches(4) && !self.touches(2) && !self.touches(3)
    }

    fn written(&self) -> Vec<Value> {
        self.0.iter().map(|code| if *code < 10 { format!("{code}XX").into() } else { Value::from(*code) }).collect()
    }
}

impl std::fmt::Display for Statuses {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match json::of(self) {
            Value::Array(all) if all.is_empty() => formatter.write_str("2XX"),
            Value::Array(all) => formatter.write_str(&all.iter().map(json::text).collect::<Vec<_>>().join(" or ")),
            one => formatter.write_str(&json::text(&one)),
        }
    }
}

impl Serialize for Statuses {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.written().as_slice() {
            _ if *self == Self::handled() => "not 5XX".serialize(serializer),
            [only] => only.serialize(serializer),
            all => all.serialize(serializer),
        }
    }
}

impl<'de> Deserialize<'de> for Statuses {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let written = Value::deserialize(deserializer)?;
        if json::text(&written).eq_ignore_ascii_case("not 5XX") {
            return Ok(Self::handled());
        }
        let read = |status: &Value| {
            let text = json::text(status).to_uppercase();
            let (digits, range) = text.strip_suffix("XX").map_or((text.as_str(), 100..=599), |class| (class, 1..=5));
            digits.parse().ok().filter(|code| range.contains(code)).ok_or_else(|| {
                de::Error::custom(format!("`{text}` is not a status; write 201, 4XX, `not 5XX` or a list"))
            })
        };
        json::one_or_more(&written).iter().map(read).collect::<Result<_, _>>().map(Self)
    }
}
