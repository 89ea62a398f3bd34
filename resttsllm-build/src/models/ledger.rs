//! Notes in the cache what a model was asked about and what that cost.

use resttsllm_core::Result;
use resttsllm_core::cache::{Hasher, Project, Usage};
use resttsllm_core::spec::OperationId;
use resttsllm_core::tsl::{File, Origin};

use crate::plan::file_of;

/// What was spent on some operations together.
pub struct Entry<'a> {
    pub origin: &'a Origin,
    pub operations: &'a [OperationId],
    pub usage: Usage,
    /// The operation of each case that was kept.
    pub kept: &'a [OperationId],
}

/// Shares the cost among the operations' files, and marks them as asked about. One that got no case has a file too.
pub fn record(project: &mut Project, entry: &Entry<'_>) -> Result<()> {
    let (hasher, Entry { origin, operations, usage, kept }) = (Hasher::new(&project.suite), entry);
    let placed = kept.iter().filter(|id| operations.contains(id)).count() as u64;
    let (offered, others) = (usage.offered.saturating_sub(placed), kept.len() as u64 - placed);
    let shared = Usage { offered, kept: others, ..*usage };
    for (index, operation) in operations.iter().filter_map(|id| project.suite.spec.operations.get(id)).enumerate() {
        let is_own = |file: &File| {
            file.origin == **origin && project.operation_of(file).ok().flatten().is_some_and(|it| it.id == operation.id)
        };
        let hash = Some(hasher.operation(operation));
        let blank = || File { source: hash.clone(), ..file_of(operation, (*origin).clone()) };
        let (path, mut file) = match project.stored.iter().find(|stored| is_own(&stored.file)) {
            Some(stored) => (stored.path.clone(), stored.file.clone()),
            None => (project.layout.file(operation, origin), blank()),
        };
        // It may hold cases that cost money, behind a merge conflict.
        if let Some(error) = project.unreadable.iter().find(|error| error.file.as_ref() == Some(&path)) {
            return Err(error.clone());
        }
        let own = kept.iter().filter(|id| **id == operation.id).count() as u64;
        let total = file.usage.get_or_insert_default();
        *total += shared.share(index, operations.len());
        *total += Usage { offered: own, kept: own, ..Usage::default() };
        project.layout.save(&path, &File { asked: hash, ..file })?;
    }
    project.read_cache();
    Ok(())
}
