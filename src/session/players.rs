//! Choosing, renaming and removing players, and what each has chosen to see.

use std::collections::BTreeMap;

use jiff::Timestamp;

use super::sitting::Session;
use super::treasures::Treasure;
use crate::language::say;
use crate::store::{Choice, Finery, Player, Prompt, Roster, SettingsFile, UnfinishedDailies};

impl Session {
    /// Everyone who can be chosen, by name: those added in the menu, and those who have played.
    pub fn players(&mut self) -> Vec<Player> {
        let _ = self.progress.refresh();
        let roster: Roster = self.document();
        let mut players = BTreeMap::new();
        let guest = Player::default();
        let added = roster.names().filter(|name| roster.removed_at(name).is_none());
        let played = self
            .progress
            .all()
            .filter(|stats| stats.last_played > roster.removed_at(&stats.player));
        for player in [&guest]
            .into_iter()
            .chain(added)
            .chain(played.map(|stats| &stats.player))
            .chain([&self.player])
        {
            players.entry(player.id()).or_insert_with(|| player.clone());
        }
        players.into_values().collect()
    }

    /// Someone new starts with Gentle.
    pub fn add_players(&mut self, players: &[Player]) {
        let mut known = self.players();
        known.extend(self.progress.all().map(|stats| stats.player.clone()));
        self.change_roster(|roster| {
            for player in players {
                if !known.contains(player) && roster.names().all(|name| name != player) {
                    roster.choose(player, &Choice::Gentle(true));
                }
                roster.add(player);
            }
        });
    }

    pub fn choose_player(&mut self, player: Player) {
        self.add_players(std::slice::from_ref(&player));
        self.remember(Choice::Player(Some(player.clone())));
        self.player = player;
        self.apply_difficulty(self.own_difficulty().unwrap_or_default());
    }

    pub fn finery(&self) -> Finery {
        self.home().document::<Roster>().unwrap_or_default().finery_of(&self.player)
    }

    pub fn prompt(&self) -> Prompt {
        self.home().document::<Roster>().unwrap_or_default().prompt_of(&self.player)
    }

    pub fn choose_prompt(&mut self, prompt: Prompt) {
        let player = self.player.clone();
        self.change_roster(|roster| roster.choose(&player, &Choice::Prompt(prompt)));
    }

    pub fn choose_treasure(&mut self, treasure: Treasure) {
        let (player, choice) = (self.player.clone(), treasure.choice(self.finery()));
        self.change_roster(|roster| roster.choose(&player, &choice));
    }

    /// The results go with the name. Two players' results are never merged, which could not be undone.
    pub fn rename_player(
        &mut self,
        from: &Player,
        to: &Player,
        now: Timestamp,
    ) -> Result<(), String> {
        if from != to && (self.players().contains(to) || self.progress.stats(to).rounds > 0) {
            return Err(say!("name-taken", name = to.to_string()));
        }
        let time = self.after_last_round(from, now);
        self.change_roster(|roster| roster.rename(from, to, time));
        self.change(|unfinished: &mut UnfinishedDailies| unfinished.rename(from, to));
        if let Some(set) = self.set.as_mut().filter(|set| set.player == *from) {
            set.player = to.clone();
        }
        self.homework.rename(from, to);
        self.replace_player(from, to);
        let _ = self.progress.refresh();
        Ok(())
    }

    /// The results stay in the history, and come back with the name.
    pub fn remove_player(&mut self, player: &Player, now: Timestamp) {
        let time = self.after_last_round(player, now);
        self.change_roster(|roster| roster.remove(player, time));
        let was_playing = self.player == *player;
        self.replace_player(player, &Player::default());
        if was_playing {
            self.apply_difficulty(self.own_difficulty().unwrap_or_default());
        }
    }

    /// Now, unless a clock has been wrong.
    fn after_last_round(&mut self, player: &Player, now: Timestamp) -> Timestamp {
        self.progress.stats(player).last_played.map_or(now, |last| last.max(now))
    }

    fn replace_player(&mut self, old: &Player, new: &Player) {
        let remembered =
            self.home().document::<SettingsFile>().unwrap_or_default().settings().player;
        if remembered.as_ref() == Some(old) {
            self.remember(Choice::Player(Some(new.clone())));
        }
        if self.player == *old {
            self.player = new.clone();
        }
    }
}
