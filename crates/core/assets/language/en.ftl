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
title-to-go = { $count } to go · { $source }
title-review = Words from before
title-word = Word { $number } · { $source }
guest = Guest
seat = Player { $number }
score = { $player }: { $wins } { $wins ->
        [one] win
       *[other] wins
    }, streak { $streak }
score-wins = { $player }: { $wins } { $wins ->
        [one] win
       *[other] wins
    }
score-run = { $player }: { $streak } in a row!
score-of = { $name }: { $score }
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
cannot-save = Cannot save in { $place }: { $cause }. { $loss } { $remedy }
unsaved-play = You can play on, but new results and choices last only until the game is closed.
unsaved-draft = Your changes last only until the game is closed.
unsaved-played-list = You can play on, but this list lasts only until the game is closed.
unsaved-upgrade = What the earlier version kept is safe, but is not converted yet.
unsaved-lists = My lists is as it was.
unsaved-players = The pupils are as they were.
unsaved-tasks = The tasks and the marks are as they were.
unsaved-import = Nothing was taken in, so keep the links or the file.
unsaved-new-year = No results were cleared.
unsaved-change = The last change was not kept.
remedy-full = Free some space on the device, and try again. Export, in the desk's Settings, copies the results and lists.
remedy-forbidden = Let the game save there, and try again. Export, in the desk's Settings, copies the results and lists.
remedy-busy = Try again in a moment.
remedy-reload = Load the page again. That keeps what has been played.
remedy-newer = Update the game, and try again.
changed-elsewhere = another window changed the same thing
folder-busy = another game is using it
rounds-unsaved = some answers have still to be saved
file-unreadable = { $file } cannot be read ({ $cause })
file-damaged = { $file } is damaged (line { $line })
file-newer = { $file } is from a newer version of the game, and is left as it is
usual-settings = { $error }, so the usual settings apply.
unknown-setting = settings.json has a value for "{ $field }" that this version does not know, so the usual one applies.
name-length = A name has 1 to { $most } characters.
cannot-draw = The game cannot draw these letters. Please spell the name with Latin, Greek or Cyrillic ones.
cannot-draw-kept = The game cannot draw this name. Give it another spelling on the desk, under Pupils.
secret-refused = That cannot be played: { $reason }.

## Why a line of a list is skipped

skip-no-word = it has no word
skip-no-letter = it has no letter to guess
skip-too-long = it is longer than { $most } characters
skip-undrawable = the font cannot draw its script or symbol (U+{ $code })
skip-damaged = it has bytes that are not text in the file's encoding
skip-duplicate = it is a duplicate of an earlier word
skip-heading = it looks like a heading
skip-note = it looks like a note
skip-example = it is a further example for the word above
skip-rule = it is the rule of one week's words
skip-xml-entity = it uses an XML entity, and those are not expanded
brief-no-word = It has no word
brief-no-letter = No letter to guess
brief-too-long = Over { $most } characters
brief-undrawable = The font cannot draw it
brief-damaged = Damaged text
brief-duplicate = Already in the list
brief-heading = Looks like a heading
brief-note = Looks like a note
brief-example = A further example
brief-rule = The rule of its list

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
doubt-slash = "{ $entry }" was read as { slash-meaning }; if that is wrong, { $remedy }.
slash-meaning = { $state ->
       *[words] separate words
        [spellings] one word, with either spelling right
        [itself] it stands, with its slash
    }
doubt-truth-value = Excel kept a cell as a truth value, which was read as "{ $word }"; if another word was typed there, { $remedy }.
doubt-words = The reading is doubtful: { $flaw }, such as "{ $word }". If that is wrong, { $remedy }.
flaw-markup = many words hold the same markup
flaw-sentence = many words look like sentences
flaw-flattened = the words seem to come from a table that was flattened
flaw-garbled = some accents are garbled
flaw-stray = not every entry looks like a word
either = { $one } or { $other }
remedy-option = use { $options }
remedy-correct = correct the list
remedy-open = open the list in Grown-ups, Word lists

## Why a list cannot be used. Each follows the list's name and a colon.

list-missing = no such file
list-unreadable = cannot be read: { $cause }
list-folder = this is a folder; name a word list inside it
list-empty = it is empty
list-header-alone = it has the headings of columns, and no words under them
list-too-large = it is larger than the limit of { $mebibytes } MiB
list-too-swollen = it unpacks to more than the limit of { $mebibytes } MiB
list-too-wide = line { $line } has more than the limit of { $columns } columns
list-too-many-rows = it has more than the { $rows } rows that the editor can show
list-too-many-old-cells = its sheets span more than the limit of { $cells } cells; save it as xlsx or CSV
list-too-many-cells = it has more than the limit of { $millions } million cells
list-too-many-entries = it has more than the limit of { $millions } million entries or lines
list-too-many-sheets = it has more than the limit of { $sheets } sheets
list-damaged = it is damaged or was not copied whole; get it again, or open it in its own program and save a new copy
list-no-reader = the part of the game that reads files could not be downloaded; check the connection, and load the page again
list-crashed = the browser gave up reading it; it may be damaged, or too large for this device
reading = One moment
reading-file = Reading: { $name }
stop-reading = Stop
split-by = columns split by { $sign }
split-by-spaces = columns split by spaces
own-storage = This icon has its own lists and marks, apart from Safari's. To bring yours, export them in Safari and import them here.
list-locked = it is locked with a password; save a copy without one
list-too-deep = it is nested deeper than the limit of { $levels } levels
list-binary = this is a binary file, or text in an unusual encoding; save the words in UTF-8, as text or CSV
list-other-kind = this is { $kind ->
        [old-word] an old Word document
        [slides] a drawing, or a presentation that is not .pptx
        [anki] an Anki package
        [zip] a zip archive
        [rtf] a rich text (RTF) document
        [archive] a compressed archive
        [picture] a picture
        [web-page] a web page
       *[xml] XML other than KVTML
    }, not a word list; copy and paste the words, or save them as text or CSV
list-malformed = not valid { $format }: { $detail }
list-cut-short = the file is cut short
list-syntax = a sign is missing, or is one too many
list-scanned = its pages are pictures, with no text to read; type the words, or open the file that it was made from
list-at-line = line { $line }: { $detail }
list-unknown-separator = unknown separator "{ $name }"
list-parallel-arrays = its words and hints are in separate arrays; put each word with its hint, as in [["cat", "It purrs"]]
list-no-column = it has no column "{ $column }"
list-no-part = it has no sheet or category "{ $wanted }", only: { $known }
list-no-parts = it has no sheets or categories, so none is "{ $wanted }"
list-no-pack = no such pack
list-no-words = it has no playable word
list-no-words-because = it has no playable word (line { $line }: { $reason })
list-no-index = there is no word at index { $index }; its words are numbered 0 to { $last }

## The scene

bananas-left = Bananas: { $count }
how-to-guess = Click a letter, or type it.
how-to-guess-by-touch = Tap a letter.
menu = Menu
sound = Sound
hint = Hint
hint-is-picture = Look at the picture.
solve = Solve
solve-title = Do you know it?
solve-prompt = The whole word
solve-cost = If it is wrong, one banana falls.
solve-empty = Type the word first.
solve-wrong = It is not "{ $word }".
solve-repeated = You have tried "{ $word }" already. No banana falls.
copy-result = Copy result
copied = Copied. Paste it wherever you want to share it.
read-hint = Read the whole hint
tap-to-read = Tap here to read.
more-keys = More letters
word-means = { $word }: { $meaning }
remark-won = { $count } { $count ->
        [one] banana
       *[other] bananas
    } saved!
remark-lost = Good try!
remark-guessed = Well guessed!
coach = Ask the monkey
coach-offer = Stuck? Ask the monkey!
coach-try = Try { $letter }! { $why }
coach-guess = My guess is { $letter }. { $why }
coach-picture = Look at the picture.
coach-only-way = I am sure of it.
coach-ending = Lots of words like this end in -{ $letters }.
coach-beginning = Lots of words begin with { $letters }-.
coach-together = Lots of words have "{ $letters }" in them.
coach-vowel = Nearly every word has a vowel.
coach-common = It is in lots of words.
coach-fits = I think it could fit.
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
mode-learn = Learn
mode-placement = Find my level
how-to-play = How do you want to play?
mode-learn-caption = Step by step
mode-spell-caption = Hear it, write it
mode-test-caption = One try each
mode-guess-caption = Find the letters
catch = Catch
catch-caption = As they fall
catch-how = Catch the bananas that spell the word, in order.
catch-turns = Turn by turn
catch-right = Yes, { $letters }! +{ $points }
catch-wrong = Not { $letters }. Try again.
catch-nothing = They all fell. Try again.
catch-score = Score: { $score }.
catch-best = Best
catch-record = A new best: { $score }!
catch-result = You scored { $score }. Your best is { $best }.
catch-listen = Listen to the word. Type ? to hear it again.
catch-word = The word is { $word }.
catch-choose = Type a banana's number, or its letters.
ask-banana = Your banana:
mode-placement-caption = A few words
today = Today
step-build = Build
step-choose = Choose
step-write = Write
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
spell-no-language = To hear these words, choose the list's language in Grown-ups, Word lists.
spelled = Well spelled!
mind-the-capital = Right! It has a capital letter: { $word }
capital-missing = Mind the capital
shift = Shift
spelled-at-last = Now you have it!
copied-word = Well copied!
built = Well built!
how-to-build = Put the letters in order.
how-to-choose = Choose the right tiles. Some do not belong.
how-to-study = Look hard at the part that is underlined.
study-word = This is the word.
study-copy = Copy it
tiles = Tiles: { $tiles }
tiles-here = Use the tiles
tiles-left = Use all the tiles.
tile-used = in the word
meet-title = Meet the words
meet-tap = Tap to listen
meet-start = I am ready
rule-shared = Look for { $letters } in these words.
rule-double = Each of these words has a double letter.
rule-silent = These words have a silent { $letter }.
rule-homophones = These sound like other words. The sentence tells you which one it is.
rule-beats = Clap each word, and say every beat as it is written.
tip-group = Here it is { $wanted }, not { $written }.
tip-undoubled = One letter is double here.
tip-doubled = You doubled a letter that stands alone.
tip-silent = There is a silent { $letter } in it.
rule-ending-double = Double the last letter before you add the ending.
rule-ending-drop-e = Drop the e before you add ing.
rule-ending-y = Change the y to i before you add the ending.
tip-ending-past = The ending is ed, however it sounds.
tip-accent = Check the accents.
tip-apostrophe = Think about the apostrophe.
tip-join = Is it one word, two, or joined by a hyphen?
tip-capital = Check the capital letters.
tip-homophone = You wrote { $typed }: { $written }. This one sounds the same, and means: { $wanted }.
tip-sounds-right = That sounds right. { $tip }
tip-after-short = After a short vowel, this sound is often { $letters }.
tip-only-after-short = We write { $written } only after a short vowel, so here it is { $wanted }.
tip-keeps-short = The double { $letters } keeps the vowel before it short.
tip-never-last = English words hardly ever end in { $written }, so it is { $wanted }.
tip-split = An e after the next sound makes the { $vowel } long.
tip-soft = Before e, i or y, { $letter } can sound like { $sound }.
tip-hard-k = Before e, i or y, a c would sound like s. Write k.
tip-hard-g = A silent u keeps the g hard before e or i.
tip-ei = After c, the e comes before the i.
tip-after-w = After a w sound, this one is often { $letters }.
tip-before-l = Before l, this sound is often just an a.
tip-before-k = Before a k or g sound, write only the n.
tip-qu = The sounds k and w together are written q, u.
tip-at-end = At the end of a word, this sound is often { $letters }.
tip-inside = Inside a word, this sound is more often { $letters }.
tip-ful = The ending ful has only one l.
tip-plural = This ending is s, even when it sounds like z.
tip-beats = A beat is missing. Clap the word: it has { $count }.
tip-weak-vowel = One vowel is hard to hear. Say the word with a clear { $letters } there.
tip-like = It is { $wanted } as in { $like }, not { $written }.
tip-listen = Listen again. That sound is not { $written }, but { $wanted } as in { $like }.
tip-left-out = Something is missing. Say the word slowly, and find it.
tip-spare = It needs no { $letters } there.
tip-swapped = Two letters have changed places. Say the sounds in order.
tip-too-far = Say the word slowly, and write one sound at a time.
why-keep = { $sum }: both parts keep every letter.
why-add-e = { $sum }: this word takes es, so an e goes between.
why-double = { $sum }: after one stressed vowel, double the last letter.
why-drop-e = { $sum }: the ending begins with a vowel, so drop the e.
why-y-to-i = { $sum }: after a consonant, the y changes to i.
why-drop-le = { $sum }: the ly takes the place of le.
why-f-to-v = { $sum }: the f changes to v, as you can hear.
why-add-al = { $sum }: after ic, put al between.
way-keep = No change
way-add-e = Add an e
way-double = Double a letter
way-drop-e = Drop the e
way-y-to-i = y becomes i
way-drop-le = Drop the le
way-f-to-v = f becomes v
way-add-al = Add al
sort = Sort
sort-ask = Where does this word go?
sort-new = A new word! Where does it go? { $sentence }
sort-reason = Yes, { $word } has { $letters }.
join = Join
join-ask = Join the parts. What changes?
quiz-again = Not that one. Look again.
quiz-tried = tried
exercise-skip = Skip
sentence = Sentence
sentence-ask = Listen, and write the whole sentence.
sentence-look = Read the sentence, and then cover it.
sentence-recall = Now write the whole sentence.
sentence-empty = Write the sentence first.
sentence-right = Every word is right!
sentence-score = Words right: { $right } of { $count }.
sentence-wrong = You wrote { $written } for { $wanted }.
sentence-lacks = You left out { $wanted }.
sentence-extra = The sentence has no { $written }.
lesson = Lesson
lesson-last-week = Last week's words
lesson-pattern = This week's pattern
lesson-reveal = Show
lesson-write = Listen, and write it on your whiteboard.
lesson-no-voice = There is no voice. Show it, read it together, and cover it to write.
level-finished = All done. Thank you!
level-begin = Your place to start is
level-practise = Good to practise: { $patterns }
level-for-teacher = That helps your teacher to choose your words.
level-found = Begin at: { $week }. Mend first: { $patterns }.
level-seen = With no voice the words were shown first, so this may be too high.
pattern-of-week = { $topic } ({ $stage }.{ $week })
teacher-will-say = Your teacher will say word { $number }.
test-finished = That was the last word!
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
support = Spelling help
support-caption = Level, spacing, paper
support-for = Help for { $name }
support-sample = banana
level-climbs = Level: climbs
level-build = Level: Build
level-choose = Level: Choose
level-write = Level: Write
level-climbs-caption = It fits each word
step-build-caption = Only its own letters
step-choose-caption = Tiles, with decoys
step-write-caption = Always the keys
wide-spacing = Wide spacing: { switch }
wide-spacing-caption = Between the letters
tint-white = White paper
tint-yellow = Yellow paper
tint-blue = Blue paper
tint-green = Green paper
tint-pink = Pink paper
tint-caption = Behind the words
spelling = Spelling
words-new = { $count } new
words-learning = { $count } learning
words-known = { $count } known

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
welcome = Where shall we start?
welcome-beginner = Just starting to read
welcome-spellings = My spellings
welcome-play = Just play
welcome-teacher = I am a teacher
welcome-spoken = Where shall we start? If you are just starting to read, choose green. For your own spellings, choose blue. To just play, choose orange. If you are a teacher, choose purple.
menu-who = Who?
menu-words = Which words?
menu-game = Which game?
packs = Packs
lists = My lists
daily = Daily word
two-players = Two players
two-players-stop = One player
player = I am { $player }
grown-ups = Grown-ups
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
word-lists = Word lists
word-lists-caption = Edit, print, share, set
settings = Settings
settings-caption = Difficulty, sound, keys
beginner = Beginner: { switch }
beginner-caption = Says and shows each word
welcome-again = First question
welcome-again-caption = Choose how the game starts
bananas = Bananas
bananas-usual = One a letter
bananas-plenty = Plenty
bananas-fewer = fewer bananas
bananas-more = more bananas
bananas-reset = Press to reset
starts-with-next-word = This starts with the next word.
practice = Missed first: { switch }
practice-caption = Words you lost come back
sound-switch = Sound: { switch }
sound-caption = Chimes and the voice
online-voices = Online voices: { switch }
online-voices-caption = They send the words away
online-voices-notice = Where this device has no good voice, each word and its sentence now go to the browser's maker to be spoken.
voice-of = Voice: { $language }
voice = Voice
voice-caption = Hear it, or choose another
voice-how = Press a voice to hear it count to five.
voice-question = Did it count in { $language }?
voice-heard = Just heard
voice-in-use = In use
voice-use = Yes, use it
voice-none = No voice
voice-failed = The voice could not speak. Check that the speakers work.
no-voices = No voice was found on this device.
no-voice-for = No voice was found for { $language }.
voice-install = A grown-up can install espeak-ng.
voice-add = A grown-up can add one in the system's speech settings.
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
progress-caption = Marks and missed words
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
course = Course
course-title = Spelling course
course-next = Next stop
next-stop = Walk on
lands = Lands
land-jungle = Banana Jungle
land-beach = Coconut Coast
land-desert = Golden Desert
land-forest = Mushroom Wood
land-snow = Snowy Peaks
land-moon = Moon Valley
map-spoken = The next stop is { $stop }. Press the green button to go.
stop-stars = Stars: { $count } of 3
english-british = British spelling
english-american = American spelling
stage = Stage { $number }
week-name = Stage { $stage }, week { $week }
week-title = Stage { $stage }, week { $week }: { $topic }
week-set = Set as a task
week-copy = Change a copy
lists-advice = Type a new list, open a file, or paste words from a document, a spreadsheet or Quizlet. You see what was read before it becomes a list.
my-lists-advice = Press New, and type your own spellings. They are kept here.
new-list = New
play = Play
edit = Edit
delete = Delete
deleted = Deleted: { $name }
undo = Undo
draft-title = Not saved: { $name }
draft-continue = Go on editing
list-name-empty = Give the list a name.
list-name-long = A list's name has at most { $most } characters.
list-name-taken = There is already a list called { $name }.
one-file-at-a-time = Only the first file was opened. Open the others one at a time.
clipboard = The clipboard
paste-failed = The program that you copied from does not answer. Copy the text again.
paste-unreadable = What was copied could not be read as text. Save it as a file, and open that.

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
cell-word = Word { $row }
cell-hint = Hint { $row }
row-left-out = Left out. { $text }.
take-in = Take in
remove-row = Remove row { $row }
rows-above = Rows above
rows-below = Rows below
save = Save
editor-no-words = There is no word to play yet.
draft-kept = Kept as a draft.
draft-not-used = These are the saved words of "{ $name }". Your unsaved changes are not in them: press Edit in Grown-ups, Word lists, then Save.
saved-as-copy = This list was changed somewhere else meanwhile. That version stays, and yours is "{ $name }".
lists-made = { $count ->
        [one] One list was made.
       *[other] { $count } lists were made.
    }
ask-language = Which language are these words in? Until you say, they have no voice.
list-rule = Rule
homophone-warning = "{ $word }" sounds like "{ $twin }". Give it a sentence as its hint.
topic-encoding = Wrong accents?
borrowed-hint = borrowed: { $hint }
topic-language = Language
language-none = Not stated
column = Column { $number }
chosen = chosen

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
link-beside-own = These are the link's words. Your own version in My lists is left as it is.
link-cut-short = This link is cut short. Copy all of it, or ask for it again.
link-damaged = This link is damaged. Ask for it again.
link-newer = This link needs a newer version of the game.
link-swollen = This link unpacks to more than the limit of { $kibibytes } KiB, so it was not opened.
link-bad-seed = This link's seed is not a whole number.
link-list-too-long = This list is too long for a link, which holds { $kibibytes } KiB. Send the file instead.
link-long = This link has { $count } characters, and Google Classroom takes only 2,024.
site-invalid = That is not a web address, such as https://school.example/banana/

## Teams

class = Class
teams = Teams
teams-caption = Take turns on the projector
teams-advice = Each team has a word in turn. How many teams are there?
teams-count = { $count } teams
teams-stop = Stop teams
teams-restart = Start again
teams-lose-scores = This game is not over, and its scores would be lost: { $scores }.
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

register = Register
register-advice = Copy your register from anywhere and paste it here, or open its file. Only names and groups are kept.
check-register = Check the names
role-first-name = First name
role-surname = Surname
role-group = Group
no-column = None
register-name-request = Correct the name, or erase it to leave it out.
group-of = { $name }'s group
new-group = New group
whole-class = Whole class
too-many-names = A register has at most { $most } names.
register-too-large = That is too much text for a register. Copy only the names and the groups.
no-names = No names were found. Copy a column of them, or the whole register.

## Setting a task

task = Task
tasks = Tasks
tasks-advice = A task is a list, an activity, and who it is for. The plan sets each week's by itself, so this page is for any others.
task-for = For
task-part = It has the next { $size } of the list's { $count } words.
task-set = Set the task
task-needs-register = In class, children tap their names, so first paste a register, under Classes.
venue-class = In class
venue-home = At home
venue-class-advice = The link holds first names and any spelling help.
venue-home-advice = The link holds no names.
show-code = Code and link
task-sit-here = Do it here
print = Print
roll-count = Handed in: { $done } of { $count }
correct-words = Correct words
correct-question = The list has changed. Is { $count ->
        [one] this task
       *[other] each of these tasks
    } to change too?
correct-word = "{ $was }" becomes "{ $now }"
correct-hint = A new hint for "{ $word }"
correct-move = { $name }: from { $from } to { $to }
correct-no-moves = No mark that is here moves
correct-leave = Leave as set
correct-apply = Correct
correct-done = Corrected. Give the link again to anyone who has yet to begin.
dictate = Say the words
dictation-place = Word { $number } of { $count }
dictation-muted = The sound is off. Listen turns it on.
dictation-script = With no voice, read the words from the printed script.
show-word = Show the word

## Sitting a task

task-tap-name = Tap your name.
task-type-name = Type my name
task-other-name = Another name
task-are-you = Are you { $name }?
task-is-me = Yes, that's me
task-not-me = No
task-goes-on = You will go on at word { $number }.
task-goes-on-learning = You will go on where you stopped.
task-resit = You have done this test. Your first mark is the one that counts.
task-pause = { $name }, you can stop now and go on later.
task-go-on = Go on
task-stop = Stop for now
next-child = Next child
task-leave = Leave the task
task-leave-sum = For a grown-up: what is { $one } × { $other }?
task-leave-wrong = That is not the answer. Ask a grown-up.
task-is-open = A task is open. A grown-up must leave it first.

## Handing in

hand-in = Hand in
hand-in-advice = Show the code to your teacher, or send the link.
hand-in-codes = Show all { $count } codes to your teacher, or send the link.
code-number = Code { $number } of { $count }
scan = Scan
scan-advice = Hold each code to the camera. No picture leaves this device.
scan-no-camera = No camera could be opened. Allow it in the browser, or paste the links.
scan-not-results = That code holds no results. Press Hand in on the pupil's device.
paste-results = Paste results
paste-results-caption = Any text with pupils' links
no-results = There is no link with results in that. Paste the links that Hand in gave.
taken-in = Taken in
intake-taken = { $rounds } { $rounds ->
        [one] answer was
       *[other] answers were
    } taken in, from { $names }.
intake-repeats = { $count } { $count ->
        [one] link was
       *[other] links were
    } here already.
intake-nothing = Nothing was taken in.
intake-removed = Kept, but not in the report, because they were removed: { $names }. Bring them back under Classes to see their results.
intake-likely = { $name } is not on the register, and may be { $pupils }. Answer with Check names, in the Markbook.
intake-stranger = { $name } is not on the register. Say who it is with Check names, in the Markbook.
intake-erased = Not taken in, because they were erased: { $names }.
intake-fault = Link { $number }, from { $name }: { $reason }
no-name = someone unknown
check-names = Check names
who-is-likely = Is { $name } { $pupil }?
who-is-other = Someone else
who-is-new = A new pupil
who-is-added = { $name } is now on the register.

## The markbook

markbook = Markbook
markbook-key = A dash: set, but missing. A star: unfinished, or a word was seen.
practice-key = Words right first time, every time. Not marks. * Unfinished, or only tiles.
test-work = Tests
out-of = out of
mark-out-of = Mark /{ $count }
mark-unfinished = { $count } not answered
practice-unfinished = not finished
mark-seen = { $count } { $count ->
        [one] word
       *[other] words
    } seen
mark-resit = resit { $score }
choose-pupil = Choose a pupil
marks-enter = Enter marks
still-wrong = Still wrong
and-more = { $words }, and { $count } more
pupil-practice = Words practised: { $count }
column-pupil = Pupil
column-date = Date
column-mark = Mark
column-slips = Missed words, and what was written
as-of = As of { $date }

## The report

report = Report
report-heading = { $list } · { $skill }
report-empty = There is nothing here yet. Set a task, and scan or paste what the pupils hand in.
report-unreadable = The history cannot be read: { $cause }.
workbook-failed = Excel cannot hold this table ({ $cause }). Save it as CSV.
history-damaged = { $file } is damaged in { $count } { $count ->
        [one] place
       *[other] places
    }, so some answers are missing. Import your latest export to bring them back.
history-newer = Left out, as needing a newer version of the game: { $count } { $count ->
        [one] answer
       *[other] answers
    }.
report-absent = Missing: { $names }
report-tally = { $missed } missed, { $later } later, { $first } first time
test-tally = { $missed } missed, { $right } right
report-when = { $period }, as of { $date }
missed-by = Missed by { $names }
guessing = Guessing
result-first-time = right first time
result-later = right later
result-missed = missed
result-not-tried = not tried
result-seen = word was seen
result-on-tiles = on tiles only
words-on-tiles = { $count } on tiles only
answer-seen = { $result }, but the word was seen
not-played = Missing
misspellings = Misspellings
hardest-first = Hardest first
column-list = List
column-skill = Skill
period-ever = All results
make-list = Make a list of them
slips = Slips
slips-heading = Commonest slips
slips-line = Commonest slips: { $slips }
slips-none = No misspelling has been recorded yet.
reteach = Teach again
reteach-title = Again: { $slip }
weakness = { $slip }: { $words }
weakness-of = { $examples }; { $count } { $count ->
        [one] pupil
       *[other] pupils
    }
slip-group = { $written } for { $wanted }
slip-left-out = { $letters } left out
slip-extra = an extra { $letters }
slip-beat = a beat left out
slip-weak-vowel = a vowel that is hard to hear
slip-ending-drop-e = e kept before an ending
slip-undoubled = a double letter written single
slip-doubled = a single letter written double
slip-silent = silent { $letter } left out
slip-ending-double = no double before an ending
slip-ending-y = y not changed to i
slip-ending-past = the ending ed written as it sounds
slip-swapped = letters swapped
slip-accent = an accent
slip-apostrophe = an apostrophe
slip-join = a space or a hyphen
slip-capital = a capital letter
slip-homophone = a homophone
slip-too-far = too far off to name
teach-choosing = These tries sound right: teach choosing the spelling.
teach-listening = These tries do not sound right: teach listening.
teach-both = Tries that sound right: { $right } of { $count }. Teach listening, and then choosing.
nothing-missed = No word is still wrong.
missed-list = Missed in { $list }
missed-words = Words to practise

## Paper

paper-name = Name
paper-cover = Look, cover, write, check
paper-cover-advice = Look at a word, and say it. Cover it and write it. Then check every letter, and tick it if it is right.
paper-look = Look
paper-write = Cover and write
paper-check = Check
paper-scan = Scan to practise these words.
paper-no-code = This list is too long for a code that can be photocopied, so the sheets have none. Share its link, or print fewer words.
paper-landscape = This is a wide page. If the preview shows it upright, choose Landscape there.
paper-search = Word search
paper-search-advice = The words run across, down, or down at a slant.
paper-answers = Word search: the answers
paper-test = Spelling test
paper-script = The teacher's script
paper-script-advice = Say the number and the word, then the sentence, and then the word again.
paper-sentence = Sentence or hint
too-long-to-print = This list has { $count } words, and at most { $most } can be printed.

## Moving house

export = Export
export-failed = Nothing was exported: { $cause }.
export-lacks = The export lacks one file: { $cause }. Import an earlier export to bring back what that file held.
import = Import
import-caption = Add what Export has saved
imported = Added: { $players } { $players ->
        [one] pupil
       *[other] pupils
    }, { $rounds } { $rounds ->
        [one] answer
       *[other] answers
    } and { $lists } { $lists ->
        [one] list
       *[other] lists
    }.
imported-nothing = Everything in it was here already.
imported-changes = Brought up to date: { $kinds }.
imported-deleted = Deleted, here or on the other device: { $lists }.
imported-conflict = "{ $list }" was changed on both devices. The version that is kept lacks these changes: { $words }.
imported-erasures = Erased for good, as on the other device: { $names }.
imported-by-name = Merged by name with a pupil who was here: { $names }. If that is another child, undo it on the pupil's page.
imported-namesakes = New, with the name of a pupil who was here: { $names }. If they are the same children, merge them.
imported-erased = Left out, as belonging to pupils who were erased here: { $rounds } { $rounds ->
        [one] answer
       *[other] answers
    }.
imported-damaged = Its history is damaged in { $count } { $count ->
        [one] place
       *[other] places
    }, so it lacks some answers.
imported-set-aside = The damaged part of the history has been moved to { $file }.
merge-namesakes = Merge them
bring-back-lists = Bring back lists
namesakes-merged = Pupils merged: { $count }. Each pupil's own page can undo it.
last-exported = Last exported on { $date }.
never-exported = Never exported from here.
results-unsaved = Some results could not be saved, and last only until the game is closed. Export now.
new-year = New year
new-year-caption = Export, then clear results
device-title = Check this device
device-caption = Try a tablet's voice, sound, storage and connection before the class uses it.
device-elsewhere = This check is for tablets. On each, open the game's web page, and then the desk's Settings.
device-run = Try everything
device-waiting = No answer yet.
device-works = Works
device-look = Look at this
device-voice = Voice
device-voice-works = It said “banana”. If you heard nothing, turn the volume up, and turn silent mode off.
device-voice-none = It has no English voice of its own. Add one in the device's settings for speech. Until then, read a test's words aloud yourself.
device-voice-fails = Its voice did not start. Try again, and then restart the device.
device-sound = Sound
device-sound-works = It played a beep. If you heard nothing, look at the volume and any headphones.
device-sound-fails = It could not play a sound. Close any call or other app, and try again. The game works in silence too.
device-storage = Storage
device-storage-works = It can save, and the browser has agreed to keep what is saved.
device-storage-passing = It can save, but the browser may clear it in a long break. Use a normal tab, not a private one, and take in the results each week.
device-storage-fails = It cannot save, so answers would be lost. Free some space, and let this site store data in the browser's settings.
device-camera = Camera
device-camera-works = It can scan the codes that tablets hand in.
device-camera-refused = It was not allowed. To scan results here, allow the camera in the browser's settings for this site. A child's tablet does not need it.
device-camera-fails = No camera could be used. It needs an address that begins with https, and no other app using it. You can paste results instead.
device-offline = Working offline
device-offline-works = The game is kept here, and starts with no connection.
device-offline-fails = The game is not kept here yet. Wait a minute, and try again. It needs an address that begins with https, and a tab that is not private.
device-server = School server
device-server-works = It answers at this address.
device-server-none = This address has none, so results are handed in by code or link. If your school has one, open the game at its address.
device-server-fails = This address does not answer properly. Look at the Wi-Fi, and then ask whoever looks after your computers. Answers wait on the device meanwhile.
new-year-advice = First export this year's results. Then you can clear them, with the tasks, the marks and the treasures. Names and lists stay.
new-year-check = Check that you have the exported file. After clearing, it is the only copy of { $count } { $count ->
        [one] answer
       *[other] answers
    }.
clear-results = Clear results
new-year-started = A new year has begun. Cleared: { $count } { $count ->
        [one] answer
       *[other] answers
    }.
import-not-an-export = this is neither a file that Export wrote nor a text with results in it
import-newer = it needs a newer version of the game
import-damaged = it is damaged or cut short, so nothing was taken from it
import-not-rounds = its history holds far more than any answers could, so nothing was taken from it

## The daily word

calendar = Calendar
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
treasure-lacking = Save { $count } more. New words earn bananas, and so does coming back.
treehouse = Treehouse
friends = Friends
gift-friend = A new friend for your treehouse: { $name }!
gift-fixture = Your treehouse has grown: { $name }!
gift-thanks = Hooray!
fixture-floor = Floor
fixture-ladder = Ladder
fixture-hut = Hut
fixture-swing = Swing
fixture-fence = Fence
fixture-bunting = Bunting
fixture-slide = Slide
fixture-garden = Garden
fixture-lanterns = Lanterns
fixture-lookout = Lookout
fixture-cabin = Cabin
fixture-bridge = Bridge
fixture-telescope = Telescope
fixture-basket = Basket
fixture-flag = Flag
treasure-here = You are here
treasure-go = Go there
treasure-worn = Wearing it
treasure-wear = Wear it
place-jungle = Jungle
place-beach = Beach
place-desert = Desert
place-forest = Forest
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
rename = Rename
rename-request = What shall { $name } be called?
name-taken = There is already a player called { $name }.
remove = Remove
player-removed = { $name } has been removed.
remove-caption = Hides the name and results
bring-back = Bring back
bring-back-caption = With every result
player-back = { $name } is back.
merge = Merge
merge-caption = One child, listed twice
merge-whom = Who is { $name }?
merged = { $from }'s results now count for { $into }.
undo-merge = Undo merge
separated = { $name } is a separate pupil again.
erase-player = Erase for good
erase-player-caption = The name and every result
erase-question = Erase { $name } and { $count } { $count ->
        [one] answer
       *[other] answers
    } from this device? It cannot be undone. Files that you have exported still hold them.
erase-now = Erase
player-erased = { $name } has been erased.
same-name = The same name
rounds-played = { $count } { $count ->
        [one] round
       *[other] rounds
    } played
another-child = Another child
who-unsure = Is it the same child?
same-as-above = The same child as above, in both groups
register-others = Left out, as staff, parents or leavers: { $names }
another-child-caption = With results of their own
guest-question = Guest has played { $rounds } { $rounds ->
        [one] round
       *[other] rounds
    } and saved { $bananas } { $bananas ->
        [one] banana
       *[other] bananas
    }. Was that you?
guest-take = Yes, that was me
guest-take-caption = Keep rounds and treasures
guest-leave = No, I am new
guest-leave-caption = Start from the beginning

## Typing

space = Space
erase = Erase
done = Done
next = Next
start = Start
secret-title = { $setter }'s word
pair-name = Change name
pair-point = A point for { $name }!
pair-no-point = No point for { $name } this time.
pair-swap = Swap over
secret-show = Check it
secret-hide = Hide it
secret-request = Type a secret word. No peeking, { $guesser }!
secret-hint-title = { $setter }'s hint
secret-hint-request = Give { $guesser } a hint, or leave this empty.

## Progress

most-missed = Most-missed words
most-missed-empty = None so far!
times-lost = lost { $count }×

## The desk

desk = Teacher's desk
first-class = My class
pin-invalid = A PIN has 4 to 8 digits.
no-such-page = There is no such page.
opened-in-game = Look for it in the game's window.
gone = That is not here. It may have been deleted or changed in another window.
last-year = Last 12 months
term = Term
unknown-word-like = "{ $word }" is not in the dictionary. Is it "{ $like }"?
unknown-word = "{ $word }" is not in the dictionary.
month-short = { $month ->
        [1] Jan
        [2] Feb
        [3] Mar
        [4] Apr
        [5] May
        [6] Jun
        [7] Jul
        [8] Aug
        [9] Sep
        [10] Oct
        [11] Nov
       *[12] Dec
    }
weekday-name = { $day ->
        [1] Monday
        [2] Tuesday
        [3] Wednesday
        [4] Thursday
        [5] Friday
        [6] Saturday
       *[7] Sunday
    }
date-short = { $order ->
        [month] { $month } { $day }
       *[other] { $day } { $month }
    }
date-long = { $order ->
        [month] { $date }, { $year }
       *[other] { $date } { $year }
    }
percent = { $value }%
cancel = Cancel
are-you-sure = Are you sure?
qr-code = QR code
not-yet = Not yet
begun = Begun
finished = Done
this-week = This week
plan = Plan
pupils = Pupils
results = Take in results
classes = Classes
skip-to-page = Skip to the page
lock = Lock the desk
to-game = Back to the game
cannot-show = This cannot be shown
trend-rising = Rising
trend-steady = Steady
trend-falling = Falling
average = Average
trend = Trend
homework-done = Homework done
words-learned = Words learned
marks-over-time = Marks over time
still-hard = Still hard
card-advice = Scan once at home.
pupil-cards = Pupil cards
week-of = Week of { $date }
week-before = Week before
week-after = Week after
homework-link = Homework link
test-code = Test code
paste-register = Paste a register
begin-with-register = Begin with your pupils' names. Then plan a term, and each week will be waiting here.
plan-term = Plan a term
nothing-planned = Nothing is planned for this week.
homework-from = Homework, from { $date }
lesson-monday = Monday's lesson
placement-set = Find the class's levels
placement-advice = Each pupil spells up to 25 English words, which get easier or harder to suit them. It needs a device with an English voice, and gives no mark.
level-begins-at = Begins at
level-mend-first = Mend first
groups-proposed = Proposed groups
group-names = Otters, Owls, Foxes, Hares, Badgers, Robins
group-from = Group that begins at { $week }
groups-make = Make these groups
groups-make-advice = These pupils leave their other groups. Anyone who has not finished stays put.
groups-made = The groups are made. Their first weeks are chosen below, and are planned once you fill in the term.
test-on = Test, on { $date }
no-marks-yet = No marks yet.
commonest-slip = Commonest slip
print-sheets = Print the sheets
need-names = Results have come under names that are not on the register: { $names }.
need-homework = The homework is open, and has not been given out.
give-out = Give it out
need-marks = No mark has come for the test of { $date }: { $names }.
open-test = Open the test
need-group = In no group, and so given none of the groups' work: { $names }.
groups = Groups
needs-you = Needs you
plan-advice = Give the term's dates, and say where each group starts. Every week's homework and test then fill in by themselves.
change-term = Change the term
new-term = New term
column-week = Week
holiday = Holiday
no-list = No list
given-out = Given out
withdraw-question = This takes back { $count } { $count ->
        [one] task that has
       *[other] tasks that have
    } been given out. Links that are out still work, and any results still count.
withdraw = Take it back
term-number = Term { $number }
as-planned = As planned
first-day = First day
last-day = Last day
holiday-from = Holiday { $number }, from
holiday-to = Holiday { $number }, to
every-week = Every week
homework-day = Homework opens on
test-day = The test is on
gentle-tests = Tests show boxes and the first letter
group-starts = Where each group starts
group-starts-advice = The course goes on week by week. Your own lists follow one another by title, within their folder.
fill-term = Fill in the term
dates-backwards = Give a first day, and a last day that is not before it.
term-too-long = A term lasts a year at most.
term-overlaps = It shares a week with { $name }, which runs { $days }.
delete-term = Delete the plan of { $name }? Work that has been given out stays, with its marks.
choose = Choose…
swap-week = Swap this week
swap-onward = Go on from this list
repeat-week = Repeat
repeat-week-advice = Next week has the same words, and the rest move a week later.
skip-week = Skip the week
skip-week-advice = This week has no spellings, and the rest move a week later.
drop-week = Skip the list
drop-week-advice = These words are left out, and the rest move a week earlier.
choose-list = Choose a list.
pupil-count = { $count } { $count ->
        [one] pupil
       *[other] pupils
    }
save-groups = Save the groups
move-advice = A move counts from today. Earlier marks stay where they were.
add-group = Add the group
class-name = This class's name
class-stage = Its year's words
new-class = New class
add-class = Add the class
former-pupils = Left or removed
remove-cohort = Remove { $name }? Its pupils leave it, and its planned work goes. Its marks come back if you add the name again.
cohort-name-taken = The name { $name } is in use.
saved = Saved.
or-file = Or a file
class-called = Name it, if it is new
column-who = Who it is
cell-name = Name { $row }
add-pupils = Save the register
read-afresh = Read it again
same-child = The same child as { $name }
in-class-already = In this class already
not-on-register = Not on this register
has-left = { $name } has left the class
chosen-twice = two rows are given as the same child.
names-checked = There is no name to check.
show = Show
find-pupil = Find a pupil
apply = Apply
wrong-words = Wrong words
marks-how = Type the numbers of each pupil's wrong words, or 0 for all right, and press Enter for the next pupil. Empty a box to take your own marks back.
save-marks = Save the marks
no-such-word = "{ $word }" is none of the test's { $count } words.
words = Words
reteach-nothing = Tick at least one pupil and one word.
key-words-known = Year's words known
key-words-advice = The year's words are the { $count } statutory or common words of stage { $stage }. One that has not been asked counts as not known.
choose-stage = Choose its year's words under Classes.
print-all = Print all
all-play = All play, list by list
pupil-details = Name and help
words-played = Words played
visitor = This pupil has done a class's task on this device. Those marks are for the teacher, and are not shown here.
print-card = Print the card
wide-letters = Wide spacing
help-advice = A code for the class carries this at once. A home gets it from the pupil's card, so print that again after a change.
course-and-packs = Course and packs
bin = Bin
folder = Folder
pick = Select { $name }
open-or-paste = Open a file, or paste
type-list = Type a list
find-title-or-word = Find a title or a word
search = Search
nothing-found = No list has that.
into-folder = Folder for the selected lists
move = Move
binned = Moved to the bin.
stage-and-age = Stage { $number }, age { $from }–{ $to }
bin-empty = The bin is empty.
empty-bin = Empty the bin
empty-bin-question = The words in the bin will be gone for good. Their marks stay.
class-code = Class code
spellings-request = Type or paste the words, on separate lines or with commas between them.
words-are-right = They are right as they are
too-many-spellings = This box takes { $most } words. Open a longer list under Word lists.
remedy-choose = choose below
remedy-point = point at them in the file below
open-advice = Word, PDF, PowerPoint, Excel, text and more can be read. You see what was read before a list is made.
the-file = The file
pen-advice = If a colour is wrong, choose what it should be, and press it. Whatever is like it follows.
pen-word = Words
pen-hint = Hints
pen-heading = Heading
pen-rule = Spelling rule
pen-out = Leave out
pen-cut = Cut apart
pen-join = Join to the next
pen-undo = Undo
swap-advice = Turn words and hints round
more-rows = Further rows, not shown here: { $count }
will-be-made = What will be made
part-all = All
part-same = Made already
part-differs = Differs from “{ $name }”
make-lists = Make { $count } lists
update-lists = Update my lists
update-list = Update “{ $name }”
make-copies = Keep those, and make new ones
lists-outcome = Lists made: { $made }. Updated: { $updated }. The same as before: { $same }.
none-ticked = Tick at least one list.
no-language = None of these: no voice
editor-advice = Paste a column of words or hints into any box, and it fills downward. Write grey|gray for two right spellings, and read|say:red to guide the voice.
check-words-now = Check the words
discard = Discard
capitals-usual = Count only in German
capitals-on = Count
capitals-off = Do not count
capitals = Capitals
borrow = Borrow pictures and hints for words that have none
new-task = New task
venue = Where
activity = Activity
bananas-in-guess = Bananas in Guess
gentle-task = Gentle
exact-accents = Accents have their own keys
due = Due, if not the same day for a test or a week on
task-from-link = This task came by a link. Open it to go on with it, or to hand it in.
start-camera = Start the camera
choose-file = Choose a file first.
automatic = Automatic
pins = PINs
desk-pin = PIN for this desk
task-pin = PIN for leaving a task
pin-advice = The second goes to the tablets in each code that you show from now on, so let it differ from the first.
set-pin = Set the PIN
remove-pin = Remove the PIN
site-advice = Links and codes lead to the game's web page. Whoever looks after your computers can give you its address.
backups = Backups
backup-downloads = A backup goes to your downloads whenever a test's marks have come in.
backup-kept = After every change, the desk keeps a backup in:
backup-file = Keep a backup in a file
export-first = Press Export first, and keep the file.
unlock = Unlock
pin-forgotten = Forgotten it?
pin-rescue = A backup of this class
pin-wait = There have been too many tries. Wait a minute.
pin-wrong = That is not the PIN.
not-own-backup = That backup is not of this class, or is older than the PIN.
card-erased = The pupil on this card has been erased from this device.
card-taken = Hello, { $name }! This device now knows you.
export-dropped = This is a backup. Import it on the desk, under Settings.
played-once = To keep these words, open them under Grown-ups, Word lists.
teachers-desk-caption = Plan, markbook and classes
which-words = Which words are yours?
task-leave-pin = For the teacher: type the PIN.
desk-forbidden = Open the desk from the game, under Grown-ups, or by the address that "falling-banana desk" prints.
desk-not-opened = The desk did not open ({ $cause }). The command "falling-banana desk" prints its address.
desk-opened = The desk is in your browser. It works while this window is open.
desk-running = The desk is at this address until you press Ctrl+C.
no-browser = No browser opened: { $cause }
draft-not-kept = The draft could not be kept.
paste-too-long = That is too long to paste here. Use "Open a file, or paste" under Word lists.

## A child's device at school

homework = Homework
your-words = Your words
homework-all-done = All done. Well done!
no-homework = There is no homework now.
no-words-yet = Your words have not come yet.
no-names-yet = There are no names here.
homework-start = Start
homework-again = Do it again
more-games = More games
other-class = Other class
work-arrived = All your work has reached school.
work-unsent = Your work is waiting to be sent.
work-offline = Your work is waiting for a connection.
work-waits-for-school = Your work is waiting for the school.
calling-school = Waiting to hear from the school…
no-connection = Waiting for a connection.
school-not-ready = The school is not ready yet.
pass-shut-out = Ask your teacher for a new code.
test-over = The test is over. Your answers so far count.
link-elsewhere = That link is for { $site }. Open it in the browser's address bar.
link-needs-address = Give the whole link, with its web address.

## The desk and a school's server

school-server = School server
server-connect = Connect this class
server-advice = With a school server, homework goes home and results come back by themselves, and a colleague sees the same markbook. The server cannot read any of it.
server-address = The server's address
joining-code = Joining code
joining-code-advice = Ask whoever runs the server for its joining code.
connect = Connect
server-connecting = Connecting…
server-settled = Connected. Everything here has reached the server.
server-sending = Some changes have yet to reach the server.
server-leaving = The class is waiting to be taken off the server.
server-offline = The server cannot be reached, so no results are coming in.
server-offline-unsent = The server cannot be reached. No results are coming in, and your changes are waiting here.
server-absent = There is no Falling Banana server at { $site }. Disconnect, and go on with links and codes.
server-wrong-code = The server does not accept that joining code.
server-wiped = The server has lost this class and has a new joining code. Give that, and every device sends its work again.
server-shut-out = This staff link has been replaced, or the class has been taken off the server. All that was here is still here.
server-full = The server has no room for some changes, which are waiting here. Tell whoever runs it.
server-newer = A colleague has a newer version of the game. Nothing comes or goes until this one is updated.
server-refused = Refused as damaged or out of place: { $count }
server-lists-too-large = Too large for the server, and so only on this computer: { $lists }. Tasks that you set from them still go.
staff-link = Staff link
staff-link-advice = It opens the whole class on another computer: for a colleague, or if this browser is cleared. Print its sheet now, and keep it safe.
staff-link-warning = Whoever has this can read and change every name and mark of the class.
staff-sheet-advice = Keep this sheet locked away. To open the class on another computer, scan the code or type the link. Nobody else can give you another, not even whoever runs the server. If it is lost, replace it on the desk.
show-staff-link = Show the staff link
print-staff-sheet = Print the sheet
staff-open = Open a class by its staff link
staff-open-advice = For a class that is on the server already, or after its link has been replaced.
staff-open-warning = The class's names and marks will be kept on this computer. Do this only on one that pupils do not use, or give its desk a PIN.
staff-open-here = Open the class here
not-a-staff-link = That is not a staff link. Paste the whole of it.
tablets-code = Tablets' code
tablets-code-advice = Scan it once with each of the class's tablets.
tablets-code-warning = Whoever has this sees first names, can play as any pupil, and can sit a test while it is open. Do not send it home.
show-tablets-code = Show the tablets' code
server-cards-advice = A card opens one child's homework and progress, and nothing else. Cards that were printed before the class was connected do not, so print them again.
print-cards = Print the cards
print-card-of = Print the card of { $name }
lost-card = Whose card is lost?
replace-pass = Replace
replace-card = Replace the card
replace-tablets = Replace the code
replace-staff = Replace the link
replace-everything = Replace everything
replace-card-question = Replace the card of { $name }? Each device that has scanned the old one needs the new one. No work is lost.
replace-tablets-question = Replace the tablets' code? Every tablet must then scan the new one. No work is lost.
replace-staff-question = Replace the staff link? Your colleagues then need the new one. If a stranger may have opened the old one, they have the cards and the tablets' code too, so replace everything instead.
replace-everything-question = Replace the staff link, the tablets' code and every card? All must then be given out again. No work is lost.
pass-replaced = Replaced. The old one stops working as soon as this has reached the server.
disconnect = Disconnect
disconnect-advice = This computer stops sending and receiving. The class's other devices go on.
disconnect-question = Disconnect this device? It keeps what it has. To connect it again you need its link, code or card.
take-off = Take off the server
take-off-advice = Erases all of the class's messages from the server, as at the end of a year.
take-off-question = Take { $name } off the server? Its staff link, its tablets and every card stop working. Each device keeps what it has, and work that has not reached you never will.
remove-connected = It is also taken off the school server, for your colleagues and every card.
device-has-card = This device has the card of { $name }.
device-is-tablet = This device is a tablet of { $class }.
task-goes-by-server = It is on the pupils' cards and the tablets from { $date }.
start-test = Start the test
start-test-again = Start it again
watch-test = Watch the test
finish-test = Finish the test
test-is-open = The test is open
test-is-open-advice = Each child taps their name on one of the class's tablets.
test-is-closed = The test is closed
test-is-closed-advice = A tablet that was offline sends its answers when it is back, and they count.
need-finish = The test of { $date } is still open on the tablets.

## In a browser

browser = this browser
browser-full = its storage is full
browser-forbidden = it does not let this site keep anything
browser-lost = it has lost touch with its storage
copy-refused = The browser will not copy this by itself. Select it, and copy it.

## The page, while the game is not running. Each is one line of plain text.

page-loading = Loading…
page-late = If nothing happens, check the connection and load the page again.
page-no-script = The game needs JavaScript, which is turned off.
page-no-download = The game could not be downloaded. Check the connection.
page-refused = This web space does not give out the game's .wasm file. Ask whoever runs it to allow such files, and to check that it was uploaded.
page-sandboxed = The page around the game has shut it in a sandbox. Open the game in a tab of its own, or have its frame given allow-same-origin.
page-no-server = The game cannot start from a file. Open it from a web server.
page-too-old = This browser is too old for the game, or has WebAssembly turned off. Safari, an iPad or an iPhone needs version 16.4 or later.
page-no-webgl = The game needs WebGL, which this browser does not offer. Turn on graphics acceleration in its settings, or try another browser.
page-graphics-lost = The browser has stopped the game's graphics. Your round is kept.
page-crashed = The game has stopped because of a fault. Your finished rounds are kept.
page-again = Try again
page-no-desk = The desk could not be downloaded. It needs the internet the first time.
page-desk-failed = The desk could not do that. If it was a file, it may be too large for this browser.
page-working = Still working…
page-stop = Stop

## The console. Scripts read it, so the English is fixed from here to the end.

no-window = No window can be opened: { $cause }. Playing in the console.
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
word-repeat = You have already tried that word.
solve-how = Enter solve, and then the whole word.
team-commands = { $turn }. Enter !undo after a slip, or !pass for another word.
tally = You have won { $won } out of { $played } games of { $game }. Keep playing!

## Spelling in the console

listen-and-write = Listen, and write the word. Enter ? to hear it again, or ?? for slowly.
look-at-word = Look at the word: { $word }
ask-cover = Press Enter to cover it.
ask-start = Press Enter when you are ready.
ask-word = Your word:
ask-copy = Copy the word:
ask-choice = Your choice, or Enter to skip:
ask-sentence = Your sentence:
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
check-encoding = Encoding: { $name }
check-guessed-encoding = Encoding: { $name } (guessed)
check-language = Language: { $code } ({ $name })
check-sheets = Sheets: { $names }
check-parts = Parts, for --sheet: { $names }
console-no-language = The list's language is not known, so there will be no voice. For one, use --language, or begin the file with a line such as "# language: en".
check-words = Words: { $count }
check-hints = Hints: { $count }
check-first = First word: { $word }
check-first-hinted = First word: { $word } (hint: { $hint })
check-unclear = Unclear: { $doubt }
check-skipped = Skipped: { $count }
check-line = line { $line }, "{ $text }": { $reason }
check-more = and { $count } more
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
no-tests = no test has been set or sat
no-such-pupil = no pupil is called "{ $name }", only: { $others }
no-such-group = no group is called "{ $group }", only: { $others }
names-waiting = Left out until you say who they are, with Check names in the desk's Markbook: { $names }
report-ending = the name must end in one of: { $endings }
hardest-first-heading = Hardest first:
wrote = wrote { $words }
other-lists = For --list: { $lists }
output-in-the-way = it exists and is not { $kind ->
        [export] an export
        [report] a report
       *[rounds] a table of rounds
    }; choose another name, or use --force to replace it
export-refused = nothing was exported: { $cause }
not-a-file = this is not a file
links-unread = { $count } { $count ->
        [one] link
       *[other] links
    } could not be read
output-failed = cannot write the output: { $cause }
file-unwritten = { $file }: cannot be written: { $cause }
