### What only the desk says, which a child's device need not download.

## Choosing words

stage = Stage { $number }
week-set = Set as a task
week-copy = Change a copy
lists-advice = Type a new list, open a file, or paste words from a document, a spreadsheet or Quizlet. You see what was read before it becomes a list.
play = Play
edit = Edit
delete = Delete
deleted = Deleted: { $name }
draft-title = Not saved: { $name }
draft-continue = Go on editing

## The editor

editor-title = Check the list
list-name = Name of the list
list-of-date = List { $date }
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
saved-as-copy = This list was changed somewhere else meanwhile. That version stays, and yours is "{ $name }".
lists-made = { $count ->
        [one] One list was made.
       *[other] { $count } lists were made.
    }
ask-language = Which language are these words in? Until you say, they have no voice.
list-rule = Rule
topic-encoding = Wrong accents?
borrowed-hint = borrowed: { $hint }
topic-language = Language
language-none = Not stated
column = Column { $number }

## Teams

class = Class

## The class

register-advice = Copy your register from anywhere and paste it here, or open its file. Only names and groups are kept.
check-register = Check the names
role-first-name = First name
role-surname = Surname
role-group = Group
no-column = None
register-name-request = Correct the name, or erase it to leave it out.
group-of = { $name }'s group
new-group = New group
too-many-names = A register has at most { $most } names.
register-too-large = That is too much text for a register. Copy only the names and the groups.
no-names = No names were found. Copy a column of them, or the whole register.

## Setting a task

task = Task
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

## Handing in

scan = Scan
scan-advice = Hold each code to the camera. No picture leaves this device.
scan-no-camera = No camera could be opened. Allow it in the browser, or paste the links.
scan-not-results = That code holds no results. Press Hand in on the pupil's device.
paste-results = Paste results
paste-results-caption = Any text with pupils' links
no-results = There is no link with results in that. Paste the links that Hand in gave.
taken-in = Taken in
check-names = Check names
who-is-likely = Is { $name } { $pupil }?
who-is-other = Someone else
who-is-new = A new pupil
who-is-added = { $name } is now on the register.

## The markbook

practice-key = Words right first time, every time. Not marks. * Unfinished, or only tiles.
test-work = Tests
out-of = out of
mark-out-of = Mark /{ $count }
choose-pupil = Choose a pupil
marks-enter = Enter marks
and-more = { $words }, and { $count } more
pupil-practice = Words practised: { $count }
column-pupil = Pupil
column-date = Date
column-mark = Mark
column-slips = Missed words, and what was written

## The report

report = Report
report-empty = There is nothing here yet. Set a task, and scan or paste what the pupils hand in.
workbook-failed = Excel cannot hold this table ({ $cause }). Save it as CSV.
result-seen = word was seen
not-played = Missing
misspellings = Misspellings
hardest-first = Hardest first
column-list = List
column-skill = Skill
make-list = Make a list of them
slips = Slips
slips-line = Commonest slips: { $slips }
reteach = Teach again
nothing-missed = No word is still wrong.
missed-list = Missed in { $list }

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
import = Import
import-caption = Add what Export has saved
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
new-year-on-server = First take { $name } off the school server, which would keep this year's results. Connect it again afterwards.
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

## Players

rename = Rename
rename-request = What shall { $name } be called?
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
who-unsure = Is it the same child?
same-as-above = The same child as above, in both groups
register-others = Left out, as staff, parents or leavers: { $names }

## Progress

most-missed = Most-missed words
most-missed-empty = None so far!
times-lost = lost { $count }×

## The desk

no-such-page = There is no such page.
opened-in-game = Look for it in the game's window.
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
make-lists = Make the ticked lists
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
not-own-backup = That backup is not of this class, or is older than the PIN.
draft-not-kept = The draft could not be kept.
paste-too-long = That is too long to paste here. Use "Open a file, or paste" under Word lists.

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
