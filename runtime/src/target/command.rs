//! Starts a server program on a free port.

use std::ffi::{OsStr, OsString};
use std::net::{Ipv4Addr, TcpListener, TcpStream};
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

const START_TIME: Duration = Duration::from_secs(60);

pub struct Running(Child);

impl Drop for Running {
    fn drop(&mut self) {
        // Both fail only if it has ended already.
        let _ = self.0.kill().and_then(|()| self.0.wait());
    }
}

/// The same command, with `{port}` replaced if a port is given.
pub fn copy(command: &Command, port: Option<u16>) -> Command {
    let fill = |text: &OsStr| -> OsString {
        text.to_str()
            .zip(port)
            .map_or_else(|| text.into(), |(text, port)| text.replace("{port}", &port.to_string()).into())
    };
    let mut copy = Command::new(command.get_program());
    copy.args(command.get_args().map(fill)).envs(port.map(|port| ("PORT", port.to_string())));
    for (name, value) in command.get_envs() {
        match value {
            Some(value) => copy.env(name, fill(value)),
            None => copy.env_remove(name),
        };
    }
    if let Some(folder) = command.get_current_dir() {
        copy.current_dir(folder);
    }
    copy
}

pub fn launch(command: &Command) -> Result<(u16, Running), String> {
    let failed = |reason: String| format!("the server `{}` {reason}", command.get_program().display());
    let free = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).and_then(|listener| listener.local_addr());
    let port = free.map_err(|error| failed(format!("gets no port: {error}")))?.port();
    let child = copy(command, Some(port)).stdin(Stdio::null()).stdout(Stdio::null()).spawn();
    let (mut running, started) =
        (Running(child.map_err(|error| failed(format!("cannot be started: {error}")))?), Instant::now());
    while TcpStream::connect((Ipv4Addr::LOCALHOST, port)).is_err() {
        if let Ok(Some(status)) = running.0.try_wait() {
            return Err(failed(format!("ended before it listened ({status})")));
        }
        if started.elapsed() > START_TIME {
            return Err(failed(format!("did not listen on 127.0.0.1:$PORT within {} s", START_TIME.as_secs())));
        }
        std::thread::sleep((started.elapsed() / 10).max(Duration::from_millis(2)));
    }
    Ok((port, running))
}
