//! A pasted register, shown as a table before anyone is added. It is never stored.

use banana_core::classroom::{Entrant, Namesakes, Transfer, namesakes};
use banana_core::i18n::desk::say;
use banana_core::id::{CohortId, PlayerId};
use banana_core::store::{MOST_PUPILS, Name, Player, Purpose};
use banana_core::text;
use banana_reader::register::{Columns, Enrolment, Register, RegisterError};
use maud::{Markup, html};

use crate::address::{Address, Route};
use crate::html::{Form, Page, numbered, options, scrolling};
use crate::visit::{Outcome, Reply, Visit};

const ROLES: [&str; 3] = ["first", "last", "set"];
/// It is chosen for a namesake who is not any pupil here.
const ANOTHER: &str = "another";
/// It is chosen for a name that the register has twice, because one child is in two groups.
const ABOVE: &str = "above";

pub fn show(visit: &Visit) -> Outcome {
    // A table that was refused comes back as it was typed.
    if visit.action() == "add" {
        return preview(visit, visit.text("text"));
    }
    let form = visit.form("check");
    let classes = visit.classes().iter().map(|class| (class.id.to_string(), class.title()));
    let classes = classes.chain([(String::new(), say!("new-class"))]);
    let fields = html! {
        div.card.narrow {
            p { (say!("register-advice")) }
            (form.text_area("text", &say!("register")))
            div.fields { (form.file(&say!("or-file"))) }
            div.fields {
                (form.select("into", &say!("class"), options(classes, &form.value("into", visit.class().id))))
                (form.input("text", "called", &say!("class-called"), ""))
            }
            button.main { (say!("check-register")) }
        }
    };
    Page::new(say!("paste-register"), form.around_file(fields)).reply()
}

pub fn act(visit: &Visit) -> Outcome {
    match (visit.action(), visit.file()) {
        ("add", _) if !visit.has("again") => add(visit),
        (_, Some(file)) => preview(visit, &banana_reader::text_of(&file.name, &file.bytes)?),
        _ => preview(visit, visit.text("text")),
    }
}

/// Returns the class that the names are for, or else the name of the one to make.
fn destination(visit: &Visit) -> Outcome<Result<CohortId, Name>> {
    let chosen = visit.classes().iter().find(|class| Some(class.id) == visit.parsed("into"));
    if let Some(class) = chosen.filter(|_| !visit.has("called")) {
        return Ok(Ok(class.id));
    }
    let name = Name::drawable(visit.text("called"))
        .map_err(|reason| format!("{}: {reason}", say!("new-class")))?;
    let same = visit.classes().iter().find(|class| class.is_called(name.as_str()));
    Ok(same.map(|class| class.id).ok_or(name))
}

fn read(text: &str) -> Result<Register, String> {
    Register::of_text(text).map_err(|error| match error {
        RegisterError::NoNames => say!("no-names"),
        RegisterError::TooLong => say!("too-many-names", most = MOST_PUPILS),
        RegisterError::TooLarge => say!("register-too-large"),
    })
}

fn typed_rows(visit: &Visit) -> Vec<Enrolment> {
    let cells = visit.all("name").into_iter().zip(visit.all("surname")).zip(visit.all("group"));
    let row = |((name, surname), group): ((&str, &str), &str)| Enrolment {
        name: text::clean(name),
        surname: surname.to_owned(),
        group: text::clean(group),
    };
    cells.map(row).take(MOST_PUPILS).collect()
}

fn matches(visit: &Visit, class: Option<CohortId>, rows: &[Enrolment]) -> Vec<Namesakes> {
    namesakes(visit.books(), class, &Vec::from_iter(rows.iter().map(|row| row.name.as_str())))
}

/// It is a question that has no likely answer, so she must give one.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Unsure {
    /// The name is in an earlier row too, with another group.
    Twice,
    /// A pupil of another group has the name, and most of the register is strangers.
    Namesake,
}

fn unsure(visit: &Visit, rows: &[Enrolment], known: &[Namesakes], place: usize) -> Option<Unsure> {
    let row = Some(&rows[place]).filter(|row| !row.group.is_empty() && !row.name.is_empty())?;
    let is_twin = |other: &Enrolment| other.name == row.name && other.group != row.group;
    let Some(pupil) = known[place].likely else {
        return rows[..place].iter().any(is_twin).then_some(Unsure::Twice);
    };
    let groups = visit.roster().groups_of(pupil, None);
    let is_elsewhere = !groups.is_empty()
        && !groups.split(", ").any(|own| rows.iter().any(|row| row.group == own));
    let are_strangers = known.iter().filter(|own| own.likely.is_some()).count() * 2 <= rows.len();
    (is_elsewhere && are_strangers).then_some(Unsure::Namesake)
}

fn preview(visit: &Visit, text: &str) -> Outcome {
    let (register, class) = (read(text)?, destination(visit)?);
    let is_first = visit.action() == "check";
    let columns: Columns =
        if is_first { register.likely_columns() } else { ROLES.map(|role| visit.parsed(role)) };
    let is_afresh = is_first || visit.has("again");
    let rows = if is_afresh { register.enrolments(columns) } else { typed_rows(visit) };
    let known = matches(visit, class.clone().ok(), &rows);
    let mut absent = class.clone().map(|id| visit.roster().pupils_in(id)).unwrap_or_default();
    absent.retain(|pupil| known.iter().all(|row| row.likely != Some(pupil.id)));

    let form = visit.form("add");
    let table = html! {
        table.entry {
            thead { tr { @for name in [say!("column-pupil"), say!("role-group"), say!("column-who")] { th scope="col" { (name) } } } }
            tbody {
                @for (place, row) in rows.iter().enumerate() {
                    tr {
                        td {
                            input name="name" value=(row.name) aria-label=(say!("cell-name", row = place + 1));
                            input type="hidden" name="surname" value=(row.surname);
                        }
                        td { input name="group" value=(row.group) size="10" aria-label=(say!("group-of", name = &row.name)); }
                        td { (who(visit, place, &rows, &known, (!is_afresh).then_some(&form))) }
                    }
                }
            }
        }
    };
    let others = Vec::from_iter(register.left_out(columns).into_iter().map(|other| other.name));
    let add = html! { button.main { (say!("add-pupils")) } };
    let fields = html! {
        input type="hidden" name="text" value=(text);
        @for name in ["into", "called"] { input type="hidden" name=(name) value=(visit.text(name)); }
        p.actions { (add) span.quiet { (say!("register-name-request")) } }
        @if register.width() > 1 { (column_pickers(&form, &register, columns)) }
        (scrolling(&say!("register"), table))
        @if !others.is_empty() { p.quiet { (say!("register-others", names = others.join(", "))) } }
        @if !absent.is_empty() { (leavers(&form, &absent)) }
    };
    let about = class.map_or_else(|name| name.to_string(), |id| visit.roster().cohort(id).title());
    Page::new(say!("check-register"), form.around(fields)).about(about).reply()
}

fn column_pickers(form: &Form, register: &Register, columns: Columns) -> Markup {
    let name_of = |column: usize| {
        let heading = register
            .heading(column)
            .map_or_else(|| say!("column", number = column + 1), str::to_owned);
        format!(
            "{heading}: {}",
            text::excerpt(register.column(column).next().unwrap_or_default(), 16)
        )
    };
    let all = || {
        [(String::new(), say!("no-column"))]
            .into_iter()
            .chain(numbered((0..register.width()).map(name_of)))
    };
    let labels = [say!("role-first-name"), say!("role-surname"), say!("role-group")];
    html! {
        div.fields {
            @for ((role, label), column) in ROLES.into_iter().zip(labels).zip(columns) {
                (form.select(role, &label, options(all(), &column.map(|column| column.to_string()).unwrap_or_default())))
            }
            button name="again" value="yes" { (say!("read-afresh")) }
        }
    }
}

/// `typed` is the form whose answers still belong to these rows.
fn who(
    visit: &Visit,
    place: usize,
    rows: &[Enrolment],
    known: &[Namesakes],
    typed: Option<&Form>,
) -> Markup {
    let (roster, unsure) = (visit.roster(), unsure(visit, rows, known, place));
    let (row, known) = (&rows[place], &known[place]);
    let described = |pupil: &Player| {
        let classes = visit.classes().iter().filter(|class| roster.is_in(pupil.id, class.id));
        let places = classes.map(|class| class.title()).chain([roster.groups_of(pupil.id, None)]);
        let places = Vec::from_iter(
            [pupil.title()].into_iter().chain(places).filter(|name| !name.is_empty()),
        );
        (pupil.id.to_string(), say!("same-child", name = places.join(", ")))
    };
    let mut all = Vec::from_iter(unsure.map(|_| (String::new(), say!("who-unsure"))));
    all.push((ANOTHER.to_owned(), say!("another-child")));
    match unsure {
        Some(Unsure::Twice) => all.push((ABOVE.to_owned(), say!("same-as-above"))),
        Some(Unsure::Namesake) => all.extend(roster.called(&row.name).iter().map(described)),
        None => all.extend(known.candidates.iter().map(described)),
    }
    let name = format!("who{place}");
    let likely = known.likely.map_or(ANOTHER.to_owned(), |id| id.to_string());
    let likely = if unsure.is_some() { String::new() } else { likely };
    let chosen = typed.map_or(likely.clone(), |form| form.value(&name, likely));
    html! {
        @match (&known.candidates[..], known.likely) {
            ([], Some(_)) if unsure.is_none() => span.quiet { (say!("in-class-already")) },
            ([], None) if unsure.is_none() => span.chip.good { (say!("who-is-new")) },
            _ => select name=(name) aria-label=(say!("merge-whom", name = &row.name)) { (options(all, &chosen)) },
        }
    }
}

fn leavers(form: &Form, absent: &[Player]) -> Markup {
    html! {
        fieldset.card.needs {
            legend { (say!("not-on-register")) }
            @for pupil in absent {
                (form.checkbox("left", &pupil.id.to_string(), &say!("has-left", name = pupil.title()), false))
            }
        }
    }
}

fn entrants(visit: &Visit, class: Option<CohortId>) -> Outcome<Vec<Entrant>> {
    let rows = typed_rows(visit);
    let mut entrants: Vec<Entrant> = Vec::new();
    let all = matches(visit, class, &rows);
    for (place, (row, known)) in rows.iter().zip(&all).enumerate() {
        if row.name.is_empty() || Player::built_in_called(&row.name).is_some() {
            continue;
        }
        let about = |reason: String| format!("{}: {reason}", row.name);
        let answer = format!("who{place}");
        let group = Some(&row.group).filter(|group| !group.is_empty());
        let group = group.map(|group| Name::drawable(group)).transpose().map_err(about)?;
        let unsure = unsure(visit, &rows, &all, place);
        if let (Some(Unsure::Twice), ABOVE) = (unsure, visit.text(&answer))
            && let Some(above) = entrants.iter_mut().find(|own| own.name.as_str() == row.name)
        {
            above.groups.extend(group);
            continue;
        }
        let pupil = match &known.candidates[..] {
            _ if unsure.is_some() && visit.text(&answer).is_empty() => {
                return Err(say!("merge-whom", name = &row.name).into());
            }
            _ if unsure.is_some() => {
                let called = visit.roster().called(&row.name);
                visit
                    .parsed(&answer)
                    .filter(|&id: &PlayerId| called.iter().any(|pupil| pupil.id == id))
            }
            [] => known.likely,
            // The name was corrected to one that is here, so the question has yet to be seen.
            _ if !visit.has(&answer) => return Err(say!("merge-whom", name = &row.name).into()),
            all => visit
                .parsed::<PlayerId>(&answer)
                .filter(|&id| all.iter().any(|pupil| pupil.id == id)),
        };
        if pupil.is_some() && entrants.iter().any(|earlier| earlier.pupil == pupil) {
            return Err(about(say!("chosen-twice")).into());
        }
        entrants.push(Entrant {
            name: Name::drawable(&row.name).map_err(about)?,
            surname: Some(row.surname.clone())
                .filter(|own| !own.is_empty() && row.name.ends_with(own)),
            groups: Vec::from_iter(group),
            pupil,
        });
    }
    Ok(entrants)
}

fn add(visit: &Visit) -> Outcome {
    let class = destination(visit)?;
    let entrants = entrants(visit, class.clone().ok())?;
    let (register, today) = (visit.register(), visit.today());
    let saved = visit.store.transact(Purpose::Players, |_| {
        let class = class.or_else(|name| register.cohort_named(&name, None))?;
        let leavers =
            visit.all_parsed("left").into_iter().map(|pupil| Transfer::Leave(pupil, class));
        register.transfer(leavers, today)?;
        register.enrol(class, &entrants, today).map(|()| class)
    });
    let class = visit.saved(Purpose::Players, saved)?;
    visit.tell(say!("saved"));
    Ok(Reply::Go(Address::from(Route::Classes).with("class", class)))
}
