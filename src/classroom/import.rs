//! Adds an export to what is here. Nothing that is here is renamed, merged or moved.

use std::collections::{HashMap, HashSet};
use std::io;

use super::arrivals::{self, ListFinder, Whereabouts, names_of};
use super::receipt::Receipt;
use crate::i18n::say;
use crate::id::{ListId, PlayerId, RoundId};
use crate::library::{self, Library};
use crate::sorting::Sorting;
use crate::store::{
    Export, Home, Member, Player, Purpose, Record, Roster, Rulings, TaskFile, Transaction,
};

/// What the export's rounds say about who and what it holds.
#[derive(Default)]
struct Evidence {
    /// For each of its players who has rounds, the ids that any of them are under here.
    players: HashMap<PlayerId, HashSet<PlayerId>>,
    lists: HashMap<ListId, ListId>,
}

#[derive(Default)]
struct Tally {
    players: usize,
    rounds: usize,
    lists: usize,
    /// Whether any task or any teacher's mark was added.
    has_tasks: bool,
    /// Rounds of pupils who were erased here.
    refused: usize,
    /// Whose rounds were added.
    from: HashSet<PlayerId>,
    namesakes: Vec<(PlayerId, PlayerId)>,
    /// The players here who were given rounds on the strength of a name alone.
    matched: Vec<PlayerId>,
}

/// All of it or none. A second import changes nothing.
pub fn import(home: &Home, export: &Export) -> io::Result<Receipt> {
    let mut offered = HashSet::new();
    export.each_line(|line| offered.extend(line.ids().map(|(round, _)| round)))?;
    home.transact(Purpose::Import, |transaction| {
        let mut roster = transaction.to_change()?;
        let mut other_lines = HashSet::new();
        let here = arrivals::find_rounds(transaction, &mut roster, &offered, |line| {
            other_lines.insert(line.0.to_vec());
        })?;
        let library = Library::new(transaction);
        let mut lists = ListFinder::new(export.library.ids().chain(library.catalogue().ids()));
        let mut evidence = Evidence::default();
        export.each_line(|line| {
            if let Some(round) = line.record() {
                evidence.add(&round, here.get(&round.id()));
                lists.note(&round);
            }
        })?;

        let mut tally = Tally::default();
        tally.add_players(&mut roster, &export.class, &evidence);
        tally.add_rounds(
            transaction,
            export,
            &roster,
            here.into_keys().collect(),
            other_lines,
            lists,
        )?;
        tally.lists = library::import(transaction, export, &evidence.lists)?;
        tally.has_tasks = add_tasks(transaction, export, &roster)?;
        transaction.save(&roster)?;
        Ok(tally.receipt(&roster))
    })
}

/// Of two rulings on one mark, the later stands. Returns whether anything was new.
fn add_tasks(transaction: &Transaction, export: &Export, roster: &Roster) -> io::Result<bool> {
    let (old_tasks, old_marks): (TaskFile, Rulings) =
        (transaction.to_change()?, transaction.to_change()?);
    let (mut tasks, mut marks) = (old_tasks.clone(), old_marks.clone());
    for mut task in export.tasks.tasks.iter().cloned() {
        task.pupils.retain(|(id, _)| !roster.erased.contains(id));
        tasks.add(task);
    }
    for ruling in &export.marks.rulings {
        let is_later =
            marks.find(ruling.test, ruling.pupil).is_none_or(|own| own.time < ruling.time);
        if is_later && !roster.erased.contains(&ruling.pupil) {
            marks.put(ruling.clone());
        }
    }
    transaction.save(&tasks)?;
    transaction.save(&marks)?;
    Ok(tasks != old_tasks || marks != old_marks)
}

impl Evidence {
    fn add(&mut self, round: &Record, here: Option<&Whereabouts>) {
        let owners = self.players.entry(round.player_id()).or_default();
        owners.extend(here.map(|here| here.player));
        self.lists.extend(round.list_id.zip(here.and_then(|here| here.list)));
    }
}

impl Tally {
    fn add_players(&mut self, roster: &mut Roster, arriving: &Roster, evidence: &Evidence) {
        let before = roster.clone();
        for player in Player::built_in().into_iter().chain(arriving.pupils()) {
            let Some(main) = arriving.member(player.id) else { continue };
            let ids = arriving.ids_of(player.id);
            let mut same = before.owner_of_any(&ids).or(player.is_built_in().then_some(player.id));
            if same.is_none() && ids.iter().any(|id| before.erased.contains(id)) {
                roster.erased.extend(ids.iter().filter(|id| !before.erased.contains(id)));
                continue;
            }
            let mut owners = Vec::from_iter(
                ids.iter().filter_map(|id| evidence.players.get(id)).flatten().copied(),
            );
            owners.order_by(Clone::clone);
            same = same.or_else(|| arrivals::owner_of(&before, owners.into_iter()));
            // A namesake whom the export knows as someone else is another child.
            let mut namesakes = before.called(&main.name);
            namesakes.retain(|other| arriving.owner_of_any(&before.ids_of(other.id)).is_none());
            let namesake = namesakes.first().filter(|_| namesakes.len() == 1).map(|only| only.id);
            if main.known_by_name {
                let has_played = ids.iter().any(|id| evidence.players.contains_key(id));
                let renamed =
                    before.players.iter().find(|own| !has_played && own.was_called(&main.name));
                self.matched.extend(namesake.filter(|_| same.is_none() && has_played));
                same = same.or(namesake).or(renamed.map(|own| before.owner(own.id)));
            }
            if same.is_none() {
                self.players += 1;
                self.namesakes.extend(namesake.map(|own| (player.id, own)));
            }
            join(roster, arriving, &player, same);
        }
    }

    fn add_rounds(
        &mut self,
        transaction: &Transaction,
        export: &Export,
        roster: &Roster,
        mut here: HashSet<RoundId>,
        mut other_lines: HashSet<Vec<u8>>,
        mut lists: ListFinder,
    ) -> io::Result<()> {
        let library = Library::new(transaction);
        export.each_line(|line| {
            let ids = line.ids();
            if ids.is_some_and(|(round, _)| here.contains(&round)) {
                return;
            }
            if ids.is_some_and(|(_, player)| roster.erased.contains(&player)) {
                return self.refused += 1;
            }
            let Some(round) = line.record() else {
                // It is damaged or of a newer version, and is kept as it is.
                if other_lines.insert(line.0.to_vec()) {
                    transaction.append_line(line.0);
                }
                return;
            };
            let refiled = lists.find(&round, &library).and_then(|(list, revision)| {
                Record::rewrite(line.0, |round| {
                    round.list_id = Some(list);
                    round.revision = revision;
                })
            });
            transaction.append_line(refiled.as_deref().unwrap_or(line.0));
            here.insert(round.id());
            self.from.insert(round.player_id());
            self.rounds += 1;
        })
    }

    fn receipt(self, roster: &Roster) -> Receipt {
        let Tally { players, rounds, lists, refused, .. } = self;
        let mut from = roster.pupils();
        from.retain(|pupil| self.from.iter().any(|&id| roster.owner(id) == pupil.id));
        let pair = |&(new, own): &(PlayerId, PlayerId)| roster.player(new).zip(roster.player(own));
        let namesakes = Vec::from_iter(self.namesakes.iter().filter_map(pair));
        let newcomers = names_of(namesakes.iter().map(|(new, _)| new));
        let matched = Vec::from_iter(self.matched.iter().filter_map(|&id| roster.player(id)));
        let notes = [
            (!matched.is_empty()).then(|| say!("imported-by-name", names = names_of(&matched))),
            (!namesakes.is_empty()).then(|| say!("imported-namesakes", names = newcomers)),
            arrivals::removed_note(roster, &from),
            (refused > 0).then(|| say!("imported-erased", rounds = refused)),
        ];
        let summary = match (players + rounds + lists, refused) {
            (0, _) if self.has_tasks => say!("imported-tasks"),
            (0, 0) => say!("imported-nothing"),
            (0, _) => say!("intake-nothing"),
            _ => say!("imported", players = players, rounds = rounds, lists = lists),
        };
        Receipt {
            summary,
            notes: notes.into_iter().flatten().collect(),
            namesakes,
            ..Receipt::default()
        }
    }
}

/// Adds those of a player's ids that are new. A player who is in both keeps the choices made here.
fn join(roster: &mut Roster, arriving: &Roster, player: &Player, same: Option<PlayerId>) {
    for member in arriving.ids_of(player.id).into_iter().filter_map(|id| arriving.member(id)) {
        if roster.member(member.id).is_none() && !roster.erased.contains(&member.id) {
            let is_main = member.id == player.id;
            let merged_into =
                if is_main { same.filter(|&same| same != member.id) } else { member.merged_into };
            roster.players.push(Member { merged_into, ..member.clone() });
        }
    }
    let own = roster.players.iter_mut().find(|member| Some(member.id) == same);
    if let Some((own, other)) = own.zip(arriving.member(player.id)) {
        own.group = own.group.take().or_else(|| other.group.clone());
        for (field, value) in &other.choices {
            own.choices.entry(field).or_insert_with(|| value.clone());
        }
    }
}
