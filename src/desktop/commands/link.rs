//! `link`: a word list as a link to the game's site.

use std::path::Path;
use std::time::UNIX_EPOCH;

use banana_core::i18n::say;
use banana_core::library::{self, Library, Opened};
use banana_core::link::{self, LONGEST_ATTACHED, Link, Words};
use banana_core::store::{Difficulty, Source, Store};
use banana_core::words::{ListError, WordList};

use super::output::{Done, print};
use crate::desktop::clock;
use crate::desktop::console::{self, questions};
use crate::desktop::options::{DifficultyArgs, LinkArgs, ReadingArgs, WordsArgs};

pub fn run(args: &LinkArgs, store: &Store) -> Done {
    let list = open(&args.words, &args.reading, store)?;
    let DifficultyArgs { gentle, bananas } = args.difficulty;
    let mut link = Link {
        words: words_of(&list, &args.words),
        seed: Some(clock::seed(args.seed).number()),
        rules: Some((Difficulty { gentle, bananas, extra: 0 }, args.reading.accents())),
        mode: args.mode.chosen().unwrap_or_default(),
        asks_name: args.ask_name,
    };
    if link.is_task() {
        link = link::as_task(&link, &list, store, clock::now().date);
    }
    let address = link.at(&args.base)?;
    if address.len() > LONGEST_ATTACHED {
        console::warn(say!("link-long", count = address.len()));
    }
    print(|output| writeln!(output, "{address}"))
}

/// Warns of whatever is wrong with the list.
pub fn open(
    words: &WordsArgs,
    reading: &ReadingArgs,
    store: &Store,
) -> Result<WordList, ListError> {
    let library = Library::new(store);
    let options = reading.options();
    let Opened { list, warning } = match &words.file {
        Some(file) => {
            let mut opened = questions::open_file(file, &options)?;
            // A copy may differ from the kept list, and must not pass for a revision of it.
            opened.list.label = library.label_of_file(&opened.list);
            opened
        }
        None => library.open(&Source::List(words.list.clone().unwrap_or_default()), &options)?,
    };
    if let Some(warning) = warning {
        console::warn(&warning.for_console);
    }
    if let Some(label) =
        list.label.as_ref().filter(|label| library::draft_of(&library, label.id).is_some())
    {
        console::warn(say!("draft-not-used", name = &label.title));
    }
    Ok(list)
}

pub fn words_of(list: &WordList, args: &WordsArgs) -> Words {
    let mut words = Words::of_list(list);
    if let Words::List(sent) = &mut words {
        sent.revision = sent.revision.or_else(|| date_of(args.file.as_ref()?));
    }
    words
}

fn date_of(file: &Path) -> Option<u32> {
    let changed = file.metadata().ok()?.modified().ok()?;
    changed.duration_since(UNIX_EPOCH).ok()?.as_secs().try_into().ok()
}
