//! A sitting of Falling Banana, round after round. It serves the window and the console alike.

use std::io;
use std::rc::Rc;

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::contest::Contest;
use super::daily;
use super::deal::{Attempt, Deal, MAX_BANANAS, Occasion, Rules};
use super::dealer::{Dealer, Seed};
use super::duel::{Duel, Seat};
use super::homework::Homework;
use super::notices::Notices;
use super::now::Now;
use super::set::{Pacing, WordSet};
use super::treasures::Treasure;
use crate::language::say;
use crate::rules::{Alphabet, Language, Move, Outcome, Verdict};
use crate::store::{
    Choice, Difficulty, Document, Home, Player, Progress, Record, SettingsFile, UnfinishedDailies,
};
use crate::words::{Entry, WordList};

/// What a sitting begins with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Opening {
    Words,
    /// A day has one word, so ordinary ones follow it.
    Daily,
    TwoPlayers,
}

/// Which of a list's words come first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Order {
    Shuffled,
    Practice,
}

pub struct Session {
    pub rules: Rules,
    /// What the command line asked for. It holds for every player, until the menu changes it.
    pub overruling: Difficulty,
    pub player: Player,
    pub progress: Progress,
    pub notices: Notices,
    /// What the last round earned, until it is announced.
    pub new_treasure: Option<Treasure>,
    pub pacing: Pacing,
    pub homework: Homework,
    /// That of the words which two players hide for each other.
    pub secret_language: Option<Language>,
    pub(super) order: Order,
    pub(super) set: Option<WordSet>,
    /// There is one while two players are taking turns.
    pub(super) duel: Option<Duel>,
    pub(super) contest: Option<Contest>,
    /// The contest and its round as they were after each move, for undoing.
    pub(super) steps: Vec<(Contest, Attempt)>,
    pub(super) dealer: Dealer,
    pub(super) seed: Seed,
    last_move: Option<Now>,
    home: Home,
}

impl Session {
    /// `seed` also orders any list that is chosen later.
    pub fn new(dealer: Dealer, seed: Seed, home: Home) -> Session {
        Session {
            rules: Rules::default(),
            overruling: Difficulty::default(),
            player: Player::default(),
            progress: Progress::new(&home),
            notices: Notices::default(),
            new_treasure: None,
            pacing: Pacing::Endless,
            homework: Homework::default(),
            secret_language: None,
            order: Order::Shuffled,
            set: None,
            duel: None,
            contest: None,
            steps: Vec::new(),
            dealer,
            seed,
            last_move: None,
            home,
        }
    }

    pub fn home(&self) -> &Home {
        &self.home
    }

    pub fn is_duel(&self) -> bool {
        self.duel.is_some()
    }

    pub fn begin_duel(&mut self) -> &mut Duel {
        self.duel.get_or_insert_default()
    }

    pub fn end_duel(&mut self) {
        self.duel = None;
    }

    /// Who types the word for [`Self::deal_secret`].
    pub fn setter(&self) -> Seat {
        self.duel.as_ref().map(|duel| duel.setter).unwrap_or_default()
    }

    pub fn deal_secret(&mut self, entry: Entry) -> Attempt {
        let guesser = self.begin_duel().setter.other();
        let alphabet = Alphabet { accents: self.rules.accents, language: self.secret_language };
        let list = Rc::new(WordList::of_secret(entry, alphabet));
        let occasion = Occasion::TwoPlayer(guesser);
        Deal {
            list,
            index: 0,
            player: guesser.player(),
            rules: self.rules,
            occasion,
            position: None,
        }
        .begin()
    }

    /// The day's word, as far as the player had got with it.
    pub fn deal_daily(&mut self, day: Date) -> Attempt {
        self.end_duel();
        let unfinished: UnfinishedDailies = self.document();
        let kept = unfinished.find(&self.player, day);
        let bananas = kept.map(|kept| kept.bananas.clamp(1, MAX_BANANAS)).or(self.rules.bananas);
        let mut attempt =
            daily::deal(day, self.player.clone(), Rules { bananas, ..self.rules }).begin();
        kept.inspect(|kept| daily::catch_up(&mut attempt.round, kept));
        attempt
    }

    /// The player's first result for the day, which is the one that counts.
    pub fn daily_result(&mut self, day: Date) -> Option<Record> {
        let _ = self.progress.refresh();
        self.progress.stats(&self.player).daily(day).cloned()
    }

    /// The one path of every move. One that decides the round has saved it before this returns.
    pub fn play(&mut self, attempt: &mut Attempt, chosen: Move, now: Now) -> Outcome {
        if attempt.round.verdict().is_some() {
            return attempt.round.play(chosen);
        }
        self.last_move = Some(now);
        let player = attempt.deal.player.clone();
        let day = attempt.deal.occasion.day();
        if let Some(day) = day {
            // The same word may be open in a second window.
            let unfinished: UnfinishedDailies = self.home.document().unwrap_or_default();
            unfinished.find(&player, day).inspect(|kept| daily::catch_up(&mut attempt.round, kept));
        }
        let before = attempt.round.moves();
        let outcome = attempt.round.play(chosen);
        if let Some(verdict) = attempt.round.verdict() {
            self.finish(attempt, verdict, now);
        }
        // Were covering a step, the console could never undo past it.
        if attempt.round.moves() != before && outcome != Outcome::Covered {
            self.remember_step(attempt);
        }
        if let Some(day) = day {
            self.change(|unfinished: &mut UnfinishedDailies| match attempt.round.verdict() {
                Some(_) => unfinished.forget(&player, day),
                None => unfinished.keep(daily::to_keep(attempt, day)),
            });
        }
        outcome
    }

    /// A word that is left after a wrong try has been missed, and its tries are kept.
    pub fn abandon(&mut self, attempt: &Attempt, now: Now) {
        let Attempt { deal, round } = attempt;
        if deal.team().is_none()
            && round.is_spelling()
            && round.is_begun()
            && round.verdict().is_none()
        {
            // As of its last try, since its player may have been removed since.
            let record = record_of(attempt, self.last_move.unwrap_or(now));
            if Rc::ptr_eq(&deal.list, self.dealer.list()) {
                self.homework.add(&record);
            }
            let saved = self.progress.add(record);
            self.check_saved(saved);
        }
    }

    fn finish(&mut self, attempt: &Attempt, verdict: Verdict, now: Now) {
        let (Attempt { deal, round }, mut record) = (attempt, record_of(attempt, now));
        match deal.occasion {
            Occasion::Daily(day) => {
                let _ = self.progress.refresh();
                if self.progress.stats(&deal.player).daily(day).is_some() {
                    return self.notices.add(|| say!("daily-already-played"));
                }
                record.daily = Some(day);
            }
            Occasion::Team(team) => {
                return self
                    .contest
                    .iter_mut()
                    .for_each(|contest| contest.finish_turn(team, round));
            }
            Occasion::TwoPlayer(guesser) => self.begin_duel().finish_round(guesser, verdict),
            Occasion::Ordinary | Occasion::Practice | Occasion::Again => {
                self.homework.add(&record);
                if let Some(set) = self.set.as_mut().filter(|_| deal.position.is_some()) {
                    set.finish_round(attempt);
                }
            }
        }
        let gain = if verdict == Verdict::Won { round.left() } else { 0 };
        let saved = self.progress.add(record);
        self.check_saved(saved);
        let total = self.progress.stats(&deal.player).saved;
        let [before, after] = [total.saturating_sub(gain), total].map(Treasure::latest_for);
        self.new_treasure = (after != before && deal.player == self.player).then_some(after);
    }

    /// For a daily word that its player has finished, the result that stands.
    pub fn daily_result_of(&mut self, deal: &Deal) -> Option<(Date, Record)> {
        let day = deal.occasion.day()?;
        Some((day, self.progress.stats(&deal.player).daily(day)?.clone()))
    }

    /// The score as one line, or `None` while the history is still being read.
    pub fn score(&mut self) -> Option<String> {
        if let Some(duel) = &self.duel {
            return Some(duel.score());
        }
        let stats = self.progress.is_loaded().then(|| self.progress.stats(&self.player))?;
        Some(say!("score", player = self.player.title(), wins = stats.wins, streak = stats.streak))
    }

    pub fn remember(&mut self, choice: Choice) {
        self.change(|file: &mut SettingsFile| file.choose(&choice));
    }

    /// A file that cannot be used is told of, and counts as empty.
    pub(super) fn document<D: Document>(&mut self) -> D {
        self.home
            .document()
            .inspect_err(|error| self.notices.add(|| format!("{error}.")))
            .unwrap_or_default()
    }

    pub(super) fn change<D: Document>(&mut self, change: impl FnOnce(&mut D)) {
        let saved = self.home.change(change);
        self.check_saved(saved);
    }

    pub fn check_saved<T>(&mut self, saved: io::Result<T>) -> Option<T> {
        self.notices.check_saved(&self.home, saved)
    }
}

fn record_of(Attempt { deal, round }: &Attempt, now: Now) -> Record {
    let record = Record::new(round, &deal.player, &deal.list.recorded_name(), now.time);
    if round.is_spelling() { record.of_spelling(round, deal.mode(), now.date) } else { record }
}
