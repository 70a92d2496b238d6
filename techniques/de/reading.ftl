### The English reading.ftl describes each message.

too-few-cells =
    { $count ->
        [one] ein Feld gefunden, ein Rätsel hat aber 81
       *[other] { $count } Felder gefunden, ein Rätsel hat aber 81
    }

too-many-cells = { $count } Felder gefunden, ein Rätsel hat aber 81
small-cell-count = ein { $size }×{ $size }-Rätsel hat { $expected } Felder, dieses aber { $count }

full-stop = 82 Felder gefunden, ein Rätsel hat aber 81; falls der letzte Punkt einen Satz beendet, entfernen Sie ihn

lost-zeros = { $count } Felder gefunden, ein Rätsel hat aber 81; vielleicht hat eine Tabellenkalkulation die führenden Nullen entfernt
rounded = { $number } ist ein Rätsel, das als Zahl gerundet wurde; formatieren Sie die Spalte als Text und geben Sie es erneut ein
stray-symbol = Feld { $index } enthält „{ $symbol }“, und das ist weder eine Ziffer noch ein Zeichen für ein leeres Feld
stray-value = Feld { $index } enthält weder eine Ziffer noch ein Zeichen für ein leeres Feld
lone-plus = auf das + bei Feld { $index } muss eine Ziffer folgen
deleted-candidate = „{ $text }“ ist kein gestrichener Kandidat; schreiben Sie Ziffer, Zeile und Spalte, mit Leerzeichen zwischen den Kandidaten, etwa 425 713
mixed-blanks = das Rätsel verwendet verschiedene Zeichen für leere Felder
spaces-for-blanks = leere Felder sind anscheinend als Leerzeichen geschrieben; verwenden Sie stattdessen Punkte oder Nullen

too-few-rows =
    { $count ->
        [one] bis Eingabezeile { $last } wurde eine Gitterzeile gefunden, ein Gitter hat aber { $size }
       *[other] bis Eingabezeile { $last } wurden { $count } Gitterzeilen gefunden, ein Gitter hat aber { $size }
    }

too-many-rows = bis Eingabezeile { $last } wurden { $count } Gitterzeilen gefunden, ein Gitter hat aber { $size }
rows-of-several-grids = bis Eingabezeile { $last } wurden { $count } Gitterzeilen gefunden, ein Gitter hat aber { $size }; Leerzeilen zwischen den Gittern würden zeigen, welches fehlerhaft ist

row-on-line =
    { $count ->
        [one] die Gitterzeile in Eingabezeile { $line } hat ein lesbares Feld statt { $size }
       *[other] die Gitterzeile in Eingabezeile { $line } hat { $count } lesbare Felder statt { $size }
    }

row-in-list =
    { $count ->
        [one] Zeile { $row } hat ein Feld statt { $size }
       *[other] Zeile { $row } hat { $count } Felder statt { $size }
    }

column-count =
    { $count ->
        [one] eine Spalte gefunden, ein Gitter hat aber { $size }
       *[other] { $count } Spalten gefunden, ein Gitter hat aber { $size }
    }

empty-column = die Spalte „{ $name }“ ist leer
not-in-column = die Spalte „{ $name }“ enthält kein Rätsel
not-in-field = das Datenfeld „{ $name }“ enthält kein Rätsel
not-in-record = kein Datenfeld dieses Datensatzes enthält ein Rätsel
several-puzzles = ein Datenfeld enthält mehrere Rätsel; geben Sie jedem einen eigenen Datensatz
solution-alone = nur ein volles Gitter war lesbar, und das Rätsel steht anscheinend in unbekannter Form daneben; ist das volle Gitter gemeint, geben Sie an, dass seine Spalte oder sein Datenfeld gelesen werden soll
open-quote = ein Anführungszeichen öffnet ein Datenfeld und wird nie geschlossen; schließen oder entfernen Sie es
syntax = kein gültiges { $format }: { $detail }
damaged = die Daten von { $program } sind unvollständig, verändert oder stammen aus einer unbekannten Version
link = der Link zu { $site } enthält kein lesbares Rätsel; öffnen Sie ihn und kopieren Sie das Rätsel als 81 Zeichen
variant = es ist anscheinend eine Variante, deren Regeln in dieser Form nicht lesbar sind; geben Sie sie als f-puzzles-Datei oder als Spiel-ID von Solo an
constraint = es enthält die Bedingung „{ $name }“, die tesuji nicht kennt
rules = { $detail }
prose = in seinen Regeln steht „{ $text }“, was tesuji nicht versteht; nennen Sie stattdessen die Namen der Regeln, etwa „Regeln: Diagonal“

lone-diagram = es ist das Diagramm eines Schritts, das die Lage der Hinweise nicht angibt; kopieren Sie die Zeile des Lösungswegs darüber, die mit rules= beginnt

unknown-form = die Eingabe besteht überwiegend aus Feldern, aber in einer Form, die tesuji nicht kennt
size = es ist ein { $size }×{ $size }-Gitter, tesuji verarbeitet aber nur 4×4 bis 16×16
place-on-sheet = an einem Rand des Gitters steht keine Vorgabe, daher ist unklar, wo es auf dem Tabellenblatt beginnt; schreiben Sie 0 in seine leeren Felder
regions = die Gebietskennungen ergeben keine { $size } zusammenhängenden Gebiete aus je { $size } Feldern; vielleicht ist eine vertippt
lone-regions = das sind die Gebietskennungen eines Chaos-Sudokus ohne die zugehörigen Vorgaben; schreiben Sie beides in eine Zeile oder als zwei Gitter
drawn-regions = der Rahmen zeigt Gebiete, die nicht lesbar sind; geben Sie sie als zweites Gitter mit Kennungen an
missing-cages = es ist als Killer-Sudoku bezeichnet, enthält aber keine lesbaren Käfige
missing-regions = es ist als Chaos-Sudoku bezeichnet, enthält aber keine lesbaren Gebiete
rule-field = das Datenfeld „{ $name }“ nennt Regeln einer Variante in einer Form, die nicht lesbar ist

wrong-solution = Eingabezeile { $line } hat eine falsche Lösung: { CAP($cause) }.
other-solution = die angegebene Lösung weicht in { $cell } von den Vorgaben des Rätsels ab
broken-solution = die angegebene Lösung verstößt gegen die Regeln des Rätsels; eines von beiden ist vertippt, oder das Rätsel hat andere Regeln als angegeben
solution-length = die angegebene Lösung hat { $count } Felder, das Rätsel aber { $expected }
stray-solution = die angegebene Lösung passt zu keinem der Rätsel davor
misplaced-solution = die angegebene Lösung gehört zu einem anderen Rätsel
drawings = die maschinenlesbaren Regeln allein führen nicht zur Lösung; vielleicht steht eine Regel nur in den Zeichnungen ({ $names }) und im Regeltext

unread-prose = In den Regeln steht auch „{ $text }“, was tesuji nicht versteht und weggelassen hat.

unused-drawings = Die Zeichnungen des Rätsels blieben ungenutzt, da schon seine maschinenlesbaren Regeln genau eine Lösung ergeben.
fog = Der Lösungsweg lässt den Nebel des Rätsels außer Acht und nutzt vielleicht Hinweise, die beim Spielen noch verdeckt sind.
see-ruleset = Vielleicht steht eine Regel nur im Regeltext, den tesuji nicht liest. Kennt tesuji diese Regel, ergänzen Sie sie bei den Regeln, mit denen das Rätsel eingelesen wird.
cage-sum = Im Käfig, der bei { $cell } beginnt, lässt sich die Summe { $sum } nicht bilden.
cage-total = Die Käfige decken das Gitter ab und ergeben zusammen { $sum }, seine Ziffern aber { $total }. Eine Käfigsumme ist also falsch.
see-cages = Ohne die Käfige ließe es sich ausfüllen; prüfen Sie daher deren Felder und Summen.

no-puzzle = kein Rätsel gefunden
not-text = { $detail }
refused = Eingabezeile { $line }: { $detail }

try-options = { $cause }; falls die Eingabe doch Rätsel enthält, versuchen Sie --input-format, --column oder --encoding
try-column = { $cause }; wählen Sie eine Spalte mit --column
try-encoding = { $cause } (--encoding)

filler-words = klassisch, klassisches, klassische, normale, normales, übliche, üblichen, normalen, Standardregeln, Regeln, gelten, und, mit, keine
numbering-words = Nr, Rätsel, Aufgabe
variant-words = Hauptdiagonale, Hauptdiagonalen, Springer, Springerzug, Rösselsprung, König, Königszug, Käfig, Käfige, Käfigen, Summe, Pfeil, Pfeile, benachbart, benachbarte, benachbarten, aufeinanderfolgende, ungerade, graue, grauen, Kreis
ordinary-words = alle, allen, als, auch, aus, bis, Block, Blöcke, Blöcken, darf, das, dass, dem, den, der, die, doppelt, dürfen, ein, eine, einem, einer, einmal, enthält, enthalten, es, Feld, Felder, Feldern, fülle, füllen, genau, Gitter, in, ist, jede, jedem, jeden, jeder, jedes, jeweils, Kästchen, kommt, leere, leeren, mal, muss, müssen, neun, nicht, nur, oder, Quadrat, Quadrate, Raster, Reihe, Sie, so, sodass, sowie, Spalte, Spalten, steht, tragen, von, vor, vorkommen, vorkommt, Zahl, Zahlen, Zeile, Zeilen, Ziffer, Ziffern
