//! The pages of the grown-ups' desk that the game leads to.

use banana_core::id::PlayerId;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DeskPage {
    ThisWeek,
    Lists,
    /// A parent types the week's words into this one box.
    Spellings,
    Progress(PlayerId),
}

impl DeskPage {
    /// The desk has these addresses too. It is not linked into the game that a browser downloads.
    pub fn address(self) -> String {
        match self {
            DeskPage::ThisWeek => "/".to_owned(),
            DeskPage::Lists => "/lists".to_owned(),
            DeskPage::Spellings => "/spellings".to_owned(),
            DeskPage::Progress(player) => format!("/pupil?pupil={player}&play=yes"),
        }
    }
}
