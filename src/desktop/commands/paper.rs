//! `print`: a word list as sheets to print.

use std::rc::Rc;

use banana_core::store::Store;
use banana_core::words::Shuffle;
use banana_desk::printing;

use super::link;
use super::output::{self, Done};
use crate::desktop::clock;
use crate::desktop::options::PrintArgs;

pub fn run(args: &PrintArgs, store: &Store) -> Done {
    let list = Rc::new(link::open(&args.words, &args.reading, store)?);
    let order = match args.seed {
        Some(seed) => Vec::from_iter(Shuffle::whole_pass(list.clone(), seed)),
        None => Vec::from_iter(0..list.entries().len()),
    };
    printing::check_length(&list)?;
    let words = link::words_of(&list, &args.words);
    let site = args.base.clone().or_else(|| store.settings().site?.parse().ok());
    let address = site
        .map(|site| banana_core::link::homework(words, &list, store, clock::now().date).at(&site))
        .transpose()?;
    let page = printing::worksheets(&list, &order, address.as_deref());
    output::write_page(&args.output, &page, args.force)
}
