//! The sounds that a child is taught to hear, each named by a usual spelling.

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[rustfmt::skip]
pub enum Sound {
    // These are the short vowels of cat, hen, pig, hot, sun and book.
    A, E, I, O, U, ShortOo,
    Ay, Ee, Igh, Oa, Oo, Yoo, Ow, Oi, Ah, Aw,
    Ar, Or, Er, Air, Ear, Oor,
    // These are the unstressed beats that begin about, and end happy, under and table.
    Weak, WeakEe, WeakEr, WeakL,
    // This is the o of one.
    Wu,
    B, Ch, D, F, G, H, J, K, L, M, N, Ng, P, R, S, Sh, T, Th, V, W, Y, Z, Zh,
    Ks, Gz, Ksh, Kw,
    /// An apostrophe, a hyphen and a space are silent too.
    Silent,
}

use Sound::*;

/// Young children often write one of these sounds for another on the same line.
const NEIGHBOURS: [&[Sound]; 15] = [
    &[P, B],
    &[T, D, Th],
    &[K, G, Kw],
    &[F, V, Th],
    &[V, B],
    &[S, Z, Th],
    &[S, Sh, Ch, Zh, Ksh],
    &[Ch, J, Zh],
    &[T, Ch],
    &[D, J],
    &[M, N, Ng],
    &[Ng, G],
    &[L, R, W],
    &[Ks, Gz, Ksh, K, S],
    &[W, Y],
];

impl Sound {
    /// Every beat of a word has one.
    pub fn is_vowel(self) -> bool {
        self <= Wu
    }

    pub fn is_short(self) -> bool {
        self <= ShortOo
    }

    /// A silent e can make a single vowel letter say these.
    pub fn is_long(self) -> bool {
        matches!(self, Ay | Ee | Igh | Oa | Oo | Yoo)
    }

    pub fn is_weak(self) -> bool {
        matches!(self, Weak | WeakEe | WeakEr | WeakL)
    }

    pub(crate) fn has_r(self) -> bool {
        matches!(self, Ar | Or | Er | Air | Ear | Oor | WeakEr)
    }

    pub(crate) fn is_voiceless(self) -> bool {
        matches!(self, P | T | K | F | Th | S | Sh | Ch | Ks)
    }

    pub(crate) fn hisses(self) -> bool {
        matches!(self, S | Z | Sh | Zh | Ch | J | Ks)
    }

    pub(crate) fn neighbours(self) -> impl Iterator<Item = Sound> {
        NEIGHBOURS.into_iter().filter(move |line| line.contains(&self)).flatten().copied()
    }

    /// Stress and accent tell some sounds apart that are taught as one.
    pub fn as_taught(self) -> Sound {
        match self {
            WeakEe => Ee,
            WeakEr => Er,
            Yoo => Oo,
            Aw => Or,
            other => other,
        }
    }
}
