//! The limits. The reader's tests have the layouts.

use lopdf::{Document, Object, Stream, dictionary};

use super::*;

/// Each form draws the next one ten times.
fn pdf(content: Vec<u8>, forms: usize) -> Vec<u8> {
    let mut document = Document::with_version("1.5");
    let font = dictionary! { "Type" => "Font", "Subtype" => "Type1", "BaseFont" => "Helvetica" };
    let mut resources = dictionary! { "Font" => dictionary! { "F" => font } };
    for _ in 0..forms {
        let area = [0, 0, 9, 9].map(Object::from).to_vec();
        let form = dictionary! { "Subtype" => "Form", "BBox" => area, "Resources" => resources };
        let form = document.add_object(Stream::new(form, b"/X Do ".repeat(10)));
        resources = dictionary! { "XObject" => dictionary! { "X" => form } };
    }
    let (pages, content) =
        (document.new_object_id(), document.add_object(Stream::new(dictionary! {}, content)));
    let page = dictionary! { "Type" => "Page", "Parent" => pages, "Contents" => content, "Resources" => resources };
    let kids = vec![document.add_object(page).into()];
    document.set_object(pages, dictionary! { "Type" => "Pages", "Kids" => kids, "Count" => 1 });
    let root = document.add_object(dictionary! { "Type" => "Catalog", "Pages" => pages });
    document.trailer.set("Root", root);
    document.compress();
    let mut bytes = Vec::new();
    document.save_to(&mut bytes).unwrap();
    bytes
}

#[test]
fn letters_that_are_drawn_twice_or_aslant_are_not_read_so() {
    let content = "BT /F 12 Tf 50 700 Td (hello) Tj 0.3 0 Td (hello) Tj 200 0 Td (there) Tj \
        0.7 0.7 -0.7 0.7 100 400 Tm (DRAFT) Tj ET";
    let rows = read(&pdf(content.into(), 0)).unwrap();
    assert_eq!(Vec::from_iter(rows.iter().map(|row| row.cells.join("|"))), ["hello|there"]);
}

#[test]
fn a_small_file_that_unpacks_or_draws_without_end_is_refused() {
    for small in [pdf(vec![b' '; MAX_UNPACKED_BYTES + 1], 0), pdf(b"/X Do".to_vec(), 20)] {
        assert!(small.len() < 100_000);
        assert_eq!(read(&small).unwrap_err(), Problem::TooSwollen);
    }
}
