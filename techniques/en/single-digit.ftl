### Skyscrapers, kites, turbot fish and empty rectangles.

# $first, $second: the two houses
# $digit: a digit
# $first_places, $second_places: the digit's places in each
# $joined, $near: the places that see each other
# $joint: the house that they share
# $start, $tip: the other places
# $effect: the conclusion, as a clause such as "r1c2 cannot be 5"
# $seers: the cells that lose candidates
# $lost: the digits that they lose
two-links = { CAP($first) }'s { $digit } is in { OR($first_places) }, and { $second }'s in { OR($second_places) }. { $joined } and { $near } share { $joint }, so { $start } or { $tip } is { $digit }. { seen-by-both }.

# $first, $second: the two houses
# $digit: a digit
# $along, $across: the two lines that hold the box's places
# $first_places: the digit's places in each
# $near: the places that see each other
# $tip: the other places
# $effect: the conclusion, as a clause such as "r1c2 cannot be 5"
empty-rectangle = { CAP($first) }'s { $digit } is in { $along } or { $across } ({ OR($first_places) }). If it is in { $along }, the rest of { $along } has none. If it is in { $across }, { $near } is not { $digit }, so { $second }'s { $digit } is in { $tip }. Either way, { $effect }.

# Used by `two-links`.
# $seers: the cells that lose candidates
# $lost: the digits that they lose
seen-by-both =
    { $seers ->
        [one] { AND($seers) } { GLOSS("sees", term: "sees") } both, so it cannot be { OR($lost) }
       *[other] { AND($seers) } { GLOSS("see", term: "sees") } both, so they cannot be { OR($lost) }
    }
