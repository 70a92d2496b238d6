### Aligned exclusion.

# $base: the cells taken together, each with its candidates
# $excluders: the cells that see them all, likewise
look =
    { $base ->
        [2] Take { AND($base, each: "member") } together. Both { GLOSS("see", term: "sees") } { AND($excluders, each: "member") }.
       *[other] Take { AND($base, each: "member") } together. All three { GLOSS("see", term: "sees") } { AND($excluders, each: "member") }.
    }

# Used by `look`.
# $cell: a cell
# $digits: a list of digits
member = { $cell } ({ OR($digits) })

# $cell: a cell
# $digit: a digit
suppose = Suppose that { $cell } is { $digit }.

# $cell: a cell
# $digit: a digit
# $clash: an earlier cell with the same digit
clash = { $cell } cannot be { $digit }: it sees the { $digit } in { $clash }.

# $chosen-cell, $chosen-digit: an earlier choice
# $cell: a cell
# $digit: a digit
# $clash: an earlier cell with the same digit
clash-after = If { $chosen-cell } is { $chosen-digit }, { $cell } cannot be { $digit }: it sees the { $digit } in { $clash }.

# $choices: a list of cells, each with a digit
# $emptied: the cell left without a candidate
emptied = If { JOIN($choices, with: " and ", each: "choice") }, { $emptied } has nothing left.

# Used by `emptied`.
# $cell: a cell
# $digit: a digit
choice = { $cell } is { $digit }

# $effect: the conclusion, as a clause such as "r1c2 cannot be 5"
conclude = Every case fails, so { $effect }.
