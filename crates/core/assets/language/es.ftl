### Spanish, written by an AI model. en.ftl says what each part is for.

game-name = Falling Banana

## A round

verdict-won = ¡Has ganado!
verdict-lost = Has perdido.
word-was = La palabra era «{ $word }».
title-practice = Repaso: { $list }
title-again = Otra vez: { $list }
title-daily = Palabra del { $date }
title-two-players = Adivina { $seat }
title-in-set = { $number } de { $count } · { $source }
title-to-go = { $count ->
        [one] Queda
       *[other] Quedan
    } { $count } · { $source }
title-review = Palabras de antes
title-word = Palabra { $number } · { $source }
guest = Invitado
seat = Jugador { $number }
score = { $player }: { $wins } { $wins ->
        [one] acierto
       *[other] aciertos
    }, racha { $streak }
score-wins = { $player }: { $wins } { $wins ->
        [one] acierto
       *[other] aciertos
    }
score-run = { $player }: ¡{ $streak } seguidas!
score-of = { $name }: { $score }
share-line = Falling Banana { $date }: { $verdict ->
        [won] ganada
       *[lost] perdida
    }, { $left } de { $bananas } plátanos { $trail }
figure-rounds = Partidas
figure-wins = Ganadas
figure-streak = Racha actual
figure-best-streak = Mejor racha

## Notices

nothing-to-practise = Aún no hay palabras falladas que repasar en esta lista, así que aquí van otras nuevas.
daily-already-played = Ya habías jugado la palabra de hoy, así que vale tu primer resultado.
cannot-save = No se puede guardar en { $place }: { $cause }. { $loss } { $remedy }
unsaved-play = Puedes seguir jugando, pero los resultados y ajustes nuevos solo duran hasta que se cierre el juego.
unsaved-draft = Tus cambios solo duran hasta que se cierre el juego.
unsaved-played-list = Puedes seguir jugando, pero esta lista solo dura hasta que se cierre el juego.
unsaved-upgrade = Los datos de la versión anterior están a salvo, pero aún no se han convertido.
unsaved-lists = Mis listas sigue como estaba.
unsaved-players = Los alumnos siguen como estaban.
unsaved-tasks = Las tareas y las notas siguen como estaban.
unsaved-import = No se ha recogido nada, así que conserva los enlaces o el archivo.
unsaved-new-year = No se ha borrado ningún resultado.
unsaved-change = El último cambio no se ha guardado.
remedy-full = Libera espacio en el dispositivo e inténtalo de nuevo. Exportar, en los Ajustes de la mesa, copia los resultados y las listas.
remedy-forbidden = Permite que el juego guarde ahí e inténtalo de nuevo. Exportar, en los Ajustes de la mesa, copia los resultados y las listas.
remedy-busy = Inténtalo de nuevo en un momento.
remedy-reload = Vuelve a cargar la página. Así se conserva lo jugado.
remedy-newer = Actualiza el juego e inténtalo de nuevo.
changed-elsewhere = otra ventana ha cambiado lo mismo
folder-busy = otro juego está usando la carpeta
rounds-unsaved = aún quedan respuestas por guardar
file-unreadable = No se puede leer { $file } ({ $cause })
file-damaged = { $file } está dañado (línea { $line })
file-newer = { $file } es de una versión más nueva del juego, y se deja como está
usual-settings = { $error }, así que se usan los ajustes habituales.
unknown-setting = settings.json tiene un valor de «{ $field }» que esta versión no conoce, así que se usa el habitual.
name-length = Un nombre tiene de 1 a { $most } caracteres.
cannot-draw = El juego no puede dibujar estas letras. Escribe el nombre con letras latinas, griegas o cirílicas.
cannot-draw-kept = El juego no puede dibujar este nombre. Escríbelo de otra forma en la mesa, en Alumnos.
secret-refused = Con eso no se puede jugar: { $reason }.

## Why a line of a list is skipped

skip-no-word = no tiene ninguna palabra
skip-no-letter = no tiene ninguna letra que adivinar
skip-too-long = tiene más de { $most } caracteres
skip-undrawable = la fuente no puede dibujar su alfabeto o símbolo (U+{ $code })
skip-damaged = tiene bytes que no son texto en la codificación del archivo
skip-duplicate = repite una palabra anterior
skip-heading = parece un título
skip-note = parece una nota
skip-example = es otro ejemplo de la palabra de arriba
skip-rule = es la regla de las palabras de una semana
skip-xml-entity = usa una entidad XML, y esas no se expanden
brief-no-word = Falta la palabra
brief-no-letter = No tiene letras
brief-too-long = Más de { $most } caracteres
brief-undrawable = No se puede dibujar
brief-damaged = Texto dañado
brief-duplicate = Ya está en la lista
brief-heading = Parece un título
brief-note = Parece una nota
brief-example = Otro ejemplo
brief-rule = La regla de su lista

## What is unclear in a list

list-warning = { $what } Para ver los detalles, ejecuta: falling-banana check "{ $name }"
list-plain-warning = { $what } Línea { $line }: { $reason }.
lines-skipped = { $count ->
        [one] Se ha omitido 1 línea
       *[other] Se han omitido { $count } líneas
    } de la lista.
doubt-rows = Cada celda se ha leído como una palabra; si las líneas son filas de una tabla, { $remedy }.
doubt-hints = Cada línea se ha leído como una frase; si contienen pistas, { $remedy }.
doubt-runs = Cada línea se ha leído como palabra y pista; si son series de palabras, { $remedy }.
doubt-phrases = Cada línea se ha leído como palabra y pista; si son frases, { $remedy }.
doubt-wrapped = Algunas líneas se han unido a la pista de arriba; si son palabras, { $remedy }.
doubt-hint-column = El encabezado no nombra una columna de pistas; si la hay, { $remedy }.
doubt-hints-first = Las palabras se han tomado de la segunda columna; si ahí están las pistas, { $remedy }.
doubt-columns = No se indica cuál de las { $count } columnas tiene las palabras; si no es esta, { $remedy }.
doubt-sheets = Solo se ha leído «{ $read }», de { $count } hojas; para leer otra, { $remedy }.
doubt-encoding = Se ha supuesto la codificación { $name }; si los acentos están mal, { $remedy }.
doubt-language = El juego no conoce el idioma «{ $name }»; para indicar otro, { $remedy }.
doubt-first-row = «{ $word }» se ha leído como palabra; si esa fila es un encabezado, { $remedy }.
doubt-slash = «{ $entry }» se ha leído como { slash-meaning }; si no es así, { $remedy }.
slash-meaning = { $state ->
       *[words] palabras distintas
        [spellings] una palabra, con cualquiera de sus grafías
        [itself] está escrito, con su barra
    }
doubt-truth-value = Excel guardó una celda como valor lógico, que se ha leído como «{ $word }»; si allí se escribió otra palabra, { $remedy }.
doubt-words = La lectura es dudosa: { $flaw }, como «{ $word }». Si está mal, { $remedy }.
flaw-markup = muchas palabras llevan las mismas marcas
flaw-sentence = muchas palabras parecen oraciones
flaw-flattened = las palabras parecen venir de una tabla deshecha
flaw-garbled = algunos acentos están estropeados
flaw-stray = no todas las entradas parecen palabras
either = { $one } o { $other }
remedy-option = usa { $options }
remedy-correct = corrige la lista
remedy-open = abre la lista en Adultos, Listas de palabras

## Why a list cannot be used

list-missing = el archivo no existe
list-unreadable = no se puede leer: { $cause }
list-folder = es una carpeta; indica una lista que esté dentro
list-empty = el archivo está vacío
list-header-alone = tiene los encabezados de las columnas, pero ninguna palabra debajo
list-too-large = supera el límite de { $mebibytes } MiB
list-too-swollen = al descomprimirse supera el límite de { $mebibytes } MiB
list-too-wide = la línea { $line } supera el límite de { $columns } columnas
list-too-many-rows = tiene más de las { $rows } filas que puede mostrar el editor
list-too-many-old-cells = sus hojas superan el límite de { $cells } celdas; guárdalo como xlsx o CSV
list-too-many-cells = supera el límite de { $millions } millones de celdas
list-too-many-entries = supera el límite de { $millions } millones de entradas o líneas
list-too-many-sheets = supera el límite de { $sheets } hojas
list-damaged = está dañado o no se copió entero; consíguelo de nuevo, o ábrelo en su programa y guarda otra copia
list-no-reader = no se pudo descargar la parte del juego que lee archivos; revisa la conexión y vuelve a cargar la página
list-crashed = el navegador no pudo terminar de leerlo; quizá esté dañado o sea demasiado grande para este dispositivo
reading = Un momento
reading-file = Leyendo: { $name }
stop-reading = Detener
split-by = columnas separadas por { $sign }
split-by-spaces = columnas separadas por espacios
own-storage = Este icono tiene sus propias listas y notas, aparte de las de Safari. Para traer las tuyas, expórtalas en Safari e impórtalas aquí.
list-locked = está protegido con contraseña; guarda una copia sin ella
list-too-deep = supera el límite de { $levels } niveles anidados
list-binary = es un archivo binario, o texto en una codificación poco común; guarda las palabras en UTF-8, como texto o CSV
list-other-kind = es { $kind ->
        [old-word] un documento antiguo de Word
        [slides] un dibujo o una presentación que no es .pptx
        [anki] un paquete de Anki
        [zip] un archivo zip
        [rtf] un documento de texto enriquecido (RTF)
        [archive] un archivo comprimido
        [picture] una imagen
        [web-page] una página web
       *[xml] un XML que no es KVTML
    }, no una lista de palabras; copia y pega las palabras, o guárdalas como texto o CSV
list-malformed = formato no válido ({ $format }): { $detail }
list-cut-short = el archivo está incompleto
list-syntax = falta un signo, o sobra uno
list-scanned = sus páginas son imágenes, sin texto que leer; escribe las palabras o abre el archivo original
list-at-line = línea { $line }: { $detail }
list-unknown-separator = separador desconocido «{ $name }»
list-parallel-arrays = las palabras y las pistas van por separado; pon cada palabra con su pista, como en [["gato", "Ronronea"]]
list-no-column = no tiene la columna «{ $column }»
list-no-part = no tiene la hoja o categoría «{ $wanted }», solo: { $known }
list-no-parts = no tiene hojas ni categorías, así que ninguna es «{ $wanted }»
list-no-pack = ese tema no existe
list-no-words = no tiene ninguna palabra para jugar
list-no-words-because = no tiene ninguna palabra para jugar (línea { $line }: { $reason })
list-no-index = no hay palabra en el índice { $index }; sus palabras van de 0 a { $last }

## The scene

bananas-left = Plátanos: { $count }
how-to-guess = Pulsa una letra o escríbela.
how-to-guess-by-touch = Toca una letra.
menu = Menú
sound = Sonido
hint = Pista
hint-is-picture = Mira el dibujo.
solve = Resolver
solve-title = ¿La sabes?
solve-prompt = Toda la palabra
solve-cost = Si fallas, cae un plátano.
solve-empty = Primero escribe la palabra.
solve-wrong = No es «{ $word }».
solve-repeated = Ya has probado «{ $word }». No cae ningún plátano.
copy-result = Copiar resultado
copied = Copiado. Pégalo donde quieras compartirlo.
read-hint = Leer toda la pista
tap-to-read = Toca aquí para leer.
more-keys = Más letras
word-means = { $word }: { $meaning }
remark-won = ¡{ $count } { $count ->
        [one] plátano salvado
       *[other] plátanos salvados
    }!
remark-lost = ¡Buen intento!
remark-guessed = ¡Adivinada!
coach = Preguntar al mono
coach-offer = ¿Dudas? ¡Pregunta al mono!
coach-try = ¡Prueba la { $letter }! { $why }
coach-guess = Quizá { $letter }. { $why }
coach-picture = Mira el dibujo.
coach-only-way = Estoy seguro.
coach-ending = Muchas palabras acaban en -{ $letters }.
coach-beginning = Muchas palabras empiezan por { $letters }-.
coach-together = Muchas palabras llevan «{ $letters }».
coach-vowel = Casi toda palabra lleva vocal.
coach-common = Está en muchas palabras.
coach-fits = Creo que puede encajar.
remark-earned = ¡Nuevo tesoro: { $name }!
open-gift = Abrir
play-again = Otra vez
next-word = Siguiente
see-stars = Mis estrellas
quit = Salir

## Spelling

mode-guess = Adivinar
mode-spell = Escribir
mode-test = Dictado
mode-learn = Aprender
mode-placement = Buscar mi nivel
how-to-play = ¿Cómo quieres jugar?
mode-learn-caption = Paso a paso
mode-spell-caption = Oye y escribe
mode-test-caption = Un solo intento
mode-guess-caption = Busca las letras
catch = Atrapar
catch-caption = Al vuelo
catch-how = Atrapa en orden los plátanos que forman la palabra.
catch-turns = Por turnos
catch-right = ¡Sí, { $letters }! +{ $points }
catch-wrong = No es { $letters }. Prueba otra vez.
catch-nothing = Se han caído todos. Prueba otra vez.
catch-score = Puntos: { $score }.
catch-best = Récord
catch-record = ¡Nuevo récord: { $score }!
catch-result = Has hecho { $score }. Tu récord es { $best }.
catch-listen = Escucha la palabra. Escribe ? para oírla otra vez.
catch-word = La palabra es { $word }.
catch-choose = Escribe el número de un plátano o sus letras.
ask-banana = Tu plátano:
mode-placement-caption = Unas pocas palabras
today = Hoy
step-build = Ordenar
step-choose = Elegir
step-write = Escribir
mode-and-player = { $mode } · { $player }
listen = Escuchar
slowly = Despacio
cover = Tapar
apostrophe = apóstrofo
hyphen = guion
how-to-spell = Escucha y escribe la palabra.
write-here = Escribe aquí la palabra
how-to-recall = Ahora escríbela.
how-to-look = Mira la palabra y dila.
how-to-cover = Cuando quieras, tápala y escríbela.
how-to-copy = Se escribe así. Cópiala una vez.
copy-differs = Mira bien y copia cada letra.
spell-empty = Primero escribe la palabra.
spell-no-language = Para oír estas palabras, elige el idioma de la lista en Adultos, Listas de palabras.
spelled = ¡Bien escrita!
mind-the-capital = ¡Bien! Lleva mayúscula: { $word }
capital-missing = Ojo a la mayúscula
shift = Mayúsculas
spelled-at-last = ¡Ahora sí!
copied-word = ¡Bien copiada!
built = ¡Bien armada!
how-to-build = Ordena las letras.
how-to-choose = Elige las fichas correctas. Algunas sobran.
how-to-study = Mira bien la parte subrayada.
study-word = Esta es la palabra.
study-copy = Copiarla
tiles = Fichas: { $tiles }
tiles-here = Usa las fichas
tiles-left = Usa todas las fichas.
tile-used = en la palabra
meet-title = Las palabras
meet-tap = Toca y escucha
meet-start = ¡Vamos!
rule-shared = Busca { $letters } en estas palabras.
rule-double = Cada una de estas palabras tiene una letra doble.
rule-silent = Estas palabras tienen una { $letter } que no suena.
rule-homophones = Suenan igual que otras palabras. La frase te dice cuál es.
rule-beats = Da palmadas con cada palabra y di cada sílaba como se escribe.
tip-group = Aquí va { $wanted }, no { $written }.
tip-undoubled = Aquí hay una letra doble.
tip-doubled = Has repetido una letra que va sola.
tip-silent = Tiene una { $letter } que no suena.
rule-ending-double = Repite la última letra antes de la terminación.
rule-ending-drop-e = Quita la e antes de añadir ing.
rule-ending-y = Cambia la y por i antes de la terminación.
tip-ending-past = La terminación es ed, suene como suene.
tip-accent = Mira los acentos.
tip-apostrophe = Piensa en el apóstrofo.
tip-join = ¿Va junto, separado o con guion?
tip-capital = Mira las mayúsculas.
tip-homophone = Has escrito { $typed }: { $written }. Esta suena igual y significa: { $wanted }.
tip-sounds-right = Suena bien. { $tip }
tip-after-short = Tras una vocal breve, este sonido suele ser { $letters }.
tip-only-after-short = Solo se escribe { $written } tras una vocal breve, así que aquí va { $wanted }.
tip-keeps-short = La doble { $letters } mantiene breve la vocal anterior.
tip-never-last = En inglés casi nada acaba en { $written }, así que va { $wanted }.
tip-split = Una e tras el sonido siguiente alarga la { $vowel }.
tip-soft = Ante e, i o y, la { $letter } puede sonar como { $sound }.
tip-hard-k = Ante e, i o y, una c sonaría como s. Escribe k.
tip-hard-g = Una u muda mantiene suave la g ante e o i.
tip-ei = Tras la c, la e va antes que la i.
tip-after-w = Tras el sonido w, este suele ser { $letters }.
tip-before-l = Ante l, este sonido suele ser solo una a.
tip-before-k = Ante el sonido k o g, escribe solo la n.
tip-qu = Los sonidos k y w juntos se escriben q, u.
tip-at-end = Al final de una palabra, este sonido suele ser { $letters }.
tip-inside = Dentro de una palabra, este sonido suele ser { $letters }.
tip-ful = La terminación ful lleva una sola l.
tip-plural = Esta terminación es s, aunque suene como z.
tip-beats = Falta una sílaba. Da palmadas: tiene { $count }.
tip-weak-vowel = Una vocal casi no se oye. Di la palabra con una { $letters } clara.
tip-like = Va { $wanted } como en { $like }, no { $written }.
tip-listen = Escucha otra vez. Ese sonido no es { $written }, sino { $wanted } como en { $like }.
tip-left-out = Falta algo. Di la palabra despacio y búscalo.
tip-spare = Ahí no hace falta { $letters }.
tip-swapped = Dos letras están cambiadas. Di los sonidos en orden.
tip-too-far = Di la palabra despacio y escribe un sonido cada vez.
why-keep = { $sum }: las dos partes conservan todas sus letras.
why-add-e = { $sum }: esta palabra lleva es, así que va una e en medio.
why-double = { $sum }: tras una sola vocal tónica, repite la última letra.
why-drop-e = { $sum }: la terminación empieza por vocal, así que quita la e.
why-y-to-i = { $sum }: tras una consonante, la y pasa a ser i.
why-drop-le = { $sum }: ly ocupa el lugar de le.
why-f-to-v = { $sum }: la f pasa a ser v, como se oye.
why-add-al = { $sum }: tras ic, pon al en medio.
way-keep = Nada cambia
way-add-e = Añade una e
way-double = Repite una letra
way-drop-e = Quita la e
way-y-to-i = La y pasa a i
way-drop-le = Quita le
way-f-to-v = La f pasa a v
way-add-al = Añade al
sort = Clasificar
sort-ask = ¿Dónde va esta palabra?
sort-new = ¡Una palabra nueva! ¿Dónde va? { $sentence }
sort-reason = Sí, { $word } lleva { $letters }.
join = Unir
join-ask = Une las partes. ¿Qué cambia?
quiz-again = Esa no. Mira otra vez.
quiz-tried = ya probada
exercise-skip = Saltar
sentence = Frase
sentence-ask = Escucha y escribe la frase entera.
sentence-look = Lee la frase y luego tápala.
sentence-recall = Ahora escribe la frase entera.
sentence-empty = Primero escribe la frase.
sentence-right = ¡Todas las palabras están bien!
sentence-score = Palabras correctas: { $right } de { $count }.
sentence-wrong = Has escrito { $written } en vez de { $wanted }.
sentence-lacks = Te falta { $wanted }.
sentence-extra = En la frase no está { $written }.
lesson = Lección
lesson-last-week = La semana pasada
lesson-pattern = Regla nueva
lesson-reveal = Mostrar
lesson-write = Escucha y escríbelo en tu pizarra.
lesson-no-voice = No hay voz. Muéstrala, leedla juntos y tápala para escribir.
level-finished = Ya está. ¡Gracias!
level-begin = Tu punto de partida es
level-practise = Conviene practicar: { $patterns }
level-for-teacher = Así tu profe puede elegir tus palabras.
level-found = Empezar en: { $week }. Primero corregir: { $patterns }.
level-seen = Sin voz, las palabras se vieron antes, así que puede ser demasiado alto.
pattern-of-week = { $topic } ({ $stage }.{ $week })
teacher-will-say = Tu profe dirá la palabra { $number }.
test-finished = ¡Esa era la última!
test-ready = ¿Vemos qué tal te ha ido?
see-marks = Mi nota
test-title = Tu nota
test-learn = Aprenderlas
test-again = Repetir
test-right = { $word }: bien
test-wrong = { $word }: escribiste { $typed }
summary-wrong = Una letra está mal.
summary-extra = Sobra una letra.
summary-missing = Falta algo.
summary-swapped = Hay dos letras al revés.
summary-several = Hay { $count } cosas que corregir.
mark-wrong = La letra { $place }, «{ $text }», está mal.
mark-extra = La letra { $place }, «{ $text }», sobra.
mark-missing = Falta algo { $after ->
        [0] al principio
       *[other] después de la letra { $after }
    }.
mark-swapped = Las letras { $place } y { $next }, «{ $one }» y «{ $two }», están al revés.
spoken-written = Has escrito: { $letters }
spoken-boxes = Tiene { $count } { $count ->
        [one] letra
       *[other] letras
    } y empieza por { $first }
look-first = Mirar y tapar: { switch }
look-first-caption = En lugar de la voz
support = Ayuda al escribir
support-caption = Nivel, espacio, papel
support-for = Ayuda: { $name }
support-sample = plátano
level-climbs = Nivel: sube solo
level-build = Nivel: Ordenar
level-choose = Nivel: Elegir
level-write = Nivel: Escribir
level-climbs-caption = Según cada palabra
step-build-caption = Solo sus letras
step-choose-caption = Con fichas de más
step-write-caption = Siempre con teclas
wide-spacing = Más espacio: { switch }
wide-spacing-caption = Entre las letras
tint-white = Papel blanco
tint-yellow = Papel amarillo
tint-blue = Papel azul
tint-green = Papel verde
tint-pink = Papel rosa
tint-caption = Detrás de las palabras
spelling = Ortografía
words-new = { $count } { $count ->
        [one] nueva
       *[other] nuevas
    }
words-learning = { $count } en curso
words-known = { $count } { $count ->
        [one] sabida
       *[other] sabidas
    }

## For screen readers

key-right = está en la palabra
key-wrong = no está en la palabra
spoken-right = ¡Sí!
spoken-wrong = No.
spoken-word = Palabra: { $letters }
spoken-blank = hueco
spoken-space = espacio
spoken-hint = Pista: { $hint }
spoken-day = { $day } { $verdict ->
        [won] ganado
       *[lost] perdido
    }

## The end of a set

set-title = { $stars ->
        [3] ¡Genial!
        [2] ¡Muy bien!
       *[other] ¡Buen intento!
    }
set-score = Has acertado { $won } de { $count }.
set-missed = Para aprender
set-replay = Repetir esas
set-all = Jugarlas todas
set-next = Más palabras

## The menu

switch = { $state ->
        [on] sí
       *[off] no
    }
welcome = ¿Por dónde empezamos?
welcome-beginner = Empiezo a leer
welcome-spellings = Mis palabras
welcome-play = Solo jugar
welcome-teacher = Soy docente
welcome-spoken = ¿Por dónde empezamos? Si empiezas a leer, elige el verde. Para tus propias palabras, elige el azul. Para solo jugar, elige el naranja. Si eres docente, elige el morado.
menu-who = ¿Quién?
menu-words = ¿Qué palabras?
menu-game = ¿Qué juego?
packs = Temas
lists = Mis listas
daily = La del día
two-players = Dos jugadores
two-players-stop = Un jugador
player = Soy { $player }
grown-ups = Adultos
full-screen = Pantalla completa
full-screen-leave = Ventana
language = Idioma
language-of-system = Automático: { $name }
back = Volver
previous = Anterior
more = Más
sheet = { $number } de { $count }

## For grown-ups

gentle = Fácil: { switch }
gentle-caption = Más plátanos y la pista
gentle-spelling-caption = Casillas y la primera letra
word-lists = Listas de palabras
word-lists-caption = Editar, imprimir, enviar
settings = Ajustes
settings-caption = Dificultad, sonido, teclas
beginner = Principiante: { switch }
beginner-caption = Con voz e imagen
welcome-again = Primera pregunta
welcome-again-caption = Elegir cómo empieza
bananas = Plátanos
bananas-usual = Uno por letra
bananas-plenty = De sobra
bananas-fewer = menos plátanos
bananas-more = más plátanos
bananas-reset = Restablecer
starts-with-next-word = Esto empieza con la próxima palabra.
practice = Falladas antes: { switch }
practice-caption = Vuelven las falladas
sound-switch = Sonido: { switch }
sound-caption = Los sonidos y la voz
online-voices = Voces en línea: { switch }
online-voices-caption = Envían fuera las palabras
online-voices-notice = Si este dispositivo no tiene una buena voz, cada palabra y su frase se envían al fabricante del navegador para leerlas.
voice-of = Voz: { $language }
voice = Voz
voice-caption = Escúchala o elige otra
voice-how = Pulsa una voz para oírla contar hasta cinco.
voice-question = ¿Ha contado en { $language }?
voice-heard = Recién oída
voice-in-use = En uso
voice-use = Sí, usarla
voice-none = Sin voz
voice-failed = La voz no ha podido hablar. Comprueba que los altavoces funcionan.
no-voices = No se ha encontrado ninguna voz en este dispositivo.
no-voice-for = No se ha encontrado ninguna voz para { $language }.
voice-install = Un adulto puede instalar espeak-ng.
voice-add = Un adulto puede añadir una en los ajustes de voz del sistema.
case-mixed = Letras: tal cual
case-lower = Letras: minúsculas
case-capitals = Letras: MAYÚSCULAS
case-caption = En teclas y palabra
keys-abc = Teclas: orden ABC
keys-keyboard = Teclas: como el teclado
keys-caption = El orden de las letras
less-motion = Sin animación: { switch }
less-motion-caption = Nada cae ni vuela
progress = Progreso
progress-caption = Notas y fallos
quit-caption = Cerrar el juego
about = Acerca de
about-caption = Versión y créditos
about-version = Falling Banana { $version }
about-game = Libre, con licencia MIT. El código, los dibujos, los sonidos, las palabras y las traducciones son obra de modelos de IA.
about-pictures = Dibujos de las palabras
about-pictures-credit = Twemoji, © Twitter, Inc y otros colaboradores, con licencia CC BY 4.0.
about-typeface = Tipo de letra
about-typeface-credit = Noto Sans Bold 1.04, © 2012 Google Inc., con licencia Apache 2.0.
about-libraries = Bibliotecas
about-libraries-credit = Hecho con macroquad y otras bibliotecas libres de Rust. Sus avisos están en licences.txt, en cada paquete y sitio del juego.

## Choosing words

classic-words = Clásicas
pack-title = { $name ->
        [animals] Animales
        [birds-and-bugs] Aves y bichos
        [body] Mi cuerpo
        [food] Comida
        [home] En casa
        [jobs] Oficios
        [music-and-tales] Música y cuentos
        [nature] Naturaleza
        [ocean] El mar
        [school] La escuela
        [space] El espacio
        [sports] Deporte y juegos
        [travel] De viaje
        [three-letters] Tres letras
        [blends] Grupos de letras
        [long-vowels] Vocales largas
        [sight-words] Las más usadas
        [homophones] Homófonas
        [misspelled] Errores típicos
       *[other] { $title }
    }
in-english = en inglés
level = Nivel { $number }
level-first-words = Para empezar
level-tricky-words = Difíciles
level-topics = Temas
course = Curso
course-title = Curso de inglés
course-next = Próxima parada
next-stop = Seguir
lands = Tierras
land-jungle = Selva Platanera
land-beach = Costa Cocotera
land-desert = Desierto Dorado
land-forest = Bosque de Setas
land-snow = Picos Nevados
land-moon = Valle Lunar
map-spoken = La próxima parada es { $stop }. Pulsa el botón verde para ir.
stop-stars = Estrellas: { $count } de 3
english-british = Inglés británico
english-american = Inglés americano
week-name = Etapa { $stage }, semana { $week }
week-title = Etapa { $stage }, semana { $week }: { $topic }
my-lists-advice = Pulsa Nueva y escribe tus palabras. Se guardan aquí.
new-list = Nueva
undo = Deshacer
list-name-empty = Ponle un nombre a la lista.
list-name-long = El nombre de una lista tiene como máximo { $most } caracteres.
list-name-taken = Ya hay una lista llamada { $name }.
one-file-at-a-time = Solo se ha abierto el primer archivo. Abre los demás de uno en uno.
clipboard = El portapapeles
paste-failed = El programa del que copiaste no responde. Copia el texto otra vez.
paste-unreadable = No se pudo leer lo copiado como texto. Guárdalo en un archivo y ábrelo.

## The editor

word-count = { $count } { $count ->
        [one] palabra
       *[other] palabras
    }
draft-not-used = Estas son las palabras guardadas de «{ $name }», sin tus últimos cambios. Pulsa Editar en Adultos, Listas de palabras y luego Guardar.
homophone-warning = «{ $word }» suena como «{ $twin }». Póngale una frase como pista.
chosen = elegido

## Links

link = El enlace
share = Compartir
share-secret = Palabra secreta
share-advice = Enfoca el código con una cámara o envía el enlace.
share-no-code = Es demasiado largo para un código QR. Envía el enlace.
copy-link = Copiar enlace
site = Dirección web
site-request = ¿En qué web está el juego?
link-no-words = Este enlace no trae palabras. Puede estar cortado, así que pídelo otra vez.
link-beside-own = Estas son las palabras del enlace. Tu propia versión en Mis listas se queda como está.
link-cut-short = Este enlace está cortado. Cópialo entero o pídelo otra vez.
link-damaged = Este enlace está dañado. Pídelo otra vez.
link-newer = Este enlace necesita una versión más nueva del juego.
link-swollen = Al descomprimirse, este enlace supera el límite de { $kibibytes } KiB, así que no se ha abierto.
link-bad-seed = La semilla de este enlace no es un número entero.
link-list-too-long = Esta lista es demasiado larga para un enlace, que admite { $kibibytes } KiB. Envía el archivo.
link-long = Este enlace tiene { $count } caracteres, y Google Classroom solo admite 2024.
site-invalid = Eso no es una dirección web, como https://escuela.example/banana/

## Teams

teams = Equipos
teams-caption = Por turnos, en el proyector
teams-advice = Cada equipo juega una palabra por turno. ¿Cuántos equipos hay?
teams-count = { $count } equipos
teams-stop = Sin equipos
teams-restart = Empezar de nuevo
teams-lose-scores = La partida no ha terminado y se perderían los puntos: { $scores }.
team = { $mascot ->
        [lion] Leones
        [frog] Ranas
        [whale] Ballenas
        [fox] Zorros
        [owl] Búhos
       *[panda] Pandas
    }
team-turn = Turno: { $team }
pass = Pasar
see-podium = ¿Quién gana?
teams-winner = ¡Gana el equipo { $team }!
teams-tie = ¡Empate!

## The class

register = Alumnado
whole-class = Toda la clase

## Setting a task

tasks = Tareas
dictation-place = Palabra { $number } de { $count }
dictation-muted = El sonido está apagado. Escuchar lo enciende.
dictation-script = Sin voz, lee las palabras del guion impreso.
show-word = Ver la palabra

## Sitting a task

task-tap-name = Pulsa tu nombre.
task-type-name = Escribir mi nombre
task-other-name = Otro nombre
task-are-you = ¿Eres { $name }?
task-is-me = Sí, soy yo
task-not-me = No
task-goes-on = Seguirás en la palabra { $number }.
task-goes-on-learning = Seguirás donde lo dejaste.
task-resit = Ya has hecho este dictado. Cuenta tu primera nota.
task-pause = { $name }, puedes parar y seguir más tarde.
task-go-on = Seguir
task-stop = Parar por ahora
next-child = Siguiente niño
task-leave = Salir de la tarea
task-leave-sum = Para un adulto: ¿cuánto es { $one } × { $other }?
task-leave-wrong = Esa no es la respuesta. Pregunta a un adulto.
task-is-open = Hay una tarea abierta. Antes debe salir de ella un adulto.

## Handing in

hand-in = Entregar
hand-in-advice = Enseña el código a tu profe o envía el enlace.
hand-in-codes = Enseña los { $count } códigos a tu profe o envía el enlace.
code-number = Código { $number } de { $count }
intake-taken = { $rounds ->
        [one] Se ha recibido 1 respuesta
       *[other] Se han recibido { $rounds } respuestas
    }, de { $names }.
intake-repeats = { $count } { $count ->
        [one] enlace ya estaba
       *[other] enlaces ya estaban
    } aquí.
intake-nothing = No se ha recibido nada.
intake-removed = Guardados, pero fuera del informe, porque se quitó a: { $names }. Recupéralos en Clases para verlos.
intake-likely = { $name } no está en la lista, y puede ser { $pupils }. Responde con Revisar nombres, en Notas.
intake-stranger = { $name } no está en la lista. Di quién es con Revisar nombres, en Notas.
intake-erased = No recogidos, porque se borró a: { $names }.
intake-fault = Enlace { $number }, de { $name }: { $reason }
no-name = alguien desconocido

## The markbook

markbook = Notas
markbook-key = Guion: falta por entregar. Asterisco: sin terminar, o se vio una palabra.
mark-unfinished = { $count } sin responder
practice-unfinished = sin terminar
mark-seen = { $count } { $count ->
        [one] palabra vista
       *[other] palabras vistas
    }
mark-resit = repetición { $score }
still-wrong = Aún falladas
as-of = A { $date }

## The report

report-heading = { $list } · { $skill }
report-unreadable = No se puede leer el historial: { $cause }.
history-damaged = { $file } está dañado en { $count } { $count ->
        [one] punto
       *[other] puntos
    }, así que faltan respuestas. Importa la última exportación para recuperarlas.
history-newer = Fuera, por necesitar una versión más nueva del juego: { $count } { $count ->
        [one] respuesta
       *[other] respuestas
    }.
report-absent = Faltan: { $names }
report-tally = { $missed } mal, { $later } después, { $first } a la primera
test-tally = { $missed } mal, { $right } bien
report-when = { $period }, a { $date }
missed-by = Fallada por { $names }
guessing = Adivinar
result-first-time = a la primera
result-later = bien después
result-missed = fallada
result-not-tried = sin intentar
result-on-tiles = solo con fichas
words-on-tiles = { $count } solo con fichas
answer-seen = { $result }, pero se vio la palabra
period-ever = Todo
slips-heading = Fallos frecuentes
slips-none = Aún no consta ninguna falta.
reteach-title = Repaso: { $slip }
weakness = { $slip }: { $words }
weakness-of = { $examples }; { $count } { $count ->
        [one] alumno
       *[other] alumnos
    }
slip-group = { $written } por { $wanted }
slip-left-out = falta { $letters }
slip-extra = sobra { $letters }
slip-beat = una sílaba omitida
slip-weak-vowel = una vocal que casi no se oye
slip-ending-drop-e = e conservada ante una terminación
slip-undoubled = letra doble sin repetir
slip-doubled = letra simple repetida
slip-silent = falta la { $letter } muda
slip-ending-double = sin doblar ante la terminación
slip-ending-y = y sin cambiar por i
slip-ending-past = la terminación ed como suena
slip-swapped = letras cambiadas de sitio
slip-accent = un acento
slip-apostrophe = un apóstrofo
slip-join = un espacio o un guion
slip-capital = una mayúscula
slip-homophone = un homófono
slip-too-far = demasiado distinta
teach-choosing = Estos intentos suenan bien: enseña a elegir la grafía.
teach-listening = Estos intentos no suenan bien: enseña a escuchar.
teach-both = Intentos que suenan bien: { $right } de { $count }. Enseña a escuchar y luego a elegir.
missed-words = Palabras para repasar

## Moving house

export-lacks = A la exportación le falta un archivo: { $cause }. Importa una exportación anterior para recuperar lo que contenía.
imported = Añadido: { $players } { $players ->
        [one] alumno
       *[other] alumnos
    }, { $rounds } { $rounds ->
        [one] respuesta
       *[other] respuestas
    } y { $lists } { $lists ->
        [one] lista
       *[other] listas
    }.
imported-nothing = Todo lo que trae ya estaba aquí.
imported-changes = Se ha puesto al día: { $kinds }.
imported-deleted = Borradas, aquí o en el otro dispositivo: { $lists }.
imported-conflict = «{ $list }» se cambió en los dos dispositivos. A la versión que queda le faltan estos cambios: { $words }.
imported-erasures = Borrados para siempre, como en el otro dispositivo: { $names }.
imported-by-name = Unidos por el nombre con un alumno que ya estaba: { $names }. Si es otro niño, sepáralos en su página.
imported-namesakes = Nuevos, con el nombre de un alumno que ya estaba: { $names }. Si son los mismos niños, únelos.
imported-erased = Fuera, por ser de alumnos borrados aquí: { $rounds } { $rounds ->
        [one] respuesta
       *[other] respuestas
    }.
imported-damaged = Su historial está dañado en { $count } { $count ->
        [one] punto
       *[other] puntos
    }, así que le faltan respuestas.
imported-set-aside = La parte dañada del historial se ha pasado a { $file }.
import-not-an-export = no es un archivo creado con Exportar ni un texto con resultados
import-newer = necesita una versión más nueva del juego
import-damaged = está dañado o incompleto, así que no se ha tomado nada de él
import-not-rounds = su historial ocupa mucho más de lo que podrían ocupar unas respuestas, así que no se ha tomado nada de él

## The daily word

calendar = Calendario
daily-streak = { $count ->
        [0] Una palabra cada día
        [one] 1 día ganado
       *[other] ¡{ $count } días seguidos!
    }
daily-waiting = La palabra de hoy te espera.
daily-play = Jugar la de hoy
daily-tomorrow = Mañana hay una palabra nueva.
month = { $month ->
        [1] Enero
        [2] Febrero
        [3] Marzo
        [4] Abril
        [5] Mayo
        [6] Junio
        [7] Julio
        [8] Agosto
        [9] Septiembre
        [10] Octubre
        [11] Noviembre
       *[12] Diciembre
    } { $year }
weekday = { $day ->
        [1] Lu
        [2] Ma
        [3] Mi
        [4] Ju
        [5] Vi
        [6] Sá
       *[7] Do
    }

## Treasures

treasures = Tesoros
treasures-saved = { $count } { $count ->
        [one] plátano
       *[other] plátanos
    }
treasures-next = { $saved }. ¡{ $name }, con { $count } más!
treasures-all = { $saved }. ¡Lo tienes todo!
treasure-price = { $count } plátanos
treasure-lacking = Ahorra { $count } más. Ganas plátanos con palabras nuevas y cada día que vuelves.
treehouse = Casita
friends = Amigos
gift-friend = ¡Alguien nuevo viene a tu casita: { $name }!
gift-fixture = ¡Tu casita ha crecido: { $name }!
gift-thanks = ¡Bien!
fixture-floor = Suelo
fixture-ladder = Escalera
fixture-hut = Cabaña
fixture-swing = Columpio
fixture-fence = Valla
fixture-bunting = Banderines
fixture-slide = Tobogán
fixture-garden = Jardín
fixture-lanterns = Farolillos
fixture-lookout = Mirador
fixture-cabin = Refugio
fixture-bridge = Puente
fixture-telescope = Telescopio
fixture-basket = Cesta
fixture-flag = Bandera
treasure-here = Estás aquí
treasure-go = Ir allí
treasure-worn = En uso
treasure-wear = Usar
place-jungle = Selva
place-beach = Playa
place-desert = Desierto
place-forest = Bosque
place-snow = Nieve
place-moon = Luna
outfit-party-hat = Gorrito
outfit-sunglasses = Gafas de sol
outfit-flowers = Flores
outfit-pirate-hat = Gorro pirata
outfit-scarf = Bufanda
outfit-headphones = Auriculares
outfit-wizard-hat = Gorro mágico
outfit-crown = Corona

## Players

who-is-playing = ¿Quién juega?
new-player = Nuevo jugador
name-request = ¿Cómo te llamas?
name-taken = Ya hay un jugador llamado { $name }.
same-name = El mismo nombre
rounds-played = Ha jugado { $count } { $count ->
        [one] partida
       *[other] partidas
    }
another-child = Otro niño
another-child-caption = Con sus propios resultados
guest-question = Invitado ha jugado { $rounds } { $rounds ->
        [one] partida
       *[other] partidas
    } y ha salvado { $bananas } { $bananas ->
        [one] plátano
       *[other] plátanos
    }. ¿Eras tú?
guest-take = Sí, era yo
guest-take-caption = Con partidas y tesoros
guest-leave = No, empiezo ahora
guest-leave-caption = Desde el principio

## Typing

space = Espacio
erase = Borrar
done = Listo
next = Seguir
start = Jugar
secret-title = Palabra de { $setter }
pair-name = Otro nombre
pair-point = ¡Punto para { $name }!
pair-no-point = Esta vez no hay punto para { $name }.
pair-swap = Cambiar
secret-show = Comprobar
secret-hide = Ocultar
secret-request = Escribe una palabra secreta. ¡No mires, { $guesser }!
secret-hint-title = Pista de { $setter }
secret-hint-request = Dale una pista a { $guesser }, o déjalo vacío.

## The desk

desk = Mesa del docente
first-class = Mi clase
pin-invalid = Un PIN tiene de 4 a 8 cifras.
gone = Eso no está aquí. Puede que se haya borrado o cambiado en otra ventana.
pin-wrong = Ese no es el PIN.
card-erased = El alumno de esta tarjeta se ha borrado de este dispositivo.
card-taken = ¡Hola, { $name }! Este dispositivo ya te conoce.
export-dropped = Es una copia de seguridad. Impórtala en la mesa, en Ajustes.
played-once = Para guardar estas palabras, ábrelas en Adultos, Listas de palabras.
teachers-desk-caption = Plan, notas y clases
which-words = ¿Cuáles son tus palabras?
task-leave-pin = Para el docente: escribe el PIN.
desk-forbidden = Abre la mesa desde el juego, en Adultos, o con la dirección que muestra «falling-banana desk».
desk-not-opened = La mesa no se ha abierto ({ $cause }). La orden «falling-banana desk» muestra su dirección.
desk-opened = La mesa está en tu navegador. Funciona mientras esta ventana siga abierta.
desk-running = La mesa está en esta dirección hasta que pulses Ctrl+C.
no-browser = No se ha abierto ningún navegador: { $cause }

## A child's device at school

homework = Deberes
your-words = Tus palabras
homework-all-done = ¡Todo hecho! Muy bien.
no-homework = Ahora no hay deberes.
no-words-yet = Tus palabras aún no han llegado.
no-names-yet = Aquí no hay nombres.
homework-start = Empezar
homework-again = Hacerlo otra vez
more-games = Más juegos
other-class = Otra clase
work-arrived = Todo tu trabajo ha llegado al cole.
work-unsent = Tu trabajo está por enviar.
work-offline = Tu trabajo espera una conexión.
work-waits-for-school = Tu trabajo espera al cole.
calling-school = Esperando respuesta del cole…
no-connection = Esperando una conexión.
school-not-ready = El cole aún no está listo.
pass-shut-out = Pide un código nuevo en clase.
test-over = La prueba ha terminado. Cuenta lo que has respondido.
link-elsewhere = Ese enlace es de { $site }. Ábrelo en la barra de direcciones.
link-needs-address = Hace falta el enlace entero, con su dirección web.

## In a browser

browser = este navegador
browser-full = su almacenamiento está lleno
browser-forbidden = no deja que este sitio guarde nada
browser-lost = ha perdido la conexión con su almacenamiento
copy-refused = El navegador no lo copia por sí solo. Selecciónalo y cópialo.

## The page, while the game is not running

page-loading = Cargando…
page-late = Si no pasa nada, comprueba la conexión y vuelve a cargar la página.
page-no-script = El juego necesita JavaScript, que está desactivado.
page-no-download = No se ha podido descargar el juego. Comprueba la conexión.
page-refused = Este alojamiento no entrega el archivo .wasm del juego. Pide a quien lo gestiona que permita esos archivos y compruebe que se subió.
page-sandboxed = La página que contiene el juego lo ha aislado. Ábrelo en su propia pestaña, o pide que su marco tenga allow-same-origin.
page-no-server = El juego no puede empezar desde un archivo. Ábrelo desde un servidor web.
page-too-old = Este navegador es demasiado antiguo para el juego, o tiene WebAssembly desactivado. Safari, un iPad o un iPhone necesitan la versión 16.4 o posterior.
page-no-webgl = El juego necesita WebGL, que este navegador no ofrece. Activa la aceleración gráfica en sus ajustes o prueba con otro navegador.
page-graphics-lost = El navegador ha detenido los gráficos del juego. Tu partida se conserva.
page-crashed = El juego se ha detenido por un error. Tus partidas terminadas se conservan.
page-again = Reintentar
page-no-desk = No se ha podido descargar la mesa. La primera vez necesita internet.
page-desk-failed = La mesa no ha podido hacerlo. Si era un archivo, quizá sea demasiado grande para este navegador.
page-working = Un momento…
page-stop = Parar

## The console

no-window = No se puede abrir una ventana: { $cause }. Se juega en la consola.
ask-file = Escribe el nombre del archivo de palabras [{ $name }]:
ask-again = ¿Jugar otra vez? (s/n):
answers-yes = s sí si y yes
answers-no = n no
ask-letter = Tu letra:
ask-secret = { $setter }, escribe una palabra secreta para { $guesser }.
ask-hint = Una pista, o Intro para no dar ninguna:
word-length = { $title }. La palabra tiene { $count } { $count ->
        [one] letra
       *[other] letras
    }.
letters-to-choose = Letras para elegir: { $letters }
has-hint = Esta palabra tiene una pista. Escribe ? para verla.
has-no-hint = Esta palabra no tiene pista.
tried = Probadas: { $letters }
tried-none = ninguna
and = y
letter-hit = ¡Sí! La { $letter } es la letra { $places }.
letter-miss = No hay { $letter }. Cae un plátano.
letter-repeat = Ya has probado la { $letter }.
one-letter-only = Escribe solo 1 letra.
not-a-letter = Eso no es una letra. { one-letter-only }
not-in-alphabet = Esa letra no es del alfabeto de esta palabra.
not-the-word = Esa no es la palabra. Cae un plátano.
word-repeat = Ya has probado esa palabra.
solve-how = Escribe solve y después toda la palabra.
team-commands = { $turn }. Escribe !undo para deshacer, o !pass para cambiar de palabra.
tally = Has ganado { $won } de { $played } { $played ->
        [one] partida
       *[other] partidas
    } de { $game }. ¡Sigue jugando!

## Spelling in the console

listen-and-write = Escucha y escribe la palabra. Escribe ? para oírla otra vez, o ?? para oírla despacio.
look-at-word = Mira la palabra: { $word }
ask-cover = Pulsa Intro para taparla.
ask-start = Pulsa Intro para empezar.
ask-word = Tu palabra:
ask-copy = Copia la palabra:
ask-choice = Tu elección, o Intro para saltar:
ask-sentence = Tu frase:
look-again = Mira otra vez: { $word }
write-whole-word = Escribe toda la palabra.
no-voice = No hay ninguna voz para decirla.
you-wrote = Has escrito «{ $typed }». { $marks }
banana-falls = { $marks } Cae un plátano.
spelled-first-time = Has escrito bien { $spelled } de { $count } a la primera.

## Hangman

hangman = Ahorcado
hangman-ask = ¿Quieres jugar una partida de Ahorcado? (escribe «sí» o «no»)
hangman-secret = Escribe la palabra secreta que tiene que adivinar el otro jugador.
hangman-word = Esta es la palabra que tienes que adivinar: { $letters }
hangman-guesses = Tienes { $count } { $count ->
        [one] intento
       *[other] intentos
    } antes de perder.
hangman-first-letter = ¿Con qué letra empiezas? (escribe solo 1 letra)
hangman-guesses-left = { $count ->
        [one] Te queda 1 intento
       *[other] Te quedan { $count } intentos
    } antes de perder.
hangman-letter = ¿Qué letra eliges? (escribe solo 1 letra)
hangman-repeat = Ya habías dicho la { $letter }. Te ha costado un intento.
hangman-won = Has adivinado la palabra. ¡Enhorabuena!
hangman-lost = No has adivinado la palabra. Más suerte la próxima vez.
hangman-unsaved = No se ha podido guardar el resultado en { $file }: { $cause }

## Commands

check-file = Archivo: { $name }
check-format = Formato: { $format }
check-package = Formato: { $package }, leído como { $format }
check-encoding = Codificación: { $name }
check-guessed-encoding = Codificación: { $name } (supuesta)
check-language = Idioma: { $code } ({ $name })
check-sheets = Hojas: { $names }
check-parts = Partes, para --sheet: { $names }
console-no-language = No se sabe el idioma de la lista, así que no habrá voz. Para tenerla, usa --language o empieza el archivo con una línea como «# language: es».
check-words = Palabras: { $count }
check-hints = Pistas: { $count }
check-first = Primera palabra: { $word }
check-first-hinted = Primera palabra: { $word } (pista: { $hint })
check-unclear = Duda: { $doubt }
check-skipped = Omitidas: { $count }
check-line = línea { $line }, «{ $text }»: { $reason }
check-more = y { $count } más
stats-player = Jugador: { $name }
stats-misses = Fallos por partida, la última al final:
stats-verdict = { $verdict ->
        [won] ganada
       *[lost] perdida
    }
stats-most-missed = Palabras más falladas:
stats-lost = { $word }, fallada { $count } { $count ->
        [one] vez
       *[other] veces
    }
stats-spelling = Ortografía de { $list }: { $summary }
stats-learning = En curso: { $words }
history-unreadable = no se puede leer el historial: { $cause }
period-since = Desde el { $date }
since = desde el { $date }
nobody-played = nadie ha jugado{ $when }
nobody-played-that = nadie ha jugado «{ $list }»{ $when }, solo: { $others }
no-tests = no se ha puesto ni hecho ningún dictado
no-such-pupil = nadie se llama «{ $name }», solo: { $others }
no-such-group = ningún grupo se llama «{ $group }», solo: { $others }
names-waiting = Quedan fuera hasta que digas quiénes son, con Revisar nombres en Notas: { $names }
report-ending = el nombre debe terminar en: { $endings }
hardest-first-heading = Las más difíciles primero:
wrote = escribieron { $words }
other-lists = Para --list: { $lists }
output-in-the-way = ya existe y no es { $kind ->
        [export] una exportación
        [report] un informe
       *[rounds] una tabla de partidas
    }; elige otro nombre o usa --force para sustituirlo
export-refused = no se ha exportado nada: { $cause }
not-a-file = no es un archivo
links-unread = { $count ->
        [one] no se ha podido leer 1 enlace
       *[other] no se han podido leer { $count } enlaces
    }
output-failed = no se puede escribir la salida: { $cause }
file-unwritten = { $file }: no se puede escribir: { $cause }
