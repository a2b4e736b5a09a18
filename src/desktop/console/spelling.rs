//! Learn, Spell and Test as text: a line is a try.

use std::io::{BufRead, Write};

use banana_core::i18n::say;
use banana_core::rules::{Move, Outcome, Round, Verdict, pattern};
use banana_core::store::Prompt;
use banana_core::teaching::tiles;
use banana_core::words::{Lesson, Speech, Tempo};

use super::dialogue::{self, Closed, Console, Tally};
use super::questions::{self, YesNo};
use super::{exercises, teams};
use crate::app::Volume;
use crate::desktop::clock;
use crate::desktop::voice::Narrator;
use crate::play::{Attempt, Deal, Session, Wording};

struct Spelling<R, W> {
    console: Console<R, W>,
    session: Session,
    /// It is `None` with the sound off, or for a player who prefers to look.
    narrator: Option<Narrator>,
    tally: Tally,
    /// A test's words, which wait for its end.
    unmarked: Vec<Round>,
}

pub fn play(console: Console<impl BufRead, impl Write>, mut session: Session, volume: Volume) {
    let narrator =
        (volume == Volume::On && session.prompt() == Prompt::Voice).then(Narrator::default);
    if narrator.is_some() && session.deck.list().spoken_language().is_none() {
        session.notices.add(|| say!("console-no-language"));
    }
    let mut game =
        Spelling { console, session, narrator, tally: Tally::default(), unmarked: Vec::new() };
    let _ = game.play_rounds();
    let _ = game.give_marks();
    game.console.say_tally(game.tally, &say!("game-name"));
}

impl<R: BufRead, W: Write> Spelling<R, W> {
    fn play_rounds(&mut self) -> Result<(), Closed> {
        loop {
            let mut attempt = self.session.deal(clock::now().date);
            let played = self.play_round(&mut attempt);
            self.session.abandon(&attempt, clock::now());
            dialogue::pass_on_notices(&mut self.session);
            played?;

            let mode = attempt.deal.mode();
            if mode.adapts() {
                let is_over = self.session.finished_set().is_some();
                match self.session.stats().placement.in_words().filter(|_| is_over) {
                    Some(level) => {
                        return self
                            .console
                            .say(format_args!("{} {level}", say!("level-finished")));
                    }
                    None => continue,
                }
            }
            self.tally.add(&attempt.round);
            if mode.is_test() {
                self.unmarked.push(attempt.round);
            } else {
                self.conclude(&attempt)?;
            }
            self.console.say_scores(&self.session)?;
            if let Some(set) = self.session.finished_set() {
                let count = set.results().count();
                let spelled = count - set.missed().len();
                self.give_marks()?;
                self.console.say(if mode.climbs() {
                    say!("set-score", won = spelled, count = count)
                } else {
                    say!("spelled-first-time", spelled = spelled, count = count)
                })?;
            }
            let is_climbing =
                self.session.profile.rules.mode.climbs() && self.session.finished_set().is_none();
            if self.unmarked.is_empty()
                && !is_climbing
                && questions::ask_again(&mut self.console)? == YesNo::No
            {
                return Ok(());
            }
        }
    }

    fn play_round(&mut self, attempt: &mut Attempt) -> Result<(), Closed> {
        if attempt.opens_lesson() {
            self.meet_words(&attempt.deal)?;
            if let Some(exercise) = self.session.take_exercise() {
                let Spelling { console, narrator, session, .. } = self;
                exercises::play(&exercise, console, |speech| speak(speech, narrator, session))?;
            }
        }
        self.introduce(attempt)?;
        while attempt.round.verdict().is_none() {
            self.take_turn(attempt)?;
        }
        Ok(())
    }

    fn meet_words(&mut self, Deal { list, .. }: &Deal) -> Result<(), Closed> {
        let lesson = Lesson::of(list);
        self.console.say(format_args!("{}.", list.title_as_filed()))?;
        lesson.rule.iter().try_for_each(|rule| self.console.say(rule))?;
        for index in self.session.words_to_meet() {
            let word = bracketed(list.entries()[index].word(), &lesson.highlight(list, index));
            let sentence = list.sentence(index).or_else(|| list.for_spelling(index).hint());
            self.console
                .say(format!("  {word:<16} {}", sentence.unwrap_or_default()).trim_end())?;
        }
        self.console.ask(say!("ask-start"))?;
        self.console.clear()
    }

    fn introduce(&mut self, attempt: &mut Attempt) -> Result<(), Closed> {
        dialogue::pass_on_notices(&mut self.session);
        self.console.say_turn(&attempt.deal)?;
        self.console.say(format_args!("{}.", attempt.deal.heading(Wording::Classic)))?;
        let deal = &attempt.deal;
        if self.dictate(deal, Tempo::Usual) {
            self.console.say(say!("listen-and-write"))?;
            if deal.is_by_ear() {
                return Ok(());
            }
        } else if !attempt.round.was_seen() && (deal.step.is_writing() || deal.meaning().is_none())
        {
            self.give_without_voice(attempt)?;
        }
        self.give_clues(attempt)
    }

    /// Returns whether it can be heard.
    fn dictate(&mut self, deal: &Deal, tempo: Tempo) -> bool {
        speak(deal.list.dictation(deal.index, tempo), &mut self.narrator, &self.session)
    }

    /// A test never shows its word. Otherwise it is look, cover, write.
    fn give_without_voice(&mut self, attempt: &mut Attempt) -> Result<(), Closed> {
        if attempt.deal.mode().is_test() {
            return self.console.say(attempt.deal.teacher_will_say());
        }
        self.console.say(say!("look-at-word", word = attempt.round.word()))?;
        self.console.ask(say!("ask-cover"))?;
        self.session.play(attempt, Move::Cover, clock::now());
        self.console.clear()
    }

    fn give_clues(&mut self, Attempt { deal, round }: &Attempt) -> Result<(), Closed> {
        if let Some(hint) = deal.spelling_hint() {
            self.console.say(say!("spoken-hint", hint = hint))?;
        }
        let tiles =
            Vec::from_iter(deal.tiles.iter().map(|tile| format!("[{}]", tiles::label(tile))));
        if !tiles.is_empty() {
            self.console.say(deal.step.instruction())?;
            self.console.say(say!("tiles", tiles = tiles.join(" ")))?;
        }
        if deal.rules.gentle {
            let boxes = round.to_be_written().into_iter().enumerate();
            let boxes = boxes.map(|(at, text)| if at == 0 || text == " " { text } else { "_" });
            self.console.say(say!("spoken-word", letters = Vec::from_iter(boxes).join(" ")))?;
        }
        Ok(())
    }

    fn take_turn(&mut self, attempt: &mut Attempt) -> Result<(), Closed> {
        let hides_marks = attempt.deal.mode().hides_marks();
        if !hides_marks {
            self.console.say(say!("bananas-left", count = attempt.round.left()))?;
        }
        let line = self.console.ask(say!("ask-word"))?;
        if let Some(other) = teams::remedy(&line, attempt, &mut self.session) {
            *attempt = other;
            return self.introduce(attempt);
        }
        let tempo = match line.as_str() {
            "?" => Tempo::Usual,
            "??" => Tempo::Slow,
            _ => {
                return match self.session.play(attempt, Move::Solve(line), clock::now()) {
                    Outcome::Refused(_) => self.console.say(say!("write-whole-word")),
                    Outcome::WrongWord if !hides_marks => {
                        self.console.say(say!("banana-falls", marks = marks(&attempt.round)))?;
                        self.give_tip(attempt)
                    }
                    _ => Ok(()),
                };
            }
        };
        match self.dictate(&attempt.deal, tempo) {
            true => Ok(()),
            false if attempt.round.was_seen() => self.console.say(say!("no-voice")),
            false => self.give_without_voice(attempt),
        }
    }

    fn give_tip(&mut self, attempt: &Attempt) -> Result<(), Closed> {
        let Some(tip) = attempt.tip() else { return Ok(()) };
        speak(Speech::of_message(&tip.spoken), &mut self.narrator, &self.session);
        self.console.say(tip.shown)
    }

    fn conclude(&mut self, attempt: &Attempt) -> Result<(), Closed> {
        let round = &attempt.round;
        self.console.say(say!("bananas-left", count = round.left()))?;
        self.console.say(questions::verdict_line(round))?;
        round.remark_on_capital().map_or(Ok(()), |remark| self.console.say(remark))?;
        if round.verdict() == Some(Verdict::Lost) {
            if attempt.deal.mode().climbs() {
                let (word, wrong) = attempt.correction();
                self.console.say(format_args!("\n    {}\n", bracketed(word, &wrong)))?;
            }
            while !round.is_spelled_by(&self.console.ask(say!("ask-copy"))?) {
                self.console.say(say!("look-again", word = round.word()))?;
            }
        }
        Ok(())
    }

    fn give_marks(&mut self) -> Result<(), Closed> {
        for round in std::mem::take(&mut self.unmarked) {
            self.console.say(questions::verdict_line(&round))?;
            if !round.is_achieved() {
                self.console.say(marks(&round))?;
            }
            round.remark_on_capital().map_or(Ok(()), |remark| self.console.say(remark))?;
        }
        Ok(())
    }
}

/// Returns whether it can be heard.
fn speak(speech: Option<Speech>, narrator: &mut Option<Narrator>, session: &Session) -> bool {
    let Some((narrator, speech)) = narrator.as_mut().zip(speech) else { return false };
    narrator.begin(speech, &session.store.settings().voices)
}

/// Puts what stands out in square brackets.
fn bracketed(word: &str, highlight: &[bool]) -> String {
    let runs = pattern::runs(word, highlight).into_iter();
    runs.map(|(run, is_on)| if is_on { format!("[{run}]") } else { run }).collect()
}

/// Marks the latest try.
fn marks(round: &Round) -> String {
    let typed = round.words_tried().last().map_or("", |(_, typed)| typed);
    say!("you-wrote", typed = typed, marks = round.marking(typed).in_words())
}
