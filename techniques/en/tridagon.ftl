### The tridagon.

# $effect: the conclusion, as a clause such as "r1c2 cannot be 5"
goal = The aim is to show that { $effect }.

# $digits: a list of digits
look = Suppose that these four diagonals held only { AND($digits) }. A diagonal may wrap round the edge of its box.

# $house: a row, column, box or other house
# $cells: a list of cells
rising = { CAP($house) }: { AND($cells) }, rising to the right.

# $house: a row, column, box or other house
# $cells: a list of cells
falling = { CAP($house) }: { AND($cells) }, falling to the right.

# $digits: a list of digits
parity = Each diagonal would hold all three, in the circular order { JOIN($digits, with: "-") } or its reverse. To differ in every shared line, boxes side by side need the same order read downwards, and boxes one above the other the same order read across. The two readings agree on a falling diagonal and are opposite on a rising one.

# $rising: how many diagonals rise
trip =
    { $rising ->
        [one] So a trip round the four boxes would reverse the order once and yet end as it began, which is impossible.
       *[other] So a trip round the four boxes would reverse the order three times and yet end as it began, which is impossible.
    }

# $count: how many guardians there are
# $groups: a list, each item with its cells and digits
guardians =
    { $count ->
        [one] Their one other candidate, the guardian, must be true: { JOIN($groups, with: "; or ", each: "guardian") }.
       *[other] One of their other candidates, the guardians, must be true: { JOIN($groups, with: "; or ", each: "guardian") }.
    }

# Used by `guardians`.
# $digits: a list of digits
# $cells: a list of cells
guardian = { OR($digits) } in { OR($cells) }

# $effect: the conclusion, as a clause such as "r1c2 cannot be 5"
one-guardian = So { $effect }.

# $effect: the conclusion, as a clause such as "r1c2 cannot be 5"
any-guardian = Whichever it is, { $effect }.

each-guardian = Each guardian then fails.
each-other-guardian = Each other guardian then fails.

# $effect: the conclusion, as a clause such as "r1c2 cannot be 5"
last-guardian = Then { $effect }: that is the last guardian left.
