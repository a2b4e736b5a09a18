### Everything that the game says, in the syntax of projectfluent.org.

game-name = Falling Banana

## A round. The console says these too, and scripts read it, so the English is fixed.

verdict-won = You win!
verdict-lost = You lose.
word-was = The word was "{ $word }".
title-practice = Practice: { $list }
title-again = Once more: { $list }
title-daily = Daily word for { $date }
title-two-players = { $seat } guesses
title-in-set = { $number } of { $count } · { $source }
guest = Guest
seat = Player { $number }
score = { $player }: { $wins } { $wins ->
        [one] win
       *[other] wins
    }, streak { $streak }
score-two-players = Player 1: { $one }, Player 2: { $two }
share-line = Falling Banana { $date }: { $verdict ->
        [won] won
       *[lost] lost
    }, { $left } of { $bananas } bananas left { $trail }
figure-rounds = Rounds
figure-wins = Wins
figure-streak = Current streak
figure-best-streak = Best streak

## Notices

nothing-to-practise = No lost words to practise in this list yet, so here are new ones.
daily-already-played = You had already played today's word, so your first result stands.
cannot-save = Cannot save in { $place }: { $cause }. You can play on.
cannot-change = Cannot change the lists in { $place }: { $cause }.
file-unreadable = { $file } cannot be read ({ $cause })
file-damaged = { $file } is damaged ({ $cause })
usual-settings = { $error }, so the usual settings apply.
name-length = A name has 1 to { $most } characters.
secret-refused = That cannot be played: { $reason }.

## Why a line of a list is skipped

skip-no-word = it has no word
skip-no-letter = it has no letter to guess
skip-too-long = it is longer than { $most } characters
skip-undrawable = the font cannot draw its script or symbol (U+{ $code })
skip-damaged = it has bytes that are not text in the file's encoding
skip-duplicate = it is a duplicate of an earlier word
skip-heading = it looks like a heading
skip-example = it is a further example for the word above
skip-xml-entity = it uses an XML entity, and those are not expanded
brief-no-word = It has no word
brief-no-letter = No letter to guess
brief-too-long = Over { $most } characters
brief-undrawable = The font cannot draw it
brief-damaged = Damaged text
brief-duplicate = Already in the list
brief-heading = Looks like a heading
brief-example = A further example

## What is unclear in a list

list-warning = { $what } For details, run: falling-banana check "{ $name }"
list-plain-warning = { $what } Line { $line }: { $reason }.
lines-skipped = { $count } { $count ->
        [one] line
       *[other] lines
    } of the list skipped.
doubt-rows = Every cell was read as a word; if the lines are rows of a table, { $remedy }.
doubt-hints = Each line was read as one phrase; if they hold hints, { $remedy }.
doubt-runs = Each line was read as a word and its hint; if they are runs of words, { $remedy }.
doubt-phrases = Each line was read as a word and its hint; if they are phrases, { $remedy }.
doubt-wrapped = Some lines were read as the rest of the hint above; if they are words, { $remedy }.
doubt-hint-column = The header names no column of hints; if there is one, { $remedy }.
doubt-hints-first = The second column was read as the words; if it holds the hints, { $remedy }.
doubt-columns = No heading says which of { $count } columns holds the words; if the guess is wrong, { $remedy }.
doubt-sheets = Only "{ $read }" was read, of { $count } sheets; for another, { $remedy }.
doubt-encoding = The encoding was guessed to be { $name }; if the accents are wrong, { $remedy }.
doubt-language = The language "{ $name }" is not one that the game knows; to name another, { $remedy }.
doubt-first-row = "{ $word }" was read as a word; if that row is a header, { $remedy }.
doubt-words = The reading is doubtful: { $flaw }, such as "{ $word }". If that is wrong, { $remedy }.
flaw-markup = many words hold the same markup
flaw-sentence = many words look like sentences
flaw-flattened = the words seem to come from a table that was flattened
flaw-garbled = some accents are garbled
either = { $one } or { $other }
remedy-option = use { $options }
remedy-correct = correct the list
remedy-press = press here
remedy-open = open the list in My lists

## Why a list cannot be used. Each follows the list's name and a colon.

list-missing = no such file
list-unreadable = cannot be read: { $cause }
list-folder = this is a folder; name a word list inside it
list-empty = it is empty
list-too-large = it is larger than the limit of { $mebibytes } MiB
list-too-swollen = it unpacks to more than the limit of { $mebibytes } MiB
list-too-wide = line { $line } has more than the limit of { $columns } columns
list-too-many-rows = it has more than the { $rows } rows that the editor can show
list-too-many-cells = its sheets span more than the limit of { $cells } cells; save it as xlsx or CSV
list-locked = it is locked with a password; save a copy without one
list-too-deep = it is nested deeper than the limit of { $levels } levels
list-binary = this is a binary file, not text; save the words as text or CSV
list-other-kind = this is { $kind ->
        [old-word] an old Word document
        [slides] a presentation or drawing
        [anki] an Anki package
        [zip] a zip archive
        [rtf] a rich text (RTF) document
        [pdf] a PDF
        [archive] a compressed archive
        [picture] a picture
        [web-page] a web page
       *[xml] XML other than KVTML
    }, not a word list; copy and paste the words, or save them as text or CSV
list-malformed = not valid { $format }: { $detail }
list-cut-short = the file is cut short
list-at-line = line { $line }: { $detail }
list-unknown-separator = unknown separator "{ $name }"
list-parallel-arrays = its words and hints are in separate arrays; put each word with its hint, as in [["cat", "It purrs"]]
list-hints-first = the hints seem to come before the words
list-many-columns = it has { $count } columns of text and no header that names the word's
list-choose-columns = { $unclear }; choose with --word-column and --hint-column, or head the columns Word and Hint
list-no-column = it has no column "{ $column }"
list-choose-in-window = { $name }: { $unclear }; open it in My lists to choose the columns.
list-no-part = it has no sheet or category "{ $wanted }", only: { $known }
list-no-parts = it has no sheets or categories, so none is "{ $wanted }"
list-no-pack = no such pack
list-no-words = it has no playable word
list-no-words-because = it has no playable word (line { $line }: { $reason })
list-no-index = there is no word at index { $index }; its words are numbered 0 to { $last }

## The scene

bananas-left = Bananas: { $count }
how-to-guess = Click a letter, or type it.
menu = Menu
sound = Sound
hint = Hint
hint-is-picture = Look at the picture.
solve = Solve
solve-title = Do you know it?
solve-prompt = Type the whole word
solve-cost = If it is wrong, one banana falls.
solve-empty = Type the word first.
copy-result = Copy result
copied = Copied. Paste it wherever you want to share it.
read-hint = Read the whole hint
more-keys = More letters
word-means = { $word }: { $meaning }
remark-won = { $count } { $count ->
        [one] banana
       *[other] bananas
    } saved!
remark-lost = Good try!
remark-earned = New treasure: { $name }!
open-gift = Open it
play-again = Play again
next-word = Next word
see-stars = My stars
quit = Quit

## Spelling

mode-guess = Guess
mode-spell = Spell
mode-test = Test
mode-and-player = { $mode } · { $player }
listen = Listen
slowly = Slowly
cover = Cover it
apostrophe = apostrophe
hyphen = hyphen
how-to-spell = Listen, then write the word.
write-here = Write the word here
how-to-recall = Now write the word.
how-to-look = Look at the word, and say it.
how-to-cover = When you are ready, cover it and write it.
how-to-copy = This is the word. Copy it once.
copy-differs = Look again, and copy every letter.
spell-empty = Write the word first.
spell-no-language = To hear these words, choose the list's language in My lists.
spelled = Well spelled!
spelled-at-last = Now you have it!
copied-word = Well copied!
test-handed-in = All handed in!
test-ready = Shall we see how you did?
see-marks = My marks
test-title = Your marks
test-learn = Learn those
test-again = Test again
test-right = { $word }: right
test-wrong = { $word }: you wrote { $typed }
summary-wrong = One letter is wrong.
summary-extra = One letter too many.
summary-missing = Something is missing.
summary-swapped = Two letters are swapped.
summary-several = { $count } things to put right.
mark-wrong = Letter { $place }, "{ $text }", is wrong.
mark-extra = Letter { $place }, "{ $text }", is extra.
mark-missing = Something is missing { $after ->
        [0] at the start
       *[other] after letter { $after }
    }.
mark-swapped = Letters { $place } and { $next }, "{ $one }" and "{ $two }", are swapped.
spoken-written = Written: { $letters }
spoken-boxes = It has { $count } letters, and begins with { $first }
look-first = Look, cover, write: { switch }
look-first-caption = In place of the voice
spelling = Spelling
spelling-title = { $player }'s spelling
words-new = { $count } new
words-learning = { $count } learning
words-known = { $count } known
share-mode = Opens in: { $mode }

## For screen readers

key-right = in the word
key-wrong = not in the word
spoken-right = Yes!
spoken-wrong = No.
spoken-word = Word: { $letters }
spoken-blank = blank
spoken-space = space
spoken-hint = Hint: { $hint }
spoken-day = { $day } { $verdict ->
        [won] won
       *[lost] lost
    }

## The end of a set

set-title = { $stars ->
        [3] Brilliant!
        [2] Well done!
       *[other] Good effort!
    }
set-score = You got { $won } of { $count }.
set-missed = Words to learn
set-replay = Play those again
set-all = Play them all
set-next = More words

## The menu

switch = { $state ->
        [on] on
       *[off] off
    }
packs = Packs
lists = My lists
daily = Daily word
two-players = Two players
two-players-stop = One player
player = I am { $player }
options = Grown-ups
full-screen = Full screen
full-screen-leave = Small window
language = Language
language-of-system = Automatic: { $name }
back = Back
previous = Previous
more = More
sheet = { $number } of { $count }

## For grown-ups

gentle = Gentle: { switch }
gentle-caption = More bananas, hint shown
gentle-spelling-caption = Boxes, and the first letter
bananas = Bananas
bananas-usual = One a letter
bananas-fewer = fewer bananas
bananas-more = more bananas
bananas-reset = Press to reset
starts-with-next-word = This starts with the next word.
practice = Practice: { switch }
practice-caption = Words you lost come back
sound-switch = Sound: { switch }
sound-caption = Chimes and the voice
case-mixed = Letters: as written
case-lower = Letters: lower case
case-capitals = Letters: CAPITALS
case-caption = On the keys and in the word
keys-abc = Keys: ABC order
keys-keyboard = Keys: keyboard order
keys-caption = How the letters are laid out
less-motion = Less motion: { switch }
less-motion-caption = Nothing falls or flies
progress = Progress
progress-caption = Wins and missed words
quit-caption = Close the game
about = About
about-caption = Version and credits
about-version = Falling Banana { $version }
about-game = Free under the MIT licence. Its code, art, sounds, words and translations were written by AI models.
about-pictures = Word pictures
about-pictures-credit = Twemoji, © Twitter, Inc and other contributors, under CC BY 4.0.
about-typeface = Typeface
about-typeface-credit = Noto Sans Bold 1.04, © 2012 Google Inc., under the Apache License 2.0.
about-libraries = Libraries
about-libraries-credit = Built on macroquad and other free Rust libraries. Each package and site of the game has their notices in licences.txt.

## Choosing words

classic-words = Classic words
# A translation gives each pack a case of its own.
pack-title = { $name ->
       *[other] { $title }
    }
in-english = in English
level = Level { $number }
level-first-words = First words
level-tricky-words = Tricky words
level-topics = Topics
lists-advice = Type a new list, open a file, or paste words from a document, a spreadsheet or Quizlet. You see what was read before anything is kept.
new-list = New
open-file = Open a file
paste-list = Paste
play = Play
edit = Edit
delete = Delete
deleted = Deleted: { $name }
undo = Undo
draft-title = Not saved: { $name }
draft-continue = Go on editing
list-name-empty = Give the list a name.
list-name-taken = There is already a list called { $name }.
file-dialog-title = Open a word list
no-file-dialog = No file dialog could be opened. Drop the file on this window, or paste its words.
one-file-at-a-time = Only the first file was opened. Open the others one at a time.
clipboard = The clipboard
paste-failed = The program that you copied from does not answer. Copy the text again.

## The editor

editor-title = Check the list
list-name = Name of the list
list-of-date = List { $date }
word-count = { $count } { $count ->
        [one] word
       *[other] words
    }
left-out = { $count } left out
heading-words = Word
heading-hints = Hint
choose-column = choose the column
swap = Swap
cell-word = Word { $row }
cell-hint = Hint { $row }
type-a-word = Type a word
row-left-out = { $text }, left out: { $reason }
take-in = Take in
fix = Fix
remove-row = Remove row { $row }
add-row = Add a row
accented-letters = Accented letters
rows-above = Rows above
rows-below = Rows below
save = Save
editor-no-words = There is no word to play yet.
editor-options = Options
draft-kept = Your changes are not saved yet. They are waiting in My lists.
read-again = The words were read afresh. Undo brings back your changes.
accents-guessed = The accents were guessed. If they look wrong, press here.
topic-sheet = Sheet: { $name }
topic-category = Category: { $name }
topic-encoding = Wrong accents?
topic-format = Split another way
language-guessed = { $name }?
borrowing = Borrow: { switch }
borrowing-caption = Pictures, hints
borrowed-hint = borrowed: { $hint }
topic-language = Language
part-all = All
language-none = Not stated
no-hints = No hints
column = Column { $number }
chosen = chosen
pick-words = Which are the words?
pick-hints = Which are the hints?
pick-part = Which words?
pick-sample = Which reads rightly?
pick-language = Which language?
pick-letter = Pick a letter
format = { $format ->
        [lines] A word on each line
        [run] Many words on a line
        [blocks] A word, then its hint below
        [quizlet] Hints that run over lines
        [counts] Words without their counts
        [hunspell] Words without their flags
       *[table] Words and hints
    }, { $count } { $count ->
        [one] row
       *[other] rows
    }

## Links

link = The link
share = Share
share-secret = A secret word
share-advice = Point a camera at the code, or send the link.
share-no-code = This is too long for a QR code. Send the link instead.
copy-link = Copy link
site = Site address
site-request = Where is the game on the web?
link-no-words = This link holds no words. It may be cut short, so ask for it again.
link-cut-short = This link is cut short. Copy all of it, or ask for it again.
link-damaged = This link is damaged. Ask for it again.
link-newer = This link needs a newer version of the game.
link-swollen = This link unpacks to more than the limit of { $kibibytes } KiB, so it was not opened.
link-bad-seed = This link's seed is not a whole number.
link-list-too-long = This list is too long for a link, which holds { $kibibytes } KiB. Send the file instead.
site-invalid = That is not a web address, such as https://school.example/banana/

## Teams

class = Class
teams = Teams
teams-caption = Take turns on the projector
teams-advice = Each team has a word in turn. How many teams are there?
teams-count = { $count } teams
teams-stop = Stop teams
team = { $mascot ->
        [lion] Lions
        [frog] Frogs
        [whale] Whales
        [fox] Foxes
        [owl] Owls
       *[panda] Pandas
    }
team-turn = { $team }' turn
pass = Pass
see-podium = Who won?
teams-winner = The { $team } win!
teams-tie = It's a tie!

## The class

paste-names = Paste names
paste-names-caption = Copy a column of them first
no-names = The clipboard holds no names. Copy a column of them, of up to { $most } characters each.
new-players = New players
add-players = Add { $count } { $count ->
        [one] player
       *[other] players
    }
names-left-out = { $count } left out, as too long or given twice: { $names }
share-ask-name = Ask name: { switch }
hand-in = Hand in
hand-in-advice = Show the code to your teacher, or send the link.
results-of = { $name }'s results
paste-results = Paste results
paste-results-caption = Any text with pupils' links
no-results = The clipboard holds no link with results. Copy the links that Hand in gave.
taken-in = Taken in
intake-taken = { $rounds } { $rounds ->
        [one] round was
       *[other] rounds were
    } taken in, from { $names }.
intake-repeats = { $count } { $count ->
        [one] link was
       *[other] links were
    } here already.
intake-nothing = Nothing was taken in.
intake-fault = Link { $number }, from { $name }: { $reason }
no-name = someone unknown

## The report

report = Report
report-caption = Who needs help
report-heading = { $list } · { $skill }
report-empty = Nobody has played in this time. Results show here when pupils play on this device, or when you paste the links that they hand in.
report-unreadable = The history cannot be read: { $cause }.
report-absent = Not played: { $names }
report-tally = { $missed } missed, { $later } later, { $first } first time
report-when = { $period }, as of { $date }
missed-by = Missed by { $names }
guessing = Guessing
result-first-time = right first time
result-later = right later
result-missed = missed
result-not-tried = not tried
not-played = Not played
misspellings = Misspellings
hardest-first = Hardest first
column-list = List
column-skill = Skill
period-ever = All results
period-week = Last 7 days
period-day = Last 24 hours
choose-list = Other lists
by-word = By word
by-pupil = By pupil
make-list = List missed
nothing-missed = Everyone got every word right first time.
missed-list = Missed in { $list }
missed-list-made = "{ $name }" has the { $count } { $count ->
        [one] word that was
       *[other] words that were
    } missed.
save-page = A page to print
save-page-caption = An .html file, for any browser
save-sheet = A spreadsheet
save-sheet-caption = A .csv file, for Excel
saved-as = Saved as { $place }
save-failed = { $place } cannot be written: { $cause }.
no-save-dialog = No file dialog could be opened. Install zenity or a desktop portal, and try again.

## Moving house

export = Export
export-caption = Players, results and lists
export-failed = Nothing was exported: { $cause }.
import = Import
import-caption = Add what Export has saved
imported = Added: { $players } { $players ->
        [one] player
       *[other] players
    }, { $rounds } { $rounds ->
        [one] round
       *[other] rounds
    } and { $lists } { $lists ->
        [one] list
       *[other] lists
    }.
imported-nothing = Everything in it was here already.
import-not-an-export = this is neither a file that Export wrote nor a text with results in it
import-newer = it needs a newer version of the game
import-damaged = it is damaged or cut short, so nothing was taken from it ({ $cause })
import-unsaved = Not all of it could be saved: { $cause }. It is safe to try again.

## The daily word

calendar = Calendar
calendar-caption = Results of the daily word
daily-streak = { $count ->
        [0] A new word every day
        [one] 1 day won
       *[other] { $count } days in a row!
    }
daily-waiting = Today's word is ready.
daily-play = Play today's word
daily-tomorrow = There is a new word tomorrow.
month = { $month ->
        [1] January
        [2] February
        [3] March
        [4] April
        [5] May
        [6] June
        [7] July
        [8] August
        [9] September
        [10] October
        [11] November
       *[12] December
    } { $year }
weekday = { $day ->
        [1] Mo
        [2] Tu
        [3] We
        [4] Th
        [5] Fr
        [6] Sa
       *[7] Su
    }

## Treasures

treasures = Treasures
treasures-saved = { $count } { $count ->
        [one] banana
       *[other] bananas
    } saved
treasures-next = { $saved }. { $name } in { $count } more!
treasures-all = { $saved }. You have it all!
treasure-price = { $count } bananas
treasure-lacking = Save { $count } more. Every banana left on the tree after a win counts.
treasure-here = You are here
treasure-go = Go there
treasure-worn = Wearing it
treasure-wear = Wear it
place-jungle = Jungle
place-beach = Beach
place-snow = Snow
place-moon = Moon
outfit-party-hat = Party hat
outfit-sunglasses = Sunglasses
outfit-flowers = Flowers
outfit-pirate-hat = Pirate hat
outfit-scarf = Scarf
outfit-headphones = Headphones
outfit-wizard-hat = Wizard hat
outfit-crown = Crown

## Players

who-is-playing = Who is playing?
new-player = New player
name-request = What is your name?
edit-players = Rename or remove
edit-whom = Change which player?
edit-player-advice = A renamed player keeps every result. A removed player leaves the list, and gets the results back if the name is added again.
rename = Rename
rename-request = What shall { $name } be called?
name-taken = There is already a player called { $name }.
remove = Remove
player-removed = { $name } has been removed.

## Typing

space = Space
erase = Erase
done = Done
next = Next
start = Start
secret-title = { $setter }'s word
secret-request = Type a secret word. No peeking, { $guesser }!
secret-hint-title = { $setter }'s hint
secret-hint-request = Give { $guesser } a hint, or leave this empty.

## Progress

progress-title = { $player }'s progress
chart-title = Misses in each round (× is a loss)
chart-empty = Finish a round to see it here.
most-missed = Most-missed words
most-missed-empty = None so far!
times-lost = lost { $count }×

## In a browser

browser = this browser
browser-full = its storage is full
browser-forbidden = it does not let this site keep anything
copy-refused = The browser will not copy this by itself. Select it, and copy it.
paste-refused = Paste your words or a link here.

## The page, while the game is not running. Each is one line of plain text.

page-loading = Loading…
page-late = If nothing happens, check the connection and load the page again.
page-no-script = The game needs JavaScript, which is turned off.
page-no-download = The game could not be downloaded. Check the connection.
page-no-server = The game cannot start from a file. Open it from a web server.
page-too-old = This browser is too old for the game, or has WebAssembly turned off.
page-no-webgl = The game needs WebGL, which this browser does not offer. Turn on graphics acceleration in its settings, or try another browser.
page-graphics-lost = The browser has stopped the game's graphics. Your round is kept.
page-crashed = The game has stopped because of a fault. Your finished rounds are kept.
page-again = Try again

## The console. Scripts read it, so the English is fixed from here to the end.

no-window = No window can be opened: { $cause }. Playing in the console.
unknown-setting = settings.json has a value for "{ $field }" that this version does not know, so the usual one applies.
ask-file = Enter the word file name [{ $name }]:
ask-again = Play again? (y/n):
# All that count as the answer, in lower case.
answers-yes = y yes
answers-no = n no
ask-letter = Your letter:
ask-secret = { $setter }, enter a secret word for { $guesser }.
ask-hint = A hint, or Enter for none:
word-length = { $title }. The word has { $count } { $count ->
        [one] letter
       *[other] letters
    }.
letters-to-choose = Letters to choose from: { $letters }
has-hint = This word has a hint. Enter ? to see it.
has-no-hint = This word has no hint.
tried = Tried: { $letters }
tried-none = none
and = and
letter-hit = Yes! { $letter } is letter { $places }.
letter-miss = No { $letter }. A banana falls.
letter-repeat = You have already tried { $letter }.
one-letter-only = Please enter 1 letter only.
not-a-letter = That is not a letter. { one-letter-only }
not-in-alphabet = That letter is not in this word's alphabet.
not-the-word = That is not the word. A banana falls.
solve-how = Enter solve, and then the whole word.
team-commands = { $turn }. Enter !undo after a slip, or !pass for another word.
tally = You have won { $won } out of { $played } games of { $game }. Keep playing!

## Spelling in the console

listen-and-write = Listen, and write the word. Enter ? to hear it again, or ?? for slowly.
look-at-word = Look at the word: { $word }
ask-cover = Press Enter to cover it.
ask-word = Your word:
ask-copy = Copy the word:
look-again = Look again: { $word }
write-whole-word = Please write the whole word.
no-voice = There is no voice to say it.
you-wrote = You wrote "{ $typed }". { $marks }
banana-falls = { $marks } A banana falls.
spelled-first-time = You spelled { $spelled } of { $count } at the first try.

## Hangman

hangman = Hangman
hangman-ask = Do you wish to play a game of Hangman? (enter "yes" or "no")
hangman-secret = Enter the secret word for the other player to guess.
hangman-word = Here is the word for you to guess: { $letters }
hangman-guesses = You have { $count } guesses before you lose.
hangman-first-letter = What is your next letter guess? (enter 1 letter only)
hangman-guesses-left = You have { $count } guesses left before you lose.
hangman-letter = What is your letter guess? (enter 1 letter only)
hangman-repeat = You have already guessed { $letter }. That cost a guess.
hangman-won = You correctly guessed the word. Congratulations!
hangman-lost = Sorry, you did not guess the word. Better luck next time.
hangman-unsaved = Could not save the result in { $file }: { $cause }

## Commands

check-file = File: { $name }
check-format = Format: { $format }
check-package = Format: { $package }, read as { $format }
split-by = columns split by { $sign }
split-by-spaces = columns split by spaces
check-encoding = Encoding: { $name }
encoding = { $state ->
        [damaged] { $name } (with damaged bytes)
        [guessed] { $name } (guessed)
       *[certain] { $name }
    }
check-language = Language: { $code } ({ $name })
check-sheets = Sheets: { $names }
check-words = Words: { $count }
check-hints = Hints: { $count }
check-first = First word: { $word }
check-first-hinted = First word: { $word } (hint: { $hint })
check-unclear = Unclear: { $doubt }
check-skipped = Skipped: { $count }
check-line = line { $line }, "{ $text }": { $reason }
stats-player = Player: { $name }
stats-misses = Misses a round, latest last:
stats-verdict = { $verdict ->
        [won] won
       *[lost] lost
    }
stats-most-missed = Most-missed words:
stats-lost = { $word }, lost { $count } { $count ->
        [one] time
       *[other] times
    }
stats-spelling = Spelling { $list }: { $summary }
stats-learning = Learning: { $words }
history-unreadable = the history cannot be read: { $cause }
period-since = Since { $date }
since = since { $date }
# $when is nothing, or a space and the message above.
nobody-played = nobody has played{ $when }
nobody-played-that = nobody has played "{ $list }"{ $when }, only: { $others }
report-ending = the name must end in .csv or .html
hardest-first-heading = Hardest first:
wrote = wrote { $words }
other-lists = For --list: { $lists }
export-in-the-way = it exists and is not an export; choose another name
export-refused = nothing was exported: { $cause }
not-a-file = this is not a file
links-unread = { $count } { $count ->
        [one] link
       *[other] links
    } could not be read
output-failed = cannot write the output: { $cause }
file-unwritten = { $file }: cannot be written: { $cause }
