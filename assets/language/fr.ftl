### French, written by an AI model. en.ftl says what each part is for.
### A child is "tu" and a grown-up "vous". The spaces before : ; ? ! and inside « » do not break.

game-name = Falling Banana

## A round

verdict-won = Gagné !
verdict-lost = Perdu.
word-was = Le mot était « { $word } ».
title-practice = Révision : { $list }
title-again = Encore : { $list }
title-daily = Mot du { $date }
title-two-players = { $seat } devine
title-in-set = { $number } sur { $count } · { $source }
guest = Invité
seat = Joueur { $number }
score = { $player } : { $wins } { $wins ->
        [one] gagné
       *[other] gagnés
    }, série { $streak }
score-two-players = Joueur 1 : { $one }, Joueur 2 : { $two }
share-line = Falling Banana { $date } : { $verdict ->
        [won] gagné
       *[lost] perdu
    }, { $left } { $left ->
        [one] banane
       *[other] bananes
    } sur { $bananas } { $trail }
figure-rounds = Parties
figure-wins = Victoires
figure-streak = Série en cours
figure-best-streak = Meilleure série

## Notices

nothing-to-practise = Aucun mot raté à réviser dans cette liste pour l’instant : en voici de nouveaux.
daily-already-played = Tu avais déjà joué le mot du jour : c’est ton premier résultat qui compte.
cannot-save = Impossible d’enregistrer dans { $place } : { $cause }. Le jeu continue.
cannot-change = Impossible de modifier les listes dans { $place } : { $cause }.
file-unreadable = { $file } est illisible ({ $cause })
file-damaged = { $file } est endommagé ({ $cause })
usual-settings = { $error } : les réglages habituels s’appliquent.
name-length = Un nom a de 1 à { $most } caractères.
secret-refused = On ne peut pas jouer avec cela : { $reason }.

## Why a line of a list is skipped

skip-no-word = il n’y a pas de mot
skip-no-letter = il n’y a aucune lettre à deviner
skip-too-long = il y a plus de { $most } caractères
skip-undrawable = la police n’a pas cet alphabet ou ce symbole (U+{ $code })
skip-damaged = certains octets ne sont pas du texte dans l’encodage du fichier
skip-duplicate = ce mot est déjà plus haut
skip-heading = cela ressemble à un titre
skip-example = c’est un autre exemple pour le mot précédent
skip-xml-entity = il y a une entité XML, et elles ne sont pas développées
brief-no-word = Il manque le mot
brief-no-letter = Aucune lettre
brief-too-long = Plus de { $most } caractères
brief-undrawable = Absent de la police
brief-damaged = Texte abîmé
brief-duplicate = Déjà dans la liste
brief-heading = Sans doute un titre
brief-example = Un autre exemple

## What is unclear in a list

list-warning = { $what } Pour les détails, lancez : falling-banana check "{ $name }"
list-plain-warning = { $what } Ligne { $line } : { $reason }.
lines-skipped = { $count } { $count ->
        [one] ligne de la liste ignorée
       *[other] lignes de la liste ignorées
    }.
doubt-rows = Chaque cellule a été lue comme un mot ; si les lignes forment un tableau, { $remedy }.
doubt-hints = Chaque ligne a été lue comme une expression ; s’il y a des indices, { $remedy }.
doubt-runs = Chaque ligne a été lue comme un mot et son indice ; si ce sont des suites de mots, { $remedy }.
doubt-phrases = Chaque ligne a été lue comme un mot et son indice ; si ce sont des expressions, { $remedy }.
doubt-wrapped = Des lignes ont été jointes à l’indice précédent ; si ce sont des mots, { $remedy }.
doubt-hint-column = L’en-tête ne nomme aucune colonne d’indices ; s’il y en a une, { $remedy }.
doubt-hints-first = Les mots ont été pris dans la deuxième colonne ; si ce sont les indices, { $remedy }.
doubt-columns = Rien ne dit laquelle des { $count } colonnes contient les mots ; si ce n’est pas la bonne, { $remedy }.
doubt-sheets = Seule « { $read } » a été lue, sur { $count } feuilles ; pour une autre, { $remedy }.
doubt-encoding = L’encodage supposé est { $name } ; si les accents sont faux, { $remedy }.
doubt-language = Le jeu ne connaît pas la langue « { $name } » ; pour en indiquer une autre, { $remedy }.
doubt-first-row = « { $word } » a été lu comme un mot ; si cette ligne est un en-tête, { $remedy }.
doubt-words = Lecture douteuse : { $flaw }, comme « { $word } ». Si c’est faux, { $remedy }.
flaw-markup = beaucoup de mots portent le même balisage
flaw-sentence = beaucoup de mots ressemblent à des phrases
flaw-flattened = les mots semblent venir d’un tableau aplati
flaw-garbled = des accents sont déformés
either = { $one } ou { $other }
remedy-option = utilisez { $options }
remedy-correct = corrigez la liste
remedy-press = appuyez ici
remedy-open = ouvrez la liste dans Mes listes

## Why a list cannot be used

list-missing = ce fichier n’existe pas
list-unreadable = lecture impossible : { $cause }
list-folder = c’est un dossier ; indiquez une liste qui s’y trouve
list-empty = le fichier est vide
list-too-large = le fichier dépasse la limite de { $mebibytes } Mio
list-too-swollen = décompressé, le fichier dépasse la limite de { $mebibytes } Mio
list-too-wide = la ligne { $line } dépasse la limite de { $columns } colonnes
list-too-many-rows = il y a plus que les { $rows } lignes que l’éditeur peut afficher
list-too-many-cells = ses feuilles dépassent la limite de { $cells } cellules ; enregistrez-le en xlsx ou en CSV
list-locked = le fichier a un mot de passe ; enregistrez-en une copie sans mot de passe
list-too-deep = l’imbrication dépasse la limite de { $levels } niveaux
list-binary = c’est un fichier binaire, pas du texte ; enregistrez les mots en texte ou en CSV
list-other-kind = c’est { $kind ->
        [old-word] un ancien document Word
        [slides] une présentation ou un dessin
        [anki] un paquet Anki
        [zip] une archive zip
        [rtf] un document en texte enrichi (RTF)
        [pdf] un PDF
        [archive] une archive compressée
        [picture] une image
        [web-page] une page web
       *[xml] du XML autre que KVTML
    }, pas une liste de mots ; copiez et collez les mots, ou enregistrez-les en texte ou en CSV
list-malformed = format non valide ({ $format }) : { $detail }
list-cut-short = le fichier est incomplet
list-at-line = ligne { $line } : { $detail }
list-unknown-separator = séparateur inconnu « { $name } »
list-parallel-arrays = les mots et les indices sont séparés ; mettez chaque mot avec son indice, comme dans [["chat", "Il ronronne"]]
list-hints-first = les indices semblent précéder les mots
list-many-columns = il y a { $count } colonnes de texte, et aucun en-tête ne désigne celle des mots
list-choose-columns = { $unclear } ; choisissez avec --word-column et --hint-column, ou nommez les colonnes Mot et Indice
list-no-column = il n’y a pas de colonne « { $column } »
list-choose-in-window = { $name } : { $unclear } ; ouvrez la liste dans Mes listes pour choisir les colonnes.
list-no-part = il n’y a ni feuille ni catégorie « { $wanted } », seulement : { $known }
list-no-parts = il n’y a ni feuilles ni catégories, donc pas de « { $wanted } »
list-no-pack = ce thème n’existe pas
list-no-words = il n’y a aucun mot jouable
list-no-words-because = il n’y a aucun mot jouable (ligne { $line } : { $reason })
list-no-index = il n’y a pas de mot au rang { $index } ; les mots sont numérotés de 0 à { $last }

## The scene

bananas-left = Bananes : { $count }
how-to-guess = Choisis ou tape une lettre.
menu = Menu
sound = Son
hint = Indice
hint-is-picture = Regarde l’image.
solve = Je sais
solve-title = Tu as trouvé ?
solve-prompt = Tape le mot entier
solve-cost = Si c’est faux, une banane tombe.
solve-empty = Tape d’abord le mot.
copy-result = Copier le score
copied = Copié. Il n’y a plus qu’à le coller pour le partager.
read-hint = Lire tout l’indice
more-keys = Autres lettres
word-means = { $word } : { $meaning }
remark-won = { $count } { $count ->
        [one] banane sauvée
       *[other] bananes sauvées
    } !
remark-lost = Bien essayé !
remark-earned = Nouveau trésor : { $name } !
open-gift = Ouvrir
play-again = Rejouer
next-word = Mot suivant
see-stars = Mes étoiles
quit = Quitter

## Spelling

mode-guess = Deviner
mode-spell = Écrire
mode-test = Dictée
mode-and-player = { $mode } · { $player }
listen = Écouter
slowly = Lent
cover = Cacher
apostrophe = apostrophe
hyphen = trait d’union
how-to-spell = Écoute, puis écris le mot.
write-here = Écris le mot ici
how-to-recall = Écris le mot.
how-to-look = Regarde le mot et dis-le.
how-to-cover = Quand tu veux, cache-le et écris-le.
how-to-copy = Voici le mot. Recopie-le.
copy-differs = Regarde bien et recopie chaque lettre.
spell-empty = Écris d’abord le mot.
spell-no-language = Pour entendre ces mots, choisissez la langue de la liste dans Mes listes.
spelled = Bien écrit !
spelled-at-last = Ça y est !
copied-word = Bien recopié !
test-handed-in = Tout est rendu !
test-ready = On regarde le résultat ?
see-marks = Ma note
test-title = Ta note
test-learn = Les apprendre
test-again = Refaire
test-right = { $word } : juste
test-wrong = { $word } : tu as écrit { $typed }
summary-wrong = Une lettre est fausse.
summary-extra = Une lettre de trop.
summary-missing = Il manque quelque chose.
summary-swapped = Deux lettres sont inversées.
summary-several = { $count } choses à corriger.
mark-wrong = La lettre { $place }, « { $text } », est fausse.
mark-extra = La lettre { $place }, « { $text } », est en trop.
mark-missing = Il manque quelque chose { $after ->
        [0] au début
       *[other] après la lettre { $after }
    }.
mark-swapped = Les lettres { $place } et { $next }, « { $one } » et « { $two } », sont inversées.
spoken-written = Tu as écrit : { $letters }
spoken-boxes = Il a { $count } { $count ->
        [one] lettre
       *[other] lettres
    } et commence par { $first }
look-first = Lire, cacher : { switch }
look-first-caption = À la place de la voix
spelling = Orthographe
spelling-title = Orthographe : { $player }
words-new = { $count } { $count ->
        [one] nouveau
       *[other] nouveaux
    }
words-learning = { $count } en cours
words-known = { $count } acquis
share-mode = Mode : { $mode }

## For screen readers

key-right = dans le mot
key-wrong = pas dans le mot
spoken-right = Oui !
spoken-wrong = Non.
spoken-word = Mot : { $letters }
spoken-blank = vide
spoken-space = espace
spoken-hint = Indice : { $hint }
spoken-day = { $day } { $verdict ->
        [won] gagné
       *[lost] perdu
    }

## The end of a set

set-title = { $stars ->
        [3] Génial !
        [2] Bravo !
       *[other] Bel effort !
    }
set-score = Tu en as réussi { $won } sur { $count }.
set-missed = Mots à apprendre
set-replay = Rejouer ceux-là
set-all = Tout jouer
set-next = D’autres mots

## The menu

switch = { $state ->
        [on] oui
       *[off] non
    }
packs = Thèmes
lists = Mes listes
daily = Mot du jour
two-players = À deux
two-players-stop = En solo
player = Je suis { $player }
options = Adultes
full-screen = Plein écran
full-screen-leave = Fenêtre
language = Langue
language-of-system = Automatique : { $name }
back = Retour
previous = Précédent
more = Suite
sheet = { $number } sur { $count }

## For grown-ups

gentle = Facile : { switch }
gentle-caption = Bananes en plus, et l’indice
gentle-spelling-caption = Cases et première lettre
bananas = Bananes
bananas-usual = Une par lettre
bananas-fewer = moins de bananes
bananas-more = plus de bananes
bananas-reset = Rétablir
starts-with-next-word = Cela commence au prochain mot.
practice = Révision : { switch }
practice-caption = Les mots ratés reviennent
sound-switch = Son : { switch }
sound-caption = Les bruits et la voix
case-mixed = Lettres : telles quelles
case-lower = Lettres : minuscules
case-capitals = Lettres : CAPITALES
case-caption = Sur les touches et le mot
keys-abc = Touches : ordre ABC
keys-keyboard = Touches : clavier
keys-caption = L’ordre des lettres
less-motion = Sans animation : { switch }
less-motion-caption = Rien ne tombe ni ne vole
progress = Progrès
progress-caption = Victoires et mots ratés
quit-caption = Fermer le jeu
about = À propos
about-caption = Version et crédits
about-version = Falling Banana { $version }
about-game = Libre, sous licence MIT. Le code, les dessins, les sons, les mots et les traductions sont l’œuvre de modèles d’IA.
about-pictures = Images des mots
about-pictures-credit = Twemoji, © Twitter, Inc et d’autres contributeurs, sous licence CC BY 4.0.
about-typeface = Police
about-typeface-credit = Noto Sans Bold 1.04, © 2012 Google Inc., sous licence Apache 2.0.
about-libraries = Bibliothèques
about-libraries-credit = Fait avec macroquad et d’autres bibliothèques Rust libres. Leurs mentions sont dans licences.txt, avec chaque paquet et site du jeu.

## Choosing words

classic-words = Classiques
pack-title = { $name ->
        [animals] Animaux
        [birds-and-bugs] Petites bêtes
        [body] Mon corps
        [food] À table
        [home] À la maison
        [jobs] Métiers
        [music-and-tales] Musique, contes
        [nature] Nature
        [ocean] La mer
        [school] L’école
        [space] L’espace
        [sports] Sports et jeux
        [travel] En route
        [three-letters] Trois lettres
        [blends] Sons complexes
        [long-vowels] Voyelles longues
        [sight-words] Mots-outils
        [homophones] Homophones
        [misspelled] Mots pièges
       *[other] { $title }
    }
in-english = en anglais
level = Niveau { $number }
level-first-words = Premiers mots
level-tricky-words = Mots difficiles
level-topics = Thèmes
lists-advice = Tapez une liste, ouvrez un fichier, ou collez les mots d’un document, d’un tableur ou de Quizlet. Vous verrez ce qui a été lu avant d’enregistrer.
new-list = Créer
open-file = Ouvrir
paste-list = Coller
play = Jouer
edit = Modifier
delete = Supprimer
deleted = Supprimée : { $name }
undo = Annuler
draft-title = Brouillon : { $name }
draft-continue = Reprendre
list-name-empty = Donnez un nom à la liste.
list-name-taken = Une liste s’appelle déjà { $name }.
file-dialog-title = Ouvrir une liste de mots
no-file-dialog = Impossible d’ouvrir le sélecteur de fichiers. Déposez le fichier sur cette fenêtre, ou collez ses mots.
one-file-at-a-time = Seul le premier fichier a été ouvert. Ouvrez les autres un par un.
clipboard = Le presse-papiers
paste-failed = Le programme d’où vient la copie ne répond pas. Copiez à nouveau le texte.

## The editor

editor-title = Vérifier la liste
list-name = Nom de la liste
list-of-date = Liste { $date }
word-count = { $count } { $count ->
        [one] mot
       *[other] mots
    }
left-out = { $count } de côté
heading-words = Mot
heading-hints = Indice
choose-column = choisir la colonne
swap = Inverser
cell-word = Mot { $row }
cell-hint = Indice { $row }
type-a-word = Tapez un mot
row-left-out = { $text }, de côté : { $reason }
take-in = Inclure
fix = Corriger
remove-row = Retirer la ligne { $row }
add-row = Ajouter
accented-letters = Lettres accentuées
rows-above = Lignes du dessus
rows-below = Lignes du dessous
save = Garder
editor-no-words = Il n’y a pas encore de mot à jouer.
editor-options = Options
draft-kept = Vos modifications ne sont pas enregistrées. Elles vous attendent dans Mes listes.
read-again = Les mots ont été relus. Annuler rétablit vos modifications.
accents-guessed = Les accents ont été devinés. S’ils sont faux, appuyez ici.
topic-sheet = Feuille : { $name }
topic-category = Catégorie : { $name }
topic-encoding = Accents faux ?
topic-format = Autre découpage
language-guessed = { $name } ?
borrowing = Compléter : { switch }
borrowing-caption = Images, indices
borrowed-hint = emprunté : { $hint }
topic-language = Langue
part-all = Tout
language-none = Non indiquée
no-hints = Pas d’indices
column = Colonne { $number }
chosen = choisi
pick-words = Où sont les mots ?
pick-hints = Où sont les indices ?
pick-part = Quels mots ?
pick-sample = Lequel est juste ?
pick-language = Quelle langue ?
pick-letter = Quelle lettre ?
format = { $format ->
        [lines] Un mot par ligne
        [run] Plusieurs mots par ligne
        [blocks] Mot, indice en dessous
        [quizlet] Indices de plusieurs lignes
        [counts] Mots sans leurs nombres
        [hunspell] Mots sans leurs codes
       *[table] Mots et indices
    }, { $count } { $count ->
        [one] ligne
       *[other] lignes
    }

## Links

link = Le lien
share = Partager
share-secret = Un mot secret
share-advice = Visez le code avec un appareil photo, ou envoyez le lien.
share-no-code = C’est trop long pour un code QR. Envoyez plutôt le lien.
copy-link = Copier le lien
site = Adresse du site
site-request = Où est le jeu sur le web ?
link-no-words = Ce lien ne contient aucun mot. Il est peut-être coupé : il faut le redemander.
link-cut-short = Ce lien est coupé. Il faut le copier en entier, ou le redemander.
link-damaged = Ce lien est abîmé. Il faut le redemander.
link-newer = Ce lien demande une version plus récente du jeu.
link-swollen = Décompressé, ce lien dépasse la limite de { $kibibytes } Kio : il n’a pas été ouvert.
link-bad-seed = La graine de ce lien n’est pas un nombre entier.
link-list-too-long = Cette liste est trop longue pour un lien, limité à { $kibibytes } Kio. Envoyez plutôt le fichier.
site-invalid = Ce n’est pas une adresse web, comme https://ecole.example/banana/

## Teams

class = Classe
teams = Équipes
teams-caption = À tour de rôle, au tableau
teams-advice = Chaque équipe joue un mot à son tour. Combien y a-t-il d’équipes ?
teams-count = { $count } équipes
teams-stop = Sans équipes
team = { $mascot ->
        [lion] Lions
        [frog] Grenouilles
        [whale] Baleines
        [fox] Renards
        [owl] Hiboux
       *[panda] Pandas
    }
team-turn = Aux { $team }
pass = Passer
see-podium = Qui a gagné ?
teams-winner = Les { $team } gagnent !
teams-tie = Égalité !

## The class

paste-names = Coller des noms
paste-names-caption = Copiez d’abord la colonne
no-names = Le presse-papiers ne contient pas de noms. Copiez une colonne de noms de { $most } caractères au plus.
new-players = Nouveaux joueurs
add-players = Ajouter { $count } { $count ->
        [one] joueur
       *[other] joueurs
    }
names-left-out = { $count } de côté (trop long ou en double) : { $names }
share-ask-name = Avec prénom : { switch }
hand-in = Rendre
hand-in-advice = Montre le code à ton professeur, ou envoie le lien.
results-of = Résultats : { $name }
paste-results = Coller des résultats
paste-results-caption = Un texte avec les liens
no-results = Le presse-papiers ne contient aucun lien de résultats. Copiez les liens donnés par Rendre.
taken-in = Reçu
intake-taken = { $rounds } { $rounds ->
        [one] partie reçue
       *[other] parties reçues
    } : { $names }.
intake-repeats = { $count } { $count ->
        [one] lien était
       *[other] liens étaient
    } déjà là.
intake-nothing = Rien n’a été reçu.
intake-fault = Lien { $number } ({ $name }) : { $reason }
no-name = nom inconnu

## The report

report = Bilan
report-caption = Qui a besoin d’aide
report-heading = { $list } · { $skill }
report-empty = Personne n’a joué sur cette période. Les résultats s’affichent ici quand les élèves jouent sur cet appareil, ou quand vous collez les liens rendus.
report-unreadable = L’historique est illisible : { $cause }.
report-absent = Pas joué : { $names }
report-tally = { $missed } faux, { $later } ensuite, { $first } d’emblée
report-when = { $period }, au { $date }
missed-by = Raté par { $names }
guessing = Deviner
result-first-time = juste d’emblée
result-later = juste ensuite
result-missed = raté
result-not-tried = pas essayé
not-played = Pas joué
misspellings = Fautes
hardest-first = Les plus difficiles
column-list = Liste
column-skill = Compétence
period-ever = Tout
period-week = Depuis 7 jours
period-day = Depuis 24 heures
choose-list = Autres listes
by-word = Par mot
by-pupil = Par élève
make-list = Liste à revoir
nothing-missed = Tout le monde a réussi tous les mots du premier coup.
missed-list = À revoir dans { $list }
missed-list-made = « { $name } » contient { $count ->
        [one] le mot raté
       *[other] les { $count } mots ratés
    }.
save-page = Une page à imprimer
save-page-caption = Un fichier .html
save-sheet = Un tableau
save-sheet-caption = Un fichier .csv, pour Excel
saved-as = Enregistré sous { $place }
save-failed = Impossible d’écrire { $place } : { $cause }.
no-save-dialog = Impossible d’ouvrir le sélecteur de fichiers. Installez zenity ou un portail de bureau, puis réessayez.

## Moving house

export = Exporter
export-caption = Joueurs, résultats et listes
export-failed = Rien n’a été exporté : { $cause }.
import = Importer
import-caption = Ajouter un fichier exporté
imported = Ajout de { $players } { $players ->
        [one] joueur
       *[other] joueurs
    }, { $rounds } { $rounds ->
        [one] partie
       *[other] parties
    } et { $lists } { $lists ->
        [one] liste
       *[other] listes
    }.
imported-nothing = Tout son contenu était déjà là.
import-not-an-export = ce n’est ni un fichier créé par Exporter ni un texte avec des résultats
import-newer = il faut une version plus récente du jeu
import-damaged = le fichier est abîmé ou incomplet, et rien n’en a été repris ({ $cause })
import-unsaved = Tout n’a pas pu être enregistré : { $cause }. Vous pouvez réessayer sans risque.

## The daily word

calendar = Calendrier
calendar-caption = Résultats du mot du jour
daily-streak = { $count ->
        [0] Un mot chaque jour
        [one] 1 jour gagné
       *[other] { $count } jours de suite !
    }
daily-waiting = Le mot du jour t’attend.
daily-play = Jouer le mot du jour
daily-tomorrow = Il y aura un nouveau mot demain.
month = { $month ->
        [1] Janvier
        [2] Février
        [3] Mars
        [4] Avril
        [5] Mai
        [6] Juin
        [7] Juillet
        [8] Août
        [9] Septembre
        [10] Octobre
        [11] Novembre
       *[12] Décembre
    } { $year }
weekday = { $day ->
        [1] Lu
        [2] Ma
        [3] Me
        [4] Je
        [5] Ve
        [6] Sa
       *[7] Di
    }

## Treasures

treasures = Trésors
treasures-saved = { $count } { $count ->
        [one] banane
       *[other] bananes
    }
treasures-next = { $saved }. { $name } : encore { $count } !
treasures-all = { $saved }. Tu as tout !
treasure-price = { $count } bananes
treasure-lacking = Sauves-en encore { $count }. Chaque banane restée sur l’arbre après une victoire compte.
treasure-here = Tu es ici
treasure-go = Y aller
treasure-worn = Sur toi
treasure-wear = Mettre
place-jungle = Jungle
place-beach = Plage
place-snow = Neige
place-moon = Lune
outfit-party-hat = Cotillon
outfit-sunglasses = Lunettes
outfit-flowers = Fleurs
outfit-pirate-hat = Pirate
outfit-scarf = Écharpe
outfit-headphones = Casque
outfit-wizard-hat = Magicien
outfit-crown = Couronne

## Players

who-is-playing = Qui joue ?
new-player = Nouveau joueur
name-request = Comment t’appelles-tu ?
edit-players = Modifier
edit-whom = Quel joueur ?
edit-player-advice = Un joueur renommé garde ses résultats. Un joueur retiré quitte la liste, et retrouve ses résultats si son nom est ajouté à nouveau.
rename = Renommer
rename-request = Quel nouveau nom pour { $name } ?
name-taken = Un joueur s’appelle déjà { $name }.
remove = Retirer
player-removed = { $name } n’est plus dans la liste.

## Typing

space = Espace
erase = Effacer
done = Valider
next = Suivant
start = Jouer
secret-title = Mot du { $setter }
secret-request = Tape un mot secret. { $guesser }, ne regarde pas !
secret-hint-title = Indice du { $setter }
secret-hint-request = Donne un indice au { $guesser }, ou laisse vide.

## Progress

progress-title = Progrès : { $player }
chart-title = Erreurs par partie (× : perdue)
chart-empty = Finis une partie pour la voir ici.
most-missed = Les plus ratés
most-missed-empty = Aucun pour l’instant !
times-lost = raté { $count }×

## In a browser

browser = ce navigateur
browser-full = son stockage est plein
browser-forbidden = il ne laisse pas ce site garder quoi que ce soit
copy-refused = Le navigateur refuse de copier ceci tout seul. Sélectionnez-le et copiez-le.
paste-refused = Collez ici vos mots ou un lien.

## The page, while the game is not running

page-loading = Chargement…
page-late = Si rien ne se passe, vérifiez la connexion et rechargez la page.
page-no-script = Le jeu a besoin de JavaScript, qui est désactivé.
page-no-download = Le jeu n’a pas pu être téléchargé. Vérifiez la connexion.
page-no-server = Le jeu ne peut pas démarrer depuis un fichier. Ouvrez-le depuis un serveur web.
page-too-old = Ce navigateur est trop ancien pour le jeu, ou WebAssembly y est désactivé.
page-no-webgl = Le jeu a besoin de WebGL, que ce navigateur n’offre pas. Activez l’accélération graphique dans ses réglages, ou essayez un autre navigateur.
page-graphics-lost = Le navigateur a arrêté l’affichage du jeu. La partie est conservée.
page-crashed = Le jeu s’est arrêté à cause d’une erreur. Les parties terminées sont conservées.
page-again = Réessayer

## The console

no-window = Impossible d’ouvrir une fenêtre : { $cause }. Le jeu se joue dans la console.
unknown-setting = settings.json donne à « { $field } » une valeur inconnue de cette version : la valeur habituelle s’applique.
ask-file = Nom du fichier de mots [{ $name }] :
ask-again = Rejouer ? (o/n) :
answers-yes = o oui y yes
answers-no = n non no
ask-letter = Ta lettre :
ask-secret = { $setter }, tape un mot secret pour le { $guesser }.
ask-hint = Un indice, ou Entrée pour ne pas en donner :
word-length = { $title }. Le mot a { $count } { $count ->
        [one] lettre
       *[other] lettres
    }.
letters-to-choose = Lettres au choix : { $letters }
has-hint = Ce mot a un indice. Tape ? pour le voir.
has-no-hint = Ce mot n’a pas d’indice.
tried = Déjà essayé : { $letters }
tried-none = rien
and = et
letter-hit = Oui ! { $letter } est la lettre { $places }.
letter-miss = Pas de { $letter }. Une banane tombe.
letter-repeat = Tu as déjà essayé { $letter }.
one-letter-only = Tape 1 seule lettre.
not-a-letter = Ce n’est pas une lettre. { one-letter-only }
not-in-alphabet = Cette lettre n’est pas dans l’alphabet de ce mot.
not-the-word = Ce n’est pas le mot. Une banane tombe.
solve-how = Tape solve, puis le mot entier.
team-commands = { $turn }. Tapez !undo pour annuler, ou !pass pour changer de mot.
tally = Tu as gagné { $won } { $won ->
        [one] partie
       *[other] parties
    } de { $game } sur { $played }. Continue !

## Spelling in the console

listen-and-write = Écoute et écris le mot. Tape ? pour le réentendre, ou ?? pour l’entendre lentement.
look-at-word = Regarde le mot : { $word }
ask-cover = Appuie sur Entrée pour le cacher.
ask-word = Ton mot :
ask-copy = Recopie le mot :
look-again = Regarde encore : { $word }
write-whole-word = Écris le mot en entier.
no-voice = Il n’y a pas de voix pour le dire.
you-wrote = Tu as écrit « { $typed } ». { $marks }
banana-falls = { $marks } Une banane tombe.
spelled-first-time = Tu en as réussi { $spelled } sur { $count } du premier coup.

## Hangman

hangman = Pendu
hangman-ask = Veux-tu faire une partie de Pendu ? (tape « oui » ou « non »)
hangman-secret = Tape le mot secret que l’autre joueur doit deviner.
hangman-word = Voici le mot à deviner : { $letters }
hangman-guesses = Tu as { $count } { $count ->
        [one] essai
       *[other] essais
    } avant de perdre.
hangman-first-letter = Par quelle lettre commences-tu ? (tape 1 seule lettre)
hangman-guesses-left = Il te reste { $count } { $count ->
        [one] essai
       *[other] essais
    } avant de perdre.
hangman-letter = Quelle lettre proposes-tu ? (tape 1 seule lettre)
hangman-repeat = Tu avais déjà proposé { $letter }. Cela te coûte un essai.
hangman-won = Tu as trouvé le mot. Félicitations !
hangman-lost = Dommage, tu n’as pas trouvé le mot. Ce sera pour la prochaine fois.
hangman-unsaved = Impossible d’enregistrer le résultat dans { $file } : { $cause }

## Commands

check-file = Fichier : { $name }
check-format = Format : { $format }
check-package = Format : { $package }, lu comme { $format }
split-by = colonnes séparées par { $sign }
split-by-spaces = colonnes séparées par des espaces
check-encoding = Encodage : { $name }
encoding = { $state ->
        [damaged] { $name } (avec des octets abîmés)
        [guessed] { $name } (supposé)
       *[certain] { $name }
    }
check-language = Langue : { $code } ({ $name })
check-sheets = Feuilles : { $names }
check-words = Mots : { $count }
check-hints = Indices : { $count }
check-first = Premier mot : { $word }
check-first-hinted = Premier mot : { $word } (indice : { $hint })
check-unclear = Doute : { $doubt }
check-skipped = Lignes ignorées : { $count }
check-line = ligne { $line }, « { $text } » : { $reason }
stats-player = Joueur : { $name }
stats-misses = Erreurs par partie, la dernière en bas :
stats-verdict = { $verdict ->
        [won] gagné
       *[lost] perdu
    }
stats-most-missed = Mots les plus ratés :
stats-lost = { $word }, raté { $count } fois
stats-spelling = Orthographe, { $list } : { $summary }
stats-learning = En cours : { $words }
history-unreadable = l’historique est illisible : { $cause }
period-since = Depuis le { $date }
since = depuis le { $date }
nobody-played = personne n’a joué{ $when }
nobody-played-that = personne n’a joué « { $list } »{ $when }, seulement : { $others }
report-ending = le nom doit finir par .csv ou .html
hardest-first-heading = Les plus difficiles d’abord :
wrote = écrit { $words }
other-lists = Pour --list : { $lists }
export-in-the-way = ce fichier existe et n’est pas un export ; choisissez un autre nom
export-refused = rien n’a été exporté : { $cause }
not-a-file = ce n’est pas un fichier
links-unread = { $count } { $count ->
        [one] lien illisible
       *[other] liens illisibles
    }
output-failed = impossible d’écrire la sortie : { $cause }
file-unwritten = { $file } : écriture impossible : { $cause }
