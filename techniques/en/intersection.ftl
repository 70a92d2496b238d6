### Pointing and box-line.

# $base: the house where the digit is confined
# $digit: a digit
# $cover: the house that it is confined to
# $cells: a list of cells
# $effect: the conclusion, as a clause such as "r1c2 cannot be 5"
confined = In { $base }, { A($digit) } fits only in { $cover } ({ OR($cells) }), so { $effect }.
