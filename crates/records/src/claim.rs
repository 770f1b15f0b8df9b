//! Which running game may write a save. The system ends a claim with its program, even after a crash.

use std::fs::File;
use std::path::{Path, PathBuf};
use std::sync::Arc;

/// A lock on a file beside the save, since the save itself is replaced by each write.
pub struct Claim {
    path: PathBuf,
    _locked: File,
}

impl Claim {
    /// `None` if another game has the save, or if that cannot be told.
    pub fn of(save: &Path) -> Option<Arc<Self>> {
        let path = save.with_extension("lock");
        std::fs::create_dir_all(path.parent()?).ok()?;
        let file = File::create(&path).ok()?;
        // Its last holder may have removed it just as this opened it.
        (file.try_lock().is_ok() && path.exists()).then(|| Arc::new(Self { path, _locked: file }))
    }
}

impl Drop for Claim {
    fn drop(&mut self) {
        _ = std::fs::remove_file(&self.path);
    }
}
