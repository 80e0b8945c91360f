//! Writes a saved game whole, or not at all.

use std::{fs, io::Write, path::Path};

use anyhow::{Result, ensure};
use patience::AnyGame;

/// Writes beside the file, then renames, so that a failure leaves the old file as it was.
pub fn save(game: &AnyGame, path: &Path) -> Result<()> {
    let json = serde_json::to_string(game)?;
    // Renaming over a link would cut it, so write where it points.
    let path = fs::canonicalize(path).unwrap_or_else(|_| path.into());
    let old = fs::metadata(&path).ok();
    if let Some(old) = &old {
        ensure!(old.is_file(), "it is not a plain file");
        ensure!(!old.permissions().readonly(), "it is read-only");
    }
    let folder = path.parent().filter(|folder| *folder != Path::new("")).unwrap_or(Path::new("."));
    ensure!(folder.is_dir(), "there is no folder {}", folder.display());
    // Opened as any new file is, so that it does not get the private mode of a temporary one.
    let mut file = tempfile::Builder::new()
        .prefix(".patience-")
        .make_in(folder, |path| fs::File::create_new(path))?;
    writeln!(file.as_file_mut(), "{json}")?;
    if let Some(old) = old {
        file.as_file().set_permissions(old.permissions())?;
    }
    file.as_file().sync_all()?;
    file.persist(&path).map_err(|failed| failed.error)?;
    Ok(())
}
