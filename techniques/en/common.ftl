### Clauses that close the sentences of every family, and the glossary.

# This and `removes` are the $effect of other messages, with no capital or stop.
# $cell: a cell
# $digit: a digit
places = { $cell } is { $digit }

# $groups: a list, each item with its cells and digits
removes = { JOIN($groups, with: "; ", last: "; and ", pair: ", and ", each: "removal") }

# Used by `removes`.
# $cells: a list of cells
# $digits: a list of digits
removal = { AND($cells) } cannot be { OR($digits) }

# The glossary, for the words that GLOSS marks.
house = A house is a row, a column or a box.

sees = Two cells see each other if they share a row, column or box, so they cannot hold the same digit.
fin = A fin is a spare place for the digit, without which the pattern would be exact.
almost-locked-set = An almost locked set is a group of cells in one row, column or box with one more digit than cells. If it lacks any one of its digits, it must hold all the others.
