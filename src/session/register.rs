//! A class's names, as they are copied from a spreadsheet or a document.

use crate::store::Player;
use crate::text;

const HEADINGS: &str = "name names first last surname forename pupil pupils student students full \
    class list nombre nombres apellido apellidos alumno alumnos alumnado nom noms prénom prénoms \
    élève élèves namen vorname nachname schüler";
/// More than a class is some other text.
const MOST_NAMES: usize = 200;

#[derive(Clone, Debug, Default)]
pub struct Register {
    pub names: Vec<Player>,
    /// Those that are too long for a name, or are a second of the same.
    pub left_out: Vec<String>,
}

impl Register {
    /// A name a line, or on one line with commas. Cells side by side are the parts of one name.
    pub fn of_pasted(pasted: &str) -> Register {
        let pasted = pasted.trim();
        let breaks: &[char] =
            if pasted.contains(['\n', '\r']) { &['\n', '\r'] } else { &[',', ';'] };
        let is_ornament = |c: char| c.is_numeric() || " .)-–•*\"".contains(c);
        let lines = pasted.split(breaks).map(text::clean);
        let names = lines.map(|line| {
            line.trim_start_matches(is_ornament).trim_end_matches([',', ';', '"']).to_owned()
        });
        let mut names = names.filter(|name| name.contains(char::is_alphabetic)).peekable();
        names.next_if(|first| is_heading(first));

        let mut register = Register::default();
        for name in names {
            match name.parse() {
                Ok(player)
                    if register.names.len() < MOST_NAMES && !register.names.contains(&player) =>
                {
                    register.names.push(player)
                }
                _ => register.left_out.push(name),
            }
        }
        register
    }
}

fn is_heading(line: &str) -> bool {
    let line = line.to_lowercase();
    line.ends_with(':')
        || line.split(' ').all(|word| HEADINGS.split(' ').any(|heading| heading == word))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_are_read_however_they_were_listed() {
        for (pasted, names, left_out) in [
            ("Name\r\nAva\r\n\r\nZoë \r\n", "Ava|Zoë", 0),
            ("First name\tLast name\n1\tAva\tKhan\n2\tBen\tO'Neil", "Ava Khan|Ben O'Neil", 0),
            ("Year 3:\n1. Ava\n2) Ben\n• Cy", "Ava|Ben|Cy", 0),
            ("Nom\tPrénom\nRoy\tLéa", "Roy Léa", 0),
            ("Ava, Ben; Cy", "Ava|Ben|Cy", 0),
            ("Khan, Ava\nBen\nben\nThis line is far too long for a name", "Khan, Ava|Ben", 2),
        ] {
            let register = Register::of_pasted(pasted);
            let read = register.names.iter().map(Player::to_string).collect::<Vec<_>>().join("|");
            assert_eq!((read.as_str(), register.left_out.len()), (names, left_out));
        }
    }
}
