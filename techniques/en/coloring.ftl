### Remote pairs and simple colouring.

# $cells: a list of cells
# $digits: a list of digits
# $start, $end: the first and the last cell
# $effect: the conclusion, as a clause such as "r1c2 cannot be 5"
# $seers: the cells that lose candidates
# $lost: the digits that they lose
remote-pair = { AND($cells) } can each hold only { OR($digits) }, and each { GLOSS("sees", term: "sees") } the next, so the two digits alternate, and { $start } and { $end } differ. { seen-by-both }.

# $digit: a digit
# $links: a list of houses, each with its two places
# $first_color, $second_color: the cells of each colour
colors = { CAP(A($digit)) } has just two places in { AND($links, each: "link") }. Give each pair opposite colours: the first colour goes to { AND($first_color) }, and the second to { AND($second_color) }. One colour is { $digit } everywhere and the other nowhere.

# Used by `colors`.
# $house: a row, column, box or other house
# $one, $other: the two places
link = { $house } ({ $one }, { $other })

# $ends: two cells
# $digit: a digit
# $effect: the conclusion, as a clause such as "r1c2 cannot be 5"
# $seers: the cells that lose candidates
# $lost: the digits that they lose
trap = { AND($ends) } have opposite colours. { seen-by-both }.

# $clash: two cells of one colour
# $house: a row, column, box or other house
# $digit: a digit
# $effect: the conclusion, as a clause such as "r1c2 cannot be 5"
wrap = { AND($clash) } have the second colour, but { $house } can hold only one { $digit }. That colour is the false one, so { $effect }.

# Used by `remote-pair`, `trap`.
# $seers: the cells that lose candidates
# $lost: the digits that they lose
seen-by-both =
    { $seers ->
        [one] { AND($seers) } { GLOSS("sees", term: "sees") } both, so it cannot be { OR($lost) }
       *[other] { AND($seers) } { GLOSS("see", term: "sees") } both, so they cannot be { OR($lost) }
    }
