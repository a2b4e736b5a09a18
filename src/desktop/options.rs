//! The command line, as types.

use std::path::PathBuf;

use banana_core::i18n::Locale;
use banana_core::link::Site;
use banana_core::rules::{Accents, Language, Mode};
use banana_core::store::Name;
use banana_core::words::packs::BuiltIn;
use banana_core::words::{Column, Format, ReadOptions, Slash};
use clap::builder::{PossibleValue, PossibleValuesParser, RangedU64ValueParser, TypedValueParser};
use clap::{ArgGroup, Args, Parser, Subcommand, ValueHint};
use encoding_rs::Encoding;
use jiff::civil::Date;

use crate::play::{MAX_BANANAS, TEAMS};
use crate::view::LayoutChoice;

/// Uncover the word before the bananas fall
///
/// Click or type letters. Each miss drops a banana from the tree. With no arguments, the console
/// asks for a word file and then the window opens.
#[derive(Debug, Parser)]
#[command(name = "falling-banana", version, args_conflicts_with_subcommands = true)]
#[command(after_help = "Progress, settings and lists are kept in your data folder.\n\
        Set FALLING_BANANA_HOME to use another folder.")]
pub struct Cli {
    #[command(subcommand)]
    pub command: Option<Command>,
    #[command(flatten)]
    pub play: PlayArgs,
    /// Speak this language, in the window and in the console: en, es, fr or de
    #[arg(long, global = true, value_name = "CODE", value_parser = locale, help_heading = "Language")]
    pub lang: Option<Locale>,
}

#[derive(Debug, Subcommand)]
pub enum Command {
    /// Play classic Hangman in the console
    Hangman(HangmanArgs),
    /// Open the teacher's desk in the browser: the plan, the markbook, the classes and the lists
    Desk(DeskArgs),
    /// Say how a word list is read, and which lines are skipped
    Check(CheckArgs),
    /// Print a link that plays a word list in a browser
    Link(LinkArgs),
    /// List the built-in packs, and the weeks of the course
    Packs,
    /// Show rounds, wins, streaks and the most-missed words
    Stats(StatsArgs),
    /// Show which pupils need help with which words of a list, or one pupil's year
    Report(ReportArgs),
    /// Show every pupil's mark in every test
    Markbook(MarkbookArgs),
    /// Write a page to print: look-cover-write-check, a word search, a test and its script
    Print(PrintArgs),
    /// Write the players, the history, the tasks and the lists to one file
    Export(ExportArgs),
    /// Add what an exported file holds, or the results that are linked in a text file
    Import(FileArgs),
}

#[derive(Debug, Args)]
#[command(group(ArgGroup::new("words").args(["file", "pack", "list", "daily", "two_player", "placement", "resume", "link"])))]
pub struct PlayArgs {
    /// A word list: text, a spreadsheet, a Word document, JSON, KVTML, or a Quizlet or Anki export
    #[arg(value_hint = ValueHint::FilePath)]
    pub file: Option<PathBuf>,
    /// Play a built-in pack or a week of the course, such as animals or stage3-week12
    #[arg(long, value_name = "NAME", ignore_case = true, hide_possible_values = true)]
    #[arg(value_parser = PossibleValuesParser::new(BuiltIn::all().map(BuiltIn::name)))]
    pub pack: Option<String>,
    /// Play a list that is kept under My lists in the menu
    #[arg(long, value_name = "NAME")]
    pub list: Option<String>,
    /// Play today's word, the same for everyone
    #[arg(long, conflicts_with_all = ["word_index", "practice", "learn", "spell", "test"])]
    pub daily: bool,
    /// Take turns to hide a word for each other
    #[arg(long, conflicts_with_all = ["word_index", "practice", "learn", "spell", "test"])]
    pub two_player: bool,
    /// Do today's five minutes: any earlier words that are due, and then this week's
    #[arg(long, conflicts_with_all = ["daily", "two_player", "link", "word_index", "practice", "learn", "spell", "test", "teams", "bananas"])]
    pub today: bool,
    /// Find the week of the course to begin at, in at most 25 words
    #[arg(long, conflicts_with_all = ["today", "word_index", "practice", "learn", "spell", "test", "teams", "bananas"])]
    pub placement: bool,
    /// Catch the bananas that spell each word, in order
    #[arg(long, conflicts_with_all = ["daily", "two_player", "today", "placement", "link", "word_index", "practice", "learn", "spell", "test", "teams", "bananas"])]
    pub catch: bool,
    /// Start with the words, way of playing, practice and difficulty last chosen in the menu
    #[arg(long)]
    pub resume: bool,
    /// Open a link to the game, such as a task's or a pupil card's, in the window
    #[arg(long, value_name = "URL", conflicts_with = "console", value_hint = ValueHint::Url)]
    pub link: Option<String>,
    /// Bring back lost words until each has been won twice running
    #[arg(long)]
    pub practice: bool,
    #[command(flatten)]
    pub mode: ModeArgs,
    #[command(flatten)]
    pub difficulty: DifficultyArgs,
    /// Play in this many teams, from 2 to 6, who take a word each in turn
    #[arg(long, value_name = "N", conflicts_with_all = ["daily", "two_player", "learn", "test", "practice"])]
    #[arg(value_parser = RangedU64ValueParser::<usize>::new().range(*TEAMS.start() as u64..=*TEAMS.end() as u64))]
    pub teams: Option<usize>,
    /// Keep the score under this name, and play at this player's difficulty
    #[arg(long, value_name = "NAME")]
    pub player: Option<Name>,
    /// Play as text, with no window
    #[arg(long)]
    pub console: bool,
    /// Play no sounds, and speak no words
    #[arg(long)]
    pub mute: bool,
    /// Fill the screen, as F11 does
    #[arg(long)]
    pub fullscreen: bool,
    /// How the window is laid out
    #[arg(long, value_name = "LAYOUT", default_value = "auto", ignore_case = true, value_parser = layout_parser())]
    pub layout: LayoutChoice,
    /// Take pictures from this folder in place of the built-in ones
    #[arg(long, value_name = "DIR", value_hint = ValueHint::DirPath)]
    pub theme: Option<PathBuf>,
    #[command(flatten)]
    pub order: OrderArgs,
    #[command(flatten)]
    pub reading: ReadingArgs,
}

impl PlayArgs {
    pub fn names_words(&self) -> bool {
        let PlayArgs { file, pack, list, daily, two_player, .. } = self;
        file.is_some() || pack.is_some() || list.is_some() || *daily || *two_player
    }
}

#[derive(Debug, Args)]
pub struct HangmanArgs {
    /// A word list, in place of the five built-in words
    #[arg(value_hint = ValueHint::FilePath)]
    pub file: Option<PathBuf>,
    /// Allow this many guesses, in place of three a letter
    #[arg(long, value_name = "N", value_parser = RangedU64ValueParser::<usize>::new().range(1..=u32::MAX.into()))]
    pub guesses: Option<usize>,
    /// Ask one player for the word before each game
    #[arg(long, conflicts_with = "word_index")]
    pub two_player: bool,
    /// Append each win to this file
    #[arg(long, value_name = "FILE", default_value = "hangman-results.txt", value_hint = ValueHint::FilePath)]
    pub results: PathBuf,
    #[command(flatten)]
    pub order: OrderArgs,
    #[command(flatten)]
    pub reading: ReadingArgs,
}

#[derive(Debug, Args)]
pub struct DeskArgs {
    /// Only print the address
    #[arg(long)]
    pub no_open: bool,
}

#[derive(Debug, Args)]
pub struct CheckArgs {
    /// The word list
    #[arg(value_hint = ValueHint::FilePath)]
    pub file: PathBuf,
    /// Print the words, skipped lines and keys as JSON
    #[arg(long)]
    pub json: bool,
    #[command(flatten)]
    pub reading: ReadingArgs,
}

#[derive(Debug, Args)]
#[group(required = true, multiple = false)]
pub struct WordsArgs {
    /// The word list
    #[arg(value_hint = ValueHint::FilePath)]
    pub file: Option<PathBuf>,
    /// A list that is kept under My lists, whose later links replace this one's words
    #[arg(long, value_name = "NAME")]
    pub list: Option<String>,
}

#[derive(Debug, Args)]
pub struct LinkArgs {
    #[command(flatten)]
    pub words: WordsArgs,
    /// The address at which the game is published
    #[arg(long, value_name = "URL", value_hint = ValueHint::Url)]
    pub base: Site,
    /// Make it a task, which asks for the pupil's name and can be handed in
    #[arg(long)]
    pub ask_name: bool,
    /// Fix the order of the words, which is otherwise drawn once for the link
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    #[command(flatten)]
    pub mode: ModeArgs,
    #[command(flatten)]
    pub difficulty: DifficultyArgs,
    #[command(flatten)]
    pub reading: ReadingArgs,
}

#[derive(Debug, Args)]
pub struct ModeArgs {
    /// Meet the words, then build each from tiles until it can be written
    #[arg(long, conflicts_with_all = ["spell", "test", "bananas"])]
    learn: bool,
    /// Hear or see each word and write it, in three tries
    #[arg(long, conflicts_with_all = ["test", "bananas"])]
    spell: bool,
    /// Spell with one try a word, and no marks until the end
    #[arg(long, conflicts_with = "bananas")]
    test: bool,
}

impl ModeArgs {
    pub fn chosen(&self) -> Option<Mode> {
        let modes = [(self.learn, Mode::Learn), (self.spell, Mode::Spell), (self.test, Mode::Test)];
        modes.into_iter().find_map(|(is_chosen, mode)| is_chosen.then_some(mode))
    }
}

#[derive(Debug, Args)]
pub struct DifficultyArgs {
    /// Give at least eight bananas and show the hint, or in spelling the first letter
    #[arg(long)]
    pub gentle: bool,
    /// Give this many bananas for every word
    #[arg(long, value_name = "N", value_parser = RangedU64ValueParser::<usize>::new().range(1..=MAX_BANANAS as u64))]
    pub bananas: Option<usize>,
}

#[derive(Debug, Args)]
pub struct StatsArgs {
    /// Show only this player
    #[arg(long, value_name = "NAME")]
    pub player: Option<Name>,
    /// Print a row for each round
    #[arg(long)]
    pub csv: bool,
    /// Write those rows to this file, marked as UTF-8 for Excel
    #[arg(long, value_name = "FILE", requires = "csv", value_hint = ValueHint::FilePath)]
    pub output: Option<PathBuf>,
    #[command(flatten)]
    pub force: ForceArgs,
}

#[derive(Debug, Args)]
pub struct ReportArgs {
    /// A list or a pack, in place of the one that was played last
    #[arg(long, value_name = "NAME")]
    pub list: Option<String>,
    /// One pupil's marks by week, what they wrote, and the words that are still wrong
    #[arg(long, value_name = "NAME", conflicts_with = "list")]
    pub player: Option<Name>,
    /// The commonest slips in all the lists, and who made them
    #[arg(long, conflicts_with_all = ["list", "player", "output"])]
    pub slips: bool,
    /// Count only the tests and the practice from this day on, such as 2026-09-01
    #[arg(long, value_name = "DATE")]
    pub since: Option<Date>,
    /// Write it to an .html, .xlsx or .csv file
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    pub output: Option<PathBuf>,
    #[command(flatten)]
    pub force: ForceArgs,
}

#[derive(Debug, Args)]
pub struct MarkbookArgs {
    /// Show only this class or group
    #[arg(long, value_name = "NAME")]
    pub group: Option<String>,
    /// Write it to an .html, .xlsx or .csv file
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    pub output: Option<PathBuf>,
    #[command(flatten)]
    pub force: ForceArgs,
}

#[derive(Debug, Args)]
pub struct PrintArgs {
    #[command(flatten)]
    pub words: WordsArgs,
    /// The .html file to write
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    pub output: PathBuf,
    /// The address at which the game is published, for a QR code, in place of the one that the desk was given
    #[arg(long, value_name = "URL", value_hint = ValueHint::Url)]
    pub base: Option<Site>,
    /// Give the test in the order that --test has with this seed, in place of the list's own
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    #[command(flatten)]
    pub force: ForceArgs,
    #[command(flatten)]
    pub reading: ReadingArgs,
}

#[derive(Debug, Args)]
pub struct ExportArgs {
    /// The file
    #[arg(value_hint = ValueHint::FilePath)]
    pub file: PathBuf,
    /// Write only what has changed since this earlier export
    #[arg(long, value_name = "EXPORT", value_hint = ValueHint::FilePath)]
    pub since: Option<PathBuf>,
    #[command(flatten)]
    pub force: ForceArgs,
}

#[derive(Clone, Copy, Debug, Args)]
pub struct ForceArgs {
    /// Replace the file even if it is not an earlier output of the same kind
    #[arg(long)]
    pub force: bool,
}

#[derive(Debug, Args)]
pub struct FileArgs {
    /// The file
    #[arg(value_hint = ValueHint::FilePath)]
    pub file: PathBuf,
}

#[derive(Debug, Args)]
pub struct OrderArgs {
    /// Fix the order of the words: the same number gives a class the same words
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// Start with this word of the list, counted from 0
    #[arg(long, value_name = "N")]
    pub word_index: Option<usize>,
}

#[derive(Debug, Args)]
#[command(next_help_heading = "Reading the list")]
pub struct ReadingArgs {
    /// Read the file in this format, whatever it looks like
    #[arg(long, ignore_case = true, value_parser = format_parser())]
    format: Option<Format>,
    /// The column with the words: its number, from 1, or its heading
    #[arg(long, value_name = "COLUMN")]
    word_column: Option<Column>,
    /// The column with the hints: its number, from 1, or its heading
    #[arg(long, value_name = "COLUMN")]
    hint_column: Option<Column>,
    /// The one part to read: a sheet, a category, or the words under a heading
    #[arg(long, value_name = "NAME")]
    sheet: Option<String>,
    /// What the slash in mouse/mice means: two words, either spelling, or a slash
    #[arg(long, value_name = "MEANING", value_parser = slash_parser())]
    slash: Option<Slash>,
    /// The list's language, such as es, whose own letters then get keys
    #[arg(long, value_name = "CODE", value_parser = language)]
    pub language: Option<Language>,
    /// The encoding of a file that is not Unicode, such as windows-1250 or macintosh
    #[arg(long, value_name = "NAME", value_parser = encoding)]
    encoding: Option<&'static Encoding>,
    /// Give accented letters keys of their own
    #[arg(long)]
    exact_accents: bool,
}

impl ReadingArgs {
    pub fn options(&self) -> ReadOptions {
        ReadOptions {
            format: self.format,
            word_column: self.word_column.clone(),
            hint_column: self.hint_column.clone(),
            part: self.sheet.clone(),
            encoding: self.encoding,
            language: self.language,
            slash: self.slash,
        }
    }

    pub fn accents(&self) -> Accents {
        if self.exact_accents { Accents::Exact } else { Accents::Folded }
    }
}

fn slash_parser() -> impl TypedValueParser<Value = Slash> {
    PossibleValuesParser::new(Slash::ALL.map(Slash::name))
        .map(|name| Slash::ALL.into_iter().find(|each| each.name() == name).unwrap_or_default())
}

fn language(name: &str) -> Result<Language, String> {
    let mut codes: Vec<&str> = Language::all().map(Language::code).collect();
    codes.sort_unstable();
    Language::named(name).ok_or_else(|| format!("the languages are {}", codes.join(", ")))
}

fn locale(tag: &str) -> Result<Locale, String> {
    let codes = Vec::from_iter(Locale::all().map(Locale::code)).join(", ");
    Locale::of_tag(tag)
        .ok_or_else(|| format!("the game speaks {codes}; a list's own language is --language"))
}

fn encoding(name: &str) -> Result<&'static Encoding, &'static str> {
    Encoding::for_label_no_replacement(name.as_bytes()).ok_or("no encoding has that name")
}

fn layout_parser() -> impl TypedValueParser<Value = LayoutChoice> {
    let values = [
        PossibleValue::new("auto").help("to suit the window's shape"),
        PossibleValue::new("classic").help("the opening scene, scaled to any size"),
    ];
    PossibleValuesParser::new(values).map(|name| {
        if name.eq_ignore_ascii_case("classic") {
            LayoutChoice::Classic
        } else {
            LayoutChoice::Auto
        }
    })
}

fn format_parser() -> impl TypedValueParser<Value = Format> {
    let values =
        Format::NAMED.map(|(_, name, description)| PossibleValue::new(name).help(description));
    PossibleValuesParser::new(values).try_map(|name| Format::named(&name).ok_or("unknown format"))
}

#[cfg(test)]
mod tests {
    use clap::CommandFactory;
    use clap_complete::Shell;

    use super::*;

    fn manual() -> Vec<u8> {
        let mut command = Cli::command().disable_help_subcommand(true);
        command.build();
        let mut page = Vec::new();
        let main = clap_mangen::Man::new(command.clone()).section("6");
        main.render_title(&mut page).unwrap();
        main.render_name_section(&mut page).unwrap();
        main.render_synopsis_section(&mut page).unwrap();
        main.render_description_section(&mut page).unwrap();
        main.render_options_section(&mut page).unwrap();
        // One page holds the subcommands too, each under its own heading.
        for subcommand in command.get_subcommands() {
            let mut options = Vec::new();
            clap_mangen::Man::new(subcommand.clone()).render_options_section(&mut options).unwrap();
            let heading = format!(
                ".SH \"FALLING-BANANA {}\"\n{}.",
                subcommand.get_name().to_uppercase(),
                subcommand.get_about().unwrap()
            );
            page.extend(
                String::from_utf8(options)
                    .unwrap()
                    .replace(".SH ", ".SS ")
                    .replace(".SS OPTIONS", &heading)
                    .bytes(),
            );
        }
        main.render_extra_section(&mut page).unwrap();
        String::from_utf8(page).unwrap().replace(".SH EXTRA", ".SH ENVIRONMENT").into_bytes()
    }

    fn completions(shell: Shell) -> Vec<u8> {
        let mut script = Vec::new();
        clap_complete::generate(shell, &mut Cli::command(), "falling-banana", &mut script);
        script
    }

    #[test]
    fn the_packaged_manual_and_completions_match_the_options() {
        for (name, fresh) in [
            ("falling-banana.6", manual()),
            ("falling-banana.bash", completions(Shell::Bash)),
            ("falling-banana.fish", completions(Shell::Fish)),
            ("falling-banana.zsh", completions(Shell::Zsh)),
        ] {
            let path = PathBuf::from(env!("CARGO_MANIFEST_DIR")).join("packaging").join(name);
            if std::env::var_os("REGENERATE").is_some() {
                std::fs::write(&path, &fresh).unwrap();
            }
            assert!(
                std::fs::read(&path).unwrap() == fresh,
                "{name} is out of date; run: REGENERATE=1 cargo test packaged"
            );
        }
    }
}
