//! What the monkey says when half of it would be of no use.

use banana_core::i18n::say;

use crate::app::navigation::Page;
use crate::game::Bubble;
use crate::view::{Colour, Control, Look, Prose, Scene};

/// On the smallest screens the bubble may only be a way to the text. It then returns that control.
pub fn say_whole<A>(
    text: String,
    bubble: Bubble,
    scene: &mut Scene,
    open: fn(Page) -> A,
) -> Option<Control<A>> {
    let whole = Prose::new(&text, 22.0, Colour::INK);
    if bubble.holds(&whole) {
        bubble.draw(scene, &whole);
        return None;
    }
    let offer = Prose::new(say!("tap-to-read"), 22.0, Colour::BLUE);
    bubble.draw(scene, &offer);
    Some(Control::new(bubble.area(&offer), say!("read-hint"), Look::Region, open(Page::Tip(text))))
}
