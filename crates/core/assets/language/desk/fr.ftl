### What only the desk says, which a child's device need not download.

## Choosing words

stage = Étape { $number }
week-set = Donner en devoir
week-copy = Copier et modifier
lists-advice = Tapez une liste, ouvrez un fichier, ou collez les mots d’un document, d’un tableur ou de Quizlet. Vous verrez ce qui a été lu avant de créer la liste.
play = Jouer
edit = Modifier
delete = Supprimer
deleted = Supprimée : { $name }
draft-title = Brouillon : { $name }
draft-continue = Reprendre

## The editor

editor-title = Vérifier la liste
list-name = Nom de la liste
list-of-date = Liste { $date }
left-out = { $count } de côté
heading-words = Mot
heading-hints = Indice
cell-word = Mot { $row }
cell-hint = Indice { $row }
row-left-out = Écarté. { $text }.
take-in = Inclure
remove-row = Retirer la ligne { $row }
rows-above = Lignes du dessus
rows-below = Lignes du dessous
save = Garder
editor-no-words = Il n’y a pas encore de mot à jouer.
draft-kept = Gardé en brouillon.
saved-as-copy = Cette liste a été modifiée ailleurs entre-temps. Cette version-là reste, et la vôtre s’appelle « { $name } ».
lists-made = { $count ->
        [one] Une liste a été créée.
       *[other] { $count } listes ont été créées.
    }
ask-language = En quelle langue sont ces mots ? Sans cela, ils n’ont pas de voix.
list-rule = Règle
topic-encoding = Accents faux ?
borrowed-hint = emprunté : { $hint }
topic-language = Langue
language-none = Non indiquée
column = Colonne { $number }

## Teams

class = Classe

## The class

register-advice = Copiez votre liste d’élèves et collez-la ici, ou ouvrez son fichier. Seuls les noms et les groupes sont gardés.
check-register = Vérifiez les noms
role-first-name = Prénom
role-surname = Nom
role-group = Groupe
no-column = Aucune
register-name-request = Corrigez le nom, ou effacez-le pour l’ôter.
group-of = Groupe de { $name }
new-group = Nouveau groupe
too-many-names = Une liste d’élèves a au plus { $most } noms.
register-too-large = C’est trop de texte pour une liste d’élèves. Ne copiez que les noms et les groupes.
no-names = Aucun nom n’a été trouvé. Copiez une colonne de noms, ou toute la liste.

## Setting a task

task = Devoir
tasks-advice = Une activité, c’est une liste, un exercice et des élèves. Le programme fixe celles de chaque semaine : cette page sert aux autres.
task-for = Pour
task-part = Il prend les { $size } mots suivants, sur { $count }.
task-set = Donner le devoir
task-needs-register = En classe, les enfants touchent leur nom : collez d’abord la liste, sous Classes.
venue-class = En classe
venue-home = À la maison
venue-class-advice = Le lien contient les prénoms et les aides.
venue-home-advice = Le lien ne contient aucun nom.
show-code = Code et lien
task-sit-here = Faire ici
print = Imprimer
roll-count = Rendus : { $done } sur { $count }
correct-words = Corriger les mots
correct-question = La liste a changé. Changer aussi { $count ->
        [one] ce devoir
       *[other] ces devoirs
    } ?
correct-word = « { $was } » devient « { $now } »
correct-hint = Un autre indice pour « { $word } »
correct-move = { $name } : de { $from } à { $to }
correct-no-moves = Aucune note reçue ne change
correct-leave = Laisser ainsi
correct-apply = Corriger
correct-done = C’est corrigé. Redonnez le lien à ceux qui n’ont pas commencé.
dictate = Dicter

## Handing in

scan = Scanner
scan-advice = Montrez chaque code à la caméra. Aucune image ne sort d’ici.
scan-no-camera = Aucune caméra n’a pu être ouverte. Autorisez-la dans le navigateur, ou collez les liens.
scan-not-results = Ce code ne contient pas de résultats. Touchez Rendre sur l’appareil de l’élève.
paste-results = Coller des résultats
paste-results-caption = Un texte avec les liens
no-results = Il n’y a là aucun lien de résultats. Collez les liens donnés par Rendre.
taken-in = Reçu
check-names = Vérifier les noms
who-is-likely = { $name }, c’est { $pupil } ?
who-is-other = Quelqu’un d’autre
who-is-new = Un nouvel élève
who-is-added = { $name } est maintenant sur la liste.

## The markbook

practice-key = Mots toujours justes d’emblée. Pas des notes. * Pas fini, ou tuiles seules.
test-work = Dictées
out-of = sur
mark-out-of = Note /{ $count }
choose-pupil = Choisir un élève
marks-enter = Noter
and-more = { $words }, et { $count } de plus
pupil-practice = Mots travaillés : { $count }
column-pupil = Élève
column-date = Date
column-mark = Note
column-slips = Mots ratés, et ce qui a été écrit

## The report

report = Bilan
report-empty = Il n’y a encore rien. Donnez un devoir, puis scannez ou collez ce que les élèves rendent.
workbook-failed = Excel ne peut pas contenir ce tableau ({ $cause }). Enregistrez-le en CSV.
result-seen = mot vu
not-played = Pas rendu
misspellings = Fautes
hardest-first = Les plus difficiles
column-list = Liste
column-skill = Compétence
make-list = En faire une liste
slips = Erreurs
slips-line = Erreurs courantes : { $slips }
reteach = À revoir
nothing-missed = Il ne reste aucun mot faux.
missed-list = À revoir dans { $list }

## Paper

paper-name = Prénom
paper-cover = Regarde, cache, écris, vérifie
paper-cover-advice = Regarde un mot et dis-le. Cache-le et écris-le. Vérifie ensuite chaque lettre, et coche s’il est juste.
paper-look = Regarde
paper-write = Cache et écris
paper-check = Vérifie
paper-scan = Scanne pour t’entraîner.
paper-no-code = Cette liste est trop longue pour un code photocopiable : les feuilles n’en ont pas. Partagez son lien, ou imprimez moins de mots.
paper-landscape = Cette page est large. Si l’aperçu la montre en hauteur, choisissez-y Paysage.
paper-search = Mots mêlés
paper-search-advice = Les mots vont vers la droite, vers le bas ou en diagonale.
paper-answers = Mots mêlés : la solution
paper-test = Dictée de mots
paper-script = Feuille de l’enseignant
paper-script-advice = Dites le numéro et le mot, puis la phrase, puis encore le mot.
paper-sentence = Phrase ou indice
too-long-to-print = Cette liste a { $count } mots, et on peut en imprimer { $most } au plus.

## Moving house

export = Exporter
export-failed = Rien n’a été exporté : { $cause }.
import = Importer
import-caption = Ajouter un fichier exporté
merge-namesakes = Fusionner
bring-back-lists = Rétablir les listes
namesakes-merged = Élèves fusionnés : { $count }. La page de chacun permet d’annuler.
last-exported = Dernier export le { $date }.
never-exported = Jamais exporté d’ici.
results-unsaved = Des résultats ne sont pas enregistrés et ne durent que jusqu’à la fermeture du jeu. Exportez maintenant.
new-year = Nouvelle année
new-year-caption = Exporter, puis vider
device-title = Vérifier cet appareil
device-caption = Essayez la voix, le son, le stockage et la connexion d’une tablette avant que la classe s’en serve.
device-elsewhere = Cette vérification est pour les tablettes. Sur chacune, ouvrez la page web du jeu, puis les réglages.
device-run = Tout essayer
device-waiting = Pas encore de réponse.
device-works = Fonctionne
device-look = À regarder
device-voice = Voix
device-voice-works = Il a dit « banana ». Si vous n’avez rien entendu, montez le volume et coupez le mode silencieux.
device-voice-none = Il n’a pas de voix anglaise. Ajoutez-en une dans ses réglages de synthèse vocale. D’ici là, dictez les mots vous-même.
device-voice-fails = Sa voix n’a pas démarré. Réessayez, puis redémarrez l’appareil.
device-sound = Son
device-sound-works = Il a joué un bip. Si vous n’avez rien entendu, vérifiez le volume et le casque.
device-sound-fails = Il n’a pas pu jouer de son. Fermez tout appel ou autre application, et réessayez. Le jeu marche aussi sans son.
device-storage = Stockage
device-storage-works = Il peut enregistrer, et le navigateur a accepté de tout garder.
device-storage-passing = Il peut enregistrer, mais le navigateur peut tout effacer après une longue pause. Utilisez un onglet normal, pas privé, et relevez les résultats chaque semaine.
device-storage-fails = Il ne peut pas enregistrer : les réponses seraient perdues. Libérez de la place, et autorisez ce site à stocker des données.
device-camera = Caméra
device-camera-works = Il peut scanner les codes que rendent les tablettes.
device-camera-refused = Elle n’a pas été autorisée. Pour scanner ici, autorisez la caméra pour ce site. La tablette d’un élève n’en a pas besoin.
device-camera-fails = Aucune caméra n’est utilisable. Il faut une adresse en https, et qu’aucune autre application ne s’en serve. Vous pouvez aussi coller les résultats.
device-offline = Hors ligne
device-offline-works = Le jeu est gardé ici, et démarre sans connexion.
device-offline-fails = Le jeu n’est pas encore gardé ici. Attendez une minute, et réessayez. Il faut une adresse en https, et un onglet non privé.
device-server = Serveur de l’école
device-server-works = Il répond à cette adresse.
device-server-none = Cette adresse n’en a pas : les résultats sont rendus par code ou par lien. Si votre école en a un, ouvrez le jeu à son adresse.
device-server-fails = Cette adresse ne répond pas bien. Vérifiez le Wi-Fi, puis demandez à qui s’occupe de vos ordinateurs. Les réponses attendent sur l’appareil.
new-year-on-server = Retirez d’abord { $name } du serveur de l’école, qui garderait les résultats de l’année. Reconnectez ensuite la classe.
new-year-advice = Exportez d’abord les résultats de l’année. Vous pourrez ensuite les effacer, avec les devoirs, les notes et les trésors. Les noms et les listes restent.
new-year-check = Vérifiez que vous avez le fichier exporté. Ensuite, ce sera la seule copie de { $count } { $count ->
        [one] réponse
       *[other] réponses
    }.
clear-results = Vider
new-year-started = Une nouvelle année commence. Effacé : { $count } { $count ->
        [one] réponse
       *[other] réponses
    }.

## Players

rename = Renommer
rename-request = Quel nouveau nom pour { $name } ?
remove = Retirer
player-removed = { $name } n’est plus dans la liste.
remove-caption = Masque cet élève
bring-back = Rétablir
bring-back-caption = Avec tous ses résultats
player-back = { $name } est de retour.
merge = Fusionner
merge-caption = Un enfant inscrit deux fois
merge-whom = Qui est { $name } ?
merged = Les résultats de { $from } comptent maintenant pour { $into }.
undo-merge = Séparer
separated = { $name } est de nouveau un élève à part.
erase-player = Tout effacer
erase-player-caption = Le nom et les résultats
erase-question = Effacer { $name } et { $count } { $count ->
        [one] réponse
       *[other] réponses
    } de cet appareil ? C’est définitif. Les fichiers déjà exportés les contiennent toujours.
erase-now = Effacer
player-erased = Les données de { $name } sont effacées.
who-unsure = Est-ce le même enfant ?
same-as-above = Le même enfant que plus haut, dans les deux groupes
register-others = Laissés de côté (personnel, parents ou élèves partis) : { $names }

## Progress

most-missed = Les plus ratés
most-missed-empty = Aucun pour l’instant !
times-lost = raté { $count }×

## The desk

no-such-page = Cette page n’existe pas.
opened-in-game = Regardez dans la fenêtre du jeu.
last-year = 12 derniers mois
term = Période
unknown-word-like = « { $word } » n’est pas dans le dictionnaire. Est-ce « { $like } » ?
unknown-word = « { $word } » n’est pas dans le dictionnaire.
month-short = { $month ->
        [1] janv.
        [2] févr.
        [3] mars
        [4] avr.
        [5] mai
        [6] juin
        [7] juil.
        [8] août
        [9] sept.
        [10] oct.
        [11] nov.
       *[12] déc.
    }
weekday-name = { $day ->
        [1] lundi
        [2] mardi
        [3] mercredi
        [4] jeudi
        [5] vendredi
        [6] samedi
       *[7] dimanche
    }
date-short = { $order ->
        [month] { $day } { $month }
       *[other] { $day } { $month }
    }
date-long = { $order ->
        [month] { $date } { $year }
       *[other] { $date } { $year }
    }
percent = { $value } %
cancel = Annuler
are-you-sure = Confirmer ?
qr-code = Code QR
not-yet = Pas encore
begun = Commencé
finished = Fait
this-week = Cette semaine
plan = Programme
pupils = Élèves
results = Relever les résultats
classes = Classes
skip-to-page = Aller au contenu
lock = Verrouiller
to-game = Retour au jeu
cannot-show = Affichage impossible
trend-rising = En hausse
trend-steady = Stable
trend-falling = En baisse
average = Moyenne
trend = Tendance
homework-done = Devoirs faits
words-learned = Mots appris
marks-over-time = Notes au fil du temps
still-hard = Encore difficile
card-advice = À scanner une fois à la maison.
pupil-cards = Cartes d’élève
week-of = Semaine du { $date }
week-before = Semaine précédente
week-after = Semaine suivante
homework-link = Lien des devoirs
test-code = Code du test
paste-register = Coller une liste d’élèves
begin-with-register = Commencez par les noms de vos élèves. Programmez ensuite une période, et chaque semaine vous attendra ici.
plan-term = Programmer une période
nothing-planned = Rien n’est prévu cette semaine.
homework-from = Devoirs, dès { $date }
lesson-monday = La leçon du lundi
placement-set = Trouver les niveaux de la classe
placement-advice = Chaque élève écrit jusqu’à 25 mots anglais, plus faciles ou plus durs selon ses réponses. Il faut un appareil avec une voix anglaise, et il n’y a pas de note.
level-begins-at = Commence à
level-mend-first = À reprendre d’abord
groups-proposed = Groupes proposés
group-names = Loutres, Hiboux, Renards, Lièvres, Blaireaux, Lynx
group-from = Groupe qui commence à { $week }
groups-make = Former ces groupes
groups-make-advice = Ces élèves quittent leurs autres groupes. Ceux qui n’ont pas fini ne bougent pas.
groups-made = Les groupes sont formés. Leurs premières semaines sont choisies ci-dessous, et seront prévues quand vous remplirez la période.
test-on = Test, { $date }
no-marks-yet = Pas encore de notes.
commonest-slip = Erreur la plus fréquente
print-sheets = Imprimer les fiches
need-names = Des résultats sont arrivés sous des noms absents de la liste : { $names }.
need-homework = Les devoirs sont ouverts, et n’ont pas été distribués.
give-out = Distribuer
need-marks = Aucune note n’est arrivée pour le test du { $date } : { $names }.
open-test = Ouvrir le test
need-group = Sans groupe, et donc sans le travail des groupes : { $names }.
groups = Groupes
needs-you = À faire
plan-advice = Donnez les dates de la période et le point de départ de chaque groupe. Les devoirs et les tests de chaque semaine se placent tout seuls.
change-term = Modifier la période
new-term = Nouvelle période
column-week = Semaine
holiday = Vacances
no-list = Pas de liste
given-out = Distribué
withdraw-question = Cela retire { $count } { $count ->
        [one] activité déjà distribuée
       *[other] activités déjà distribuées
    }. Les liens envoyés marchent encore, et les résultats comptent toujours.
withdraw = Retirer
term-number = Période { $number }
as-planned = Comme prévu
first-day = Premier jour
last-day = Dernier jour
holiday-from = Vacances { $number }, du
holiday-to = Vacances { $number }, au
every-week = Chaque semaine
homework-day = Les devoirs s’ouvrent le
test-day = Le test a lieu le
gentle-tests = Les tests montrent des cases et la première lettre
group-starts = Le départ de chaque groupe
group-starts-advice = Le parcours avance semaine après semaine. Vos listes se suivent par titre, dans leur dossier.
fill-term = Remplir la période
dates-backwards = Donnez un premier jour, et un dernier jour qui ne le précède pas.
term-too-long = Une période dure un an au plus.
term-overlaps = Elle a une semaine en commun avec { $name } : { $days }.
delete-term = Supprimer le programme de { $name } ? Le travail déjà distribué reste, avec ses notes.
choose = Choisir…
swap-week = Remplacer cette semaine
swap-onward = Continuer depuis cette liste
repeat-week = Répéter
repeat-week-advice = La semaine suivante reprend ces mots, et la suite recule d’une semaine.
skip-week = Sauter la semaine
skip-week-advice = Cette semaine reste sans orthographe, et la suite recule d’une semaine.
drop-week = Sauter la liste
drop-week-advice = Ces mots sont écartés, et la suite avance d’une semaine.
choose-list = Choisissez une liste.
pupil-count = { $count } { $count ->
        [one] élève
       *[other] élèves
    }
save-groups = Enregistrer les groupes
move-advice = Un changement compte à partir d’aujourd’hui. Les notes passées restent où elles étaient.
add-group = Ajouter le groupe
class-name = Nom de cette classe
class-stage = Les mots de son niveau
new-class = Nouvelle classe
add-class = Ajouter la classe
former-pupils = Partis ou retirés
remove-cohort = Retirer { $name } ? Ses élèves en sortent et son travail prévu disparaît. Ses notes reviennent si vous ajoutez de nouveau ce nom.
cohort-name-taken = Le nom { $name } est déjà pris.
saved = Enregistré.
or-file = Ou un fichier
class-called = Son nom, si elle est nouvelle
column-who = Qui c’est
cell-name = Nom { $row }
add-pupils = Enregistrer la liste
read-afresh = Relire
same-child = Le même enfant que { $name }
in-class-already = Déjà dans cette classe
not-on-register = Absents de cette liste
has-left = { $name } a quitté la classe
chosen-twice = deux lignes désignent le même enfant.
names-checked = Aucun nom n’est à vérifier.
show = Afficher
find-pupil = Chercher un élève
apply = Appliquer
wrong-words = Mots faux
marks-how = Tapez les numéros des mots faux, ou 0 si tout est juste, puis Entrée pour l’élève suivant. Videz une case pour retirer vos corrections.
save-marks = Enregistrer les notes
no-such-word = « { $word } » n’est aucun des { $count } mots du test.
words = Mots
reteach-nothing = Cochez au moins un élève et un mot.
key-words-known = Mots du niveau connus
key-words-advice = Les mots du niveau sont les { $count } mots officiels ou fréquents de l’étape { $stage }. Un mot jamais demandé compte comme inconnu.
choose-stage = Choisissez les mots de son niveau sous Classes.
print-all = Tout imprimer
all-play = Tout le jeu, liste par liste
pupil-details = Nom et aides
words-played = Mots joués
visitor = Cet élève a fait une activité de classe sur cet appareil. Ces notes sont pour l’enseignant, et ne s’affichent pas ici.
print-card = Imprimer la carte
wide-letters = Espacement large
help-advice = Un code pour la classe en tient compte aussitôt. À la maison, cela vient de la carte de l’élève : réimprimez-la après un changement.
course-and-packs = Parcours et paquets
bin = Corbeille
folder = Dossier
pick = Sélectionner { $name }
open-or-paste = Ouvrir un fichier ou coller
type-list = Saisir une liste
find-title-or-word = Chercher un titre ou un mot
search = Chercher
nothing-found = Aucune liste ne contient cela.
into-folder = Dossier des listes sélectionnées
move = Déplacer
binned = Mis à la corbeille.
stage-and-age = Étape { $number }, { $from }–{ $to } ans
bin-empty = La corbeille est vide.
empty-bin = Vider la corbeille
empty-bin-question = Les mots de la corbeille disparaîtront pour de bon. Leurs notes restent.
class-code = Code de classe
spellings-request = Tapez ou collez les mots, un par ligne ou séparés par des virgules.
words-are-right = Ils sont justes ainsi
too-many-spellings = Cette case prend { $most } mots. Ouvrez une liste plus longue sous Listes de mots.
remedy-choose = choisissez ci-dessous
remedy-point = montrez-le dans le fichier ci-dessous
open-advice = Word, PDF, PowerPoint, Excel, texte et d’autres formats sont lus. Vous voyez le résultat avant de créer la liste.
the-file = Le fichier
pen-advice = Si une couleur est fausse, choisissez ce que c’est, puis appuyez dessus. Ce qui lui ressemble suit.
pen-word = Mots
pen-hint = Indices
pen-heading = Titre
pen-rule = Règle d’orthographe
pen-out = Laisser de côté
pen-cut = Couper
pen-join = Joindre à la suivante
pen-undo = Annuler
swap-advice = Échanger les mots et les indices
more-rows = Autres lignes, non affichées ici : { $count }
will-be-made = Ce qui sera créé
part-all = Tout
part-same = Déjà créée
part-differs = Diffère de « { $name } »
make-lists = Créer les listes cochées
update-lists = Mettre à jour mes listes
update-list = Mettre à jour « { $name } »
make-copies = Les garder, et en créer d’autres
lists-outcome = Listes créées : { $made }. Mises à jour : { $updated }. Inchangées : { $same }.
none-ticked = Cochez au moins une liste.
no-language = Aucune de celles-ci : pas de voix
editor-advice = Collez une colonne de mots ou d’indices dans une case, et elle se remplit vers le bas. Écrivez clé|clef pour deux graphies justes, et fils|say:fisse pour guider la voix.
check-words-now = Vérifier les mots
discard = Abandonner
capitals-usual = Comptent seulement en allemand
capitals-on = Comptent
capitals-off = Ne comptent pas
capitals = Majuscules
borrow = Emprunter images et indices pour les mots qui n’en ont pas
new-task = Nouvelle activité
venue = Où
activity = Activité
bananas-in-guess = Bananes pour deviner
gentle-task = En douceur
exact-accents = Les accents ont leurs propres touches
due = Échéance, sinon le jour même (test) ou sous une semaine
task-from-link = Cette activité est venue par un lien. Ouvrez-la pour la continuer ou pour la rendre.
start-camera = Allumer la caméra
choose-file = Choisissez d’abord un fichier.
automatic = Automatique
pins = Codes secrets
desk-pin = Code de ce bureau
task-pin = Code pour quitter une activité
pin-advice = Le second part vers les tablettes dans chaque code QR montré désormais : choisissez-le différent du premier.
set-pin = Définir le code
remove-pin = Retirer le code
site-advice = Les liens et les codes mènent à la page web du jeu. La personne qui gère vos ordinateurs peut vous donner son adresse.
backups = Sauvegardes
backup-downloads = Une sauvegarde va dans vos téléchargements chaque fois que les notes d’un test arrivent.
backup-kept = Après chaque changement, une sauvegarde est gardée dans :
backup-file = Garder une sauvegarde dans un fichier
export-first = Appuyez d’abord sur Exporter, et gardez le fichier.
unlock = Déverrouiller
pin-forgotten = Code oublié ?
pin-rescue = Une sauvegarde de cette classe
pin-wait = Trop d’essais. Attendez une minute.
not-own-backup = Cette sauvegarde n’est pas de cette classe, ou date d’avant le code.
draft-not-kept = Le brouillon n’a pas pu être gardé.
paste-too-long = C’est trop long pour être collé ici. Ouvrez-le depuis Listes de mots.

## The desk and a school's server

school-server = Serveur de l’école
server-connect = Connecter cette classe
server-advice = Avec un serveur de l’école, les devoirs partent et les résultats reviennent tout seuls, et un collègue voit les mêmes notes. Le serveur ne peut rien en lire.
server-address = Adresse du serveur
joining-code = Code d’inscription
joining-code-advice = Demandez le code d’inscription à la personne qui gère le serveur.
connect = Connecter
server-connecting = Connexion en cours…
server-settled = Connecté. Tout ce qui est ici est arrivé au serveur.
server-sending = Des modifications ne sont pas encore arrivées au serveur.
server-leaving = La classe attend d’être retirée du serveur.
server-offline = Le serveur est injoignable : aucun résultat n’arrive.
server-offline-unsent = Le serveur est injoignable. Aucun résultat n’arrive, et vos modifications attendent ici.
server-absent = Il n’y a pas de serveur Falling Banana à { $site }. Déconnectez-vous et continuez avec les liens et les codes.
server-wrong-code = Le serveur refuse ce code d’inscription.
server-wiped = Le serveur a perdu cette classe et a un nouveau code d’inscription. Saisissez-le, et chaque appareil renverra son travail.
server-shut-out = Ce lien d’équipe a été remplacé, ou la classe a été retirée du serveur. Tout ce qui était ici y reste.
server-full = Le serveur n’a plus de place pour certaines modifications, qui attendent ici. Prévenez la personne qui le gère.
server-newer = Un collègue a une version plus récente du jeu. Rien ne circule tant que celle-ci n’est pas mise à jour.
server-refused = Refusés car abîmés ou mal placés : { $count }
server-lists-too-large = Trop grandes pour le serveur, donc seulement sur cet ordinateur : { $lists }. Leurs devoirs partent quand même.
staff-link = Lien d’équipe
staff-link-advice = Il ouvre toute la classe sur un autre ordinateur : pour un collègue, ou si ce navigateur est vidé. Imprimez sa feuille maintenant et gardez-la en lieu sûr.
staff-link-warning = Quiconque le possède peut lire et modifier tous les noms et toutes les notes de la classe.
staff-sheet-advice = Gardez cette feuille sous clé. Pour ouvrir la classe sur un autre ordinateur, scannez le code ou tapez le lien. Personne d’autre ne peut vous en redonner un, pas même la personne qui gère le serveur. S’il est perdu, remplacez-le depuis le bureau.
show-staff-link = Voir le lien d’équipe
print-staff-sheet = Imprimer la feuille
staff-open = Ouvrir une classe par son lien d’équipe
staff-open-advice = Pour une classe déjà sur le serveur, ou après le remplacement de son lien.
staff-open-warning = Les noms et les notes de la classe seront gardés sur cet ordinateur. Choisissez-en un que les élèves n’utilisent pas, ou donnez un code PIN à son bureau.
staff-open-here = Ouvrir la classe ici
not-a-staff-link = Ce n’est pas un lien d’équipe. Collez-le en entier.
tablets-code = Code des tablettes
tablets-code-advice = Scannez-le une fois avec chaque tablette de la classe.
tablets-code-warning = Quiconque le possède voit les prénoms, peut jouer sous le nom de tout élève et passer un test tant qu’il est ouvert. Ne l’envoyez pas aux familles.
show-tablets-code = Voir le code des tablettes
server-cards-advice = Une carte ouvre les devoirs et les progrès d’un seul enfant, rien d’autre. Celles imprimées avant la connexion de la classe ne le font pas : réimprimez-les.
print-cards = Imprimer les cartes
print-card-of = Imprimer la carte de { $name }
lost-card = Qui a perdu sa carte ?
replace-pass = Remplacer
replace-card = Remplacer la carte
replace-tablets = Remplacer le code
replace-staff = Remplacer le lien
replace-everything = Tout remplacer
replace-card-question = Remplacer la carte de { $name } ? Chaque appareil qui a scanné l’ancienne aura besoin de la nouvelle. Aucun travail n’est perdu.
replace-tablets-question = Remplacer le code des tablettes ? Chacune devra scanner le nouveau. Aucun travail n’est perdu.
replace-staff-question = Remplacer le lien d’équipe ? Vos collègues auront besoin du nouveau. Si un inconnu a pu ouvrir l’ancien, il a aussi les cartes et le code des tablettes : remplacez alors tout.
replace-everything-question = Remplacer le lien d’équipe, le code des tablettes et toutes les cartes ? Il faudra tout redistribuer. Aucun travail n’est perdu.
pass-replaced = Remplacé. L’ancien cesse de fonctionner dès que cela parvient au serveur.
disconnect = Déconnecter
disconnect-advice = Cet ordinateur cesse d’envoyer et de recevoir. Les autres appareils de la classe continuent.
disconnect-question = Déconnecter cet appareil ? Il garde ce qu’il a. Pour le reconnecter, il faudra son lien, son code ou sa carte.
take-off = Retirer du serveur
take-off-advice = Efface du serveur tous les messages de la classe, par exemple en fin d’année.
take-off-question = Retirer { $name } du serveur ? Son lien d’équipe, ses tablettes et toutes les cartes cessent de fonctionner. Chaque appareil garde ce qu’il a, et le travail qui ne vous est pas parvenu n’arrivera plus.
remove-connected = Elle est aussi retirée du serveur de l’école, pour vos collègues et toutes les cartes.
device-has-card = Cet appareil a la carte de { $name }.
device-is-tablet = Cet appareil est une tablette de { $class }.
task-goes-by-server = Il est sur les cartes des élèves et les tablettes à partir du { $date }.
start-test = Lancer le test
start-test-again = Le relancer
watch-test = Suivre le test
finish-test = Terminer le test
test-is-open = Le test est ouvert
test-is-open-advice = Chaque enfant touche son prénom sur une tablette de la classe.
test-is-closed = Le test est fermé
test-is-closed-advice = Une tablette qui était hors ligne envoie ses réponses à son retour, et elles comptent.
need-finish = Le test du { $date } est encore ouvert sur les tablettes.
