### Trials, and the numbered lines of every argument by cases.

# $cell: a cell
# $digits: a list of digits
# $digit: a digit
suppose = { $cell } is { OR($digits) }. Suppose it is { $digit }.

# $causes: a list of what ruled candidates out, which may be empty
# $cell: a cell
# $digit: a digit
# $took: a clause that says which cause took which digits
last-digit =
    { $causes ->
        [0] { $cell } can only be { $digit }.
       *[other] { $cell } can only be { $digit }: { $took }.
    }

# $causes: a list of what ruled candidates out, which may be empty
# $cell: a cell
# $digit: a digit
# $house: a row, column, box or other house
last-place =
    { $causes ->
        [0] { $cell } is { $digit }: the position leaves no other place in { $house }.
        [one] { $cell } is { $digit }: { AND($causes) } leaves no other place in { $house }.
       *[other] { $cell } is { $digit }: { AND($causes) } leave no other place in { $house }.
    }

# $causes: a list of what ruled candidates out, which may be empty
# $effect: the conclusion, as a clause such as "r1c2 cannot be 5"
# $house: a row, column, box or other house
# $digit: a digit
# $cover: the house that it is confined to
confined =
    { $causes ->
        [0] { $effect }: the position confines { $house }'s { $digit } to { $cover }.
        [one] { $effect }: { AND($causes) } confines { $house }'s { $digit } to { $cover }.
       *[other] { $effect }: { AND($causes) } confine { $house }'s { $digit } to { $cover }.
    }

# $causes: a list of what ruled candidates out, which may be empty
# $cells: a list of cells
# $effect: the conclusion, as a clause such as "r1c2 cannot be 5"
# $digits: a list of digits
# $cover: the house that it is confined to
naked-set =
    { $causes ->
        [0] { $cells ->
            [2] { $effect }: the position leaves only { AND($digits) } for { AND($cells) }, a pair in { $cover }.
           *[other] { $effect }: the position leaves only { AND($digits) } for { AND($cells) }, a triple in { $cover }.
        }
        [one] { $cells ->
            [2] { $effect }: { AND($causes) } leaves only { AND($digits) } for { AND($cells) }, a pair in { $cover }.
           *[other] { $effect }: { AND($causes) } leaves only { AND($digits) } for { AND($cells) }, a triple in { $cover }.
        }
       *[other] { $cells ->
            [2] { $effect }: { AND($causes) } leave only { AND($digits) } for { AND($cells) }, a pair in { $cover }.
           *[other] { $effect }: { AND($causes) } leave only { AND($digits) } for { AND($cells) }, a triple in { $cover }.
        }
    }

# $causes: a list of what ruled candidates out, which may be empty
# $effect: the conclusion, as a clause such as "r1c2 cannot be 5"
# $house: a row, column, box or other house
# $digits: a list of digits
# $cells: a list of cells
hidden-set =
    { $causes ->
        [0] { $effect }: the position confines { $house }'s { AND($digits) } to { AND($cells) }.
        [one] { $effect }: { AND($causes) } confines { $house }'s { AND($digits) } to { AND($cells) }.
       *[other] { $effect }: { AND($causes) } confine { $house }'s { AND($digits) } to { AND($cells) }.
    }

# $causes: a list of what ruled candidates out, which may be empty
# $effect: the conclusion, as a clause such as "r1c2 cannot be 5"
# $digit: a digit
# $bases: the houses that each need the digit
# $covers: the houses that it is confined to
# $name: the technique's name
fish =
    { $causes ->
        [0] { $effect }: the position confines the { $digit }s of { AND($bases) } to { AND($covers) }, an { $name }.
        [one] { $effect }: { AND($causes) } confines the { $digit }s of { AND($bases) } to { AND($covers) }, an { $name }.
       *[other] { $effect }: { AND($causes) } confine the { $digit }s of { AND($bases) } to { AND($covers) }, an { $name }.
    }

# $causes: a list of what ruled candidates out, which may be empty
# $cell: a cell
# $took: a clause that says which cause took which digits
no-digit =
    { $causes ->
        [0] Now { $cell } has nothing left.
       *[other] Now { $cell } has nothing left: { $took }.
    }

# $causes: a list of what ruled candidates out, which may be empty
# $digit: a digit
# $house: a row, column, box or other house
no-place =
    { $causes ->
        [0] Now the position leaves no place for { A($digit) } in { $house }.
        [one] Now { AND($causes) } leaves no place for { A($digit) } in { $house }.
       *[other] Now { AND($causes) } leave no place for { A($digit) } in { $house }.
    }

# $effect: the conclusion, as a clause such as "r1c2 cannot be 5"
refuted = So { $effect }.

# $effect: the conclusion, as a clause such as "r1c2 cannot be 5"
refuted-by-cases = Every case fails, so { $effect }.

# This and the next three each name one of the $causes.
# $cell: a cell
# $digit: a digit
filled = { $cell }

# $number: the number of an earlier line
line = line { $number }

supposition = the supposition

# $cell: a cell
supposition-about = the supposition about { $cell }

# This and the next two build $took, a cause at a time.
# $cause: one cause, such as a cell or a line
# $digits: a list of digits
took-first = { $cause } took its { AND($digits) }

# $earlier: the clause so far
# $cause: one cause, such as a cell or a line
# $digits: a list of digits
took-next = { $earlier }, { $cause } its { AND($digits) }

# $previous: how many digits the previous cause took
# $earlier: the clause so far
# $cause: one cause, such as a cell or a line
# $digits: a list of digits
took-last =
    { $previous ->
        [one] { $earlier } and { $cause } its { AND($digits) }
       *[other] { $earlier }, and { $cause } its { AND($digits) }
    }
