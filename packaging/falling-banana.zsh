#compdef falling-banana

autoload -U is-at-least

_falling-banana() {
    typeset -A opt_args
    typeset -a _arguments_options
    local ret=1

    if is-at-least 5.2; then
        _arguments_options=(-s -S -C)
    else
        _arguments_options=(-s -C)
    fi

    local context curcontext="$curcontext" state line
    _arguments "${_arguments_options[@]}" : \
'--pack=[Play a built-in pack or a week of the course, such as animals or stage3-week12]:NAME:(animals birds-and-bugs body food home jobs music-and-tales nature ocean school space sports travel spanish french german three-letters blends long-vowels sight-words homophones misspelled stage1-week1 stage1-week2 stage1-week3 stage1-week4 stage1-week5 stage1-week6 stage1-week7 stage1-week8 stage1-week9 stage1-week10 stage1-week11 stage1-week12 stage1-week13 stage1-week14 stage1-week15 stage1-week16 stage1-week17 stage1-week18 stage1-week19 stage1-week20 stage1-week21 stage1-week22 stage1-week23 stage1-week24 stage1-week25 stage1-week26 stage1-week27 stage1-week28 stage1-week29 stage1-week30 stage1-week31 stage1-week32 stage1-week33 stage1-week34 stage1-week35 stage1-week36 stage2-week1 stage2-week2 stage2-week3 stage2-week4 stage2-week5 stage2-week6 stage2-week7 stage2-week8 stage2-week9 stage2-week10 stage2-week11 stage2-week12 stage2-week13 stage2-week14 stage2-week15 stage2-week16 stage2-week17 stage2-week18 stage2-week19 stage2-week20 stage2-week21 stage2-week22 stage2-week23 stage2-week24 stage2-week25 stage2-week26 stage2-week27 stage2-week28 stage2-week29 stage2-week30 stage2-week31 stage2-week32 stage2-week33 stage2-week34 stage2-week35 stage2-week36 stage3-week1 stage3-week2 stage3-week3 stage3-week4 stage3-week5 stage3-week6 stage3-week7 stage3-week8 stage3-week9 stage3-week10 stage3-week11 stage3-week12 stage3-week13 stage3-week14 stage3-week15 stage3-week16 stage3-week17 stage3-week18 stage3-week19 stage3-week20 stage3-week21 stage3-week22 stage3-week23 stage3-week24 stage3-week25 stage3-week26 stage3-week27 stage3-week28 stage3-week29 stage3-week30 stage3-week31 stage3-week32 stage3-week33 stage3-week34 stage3-week35 stage3-week36 stage4-week1 stage4-week2 stage4-week3 stage4-week4 stage4-week5 stage4-week6 stage4-week7 stage4-week8 stage4-week9 stage4-week10 stage4-week11 stage4-week12 stage4-week13 stage4-week14 stage4-week15 stage4-week16 stage4-week17 stage4-week18 stage4-week19 stage4-week20 stage4-week21 stage4-week22 stage4-week23 stage4-week24 stage4-week25 stage4-week26 stage4-week27 stage4-week28 stage4-week29 stage4-week30 stage4-week31 stage4-week32 stage4-week33 stage4-week34 stage4-week35 stage4-week36 stage5-week1 stage5-week2 stage5-week3 stage5-week4 stage5-week5 stage5-week6 stage5-week7 stage5-week8 stage5-week9 stage5-week10 stage5-week11 stage5-week12 stage5-week13 stage5-week14 stage5-week15 stage5-week16 stage5-week17 stage5-week18 stage5-week19 stage5-week20 stage5-week21 stage5-week22 stage5-week23 stage5-week24 stage5-week25 stage5-week26 stage5-week27 stage5-week28 stage5-week29 stage5-week30 stage5-week31 stage5-week32 stage5-week33 stage5-week34 stage5-week35 stage5-week36 stage6-week1 stage6-week2 stage6-week3 stage6-week4 stage6-week5 stage6-week6 stage6-week7 stage6-week8 stage6-week9 stage6-week10 stage6-week11 stage6-week12 stage6-week13 stage6-week14 stage6-week15 stage6-week16 stage6-week17 stage6-week18 stage6-week19 stage6-week20 stage6-week21 stage6-week22 stage6-week23 stage6-week24 stage6-week25 stage6-week26 stage6-week27 stage6-week28 stage6-week29 stage6-week30 stage6-week31 stage6-week32 stage6-week33 stage6-week34 stage6-week35 stage6-week36)' \
'--list=[Play a list that is kept under My lists in the menu]:NAME:_default' \
'(--console)--link=[Open a link to the game, such as a task'\''s or a pupil card'\''s, in the window]:URL:_urls' \
'--bananas=[Give this many bananas for every word]:N:_default' \
'(--daily --two-player --learn --test --practice)--teams=[Play in this many teams, from 2 to 6, who take a word each in turn]:N:_default' \
'--player=[Keep the score under this name, and play at this player'\''s difficulty]:NAME:_default' \
'--layout=[How the window is laid out]:LAYOUT:((auto\:"to suit the window'\''s shape"
classic\:"the opening scene, scaled to any size"))' \
'--theme=[Take pictures from this folder in place of the built-in ones]:DIR:_files -/' \
'--seed=[Fix the order of the words\: the same number gives a class the same words]:N:_default' \
'--word-index=[Start with this word of the list, counted from 0]:N:_default' \
'--format=[Read the file in this format, whatever it looks like]:FORMAT:((lines\:"one entry a line"
run\:"words in a run"
csv\:"columns split by commas"
tsv\:"columns split by tabs"
semicolon\:"columns split by semicolons"
pipe\:"columns split by bars"
dash\:"word - hint"
colon\:"word\: hint"
quizlet\:"columns, with hints that run over several lines"
blocks\:"a word, then sentences about it"
counts\:"words with their counts"
hunspell\:"spelling dictionary"
mixed\:"each section written its own way"
anki\:"Anki text export"
json\:"JSON"
kvtml\:"KVTML 1 or 2"))' \
'--word-column=[The column with the words\: its number, from 1, or its heading]:COLUMN:_default' \
'--hint-column=[The column with the hints\: its number, from 1, or its heading]:COLUMN:_default' \
'--sheet=[The one part to read\: a sheet, a category, or the words under a heading]:NAME:_default' \
'--slash=[What the slash in mouse/mice means\: two words, either spelling, or a slash]:MEANING:(words spellings itself)' \
'--language=[The list'\''s language, such as es, whose own letters then get keys]:CODE:_default' \
'--encoding=[The encoding of a file that is not Unicode, such as windows-1250 or macintosh]:NAME:_default' \
'--lang=[Speak this language, in the window and in the console\: en, es, fr or de]:CODE:_default' \
'(--word-index --practice --learn --spell --test)--daily[Play today'\''s word, the same for everyone]' \
'(--word-index --practice --learn --spell --test)--two-player[Take turns to hide a word for each other]' \
'(--daily --two-player --link --word-index --practice --learn --spell --test --teams --bananas)--today[Do today'\''s five minutes\: any earlier words that are due, and then this week'\''s]' \
'(--today --word-index --practice --learn --spell --test --teams --bananas)--placement[Find the week of the course to begin at, in at most 25 words]' \
'(--daily --two-player --today --placement --link --word-index --practice --learn --spell --test --teams --bananas)--catch[Catch the bananas that spell each word, in order]' \
'--resume[Start with the words, way of playing, practice and difficulty last chosen in the menu]' \
'--practice[Bring back lost words until each has been won twice running]' \
'(--spell --test --bananas)--learn[Meet the words, then build each from tiles until it can be written]' \
'(--test --bananas)--spell[Hear or see each word and write it, in three tries]' \
'(--bananas)--test[Spell with one try a word, and no marks until the end]' \
'--gentle[Give at least eight bananas and show the hint, or in spelling the first letter]' \
'--console[Play as text, with no window]' \
'--mute[Play no sounds, and speak no words]' \
'--fullscreen[Fill the screen, as F11 does]' \
'--exact-accents[Give accented letters keys of their own]' \
'-h[Print help (see more with '\''--help'\'')]' \
'--help[Print help (see more with '\''--help'\'')]' \
'-V[Print version]' \
'--version[Print version]' \
'::file -- A word list\: text, a spreadsheet, a Word document, JSON, KVTML, or a Quizlet or Anki export:_files' \
":: :_falling-banana_commands" \
"*::: :->falling-banana" \
&& ret=0
    case $state in
    (falling-banana)
        words=($line[2] "${words[@]}")
        (( CURRENT += 1 ))
        curcontext="${curcontext%:*:*}:falling-banana-command-$line[2]:"
        case $line[2] in
            (hangman)
_arguments "${_arguments_options[@]}" : \
'--guesses=[Allow this many guesses, in place of three a letter]:N:_default' \
'--results=[Append each win to this file]:FILE:_files' \
'--seed=[Fix the order of the words\: the same number gives a class the same words]:N:_default' \
'--word-index=[Start with this word of the list, counted from 0]:N:_default' \
'--format=[Read the file in this format, whatever it looks like]:FORMAT:((lines\:"one entry a line"
run\:"words in a run"
csv\:"columns split by commas"
tsv\:"columns split by tabs"
semicolon\:"columns split by semicolons"
pipe\:"columns split by bars"
dash\:"word - hint"
colon\:"word\: hint"
quizlet\:"columns, with hints that run over several lines"
blocks\:"a word, then sentences about it"
counts\:"words with their counts"
hunspell\:"spelling dictionary"
mixed\:"each section written its own way"
anki\:"Anki text export"
json\:"JSON"
kvtml\:"KVTML 1 or 2"))' \
'--word-column=[The column with the words\: its number, from 1, or its heading]:COLUMN:_default' \
'--hint-column=[The column with the hints\: its number, from 1, or its heading]:COLUMN:_default' \
'--sheet=[The one part to read\: a sheet, a category, or the words under a heading]:NAME:_default' \
'--slash=[What the slash in mouse/mice means\: two words, either spelling, or a slash]:MEANING:(words spellings itself)' \
'--language=[The list'\''s language, such as es, whose own letters then get keys]:CODE:_default' \
'--encoding=[The encoding of a file that is not Unicode, such as windows-1250 or macintosh]:NAME:_default' \
'--lang=[Speak this language, in the window and in the console\: en, es, fr or de]:CODE:_default' \
'(--word-index)--two-player[Ask one player for the word before each game]' \
'--exact-accents[Give accented letters keys of their own]' \
'-h[Print help (see more with '\''--help'\'')]' \
'--help[Print help (see more with '\''--help'\'')]' \
'::file -- A word list, in place of the five built-in words:_files' \
&& ret=0
;;
(desk)
_arguments "${_arguments_options[@]}" : \
'--lang=[Speak this language, in the window and in the console\: en, es, fr or de]:CODE:_default' \
'--no-open[Only print the address]' \
'-h[Print help]' \
'--help[Print help]' \
&& ret=0
;;
(check)
_arguments "${_arguments_options[@]}" : \
'--format=[Read the file in this format, whatever it looks like]:FORMAT:((lines\:"one entry a line"
run\:"words in a run"
csv\:"columns split by commas"
tsv\:"columns split by tabs"
semicolon\:"columns split by semicolons"
pipe\:"columns split by bars"
dash\:"word - hint"
colon\:"word\: hint"
quizlet\:"columns, with hints that run over several lines"
blocks\:"a word, then sentences about it"
counts\:"words with their counts"
hunspell\:"spelling dictionary"
mixed\:"each section written its own way"
anki\:"Anki text export"
json\:"JSON"
kvtml\:"KVTML 1 or 2"))' \
'--word-column=[The column with the words\: its number, from 1, or its heading]:COLUMN:_default' \
'--hint-column=[The column with the hints\: its number, from 1, or its heading]:COLUMN:_default' \
'--sheet=[The one part to read\: a sheet, a category, or the words under a heading]:NAME:_default' \
'--slash=[What the slash in mouse/mice means\: two words, either spelling, or a slash]:MEANING:(words spellings itself)' \
'--language=[The list'\''s language, such as es, whose own letters then get keys]:CODE:_default' \
'--encoding=[The encoding of a file that is not Unicode, such as windows-1250 or macintosh]:NAME:_default' \
'--lang=[Speak this language, in the window and in the console\: en, es, fr or de]:CODE:_default' \
'--json[Print the words, skipped lines and keys as JSON]' \
'--exact-accents[Give accented letters keys of their own]' \
'-h[Print help (see more with '\''--help'\'')]' \
'--help[Print help (see more with '\''--help'\'')]' \
':file -- The word list:_files' \
&& ret=0
;;
(link)
_arguments "${_arguments_options[@]}" : \
'--list=[A list that is kept under My lists, whose later links replace this one'\''s words]:NAME:_default' \
'--base=[The address at which the game is published]:URL:_urls' \
'--seed=[Fix the order of the words, which is otherwise drawn once for the link]:N:_default' \
'--bananas=[Give this many bananas for every word]:N:_default' \
'--format=[Read the file in this format, whatever it looks like]:FORMAT:((lines\:"one entry a line"
run\:"words in a run"
csv\:"columns split by commas"
tsv\:"columns split by tabs"
semicolon\:"columns split by semicolons"
pipe\:"columns split by bars"
dash\:"word - hint"
colon\:"word\: hint"
quizlet\:"columns, with hints that run over several lines"
blocks\:"a word, then sentences about it"
counts\:"words with their counts"
hunspell\:"spelling dictionary"
mixed\:"each section written its own way"
anki\:"Anki text export"
json\:"JSON"
kvtml\:"KVTML 1 or 2"))' \
'--word-column=[The column with the words\: its number, from 1, or its heading]:COLUMN:_default' \
'--hint-column=[The column with the hints\: its number, from 1, or its heading]:COLUMN:_default' \
'--sheet=[The one part to read\: a sheet, a category, or the words under a heading]:NAME:_default' \
'--slash=[What the slash in mouse/mice means\: two words, either spelling, or a slash]:MEANING:(words spellings itself)' \
'--language=[The list'\''s language, such as es, whose own letters then get keys]:CODE:_default' \
'--encoding=[The encoding of a file that is not Unicode, such as windows-1250 or macintosh]:NAME:_default' \
'--lang=[Speak this language, in the window and in the console\: en, es, fr or de]:CODE:_default' \
'--ask-name[Make it a task, which asks for the pupil'\''s name and can be handed in]' \
'(--spell --test --bananas)--learn[Meet the words, then build each from tiles until it can be written]' \
'(--test --bananas)--spell[Hear or see each word and write it, in three tries]' \
'(--bananas)--test[Spell with one try a word, and no marks until the end]' \
'--gentle[Give at least eight bananas and show the hint, or in spelling the first letter]' \
'--exact-accents[Give accented letters keys of their own]' \
'-h[Print help (see more with '\''--help'\'')]' \
'--help[Print help (see more with '\''--help'\'')]' \
'::file -- The word list:_files' \
&& ret=0
;;
(packs)
_arguments "${_arguments_options[@]}" : \
'--lang=[Speak this language, in the window and in the console\: en, es, fr or de]:CODE:_default' \
'-h[Print help]' \
'--help[Print help]' \
&& ret=0
;;
(stats)
_arguments "${_arguments_options[@]}" : \
'--player=[Show only this player]:NAME:_default' \
'--output=[Write those rows to this file, marked as UTF-8 for Excel]:FILE:_files' \
'--lang=[Speak this language, in the window and in the console\: en, es, fr or de]:CODE:_default' \
'--csv[Print a row for each round]' \
'--force[Replace the file even if it is not an earlier output of the same kind]' \
'-h[Print help]' \
'--help[Print help]' \
&& ret=0
;;
(report)
_arguments "${_arguments_options[@]}" : \
'--list=[A list or a pack, in place of the one that was played last]:NAME:_default' \
'(--list)--player=[One pupil'\''s marks by week, what they wrote, and the words that are still wrong]:NAME:_default' \
'--since=[Count only the tests and the practice from this day on, such as 2026-09-01]:DATE:_default' \
'--output=[Write it to an .html, .xlsx or .csv file]:FILE:_files' \
'--lang=[Speak this language, in the window and in the console\: en, es, fr or de]:CODE:_default' \
'(--list --player --output)--slips[The commonest slips in all the lists, and who made them]' \
'--force[Replace the file even if it is not an earlier output of the same kind]' \
'-h[Print help]' \
'--help[Print help]' \
&& ret=0
;;
(markbook)
_arguments "${_arguments_options[@]}" : \
'--group=[Show only this class or group]:NAME:_default' \
'--output=[Write it to an .html, .xlsx or .csv file]:FILE:_files' \
'--lang=[Speak this language, in the window and in the console\: en, es, fr or de]:CODE:_default' \
'--force[Replace the file even if it is not an earlier output of the same kind]' \
'-h[Print help]' \
'--help[Print help]' \
&& ret=0
;;
(print)
_arguments "${_arguments_options[@]}" : \
'--list=[A list that is kept under My lists, whose later links replace this one'\''s words]:NAME:_default' \
'--output=[The .html file to write]:FILE:_files' \
'--base=[The address at which the game is published, for a QR code, in place of the one that the desk was given]:URL:_urls' \
'--seed=[Give the test in the order that --test has with this seed, in place of the list'\''s own]:N:_default' \
'--format=[Read the file in this format, whatever it looks like]:FORMAT:((lines\:"one entry a line"
run\:"words in a run"
csv\:"columns split by commas"
tsv\:"columns split by tabs"
semicolon\:"columns split by semicolons"
pipe\:"columns split by bars"
dash\:"word - hint"
colon\:"word\: hint"
quizlet\:"columns, with hints that run over several lines"
blocks\:"a word, then sentences about it"
counts\:"words with their counts"
hunspell\:"spelling dictionary"
mixed\:"each section written its own way"
anki\:"Anki text export"
json\:"JSON"
kvtml\:"KVTML 1 or 2"))' \
'--word-column=[The column with the words\: its number, from 1, or its heading]:COLUMN:_default' \
'--hint-column=[The column with the hints\: its number, from 1, or its heading]:COLUMN:_default' \
'--sheet=[The one part to read\: a sheet, a category, or the words under a heading]:NAME:_default' \
'--slash=[What the slash in mouse/mice means\: two words, either spelling, or a slash]:MEANING:(words spellings itself)' \
'--language=[The list'\''s language, such as es, whose own letters then get keys]:CODE:_default' \
'--encoding=[The encoding of a file that is not Unicode, such as windows-1250 or macintosh]:NAME:_default' \
'--lang=[Speak this language, in the window and in the console\: en, es, fr or de]:CODE:_default' \
'--force[Replace the file even if it is not an earlier output of the same kind]' \
'--exact-accents[Give accented letters keys of their own]' \
'-h[Print help (see more with '\''--help'\'')]' \
'--help[Print help (see more with '\''--help'\'')]' \
'::file -- The word list:_files' \
&& ret=0
;;
(export)
_arguments "${_arguments_options[@]}" : \
'--since=[Write only what has changed since this earlier export]:EXPORT:_files' \
'--lang=[Speak this language, in the window and in the console\: en, es, fr or de]:CODE:_default' \
'--force[Replace the file even if it is not an earlier output of the same kind]' \
'-h[Print help]' \
'--help[Print help]' \
':file -- The file:_files' \
&& ret=0
;;
(import)
_arguments "${_arguments_options[@]}" : \
'--lang=[Speak this language, in the window and in the console\: en, es, fr or de]:CODE:_default' \
'-h[Print help]' \
'--help[Print help]' \
':file -- The file:_files' \
&& ret=0
;;
(help)
_arguments "${_arguments_options[@]}" : \
":: :_falling-banana__subcmd__help_commands" \
"*::: :->help" \
&& ret=0

    case $state in
    (help)
        words=($line[1] "${words[@]}")
        (( CURRENT += 1 ))
        curcontext="${curcontext%:*:*}:falling-banana-help-command-$line[1]:"
        case $line[1] in
            (hangman)
_arguments "${_arguments_options[@]}" : \
&& ret=0
;;
(desk)
_arguments "${_arguments_options[@]}" : \
&& ret=0
;;
(check)
_arguments "${_arguments_options[@]}" : \
&& ret=0
;;
(link)
_arguments "${_arguments_options[@]}" : \
&& ret=0
;;
(packs)
_arguments "${_arguments_options[@]}" : \
&& ret=0
;;
(stats)
_arguments "${_arguments_options[@]}" : \
&& ret=0
;;
(report)
_arguments "${_arguments_options[@]}" : \
&& ret=0
;;
(markbook)
_arguments "${_arguments_options[@]}" : \
&& ret=0
;;
(print)
_arguments "${_arguments_options[@]}" : \
&& ret=0
;;
(export)
_arguments "${_arguments_options[@]}" : \
&& ret=0
;;
(import)
_arguments "${_arguments_options[@]}" : \
&& ret=0
;;
(help)
_arguments "${_arguments_options[@]}" : \
&& ret=0
;;
        esac
    ;;
esac
;;
        esac
    ;;
esac
}

(( $+functions[_falling-banana_commands] )) ||
_falling-banana_commands() {
    local commands; commands=(
'hangman:Play classic Hangman in the console' \
'desk:Open the teacher'\''s desk in the browser\: the plan, the markbook, the classes and the lists' \
'check:Say how a word list is read, and which lines are skipped' \
'link:Print a link that plays a word list in a browser' \
'packs:List the built-in packs, and the weeks of the course' \
'stats:Show rounds, wins, streaks and the most-missed words' \
'report:Show which pupils need help with which words of a list, or one pupil'\''s year' \
'markbook:Show every pupil'\''s mark in every test' \
'print:Write a page to print\: look-cover-write-check, a word search, a test and its script' \
'export:Write the players, the history, the tasks and the lists to one file' \
'import:Add what an exported file holds, or the results that are linked in a text file' \
'help:Print this message or the help of the given subcommand(s)' \
    )
    _describe -t commands 'falling-banana commands' commands "$@"
}
(( $+functions[_falling-banana__subcmd__check_commands] )) ||
_falling-banana__subcmd__check_commands() {
    local commands; commands=()
    _describe -t commands 'falling-banana check commands' commands "$@"
}
(( $+functions[_falling-banana__subcmd__desk_commands] )) ||
_falling-banana__subcmd__desk_commands() {
    local commands; commands=()
    _describe -t commands 'falling-banana desk commands' commands "$@"
}
(( $+functions[_falling-banana__subcmd__export_commands] )) ||
_falling-banana__subcmd__export_commands() {
    local commands; commands=()
    _describe -t commands 'falling-banana export commands' commands "$@"
}
(( $+functions[_falling-banana__subcmd__hangman_commands] )) ||
_falling-banana__subcmd__hangman_commands() {
    local commands; commands=()
    _describe -t commands 'falling-banana hangman commands' commands "$@"
}
(( $+functions[_falling-banana__subcmd__help_commands] )) ||
_falling-banana__subcmd__help_commands() {
    local commands; commands=(
'hangman:Play classic Hangman in the console' \
'desk:Open the teacher'\''s desk in the browser\: the plan, the markbook, the classes and the lists' \
'check:Say how a word list is read, and which lines are skipped' \
'link:Print a link that plays a word list in a browser' \
'packs:List the built-in packs, and the weeks of the course' \
'stats:Show rounds, wins, streaks and the most-missed words' \
'report:Show which pupils need help with which words of a list, or one pupil'\''s year' \
'markbook:Show every pupil'\''s mark in every test' \
'print:Write a page to print\: look-cover-write-check, a word search, a test and its script' \
'export:Write the players, the history, the tasks and the lists to one file' \
'import:Add what an exported file holds, or the results that are linked in a text file' \
'help:Print this message or the help of the given subcommand(s)' \
    )
    _describe -t commands 'falling-banana help commands' commands "$@"
}
(( $+functions[_falling-banana__subcmd__help__subcmd__check_commands] )) ||
_falling-banana__subcmd__help__subcmd__check_commands() {
    local commands; commands=()
    _describe -t commands 'falling-banana help check commands' commands "$@"
}
(( $+functions[_falling-banana__subcmd__help__subcmd__desk_commands] )) ||
_falling-banana__subcmd__help__subcmd__desk_commands() {
    local commands; commands=()
    _describe -t commands 'falling-banana help desk commands' commands "$@"
}
(( $+functions[_falling-banana__subcmd__help__subcmd__export_commands] )) ||
_falling-banana__subcmd__help__subcmd__export_commands() {
    local commands; commands=()
    _describe -t commands 'falling-banana help export commands' commands "$@"
}
(( $+functions[_falling-banana__subcmd__help__subcmd__hangman_commands] )) ||
_falling-banana__subcmd__help__subcmd__hangman_commands() {
    local commands; commands=()
    _describe -t commands 'falling-banana help hangman commands' commands "$@"
}
(( $+functions[_falling-banana__subcmd__help__subcmd__help_commands] )) ||
_falling-banana__subcmd__help__subcmd__help_commands() {
    local commands; commands=()
    _describe -t commands 'falling-banana help help commands' commands "$@"
}
(( $+functions[_falling-banana__subcmd__help__subcmd__import_commands] )) ||
_falling-banana__subcmd__help__subcmd__import_commands() {
    local commands; commands=()
    _describe -t commands 'falling-banana help import commands' commands "$@"
}
(( $+functions[_falling-banana__subcmd__help__subcmd__link_commands] )) ||
_falling-banana__subcmd__help__subcmd__link_commands() {
    local commands; commands=()
    _describe -t commands 'falling-banana help link commands' commands "$@"
}
(( $+functions[_falling-banana__subcmd__help__subcmd__markbook_commands] )) ||
_falling-banana__subcmd__help__subcmd__markbook_commands() {
    local commands; commands=()
    _describe -t commands 'falling-banana help markbook commands' commands "$@"
}
(( $+functions[_falling-banana__subcmd__help__subcmd__packs_commands] )) ||
_falling-banana__subcmd__help__subcmd__packs_commands() {
    local commands; commands=()
    _describe -t commands 'falling-banana help packs commands' commands "$@"
}
(( $+functions[_falling-banana__subcmd__help__subcmd__print_commands] )) ||
_falling-banana__subcmd__help__subcmd__print_commands() {
    local commands; commands=()
    _describe -t commands 'falling-banana help print commands' commands "$@"
}
(( $+functions[_falling-banana__subcmd__help__subcmd__report_commands] )) ||
_falling-banana__subcmd__help__subcmd__report_commands() {
    local commands; commands=()
    _describe -t commands 'falling-banana help report commands' commands "$@"
}
(( $+functions[_falling-banana__subcmd__help__subcmd__stats_commands] )) ||
_falling-banana__subcmd__help__subcmd__stats_commands() {
    local commands; commands=()
    _describe -t commands 'falling-banana help stats commands' commands "$@"
}
(( $+functions[_falling-banana__subcmd__import_commands] )) ||
_falling-banana__subcmd__import_commands() {
    local commands; commands=()
    _describe -t commands 'falling-banana import commands' commands "$@"
}
(( $+functions[_falling-banana__subcmd__link_commands] )) ||
_falling-banana__subcmd__link_commands() {
    local commands; commands=()
    _describe -t commands 'falling-banana link commands' commands "$@"
}
(( $+functions[_falling-banana__subcmd__markbook_commands] )) ||
_falling-banana__subcmd__markbook_commands() {
    local commands; commands=()
    _describe -t commands 'falling-banana markbook commands' commands "$@"
}
(( $+functions[_falling-banana__subcmd__packs_commands] )) ||
_falling-banana__subcmd__packs_commands() {
    local commands; commands=()
    _describe -t commands 'falling-banana packs commands' commands "$@"
}
(( $+functions[_falling-banana__subcmd__print_commands] )) ||
_falling-banana__subcmd__print_commands() {
    local commands; commands=()
    _describe -t commands 'falling-banana print commands' commands "$@"
}
(( $+functions[_falling-banana__subcmd__report_commands] )) ||
_falling-banana__subcmd__report_commands() {
    local commands; commands=()
    _describe -t commands 'falling-banana report commands' commands "$@"
}
(( $+functions[_falling-banana__subcmd__stats_commands] )) ||
_falling-banana__subcmd__stats_commands() {
    local commands; commands=()
    _describe -t commands 'falling-banana stats commands' commands "$@"
}

if [ "$funcstack[1]" = "_falling-banana" ]; then
    _falling-banana "$@"
else
    compdef _falling-banana falling-banana
fi
