### Multi-colouring and the 3D Medusa.

# $effect: the conclusion, as a clause such as "r1c2 cannot be 5"
# $root-digit, $root-cell: the first candidate to be coloured
# $color: a colour's letter
# $names: the letters of a cluster's two colours
start = Colouring shows that { $effect }. Give the { $root-digit } in { $root-cell } colour { $color }. Of each pair below exactly one is true, so one of { AND($names) } is true throughout and the other false.

# $names: the letters of a cluster's two colours
# $color: a colour's letter
# $root-digit, $root-cell: the first candidate to be coloured
start-second = Colour a second cluster { AND($names) }, starting with { $color } for the { $root-digit } in { $root-cell }.

# $house: a row, column, box or other house
# $to-digit: their digits
# $from-cell, $to-cell: a link's two cells
# $color: a colour's letter
link-in-house = { CAP($house) } has { A($to-digit) } only in { $from-cell } and { $to-cell }, so { $to-cell } gets { $color }.

# $to-cell: a link's two cells
# $from-digit, $to-digit: their digits
# $color: a colour's letter
link-in-cell = { $to-cell } has only { $from-digit } and { $to-digit }, so its { $to-digit } gets { $color }.

# $one-digit, $one-cell, $other-digit, $other-cell: two coloured candidates
# $color: a colour's letter
clash = The { $one-digit } in { $one-cell } and the { $other-digit } in { $other-cell } are both { $color }, but cannot both be true. So every candidate of colour { $color } is false.

# $cell: a cell
# $digits: a list of digits
# $color: a colour's letter
# $by: a list of that colour's candidates
emptied = { $cell } is { OR($digits) }, and colour { $color } would leave it nothing, with { AND($by, each: "candidate") }. So every candidate of colour { $color } is false.

# Used by `emptied`.
# $digit: a digit
# $cell: a cell
candidate = { $digit } in { $cell }

# $one-digit, $one-cell, $other-digit, $other-cell: two coloured candidates
# $effect: the conclusion, as a clause such as "r1c2 cannot be 5"
trap = The { $one-digit } in { $one-cell } and the { $other-digit } in { $other-cell } differ in colour, so one is true. Either way, { $effect }.

# $one, $other: two coloured cells
# $one_color, $other_color, $start_color, $end_color: the letter of that cell's colour
# $start, $end: cells of the opposite colours
# $digit: a digit
# $effect: the conclusion, as a clause such as "r1c2 cannot be 5"
bridge = { $one } ({ $one_color }) { GLOSS("sees", term: "sees") } { $other } ({ $other_color }), so those colours are not both true, and { $start } ({ $start_color }) or { $end } ({ $end_color }) is { $digit }. Either way, { $effect }.

# $color: a colour's letter
# $one, $other: two coloured cells
# $seen, $other_seen: the cells that they see
# $seen_color, $other_seen_color: the letter of that cell's colour
# $names: the letters of a cluster's two colours
squeeze = Colour { $color } meets both colours of the other cluster: { $one } { GLOSS("sees", term: "sees") } { $seen } ({ $seen_color }), and { $other } sees { $other_seen } ({ $other_seen_color }). One of those is true, so every candidate of colour { $color } is false.
