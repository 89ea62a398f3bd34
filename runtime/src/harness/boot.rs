//! Starts `app()` for one test, and stops it.

use std::cell::RefCell;

use tokio::runtime::{Builder, Runtime};

use crate::Target;
use crate::engine::Connection;

/// The work of a test, given the running app if there is one. An error is the test's failure.
pub(crate) type Work = Box<dyn FnOnce(Option<Connection>) -> Result<(), String> + Send>;

/// One test's runtime, work and app.
pub struct Boot {
    runtime: Option<Runtime>,
    work: Option<Work>,
    target: Option<Target>,
    result: Result<(), String>,
}

thread_local! {
    /// Where a test under a forwarded attribute, whose signature is the user's, finds its boot.
    static CURRENT: RefCell<Option<Boot>> = const { RefCell::new(None) };
}

impl Boot {
    pub(crate) fn run(work: Work, start: fn(&mut Self)) -> Result<(), String> {
        let mut boot =
            Self { runtime: None, work: Some(work), target: None, result: Err("app() was never called".into()) };
        start(&mut boot);
        std::mem::replace(&mut boot.result, Ok(()))
    }

    fn runtime(&mut self) -> &Runtime {
        let new = || {
            Builder::new_multi_thread().worker_threads(2).enable_all().build().expect("a Tokio runtime can be started")
        };
        self.runtime.get_or_insert_with(new)
    }

    fn start(&mut self, target: Result<Target, String>) -> Result<(Work, Connection), String> {
        let handle = self.runtime().handle().clone();
        let connection = self.target.insert(target?).start(&handle)?;
        Ok((self.work.take().ok_or("app() was called twice")?, connection))
    }
}

impl Drop for Boot {
    fn drop(&mut self) {
        if let Some((runtime, target)) = self.runtime.take().map(|runtime| (runtime, self.target.take())) {
            runtime.block_on(async { drop(target) });
            runtime.shutdown_timeout(std::time::Duration::from_secs(1));
        }
    }
}

/// Runs the test with no app, against the configured URL.
pub fn no_app(boot: &mut Boot) {
    boot.result = boot.work.take().map_or(Ok(()), |work| work(None));
}

/// Runs the test against the app that a future makes.
pub fn block_on(boot: &mut Boot, app: impl Future<Output = Result<Target, String>>) {
    let target = boot.runtime().block_on(app);
    boot.result = boot.start(target).and_then(|(work, connection)| work(Some(connection)));
}

/// The result of a future, for generated code that is not async.
pub fn wait_for<T>(future: impl Future<Output = T>) -> T {
    Builder::new_current_thread().enable_all().build().expect("a Tokio runtime can be started").block_on(future)
}

/// Runs a function under the user's test attribute, which calls [`hand_over`]. The app outlives that attribute's
/// runtime, so that it can be dropped inside a multi-thread one.
pub fn forwarded(boot: &mut Boot, test: impl FnOnce()) {
    let empty = Boot { runtime: None, work: None, target: None, result: Ok(()) };
    CURRENT.set(Some(std::mem::replace(boot, empty)));
    let ended = std::panic::catch_unwind(std::panic::AssertUnwindSafe(test));
    *boot = CURRENT.take().expect("the boot was put there above");
    ended.unwrap_or_else(|panic| std::panic::resume_unwind(panic));
}

/// Runs the test on another thread, while the attribute's runtime goes on driving what the app spawned on it.
pub async fn hand_over(target: Result<Target, String>) {
    let started = CURRENT.with_borrow_mut(|boot| boot.as_mut().map(|boot| boot.start(target)));
    let result = match started.expect("the test attribute runs its function on the test's own thread") {
        Ok((work, connection)) => {
            let (done, result) = tokio::sync::oneshot::channel();
            std::thread::spawn(move || done.send(work(Some(connection))));
            result.await.unwrap_or_else(|_| Err("the test panicked".into()))
        }
        Err(reason) => Err(reason),
    };
    CURRENT.with_borrow_mut(|boot| boot.iter_mut().for_each(|boot| boot.result = result.clone()));
}
