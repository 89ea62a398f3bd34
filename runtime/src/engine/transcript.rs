//! An exchange as people see it, with a curl command that repeats it.

use resttsllm_core::words;

use super::secrets::{Secrets, variable};
use super::{Exchange, Sent, Step};

const EXCERPT: usize = 2_000;

pub fn step(exchange: &Exchange, secrets: &Secrets) -> Step {
    let shown = |bytes: &[u8]| words::excerpt(&secrets.hide(&String::from_utf8_lossy(bytes)), EXCERPT);
    let Exchange { name, sent, reply, .. } = exchange;
    Step {
        name: name.clone(),
        method: sent.method.clone(),
        url: secrets.hide(&sent.url),
        status: reply.status,
        request_body: shown(sent.body.as_deref().unwrap_or_default()),
        response_body: shown(&reply.body),
        curl: curl(sent, secrets),
    }
}

fn curl(sent: &Sent, secrets: &Secrets) -> String {
    // A secret leaves the quotes to become a variable; the marks cannot occur in text that is sent as text.
    let quote = |text: &str| {
        let marked = secrets.replace(text, |variable| format!("\0\"${variable}\"\0"));
        format!("'{}'", marked.replace('\'', r"'\''").replace('\0', "'"))
    };
    let method = if sent.method == "HEAD" { "--head".into() } else { format!("-X {}", quote(&sent.method)) };
    let mut command = format!("curl -i --globoff {method} {}", quote(&sent.url));
    for (name, value) in &sent.headers {
        command += &match secrets.hides_header(name) {
            true => format!(" -H {}\"${}\"", quote(&format!("{name}: ")), variable(name)),
            false if value.is_empty() => format!(" -H {}", quote(&format!("{name};"))),
            false => format!(" -H {}", quote(&format!("{name}: {value}"))),
        };
    }
    let Some(body) = &sent.body else { return command };
    match std::str::from_utf8(body) {
        Ok(text) if !text.contains(char::is_control) => format!("{command} --data-raw {}", quote(text)),
        _ => {
            let plain = |byte: &u8| (b' '..=b'~').contains(byte) && *byte != b'\\';
            let escaped: String = body
                .iter()
                .map(|byte| if plain(byte) { char::from(*byte).into() } else { format!("\\0{byte:03o}") })
                .collect();
            format!("printf %b {} | {command} --data-binary @-", quote(&escaped))
        }
    }
}
