//! The ways to spell each sound.

use std::sync::LazyLock;

use crate::sound::Sound::{self, *};

/// Each row has a sound, the pronouncing dictionary's names for it, and then three lists, the
/// commonest first: the spellings that anyone would read so, those that only some words have, and
/// those that only children write. A letter in brackets is silent.
#[rustfmt::skip]
const ROWS: [(Sound, &str, &str); 55] = [
    (A, "AE", "a | au ai aa |"),
    (E, "EH", "e ea | a ai ie eo u ay ei ae |"),
    (I, "IH", "i y | e u ui a o ie ee ei ia ai ea |"),
    (O, "AA, AO", "o | ou ow au ach a |"),
    (U, "AH1, AH2", "u | o ou oo oe a au |"),
    (ShortOo, "UH", "oo u | ou(l) o ou |"),
    (Ay, "EY", "ai ay a | ey ei eigh ea aigh et e ee au ae |"),
    (Ee, "IY1, IY2", "ee ea e ie ei y ey | i eo ae oe ay |"),
    (Igh, "AY", "igh i y ie | eigh ei eye uy ye ai ay ey ae | iy"),
    (Oa, "OW", "oa ow o oe | ough ou eau au ew oo o(l) |"),
    (Oo, "UW", "oo ew ue u | o ou ui oe ough eu ieu | uw"),
    (Yoo, "Y UW, Y AH0, Y UH", "u ew ue | eau eu iew ueue | yoo yu yew you oo"),
    (Ow, "AW", "ou ow | ough au |"),
    (Oi, "OY", "oi oy | uoy |"),
    (Ah, "AA", "a | a(l) ah aa e | ar o"),
    (Aw, "AO, AA", "aw au | a a(l) ough augh oa | or ore oor o"),
    (Ar, "AA R", "ar | ear are er arr | ah r"),
    (Or, "AO R, OW R", "or ore oor | our oar ar aur | aw au"),
    (Er, "ER1, ER2", "er ir ur | or ear our ere yr eur urr err irr olo | r"),
    (Air, "EH R", "air are ear | ere eir ar er ayer aer aire | er ar"),
    (Ear, "IH R, IY R", "ear eer ere | ier eir er ir | ir er"),
    (Oor, "UH R", "ure oor our | ur eur | or ore er ur"),
    (Weak, "AH0, IH0, EH0", "a e i o u | ou ai y io ia ea ie ei oi eo au ui ua ah | er uh"),
    (WeakEe, "IY0", "y ey ie ee e i | ea ae ay |"),
    (WeakEr, "ER0", "er or ar ur ir | our ure re yr eur oar ere | a u r uh"),
    (WeakL, "AH0 L", "le el al il ul ol | yl ile ael | l ll ull ill all ell oll"),
    (Wu, "W AH", "| o | wu wo wa"),
    (B, "B", "b bb | (p)b |"),
    (Ch, "CH", "ch tch | t ti c cc |"),
    (D, "D", "d dd | ed |"),
    (F, "F", "f ff ph | gh (l)f f(t) pph |"),
    (G, "G, G JH", "g gg | g(u) g(h) |"),
    (H, "HH", "h | (w)h j |"),
    (J, "JH, G JH", "j g dge | dg d dj gg di gi | ge dg"),
    (K, "K", "c k ck | ch cc qu q cq cch kh que | q cc kk"),
    (L, "L", "l ll | |"),
    (M, "M", "m mm | m(b) m(n) (g)m | mb"),
    (N, "N", "n nn (k)n (g)n | (p)n (m)n |"),
    (Ng, "NG", "ng n | ngue |"),
    (P, "P", "p pp | |"),
    (R, "R", "r rr (w)r | r(h) rrh |"),
    (S, "S", "s ss c | s(c) (p)s s(t) s(w) z | ce se sc"),
    (Sh, "SH", "sh | ti ci ssi si ch s ss c sci t ce sch | ti ci ssi si"),
    (T, "T, D", "t tt | ed (b)t (p)t th | ed"),
    (Th, "TH, DH", "th | |"),
    (V, "V", "v | f ph vv | ve vv"),
    (W, "W, HH W", "w w(h) | u o |"),
    (Y, "Y", "y | i j |"),
    (Z, "Z", "z s zz | ss x | se ze"),
    (Zh, "ZH", "s si | g z j ti | zh sh j ge z"),
    (Ks, "K S", "x | xc | ks cks cs"),
    (Gz, "G Z", "x | x(h) | gz gs ks"),
    (Ksh, "K SH, G ZH", "x xi | | ksh csh"),
    (Kw, "K W", "qu | cqu | kw cw q"),
    (Silent, "", "e ' | a b c d g gh h i k l n o p r s t u ue w y |"),
];

/// Some word or other spells each vowel with each of these.
const VOWEL_LETTERS: &str = "a e i o u";

#[derive(Debug)]
pub struct Spelling {
    pub letters: String,
    pub sound: Sound,
    pub silent: Option<char>,
    pub standing: Standing,
    /// It is the spelling's place in its row.
    pub rarity: usize,
    /// Each is a run of the dictionary's phonemes.
    pub phonemes: Vec<Vec<&'static str>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Standing {
    Usual,
    Rare,
    Invented,
    /// It is tried only so that a word with an odd vowel can be cut at all.
    Odd,
}

/// The spellings under their first byte, the likeliest first.
static BY_INITIAL: LazyLock<Vec<Vec<&Spelling>>> = LazyLock::new(|| {
    let mut all = vec![Vec::new(); 128];
    for spelling in ALL.iter().filter(|own| own.standing != Standing::Invented) {
        all[usize::from(spelling.letters.as_bytes()[0])].push(spelling);
    }
    for own in &mut all {
        own.sort_by_key(|own| (own.standing, usize::MAX - own.letters.len(), own.rarity));
    }
    all
});

static ALL: LazyLock<Vec<Spelling>> = LazyLock::new(|| {
    let row = |(sound, names, lists): (Sound, &'static str, &'static str)| {
        let odd = (sound.is_vowel() && sound != WeakL && sound != Wu && !sound.has_r())
            .then_some(VOWEL_LETTERS);
        let standings = [Standing::Usual, Standing::Rare, Standing::Invented, Standing::Odd];
        let listed = lists.split('|').chain(odd).zip(standings).flat_map(|(list, standing)| {
            list.split_whitespace().map(move |written| (written, standing))
        });
        listed.enumerate().map(move |(rarity, (written, standing))| Spelling {
            letters: written.replace(['(', ')'], ""),
            sound,
            silent: written.split_once('(').and_then(|(_, rest)| rest.chars().next()),
            standing,
            rarity,
            phonemes: names.split(',').map(|run| run.split_whitespace().collect()).collect(),
        })
    };
    ROWS.into_iter().flat_map(row).collect()
});

/// Returns the spellings that `letters` begin with. A volume stores places in this order.
pub fn opening(letters: &str) -> impl Iterator<Item = &'static Spelling> {
    let own = letters.bytes().next().and_then(|first| BY_INITIAL.get(usize::from(first)));
    own.into_iter().flatten().copied().filter(move |own| letters.starts_with(&own.letters))
}

pub fn of(sound: Sound) -> &'static [Spelling] {
    let start = ALL.partition_point(|own| own.sound < sound);
    &ALL[start..ALL.partition_point(|own| own.sound <= sound)]
}

impl Sound {
    /// Returns the spellings that anyone would read as this sound, the commonest first.
    pub fn usual_spellings(self) -> impl Iterator<Item = &'static str> {
        of(self).iter().filter(|own| own.standing == Standing::Usual).map(|own| &*own.letters)
    }

    /// Returns those, and then the ones that children invent.
    pub fn plain_spellings(self) -> impl Iterator<Item = &'static str> {
        let is_plain =
            |own: &&Spelling| matches!(own.standing, Standing::Usual | Standing::Invented);
        of(self).iter().filter(is_plain).map(|own| &*own.letters)
    }

    pub(crate) fn is_written_by(self, letters: &str) -> bool {
        self.plain_spellings().any(|own| own == letters)
    }
}
