//! Filing the records and saves that a player has been sent.

use std::path::PathBuf;

use taoyuan_files::FileError;
use taoyuan_records::{Archive, RecordError, Summary, read_record};

use crate::AnyRecord;

/// What has become of some files.
#[derive(Debug, Default)]
pub struct Receipt {
    pub filed: usize,
    /// The archive had these already.
    pub known: usize,
    pub unreadable: Vec<(PathBuf, RecordError)>,
    /// Why the rest were not filed.
    pub unwritten: Option<FileError>,
}

impl Receipt {
    /// Copies in each that can be watched. No script is run.
    pub fn of(files: Vec<PathBuf>, archive: &Archive) -> Self {
        let (mut receipt, mut reception) = (Self::default(), archive.reception());
        for file in files {
            let read = read_record(&file)
                .and_then(|text| Ok((AnyRecord::parse(&text).and(Summary::parse(&text))?, text)));
            match read.map(|(summary, text)| reception.admit(&text, &summary)) {
                Ok(Ok(true)) => receipt.filed += 1,
                Ok(Ok(false)) => receipt.known += 1,
                Ok(Err(error)) => return Self { unwritten: Some(error), ..receipt },
                Err(error) => receipt.unreadable.push((file, error)),
            }
        }
        receipt
    }
}
