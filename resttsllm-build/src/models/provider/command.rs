//! A program as a model: the prompt on its standard input, the answer on its standard output.

use std::io::{Read, Write};
use std::path::Path;
use std::process::{Command, Stdio};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use resttsllm_core::model::Model;
use resttsllm_core::words;

use super::{Ending, Reply};
use crate::models::prompt::Prompt;

const MAX_BYTES: u64 = 4 << 20;

pub fn call(model: &Model, prompt: &Prompt, folder: &Path, timeout: Duration) -> Result<Reply, String> {
    let (name, arguments) = model.command.split_first().ok_or("its `command` is empty")?;
    // Platforms disagree on which folder a relative program is looked for in.
    let program = if name.contains(['/', '\\']) { folder.join(name) } else { name.into() };
    let mut child = Command::new(program)
        .args(arguments)
        .current_dir(folder)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .map_err(|error| format!("`{name}` cannot be started: {error}"))?;
    let (input, text) = (child.stdin.take(), prompt.to_string());
    // A program may answer without reading all of it.
    thread::spawn(move || input.map(|mut input| input.write_all(text.as_bytes())));
    let (output, errors) = (collect(child.stdout.take()), collect(child.stderr.take()));

    let deadline = Instant::now() + timeout;
    let status = loop {
        match child.try_wait() {
            Ok(Some(status)) if output.is_finished() && (status.success() || errors.is_finished()) => break status,
            Ok(_) if Instant::now() < deadline => thread::sleep(Duration::from_millis(5)),
            _ => {
                // It may have ended in this very moment.
                let _ = child.kill().and_then(|()| child.wait());
                return Err(format!("`{name}` did not answer in {} s; raise `timeout_seconds`", timeout.as_secs()));
            }
        }
    };
    if !status.success() {
        let errors = errors.join().unwrap_or_default();
        let last = errors.lines().rfind(|line| !line.trim().is_empty()).unwrap_or("it printed no error");
        return Err(format!("`{name}` failed ({status}): {}", words::excerpt(last, 300)));
    }
    let text = output.join().unwrap_or_default();
    let ending = if text.len() as u64 >= MAX_BYTES { Ending::CutOff } else { Ending::Complete };
    Ok(Reply { text, ending, ..Reply::default() })
}

fn collect(pipe: Option<impl Read + Send + 'static>) -> JoinHandle<String> {
    thread::spawn(move || {
        let mut bytes = Vec::new();
        // What was read before an error is still the program's output.
        let _ = pipe.map(|pipe| pipe.take(MAX_BYTES).read_to_end(&mut bytes));
        String::from_utf8_lossy(&bytes).into_owned()
    })
}
