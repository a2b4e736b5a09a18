//! What each token may do, and what a box does with its messages.

use banana_protocol::Place;

use super::*;

const CODE: &str = "ACDE-FHJK-MNPR-TWXY-3479";
const TODAY: Day = Day(20_000);
/// Each box has its holder's number for its id and for its first token.
const STAFF: u8 = 1;
const TABLETS: u8 = 2;
const CARD: u8 = 3;
const CLASSMATE: u8 = 4;
const OTHER_STAFF: u8 = 5;

fn visit(id: u8) -> Visit {
    Visit::reading(BoxId([id; 16]), Place::default())
}

fn adding(id: u8, message: &str) -> Visit {
    Visit { add: vec![message.into()], ..visit(id) }
}

fn lock(holder: Holder, serial: u32, token: u8) -> Option<(Holder, Lock)> {
    Some((holder, Lock { serial, token: Token([token; 16]).hash() }))
}

fn texts(contents: &Contents) -> Vec<&str> {
    contents.messages.iter().map(|message| str::from_utf8(&message.sealed).unwrap()).collect()
}

impl Boxes {
    fn with_class() -> Boxes {
        let boxes = Boxes::open(":memory:".as_ref(), CODE.parse().unwrap()).unwrap();
        for staff in [STAFF, OTHER_STAFF] {
            boxes.connect(staff, staff, CODE, &[]).unwrap();
        }
        for (id, holder) in
            [(TABLETS, Holder::Tablets), (CARD, Holder::Card), (CLASSMATE, Holder::Card)]
        {
            boxes.visit(STAFF, Visit { lock: lock(holder, 0, id), ..adding(id, "plan") }).unwrap();
        }
        boxes
    }

    fn connect(&self, token: u8, id: u8, code: &str, former: &[u8]) -> Result<(), Refusal> {
        let former = former.iter().map(|&old| Token([old; 16])).collect();
        let request =
            Request::Connect { staff_box: BoxId([id; 16]), joining_code: code.into(), former };
        self.serve(Token([token; 16]), &request, TODAY).reply.map(drop)
    }

    fn send(&self, token: u8, exchange: Exchange, day: Day) -> Reply {
        self.serve(Token([token; 16]), &Request::Exchange(exchange), day).reply
    }

    fn visit(&self, token: u8, visit: Visit) -> Result<Option<Contents>, Refusal> {
        Ok(self
            .send(token, Exchange { visits: vec![visit], ..Exchange::default() }, TODAY)?
            .remove(0))
    }

    fn contents(&self, token: u8, visit: Visit) -> Contents {
        self.visit(token, visit).unwrap().unwrap()
    }

    fn remove(&self, token: u8, id: u8) -> Result<(), Refusal> {
        self.send(token, Exchange { remove: vec![BoxId([id; 16])], ..Exchange::default() }, TODAY)
            .map(drop)
    }

    fn refusal_of(&self, token: u8) -> Option<Refusal> {
        self.caller(Token([token; 16])).err()
    }

    fn count_of_messages(&self) -> u32 {
        self.database.query_row("SELECT count(sealed) FROM messages", [], |row| row.get(0)).unwrap()
    }
}

#[test]
fn each_token_reaches_its_own_boxes_and_no_others() {
    let boxes = Boxes::with_class();
    for (token, reached) in [
        (STAFF, &[STAFF, TABLETS, CARD, CLASSMATE][..]),
        (TABLETS, &[TABLETS, CARD, CLASSMATE]),
        (CARD, &[CARD]),
        (OTHER_STAFF, &[OTHER_STAFF]),
        (99, &[]),
    ] {
        for attempt in [visit, |id| adding(id, "work")] {
            let is_reached = |&id: &u8| boxes.visit(token, attempt(id)).is_ok();
            assert_eq!(Vec::from_iter((STAFF..=OTHER_STAFF).filter(is_reached)), reached);
        }
    }
    assert_eq!(boxes.visit(CARD, visit(99)).unwrap_err(), Refusal::Forbidden);
    assert_eq!(
        boxes.contents(CARD, adding(CARD, "mine")).messages.pop().unwrap().sender,
        Holder::Card
    );
}

#[test]
fn only_a_class_s_staff_can_make_lock_trim_or_remove_its_boxes() {
    let boxes = Boxes::with_class();
    let trim = Some(boxes.contents(CARD, visit(CARD)).reached);
    for token in [TABLETS, CARD, OTHER_STAFF] {
        let relocking = Visit { lock: lock(Holder::Card, 9, 77), ..visit(CARD) };
        for attempt in [relocking, Visit { trim, ..visit(CARD) }] {
            assert_eq!(boxes.visit(token, attempt).unwrap_err(), Refusal::Forbidden);
        }
        assert_eq!(boxes.remove(token, CARD), Err(Refusal::Forbidden));
        assert_eq!(boxes.connect(77, STAFF, CODE, &[token]), Err(Refusal::ShutOut));
    }
    assert_eq!(boxes.connect(77, CARD, CODE, &[CARD]), Err(Refusal::ShutOut));
    assert!(boxes.visit(TABLETS, adding(99, "stray")).unwrap().is_none());
    let second_staff = Visit { lock: lock(Holder::Staff, 0, 77), ..adding(99, "a class") };
    assert_eq!(boxes.visit(STAFF, second_staff).unwrap_err(), Refusal::Forbidden);
    assert_eq!((boxes.count_of_messages(), boxes.refusal_of(77)), (3, Some(Refusal::Unknown)));
}

#[test]
fn a_new_class_needs_the_joining_code_however_it_is_typed() {
    let boxes = Boxes::with_class();
    for wrong in ["", "ACDE-FHJK-MNPR-TWXY-3477"] {
        assert_eq!(boxes.connect(9, 9, wrong, &[]), Err(Refusal::WrongCode));
    }
    assert_eq!(boxes.visit(9, adding(9, "anything")).unwrap_err(), Refusal::Unknown);
    assert_eq!(boxes.connect(9, 9, " acde fhjk–mnpr twxy3479\n", &[]), Ok(()));
}

#[test]
fn a_replaced_token_is_shut_out_and_an_old_lock_does_not_bring_it_back() {
    let boxes = Boxes::with_class();
    for (serial, token) in [(1, 33), (0, CARD)] {
        boxes.contents(STAFF, Visit { lock: lock(Holder::Card, serial, token), ..visit(CARD) });
    }
    boxes.connect(11, STAFF, "", &[STAFF]).unwrap();
    assert_eq!(boxes.connect(12, STAFF, CODE, &[STAFF]), Err(Refusal::ShutOut));
    let shut_out = Some(Refusal::ShutOut);
    assert_eq!(
        [CARD, 33, STAFF, 11].map(|token| boxes.refusal_of(token)),
        [shut_out, None, shut_out, None]
    );
    assert_eq!(texts(&boxes.contents(33, visit(CARD))), ["plan"]);
}

#[test]
fn a_message_that_is_sent_twice_is_kept_once_even_after_a_trim() {
    let boxes = Boxes::with_class();
    let first = boxes.contents(CARD, adding(CARD, "one"));
    assert_eq!(texts(&boxes.contents(CARD, adding(CARD, "one"))), ["plan", "one"]);
    boxes.contents(STAFF, Visit { trim: Some(first.reached), ..adding(CARD, "all") });
    let later = boxes.contents(CARD, Visit { after: first.reached, ..adding(CARD, "one") });
    assert_eq!((texts(&later), later.is_restarted, later.count), (vec!["all"], false, 1));
}

#[test]
fn a_place_that_the_box_never_had_restarts_the_reading_and_trims_nothing() {
    let boxes = Boxes::with_class();
    let Place { number, check } = boxes.contents(CARD, visit(CARD)).reached;
    for after in [Place { number, check: !check }, Place { number: number + 1, check }] {
        let contents = boxes.contents(STAFF, Visit { after, trim: Some(after), ..visit(CARD) });
        assert_eq!((contents.is_restarted, texts(&contents)), (true, vec!["plan"]));
    }
}

#[test]
fn a_message_that_the_disk_has_damaged_is_dropped_and_its_sender_reads_afresh() {
    let boxes = Boxes::with_class();
    boxes.contents(CARD, adding(CARD, "one"));
    let after = boxes.contents(CARD, adding(CARD, "two")).reached;
    boxes
        .database
        .execute("UPDATE messages SET sealed = ? WHERE sealed = ?", [b"onf", b"one"])
        .unwrap();
    assert!(boxes.contents(STAFF, visit(CARD)).has_more);
    let again = boxes.contents(CARD, Visit { after, ..visit(CARD) });
    assert_eq!((again.is_restarted, texts(&again)), (true, vec!["plan", "two"]));
}

#[test]
fn what_has_been_removed_cannot_be_made_again() {
    let boxes = Boxes::with_class();
    boxes.remove(STAFF, CARD).unwrap();
    let again = Visit { lock: lock(Holder::Card, 5, 33), ..adding(CARD, "plan") };
    assert!(boxes.visit(STAFF, again).unwrap().is_none());
    assert_eq!((boxes.count_of_messages(), boxes.refusal_of(CARD)), (2, Some(Refusal::ShutOut)));
    boxes.remove(STAFF, STAFF).unwrap();
    assert_eq!(boxes.connect(STAFF, STAFF, CODE, &[]), Err(Refusal::ShutOut));
    assert_eq!((boxes.count_of_messages(), boxes.refusal_of(TABLETS)), (0, Some(Refusal::ShutOut)));
}

#[test]
fn a_box_goes_after_400_days_in_which_it_was_only_looked_at_by_others() {
    let (boxes, later) = (Boxes::with_class(), |days| Day(TODAY.0 + days));
    let looking = |ids: &[u8]| Exchange {
        visits: ids.iter().copied().map(visit).collect(),
        ..Exchange::default()
    };
    boxes.send(CARD, looking(&[CARD]), later(9)).unwrap();
    boxes.send(STAFF, looking(&[CARD, CLASSMATE]), later(399)).unwrap();
    for (days, count) in [(399, 3), (400, 1), (408, 1), (409, 0)] {
        boxes.expire(later(days)).unwrap();
        assert_eq!(boxes.count_of_messages(), count, "{days}");
    }
    assert_eq!([STAFF, CARD].map(|token| boxes.refusal_of(token)), [None, Some(Refusal::Unknown)]);
}

#[test]
fn a_full_box_refuses_its_card_alone_and_a_long_box_is_read_in_parts() {
    let boxes = Boxes::with_class();
    let large = |fill: u8, size| Visit { add: vec![vec![fill; size]], ..visit(CARD) };
    let too_large = boxes.visit(CARD, large(0, limits::MESSAGE_BYTES + 1));
    assert_eq!(too_large.unwrap_err(), Refusal::TooLarge);
    let fits = |&fill: &u8| !boxes.contents(CARD, large(fill, limits::MESSAGE_BYTES)).is_full;
    assert_eq!((0..20).filter(fits).count(), 7);
    assert!(!boxes.contents(STAFF, large(99, limits::MESSAGE_BYTES)).is_full);
    assert!(!boxes.contents(CLASSMATE, adding(CLASSMATE, "work")).is_full);

    let (mut after, mut sizes) = (Place::default(), Vec::new());
    loop {
        let contents = boxes.contents(CARD, Visit { after, ..visit(CARD) });
        sizes.push(contents.messages.len());
        after = contents.reached;
        if !contents.has_more {
            break;
        }
    }
    assert_eq!(sizes, [3, 2, 2, 2]);
}

#[test]
fn a_class_has_only_so_many_boxes_and_so_many_bytes() {
    let boxes = Boxes::with_class();
    let is_made = |&number: &u128| {
        let id = number.to_be_bytes();
        let lock = Some((Holder::Card, Lock { serial: 0, token: Token(id).hash() }));
        boxes.visit(STAFF, Visit { id: BoxId(id), lock, ..adding(0, "plan") }).is_ok()
    };
    assert_eq!((0..600).filter(is_made).count(), limits::CLASS_BOXES - 4);
    let weigh = |id: u8, bytes: u64| {
        let values = rusqlite::params![bytes as u32, [id; 16]];
        boxes.database.execute("UPDATE boxes SET bytes = ? WHERE id = ?", values).unwrap();
        [TABLETS, CARD].map(|id| boxes.contents(STAFF, adding(id, "more")).is_full)
    };
    assert_eq!(weigh(TABLETS, limits::BOX_BYTES), [true, false]);
    assert_eq!(weigh(STAFF, limits::CLASS_BYTES), [true, true]);
}

#[test]
fn a_full_disk_acknowledges_nothing_more_and_still_gives_what_it_has() {
    let boxes = Boxes::with_class();
    boxes.database.execute_batch("PRAGMA max_page_count = 40").unwrap();
    let add = |number: usize| boxes.visit(CARD, adding(CARD, &format!("{number:9999}")));
    let stored = (0..99).take_while(|&number| add(number).is_ok()).count();
    assert_eq!(add(stored).unwrap_err(), Refusal::NotStored);
    assert_eq!(boxes.contents(CARD, visit(CARD)).messages.len(), 1 + stored);
    boxes.database.execute_batch("PRAGMA max_page_count = 99").unwrap();
    assert_eq!(add(stored).unwrap().unwrap().messages.len(), 2 + stored);
}
