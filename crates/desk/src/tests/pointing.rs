//! A file is shown as it is laid out, and is corrected by pointing.

use banana_reader::testing::workbook;

use super::opening::opened;
use super::*;

impl Browser {
    /// Each step is a pen, or else a cell.
    fn point(&mut self, steps: &[&str]) -> &mut Browser {
        for step in steps {
            if self.all(".pens label").iter().any(|pen| pen == step) {
                self.toggle(step);
            } else {
                self.press(&[step]);
            }
        }
        self
    }

    /// Returns what is shown beside the file, as `title: words`.
    fn made(&self) -> String {
        let (titles, words) = (self.all(".made strong"), self.all(".made p.quiet"));
        Vec::from_iter(titles.iter().zip(words).map(|(title, words)| format!("{title}: {words}")))
            .join(" | ")
    }
}

#[test]
fn the_cells_have_the_colours_of_what_they_were_taken_for() {
    let desk =
        opened("term.docx", include_bytes!("../../../../tests/office-lists/weeks-with-rules.docx"));
    assert_eq!(desk.all(".sheets tr:nth-child(3) .is-heading"), ["Week 1", "Week 2", "Week 3"]);
    assert_eq!((desk.all(".sheets .is-word").len(), desk.all(".sheets .is-rule").len()), (30, 6));
    assert!(desk.made().starts_with("Week 1: bridge, badge, hedge, fudge, dodge | Week 2: knee"));
}

#[test]
fn a_wrong_reading_is_put_right_in_five_presses_at_most() {
    for (text, presses, rows) in [
        (
            "cat\tchat\tIt purrs\ndog\tchien\tIt barks",
            &["chat", "Hints", "cat"][..],
            "chat=cat|chien=dog",
        ),
        ("gato,cat\nperro,dog", &["cat"], "cat=gato|dog=perro"),
        ("gato,cat\nperro,dog", &["cat", "gato"], "gato|cat|perro|dog"),
        ("gato,cat\nperro,dog", &["Leave out", "cat"], "gato|perro"),
        (
            "swim,swam,swum,nadar\nfly,flew,flown,volar",
            &["swim", "Hints", "nadar"],
            "swim=nadar|fly=volar",
        ),
        ("gato\ncat\nperro\ndog", &["Hints", "cat"], "gato=cat|perro=dog"),
        ("cat It purrs\ndog It barks", &["Cut apart", "cat It purrs"], "cat=It purrs|dog=It barks"),
        ("cat dog owl\nhen fox pig", &["Cut apart", "cat dog owl"], "cat|dog|owl|hen|fox|pig"),
        ("Hello, Sam\nBye, Tom", &["Join to the next", "Hello"], "Hello, Sam|Bye, Tom"),
        (
            "cat\nMade by Oak\ndog\nSent home today\nowl",
            &["Leave out", "Made by Oak"],
            "cat|dog|owl",
        ),
        ("cat\ndog\nowl", &["Leave out", "dog"], "cat|owl"),
        ("gato,cat\nperro,dog\nvaca,cow", &["Leave out", "perro"], "gato=cat|vaca=cow"),
        ("cat\ndog\nowl", &["Leave out", "dog", "Undo"], "cat|dog|owl"),
        ("Birds:\nowl\nhen", &["Birds:"], "Birds:|owl|hen"),
    ] {
        let mut desk = opened("a.txt", text);
        assert_eq!(desk.point(presses).rows(), rows, "{text:?}");
        assert!(presses.len() <= 5 && !desk.text().contains("point at them"), "{text:?}");
    }
}

#[test]
fn one_heading_or_rule_shows_which_the_others_are() {
    let mut desk = opened("a.txt", "Pets\nsoft and furry\ncat\ndog\nBirds\nthey can fly\nowl\nhen");
    desk.point(&["Heading", "Pets", "Spelling rule", "they can fly"]);
    assert_eq!(desk.made(), "Pets: cat, dog | Birds: owl, hen");
    desk.press(&["Make the ticked lists", "Birds", "Edit"]);
    assert_eq!(desk.attributes("input[name=rule]", "value"), ["they can fly"]);

    let mut desk = opened("a.tsv", "rojo\tazul\ngato\tperro\nvaca\tcerdo");
    assert_eq!(desk.point(&["Heading", "rojo"]).made(), "rojo: gato, vaca | azul: perro, cerdo");
}

#[test]
fn a_correction_carries_over_to_the_other_sheets_and_keeps_what_she_has_typed() {
    let book = workbook(&[
        ("Read me", "These lists are for Oak class.\nPlease do not change them."),
        ("Pets", "gato\tcat\nperro\tdog\nconejo\trabbit"),
        ("Farm", "vaca\tcow\ncerdo\tpig"),
    ]);
    let mut desk = opened("a.ods", book);
    assert_eq!(desk.made(), "Pets: gato, perro, conejo | Farm: vaca, cerdo");
    desk.fill("Hint 2", "A dog").point(&["Leave out", "rabbit"]);
    assert_eq!(desk.rows(), "gato|perro=A dog|conejo|vaca|cerdo");
    desk.point(&["Undo"])
        .fill("Hint 2", "dog")
        .point(&["Words", "cat"])
        .press(&["Make the ticked lists"]);
    assert_eq!(desk.words_of("Farm"), "cow=vaca|pig=cerdo");
}

#[test]
fn a_saved_list_s_words_and_hints_can_change_places() {
    let mut desk = desk();
    desk.keep_list("a.txt", "gato,cat\nperro,dog").press(&["Edit", "cat"]).save_list();
    assert_eq!((desk.words_of("a"), desk.titles().len()), ("cat=gato|dog=perro".to_owned(), 1));
}
