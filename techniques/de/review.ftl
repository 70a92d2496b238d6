### The English review.ftl describes each message.

sound = Schlüssig: { $name }, Wertung { $rating }.
known = Das stand schon fest.
leap = Ein Vorgriff: Der Zug stimmt, aber mit Schritten von der Schwierigkeit dieses Rätsels ergibt er sich erst, wenn andere Felder gefüllt sind.
leap-cut-short = Ein Vorgriff, soweit die Suche reichte: Der Zug stimmt, aber innerhalb des Rechenlimits fand sich kein Weg dorthin.
instead = Stattdessen wäre { $cell }={ $digit } möglich gewesen ({ $name }).
unreadable = Das lässt sich nicht als Zug lesen und wird nicht ausgeführt.

wrong = Falsch.
wrong-filled = Falsch: In { $cell } steht schon { A($digit) }.
wrong-clash = Falsch: { CAP($digit, case: "die") } aus { $other } darf sich in { $cell } nicht wiederholen.
wrong-removed = Falsch: Der Kandidat { $digit } war in { $cell } schon gestrichen.
wrong-clue = Falsch: Der Zug verstößt gegen { FORM($clue, case: "accusative") }.
wrong-by-solution = Falsch: In der Lösung steht in { $cell } { FORM($digit, case: "die") }. Eine kurze Begründung dafür gibt es noch nicht.

claim-holds = Die genannte Technik ({ $name }) ergibt diesen Zug tatsächlich.
claim-fails = Die genannte Technik ({ $name }) ergibt diesen Zug hier nicht.
open-earlier = Das war vor Zug { $number } möglich:

tally = Schlüssige Züge: { $sound } von { $count }.

mistakes =
    { $numbers ->
        [one] Zug { AND($numbers) } ist falsch.
       *[other] Die Züge { AND($numbers) } sind falsch.
    }

leaps =
    { $numbers ->
        [one] Zug { AND($numbers) } ist ein Vorgriff.
       *[other] Die Züge { AND($numbers) } sind Vorgriffe.
    }

unread =
    { $numbers ->
        [one] Zug { AND($numbers) } ist nicht lesbar.
       *[other] Die Züge { AND($numbers) } sind nicht lesbar.
    }

more =
    { $more ->
        [one] Dasselbe gilt für einen weiteren Zug.
       *[other] Dasselbe gilt für { $more } weitere Züge.
    }

helped = Schritte aus Tipps: { $count }.

hardest = Der schwierigste gefundene Schritt war Zug { $number }: { $name }, Wertung { $rating }.
slowest = Zug { $number } hat mit { $time } am längsten gedauert.

overlooked =
    { $count ->
        [one] Der leichtere Zug { $cell }={ $digit } ({ $name }) wäre schon bei Zug { $first } möglich gewesen.
       *[other] Der leichtere Zug { $cell }={ $digit } ({ $name }) blieb während { $count } schwierigerer Züge liegen, von Zug { $first } bis Zug { $last }.
    }

unfinished =
    { $count ->
        [one] Ein Feld ist noch frei.
       *[other] { $count } Felder sind noch frei.
    }

lesson = Diese Lektion würde am meisten helfen: { $name }. { $spot }

no-moves = Es gibt keine Züge zum Auswerten. Geben Sie sie in der Option „moves“ oder im Datenfeld „moves“ eines Datensatzes an.
too-many-moves = Ein Spiel darf höchstens { $most } Züge haben.
first-unreadable = Zug { $number }, „{ $text }“, ist nicht lesbar. Schreiben Sie r3c4=7, um eine Ziffer einzutragen, und r1c2<>5, um eine zu streichen.
claim-unknown = „{ $name }“ ist kein Name einer Technik und wurde nicht geprüft.
