//! Writing to the cache so that a kill or a second writer damages nothing.

use std::fs;
use std::path::Path;

use super::Layout;
use crate::tsl::{File, VERSION, write};
use crate::{Error, Result};

/// A lock among threads and processes. It ends when it is dropped or its process dies.
pub struct Lock(#[expect(dead_code, reason = "held for its lock")] fs::File);

impl Lock {
    /// Waits for the lock of a name. Any number of shared holders exclude an exclusive one.
    pub fn take(path: &Path, exclusive: bool) -> Result<Self> {
        let open = || fs::File::options().create(true).append(true).open(path);
        let file = open().or_else(|_| fs::create_dir_all(path.with_file_name("")).and_then(|()| open()));
        let locked = file.and_then(|file| if exclusive { file.lock() } else { file.lock_shared() }.map(|()| file));
        locked.map(Self).map_err(|error| Error::at(path, format!("cannot be locked: {error}")))
    }
}

/// Replaces a file atomically, unless it already has this text. Tells whether it wrote.
pub fn write_if_changed(path: &Path, text: &str) -> Result<bool> {
    if fs::read(path).is_ok_and(|old| old == text.as_bytes()) {
        return Ok(false);
    }
    let partial = path.with_file_name(format!(
        ".{}.{}.partial",
        path.file_name().unwrap_or_default().display(),
        std::process::id()
    ));
    let written = fs::write(&partial, text)
        .or_else(|_| fs::create_dir_all(path.with_file_name("")).and_then(|()| fs::write(&partial, text)));
    written
        .and_then(|()| fs::rename(&partial, path))
        .map(|()| true)
        .map_err(|error| Error::at(path, format!("cannot be written: {error}")))
}

/// Makes Cargo take a file for changed. One that cannot be touched only costs a message from `cache_is_current`.
pub fn touch(path: &Path) {
    let _ =
        fs::File::options().append(true).open(path).and_then(|file| file.set_modified(std::time::SystemTime::now()));
}

impl Layout {
    /// Keeps other writers out of the cache.
    pub fn lock(&self) -> Result<Lock> {
        Lock::take(&self.scratch().join("write.lock"), true)
    }

    /// Saves a file that `learn`, `pin`, `import` or a model made. Tells whether it wrote.
    pub fn save(&self, path: &Path, file: &File) -> Result<bool> {
        self.save_text(path, &write::to_yaml(&File { tsl: Some(VERSION), ..file.clone() }))
    }

    pub(super) fn save_text(&self, path: &Path, text: &str) -> Result<bool> {
        if !path.exists() {
            self.announce_new_files();
        }
        write_if_changed(path, text)
    }
}
