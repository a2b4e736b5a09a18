//! What the app runs in, as far as that changes what it offers.

use banana_core::link::Site;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Host {
    #[default]
    Desktop,
    Browser {
        /// The page's own address, unless it is not on the web.
        site: Option<Site>,
        can_fill_screen: bool,
        has_touch: bool,
    },
}

impl Host {
    /// A tab is closed like any other.
    pub fn can_quit(&self) -> bool {
        *self == Host::Desktop
    }

    pub fn can_fill_screen(&self) -> bool {
        !matches!(self, Host::Browser { can_fill_screen: false, .. })
    }

    pub fn has_touch(&self) -> bool {
        matches!(self, Host::Browser { has_touch: true, .. })
    }

    pub fn may_have_online_voices(&self) -> bool {
        *self != Host::Desktop
    }

    pub fn own_site(&self) -> Option<&Site> {
        match self {
            Host::Desktop => None,
            Host::Browser { site, .. } => site.as_ref(),
        }
    }
}
