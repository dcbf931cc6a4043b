//! Whole files on the real disk.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::Path;

/// Reads a file of at most `limit` bytes, which is a whole number of MiB.
pub fn read(path: &Path, limit: u64) -> io::Result<Vec<u8>> {
    let too_large = || {
        let cause = format!("the file is larger than the limit of {} MiB", limit >> 20);
        io::Error::new(io::ErrorKind::FileTooLarge, cause)
    };
    if fs::metadata(path)?.len() > limit {
        return Err(too_large());
    }
    // Pipes and devices have no length to go by.
    let mut bytes = Vec::new();
    File::open(path)?.take(limit + 1).read_to_end(&mut bytes)?;
    if bytes.len() as u64 > limit { Err(too_large()) } else { Ok(bytes) }
}
