//! A class's register, as it is copied from a spreadsheet, a document or a school's system.

use banana_core::store::MOST_PUPILS;
use banana_core::text;

use crate::formats::delimited;

/// This is enough for the most pupils with every cell full. A larger text would hold a page while it is
/// searched.
const MOST_BYTES: usize = 2 << 20;
const MOST_COLUMNS: usize = 60;
const LONGEST_CELL: usize = 80;

/// Headings are compared in lower case, without accents or spaces.
const FIRST_NAMES: &str =
    "first firstname forename forenames givenname prenom prenoms vorname rufname";
const SURNAMES: &str =
    "last lastname surname familyname apellido apellidos nachname familienname nomdefamille";
/// Beside a column of first names, one of these holds the surnames.
const NAMES: &str = "name names fullname lastfirst pupil pupils student students child classlist nombre nombres \
    alumno alumnos alumnado nom noms eleve eleves namen schuler";
/// What may come before any heading.
const WHOSE: &str = "pupil pupils student students child childs legal preferred";
/// The likeliest heading is first.
const GROUPS: &str = "group set grupo groupe gruppe reg reggroup class clase classe klasse form \
    homeroom section grade grades gradelevel year yeargroup curso";
/// Where one of these is filled, it takes the place of the first name.
const PREFERRED: &str =
    "preferredforename preferredfirstname preferredname knownas chosenname nickname";
/// A column with one of these headings says who is no pupil, in one of the next words.
const STANDINGS: &str =
    "role type usertype status enrolmentstatus enrollmentstatus rol estado statut rolle";
const OTHERS: &str = "teacher staff aide assistant administrator admin parent guardian relative \
    tobedeleted inactive left leaver withdrawn offroll profesor profesora docente baja enseignant \
    enseignante parti lehrer lehrerin lehrkraft eltern abgemeldet";
/// It is filled for a leaver, unless the system fills it for all.
const LEAVING: &str =
    "leavingdate dateofleaving dateleft exitdate withdrawaldate fechadebaja datedesortie";
const TITLES: &str = "mr mrs ms miss dr mme";
const SUFFIXES: &str = "jr sr ii iii iv";
/// What a gradebook puts in the first column, under its headings.
const LABELS: &str = "date points pointspossible classaverage total";

/// Every cell that was pasted. It is never stored.
#[derive(Clone, Debug)]
pub struct Register {
    headings: Option<Vec<String>>,
    rows: Vec<Vec<String>>,
    /// These are the rows of staff, parents and leavers.
    others: Vec<Vec<String>>,
}

/// What a column can be picked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    FirstName,
    Surname,
    Group,
}

/// The column of each [`Role`], in that order.
pub type Columns = [Option<usize>; 3];

/// A row, as it is to be kept.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Enrolment {
    pub name: String,
    pub group: String,
    /// It is empty unless the register says which part of the name it is.
    pub surname: String,
}

#[derive(Debug, PartialEq, Eq)]
pub enum RegisterError {
    NoNames,
    TooLong,
    TooLarge,
}

impl Role {
    pub const ALL: [Role; 3] = [Role::FirstName, Role::Surname, Role::Group];
}

fn is_among(words: &str, cell: &str) -> bool {
    let plain = text::unaccented(cell).replace(|c: char| !c.is_alphabetic(), "");
    let is_whose = |start: &str| start.is_empty() || WHOSE.split(' ').any(|whose| whose == start);
    words.split(' ').any(|word| plain.strip_suffix(word).is_some_and(is_whose))
}

fn given_of<'a>(name: &'a str, surname: &str) -> &'a str {
    name.strip_suffix(surname).unwrap_or(name)
}

fn is_heading(cell: &str) -> bool {
    // `Pupil 2` is a child whose name is kept off the device.
    !cell.contains(char::is_numeric)
        && [FIRST_NAMES, SURNAMES, NAMES].iter().any(|words| is_among(words, cell))
}

impl Register {
    pub fn of_text(text: &str) -> Result<Register, RegisterError> {
        if text.len() > MOST_BYTES {
            return Err(RegisterError::TooLarge);
        }
        let mut rows = split(text.replace('\r', "\n").trim_matches(['\n', '\u{feff}']))?;
        // Only a title comes before the headings. A column that says "Student" throughout is none.
        let is_repeated = |cell: &String| rows.iter().filter(|row| row.contains(cell)).count() > 1;
        let headings = rows
            .iter()
            .take(4)
            .rposition(|row| row.iter().any(|cell| is_heading(cell) && !is_repeated(cell)));
        let headings = headings.and_then(|at| rows.drain(..=at).next_back());
        rows.retain(|row| {
            let first = row.iter().find(|cell| !cell.is_empty());
            first.is_some_and(|first| !first.ends_with(':') && !is_among(LABELS, first))
        });
        let mut register = Register { headings, rows, others: Vec::new() };
        let (others, rows) =
            register.rows.iter().cloned().partition(|row| register.is_of_other(row));
        (register.others, register.rows) = (others, rows);
        match register.enrolments(register.likely_columns()).len() {
            0 => Err(RegisterError::NoNames),
            1..=MOST_PUPILS => Ok(register),
            _ => Err(RegisterError::TooLong),
        }
    }

    fn headed(&self, words: &str) -> impl Iterator<Item = usize> {
        let headings = self.headings.iter().flatten().enumerate();
        headings.filter(move |(_, cell)| is_among(words, cell)).map(|(column, _)| column)
    }

    fn is_of_other(&self, row: &[String]) -> bool {
        let says_so = |cell: &String| is_among(OTHERS, cell);
        let is_filled =
            |row: &[String], column: usize| row.get(column).is_some_and(|cell| !cell.is_empty());
        let has_left =
            |column| is_filled(row, column) && !self.rows.iter().all(|row| is_filled(row, column));
        let name = row.first().and_then(|name| name.split_once(' '));
        self.headed(STANDINGS).filter_map(|column| row.get(column)).any(says_so)
            || self.headed(LEAVING).any(has_left)
            || name.is_some_and(|(title, _)| is_among(TITLES, title))
            // With no headings, the first two cells may be a name such as Ann Parent.
            || (self.headings.is_none() && row.iter().skip(2).any(says_so))
    }

    pub fn width(&self) -> usize {
        self.rows.iter().map(Vec::len).max().unwrap_or(0)
    }

    pub fn heading(&self, column: usize) -> Option<&str> {
        self.headings.as_ref()?.get(column).map(String::as_str).filter(|cell| !cell.is_empty())
    }

    /// Empty cells are left out.
    pub fn column(&self, column: usize) -> impl Iterator<Item = &str> {
        let cells = self.rows.iter().filter_map(move |row| row.get(column));
        cells.map(String::as_str).filter(|cell| !cell.is_empty())
    }

    pub fn likely_columns(&self) -> Columns {
        let Some(headings) = &self.headings else { return self.columns_by_look() };
        let preferred = self.headed(PREFERRED).next();
        let headed = |words| self.headed(words).find(|&column| Some(column) != preferred);
        let group = GROUPS.split(' ').find_map(headed);
        // A heading row that is too short has lost its empty cell over the numbers.
        let skipped = (0..self.width().saturating_sub(headings.len()))
            .take_while(|&column| {
                !self.column(column).any(|cell| cell.contains(char::is_alphabetic))
            })
            .count();
        let columns = match (headed(FIRST_NAMES), headed(SURNAMES), headed(NAMES)) {
            (Some(first), surname, name) => [
                preferred.filter(|_| surname.or(name).is_some()).or(Some(first)),
                surname.or(name),
                group,
            ],
            (None, surname, name) => [name.or(preferred), surname, group],
        };
        columns.map(|column| column.map(|column| column + skipped))
    }

    fn columns_by_look(&self) -> Columns {
        let all = |column, is_so: fn(&str) -> bool| {
            self.column(column).next().is_some() && self.column(column).all(is_so)
        };
        let is_name = |cell: &str| {
            cell.chars().count() > 1 && !cell.contains(|c: char| c.is_numeric() || c == '@')
        };
        let is_class = |cell: &str| {
            cell.len() <= 4 && cell.contains(char::is_numeric) && cell.contains(char::is_alphabetic)
        };
        let mut names = (0..self.width()).filter(|&column| all(column, is_name));
        let first = names.next().unwrap_or(0);
        let group = (0..self.width()).find(|&column| column != first && all(column, is_class));
        // After whole names, the next column is more likely a group than a surname.
        if all(first, |cell| cell.contains(' ')) {
            [Some(first), None, group.or(names.next())]
        } else {
            [Some(first), names.next(), group]
        }
    }

    pub fn enrolments(&self, columns: Columns) -> Vec<Enrolment> {
        self.read(&self.rows, columns)
    }

    /// Returns the staff, the parents and the leavers.
    pub fn left_out(&self, columns: Columns) -> Vec<Enrolment> {
        self.read(&self.others, columns)
    }

    fn read(&self, rows: &[Vec<String>], [first, surname, group]: Columns) -> Vec<Enrolment> {
        let is_preferred = self.headed(PREFERRED).any(|column| Some(column) == first);
        let legal = self.headed(FIRST_NAMES).find(|&column| is_preferred && Some(column) != first);
        let enrolment = |row: &Vec<String>| {
            let cell = |column: Option<usize>| {
                column.and_then(|column| row.get(column)).map_or("", String::as_str)
            };
            let first = legal.filter(|_| cell(first).is_empty()).or(first);
            let is_ornament = |c: char| c.is_numeric() || " .)-–•*".contains(c);
            // A markbook's own spreadsheet has the whole name, and then the surname again.
            let given = cell(first).strip_suffix(cell(surname)).filter(|rest| rest.ends_with(' '));
            let whole = format!("{} {}", given.map_or(cell(first), str::trim_end), cell(surname));
            let whole = whole.trim_start_matches(is_ornament).trim_end_matches([' ', ',', ';']);
            let (suffixes, parts): (Vec<&str>, Vec<&str>) =
                whole.split(',').map(str::trim).partition(|part| is_among(SUFFIXES, part));
            let bare = cell(surname).split(',').next().unwrap_or_default();
            let (given, surname) = match &parts[..] {
                [surname, given @ ..] if !given.is_empty() => (given.join(" "), *surname),
                _ => (given_of(&parts.concat(), bare).to_owned(), bare),
            };
            let surname = text::clean(&[surname, &suffixes.join(" ")].join(" ").replace(',', ""));
            let name = text::clean(&format!("{given} {surname}"));
            let surname = if is_among(SUFFIXES, &surname) { String::new() } else { surname };
            name.contains(char::is_alphabetic).then(|| Enrolment {
                name,
                group: cell(group).to_owned(),
                surname,
            })
        };
        rows.iter().filter_map(enrolment).collect()
    }
}

fn split(text: &str) -> Result<Vec<Vec<String>>, RegisterError> {
    let tidy = |cell: &str| text::excerpt(&text::clean(cell), LONGEST_CELL);
    let is_one_line = !text.contains(['\n', '\t']);
    let rows: Vec<Vec<String>> = if is_one_line {
        text.split([',', ';']).map(|name| vec![tidy(name)]).take(2 * MOST_PUPILS).collect()
    } else {
        // A comma with a space after it is that of "Finch, Tilly".
        let has_bare_comma =
            text.split(',').skip(1).any(|rest| rest.starts_with(|c: char| !c.is_whitespace()));
        let is_headed = text.lines().next().is_some_and(|line| {
            line.contains(',') && line.split(',').take(MOST_COLUMNS).any(is_heading)
        });
        let signs = [
            (b'\t', text.contains('\t')),
            (b';', text.contains(';')),
            (b',', has_bare_comma || is_headed),
        ];
        let separator = signs.iter().find(|(_, is_used)| *is_used).map_or(b'\t', |&(sign, _)| sign);
        let rows = delimited::cells(text, separator, 4 * MOST_PUPILS).into_iter();
        let rows =
            rows.map(|row| Vec::from_iter(row.iter().take(MOST_COLUMNS).map(|cell| tidy(cell))));
        rows.filter(|row| row.iter().any(|cell| !cell.is_empty())).take(2 * MOST_PUPILS).collect()
    };
    if rows.len() == 2 * MOST_PUPILS { Err(RegisterError::TooLong) } else { Ok(rows) }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(text: &str) -> String {
        let register = Register::of_text(text).unwrap();
        let rows = register.enrolments(register.likely_columns()).into_iter();
        let rows = rows.map(|Enrolment { name, group, .. }| format!("{name}={group}"));
        Vec::from_iter(rows).join("|").replace("=|", "|").trim_end_matches('=').to_owned()
    }

    #[test]
    fn names_and_groups_are_read_however_they_were_listed() {
        for (pasted, expected) in [
            ("Name\r\nAva\r\n\r\nZoë \r\n", "Ava|Zoë"),
            ("First name\tLast name\n1\tAva\tKhan\n2\tBen\tO'Neil", "Ava Khan|Ben O'Neil"),
            ("Year 3:\n1. Ava\n2) Ben\n• Cy", "Ava|Ben|Cy"),
            ("Nom\tPrénom\nRoy\tLéa", "Léa Roy"),
            ("Apellidos;Nombre;Grupo\nRuiz Gil;Ana;Sol", "Ana Ruiz Gil=Sol"),
            ("Ava, Ben; Cy", "Ava|Ben|Cy"),
            ("Khan, Ava\nBen\nben", "Ava Khan|Ben|ben"),
            ("Surname, Forename\nKhan, Ava", "Ava Khan"),
            ("Owls 2026\nStudent,Set\n\"Khan, Ava\",Red", "Ava Khan=Red"),
            ("Class list\nLegal Surname\tChild's first name\nKhan\tAva", "Ava Khan"),
            ("Ava\tKhan\tStudent\nBen\tRoy\tStudent", "Ava Khan|Ben Roy"),
            ("Ava Khan\tRed\nBen Roy\tBlue", "Ava Khan=Red|Ben Roy=Blue"),
            ("7\tAva\tKhan\tF\t4B\tava@example.org", "Ava Khan=4B"),
        ] {
            assert_eq!(read(pasted), expected);
        }
    }

    #[test]
    fn a_school_system_s_export_gives_only_names_and_groups() {
        for (pasted, expected) in [
            (
                "class,firstName,lastName\n1A,Tilly,Finch\n2B,Ivy,Reed\n",
                "Tilly Finch=1A|Ivy Reed=2B",
            ),
            (
                "Last Name\tFirst Name\tEmail Address\nDate\t\t\nPoints\t\t\nFinch\tTilly\tt@example.org",
                "Tilly Finch",
            ),
            (
                "Surname\tForename\tGender\tReg\nAshworth-Bellamy\tAlexandra\tF\t4B",
                "Alexandra Ashworth-Bellamy=4B",
            ),
            (
                "Id\tSchool\tFirst Name\tLast Name\tUsername\tGrade\tBirthdate\n1\t7\tOmar\tMoss\tom\t3\t4/2/2018",
                "Omar Moss=3",
            ),
        ] {
            assert_eq!(read(pasted), expected);
        }
    }

    #[test]
    fn staff_parents_and_leavers_are_left_out_and_names_are_as_the_child_is_called() {
        for (pasted, expected) in [
            (
                "Student_Number,LastFirst,Grade_Level,Home_Room\n101,\"Finch, Tilly\",3,Owls",
                "Tilly Finch=Owls",
            ),
            (
                "sourcedId,status,role,givenName,familyName,grades\nt,active,teacher,Hazel,Wren,\n\
                s,active,student,Tilly,Finch,03\nl,tobedeleted,student,Ivo,Lark,03\np,active,parent,Petra,Finch,",
                "Tilly Finch=03",
            ),
            (
                "Legal Forename,Preferred Forename,Surname,Reg\nMatilda,Tilly,Finch,4B\nOmar,,Moss,4B",
                "Tilly Finch=4B|Omar Moss=4B",
            ),
            (
                "Name\tClass\nReed, Jr., Sam\t4B\nÉvrard, Éloïse\t4B\nTom Lark, III\t4B",
                "Sam Reed Jr.=4B|Éloïse Évrard=4B|Tom Lark III=4B",
            ),
            ("First\tLast\nSam\tReed, Jr.\nAnn\tParent", "Sam Reed Jr.|Ann Parent"),
            ("Mrs Wren\nAva Khan\nMissy Roy", "Ava Khan|Missy Roy"),
            ("Name,Leaving date\nAva,\nBen,3/11/2026", "Ava"),
            ("Name,Exit date\nAva,20/7/2027\nBen,20/7/2027", "Ava|Ben"),
        ] {
            assert_eq!(read(pasted), expected);
        }
    }

    #[test]
    fn a_text_with_no_names_or_too_many_is_refused() {
        for (text, error) in [
            ("12\n34".to_owned(), RegisterError::NoNames),
            (String::new(), RegisterError::NoNames),
            ("Ava\n".repeat(MOST_PUPILS + 1), RegisterError::TooLong),
            ("Ava,".repeat(99_999), RegisterError::TooLong),
            ("x".repeat(MOST_BYTES + 1), RegisterError::TooLarge),
        ] {
            assert_eq!(Register::of_text(&text).unwrap_err(), error);
        }
    }
}
