//! The palette.

/// Red, green, blue and opacity.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Colour(pub [u8; 4]);

impl Colour {
    pub const WHITE: Colour = Colour::rgb(255, 255, 255);
    pub const INK: Colour = Colour::rgb(67, 35, 15);
    pub const CREAM: Colour = Colour::rgb(255, 244, 214);
    pub const SAND: Colour = Colour::rgb(243, 221, 172);
    pub const YELLOW: Colour = Colour::rgb(255, 216, 61);
    pub const GREY: Colour = Colour::rgb(176, 174, 170);
    pub const GREEN: Colour = Colour::rgb(38, 138, 66);
    pub const RED: Colour = Colour::rgb(203, 56, 48);
    pub const BLUE: Colour = Colour::rgb(33, 125, 190);
    pub const TEAL: Colour = Colour::rgb(14, 137, 140);
    pub const PURPLE: Colour = Colour::rgb(142, 78, 184);
    pub const ORANGE: Colour = Colour::rgb(206, 102, 18);
    pub const WOOD: Colour = Colour::rgb(153, 98, 47);
    pub const SKY: Colour = Colour::rgb(127, 208, 245);
    pub const DEEP_SOIL: Colour = Colour::rgb(85, 50, 25);

    pub const fn rgb(red: u8, green: u8, blue: u8) -> Colour {
        Colour([red, green, blue, 255])
    }

    /// `code` is `0xRRGGBB`, as the pictures write it.
    pub const fn hex(code: u32) -> Colour {
        Colour((code << 8 | 0xff).to_be_bytes())
    }

    pub fn with_opacity(self, opacity: f32) -> Colour {
        let [red, green, blue, _] = self.0;
        Colour([red, green, blue, (opacity * 255.0) as u8])
    }

    /// What to write in on this.
    pub fn legible_ink(self) -> Colour {
        let [red, green, ..] = self.0;
        if red > 200 && green > 190 { Colour::INK } else { Colour::WHITE }
    }

    pub fn towards(self, other: Colour, share: f32) -> Colour {
        let mix =
            |at: usize| f32::from(self.0[at]) * (1.0 - share) + f32::from(other.0[at]) * share;
        Colour(std::array::from_fn(|at| mix(at).round() as u8))
    }
}
