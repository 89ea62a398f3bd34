//! Notes in the cache what a model was asked about and what that cost.

use resttsllm_core::Result;
use resttsllm_core::cache::{Hasher, Project, Usage};
use resttsllm_core::spec::OperationId;
use resttsllm_core::tsl::{File, Origin};

use crate::plan::file_of;

/// Shares a cost among the files of the operations that it was spent on. One that got no case has a file too.
/// `is_answered` marks the operations, as they are now, as not to be asked about again.
pub fn record(
    project: &mut Project,
    origin: &Origin,
    ids: &[OperationId],
    usage: Usage,
    is_answered: bool,
) -> Result<()> {
    let hasher = Hasher::new(&project.suite);
    for (index, operation) in ids.iter().filter_map(|id| project.suite.spec.operations.get(id)).enumerate() {
        let is_own = |file: &File| {
            file.origin == *origin && project.operation_of(file).ok().flatten().is_some_and(|it| it.id == operation.id)
        };
        let blank = || File { source: Some(hasher.operation(operation)), ..file_of(operation, origin.clone()) };
        let (path, mut file) = match project.stored.iter().find(|stored| is_own(&stored.file)) {
            Some(stored) => (stored.path.clone(), stored.file.clone()),
            None => (project.layout.file(operation, origin), blank()),
        };
        // It may hold cases that cost money, behind a merge conflict.
        if let Some(error) = project.unreadable.iter().find(|error| error.file.as_ref() == Some(&path)) {
            return Err(error.clone());
        }
        *file.usage.get_or_insert_default() += usage.share(index, ids.len());
        file.asked = is_answered.then(|| hasher.operation(operation)).or(file.asked);
        project.layout.save(&path, &file)?;
    }
    project.read_cache();
    Ok(())
}
