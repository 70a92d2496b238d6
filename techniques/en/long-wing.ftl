### The M-wing and the WXYZ-wing.

# $start, $end: the cells at the ends
# $digits: a list of digits
# $x: the digits that the cases turn on
# $near, $bend: the cells between
# $inward, $outward: the two houses that meet at the bend
# $z: the digit that is removed
# $effect: the conclusion, as a clause such as "r1c2 cannot be 5"
# $seers: the cells that lose candidates
# $lost: the digits that they lose
m = { $start } is { OR($digits) }. If it is { $x }, { $near } is not, so the { $x } of { $inward } is in { $bend }, its only other place. That leaves { $outward } only { $end } for its { $z }. So { $start } or { $end } is { $z }. { seen-by-both }.

# $holders: the cells that may hold the removed digit
# $members: a list of cells, each with its candidates
# $others: the other three digits
# $z: the digit that is removed
# $effect: the conclusion, as a clause such as "r1c2 cannot be 5"
# $seers: the cells that lose candidates
# $lost: the digits that they lose
wxyz =
    { $holders ->
        [2] Four cells share four digits: { AND($members, each: "member") }. For each of { AND($others) }, the cells that have it { GLOSS("see", term: "sees") } each other, so those digits fill three cells at most, and { OR($holders) } is { $z }. { seen-by-both }.
       *[other] Four cells share four digits: { AND($members, each: "member") }. For each of { AND($others) }, the cells that have it { GLOSS("see", term: "sees") } each other, so those digits fill three cells at most, and { OR($holders) } is { $z }. { seen-by-all }.
    }

# Used by `wxyz`.
# $cell: a cell
# $digits: a list of digits
member = { $cell } ({ JOIN($digits, with: " ") })

# Used by `m`, `wxyz`.
# $seers: the cells that lose candidates
# $lost: the digits that they lose
seen-by-all =
    { $seers ->
        [one] { AND($seers) } { GLOSS("sees", term: "sees") } them all, so it cannot be { OR($lost) }
       *[other] { AND($seers) } { GLOSS("see", term: "sees") } them all, so they cannot be { OR($lost) }
    }

# Used by `m`, `wxyz`.
# $seers: the cells that lose candidates
# $lost: the digits that they lose
seen-by-both =
    { $seers ->
        [one] { AND($seers) } { GLOSS("sees", term: "sees") } both, so it cannot be { OR($lost) }
       *[other] { AND($seers) } { GLOSS("see", term: "sees") } both, so they cannot be { OR($lost) }
    }
