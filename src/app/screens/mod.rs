//! A file for each screen.

mod class;
mod course;
mod lists;
mod marks;
mod play;
mod players;
mod settings;
mod sitting;
mod tasks;
mod way_in;

use banana_core::classroom::Class;
use banana_core::library::Library;
use class::{check_register, class_menu, new_year, receipt, register, register_cell, who_is};
use course::{stages, week, weeks};
use lists::{address, editor, my_lists, packs, rename_list, share, word_lists};
use marks::{markbook, marking, pupil, report, reteach, save};
pub use play::playing::Playing;
use play::{calendar, hint, meet, podium, secret, set_end, solve, teams, test_end, treasures};
use players::picker::{PickFor, Players};
use players::{erase, from_guest, learning, name, namesake, player, progress, support};
use settings::{about, locale_picker, options, voice_picker};
use sitting::{confirm, leave, names, pause};
use tasks::{correct, dictation, scan, set_task, task, task_list};
use way_in::{grown_ups, how, menu, welcome};

use super::actions::links;
use super::gameplay::Gameplay;
use super::navigation::Page;
use super::screen::AnyScreen;
use super::state::State;
use super::ui::Ui;
use crate::view::Sheet;

pub fn open(page: Page, state: &mut State, ui: &mut Ui) -> Box<dyn AnyScreen> {
    let Gameplay { session, game, .. } = &mut state.play;
    let class = Class::new(&session.store);
    let playing = &session.profile.player;
    match page {
        Page::Welcome => Box::new(welcome::Welcome::new(&mut state.play, ui)),
        Page::Menu => Box::new(menu::Menu::new(game.deal())),
        Page::How(list) => Box::new(how::How { list, usual: session.profile.rules.mode }),
        Page::GrownUps => Box::new(grown_ups::GrownUps::default()),
        Page::Options => Box::new(options::Options::default()),
        Page::About => Box::new(about::About::default()),
        Page::Languages => Box::new(locale_picker::LocalePicker::default()),
        Page::Voice(language) => {
            Box::new(voice_picker::VoicePicker::new(language, &mut state.play.audio, ui))
        }
        Page::Hint(text) => Box::new(hint::Hint { text, picture: game.deal().picture() }),
        Page::Solve => Box::new(solve::Solve::new(game)),
        Page::Meet => Box::new(meet::Meet::new(&mut state.play, ui)),
        Page::Course(visitor) => Box::new(stages::Stages::new(session.stats(), visitor)),
        Page::Stage(stage, visitor) => Box::new(weeks::Weeks::new(stage, session.stats(), visitor)),
        Page::Week(week, visitor) => Box::new(week::WeekScreen::new(week, game, visitor)),
        Page::Support(player) => Box::new(support::SupportScreen::new(player, &class)),
        Page::Reteach(weaknesses) => Box::new(reteach::Reteach::new(weaknesses)),
        Page::SetEnd if game.is_test() => Box::new(test_end::TestEnd::new(session, game)),
        Page::SetEnd => Box::new(set_end::SetEnd::new(session, game)),
        Page::Class => Box::new(class_menu::ClassMenu::default()),
        Page::NewYear => Box::new(new_year::NewYear::new(&mut state.exports)),
        Page::Teams => Box::new(teams::Teams::default()),
        Page::Podium => Box::new(podium::Podium { shown_at: ui.elapsed }),
        Page::Packs => Box::new(packs::Packs::new(session.deck.list(), ui.locale_choice.locale())),
        Page::MyLists => {
            let in_play = session.deck.list().label.as_ref().map(|label| label.id);
            Box::new(my_lists::MyLists::new(&session.store, in_play))
        }
        Page::Lists => Box::new(word_lists::Lists::new(&mut state.trash)),
        Page::RenameList(list) => Box::new(rename_list::RenameList::new(*list)),
        Page::Editor(start) => Box::new(editor::open(start, &session.store, ui.now.date)),
        Page::Players => Box::new(Players::new(PickFor::Play, &class, playing)),
        Page::EditPlayers => Box::new(Players::new(PickFor::Edit, &class, playing)),
        Page::MergeWith(player) => Box::new(Players::new(PickFor::Merge(player), &class, playing)),
        Page::Player(player) => Box::new(player::EditPlayer::new(player, &class)),
        Page::Erase(player) => Box::new(erase::Erase::new(player, &class)),
        Page::Namesake(name, naming) => Box::new(namesake::Namesake::new(name, naming, &class)),
        Page::FromGuest(name) => Box::new(from_guest::FromGuest::new(name, &mut session.progress)),
        Page::Name(naming) => Box::new(name::NameScreen::new(naming, session)),
        Page::Register(group) => Box::new(register::RegisterScreen::new(group, &session.store)),
        Page::NewGroup => Box::new(register::NewGroup::default()),
        Page::CheckRegister(table, row) => {
            Box::new(check_register::CheckRegister::new(*table, row))
        }
        Page::RegisterCell(table, row, column) => {
            Box::new(register_cell::RegisterCell::new(*table, row, column))
        }
        Page::WhoIs => Box::new(who_is::WhoIs::new(&class)),
        Page::Receipt(receipt) => Box::new(receipt::ReceiptScreen(*receipt, Sheet::default())),
        Page::RestartTeams(count) => Box::new(teams::Restart(count)),
        Page::Tasks => Box::new(task_list::TaskList::new(&session.store)),
        Page::SetTask(list) => {
            session.notices.tell_of_draft(&list, &Library::new(&session.store));
            Box::new(set_task::SetTask::new(list, &session.store))
        }
        Page::Task(id) => Box::new(task::TaskScreen::new(id, &session.store, ui)),
        Page::Correct(proposals) => Box::new(correct::Correct::new(proposals, &session.store, ui)),
        Page::Dictation(list) => Box::new(dictation::Dictation::new(list, &mut state.play, ui)),
        Page::Scan(task) => Box::new(scan::Scan::new(task, &session.store, ui)),
        Page::TaskNames => Box::new(names::Names::new(session, ui)),
        Page::ConfirmName(pupil, stage) => Box::new(confirm::Confirm { pupil, stage }),
        Page::PauseTask => Box::new(pause::Pause),
        Page::LeaveTask => Box::new(leave::Leave::new(ui)),
        Page::Markbook => Box::new(markbook::MarkbookScreen::new(&session.store, ui)),
        Page::Report(id, skill, group) => {
            Box::new(report::ReportScreen::new(id, skill, group, &session.store, ui))
        }
        Page::Marking(test, pupil) => Box::new(marking::Marking::new(test, pupil, &session.store)),
        Page::Pupil(pupil) => Box::new(pupil::PupilScreen::new(pupil, &session.store, ui)),
        Page::Save(printout) => Box::new(save::Save(printout)),
        Page::Progress => Box::new(progress::Progress::new(session.stats())),
        Page::Learning => Box::new(learning::LearningScreen::new(session)),
        Page::Calendar => Box::new(calendar::Calendar::new(session.stats(), game, ui)),
        Page::Treasures => Box::new(treasures::Treasures::new(session.stats())),
        Page::Share(offer) => match links::site(&session.store, ui) {
            Some(site) => Box::new(share::Share::new(offer, &site, &session.store, ui)),
            None => Box::new(address::Address::new(offer, None)),
        },
        Page::Address(offer) => {
            Box::new(address::Address::new(offer, links::site(&session.store, ui)))
        }
        Page::Secret => Box::new(secret::Secret::new(game)),
    }
}
