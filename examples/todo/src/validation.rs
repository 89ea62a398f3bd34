//! The checks behind the constraints that the schemas state.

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

pub fn username(value: &str) -> Verdict {
    length("username", value, 3..=32)?;
    let allowed = |c| matches!(c, 'a'..='z' | '0'..='9' | '_');
    if value.starts_with(|c: char| c.is_ascii_lowercase()) && value.chars().all(allowed) {
        return Ok(());
    }
    Err("username must start with a letter and use only a-z, 0-9 and _".into())
}
