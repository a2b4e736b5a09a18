//! A file for each screen.

mod catch;
mod course;
mod exercises;
mod lists;
mod play;
mod players;
mod rewards;
mod school;
mod sending;
mod settings;
mod sitting;
mod way_in;

use banana_core::classroom::Class;
use banana_core::teaching::Exercise;
use course::{lands, map, stop};
use exercises::{lesson, quiz, sentence};
use lists::{my_lists, packs};
use play::{
    calendar, dictation, hint, level, meet, pair, podium, secret, set_end, solve, teams, test_end,
};
use players::{from_guest, name, namesake, picker, support};
use rewards::{gift, treasures, treehouse};
use school::{homework, room};
use sending::{address, code};
use settings::{about, locale_picker, options, voice_picker};
use sitting::{confirm, leave, names, pause, which_words};
use way_in::{grown_ups, how, menu, welcome};

use super::actions::links;
use super::gameplay::Gameplay;
use super::navigation::Page;
use super::screen::AnyScreen;
use super::state::State;
use super::ui::Ui;
pub use play::playing::Playing;

pub fn open(page: Page, state: &mut State, ui: &mut Ui) -> Box<dyn AnyScreen> {
    let Gameplay { session, game, .. } = &mut state.play;
    let class = Class::new(&session.store);
    let playing = &session.profile.player;
    match page {
        Page::Welcome => Box::new(welcome::Welcome::new(&mut state.play, ui)),
        Page::Menu => Box::new(menu::Menu::new(game.deal(), &session.store)),
        Page::How(list) => Box::new(how::How::new(list, &mut state.play, ui)),
        Page::GrownUps => Box::new(grown_ups::GrownUps::default()),
        Page::Options => Box::new(options::Options::default()),
        Page::About => Box::new(about::About::default()),
        Page::Languages => Box::new(locale_picker::LocalePicker::default()),
        Page::Voice(language) => {
            Box::new(voice_picker::VoicePicker::new(language, &mut state.play.audio, ui))
        }
        Page::Tip(text) => Box::new(hint::Hint { text, picture: None }),
        Page::Hint(text) => Box::new(hint::Hint { text, picture: game.deal().picture() }),
        Page::Solve => Box::new(solve::Solve::new(game)),
        Page::Meet => Box::new(meet::Meet::new(&mut state.play, ui)),
        Page::Exercise(exercise) => match Exercise::clone(&exercise) {
            Exercise::Sort(questions) | Exercise::Join(questions) => {
                Box::new(quiz::Quiz::new(exercise.kind(), questions, &mut state.play, ui))
            }
            Exercise::Sentence(own) => {
                Box::new(sentence::SentenceScreen::new(own, &mut state.play, ui))
            }
        },
        Page::Lesson(lists) => Box::new(lesson::LessonScreen::new(&lists, &mut state.play, ui)),
        Page::SetEnd if game.deal().mode().adapts() => Box::new(level::LevelScreen::new(session)),
        Page::SetEnd if game.deal().mode().is_test() => {
            Box::new(test_end::TestEnd::new(session, game))
        }
        Page::SetEnd => Box::new(set_end::SetEnd::new(session, game, ui)),
        Page::Calendar => Box::new(calendar::Calendar::new(session.stats(), game, ui)),
        Page::Catch(list) => Box::new(catch::CatchScreen::new(list, &mut state.play, ui)),
        Page::Gift => Box::new(gift::Gift::new(&mut state.play, ui)),
        Page::Treehouse => Box::new(treehouse::Treehouse::new(session.stats().savings())),
        Page::Treasures => Box::new(treasures::Treasures::new(session.stats().savings())),
        Page::Pair => Box::new(pair::Pair::new(session)),
        Page::SeatName(seat) => Box::new(pair::SeatName::new(seat)),
        Page::Secret => Box::new(secret::Secret::new(game)),
        Page::Teams => Box::new(teams::Teams::default()),
        Page::RestartTeams(count) => Box::new(teams::Restart(count)),
        Page::Podium => Box::new(podium::Podium { shown_at: ui.elapsed }),
        Page::Dictation(list) => Box::new(dictation::Dictation::new(list, &mut state.play, ui)),
        Page::Map(focus) => Box::new(map::Map::new(focus, &mut state.play, ui)),
        Page::Lands(journey) => Box::new(lands::Lands::new(journey)),
        Page::Stop(own) => Box::new(stop::StopScreen::new(own, &mut state.play, ui)),
        Page::Packs => Box::new(packs::Packs::new(session.deck.list(), ui.locale_choice.locale())),
        Page::MyLists => {
            let in_play = session.deck.list().label.as_ref().map(|label| label.id);
            Box::new(my_lists::MyLists::new(&session.store, in_play))
        }
        Page::Players => Box::new(picker::Players::new(&class, playing)),
        Page::Name(naming) => Box::new(name::NameScreen::new(naming)),
        Page::Namesake(name) => Box::new(namesake::Namesake::new(name, &class)),
        Page::FromGuest(name) => Box::new(from_guest::FromGuest::new(name, &mut session.progress)),
        Page::Support(player) => Box::new(support::SupportScreen::new(player, &class)),
        Page::Room => Box::new(room::RoomScreen::new(&session.store)),
        Page::Homework(pupil) => Box::new(homework::Homework::new(pupil, session, ui)),
        Page::TaskNames => Box::new(names::Names::new(session, ui)),
        Page::ConfirmName(pupil, stage) => Box::new(confirm::Confirm { pupil, stage }),
        Page::WhichWords(pupil) => Box::new(which_words::WhichWords::new(pupil, session)),
        Page::PauseTask => Box::new(pause::Pause),
        Page::LeaveTask => Box::new(leave::Leave::new(&session.store, ui)),
        Page::Send(parcel) => match links::site(&session.store, ui) {
            Some(site) => Box::new(code::Code::new(parcel, &site, &session.store, ui)),
            None => Box::new(address::Address::new(parcel, None)),
        },
        Page::Address(parcel) => {
            Box::new(address::Address::new(parcel, links::site(&session.store, ui)))
        }
    }
}
