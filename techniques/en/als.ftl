### Patterns of almost locked sets.

# $count: how many sets or cells there are
sets =
    { $count ->
        [one] { GLOSS("Almost locked set", term: "almost-locked-set") }:
       *[other] { GLOSS("Almost locked sets", term: "almost-locked-set") }:
    }

# $set: a set's letter
# $members: a list of cells, each with its candidates
set = { $set }: { JOIN($members, with: ", ", each: "member") }

# Used by `set`.
# $cell: a cell
# $digits: a list of digits
member = { $cell } ({ JOIN($digits, with: " ") })

# $hub, $wing: the letters of two sets
# $digit: a digit
link = { $hub } and { $wing } cannot both hold { A($digit) }: all their { $digit }s see each other.

# $hub, $wing: the letters of two sets
# $digit: a digit
# $house: a row, column, box or other house
link-in-house = { $hub } and { $wing } cannot both hold { A($digit) }: all their { $digit }s are in { $house }.

# Used by `xz`, `doubly-linked`, `xy-wing` and others.
# $cells: a list of cells
# $digit: a digit
holder = { OR($cells) } is { $digit }

# $effect: the conclusion, as a clause such as "r1c2 cannot be 5"
seen = A cell that { GLOSS("sees", term: "sees") } all of a digit's places there loses it, so { $effect }.

# $targets: a list of digits, each with its places
# $first: one linking digit
xz = The one without it holds all its other digits, so { JOIN($targets, with: ", and ", each: "holder") }.

# $links: the digits that link the sets
# $targets: a list of digits, each with its places
doubly-linked = Neither can lack both, so each holds one of { AND($links) }, and all its other digits. So { JOIN($targets, with: ", and ", each: "holder") }.

# $links: the digits that link the sets
# $first, $second: one linking digit
# $targets: a list of digits, each with its places
xy-wing = C holds { OR($links) }, so A lacks { $first } or B lacks { $second }, and that set holds all its other digits. So { JOIN($targets, with: ", and ", each: "holder") }.

# $stem: the cell that the cases turn on
# $digits: a list of digits
stem = { $stem } is { OR($digits) }.

# $digit: a digit
# $set: a set's letter
# $targets: a list of digits, each with its places
petal = If it is { $digit }, { $set } lacks { $digit }, so { JOIN($targets, with: ", and ", each: "holder") }.

# $line: a row or column
# $block: the box that it crosses
crossing = A lies where { $line } crosses { $block }, B elsewhere in { $line }, and C elsewhere in { $block }:

# $either: the digits that only A has, if any
# $count: how many sets or cells there are
# $along: the digits of the line
# $line: a row or column
# $inside: the digits of the box
# $block: the box that it crosses
# $effect: the conclusion, as a clause such as "r1c2 cannot be 5"
sue-de-coq =
    { $either ->
        [0] These { $count } cells have room for { AND($along) } once each in { $line } and for { AND($inside) } once each in { $block }. That is just enough to fill them, so each is used there, and { $effect }.
        [one] These { $count } cells have room for { AND($along) } once each in { $line }, for { AND($inside) } once each in { $block }, and for { AND($either) } once in A. That is just enough to fill them, so each is used there, and { $effect }.
       *[other] These { $count } cells have room for { AND($along) } once each in { $line }, for { AND($inside) } once each in { $block }, and for { AND($either) } once each in A. That is just enough to fill them, so each is used there, and { $effect }.
    }

# $seers: the cells that lose candidates
# $lost: the digits that they lose
# $effect: the conclusion, as a clause such as "r1c2 cannot be 5"
one-digit-seen =
    { $seers ->
        [one] { AND($seers) } { GLOSS("sees", term: "sees") } all those places, so it cannot be { OR($lost) }.
       *[other] { AND($seers) } { GLOSS("see", term: "sees") } all those places, so they cannot be { OR($lost) }.
    }

# A large set, told by the rest of its house.
# $set: a set's letter
# $count: how many cells it has
# $digits: its digits
# $house: a row, column, box or other house
# $others: the other empty cells of the house
# $hidden: the digits that fit only in those, if any
large-set =
    { $hidden ->
        [0] { $set }: the { $count } empty cells of { $house } other than { AND($others) }, with { AND($digits) } between them
       *[other] { $set }: the { $count } empty cells of { $house } other than { AND($others) }. Only those can hold { OR($hidden) }, which leaves { $set } { AND($digits) }.
    }
