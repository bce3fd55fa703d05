//! The file of one shard: a line with the format's version, then entries that are only ever appended.
//!
//! An entry is its length, a hash of that length, a hash of its contents, and its contents. So one that a kill or a
//! full disk cut short can be told from one that was damaged, and neither is ever taken for work done.

use std::fs::{File, TryLockError};
use std::io::{BufReader, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use cgt_core::reserve;
use twox_hash::XxHash64;

use crate::record::{Header, Record, Supplement};
use crate::{Error, Result, Shard};

const MAGIC: &str = "cgt-search ";
const VERSION: &str = "1";
const EXTENSION: &str = "journal";

fn path_of(shard: Shard, directory: &Path) -> PathBuf {
    directory.join(format!("shard-{}-of-{}.{EXTENSION}", shard.index, shard.count))
}

/// The journals in a directory, by name.
pub(crate) fn all_in(directory: &Path) -> Result<Vec<PathBuf>> {
    let paths = directory.read_dir().and_then(|entries| entries.map(|entry| Ok(entry?.path())).collect());
    let mut paths: Vec<PathBuf> = paths.map_err(|error| Error::file("read", directory, error))?;
    paths.retain(|path| {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        name.starts_with("shard-") && path.extension().is_some_and(|extension| extension == EXTENSION)
    });
    paths.sort();
    Ok(paths)
}

/// The header of each journal in a directory that has a sound one.
pub(crate) fn headers_in(directory: &Path) -> Vec<(PathBuf, Header)> {
    let header = |path: PathBuf| Reader::open(&path).and_then(|mut reader| reader.header()).ok()?.map(|h| (path, h));
    all_in(directory).unwrap_or_default().into_iter().filter_map(header).collect()
}

/// Why there is no next entry.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum End {
    Clean,
    CutShort,
    Damaged,
}

pub(crate) struct Reader {
    path: PathBuf,
    file: BufReader<File>,
    length: u64,
    /// Where the last sound entry ends.
    sound: u64,
}

impl Reader {
    pub fn open(path: &Path) -> Result<Reader> {
        Reader::new(File::open(path).map_err(|error| Error::file("read", path, error))?, path)
    }

    fn new(file: File, path: &Path) -> Result<Reader> {
        let length = file.metadata().map_err(|error| Error::file("read", path, error))?.len();
        Ok(Reader { path: path.to_owned(), file: BufReader::new(file), length, sound: 0 })
    }

    pub fn damaged(&self) -> Error {
        Error::Damaged { path: self.path.clone(), after: self.sound }
    }

    /// The first entry, unless the file ends before that does.
    pub fn header(&mut self) -> Result<Option<Header>> {
        let expected = format!("{MAGIC}{VERSION}\n");
        let line = self.bytes(self.length.min(expected.len() as u64))?;
        let unusable = Error::NoJournal(self.path.clone());
        if !expected.as_bytes().starts_with(&line) {
            return Err(match line.strip_prefix(MAGIC.as_bytes()) {
                Some([b'0'..=b'9', b'0'..=b'9' | b'\n']) => Error::LaterFormat(self.path.clone()),
                _ => unusable,
            });
        }
        self.sound = line.len() as u64;
        match self.entry()? {
            Ok(bytes) => {
                let header = serde_json::from_slice::<Header>(&bytes).ok();
                header.filter(|header| header.shard.index < header.shard.count).map(Some).ok_or(unusable)
            }
            Err(End::Damaged) => Err(unusable),
            Err(_) => Ok(None),
        }
    }

    pub fn record(&mut self) -> Result<std::result::Result<Record, End>> {
        let bytes = match self.entry()? {
            Ok(bytes) => bytes,
            Err(end) => return Ok(Err(end)),
        };
        let (record, rest) = postcard::take_from_bytes::<Record>(&bytes).map_err(|_| self.senseless())?;
        let supplement = match rest.first() {
            None => None,
            Some(Supplement::VERSIONS..) => return Err(Error::LaterFormat(self.path.clone())),
            Some(_) => Some(postcard::from_bytes(rest).map_err(|_| self.senseless())?),
        };
        Ok(Ok(Record { supplement, ..record }))
    }

    pub fn senseless(&self) -> Error {
        Error::Senseless { path: self.path.clone(), before: self.sound }
    }

    fn entry(&mut self) -> Result<std::result::Result<Vec<u8>, End>> {
        let Some(room) = (self.length - self.sound).checked_sub(24) else {
            return Ok(Err(if self.length == self.sound { End::Clean } else { End::CutShort }));
        };
        let frame = self.bytes(24)?;
        let [length, length_hash, hash] = [0, 1, 2].map(|word| u64::from_le_bytes(frame.as_chunks().0[word]));
        if XxHash64::oneshot(0, &frame[..8]) != length_hash {
            return Ok(Err(End::Damaged));
        }
        if length > room {
            return Ok(Err(End::CutShort));
        }
        let contents = self.bytes(length)?;
        if XxHash64::oneshot(0, &contents) != hash {
            return Ok(Err(End::Damaged));
        }
        self.sound += 24 + length;
        Ok(Ok(contents))
    }

    fn bytes(&mut self, count: u64) -> Result<Vec<u8>> {
        reserve(count as usize);
        let mut bytes = vec![0; count as usize];
        self.file.read_exact(&mut bytes).map_err(|error| Error::file("read", &self.path, error))?;
        Ok(bytes)
    }
}

/// A journal that this process alone may write, until it is dropped.
pub(crate) struct Writer {
    path: PathBuf,
    file: File,
    is_of_use: bool,
}

impl Writer {
    /// Opens or starts a journal, replays its sound records and cuts off the rest. It also tells how they ended.
    pub fn open(
        directory: &Path,
        header: &Header,
        mut replay: impl FnMut(Record) -> Option<()>,
    ) -> Result<(Writer, End)> {
        std::fs::create_dir_all(directory).map_err(|error| Error::file("create", directory, error))?;
        let path = path_of(header.shard, directory);
        // What is wrong with another shard's file is for that shard, and for the merge, to report.
        for (other, found) in headers_in(directory).into_iter().filter(|(other, _)| *other != path) {
            header.check_fits("this search", &found, &other)?;
        }
        let unwritable = |error| Error::file("write", &path, error);
        let file =
            File::options().read(true).write(true).create(true).truncate(false).open(&path).map_err(unwritable)?;
        // Some network file systems have no locks. There it is for the user not to run one shard twice at once.
        if let Err(TryLockError::WouldBlock) = file.try_lock() {
            return Err(Error::Locked(path));
        }
        let mut reader = Reader::new(file, &path)?;
        let (found, mut has_records, mut end) = (reader.header()?, false, End::Clean);
        if let Some(found) = &found {
            header.check_fits("this search", found, &path)?;
            if found.shard != header.shard {
                return Err(Error::OtherShard { path, shard: found.shard });
            }
            end = loop {
                match reader.record()? {
                    Ok(record) => replay(record).ok_or_else(|| reader.senseless())?,
                    Err(end) => break end,
                }
                has_records = true;
            };
        }
        let (sound, mut file) = (if found.is_some() { reader.sound } else { 0 }, reader.file.into_inner());
        if sound < reader.length {
            file.set_len(sound).map_err(unwritable)?;
        }
        file.seek(SeekFrom::Start(sound)).map_err(unwritable)?;
        let mut writer = Writer { path, file, is_of_use: has_records || header.shard.parts(header.parts).len() == 0 };
        if found.is_none() {
            writer.write(&format!("{MAGIC}{VERSION}\n"), &serde_json::json!(header).to_string().into_bytes())?;
            // This makes the new name last through a loss of power, where the system allows it.
            drop(File::open(directory).and_then(|directory| directory.sync_all()));
        }
        Ok((writer, end))
    }

    /// Once this returns, the record is on the disk.
    pub fn append(&mut self, record: &Record) -> Result<()> {
        let mut bytes = encoded(record);
        bytes.extend(record.supplement.iter().flat_map(encoded));
        self.write("", &bytes)?;
        self.is_of_use = true;
        Ok(())
    }

    fn write(&mut self, before: &str, contents: &[u8]) -> Result<()> {
        let length = (contents.len() as u64).to_le_bytes();
        let [length_hash, hash] = [&length[..], contents].map(|bytes| XxHash64::oneshot(0, bytes).to_le_bytes());
        let bytes = [before.as_bytes(), &length, &length_hash, &hash, contents].concat();
        let written = self.file.write_all(&bytes).and_then(|()| self.file.sync_data());
        written.map_err(|source| Error::Unsaved { path: self.path.clone(), source })
    }
}

pub(crate) fn encoded(contents: &impl serde::Serialize) -> Vec<u8> {
    postcard::to_allocvec(contents).expect("every list has a known length")
}

/// A journal that was left with all its work still to do is removed, so that a mended command can have its directory.
impl Drop for Writer {
    fn drop(&mut self) {
        if !self.is_of_use {
            drop(std::fs::remove_file(&self.path));
        }
    }
}
