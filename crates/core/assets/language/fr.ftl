### French, written by an AI model. en.ftl says what each part is for.
### A child is "tu" and a grown-up "vous". The spaces before : ; ? ! and inside « » do not break.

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
title-to-go = Encore { $count } · { $source }
title-review = Des mots déjà vus
title-word = Mot { $number } · { $source }
guest = Invité
seat = Joueur { $number }
score = { $player } : { $wins } { $wins ->
        [one] gagné
       *[other] gagnés
    }, série { $streak }
score-wins = { $player } : { $wins } { $wins ->
        [one] victoire
       *[other] victoires
    }
score-run = { $player } : { $streak } de suite !
score-of = { $name } : { $score }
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
cannot-save = Impossible d’enregistrer dans { $place } : { $cause }. { $loss } { $remedy }
unsaved-play = Le jeu continue, mais les nouveaux résultats et réglages ne durent que jusqu’à sa fermeture.
unsaved-draft = Vos modifications ne durent que jusqu’à la fermeture du jeu.
unsaved-played-list = Le jeu continue, mais cette liste ne dure que jusqu’à sa fermeture.
unsaved-upgrade = Les données de la version précédente sont intactes, mais pas encore converties.
unsaved-lists = Rien n’a changé dans Mes listes.
unsaved-players = Les élèves n’ont pas changé.
unsaved-tasks = Les devoirs et les notes n’ont pas changé.
unsaved-import = Rien n’a été ajouté : gardez les liens ou le fichier.
unsaved-new-year = Aucun résultat n’a été effacé.
unsaved-change = La dernière modification n’a pas été gardée.
remedy-full = Libérez de la place sur l’appareil, puis réessayez. Exporter, dans les Réglages du bureau, copie les résultats et les listes.
remedy-forbidden = Autorisez le jeu à y enregistrer, puis réessayez. Exporter, dans les Réglages du bureau, copie les résultats et les listes.
remedy-busy = Réessayez dans un instant.
remedy-reload = Rechargez la page. Ce qui a été joué est ainsi gardé.
remedy-newer = Mettez le jeu à jour, puis réessayez.
changed-elsewhere = une autre fenêtre a modifié la même chose
folder-busy = un autre jeu utilise le dossier
rounds-unsaved = des réponses restent à enregistrer
file-unreadable = { $file } est illisible ({ $cause })
file-damaged = { $file } est endommagé (ligne { $line })
file-newer = { $file } vient d’une version plus récente du jeu, et reste tel quel
usual-settings = { $error } : les réglages habituels s’appliquent.
unknown-setting = settings.json donne à « { $field } » une valeur inconnue de cette version : la valeur habituelle s’applique.
name-length = Un nom a de 1 à { $most } caractères.
cannot-draw = Le jeu ne sait pas dessiner ces lettres. Écris le nom en lettres latines, grecques ou cyrilliques.
cannot-draw-kept = Le jeu ne sait pas dessiner ce nom. Écrivez-le autrement depuis le bureau, dans Élèves.
secret-refused = On ne peut pas jouer avec cela : { $reason }.

## Why a line of a list is skipped

skip-no-word = il n’y a pas de mot
skip-no-letter = il n’y a aucune lettre à deviner
skip-too-long = il y a plus de { $most } caractères
skip-undrawable = la police n’a pas cet alphabet ou ce symbole (U+{ $code })
skip-damaged = certains octets ne sont pas du texte dans l’encodage du fichier
skip-duplicate = ce mot est déjà plus haut
skip-heading = cela ressemble à un titre
skip-note = cela ressemble à une remarque
skip-example = c’est un autre exemple pour le mot précédent
skip-rule = c’est la règle des mots d’une semaine
skip-xml-entity = il y a une entité XML, et elles ne sont pas développées
brief-no-word = Il manque le mot
brief-no-letter = Aucune lettre
brief-too-long = Plus de { $most } caractères
brief-undrawable = Absent de la police
brief-damaged = Texte abîmé
brief-duplicate = Déjà dans la liste
brief-heading = Sans doute un titre
brief-note = Sans doute une note
brief-example = Un autre exemple
brief-rule = La règle de sa liste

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
doubt-slash = « { $entry } » a été lu comme { slash-meaning } ; si c’est faux, { $remedy }.
slash-meaning = { $state ->
       *[words] des mots distincts
        [spellings] un seul mot, à plusieurs orthographes
        [itself] un seul mot, avec sa barre
    }
doubt-truth-value = Excel a gardé une cellule comme valeur logique, lue « { $word } » ; si un autre mot y était écrit, { $remedy }.
doubt-words = Lecture douteuse : { $flaw }, comme « { $word } ». Si c’est faux, { $remedy }.
flaw-markup = beaucoup de mots portent le même balisage
flaw-sentence = beaucoup de mots ressemblent à des phrases
flaw-flattened = les mots semblent venir d’un tableau aplati
flaw-garbled = des accents sont déformés
flaw-stray = certaines entrées ne ressemblent pas à des mots
either = { $one } ou { $other }
remedy-option = utilisez { $options }
remedy-correct = corrigez la liste
remedy-open = ouvrez la liste dans Adultes, Listes de mots

## Why a list cannot be used

list-missing = ce fichier n’existe pas
list-unreadable = lecture impossible : { $cause }
list-folder = c’est un dossier ; indiquez une liste qui s’y trouve
list-empty = le fichier est vide
list-header-alone = il y a les titres des colonnes, mais aucun mot dessous
list-too-large = le fichier dépasse la limite de { $mebibytes } Mio
list-too-swollen = décompressé, le fichier dépasse la limite de { $mebibytes } Mio
list-too-wide = la ligne { $line } dépasse la limite de { $columns } colonnes
list-too-many-rows = il y a plus que les { $rows } lignes que l’éditeur peut afficher
list-too-many-old-cells = ses feuilles dépassent la limite de { $cells } cellules ; enregistrez-le en xlsx ou en CSV
list-too-many-cells = il dépasse la limite de { $millions } millions de cellules
list-too-many-entries = il dépasse la limite de { $millions } millions d’entrées ou de lignes
list-too-many-sheets = il dépasse la limite de { $sheets } feuilles
list-damaged = il est abîmé ou n’a pas été copié en entier ; récupérez-le de nouveau, ou ouvrez-le dans son logiciel et enregistrez une copie
list-no-reader = la partie du jeu qui lit les fichiers n’a pas pu être téléchargée ; vérifiez la connexion, puis rechargez la page
list-crashed = le navigateur a renoncé à le lire ; il est peut-être abîmé, ou trop gros pour cet appareil
reading = Un instant
reading-file = Lecture : { $name }
stop-reading = Arrêter
split-by = colonnes séparées par { $sign }
split-by-spaces = colonnes séparées par des espaces
own-storage = Cette icône a ses propres listes et notes, à part de celles de Safari. Pour retrouver les vôtres, exportez-les dans Safari et importez-les ici.
list-locked = le fichier a un mot de passe ; enregistrez-en une copie sans mot de passe
list-too-deep = l’imbrication dépasse la limite de { $levels } niveaux
list-binary = c’est un fichier binaire, ou du texte dans un encodage rare ; enregistrez les mots en UTF-8, en texte ou en CSV
list-other-kind = c’est { $kind ->
        [old-word] un ancien document Word
        [slides] un dessin, ou une présentation autre que .pptx
        [anki] un paquet Anki
        [zip] une archive zip
        [rtf] un document en texte enrichi (RTF)
        [archive] une archive compressée
        [picture] une image
        [web-page] une page web
       *[xml] du XML autre que KVTML
    }, pas une liste de mots ; copiez et collez les mots, ou enregistrez-les en texte ou en CSV
list-malformed = format non valide ({ $format }) : { $detail }
list-cut-short = le fichier est incomplet
list-syntax = il manque un signe, ou il y en a un de trop
list-scanned = ses pages sont des images, sans texte à lire ; tapez les mots, ou ouvrez le fichier d’origine
list-at-line = ligne { $line } : { $detail }
list-unknown-separator = séparateur inconnu « { $name } »
list-parallel-arrays = les mots et les indices sont séparés ; mettez chaque mot avec son indice, comme dans [["chat", "Il ronronne"]]
list-no-column = il n’y a pas de colonne « { $column } »
list-no-part = il n’y a ni feuille ni catégorie « { $wanted } », seulement : { $known }
list-no-parts = il n’y a ni feuilles ni catégories, donc pas de « { $wanted } »
list-no-pack = ce thème n’existe pas
list-no-words = il n’y a aucun mot jouable
list-no-words-because = il n’y a aucun mot jouable (ligne { $line } : { $reason })
list-no-index = il n’y a pas de mot au rang { $index } ; les mots sont numérotés de 0 à { $last }

## The scene

bananas-left = Bananes : { $count }
how-to-guess = Choisis ou tape une lettre.
how-to-guess-by-touch = Touche une lettre.
menu = Menu
sound = Son
hint = Indice
hint-is-picture = Regarde l’image.
solve = Je sais
solve-title = Tu as trouvé ?
solve-prompt = Le mot entier
solve-cost = Si c’est faux, une banane tombe.
solve-empty = Tape d’abord le mot.
solve-wrong = Ce n’est pas « { $word } ».
solve-repeated = Tu as déjà essayé « { $word } ». Aucune banane ne tombe.
copy-result = Copier le score
copied = Copié. Il n’y a plus qu’à le coller pour le partager.
read-hint = Lire tout l’indice
tap-to-read = Touche ici pour lire.
more-keys = Autres lettres
word-means = { $word } : { $meaning }
remark-won = { $count } { $count ->
        [one] banane sauvée
       *[other] bananes sauvées
    } !
remark-lost = Bien essayé !
remark-guessed = Bien trouvé !
coach = Demander au singe
coach-offer = Demande au singe !
coach-try = Essaie { $letter } ! { $why }
coach-guess = Peut-être { $letter }. { $why }
coach-picture = Regarde l’image.
coach-only-way = J’en suis sûr.
coach-ending = Beaucoup de mots finissent par -{ $letters }.
coach-beginning = Beaucoup de mots commencent par { $letters }-.
coach-together = Beaucoup de mots ont « { $letters } ».
coach-vowel = Presque tout mot a une voyelle.
coach-common = Il est dans beaucoup de mots.
coach-fits = Je crois que ça peut aller.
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
mode-learn = Apprendre
mode-placement = Trouver mon niveau
how-to-play = Comment veux-tu jouer ?
mode-learn-caption = Pas à pas
mode-spell-caption = Écoute et écris
mode-test-caption = Un seul essai
mode-guess-caption = Trouve les lettres
catch = Attraper
catch-caption = Au vol
catch-how = Attrape dans l’ordre les bananes qui forment le mot.
catch-turns = Pas à pas
catch-right = Oui, { $letters } ! +{ $points }
catch-wrong = Pas { $letters }. Essaie encore.
catch-nothing = Elles sont toutes tombées. Essaie encore.
catch-score = Score : { $score }.
catch-best = Record
catch-record = Nouveau record : { $score } !
catch-result = Tu as marqué { $score }. Ton record est { $best }.
catch-listen = Écoute le mot. Tape ? pour le réentendre.
catch-word = Le mot est { $word }.
catch-choose = Tape le numéro d’une banane, ou ses lettres.
ask-banana = Ta banane :
mode-placement-caption = Quelques mots
today = Aujourd’hui
step-build = Ranger
step-choose = Choisir
step-write = Écrire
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
spell-no-language = Pour entendre ces mots, choisissez la langue de la liste dans Adultes, Listes de mots.
spelled = Bien écrit !
mind-the-capital = Juste ! Il prend une majuscule : { $word }
capital-missing = Pense à la majuscule
shift = Majuscule
spelled-at-last = Ça y est !
copied-word = Bien recopié !
built = Bien construit !
how-to-build = Mets les lettres dans l’ordre.
how-to-choose = Choisis les bonnes tuiles. Il y en a en trop.
how-to-study = Regarde bien la partie soulignée.
study-word = Voici le mot.
study-copy = Le recopier
tiles = Tuiles : { $tiles }
tiles-here = Prends les tuiles
tiles-left = Prends toutes les tuiles.
tile-used = dans le mot
meet-title = Voici les mots
meet-tap = Touche, écoute
meet-start = C’est parti
rule-shared = Cherche { $letters } dans ces mots.
rule-double = Chacun de ces mots a une lettre double.
rule-silent = Ces mots ont un { $letter } muet.
rule-homophones = Ils se disent comme d’autres mots. La phrase te dit lequel c’est.
rule-beats = Frappe les syllabes de chaque mot, et dis-les comme elles s’écrivent.
tip-group = Ici, c’est { $wanted }, pas { $written }.
tip-undoubled = Ici, une lettre est double.
tip-doubled = Tu as doublé une lettre qui est seule.
tip-silent = Il y a un { $letter } muet.
rule-ending-double = Double la dernière lettre avant la terminaison.
rule-ending-drop-e = Enlève le e avant d’ajouter ing.
rule-ending-y = Change le y en i avant la terminaison.
tip-ending-past = La terminaison est ed, quel que soit le son.
tip-accent = Vérifie les accents.
tip-apostrophe = Pense à l’apostrophe.
tip-join = En un mot, en deux, ou avec un trait d’union ?
tip-capital = Vérifie les majuscules.
tip-homophone = Tu as écrit { $typed } : { $written }. Celui-ci se dit pareil et veut dire : { $wanted }.
tip-sounds-right = Ça se dit bien comme ça. { $tip }
tip-after-short = Après une voyelle courte, ce son s’écrit souvent { $letters }.
tip-only-after-short = On n’écrit { $written } qu’après une voyelle courte, donc ici c’est { $wanted }.
tip-keeps-short = Le double { $letters } garde courte la voyelle d’avant.
tip-never-last = En anglais, presque rien ne finit par { $written }, donc c’est { $wanted }.
tip-split = Un e après le son suivant rend le { $vowel } long.
tip-soft = Devant e, i ou y, { $letter } peut se dire { $sound }.
tip-hard-k = Devant e, i ou y, un c se dirait s. Écris k.
tip-hard-g = Un u muet garde le g dur devant e ou i.
tip-ei = Après c, le e vient avant le i.
tip-after-w = Après le son w, celui-ci s’écrit souvent { $letters }.
tip-before-l = Devant l, ce son s’écrit souvent avec un simple a.
tip-before-k = Devant le son k ou g, n’écris que le n.
tip-qu = Les sons k et w ensemble s’écrivent q, u.
tip-at-end = À la fin d’un mot, ce son s’écrit souvent { $letters }.
tip-inside = Dans un mot, ce son s’écrit plutôt { $letters }.
tip-ful = La terminaison ful n’a qu’un l.
tip-plural = Cette terminaison est s, même si on entend z.
tip-beats = Il manque une syllabe. Frappe le mot : il en a { $count }.
tip-weak-vowel = Une voyelle s’entend mal. Dis le mot avec un { $letters } bien clair.
tip-like = C’est { $wanted } comme dans { $like }, pas { $written }.
tip-listen = Écoute encore. Ce son n’est pas { $written }, mais { $wanted } comme dans { $like }.
tip-left-out = Il manque quelque chose. Dis le mot lentement pour le trouver.
tip-spare = Il ne faut pas de { $letters } à cet endroit.
tip-swapped = Deux lettres sont inversées. Dis les sons dans l’ordre.
tip-too-far = Dis le mot lentement, et écris un son à la fois.
why-keep = { $sum } : les deux parties gardent toutes leurs lettres.
why-add-e = { $sum } : ce mot prend es, donc un e se met entre les deux.
why-double = { $sum } : après une seule voyelle accentuée, double la dernière lettre.
why-drop-e = { $sum } : la terminaison commence par une voyelle, donc enlève le e.
why-y-to-i = { $sum } : après une consonne, le y devient i.
why-drop-le = { $sum } : ly prend la place de le.
why-f-to-v = { $sum } : le f devient v, comme on l’entend.
why-add-al = { $sum } : après ic, mets al entre les deux.
way-keep = Rien ne change
way-add-e = Ajoute un e
way-double = Double une lettre
way-drop-e = Enlève le e
way-y-to-i = y devient i
way-drop-le = Enlève le « le »
way-f-to-v = f devient v
way-add-al = Ajoute al
sort = Trier
sort-ask = Où va ce mot ?
sort-new = Un nouveau mot ! Où va-t-il ? { $sentence }
sort-reason = Oui, { $word } s’écrit avec { $letters }.
join = Assembler
join-ask = Assemble les parties. Qu’est-ce qui change ?
quiz-again = Pas celui-là. Regarde encore.
quiz-tried = déjà essayé
exercise-skip = Passer
sentence = Phrase
sentence-ask = Écoute, et écris toute la phrase.
sentence-look = Lis la phrase, puis cache-la.
sentence-recall = Maintenant, écris toute la phrase.
sentence-empty = Écris d’abord la phrase.
sentence-right = Tous les mots sont justes !
sentence-score = Mots justes : { $right } sur { $count }.
sentence-wrong = Tu as écrit { $written } au lieu de { $wanted }.
sentence-lacks = Tu as oublié { $wanted }.
sentence-extra = La phrase ne contient pas { $written }.
lesson = Leçon
lesson-last-week = Semaine dernière
lesson-pattern = Nouvelle règle
lesson-reveal = Montrer
lesson-write = Écoute, et écris sur ton ardoise.
lesson-no-voice = Il n’y a pas de voix. Montrez, lisez ensemble, puis cachez pour écrire.
level-finished = C’est fini. Merci !
level-begin = Ton point de départ :
level-practise = À travailler : { $patterns }
level-for-teacher = Cela aide ton enseignant à choisir tes mots.
level-found = Commencer à : { $week }. À reprendre d’abord : { $patterns }.
level-seen = Sans voix, les mots ont été montrés d’abord : c’est peut-être trop haut.
pattern-of-week = { $topic } ({ $stage }.{ $week })
teacher-will-say = Ton professeur va dire le mot { $number }.
test-finished = C’était le dernier mot !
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
support = Aide à l’écriture
support-caption = Niveau, espace, papier
support-for = Aide : { $name }
support-sample = banane
level-climbs = Niveau : auto
level-build = Niveau : Ranger
level-choose = Niveau : Choisir
level-write = Niveau : Écrire
level-climbs-caption = Selon chaque mot
step-build-caption = Ses lettres seules
step-choose-caption = Avec des tuiles en trop
step-write-caption = Toujours le clavier
wide-spacing = Espacé : { switch }
wide-spacing-caption = Entre les lettres
tint-white = Papier blanc
tint-yellow = Papier jaune
tint-blue = Papier bleu
tint-green = Papier vert
tint-pink = Papier rose
tint-caption = Derrière les mots
spelling = Orthographe
words-new = { $count } { $count ->
        [one] nouveau
       *[other] nouveaux
    }
words-learning = { $count } en cours
words-known = { $count } acquis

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
welcome = Par où on commence ?
welcome-beginner = J’apprends à lire
welcome-spellings = Mes mots
welcome-play = Juste jouer
welcome-teacher = J’enseigne
welcome-spoken = Par où on commence ? Si tu apprends à lire, choisis le vert. Pour tes propres mots, choisis le bleu. Pour juste jouer, choisis l’orange. Si vous enseignez, choisissez le violet.
menu-who = Qui ?
menu-words = Quels mots ?
menu-game = Quel jeu ?
packs = Thèmes
lists = Mes listes
daily = Mot du jour
two-players = À deux
two-players-stop = En solo
player = Je suis { $player }
grown-ups = Adultes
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
word-lists = Listes de mots
word-lists-caption = Modifier, imprimer, donner
settings = Réglages
settings-caption = Difficulté, son, touches
beginner = Débutant : { switch }
beginner-caption = Avec la voix et l’image
welcome-again = Première question
welcome-again-caption = Choisir le démarrage
bananas = Bananes
bananas-usual = Une par lettre
bananas-plenty = Beaucoup
bananas-fewer = moins de bananes
bananas-more = plus de bananes
bananas-reset = Rétablir
starts-with-next-word = Cela commence au prochain mot.
practice = Ratés d’abord : { switch }
practice-caption = Les mots ratés reviennent
sound-switch = Son : { switch }
sound-caption = Les bruits et la voix
online-voices = Voix en ligne : { switch }
online-voices-caption = Elles envoient les mots
online-voices-notice = Si cet appareil n’a pas de bonne voix, chaque mot et sa phrase sont envoyés à l’éditeur du navigateur pour être lus.
voice-of = Voix : { $language }
voice = Voix
voice-caption = L’écouter, ou en changer
voice-how = Appuie sur une voix pour l’entendre compter jusqu’à cinq.
voice-question = A-t-elle compté en { $language } ?
voice-heard = Tout juste écoutée
voice-in-use = Utilisée
voice-use = Oui, la garder
voice-none = Sans voix
voice-failed = La voix n’a pas pu parler. Vérifie que les haut-parleurs marchent.
no-voices = Aucune voix n’a été trouvée sur cet appareil.
no-voice-for = Aucune voix n’a été trouvée pour : { $language }.
voice-install = Un adulte peut installer espeak-ng.
voice-add = Un adulte peut en ajouter une dans les réglages vocaux du système.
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
progress-caption = Notes et mots ratés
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
course = Parcours
course-title = Parcours d’anglais
course-next = Prochaine étape
next-stop = En route
lands = Pays
land-jungle = Jungle Banane
land-beach = Côte Coco
land-desert = Désert Doré
land-forest = Bois Enchanté
land-snow = Pics Enneigés
land-moon = Vallée Lunaire
map-spoken = La prochaine étape est { $stop }. Appuie sur le bouton vert pour y aller.
stop-stars = Étoiles : { $count } sur 3
english-british = Anglais britannique
english-american = Anglais américain
week-name = Étape { $stage }, semaine { $week }
week-title = Étape { $stage }, semaine { $week } : { $topic }
my-lists-advice = Appuie sur Créer et tape tes mots. Ils sont gardés ici.
new-list = Créer
undo = Annuler
list-name-empty = Donnez un nom à la liste.
list-name-long = Le nom d’une liste a au plus { $most } caractères.
list-name-taken = Une liste s’appelle déjà { $name }.
one-file-at-a-time = Seul le premier fichier a été ouvert. Ouvrez les autres un par un.
clipboard = Le presse-papiers
paste-failed = Le programme d’où vient la copie ne répond pas. Copiez à nouveau le texte.
paste-unreadable = La copie n’a pas pu être lue comme du texte. Enregistrez-la dans un fichier, puis ouvrez-le.

## The editor

word-count = { $count } { $count ->
        [one] mot
       *[other] mots
    }
draft-not-used = Ce sont les mots enregistrés de « { $name } », sans votre brouillon. Dans Adultes, Listes de mots, appuyez sur Modifier, puis sur Garder.
homophone-warning = « { $word } » se dit comme « { $twin } ». Donnez-lui une phrase comme indice.
chosen = choisi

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
link-beside-own = Ce sont les mots du lien. Votre propre version dans Mes listes reste telle quelle.
link-cut-short = Ce lien est coupé. Il faut le copier en entier, ou le redemander.
link-damaged = Ce lien est abîmé. Il faut le redemander.
link-newer = Ce lien demande une version plus récente du jeu.
link-swollen = Décompressé, ce lien dépasse la limite de { $kibibytes } Kio : il n’a pas été ouvert.
link-bad-seed = La graine de ce lien n’est pas un nombre entier.
link-list-too-long = Cette liste est trop longue pour un lien, limité à { $kibibytes } Kio. Envoyez plutôt le fichier.
link-long = Ce lien a { $count } caractères, et Google Classroom n’en accepte que 2 024.
site-invalid = Ce n’est pas une adresse web, comme https://ecole.example/banana/

## Teams

teams = Équipes
teams-caption = À tour de rôle, au tableau
teams-advice = Chaque équipe joue un mot à son tour. Combien y a-t-il d’équipes ?
teams-count = { $count } équipes
teams-stop = Sans équipes
teams-restart = Recommencer
teams-lose-scores = La partie n’est pas finie, et ses points seraient perdus : { $scores }.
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

register = Élèves
whole-class = Toute la classe

## Setting a task

tasks = Devoirs
dictation-place = Mot { $number } sur { $count }
dictation-muted = Le son est coupé. Écouter le remet.
dictation-script = Sans voix, lisez les mots sur la feuille imprimée.
show-word = Voir le mot

## Sitting a task

task-tap-name = Touche ton prénom.
task-type-name = Écrire mon prénom
task-other-name = Autre prénom
task-are-you = Tu es bien { $name } ?
task-is-me = Oui, c’est moi
task-not-me = Non
task-goes-on = Tu vas reprendre au mot { $number }.
task-goes-on-learning = Tu vas reprendre là où tu en étais.
task-resit = Tu as déjà fait cette dictée. C’est ta première note qui compte.
task-pause = { $name }, tu peux t’arrêter et reprendre plus tard.
task-go-on = Continuer
task-stop = M’arrêter
next-child = Enfant suivant
task-leave = Quitter le devoir
task-leave-sum = Pour un adulte : combien font { $one } × { $other } ?
task-leave-wrong = Ce n’est pas la réponse. Demande à un adulte.
task-is-open = Un devoir est ouvert. Un adulte doit d’abord le quitter.

## Handing in

hand-in = Rendre
hand-in-advice = Montre le code à ton professeur, ou envoie le lien.
hand-in-codes = Montre les { $count } codes à ton professeur, ou envoie le lien.
code-number = Code { $number } sur { $count }
intake-taken = { $rounds } { $rounds ->
        [one] réponse reçue
       *[other] réponses reçues
    } : { $names }.
intake-repeats = { $count } { $count ->
        [one] lien était
       *[other] liens étaient
    } déjà là.
intake-nothing = Rien n’a été reçu.
intake-removed = Gardés, mais hors du bilan, car ces élèves sont retirés : { $names }. Rétablissez-les dans Classes pour les voir.
intake-likely = { $name } n’est pas sur la liste, et c’est peut-être { $pupils }. Répondez avec Vérifier les noms, dans Notes.
intake-stranger = { $name } n’est pas sur la liste. Dites qui c’est avec Vérifier les noms, dans Notes.
intake-erased = Non ajoutés, car ces élèves ont été effacés : { $names }.
intake-fault = Lien { $number } ({ $name }) : { $reason }
no-name = nom inconnu

## The markbook

markbook = Notes
markbook-key = Tiret : pas rendu. Étoile : pas fini, ou un mot a été vu.
mark-unfinished = { $count } sans réponse
practice-unfinished = pas fini
mark-seen = { $count } { $count ->
        [one] mot vu
       *[other] mots vus
    }
mark-resit = rattrapage { $score }
still-wrong = Encore faux
as-of = Au { $date }

## The report

report-heading = { $list } · { $skill }
report-unreadable = L’historique est illisible : { $cause }.
history-damaged = { $file } est abîmé à { $count } { $count ->
        [one] endroit
       *[other] endroits
    }, et il manque des réponses. Importez votre dernier export pour les retrouver.
history-newer = De côté, faute d’une version plus récente du jeu : { $count } { $count ->
        [one] réponse
       *[other] réponses
    }.
report-absent = Il manque : { $names }
report-tally = { $missed } faux, { $later } ensuite, { $first } d’emblée
test-tally = { $missed } faux, { $right } justes
report-when = { $period }, au { $date }
missed-by = Raté par { $names }
guessing = Deviner
result-first-time = juste d’emblée
result-later = juste ensuite
result-missed = raté
result-not-tried = pas essayé
result-on-tiles = tuiles seules
words-on-tiles = { $count } avec les tuiles seules
answer-seen = { $result }, mais le mot a été vu
period-ever = Tout
slips-heading = Erreurs courantes
slips-none = Aucune faute n’est encore notée.
reteach-title = À revoir : { $slip }
weakness = { $slip } : { $words }
weakness-of = { $examples } ; { $count } { $count ->
        [one] élève
       *[other] élèves
    }
slip-group = { $written } pour { $wanted }
slip-left-out = { $letters } oublié
slip-extra = { $letters } en trop
slip-beat = une syllabe oubliée
slip-weak-vowel = une voyelle qui s’entend mal
slip-ending-drop-e = e gardé devant une terminaison
slip-undoubled = lettre double écrite simple
slip-doubled = lettre simple doublée
slip-silent = { $letter } muet oublié
slip-ending-double = pas de doublement avant la terminaison
slip-ending-y = y non changé en i
slip-ending-past = ed écrit comme il se dit
slip-swapped = lettres inversées
slip-accent = un accent
slip-apostrophe = une apostrophe
slip-join = une espace ou un trait d’union
slip-capital = une majuscule
slip-homophone = un homophone
slip-too-far = trop éloigné
teach-choosing = Ces essais se prononcent bien : travaillez le choix de la graphie.
teach-listening = Ces essais ne se prononcent pas bien : travaillez l’écoute.
teach-both = Essais qui se prononcent bien : { $right } sur { $count }. Travaillez l’écoute, puis le choix.
missed-words = Mots à revoir

## Moving house

export-lacks = Il manque un fichier à l’export : { $cause }. Importez un export plus ancien pour retrouver son contenu.
imported = Ajout de { $players } { $players ->
        [one] élève
       *[other] élèves
    }, { $rounds } { $rounds ->
        [one] réponse
       *[other] réponses
    } et { $lists } { $lists ->
        [one] liste
       *[other] listes
    }.
imported-nothing = Tout son contenu était déjà là.
imported-changes = Mis à jour : { $kinds }.
imported-deleted = Supprimées, ici ou sur l’autre appareil : { $lists }.
imported-conflict = « { $list } » a été modifiée sur les deux appareils. La version gardée n’a pas ces changements : { $words }.
imported-erasures = Effacés pour de bon, comme sur l’autre appareil : { $names }.
imported-by-name = Fusionnés d’après le nom avec un élève déjà là : { $names }. Si c’est un autre enfant, séparez-les sur sa page.
imported-namesakes = Nouveaux, avec le nom d’un élève déjà là : { $names }. Si ce sont les mêmes enfants, fusionnez-les.
imported-erased = De côté, car de élèves effacés ici : { $rounds } { $rounds ->
        [one] réponse
       *[other] réponses
    }.
imported-damaged = Son historique est abîmé à { $count } { $count ->
        [one] endroit
       *[other] endroits
    }, et il lui manque des réponses.
imported-set-aside = La partie abîmée de l’historique a été mise dans { $file }.
import-not-an-export = ce n’est ni un fichier créé par Exporter ni un texte avec des résultats
import-newer = il faut une version plus récente du jeu
import-damaged = le fichier est abîmé ou incomplet, et rien n’en a été repris
import-not-rounds = son historique est bien trop gros pour être fait de réponses, et rien n’en a été repris

## The daily word

calendar = Calendrier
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
treasure-lacking = Il en manque { $count }. Tu gagnes des bananes avec de nouveaux mots, et en revenant.
treehouse = Cabane
friends = Amis
gift-friend = Un nouvel ami pour ta cabane : { $name } !
gift-fixture = Ta cabane a grandi : { $name } !
gift-thanks = Youpi !
fixture-floor = Plancher
fixture-ladder = Échelle
fixture-hut = Maisonnette
fixture-swing = Balançoire
fixture-fence = Barrière
fixture-bunting = Fanions
fixture-slide = Toboggan
fixture-garden = Jardin
fixture-lanterns = Lampions
fixture-lookout = Vigie
fixture-cabin = Chalet
fixture-bridge = Pont
fixture-telescope = Longue-vue
fixture-basket = Panier
fixture-flag = Drapeau
treasure-here = Tu es ici
treasure-go = Y aller
treasure-worn = Sur toi
treasure-wear = Mettre
place-jungle = Jungle
place-beach = Plage
place-desert = Désert
place-forest = Forêt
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
name-taken = Un joueur s’appelle déjà { $name }.
same-name = Le même nom
rounds-played = A joué { $count } { $count ->
        [one] partie
       *[other] parties
    }
another-child = Un autre enfant
another-child-caption = Avec ses propres résultats
guest-question = Invité a joué { $rounds } { $rounds ->
        [one] partie
       *[other] parties
    } et sauvé { $bananas } { $bananas ->
        [one] banane
       *[other] bananes
    }. C’était toi ?
guest-take = Oui, c’était moi
guest-take-caption = Garder parties et trésors
guest-leave = Non, je commence
guest-leave-caption = Partir du début

## Typing

space = Espace
erase = Effacer
done = Valider
next = Suivant
start = Jouer
secret-title = Mot du { $setter }
pair-name = Autre nom
pair-point = Un point pour { $name } !
pair-no-point = Pas de point pour { $name } cette fois.
pair-swap = On échange
secret-show = Vérifier
secret-hide = Cacher
secret-request = Tape un mot secret. { $guesser }, ne regarde pas !
secret-hint-title = Indice du { $setter }
secret-hint-request = Donne un indice au { $guesser }, ou laisse vide.

## The desk

desk = Bureau de l’enseignant
first-class = Ma classe
pin-invalid = Un code a de 4 à 8 chiffres.
gone = Cet élément est introuvable. Il a pu être supprimé ou modifié dans une autre fenêtre.
pin-wrong = Ce n’est pas le bon code.
card-erased = L’élève de cette carte a été effacé de cet appareil.
card-taken = Bonjour, { $name } ! Cet appareil te connaît maintenant.
export-dropped = C’est une sauvegarde. Importez-la depuis le bureau, dans Réglages.
played-once = Pour garder ces mots, ouvrez-les dans Adultes, Listes de mots.
teachers-desk-caption = Planning, notes et classes
which-words = Quels sont tes mots ?
task-leave-pin = Pour l’enseignant : tapez le code PIN.
desk-forbidden = Ouvrez le bureau depuis le jeu, dans Adultes, ou à l’adresse qu’affiche « falling-banana desk ».
desk-not-opened = Le bureau ne s’est pas ouvert ({ $cause }). La commande « falling-banana desk » affiche son adresse.
desk-opened = Le bureau est dans votre navigateur. Il fonctionne tant que cette fenêtre est ouverte.
desk-running = Le bureau est à cette adresse jusqu’à ce que vous tapiez Ctrl+C.
no-browser = Aucun navigateur ne s’est ouvert : { $cause }

## A child's device at school

homework = Devoirs
your-words = Tes mots
homework-all-done = Tout est fait. Bravo !
no-homework = Il n’y a pas de devoirs.
no-words-yet = Tes mots ne sont pas encore arrivés.
no-names-yet = Il n’y a pas de prénoms ici.
homework-start = Commencer
homework-again = Le refaire
more-games = Autres jeux
other-class = Autre classe
work-arrived = Tout ton travail est arrivé à l’école.
work-unsent = Ton travail attend d’être envoyé.
work-offline = Ton travail attend une connexion.
work-waits-for-school = Ton travail attend l’école.
calling-school = On attend la réponse de l’école…
no-connection = En attente d’une connexion.
school-not-ready = L’école n’est pas encore prête.
pass-shut-out = Demande un nouveau code en classe.
test-over = Le test est fini. Tes réponses données comptent.
link-elsewhere = Ce lien est pour { $site }. Ouvrez-le dans la barre d’adresse.
link-needs-address = Il faut le lien entier, avec son adresse web.

## In a browser

browser = ce navigateur
browser-full = son stockage est plein
browser-forbidden = il ne laisse pas ce site garder quoi que ce soit
browser-lost = il a perdu le contact avec son stockage
copy-refused = Le navigateur refuse de copier ceci tout seul. Sélectionnez-le et copiez-le.

## The page, while the game is not running

page-loading = Chargement…
page-late = Si rien ne se passe, vérifiez la connexion et rechargez la page.
page-no-script = Le jeu a besoin de JavaScript, qui est désactivé.
page-no-download = Le jeu n’a pas pu être téléchargé. Vérifiez la connexion.
page-refused = Cet hébergement ne fournit pas le fichier .wasm du jeu. Demandez à son responsable d’autoriser ces fichiers et de vérifier qu’il est en ligne.
page-sandboxed = La page qui contient le jeu l’a isolé. Ouvrez-le dans son propre onglet, ou faites donner allow-same-origin à son cadre.
page-no-server = Le jeu ne peut pas démarrer depuis un fichier. Ouvrez-le depuis un serveur web.
page-too-old = Ce navigateur est trop ancien pour le jeu, ou WebAssembly y est désactivé. Safari, un iPad ou un iPhone demande la version 16.4 ou plus.
page-no-webgl = Le jeu a besoin de WebGL, que ce navigateur n’offre pas. Activez l’accélération graphique dans ses réglages, ou essayez un autre navigateur.
page-graphics-lost = Le navigateur a arrêté l’affichage du jeu. La partie est conservée.
page-crashed = Le jeu s’est arrêté à cause d’une erreur. Les parties terminées sont conservées.
page-again = Réessayer
page-no-desk = Le bureau n’a pas pu être téléchargé. Il faut internet la première fois.
page-desk-failed = Le bureau n’a pas pu le faire. Si c’était un fichier, il est peut-être trop gros pour ce navigateur.
page-working = Encore un instant…
page-stop = Arrêter

## The console

no-window = Impossible d’ouvrir une fenêtre : { $cause }. Le jeu se joue dans la console.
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
has-hint = Ce mot a un indice. Tape ? pour le voir.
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
word-repeat = Tu as déjà essayé ce mot.
solve-how = Tape solve, puis le mot entier.
team-commands = { $turn }. Tapez !undo pour annuler, ou !pass pour changer de mot.
tally = Tu as gagné { $won } { $won ->
        [one] partie
       *[other] parties
    } de { $game } sur { $played }. Continue !

## Spelling in the console

listen-and-write = Écoute et écris le mot. Tape ? pour le réentendre, ou ?? pour l’entendre lentement.
look-at-word = Regarde le mot : { $word }
ask-cover = Appuie sur Entrée pour le cacher.
ask-start = Appuie sur Entrée pour commencer.
ask-word = Ton mot :
ask-copy = Recopie le mot :
ask-choice = Ton choix, ou Entrée pour passer :
ask-sentence = Ta phrase :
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
check-encoding = Encodage : { $name }
check-guessed-encoding = Encodage : { $name } (supposé)
check-language = Langue : { $code } ({ $name })
check-sheets = Feuilles : { $names }
check-parts = Parties, pour --sheet : { $names }
console-no-language = La langue de la liste est inconnue, il n’y aura donc pas de voix. Pour en avoir une, utilisez --language, ou commencez le fichier par une ligne comme "# language: fr".
check-words = Mots : { $count }
check-hints = Indices : { $count }
check-first = Premier mot : { $word }
check-first-hinted = Premier mot : { $word } (indice : { $hint })
check-unclear = Doute : { $doubt }
check-skipped = Lignes ignorées : { $count }
check-line = ligne { $line }, « { $text } » : { $reason }
check-more = et { $count } de plus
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
no-tests = aucune dictée n’a été donnée ni faite
no-such-pupil = aucun élève ne s’appelle « { $name } », seulement : { $others }
no-such-group = aucun groupe ne s’appelle « { $group } », seulement : { $others }
names-waiting = Laissés de côté tant que vous n’avez pas dit qui c’est, avec Vérifier les noms dans Notes : { $names }
report-ending = le nom doit finir par : { $endings }
hardest-first-heading = Les plus difficiles d’abord :
wrote = écrit { $words }
other-lists = Pour --list : { $lists }
output-in-the-way = ce fichier existe et n’est pas { $kind ->
        [export] un export
        [report] un bilan
       *[rounds] un tableau de parties
    } ; choisissez un autre nom, ou remplacez-le avec --force
export-refused = rien n’a été exporté : { $cause }
not-a-file = ce n’est pas un fichier
links-unread = { $count } { $count ->
        [one] lien illisible
       *[other] liens illisibles
    }
output-failed = impossible d’écrire la sortie : { $cause }
file-unwritten = { $file } : écriture impossible : { $cause }
