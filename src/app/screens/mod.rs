//! A file for each screen.

mod about;
mod address;
mod calendar;
mod class;
mod editor;
mod hint;
mod languages;
mod learning;
mod lists;
mod menu;
mod name;
mod new_players;
mod options;
mod packs;
mod player;
mod players;
mod playing;
mod podium;
mod progress;
mod receipt;
mod rename_list;
mod report;
mod round;
mod scoreboard;
mod secret;
mod set_end;
mod share;
mod solve;
mod spell;
mod teams;
mod test_end;
mod treasures;

use players::Purpose;
pub use playing::Playing;

use super::context::Context;
use super::screen::{AnyScreen, Page};
use crate::view::Sheet;
use crate::words::ListError;

pub fn open(page: Page, context: &mut Context) -> Result<Box<dyn AnyScreen>, ListError> {
    Ok(match page {
        Page::Menu => Box::new(menu::Menu::default()),
        Page::Options => Box::new(options::Options::default()),
        Page::About => Box::new(about::About::default()),
        Page::Languages => Box::new(languages::Languages::default()),
        Page::Hint(text) => Box::new(hint::Hint(text)),
        Page::Solve => Box::new(solve::Solve::new(context)),
        Page::SetEnd if context.game.is_test() => Box::new(test_end::TestEnd::new(context)),
        Page::SetEnd => Box::new(set_end::SetEnd::new(context)),
        Page::Class => Box::new(class::Class::default()),
        Page::Teams => Box::new(teams::Teams::default()),
        Page::Podium => Box::new(podium::Podium),
        Page::Packs => Box::new(packs::Packs::new(context)),
        Page::Lists => Box::new(lists::Lists::new(context)),
        Page::RenameList(name) => Box::new(rename_list::RenameList::new(name)),
        Page::Editor(material, origin) => {
            Box::new(editor::Editor::open(material, origin, context)?)
        }
        Page::Players => Box::new(players::Players::new(Purpose::Play, context)),
        Page::EditPlayers => Box::new(players::Players::new(Purpose::Edit, context)),
        Page::Player(player) => Box::new(player::EditPlayer(player)),
        Page::Name(naming) => Box::new(name::Name::new(naming, context)),
        Page::NewPlayers(register) => Box::new(new_players::NewPlayers(register, Sheet::default())),
        Page::Receipt { summary, faults } => {
            Box::new(receipt::Receipt { summary, faults, sheet: Sheet::default() })
        }
        Page::Report => Box::new(report::ReportScreen::new(context)),
        Page::Progress => Box::new(progress::Progress::new(context)),
        Page::Learning => Box::new(learning::LearningScreen::new(context)),
        Page::Calendar(origin) => Box::new(calendar::Calendar::new(origin, context)),
        Page::Treasures(origin) => Box::new(treasures::Treasures::new(origin, context)),
        Page::Share(offer) => match context.site() {
            Some(site) => Box::new(share::Share::new(offer, &site)),
            None => open(Page::Address(offer), context)?,
        },
        Page::Address(offer) => Box::new(address::Address::new(offer, context)),
        Page::Secret(word) => Box::new(secret::Secret::new(word)),
    })
}
