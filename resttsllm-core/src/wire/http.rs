//! What the clients of targets and of models both need to know of HTTP.

use std::net::IpAddr;
use std::time::{Duration, SystemTime};

/// Whether the host of a URL is this machine.
pub fn is_loopback(host: &str) -> bool {
    host == "localhost" || host.trim_matches(['[', ']']).parse().is_ok_and(|address: IpAddr| address.is_loopback())
}

/// The wait that a `Retry-After` header asks for, in seconds or as a date.
pub fn retry_after(value: &str) -> Option<Duration> {
    let until_date =
        || Some(httpdate::parse_http_date(value).ok()?.duration_since(SystemTime::now()).unwrap_or_default());
    value.trim().parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok()).or_else(until_date)
}
