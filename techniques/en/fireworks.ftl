### Fireworks.

# $home: the pivot's box
# $row, $column: the pivot's lines
# $digits: a list of digits
# $across, $down: their cells outside the box
# $pivot: the cell in the middle of the pattern
pivot = Outside { $home }, { $row } has no place for { OR($digits) } but { $across }, and { $column } none but { $down }. A digit that is in neither cell is in the box for both lines, and so in { $pivot }.

# $digits: a list of digits
# $cells: a list of cells
count = So { AND($digits) } fill { AND($cells) }, one each.

# $digits: a list of digits
# $cells: a list of cells
# $effect: the conclusion, as a clause such as "r1c2 cannot be 5"
count-and-remove = So { AND($digits) } fill { AND($cells) }, one each: { $effect }.

# $effect: the conclusion, as a clause such as "r1c2 cannot be 5"
beside = No digit takes both outer cells, so its row or its column has it inside the box. So { $effect }.
