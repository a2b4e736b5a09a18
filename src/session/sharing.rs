//! Links that a sitting makes, and those that it plays.

use super::dealer::Seed;
use super::link::{Link, Site, Words};
use super::set::Pacing;
use super::sitting::{Order, Session};
use crate::store::{Choice, SettingsFile};
use crate::words::WordList;

impl Session {
    /// A class that opens it gets this sitting's order and difficulty.
    pub fn link_to(&self, words: Words) -> Link {
        Link::new(words, self.seed.number(), self.rules)
    }

    pub fn remembered_site(&self) -> Option<Site> {
        self.home().document::<SettingsFile>().ok()?.settings().site?.parse().ok()
    }

    pub fn remember_site(&mut self, site: &Site) {
        self.remember(Choice::Site(site.to_string()));
    }

    /// Like options on a command line, they hold for the sitting and are not saved.
    pub fn take_rules_from(&mut self, link: &Link) {
        if let Some((difficulty, accents)) = link.rules {
            (self.overruling, self.rules.accents) = (difficulty.in_range(), accents);
            self.apply_difficulty(difficulty);
        }
    }

    pub fn set_list_from(&mut self, link: &Link, list: WordList) {
        self.take_rules_from(link);
        if let Some(code) = link.seed {
            (self.seed, self.order) = (Seed::ClassCode(code), Order::Shuffled);
        }
        self.contest = None;
        let set_as = match &link.words {
            Words::List(carried) => carried.name.clone(),
            _ => list.recorded_name(),
        };
        self.set_list(list);
        self.homework.set_as = Some(set_as);
        self.set_mode(link.mode);
        // A link that is written out stands for a command line.
        if link.rules.is_none() && !link.asks_name {
            self.pacing = Pacing::Endless;
        }
    }
}
