//! Puts files in a zip archive without compressing them, as PKWARE's APPNOTE lays it out.
//!
//! The zip crate's writer would bring two compressors into every child's download.

const VERSION: u16 = 20;
const NAMES_ARE_UTF_8: u16 = 1 << 11;
/// 1 January 1980, which is the earliest.
const DATE: u16 = 1 << 5 | 1;

/// For fewer than 65,536 files, of less than 4 GiB in all.
#[derive(Default)]
pub struct Package {
    files: Vec<u8>,
    directory: Vec<u8>,
    count: u16,
}

impl Package {
    pub fn add(&mut self, name: &str, bytes: &[u8]) {
        let size = bytes.len() as u32;
        let mut about =
            Vec::from([VERSION, NAMES_ARE_UTF_8, 0, 0, DATE].map(u16::to_le_bytes).as_flattened());
        about.extend(
            [crate::checksum::crc32(bytes), size, size].map(u32::to_le_bytes).as_flattened(),
        );
        about.extend([name.len() as u16, 0].map(u16::to_le_bytes).as_flattened());
        let (version, offset) = (VERSION.to_le_bytes(), (self.files.len() as u32).to_le_bytes());
        let name = name.as_bytes();
        self.directory
            .extend([&b"PK\x01\x02"[..], &version, &about, &[0; 10], &offset, name].concat());
        self.files.extend([&b"PK\x03\x04"[..], &about, name, bytes].concat());
        self.count += 1;
    }

    pub fn into_bytes(self) -> Vec<u8> {
        let Package { mut files, directory, count } = self;
        let counts = [0, 0, count, count].map(u16::to_le_bytes);
        let place = [directory.len(), files.len()].map(|number| (number as u32).to_le_bytes());
        files.extend(
            [&directory[..], b"PK\x05\x06", counts.as_flattened(), place.as_flattened(), &[0; 2]]
                .concat(),
        );
        files
    }
}
