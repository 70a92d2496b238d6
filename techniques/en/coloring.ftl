### Remote pairs and simple colouring.

# $cells: a list of cells
# $digits: a list of digits
# $start, $end: the first and the last cell
# $effect: the conclusion, as a clause such as "r1c2 cannot be 5"
remote-pair = { AND($cells) } can each hold only { OR($digits) }, and each { GLOSS("sees", term: "sees") } the next, so the two digits alternate, and { $start } and { $end } differ. Cells that see both lose both digits, so { $effect }.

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
trap = { AND($ends) } have opposite colours. Cells that { GLOSS("see", term: "sees") } both lose { $digit }, so { $effect }.

# $clash: two cells of one colour
# $house: a row, column, box or other house
# $digit: a digit
# $effect: the conclusion, as a clause such as "r1c2 cannot be 5"
wrap = { AND($clash) } have the second colour, but { $house } can hold only one { $digit }. That colour is the false one, so { $effect }.
