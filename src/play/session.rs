//! Plays Falling Banana round after round, for the window and the console alike.

use std::rc::Rc;

use banana_core::classroom::{Class, Progress, Stats};
use banana_core::i18n::say;
use banana_core::library::{Library, ListKey};
use banana_core::rules::{Alphabet, Mode, Move, Outcome, Picking, Step, Verdict};
use banana_core::store::{Home, Player, Prompt, Record, Spelling, Support, TaskStep, Unfinished};
use banana_core::words::{Entry, WordList};
use jiff::civil::Date;

use super::deal::{Attempt, Deal, Occasion, Pick, Position};
use super::lineup::Lineup;
use super::lineup::contest::Contest;
use super::lineup::set::WordSet;
use super::notices::Notices;
use super::now::Now;
use super::paused::{Paused, Resumed};
use super::profile::Profile;
use super::task_in_hand::TaskInHand;
use super::test_rounds;
use super::treasures::Treasure;
use super::word_order::daily;
use super::word_order::deck::{Deck, Order, Pacing};
use super::word_order::shuffle::{Seed, Shuffle};

/// What a session begins with.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Opening {
    #[default]
    Words,
    /// A day has one word, so ordinary ones follow it.
    Daily,
    TwoPlayers,
}

pub struct Session {
    pub profile: Profile,
    pub deck: Deck,
    pub lineup: Lineup,
    pub progress: Progress,
    pub task: Option<TaskInHand>,
    pub notices: Notices,
    /// What the last round earned, until it is announced.
    pub new_treasure: Option<Treasure>,
    /// Whether the last round counted for a child, who then has the bananas that it left.
    pub has_saved_bananas: bool,
    pub home: Home,
    pub(super) paused: Paused,
    last_move: Option<Now>,
}

impl Session {
    pub fn new(shuffle: Shuffle, seed: Seed, home: Home, now: Now) -> Session {
        Session {
            profile: Profile::new(&home),
            deck: Deck::new(shuffle, seed, &Library::new(&home)),
            lineup: Lineup::Solo(None),
            progress: Progress::new(&home, now.time),
            task: None,
            notices: Notices::default(),
            new_treasure: None,
            has_saved_bananas: false,
            paused: Paused::new(&home),
            home,
            last_move: None,
        }
    }

    pub fn set_list(&mut self, list: WordList) {
        self.deck.replace_list(list, &Library::new(&self.home));
        self.start_afresh();
    }

    pub fn set_mode(&mut self, mode: Mode) {
        self.profile.rules.mode = mode;
        self.start_afresh();
    }

    /// Practice begins with a new set.
    pub fn set_order(&mut self, order: Order) {
        self.deck.order = order;
        if order == Order::Practice {
            self.lineup.end_set();
            if self.deck.to_practise(self.progress.stats(&self.profile.player)).is_empty() {
                self.notices.add(|| say!("nothing-to-practise"));
            }
        }
    }

    /// With `None`, the player plays alone.
    pub fn set_teams(&mut self, teams: Option<usize>) {
        self.lineup = match teams {
            Some(teams) => Lineup::Teams(Contest::new(teams, &mut self.deck)),
            None => Lineup::Solo(None),
        };
    }

    /// A new set, or new words for the same teams. They keep their points until their game is over.
    fn start_afresh(&mut self) {
        self.lineup.end_duel();
        match &mut self.lineup {
            Lineup::Teams(contest) if contest.is_under_way() => {
                contest.change_words(&mut self.deck)
            }
            _ => self.set_teams(self.lineup.contest().map(Contest::teams)),
        }
    }

    /// The list's next word, which may begin a new set or a new contest.
    pub fn deal(&mut self, today: Date) -> Attempt {
        self.lineup.end_duel();
        if self.lineup.contest().is_some_and(Contest::is_over) {
            self.start_afresh();
        }
        if let Some(attempt) = self.resume() {
            return attempt;
        }
        let list = self.deck.list().clone();
        let word = match &mut self.lineup {
            Lineup::Teams(contest) => contest.next_word(list),
            _ => {
                let ((index, occasion), position) = self.next_for_player(today);
                let sitting = self.own_set().map_or(0, |set| set.sitting);
                let task = self.task.as_ref().zip(position).map(|(held, position)| TaskStep {
                    task: held.task.id,
                    sitting,
                    number: position.number as u32,
                });
                let step = self.step_for(index);
                Deal { occasion, position, step, task, ..Deal::plain(list, index) }
            }
        };
        let Profile { player, rules, .. } = &self.profile;
        let attempt = Deal { player: player.clone(), rules: *rules, ..word }.begin();
        self.lineup.remember_step(&attempt);
        attempt
    }

    /// What the player has left half played of these words, in this way of playing.
    pub(super) fn paused(&self) -> Option<Resumed> {
        let is_alone = self.task.is_none() && matches!(self.lineup, Lineup::Solo(_));
        let Profile { player, rules, .. } = &self.profile;
        (is_alone && !self.deck.shuffle.has_chosen_word())
            .then(|| self.paused.find(player, rules.mode, &self.deck))?
    }

    /// Takes up a set that was left, and returns its round if that was begun.
    fn resume(&mut self) -> Option<Attempt> {
        if !self.profile.rules.mode.is_test() && self.has_sets() {
            self.paused.note_words_seen(&self.profile.player, Some(self.deck.list().checksum()));
        }
        let Resumed { set, attempt } = self.paused()?;
        if self.own_set().and_then(WordSet::current).is_none() {
            self.lineup = Lineup::Solo(set);
        }
        attempt.filter(|attempt| self.own_set().is_none_or(|set| set.is_at(&attempt.deal)))
    }

    /// Keeps the place, for whenever something else is played or the game is closed.
    fn keep_place(&mut self, attempt: &Attempt) {
        let deal = &attempt.deal;
        match (&self.lineup, deal.occasion) {
            (Lineup::TwoPlayers { duel, .. }, Occasion::TwoPlayer(_)) => {
                self.paused.duel = Some((duel.clone(), attempt.clone()));
            }
            (Lineup::Solo(set), Occasion::Ordinary | Occasion::Practice | Occasion::Again)
                if deal.task.is_none() =>
            {
                let set = set.as_ref().filter(|_| deal.position.is_some());
                self.paused.keep(set, attempt, self.deck.pacing);
            }
            _ => {}
        }
    }

    fn step_for(&mut self, index: usize) -> Step {
        if !self.profile.rules.mode.climbs() {
            return Step::Write;
        }
        self.own_set().and_then(|set| set.level).unwrap_or_else(|| {
            let list = self.deck.list();
            let climb = &self.progress.stats(&self.profile.player).climb;
            climb.step_for(&ListKey::of(list), list.entries()[index].word())
        })
    }

    /// What a teacher has chosen for the player, here or in the open task.
    pub fn support(&self) -> Support {
        self.support_of(&self.profile.player)
    }

    pub(super) fn support_of(&self, player: &Player) -> Support {
        let task = self.task.as_ref().map(|held| &held.task);
        let sent = task.and_then(|task| task.supports.iter().find(|(id, _)| *id == player.id));
        let own = sent.map_or_else(
            || Class::new(&self.home).roster().preferences_of(player).support(),
            |&(_, support)| support,
        );
        Support { level: task.and_then(|task| task.level).or(own.level), ..own }
    }

    /// The words of the set under way.
    pub fn words_to_meet(&self) -> Vec<usize> {
        self.own_set().map(WordSet::words).unwrap_or_default()
    }

    fn has_sets(&self) -> bool {
        self.deck.pacing == Pacing::Sets || !self.profile.rules.mode.is_guessing()
    }

    fn next_for_player(&mut self, today: Date) -> (Pick, Option<Position>) {
        if self.has_sets() && self.own_set().and_then(WordSet::current).is_none() {
            let picks = self.pick_set(today);
            self.begin_set(picks);
        }
        match self.own_set().and_then(WordSet::current) {
            Some((pick, position)) => (pick, Some(position)),
            None => (self.pick(1)[0], None),
        }
    }

    fn pick_set(&mut self, today: Date) -> Vec<Pick> {
        let Session { deck, progress, profile: Profile { player, rules, .. }, .. } = self;
        let size = rules.mode.set_size(deck.list().entries().len());
        let picks = match rules.mode.activity().picking {
            Picking::ByNeed => deck.pick_to_learn(size, progress.stats(player), today),
            Picking::Shuffled if rules.beginner && !deck.is_practising() => {
                deck.pick_for_beginner(size).unwrap_or_default()
            }
            Picking::Untested if deck.leaves_test_to_chance(size) => {
                deck.pick_for_test(size, progress.stats(player))
            }
            Picking::Shuffled | Picking::Untested => Vec::new(),
        };
        if picks.is_empty() { self.pick(size) } else { picks }
    }

    /// Only practice waits for the history to be read.
    fn pick(&mut self, count: usize) -> Vec<Pick> {
        let mut to_practise = Vec::new();
        if self.deck.is_practising() {
            to_practise = self.deck.to_practise(self.progress.stats(&self.profile.player));
        }
        self.deck.pick(count, &to_practise)
    }

    /// Makes a set of the words that were missed in the last one. A test's are to be learnt.
    pub fn deal_missed(&mut self, today: Date) -> Attempt {
        let missed = self.own_set().map(WordSet::missed).unwrap_or_default();
        self.profile.rules.mode = self.profile.rules.mode.activity().for_practice;
        self.begin_set(missed);
        self.deal(today)
    }

    pub(super) fn begin_set(&mut self, picks: Vec<Pick>) {
        let mut set =
            WordSet::new(self.profile.player.clone(), picks, self.support().level, &self.deck);
        set.sitting = self.home.new_id::<u64>() as u32;
        self.lineup = Lineup::Solo(Some(set));
    }

    /// Only teams can go back on a move.
    pub fn undo(&mut self) -> Option<Attempt> {
        let Lineup::Teams(contest) = &mut self.lineup else { return None };
        contest.undo(self.deck.list().clone())
    }

    /// A page that may show the list's words has been opened, so the rest of a test is flagged.
    pub fn note_words_seen(&mut self) {
        if let Some(set) = self.lineup.set_mut() {
            set.was_seen = true;
        }
        self.paused.note_words_seen(&self.profile.player, None);
    }

    pub fn deal_secret(&mut self, entry: Entry) -> Attempt {
        self.lineup.begin_duel();
        let guesser = self.lineup.setter().other();
        let Profile { rules, secret_language, .. } = self.profile;
        let alphabet = Alphabet { accents: rules.accents, language: secret_language };
        let list = Rc::new(WordList::of_secret(entry, alphabet));
        let occasion = Occasion::TwoPlayer(guesser);
        let attempt =
            Deal { player: guesser.player(), rules, occasion, ..Deal::plain(list, 0) }.begin();
        self.keep_place(&attempt);
        attempt
    }

    /// The day's word, as far as the player had got with it.
    pub fn deal_daily(&mut self, day: Date) -> Attempt {
        self.lineup.end_duel();
        let work: Unfinished = self.home.document().unwrap_or_else(|error| {
            self.notices.tell_of_files(&[error]);
            Default::default()
        });
        daily::resume(day, &self.profile, &work.dailies)
    }

    /// The one path of every move. One that decides the round has saved it before this returns.
    pub fn play(&mut self, attempt: &mut Attempt, chosen: Move, now: Now) -> Outcome {
        if attempt.round.verdict().is_some() {
            return attempt.round.play(chosen);
        }
        self.last_move = Some(now);
        self.progress.now = now.time;
        daily::load_moves(attempt, &self.home);
        let before = attempt.round.moves();
        let outcome = attempt.round.play(chosen);
        if let Some(verdict) = attempt.round.verdict() {
            self.finish(attempt, verdict, now);
        }
        // The console covers the word again after each undo. If that were a step, the next undo
        // would only take it back.
        if attempt.round.moves() != before && outcome != Outcome::Covered {
            self.lineup.remember_step(attempt);
        }
        if attempt.round.moves() != before {
            self.keep_place(attempt);
        }
        daily::save_moves(attempt, &self.home);
        if attempt.deal.task.is_some() && attempt.round.is_begun() {
            self.keep_begun_word(attempt, now);
        }
        outcome
    }

    /// A flat battery gives no warning, so a task's word is saved at every try.
    fn keep_begun_word(&self, attempt: &Attempt, now: Now) {
        let round = self.record_of(attempt, now);
        self.home.remember(|Unfinished { open_task: open, .. }| {
            open.forget_word(&round);
            if let Some(step) = round.task {
                open.owe(step.task);
            }
            open.begun.extend(attempt.round.verdict().is_none().then_some(round));
        });
    }

    /// A word that is left after a wrong try has been missed, and its tries are kept.
    pub fn abandon(&mut self, attempt: &Attempt, now: Now) {
        let Attempt { deal, round } = attempt;
        if deal.team().is_none()
            && deal.task.is_none()
            && round.is_spelling()
            && round.is_begun()
            && round.verdict().is_none()
            && !deal.is_gone_from(self.deck.list())
        {
            let record = self.record_of(attempt, self.last_move.unwrap_or(now));
            self.keep(&record);
            self.paused.give_up_word(attempt, self.deck.pacing);
            let is_in_hand =
                Rc::ptr_eq(&deal.list, self.deck.list()) && deal.mode() == self.profile.rules.mode;
            if is_in_hand && self.lineup.set_mut().is_some_and(|set| set.is_at(deal)) {
                self.lineup.end_set();
            }
        }
    }

    fn finish(&mut self, attempt: &Attempt, verdict: Verdict, now: Now) {
        let Attempt { deal, round } = attempt;
        let mut record = self.record_of(attempt, now);
        self.has_saved_bananas = false;
        match deal.occasion {
            Occasion::Daily(day) => {
                self.progress.refresh();
                if self.progress.stats(&deal.player).daily(day).is_some() {
                    return self.notices.add(|| say!("daily-already-played"));
                }
                record.daily = Some(day);
            }
            Occasion::Team(team) => {
                if let Lineup::Teams(contest) = &mut self.lineup {
                    contest.finish_turn(team, round);
                }
                return;
            }
            Occasion::TwoPlayer(guesser) => {
                if let Lineup::TwoPlayers { duel, .. } = &mut self.lineup {
                    duel.finish_round(guesser, verdict);
                }
            }
            Occasion::Ordinary | Occasion::Practice | Occasion::Again => {
                if let Some(set) = self.lineup.set_mut().filter(|_| deal.position.is_some()) {
                    set.finish_round(attempt);
                }
            }
        }
        let gain = if verdict == Verdict::Won { round.left() } else { 0 };
        if deal.mode().is_test() {
            record = test_rounds::file(record, deal, self.lineup.set_mut(), &self.home);
        }
        self.keep(&record);
        self.has_saved_bananas = !deal.is_secret();
        if deal.task.is_some() {
            return;
        }
        let total = self.stats().saved;
        let [before, after] = [total.saturating_sub(gain), total].map(Treasure::latest_for);
        self.new_treasure =
            (after != before && deal.player == self.profile.player).then_some(after);
    }

    fn record_of(&self, Attempt { deal, round }: &Attempt, now: Now) -> Record {
        let mut record = Record::new(self.home.new_id(), round, &deal.player, &deal.list, now.time);
        if round.is_spelling() {
            let mode = deal.mode();
            let has_peeked = mode.is_test() && self.own_set().is_some_and(|set| set.was_seen);
            let tries = std::mem::take(&mut record.solves);
            let seen = round.was_seen() || has_peeked;
            record.spelling = Some(Spelling { mode, step: deal.step, day: now.date, seen, tries });
        }
        match self.task.as_ref().zip(deal.task) {
            Some((held, step)) => record.placed_in(&held.task, step, deal.player.id),
            None => record,
        }
    }

    /// Nothing is kept for a player who was erased during the round.
    fn keep(&mut self, record: &Record) {
        if !Class::new(&self.home).roster().erased.contains(&record.player_id()) {
            self.progress.add(record);
        }
    }

    pub(super) fn own_set(&self) -> Option<&WordSet> {
        match &self.lineup {
            Lineup::Solo(Some(set)) if set.player == self.profile.player => Some(set),
            _ => None,
        }
    }

    /// The player's set, from its last verdict until the next word is dealt.
    pub fn finished_set(&self) -> Option<&WordSet> {
        self.own_set().filter(|set| set.current().is_none())
    }

    /// A test is never look, cover, write, and a task takes no notice of a player's own choice.
    pub fn prompt(&self) -> Prompt {
        let is_own_choice = self.task.is_none() && !self.profile.rules.mode.is_test();
        if is_own_choice { self.profile.prompt() } else { Prompt::Voice }
    }

    pub fn stats(&mut self) -> &Stats {
        self.progress.stats(&self.profile.player)
    }

    /// Another game may have played it.
    pub fn has_played_daily(&mut self, day: Date) -> bool {
        self.progress.refresh();
        self.stats().daily(day).is_some()
    }

    /// For a daily word that its player has finished, the first result, which is the one that counts.
    pub fn daily_result_of(&mut self, deal: &Deal) -> Option<(Date, Record)> {
        let day = deal.occasion.day()?;
        Some((day, self.progress.stats(&deal.player).daily(day)?.clone()))
    }
}
