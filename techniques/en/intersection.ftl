### Pointing and box-line.

# $base: the house where the digit is confined
# $digit: a digit
# $cover: the house that it is confined to
# $cells: a list of cells
# $effect: the conclusion, as a clause such as "r1c2 cannot be 5"
# $places: the same cells as alternatives, or as a stretch of a line
confined = In { $base }, { A($digit) } fits only in { $cover } ({ OR($cells) }), so { $effect }.

# This and the next two are the $places.
# $cells: a list of cells
places = { OR($cells) }

# $row, $first, $last: the numbers of the row and of two columns
row-stretch = row { $row }, columns { $first } to { $last }

# $column, $first, $last: the numbers of the column and of two rows
column-stretch = column { $column }, rows { $first } to { $last }
