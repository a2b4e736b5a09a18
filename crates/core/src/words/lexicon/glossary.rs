//! The hints for the classic words, which are kept beside them because that file cannot change.

pub static GLOSSARY: &str = include_str!("../../../assets/glossary.txt");

pub fn hint_for(word: &str) -> Option<&'static str> {
    GLOSSARY.lines().find_map(|line| line.strip_prefix(word)?.strip_prefix(" - "))
}
