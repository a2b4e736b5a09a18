//! What can be done to one player: renaming, helping, merging, removing and erasing.

use banana_core::classroom::Class;
use banana_core::i18n::say;
use banana_core::store::{Member, Player, Purpose, Store};

use crate::app::navigation::{Go, Naming, Page};
use crate::app::parts::card::{Card, DESCRIBED};
use crate::app::screen::Screen;
use crate::app::ui::Ui;
use crate::view::{Colour, Look, Sheet, Symbol, View};

pub struct EditPlayer {
    player: Player,
    is_removed: bool,
    has_classmates: bool,
    /// These were merged into this player, and each has the number of their rounds.
    merged: Vec<(Member, usize)>,
    sheet: Sheet,
}

pub enum Action {
    Open(Page),
    Remove,
    BringBack,
    Separate(Member),
    Turn(Sheet),
}

impl EditPlayer {
    pub fn new(player: Player, class: &Class) -> EditPlayer {
        let census = class.census();
        let roster = &census.roster;
        let merged =
            roster.members().iter().rev().filter(|member| member.merged_into == Some(player.id));
        EditPlayer {
            is_removed: roster.is_removed(player.id),
            has_classmates: roster
                .pupils()
                .iter()
                .any(|other| *other != player && !roster.is_removed(other.id)),
            merged: merged.map(|member| (member.clone(), census.rounds_of(member.id))).collect(),
            player,
            sheet: Sheet::default(),
        }
    }
}

impl Screen for EditPlayer {
    type Action = Action;
    type Model = Store;

    fn view(&self, _: &Store, ui: &Ui) -> View<Action> {
        let row = |label, colour, symbol, caption, action| {
            (label, Look::Described(colour, Some(symbol), caption), action)
        };
        let player = || self.player.clone();
        let rename = Action::Open(Page::Name(Naming::Renaming(player())));
        let mut rows =
            vec![row(say!("rename"), Colour::BLUE, Symbol::Pencil, say!("rename-caption"), rename)];
        let support = Action::Open(Page::Support(player()));
        rows.push(row(
            say!("support"),
            Colour::TEAL,
            Symbol::Heart,
            say!("support-caption"),
            support,
        ));
        if self.has_classmates {
            let merge = Action::Open(Page::MergeWith(player()));
            rows.push(row(
                say!("merge"),
                Colour::PURPLE,
                Symbol::People,
                say!("merge-caption"),
                merge,
            ));
        }
        rows.push(if self.is_removed {
            row(
                say!("bring-back"),
                Colour::GREEN,
                Symbol::Plus,
                say!("bring-back-caption"),
                Action::BringBack,
            )
        } else {
            row(
                say!("remove"),
                Colour::ORANGE,
                Symbol::Cross,
                say!("remove-caption"),
                Action::Remove,
            )
        });
        let erase = Action::Open(Page::Erase(player()));
        rows.push(row(
            say!("erase-player"),
            Colour::RED,
            Symbol::Bin,
            say!("erase-player-caption"),
            erase,
        ));
        for (member, rounds) in &self.merged {
            let caption = say!("undo-merge-caption", name = &member.name, count = rounds);
            rows.push(row(
                say!("undo-merge"),
                Colour::WOOD,
                Symbol::Undo,
                caption,
                Action::Separate(member.clone()),
            ));
        }
        let mut card = Card::new(ui);
        card.fill(rows, DESCRIBED, self.sheet, Action::Turn);
        card.titled(&self.player.title())
    }

    fn act(&mut self, action: Action, store: &mut Store, ui: &mut Ui) -> Go {
        let class = Class::new(store);
        let name = self.player.title();
        let (done, notice) = match action {
            Action::Open(page) => return Go::To(page),
            Action::Turn(sheet) => {
                self.sheet = sheet;
                return Go::Stay;
            }
            Action::Remove => (class.remove(&self.player), say!("player-removed", name = name)),
            Action::BringBack => (class.bring_back(&self.player), say!("player-back", name = name)),
            Action::Separate(member) => {
                (class.separate(&member), say!("separated", name = &member.name))
            }
        };
        ui.if_saved(done, Purpose::Players, store, |(), ui| {
            ui.notice = Some(notice);
            Go::To(Page::EditPlayers)
        })
    }
}
