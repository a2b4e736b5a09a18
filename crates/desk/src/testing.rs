//! A stand-in for a browser, which knows a page only by what a teacher sees on it.

use std::collections::HashMap;

use crate::address::Address;
use crate::scanner;
use banana_core::Now;
use banana_core::store::{Memory, Store};
use scraper::{ElementRef, Html, Selector};
use std::collections::HashSet;

use crate::{Desk, Host, Method, Request, Response, Status, Upload};

pub const SITE: &str = "https://school.example/banana/";

const SCALE: usize = 4;
const MOST_OF_A_KIND: usize = 3;

pub struct Browser {
    pub now: Now,
    pub languages: Vec<String>,
    pub memory: Memory,
    pub address: String,
    pub status: Status,
    pub html: String,
    /// The last file that was saved, with its name.
    pub download: Option<(String, Vec<u8>)>,
    /// The last fragment that the game was asked to open.
    pub played: Option<String>,
    pub store: Store,
    desk: Desk,
    page: Html,
    /// What has been typed, by the place of its field on the page. An unticked box has `None`.
    typed: HashMap<usize, Option<String>>,
    file: Option<Upload>,
}

fn selector(text: &str) -> Selector {
    Selector::parse(text).unwrap()
}

fn text_of(element: ElementRef) -> String {
    Vec::from_iter(element.text().flat_map(str::split_whitespace)).join(" ")
}

fn ancestors(element: ElementRef<'_>) -> impl Iterator<Item = ElementRef<'_>> {
    element.ancestors().filter_map(ElementRef::wrap)
}

impl Browser {
    pub fn new(memory: &Memory, now: Now) -> Browser {
        Browser::on(Host::Site(SITE.parse().ok()), memory, now)
    }

    pub fn on(host: Host, memory: &Memory, now: Now) -> Browser {
        let store = memory.store();
        let mut browser = Browser {
            now,
            languages: vec!["en-GB".to_owned()],
            memory: memory.clone(),
            address: String::new(),
            status: Status::Fine,
            html: String::new(),
            download: None,
            played: None,
            desk: Desk::new(store.clone(), host, banana_core::testing::random),
            store,
            page: Html::new_document(),
            typed: HashMap::new(),
            file: None,
        };
        browser.go("/");
        browser
    }

    pub fn go(&mut self, address: &str) -> &mut Browser {
        self.send(Method::Get, address, Vec::new())
    }

    /// Does as a live page's script does. Returns whether the page has changed.
    pub fn refresh(&mut self) -> bool {
        let (before, edition) =
            (self.html.clone(), self.attributes("main", "data-edition").remove(0));
        self.send(Method::Post, &self.address.clone(), vec![("edition".to_owned(), edition)]).html
            != before
    }

    pub fn reload(&mut self) -> &mut Browser {
        self.go(&self.address.clone())
    }

    pub fn send(
        &mut self,
        method: Method,
        address: &str,
        fields: Vec<(String, String)>,
    ) -> &mut Browser {
        let (file, languages) = (self.file.take(), self.languages.clone());
        let request =
            Request { method, address: address.to_owned(), fields, file, languages, now: self.now };
        let response = self.desk.respond(&request);
        while let Some((ticket, outcome)) = self.memory.answer() {
            self.store.settle(ticket, outcome);
        }
        match self.desk.confirm(&request, response) {
            Response::Page { status, html } => {
                (self.address, self.status, self.page) =
                    (request.address, status, Html::parse_document(&html));
                self.html = html;
                self.typed.clear();
            }
            Response::Redirect { address } => return self.go(&address),
            Response::File { name, bytes } => self.download = Some((name, bytes)),
            Response::Play { fragment, .. } => self.played = Some(fragment),
            Response::Text { .. } => {}
        }
        self
    }

    /// Returns the text of each element that the CSS selector finds.
    pub fn all(&self, css: &str) -> Vec<String> {
        self.page.select(&selector(css)).map(text_of).collect()
    }

    pub fn attributes(&self, css: &str, name: &str) -> Vec<String> {
        self.page
            .select(&selector(css))
            .filter_map(|element| element.attr(name))
            .map(str::to_owned)
            .collect()
    }

    pub fn text(&self) -> String {
        self.all("main").concat()
    }

    #[track_caller]
    pub fn shows(&mut self, part: &str) -> &mut Browser {
        assert!(self.text().contains(part), "{part:?} is not in {:?}", self.text());
        self
    }

    pub fn offers(&self, label: &str) -> bool {
        self.all("main a, main button").iter().any(|own| own == label)
    }

    /// Presses each link or button in turn. The page's own come before the sidebar's.
    #[track_caller]
    pub fn press(&mut self, labels: &[&str]) -> &mut Browser {
        for label in labels {
            self.press_beside("", label);
        }
        self
    }

    /// Of several with one label, it presses the one that is nearest to the text.
    #[track_caller]
    pub fn press_beside(&mut self, text: &str, label: &str) -> &mut Browser {
        let distance =
            |element: &ElementRef| ancestors(*element).position(|own| text_of(own).contains(text));
        let (own, sidebar) = (selector("main a, main button"), selector("nav a, nav button"));
        let controls = self.page.select(&own).chain(self.page.select(&sidebar));
        let controls =
            controls.filter(|element| text_of(*element) == label && distance(element).is_some());
        let Some(control) = controls.min_by_key(distance) else {
            panic!("no {label:?} in {:?}", self.text())
        };
        if let Some(address) = control.attr("href").map(str::to_owned) {
            return self.go(&address);
        }
        let form = ancestors(control).find(|own| own.value().name() == "form").unwrap();
        let (mut fields, action) = (self.fields_of(form), form.attr("action").unwrap().to_owned());
        fields.extend(
            control
                .attr("name")
                .zip(control.attr("value"))
                .map(|(name, value)| (name.to_owned(), value.to_owned())),
        );
        if form.attr("method").is_some() {
            return self.send(Method::Post, &action, fields);
        }
        self.go(&format!(
            "{action}?{}",
            form_urlencoded::Serializer::new(String::new()).extend_pairs(fields).finish()
        ))
    }

    fn fields(&self) -> Vec<ElementRef<'_>> {
        self.page.select(&selector("input, select, textarea")).collect()
    }

    fn value_of(&self, place: usize, field: ElementRef) -> Option<String> {
        let usual = || match (field.value().name(), field.attr("type")) {
            (_, Some("file")) => None,
            (_, Some("checkbox" | "radio")) => {
                field.attr("checked").and(field.attr("value")).map(str::to_owned)
            }
            ("textarea", _) => Some(field.text().collect()),
            ("select", _) => {
                let chosen = ["[selected]", "option"]
                    .into_iter()
                    .find_map(|css| field.select(&selector(css)).next());
                chosen?.attr("value").map(str::to_owned)
            }
            _ => Some(field.attr("value").unwrap_or_default().to_owned()),
        };
        self.typed.get(&place).cloned().unwrap_or_else(usual)
    }

    fn fields_of(&self, form: ElementRef) -> Vec<(String, String)> {
        let own = self
            .fields()
            .into_iter()
            .enumerate()
            .filter(|(_, field)| ancestors(*field).any(|own| own == form));
        own.filter_map(|(place, field)| {
            Some((field.attr("name")?.to_owned(), self.value_of(place, field)?))
        })
        .collect()
    }

    #[track_caller]
    fn field(&self, label: &str) -> (usize, ElementRef<'_>) {
        let (labels, span) = (selector("label[for]"), selector("span"));
        let named = self
            .page
            .select(&labels)
            .find(|own| text_of(*own) == label)
            .and_then(|own| own.attr("for"));
        let is_it = |(_, field): &(usize, ElementRef)| {
            let around = ancestors(*field).next().filter(|own| own.value().name() == "label");
            field.attr("aria-label") == Some(label)
                || (named.is_some() && field.attr("id") == named)
                || around
                    .and_then(|own| own.select(&span).next())
                    .is_some_and(|own| text_of(own) == label)
        };
        let Some(found) = self.fields().into_iter().enumerate().find(is_it) else {
            panic!("no field {label:?} in {:?}", self.text())
        };
        found
    }

    #[track_caller]
    pub fn value(&self, label: &str) -> String {
        let (place, field) = self.field(label);
        self.value_of(place, field).unwrap_or_default()
    }

    /// In a list of options, it chooses the first that begins with the text.
    #[track_caller]
    pub fn fill(&mut self, label: &str, text: &str) -> &mut Browser {
        let (place, field) = self.field(label);
        let mut value = text.to_owned();
        if field.value().name() == "select" {
            let option =
                field.select(&selector("option")).find(|option| text_of(*option).starts_with(text));
            let Some(option) = option else { panic!("no {text:?} in {:?}", text_of(field)) };
            value = option.attr("value").unwrap().to_owned();
        }
        self.typed.insert(place, Some(value));
        self
    }

    #[track_caller]
    pub fn toggle(&mut self, label: &str) -> &mut Browser {
        let (place, field) = self.field(label);
        let is_radio = field.attr("type") == Some("radio");
        let value =
            field.attr("value").filter(|_| is_radio || self.value_of(place, field).is_none());
        let is_fellow = |other: &ElementRef| is_radio && other.attr("name") == field.attr("name");
        let fellows = self.fields().into_iter().enumerate().filter(|(_, other)| is_fellow(other));
        let (fellows, value) =
            (Vec::from_iter(fellows.map(|(place, _)| (place, None))), value.map(str::to_owned));
        self.typed.extend(fellows);
        self.typed.insert(place, value);
        self
    }

    /// The next form that is sent has this file.
    pub fn attach(&mut self, name: &str, bytes: impl AsRef<[u8]>) -> &mut Browser {
        self.file = Some(Upload { name: name.to_owned(), bytes: bytes.as_ref().to_vec() });
        self
    }

    pub fn saved_text(&mut self) -> String {
        String::from_utf8(self.download.take().unwrap().1).unwrap()
    }
}

/// These are the jobs that many tests begin with.
impl Browser {
    pub fn open_list(&mut self, name: &str, bytes: impl AsRef<[u8]>) -> &mut Browser {
        self.go("/lists/open").attach(name, bytes).press(&["Check the list"])
    }

    /// It insists on any word that is not in the dictionary, and on a list with no known language.
    pub fn save_list(&mut self) -> &mut Browser {
        const INSIST: &str = "They are right as they are";
        if self.text().contains("Which language are these words in?")
            && self.value("Language").is_empty()
        {
            self.fill("Language", "None of these");
        }
        if self.press(&["Save"]).offers(INSIST) { self.press(&[INSIST]) } else { self }
    }

    pub fn keep_list(&mut self, name: &str, bytes: impl AsRef<[u8]>) -> &mut Browser {
        self.open_list(name, bytes).save_list()
    }

    pub fn enrol(&mut self, register: &str) -> &mut Browser {
        self.go("/classes/register")
            .fill("Register", register)
            .press(&["Check the names", "Save the register"])
    }

    pub fn take_in(&mut self, bytes: impl AsRef<[u8]>) -> &mut Browser {
        self.go("/results").attach("in", bytes).press(&["Take in"])
    }
}

impl Browser {
    /// Reads each QR code on the page, as the desk's own camera does.
    pub fn codes(&self) -> Vec<String> {
        let read = |(side, path): (String, String)| {
            let width = SCALE * side.parse::<usize>().unwrap();
            let mut pixels = vec![u8::MAX; width * width];
            for run in path.split_terminator('z') {
                let numbers = run
                    .split(|c: char| !c.is_ascii_digit())
                    .filter_map(|part| part.parse::<usize>().ok());
                let [x, y, length, ..] = Vec::from_iter(numbers.map(|number| SCALE * number))[..]
                else {
                    panic!("{run}")
                };
                for row in y..y + SCALE {
                    pixels[row * width + x..][..length].fill(0);
                }
            }
            scanner::read_code(&pixels, width).unwrap()
        };
        self.attributes("svg.code rect", "width")
            .into_iter()
            .zip(self.attributes("svg.code path", "d"))
            .map(read)
            .collect()
    }

    /// Follows links from the front page, to a few pages of each kind. Returns their addresses and texts.
    pub fn crawl(&mut self) -> Vec<(String, String)> {
        let (mut waiting, mut pages) = (vec!["/".to_owned()], Vec::new());
        let mut seen = HashSet::new();
        let mut counts = HashMap::<_, usize>::new();
        while let Some(address) = waiting.pop() {
            let Address { route, query } = Address::parse(&address).unwrap();
            let kind =
                format!("{route:?} {:?}", Vec::from_iter(query.iter().map(|(name, _)| name)));
            let count = counts.entry(kind).or_default();
            if *count < MOST_OF_A_KIND && seen.insert(address.clone()) {
                *count += 1;
                waiting.extend(self.go(&address).attributes("a[href^='/']", "href"));
                assert!(self.all("main script, main img").is_empty(), "{address}");
                pages.push((address, self.text()));
            }
        }
        pages
    }
}
