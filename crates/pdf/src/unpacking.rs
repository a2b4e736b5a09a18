//! Writes a PDF out again with nothing compressed, since the interpreter has no limit of its own.

use banana_core::words::Problem;
use lopdf::{DecompressError, Document, Error, LoadOptions, Object};

/// Photographs may be large, so they are dropped without being unpacked.
pub fn unpacked(bytes: &[u8], budget: &mut usize) -> Result<Vec<u8>, Problem> {
    let options = LoadOptions::with_max_decompressed_size(*budget);
    let mut document = Document::load_mem_with_options(bytes, options).map_err(problem_of)?;
    if document.is_encrypted() {
        return Err(Problem::Locked);
    }
    let is_picture = |object: &Object| {
        let kind = object.as_stream().and_then(|stream| stream.dict.get(b"Subtype")?.as_name());
        kind.is_ok_and(|kind| kind == b"Image")
    };
    document.objects.retain(|_, object| !is_picture(object));
    for stream in document.objects.values_mut().filter_map(|object| object.as_stream_mut().ok()) {
        let content = match stream.get_plain_content_with_limit(*budget).map_err(problem_of) {
            Err(Problem::TooSwollen) => return Err(Problem::TooSwollen),
            content => content.unwrap_or_default(),
        };
        *budget = budget.checked_sub(content.len()).ok_or(Problem::TooSwollen)?;
        stream.set_plain_content(content);
    }
    let mut plain = Vec::new();
    document.save_to(&mut plain).map_err(|_| Problem::Damaged)?;
    Ok(plain)
}

fn problem_of(error: Error) -> Problem {
    match error {
        Error::Decompress(DecompressError::MemoryLimitExceeded { .. }) => Problem::TooSwollen,
        Error::Decryption(_) | Error::InvalidPassword => Problem::Locked,
        _ => Problem::Damaged,
    }
}
