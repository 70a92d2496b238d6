### The English web.ftl describes each message.

## Everywhere

play = Spielen
analyse = Analyse
learn = Lernen
new = Neues Rätsel
share = Teilen und mehr
light = Helles Design
dark = Dunkles Design
close = Schließen
back = Zurück
previous = Voriger Schritt
next = Nächster Schritt
working = Wird berechnet …
fetching = Der Löser wird geladen: bisher { $megabytes } MB
cells-left = Noch freie Felder: { $count }
cancel = Abbrechen
cancelled = Abgebrochen.
retry = Erneut versuchen
unsaved = Der Speicher dieses Geräts ist voll oder gesperrt. Ihre letzten Änderungen gehen daher mit diesem Tab verloren. Bewahren Sie den Link auf oder löschen Sie alte Spiele.
easy = Leicht
medium = Mittel
hard = Schwer
expert = Sehr schwer
extreme = Extrem
any = Beliebig
easy-about = Nur Einer: ein Feld mit nur einer möglichen Ziffer oder eine Ziffer mit nur einem Platz.
medium-about = Paare und Ziffern, die auf den Schnitt eines Blocks mit einer Zeile oder Spalte beschränkt sind.
hard-about = Tripel, Fische, Wings und andere Muster unter den Kandidaten.
expert-about = Ketten, Almost Locked Sets und kurze Widerspruchsbeweise.
extreme-about = Forcing Chains, die mehrere Fälle zugleich verfolgen.

## The board, as a screen reader tells it, and its rules

board = Gitter
keypad = Ziffern
cell = Zeile { $row } Spalte { $column }
cell-given = Vorgabe { $digit }
cell-digit = { $digit }
cell-empty = leer
cell-notes = Kandidaten { $digits }
cell-corners = Ecknotizen { $digits }
cell-placed = { $digit } zum Eintragen markiert
cell-removed = { $digit } zum Streichen markiert
cell-fault = fehlerhaft
cell-box = Block { $box }
cell-cage = Käfig mit Summe { $sum } aus { $cells }
clashes = Diese Felder verstoßen gegen eine Regel: { $cells }

## Playing

tool = Wirkung einer Ziffer
tool-digit = Ziffer
tool-note = Notiz
tool-corner = Ecke
tool-colour = Farbe
tool-highlight = Zeigen
tool-remove = Streichen
tool-place = Eintragen
undo = Rückgängig
redo = Wiederholen
erase = Radieren
notes = Kandidaten
notes-auto = Automatisch
notes-complete = Meine Notizen, vollständig
notes-partial = Meine Notizen, nur als Merkhilfe
keys = Tastatur und Maus
keys-move = Die Pfeiltasten bewegen die Auswahl. Durch Ziehen oder mit gedrückter Umschalttaste wählen Sie mehrere Felder und notieren eine Ziffer in allen.
keys-write = Eine Zifferntaste trägt ein, mit Umschalttaste notiert sie, und Entf radiert. Für Ziffern über 9 gelten A bis G.
keys-more = N schaltet Notizen ein und aus, T wählt das nächste Werkzeug, H gibt einen Tipp, Strg+Z macht rückgängig und Strg+Y wiederholt.
tints = Was die Farben bedeuten
tint-peer = Hellblau: die Felder, die das gewählte Feld sieht.
tint-picked = Gelb: die gewählte Ziffer, wo immer sie steht.
tint-fault = Rot: eine Ziffer, die gegen eine Regel verstößt oder die „Prüfen“ oder „Tipp“ als falsch erkannt hat.
solved = Gelöst. Gut gemacht!
see-write-up = Lösungsweg ansehen
colour-1 = Rot
colour-2 = Blau
colour-3 = Grün
colour-4 = Gelb
colour-5 = Lila
colour-6 = Grau
colour-notes = Einen Kandidaten über seine Ziffer färben
pause = Pause
paused = Pausiert bei { $time }
resume = Weiterspielen
time-taken = Ihre Zeit: { $time }
note-all = Notizen ausfüllen
reveal-cell = Feld aufdecken
restart = Neu beginnen
restart-sure = Dieses Rätsel neu beginnen und die Uhr auf null stellen?
all-right = Bisher sind alle Ziffern richtig.
wrong-digits =
    { $count ->
        [one] Eine Ihrer Ziffern ist falsch. Sie ist rot markiert.
       *[other] { $count } Ihrer Ziffern sind falsch. Sie sind rot markiert.
    }
no-one-solution = Dieses Rätsel hat nicht genau eine Lösung.
mend = Rätsel korrigieren
cage-total = { $total } aus { $cells }:
cages-total = Diese { $cages } Käfige ergeben { $total } in { $cells } Feldern.
settings = Einstellungen
show-timer = Uhr anzeigen
digit-first = Erst die Ziffer wählen, dann die Felder
centre-notes = Notizen nebeneinander in die Feldmitte schreiben
shade-peers = Felder schattieren, die das gewählte Feld sieht
review = Auswertung
review-game = Spiel auswerten
moves = Züge
summary = Zusammenfassung
no-moves = Für dieses Spiel sind noch keine Züge aufgezeichnet. Spielen Sie ein paar und kommen Sie dann zurück.
move-of = Zug { $number } von { $count }: { $move }
moves-of = Züge { $first } bis { $last } von { $count }
move-wrong = Fehler bei Zug { $number }: { $move }
move-leap = Vorgriff bei Zug { $number }: { $move }
move-hardest = Schwierigster Fund, Zug { $number }: { $move }
review-colours = Auf der Zugleiste steht Rot für einen Fehler, Gold für den schwierigsten Fund und Violett für einen Vorgriff: einen richtigen Zug, der sich noch nicht herleiten ließ.
move-helped = Dieser Zug stammt aus einem Tipp.

## Hints

hint = Tipp
mistakes = Fehler
correct = Korrigieren
only-reminders = Meine Notizen sind nur Merkhilfen
reveal-technique = Technik nennen
reveal-step = Schritt zeigen
reveal-answer = Und dann?
apply = Anwenden
lesson = Lektion
lesson-of = Lektion: { $name }

## A new puzzle

generate = Rätsel erzeugen
level = Stufe
size = Größe
kind = Regeln
kind-classic = Klassisch
kind-killer = Killer
kind-jigsaw = Chaos
kind-diagonal = Diagonal
kind-windoku = Windoku
kind-anti-knight = Anti-Springer
kind-anti-king = Anti-König
kind-thermo = Thermo
kind-arrow = Pfeil
kind-kropki = Kropki
kind-sandwich = Sandwich
kind-whispers = Flüsterlinien
kind-renban = Renban
daily = Rätsel des Tages
daily-solved = { $level } ✓
start = Starten
none-made = Dieses Rätsel ließ sich nicht erzeugen: { $cause }. Versuchen Sie es mit einer anderen Stufe, Größe oder Regel.
own = Eigenes Rätsel
paste = Ziffernzeile, Gitter, Kandidatengitter oder f-puzzles-Link einfügen
open = Öffnen
open-file = Datei wählen …
too-large = Die Seite öffnet Dateien bis { $megabytes } MB.
none-found = Dort wurde kein Rätsel gefunden.
first-only = Dies sind die ersten { $count }.
line = Eingabezeile { $line }
empty-grid = Oder ein leeres Gitter füllen
type-in = Eintippen
type-in-about = Dort können Sie auch Käfige, Gebiete, Linien und Punkte zeichnen und sehen laufend, wie viele Lösungen bleiben.
edit-givens = Vorgaben
edit-cages = Käfige
edit-regions = Gebiete
edit-givens-about = Tippen Sie die Vorgaben Zeile für Zeile ein, mit 0 oder einem Punkt für ein leeres Feld.
edit-cages-about = Ziehen Sie über die Felder eines Käfigs oder wählen Sie sie mit Umschalt- und Pfeiltasten, und tippen Sie dann seine Summe ein.
edit-regions-about = Wählen Sie Felder und drücken Sie dann die Nummer ihres Gebiets. Jede Taste zählt die Felder ihres Gebiets.
cage-sum = Käfigsumme
remove-cage = Käfig entfernen
edit-clues = Hinweise
edit-clues-about = Wählen Sie die Felder eines Hinweises der Reihe nach und fügen Sie ihn hinzu. Zum Entfernen genügt ein Feld.
clue-keys = Mit der Tastatur: Die Leertaste oder Umschalt mit einem Pfeil wählt ein Feld, die Eingabetaste fügt den Hinweis hinzu, Entf entfernt ihn.
clue-kind = Art
clue-number = Zahl
clue-digits = Ziffern
clue-usual = üblich
clue-refused = Zu einem Hinweis dieser Art passen diese Felder oder Zahlen nicht.
add-clue = Hinzufügen
remove-clue = Hinweis entfernen
clear-path = Auswahl aufheben
shape-cell = Wählen Sie jedes Feld, für das er gilt.
shape-edge = Wählen Sie zwei benachbarte Felder.
shape-directed-edge = Wählen Sie zwei benachbarte Felder, das größere zuerst.
shape-corner = Wählen Sie die vier Felder um eine Ecke.
shape-line = Wählen Sie die Felder der Linie von einem Ende zum anderen.
shape-directed-line = Wählen Sie zuerst die Kugel, dann den Rest der Linie.
shape-arrow = Wählen Sie zuerst den Kreis, dann den Schaft.
shape-twins = Wählen Sie die Felder der einen Form, dann die der anderen in derselben Reihenfolge.
shape-row = Wählen Sie die beiden Enden einer Zeile oder Spalte, das Feld neben dem Hinweis zuerst.
shape-diagonal = Wählen Sie die beiden Enden einer Diagonale, das Feld neben dem Hinweis zuerst.
uneven-regions = Jedes Gebiet braucht { $size } Felder. Die kleine Zahl auf seiner Taste zählt sie.
extra-rules = Zusatzregeln
no-solution = Das Rätsel hat keine Lösung.
solutions = Das Rätsel hat { $count } Lösungen.
more-solutions = Das Rätsel hat mehr als { $count } Lösungen.
solutions-unknown = Die Suche nach Lösungen hat zu lange gedauert und wurde nicht beendet.
draft-grade = { $level }, Wertung { $rating }.
tint-suspect = Rot: Entfernt man irgendeine dieser Vorgaben oder einen dieser Hinweise, lässt sich das Gitter ausfüllen.
tint-open = Violett: die Felder, in denen sich die Lösungen unterscheiden.
diagnosis = Die ganze Diagnose
play-this = Dieses Rätsel spielen
blank = Leer
continue-draft = Das angefangene Rätsel weiter eintippen
replace-draft = Das angefangene Rätsel verwerfen?
one-solution = Das Rätsel hat genau eine Lösung.
repair-change = { $cell } in { $digit } ändern
repair-remove = { $givens } entfernen
repair-add = { $givens } ergänzen
games = Ihre Spiele
games-kept = Jedes Spiel bleibt auf diesem Gerät, bis Sie es löschen.
games-unreadable = Gespeicherte Spiele, die nicht lesbar waren und unverändert blieben: { $count }.
game-solved = Gelöst
game-progress = { $filled } von { $open } gefüllt
delete = Löschen
delete-sure = Dieses Spiel endgültig löschen?
earlier-games = Frühere Spiele
export = Sicherung speichern
import = Sicherung laden …
restored = Hinzugefügte Spiele: { $added }.
restored-partly = Hinzugefügte Spiele: { $added }. Nicht lesbare Einträge: { $unreadable }.
not-a-backup = Diese Datei ist keine Sicherung dieser Seite.

## Analysis

tab-analyse = Lösungsweg
tab-steps = Mögliche Schritte
scale-standard = Standard
scale-se = Sudoku Explainer
scale-master = Master
scale-classic = Classic
scales = Was diese Zahlen bedeuten
scale-standard-about = „Standard“ ist die Wertung des schwierigsten nötigen Schritts. Einer liegen bei 1,0 bis 2,3, Paare bei etwa 3, Fische und Wings bei 3,4 bis 6, Ketten ab 6,5 und Forcing Chains ab 9.
scale-se-about = „Sudoku Explainer“ ist die Skala, die in Foren üblich ist. Ihre drei Zahlen gelten dem schwierigsten Schritt überhaupt, dem schwierigsten bis zur ersten eingetragenen Ziffer und dem ersten Schritt.
scale-master-about = „Master“ ist die Standardskala, ergänzt um die benannten Muster der schwersten Rätsel wie den Exocet. Die Wertung kann dadurch niedriger ausfallen.
scale-classic-about = „Classic“ kennt nur neun Grundtechniken mit Wertungen von 1,1 bis 4,0 und reicht daher für manche Rätsel nicht aus.
time-about = Die geschätzte Zeit beruht auf gemessenen Lösungszeiten für Rätsel derselben Art.
unsolved = Reicht nicht aus
time = Geschätzte Zeit
minutes = { $count } Min.
play-from-here = Ab hier spielen
origin = Lösen ab
origin-givens = Vorgaben
origin-start = Anfangsstellung dieses Spiels
origin-position = Meine jetzige Stellung
origin-link = Gewählte Stellung
other-steps = Andere Schritte
solve-from-here = Lösungsweg ab hier
play-step = Ins Spiel übernehmen
game-untouched = Dies ist eine Stellung der Analyse. Ihr Spiel ist unverändert.
copy-step = Fürs Forum kopieren
follow-chain = Glied für Glied
link-of = Glied { $number } von { $count }
previous-link = Voriges Glied
next-link = Nächstes Glied
whole-chain = Ganzen Schritt zeigen
techniques = Techniken
techniques-about = Der Lösungsweg und die Liste der Schritte verwenden die eingeschalteten Techniken. Tipps und die Wertungen auf den Skalen bleiben davon unberührt.
use-uniqueness = Eindeutigkeit: Techniken erlauben, die genau eine Lösung voraussetzen
use-master = Master: die Muster der schwersten Rätsel hinzunehmen
no-uniqueness = Ohne Eindeutigkeit
techniques-off = { $count } aus
reset-techniques = Auswahl zurücksetzen
own-scale = individuell
legend = So lesen Sie das Bild
legend-names = r4c5 ist das Feld in Zeile 4, Spalte 5.

## Lessons and practice

handbook = Handbuch
search = Nach Namen suchen
found = Techniken: { $count }
aliases = Auch bekannt als { $names }
spot = So finden Sie das Muster
example = In diesem Gitter
practise = Üben
score = { $right } von { $tried } richtig
task = Finden Sie die Technik im Gitter. Wählen Sie ein Feld und dann eine Ziffer, um jeden Kandidaten zu markieren, der entfällt, oder die Ziffer, die sich eintragen lässt.
check = Prüfen
show-answer = Lösung zeigen
next-exercise = Nächste Übung
nudge-digits =
    { $count ->
        [one] Achten Sie auf die Ziffer { $digits }.
       *[other] Achten Sie auf die Ziffern { $digits }.
    }
nudge-houses =
    { $count ->
        [one] Achten Sie im umrandeten Bereich auf die Ziffer { $digits }.
       *[other] Achten Sie im umrandeten Bereich auf die Ziffern { $digits }.
    }
nudge-pattern =
    { $count ->
        [one] Die markierten Felder bilden das Muster. Was folgt daraus für die Ziffer { $digits }?
       *[other] Die markierten Felder bilden das Muster. Was folgt daraus für die Ziffern { $digits }?
    }
task-scan = Finden Sie eine Ziffer, die in einer Zeile, einer Spalte oder einem Block nur noch einen Platz hat. Wählen Sie ihr Feld und dann die Ziffer.
exercises-left =
    { $count ->
        [one] Lösen Sie noch eine Übung im ersten Versuch, dann folgt das Rätsel.
       *[other] Lösen Sie noch { $count } Übungen im ersten Versuch, dann folgt das Rätsel.
    }
exercises-done = Die Übungen sind geschafft. Jetzt folgt das Rätsel.
handbook-ratings = Die Zahl auf jeder Karte ist die Wertung der Technik, von 1,0 für die leichteste bis etwa 12.
lesson-rating = { $level }, Wertung { $rating }
for-variants = Für Varianten
for-variants-about = Diese Techniken setzen Käfige, unregelmäßige Gebiete, Linien, Punkte oder andere Hinweise voraus.
master-only = Master-Muster
master-only-about = Seltene Muster, die Experten bei den schwersten Rätseln einsetzen.
se-only = Nur in Sudoku Explainer
se-only-about = Nur die Skala von Sudoku Explainer verwendet diese Techniken. Zum Lösen brauchen Sie keine davon.
course = Kurs
chapter-singles = Der erste Blick
chapter-candidates = Mit Kandidaten arbeiten
chapter-one-digit = Muster mit einer Ziffer
chapter-wings = Wings und Rechtecke
chapter-chains = Ketten
part-lesson = Lektion
part-exercises = Übungen { $right }/{ $asked }
part-puzzle = Rätsel
part-done = { $part } ✓
next-unit = Weiter: { $name }
units-done = Abgeschlossene Kursteile: { $finished } von { $count }. Jeder besteht aus einer Lektion, Übungen und einem Rätsel, das die Technik erfordert.
advised = Empfohlen nach der Auswertung Ihres letzten Spiels.
course-done = Sie haben den Kurs abgeschlossen.

## Sharing

link = Diese Adresse enthält das Rätsel, die Stellung und die Ansicht
copy-link = Link kopieren
copy-board = Stellung im Gitter kopieren
copy-position = Als eine Zeile
copy-grid = Als Gitter fürs Forum
forum-post = Forenbeitrag
copied = Kopiert.
not-copied = Der Browser hat das Kopieren verweigert.
link-failed = Dieser Link ließ sich nicht öffnen
link-cut = Vielleicht wurde ein Teil abgeschnitten. Bitten Sie um den ganzen Link oder fügen Sie das Rätsel selbst ein.
own-game-opened = Dies ist Ihr Spiel zum verlinkten Rätsel, so wie Sie es verlassen haben. Der Link zeigt eine andere Stellung.
open-linked = Stellung aus dem Link als neues Spiel öffnen
print = Drucken
download-write-up = Lösungsweg herunterladen
download-picture = Bild herunterladen
downloaded = { $name } wurde heruntergeladen.

## Language and network

language = Sprache
needs-network = Dieser Teil der Seite wird bei der ersten Nutzung geladen. Verbinden Sie sich mit dem Internet und versuchen Sie es erneut.
