//! Plays what a link holds, and offers words as one.

use banana_core::classroom::Tasks;
use banana_core::i18n::say;
use banana_core::library::{self, Library, Opened, Received, SentList};
use banana_core::link::{Found, Link, LinkError, Site, Words};
use banana_core::store::{Choice, Source, Store, Task};
use banana_core::text;
use banana_core::words::{Entry, ListError, WordList, packs};

use super::{choosing, results};
use crate::app::navigation::{ChosenList, Go, Offer, Page, Shared};
use crate::app::ui::Ui;
use crate::play::{Session, setting, sharing};

/// A name that is no pack's is cut to this length, so that it does not crowd the reason out of the notice.
const LONGEST_QUOTE: usize = 40;

pub fn follow_fragment(fragment: &str, session: &mut Session, ui: &mut Ui) -> Go {
    results::take_in(fragment, &session.store, ui)
        .unwrap_or_else(|| follow(Link::of_fragment(fragment), session, ui))
}

/// When a page is loaded again, a list that its link brought may have been deleted since.
pub fn follow_fragment_again(fragment: &str, session: &mut Session, ui: &mut Ui) -> Go {
    match Link::of_fragment(fragment) {
        Ok(link) if link.is_task() || !matches!(link.words, Words::List(_)) => {
            follow(Ok(link), session, ui)
        }
        _ => Go::Stay,
    }
}

pub fn leads_out_of_task(fragment: &str) -> bool {
    Link::of_fragment(fragment)
        .map_or_else(|_| !Found::all_in(fragment).is_empty(), |link| !link.is_task())
}

/// A link that cannot be played changes nothing.
pub fn follow(link: Result<Link, LinkError>, session: &mut Session, ui: &mut Ui) -> Go {
    let link = match link {
        Ok(link) => link,
        Err(error) => return ui.refuse(error),
    };
    let found = match &link.words {
        Words::Task(task) => return open_task(Task::clone(task), session, ui),
        Words::Daily => return choosing::play_daily(session, ui),
        Words::Secret(word, hint) => match Entry::new(word, hint) {
            Ok(entry) => {
                sharing::take_rules_from(&link, &mut session.profile);
                return Go::Play(session.deal_secret(entry).into());
            }
            Err(reason) => return ui.refuse(reason.as_refusal()),
        },
        Words::Classic => Ok((packs::classic().into(), Some(Source::Classic))),
        Words::Pack(name) => {
            let source = Source::Pack(text::excerpt(name, LONGEST_QUOTE));
            choosing::open(&source, &session.store).map(|opened| (opened, Some(source)))
        }
        // A task's words are not kept under My lists, where a child could look them up.
        Words::List(sent) if link.is_task() => {
            Opened::from_reading(sent.read(&sent.name)).map(|opened| (opened, None))
        }
        Words::List(sent) => receive(sent, session),
    };
    let list = match found {
        Ok((opened, _)) if link.is_task() => {
            return open_task(setting::task_of_link(&link, &opened.list, ui.now.date), session, ui);
        }
        Ok((opened, source)) => choosing::accept(ChosenList { opened, source }, session),
        Err(error) => return ui.refuse(error.as_warning().for_window),
    };
    sharing::play_list_from(&link, list, session);
    Go::NextWord
}

fn open_task(task: Task, session: &Session, ui: &mut Ui) -> Go {
    match Tasks::new(&session.store).receive(task) {
        Ok(task) => Go::OpenTask(task.into()),
        Err(error) => ui.refuse(error.as_warning().for_window),
    }
}

/// The list, and where it can be found again if it is kept.
fn receive(sent: &SentList, session: &mut Session) -> Result<(Opened, Option<Source>), ListError> {
    Ok(match library::receive(&Library::new(&session.store), sent)? {
        Received::Kept(opened) => {
            let source = opened.list.label.as_ref().map(|label| label.id.into());
            (opened, source)
        }
        Received::BesideOwn(opened) => {
            session.notices.add(|| say!("link-beside-own"));
            (opened, None)
        }
        Received::NotKept(opened) => (opened, None),
    })
}

/// Returns the address that a link begins with.
pub fn site(store: &Store, ui: &Ui) -> Option<Site> {
    ui.host.own_site().cloned().or_else(|| store.settings().site?.parse().ok())
}

/// A child who hands in from the desktop is not to be asked for an address.
pub fn learn_site(link: &str, store: &Store, ui: &Ui) {
    if let (None, Ok(site)) = (site(store, ui), link.parse::<Site>()) {
        store.choose(Choice::Site(site.to_string()));
    }
}

pub fn share_list(list: &WordList, session: &mut Session) -> Go {
    session.notices.tell_of_draft(list, &Library::new(&session.store));
    share(list.title(), Words::of_list(list), session)
}

pub fn share(title: String, words: Words, session: &Session) -> Go {
    Go::To(Page::Share(
        Offer { title, shared: Shared::Words(sharing::link_to(words, session)) }.into(),
    ))
}

pub fn to_task(task: &Task, store: &Store) -> Link {
    Link::to_task(Tasks::new(store).as_sent(task))
}
