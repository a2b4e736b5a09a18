//! The editor's page: the list's details, and one page of its rows.

use banana_core::i18n::desk::say;
use banana_core::rules::{Capitals, Language};
use banana_core::store::{Aside, Draft, Row};
use banana_core::text;
use banana_core::words::homophones;
use maud::{Markup, html};

use super::checking::Checked;
use super::reading::source_of;
use super::{draft, file, parts, saving};
use crate::address::Route;
use crate::dictionary::Dictionary;
use crate::html::{Form, Page, options, scrolling};
use crate::visit::{Outcome, Visit};

const ROWS_A_PAGE: usize = 200;
/// An empty list has room for a week's words, and any other for a few more.
const LEAST_ROWS: usize = 10;
const SPARE_ROWS: usize = 2;
/// It is the standard code for a language that has no other.
const NO_LANGUAGE: &str = "mis";

pub fn show(visit: &Visit) -> Outcome {
    let draft =
        if visit.action().is_empty() { draft::find(visit)? } else { draft::as_typed(visit)? };
    let (checked, source) = (Checked::new(&draft), source_of(visit, &draft));
    let pages = draft.rows.len().div_ceil(ROWS_A_PAGE).max(1);
    let page = visit.parsed::<usize>("page").unwrap_or(0).min(pages - 1);
    let rows = page * ROWS_A_PAGE..draft.rows.len().min((page + 1) * ROWS_A_PAGE);
    let base = draft.replaces.as_ref();
    let address = visit.to(Route::Editor).with("draft", draft.id).with("page", page);
    let address = address
        .with_all("list", base.map(|base| base.list))
        .with_all("revision", base.map(|base| base.revision));
    let form = visit.form("edit").at(address);
    let layout = source.as_ref().map(|source| &source.layout);
    let parts = parts::parts(visit, &draft);
    let words = checked.entries().count();
    let has_unknown =
        !visit.action().is_empty() && saving::unknown_words(visit, &checked).is_some();

    let fields = html! {
        // Enter in a field presses a form's first button.
        button hidden name="press" value=(page) {}
        input type="hidden" name="before" value=(rows.start);
        input type="hidden" name="after" value=(draft.rows.len() - rows.end);
        @if let Some(source) = &source { (file::doubts(source)) }
        @if words > 0 && checked.language.is_none() && draft.language.is_none() { p.card.needs { (say!("ask-language")) } }
        (details(&form, &checked))
        @match layout {
            // A list of her own needs pointing at only to turn its words and hints round.
            Some(layout) if layout.is_saved() && layout.corrections.is_empty() => {
                details.card { summary { (say!("swap-advice")) } (file::card(visit, layout)) }
            }
            Some(layout) => div.laid-out { (file::card(visit, layout)) (parts::card(visit, &checked, &parts)) },
            None => @if !parts.is_empty() { (parts::card(visit, &checked, &parts)) },
        }
        (scrolling(&say!("words"), table(&checked, rows)))
        p.quiet { (say!("editor-advice")) }
        div.bar.actions {
            button.main[parts.is_empty()] name="press" value="save" { (say!("save")) }
            @if has_unknown { button name="press" value="anyway" { (say!("words-are-right")) } }
            button name="press" value=(page) { (say!("check-words-now")) }
            button name="press" value="discard" { (say!("discard")) }
            @if page > 0 { button name="press" value=(page - 1) { (say!("rows-above")) } }
            @if page + 1 < pages { button name="press" value=(page + 1) { (say!("rows-below")) } }
            span.quiet #kept role="status" data-kept=(say!("draft-kept")) data-not-kept=(say!("draft-not-kept"))
                data-too-long=(say!("paste-too-long")) {}
        }
    };
    let rules = draft.rows.iter().filter(|row| row.aside == Some(Aside::Rule)).count();
    let left_out = draft.rows.len() - words - rules;
    let left_out = (left_out > 0).then(|| say!("left-out", count = left_out));
    let place = (pages > 1).then(|| say!("sheet", number = page + 1, count = pages));
    let about = [say!("word-count", count = words)].into_iter().chain(left_out).chain(place);
    Page::new(say!("editor-title"), form.around(fields))
        .about(Vec::from_iter(about).join(" · "))
        .reply()
}

fn details(form: &Form, checked: &Checked) -> Markup {
    let Draft { name, folder, list_settings, .. } = checked.draft;
    let guess = checked.language.filter(|_| checked.stated_language.is_none());
    let unstated = guess.map_or(say!("language-none"), |guess| {
        say!("language-of-system", name = guess.to_string())
    });
    let languages =
        Language::all().map(|language| (language.code().to_owned(), language.to_string()));
    let languages = [(String::new(), unstated)].into_iter().chain(languages);
    let none = checked.language.is_none().then(|| (NO_LANGUAGE.to_owned(), say!("no-language")));
    let chosen = checked.stated_language.map(Language::code).or(checked.draft.language.as_deref());
    let capitals = |own: &Option<Capitals>| match own {
        None => say!("capitals-usual"),
        Some(Capitals::Count) => say!("capitals-on"),
        Some(Capitals::Free) => say!("capitals-off"),
    };
    html! {
        div.card {
            div.fields {
                (form.input("text", "name", &say!("list-name"), name))
                (form.input("text", "folder", &say!("folder"), folder))
                (form.select("language", &say!("topic-language"), options(languages.chain(none), chosen.unwrap_or_default())))
                (form.one_of("capitals", &say!("capitals"), &draft::CAPITALS, &list_settings.capitals, capitals))
            }
            label.field.wide { span { (say!("list-rule")) } input name="rule" value=(list_settings.rule.as_str()); }
            (form.checkbox("borrow", "yes", &say!("borrow"), list_settings.borrowing.is_on()))
        }
    }
}

fn table(checked: &Checked, rows: std::ops::Range<usize>) -> Markup {
    let dictionary = Dictionary::for_list(checked.language);
    let spare = LEAST_ROWS.saturating_sub(rows.len()).max(SPARE_ROWS);
    let empty = Row::default();
    let own = rows.clone().map(|at| (&checked.draft.rows[at], Some(&checked.verdicts[at])));
    let borrowing = checked.draft.list_settings.borrowing;
    let language = checked.language.map(Language::code);
    html! {
        table.editor {
            thead {
                tr { td {} th scope="col" { (say!("heading-words")) } th scope="col" { (say!("heading-hints")) } td {} }
            }
            tbody {
                @for (place, (row, verdict)) in own.chain(std::iter::repeat_n((&empty, None), spare)).enumerate() {
                    @let number = rows.start + place + 1;
                    @let entry = verdict.and_then(|verdict| verdict.as_ref().ok());
                    @let borrowed = entry.and_then(|entry| borrowing.hint(entry.word(), checked.language));
                    tr {
                        th scope="row" { (number) }
                        td {
                            input type="hidden" name="row" value=(serde_json::to_string(&Row { hint: String::new(), ..row.clone() }).unwrap_or_default());
                            input name="word" value=(text::clean(&row.word)) aria-label=(say!("cell-word", row = number)) lang=[language]
                                spellcheck="true" autocapitalize="none" autocomplete="off";
                            @if let Some(Err(reason)) = verdict { p.flag { (say!("row-left-out", text = reason.in_brief())) } }
                            @if row.aside.is_some() { label.tick { input type="checkbox" name="use" value=(place); span { (say!("take-in")) } } }
                            @if let Some(doubt) = entry.zip(dictionary.as_ref()).and_then(|(entry, own)| own.doubt(entry)) { p.flag { (doubt) } }
                        }
                        td {
                            input name="hint" value=(text::clean(&row.hint)) aria-label=(say!("cell-hint", row = number)) lang=[language]
                                placeholder=[borrowed.map(|hint| say!("borrowed-hint", hint = hint))] autocomplete="off";
                            @if let Some(warning) = entry.and_then(|entry| homophones::warning(entry.cells(), checked.language, borrowing)) { p.flag { (warning) } }
                        }
                        td { button type="button" data-remove aria-label=(say!("remove-row", row = number)) { "×" } }
                    }
                }
            }
        }
    }
}
