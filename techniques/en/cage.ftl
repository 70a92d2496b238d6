### Cages, innies and outies.

# $sum-cells: the cells whose sum is known
# $sum-total: their sum
cage = The cage of { AND($sum-cells) } adds up to { $sum-total }.

# $sum-houses: the houses that are added up
# $sum-cages: a list of the cages' sums
# $sum-whole: the sum of all those houses
# $sum-caged: the total of those sums
# $sum-total: their sum
# $sum-cells: the cells whose sum is known
# $sum-each: the sum of one house
innies =
    { $sum-houses ->
        [one] { $sum-cages ->
            [one] { CAP(AND($sum-houses)) } adds up to { $sum-whole }, and the cage inside it to { $sum-caged }. That leaves { $sum-whole } − { $sum-caged } = { $sum-total } for { AND($sum-cells) }.
           *[other] { CAP(AND($sum-houses)) } adds up to { $sum-whole }, and the cages inside it to { JOIN($sum-cages, with: " + ") } = { $sum-caged }. That leaves { $sum-whole } − { $sum-caged } = { $sum-total } for { AND($sum-cells) }.
        }
       *[other] { $sum-cages ->
            [one] { CAP(AND($sum-houses)) } add up to { COUNT($sum-houses) } × { $sum-each } = { $sum-whole }, and the cage inside them to { $sum-caged }. That leaves { $sum-whole } − { $sum-caged } = { $sum-total } for { AND($sum-cells) }.
           *[other] { CAP(AND($sum-houses)) } add up to { COUNT($sum-houses) } × { $sum-each } = { $sum-whole }, and the cages inside them to { JOIN($sum-cages, with: " + ") } = { $sum-caged }. That leaves { $sum-whole } − { $sum-caged } = { $sum-total } for { AND($sum-cells) }.
        }
    }

# $sum-houses: the houses that are added up
# $sum-cages: a list of the cages' sums
# $sum-whole: the sum of all those houses
# $sum-caged: the total of those sums
# $sum-total: their sum
# $sum-cells: the cells whose sum is known
# $sum-each: the sum of one house
outies =
    { $sum-houses ->
        [one] { $sum-cages ->
            [one] { CAP(AND($sum-houses)) } adds up to { $sum-whole }, and the cage over it to { $sum-caged }. That leaves { $sum-caged } − { $sum-whole } = { $sum-total } for { AND($sum-cells) }, outside.
           *[other] { CAP(AND($sum-houses)) } adds up to { $sum-whole }, and the cages over it to { JOIN($sum-cages, with: " + ") } = { $sum-caged }. That leaves { $sum-caged } − { $sum-whole } = { $sum-total } for { AND($sum-cells) }, outside.
        }
       *[other] { $sum-cages ->
            [one] { CAP(AND($sum-houses)) } add up to { COUNT($sum-houses) } × { $sum-each } = { $sum-whole }, and the cage over them to { $sum-caged }. That leaves { $sum-caged } − { $sum-whole } = { $sum-total } for { AND($sum-cells) }, outside.
           *[other] { CAP(AND($sum-houses)) } add up to { COUNT($sum-houses) } × { $sum-each } = { $sum-whole }, and the cages over them to { JOIN($sum-cages, with: " + ") } = { $sum-caged }. That leaves { $sum-caged } − { $sum-whole } = { $sum-total } for { AND($sum-cells) }, outside.
        }
    }

# $sum-open: the empty cells
# $sum-filled: the digits already in the cells
# $sum-total: their sum
# $sum-left: what the empty cells must add up to
filled =
    { $sum-open ->
        [one] With { AND($sum-filled) } filled in, { AND($sum-open) } must be { $sum-total } − { JOIN($sum-filled, with: " − ") } = { $sum-left }.
       *[other] With { AND($sum-filled) } filled in, { AND($sum-open) } must make { $sum-total } − { JOIN($sum-filled, with: " − ") } = { $sum-left }.
    }

# $sum-left: what the empty cells must add up to
# $ways: a list of sets of digits
ways = Their candidates make { $sum-left } only as { OR($ways, each: "way") }.

# Used by `ways`.
# $item: one set of digits
way = { JOIN($item, with: "+") }

# $digit: a digit
# $cell: a cell
# $rest: the number that would be needed
# $other: the other empty cell
partner = { CAP(A($digit)) } in { $cell } would need { $rest } in { $other }, which cannot hold it.

# Used by `misfits`, `cage-in-case`, `innies-in-case` and others.
# $cell: a cell
# $digits: a list of digits
member = { $cell } ({ JOIN($digits, with: " ") })

# $sum-members: the empty cells, each with its candidates
# $sum-left: what the empty cells must add up to
# $groups: a list, each item with its cells and digits
misfits = From { AND($sum-members, each: "member") }, no way to make { $sum-left } has { JOIN($groups, with: ", or ", each: "misfit") }.

# Used by `misfits`.
# $digits: a list of digits
# $cells: a list of cells
misfit = { OR($digits) } in { OR($cells) }

# $smallest: the other cells' smallest candidates
# $cell: a cell
# $least: their sum
# $left: what the empty cells must add up to
# $limit: the bound for this cell
at-most =
    { $smallest ->
        [one] Apart from { $cell }, the cells make at least { $least }, which leaves it at most { $left } − { $least } = { $limit }.
       *[other] Apart from { $cell }, the cells make at least { JOIN($smallest, with: " + ") } = { $least }, which leaves it at most { $left } − { $least } = { $limit }.
    }

# $largest: the other cells' largest candidates
# $cell: a cell
# $most: their sum
# $left: what the empty cells must add up to
# $limit: the bound for this cell
at-least =
    { $largest ->
        [one] Apart from { $cell }, the cells make at most { $most }, which leaves it at least { $left } − { $most } = { $limit }.
       *[other] Apart from { $cell }, the cells make at most { JOIN($largest, with: " + ") } = { $most }, which leaves it at least { $left } − { $most } = { $limit }.
    }

# $places: a list of digits, each with its places
needs = Every way uses { JOIN($places, with: ", and ", each: "need") }. Cells that { GLOSS("see", term: "sees") } all those places lose the digit.

# Used by `needs`.
# $digit: a digit
# $cells: a list of cells
need = { A($digit) }, in { OR($cells) }

# $effect: the conclusion, as a clause such as "r1c2 cannot be 5"
so = So { $effect }.

# $cage: a cage's cells
where-cage = Nothing is wrong so far. Look at the cage of { AND($cage) }.

# $houses: a list of houses
where-houses = Nothing is wrong so far. Add up the cages around { AND($houses) }.

# $causes: a list of what ruled candidates out, which may be empty
# $effect: the conclusion, as a clause such as "r1c2 cannot be 5"
# $sum-total: their sum
# $sum-first: the cage's first cell
# $sum-left: what the empty cells must add up to
# $sum-members: the empty cells, each with its candidates
cage-in-case =
    { $causes ->
        [0] { $effect }: the { $sum-total } cage at { $sum-first } needs { $sum-left } from { AND($sum-members, each: "member") }.
       *[other] { $effect }: after { AND($causes) }, the { $sum-total } cage at { $sum-first } needs { $sum-left } from { AND($sum-members, each: "member") }.
    }

# $causes: a list of what ruled candidates out, which may be empty
# $effect: the conclusion, as a clause such as "r1c2 cannot be 5"
# $sum-houses: the houses that are added up
# $sum-caged: the total of those sums
# $sum-left: what the empty cells must add up to
# $sum-members: the empty cells, each with its candidates
innies-in-case =
    { $causes ->
        [0] { $effect }: the cages inside { AND($sum-houses) }, which add up to { $sum-caged }, call for { $sum-left } from { AND($sum-members, each: "member") }.
       *[other] { $effect }: after { AND($causes) }, the cages inside { AND($sum-houses) }, which add up to { $sum-caged }, call for { $sum-left } from { AND($sum-members, each: "member") }.
    }

# $causes: a list of what ruled candidates out, which may be empty
# $effect: the conclusion, as a clause such as "r1c2 cannot be 5"
# $sum-houses: the houses that are added up
# $sum-caged: the total of those sums
# $sum-left: what the empty cells must add up to
# $sum-members: the empty cells, each with its candidates
outies-in-case =
    { $causes ->
        [0] { $effect }: the cages over { AND($sum-houses) }, which add up to { $sum-caged }, call for { $sum-left } from { AND($sum-members, each: "member") }.
       *[other] { $effect }: after { AND($causes) }, the cages over { AND($sum-houses) }, which add up to { $sum-caged }, call for { $sum-left } from { AND($sum-members, each: "member") }.
    }

# $causes: a list of what ruled candidates out, which may be empty
# $sum-total: their sum
# $sum-first: the cage's first cell
# $sum-left: what the empty cells must add up to
# $sum-members: the empty cells, each with its candidates
cage-fails =
    { $causes ->
        [0] Now the { $sum-total } cage at { $sum-first } needs { $sum-left } from { AND($sum-members, each: "member") }, which cannot be done.
       *[other] Now, after { AND($causes) }, the { $sum-total } cage at { $sum-first } needs { $sum-left } from { AND($sum-members, each: "member") }, which cannot be done.
    }

# $causes: a list of what ruled candidates out, which may be empty
# $sum-houses: the houses that are added up
# $sum-caged: the total of those sums
# $sum-left: what the empty cells must add up to
# $sum-members: the empty cells, each with its candidates
innies-fail =
    { $causes ->
        [0] Now the cages inside { AND($sum-houses) }, which add up to { $sum-caged }, call for { $sum-left } from { AND($sum-members, each: "member") }, which cannot be done.
       *[other] Now, after { AND($causes) }, the cages inside { AND($sum-houses) }, which add up to { $sum-caged }, call for { $sum-left } from { AND($sum-members, each: "member") }, which cannot be done.
    }

# $causes: a list of what ruled candidates out, which may be empty
# $sum-houses: the houses that are added up
# $sum-caged: the total of those sums
# $sum-left: what the empty cells must add up to
# $sum-members: the empty cells, each with its candidates
outies-fail =
    { $causes ->
        [0] Now the cages over { AND($sum-houses) }, which add up to { $sum-caged }, call for { $sum-left } from { AND($sum-members, each: "member") }, which cannot be done.
       *[other] Now, after { AND($causes) }, the cages over { AND($sum-houses) }, which add up to { $sum-caged }, call for { $sum-left } from { AND($sum-members, each: "member") }, which cannot be done.
    }
