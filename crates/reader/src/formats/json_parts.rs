//! Goes through a JSON array or object in the order written, and builds nothing in memory.

use std::fmt;

use banana_core::words::Problem;
use banana_core::words::reading::{MAX_ENTRIES, MAX_NESTING, Mistake};
use serde::Deserializer;
use serde::de::{MapAccess, SeqAccess, Visitor};
use serde_json::value::RawValue;

const LONG: usize = 1 << 20;
const MOST_LEVELS_IF_LONG: usize = 8;

/// Calls `visit` with each member's key and text. An array's have empty keys.
pub fn each<'a>(json: &'a str, visit: impl FnMut(&str, &'a str)) -> Result<(), Problem> {
    let mut reader = serde_json::Deserializer::from_str(json);
    let read = reader.deserialize_any(Each(visit)).and_then(|()| reader.end());
    read.map_err(|error| Problem::Malformed {
        format: "JSON".into(),
        line: Some(error.line()),
        mistake: if error.is_eof() { Mistake::CutShort } else { Mistake::Syntax },
    })
}

struct Each<F>(F);

impl<'a, F: FnMut(&str, &'a str)> Visitor<'a> for Each<F> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("an array or an object")
    }

    fn visit_seq<A: SeqAccess<'a>>(mut self, mut items: A) -> Result<(), A::Error> {
        while let Some(item) = items.next_element::<&RawValue>()? {
            self.0("", item.get());
        }
        Ok(())
    }

    fn visit_map<A: MapAccess<'a>>(mut self, mut members: A) -> Result<(), A::Error> {
        while let Some((key, value)) = members.next_entry::<String, &RawValue>()? {
            self.0(&key, value.get());
        }
        Ok(())
    }
}

/// Each level is a further pass over the text, so a long one may have few.
pub fn ensure_within_limits(text: &str) -> Result<(), Problem> {
    let most_levels = if text.len() > LONG { MOST_LEVELS_IF_LONG } else { MAX_NESTING };
    let mut values = 1;
    let mut depth = 0usize;
    let mut in_string = false;
    let mut bytes = text.bytes();
    while let Some(byte) = bytes.next() {
        match byte {
            b'\\' => drop(bytes.next()),
            b'"' => in_string = !in_string,
            b'[' | b'{' if !in_string => depth += 1,
            b']' | b'}' if !in_string => depth = depth.saturating_sub(1),
            b',' if !in_string => values += 1,
            _ => {}
        }
        if depth > most_levels {
            return Err(Problem::TooDeep(most_levels));
        }
    }
    if values > MAX_ENTRIES { Err(Problem::TooManyEntries) } else { Ok(()) }
}
