//! An exercise has the scene and the places of a round of spelling.

use std::rc::Rc;

use banana_core::i18n::say;
use banana_core::rules::{Language, Mode};
use banana_core::teaching::ExerciseKind;
use banana_core::words::{Borrowing, ListSettings, Reading};

use crate::app::gameplay::Gameplay;
use crate::app::parts::lettering::paper_colour;
use crate::app::ui::Ui;
use crate::game::{Desk, Game, Surround};
use crate::play::{Deal, Rules};
use crate::view::{Colour, Control, Look, Prose, Rect, Scene, Symbol, View};

/// A round of these words has a key for every sign that a sentence's words may need.
const SIGNS: &str = "it's ice-cold";

pub struct Jungle<A> {
    pub game: Game,
    pub scene: Scene,
    pub places: Surround,
    pub desk: Desk,
    controls: Vec<Control<A>>,
}

impl<A> Jungle<A> {
    pub fn new(kind: ExerciseKind, place: &str, ui: &Ui) -> Jungle<A> {
        let settings = ListSettings { borrowing: Borrowing::Off, ..ListSettings::default() };
        let reading = Reading::of_entries("", &[[SIGNS, ""]], Some(Language::ENGLISH), settings);
        let list = Rc::new(reading.into_list().expect("the words are playable"));
        let rules = Rules { mode: Mode::Spell, ..Rules::default() };
        let mut game = Game::of(Deal { rules, ..Deal::plain(list, 0) }.begin());
        game.set_style(ui.style);
        let (Some(places), Some(desk)) = (game.plan.surround, game.plan.desk.clone()) else {
            unreachable!("a round of spelling is planned with a desk")
        };
        let mut scene = game.draw();
        places.draw_status(&mut scene, &kind.to_string(), place, Some(game.plan.bubble));
        scene.panel(desk.paper, 10.0, paper_colour(ui.style.support.tint));
        Jungle { game, scene, places, desk, controls: Vec::new() }
    }

    pub fn paper(&self) -> Rect {
        self.desk.paper.centred(self.desk.paper.w - 20.0, self.desk.paper.h - 4.0)
    }

    pub fn speak(&mut self, text: &str) {
        self.game.plan.bubble.draw(&mut self.scene, &Prose::new(text, 22.0, Colour::INK));
    }

    pub fn push(&mut self, control: Control<A>) {
        self.controls.push(control);
    }

    pub fn button(&mut self, area: Rect, label: String, colour: Colour, symbol: Symbol, action: A) {
        self.push(Control::new(area, label, Look::symbol_in(area, colour, symbol), action));
    }

    pub fn listen_button(&mut self, action: A) {
        self.button(self.places.left, say!("listen"), Colour::TEAL, Symbol::Speech, action);
    }

    /// Back leads on to the week's words, or to the page that opened the exercise.
    pub fn view(mut self, narration: String, toggle_sound: A, play: &Gameplay) -> View<A> {
        let Surround { menu, sound, .. } = self.places;
        let volume = play.audio.volume;
        let look = Look::symbol_in(sound, Colour::WOOD, volume.symbol());
        self.push(Control::new(sound, say!("sound"), look, toggle_sound).remarking(volume.state()));
        let skip = Control::new(
            menu,
            say!("exercise-skip"),
            Look::symbol_in(menu, Colour::WOOD, Symbol::Skip),
            (),
        );
        let Jungle { scene, controls, places, .. } = self;
        View { scene, controls, back: Some(skip), notice: places.notice(), narration, field: None }
    }
}
