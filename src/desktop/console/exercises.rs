//! Sort, Join and Sentence as text.

use std::io::{BufRead, Write};

use banana_core::i18n::say;
use banana_core::teaching::{Dictation, Exercise, MarkedWord, Question};
use banana_core::words::{Speech, Tempo};

use super::dialogue::{Closed, Console};

/// `speak` returns whether its words can be heard. An empty line skips a sort or a join.
pub fn play(
    exercise: &Exercise,
    console: &mut Console<impl BufRead, impl Write>,
    mut speak: impl FnMut(Option<Speech>) -> bool,
) -> Result<(), Closed> {
    console.say(format_args!("{}.", exercise.kind()))?;
    match exercise {
        Exercise::Sort(questions) | Exercise::Join(questions) => {
            for question in questions {
                speak(question.speech.clone());
                if !ask(question, console)? {
                    break;
                }
            }
            Ok(())
        }
        Exercise::Sentence(dictation) => dictate(dictation, console, speak),
    }
}

/// Returns whether it was answered. A choice is given by its number or by its words.
fn ask(
    question: &Question,
    console: &mut Console<impl BufRead, impl Write>,
) -> Result<bool, Closed> {
    let numbered =
        (1..).zip(&question.choices).map(|(number, choice)| format!("[{number}] {choice}"));
    console.say(format_args!("{}: {}", question.shown, question.ask))?;
    console.say(Vec::from_iter(numbered).join("  "))?;
    let right = [(question.right + 1).to_string(), question.choices[question.right].to_lowercase()];
    loop {
        match console.ask(say!("ask-choice"))?.to_lowercase() {
            line if line.is_empty() => return Ok(false),
            line if right.contains(&line) => break,
            _ => console.say(say!("quiz-again"))?,
        }
    }
    console.say(format_args!("{}. {}", question.word, question.reason))?;
    Ok(true)
}

fn dictate(
    dictation: &Dictation,
    console: &mut Console<impl BufRead, impl Write>,
    mut speak: impl FnMut(Option<Speech>) -> bool,
) -> Result<(), Closed> {
    if speak(dictation.speech(Tempo::Usual)) {
        console.say(say!("sentence-ask"))?;
    } else {
        console.say(format_args!("{}\n    {}", say!("sentence-look"), dictation.0))?;
        console.ask(say!("ask-cover"))?;
        console.clear()?;
    }
    let typed = loop {
        let tempo = match console.ask(say!("ask-sentence"))? {
            line if line == "?" => Tempo::Usual,
            line if line == "??" => Tempo::Slow,
            line => break line,
        };
        if !speak(dictation.speech(tempo)) {
            console.say(say!("no-voice"))?;
        }
    };
    let marks = dictation.mark(&typed);
    console.say(format_args!("{}\n    {}", Dictation::verdict(&marks), dictation.0))?;
    marks.iter().filter_map(MarkedWord::correction).try_for_each(|line| console.say(line))
}
