### The English clue.ftl describes each message.

cage = Der Käfig aus { AND($cells) } hat die Summe { $value }.
thermometer = Auf dem Thermometer von { $first } bis { $last } steigen die Ziffern an.
slow-thermometer = Auf dem langsamen Thermometer von { $first } bis { $last } fallen die Ziffern nie. Wo sich seine Felder sehen, steigen sie also an.

arrow =
    { $cells ->
        [1] Das einzige Feld des Pfeils, { $first }, enthält dieselbe Ziffer wie sein Kreis { AND($head) }.
        [2] Die Pfeilfelder { AND($cells) } ergeben zusammen die Ziffer im Kreis { AND($head) }.
        [3] Die Pfeilfelder { AND($cells) } ergeben zusammen die Ziffer im Kreis { AND($head) }.
       *[other] Der Pfeil von { $first } bis { $last } ergibt zusammen die Ziffer im Kreis { AND($head) }.
    }

pill = Der Pfeil von { $first } bis { $last } ergibt zusammen die Zahl, die in { AND($head) } zu lesen ist.
whispers = Auf der Flüsterlinie von { $first } bis { $last } unterscheiden sich Nachbarn um mindestens { $value }.
renban = Die Renban-Linie von { $first } bis { $last } enthält aufeinanderfolgende Ziffern, jede einmal.
palindrome = Das Palindrom von { $first } bis { $last } liest sich von beiden Enden gleich.
region-sum = Die Gebietssummenlinie von { $first } bis { $last } hat in jedem Abschnitt dieselbe Summe.
between = Die Ziffern auf der Linie von { $first } bis { $last } liegen echt zwischen denen der beiden Enden.
lockout = Die Enden der Lockout-Linie, { $first } und { $last }, unterscheiden sich um mindestens { $value }, und ihre übrigen Ziffern liegen außerhalb dieser Spanne.
entropic = Auf der Entropielinie von { $first } bis { $last } enthalten je drei aufeinanderfolgende Felder eine niedrige, eine mittlere und eine hohe Ziffer.
modular = Auf der Modulo-Linie von { $first } bis { $last } lassen je drei aufeinanderfolgende Felder beim Teilen durch 3 verschiedene Reste.
zipper = Auf der Reißverschlusslinie von { $first } bis { $last } haben je zwei Felder mit gleichem Abstand zur Mitte dieselbe Summe.
zipper-with-centre = Auf der Reißverschlusslinie von { $first } bis { $last } ergeben je zwei Felder mit gleichem Abstand zu { $centre } zusammen dessen Ziffer.
nabner = Auf der Nabner-Linie von { $first } bis { $last } sind keine zwei Ziffern gleich oder aufeinanderfolgend.
double-arrow = Die Felder zwischen den Enden des Doppelpfeils, { $first } und { $last }, haben dieselbe Summe wie diese beiden.
white-dot = Wegen des weißen Punkts unterscheiden sich { $first } und { $last } um { $value }.

black-dot =
    { $value ->
        [2] Wegen des schwarzen Punkts ist eines der Felder { $first } und { $last } doppelt so groß wie das andere.
       *[other] Wegen des schwarzen Punkts ist eines der Felder { $first } und { $last } { $value }-mal so groß wie das andere.
    }

xv =
    { $value ->
        [5] Wegen des V ergeben { $first } und { $last } zusammen 5.
       *[other] Wegen des X ergeben { $first } und { $last } zusammen 10.
    }

nonconsecutive = Nachbarfelder ohne Punkt dazwischen enthalten nie aufeinanderfolgende Ziffern.
negative-ratio = Nachbarfelder ohne Punkt dazwischen stehen nie im Verhältnis eines schwarzen Punkts.
negative-xv = Nachbarfelder ohne Buchstaben dazwischen ergeben zusammen nie 5 oder 10.

quadruple =
    { $digits ->
        [one] Der Quadrupel-Kreis an { AND($cells) } verlangt { AND($digits, case: "die") }.
       *[other] Der Quadrupel-Kreis an { AND($cells) } verlangt { AND($digits) }.
    }

greater-than = Laut dem Vergleichszeichen ist { $first } größer als { $last }.
odd = Wegen des grauen Kreises ist { $first } ungerade.
even = Wegen des grauen Quadrats ist { $first } gerade.

candidates =
    { $digits ->
        [one] Das Rätsel erlaubt für { $first } nur { OR($digits, case: "die") }.
       *[other] Das Rätsel erlaubt für { $first } nur { OR($digits) }.
    }

maximum = Das Festungsfeld { $first } ist größer als jedes unmarkierte Nachbarfeld.
minimum = Das Festungsfeld { $first } ist kleiner als jedes unmarkierte Nachbarfeld.
clone = Die Klone bei { $original } und { $first } enthalten an denselben Stellen dieselben Ziffern.
indexer = Das Indexfeld { $first } gibt an, an welcher Stelle in { FORM($house, case: "dative") } { FORM($digit, case: "die") } steht.
little-killer = Die Diagonale von { $first } bis { $last } hat die Summe { $value }.
sandwich = In { FORM($house, case: "dative") } haben die Ziffern zwischen { FORM($smallest, case: "der") } und { FORM($largest, case: "der") } die Summe { $value }.
x-sum = In { FORM($house, case: "dative") } gibt { $first } an, wie viele Ziffern zusammen { $value } ergeben, von diesem Feld an gezählt.

skyscraper =
    { $value ->
        [1] Blickt man von { $first } aus durch { $house }, ist nur eine Ziffer größer als alle davor.
       *[other] Blickt man von { $first } aus durch { $house }, sind { $value } Ziffern größer als alle davor.
    }

so = Also { FORM($effect, case: "inverted") }.
also = Außerdem { FORM($effect, case: "inverted") }.
so-holds = Also bleibt { JOIN($groups, with: ", ", last: " und ", each: "holding") }.

holding =
    { $cells ->
        [one] { $digits ->
            [one] für { AND($cells) } nur { OR($digits, case: "die") }
           *[other] für { AND($cells) } nur { OR($digits) }
        }
       *[other] { $digits ->
            [one] für { AND($cells) } jeweils nur { OR($digits, case: "die") }
           *[other] für { AND($cells) } jeweils nur { OR($digits) }
        }
    }

has = Die Kandidaten sind { AND($members, each: "member") }.
member = { $cell } ({ JOIN($digits, with: " ") })

ways =
    { $filled ->
        [0] Die Kandidaten von { AND($cells) } passen nur als { OR($ways, each: "way") } zusammen, in dieser Reihenfolge.
       *[other] Mit { AND($filled, each: "digit-in-cell") } passen die Kandidaten von { AND($cells) } nur als { OR($ways, each: "way") } zusammen, in dieser Reihenfolge.
    }

end-ways = Die Enden können nur { OR($ways, each: "way") } sein.
way = { JOIN($item, with: "-") }
sum-way = { JOIN($item, with: "+") }
misfits = Ohne verbotene Wiederholung geht das nicht auf, wenn { JOIN($groups, with: " oder wenn ", each: "misfit") }.

misfit =
    { $digits ->
        [one] { OR($digits, case: "die") } in { OR($cells) } steht
       *[other] { OR($digits) } in { OR($cells) } steht
    }

digit-in-cell = { FORM($digit, case: "der") } in { $cell }

needs =
    { $victims ->
        [one] { CAP(A($digit)) } muss in { OR($places) } stehen. { AND($victims) } { GLOSS("sieht", term: "sees") } jeden dieser Plätze und kann daher { FORM($digit, case: "keine") } sein.
       *[other] { CAP(A($digit)) } muss in { OR($places) } stehen. { AND($victims) } { GLOSS("sehen", term: "sees") } jeden dieser Plätze und können daher { FORM($digit, case: "keine") } sein.
    }

needs-here = Der Hinweis braucht { A($digit) }, und dafür bleibt nur { $cell }. Also { FORM($effect, case: "inverted") }.

subset =
    { $victims ->
        [one] Daher sind { AND($cells) } untereinander verschieden und verbrauchen zusammen { AND($digits) }. { AND($victims) } muss sich von jedem dieser Felder unterscheiden, also { FORM($effect, case: "inverted") }.
       *[other] Daher sind { AND($cells) } untereinander verschieden und verbrauchen zusammen { AND($digits) }. { AND($victims) } müssen sich von jedem dieser Felder unterscheiden, also { FORM($effect, case: "inverted") }.
    }

hop-keeps = { $from } ist { OR($held) }, also bleibt { JOIN($groups, with: ", ", last: " und ", each: "holding") }.
hop-loses = { $from } ist { OR($held) }, also { FORM($effect, case: "inverted") }.

hop-lacks =
    { $wanted ->
        [one] { $from } kann { OR($wanted, case: "keine") } sein, also { FORM($effect, case: "inverted") }.
       *[other] { $from } kann weder { JOIN($wanted, with: ", ", last: " noch ") } sein, also { FORM($effect, case: "inverted") }.
    }

low-to-high = { $from } ist niedrig ({ OR($held) }), die Nachbarn sind also hoch. Es bleibt { JOIN($groups, with: ", ", last: " und ", each: "holding") }.
high-to-low = { $from } ist hoch ({ OR($held) }), die Nachbarn sind also niedrig. Es bleibt { JOIN($groups, with: ", ", last: " und ", each: "holding") }.
three-apart = Jedes dritte Feld der Linie gehört also zur selben Gruppe.

rises =
    { $count ->
        [one] { $cell } ist { $digit }, also ist { AND($bounds, each: "least") }.
       *[other] { $cell } ist mindestens { $digit }, also ist { AND($bounds, each: "least") }.
    }

falls =
    { $count ->
        [one] { $cell } ist { $digit }, also ist { AND($bounds, each: "most") }.
       *[other] { $cell } ist höchstens { $digit }, also ist { AND($bounds, each: "most") }.
    }

least = { $cell } mindestens { $digit }
most = { $cell } höchstens { $digit }
none-far-enough = Keine Ziffer unterscheidet sich von { OR($digits, case: "der") } um { $value } oder mehr.

no-partner =
    { $digits ->
        [one] Für { OR($digits, case: "die") } gibt es keinen passenden Partner.
       *[other] Für { OR($digits) } gibt es keinen passenden Partner.
    }

crowds =
    { $digits ->
        [one] Stünde { FORM($digit, case: "die") } in { $cell }, bliebe für { AND($cells) } nur { AND($digits, case: "die") }.
       *[other] Stünde { FORM($digit, case: "die") } in { $cell }, blieben für { AND($cells) } zusammen nur { AND($digits) }.
    }

crowded = Diese Felder { GLOSS("sehen", term: "sees") } einander aber und müssen verschieden sein. Also { FORM($effect, case: "inverted") }.

term =
    { $times ->
        [1] { $cell }
       *[other] { $times } × { $cell }
    }

houses =
    { $houses ->
        [one] { CAP(AND($houses)) } hat die Summe { $whole }.
       *[other] { CAP(AND($houses)) } haben zusammen die Summe { $whole }.
    }

equals-total = Daraus folgt { JOIN($left, with: " + ", each: "term") } = { $total }.
equals-cells = Daraus folgt { JOIN($left, with: " + ", each: "term") } = { JOIN($right, with: " + ", each: "term") }.
equals-both = Daraus folgt { JOIN($left, with: " + ", each: "term") } = { JOIN($right, with: " + ", each: "term") } + { $total }.
last-cell = Mit { AND($filled, each: "digit-in-cell") } { FORM($effect, case: "inverted") }.

make =
    { $cells ->
        [one] { JOIN($cells, with: " + ", each: "term") } ist { $sum }.
       *[other] { JOIN($cells, with: " + ", each: "term") } ist { JOIN($addends, with: " + ") } = { $sum }.
    }

make-at-most =
    { $cells ->
        [one] { JOIN($cells, with: " + ", each: "term") } ist höchstens { $sum }.
       *[other] { JOIN($cells, with: " + ", each: "term") } ist höchstens { JOIN($addends, with: " + ") } = { $sum }.
    }

make-at-least =
    { $cells ->
        [one] { JOIN($cells, with: " + ", each: "term") } ist mindestens { $sum }.
       *[other] { JOIN($cells, with: " + ", each: "term") } ist mindestens { JOIN($addends, with: " + ") } = { $sum }.
    }

many-at-most = Die größten Kandidaten der anderen { $count } Felder ergeben { $sum }.
many-at-least = Die kleinsten Kandidaten der anderen { $count } Felder ergeben { $sum }.
so-at-most = Also ist { AND($cells) } höchstens { $limit }.
so-at-least = Also ist { AND($cells) } mindestens { $limit }.
each-at-most = Für jedes der Felder { AND($cells) } beträgt der Rest der Summe mindestens { $rest }, also ist jedes höchstens { $limit }.
each-at-least = Für jedes der Felder { AND($cells) } beträgt der Rest der Summe höchstens { $rest }, also ist jedes mindestens { $limit }.

holds-already =
    { $digits ->
        [one] Dort steht schon { AND($digits, case: "die") }.
       *[other] Dort stehen schon { AND($digits) }.
    }

no-place =
    { $digits ->
        [one] Dort ist kein Platz für { OR($digits, case: "die") }.
       *[other] Dort ist kein Platz für { OR($digits) }.
    }

cell-holds = { $cell } ist { OR($held) }.
sets = Als Ziffernmenge kommt nur { OR($ways, each: "way") } infrage.
no-other-end = Wenn { JOIN($groups, with: " oder wenn ", each: "misfit") }, passt keine Ziffer am anderen Ende zu den Feldern dazwischen.
ends-reach = Die Enden sind mindestens { $low } und höchstens { $high }.
no-ends = Keine Wahl der Enden passt, wenn { JOIN($groups, with: " oder wenn ", each: "misfit") }.

fill-it =
    { $digits ->
        [one] Es fehlt noch { AND($digits, case: "die") }, und frei ist nur { AND($cells) }.
       *[other] Es fehlen noch { AND($digits) }, und sie belegen { AND($cells) }.
    }

still-needs = Noch unterzubringen: { JOIN($places, with: ", ", last: " sowie ", each: "need") }.
need = { AND($digits, case: "die") } in { OR($cells) }
no-filling = Also stehen { FORM($smallest, case: "die") } und { FORM($largest, case: "die") } direkt nebeneinander.
filling-sets = Nach den verbliebenen Kandidaten kommt dafür nur { OR($ways, each: "sum-way") } infrage.
filling-lengths = Nach den verbliebenen Kandidaten kann die Zahl der Felder dazwischen nur { OR($lengths) } sein.
crust-pairs = { CAP($smallest, case: "die") } und { FORM($largest, case: "die") } können dann nur in { JOIN($pairs, with: " oder in ", each: "crusts") } stehen.
crusts = { AND($item) }
crust-cells = { CAP($smallest, case: "die") } und { FORM($largest, case: "die") } können dann nur in { OR($cells) } stehen.
counts = Nach den verbliebenen Kandidaten ist die Summe { $value } nur mit der Anzahl { OR($digits) } zu erreichen.
counted-sets = Für die gezählten Ziffern kommt nur { OR($ways, each: "sum-way") } infrage.
too-few-seen = Wenn { JOIN($groups, with: " oder wenn ", each: "misfit") }, sind es weniger als { $value }.
too-many-seen = Wenn { JOIN($groups, with: " oder wenn ", each: "misfit") }, sind es mehr als { $value }.
never-seen = Wenn { JOIN($groups, with: " oder wenn ", each: "misfit") }, ist diese Anzahl mit den Kandidaten der anderen Felder nicht zu erreichen.
suppose = Angenommen, { $cell } ist { $digit }.
leaves-digit = Mit { AND($causes, each: "digit-in-cell") } bleibt für { $cell } nur { FORM($digit, case: "die") }.
leaves-place = Mit { AND($causes, each: "digit-in-cell") } bleibt in { FORM($house, case: "dative") } für { FORM($digit, case: "die") } nur { $cell }.
empties-cell = { $cell } muss { OR($digits) } sein, doch mit { AND($causes, each: "digit-in-cell") } ginge das nicht.
empties-house = { CAP($house) } braucht { A($digit) } in { OR($cells) }, doch mit { AND($causes, each: "digit-in-cell") } wäre dafür kein Platz.

in-case =
    { $causes ->
        [0] Mit { AND($members, each: "member") } { FORM($effect, case: "inverted") }.
       *[other] { $members ->
            [one] Durch { AND($causes) } bleibt dafür { AND($members, each: "member") }, also { FORM($effect, case: "inverted") }.
           *[other] Durch { AND($causes) } bleiben dafür { AND($members, each: "member") }, also { FORM($effect, case: "inverted") }.
        }
    }

left-in-case =
    { $causes ->
        [0] Dafür bleiben { AND($members, each: "member") }.
       *[other] Durch { AND($causes) } bleiben dafür { AND($members, each: "member") }.
    }

fails =
    { $causes ->
        [0] Mit { AND($members, each: "member") } ist das unmöglich.
       *[other] { $members ->
            [one] Durch { AND($causes) } bleibt dafür { AND($members, each: "member") }, und damit ist das unmöglich.
           *[other] Durch { AND($causes) } bleiben dafür { AND($members, each: "member") }, und damit ist das unmöglich.
        }
    }

where = Sehen Sie sich { AND($clues, case: "accusative") } an.
where-houses = Addieren Sie die Hinweise rund um { AND($houses) }.
where-neighbours = Sehen Sie sich die Nachbarfelder von { AND($cells) } an.
settles = Damit steht { AND($filled, each: "placed") }.
placed = { FORM($digit, case: "die") } in { $cell }
even-candidates = Nur gerade Kandidaten sind erlaubt, also bleibt { JOIN($groups, with: ", ", last: " und ", each: "holding") }.
odd-candidates = Nur ungerade Kandidaten sind erlaubt, also bleibt { JOIN($groups, with: ", ", last: " und ", each: "holding") }.
ends-are = Die Enden sind { $low } und { $high }.
every-third = { $from } ist { OR($held) }. Diese Gruppe ({ JOIN($group, with: " ") }) belegt also von dort aus jedes dritte Feld und kein anderes.

rises-by-candidates =
    { $count ->
        [one] { $cell } ist { $digit }. Nach den verbliebenen Kandidaten ist dann { AND($bounds, each: "least") }.
       *[other] { $cell } ist mindestens { $digit }. Nach den verbliebenen Kandidaten ist dann { AND($bounds, each: "least") }.
    }

falls-by-candidates =
    { $count ->
        [one] { $cell } ist { $digit }. Nach den verbliebenen Kandidaten ist dann { AND($bounds, each: "most") }.
       *[other] { $cell } ist höchstens { $digit }. Nach den verbliebenen Kandidaten ist dann { AND($bounds, each: "most") }.
    }

ways-in-any-order =
    { $filled ->
        [0] Die Kandidaten von { AND($cells) } passen nur als { OR($ways, each: "way") } zusammen, wobei die Reihenfolge offenbleibt.
       *[other] Mit { AND($filled, each: "digit-in-cell") } passen die Kandidaten von { AND($cells) } nur als { OR($ways, each: "way") } zusammen, wobei die Reihenfolge offenbleibt.
    }

run-heading = Schritte { $first }–{ $last }. Hinweise
run-heading-with-singles = Schritte { $first }–{ $last }. Hinweise und Einer
run-heading-of-one-kind = Schritte { $first }–{ $last }. { $name }
run-label = { $label }.
run-line = { $label } { $first }–{ $last }.
holds = { CAP(JOIN($groups, with: ", ", last: " und ", first: "first-holding", each: "holding")) }.
opposite-corners = { CAP($digit, case: "die") } kommt zweimal vor und belegt daher gegenüberliegende Ecken.

first-holding =
    { $cells ->
        [one] { $digits ->
            [one] für { AND($cells) } bleibt nur { OR($digits, case: "die") }
           *[other] für { AND($cells) } bleibt nur { OR($digits) }
        }
       *[other] { $digits ->
            [one] für { AND($cells) } bleibt jeweils nur { OR($digits, case: "die") }
           *[other] für { AND($cells) } bleibt jeweils nur { OR($digits) }
        }
    }
