//! Plays Falling Banana round after round, for the window and the console alike.

mod dealing;
mod moves;
mod rewards;
mod task;
mod today;

use banana_core::Now;
use banana_core::classroom::{Class, Journey, Progress, Stats, course};
use banana_core::i18n::say;
use banana_core::library::Library;
use banana_core::rules::Mode;
use banana_core::store::{Player, Prompt, Record, Store, Support, Task};
use banana_core::sync::School;
use banana_core::words::course::WEEKS;
use banana_core::words::packs::BuiltIn;
use banana_core::words::{Seed, Shuffle, WordList};
use jiff::civil::Date;
use rewards::Rewards;
use task::TaskInHand;
use today::Today;

use super::deal::Deal;
use super::lineup::Lineup;
use super::lineup::contest::Contest;
use super::lineup::duel::Seat;
use super::lineup::set::WordSet;
use super::notices::Notices;
use super::paused::Paused;
use super::profile::Profile;
use super::word_order::deck::{Deck, Order};

pub use task::Delivery;
pub(super) use task::deck_of;

/// What a session begins with.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Opening {
    #[default]
    Words,
    /// A day has one word, so ordinary ones follow it.
    Daily,
    TwoPlayers,
    /// This week's words are found from what the player has been doing.
    Today,
    /// The words that were named are this week's.
    TodayOnList,
    Placement,
    Catch,
}

pub struct Session {
    pub profile: Profile,
    pub deck: Deck,
    pub lineup: Lineup,
    pub progress: Progress,
    pub task: Option<TaskInHand>,
    pub notices: Notices,
    pub rewards: Rewards,
    pub store: Store,
    pub(super) paused: Paused,
    today: Option<Today>,
    last_move: Option<Now>,
}

impl Session {
    pub fn new(shuffle: Shuffle, seed: Seed, store: Store, now: Now) -> Session {
        Session {
            profile: Profile::new(&store),
            deck: Deck::new(shuffle, seed, &Library::new(&store)),
            lineup: Lineup::Solo(None),
            progress: Progress::new(&store, now.time),
            task: None,
            notices: Notices::default(),
            rewards: Rewards::default(),
            paused: Paused::new(&store),
            store,
            today: None,
            last_move: None,
        }
    }

    pub fn set_list(&mut self, list: WordList) {
        self.deck.replace_list(list, &Library::new(&self.store));
        self.start_afresh();
    }

    pub fn set_mode(&mut self, mode: Mode) {
        self.profile.rules.mode = mode;
        self.start_afresh();
    }

    pub fn find_level(&mut self) {
        self.deck.replace_list(BuiltIn::Placement.list(), &Library::new(&self.store));
        self.lineup = Lineup::Solo(None);
        self.set_mode(Mode::Placement);
    }

    /// Find my level's words and its way of playing are nothing without each other.
    fn leave_placement(&mut self) {
        let list = self.deck.list();
        let has_its_words = list.is_pack() && list.name() == BuiltIn::Placement.name();
        match (has_its_words, self.profile.rules.mode.adapts()) {
            (false, true) if self.task.is_none() => self.profile.rules.mode = Mode::Learn,
            (true, false) => {
                let week = course::next_week(self.stats()).unwrap_or(&WEEKS[0]);
                self.deck.replace_list(BuiltIn::Week(week).list(), &Library::new(&self.store));
            }
            _ => {}
        }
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

    /// Whoever is playing takes the first seat.
    pub fn begin_duel(&mut self) {
        let is_new = !self.lineup.is_duel();
        self.lineup.begin_duel();
        if is_new && !self.profile.player.is_guest() {
            self.lineup.give_name(Seat::One, self.profile.player.title());
        }
    }

    /// With `None`, the player plays alone.
    pub fn set_teams(&mut self, teams: Option<usize>) {
        self.today = None;
        self.lineup = match teams {
            Some(teams) => Lineup::Teams(Contest::new(teams, &mut self.deck)),
            None => Lineup::Solo(None),
        };
    }

    /// Begins a new set, or gives the same teams new words. They keep their points until their game is over.
    fn start_afresh(&mut self) {
        self.leave_placement();
        self.lineup.end_duel();
        match &mut self.lineup {
            Lineup::Teams(contest) if contest.is_under_way() => {
                contest.change_words(&mut self.deck)
            }
            _ => self.set_teams(self.lineup.contest().map(Contest::teams)),
        }
    }

    /// What a teacher has chosen for the player, here or in the open task.
    pub fn support(&self) -> Support {
        self.support_in(self.task.as_ref().map(|held| &held.task), &self.profile.player)
    }

    pub(super) fn support_in(&self, task: Option<&Task>, player: &Player) -> Support {
        let sent = task.and_then(|task| task.supports.iter().find(|(id, _)| *id == player.id));
        let own = sent.map_or_else(
            || Class::new(&self.store).roster().preferences_of(player).support(),
            |&(_, support)| support,
        );
        Support { level: task.and_then(|task| task.level).or(own.level), ..own }
    }

    /// Returns the words of the set under way.
    pub fn words_to_meet(&self) -> Vec<usize> {
        self.own_set().map(WordSet::words).unwrap_or_default()
    }

    /// A page that may show the list's words has been opened, so the rest of a test is flagged.
    pub fn note_words_seen(&mut self) {
        if let Some(set) = self.lineup.set_mut() {
            set.was_seen = true;
        }
        self.paused.note_words_seen(&self.profile.player, None);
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
        let is_own_choice = self.task.is_none() && !self.profile.rules.mode.hides_marks();
        if is_own_choice { self.profile.prompt() } else { Prompt::Voice }
    }

    pub fn stats(&mut self) -> &Stats {
        self.progress.stats(&self.profile.player)
    }

    pub fn journey(&mut self, today: Date) -> Journey {
        let homework = School::of(&self.store).homework(self.profile.player.id, today);
        Journey::new(self.progress.stats(&self.profile.player), &homework, &self.store)
    }

    /// Another game may have played it.
    pub fn has_played_daily(&mut self, day: Date) -> bool {
        self.progress.refresh();
        self.stats().daily(day).is_some()
    }

    /// Returns the first result of a daily word that its player has finished, which is the one that counts.
    pub fn daily_result_of(&mut self, deal: &Deal) -> Option<(Date, Record)> {
        let day = deal.occasion.day()?;
        Some((day, self.progress.stats(&deal.player).daily(day)?.clone()))
    }
}
