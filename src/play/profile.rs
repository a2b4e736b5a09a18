//! Who is playing, by which rules, and what that player has chosen.

use banana_core::classroom::Class;
use banana_core::rules::Language;
use banana_core::store::{
    Appearance, Choice, Difficulty, Player, Preference, Preferences, Prompt, Store,
};

use super::rules::{MAX_BANANAS, Rules};
use super::treasures::Treasure;

const MOST_EXTRA: isize = 20;

pub struct Profile {
    pub player: Player,
    pub rules: Rules,
    /// What the command line or a link asked for. It holds for every player, until the menu changes it.
    pub overrides: Difficulty,
    /// Two players hide words for each other in this language.
    pub secret_language: Option<Language>,
    store: Store,
}

impl Profile {
    /// It begins as Guest, by the plain rules.
    pub fn new(store: &Store) -> Profile {
        Profile {
            player: Player::default(),
            rules: Rules::default(),
            overrides: Difficulty::default(),
            secret_language: None,
            store: store.clone(),
        }
    }

    pub fn choose_player(&mut self, player: Player) {
        self.store.choose(Choice::Player((!player.is_guest()).then_some(player.id)));
        self.player = player;
        self.apply_own_difficulty();
    }

    pub fn apply_own_difficulty(&mut self) {
        let preferences = self.preferences();
        self.rules.beginner = preferences.is_beginner();
        self.apply_difficulty(preferences.difficulty());
    }

    /// The overrides come before `own`. A file or a link can hold any number of bananas.
    pub fn apply_difficulty(&mut self, own: Difficulty) {
        let counts = [self.overrides.bananas, own.bananas];
        self.rules.bananas =
            counts.into_iter().flatten().find(|count| (1..=MAX_BANANAS).contains(count));
        self.rules.extra = if self.overrides.extra == 0 { own.extra } else { self.overrides.extra };
        self.rules.gentle = self.overrides.gentle || own.gentle;
    }

    pub fn choose_gentle(&mut self, gentle: bool) {
        self.rules.gentle = gentle;
        self.overrides.gentle = false;
        self.keep(Preference::Gentle(gentle));
    }

    pub fn choose_beginner(&mut self, beginner: bool) {
        self.rules.beginner = beginner;
        self.keep(Preference::Beginner(beginner));
    }

    /// Every word gets this many more than it had, so a long one never ends up with fewer.
    pub fn add_bananas(&mut self, more: isize) {
        let Rules { bananas, extra, .. } = self.rules;
        match bananas {
            Some(count) => self
                .choose_bananas(Some(count.saturating_add_signed(more).clamp(1, MAX_BANANAS)), 0),
            None => {
                self.choose_bananas(None, extra.saturating_add(more).clamp(-MOST_EXTRA, MOST_EXTRA))
            }
        }
    }

    pub fn choose_bananas(&mut self, bananas: Option<usize>, extra: isize) {
        (self.rules.bananas, self.rules.extra) = (bananas, extra);
        (self.overrides.bananas, self.overrides.extra) = (None, 0);
        self.keep(Preference::Bananas(bananas));
        self.keep(Preference::Extra(extra));
    }

    pub fn appearance(&self) -> Appearance {
        self.preferences().appearance()
    }

    pub fn choose_treasure(&self, treasure: Treasure) {
        if let Some(preference) = treasure.preference(self.appearance()) {
            self.keep(preference);
        }
    }

    pub fn prompt(&self) -> Prompt {
        self.preferences().prompt()
    }

    pub fn choose_prompt(&self, prompt: Prompt) {
        self.keep(Preference::Prompt(prompt));
    }

    fn preferences(&self) -> Preferences {
        self.class().roster().preferences_of(&self.player)
    }

    fn keep(&self, preference: Preference) {
        self.class().choose(&self.player, preference);
    }

    fn class(&self) -> Class {
        Class::new(&self.store)
    }
}
