//! The card that a page is drawn on: Back and the title, the body, and perhaps a row of buttons.

use banana_core::i18n::say;
use banana_core::id::ListId;
use banana_core::text::font;

use super::narration::narrate;
use crate::app::ui::Ui;
use crate::view::{
    Align, CellSize, Colour, Control, Emblem, Grid, Look, Picture, Prose, Rect, Scene, Sheet,
    Symbol, TARGET, View,
};

const LARGEST: (f32, f32) = (900.0, 772.0);
/// A choice that is one line of text.
pub const CHOICE: CellSize =
    CellSize { least_width: 144.0, least_height: TARGET, most_height: 64.0 };
/// A choice with a symbol and a caption.
pub const DESCRIBED: CellSize =
    CellSize { least_width: 260.0, least_height: 56.0, most_height: 110.0 };
/// It gets a class of forty on one sheet.
const CROWDED: CellSize = CellSize { least_width: 96.0, ..CHOICE };
const PICTURED: CellSize = CellSize { least_width: 144.0, least_height: 96.0, most_height: 220.0 };

/// The colour of one choice among many. Neighbours differ, across and down.
pub fn cheerful(index: usize) -> Colour {
    let colours = [Colour::GREEN, Colour::BLUE, Colour::ORANGE, Colour::PURPLE, Colour::TEAL];
    colours[(index + index / colours.len() * 2) % colours.len()]
}

/// A list keeps its colour, wherever it stands among the others.
pub fn colour_of(list: ListId) -> Colour {
    cheerful((u64::from(list) % 5) as usize)
}

pub struct Choice<A> {
    pub label: String,
    pub picture: Picture,
    pub action: A,
}

pub struct Card<A> {
    pub scene: Scene,
    /// The room that is left.
    pub body: Rect,
    pub gap: f32,
    pub title: Rect,
    notice: Rect,
    controls: Vec<Control<A>>,
    /// The keyboard comes to these after the body's controls.
    surround: Vec<Control<A>>,
    back: Option<Control>,
}

impl<A> Card<A> {
    pub fn new(ui: &Ui) -> Card<A> {
        let layout = ui.style.layout;
        Card::within(layout.canvas.inset(layout.gap() + 2.0).at_most(LARGEST.0, LARGEST.1), ui)
    }

    /// A table needs a card as large as the window allows.
    pub fn widest(ui: &Ui) -> Card<A> {
        let layout = ui.style.layout;
        Card::within(layout.canvas.inset(layout.gap() + 2.0), ui)
    }

    /// Some pages are not to be left by Back.
    pub fn without_back(mut self) -> Card<A> {
        if let Some(back) = self.back.take() {
            self.title = Rect { x: back.area.x, w: self.title.right() - back.area.x, ..self.title };
        }
        self
    }

    pub fn within(card: Rect, ui: &Ui) -> Card<A> {
        let gap = ui.style.layout.gap();
        let mut scene = ui.backdrop.clone();
        scene.panel(card.inset(-4.0), 24.0, Colour::WOOD);
        scene.panel(card, 20.0, Colour::CREAM);
        Card::on(scene, card.centred(card.w - 3.0 * gap, card.h - 2.0 * gap - 4.0), gap)
    }

    /// The page draws a scene of its own over the whole canvas, and its buttons lie on that.
    pub fn outdoors(ui: &Ui) -> Card<A> {
        let layout = ui.style.layout;
        let scene = Scene { canvas: layout.canvas, ..Scene::default() };
        Card::on(scene, layout.canvas.inset(layout.gap()), layout.gap())
    }

    fn on(scene: Scene, mut body: Rect, gap: f32) -> Card<A> {
        let header = body.take_top(if body.h > 500.0 { 52.0 } else { TARGET }, gap);
        let mut title = header;
        let (width, look) = match header.w {
            ..560.0 => (header.h + 4.0, Look::Icon(Colour::YELLOW, Symbol::Back)),
            _ => (124.0, Look::Labelled(Colour::YELLOW, Symbol::Back)),
        };
        let back = Control::new(title.take_left(width, gap + 4.0), say!("back"), look, ());
        Card {
            scene,
            body,
            gap,
            title,
            notice: title,
            controls: Vec::new(),
            surround: Vec::new(),
            back: Some(back),
        }
    }

    pub fn add(&mut self, area: Rect, label: impl Into<String>, look: Look, action: A) {
        self.controls.push(Control::new(area, label, look, action));
    }

    pub fn push(&mut self, control: Control<A>) {
        self.controls.push(control);
    }

    pub fn row_height(&self) -> f32 {
        self.title.h
    }

    /// Takes a row off the bottom of the body for these buttons.
    pub fn footer(&mut self, buttons: Vec<(String, Look, A)>) {
        let count = buttons.len();
        let row = self
            .body
            .take_bottom(self.title.h, self.gap)
            .at_most(280.0 * count as f32, self.title.h);
        let place = |(index, (label, look, action))| {
            Control::new(row.column(index, count, self.gap), label, look, action)
        };
        let buttons: Vec<_> = buttons.into_iter().enumerate().map(place).collect();
        self.surround.splice(..0, buttons);
    }

    /// In a narrow card, the buttons after the second get a row of their own.
    pub fn long_footer(&mut self, mut buttons: Vec<(String, Look, A)>) {
        if self.body.w < 105.0 * buttons.len().max(4) as f32 {
            self.footer(buttons.split_off(2));
        }
        self.footer(buttons);
    }

    /// Places the items that are on this sheet, and adds arrows if there are others.
    pub fn arrange<T>(
        &mut self,
        items: impl IntoIterator<Item = T>,
        size: CellSize,
        sheet: Sheet,
        turn: fn(Sheet) -> A,
    ) -> Vec<(Rect, T)> {
        let items: Vec<T> = items.into_iter().collect();
        let grid = Grid::new(self.body, items.len(), size, self.gap);
        if grid.sheets() > 1 {
            self.arrows(grid.neighbours(sheet).map(turn));
            if self.title.w > 260.0 {
                let place =
                    say!("sheet", number = grid.number_of(sheet) + 1, count = grid.sheets());
                self.scene.label(
                    &place,
                    self.title.take_right(70.0, self.gap),
                    Align::Right,
                    16.0,
                    Colour::WOOD,
                );
            }
        }
        let cells = grid.cells(sheet);
        let showing = items.into_iter().skip(cells.first().map_or(0, |&(first, _)| first));
        cells.into_iter().map(|(_, area)| area).zip(showing).collect()
    }

    /// Buttons that are each one line of text, made narrower if that gets them all on one sheet.
    pub fn buttons(&mut self, buttons: Vec<(String, Look, A)>, sheet: Sheet, turn: fn(Sheet) -> A) {
        let fits =
            |&size: &CellSize| Grid::new(self.body, buttons.len(), size, self.gap).sheets() == 1;
        let size = [CHOICE, CROWDED].into_iter().find(fits).unwrap_or(CHOICE);
        self.fill(buttons, size, sheet, turn);
    }

    pub fn fill(
        &mut self,
        buttons: Vec<(String, Look, A)>,
        size: CellSize,
        sheet: Sheet,
        turn: fn(Sheet) -> A,
    ) {
        for (area, (label, look, action)) in self.arrange(buttons, size, sheet, turn) {
            self.add(area, label, look, action);
        }
    }

    /// Pictured tiles while they all fit, and otherwise buttons that are each one line of text.
    pub fn choices(&mut self, choices: Vec<Choice<A>>, sheet: Sheet, turn: fn(Sheet) -> A) {
        let fits =
            |&size: &CellSize| Grid::new(self.body, choices.len(), size, self.gap).sheets() == 1;
        let has_room = fits(&PICTURED);
        let size = [PICTURED, CHOICE, CROWDED].into_iter().find(fits).unwrap_or(CHOICE);
        for (area, (index, Choice { label, picture, action })) in
            self.arrange(choices.into_iter().enumerate(), size, sheet, turn)
        {
            let colour = cheerful(index);
            let look =
                if has_room { Look::pictured(colour, picture) } else { Look::Button(colour) };
            self.add(area, label, look, action);
        }
    }

    /// A button beside the title.
    pub fn corner(&mut self, label: String, colour: Colour, symbol: Symbol, action: A) {
        let wanted = (font::width(&label, 20.0) + 56.0).max(130.0);
        let width = if self.title.w < 390.0 + wanted { self.title.h } else { wanted };
        let area = self.title.take_right(width, self.gap);
        self.surround
            .insert(0, Control::new(area, label, Look::symbol_in(area, colour, symbol), action));
    }

    /// It shows its words in any window, and takes the title's place in a narrow one.
    pub fn wide_corner(&mut self, label: String, colour: Colour, symbol: Symbol, action: A) {
        let width = if self.title.w < 400.0 { self.title.w } else { 160.0 };
        let area = self.title.take_right(width, self.gap);
        self.surround
            .insert(0, Control::new(area, label, Look::symbol_in(area, colour, symbol), action));
    }

    pub fn offer_to_share(&mut self, action: A) {
        self.corner(say!("share"), Colour::WOOD, Symbol::Share, action);
    }

    /// The button shows its words in any window, since a child must find it.
    pub(super) fn offer_to_hand_in(&mut self, action: A) {
        let label = say!("hand-in");
        let look = Look::Labelled(Colour::PURPLE, Symbol::Share);
        if self.title.w < 340.0 {
            return self.footer(vec![(label, look, action)]);
        }
        let area =
            self.title.take_right(if self.title.w < 500.0 { 100.0 } else { 150.0 }, self.gap);
        self.surround.insert(0, Control::new(area, label, look, action));
    }

    pub fn arrows(&mut self, [previous, next]: [A; 2]) {
        let mut arrow = |label, symbol, action| {
            Control::new(
                self.title.take_right(self.title.h, self.gap),
                label,
                Look::Icon(Colour::WOOD, symbol),
                action,
            )
        };
        let next = arrow(say!("more"), Symbol::Right, next);
        let previous = arrow(say!("previous"), Symbol::Left, previous);
        self.surround.splice(..0, [previous, next]);
    }

    /// Fills the body with a picture and a few sentences.
    pub fn explain(&mut self, emblem: Emblem, text: String) {
        let mut room = self.body.at_most(680.0, 340.0);
        let picture = Picture::Emblem(emblem);
        self.scene.picture(picture, picture.fitted_in(room.take_top(room.h * 0.4, 0.0)));
        Prose::new(text, 24.0, Colour::INK).draw(&mut self.scene, room);
    }

    /// Fills the body with a question and its answers.
    pub fn ask(
        &mut self,
        question: String,
        answers: Vec<(String, Look, A)>,
        sheet: Sheet,
        turn: fn(Sheet) -> A,
    ) {
        self.body = self.body.at_most(680.0, 420.0);
        let room = self.body.take_top(self.body.h * 0.38, self.gap);
        Prose::new(question, 28.0, Colour::INK).draw(&mut self.scene, room);
        self.fill(answers, DESCRIBED, sheet, turn);
    }

    /// Returns the text drawn so far. A paragraph's lines are separate texts, so no stop goes between them.
    pub fn text(&self) -> String {
        self.scene.texts().collect::<Vec<_>>().join(" ")
    }

    pub fn titled(mut self, title: &str) -> View<A> {
        let narration = narrate([title, &self.text()]);
        // Buttons may have left no room for a word.
        if self.title.w > TARGET {
            let size = (self.title.h * 0.64).floor();
            self.scene.label(title, self.title, Align::Left, size, Colour::INK);
        }
        self.narrated(narration)
    }

    /// Outdoors, the title stands on a sign.
    pub fn signposted(mut self, title: &str, narration: String) -> View<A> {
        let size = (self.title.h * 0.52).floor();
        let sign = self.title.at_most(font::width(title, size) + 40.0, self.title.h);
        self.scene.panel(sign, 12.0, Colour::WOOD);
        self.scene.panel(sign.inset(3.0), 9.0, Colour::CREAM);
        self.scene.label(title, sign.inset(6.0), Align::Centre, size, Colour::INK);
        self.narrated(narration)
    }

    pub fn narrated(mut self, narration: String) -> View<A> {
        self.controls.append(&mut self.surround);
        View {
            scene: self.scene,
            controls: self.controls,
            back: self.back,
            notice: self.notice,
            narration,
            field: None,
        }
    }
}
