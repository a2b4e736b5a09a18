# Print an optspec for argparse to handle cmd's options that are independent of any subcommand.
function __fish_falling_banana_global_optspecs
    string join \n pack= list= daily two-player today placement catch resume link= practice learn spell test gentle bananas= teams= player= console mute fullscreen layout= theme= seed= word-index= format= word-column= hint-column= sheet= slash= language= encoding= exact-accents lang= h/help V/version
end

function __fish_falling_banana_needs_command
    # Figure out if the current invocation already has a command.
    set -l cmd (commandline -opc)
    set -e cmd[1]
    argparse -s (__fish_falling_banana_global_optspecs) -- $cmd 2>/dev/null
    or return
    if set -q argv[1]
        # Also print the command, so this can be used to figure out what it is.
        echo $argv[1]
        return 1
    end
    return 0
end

function __fish_falling_banana_using_subcommand
    set -l cmd (__fish_falling_banana_needs_command)
    test -z "$cmd"
    and return 1
    contains -- $cmd[1] $argv
end

complete -c falling-banana -n "__fish_falling_banana_needs_command" -l pack -d 'Play a built-in pack or a week of the course, such as animals or stage3-week12' -r -f -a "animals\t''
birds-and-bugs\t''
body\t''
food\t''
home\t''
jobs\t''
music-and-tales\t''
nature\t''
ocean\t''
school\t''
space\t''
sports\t''
travel\t''
spanish\t''
french\t''
german\t''
three-letters\t''
blends\t''
long-vowels\t''
sight-words\t''
homophones\t''
misspelled\t''
stage1-week1\t''
stage1-week2\t''
stage1-week3\t''
stage1-week4\t''
stage1-week5\t''
stage1-week6\t''
stage1-week7\t''
stage1-week8\t''
stage1-week9\t''
stage1-week10\t''
stage1-week11\t''
stage1-week12\t''
stage1-week13\t''
stage1-week14\t''
stage1-week15\t''
stage1-week16\t''
stage1-week17\t''
stage1-week18\t''
stage1-week19\t''
stage1-week20\t''
stage1-week21\t''
stage1-week22\t''
stage1-week23\t''
stage1-week24\t''
stage1-week25\t''
stage1-week26\t''
stage1-week27\t''
stage1-week28\t''
stage1-week29\t''
stage1-week30\t''
stage1-week31\t''
stage1-week32\t''
stage1-week33\t''
stage1-week34\t''
stage1-week35\t''
stage1-week36\t''
stage2-week1\t''
stage2-week2\t''
stage2-week3\t''
stage2-week4\t''
stage2-week5\t''
stage2-week6\t''
stage2-week7\t''
stage2-week8\t''
stage2-week9\t''
stage2-week10\t''
stage2-week11\t''
stage2-week12\t''
stage2-week13\t''
stage2-week14\t''
stage2-week15\t''
stage2-week16\t''
stage2-week17\t''
stage2-week18\t''
stage2-week19\t''
stage2-week20\t''
stage2-week21\t''
stage2-week22\t''
stage2-week23\t''
stage2-week24\t''
stage2-week25\t''
stage2-week26\t''
stage2-week27\t''
stage2-week28\t''
stage2-week29\t''
stage2-week30\t''
stage2-week31\t''
stage2-week32\t''
stage2-week33\t''
stage2-week34\t''
stage2-week35\t''
stage2-week36\t''
stage3-week1\t''
stage3-week2\t''
stage3-week3\t''
stage3-week4\t''
stage3-week5\t''
stage3-week6\t''
stage3-week7\t''
stage3-week8\t''
stage3-week9\t''
stage3-week10\t''
stage3-week11\t''
stage3-week12\t''
stage3-week13\t''
stage3-week14\t''
stage3-week15\t''
stage3-week16\t''
stage3-week17\t''
stage3-week18\t''
stage3-week19\t''
stage3-week20\t''
stage3-week21\t''
stage3-week22\t''
stage3-week23\t''
stage3-week24\t''
stage3-week25\t''
stage3-week26\t''
stage3-week27\t''
stage3-week28\t''
stage3-week29\t''
stage3-week30\t''
stage3-week31\t''
stage3-week32\t''
stage3-week33\t''
stage3-week34\t''
stage3-week35\t''
stage3-week36\t''
stage4-week1\t''
stage4-week2\t''
stage4-week3\t''
stage4-week4\t''
stage4-week5\t''
stage4-week6\t''
stage4-week7\t''
stage4-week8\t''
stage4-week9\t''
stage4-week10\t''
stage4-week11\t''
stage4-week12\t''
stage4-week13\t''
stage4-week14\t''
stage4-week15\t''
stage4-week16\t''
stage4-week17\t''
stage4-week18\t''
stage4-week19\t''
stage4-week20\t''
stage4-week21\t''
stage4-week22\t''
stage4-week23\t''
stage4-week24\t''
stage4-week25\t''
stage4-week26\t''
stage4-week27\t''
stage4-week28\t''
stage4-week29\t''
stage4-week30\t''
stage4-week31\t''
stage4-week32\t''
stage4-week33\t''
stage4-week34\t''
stage4-week35\t''
stage4-week36\t''
stage5-week1\t''
stage5-week2\t''
stage5-week3\t''
stage5-week4\t''
stage5-week5\t''
stage5-week6\t''
stage5-week7\t''
stage5-week8\t''
stage5-week9\t''
stage5-week10\t''
stage5-week11\t''
stage5-week12\t''
stage5-week13\t''
stage5-week14\t''
stage5-week15\t''
stage5-week16\t''
stage5-week17\t''
stage5-week18\t''
stage5-week19\t''
stage5-week20\t''
stage5-week21\t''
stage5-week22\t''
stage5-week23\t''
stage5-week24\t''
stage5-week25\t''
stage5-week26\t''
stage5-week27\t''
stage5-week28\t''
stage5-week29\t''
stage5-week30\t''
stage5-week31\t''
stage5-week32\t''
stage5-week33\t''
stage5-week34\t''
stage5-week35\t''
stage5-week36\t''
stage6-week1\t''
stage6-week2\t''
stage6-week3\t''
stage6-week4\t''
stage6-week5\t''
stage6-week6\t''
stage6-week7\t''
stage6-week8\t''
stage6-week9\t''
stage6-week10\t''
stage6-week11\t''
stage6-week12\t''
stage6-week13\t''
stage6-week14\t''
stage6-week15\t''
stage6-week16\t''
stage6-week17\t''
stage6-week18\t''
stage6-week19\t''
stage6-week20\t''
stage6-week21\t''
stage6-week22\t''
stage6-week23\t''
stage6-week24\t''
stage6-week25\t''
stage6-week26\t''
stage6-week27\t''
stage6-week28\t''
stage6-week29\t''
stage6-week30\t''
stage6-week31\t''
stage6-week32\t''
stage6-week33\t''
stage6-week34\t''
stage6-week35\t''
stage6-week36\t''"
complete -c falling-banana -n "__fish_falling_banana_needs_command" -l list -d 'Play a list that is kept under My lists in the menu' -r
complete -c falling-banana -n "__fish_falling_banana_needs_command" -l link -d 'Open a link to the game, such as a task\'s or a pupil card\'s, in the window' -r -f
complete -c falling-banana -n "__fish_falling_banana_needs_command" -l bananas -d 'Give this many bananas for every word' -r
complete -c falling-banana -n "__fish_falling_banana_needs_command" -l teams -d 'Play in this many teams, from 2 to 6, who take a word each in turn' -r
complete -c falling-banana -n "__fish_falling_banana_needs_command" -l player -d 'Keep the score under this name, and play at this player\'s difficulty' -r
complete -c falling-banana -n "__fish_falling_banana_needs_command" -l layout -d 'How the window is laid out' -r -f -a "auto\t'to suit the window\'s shape'
classic\t'the opening scene, scaled to any size'"
complete -c falling-banana -n "__fish_falling_banana_needs_command" -l theme -d 'Take pictures from this folder in place of the built-in ones' -r -f -a "(__fish_complete_directories)"
complete -c falling-banana -n "__fish_falling_banana_needs_command" -l seed -d 'Fix the order of the words: the same number gives a class the same words' -r
complete -c falling-banana -n "__fish_falling_banana_needs_command" -l word-index -d 'Start with this word of the list, counted from 0' -r
complete -c falling-banana -n "__fish_falling_banana_needs_command" -l format -d 'Read the file in this format, whatever it looks like' -r -f -a "lines\t'one entry a line'
run\t'words in a run'
csv\t'columns split by commas'
tsv\t'columns split by tabs'
semicolon\t'columns split by semicolons'
pipe\t'columns split by bars'
dash\t'word - hint'
colon\t'word: hint'
quizlet\t'columns, with hints that run over several lines'
blocks\t'a word, then sentences about it'
counts\t'words with their counts'
hunspell\t'spelling dictionary'
mixed\t'each section written its own way'
anki\t'Anki text export'
json\t'JSON'
kvtml\t'KVTML 1 or 2'"
complete -c falling-banana -n "__fish_falling_banana_needs_command" -l word-column -d 'The column with the words: its number, from 1, or its heading' -r
complete -c falling-banana -n "__fish_falling_banana_needs_command" -l hint-column -d 'The column with the hints: its number, from 1, or its heading' -r
complete -c falling-banana -n "__fish_falling_banana_needs_command" -l sheet -d 'The one part to read: a sheet, a category, or the words under a heading' -r
complete -c falling-banana -n "__fish_falling_banana_needs_command" -l slash -d 'What the slash in mouse/mice means: two words, either spelling, or a slash' -r -f -a "words\t''
spellings\t''
itself\t''"
complete -c falling-banana -n "__fish_falling_banana_needs_command" -l language -d 'The list\'s language, such as es, whose own letters then get keys' -r
complete -c falling-banana -n "__fish_falling_banana_needs_command" -l encoding -d 'The encoding of a file that is not Unicode, such as windows-1250 or macintosh' -r
complete -c falling-banana -n "__fish_falling_banana_needs_command" -l lang -d 'Speak this language, in the window and in the console: en, es, fr or de' -r
complete -c falling-banana -n "__fish_falling_banana_needs_command" -l daily -d 'Play today\'s word, the same for everyone'
complete -c falling-banana -n "__fish_falling_banana_needs_command" -l two-player -d 'Take turns to hide a word for each other'
complete -c falling-banana -n "__fish_falling_banana_needs_command" -l today -d 'Do today\'s five minutes: any earlier words that are due, and then this week\'s'
complete -c falling-banana -n "__fish_falling_banana_needs_command" -l placement -d 'Find the week of the course to begin at, in at most 25 words'
complete -c falling-banana -n "__fish_falling_banana_needs_command" -l catch -d 'Catch the bananas that spell each word, in order'
complete -c falling-banana -n "__fish_falling_banana_needs_command" -l resume -d 'Start with the words, way of playing, practice and difficulty last chosen in the menu'
complete -c falling-banana -n "__fish_falling_banana_needs_command" -l practice -d 'Bring back lost words until each has been won twice running'
complete -c falling-banana -n "__fish_falling_banana_needs_command" -l learn -d 'Meet the words, then build each from tiles until it can be written'
complete -c falling-banana -n "__fish_falling_banana_needs_command" -l spell -d 'Hear or see each word and write it, in three tries'
complete -c falling-banana -n "__fish_falling_banana_needs_command" -l test -d 'Spell with one try a word, and no marks until the end'
complete -c falling-banana -n "__fish_falling_banana_needs_command" -l gentle -d 'Give at least eight bananas and show the hint, or in spelling the first letter'
complete -c falling-banana -n "__fish_falling_banana_needs_command" -l console -d 'Play as text, with no window'
complete -c falling-banana -n "__fish_falling_banana_needs_command" -l mute -d 'Play no sounds, and speak no words'
complete -c falling-banana -n "__fish_falling_banana_needs_command" -l fullscreen -d 'Fill the screen, as F11 does'
complete -c falling-banana -n "__fish_falling_banana_needs_command" -l exact-accents -d 'Give accented letters keys of their own'
complete -c falling-banana -n "__fish_falling_banana_needs_command" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c falling-banana -n "__fish_falling_banana_needs_command" -s V -l version -d 'Print version'
complete -c falling-banana -n "__fish_falling_banana_needs_command" -a "hangman" -d 'Play classic Hangman in the console'
complete -c falling-banana -n "__fish_falling_banana_needs_command" -a "desk" -d 'Open the teacher\'s desk in the browser: the plan, the markbook, the classes and the lists'
complete -c falling-banana -n "__fish_falling_banana_needs_command" -a "check" -d 'Say how a word list is read, and which lines are skipped'
complete -c falling-banana -n "__fish_falling_banana_needs_command" -a "link" -d 'Print a link that plays a word list in a browser'
complete -c falling-banana -n "__fish_falling_banana_needs_command" -a "packs" -d 'List the built-in packs, and the weeks of the course'
complete -c falling-banana -n "__fish_falling_banana_needs_command" -a "stats" -d 'Show rounds, wins, streaks and the most-missed words'
complete -c falling-banana -n "__fish_falling_banana_needs_command" -a "report" -d 'Show which pupils need help with which words of a list, or one pupil\'s year'
complete -c falling-banana -n "__fish_falling_banana_needs_command" -a "markbook" -d 'Show every pupil\'s mark in every test'
complete -c falling-banana -n "__fish_falling_banana_needs_command" -a "print" -d 'Write a page to print: look-cover-write-check, a word search, a test and its script'
complete -c falling-banana -n "__fish_falling_banana_needs_command" -a "export" -d 'Write the players, the history, the tasks and the lists to one file'
complete -c falling-banana -n "__fish_falling_banana_needs_command" -a "import" -d 'Add what an exported file holds, or the results that are linked in a text file'
complete -c falling-banana -n "__fish_falling_banana_needs_command" -a "help" -d 'Print this message or the help of the given subcommand(s)'
complete -c falling-banana -n "__fish_falling_banana_using_subcommand hangman" -l guesses -d 'Allow this many guesses, in place of three a letter' -r
complete -c falling-banana -n "__fish_falling_banana_using_subcommand hangman" -l results -d 'Append each win to this file' -r -F
complete -c falling-banana -n "__fish_falling_banana_using_subcommand hangman" -l seed -d 'Fix the order of the words: the same number gives a class the same words' -r
complete -c falling-banana -n "__fish_falling_banana_using_subcommand hangman" -l word-index -d 'Start with this word of the list, counted from 0' -r
complete -c falling-banana -n "__fish_falling_banana_using_subcommand hangman" -l format -d 'Read the file in this format, whatever it looks like' -r -f -a "lines\t'one entry a line'
run\t'words in a run'
csv\t'columns split by commas'
tsv\t'columns split by tabs'
semicolon\t'columns split by semicolons'
pipe\t'columns split by bars'
dash\t'word - hint'
colon\t'word: hint'
quizlet\t'columns, with hints that run over several lines'
blocks\t'a word, then sentences about it'
counts\t'words with their counts'
hunspell\t'spelling dictionary'
mixed\t'each section written its own way'
anki\t'Anki text export'
json\t'JSON'
kvtml\t'KVTML 1 or 2'"
complete -c falling-banana -n "__fish_falling_banana_using_subcommand hangman" -l word-column -d 'The column with the words: its number, from 1, or its heading' -r
complete -c falling-banana -n "__fish_falling_banana_using_subcommand hangman" -l hint-column -d 'The column with the hints: its number, from 1, or its heading' -r
complete -c falling-banana -n "__fish_falling_banana_using_subcommand hangman" -l sheet -d 'The one part to read: a sheet, a category, or the words under a heading' -r
complete -c falling-banana -n "__fish_falling_banana_using_subcommand hangman" -l slash -d 'What the slash in mouse/mice means: two words, either spelling, or a slash' -r -f -a "words\t''
spellings\t''
itself\t''"
complete -c falling-banana -n "__fish_falling_banana_using_subcommand hangman" -l language -d 'The list\'s language, such as es, whose own letters then get keys' -r
complete -c falling-banana -n "__fish_falling_banana_using_subcommand hangman" -l encoding -d 'The encoding of a file that is not Unicode, such as windows-1250 or macintosh' -r
complete -c falling-banana -n "__fish_falling_banana_using_subcommand hangman" -l lang -d 'Speak this language, in the window and in the console: en, es, fr or de' -r
complete -c falling-banana -n "__fish_falling_banana_using_subcommand hangman" -l two-player -d 'Ask one player for the word before each game'
complete -c falling-banana -n "__fish_falling_banana_using_subcommand hangman" -l exact-accents -d 'Give accented letters keys of their own'
complete -c falling-banana -n "__fish_falling_banana_using_subcommand hangman" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c falling-banana -n "__fish_falling_banana_using_subcommand desk" -l lang -d 'Speak this language, in the window and in the console: en, es, fr or de' -r
complete -c falling-banana -n "__fish_falling_banana_using_subcommand desk" -l no-open -d 'Only print the address'
complete -c falling-banana -n "__fish_falling_banana_using_subcommand desk" -s h -l help -d 'Print help'
complete -c falling-banana -n "__fish_falling_banana_using_subcommand check" -l format -d 'Read the file in this format, whatever it looks like' -r -f -a "lines\t'one entry a line'
run\t'words in a run'
csv\t'columns split by commas'
tsv\t'columns split by tabs'
semicolon\t'columns split by semicolons'
pipe\t'columns split by bars'
dash\t'word - hint'
colon\t'word: hint'
quizlet\t'columns, with hints that run over several lines'
blocks\t'a word, then sentences about it'
counts\t'words with their counts'
hunspell\t'spelling dictionary'
mixed\t'each section written its own way'
anki\t'Anki text export'
json\t'JSON'
kvtml\t'KVTML 1 or 2'"
complete -c falling-banana -n "__fish_falling_banana_using_subcommand check" -l word-column -d 'The column with the words: its number, from 1, or its heading' -r
complete -c falling-banana -n "__fish_falling_banana_using_subcommand check" -l hint-column -d 'The column with the hints: its number, from 1, or its heading' -r
complete -c falling-banana -n "__fish_falling_banana_using_subcommand check" -l sheet -d 'The one part to read: a sheet, a category, or the words under a heading' -r
complete -c falling-banana -n "__fish_falling_banana_using_subcommand check" -l slash -d 'What the slash in mouse/mice means: two words, either spelling, or a slash' -r -f -a "words\t''
spellings\t''
itself\t''"
complete -c falling-banana -n "__fish_falling_banana_using_subcommand check" -l language -d 'The list\'s language, such as es, whose own letters then get keys' -r
complete -c falling-banana -n "__fish_falling_banana_using_subcommand check" -l encoding -d 'The encoding of a file that is not Unicode, such as windows-1250 or macintosh' -r
complete -c falling-banana -n "__fish_falling_banana_using_subcommand check" -l lang -d 'Speak this language, in the window and in the console: en, es, fr or de' -r
complete -c falling-banana -n "__fish_falling_banana_using_subcommand check" -l json -d 'Print the words, skipped lines and keys as JSON'
complete -c falling-banana -n "__fish_falling_banana_using_subcommand check" -l exact-accents -d 'Give accented letters keys of their own'
complete -c falling-banana -n "__fish_falling_banana_using_subcommand check" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c falling-banana -n "__fish_falling_banana_using_subcommand link" -l list -d 'A list that is kept under My lists, whose later links replace this one\'s words' -r
complete -c falling-banana -n "__fish_falling_banana_using_subcommand link" -l base -d 'The address at which the game is published' -r -f
complete -c falling-banana -n "__fish_falling_banana_using_subcommand link" -l seed -d 'Fix the order of the words, which is otherwise drawn once for the link' -r
complete -c falling-banana -n "__fish_falling_banana_using_subcommand link" -l bananas -d 'Give this many bananas for every word' -r
complete -c falling-banana -n "__fish_falling_banana_using_subcommand link" -l format -d 'Read the file in this format, whatever it looks like' -r -f -a "lines\t'one entry a line'
run\t'words in a run'
csv\t'columns split by commas'
tsv\t'columns split by tabs'
semicolon\t'columns split by semicolons'
pipe\t'columns split by bars'
dash\t'word - hint'
colon\t'word: hint'
quizlet\t'columns, with hints that run over several lines'
blocks\t'a word, then sentences about it'
counts\t'words with their counts'
hunspell\t'spelling dictionary'
mixed\t'each section written its own way'
anki\t'Anki text export'
json\t'JSON'
kvtml\t'KVTML 1 or 2'"
complete -c falling-banana -n "__fish_falling_banana_using_subcommand link" -l word-column -d 'The column with the words: its number, from 1, or its heading' -r
complete -c falling-banana -n "__fish_falling_banana_using_subcommand link" -l hint-column -d 'The column with the hints: its number, from 1, or its heading' -r
complete -c falling-banana -n "__fish_falling_banana_using_subcommand link" -l sheet -d 'The one part to read: a sheet, a category, or the words under a heading' -r
complete -c falling-banana -n "__fish_falling_banana_using_subcommand link" -l slash -d 'What the slash in mouse/mice means: two words, either spelling, or a slash' -r -f -a "words\t''
spellings\t''
itself\t''"
complete -c falling-banana -n "__fish_falling_banana_using_subcommand link" -l language -d 'The list\'s language, such as es, whose own letters then get keys' -r
complete -c falling-banana -n "__fish_falling_banana_using_subcommand link" -l encoding -d 'The encoding of a file that is not Unicode, such as windows-1250 or macintosh' -r
complete -c falling-banana -n "__fish_falling_banana_using_subcommand link" -l lang -d 'Speak this language, in the window and in the console: en, es, fr or de' -r
complete -c falling-banana -n "__fish_falling_banana_using_subcommand link" -l ask-name -d 'Make it a task, which asks for the pupil\'s name and can be handed in'
complete -c falling-banana -n "__fish_falling_banana_using_subcommand link" -l learn -d 'Meet the words, then build each from tiles until it can be written'
complete -c falling-banana -n "__fish_falling_banana_using_subcommand link" -l spell -d 'Hear or see each word and write it, in three tries'
complete -c falling-banana -n "__fish_falling_banana_using_subcommand link" -l test -d 'Spell with one try a word, and no marks until the end'
complete -c falling-banana -n "__fish_falling_banana_using_subcommand link" -l gentle -d 'Give at least eight bananas and show the hint, or in spelling the first letter'
complete -c falling-banana -n "__fish_falling_banana_using_subcommand link" -l exact-accents -d 'Give accented letters keys of their own'
complete -c falling-banana -n "__fish_falling_banana_using_subcommand link" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c falling-banana -n "__fish_falling_banana_using_subcommand packs" -l lang -d 'Speak this language, in the window and in the console: en, es, fr or de' -r
complete -c falling-banana -n "__fish_falling_banana_using_subcommand packs" -s h -l help -d 'Print help'
complete -c falling-banana -n "__fish_falling_banana_using_subcommand stats" -l player -d 'Show only this player' -r
complete -c falling-banana -n "__fish_falling_banana_using_subcommand stats" -l output -d 'Write those rows to this file, marked as UTF-8 for Excel' -r -F
complete -c falling-banana -n "__fish_falling_banana_using_subcommand stats" -l lang -d 'Speak this language, in the window and in the console: en, es, fr or de' -r
complete -c falling-banana -n "__fish_falling_banana_using_subcommand stats" -l csv -d 'Print a row for each round'
complete -c falling-banana -n "__fish_falling_banana_using_subcommand stats" -l force -d 'Replace the file even if it is not an earlier output of the same kind'
complete -c falling-banana -n "__fish_falling_banana_using_subcommand stats" -s h -l help -d 'Print help'
complete -c falling-banana -n "__fish_falling_banana_using_subcommand report" -l list -d 'A list or a pack, in place of the one that was played last' -r
complete -c falling-banana -n "__fish_falling_banana_using_subcommand report" -l player -d 'One pupil\'s marks by week, what they wrote, and the words that are still wrong' -r
complete -c falling-banana -n "__fish_falling_banana_using_subcommand report" -l since -d 'Count only the tests and the practice from this day on, such as 2026-09-01' -r
complete -c falling-banana -n "__fish_falling_banana_using_subcommand report" -l output -d 'Write it to an .html, .xlsx or .csv file' -r -F
complete -c falling-banana -n "__fish_falling_banana_using_subcommand report" -l lang -d 'Speak this language, in the window and in the console: en, es, fr or de' -r
complete -c falling-banana -n "__fish_falling_banana_using_subcommand report" -l slips -d 'The commonest slips in all the lists, and who made them'
complete -c falling-banana -n "__fish_falling_banana_using_subcommand report" -l force -d 'Replace the file even if it is not an earlier output of the same kind'
complete -c falling-banana -n "__fish_falling_banana_using_subcommand report" -s h -l help -d 'Print help'
complete -c falling-banana -n "__fish_falling_banana_using_subcommand markbook" -l group -d 'Show only this class or group' -r
complete -c falling-banana -n "__fish_falling_banana_using_subcommand markbook" -l output -d 'Write it to an .html, .xlsx or .csv file' -r -F
complete -c falling-banana -n "__fish_falling_banana_using_subcommand markbook" -l lang -d 'Speak this language, in the window and in the console: en, es, fr or de' -r
complete -c falling-banana -n "__fish_falling_banana_using_subcommand markbook" -l force -d 'Replace the file even if it is not an earlier output of the same kind'
complete -c falling-banana -n "__fish_falling_banana_using_subcommand markbook" -s h -l help -d 'Print help'
complete -c falling-banana -n "__fish_falling_banana_using_subcommand print" -l list -d 'A list that is kept under My lists, whose later links replace this one\'s words' -r
complete -c falling-banana -n "__fish_falling_banana_using_subcommand print" -l output -d 'The .html file to write' -r -F
complete -c falling-banana -n "__fish_falling_banana_using_subcommand print" -l base -d 'The address at which the game is published, for a QR code, in place of the one that the desk was given' -r -f
complete -c falling-banana -n "__fish_falling_banana_using_subcommand print" -l seed -d 'Give the test in the order that --test has with this seed, in place of the list\'s own' -r
complete -c falling-banana -n "__fish_falling_banana_using_subcommand print" -l format -d 'Read the file in this format, whatever it looks like' -r -f -a "lines\t'one entry a line'
run\t'words in a run'
csv\t'columns split by commas'
tsv\t'columns split by tabs'
semicolon\t'columns split by semicolons'
pipe\t'columns split by bars'
dash\t'word - hint'
colon\t'word: hint'
quizlet\t'columns, with hints that run over several lines'
blocks\t'a word, then sentences about it'
counts\t'words with their counts'
hunspell\t'spelling dictionary'
mixed\t'each section written its own way'
anki\t'Anki text export'
json\t'JSON'
kvtml\t'KVTML 1 or 2'"
complete -c falling-banana -n "__fish_falling_banana_using_subcommand print" -l word-column -d 'The column with the words: its number, from 1, or its heading' -r
complete -c falling-banana -n "__fish_falling_banana_using_subcommand print" -l hint-column -d 'The column with the hints: its number, from 1, or its heading' -r
complete -c falling-banana -n "__fish_falling_banana_using_subcommand print" -l sheet -d 'The one part to read: a sheet, a category, or the words under a heading' -r
complete -c falling-banana -n "__fish_falling_banana_using_subcommand print" -l slash -d 'What the slash in mouse/mice means: two words, either spelling, or a slash' -r -f -a "words\t''
spellings\t''
itself\t''"
complete -c falling-banana -n "__fish_falling_banana_using_subcommand print" -l language -d 'The list\'s language, such as es, whose own letters then get keys' -r
complete -c falling-banana -n "__fish_falling_banana_using_subcommand print" -l encoding -d 'The encoding of a file that is not Unicode, such as windows-1250 or macintosh' -r
complete -c falling-banana -n "__fish_falling_banana_using_subcommand print" -l lang -d 'Speak this language, in the window and in the console: en, es, fr or de' -r
complete -c falling-banana -n "__fish_falling_banana_using_subcommand print" -l force -d 'Replace the file even if it is not an earlier output of the same kind'
complete -c falling-banana -n "__fish_falling_banana_using_subcommand print" -l exact-accents -d 'Give accented letters keys of their own'
complete -c falling-banana -n "__fish_falling_banana_using_subcommand print" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c falling-banana -n "__fish_falling_banana_using_subcommand export" -l since -d 'Write only what has changed since this earlier export' -r -F
complete -c falling-banana -n "__fish_falling_banana_using_subcommand export" -l lang -d 'Speak this language, in the window and in the console: en, es, fr or de' -r
complete -c falling-banana -n "__fish_falling_banana_using_subcommand export" -l force -d 'Replace the file even if it is not an earlier output of the same kind'
complete -c falling-banana -n "__fish_falling_banana_using_subcommand export" -s h -l help -d 'Print help'
complete -c falling-banana -n "__fish_falling_banana_using_subcommand import" -l lang -d 'Speak this language, in the window and in the console: en, es, fr or de' -r
complete -c falling-banana -n "__fish_falling_banana_using_subcommand import" -s h -l help -d 'Print help'
complete -c falling-banana -n "__fish_falling_banana_using_subcommand help; and not __fish_seen_subcommand_from hangman desk check link packs stats report markbook print export import help" -f -a "hangman" -d 'Play classic Hangman in the console'
complete -c falling-banana -n "__fish_falling_banana_using_subcommand help; and not __fish_seen_subcommand_from hangman desk check link packs stats report markbook print export import help" -f -a "desk" -d 'Open the teacher\'s desk in the browser: the plan, the markbook, the classes and the lists'
complete -c falling-banana -n "__fish_falling_banana_using_subcommand help; and not __fish_seen_subcommand_from hangman desk check link packs stats report markbook print export import help" -f -a "check" -d 'Say how a word list is read, and which lines are skipped'
complete -c falling-banana -n "__fish_falling_banana_using_subcommand help; and not __fish_seen_subcommand_from hangman desk check link packs stats report markbook print export import help" -f -a "link" -d 'Print a link that plays a word list in a browser'
complete -c falling-banana -n "__fish_falling_banana_using_subcommand help; and not __fish_seen_subcommand_from hangman desk check link packs stats report markbook print export import help" -f -a "packs" -d 'List the built-in packs, and the weeks of the course'
complete -c falling-banana -n "__fish_falling_banana_using_subcommand help; and not __fish_seen_subcommand_from hangman desk check link packs stats report markbook print export import help" -f -a "stats" -d 'Show rounds, wins, streaks and the most-missed words'
complete -c falling-banana -n "__fish_falling_banana_using_subcommand help; and not __fish_seen_subcommand_from hangman desk check link packs stats report markbook print export import help" -f -a "report" -d 'Show which pupils need help with which words of a list, or one pupil\'s year'
complete -c falling-banana -n "__fish_falling_banana_using_subcommand help; and not __fish_seen_subcommand_from hangman desk check link packs stats report markbook print export import help" -f -a "markbook" -d 'Show every pupil\'s mark in every test'
complete -c falling-banana -n "__fish_falling_banana_using_subcommand help; and not __fish_seen_subcommand_from hangman desk check link packs stats report markbook print export import help" -f -a "print" -d 'Write a page to print: look-cover-write-check, a word search, a test and its script'
complete -c falling-banana -n "__fish_falling_banana_using_subcommand help; and not __fish_seen_subcommand_from hangman desk check link packs stats report markbook print export import help" -f -a "export" -d 'Write the players, the history, the tasks and the lists to one file'
complete -c falling-banana -n "__fish_falling_banana_using_subcommand help; and not __fish_seen_subcommand_from hangman desk check link packs stats report markbook print export import help" -f -a "import" -d 'Add what an exported file holds, or the results that are linked in a text file'
complete -c falling-banana -n "__fish_falling_banana_using_subcommand help; and not __fish_seen_subcommand_from hangman desk check link packs stats report markbook print export import help" -f -a "help" -d 'Print this message or the help of the given subcommand(s)'
