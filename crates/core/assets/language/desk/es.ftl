### What only the desk says, which a child's device need not download.

## Choosing words

stage = Etapa { $number }
week-set = Poner tarea
week-copy = Editar copia
lists-advice = Escribe una lista, abre un archivo o pega palabras de un documento, una hoja de cálculo o Quizlet. Verás lo que se ha leído antes de crear la lista.
play = Jugar
edit = Editar
delete = Borrar
deleted = Borrada: { $name }
draft-title = Sin guardar: { $name }
draft-continue = Seguir editando

## The editor

editor-title = Revisa la lista
list-name = Nombre de la lista
list-of-date = Lista { $date }
left-out = { $count } fuera
heading-words = Palabra
heading-hints = Pista
cell-word = Palabra { $row }
cell-hint = Pista { $row }
row-left-out = Se omite. { $text }.
take-in = Incluir
remove-row = Quitar la fila { $row }
rows-above = Filas de arriba
rows-below = Filas de abajo
save = Guardar
editor-no-words = Aún no hay ninguna palabra para jugar.
draft-kept = Guardado como borrador.
saved-as-copy = Esta lista se ha cambiado en otro sitio mientras tanto. Esa versión se queda, y la tuya es «{ $name }».
lists-made = { $count ->
        [one] Se ha creado una lista.
       *[other] Se han creado { $count } listas.
    }
ask-language = ¿En qué idioma están estas palabras? Hasta que lo indiques, no tendrán voz.
list-rule = Regla
topic-encoding = ¿Acentos mal?
borrowed-hint = prestada: { $hint }
topic-language = Idioma
language-none = Sin indicar
column = Columna { $number }

## Teams

class = Clase

## The class

register-advice = Copia tu lista de clase y pégala aquí, o abre su archivo. Solo se guardan los nombres y los grupos.
check-register = Revisa los nombres
role-first-name = Nombre
role-surname = Apellidos
role-group = Grupo
no-column = Ninguna
register-name-request = Corrige el nombre, o bórralo para quitarlo.
group-of = Grupo de { $name }
new-group = Nuevo grupo
too-many-names = Una lista de clase tiene como máximo { $most } nombres.
register-too-large = Es demasiado texto para una lista de clase. Copia solo los nombres y los grupos.
no-names = No hay ningún nombre. Copia una columna de nombres o la lista entera.

## Setting a task

task = Tarea
tasks-advice = Una tarea es una lista, una actividad y para quién es. El plan pone las de cada semana, así que esta página es para las demás.
task-for = Para
task-part = Lleva las siguientes { $size } de las { $count } palabras.
task-set = Poner la tarea
task-needs-register = En clase, los niños tocan su nombre, así que pega antes la lista en Clases.
venue-class = En clase
venue-home = En casa
venue-class-advice = El enlace lleva nombres de pila y ayudas.
venue-home-advice = El enlace no lleva nombres.
show-code = Código y enlace
task-sit-here = Hacerla aquí
print = Imprimir
roll-count = Entregadas: { $done } de { $count }
correct-words = Corregir palabras
correct-question = La lista ha cambiado. ¿Cambiar también { $count ->
        [one] esta tarea
       *[other] estas tareas
    }?
correct-word = «{ $was }» pasa a «{ $now }»
correct-hint = Otra pista para «{ $word }»
correct-move = { $name }: de { $from } a { $to }
correct-no-moves = No cambia ninguna nota de aquí
correct-leave = Dejar así
correct-apply = Corregir
correct-done = Corregido. Vuelve a dar el enlace a quien aún no haya empezado.
dictate = Dictar

## Handing in

scan = Escanear
scan-advice = Acerca cada código a la cámara. Ninguna imagen sale de aquí.
scan-no-camera = No se ha podido abrir la cámara. Permítela en el navegador o pega los enlaces.
scan-not-results = Ese código no lleva resultados. Pulsa Entregar en el otro dispositivo.
paste-results = Pegar resultados
paste-results-caption = Un texto con los enlaces
no-results = Ahí no hay ningún enlace con resultados. Pega los enlaces que dio Entregar.
taken-in = Recibido
check-names = Revisar nombres
who-is-likely = ¿{ $name } es { $pupil }?
who-is-other = Otra persona
who-is-new = Alguien nuevo
who-is-added = { $name } ya está en la lista.

## The markbook

practice-key = Acertadas siempre a la primera. No son notas. * Sin terminar, o con fichas.
test-work = Dictados
out-of = sobre
mark-out-of = Nota /{ $count }
choose-pupil = Elegir a alguien
marks-enter = Poner notas
and-more = { $words } y { $count } más
pupil-practice = Palabras practicadas: { $count }
column-pupil = Alumno
column-date = Fecha
column-mark = Nota
column-slips = Palabras falladas y lo que escribió

## The report

report = Informe
report-empty = Aún no hay nada. Pon una tarea y escanea o pega lo que entreguen.
workbook-failed = Excel no admite esta tabla ({ $cause }). Guárdala como CSV.
result-seen = palabra vista
not-played = Sin entregar
misspellings = Faltas
hardest-first = Las más difíciles
column-list = Lista
column-skill = Destreza
make-list = Hacer una lista con ellas
slips = Fallos
slips-line = Fallos frecuentes: { $slips }
reteach = Repasar
nothing-missed = No queda ninguna palabra fallada.
missed-list = Fallos de { $list }

## Paper

paper-name = Nombre
paper-cover = Mira, tapa, escribe, comprueba
paper-cover-advice = Mira una palabra y dila. Tápala y escríbela. Luego comprueba cada letra y márcala si está bien.
paper-look = Mira
paper-write = Tapa y escribe
paper-check = Revisa
paper-scan = Escanea para practicarlas.
paper-no-code = Esta lista es demasiado larga para un código que se pueda fotocopiar, así que las hojas no lo llevan. Comparte su enlace o imprime menos palabras.
paper-landscape = Esta página es ancha. Si la vista previa la muestra en vertical, elige allí Horizontal.
paper-search = Sopa de letras
paper-search-advice = Las palabras van hacia la derecha, hacia abajo o en diagonal.
paper-answers = Sopa de letras: solución
paper-test = Dictado de palabras
paper-script = Guion para dictar
paper-script-advice = Di el número y la palabra, luego la frase, y otra vez la palabra.
paper-sentence = Frase o pista
too-long-to-print = Esta lista tiene { $count } palabras, y se pueden imprimir { $most } como máximo.

## Moving house

export = Exportar
export-failed = No se ha exportado nada: { $cause }.
import = Importar
import-caption = Añadir lo exportado
merge-namesakes = Unirlos
bring-back-lists = Recuperar listas
namesakes-merged = Alumnos unidos: { $count }. Se puede deshacer en la página de cada uno.
last-exported = Última exportación: { $date }.
never-exported = Nunca se ha exportado desde aquí.
results-unsaved = Algunos resultados no se han guardado y solo duran hasta que se cierre el juego. Exporta ahora.
new-year = Nuevo curso
new-year-caption = Exportar y luego vaciar
device-title = Comprobar este dispositivo
device-caption = Prueba la voz, el sonido, el almacenamiento y la conexión de una tableta antes de que la use la clase.
device-elsewhere = Esta comprobación es para tabletas. En cada una, abre la página web del juego y luego los Ajustes.
device-run = Probarlo todo
device-waiting = Aún sin respuesta.
device-works = Funciona
device-look = Revisa esto
device-voice = Voz
device-voice-works = Ha dicho «banana». Si no has oído nada, sube el volumen y quita el modo silencio.
device-voice-none = No tiene voz inglesa propia. Añade una en los ajustes de voz del dispositivo. Hasta entonces, lee tú las palabras de la prueba.
device-voice-fails = Su voz no ha arrancado. Prueba otra vez y, si sigue igual, reinicia el dispositivo.
device-sound = Sonido
device-sound-works = Ha sonado un pitido. Si no has oído nada, revisa el volumen y los auriculares.
device-sound-fails = No ha podido sonar. Cierra llamadas y otras aplicaciones y prueba otra vez. El juego también funciona en silencio.
device-storage = Almacenamiento
device-storage-works = Puede guardar, y el navegador ha aceptado conservar lo guardado.
device-storage-passing = Puede guardar, pero el navegador puede borrarlo tras un descanso largo. Usa una pestaña normal, no privada, y recoge los resultados cada semana.
device-storage-fails = No puede guardar, así que se perderían las respuestas. Libera espacio y permite que este sitio guarde datos en los ajustes del navegador.
device-camera = Cámara
device-camera-works = Puede escanear los códigos que entregan las tabletas.
device-camera-refused = No se ha permitido. Para escanear resultados aquí, permite la cámara en los ajustes del navegador para este sitio. La tableta de un alumno no la necesita.
device-camera-fails = No se ha podido usar ninguna cámara. Hace falta una dirección con https y que no la use otra aplicación. También puedes pegar los resultados.
device-offline = Sin conexión
device-offline-works = El juego está guardado aquí y arranca sin conexión.
device-offline-fails = El juego aún no está guardado aquí. Espera un minuto y prueba otra vez. Hace falta una dirección con https y una pestaña que no sea privada.
device-server = Servidor del centro
device-server-works = Responde en esta dirección.
device-server-none = Esta dirección no tiene, así que los resultados se entregan por código o enlace. Si tu centro tiene uno, abre el juego en su dirección.
device-server-fails = Esta dirección no responde bien. Revisa la wifi y luego pregunta a quien cuida los ordenadores. Mientras, las respuestas esperan en el dispositivo.
new-year-on-server = Primero retira { $name } del servidor del centro, que conservaría los resultados de este curso. Después vuelve a conectar la clase.
new-year-advice = Primero exporta los resultados de este curso. Luego podrás borrarlos, con las tareas, las notas y los tesoros. Los nombres y las listas se quedan.
new-year-check = Comprueba que tienes el archivo exportado. Tras vaciar, será la única copia de { $count } { $count ->
        [one] respuesta
       *[other] respuestas
    }.
clear-results = Vaciar
new-year-started = Empieza un nuevo curso. Borrado: { $count } { $count ->
        [one] respuesta
       *[other] respuestas
    }.

## Players

rename = Cambiar nombre
rename-request = ¿Cómo se llamará { $name }?
remove = Quitar
player-removed = Se ha quitado a { $name }.
remove-caption = Oculta nombre y resultados
bring-back = Recuperar
bring-back-caption = Con todos sus resultados
player-back = { $name } ha vuelto.
merge = Unir
merge-caption = Un niño que sale dos veces
merge-whom = ¿Quién es { $name }?
merged = Los resultados de { $from } cuentan ahora para { $into }.
undo-merge = Separar
separated = { $name } vuelve a ser un alumno aparte.
erase-player = Borrar del todo
erase-player-caption = El nombre y los resultados
erase-question = ¿Borrar a { $name } y { $count } { $count ->
        [one] respuesta
       *[other] respuestas
    } de este dispositivo? No se puede deshacer. Seguirán en los archivos ya exportados.
erase-now = Borrar
player-erased = Se ha borrado a { $name }.
who-unsure = ¿Es el mismo niño?
same-as-above = El mismo niño de arriba, en ambos grupos
register-others = Omitidos, por ser personal, familias o bajas: { $names }

## Progress

most-missed = Las más falladas
most-missed-empty = ¡Ninguna por ahora!
times-lost = fallada { $count }×

## The desk

no-such-page = Esta página no existe.
opened-in-game = Búscalo en la ventana del juego.
last-year = Últimos 12 meses
term = Trimestre
unknown-word-like = «{ $word }» no está en el diccionario. ¿Es «{ $like }»?
unknown-word = «{ $word }» no está en el diccionario.
month-short = { $month ->
        [1] ene
        [2] feb
        [3] mar
        [4] abr
        [5] may
        [6] jun
        [7] jul
        [8] ago
        [9] sept
        [10] oct
        [11] nov
       *[12] dic
    }
weekday-name = { $day ->
        [1] lunes
        [2] martes
        [3] miércoles
        [4] jueves
        [5] viernes
        [6] sábado
       *[7] domingo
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
cancel = Cancelar
are-you-sure = ¿Seguro?
qr-code = Código QR
not-yet = Aún no
begun = Empezado
finished = Hecho
this-week = Esta semana
plan = Plan
pupils = Alumnos
results = Recoger resultados
classes = Clases
skip-to-page = Saltar a la página
lock = Bloquear
to-game = Volver al juego
cannot-show = No se puede mostrar
trend-rising = Sube
trend-steady = Estable
trend-falling = Baja
average = Media
trend = Tendencia
homework-done = Deberes hechos
words-learned = Palabras aprendidas
marks-over-time = Notas a lo largo del tiempo
still-hard = Aún le cuesta
card-advice = Escanéala una vez en casa.
pupil-cards = Tarjetas de alumno
week-of = Semana del { $date }
week-before = Semana anterior
week-after = Semana siguiente
homework-link = Enlace de los deberes
test-code = Código de la prueba
paste-register = Pegar una lista de clase
begin-with-register = Empieza por los nombres de tus alumnos. Luego planifica un trimestre y cada semana te esperará aquí.
plan-term = Planificar un trimestre
nothing-planned = No hay nada planificado para esta semana.
homework-from = Deberes, desde el { $date }
lesson-monday = La lección del lunes
placement-set = Buscar los niveles de la clase
placement-advice = Cada alumno escribe hasta 25 palabras en inglés, más fáciles o más difíciles según le vaya. Hace falta un dispositivo con voz inglesa, y no pone nota.
level-begins-at = Empieza en
level-mend-first = Primero corregir
groups-proposed = Grupos propuestos
group-names = Nutrias, Búhos, Zorros, Liebres, Tejones, Linces
group-from = Grupo que empieza en { $week }
groups-make = Crear estos grupos
groups-make-advice = Estos alumnos dejan sus otros grupos. Quien no haya terminado se queda donde está.
groups-made = Los grupos están creados. Sus primeras semanas aparecen abajo y se planifican al rellenar el trimestre.
test-on = Prueba, el { $date }
no-marks-yet = Aún no hay notas.
commonest-slip = Error más frecuente
print-sheets = Imprimir las fichas
need-names = Han llegado resultados con nombres que no están en la lista: { $names }.
need-homework = Los deberes están abiertos y aún no se han repartido.
give-out = Repartir
need-marks = No ha llegado la nota de la prueba del { $date }: { $names }.
open-test = Abrir la prueba
need-group = Sin grupo y, por tanto, sin el trabajo de los grupos: { $names }.
groups = Grupos
needs-you = Pendiente
plan-advice = Indica las fechas del trimestre y dónde empieza cada grupo. Los deberes y las pruebas de cada semana se rellenan solos.
change-term = Cambiar el trimestre
new-term = Nuevo trimestre
column-week = Semana
holiday = Vacaciones
no-list = Sin lista
given-out = Repartido
withdraw-question = Esto retira { $count } { $count ->
        [one] tarea ya repartida
       *[other] tareas ya repartidas
    }. Los enlaces enviados siguen funcionando y los resultados siguen contando.
withdraw = Retirar
term-number = Trimestre { $number }
as-planned = Según lo previsto
first-day = Primer día
last-day = Último día
holiday-from = Vacaciones { $number }, desde
holiday-to = Vacaciones { $number }, hasta
every-week = Cada semana
homework-day = Los deberes se abren el
test-day = La prueba es el
gentle-tests = Las pruebas muestran casillas y la primera letra
group-starts = Dónde empieza cada grupo
group-starts-advice = El curso avanza semana a semana. Tus listas se suceden por título, dentro de su carpeta.
fill-term = Rellenar el trimestre
dates-backwards = Indica un primer día y un último día que no sea anterior.
term-too-long = Un trimestre dura un año como máximo.
term-overlaps = Comparte una semana con { $name }: { $days }.
delete-term = ¿Borrar el plan de { $name }? El trabajo ya repartido se conserva, con sus notas.
choose = Elegir…
swap-week = Cambiar esta semana
swap-onward = Seguir desde esta lista
repeat-week = Repetir
repeat-week-advice = La semana siguiente tiene las mismas palabras y el resto se retrasa una semana.
skip-week = Saltar la semana
skip-week-advice = Esta semana queda sin ortografía y el resto se retrasa una semana.
drop-week = Saltar la lista
drop-week-advice = Estas palabras se omiten y el resto se adelanta una semana.
choose-list = Elige una lista.
pupil-count = { $count } { $count ->
        [one] alumno
       *[other] alumnos
    }
save-groups = Guardar los grupos
move-advice = Un cambio cuenta desde hoy. Las notas anteriores se quedan donde estaban.
add-group = Añadir el grupo
class-name = Nombre de esta clase
class-stage = Palabras de su curso
new-class = Nueva clase
add-class = Añadir la clase
former-pupils = Bajas y quitados
remove-cohort = ¿Quitar { $name }? Sus alumnos salen y su trabajo previsto desaparece. Sus notas vuelven si añades otra vez el nombre.
cohort-name-taken = El nombre { $name } ya está en uso.
saved = Guardado.
or-file = O un archivo
class-called = Su nombre, si es nueva
column-who = Quién es
cell-name = Nombre { $row }
add-pupils = Guardar la lista
read-afresh = Leer de nuevo
same-child = La misma persona que { $name }
in-class-already = Ya está en esta clase
not-on-register = No están en esta lista
has-left = { $name } ha dejado la clase
chosen-twice = dos filas figuran como la misma persona.
names-checked = No hay ningún nombre que revisar.
show = Mostrar
find-pupil = Buscar alumno
apply = Aplicar
wrong-words = Palabras falladas
marks-how = Escribe los números de las palabras falladas, o 0 si todo está bien, y pulsa Intro para pasar al siguiente. Vacía una casilla para retirar tus correcciones.
save-marks = Guardar las notas
no-such-word = «{ $word }» no es ninguna de las { $count } palabras de la prueba.
words = Palabras
reteach-nothing = Marca al menos un alumno y una palabra.
key-words-known = Palabras del curso sabidas
key-words-advice = Las palabras del curso son las { $count } palabras oficiales o frecuentes de la etapa { $stage }. La que no se ha preguntado cuenta como no sabida.
choose-stage = Elige las palabras de su curso en Clases.
print-all = Imprimir todo
all-play = Todo lo jugado, lista por lista
pupil-details = Nombre y ayudas
words-played = Palabras jugadas
visitor = Este alumno ha hecho una tarea de clase en este dispositivo. Esas notas son para su docente y no se muestran aquí.
print-card = Imprimir la tarjeta
wide-letters = Espaciado amplio
help-advice = El código de clase lo lleva al momento. En casa llega con la tarjeta del alumno: vuelve a imprimirla tras un cambio.
course-and-packs = Curso y paquetes
bin = Papelera
folder = Carpeta
pick = Seleccionar { $name }
open-or-paste = Abrir un archivo o pegar
type-list = Escribir una lista
find-title-or-word = Buscar un título o una palabra
search = Buscar
nothing-found = Ninguna lista lo contiene.
into-folder = Carpeta para las listas marcadas
move = Mover
binned = Movido a la papelera.
stage-and-age = Etapa { $number }, de { $from } a { $to } años
bin-empty = La papelera está vacía.
empty-bin = Vaciar la papelera
empty-bin-question = Las palabras de la papelera desaparecerán para siempre. Sus notas se conservan.
class-code = Código de clase
spellings-request = Escribe o pega las palabras, en líneas separadas o con comas.
words-are-right = Están bien así
too-many-spellings = Aquí caben { $most } palabras. Abre una lista más larga en Listas de palabras.
remedy-choose = elige abajo
remedy-point = señálalo en el archivo, más abajo
open-advice = Se pueden leer Word, PDF, PowerPoint, Excel, texto y más. Verás lo leído antes de crear la lista.
the-file = El archivo
pen-advice = Si un color está mal, elige qué debería ser y púlsalo. Lo que se le parezca cambia también.
pen-word = Palabras
pen-hint = Pistas
pen-heading = Título
pen-rule = Regla ortográfica
pen-out = Omitir
pen-cut = Separar
pen-join = Unir a la siguiente
pen-undo = Deshacer
swap-advice = Intercambiar palabras y pistas
more-rows = Más filas, que no se muestran aquí: { $count }
will-be-made = Lo que se creará
part-all = Todas
part-same = Ya creada
part-differs = Distinta de «{ $name }»
make-lists = Crear las listas marcadas
update-lists = Actualizar mis listas
update-list = Actualizar «{ $name }»
make-copies = Conservarlas y crear otras
lists-outcome = Listas creadas: { $made }. Actualizadas: { $updated }. Sin cambios: { $same }.
none-ticked = Marca al menos una lista.
no-language = Ninguno de estos: sin voz
editor-advice = Pega una columna de palabras o pistas en cualquier casilla y se rellena hacia abajo. Escribe grey|gray para dos grafías válidas y read|say:red para guiar la voz.
check-words-now = Revisar las palabras
discard = Descartar
capitals-usual = Cuentan solo en alemán
capitals-on = Cuentan
capitals-off = No cuentan
capitals = Mayúsculas
borrow = Tomar prestadas imágenes y pistas para las palabras que no tengan
new-task = Nueva tarea
venue = Dónde
activity = Actividad
bananas-in-guess = Plátanos al adivinar
gentle-task = Suave
exact-accents = Los acentos tienen teclas propias
due = Entrega, si no es el mismo día (prueba) o en una semana
task-from-link = Esta tarea llegó por un enlace. Ábrela para seguir con ella o para entregarla.
start-camera = Encender la cámara
choose-file = Elige primero un archivo.
automatic = Automático
pins = Números PIN
desk-pin = PIN de esta mesa
task-pin = PIN para salir de una tarea
pin-advice = El segundo llega a las tabletas en cada código que muestres desde ahora, así que conviene que sea distinto del primero.
set-pin = Poner el PIN
remove-pin = Quitar el PIN
site-advice = Los enlaces y códigos llevan a la página web del juego. Quien se ocupe de vuestros ordenadores puede darte su dirección.
backups = Copias de seguridad
backup-downloads = Se guarda una copia en tus descargas cada vez que llegan las notas de una prueba.
backup-kept = Tras cada cambio, se guarda una copia en:
backup-file = Mantener una copia en un archivo
export-first = Pulsa primero Exportar y guarda el archivo.
unlock = Desbloquear
pin-forgotten = ¿Lo has olvidado?
pin-rescue = Una copia de esta clase
pin-wait = Demasiados intentos. Espera un minuto.
not-own-backup = Esa copia no es de esta clase o es anterior al PIN.
draft-not-kept = No se ha podido guardar el borrador.
paste-too-long = Es demasiado largo para pegarlo aquí. Ábrelo desde Listas de palabras.

## The desk and a school's server

school-server = Servidor del centro
server-connect = Conectar esta clase
server-advice = Con un servidor del centro, los deberes llegan a casa y los resultados vuelven solos, y un colega ve las mismas notas. El servidor no puede leer nada de ello.
server-address = Dirección del servidor
joining-code = Código de acceso
joining-code-advice = Pide el código de acceso a quien gestiona el servidor.
connect = Conectar
server-connecting = Conectando…
server-settled = Conectado. Todo lo de aquí ha llegado al servidor.
server-sending = Algunos cambios aún no han llegado al servidor.
server-leaving = La clase está pendiente de retirarse del servidor.
server-offline = No hay conexión con el servidor, así que no llegan resultados.
server-offline-unsent = No hay conexión con el servidor. No llegan resultados, y tus cambios esperan aquí.
server-absent = No hay ningún servidor de Falling Banana en { $site }. Desconecta y sigue con enlaces y códigos.
server-wrong-code = El servidor no acepta ese código de acceso.
server-wiped = El servidor ha perdido esta clase y tiene otro código de acceso. Escríbelo, y cada dispositivo reenviará su trabajo.
server-shut-out = Este enlace docente se ha sustituido, o la clase se ha retirado del servidor. Lo que había aquí sigue aquí.
server-full = El servidor no tiene sitio para algunos cambios, que esperan aquí. Avisa a quien lo gestiona.
server-newer = Un colega tiene una versión más reciente del juego. Nada llega ni sale hasta que se actualice esta.
server-refused = Rechazados por estar dañados o fuera de lugar: { $count }
server-lists-too-large = Demasiado grandes para el servidor, y por eso solo en este equipo: { $lists }. Sus tareas sí se envían.
staff-link = Enlace docente
staff-link-advice = Abre toda la clase en otro equipo: para un colega, o si se borra este navegador. Imprime ahora su hoja y guárdala bien.
staff-link-warning = Quien lo tenga puede leer y cambiar todos los nombres y notas de la clase.
staff-sheet-advice = Guarda esta hoja bajo llave. Para abrir la clase en otro equipo, escanea el código o escribe el enlace. Nadie más puede darte otro, ni siquiera quien gestiona el servidor. Si se pierde, sustitúyelo en la mesa.
show-staff-link = Ver el enlace docente
print-staff-sheet = Imprimir la hoja
staff-open = Abrir una clase con su enlace docente
staff-open-advice = Para una clase que ya está en el servidor, o tras sustituir su enlace.
staff-open-warning = Los nombres y notas de la clase se guardarán en este equipo. Hazlo solo en uno que no usen los alumnos, o pon un PIN a su mesa.
staff-open-here = Abrir la clase aquí
not-a-staff-link = Eso no es un enlace docente. Pégalo entero.
tablets-code = Código de las tabletas
tablets-code-advice = Escanéalo una vez con cada tableta de la clase.
tablets-code-warning = Quien lo tenga ve los nombres de pila, puede jugar como cualquier alumno y hacer una prueba mientras esté abierta. No lo envíes a casa.
show-tablets-code = Ver el código de las tabletas
server-cards-advice = Una tarjeta abre los deberes y el progreso de un niño, y nada más. Las impresas antes de conectar la clase no sirven para eso: imprímelas de nuevo.
print-cards = Imprimir las tarjetas
print-card-of = Imprimir la tarjeta de { $name }
lost-card = ¿Quién ha perdido su tarjeta?
replace-pass = Sustituir
replace-card = Sustituir la tarjeta
replace-tablets = Sustituir el código
replace-staff = Sustituir el enlace
replace-everything = Sustituirlo todo
replace-card-question = ¿Sustituir la tarjeta de { $name }? Cada dispositivo que escaneó la antigua necesitará la nueva. No se pierde trabajo.
replace-tablets-question = ¿Sustituir el código de las tabletas? Todas tendrán que escanear el nuevo. No se pierde trabajo.
replace-staff-question = ¿Sustituir el enlace docente? Tus colegas necesitarán el nuevo. Si un extraño ha podido abrir el antiguo, tiene también las tarjetas y el código de las tabletas: en ese caso, sustitúyelo todo.
replace-everything-question = ¿Sustituir el enlace docente, el código de las tabletas y todas las tarjetas? Habrá que repartirlo todo de nuevo. No se pierde trabajo.
pass-replaced = Sustituido. El antiguo deja de funcionar en cuanto esto llegue al servidor.
disconnect = Desconectar
disconnect-advice = Este equipo deja de enviar y recibir. Los demás dispositivos de la clase siguen.
disconnect-question = ¿Desconectar este dispositivo? Conserva lo que tiene. Para volver a conectarlo hará falta su enlace, código o tarjeta.
take-off = Retirar del servidor
take-off-advice = Borra del servidor todos los mensajes de la clase, por ejemplo al acabar el curso.
take-off-question = ¿Retirar { $name } del servidor? Su enlace docente, sus tabletas y todas las tarjetas dejan de funcionar. Cada dispositivo conserva lo que tiene, y el trabajo que no te haya llegado ya no llegará.
remove-connected = También se retira del servidor del centro, para tus colegas y para todas las tarjetas.
device-has-card = Este dispositivo tiene la tarjeta de { $name }.
device-is-tablet = Este dispositivo es una tableta de { $class }.
task-goes-by-server = Está en las tarjetas de los alumnos y en las tabletas desde el { $date }.
start-test = Empezar la prueba
start-test-again = Abrirla otra vez
watch-test = Seguir la prueba
finish-test = Terminar la prueba
test-is-open = La prueba está abierta
test-is-open-advice = Cada niño pulsa su nombre en una tableta de la clase.
test-is-closed = La prueba está cerrada
test-is-closed-advice = Una tableta que estaba sin conexión envía sus respuestas al volver, y cuentan.
need-finish = La prueba del { $date } sigue abierta en las tabletas.
