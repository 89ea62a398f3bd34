//! Each provider's replies, in the shapes of its documentation.

use httpmock::{Method, Mock, MockServer};
use serde_json::{Value, json};

use super::scripted::{ATLANTIS, answer, generate, project, written};
use crate::scratch::{Ran, Scratch};

const KEY: &str = "test-key-123456";

#[derive(Clone, Copy)]
enum Provider {
    OpenAi,
    Anthropic,
    Gemini,
}

const ALL: [Provider; 3] = [Provider::OpenAi, Provider::Anthropic, Provider::Gemini];

impl Provider {
    fn pick<T>(self, each: [T; 3]) -> T {
        each.into_iter().nth(self as usize).unwrap()
    }

    /// A reply of 70 tokens in and 30 out, which ends for this provider's one of the reasons.
    fn reply(self, text: &str, reasons: [&str; 3]) -> Value {
        let reason = self.pick(reasons);
        self.pick([
            json!({
                "id": "chatcmpl-1", "object": "chat.completion",
                "choices": [{"index": 0, "message": {"role": "assistant", "content": text, "refusal": null}, "finish_reason": reason}],
                "usage": {"prompt_tokens": 70, "completion_tokens": 30, "completion_tokens_details": {"reasoning_tokens": 10}},
            }),
            json!({
                "id": "msg_1", "type": "message", "role": "assistant", "stop_reason": reason,
                "content": [{"type": "thinking", "thinking": "Hm."}, {"type": "text", "text": text}],
                "usage": {"input_tokens": 50, "cache_read_input_tokens": 20, "output_tokens": 30},
            }),
            json!({
                "candidates": [{"content": {"role": "model", "parts": [{"text": "Hm.", "thought": true}, {"text": text}]}, "finishReason": reason}],
                "usageMetadata": {"promptTokenCount": 70, "candidatesTokenCount": 20, "thoughtsTokenCount": 10},
            }),
        ])
    }

    fn success(self) -> Value {
        self.reply(&answer(&[ATLANTIS]), ["stop", "end_turn", "STOP"])
    }

    fn error(self, status: u16, message: &str) -> Value {
        self.pick([
            json!({"error": {"message": message, "type": "invalid_request_error", "param": null, "code": null}}),
            json!({"type": "error", "error": {"type": "api_error", "message": message}}),
            json!({"error": {"code": status, "message": message, "status": "UNAVAILABLE"}}),
        ])
    }
}

struct Endpoint {
    provider: Provider,
    server: MockServer,
    scratch: Scratch,
}

impl Endpoint {
    fn new(provider: Provider, settings: &str) -> Self {
        let (server, name) = (MockServer::start(), provider.pick(["openai", "anthropic", "gemini"]));
        let url = server.base_url();
        let config = format!("provider = \"{name}\"\nmodel = \"m\"\nbase_url = \"{url}\"\napi_key_env = \"TEST_KEY\"");
        Self { provider, server, scratch: project(&format!("[[models]]\n{config}\n{settings}")) }
    }

    /// Answers only a request that is shaped as the provider wants it.
    fn answers(&self, status: u16, retry_after: &str, body: Value) -> Mock<'_> {
        let provider = self.provider;
        let bearer = format!("Bearer {KEY}");
        let (header, key) = provider.pick([("authorization", &*bearer), ("x-api-key", KEY), ("x-goog-api-key", KEY)]);
        let settings = provider.pick([
            json!({"model": "m", "max_tokens": 8192}),
            json!({"model": "m", "max_tokens": 8192}),
            json!({"generationConfig": {"maxOutputTokens": 8192}}),
        ]);
        self.server.mock(|when, then| {
            let path = provider.pick(["/chat/completions", "/v1/messages", "/models/m:generateContent"]);
            let when = when.method(Method::POST).path(path).header(header, key).body_includes("Atlantis");
            let when = when.json_body_includes(settings.to_string()).body_excludes("temperature");
            if matches!(provider, Provider::Anthropic) {
                when.header_exists("anthropic-version");
            }
            then.status(status).header("retry-after", retry_after).json_body(body);
        })
    }

    fn generate(&self) -> Ran {
        Ran::of(self.scratch.command(&["generate", "--models", "--json"]).env("TEST_KEY", KEY))
    }
}

#[test]
fn a_success_is_read_and_counted() {
    for endpoint in ALL.map(|provider| Endpoint::new(provider, "")) {
        endpoint.answers(200, "0", endpoint.provider.success());
        let paid = &endpoint.generate().exits(0).json()["models"][0];
        assert_eq!([&paid["calls"], &paid["input_tokens"], &paid["output_tokens"]], [1, 70, 30]);
        assert_eq!(written(&endpoint.scratch), ["model:m atlantis_is_refused"]);
    }
}

#[test]
fn a_401_is_not_retried_and_the_key_is_not_shown() {
    for provider in ALL {
        let endpoint = Endpoint::new(provider, "");
        let mock = endpoint.answers(401, "0", provider.error(401, &format!("Incorrect API key: {KEY}")));
        let ran = endpoint.generate().exits(1);
        let log = std::fs::read_to_string(format!("{}/calls.jsonl", ran.json()["traces"].as_str().unwrap())).unwrap();
        assert!(ran.stderr.contains("check the key in TEST_KEY") && log.contains("401"), "{}", ran.stderr);
        assert!(![ran.stdout, ran.stderr, log].concat().contains(KEY));
        mock.assert_calls(1);
    }
}

#[test]
fn a_429_is_retried_unless_the_wait_is_too_long() {
    for provider in ALL {
        let endpoint = Endpoint::new(provider, "");
        let mut long = endpoint.answers(429, "3600", provider.error(429, "Slow down"));
        assert!(endpoint.generate().exits(1).stderr.contains("try again in 3600 s"));
        long.assert_calls(1);
        long.delete();

        let short = endpoint.answers(429, "Sun, 06 Nov 1994 08:49:37 GMT", provider.error(429, "Slow down"));
        short.up_to_n_times(2);
        endpoint.answers(200, "0", provider.success());
        endpoint.generate().exits(0);
        short.assert_calls(2);
    }
}

#[test]
fn an_outage_leaves_the_planned_suite_whole() {
    for provider in ALL {
        let (endpoint, status) = (Endpoint::new(provider, ""), provider.pick([500, 529, 503]));
        let mock = endpoint.answers(status, "0", provider.error(status, "Overloaded"));
        assert!(endpoint.generate().exits(1).stderr.contains(&format!("answered {status}: Overloaded")));
        mock.assert_calls(4);
        endpoint.scratch.run(&["check"]).exits(0);
    }
}

#[test]
fn a_cut_off_answer_is_not_trusted_though_it_parses() {
    for provider in ALL {
        let endpoint = Endpoint::new(provider, "");
        let cut = provider.reply(&format!("test_cases:{ATLANTIS}"), ["length", "max_tokens", "MAX_TOKENS"]);
        let mock = endpoint.answers(200, "0", cut);
        let spec = endpoint.scratch.read("openapi.yaml");
        endpoint.scratch.write("openapi.yaml", spec.split("  /rates").next().unwrap());
        assert!(endpoint.generate().exits(1).stderr.contains("raise `max_output_tokens`"));
        mock.assert_calls(3);
        assert!(written(&endpoint.scratch).is_empty());
    }
}

#[test]
fn an_empty_answer_or_a_refusal_is_reported_and_paid_for_once() {
    let empty = ALL.map(|it| (it, it.reply("", ["stop", "end_turn", "STOP"]), "was empty"));
    let refused = ALL.map(|it| (it, it.reply("", ["content_filter", "refusal", "SAFETY"]), "refused"));
    let blocked = (Provider::Gemini, json!({"promptFeedback": {"blockReason": "OTHER"}}), "refused");
    for (provider, reply, message) in empty.into_iter().chain(refused).chain([blocked]) {
        let endpoint = Endpoint::new(provider, "");
        let mock = endpoint.answers(200, "0", reply);
        for _ in 0..2 {
            assert!(endpoint.generate().exits(1).stderr.contains(message));
        }
        mock.assert_calls(1);
    }
}

#[test]
fn temperature_and_seed_are_sent_when_set() {
    for provider in [Provider::OpenAi, Provider::Gemini] {
        let endpoint = Endpoint::new(provider, "temperature = 0.5\nseed = 7\n");
        endpoint.server.mock(|when, then| {
            when.body_includes("\"temperature\":0.5").body_includes("\"seed\":7");
            then.json_body(provider.success());
        });
        assert_eq!(endpoint.generate().exits(0).json()["models"][0]["kept"], 1);
    }
}

#[test]
fn the_usual_key_goes_to_no_other_host_and_a_redirect_is_not_followed() {
    let server = MockServer::start();
    let moved = server.mock(|when, then| {
        when.path("/chat/completions").header_missing("authorization");
        then.status(307).header("location", server.url("/elsewhere"));
    });
    let scratch =
        project(&format!("[[models]]\nprovider = \"openai\"\nmodel = \"m\"\nbase_url = \"{}\"", server.base_url()));
    let ran = Ran::of(scratch.command(&["generate", "--models"]).env("OPENAI_API_KEY", KEY)).exits(1);
    assert!(ran.stderr.contains("answered 307"), "{}", ran.stderr);
    moved.assert_calls(1);
}

#[cfg(unix)]
#[test]
fn a_program_reads_the_prompt_and_may_fail_or_hang() {
    let program = |script: &str, seconds: u32| {
        let command = format!("command = [\"sh\", \"-c\", \"{script}\"]\ntimeout_seconds = {seconds}");
        project(&format!("[[models]]\nprovider = \"command\"\nmodel = \"m\"\n{command}"))
    };
    let scratch = program("cat > prompt; cat answer", 60);
    scratch.write("answer", answer(&[ATLANTIS]));
    assert_eq!(generate(&scratch, &[]).exits(0).json()["models"][0]["estimated"], true);
    assert!(scratch.read("prompt").contains("Atlantis"));
    assert_eq!(written(&scratch), ["model:m atlantis_is_refused"]);

    for (script, seconds, message) in [
        ("echo no credit >&2; exit 3", 60, "no credit"),
        ("true", 60, "was empty"),
        ("exec sleep 60", 1, "did not answer"),
    ] {
        assert!(generate(&program(script, seconds), &[]).exits(1).stderr.contains(message), "{script}");
    }
}
