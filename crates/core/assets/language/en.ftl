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
week-name = Stage { $stage }, week { $week }
week-title = Stage { $stage }, week { $week }: { $topic }
my-lists-advice = Press New, and type your own spellings. They are kept here.
new-list = New
undo = Undo
list-name-empty = Give the list a name.
list-name-long = A list's name has at most { $most } characters.
list-name-taken = There is already a list called { $name }.
one-file-at-a-time = Only the first file was opened. Open the others one at a time.
clipboard = The clipboard
paste-failed = The program that you copied from does not answer. Copy the text again.
paste-unreadable = What was copied could not be read as text. Save it as a file, and open that.

## The editor

word-count = { $count } { $count ->
        [one] word
       *[other] words
    }
draft-not-used = These are the saved words of "{ $name }". Your unsaved changes are not in them: press Edit in Grown-ups, Word lists, then Save.
homophone-warning = "{ $word }" sounds like "{ $twin }". Give it a sentence as its hint.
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
whole-class = Whole class

## Setting a task

tasks = Tasks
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

## The markbook

markbook = Markbook
markbook-key = A dash: set, but missing. A star: unfinished, or a word was seen.
mark-unfinished = { $count } not answered
practice-unfinished = not finished
mark-seen = { $count } { $count ->
        [one] word
       *[other] words
    } seen
mark-resit = resit { $score }
still-wrong = Still wrong
as-of = As of { $date }

## The report

report-heading = { $list } · { $skill }
report-unreadable = The history cannot be read: { $cause }.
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
result-on-tiles = on tiles only
words-on-tiles = { $count } on tiles only
answer-seen = { $result }, but the word was seen
period-ever = All results
slips-heading = Commonest slips
slips-none = No misspelling has been recorded yet.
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
missed-words = Words to practise

## Moving house

export-lacks = The export lacks one file: { $cause }. Import an earlier export to bring back what that file held.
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
name-taken = There is already a player called { $name }.
same-name = The same name
rounds-played = { $count } { $count ->
        [one] round
       *[other] rounds
    } played
another-child = Another child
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

## The desk

desk = Teacher's desk
first-class = My class
pin-invalid = A PIN has 4 to 8 digits.
gone = That is not here. It may have been deleted or changed in another window.
pin-wrong = That is not the PIN.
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
