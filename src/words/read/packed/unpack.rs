//! Tells which kind of packed file it is, and picks the part to read.

use super::archive::{self, Zip};
use super::transcript::{Kind, Part};
use super::{docx, open_document, workbook};
use crate::words::doubt::Doubt;
use crate::words::problem::Problem;
use crate::words::read::choices;
use crate::words::read::collect::{Collector, is_same_name};
use crate::words::read::options::ReadOptions;

/// The text inside a packed file.
pub struct Unpacked {
    /// What it was in, for `check`.
    pub package: &'static str,
    /// A name that says how it is likely written.
    pub name: String,
    pub bytes: Vec<u8>,
}

/// `None` for a file that is not packed.
pub fn unpack(
    name: &str,
    bytes: &[u8],
    options: &ReadOptions,
    found: &mut Collector,
) -> Result<Option<Unpacked>, Problem> {
    let (package, parts) = match bytes {
        [0x1f, 0x8b, ..] => {
            let name = name.trim_end_matches(".gz").to_owned();
            return Ok(Some(Unpacked { package: "gzip", name, bytes: archive::gunzip(bytes)? }));
        }
        [b'P', b'K', 3, 4, ..] => unzip(bytes)?,
        [0xd0, 0xcf, 0x11, 0xe0, ..] if has_stream(bytes, "EncryptedPackage") => {
            return Err(Problem::Locked);
        }
        [0xd0, 0xcf, 0x11, 0xe0, ..] if has_stream(bytes, "WordDocument") => {
            return Err(Problem::NotAList("old-word"));
        }
        [0xd0, 0xcf, 0x11, 0xe0, ..] => ("xls", workbook::read_xls(bytes)?),
        _ => return Ok(None),
    };
    let part = choose(parts, options, found)?;
    let name = if part.kinds.contains(&Kind::Row) { ".tsv" } else { "" };
    Ok(Some(Unpacked {
        package,
        name: format!("{package}{name}"),
        bytes: without_headings(part, found),
    }))
}

fn has_stream(bytes: &[u8], name: &str) -> bool {
    let name: Vec<u8> = name.encode_utf16().flat_map(u16::to_le_bytes).collect();
    // The directory's entries are 128 bytes long, and begin with their names.
    bytes.chunks(128).any(|entry| entry.starts_with(&name))
}

fn unzip(bytes: &[u8]) -> Result<(&'static str, Vec<Part>), Problem> {
    let mut zip = Zip::open(bytes)?;
    if zip.has("xl/workbook.xml") {
        zip.ensure_small()?;
        return Ok(("xlsx", workbook::read_xlsx(bytes)?));
    }
    if let Some(body) =
        ["word/document.xml", "word/document2.xml"].into_iter().find(|name| zip.has(name))
    {
        return Ok(("docx", docx::read(&String::from_utf8_lossy(&zip.read(body)?))?));
    }
    if zip.has("content.xml") {
        let content = String::from_utf8(zip.read("content.xml")?).map_err(|_| Problem::Locked)?;
        let package = if content.contains("<office:spreadsheet") { "ods" } else { "odt" };
        let parts = open_document::read(&content)?;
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
    let part = |name: String| Ok(Part { bytes: zip.read(&name)?, name, kinds: Vec::new() });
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
        parts.iter().for_each(|part| found.choices.offer_part(&choices::sample(&part.name)));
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

/// In a document that is mostly a table, whatever stands around that is a heading too.
fn without_headings(Part { bytes, kinds, .. }: Part, found: &mut Collector) -> Vec<u8> {
    if kinds.is_empty() {
        return bytes;
    }
    let text = String::from_utf8_lossy(&bytes);
    let count = |kind| {
        text.lines()
            .zip(&kinds)
            .filter(|(line, of_line)| **of_line == kind && !line.trim().is_empty())
            .count()
    };
    let is_a_table = count(Kind::Row) > count(Kind::Paragraph) + count(Kind::Listed);
    let is_heading = |number: usize, line: &str| match kinds.get(number - 1) {
        Some(Kind::Heading) => true,
        Some(Kind::Paragraph) => is_a_table && !line.starts_with('#'),
        _ => false,
    };
    found.set_aside(&text, is_heading).into_bytes()
}
