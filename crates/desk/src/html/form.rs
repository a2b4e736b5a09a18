//! Forms. One that is refused comes back with what was typed in it.

use maud::{Markup, html};

use crate::address::Address;
use crate::visit::Visit;

pub struct Form<'a> {
    visit: &'a Visit<'a>,
    /// A page tells its forms apart by this. A form that only filters has none.
    action: &'static str,
    address: Address,
}

impl Visit<'_> {
    /// It is sent to this same page.
    pub fn form(&self, action: &'static str) -> Form<'_> {
        Form { visit: self, action, address: self.here() }
    }

    /// Its fields become the address's query.
    pub fn filter(&self) -> Form<'_> {
        Form { visit: self, action: "", address: self.to(self.route()) }
    }
}

/// Each option is a value and its label.
pub fn options(all: impl IntoIterator<Item = (String, String)>, chosen: &str) -> Markup {
    html! {
        @for (value, label) in all {
            option value=(value) selected[value == chosen] { (label) }
        }
    }
}

/// Each label's value is its place, which [`Visit::one_of`] reads back.
pub fn numbered(
    labels: impl IntoIterator<Item = String>,
) -> impl Iterator<Item = (String, String)> {
    labels.into_iter().enumerate().map(|(place, label)| (place.to_string(), label))
}

impl Form<'_> {
    pub fn at(self, address: Address) -> Self {
        Form { address, ..self }
    }

    fn was_sent(&self) -> bool {
        self.visit.action() == self.action
    }

    pub fn value(&self, name: &str, usual: impl ToString) -> String {
        let sent = self.visit.all(name).first().copied().filter(|_| self.was_sent());
        sent.map_or_else(|| usual.to_string(), str::to_owned)
    }

    pub fn is_ticked(&self, name: &str, value: &str, usual: bool) -> bool {
        if self.was_sent() { self.visit.all(name).contains(&value) } else { usual }
    }

    pub fn around(&self, fields: Markup) -> Markup {
        html! {
            @if self.action.is_empty() {
                form.filter action=(Address::from(self.address.route)) {
                    @for (name, value) in &self.address.query { input type="hidden" name=(name) value=(value); }
                    (fields)
                }
            } @else {
                form method="post" action=(self.address) data-form=(self.action) {
                    input type="hidden" name="do" value=(self.action);
                    (fields)
                }
            }
        }
    }

    pub fn around_file(&self, fields: Markup) -> Markup {
        html! {
            form method="post" action=(self.address) enctype="multipart/form-data" {
                input type="hidden" name="do" value=(self.action);
                (fields)
            }
        }
    }

    /// The whole form is one button.
    pub fn button(&self, label: &str) -> Markup {
        self.around(html! { button { (label) } })
    }

    pub fn main_button(&self, label: &str) -> Markup {
        self.around(html! { button.main { (label) } })
    }

    /// `kind` is an input's type.
    pub fn input(&self, kind: &str, name: &str, label: &str, usual: impl ToString) -> Markup {
        let value = (kind != "password").then(|| self.value(name, usual));
        html! {
            label.field {
                span { (label) }
                input type=(kind) name=(name) value=[value] autocomplete="off";
            }
        }
    }

    pub fn text_area(&self, name: &str, label: &str) -> Markup {
        html! {
            label.field.wide {
                span { (label) }
                // A parser drops the first line break, so none of the text's own is lost.
                textarea name=(name) rows="8" spellcheck="false" { "\n" (self.value(name, "")) }
            }
        }
    }

    pub fn file(&self, label: &str) -> Markup {
        html! { label.field { span { (label) } input type="file" name="file"; } }
    }

    pub fn select(&self, name: &str, label: &str, options: Markup) -> Markup {
        html! { label.field { span { (label) } select name=(name) { (options) } } }
    }

    /// Offers each of `all` under its name, for [`Visit::one_of`] to read back.
    pub fn one_of<T: PartialEq>(
        &self,
        name: &str,
        label: &str,
        all: &[T],
        usual: &T,
        name_of: impl Fn(&T) -> String,
    ) -> Markup {
        let chosen = self.value(name, all.iter().position(|own| own == usual).unwrap_or_default());
        self.select(name, label, options(numbered(all.iter().map(name_of)), &chosen))
    }

    pub fn checkbox(&self, name: &str, value: &str, label: &str, usual: bool) -> Markup {
        html! {
            label.tick {
                input type="checkbox" name=(name) value=(value) checked[self.is_ticked(name, value, usual)];
                span { (label) }
            }
        }
    }
}
