//! Text by format, by field name and by pattern.

use resttsllm_core::graph::is_password;
use resttsllm_core::schema::Shape;
use resttsllm_core::words::{self, end_with, mention};
use serde_json::Value;

use super::{Want, examples};

/// A picture of one pixel.
const PNG: &str = "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==";
/// A well-formed Ed25519 public key, whose private half nobody has.
const SSH_KEY: &str = "ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIA${unique(42)}";
const LONGEST: usize = 1 << 20;
const FREE_TEXT: &str = "title description text body content comment message note notes summary bio subject reason caption remark remarks details";
const NAMES: &str = "name username login slug key code handle nickname alias label tag sku identifier";

/// What a field's name says about its form, by its last word.
const BY_NAME: [(&str, &str); 14] = [
    ("email emails mail", "${unique(12)}@example.com"),
    ("url urls uri uris link href website homepage webhook callback endpoint", "https://example.com/${unique(8)}"),
    ("host hostname domain", "${unique(8)}.example.com"),
    ("ip", "192.0.2.1"),
    ("phone telephone mobile", "+12025550123"),
    ("color colour", "#00aabb"),
    ("currency", "USD"),
    ("country", "US"),
    ("language locale lang", "en"),
    ("timezone tz", "UTC"),
    ("cron", "0 0 * * *"),
    ("version", "1.0.0"),
    ("filename filepath file", "${unique(12)}.txt"),
    ("zip zipcode postcode", "12345"),
];

/// Whether any text is a reasonable value, as in a title.
pub fn is_free(name: &str, shape: &Shape<'_>) -> bool {
    let is_personal = end_with(name, "name")
        && (mention(name, "first last full display given family") || words::split(name).len() == 1);
    let is_constrained =
        !shape.text("format").is_empty() || !shape.text("pattern").is_empty() || !shape.choices().is_empty();
    (end_with(name, FREE_TEXT) || is_personal) && !is_constrained && !is_base64(shape) && !shape.is_binary()
}

/// Whether it names a thing, and so must differ from test to test.
pub fn is_identifying(name: &str) -> bool {
    end_with(name, NAMES) || end_with(name, "title id email") || words::squash(name).ends_with("name")
}

/// Whether the schema or the name tells enough to write a value that the server will understand.
pub fn is_understood(name: &str, shape: &Shape<'_>) -> bool {
    is_free(name, shape)
        || is_password(name)
        || by_format(name, shape).is_some()
        || !shape.text("pattern").is_empty()
        || end_with(name, "email username")
}

fn is_base64(shape: &Shape<'_>) -> bool {
    // In "hex or base64" it is one choice of several, or the value itself.
    let description = shape.text("description").to_lowercase();
    matches!(shape.text("format"), "byte" | "base64")
        || shape.text("contentEncoding") == "base64"
        || (description.contains("base64") && !words::have_phrase(&description, &["or base64", "base64 or"]))
}

fn is_ssh_key(name: &str, shape: &Shape<'_>) -> bool {
    let says = |word| mention(name, word) || mention(shape.text("description"), word);
    end_with(name, "key keys") && says("ssh openssh") && !says("private name id fingerprint path")
}

/// A start comes before its end, a filter's lower limit lies in the past, and a birth long ago.
pub fn time_offset(name: &str) -> &'static str {
    match () {
        () if mention(name, "birth birthday dob born") => "-11000d",
        () if mention(
            name,
            "end ends until to before due deadline expires expiry expiration finish finished stop max",
        ) =>
        {
            "+2d"
        }
        () if mention(name, "since after from created occurred min") => "-1d",
        () => "+1d",
    }
}

fn by_format(name: &str, shape: &Shape<'_>) -> Option<String> {
    let is_picture =
        mention(name, "image avatar photo picture logo icon") || shape.text("contentMediaType").starts_with("image/");
    Some(match shape.text("format") {
        _ if shape.is_binary() && is_picture => format!("data:image/png;base64,{PNG}"),
        _ if shape.is_binary() => "sample ${unique(12)}".into(),
        _ if is_base64(shape) => if is_picture { PNG } else { "c2FtcGxl" }.into(),
        "" if is_ssh_key(name, shape) => SSH_KEY.into(),
        "date-time" => format!("${{now({})}}", time_offset(name)),
        "date" => format!("${{today({})}}", time_offset(name)),
        "time" => "12:30:00Z".into(),
        "duration" => "PT1H".into(),
        "email" | "idn-email" => BY_NAME[0].1.into(),
        "uri" | "url" | "iri" | "uri-reference" | "iri-reference" | "uri-template" => BY_NAME[1].1.into(),
        "hostname" | "idn-hostname" => BY_NAME[2].1.into(),
        "ipv4" | "ip" => "192.0.2.1".into(),
        "ipv6" => "2001:db8::1".into(),
        "uuid" | "uuid4" | "guid" => "${uuid()}".into(),
        "int32" | "int64" | "uint32" | "uint64" | "decimal" | "number" | "double" | "float" => "1".into(),
        "json-pointer" => "/name".into(),
        _ => return None,
    })
}

/// Text of exactly this length, in the field's form as far as that allows.
pub fn of_length(name: &str, shape: &Shape<'_>, length: usize) -> Vec<Value> {
    let mut texts = Vec::new();
    if length > LONGEST {
        return Vec::new();
    } else if (shape.text("format") == "email" || end_with(name, "email")) && length > 12 {
        // A local part and a label are limited in length, so the rest goes into subdomains.
        let spare = length - 12;
        let labels = spare.saturating_sub(12) / 41;
        texts.push(format!("${{text({})}}@{}example.com", spare - labels * 41, "${text(40)}.".repeat(labels)));
    } else if matches!(shape.text("format"), "uri" | "url") && length >= 20 {
        texts.push(format!("https://example.com/${{text({})}}", length - 20));
    } else if is_password(name) && length >= 4 {
        texts.push(format!("Aa1!${{text({})}}", length - 4));
    }
    texts.push(if length == 0 { String::new() } else { format!("${{text({length})}}") });
    texts.extend(matching(shape, length, length));
    texts.into_iter().map(Value::from).collect()
}

fn matching(shape: &Shape<'_>, shortest: usize, longest: usize) -> Vec<String> {
    shape.all("pattern").map(|pattern| format!("${{matching({pattern}, {shortest}, {longest})}}")).collect()
}

pub fn candidates(shape: &Shape<'_>, want: Want<'_>) -> Vec<Value> {
    let (name, (shortest, longest)) = (want.name, shape.limits("Length"));
    let longest = longest.unwrap_or(shortest.max(256)).max(shortest);
    let length = 12.clamp(shortest, longest);
    let texts = |texts: Vec<String>| texts.into_iter().map(Value::from).collect::<Vec<_>>();
    let stated = if want.is_distinct && want.variant > 0 { Vec::new() } else { examples::stated(shape, want) };
    let unique = texts([vec![format!("${{unique({length})}}")], matching(shape, shortest, longest)].concat());
    let by_name = BY_NAME.iter().find(|(names, _)| end_with(name, names)).map(|(_, text)| (*text).to_owned());
    let is_address = BY_NAME[..4].iter().any(|(names, _)| end_with(name, names));
    let by_time = end_with(name, "date at time timestamp")
        .then(|| format!("${{{}({})}}", if end_with(name, "date") { "today" } else { "now" }, time_offset(name)));
    // The items of a list of times differ by a day each.
    let later = |text: String| match text.strip_suffix("d)}").and_then(|text| text.split_once('(')) {
        Some((function, days)) if let Ok(days) = days.parse::<i64>() => {
            format!("{function}({:+}d)}}", days.saturating_add_unsigned(want.variant as u64))
        }
        _ => text,
    };
    let by_format = by_format(name, shape).map(|text| if want.is_distinct { later(text) } else { text });
    let formed = texts(by_format.into_iter().chain(by_name.clone().filter(|_| is_address)).collect());
    let is_code = end_with(name, "code") && words::split(name).len() > 1;
    let order = match () {
        () if is_password(name) => [of_length(name, shape, 16.clamp(shortest, longest)), unique, stated],
        () if (is_identifying(name) && !is_code) || is_free(name, shape) => [formed, unique, stated],
        () => {
            let description = shape.text("description");
            let offers_values =
                words::have_phrase(description, &["one of", "either", "values", "must be", "can be", "options"]);
            let quoted = if offers_values { examples::quoted(description) } else { Vec::new() };
            let guessed = texts(quoted.into_iter().take(1).chain(by_name).chain(by_time).collect());
            [[formed, stated].concat(), guessed, unique]
        }
    };
    [order.concat(), of_length(name, shape, length), of_length(name, shape, 24.clamp(shortest, longest))].concat()
}
