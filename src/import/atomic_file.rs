//! Writing a file so that a kill or a full disk leaves the earlier one whole.

use std::fs::{File, Metadata};
use std::io::{BufWriter, Write};
use std::path::Path;

use crate::error::{Result, Within};

/// Lets `write` fill a new file beside `path`, then renames it to `path`.
pub(crate) fn replace(
    path: &Path,
    write: impl FnOnce(&mut BufWriter<&File>) -> Result<()>,
) -> Result<()> {
    let attempt = || -> Result<()> {
        let earlier = std::fs::metadata(path).ok();
        // Renaming would put a file in the place of a device or a pipe, such as /dev/null.
        if !earlier.as_ref().is_none_or(Metadata::is_file) {
            return fill(&File::create(path)?, write);
        }
        // A link stays a link, and its target is replaced.
        let path = path.canonicalize().or_else(|_| std::path::absolute(path))?;
        let folder = path.with_file_name("");
        // Unlike tempfile's own files, which only their owner may read, this one obeys the umask.
        let file = tempfile::Builder::new().make_in(folder, |path| File::create_new(path))?;
        if let Some(earlier) = earlier {
            file.as_file().set_permissions(earlier.permissions())?;
        }
        fill(file.as_file(), write)?;
        file.as_file().sync_all()?;
        file.persist(path).map_err(|error| error.error)?;
        Ok(())
    };
    attempt().within(|| format!("cannot write {}", path.display()))
}

fn fill(file: &File, write: impl FnOnce(&mut BufWriter<&File>) -> Result<()>) -> Result<()> {
    let mut writer = BufWriter::new(file);
    write(&mut writer)?;
    Ok(writer.flush()?)
}
