//! The reader of a search's directory. The hashes are usually mended first, so that damage reaches what lies behind them.
#![no_main]

use std::{env, fs, process};

use cgt_fuzz::trial;
use cgt_search::Results;
use twox_hash::XxHash64;

fn mend_hashes(journal: &mut [u8]) -> Option<()> {
    let mut rest = journal.get_mut("cgt-search 1\n".len()..)?;
    loop {
        let (frame, after) = rest.split_first_chunk_mut::<24>()?;
        let length = u64::from_le_bytes(*frame.first_chunk()?);
        let (contents, next) = after.split_at_mut_checked(length.try_into().ok()?)?;
        frame[8..16].copy_from_slice(&XxHash64::oneshot(0, &length.to_le_bytes()).to_le_bytes());
        frame[16..].copy_from_slice(&XxHash64::oneshot(0, contents).to_le_bytes());
        rest = next;
    }
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| trial(|| {
    let mut journal = bytes.to_vec();
    if journal.get(13 + 16) != Some(&0) {
        mend_hashes(&mut journal);
    }
    let directory = env::temp_dir().join(format!("cgt-fuzz-{}", process::id()));
    fs::create_dir_all(&directory).unwrap();
    fs::write(directory.join("shard-0-of-1.journal"), journal).unwrap();
    match Results::merge(&[directory]) {
        Ok(results) => drop((results.summaries(), results.temperatures(), results.values())),
        Err(error) => assert!(!error.render(false).is_empty()),
    }
}));
