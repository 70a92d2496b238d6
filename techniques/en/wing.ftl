### XY-, XYZ- and W-wings.

# $pivot: the cell in the middle of the pattern
# $pivot_digits, $first_digits, $second_digits: each cell's candidates
# $first, $second: the two wing cells
# $x, $y: the digits that the cases turn on
# $z: the digit that is removed
# $effect: the conclusion, as a clause such as "r1c2 cannot be 5"
xy = { $pivot } ({ JOIN($pivot_digits, with: " ") }) { GLOSS("sees", term: "sees") } { $first } ({ JOIN($first_digits, with: " ") }) and { $second } ({ JOIN($second_digits, with: " ") }). If { $pivot } is { $x }, { $first } is { $z }; if it is { $y }, { $second } is { $z }. Cells that see both lose { $z }, so { $effect }.

# $pivot: the cell in the middle of the pattern
# $pivot_digits, $first_digits, $second_digits: each cell's candidates
# $first, $second: the two wing cells
# $x, $y: the digits that the cases turn on
# $z: the digit that is removed
# $effect: the conclusion, as a clause such as "r1c2 cannot be 5"
xyz = { $pivot } ({ JOIN($pivot_digits, with: " ") }) { GLOSS("sees", term: "sees") } { $first } ({ JOIN($first_digits, with: " ") }) and { $second } ({ JOIN($second_digits, with: " ") }). If { $pivot } is { $x }, { $first } is { $z }; if it is { $y }, { $second } is { $z }; otherwise it is { $z } itself. Cells that see all three lose { $z }, so { $effect }.

# $first, $second: the two wing cells
# $digits: a list of digits
# $house: a row, column, box or other house
# $x: the digits that the cases turn on
# $near, $far: the two places in the house
# $z: the digit that is removed
# $effect: the conclusion, as a clause such as "r1c2 cannot be 5"
w = { $first } and { $second } can each hold only { OR($digits) }. { CAP($house) }'s { $x } is in { $near }, which { GLOSS("sees", term: "sees") } { $first }, or { $far }, which sees { $second }. So they are not both { $x }, and one is { $z }. Cells that see both lose { $z }, so { $effect }.
