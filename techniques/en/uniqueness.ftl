### Uniqueness: first the deadly pattern, then what avoiding it forces. A "grave" is a BUG.

# $cells: a list of cells
rectangle = { AND($cells) } form a rectangle in two boxes.

# $values: a list of cells, each with its digit
not-given =
    { $values ->
        [one] None is a given: { AND($values, each: "value") } was filled in while solving.
       *[other] None is a given: { AND($values, each: "value") } were filled in while solving.
    }

# Used by `not-given`.
# $digit: a digit
# $cell: a cell
value = the { $digit } in { $cell }

# $pair: the pattern's two digits
swap = If all four were { OR($pair) }, swapping them would give a second solution, and we assume there is only one.

# $cells: a list of cells
# $pair: the pattern's two digits
loop = { AND($cells) } form a loop, with exactly two cells in every row, column and box that it touches. If all of them were { OR($pair) }, swapping those digits would give a second solution, and we assume that the puzzle has only one.

# $groups: a list, each item with its cells and digits
grave = Set aside { JOIN($groups, with: ", ", last: ", and ", each: "extra") }. Then every empty cell has two candidates, and each candidate comes exactly twice in its row, column and box. A solution made of these alone would give a second, with the other candidate in every cell, and we assume that the puzzle has only one.

# Used by `grave`.
# $digits: a list of digits
# $cells: a list of cells
extra = the { AND($digits) } in { AND($cells) }

# $floor: the cells with no other candidate
# $pair: the pattern's two digits
# $effect: the conclusion, as a clause such as "r1c2 cannot be 5"
one-cell = { AND($floor) } can only be { OR($pair) }, so { $effect } (type 1).

# $escapes: the cells that can break the pattern
# $effect: the conclusion, as a clause such as "r1c2 cannot be 5"
one-cell-left = Only { AND($escapes) } can still prevent that, so { $effect } (type 1).

# $escapes: the cells that can break the pattern
# $extras: their other candidates
# $effect: the conclusion, as a clause such as "r1c2 cannot be 5"
grave-one-cell = The only way out is for { AND($escapes) } to be { OR($extras) }, so { $effect } (type 1).

# $escapes: the cells that can break the pattern
# $digit: a digit
# $effect: the conclusion, as a clause such as "r1c2 cannot be 5"
# $number: the number of the type
# $seers: the cells that lose candidates
# $lost: the digits that they lose
one-digit =
    { $escapes ->
        [2] Their only other candidate is the { $digit } in { AND($escapes) }, so one of those is { $digit }. { seen-by-both } (type { $number }).
       *[other] Their only other candidate is the { $digit } in { AND($escapes) }, so one of those is { $digit }. { seen-by-all } (type { $number }).
    }

# $escapes: the cells that can break the pattern
# $digit: a digit
# $effect: the conclusion, as a clause such as "r1c2 cannot be 5"
# $number: the number of the type
# $seers: the cells that lose candidates
# $lost: the digits that they lose
grave-one-digit =
    { $escapes ->
        [2] So { OR($escapes) } must be { $digit }. { seen-by-both } (type { $number }).
       *[other] So { OR($escapes) } must be { $digit }. { seen-by-all } (type { $number }).
    }

# $extras: their other candidates
# $escapes: the cells that can break the pattern
naked-set = The only other candidates in these cells are { AND($extras) }, in { AND($escapes) }, so one of those is { OR($extras) }.

# $escapes: the cells that can break the pattern
# $extras: their other candidates
grave-naked-set = So { OR($escapes) } must be { OR($extras) }.

# $partners: the other cells of the set
# $house: a row, column, box or other house
# $digits: a list of digits
# $effect: the conclusion, as a clause such as "r1c2 cannot be 5"
with-partners =
    { $partners ->
        [one] In { $house }, { AND($partners) } can hold only { OR($digits) }. With the cell that takes the extra digit, that makes two cells for as many digits. They use up { AND($digits) }, so { $effect } (type 3).
        [2] In { $house }, { AND($partners) } can hold only { OR($digits) }. With the cell that takes the extra digit, that makes three cells for as many digits. They use up { AND($digits) }, so { $effect } (type 3).
        [3] In { $house }, { AND($partners) } can hold only { OR($digits) }. With the cell that takes the extra digit, that makes four cells for as many digits. They use up { AND($digits) }, so { $effect } (type 3).
        [4] In { $house }, { AND($partners) } can hold only { OR($digits) }. With the cell that takes the extra digit, that makes five cells for as many digits. They use up { AND($digits) }, so { $effect } (type 3).
       *[other] In { $house }, { AND($partners) } can hold only { OR($digits) }. With the cell that takes the extra digit, that makes six cells for as many digits. They use up { AND($digits) }, so { $effect } (type 3).
    }

# $barred: the set's digits outside the pair, if any
# $floor: the cells with no other candidate
# $pair: the pattern's two digits
# $escapes: the cells that can break the pattern
# $house: a row, column, box or other house
# $digits: a list of digits
# $partners: the other cells of the set
hidden-set =
    { $barred ->
        [0] { AND($floor) } can only be { OR($pair) }, so at most one of { AND($escapes) } is { OR($pair) }. In { $house }, the digits { AND($digits) } fit only in those two cells and in { AND($partners) }.
       *[other] { AND($floor) } can only be { OR($pair) }, so at most one of { AND($escapes) } is { OR($pair) }. In { $house }, the digits { AND($digits) } fit only in those two cells and in { AND($partners) }, and neither of the two can be { OR($barred) }.
    }

# $partners: the other cells of the set
# $effect: the conclusion, as a clause such as "r1c2 cannot be 5"
hidden-set-fills =
    { $partners ->
        [one] The two cells take just one of these digits, and the other must go in { AND($partners) }, so { $effect } (type 3).
       *[other] The two cells take just one of these digits, and the others must go in { AND($partners) }, so { $effect } (type 3).
    }

# $floor: the cells with no other candidate
# $pair: the pattern's two digits
# $escapes: the cells that can break the pattern
# $house: a row, column, box or other house
# $digit: a digit
# $effect: the conclusion, as a clause such as "r1c2 cannot be 5"
conjugate-pair = { AND($floor) } can only be { OR($pair) }, so { OR($escapes) } must take a third digit. In { $house }, { A($digit) } fits only in those two cells. One is { $digit } and the other takes the third digit, so { $effect } (type 4).

# $escapes: the cells that can break the pattern
# $house: a row, column, box or other house
# $digit: a digit
# $effect: the conclusion, as a clause such as "r1c2 cannot be 5"
grave-conjugate-pair = So { OR($escapes) } must take a digit that was set aside. In { $house }, { A($digit) } fits only in those two cells. One is { $digit } and the other takes the digit set aside, so { $effect } (type 4).

# $floor: the cells with no other candidate
# $pair: the pattern's two digits
# $houses: a list of houses
# $digit: a digit
# $escapes: the cells that can break the pattern
# $other: the pair's other digit
# $effect: the conclusion, as a clause such as "r1c2 cannot be 5"
parallel-lines = { AND($floor) } can only be { OR($pair) }, and in { AND($houses) } { A($digit) } fits only in the rectangle. If either of { AND($escapes) } were { $digit }, then { AND($floor) } would both be { $other } and the last corner { $digit }, making all four { OR($pair) }. So { $effect } (type 6).

# $floor: the cells with no other candidate
# $pair: the pattern's two digits
# $houses: a list of houses
# $digit: a digit
# $crossing: the corner where the lines cross
# $other: the pair's other digit
# $sides: the corners beside it
# $effect: the conclusion, as a clause such as "r1c2 cannot be 5"
crossing-lines = { AND($floor) } can only be { OR($pair) }, and in { AND($houses) } { A($digit) } fits only in the rectangle. If { AND($crossing) } were { $other }, then { AND($sides) } would both be { $digit } and { AND($floor) } would be { $other }, making all four { OR($pair) }. So { $effect }.

# Used by `one-digit`, `grave-one-digit`.
# $seers: the cells that lose candidates
# $lost: the digits that they lose
seen-by-all =
    { $seers ->
        [one] { AND($seers) } { GLOSS("sees", term: "sees") } them all, so it cannot be { OR($lost) }
       *[other] { AND($seers) } { GLOSS("see", term: "sees") } them all, so they cannot be { OR($lost) }
    }

# Used by `one-digit`, `grave-one-digit`.
# $seers: the cells that lose candidates
# $lost: the digits that they lose
seen-by-both =
    { $seers ->
        [one] { AND($seers) } { GLOSS("sees", term: "sees") } both, so it cannot be { OR($lost) }
       *[other] { AND($seers) } { GLOSS("see", term: "sees") } both, so they cannot be { OR($lost) }
    }
