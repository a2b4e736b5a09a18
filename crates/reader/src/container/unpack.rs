//! Tells which kind of packed file it is, and takes the text out.

use banana_core::words::reading::{PRINTED, PrintedRow, choices};
use banana_core::words::{MAX_FILE_BYTES, Problem};

use super::archive::{self, Zip};
use super::budget::Budget;
use super::transcript::Sheet;
use super::{docx, open_document, pdf, pptx, workbook};

pub struct Package {
    /// `check` prints this.
    pub kind: &'static str,
    /// Empty sheets are left out.
    pub sheets: Vec<Sheet>,
}

/// Returns `None` for a file that is not packed.
pub fn unpack(name: &str, bytes: &[u8]) -> Result<Option<Package>, Problem> {
    if bytes.len() > MAX_FILE_BYTES {
        return Err(Problem::TooLarge);
    }
    let budget = &Budget::default();
    let (kind, mut sheets) = match bytes {
        [0x1f, 0x8b, ..] => {
            let name = name.trim_end_matches(".gz").to_owned();
            let bytes = archive::gunzip(bytes, budget)?;
            ("gzip", vec![Sheet { name, bytes, ..Sheet::default() }])
        }
        [b'P', b'K', 3, 4, ..] => unzip(bytes, budget).map_err(|problem| match problem {
            Problem::Malformed { .. } => Problem::Damaged,
            other => other,
        })?,
        [0xd0, 0xcf, 0x11, 0xe0, ..] if has_stream(bytes, "EncryptedPackage") => {
            return Err(Problem::Locked);
        }
        [0xd0, 0xcf, 0x11, 0xe0, ..] if has_stream(bytes, "WordDocument") => {
            return Err(Problem::NotAList("old-word".into()));
        }
        [0xd0, 0xcf, 0x11, 0xe0, ..] if has_stream(bytes, "PowerPoint Document") => {
            return Err(Problem::NotAList("slides".into()));
        }
        [b'%', b'P', b'D', b'F', b'-', ..] => ("pdf", pdf::read(&pdf::lay_out(bytes)?, budget)?),
        _ if bytes.starts_with(PRINTED) => {
            let rows: Result<Vec<PrintedRow>, Problem> =
                postcard::from_bytes(&bytes[PRINTED.len()..]).map_err(|_| Problem::Damaged)?;
            ("pdf", pdf::read(&rows?, budget)?)
        }
        [0xd0, 0xcf, 0x11, 0xe0, ..] => ("xls", workbook::read_xls(bytes, budget)?),
        _ => return Ok(None),
    };
    sheets.retain(|sheet| !sheet.bytes.trim_ascii().is_empty());
    Ok(Some(Package { kind, sheets }))
}

fn has_stream(bytes: &[u8], name: &str) -> bool {
    let name: Vec<u8> = name.encode_utf16().flat_map(u16::to_le_bytes).collect();
    // The directory's entries are 128 bytes long, and begin with their names.
    bytes.chunks(128).any(|entry| entry.starts_with(&name))
}

fn unzip(bytes: &[u8], budget: &Budget) -> Result<(&'static str, Vec<Sheet>), Problem> {
    let mut zip = Zip::open(bytes, budget)?;
    if zip.has("xl/workbook.xml") {
        return Ok(("xlsx", workbook::read_xlsx(&mut zip, budget)?));
    }
    if let Some(body) =
        ["word/document.xml", "word/document2.xml"].into_iter().find(|name| zip.has(name))
    {
        return Ok(("docx", docx::read(&zip.read_text(body)?, budget)?));
    }
    if zip.has("ppt/presentation.xml") {
        return Ok(("pptx", pptx::read(&mut zip, budget)?));
    }
    if zip.has("content.xml") {
        let content = String::from_utf8(zip.read("content.xml")?).map_err(|_| Problem::Locked)?;
        let package = if content.contains("<office:spreadsheet") { "ods" } else { "odt" };
        let sheets = open_document::read(&content, budget)?;
        return if sheets.is_empty() {
            Err(Problem::NotAList("slides".into()))
        } else {
            Ok((package, sheets))
        };
    }
    let is_list = |name: &&String| name.ends_with(".kvtml") && !name.starts_with("__MACOSX");
    let names: Vec<String> =
        zip.names.iter().filter(is_list).take(choices::MOST_OFFERED).cloned().collect();
    if names.is_empty() {
        let is_anki = zip.names.iter().any(|name| name.starts_with("collection.anki"));
        let kind = if is_anki { "anki" } else { "zip" };
        return Err(Problem::NotAList(kind.into()));
    }
    let sheet = |name: String| Ok(Sheet { bytes: zip.read(&name)?, name, ..Sheet::default() });
    Ok(("zip", names.into_iter().map(sheet).collect::<Result<_, Problem>>()?))
}
