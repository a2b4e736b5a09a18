//! Turns the window's input into the app's events.

use macroquad::input::utils::{register_input_subscriber, repeat_all_miniquad_input};
use macroquad::miniquad::{EventHandler, KeyCode, KeyMods, MouseButton};

use super::viewport::Viewport;
use crate::app::{EditKey, Event, Reach};
use crate::view::{Point, Step};

const KEY_CODES: KeyCodes =
    if cfg!(any(windows, target_os = "macos")) { KeyCodes::ByPlace } else { KeyCodes::ByLayout };

/// X11 counts a wheel's notches, Windows 120 for each, and macOS the pixels to move by.
const WHEEL: f32 = if cfg!(windows) {
    0.5
} else if cfg!(target_os = "macos") {
    1.0
} else {
    60.0
};

/// How the system names a letter's key.
#[derive(Clone, Copy, PartialEq, Eq)]
enum KeyCodes {
    ByLayout,
    /// Keys are named as on an American keyboard. A French A is then Q, and Ctrl+A would quit.
    ByPlace,
}

/// Listens to every event in order. Polling the mouse once a frame loses most of a quick burst.
pub struct Inputs {
    subscriber: usize,
    /// The button that is still down was pressed here.
    pressed_at: Option<Point>,
}

impl Inputs {
    pub fn new() -> Inputs {
        Inputs { subscriber: register_input_subscriber(), pressed_at: None }
    }

    pub fn take(&mut self, viewport: Viewport) -> Vec<Event> {
        let mut listener =
            Listener { pressed_at: self.pressed_at, ..Listener::new(viewport, KEY_CODES) };
        repeat_all_miniquad_input(&mut listener, self.subscriber);
        self.pressed_at = listener.pressed_at;
        // macroquad queues typed characters a second time, for good unless they are taken.
        macroquad::input::clear_input_queue();
        let mut dropped = macroquad::input::get_dropped_files().into_iter().filter_map(|file| {
            Some(Event::Dropped {
                name: file.path?.file_name()?.to_string_lossy().into_owned(),
                bytes: file.bytes?,
            })
        });
        listener.events.extend(dropped.next());
        listener.events.extend(dropped.next().map(|_| Event::more_files()));
        listener.events
    }
}

struct Listener {
    viewport: Viewport,
    key_codes: KeyCodes,
    events: Vec<Event>,
    /// What the character of the key now going down is the shortcut for.
    shortcut: Option<Event>,
    pressed_at: Option<Point>,
}

impl Listener {
    fn new(viewport: Viewport, key_codes: KeyCodes) -> Listener {
        Listener { viewport, key_codes, events: Vec::new(), shortcut: None, pressed_at: None }
    }
}

/// X11 names a key by the first keyboard layout, which need not have a V or a Q. So a shortcut is
/// also known by its character: Latin, or that key's in Russian, Greek, Hebrew or Arabic.
fn shortcut_for(character: char) -> Option<Event> {
    Some(match character.to_lowercase().next()? {
        'v' | 'м' | 'ω' | 'ה' | 'ر' => Event::Paste,
        'q' | 'й' | 'ض' => Event::Quit,
        'a' | 'ф' | 'α' => Event::Edit(EditKey::SelectAll),
        'c' | 'с' | 'ψ' => Event::Edit(EditKey::Copy),
        'x' | 'ч' | 'χ' => Event::Edit(EditKey::Cut),
        'z' | 'я' | 'ζ' => Event::Edit(EditKey::Undo),
        _ => return None,
    })
}

/// Windows gives Ctrl+A to Ctrl+Z as the characters 1 to 26.
fn without_ctrl(character: char) -> char {
    match character {
        '\u{1}'..='\u{1a}' => char::from(character as u8 - 1 + b'a'),
        other => other,
    }
}

fn letter_of(key: KeyCode) -> Option<char> {
    use KeyCode::{A, C, Q, V, X, Z};
    [(A, 'a'), (C, 'c'), (Q, 'q'), (V, 'v'), (X, 'x'), (Z, 'z')]
        .into_iter()
        .find_map(|(known, letter)| (known == key).then_some(letter))
}

/// Returns where a key takes the caret. A plain arrow is a [`Step`], which other screens have a use for too.
fn caret_key(key: KeyCode, modifiers: KeyMods) -> Option<EditKey> {
    let by_words = modifiers.ctrl || modifiers.alt;
    let reach = match key {
        KeyCode::Home => Reach::Start,
        KeyCode::End => Reach::End,
        KeyCode::Left if modifiers.logo => Reach::Start,
        KeyCode::Right if modifiers.logo => Reach::End,
        KeyCode::Left if by_words => Reach::WordLeft,
        KeyCode::Right if by_words => Reach::WordRight,
        KeyCode::Left if modifiers.shift => Reach::Left,
        KeyCode::Right if modifiers.shift => Reach::Right,
        _ => return None,
    };
    Some(if modifiers.shift { EditKey::Select(reach) } else { EditKey::Move(reach) })
}

/// Windows reports AltGr, which types letters, as Ctrl and Alt together.
fn is_shortcut(modifiers: KeyMods) -> bool {
    modifiers.logo || (modifiers.ctrl && !modifiers.alt)
}

impl EventHandler for Listener {
    fn update(&mut self) {}

    fn draw(&mut self) {}

    fn mouse_motion_event(&mut self, x: f32, y: f32) {
        let to = self.viewport.to_canvas(x, y);
        self.events.push(Event::Pointer(to));
        self.events.extend(self.pressed_at.map(|from| Event::Drag { from, to }));
    }

    fn mouse_wheel_event(&mut self, _: f32, up: f32) {
        self.events.push(Event::Scroll(-up * WHEEL));
    }

    fn mouse_button_up_event(&mut self, _: MouseButton, _: f32, _: f32) {
        self.pressed_at = None;
    }

    fn mouse_button_down_event(&mut self, button: MouseButton, x: f32, y: f32) {
        if button == MouseButton::Left {
            self.events.push(Event::Click(*self.pressed_at.insert(self.viewport.to_canvas(x, y))));
        }
    }

    /// Letters come as characters, not key codes, so that every keyboard layout works.
    fn char_event(&mut self, character: char, modifiers: KeyMods, is_repeat: bool) {
        let shortcut = shortcut_for(without_ctrl(character)).filter(|_| is_shortcut(modifiers));
        match self.key_codes {
            KeyCodes::ByLayout => self.shortcut = shortcut,
            KeyCodes::ByPlace => self.events.extend(shortcut.filter(|_| !is_repeat)),
        }
        let is_alt_shortcut = modifiers.alt && !modifiers.ctrl && character.is_ascii();
        // macOS gives its arrow and function keys as private characters.
        let is_text = !character.is_control() && !('\u{f700}'..='\u{f8ff}').contains(&character);
        // A held Space would press on through the next screen, and a held letter the next round.
        if !is_repeat && is_text && !is_shortcut(modifiers) && !is_alt_shortcut {
            self.events.push(Event::Typed(character));
        }
    }

    fn key_down_event(&mut self, key: KeyCode, modifiers: KeyMods, is_repeat: bool) {
        let shortcut = self.shortcut.take();
        if let Some(key) = caret_key(key, modifiers) {
            return self.events.push(Event::Edit(key));
        }
        let by_key = letter_of(key)
            .filter(|_| is_shortcut(modifiers) && self.key_codes == KeyCodes::ByLayout)
            .and_then(shortcut_for);
        let event = match key {
            KeyCode::Backspace => Event::Backspace,
            KeyCode::Delete => Event::Edit(EditKey::Delete),

            KeyCode::Tab if modifiers.shift => Event::Step(Step::Previous),
            KeyCode::Tab => Event::Step(Step::Next),
            KeyCode::Left => Event::Step(Step::Left),
            KeyCode::Right => Event::Step(Step::Right),
            KeyCode::Up => Event::Step(Step::Up),
            KeyCode::Down => Event::Step(Step::Down),
            // Held down, these would run on through the next screen.
            _ if is_repeat => return,
            KeyCode::Enter | KeyCode::KpEnter => Event::Enter,
            KeyCode::Escape => Event::Escape,
            KeyCode::F11 => Event::ToggleFullScreen,
            KeyCode::Insert if modifiers.shift => Event::Paste,
            _ => return self.events.extend(by_key.or(shortcut)),
        };
        self.events.push(event);
    }

    fn key_up_event(&mut self, _: KeyCode, _: KeyMods) {
        self.shortcut = None;
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::view::CANVAS;

    /// Windows and macOS report the key, and then its character.
    fn press(key: KeyCode, character: char, modifiers: KeyMods) -> Vec<Event> {
        let mut listener = Listener::new(Viewport::within(CANVAS, CANVAS), KeyCodes::ByPlace);
        listener.key_down_event(key, modifiers, false);
        listener.char_event(character, modifiers, false);
        listener.events
    }

    #[test]
    fn the_arrow_keys_of_macos_type_nothing() {
        let plain = KeyMods::default();
        assert_eq!(press(KeyCode::Up, '\u{f700}', plain), [Event::Step(Step::Up)]);
        assert_eq!(press(KeyCode::Right, '\u{f703}', plain), [Event::Step(Step::Right)]);
        assert_eq!(press(KeyCode::F11, '\u{f70e}', plain), [Event::ToggleFullScreen]);
    }

    #[test]
    fn a_shortcut_goes_by_the_letter_on_a_french_or_german_key() {
        let ctrl = KeyMods { ctrl: true, ..KeyMods::default() };
        let command = KeyMods { logo: true, ..KeyMods::default() };
        assert_eq!(press(KeyCode::Q, '\u{1}', ctrl), [Event::Edit(EditKey::SelectAll)]);
        assert_eq!(press(KeyCode::Q, 'a', command), [Event::Edit(EditKey::SelectAll)]);
        assert_eq!(press(KeyCode::Y, '\u{1a}', ctrl), [Event::Edit(EditKey::Undo)]);
        assert_eq!(press(KeyCode::V, '\u{16}', ctrl), [Event::Paste]);
        assert_eq!(press(KeyCode::Z, 'ż', KeyMods { alt: true, ..ctrl }), [Event::Typed('ż')]);
    }
}
