//! Every page's address.

use std::fmt;

macro_rules! routes {
    ($($route:ident $path:literal,)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Route {
            $($route,)*
        }

        impl Route {
            pub const ALL: &[Route] = &[$(Route::$route,)*];

            fn path(self) -> &'static str {
                match self {
                    $(Route::$route => $path,)*
                }
            }
        }
    };
}

routes! {
    Week "/",
    Plan "/plan",
    Term "/plan/term",
    PlanWeek "/plan/week",
    Classes "/classes",
    Register "/classes/register",
    Cards "/classes/cards",
    Names "/classes/names",
    Markbook "/markbook",
    Report "/markbook/report",
    Marks "/markbook/enter",
    Slips "/markbook/slips",
    Reteach "/markbook/again",
    Missed "/markbook/missed",
    Pupils "/pupils",
    Pupil "/pupil",
    PupilDetails "/pupil/details",
    Progress "/progress",
    Lists "/lists",
    List "/list",
    ListLink "/list/link",
    OpenList "/lists/open",
    Editor "/lists/edit",
    Correct "/lists/correct",
    Bin "/lists/bin",
    Course "/lists/course",
    Spellings "/spellings",
    Tasks "/tasks",
    Task "/task",
    NewTask "/tasks/new",
    Give "/tasks/give",
    Running "/tasks/running",
    Sheets "/sheets",
    Results "/results",
    Server "/server",
    StaffLink "/server/staff",
    Tablets "/server/tablets",
    Join "/join",
    Settings "/settings",
    Site "/settings/site",
    Device "/settings/device",
    Backup "/settings/backup",
    NewYear "/settings/new-year",
    Unlock "/unlock",
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Address {
    pub route: Route,
    pub query: Vec<(String, String)>,
}

impl From<Route> for Address {
    fn from(route: Route) -> Address {
        Address { route, query: Vec::new() }
    }
}

impl Address {
    /// Returns `None` for anything but a page of the desk, so no form can lead elsewhere.
    pub fn parse(text: &str) -> Option<Address> {
        let (path, query) = text.split_once('?').unwrap_or((text, ""));
        let route = *Route::ALL.iter().find(|route| route.path() == path)?;
        Some(Address {
            route,
            query: form_urlencoded::parse(query.as_bytes()).into_owned().collect(),
        })
    }

    pub fn with(self, name: &str, value: impl ToString) -> Address {
        self.with_all(name, [value])
    }

    /// The values take the place of any that the name had.
    pub fn with_all(self, name: &str, values: impl IntoIterator<Item = impl ToString>) -> Address {
        let mut address = self.without(name);
        address.query.extend(values.into_iter().map(|value| (name.to_owned(), value.to_string())));
        address
    }

    pub fn without(mut self, name: &str) -> Address {
        self.query.retain(|(own, _)| own != name);
        self
    }
}

impl fmt::Display for Address {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let query =
            form_urlencoded::Serializer::new(String::new()).extend_pairs(&self.query).finish();
        let sign = if query.is_empty() { "" } else { "?" };
        write!(f, "{}{sign}{query}", self.route.path())
    }
}
