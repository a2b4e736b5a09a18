//! Tells which kind of packed file it is, and picks the part to read.

use super::archive::{self, Zip};
use super::budget::Budget;
use super::transcript::Part;
use super::{docx, open_document, workbook};
use crate::words::doubt::Doubt;
use crate::words::problem::Problem;
use crate::words::read::choices;
use crate::words::read::collect::{Collector, ensure_few_lines, is_same_name};
use crate::words::read::options::ReadOptions;
use crate::words::read::structure::{self, Kind};

/// The text inside a packed file.
pub struct Unpacked {
    /// What it was in, for `check`.
    pub package: &'static str,
    /// A name that says how it is likely written.
    pub name: String,
    pub bytes: Vec<u8>,
    pub has_truth_values: bool,
}

/// `None` for a file that is not packed.
pub fn unpack(
    name: &str,
    bytes: &[u8],
    options: &ReadOptions,
    found: &mut Collector,
) -> Result<Option<Unpacked>, Problem> {
    let budget = &Budget::default();
    let (package, parts) = match bytes {
        [0x1f, 0x8b, ..] => {
            let name = name.trim_end_matches(".gz").to_owned();
            let bytes = archive::gunzip(bytes, budget)?;
            return Ok(Some(Unpacked { package: "gzip", name, bytes, has_truth_values: false }));
        }
        [b'P', b'K', 3, 4, ..] => unzip(bytes, budget).map_err(|problem| match problem {
            Problem::Malformed { .. } => Problem::Damaged,
            other => other,
        })?,
        [0xd0, 0xcf, 0x11, 0xe0, ..] if has_stream(bytes, "EncryptedPackage") => {
            return Err(Problem::Locked);
        }
        [0xd0, 0xcf, 0x11, 0xe0, ..] if has_stream(bytes, "WordDocument") => {
            return Err(Problem::NotAList("old-word"));
        }
        [0xd0, 0xcf, 0x11, 0xe0, ..] => ("xls", workbook::read_xls(bytes, budget)?),
        _ => return Ok(None),
    };
    let Part { mut bytes, kinds, has_truth_values, .. } = choose(parts, options, found)?;
    if !kinds.is_empty() {
        let text = String::from_utf8_lossy(&bytes);
        ensure_few_lines(&text)?;
        bytes = structure::without_surroundings(&text, &kinds, found).into_bytes();
    }
    let name = format!("{package}{}", if kinds.contains(&Kind::Row) { ".tsv" } else { "" });
    Ok(Some(Unpacked { package, name, bytes, has_truth_values }))
}

fn has_stream(bytes: &[u8], name: &str) -> bool {
    let name: Vec<u8> = name.encode_utf16().flat_map(u16::to_le_bytes).collect();
    // The directory's entries are 128 bytes long, and begin with their names.
    bytes.chunks(128).any(|entry| entry.starts_with(&name))
}

fn unzip(bytes: &[u8], budget: &Budget) -> Result<(&'static str, Vec<Part>), Problem> {
    let mut zip = Zip::open(bytes, budget)?;
    if zip.has("xl/workbook.xml") {
        return Ok(("xlsx", workbook::read_xlsx(&mut zip, budget)?));
    }
    if let Some(body) =
        ["word/document.xml", "word/document2.xml"].into_iter().find(|name| zip.has(name))
    {
        return Ok(("docx", docx::read(&zip.read_text(body)?, budget)?));
    }
    if zip.has("content.xml") {
        let content = String::from_utf8(zip.read("content.xml")?).map_err(|_| Problem::Locked)?;
        let package = if content.contains("<office:spreadsheet") { "ods" } else { "odt" };
        let parts = open_document::read(&content, budget)?;
        return if parts.is_empty() {
            Err(Problem::NotAList("slides"))
        } else {
            Ok((package, parts))
        };
    }
    let is_list = |name: &&String| name.ends_with(".kvtml") && !name.starts_with("__MACOSX");
    let names: Vec<String> =
        zip.names.iter().filter(is_list).take(choices::MOST_OFFERED).cloned().collect();
    if names.is_empty() {
        let holds = |start: &str| zip.names.iter().any(|name| name.starts_with(start));
        let kind = if holds("collection.anki") {
            "anki"
        } else if holds("ppt/") {
            "slides"
        } else {
            "zip"
        };
        return Err(Problem::NotAList(kind));
    }
    let part = |name: String| Ok(Part { bytes: zip.read(&name)?, name, ..Part::default() });
    Ok(("zip", names.into_iter().map(part).collect::<Result<_, Problem>>()?))
}

fn choose(
    mut parts: Vec<Part>,
    options: &ReadOptions,
    found: &mut Collector,
) -> Result<Part, Problem> {
    parts.retain(|part| !part.bytes.trim_ascii().is_empty());
    let is_wanted =
        |part: &Part| options.part.as_ref().is_some_and(|wanted| is_same_name(wanted, &part.name));
    let wanted = parts.iter().position(is_wanted);
    if parts.len() > 1 || wanted.is_some() {
        let read = choices::sample(&parts[wanted.unwrap_or(0)].name);
        for part in &parts {
            found.choices.offer_part(&choices::sample(&part.name));
        }
        found.choices.has_sheets = true;
        match (&options.part, wanted) {
            (None, _) => found.doubt(Doubt::Sheets { read: read.clone(), count: parts.len() }),
            (Some(wanted), None) => {
                return Err(Problem::NoSuchPart {
                    wanted: wanted.clone(),
                    known: found.choices.parts.clone(),
                });
            }
            (Some(_), Some(_)) => {}
        }
        found.choices.part = Some(read);
    }
    parts.into_iter().nth(wanted.unwrap_or(0)).ok_or(Problem::Empty)
}
