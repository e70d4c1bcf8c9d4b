//! Built programs, kept between runs. An entry is one file with a checksum, put in place by a
//! rename and unpacked elsewhere, so two runs at once or a damaged entry can do no harm.
//! Any trouble with the cache only means building again.

use std::fs;
use std::io::{self, Write};
use std::os::unix::fs::OpenOptionsExt;
use std::path::{Path, PathBuf};

use etcetera::BaseStrategy;

const MAX_ENTRIES: usize = 200;

pub struct Entry {
    path: Option<PathBuf>,
}

impl Entry {
    /// The entry for everything that a build depends on.
    pub fn new(ingredients: &[&str]) -> Self {
        let key = blake3::hash(format!("{ingredients:?}").as_bytes()).to_hex();
        let home = etcetera::choose_base_strategy().ok();
        Self { path: home.map(|home| home.cache_dir().join("gridcheck").join(&key[..32])) }
    }

    /// Writes the entry's files into `folder`, if it is there and whole.
    pub fn unpack(&self, folder: &Path) -> Option<()> {
        let bytes = fs::read(self.path.as_ref()?).ok()?;
        let (checksum, mut rest) = bytes.split_first_chunk::<{ blake3::OUT_LEN }>()?;
        if blake3::hash(rest) != *checksum {
            return None;
        }
        while !rest.is_empty() {
            let path = folder.join(std::str::from_utf8(take_part(&mut rest)?).ok()?);
            fs::create_dir_all(path.parent()?).ok()?;
            let file =
                fs::File::options().write(true).create(true).truncate(true).mode(0o700).open(path);
            file.ok()?.write_all(take_part(&mut rest)?).ok()?;
        }
        Some(())
    }

    pub fn store(&self, folder: &Path) -> Option<()> {
        let path = self.path.as_ref()?;
        let mut body = Vec::new();
        pack(folder, Path::new(""), &mut body).ok()?;
        let whole = [blake3::hash(&body).as_bytes(), &body[..]].concat();
        crate::store::write_atomically(path, &whole).ok()?;
        let mut entries: Vec<_> = fs::read_dir(path.parent()?).ok()?.flatten().collect();
        entries
            .sort_by_cached_key(|entry| entry.metadata().and_then(|about| about.modified()).ok());
        entries
            .iter()
            .rev()
            .skip(MAX_ENTRIES)
            .for_each(|oldest| drop(fs::remove_file(oldest.path())));
        Some(())
    }
}

fn pack(root: &Path, inside: &Path, body: &mut Vec<u8>) -> io::Result<()> {
    for entry in fs::read_dir(root.join(inside))? {
        let name = inside.join(entry?.file_name());
        if root.join(&name).is_dir() {
            pack(root, &name, body)?;
            continue;
        }
        for part in [name.as_os_str().as_encoded_bytes(), &fs::read(root.join(&name))?] {
            body.extend((part.len() as u64).to_le_bytes());
            body.extend(part);
        }
    }
    Ok(())
}

fn take_part<'a>(rest: &mut &'a [u8]) -> Option<&'a [u8]> {
    let (length, after) = rest.split_first_chunk()?;
    let (part, after) = after.split_at_checked(u64::from_le_bytes(*length) as usize)?;
    *rest = after;
    Some(part)
}
