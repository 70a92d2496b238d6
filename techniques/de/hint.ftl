### The English hint.ftl describes each message.

mistakes = Korrigieren Sie zuerst Folgendes.
wrong-digit = { CAP($digit, case: "die") } in { $cell } ist falsch.
rubbed-out = Der Kandidat { $digit } hätte in { $cell } nicht gestrichen werden dürfen.
rubbed-out-in-all = Insgesamt fehlen { $count } richtige Kandidaten.

missing-marks =
    { $cells ->
        [one] In { AND($cells) } fehlt ein Kandidat, der noch gebraucht wird.
       *[other] In { AND($cells) } fehlt je ein Kandidat, der noch gebraucht wird.
    }

no-entries = Die Einträge ergeben kein Gitter: { CAP($cause) }.
unfit-entries = Die Einträge passen nicht: { CAP($cause) }.
entries-size = das eingetragene Gitter hat die Größe { $size }x{ $size }, das Rätsel aber { $expected }x{ $expected }
done = Das Gitter ist vollständig und richtig ausgefüllt.
stuck = Alles stimmt, aber diese Pipeline findet von hier aus keine weitere Ziffer. Die Pipeline „standard“ kommt weiter.

where = Bis hierher stimmt alles. { $look }

look-at-digits =
    { $digits ->
        [one] Wo kann { AND($digits, case: "die") } in { AND($houses, case: "dative") } stehen?
       *[other] Wo können { AND($digits) } in { AND($houses, case: "dative") } stehen?
    }

look-for-pattern = Suchen Sie ein Muster aus vielen Ziffern, das in { AND($houses, case: "dative") } beginnt.
look-for-cell = Suchen Sie in { AND($houses, case: "dative") } ein Feld mit nur einem Kandidaten.

technique-places = Die Technik: { $name }. Damit lässt sich { A($digit) } eintragen.
technique-fills = Die Technik: { $name }. Damit lässt sich ein Feld füllen.

technique-removes =
    { $digits ->
        [one] Die Technik: { $name }. Damit lässt sich { AND($digits, case: "die") } in mehreren Feldern streichen.
       *[other] Die Technik: { $name }. Damit lassen sich { AND($digits) } in mehreren Feldern streichen.
    }

technique-clears =
    { $count ->
        [one] Die Technik: { $name }. Damit lässt sich in { FORM($house, case: "dative") } { AND($digits, each: "one-of-a-digit") } streichen.
       *[other] { $digits ->
            [one] Die Technik: { $name }. Damit lässt sich { AND($digits, case: "die") } in einem Teil von { FORM($house, case: "dative") } streichen.
           *[other] Die Technik: { $name }. Damit lassen sich { AND($digits) } in einem Teil von { FORM($house, case: "dative") } streichen.
        }
    }

one-of-a-digit = { A($item) }
more = Mehr erfahren Sie mit --reveal { $next }.
partial = Sind Ihre Notizen nur Merkhilfen, ergänzen Sie --marks partial.

mark-placement = Markieren Sie die Ziffer, die sich mit der Technik eintragen lässt.
mark-removals = Markieren Sie die Kandidaten, die sich mit der Technik streichen lassen.
answer-wrong = Das stimmt nicht.
answer-misplaced = In der Lösung steht in { $cell } { FORM($digit, case: "keine") }.
answer-needed = In der Lösung steht in { $cell } { FORM($digit, case: "die") }. Keine Technik kann diesen Kandidaten streichen.

answer-unproven =
    { $count ->
        [one] Ihre Markierungen passen zur Lösung, aber kein Schritt dieser Technik, den tesuji hier findet, entscheidet über { FORM($digit, case: "die") } in { $cell }.
       *[other] Ihre Markierungen passen zur Lösung, aber kein Schritt dieser Technik, den tesuji hier findet, entscheidet über { FORM($digit, case: "die") } in { $cell }. Insgesamt fehlt für { $count } Markierungen eine solche Begründung.
    }

answer-partial =
    { $missing ->
        [one] Bis hierher richtig. Derselbe Schritt entscheidet noch über einen weiteren Kandidaten.
       *[other] Bis hierher richtig. Derselbe Schritt entscheidet noch über { $missing } weitere Kandidaten.
    }

answer-right = Das ist richtig.
look-for-missing-digit = Welche Ziffer fehlt in { AND($houses, case: "dative") }?
