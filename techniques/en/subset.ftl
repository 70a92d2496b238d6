### Naked and hidden subsets.

# $cells: a list of cells
# $house: a row, column, box or other house
# $digits: a list of digits
# $effect: the conclusion, as a clause such as "r1c2 cannot be 5"
naked =
    { $cells ->
        [2] In { $house }, { AND($cells) } can each hold only { OR($digits) }. Between them they use both digits, so { $effect }.
        [3] In { $house }, { AND($cells) } can each hold only { OR($digits) }. Between them they use all three digits, so { $effect }.
       *[other] In { $house }, { AND($cells) } can each hold only { OR($digits) }. Between them they use all four digits, so { $effect }.
    }

# $cells: a list of cells
# $house: a row, column, box or other house
# $digits: a list of digits
# $effect: the conclusion, as a clause such as "r1c2 cannot be 5"
hidden =
    { $cells ->
        [2] In { $house }, { AND($digits) } fit only in { AND($cells) }. They fill both cells, so { $effect }.
        [3] In { $house }, { AND($digits) } fit only in { AND($cells) }. They fill all three cells, so { $effect }.
       *[other] In { $house }, { AND($digits) } fit only in { AND($cells) }. They fill all four cells, so { $effect }.
    }
