### XY-, XYZ- and W-wings.

# $pivot: the cell in the middle of the pattern
# $pivot_digits, $first_digits, $second_digits: each cell's candidates
# $first, $second: the two wing cells
# $x, $y: the digits that the cases turn on
# $z: the digit that is removed
# $effect: the conclusion, as a clause such as "r1c2 cannot be 5"
# $seers: the cells that lose candidates
# $lost: the digits that they lose
xy = { $pivot } ({ JOIN($pivot_digits, with: " ") }) { GLOSS("sees", term: "sees") } { $first } ({ JOIN($first_digits, with: " ") }) and { $second } ({ JOIN($second_digits, with: " ") }). If { $pivot } is { $x }, { $first } is { $z }; if it is { $y }, { $second } is { $z }. { seen-by-both }.

# $pivot: the cell in the middle of the pattern
# $pivot_digits, $first_digits, $second_digits: each cell's candidates
# $first, $second: the two wing cells
# $x, $y: the digits that the cases turn on
# $z: the digit that is removed
# $effect: the conclusion, as a clause such as "r1c2 cannot be 5"
# $seers: the cells that lose candidates
# $lost: the digits that they lose
xyz = { $pivot } ({ JOIN($pivot_digits, with: " ") }) { GLOSS("sees", term: "sees") } { $first } ({ JOIN($first_digits, with: " ") }) and { $second } ({ JOIN($second_digits, with: " ") }). If { $pivot } is { $x }, { $first } is { $z }; if it is { $y }, { $second } is { $z }; otherwise it is { $z } itself. { seen-by-all }.

# $first, $second: the two wing cells
# $digits: a list of digits
# $house: a row, column, box or other house
# $x: the digits that the cases turn on
# $near, $far: the two places in the house
# $z: the digit that is removed
# $effect: the conclusion, as a clause such as "r1c2 cannot be 5"
# $seers: the cells that lose candidates
# $lost: the digits that they lose
w = { $first } and { $second } can each hold only { OR($digits) }. { CAP($house) }'s { $x } is in { $near }, which { GLOSS("sees", term: "sees") } { $first }, or { $far }, which sees { $second }. So they are not both { $x }, and one is { $z }. { seen-by-both }.

# Used by `xy`, `xyz`, `w`.
# $seers: the cells that lose candidates
# $lost: the digits that they lose
seen-by-all =
    { $seers ->
        [one] { AND($seers) } { GLOSS("sees", term: "sees") } them all, so it cannot be { OR($lost) }
       *[other] { AND($seers) } { GLOSS("see", term: "sees") } them all, so they cannot be { OR($lost) }
    }

# Used by `xy`, `xyz`, `w`.
# $seers: the cells that lose candidates
# $lost: the digits that they lose
seen-by-both =
    { $seers ->
        [one] { AND($seers) } { GLOSS("sees", term: "sees") } both, so it cannot be { OR($lost) }
       *[other] { AND($seers) } { GLOSS("see", term: "sees") } both, so they cannot be { OR($lost) }
    }
