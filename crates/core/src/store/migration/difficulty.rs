//! The first release kept one difficulty in settings.json, and the second wrote it there as well.

use std::io;

use crate::store::books::roster::Roster;
use crate::store::choices::preferences::Preference;
use crate::store::choices::settings::{Difficulty, SettingsFile};
use crate::store::player::Player;
use crate::store::saving::store::{Store, Transaction};

pub fn is_in_settings(store: &Store) -> bool {
    in_settings(store) != Difficulty::default()
}

/// It becomes that of the player whom the settings name, unless the players have their own.
pub fn migrate(transaction: &Transaction) -> io::Result<()> {
    let Difficulty { gentle, bananas, .. } = in_settings(transaction);
    let named = transaction.settings().player;
    transaction.change(|roster: &mut Roster| {
        if roster.members().iter().any(|member| member.preferences.has_difficulty()) {
            return;
        }
        let owner = named.map_or_else(Player::default, |named| match named.parse() {
            Ok(id) => roster.player(id).unwrap_or_default(),
            Err(_) => Player::built_in_called(&named)
                .or_else(|| roster.called(&named).into_iter().next())
                .unwrap_or_else(|| Player::new(transaction.new_id(), &named)),
        });
        roster.choose(&owner, Preference::Gentle(gentle));
        roster.choose(&owner, Preference::Bananas(bananas));
    })?;
    transaction.change(|file: &mut SettingsFile| {
        file.remove("gentle");
        file.remove("bananas");
    })
}

fn in_settings(store: &Store) -> Difficulty {
    let file: SettingsFile = store.document().unwrap_or_default();
    Difficulty {
        gentle: file.field("gentle").unwrap_or_default(),
        bananas: file.field("bananas"),
        extra: 0,
    }
}
