//! Labelled controls. A screen's one list of them serves the pointer, the keyboard and drawing.

use super::colour::Colour;
use super::geometry::{Point, Rect};
use super::picture::{Picture, Symbol};
use super::scene::Scene;

#[derive(Clone, Debug)]
pub struct Control<A = ()> {
    pub area: Rect,
    pub label: String,
    /// It tells a screen reader what others can see of the control's state, or of what it is for.
    pub remark: Option<String>,
    pub look: Look,
    pub action: A,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Look {
    Button(Colour),
    Labelled(Colour, Symbol),
    /// The symbol alone, with the label as its name.
    Icon(Colour, Symbol),
    /// A caption under the label, and any symbol beside them.
    Described(Colour, Option<Symbol>, String),
    Tile(Tile),
    /// A key to write with. It shows the symbol if there is one, and otherwise its label.
    Letter(Option<Symbol>),
    /// The key's letter is not in the word.
    Missed,
    /// The place of a tile that has been put in the word.
    Spent,
    /// A letter key, which the scene of the round has drawn.
    Key,
    /// Some other part of the scene.
    Region,
}

/// A large picture over the label.
#[derive(Clone, Debug, PartialEq)]
pub struct Tile {
    pub colour: Colour,
    pub picture: Picture,
    pub caption: Option<String>,
    /// It is drawn in the control's corner.
    pub badge: Option<Symbol>,
}

impl Look {
    /// The label shows too, if the place is wide enough for that.
    pub fn symbol_in(area: Rect, colour: Colour, symbol: Symbol) -> Look {
        if area.w < 80.0 { Look::Icon(colour, symbol) } else { Look::Labelled(colour, symbol) }
    }

    pub fn pictured(colour: Colour, picture: Picture) -> Look {
        Look::Tile(Tile { colour, picture, caption: None, badge: None })
    }
}

/// A screen as it is to be shown.
pub struct View<A = ()> {
    pub scene: Scene,
    pub controls: Vec<Control<A>>,
    /// The Back button of a page, which comes after all the other controls.
    pub back: Option<Control>,
    /// A notice begins here, and grows downward as far as it must.
    pub notice: Rect,
    /// What a screen reader is told of the scene.
    pub narration: String,
    pub field: Option<Field>,
}

/// Where text is being typed, for a front end that has a real field to lay over it.
#[derive(Clone, Debug, PartialEq)]
pub struct Field {
    pub area: Rect,
    pub label: String,
    pub text: String,
    pub content: Content,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Content {
    Plain,
    /// It starts with a capital, since the keys on the screen have no Shift.
    Name,
    Secret,
    /// The round's word, for which spaces do not matter.
    Answer,
    Address,
    Number,
    /// It is a number that is not shown.
    Pin,
}

impl Content {
    pub fn is_hidden(self) -> bool {
        matches!(self, Content::Secret | Content::Pin)
    }
}

impl<A> Control<A> {
    pub fn new(area: Rect, label: impl Into<String>, look: Look, action: A) -> Control<A> {
        Control { area, label: label.into(), remark: None, look, action }
    }

    pub fn button(area: Rect, label: impl Into<String>, colour: Colour, action: A) -> Control<A> {
        Control::new(area, label, Look::Button(colour), action)
    }

    pub fn remarking(self, remark: impl Into<Option<String>>) -> Control<A> {
        Control { remark: remark.into(), ..self }
    }

    /// What a screen reader calls it.
    pub fn name(&self) -> String {
        let caption = match &self.look {
            Look::Described(_, _, caption) => Some(caption),
            Look::Tile(tile) => tile.caption.as_ref(),
            _ => None,
        };
        let more = self.remark.iter().chain(caption);
        more.fold(self.label.clone(), |name, part| format!("{name}, {part}"))
    }

    pub fn map<B>(self, change: impl FnOnce(A) -> B) -> Control<B> {
        let Control { area, label, remark, look, action } = self;
        Control { area, label, remark, look, action: change(action) }
    }
}

/// Returns the index of the control that a click here presses.
pub fn control_at(controls: &[Control], point: Point) -> Option<usize> {
    controls.iter().position(|control| control.area.contains(point))
}

impl<A> View<A> {
    pub fn map<B>(self, change: impl Fn(A) -> B) -> View<B> {
        let View { scene, controls, back, notice, narration, field } = self;
        let controls = controls.into_iter().map(|control| control.map(&change)).collect();
        View { scene, controls, back, notice, narration, field }
    }
}
