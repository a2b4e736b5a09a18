### What only the desk says, which a child's device need not download.

## Choosing words

stage = Stufe { $number }
week-set = Als Aufgabe
week-copy = Kopie ändern
lists-advice = Eine Liste tippen, eine Datei öffnen oder Wörter aus einem Dokument, einer Tabelle oder Quizlet einfügen. Was gelesen wurde, wird gezeigt, bevor eine Liste daraus wird.
play = Spielen
edit = Ändern
delete = Löschen
deleted = Gelöscht: { $name }
draft-title = Entwurf: { $name }
draft-continue = Weitermachen

## The editor

editor-title = Liste prüfen
list-name = Name der Liste
list-of-date = Liste { $date }
left-out = { $count } ausgelassen
heading-words = Wort
heading-hints = Tipp
cell-word = Wort { $row }
cell-hint = Tipp { $row }
row-left-out = Ausgelassen. { $text }.
take-in = Nehmen
remove-row = Zeile { $row } entfernen
rows-above = Zeilen darüber
rows-below = Zeilen darunter
save = Sichern
editor-no-words = Es gibt noch kein Wort zum Spielen.
draft-kept = Als Entwurf behalten.
saved-as-copy = Diese Liste wurde inzwischen woanders geändert. Jene Fassung bleibt, und diese heißt „{ $name }“.
lists-made = { $count ->
        [one] Eine Liste wurde angelegt.
       *[other] { $count } Listen wurden angelegt.
    }
ask-language = In welcher Sprache sind diese Wörter? Bis dahin haben sie keine Stimme.
list-rule = Regel
topic-encoding = Umlaute falsch?
borrowed-hint = ergänzt: { $hint }
topic-language = Sprache
language-none = Keine Angabe
column = Spalte { $number }

## Teams

class = Klasse

## The class

register-advice = Die Klassenliste kopieren und hier einfügen, oder ihre Datei öffnen. Nur Namen und Gruppen werden gespeichert.
check-register = Namen prüfen
role-first-name = Vorname
role-surname = Nachname
role-group = Gruppe
no-column = Keine
register-name-request = Namen ändern, oder löschen zum Weglassen.
group-of = Gruppe von { $name }
new-group = Neue Gruppe
too-many-names = Eine Klassenliste hat höchstens { $most } Namen.
register-too-large = Das ist zu viel Text für eine Klassenliste. Bitte nur die Namen und die Gruppen kopieren.
no-names = Keine Namen gefunden. Bitte eine Spalte mit Namen oder die ganze Liste kopieren.

## Setting a task

task = Aufgabe
tasks-advice = Eine Aufgabe ist eine Liste, eine Übung und für wen sie gilt. Die jeder Woche stellt der Plan, diese Seite ist für alle anderen.
task-for = Für
task-part = Sie hat die nächsten { $size } von { $count } Wörtern.
task-set = Aufgabe stellen
task-needs-register = In der Klasse tippen die Kinder auf ihren Namen, also zuerst unter Klassen die Liste einfügen.
venue-class = Im Unterricht
venue-home = Zu Hause
venue-class-advice = Der Link enthält Vornamen und Schreibhilfen.
venue-home-advice = Der Link enthält keine Namen.
show-code = Code und Link
task-sit-here = Hier machen
print = Drucken
roll-count = Abgegeben: { $done } von { $count }
correct-words = Wörter ändern
correct-question = Die Liste hat sich geändert. Auch { $count ->
        [one] diese Aufgabe
       *[other] diese Aufgaben
    } ändern?
correct-word = Aus „{ $was }“ wird „{ $now }“
correct-hint = Ein neuer Tipp für „{ $word }“
correct-move = { $name }: von { $from } auf { $to }
correct-no-moves = Kein Ergebnis hier ändert sich
correct-leave = So lassen
correct-apply = Ändern
correct-done = Geändert. Wer noch nicht angefangen hat, braucht den Link noch einmal.
dictate = Diktieren

## Handing in

scan = Scannen
scan-advice = Jeden Code vor die Kamera halten. Kein Bild verlässt das Gerät.
scan-no-camera = Keine Kamera verfügbar. Bitte im Browser erlauben oder die Links einfügen.
scan-not-results = Dieser Code enthält keine Ergebnisse. Auf dem Gerät des Kindes Abgeben drücken.
paste-results = Ergebnisse einfügen
paste-results-caption = Ein Text mit den Links
no-results = Darin ist kein Link mit Ergebnissen. Bitte die Links von Abgeben einfügen.
taken-in = Übernommen
check-names = Namen klären
who-is-likely = Ist { $name } { $pupil }?
who-is-other = Jemand anderes
who-is-new = Ein neues Kind
who-is-added = { $name } steht jetzt auf der Klassenliste.

## The markbook

practice-key = Immer sofort richtig. Keine Noten. * Nicht fertig, oder nur mit Steinen.
test-work = Diktate
out-of = von
mark-out-of = Punkte /{ $count }
choose-pupil = Kind wählen
marks-enter = Eintragen
and-more = { $words } und { $count } weitere
pupil-practice = Geübte Wörter: { $count }
column-pupil = Kind
column-date = Datum
column-mark = Punkte
column-slips = Falsche Wörter und ihre Schreibung

## The report

report = Bericht
report-empty = Hier ist noch nichts. Erst eine Aufgabe stellen, dann die Abgaben scannen oder einfügen.
workbook-failed = Excel kann diese Tabelle nicht fassen ({ $cause }). Bitte als CSV speichern.
result-seen = Wort gesehen
not-played = Nicht abgegeben
misspellings = Fehler
hardest-first = Schwerste zuerst
column-list = Liste
column-skill = Fertigkeit
make-list = Eine Liste daraus machen
slips = Fehler
slips-line = Häufige Fehler: { $slips }
reteach = Neu üben
nothing-missed = Kein Wort ist noch falsch.
missed-list = Fehler in { $list }

## Paper

paper-name = Name
paper-cover = Ansehen, abdecken, schreiben, prüfen
paper-cover-advice = Sieh ein Wort an und sprich es. Deck es ab und schreib es. Prüfe jeden Buchstaben und hake es ab, wenn es stimmt.
paper-look = Ansehen
paper-write = Abdecken, schreiben
paper-check = Prüfen
paper-scan = Scannen und weiter üben.
paper-no-code = Diese Liste ist zu lang für einen kopierbaren Code, daher haben die Blätter keinen. Teilen Sie den Link oder drucken Sie weniger Wörter.
paper-landscape = Diese Seite ist breit. Zeigt die Vorschau sie hochkant, wählen Sie dort Querformat.
paper-search = Wortsuche
paper-search-advice = Die Wörter stehen waagerecht, senkrecht oder schräg nach unten.
paper-answers = Wortsuche: die Lösung
paper-test = Wörterdiktat
paper-script = Vorlage zum Diktieren
paper-script-advice = Nummer und Wort sagen, dann den Satz, dann noch einmal das Wort.
paper-sentence = Satz oder Tipp
too-long-to-print = Diese Liste hat { $count } Wörter, höchstens { $most } lassen sich drucken.

## Moving house

export = Exportieren
export-failed = Nichts wurde exportiert: { $cause }.
import = Importieren
import-caption = Einen Export hinzufügen
merge-namesakes = Vereinen
bring-back-lists = Listen zurückholen
namesakes-merged = Vereinte Kinder: { $count }. Auf der Seite jedes Kindes lässt sich das rückgängig machen.
last-exported = Zuletzt exportiert am { $date }.
never-exported = Von hier noch nie exportiert.
results-unsaved = Einige Ergebnisse sind nicht gespeichert und bleiben nur, bis das Spiel geschlossen wird. Bitte jetzt exportieren.
new-year = Neues Jahr
new-year-caption = Exportieren, dann leeren
device-title = Dieses Gerät prüfen
device-caption = Testen Sie Stimme, Ton, Speicher und Verbindung eines Tablets, bevor die Klasse es nutzt.
device-elsewhere = Diese Prüfung ist für Tablets. Öffnen Sie auf jedem die Webseite des Spiels und dann die Einstellungen.
device-run = Alles testen
device-waiting = Noch keine Antwort.
device-works = Geht
device-look = Bitte ansehen
device-voice = Stimme
device-voice-works = Es hat „banana“ gesagt. Wenn Sie nichts gehört haben, stellen Sie lauter und den Stummmodus aus.
device-voice-none = Es hat keine eigene englische Stimme. Fügen Sie eine in den Spracheinstellungen hinzu. Bis dahin lesen Sie die Wörter selbst vor.
device-voice-fails = Die Stimme ist nicht gestartet. Versuchen Sie es noch einmal, und starten Sie dann das Gerät neu.
device-sound = Ton
device-sound-works = Es hat gepiept. Wenn Sie nichts gehört haben, prüfen Sie Lautstärke und Kopfhörer.
device-sound-fails = Es konnte keinen Ton abspielen. Beenden Sie Anrufe und andere Apps, und versuchen Sie es erneut. Das Spiel geht auch ohne Ton.
device-storage = Speicher
device-storage-works = Es kann speichern, und der Browser hat zugesagt, alles zu behalten.
device-storage-passing = Es kann speichern, aber der Browser darf nach einer langen Pause löschen. Nutzen Sie keinen privaten Tab, und holen Sie die Ergebnisse jede Woche ab.
device-storage-fails = Es kann nicht speichern, Antworten gingen verloren. Schaffen Sie Platz, und erlauben Sie dieser Seite, Daten zu speichern.
device-camera = Kamera
device-camera-works = Es kann die Codes scannen, die Tablets abgeben.
device-camera-refused = Sie wurde nicht erlaubt. Um hier zu scannen, erlauben Sie die Kamera für diese Seite. Das Tablet eines Kindes braucht sie nicht.
device-camera-fails = Keine Kamera war nutzbar. Nötig ist eine Adresse mit https, und keine andere App darf sie belegen. Sie können Ergebnisse auch einfügen.
device-offline = Ohne Netz
device-offline-works = Das Spiel liegt hier und startet ohne Verbindung.
device-offline-fails = Das Spiel liegt noch nicht hier. Warten Sie eine Minute, und versuchen Sie es erneut. Nötig sind eine Adresse mit https und ein nicht privater Tab.
device-server = Schulserver
device-server-works = Er antwortet unter dieser Adresse.
device-server-none = Diese Adresse hat keinen, Ergebnisse kommen also per Code oder Link. Hat Ihre Schule einen, öffnen Sie das Spiel unter seiner Adresse.
device-server-fails = Diese Adresse antwortet nicht richtig. Prüfen Sie das WLAN, und fragen Sie dann Ihre IT. Die Antworten warten so lange auf dem Gerät.
new-year-on-server = Zuerst { $name } vom Schulserver entfernen, der die Ergebnisse dieses Jahres sonst behielte. Danach die Klasse wieder verbinden.
new-year-advice = Zuerst die Ergebnisse dieses Jahres exportieren. Dann lassen sie sich löschen, samt Aufgaben, Noten und Schätzen. Namen und Listen bleiben.
new-year-check = Bitte prüfen, ob die exportierte Datei da ist. Nach dem Leeren ist sie die einzige Kopie von { $count } { $count ->
        [one] Antwort
       *[other] Antworten
    }.
clear-results = Leeren
new-year-started = Ein neues Jahr hat begonnen. Gelöscht: { $count } { $count ->
        [one] Antwort
       *[other] Antworten
    }.

## Players

rename = Umbenennen
rename-request = Wie soll { $name } heißen?
remove = Entfernen
player-removed = { $name } wurde entfernt.
remove-caption = Blendet das Kind aus
bring-back = Zurückholen
bring-back-caption = Mit allen Ergebnissen
player-back = { $name } ist wieder da.
merge = Vereinen
merge-caption = Ein Kind, zwei Einträge
merge-whom = Wer ist { $name }?
merged = Die Ergebnisse von { $from } zählen jetzt für { $into }.
undo-merge = Wieder trennen
separated = { $name } ist wieder ein eigenes Kind.
erase-player = Endgültig löschen
erase-player-caption = Name und Ergebnisse
erase-question = { $name } und { $count } { $count ->
        [one] Antwort
       *[other] Antworten
    } von diesem Gerät löschen? Das lässt sich nicht rückgängig machen. Exportierte Dateien enthalten sie weiterhin.
erase-now = Löschen
player-erased = { $name } wurde gelöscht.
who-unsure = Ist es dasselbe Kind?
same-as-above = Dasselbe Kind wie oben, in beiden Gruppen
register-others = Weggelassen, da Personal, Eltern oder abgemeldet: { $names }

## Progress

most-missed = Oft verloren
most-missed-empty = Bisher keine!
times-lost = { $count }× verloren

## The desk

no-such-page = Diese Seite gibt es nicht.
opened-in-game = Es erscheint im Fenster des Spiels.
last-year = Letzte 12 Monate
term = Zeitraum
unknown-word-like = „{ $word }“ steht nicht im Wörterbuch. Ist „{ $like }“ gemeint?
unknown-word = „{ $word }“ steht nicht im Wörterbuch.
month-short = { $month ->
        [1] Jan.
        [2] Feb.
        [3] März
        [4] Apr.
        [5] Mai
        [6] Juni
        [7] Juli
        [8] Aug.
        [9] Sept.
        [10] Okt.
        [11] Nov.
       *[12] Dez.
    }
weekday-name = { $day ->
        [1] Montag
        [2] Dienstag
        [3] Mittwoch
        [4] Donnerstag
        [5] Freitag
        [6] Samstag
       *[7] Sonntag
    }
date-short = { $order ->
        [month] { $day }. { $month }
       *[other] { $day }. { $month }
    }
date-long = { $order ->
        [month] { $date } { $year }
       *[other] { $date } { $year }
    }
percent = { $value } %
cancel = Abbrechen
are-you-sure = Wirklich?
qr-code = QR-Code
not-yet = Noch nicht
begun = Angefangen
finished = Erledigt
this-week = Diese Woche
plan = Plan
pupils = Kinder
results = Ergebnisse einlesen
classes = Klassen
skip-to-page = Zum Inhalt springen
lock = Pult sperren
to-game = Zurück zum Spiel
cannot-show = Das lässt sich nicht zeigen
trend-rising = Steigt
trend-steady = Stabil
trend-falling = Fällt
average = Schnitt
trend = Verlauf
homework-done = Hausaufgaben erledigt
words-learned = Gelernte Wörter
marks-over-time = Ergebnisse im Verlauf
still-hard = Noch schwer
card-advice = Zu Hause einmal scannen.
pupil-cards = Schülerkarten
week-of = Woche ab { $date }
week-before = Woche davor
week-after = Woche danach
homework-link = Hausaufgaben-Link
test-code = Test-Code
paste-register = Klassenliste einfügen
begin-with-register = Zuerst kommen die Namen der Kinder. Dann einen Zeitraum planen, und jede Woche liegt hier bereit.
plan-term = Zeitraum planen
nothing-planned = Für diese Woche ist nichts geplant.
homework-from = Hausaufgabe, ab { $date }
lesson-monday = Die Montagsstunde
placement-set = Die Stufen der Klasse finden
placement-advice = Jedes Kind schreibt bis zu 25 englische Wörter, die je nach Antwort leichter oder schwerer werden. Das Gerät braucht eine englische Stimme. Es gibt keine Note.
level-begins-at = Beginnt bei
level-mend-first = Zuerst üben
groups-proposed = Vorgeschlagene Gruppen
group-names = Otter, Eulen, Füchse, Hasen, Dachse, Luchse
group-from = Gruppe mit Beginn bei { $week }
groups-make = Diese Gruppen bilden
groups-make-advice = Diese Kinder verlassen ihre anderen Gruppen. Wer noch nicht fertig ist, bleibt, wo er ist.
groups-made = Die Gruppen sind gebildet. Ihre ersten Wochen sind unten gewählt und werden geplant, sobald Sie den Abschnitt füllen.
test-on = Test, am { $date }
no-marks-yet = Noch keine Ergebnisse.
commonest-slip = Häufigster Fehler
print-sheets = Blätter drucken
need-names = Es kamen Ergebnisse unter Namen, die nicht auf der Liste stehen: { $names }.
need-homework = Die Hausaufgabe läuft und ist noch nicht verteilt.
give-out = Verteilen
need-marks = Für den Test vom { $date } fehlt das Ergebnis: { $names }.
open-test = Test öffnen
need-group = In keiner Gruppe und daher ohne deren Aufgaben: { $names }.
groups = Gruppen
needs-you = Zu erledigen
plan-advice = Die Daten des Zeitraums angeben und wo jede Gruppe beginnt. Hausaufgaben und Tests jeder Woche füllen sich dann von selbst.
change-term = Zeitraum ändern
new-term = Neuer Zeitraum
column-week = Woche
holiday = Ferien
no-list = Keine Liste
given-out = Verteilt
withdraw-question = Das zieht { $count } { $count ->
        [one] verteilte Aufgabe
       *[other] verteilte Aufgaben
    } zurück. Verschickte Links funktionieren weiter, und Ergebnisse zählen weiterhin.
withdraw = Zurückziehen
term-number = Zeitraum { $number }
as-planned = Wie geplant
first-day = Erster Tag
last-day = Letzter Tag
holiday-from = Ferien { $number }, von
holiday-to = Ferien { $number }, bis
every-week = Jede Woche
homework-day = Die Hausaufgabe beginnt am
test-day = Der Test ist am
gentle-tests = Tests zeigen Kästchen und den ersten Buchstaben
group-starts = Wo jede Gruppe beginnt
group-starts-advice = Der Kurs geht Woche für Woche weiter. Eigene Listen folgen einander nach Titel, innerhalb ihres Ordners.
fill-term = Zeitraum füllen
dates-backwards = Bitte einen ersten Tag angeben und einen letzten, der nicht davor liegt.
term-too-long = Ein Zeitraum dauert höchstens ein Jahr.
term-overlaps = Er teilt sich eine Woche mit { $name }: { $days }.
delete-term = Den Plan von { $name } löschen? Schon verteilte Aufgaben bleiben, mit ihren Ergebnissen.
choose = Auswählen …
swap-week = Diese Woche tauschen
swap-onward = Ab dieser Liste fortfahren
repeat-week = Wiederholen
repeat-week-advice = Die nächste Woche hat dieselben Wörter, der Rest rückt eine Woche nach hinten.
skip-week = Woche auslassen
skip-week-advice = Diese Woche bleibt frei, der Rest rückt eine Woche nach hinten.
drop-week = Liste auslassen
drop-week-advice = Diese Wörter entfallen, der Rest rückt eine Woche vor.
choose-list = Bitte eine Liste wählen.
pupil-count = { $count } { $count ->
        [one] Kind
       *[other] Kinder
    }
save-groups = Gruppen speichern
move-advice = Ein Wechsel gilt ab heute. Frühere Ergebnisse bleiben, wo sie waren.
add-group = Gruppe anlegen
class-name = Name dieser Klasse
class-stage = Wörter ihres Jahrgangs
new-class = Neue Klasse
add-class = Klasse anlegen
former-pupils = Abgegangen oder entfernt
remove-cohort = { $name } entfernen? Die Kinder scheiden aus, geplante Aufgaben entfallen. Die Ergebnisse kommen zurück, wenn der Name neu angelegt wird.
cohort-name-taken = Der Name { $name } ist schon vergeben.
saved = Gespeichert.
or-file = Oder eine Datei
class-called = Ihr Name, falls sie neu ist
column-who = Wer es ist
cell-name = Name { $row }
add-pupils = Liste speichern
read-afresh = Neu einlesen
same-child = Dasselbe Kind wie { $name }
in-class-already = Schon in dieser Klasse
not-on-register = Nicht auf dieser Liste
has-left = { $name } hat die Klasse verlassen
chosen-twice = zwei Zeilen sind als dasselbe Kind angegeben.
names-checked = Es gibt keinen Namen zu prüfen.
show = Zeigen
find-pupil = Kind suchen
apply = Anwenden
wrong-words = Falsche Wörter
marks-how = Die Nummern der falschen Wörter tippen, oder 0 für alles richtig, dann Eingabe für das nächste Kind. Ein leeres Feld nimmt die eigene Bewertung zurück.
save-marks = Ergebnisse speichern
no-such-word = „{ $word }“ ist keines der { $count } Wörter des Tests.
words = Wörter
reteach-nothing = Bitte mindestens ein Kind und ein Wort ankreuzen.
key-words-known = Jahreswörter gekonnt
key-words-advice = Die Jahreswörter sind die { $count } vorgeschriebenen oder häufigen Wörter von Stufe { $stage }. Ein nie abgefragtes Wort gilt als nicht gekonnt.
choose-stage = Die Jahreswörter lassen sich unter Klassen wählen.
print-all = Alle drucken
all-play = Alles Gespielte, Liste für Liste
pupil-details = Name und Hilfen
words-played = Gespielte Wörter
visitor = Dieses Kind hat auf diesem Gerät eine Klassenaufgabe gemacht. Die Ergebnisse sind für die Lehrkraft und werden hier nicht gezeigt.
print-card = Karte drucken
wide-letters = Weiter Abstand
help-advice = Ein Code für die Klasse übernimmt das sofort. Zu Hause kommt es von der Schülerkarte, also nach einer Änderung neu drucken.
course-and-packs = Kurs und Pakete
bin = Papierkorb
folder = Ordner
pick = { $name } auswählen
open-or-paste = Datei öffnen oder einfügen
type-list = Liste tippen
find-title-or-word = Titel oder Wort suchen
search = Suchen
nothing-found = Keine Liste enthält das.
into-folder = Ordner für die gewählten Listen
move = Verschieben
binned = In den Papierkorb verschoben.
stage-and-age = Stufe { $number }, { $from }–{ $to } Jahre
bin-empty = Der Papierkorb ist leer.
empty-bin = Papierkorb leeren
empty-bin-question = Die Wörter im Papierkorb sind dann endgültig weg. Ihre Ergebnisse bleiben.
class-code = Klassencode
spellings-request = Die Wörter tippen oder einfügen, zeilenweise oder mit Kommas dazwischen.
words-are-right = Sie stimmen so
too-many-spellings = Dieses Feld fasst { $most } Wörter. Längere Listen bitte unter Wortlisten öffnen.
remedy-choose = bitte unten wählen
remedy-point = zeigen Sie unten in der Datei darauf
open-advice = Word, PDF, PowerPoint, Excel, Text und mehr lassen sich lesen. Sie sehen das Ergebnis, bevor eine Liste entsteht.
the-file = Die Datei
pen-advice = Stimmt eine Farbe nicht, wählen Sie, was es ist, und drücken Sie darauf. Alles Ähnliche folgt.
pen-word = Wörter
pen-hint = Hinweise
pen-heading = Überschrift
pen-rule = Schreibregel
pen-out = Weglassen
pen-cut = Trennen
pen-join = Mit der nächsten verbinden
pen-undo = Rückgängig
swap-advice = Wörter und Hinweise tauschen
more-rows = Weitere Zeilen, hier nicht gezeigt: { $count }
will-be-made = Was entsteht
part-all = Alle
part-same = Schon vorhanden
part-differs = Weicht von „{ $name }“ ab
make-lists = Angekreuzte Listen anlegen
update-lists = Meine Listen aktualisieren
update-list = „{ $name }“ aktualisieren
make-copies = Behalten und neue anlegen
lists-outcome = Listen angelegt: { $made }. Aktualisiert: { $updated }. Unverändert: { $same }.
none-ticked = Kreuzen Sie mindestens eine Liste an.
no-language = Keine davon: ohne Stimme
editor-advice = Eine eingefügte Spalte mit Wörtern oder Hinweisen füllt die Felder nach unten. Delfin|Delphin erlaubt zwei Schreibweisen, Weg|say:Weeg lenkt die Stimme.
check-words-now = Wörter prüfen
discard = Verwerfen
capitals-usual = Zählen nur im Deutschen
capitals-on = Zählen
capitals-off = Zählen nicht
capitals = Großbuchstaben
borrow = Bilder und Hinweise für Wörter ohne eigene ausleihen
new-task = Neue Aufgabe
venue = Wo
activity = Übung
bananas-in-guess = Bananen beim Raten
gentle-task = Sanft
exact-accents = Akzente haben eigene Tasten
due = Fällig, sonst am selben Tag (Test) oder nach einer Woche
task-from-link = Diese Aufgabe kam per Link. Zum Weitermachen oder Abgeben bitte öffnen.
start-camera = Kamera starten
choose-file = Bitte zuerst eine Datei wählen.
automatic = Automatisch
pins = PINs
desk-pin = PIN für dieses Pult
task-pin = PIN zum Verlassen einer Aufgabe
pin-advice = Die zweite gelangt mit jedem künftig gezeigten Code auf die Tablets und sollte daher anders sein als die erste.
set-pin = PIN festlegen
remove-pin = PIN entfernen
site-advice = Links und Codes führen zur Webseite des Spiels. Wer die Computer betreut, kennt ihre Adresse.
backups = Sicherungen
backup-downloads = Sobald Testergebnisse eingehen, landet eine Sicherung in den Downloads.
backup-kept = Nach jeder Änderung liegt eine Sicherung in:
backup-file = Sicherung in einer Datei führen
export-first = Bitte zuerst exportieren und die Datei aufbewahren.
unlock = Entsperren
pin-forgotten = Vergessen?
pin-rescue = Eine Sicherung dieser Klasse
pin-wait = Zu viele Versuche. Bitte eine Minute warten.
not-own-backup = Diese Sicherung gehört nicht zu dieser Klasse oder ist älter als die PIN.
draft-not-kept = Der Entwurf konnte nicht gesichert werden.
paste-too-long = Das ist zu lang zum Einfügen. Es lässt sich unter Wortlisten öffnen.

## The desk and a school's server

school-server = Schulserver
server-connect = Diese Klasse verbinden
server-advice = Mit einem Schulserver kommen Hausaufgaben von selbst nach Hause und Ergebnisse von selbst zurück, und das Kollegium sieht dieselben Noten. Der Server kann nichts davon lesen.
server-address = Adresse des Servers
joining-code = Beitrittscode
joining-code-advice = Den Beitrittscode hat, wer den Server betreibt.
connect = Verbinden
server-connecting = Verbindung wird hergestellt …
server-settled = Verbunden. Alles von hier ist beim Server angekommen.
server-sending = Einige Änderungen sind noch nicht beim Server angekommen.
server-leaving = Die Klasse wartet darauf, vom Server entfernt zu werden.
server-offline = Der Server ist nicht erreichbar, daher kommen keine Ergebnisse an.
server-offline-unsent = Der Server ist nicht erreichbar. Es kommen keine Ergebnisse an, und die Änderungen warten hier.
server-absent = Unter { $site } läuft kein Falling-Banana-Server. Nach dem Trennen geht es mit Links und Codes weiter.
server-wrong-code = Der Server nimmt diesen Beitrittscode nicht an.
server-wiped = Der Server hat diese Klasse verloren und hat einen neuen Beitrittscode. Nach dessen Eingabe sendet jedes Gerät seine Arbeit erneut.
server-shut-out = Dieser Kollegiumslink wurde ersetzt, oder die Klasse wurde vom Server entfernt. Was hier war, bleibt hier.
server-full = Der Server hat für einige Änderungen keinen Platz; sie warten hier. Bitte der Person Bescheid geben, die ihn betreibt.
server-newer = Im Kollegium läuft eine neuere Version des Spiels. Bis diese hier aktualisiert ist, wird nichts übertragen.
server-refused = Als beschädigt oder fehlgeleitet abgewiesen: { $count }
server-lists-too-large = Zu groß für den Server und daher nur auf diesem Computer: { $lists }. Aufgaben daraus werden trotzdem gesendet.
staff-link = Kollegiumslink
staff-link-advice = Er öffnet die ganze Klasse auf einem anderen Computer: fürs Kollegium, oder falls dieser Browser geleert wird. Das Blatt am besten gleich drucken und sicher verwahren.
staff-link-warning = Wer ihn hat, kann alle Namen und Noten der Klasse lesen und ändern.
staff-sheet-advice = Dieses Blatt gehört unter Verschluss. Der Code oder der Link öffnet die Klasse auf einem anderen Computer. Niemand sonst kann ihn neu ausgeben, auch nicht, wer den Server betreibt. Geht er verloren, lässt er sich am Pult ersetzen.
show-staff-link = Kollegiumslink zeigen
print-staff-sheet = Blatt drucken
staff-open = Eine Klasse mit ihrem Kollegiumslink öffnen
staff-open-advice = Für eine Klasse, die schon auf dem Server ist, oder nachdem ihr Link ersetzt wurde.
staff-open-warning = Namen und Noten der Klasse werden auf diesem Computer gespeichert. Kinder sollten ihn nicht nutzen, oder sein Pult braucht eine PIN.
staff-open-here = Klasse hier öffnen
not-a-staff-link = Das ist kein Kollegiumslink. Er muss vollständig eingefügt werden.
tablets-code = Tablet-Code
tablets-code-advice = Er wird mit jedem Tablet der Klasse einmal gescannt.
tablets-code-warning = Wer ihn hat, sieht die Vornamen, kann als jedes Kind spielen und einen offenen Test schreiben. Er gehört nicht nach Hause.
show-tablets-code = Tablet-Code zeigen
server-cards-advice = Eine Karte öffnet Hausaufgaben und Fortschritt eines Kindes, sonst nichts. Karten aus der Zeit vor dem Verbinden können das nicht und müssen neu gedruckt werden.
print-cards = Karten drucken
print-card-of = Karte von { $name } drucken
lost-card = Wessen Karte ist verloren?
replace-pass = Ersetzen
replace-card = Karte ersetzen
replace-tablets = Code ersetzen
replace-staff = Link ersetzen
replace-everything = Alles ersetzen
replace-card-question = Die Karte von { $name } ersetzen? Jedes Gerät mit der alten braucht dann die neue. Keine Arbeit geht verloren.
replace-tablets-question = Den Tablet-Code ersetzen? Jedes Tablet muss dann den neuen scannen. Keine Arbeit geht verloren.
replace-staff-question = Den Kollegiumslink ersetzen? Das Kollegium braucht dann den neuen. Wer den alten geöffnet hat, besitzt auch die Karten und den Tablet-Code; bei Fremden also besser alles ersetzen.
replace-everything-question = Kollegiumslink, Tablet-Code und alle Karten ersetzen? Alles muss dann neu verteilt werden. Keine Arbeit geht verloren.
pass-replaced = Ersetzt. Das alte Exemplar gilt nicht mehr, sobald das beim Server angekommen ist.
disconnect = Trennen
disconnect-advice = Dieser Computer sendet und empfängt nichts mehr. Die anderen Geräte der Klasse machen weiter.
disconnect-question = Dieses Gerät trennen? Es behält, was es hat. Zum erneuten Verbinden ist sein Link, Code oder seine Karte nötig.
take-off = Vom Server entfernen
take-off-advice = Löscht alle Nachrichten der Klasse vom Server, etwa am Schuljahresende.
take-off-question = { $name } vom Server entfernen? Kollegiumslink, Tablets und alle Karten gelten dann nicht mehr. Jedes Gerät behält, was es hat; noch nicht angekommene Arbeit kommt nicht mehr an.
remove-connected = Sie wird auch vom Schulserver entfernt, fürs Kollegium und für alle Karten.
device-has-card = Dieses Gerät hat die Karte von { $name }.
device-is-tablet = Dieses Gerät ist ein Tablet von { $class }.
task-goes-by-server = Ab { $date } ist sie auf den Karten der Kinder und den Tablets.
start-test = Test starten
start-test-again = Noch einmal starten
watch-test = Test verfolgen
finish-test = Test beenden
test-is-open = Der Test läuft
test-is-open-advice = Jedes Kind tippt auf einem Tablet der Klasse auf seinen Namen.
test-is-closed = Der Test ist geschlossen
test-is-closed-advice = Ein Tablet, das offline war, sendet seine Antworten später, und sie zählen.
need-finish = Der Test vom { $date } ist auf den Tablets noch offen.
