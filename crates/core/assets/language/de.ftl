### German, written by an AI model. en.ftl says what each part is for.
### A child is "du". A grown-up is told what to do in the infinitive.

game-name = Falling Banana

## A round

verdict-won = Gewonnen!
verdict-lost = Verloren.
word-was = Das Wort war „{ $word }“.
title-practice = Üben: { $list }
title-again = Noch mal: { $list }
title-daily = Tageswort { $date }
title-two-players = { $seat } rät
title-in-set = { $number } von { $count } · { $source }
title-to-go = Noch { $count } · { $source }
title-review = Wörter von früher
title-word = Wort { $number } · { $source }
guest = Gast
seat = Spieler { $number }
score = { $player }: { $wins } { $wins ->
        [one] Sieg
       *[other] Siege
    }, Serie { $streak }
score-wins = { $player }: { $wins } { $wins ->
        [one] Sieg
       *[other] Siege
    }
score-run = { $player }: { $streak } in Folge!
score-of = { $name }: { $score }
share-line = Falling Banana { $date }: { $verdict ->
        [won] gewonnen
       *[lost] verloren
    }, { $left } von { $bananas } Bananen { $trail }
figure-rounds = Runden
figure-wins = Siege
figure-streak = Aktuelle Serie
figure-best-streak = Beste Serie

## Notices

nothing-to-practise = In dieser Liste gibt es noch keine verlorenen Wörter zum Üben, also kommen neue.
daily-already-played = Du hattest das Tageswort schon gespielt, also zählt dein erstes Ergebnis.
cannot-save = Speichern geht nicht ({ $place }): { $cause }. { $loss } { $remedy }
unsaved-play = Du kannst weiterspielen, aber neue Ergebnisse und Einstellungen bleiben nur, bis das Spiel geschlossen wird.
unsaved-draft = Die Änderungen bleiben nur, bis das Spiel geschlossen wird.
unsaved-played-list = Du kannst weiterspielen, aber diese Liste bleibt nur, bis das Spiel geschlossen wird.
unsaved-upgrade = Die Daten der früheren Version sind sicher, aber noch nicht umgewandelt.
unsaved-lists = „Meine Listen“ ist unverändert.
unsaved-players = Die Kinder sind unverändert.
unsaved-tasks = Aufgaben und Ergebnisse sind unverändert.
unsaved-import = Nichts wurde übernommen. Bitte die Links oder die Datei aufheben.
unsaved-new-year = Es wurden keine Ergebnisse gelöscht.
unsaved-change = Die letzte Änderung wurde nicht gespeichert.
remedy-full = Bitte auf dem Gerät Platz schaffen und es noch einmal versuchen. „Exportieren“ in den Einstellungen des Pults kopiert Ergebnisse und Listen.
remedy-forbidden = Bitte dem Spiel das Speichern dort erlauben und es noch einmal versuchen. „Exportieren“ in den Einstellungen des Pults kopiert Ergebnisse und Listen.
remedy-busy = Bitte gleich noch einmal versuchen.
remedy-reload = Bitte die Seite neu laden. So bleibt das Gespielte erhalten.
remedy-newer = Bitte das Spiel aktualisieren und es noch einmal versuchen.
changed-elsewhere = ein anderes Fenster hat dasselbe geändert
folder-busy = ein anderes Spiel benutzt den Ordner
rounds-unsaved = einige Antworten sind noch nicht gespeichert
file-unreadable = { $file } ist nicht lesbar ({ $cause })
file-damaged = { $file } ist beschädigt (Zeile { $line })
file-newer = { $file } stammt aus einer neueren Version des Spiels und bleibt, wie es ist
usual-settings = { $error }, also gelten die üblichen Einstellungen.
unknown-setting = settings.json hat für „{ $field }“ einen Wert, den diese Version nicht kennt, also gilt der übliche.
name-length = Ein Name hat 1 bis { $most } Zeichen.
cannot-draw = Das Spiel kann diese Zeichen nicht darstellen. Bitte den Namen lateinisch, griechisch oder kyrillisch schreiben.
cannot-draw-kept = Das Spiel kann diesen Namen nicht darstellen. Bitte am Pult unter Kinder anders schreiben.
secret-refused = Damit kann man nicht spielen: { $reason }.

## Why a line of a list is skipped

skip-no-word = das Wort fehlt
skip-no-letter = es gibt keinen Buchstaben zum Raten
skip-too-long = es sind mehr als { $most } Zeichen
skip-undrawable = der Schriftart fehlt dieses Alphabet oder Zeichen (U+{ $code })
skip-damaged = einige Bytes sind in der Kodierung der Datei kein Text
skip-duplicate = das Wort kam schon vor
skip-heading = das sieht wie eine Überschrift aus
skip-note = das sieht wie eine Anmerkung aus
skip-example = das ist ein weiteres Beispiel zum Wort darüber
skip-rule = das ist die Regel für die Wörter einer Woche
skip-xml-entity = XML-Entitäten werden nicht aufgelöst
brief-no-word = Das Wort fehlt
brief-no-letter = Kein Buchstabe
brief-too-long = Über { $most } Zeichen
brief-undrawable = Nicht darstellbar
brief-damaged = Beschädigter Text
brief-duplicate = Schon in der Liste
brief-heading = Wohl ein Titel
brief-note = Wohl eine Notiz
brief-example = Weiteres Beispiel
brief-rule = Die Regel seiner Liste

## What is unclear in a list

list-warning = { $what } Einzelheiten zeigt: falling-banana check "{ $name }"
list-plain-warning = { $what } Zeile { $line }: { $reason }.
lines-skipped = { $count } { $count ->
        [one] Zeile
       *[other] Zeilen
    } der Liste übersprungen.
doubt-rows = Jede Zelle wurde als Wort gelesen; falls es eine Tabelle ist, { $remedy }.
doubt-hints = Jede Zeile wurde als ein Ausdruck gelesen; falls Tipps darin stehen, { $remedy }.
doubt-runs = Jede Zeile wurde als Wort mit Tipp gelesen; falls es Wortreihen sind, { $remedy }.
doubt-phrases = Jede Zeile wurde als Wort mit Tipp gelesen; falls es Ausdrücke sind, { $remedy }.
doubt-wrapped = Einige Zeilen wurden an den Tipp darüber gehängt; falls es Wörter sind, { $remedy }.
doubt-hint-column = Die Kopfzeile nennt keine Spalte mit Tipps; falls es eine gibt, { $remedy }.
doubt-hints-first = Die Wörter stammen aus der zweiten Spalte; falls dort die Tipps stehen, { $remedy }.
doubt-columns = Es ist unklar, welche der { $count } Spalten die Wörter enthält; für eine andere { $remedy }.
doubt-sheets = Von { $count } Blättern wurde nur „{ $read }“ gelesen; für ein anderes { $remedy }.
doubt-encoding = Als Kodierung wurde { $name } vermutet; falls die Umlaute falsch sind, { $remedy }.
doubt-language = Das Spiel kennt die Sprache „{ $name }“ nicht; für eine andere { $remedy }.
doubt-first-row = „{ $word }“ wurde als Wort gelesen; falls das die Kopfzeile ist, { $remedy }.
doubt-slash = „{ $entry }“ wurde als { slash-meaning } gelesen; falls das nicht stimmt, { $remedy }.
slash-meaning = { $state ->
       *[words] einzelne Wörter
        [spellings] ein Wort mit mehreren Schreibweisen
        [itself] ein Wort mit Schrägstrich
    }
doubt-truth-value = Excel hat eine Zelle als Wahrheitswert gespeichert, gelesen als „{ $word }“; falls dort ein anderes Wort stand, { $remedy }.
doubt-words = Das Ergebnis ist zweifelhaft: { $flaw }, etwa „{ $word }“. Falls das falsch ist, { $remedy }.
flaw-markup = viele Wörter tragen dieselbe Auszeichnung
flaw-sentence = viele Wörter sehen wie Sätze aus
flaw-flattened = die Wörter stammen wohl aus einer aufgelösten Tabelle
flaw-garbled = einige Umlaute oder Akzente sind entstellt
flaw-stray = nicht jeder Eintrag sieht wie ein Wort aus
either = { $one } oder { $other }
remedy-option = bitte { $options } angeben
remedy-correct = bitte die Liste berichtigen
remedy-open = die Liste unter „Erwachsene, Wortlisten“ öffnen

## Why a list cannot be used

list-missing = diese Datei gibt es nicht
list-unreadable = nicht lesbar: { $cause }
list-folder = das ist ein Ordner; bitte eine Wortliste darin angeben
list-empty = die Datei ist leer
list-header-alone = es gibt Spaltenüberschriften, aber keine Wörter darunter
list-too-large = die Datei ist größer als die erlaubten { $mebibytes } MiB
list-too-swollen = entpackt ist die Datei größer als die erlaubten { $mebibytes } MiB
list-too-wide = Zeile { $line } hat mehr als die erlaubten { $columns } Spalten
list-too-many-rows = die Liste hat mehr als die { $rows } Zeilen, die der Editor zeigen kann
list-too-many-old-cells = die Blätter haben mehr als die erlaubten { $cells } Zellen; bitte als xlsx oder CSV speichern
list-too-many-cells = sie hat mehr als die erlaubten { $millions } Millionen Zellen
list-too-many-entries = die Datei hat mehr als die erlaubten { $millions } Millionen Einträge oder Zeilen
list-too-many-sheets = die Datei hat mehr als die erlaubten { $sheets } Blätter
list-damaged = die Datei ist beschädigt oder unvollständig; bitte neu holen, oder in ihrem Programm öffnen und eine neue Kopie speichern
list-no-reader = der Teil des Spiels, der Dateien liest, ließ sich nicht laden; bitte die Verbindung prüfen und die Seite neu laden
list-crashed = der Browser hat das Lesen aufgegeben; die Datei ist wohl beschädigt oder zu groß für dieses Gerät
reading = Einen Moment
reading-file = Wird gelesen: { $name }
stop-reading = Abbrechen
split-by = Spalten, getrennt durch { $sign }
split-by-spaces = Spalten, getrennt durch Leerzeichen
own-storage = Dieses Symbol hat eigene Listen und Ergebnisse, getrennt von Safari. Zum Mitnehmen in Safari exportieren und hier importieren.
list-locked = die Datei hat ein Passwort; bitte eine Kopie ohne Passwort speichern
list-too-deep = die Datei ist tiefer verschachtelt als die erlaubten { $levels } Ebenen
list-binary = das ist eine Binärdatei oder Text in einer seltenen Kodierung; bitte die Wörter in UTF-8 als Text oder CSV speichern
list-other-kind = das ist { $kind ->
        [old-word] ein altes Word-Dokument
        [slides] eine Zeichnung oder eine Präsentation, die kein .pptx ist
        [anki] ein Anki-Paket
        [zip] ein Zip-Archiv
        [rtf] ein RTF-Dokument
        [archive] ein gepacktes Archiv
        [picture] ein Bild
        [web-page] eine Webseite
       *[xml] anderes XML als KVTML
    }, keine Wortliste; bitte die Wörter kopieren und einfügen oder als Text oder CSV speichern
list-malformed = ungültiges Format ({ $format }): { $detail }
list-cut-short = die Datei ist unvollständig
list-syntax = ein Zeichen fehlt oder ist zu viel
list-scanned = die Seiten sind Bilder ohne lesbaren Text; bitte die Wörter eintippen oder die Originaldatei öffnen
list-at-line = Zeile { $line }: { $detail }
list-unknown-separator = unbekanntes Trennzeichen „{ $name }“
list-parallel-arrays = Wörter und Tipps stehen getrennt; jedes Wort gehört zu seinem Tipp, wie in [["Katze", "Sie schnurrt"]]
list-no-column = es gibt keine Spalte „{ $column }“
list-no-part = es gibt kein Blatt und keine Kategorie „{ $wanted }“, nur: { $known }
list-no-parts = es gibt keine Blätter oder Kategorien, also auch nicht „{ $wanted }“
list-no-pack = dieses Thema gibt es nicht
list-no-words = es gibt kein spielbares Wort
list-no-words-because = es gibt kein spielbares Wort (Zeile { $line }: { $reason })
list-no-index = es gibt kein Wort mit dem Index { $index }; die Wörter sind von 0 bis { $last } nummeriert

## The scene

bananas-left = Bananen: { $count }
how-to-guess = Wähle einen Buchstaben.
how-to-guess-by-touch = Tippe auf einen Buchstaben.
menu = Menü
sound = Ton
hint = Tipp
hint-is-picture = Sieh dir das Bild an.
solve = Lösen
solve-title = Weißt du es?
solve-prompt = Das ganze Wort
solve-cost = Ist es falsch, fällt eine Banane.
solve-empty = Tippe zuerst das Wort.
solve-wrong = „{ $word }“ ist es nicht.
solve-repeated = „{ $word }“ hattest du schon. Es fällt keine Banane.
copy-result = Kopieren
copied = Kopiert. Zum Teilen einfach irgendwo einfügen.
read-hint = Ganzen Tipp lesen
tap-to-read = Tipp hier zum Lesen.
more-keys = Mehr Buchstaben
word-means = { $word }: { $meaning }
remark-won = { $count } { $count ->
        [one] Banane
       *[other] Bananen
    } gerettet!
remark-lost = Guter Versuch!
remark-guessed = Gut geraten!
coach = Den Affen fragen
coach-offer = Frag den Affen!
coach-try = Nimm { $letter }! { $why }
coach-guess = Vielleicht { $letter }? { $why }
coach-picture = Schau aufs Bild.
coach-only-way = Da bin ich sicher.
coach-ending = Viele Wörter enden auf -{ $letters }.
coach-beginning = Viele Wörter beginnen mit { $letters }-.
coach-together = In vielen Wörtern steckt „{ $letters }“.
coach-vowel = Fast jedes Wort hat einen Vokal.
coach-common = Das steckt in vielen Wörtern.
coach-fits = Das könnte passen.
remark-earned = Neuer Schatz: { $name }!
open-gift = Öffnen
play-again = Noch mal
next-word = Nächstes Wort
see-stars = Meine Sterne
quit = Beenden

## Spelling

mode-guess = Raten
mode-spell = Schreiben
mode-test = Diktat
mode-learn = Lernen
mode-placement = Meine Stufe finden
how-to-play = Wie willst du spielen?
mode-learn-caption = Schritt für Schritt
mode-spell-caption = Hören, schreiben
mode-test-caption = Nur ein Versuch
mode-guess-caption = Buchstaben raten
catch = Fangen
catch-caption = Im Flug
catch-how = Fang der Reihe nach die Bananen, die das Wort ergeben.
catch-turns = Zug um Zug
catch-right = Ja, { $letters }! +{ $points }
catch-wrong = Nicht { $letters }. Versuch es noch mal.
catch-nothing = Alle sind heruntergefallen. Versuch es noch mal.
catch-score = Punkte: { $score }.
catch-best = Rekord
catch-record = Neuer Rekord: { $score }!
catch-result = Du hast { $score } Punkte. Dein Rekord ist { $best }.
catch-listen = Hör dir das Wort an. Mit ? hörst du es noch mal.
catch-word = Das Wort ist { $word }.
catch-choose = Gib die Nummer einer Banane oder ihre Buchstaben ein.
ask-banana = Deine Banane:
mode-placement-caption = Ein paar Wörter
today = Heute
step-build = Legen
step-choose = Wählen
step-write = Schreiben
mode-and-player = { $mode } · { $player }
listen = Hören
slowly = Langsam
cover = Abdecken
apostrophe = Apostroph
hyphen = Bindestrich
how-to-spell = Hör zu und schreib das Wort.
write-here = Schreib das Wort hier
how-to-recall = Schreib jetzt das Wort.
how-to-look = Lies das Wort laut.
how-to-cover = Deck es dann ab und schreib es.
how-to-copy = So schreibt man es. Schreib es ab.
copy-differs = Sieh genau hin und schreib alles ab.
spell-empty = Schreib zuerst das Wort.
spell-no-language = Zum Anhören die Sprache der Liste unter „Erwachsene, Wortlisten“ wählen.
spelled = Richtig!
mind-the-capital = Richtig! Es wird großgeschrieben: { $word }
capital-missing = Großschreiben!
shift = Großbuchstabe
spelled-at-last = Jetzt hast du es!
copied-word = Gut gemacht!
built = Gut gelegt!
how-to-build = Bring die Buchstaben in die richtige Folge.
how-to-choose = Wähl die richtigen Steine. Einige bleiben übrig.
how-to-study = Schau dir den unterstrichenen Teil genau an.
study-word = So geht das Wort.
study-copy = Abschreiben
tiles = Steine: { $tiles }
tiles-here = Nimm die Steine
tiles-left = Nimm alle Steine.
tile-used = im Wort
meet-title = Deine Wörter
meet-tap = Tipp und hör
meet-start = Los geht’s
rule-shared = Such { $letters } in diesen Wörtern.
rule-double = Jedes dieser Wörter hat einen doppelten Buchstaben.
rule-silent = Diese Wörter haben ein stummes { $letter }.
rule-homophones = Sie klingen wie andere Wörter. Der Satz sagt dir, welches gemeint ist.
rule-beats = Klatsch jedes Wort und sprich jede Silbe so, wie man sie schreibt.
tip-group = Hier steht { $wanted }, nicht { $written }.
tip-undoubled = Hier ist ein Buchstabe doppelt.
tip-doubled = Du hast einen Buchstaben zu viel verdoppelt.
tip-silent = Es hat ein stummes { $letter }.
rule-ending-double = Verdopple den letzten Buchstaben vor der Endung.
rule-ending-drop-e = Lass das e vor ing weg.
rule-ending-y = Mach vor der Endung aus dem y ein i.
tip-ending-past = Die Endung ist ed, egal wie sie klingt.
tip-accent = Achte auf Punkte und Akzente.
tip-apostrophe = Denk an den Apostroph.
tip-join = Zusammen, getrennt oder mit Bindestrich?
tip-capital = Groß oder klein?
tip-homophone = Du hast { $typed } geschrieben: { $written }. Dieses klingt gleich und heißt: { $wanted }.
tip-sounds-right = Das klingt richtig. { $tip }
tip-after-short = Nach kurzem Vokal schreibt man diesen Laut oft { $letters }.
tip-only-after-short = { $written } steht nur nach kurzem Vokal, also hier { $wanted }.
tip-keeps-short = Das doppelte { $letters } hält den Vokal davor kurz.
tip-never-last = Englische Wörter enden fast nie auf { $written }, also { $wanted }.
tip-split = Ein e nach dem nächsten Laut macht das { $vowel } lang.
tip-soft = Vor e, i oder y kann { $letter } wie { $sound } klingen.
tip-hard-k = Vor e, i oder y klänge ein c wie s. Schreib k.
tip-hard-g = Ein stummes u hält das g vor e oder i hart.
tip-ei = Nach c kommt das e vor dem i.
tip-after-w = Nach einem w-Laut schreibt man diesen oft { $letters }.
tip-before-l = Vor l ist dieser Laut oft nur ein a.
tip-before-k = Vor einem k- oder g-Laut schreibst du nur das n.
tip-qu = Die Laute k und w zusammen schreibt man q, u.
tip-at-end = Am Wortende schreibt man diesen Laut oft { $letters }.
tip-inside = Im Wortinneren schreibt man diesen Laut eher { $letters }.
tip-ful = Die Endung ful hat nur ein l.
tip-plural = Diese Endung ist s, auch wenn sie weich klingt.
tip-beats = Eine Silbe fehlt. Klatsch das Wort: Es hat { $count }.
tip-weak-vowel = Ein Vokal ist kaum zu hören. Sprich das Wort mit deutlichem { $letters }.
tip-like = Es ist { $wanted } wie in { $like }, nicht { $written }.
tip-listen = Hör noch mal hin. Der Laut ist nicht { $written }, sondern { $wanted } wie in { $like }.
tip-left-out = Etwas fehlt. Sprich das Wort langsam und such es.
tip-spare = Dort steht kein { $letters }.
tip-swapped = Zwei Buchstaben sind vertauscht. Sprich die Laute der Reihe nach.
tip-too-far = Schreib Laut für Laut.
why-keep = { $sum }: Beide Teile behalten alle Buchstaben.
why-add-e = { $sum }: Dieses Wort bekommt es, also kommt ein e dazwischen.
why-double = { $sum }: Nach einem betonten Vokal wird der letzte Buchstabe verdoppelt.
why-drop-e = { $sum }: Die Endung beginnt mit einem Vokal, also fällt das e weg.
why-y-to-i = { $sum }: Nach einem Konsonanten wird das y zum i.
why-drop-le = { $sum }: ly tritt an die Stelle von le.
why-f-to-v = { $sum }: Das f wird zum v, wie man hört.
why-add-al = { $sum }: Nach ic kommt al dazwischen.
way-keep = Alles bleibt
way-add-e = Ein e dazu
way-double = Verdoppeln
way-drop-e = Das e weg
way-y-to-i = y wird i
way-drop-le = Das le weg
way-f-to-v = f wird v
way-add-al = al dazu
sort = Sortieren
sort-ask = Wohin gehört dieses Wort?
sort-new = Neues Wort! Wohin damit? { $sentence }
sort-reason = Ja, { $word } hat { $letters }.
join = Verbinden
join-ask = Verbinde die Teile. Was ändert sich?
quiz-again = Das ist es nicht. Schau noch mal.
quiz-tried = schon versucht
exercise-skip = Auslassen
sentence = Satz
sentence-ask = Hör zu und schreib den ganzen Satz.
sentence-look = Lies den Satz und deck ihn dann ab.
sentence-recall = Schreib jetzt den ganzen Satz.
sentence-empty = Schreib zuerst den Satz.
sentence-right = Jedes Wort ist richtig!
sentence-score = Richtige Wörter: { $right } von { $count }.
sentence-wrong = Du hast { $written } statt { $wanted } geschrieben.
sentence-lacks = Du hast { $wanted } ausgelassen.
sentence-extra = Im Satz steht kein { $written }.
lesson = Stunde
lesson-last-week = Letzte Woche
lesson-pattern = Neue Regel
lesson-reveal = Zeigen
lesson-write = Hör zu und schreib es auf deine Tafel.
lesson-no-voice = Es gibt keine Stimme. Zeigen, gemeinsam lesen und zum Schreiben abdecken.
level-finished = Geschafft. Danke!
level-begin = Hier fängst du an:
level-practise = Gut zum Üben: { $patterns }
level-for-teacher = Das hilft deiner Lehrkraft, deine Wörter auszusuchen.
level-found = Anfang: { $week }. Zuerst üben: { $patterns }.
level-seen = Ohne Stimme wurden die Wörter erst gezeigt, daher ist das vielleicht zu hoch.
pattern-of-week = { $topic } ({ $stage }.{ $week })
teacher-will-say = Deine Lehrkraft sagt Wort { $number }.
test-finished = Das war das letzte Wort!
test-ready = Wollen wir nachsehen?
see-marks = Ergebnis
test-title = Dein Ergebnis
test-learn = Diese üben
test-again = Neues Diktat
test-right = { $word }: richtig
test-wrong = { $word }: du hast { $typed } geschrieben
summary-wrong = Ein Buchstabe ist falsch.
summary-extra = Ein Buchstabe zu viel.
summary-missing = Da fehlt etwas.
summary-swapped = Zwei sind vertauscht.
summary-several = { $count } Stellen stimmen nicht.
mark-wrong = Buchstabe { $place }, „{ $text }“, ist falsch.
mark-extra = Buchstabe { $place }, „{ $text }“, ist zu viel.
mark-missing = { $after ->
        [0] Am Anfang
       *[other] Nach Buchstabe { $after }
    } fehlt etwas.
mark-swapped = Die Buchstaben { $place } und { $next }, „{ $one }“ und „{ $two }“, sind vertauscht.
spoken-written = Geschrieben: { $letters }
spoken-boxes = Es hat { $count } Buchstaben und beginnt mit { $first }
look-first = Lesen, abdecken: { switch }
look-first-caption = Anstelle der Stimme
support = Schreibhilfe
support-caption = Stufe, Abstand, Papier
support-for = Hilfe für { $name }
support-sample = Banane
level-climbs = Stufe: steigt
level-build = Stufe: Legen
level-choose = Stufe: Wählen
level-write = Stufe: Schreiben
level-climbs-caption = Je nach Wort
step-build-caption = Nur seine Buchstaben
step-choose-caption = Steine zur Auswahl
step-write-caption = Immer die Tasten
wide-spacing = Mehr Abstand: { switch }
wide-spacing-caption = Zwischen den Buchstaben
tint-white = Weißes Papier
tint-yellow = Gelbes Papier
tint-blue = Blaues Papier
tint-green = Grünes Papier
tint-pink = Rosa Papier
tint-caption = Hinter den Wörtern
spelling = Schreiben
words-new = { $count } neu
words-learning = { $count } in Arbeit
words-known = { $count } sicher

## For screen readers

key-right = im Wort
key-wrong = nicht im Wort
spoken-right = Ja!
spoken-wrong = Nein.
spoken-word = Wort: { $letters }
spoken-blank = Lücke
spoken-space = Leerzeichen
spoken-hint = Tipp: { $hint }
spoken-day = { $day } { $verdict ->
        [won] gewonnen
       *[lost] verloren
    }

## The end of a set

set-title = { $stars ->
        [3] Spitze!
        [2] Gut gemacht!
       *[other] Weiter so!
    }
set-score = Du hast { $won } von { $count } geschafft.
set-missed = Wörter zum Üben
set-replay = Diese noch mal
set-all = Alle spielen
set-next = Neue Wörter

## The menu

switch = { $state ->
        [on] an
       *[off] aus
    }
welcome = Womit fangen wir an?
welcome-beginner = Ich lerne lesen
welcome-spellings = Meine Wörter
welcome-play = Einfach spielen
welcome-teacher = Ich unterrichte
welcome-spoken = Womit fangen wir an? Wenn du gerade lesen lernst, wähle Grün. Für deine eigenen Wörter wähle Blau. Um einfach zu spielen, wähle Orange. Lehrkräfte wählen Lila.
menu-who = Wer?
menu-words = Welche Wörter?
menu-game = Welches Spiel?
packs = Themen
lists = Meine Listen
daily = Tageswort
two-players = Zu zweit
two-players-stop = Allein spielen
player = Ich bin { $player }
grown-ups = Erwachsene
full-screen = Vollbild
full-screen-leave = Fenster
language = Sprache
language-of-system = Automatisch: { $name }
back = Zurück
previous = Vorige
more = Mehr
sheet = { $number } von { $count }

## For grown-ups

gentle = Leicht: { switch }
gentle-caption = Mehr Bananen, mit Tipp
gentle-spelling-caption = Kästchen und Wortanfang
word-lists = Wortlisten
word-lists-caption = Ändern, drucken, teilen
settings = Einstellungen
settings-caption = Bananen, Ton, Tasten
beginner = Leseanfang: { switch }
beginner-caption = Mit Stimme und Bild
welcome-again = Erste Frage
welcome-again-caption = Den Start neu wählen
bananas = Bananen
bananas-usual = Je Buchstabe eine
bananas-plenty = Reichlich
bananas-fewer = weniger Bananen
bananas-more = mehr Bananen
bananas-reset = Zurücksetzen
starts-with-next-word = Das gilt ab dem nächsten Wort.
practice = Fehler zuerst: { switch }
practice-caption = Verlorenes kommt wieder
sound-switch = Ton: { switch }
sound-caption = Klänge und Stimme
online-voices = Online-Stimmen: { switch }
online-voices-caption = Sie senden die Wörter fort
online-voices-notice = Hat dieses Gerät keine gute Stimme, gehen jedes Wort und sein Satz zum Vorlesen an den Hersteller des Browsers.
voice-of = Stimme: { $language }
voice = Stimme
voice-caption = Anhören oder wechseln
voice-how = Tippe auf eine Stimme. Sie zählt dann bis fünf.
voice-question = Hat sie auf { $language } gezählt?
voice-heard = Eben gehört
voice-in-use = In Gebrauch
voice-use = Ja, nehmen
voice-none = Ohne Stimme
voice-failed = Die Stimme konnte nicht sprechen. Prüfe, ob die Lautsprecher gehen.
no-voices = Auf diesem Gerät wurde keine Stimme gefunden.
no-voice-for = Keine Stimme für { $language } gefunden.
voice-install = Ein Erwachsener kann espeak-ng installieren.
voice-add = Ein Erwachsener kann in den Spracheinstellungen des Systems eine hinzufügen.
case-mixed = Schrift: gemischt
case-lower = Schrift: klein
case-capitals = Schrift: GROSS
case-caption = Auf den Tasten und im Wort
keys-abc = Tasten: nach ABC
keys-keyboard = Tasten: wie Tastatur
keys-caption = Ihre Reihenfolge
less-motion = Ruhiges Bild: { switch }
less-motion-caption = Nichts fällt oder fliegt
progress = Fortschritt
progress-caption = Noten und schwere Wörter
quit-caption = Das Spiel schließen
about = Info
about-caption = Version und Urheber
about-version = Falling Banana { $version }
about-game = Frei unter der MIT-Lizenz. Code, Bilder, Klänge, Wörter und Übersetzungen stammen von KI-Modellen.
about-pictures = Wortbilder
about-pictures-credit = Twemoji, © Twitter, Inc und weitere Mitwirkende, unter CC BY 4.0.
about-typeface = Schrift
about-typeface-credit = Noto Sans Bold 1.04, © 2012 Google Inc., unter der Apache-Lizenz 2.0.
about-libraries = Bibliotheken
about-libraries-credit = Gebaut mit macroquad und weiteren freien Rust-Bibliotheken. Ihre Hinweise stehen in licences.txt, in jedem Paket und auf der Website.

## Choosing words

classic-words = Klassiker
pack-title = { $name ->
        [animals] Tiere
        [birds-and-bugs] Vögel und Käfer
        [body] Mein Körper
        [food] Essen
        [home] Zu Hause
        [jobs] Berufe
        [music-and-tales] Musik, Märchen
        [nature] Natur
        [ocean] Das Meer
        [school] Schule
        [space] Weltall
        [sports] Sport und Spiel
        [travel] Unterwegs
        [three-letters] Drei Buchstaben
        [blends] Lautgruppen
        [long-vowels] Lange Vokale
        [sight-words] Merkwörter
        [homophones] Gleicher Klang
        [misspelled] Stolperwörter
       *[other] { $title }
    }
in-english = auf Englisch
level = Stufe { $number }
level-first-words = Erste Wörter
level-tricky-words = Knifflig
level-topics = Themen
course = Kurs
course-title = Englischkurs
course-next = Nächster Halt
next-stop = Weiter
lands = Länder
land-jungle = Bananenwald
land-beach = Kokosküste
land-desert = Goldwüste
land-forest = Pilzwald
land-snow = Schneeberge
land-moon = Mondtal
map-spoken = Der nächste Halt ist { $stop }. Drück den grünen Knopf.
stop-stars = Sterne: { $count } von 3
english-british = Britisches Englisch
english-american = US-Englisch
week-name = Stufe { $stage }, Woche { $week }
week-title = Stufe { $stage }, Woche { $week }: { $topic }
my-lists-advice = Drücke auf Neu und tippe deine Wörter. Sie bleiben hier.
new-list = Neu
undo = Rückgängig
list-name-empty = Die Liste braucht einen Namen.
list-name-long = Der Name einer Liste hat höchstens { $most } Zeichen.
list-name-taken = Es gibt schon eine Liste namens { $name }.
one-file-at-a-time = Nur die erste Datei wurde geöffnet. Die anderen bitte einzeln öffnen.
clipboard = Die Zwischenablage
paste-failed = Das Programm, aus dem kopiert wurde, antwortet nicht. Bitte den Text noch einmal kopieren.
paste-unreadable = Das Kopierte ließ sich nicht als Text lesen. Bitte als Datei speichern und diese öffnen.

## The editor

word-count = { $count } { $count ->
        [one] Wort
       *[other] Wörter
    }
draft-not-used = Das sind die gespeicherten Wörter von „{ $name }“, ohne den Entwurf. Dafür unter „Erwachsene, Wortlisten“ auf „Ändern“ und dann „Sichern“ drücken.
homophone-warning = „{ $word }“ klingt wie „{ $twin }“. Geben Sie einen Satz als Hinweis an.
chosen = gewählt

## Links

link = Der Link
share = Teilen
share-secret = Ein geheimes Wort
share-advice = Den Code mit einer Kamera scannen oder den Link senden.
share-no-code = Das ist zu lang für einen QR-Code. Bitte den Link senden.
copy-link = Link kopieren
site = Webadresse
site-request = Wo steht das Spiel im Web?
link-no-words = Dieser Link enthält keine Wörter. Vielleicht ist er abgeschnitten. Bitte neu schicken lassen.
link-beside-own = Das sind die Wörter aus dem Link. Die eigene Fassung unter „Meine Listen“ bleibt, wie sie ist.
link-cut-short = Dieser Link ist abgeschnitten. Bitte ganz kopieren oder neu schicken lassen.
link-damaged = Dieser Link ist beschädigt. Bitte neu schicken lassen.
link-newer = Dieser Link braucht eine neuere Version des Spiels.
link-swollen = Entpackt ist dieser Link größer als die erlaubten { $kibibytes } KiB, also wurde er nicht geöffnet.
link-bad-seed = Der Startwert dieses Links ist keine ganze Zahl.
link-list-too-long = Diese Liste ist zu lang für einen Link, der { $kibibytes } KiB fasst. Bitte die Datei senden.
link-long = Dieser Link hat { $count } Zeichen, Google Classroom nimmt nur 2024.
site-invalid = Das ist keine Webadresse wie https://schule.example/banana/

## Teams

teams = Teams
teams-caption = Reihum am Beamer
teams-advice = Die Teams bekommen reihum ein Wort. Wie viele Teams gibt es?
teams-count = { $count } Teams
teams-stop = Ohne Teams
teams-restart = Neu beginnen
teams-lose-scores = Das Spiel läuft noch, und die Punkte gingen verloren: { $scores }.
team = { $mascot ->
        [lion] Löwen
        [frog] Frösche
        [whale] Wale
        [fox] Füchse
        [owl] Eulen
       *[panda] Pandas
    }
team-turn = { $team } sind dran
pass = Auslassen
see-podium = Wer gewinnt?
teams-winner = Die { $team } gewinnen!
teams-tie = Unentschieden!

## The class

register = Klassenliste
whole-class = Ganze Klasse

## Setting a task

tasks = Aufgaben
dictation-place = Wort { $number } von { $count }
dictation-muted = Der Ton ist aus. Hören schaltet ihn ein.
dictation-script = Ohne Stimme bitte die Wörter vom Ausdruck vorlesen.
show-word = Wort zeigen

## Sitting a task

task-tap-name = Tipp auf deinen Namen.
task-type-name = Namen schreiben
task-other-name = Anderer Name
task-are-you = Bist du { $name }?
task-is-me = Ja, das bin ich
task-not-me = Nein
task-goes-on = Es geht mit Wort { $number } weiter.
task-goes-on-learning = Du machst da weiter, wo du warst.
task-resit = Du hast dieses Diktat schon geschrieben. Dein erstes Ergebnis zählt.
task-pause = { $name }, du kannst aufhören und später weitermachen.
task-go-on = Weitermachen
task-stop = Aufhören
next-child = Nächstes Kind
task-leave = Aufgabe verlassen
task-leave-sum = Für Erwachsene: Was ist { $one } × { $other }?
task-leave-wrong = Das stimmt nicht. Frag einen Erwachsenen.
task-is-open = Eine Aufgabe ist offen. Ein Erwachsener muss sie erst verlassen.

## Handing in

hand-in = Abgeben
hand-in-advice = Zeig den Code deiner Lehrkraft oder schick ihr den Link.
hand-in-codes = Zeig deiner Lehrkraft alle { $count } Codes oder schick ihr den Link.
code-number = Code { $number } von { $count }
intake-taken = { $rounds } { $rounds ->
        [one] Antwort
       *[other] Antworten
    } übernommen, von { $names }.
intake-repeats = { $count } { $count ->
        [one] Link war
       *[other] Links waren
    } schon da.
intake-nothing = Nichts wurde übernommen.
intake-removed = Gespeichert, aber nicht im Bericht, weil entfernt: { $names }. Unter Klassen lassen sie sich zurückholen.
intake-likely = { $name } steht nicht auf der Klassenliste und ist vielleicht { $pupils }. Bitte im Notenbuch unter Namen klären antworten.
intake-stranger = { $name } steht nicht auf der Klassenliste. Bitte im Notenbuch unter Namen klären zuordnen.
intake-erased = Nicht übernommen, weil gelöscht: { $names }.
intake-fault = Link { $number }, von { $name }: { $reason }
no-name = unbekannt

## The markbook

markbook = Notenbuch
markbook-key = Strich: nicht abgegeben. Stern: nicht fertig, oder ein Wort war zu sehen.
mark-unfinished = { $count } ohne Antwort
practice-unfinished = nicht fertig
mark-seen = { $count } { $count ->
        [one] Wort
       *[other] Wörter
    } gesehen
mark-resit = Wiederholung { $score }
still-wrong = Noch falsch
as-of = Stand { $date }

## The report

report-heading = { $list } · { $skill }
report-unreadable = Der Verlauf ist nicht lesbar: { $cause }.
history-damaged = { $file } ist an { $count } { $count ->
        [one] Stelle
       *[other] Stellen
    } beschädigt, darum fehlen Antworten. Bitte den letzten Export importieren, um sie zurückzuholen.
history-newer = Ausgelassen, weil eine neuere Version des Spiels nötig ist: { $count } { $count ->
        [one] Antwort
       *[other] Antworten
    }.
report-absent = Es fehlen: { $names }
report-tally = { $missed } falsch, { $later } später, { $first } sofort
test-tally = { $missed } falsch, { $right } richtig
report-when = { $period }, Stand { $date }
missed-by = Falsch bei { $names }
guessing = Raten
result-first-time = sofort richtig
result-later = später richtig
result-missed = falsch
result-not-tried = nicht versucht
result-on-tiles = nur mit Steinen
words-on-tiles = { $count } nur mit Steinen
answer-seen = { $result }, aber das Wort war zu sehen
period-ever = Alles
slips-heading = Häufige Fehler
slips-none = Es ist noch kein Schreibfehler verzeichnet.
reteach-title = Noch mal: { $slip }
weakness = { $slip }: { $words }
weakness-of = { $examples }; { $count } { $count ->
        [one] Kind
       *[other] Kinder
    }
slip-group = { $written } statt { $wanted }
slip-left-out = { $letters } fehlt
slip-extra = { $letters } zu viel
slip-beat = eine Silbe ausgelassen
slip-weak-vowel = ein kaum hörbarer Vokal
slip-ending-drop-e = e vor einer Endung behalten
slip-undoubled = Doppelbuchstabe einfach
slip-doubled = Buchstabe verdoppelt
slip-silent = stummes { $letter } fehlt
slip-ending-double = vor der Endung nicht verdoppelt
slip-ending-y = y nicht zu i geworden
slip-ending-past = Endung ed nach Gehör
slip-swapped = Buchstaben vertauscht
slip-accent = Umlaut oder Akzent
slip-apostrophe = ein Apostroph
slip-join = Lücke oder Bindestrich
slip-capital = Groß- und Kleinschreibung
slip-homophone = ein gleich klingendes Wort
slip-too-far = zu weit entfernt
teach-choosing = Diese Versuche klingen richtig: Üben Sie die Wahl der Schreibweise.
teach-listening = Diese Versuche klingen nicht richtig: Üben Sie das Hinhören.
teach-both = Richtig klingende Versuche: { $right } von { $count }. Üben Sie erst das Hinhören, dann die Wahl.
missed-words = Wörter zum Üben

## Moving house

export-lacks = Dem Export fehlt eine Datei: { $cause }. Bitte einen früheren Export importieren, um ihren Inhalt zurückzuholen.
imported = Hinzugefügt: { $players } { $players ->
        [one] Kind
       *[other] Kinder
    }, { $rounds } { $rounds ->
        [one] Antwort
       *[other] Antworten
    } und { $lists } { $lists ->
        [one] Liste
       *[other] Listen
    }.
imported-nothing = Alles darin war schon da.
imported-changes = Auf den neuen Stand gebracht: { $kinds }.
imported-deleted = Gelöscht, hier oder auf dem anderen Gerät: { $lists }.
imported-conflict = „{ $list }“ wurde auf beiden Geräten geändert. Der behaltenen Fassung fehlen diese Änderungen: { $words }.
imported-erasures = Endgültig gelöscht, wie auf dem anderen Gerät: { $names }.
imported-by-name = Nach dem Namen mit einem Kind von hier vereint: { $names }. Bei einem anderen Kind bitte auf dessen Seite wieder trennen.
imported-namesakes = Neu, mit dem Namen eines Kindes von hier: { $names }. Wenn es dieselben Kinder sind, bitte vereinen.
imported-erased = Ausgelassen, weil von hier gelöschten Kindern: { $rounds } { $rounds ->
        [one] Antwort
       *[other] Antworten
    }.
imported-damaged = Ihr Verlauf ist an { $count } { $count ->
        [one] Stelle
       *[other] Stellen
    } beschädigt, darum fehlen ihr Antworten.
imported-set-aside = Der beschädigte Teil des Verlaufs liegt jetzt in { $file }.
import-not-an-export = das ist weder eine exportierte Datei noch ein Text mit Ergebnissen
import-newer = dafür braucht es eine neuere Version des Spiels
import-damaged = die Datei ist beschädigt oder unvollständig, also wurde nichts übernommen
import-not-rounds = ihr Verlauf ist viel größer, als Antworten es sein könnten, also wurde nichts übernommen

## The daily word

calendar = Kalender
daily-streak = { $count ->
        [0] Jeden Tag ein Wort
        [one] 1 Tag gewonnen
       *[other] { $count } Tage in Folge!
    }
daily-waiting = Das Tageswort wartet.
daily-play = Tageswort spielen
daily-tomorrow = Morgen gibt es ein neues Wort.
month = { $month ->
        [1] Januar
        [2] Februar
        [3] März
        [4] April
        [5] Mai
        [6] Juni
        [7] Juli
        [8] August
        [9] September
        [10] Oktober
        [11] November
       *[12] Dezember
    } { $year }
weekday = { $day ->
        [1] Mo
        [2] Di
        [3] Mi
        [4] Do
        [5] Fr
        [6] Sa
       *[7] So
    }

## Treasures

treasures = Schätze
treasures-saved = { $count } { $count ->
        [one] Banane
       *[other] Bananen
    }
treasures-next = { $saved }. { $name }: noch { $count }!
treasures-all = { $saved }. Du hast alles!
treasure-price = { $count } Bananen
treasure-lacking = Dir fehlen noch { $count }. Bananen gibt es für neue Wörter und fürs Wiederkommen.
treehouse = Baumhaus
friends = Freunde
gift-friend = Neuer Besuch für dein Baumhaus: { $name }!
gift-fixture = Dein Baumhaus ist gewachsen: { $name }!
gift-thanks = Hurra!
fixture-floor = Boden
fixture-ladder = Leiter
fixture-hut = Hütte
fixture-swing = Schaukel
fixture-fence = Zaun
fixture-bunting = Wimpel
fixture-slide = Rutsche
fixture-garden = Garten
fixture-lanterns = Laternen
fixture-lookout = Ausguck
fixture-cabin = Häuschen
fixture-bridge = Brücke
fixture-telescope = Fernrohr
fixture-basket = Korb
fixture-flag = Fahne
treasure-here = Du bist hier
treasure-go = Hingehen
treasure-worn = Angezogen
treasure-wear = Anziehen
place-jungle = Dschungel
place-beach = Strand
place-desert = Wüste
place-forest = Wald
place-snow = Schnee
place-moon = Mond
outfit-party-hat = Partyhut
outfit-sunglasses = Sonnenbrille
outfit-flowers = Blumen
outfit-pirate-hat = Piratenhut
outfit-scarf = Schal
outfit-headphones = Kopfhörer
outfit-wizard-hat = Zauberhut
outfit-crown = Krone

## Players

who-is-playing = Wer spielt?
new-player = Neuer Spieler
name-request = Wie heißt du?
name-taken = Den Namen { $name } gibt es schon.
same-name = Gleicher Name
rounds-played = { $count } { $count ->
        [one] Runde
       *[other] Runden
    } gespielt
another-child = Ein anderes Kind
another-child-caption = Mit eigenen Ergebnissen
guest-question = Gast hat { $rounds } { $rounds ->
        [one] Runde
       *[other] Runden
    } gespielt und { $bananas } { $bananas ->
        [one] Banane
       *[other] Bananen
    } gerettet. Warst du das?
guest-take = Ja, das war ich
guest-take-caption = Runden und Schätze behalten
guest-leave = Nein, ich bin neu
guest-leave-caption = Von vorn anfangen

## Typing

space = Leer
erase = Löschen
done = Fertig
next = Weiter
start = Los
secret-title = Wort von { $setter }
pair-name = Name ändern
pair-point = Ein Punkt für { $name }!
pair-no-point = Diesmal kein Punkt für { $name }.
pair-swap = Tauschen
secret-show = Prüfen
secret-hide = Verbergen
secret-request = Tippe ein geheimes Wort. Nicht gucken, { $guesser }!
secret-hint-title = Tipp von { $setter }
secret-hint-request = Gib { $guesser } einen Tipp oder lass das leer.

## The desk

desk = Lehrerpult
first-class = Meine Klasse
pin-invalid = Eine PIN hat 4 bis 8 Ziffern.
gone = Das ist nicht hier. Vielleicht wurde es in einem anderen Fenster gelöscht oder geändert.
pin-wrong = Das ist nicht die PIN.
card-erased = Das Kind auf dieser Karte wurde von diesem Gerät gelöscht.
card-taken = Hallo, { $name }! Dieses Gerät kennt dich jetzt.
export-dropped = Das ist eine Sicherung. Sie lässt sich am Pult unter Einstellungen importieren.
played-once = Zum Behalten öffnet man diese Wörter unter Erwachsene, Wortlisten.
teachers-desk-caption = Plan, Noten und Klassen
which-words = Welche Wörter sind deine?
task-leave-pin = Für die Lehrkraft: PIN eingeben.
desk-forbidden = Das Pult öffnet man im Spiel unter Erwachsene oder über die Adresse, die „falling-banana desk“ ausgibt.
desk-not-opened = Das Pult hat sich nicht geöffnet ({ $cause }). Der Befehl „falling-banana desk“ gibt seine Adresse aus.
desk-opened = Das Pult ist im Browser. Es funktioniert, solange dieses Fenster offen ist.
desk-running = Das Pult ist unter dieser Adresse, bis Strg+C gedrückt wird.
no-browser = Kein Browser hat sich geöffnet: { $cause }

## A child's device at school

homework = Hausaufgaben
your-words = Deine Wörter
homework-all-done = Alles erledigt. Gut gemacht!
no-homework = Gerade gibt es keine Aufgaben.
no-words-yet = Deine Wörter sind noch nicht da.
no-names-yet = Hier sind keine Namen.
homework-start = Anfangen
homework-again = Noch einmal
more-games = Mehr Spiele
other-class = Andere Klasse
work-arrived = Alles ist in der Schule angekommen.
work-unsent = Deine Arbeit ist noch nicht gesendet.
work-offline = Deine Arbeit wartet auf Internet.
work-waits-for-school = Deine Arbeit wartet auf die Schule.
calling-school = Warten auf die Schule …
no-connection = Warten auf eine Verbindung.
school-not-ready = Die Schule ist noch nicht bereit.
pass-shut-out = Du brauchst einen neuen Code.
test-over = Der Test ist vorbei. Deine Antworten bis hier zählen.
link-elsewhere = Dieser Link gehört zu { $site }. Er muss in die Adresszeile des Browsers.
link-needs-address = Nötig ist der ganze Link, samt Webadresse.

## In a browser

browser = dieser Browser
browser-full = sein Speicher ist voll
browser-forbidden = er lässt diese Seite nichts speichern
browser-lost = er hat die Verbindung zu seinem Speicher verloren
copy-refused = Der Browser kopiert das nicht von selbst. Bitte markieren und kopieren.

## The page, while the game is not running

page-loading = Wird geladen…
page-late = Wenn nichts passiert, bitte die Verbindung prüfen und die Seite neu laden.
page-no-script = Das Spiel braucht JavaScript, das ausgeschaltet ist.
page-no-download = Das Spiel ließ sich nicht herunterladen. Bitte die Verbindung prüfen.
page-refused = Dieser Webspace liefert die .wasm-Datei des Spiels nicht aus. Wer ihn betreut, muss solche Dateien erlauben und prüfen, ob sie hochgeladen ist.
page-sandboxed = Die umgebende Seite hat das Spiel abgeschottet. Bitte in einem eigenen Tab öffnen, oder dem Rahmen allow-same-origin geben.
page-no-server = Das Spiel startet nicht aus einer Datei. Bitte über einen Webserver öffnen.
page-too-old = Dieser Browser ist zu alt für das Spiel, oder WebAssembly ist ausgeschaltet. Safari, iPad und iPhone brauchen mindestens Version 16.4.
page-no-webgl = Das Spiel braucht WebGL, das dieser Browser nicht bietet. Bitte in den Einstellungen die Grafikbeschleunigung einschalten oder einen anderen Browser versuchen.
page-graphics-lost = Der Browser hat die Grafik des Spiels angehalten. Deine Runde bleibt erhalten.
page-crashed = Das Spiel wurde wegen eines Fehlers beendet. Deine fertigen Runden bleiben erhalten.
page-again = Neu versuchen
page-no-desk = Das Pult konnte nicht geladen werden. Beim ersten Mal braucht es das Internet.
page-desk-failed = Das hat nicht geklappt. War es eine Datei, ist sie vielleicht zu groß für diesen Browser.
page-working = Noch einen Moment…
page-stop = Anhalten

## The console

no-window = Es lässt sich kein Fenster öffnen: { $cause }. Gespielt wird in der Konsole.
ask-file = Name der Wortdatei [{ $name }]:
ask-again = Noch mal spielen? (j/n):
answers-yes = j ja y yes
answers-no = n nein no
ask-letter = Dein Buchstabe:
ask-secret = { $setter }, gib ein geheimes Wort für { $guesser } ein.
ask-hint = Ein Tipp, oder Eingabetaste für keinen:
word-length = { $title }. Das Wort hat { $count } Buchstaben.
letters-to-choose = Buchstaben zur Wahl: { $letters }
has-hint = Zu diesem Wort gibt es einen Tipp. Gib ? ein, um ihn zu sehen.
has-no-hint = Zu diesem Wort gibt es keinen Tipp.
tried = Versucht: { $letters }
tried-none = nichts
and = und
letter-hit = Ja! { $letter } ist Buchstabe { $places }.
letter-miss = Kein { $letter }. Eine Banane fällt.
letter-repeat = { $letter } hast du schon versucht.
one-letter-only = Bitte gib nur 1 Buchstaben ein.
not-a-letter = Das ist kein Buchstabe. { one-letter-only }
not-in-alphabet = Dieser Buchstabe gehört nicht zum Alphabet dieses Wortes.
not-the-word = Das ist nicht das Wort. Eine Banane fällt.
word-repeat = Dieses Wort hattest du schon.
solve-how = Gib solve ein und dann das ganze Wort.
team-commands = { $turn }. !undo nimmt einen Zug zurück, !pass bringt ein anderes Wort.
tally = Du hast { $won } von { $played } { $played ->
        [one] Runde
       *[other] Runden
    } { $game } gewonnen. Spiel weiter!

## Spelling in the console

listen-and-write = Hör zu und schreib das Wort. Mit ? hörst du es noch einmal, mit ?? langsam.
look-at-word = Sieh dir das Wort an: { $word }
ask-cover = Drück die Eingabetaste, um es abzudecken.
ask-start = Drück die Eingabetaste, wenn es losgehen kann.
ask-word = Dein Wort:
ask-copy = Schreib das Wort ab:
ask-choice = Deine Wahl, oder Eingabetaste zum Auslassen:
ask-sentence = Dein Satz:
look-again = Sieh noch einmal hin: { $word }
write-whole-word = Bitte schreib das ganze Wort.
no-voice = Es gibt keine Stimme, die es sagen kann.
you-wrote = Du hast „{ $typed }“ geschrieben. { $marks }
banana-falls = { $marks } Eine Banane fällt.
spelled-first-time = Du hast { $spelled } von { $count } sofort richtig geschrieben.

## Hangman

hangman = Galgenmännchen
hangman-ask = Möchtest du eine Runde Galgenmännchen spielen? (gib „ja“ oder „nein“ ein)
hangman-secret = Gib das geheime Wort ein, das der andere Spieler raten soll.
hangman-word = Dieses Wort sollst du raten: { $letters }
hangman-guesses = Du hast { $count } { $count ->
        [one] Versuch
       *[other] Versuche
    }, bevor du verlierst.
hangman-first-letter = Mit welchem Buchstaben beginnst du? (gib nur 1 Buchstaben ein)
hangman-guesses-left = Du hast noch { $count } { $count ->
        [one] Versuch
       *[other] Versuche
    }, bevor du verlierst.
hangman-letter = Welchen Buchstaben rätst du? (gib nur 1 Buchstaben ein)
hangman-repeat = { $letter } hattest du schon geraten. Das hat einen Versuch gekostet.
hangman-won = Du hast das Wort erraten. Herzlichen Glückwunsch!
hangman-lost = Schade, du hast das Wort nicht erraten. Mehr Glück beim nächsten Mal.
hangman-unsaved = Das Ergebnis ließ sich nicht in { $file } speichern: { $cause }

## Commands

check-file = Datei: { $name }
check-format = Format: { $format }
check-package = Format: { $package }, gelesen als { $format }
check-encoding = Kodierung: { $name }
check-guessed-encoding = Kodierung: { $name } (vermutet)
check-language = Sprache: { $code } ({ $name })
check-sheets = Blätter: { $names }
check-parts = Teile, für --sheet: { $names }
console-no-language = Die Sprache der Liste ist unbekannt, daher gibt es keine Stimme. Dafür bitte --language angeben oder die Datei mit einer Zeile wie „# language: de“ beginnen.
check-words = Wörter: { $count }
check-hints = Tipps: { $count }
check-first = Erstes Wort: { $word }
check-first-hinted = Erstes Wort: { $word } (Tipp: { $hint })
check-unclear = Unklar: { $doubt }
check-skipped = Übersprungen: { $count }
check-line = Zeile { $line }, „{ $text }“: { $reason }
check-more = und { $count } weitere
stats-player = Spieler: { $name }
stats-misses = Fehler pro Runde, die letzte unten:
stats-verdict = { $verdict ->
        [won] gewonnen
       *[lost] verloren
    }
stats-most-missed = Oft verlorene Wörter:
stats-lost = { $word }, { $count }-mal verloren
stats-spelling = Schreiben, { $list }: { $summary }
stats-learning = In Arbeit: { $words }
history-unreadable = der Verlauf ist nicht lesbar: { $cause }
period-since = Seit { $date }
since = seit { $date }
nobody-played = niemand hat{ $when } gespielt
nobody-played-that = niemand hat{ $when } „{ $list }“ gespielt, nur: { $others }
no-tests = kein Diktat wurde gestellt oder geschrieben
no-such-pupil = kein Kind heißt „{ $name }“, nur: { $others }
no-such-group = keine Gruppe heißt „{ $group }“, nur: { $others }
names-waiting = Fehlen, bis sie im Notenbuch unter Namen klären zugeordnet sind: { $names }
report-ending = der Name muss so enden: { $endings }
hardest-first-heading = Die schwersten zuerst:
wrote = geschrieben: { $words }
other-lists = Für --list: { $lists }
output-in-the-way = die Datei gibt es schon, und sie ist { $kind ->
        [export] kein Export
        [report] kein Bericht
       *[rounds] keine Tabelle von Runden
    }; bitte einen anderen Namen wählen oder sie mit --force ersetzen
export-refused = nichts wurde exportiert: { $cause }
not-a-file = das ist keine Datei
links-unread = { $count } { $count ->
        [one] Link war
       *[other] Links waren
    } nicht lesbar
output-failed = die Ausgabe lässt sich nicht schreiben: { $cause }
file-unwritten = { $file }: lässt sich nicht schreiben: { $cause }
