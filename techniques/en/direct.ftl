### Direct techniques: a pattern, then the single that it exposes.

# $cells: a list of cells
# $base: the house where the digit is confined
# $digit: a digit
# $cover: the house that it is confined to
# $house: a row, column, box or other house
# $places: the cells where the digit fits
# $effect: the conclusion, as a clause such as "r1c2 cannot be 5"
# $lost: the places that the pattern takes away
confined =
    { $cells ->
        [2] In { $base }, { A($digit) } fits only in { OR($cells) }, both in { $cover }, so the rest of { $cover } cannot hold one. In { $house }, { A($digit) } fits only in { OR($places) }. That leaves one place outside { $cover }, so { $effect }.
       *[other] In { $base }, { A($digit) } fits only in { OR($cells) }, all in { $cover }, so the rest of { $cover } cannot hold one. In { $house }, { A($digit) } fits only in { OR($places) }. That leaves one place outside { $cover }, so { $effect }.
    }

# $cells: a list of cells
# $lost: the places that the pattern takes away
# $house: a row, column, box or other house
# $digits: a list of digits
# $digit: a digit
# $places: the cells where the digit fits
# $effect: the conclusion, as a clause such as "r1c2 cannot be 5"
hidden =
    { $cells ->
        [2] { $lost ->
            [one] In { $house }, { AND($digits) } fit only in { AND($cells) }, and between them they fill both cells. The { $digit } of { $house } fits only in { OR($places) }, and { AND($lost) } is taken, so { $effect }.
           *[other] In { $house }, { AND($digits) } fit only in { AND($cells) }, and between them they fill both cells. The { $digit } of { $house } fits only in { OR($places) }, and { AND($lost) } are taken, so { $effect }.
        }
       *[other] { $lost ->
            [one] In { $house }, { AND($digits) } fit only in { AND($cells) }, and between them they fill all three cells. The { $digit } of { $house } fits only in { OR($places) }, and { AND($lost) } is taken, so { $effect }.
           *[other] In { $house }, { AND($digits) } fit only in { AND($cells) }, and between them they fill all three cells. The { $digit } of { $house } fits only in { OR($places) }, and { AND($lost) } are taken, so { $effect }.
        }
    }
