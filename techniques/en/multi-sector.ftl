### MSLS and SK loops.

# $count: how many cells there are
# $rows, $columns: lists of houses
crossings = A count will show that { $count } cells use up all their possible digits. They are the empty cells where { AND($rows) } cross { AND($columns) }.

# $count: how many cells there are
# $pivots: four cells
loop = A count will show that a loop of { $count } cells uses up all its possible digits. They are the empty cells that share a box and a line with one of the pivots { AND($pivots) }.

# $links: a list of houses, each with its digits
# $sizes: how many digits each house has
# $count: how many cells there are
links = All their candidates are among these: { JOIN($links, with: "; ", each: "link") }. A { GLOSS("house", term: "house") } supplies a digit only once, so that is { JOIN($sizes, with: " + ") } = { $count } digits for { $count } cells.

# Used by `links`.
# $digits: a list of digits
# $house: a row, column, box or other house
link = { AND($digits) } in { $house }

# $effect: the conclusion, as a clause such as "r1c2 cannot be 5"
used-up = The cells need every one of them, and leave none for the rest of those houses. So { $effect }.
