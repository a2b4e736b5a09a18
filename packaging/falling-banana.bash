_falling__banana() {
    local i cur prev opts cmd
    COMPREPLY=()
    if [[ "${BASH_VERSINFO[0]}" -ge 4 ]]; then
        cur="$2"
    else
        cur="${COMP_WORDS[COMP_CWORD]}"
    fi
    prev="$3"
    cmd=""
    opts=""

    for i in "${COMP_WORDS[@]:0:COMP_CWORD}"
    do
        case "${cmd},${i}" in
            ",$1")
                cmd="falling__banana"
                ;;
            falling__banana,check)
                cmd="falling__banana__subcmd__check"
                ;;
            falling__banana,desk)
                cmd="falling__banana__subcmd__desk"
                ;;
            falling__banana,export)
                cmd="falling__banana__subcmd__export"
                ;;
            falling__banana,hangman)
                cmd="falling__banana__subcmd__hangman"
                ;;
            falling__banana,help)
                cmd="falling__banana__subcmd__help"
                ;;
            falling__banana,import)
                cmd="falling__banana__subcmd__import"
                ;;
            falling__banana,link)
                cmd="falling__banana__subcmd__link"
                ;;
            falling__banana,markbook)
                cmd="falling__banana__subcmd__markbook"
                ;;
            falling__banana,packs)
                cmd="falling__banana__subcmd__packs"
                ;;
            falling__banana,print)
                cmd="falling__banana__subcmd__print"
                ;;
            falling__banana,report)
                cmd="falling__banana__subcmd__report"
                ;;
            falling__banana,stats)
                cmd="falling__banana__subcmd__stats"
                ;;
            falling__banana__subcmd__help,check)
                cmd="falling__banana__subcmd__help__subcmd__check"
                ;;
            falling__banana__subcmd__help,desk)
                cmd="falling__banana__subcmd__help__subcmd__desk"
                ;;
            falling__banana__subcmd__help,export)
                cmd="falling__banana__subcmd__help__subcmd__export"
                ;;
            falling__banana__subcmd__help,hangman)
                cmd="falling__banana__subcmd__help__subcmd__hangman"
                ;;
            falling__banana__subcmd__help,help)
                cmd="falling__banana__subcmd__help__subcmd__help"
                ;;
            falling__banana__subcmd__help,import)
                cmd="falling__banana__subcmd__help__subcmd__import"
                ;;
            falling__banana__subcmd__help,link)
                cmd="falling__banana__subcmd__help__subcmd__link"
                ;;
            falling__banana__subcmd__help,markbook)
                cmd="falling__banana__subcmd__help__subcmd__markbook"
                ;;
            falling__banana__subcmd__help,packs)
                cmd="falling__banana__subcmd__help__subcmd__packs"
                ;;
            falling__banana__subcmd__help,print)
                cmd="falling__banana__subcmd__help__subcmd__print"
                ;;
            falling__banana__subcmd__help,report)
                cmd="falling__banana__subcmd__help__subcmd__report"
                ;;
            falling__banana__subcmd__help,stats)
                cmd="falling__banana__subcmd__help__subcmd__stats"
                ;;
            *)
                ;;
        esac
    done

    case "${cmd}" in
        falling__banana)
            opts="-h -V --pack --list --daily --two-player --today --placement --catch --resume --link --practice --learn --spell --test --gentle --bananas --teams --player --console --mute --fullscreen --layout --theme --seed --word-index --format --word-column --hint-column --sheet --slash --language --encoding --exact-accents --lang --help --version hangman desk check link packs stats report markbook print export import help"
            if [[ ${cur} == -* || ${COMP_CWORD} -eq 1 ]] ; then
                COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
                return 0
            fi
            case "${prev}" in
                --pack)
                    COMPREPLY=($(compgen -W "animals birds-and-bugs body food home jobs music-and-tales nature ocean school space sports travel spanish french german three-letters blends long-vowels sight-words homophones misspelled stage1-week1 stage1-week2 stage1-week3 stage1-week4 stage1-week5 stage1-week6 stage1-week7 stage1-week8 stage1-week9 stage1-week10 stage1-week11 stage1-week12 stage1-week13 stage1-week14 stage1-week15 stage1-week16 stage1-week17 stage1-week18 stage1-week19 stage1-week20 stage1-week21 stage1-week22 stage1-week23 stage1-week24 stage1-week25 stage1-week26 stage1-week27 stage1-week28 stage1-week29 stage1-week30 stage1-week31 stage1-week32 stage1-week33 stage1-week34 stage1-week35 stage1-week36 stage2-week1 stage2-week2 stage2-week3 stage2-week4 stage2-week5 stage2-week6 stage2-week7 stage2-week8 stage2-week9 stage2-week10 stage2-week11 stage2-week12 stage2-week13 stage2-week14 stage2-week15 stage2-week16 stage2-week17 stage2-week18 stage2-week19 stage2-week20 stage2-week21 stage2-week22 stage2-week23 stage2-week24 stage2-week25 stage2-week26 stage2-week27 stage2-week28 stage2-week29 stage2-week30 stage2-week31 stage2-week32 stage2-week33 stage2-week34 stage2-week35 stage2-week36 stage3-week1 stage3-week2 stage3-week3 stage3-week4 stage3-week5 stage3-week6 stage3-week7 stage3-week8 stage3-week9 stage3-week10 stage3-week11 stage3-week12 stage3-week13 stage3-week14 stage3-week15 stage3-week16 stage3-week17 stage3-week18 stage3-week19 stage3-week20 stage3-week21 stage3-week22 stage3-week23 stage3-week24 stage3-week25 stage3-week26 stage3-week27 stage3-week28 stage3-week29 stage3-week30 stage3-week31 stage3-week32 stage3-week33 stage3-week34 stage3-week35 stage3-week36 stage4-week1 stage4-week2 stage4-week3 stage4-week4 stage4-week5 stage4-week6 stage4-week7 stage4-week8 stage4-week9 stage4-week10 stage4-week11 stage4-week12 stage4-week13 stage4-week14 stage4-week15 stage4-week16 stage4-week17 stage4-week18 stage4-week19 stage4-week20 stage4-week21 stage4-week22 stage4-week23 stage4-week24 stage4-week25 stage4-week26 stage4-week27 stage4-week28 stage4-week29 stage4-week30 stage4-week31 stage4-week32 stage4-week33 stage4-week34 stage4-week35 stage4-week36 stage5-week1 stage5-week2 stage5-week3 stage5-week4 stage5-week5 stage5-week6 stage5-week7 stage5-week8 stage5-week9 stage5-week10 stage5-week11 stage5-week12 stage5-week13 stage5-week14 stage5-week15 stage5-week16 stage5-week17 stage5-week18 stage5-week19 stage5-week20 stage5-week21 stage5-week22 stage5-week23 stage5-week24 stage5-week25 stage5-week26 stage5-week27 stage5-week28 stage5-week29 stage5-week30 stage5-week31 stage5-week32 stage5-week33 stage5-week34 stage5-week35 stage5-week36 stage6-week1 stage6-week2 stage6-week3 stage6-week4 stage6-week5 stage6-week6 stage6-week7 stage6-week8 stage6-week9 stage6-week10 stage6-week11 stage6-week12 stage6-week13 stage6-week14 stage6-week15 stage6-week16 stage6-week17 stage6-week18 stage6-week19 stage6-week20 stage6-week21 stage6-week22 stage6-week23 stage6-week24 stage6-week25 stage6-week26 stage6-week27 stage6-week28 stage6-week29 stage6-week30 stage6-week31 stage6-week32 stage6-week33 stage6-week34 stage6-week35 stage6-week36" -- "${cur}"))
                    return 0
                    ;;
                --list)
                    COMPREPLY=($(compgen -f "${cur}"))
                    return 0
                    ;;
                --link)
                    COMPREPLY=($(compgen -f "${cur}"))
                    return 0
                    ;;
                --bananas)
                    COMPREPLY=($(compgen -f "${cur}"))
                    return 0
                    ;;
                --teams)
                    COMPREPLY=($(compgen -f "${cur}"))
                    return 0
                    ;;
                --player)
                    COMPREPLY=($(compgen -f "${cur}"))
                    return 0
                    ;;
                --layout)
                    COMPREPLY=($(compgen -W "auto classic" -- "${cur}"))
                    return 0
                    ;;
                --theme)
                    COMPREPLY=()
                    if [[ "${BASH_VERSINFO[0]}" -ge 4 ]]; then
                        compopt -o plusdirs
                    fi
                    return 0
                    ;;
                --seed)
                    COMPREPLY=($(compgen -f "${cur}"))
                    return 0
                    ;;
                --word-index)
                    COMPREPLY=($(compgen -f "${cur}"))
                    return 0
                    ;;
                --format)
                    COMPREPLY=($(compgen -W "lines run csv tsv semicolon pipe dash colon quizlet blocks counts hunspell mixed anki json kvtml" -- "${cur}"))
                    return 0
                    ;;
                --word-column)
                    COMPREPLY=($(compgen -f "${cur}"))
                    return 0
                    ;;
                --hint-column)
                    COMPREPLY=($(compgen -f "${cur}"))
                    return 0
                    ;;
                --sheet)
                    COMPREPLY=($(compgen -f "${cur}"))
                    return 0
                    ;;
                --slash)
                    COMPREPLY=($(compgen -W "words spellings itself" -- "${cur}"))
                    return 0
                    ;;
                --language)
                    COMPREPLY=($(compgen -f "${cur}"))
                    return 0
                    ;;
                --encoding)
                    COMPREPLY=($(compgen -f "${cur}"))
                    return 0
                    ;;
                --lang)
                    COMPREPLY=($(compgen -f "${cur}"))
                    return 0
                    ;;
                *)
                    COMPREPLY=()
                    ;;
            esac
            COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
            return 0
            ;;
        falling__subcmd__banana__subcmd__check)
            opts="-h --json --format --word-column --hint-column --sheet --slash --language --encoding --exact-accents --lang --help"
            if [[ ${cur} == -* || ${COMP_CWORD} -eq 2 ]] ; then
                COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
                return 0
            fi
            case "${prev}" in
                --format)
                    COMPREPLY=($(compgen -W "lines run csv tsv semicolon pipe dash colon quizlet blocks counts hunspell mixed anki json kvtml" -- "${cur}"))
                    return 0
                    ;;
                --word-column)
                    COMPREPLY=($(compgen -f "${cur}"))
                    return 0
                    ;;
                --hint-column)
                    COMPREPLY=($(compgen -f "${cur}"))
                    return 0
                    ;;
                --sheet)
                    COMPREPLY=($(compgen -f "${cur}"))
                    return 0
                    ;;
                --slash)
                    COMPREPLY=($(compgen -W "words spellings itself" -- "${cur}"))
                    return 0
                    ;;
                --language)
                    COMPREPLY=($(compgen -f "${cur}"))
                    return 0
                    ;;
                --encoding)
                    COMPREPLY=($(compgen -f "${cur}"))
                    return 0
                    ;;
                --lang)
                    COMPREPLY=($(compgen -f "${cur}"))
                    return 0
                    ;;
                *)
                    COMPREPLY=()
                    ;;
            esac
            COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
            return 0
            ;;
        falling__subcmd__banana__subcmd__desk)
            opts="-h --no-open --lang --help"
            if [[ ${cur} == -* || ${COMP_CWORD} -eq 2 ]] ; then
                COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
                return 0
            fi
            case "${prev}" in
                --lang)
                    COMPREPLY=($(compgen -f "${cur}"))
                    return 0
                    ;;
                *)
                    COMPREPLY=()
                    ;;
            esac
            COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
            return 0
            ;;
        falling__subcmd__banana__subcmd__export)
            opts="-h --since --force --lang --help"
            if [[ ${cur} == -* || ${COMP_CWORD} -eq 2 ]] ; then
                COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
                return 0
            fi
            case "${prev}" in
                --since)
                    local oldifs
                    if [ -n "${IFS+x}" ]; then
                        oldifs="$IFS"
                    fi
                    IFS=$'\n'
                    COMPREPLY=($(compgen -f "${cur}"))
                    if [ -n "${oldifs+x}" ]; then
                        IFS="$oldifs"
                    fi
                    if [[ "${BASH_VERSINFO[0]}" -ge 4 ]]; then
                        compopt -o filenames
                    fi
                    return 0
                    ;;
                --lang)
                    COMPREPLY=($(compgen -f "${cur}"))
                    return 0
                    ;;
                *)
                    COMPREPLY=()
                    ;;
            esac
            COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
            return 0
            ;;
        falling__subcmd__banana__subcmd__hangman)
            opts="-h --guesses --two-player --results --seed --word-index --format --word-column --hint-column --sheet --slash --language --encoding --exact-accents --lang --help"
            if [[ ${cur} == -* || ${COMP_CWORD} -eq 2 ]] ; then
                COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
                return 0
            fi
            case "${prev}" in
                --guesses)
                    COMPREPLY=($(compgen -f "${cur}"))
                    return 0
                    ;;
                --results)
                    local oldifs
                    if [ -n "${IFS+x}" ]; then
                        oldifs="$IFS"
                    fi
                    IFS=$'\n'
                    COMPREPLY=($(compgen -f "${cur}"))
                    if [ -n "${oldifs+x}" ]; then
                        IFS="$oldifs"
                    fi
                    if [[ "${BASH_VERSINFO[0]}" -ge 4 ]]; then
                        compopt -o filenames
                    fi
                    return 0
                    ;;
                --seed)
                    COMPREPLY=($(compgen -f "${cur}"))
                    return 0
                    ;;
                --word-index)
                    COMPREPLY=($(compgen -f "${cur}"))
                    return 0
                    ;;
                --format)
                    COMPREPLY=($(compgen -W "lines run csv tsv semicolon pipe dash colon quizlet blocks counts hunspell mixed anki json kvtml" -- "${cur}"))
                    return 0
                    ;;
                --word-column)
                    COMPREPLY=($(compgen -f "${cur}"))
                    return 0
                    ;;
                --hint-column)
                    COMPREPLY=($(compgen -f "${cur}"))
                    return 0
                    ;;
                --sheet)
                    COMPREPLY=($(compgen -f "${cur}"))
                    return 0
                    ;;
                --slash)
                    COMPREPLY=($(compgen -W "words spellings itself" -- "${cur}"))
                    return 0
                    ;;
                --language)
                    COMPREPLY=($(compgen -f "${cur}"))
                    return 0
                    ;;
                --encoding)
                    COMPREPLY=($(compgen -f "${cur}"))
                    return 0
                    ;;
                --lang)
                    COMPREPLY=($(compgen -f "${cur}"))
                    return 0
                    ;;
                *)
                    COMPREPLY=()
                    ;;
            esac
            COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
            return 0
            ;;
        falling__subcmd__banana__subcmd__help)
            opts="hangman desk check link packs stats report markbook print export import help"
            if [[ ${cur} == -* || ${COMP_CWORD} -eq 2 ]] ; then
                COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
                return 0
            fi
            case "${prev}" in
                *)
                    COMPREPLY=()
                    ;;
            esac
            COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
            return 0
            ;;
        falling__subcmd__banana__subcmd__help__subcmd__check)
            opts=""
            if [[ ${cur} == -* || ${COMP_CWORD} -eq 3 ]] ; then
                COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
                return 0
            fi
            case "${prev}" in
                *)
                    COMPREPLY=()
                    ;;
            esac
            COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
            return 0
            ;;
        falling__subcmd__banana__subcmd__help__subcmd__desk)
            opts=""
            if [[ ${cur} == -* || ${COMP_CWORD} -eq 3 ]] ; then
                COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
                return 0
            fi
            case "${prev}" in
                *)
                    COMPREPLY=()
                    ;;
            esac
            COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
            return 0
            ;;
        falling__subcmd__banana__subcmd__help__subcmd__export)
            opts=""
            if [[ ${cur} == -* || ${COMP_CWORD} -eq 3 ]] ; then
                COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
                return 0
            fi
            case "${prev}" in
                *)
                    COMPREPLY=()
                    ;;
            esac
            COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
            return 0
            ;;
        falling__subcmd__banana__subcmd__help__subcmd__hangman)
            opts=""
            if [[ ${cur} == -* || ${COMP_CWORD} -eq 3 ]] ; then
                COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
                return 0
            fi
            case "${prev}" in
                *)
                    COMPREPLY=()
                    ;;
            esac
            COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
            return 0
            ;;
        falling__subcmd__banana__subcmd__help__subcmd__help)
            opts=""
            if [[ ${cur} == -* || ${COMP_CWORD} -eq 3 ]] ; then
                COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
                return 0
            fi
            case "${prev}" in
                *)
                    COMPREPLY=()
                    ;;
            esac
            COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
            return 0
            ;;
        falling__subcmd__banana__subcmd__help__subcmd__import)
            opts=""
            if [[ ${cur} == -* || ${COMP_CWORD} -eq 3 ]] ; then
                COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
                return 0
            fi
            case "${prev}" in
                *)
                    COMPREPLY=()
                    ;;
            esac
            COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
            return 0
            ;;
        falling__subcmd__banana__subcmd__help__subcmd__link)
            opts=""
            if [[ ${cur} == -* || ${COMP_CWORD} -eq 3 ]] ; then
                COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
                return 0
            fi
            case "${prev}" in
                *)
                    COMPREPLY=()
                    ;;
            esac
            COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
            return 0
            ;;
        falling__subcmd__banana__subcmd__help__subcmd__markbook)
            opts=""
            if [[ ${cur} == -* || ${COMP_CWORD} -eq 3 ]] ; then
                COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
                return 0
            fi
            case "${prev}" in
                *)
                    COMPREPLY=()
                    ;;
            esac
            COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
            return 0
            ;;
        falling__subcmd__banana__subcmd__help__subcmd__packs)
            opts=""
            if [[ ${cur} == -* || ${COMP_CWORD} -eq 3 ]] ; then
                COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
                return 0
            fi
            case "${prev}" in
                *)
                    COMPREPLY=()
                    ;;
            esac
            COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
            return 0
            ;;
        falling__subcmd__banana__subcmd__help__subcmd__print)
            opts=""
            if [[ ${cur} == -* || ${COMP_CWORD} -eq 3 ]] ; then
                COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
                return 0
            fi
            case "${prev}" in
                *)
                    COMPREPLY=()
                    ;;
            esac
            COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
            return 0
            ;;
        falling__subcmd__banana__subcmd__help__subcmd__report)
            opts=""
            if [[ ${cur} == -* || ${COMP_CWORD} -eq 3 ]] ; then
                COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
                return 0
            fi
            case "${prev}" in
                *)
                    COMPREPLY=()
                    ;;
            esac
            COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
            return 0
            ;;
        falling__subcmd__banana__subcmd__help__subcmd__stats)
            opts=""
            if [[ ${cur} == -* || ${COMP_CWORD} -eq 3 ]] ; then
                COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
                return 0
            fi
            case "${prev}" in
                *)
                    COMPREPLY=()
                    ;;
            esac
            COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
            return 0
            ;;
        falling__subcmd__banana__subcmd__import)
            opts="-h --lang --help"
            if [[ ${cur} == -* || ${COMP_CWORD} -eq 2 ]] ; then
                COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
                return 0
            fi
            case "${prev}" in
                --lang)
                    COMPREPLY=($(compgen -f "${cur}"))
                    return 0
                    ;;
                *)
                    COMPREPLY=()
                    ;;
            esac
            COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
            return 0
            ;;
        falling__subcmd__banana__subcmd__link)
            opts="-h --list --base --ask-name --seed --learn --spell --test --gentle --bananas --format --word-column --hint-column --sheet --slash --language --encoding --exact-accents --lang --help"
            if [[ ${cur} == -* || ${COMP_CWORD} -eq 2 ]] ; then
                COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
                return 0
            fi
            case "${prev}" in
                --list)
                    COMPREPLY=($(compgen -f "${cur}"))
                    return 0
                    ;;
                --base)
                    COMPREPLY=($(compgen -f "${cur}"))
                    return 0
                    ;;
                --seed)
                    COMPREPLY=($(compgen -f "${cur}"))
                    return 0
                    ;;
                --bananas)
                    COMPREPLY=($(compgen -f "${cur}"))
                    return 0
                    ;;
                --format)
                    COMPREPLY=($(compgen -W "lines run csv tsv semicolon pipe dash colon quizlet blocks counts hunspell mixed anki json kvtml" -- "${cur}"))
                    return 0
                    ;;
                --word-column)
                    COMPREPLY=($(compgen -f "${cur}"))
                    return 0
                    ;;
                --hint-column)
                    COMPREPLY=($(compgen -f "${cur}"))
                    return 0
                    ;;
                --sheet)
                    COMPREPLY=($(compgen -f "${cur}"))
                    return 0
                    ;;
                --slash)
                    COMPREPLY=($(compgen -W "words spellings itself" -- "${cur}"))
                    return 0
                    ;;
                --language)
                    COMPREPLY=($(compgen -f "${cur}"))
                    return 0
                    ;;
                --encoding)
                    COMPREPLY=($(compgen -f "${cur}"))
                    return 0
                    ;;
                --lang)
                    COMPREPLY=($(compgen -f "${cur}"))
                    return 0
                    ;;
                *)
                    COMPREPLY=()
                    ;;
            esac
            COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
            return 0
            ;;
        falling__subcmd__banana__subcmd__markbook)
            opts="-h --group --output --force --lang --help"
            if [[ ${cur} == -* || ${COMP_CWORD} -eq 2 ]] ; then
                COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
                return 0
            fi
            case "${prev}" in
                --group)
                    COMPREPLY=($(compgen -f "${cur}"))
                    return 0
                    ;;
                --output)
                    local oldifs
                    if [ -n "${IFS+x}" ]; then
                        oldifs="$IFS"
                    fi
                    IFS=$'\n'
                    COMPREPLY=($(compgen -f "${cur}"))
                    if [ -n "${oldifs+x}" ]; then
                        IFS="$oldifs"
                    fi
                    if [[ "${BASH_VERSINFO[0]}" -ge 4 ]]; then
                        compopt -o filenames
                    fi
                    return 0
                    ;;
                --lang)
                    COMPREPLY=($(compgen -f "${cur}"))
                    return 0
                    ;;
                *)
                    COMPREPLY=()
                    ;;
            esac
            COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
            return 0
            ;;
        falling__subcmd__banana__subcmd__packs)
            opts="-h --lang --help"
            if [[ ${cur} == -* || ${COMP_CWORD} -eq 2 ]] ; then
                COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
                return 0
            fi
            case "${prev}" in
                --lang)
                    COMPREPLY=($(compgen -f "${cur}"))
                    return 0
                    ;;
                *)
                    COMPREPLY=()
                    ;;
            esac
            COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
            return 0
            ;;
        falling__subcmd__banana__subcmd__print)
            opts="-h --list --output --base --seed --force --format --word-column --hint-column --sheet --slash --language --encoding --exact-accents --lang --help"
            if [[ ${cur} == -* || ${COMP_CWORD} -eq 2 ]] ; then
                COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
                return 0
            fi
            case "${prev}" in
                --list)
                    COMPREPLY=($(compgen -f "${cur}"))
                    return 0
                    ;;
                --output)
                    local oldifs
                    if [ -n "${IFS+x}" ]; then
                        oldifs="$IFS"
                    fi
                    IFS=$'\n'
                    COMPREPLY=($(compgen -f "${cur}"))
                    if [ -n "${oldifs+x}" ]; then
                        IFS="$oldifs"
                    fi
                    if [[ "${BASH_VERSINFO[0]}" -ge 4 ]]; then
                        compopt -o filenames
                    fi
                    return 0
                    ;;
                --base)
                    COMPREPLY=($(compgen -f "${cur}"))
                    return 0
                    ;;
                --seed)
                    COMPREPLY=($(compgen -f "${cur}"))
                    return 0
                    ;;
                --format)
                    COMPREPLY=($(compgen -W "lines run csv tsv semicolon pipe dash colon quizlet blocks counts hunspell mixed anki json kvtml" -- "${cur}"))
                    return 0
                    ;;
                --word-column)
                    COMPREPLY=($(compgen -f "${cur}"))
                    return 0
                    ;;
                --hint-column)
                    COMPREPLY=($(compgen -f "${cur}"))
                    return 0
                    ;;
                --sheet)
                    COMPREPLY=($(compgen -f "${cur}"))
                    return 0
                    ;;
                --slash)
                    COMPREPLY=($(compgen -W "words spellings itself" -- "${cur}"))
                    return 0
                    ;;
                --language)
                    COMPREPLY=($(compgen -f "${cur}"))
                    return 0
                    ;;
                --encoding)
                    COMPREPLY=($(compgen -f "${cur}"))
                    return 0
                    ;;
                --lang)
                    COMPREPLY=($(compgen -f "${cur}"))
                    return 0
                    ;;
                *)
                    COMPREPLY=()
                    ;;
            esac
            COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
            return 0
            ;;
        falling__subcmd__banana__subcmd__report)
            opts="-h --list --player --slips --since --output --force --lang --help"
            if [[ ${cur} == -* || ${COMP_CWORD} -eq 2 ]] ; then
                COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
                return 0
            fi
            case "${prev}" in
                --list)
                    COMPREPLY=($(compgen -f "${cur}"))
                    return 0
                    ;;
                --player)
                    COMPREPLY=($(compgen -f "${cur}"))
                    return 0
                    ;;
                --since)
                    COMPREPLY=($(compgen -f "${cur}"))
                    return 0
                    ;;
                --output)
                    local oldifs
                    if [ -n "${IFS+x}" ]; then
                        oldifs="$IFS"
                    fi
                    IFS=$'\n'
                    COMPREPLY=($(compgen -f "${cur}"))
                    if [ -n "${oldifs+x}" ]; then
                        IFS="$oldifs"
                    fi
                    if [[ "${BASH_VERSINFO[0]}" -ge 4 ]]; then
                        compopt -o filenames
                    fi
                    return 0
                    ;;
                --lang)
                    COMPREPLY=($(compgen -f "${cur}"))
                    return 0
                    ;;
                *)
                    COMPREPLY=()
                    ;;
            esac
            COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
            return 0
            ;;
        falling__subcmd__banana__subcmd__stats)
            opts="-h --player --csv --output --force --lang --help"
            if [[ ${cur} == -* || ${COMP_CWORD} -eq 2 ]] ; then
                COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
                return 0
            fi
            case "${prev}" in
                --player)
                    COMPREPLY=($(compgen -f "${cur}"))
                    return 0
                    ;;
                --output)
                    local oldifs
                    if [ -n "${IFS+x}" ]; then
                        oldifs="$IFS"
                    fi
                    IFS=$'\n'
                    COMPREPLY=($(compgen -f "${cur}"))
                    if [ -n "${oldifs+x}" ]; then
                        IFS="$oldifs"
                    fi
                    if [[ "${BASH_VERSINFO[0]}" -ge 4 ]]; then
                        compopt -o filenames
                    fi
                    return 0
                    ;;
                --lang)
                    COMPREPLY=($(compgen -f "${cur}"))
                    return 0
                    ;;
                *)
                    COMPREPLY=()
                    ;;
            esac
            COMPREPLY=( $(compgen -W "${opts}" -- "${cur}") )
            return 0
            ;;
    esac
}

if [[ "${BASH_VERSINFO[0]}" -eq 4 && "${BASH_VERSINFO[1]}" -ge 4 || "${BASH_VERSINFO[0]}" -gt 4 ]]; then
    complete -F _falling__banana -o nosort -o bashdefault -o default falling-banana
else
    complete -F _falling__banana -o bashdefault -o default falling-banana
fi
