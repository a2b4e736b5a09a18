//! Plays what a link holds.

use banana_core::classroom::{Tasks, plan};
use banana_core::i18n::say;
use banana_core::library::{self, Library, Opened, Received, SentList};
use banana_core::link::{self, Found, Link, LinkError, Local, Site, Words};
use banana_core::rules::Mode;
use banana_core::store::{Choice, Source, Store, Task, TaskOrigin};
use banana_core::text;
use banana_core::words::{Entry, ListError, packs};

use super::{choosing, results, school};
use crate::app::navigation::{ChosenList, Go, Page};
use crate::app::ui::Ui;
use crate::play::{Session, sharing};

/// A name that is no pack's is cut to this length, so that it does not crowd the reason out of the notice.
const LONGEST_QUOTE: usize = 40;
/// A link has a task for each group, and each one is stored.
const MOST_TASKS: usize = 60;

pub fn follow_fragment(fragment: &str, session: &mut Session, ui: &mut Ui) -> Go {
    if let Some(local) = Local::of_fragment(fragment) {
        return follow_local(local, session, ui);
    }
    results::take_in(fragment, &session.store, ui)
        .unwrap_or_else(|| follow(Link::of_fragment(fragment), None, session, ui))
}

fn follow_local(local: Local, session: &mut Session, ui: &mut Ui) -> Go {
    let store = session.store.clone();
    let next = match local {
        Local::List(key) => choosing::ask_how((&key).into(), &store),
        Local::Learn(key) => {
            choosing::play_by(Mode::Learn, session);
            Ok(choosing::play_words((&key).into(), &store, ui))
        }
        Local::Tasks(ids) => match ids.iter().map(|&id| Tasks::new(&store).task(id)).collect() {
            Some(tasks) => Ok(Go::OpenTasks(tasks)),
            None => return ui.refuse(say!("gone")),
        },
        // A tablet has its tests' words too, and must not read them out with their spellings.
        Local::Dictation(id) | Local::Lesson(id) => {
            let Some(task) =
                Tasks::new(&store).task(id).filter(|task| task.origin == TaskOrigin::Teacher)
            else {
                return ui.refuse(say!("gone"));
            };
            let page = match local {
                Local::Lesson(_) => {
                    plan::lists_so_far(&task, &store.document().unwrap_or_default())
                        .map(|lists| Page::Lesson(lists.into()))
                }
                _ => task.words().map(|list| Page::Dictation(list.into())),
            };
            page.map(|page| Go::Through([Page::way_to_grown_ups(), vec![page]].concat()))
        }
    };
    next.unwrap_or_else(|error| ui.refuse(error.as_warning().for_window))
}

/// When a page is loaded again, a list that its link brought may have been deleted since.
pub fn follow_fragment_again(fragment: &str, session: &mut Session, ui: &mut Ui) -> Go {
    match Link::of_fragment(fragment) {
        Ok(link) if link.is_task() || !matches!(link.words, Words::List(_)) => {
            follow(Ok(link), None, session, ui)
        }
        _ => Go::Stay,
    }
}

pub fn leads_out_of_task(fragment: &str) -> bool {
    match (Local::of_fragment(fragment), Link::of_fragment(fragment)) {
        (Some(local), _) => !matches!(local, Local::Tasks(_)),
        (None, Ok(link)) => !is_for_sitting(&link),
        (None, Err(_)) => !Found::all_in(fragment).is_empty(),
    }
}

/// Whether it can be followed while a task is open.
pub fn is_for_sitting(link: &Link) -> bool {
    link.is_task() || matches!(link.words, Words::Card(_) | Words::Tablets(_))
}

/// A link that cannot be played changes nothing. `from` is its address, unless it is the page's own.
pub fn follow(
    link: Result<Link, LinkError>,
    from: Option<&Site>,
    session: &mut Session,
    ui: &mut Ui,
) -> Go {
    let link = match link {
        Ok(link) => link,
        Err(error) => return ui.refuse(error),
    };
    let found = match &link.words {
        Words::Task(task) => return open_tasks(vec![Task::clone(task)], session, ui),
        Words::Tasks(tasks) => return open_tasks(tasks.clone(), session, ui),
        Words::Card(card) => return school::take_card(card, from, session, ui),
        Words::Tablets(pass) => return school::take_tablets_code(*pass, from, session, ui),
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
            let task = link::task_of_link(&link, &opened.list, ui.now.date);
            return open_tasks(vec![task], session, ui);
        }
        Ok((opened, source)) => choosing::accept(ChosenList { opened, source }, session),
        Err(error) => return ui.refuse(error.as_warning().for_window),
    };
    sharing::play_list_from(&link, list, session);
    Go::NextWord
}

fn open_tasks(sent: Vec<Task>, session: &Session, ui: &mut Ui) -> Go {
    if !(1..=MOST_TASKS).contains(&sent.len()) {
        return ui.refuse(LinkError::Damaged);
    }
    let tasks = Tasks::new(&session.store);
    match sent.into_iter().map(|task| tasks.receive(task)).collect() {
        Ok(tasks) => Go::OpenTasks(tasks),
        Err(error) => ui.refuse(ListError::as_warning(&error).for_window),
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
