### The M-wing and the WXYZ-wing.

# $start, $end: the cells at the ends
# $digits: a list of digits
# $x: the digits that the cases turn on
# $near, $bend: the cells between
# $inward, $outward: the two houses that meet at the bend
# $z: the digit that is removed
# $effect: the conclusion, as a clause such as "r1c2 cannot be 5"
m = { $start } is { OR($digits) }. If it is { $x }, { $near } is not, so the { $x } of { $inward } is in { $bend }, its only other place. That leaves { $outward } only { $end } for its { $z }. So { $start } or { $end } is { $z }. Cells that { GLOSS("see", term: "sees") } both lose { $z }, so { $effect }.

# $holders: the cells that may hold the removed digit
# $members: a list of cells, each with its candidates
# $others: the other three digits
# $z: the digit that is removed
# $effect: the conclusion, as a clause such as "r1c2 cannot be 5"
wxyz =
    { $holders ->
        [2] Four cells share four digits: { AND($members, each: "member") }. For each of { AND($others) }, the cells that have it { GLOSS("see", term: "sees") } each other, so those digits fill three cells at most, and { OR($holders) } is { $z }. Cells that see both lose { $z }, so { $effect }.
       *[other] Four cells share four digits: { AND($members, each: "member") }. For each of { AND($others) }, the cells that have it { GLOSS("see", term: "sees") } each other, so those digits fill three cells at most, and { OR($holders) } is { $z }. Cells that see them all lose { $z }, so { $effect }.
    }

# Used by `wxyz`.
# $cell: a cell
# $digits: a list of digits
member = { $cell } ({ JOIN($digits, with: " ") })
