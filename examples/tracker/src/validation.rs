//! The checks behind the constraints that `openapi.yaml` states.

use std::ops::RangeInclusive;

use time::{Date, Month};

/// `Err` holds a message for the client.
pub type Verdict = Result<(), String>;

pub trait Validate {
    fn validate(&self) -> Verdict;
}

pub fn length(field: &str, value: &str, allowed: RangeInclusive<usize>) -> Verdict {
    if allowed.contains(&value.chars().count()) {
        return Ok(());
    }
    let (min, max) = allowed.into_inner();
    Err(format!("{field} must have {min} to {max} characters"))
}

pub fn range(field: &str, value: i64, allowed: RangeInclusive<i64>) -> Verdict {
    if allowed.contains(&value) {
        return Ok(());
    }
    let (min, max) = allowed.into_inner();
    Err(format!("{field} must be between {min} and {max}"))
}

pub fn date(field: &str, value: &str) -> Verdict {
    match parse_date(value) {
        Some(_) => Ok(()),
        None => Err(format!("{field} must be a date in the form YYYY-MM-DD")),
    }
}

// Date libraries also take signed years, which RFC 3339 forbids and which do not sort as text.
fn parse_date(value: &str) -> Option<Date> {
    let (year, rest) = value.split_once('-')?;
    let (month, day) = rest.split_once('-')?;
    let digits = |part: &str, count| part.len() == count && part.bytes().all(|b| b.is_ascii_digit());
    if !(digits(year, 4) && digits(month, 2) && digits(day, 2)) {
        return None;
    }
    let month = Month::try_from(month.parse::<u8>().ok()?).ok()?;
    Date::from_calendar_date(year.parse().ok()?, month, day.parse().ok()?).ok()
}

pub fn email(value: &str) -> Verdict {
    length("email", value, 3..=254)?;
    let atom_char = |c: char| c.is_ascii_alphanumeric() || "!#$%&'*+-/=?^_`{|}~".contains(c);
    let atom = |atom: &str| !atom.is_empty() && atom.chars().all(atom_char);
    let label = |label: &str| {
        !label.is_empty()
            && !label.starts_with('-')
            && !label.ends_with('-')
            && label.chars().all(|c| c.is_ascii_alphanumeric() || c == '-')
    };
    match value.split_once('@') {
        Some((local, host)) if local.split('.').all(atom) && host.split('.').all(label) => Ok(()),
        _ => Err("email must be an email address".into()),
    }
}

pub fn project_key(value: &str) -> Verdict {
    length("key", value, 2..=10)?;
    let allowed = |c: char| c.is_ascii_uppercase() || c.is_ascii_digit();
    if value.starts_with(|c: char| c.is_ascii_uppercase()) && value.chars().all(allowed) {
        return Ok(());
    }
    Err("key must start with a letter and use only A-Z and 0-9".into())
}

pub fn color(value: &str) -> Verdict {
    match value.strip_prefix('#') {
        Some(hex) if hex.len() == 6 && hex.chars().all(|c| c.is_ascii_hexdigit()) => Ok(()),
        _ => Err("color must have the form #rrggbb".into()),
    }
}
