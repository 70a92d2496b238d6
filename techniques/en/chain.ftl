### Chains and loops. An id that ends in "first" is a chain's first link, and "next" any later one.

# $start-cells, $start-digit: where the chain starts
# $effect: the conclusion, as a clause such as "r1c2 cannot be 5"
first-case = If { OR($start-cells) } is { $start-digit }, { $effect }.

# $start-cells, $start-digit: where the chain starts
# $effect: the conclusion, as a clause such as "r1c2 cannot be 5"
# $house: a row, column, box or other house
first-case-shares = If { OR($start-cells) } is { $start-digit }, { $effect }, since they share { $house }.

# $start-cells, $start-digit: where the chain starts
# $effect: the conclusion, as a clause such as "r1c2 cannot be 5"
# $house: a row, column, box or other house
first-case-takes = If { OR($start-cells) } is { $start-digit }, { $effect }, since { $house } holds only one { $start-digit }.

# $cells: the cells concerned
# $start-cells, $start-digit: where the chain starts
# $effect: the conclusion, as a clause such as "r1c2 cannot be 5"
first-case-seen =
    { $cells ->
        [one] If { OR($start-cells) } is { $start-digit }, { $effect }, since { AND($cells) } { GLOSS("sees", term: "sees") } that { $start-digit }.
       *[other] If { OR($start-cells) } is { $start-digit }, { $effect }, since { AND($cells) } { GLOSS("see", term: "sees") } that { $start-digit }.
    }

# $cells: the cells concerned
# $start-cells, $start-digit: where the chain starts
# $effect: the conclusion, as a clause such as "r1c2 cannot be 5"
first-case-partly-seen =
    { $cells ->
        [one] If { OR($start-cells) } is { $start-digit }, { $effect }, since { AND($cells) } { GLOSS("sees", term: "sees") } that { $start-digit }.
       *[other] If { OR($start-cells) } is { $start-digit }, { $effect }, since { AND($cells) } { GLOSS("see", term: "sees") } that { $start-digit }.
    }

# $start-cells, $start-digit: where the chain starts
second-case =
    { $start-cells ->
        [one] If { AND($start-cells) } is not { $start-digit }:
       *[other] If there is no { $start-digit } in { OR($start-cells) }:
    }

# $start-cells, $start-digit: where the chain starts
suppose =
    { $start-cells ->
        [one] Suppose { AND($start-cells) } is not { $start-digit }.
       *[other] Suppose there is no { $start-digit } in { OR($start-cells) }.
    }

# $to-cells, $to-digit: the end that is then true
# $house: a row, column, box or other house
in-house-first =
    { $to-cells ->
        [one] { OR($to-cells) } is { $to-digit }, { $house }'s only other place for it.
       *[other] { OR($to-cells) } is { $to-digit }, { $house }'s only other places for it.
    }

# $from-cells, $from-digit: the end of a link that is false
# $house: a row, column, box or other house
# $to-digit, $to-cells: the end that is then true
in-house-next =
    { $from-cells ->
        [one] So { AND($from-cells) } is not { $from-digit }, and { $house }'s { $to-digit } is in { OR($to-cells) }.
       *[other] So { AND($from-cells) } are not { $from-digit }, and { $house }'s { $to-digit } is in { OR($to-cells) }.
    }

# $to-cells, $to-digit: the end that is then true
in-cell-first = { AND($to-cells) } is { $to-digit }, its only other candidate.

# $from-cells, $from-digit: the end of a link that is false
# $to-digit: the end that is then true
in-cell-next =
    { $from-cells ->
        [one] So { AND($from-cells) } is not { $from-digit }, which leaves it { $to-digit }.
       *[other] So { AND($from-cells) } are not { $from-digit }, which leaves it { $to-digit }.
    }

# $from-digit: the end of a link that is false
# $set: a set's letter
# $to-digit, $to-cells: the end that is then true
in-set-first = Without { $from-digit }, { $set } must hold { A($to-digit) }, in { OR($to-cells) }.

# $from-cells, $from-digit: the end of a link that is false
# $set: a set's letter
# $to-digit, $to-cells: the end that is then true
in-set-next =
    { $from-cells ->
        [one] So { AND($from-cells) } is not { $from-digit }. Without { $from-digit }, { $set } must hold { A($to-digit) }, in { OR($to-cells) }.
       *[other] So { AND($from-cells) } are not { $from-digit }. Without { $from-digit }, { $set } must hold { A($to-digit) }, in { OR($to-cells) }.
    }

# $shared: the digits that the tip shares with the set
# $from-digit: the end of a link that is false
# $set: a set's letter
# $tip: the cell outside the set's house
# $to-digit: the end that is then true
to-tip-first =
    { $shared ->
        [one] Without { $from-digit }, { $set } must hold { AND($shared) }. { $tip } { GLOSS("sees", term: "sees") } all { $set }'s places for it, which leaves it { $to-digit }.
       *[other] Without { $from-digit }, { $set } must hold { AND($shared) }. { $tip } { GLOSS("sees", term: "sees") } all { $set }'s places for them, which leaves it { $to-digit }.
    }

# $from-cells, $from-digit: the end of a link that is false
# $shared: the digits that the tip shares with the set
# $set: a set's letter
# $tip: the cell outside the set's house
# $to-digit: the end that is then true
to-tip-next =
    { $from-cells ->
        [one] { $shared ->
            [one] So { AND($from-cells) } is not { $from-digit }. Without { $from-digit }, { $set } must hold { AND($shared) }. { $tip } { GLOSS("sees", term: "sees") } all { $set }'s places for it, which leaves it { $to-digit }.
           *[other] So { AND($from-cells) } is not { $from-digit }. Without { $from-digit }, { $set } must hold { AND($shared) }. { $tip } { GLOSS("sees", term: "sees") } all { $set }'s places for them, which leaves it { $to-digit }.
        }
       *[other] { $shared ->
            [one] So { AND($from-cells) } are not { $from-digit }. Without { $from-digit }, { $set } must hold { AND($shared) }. { $tip } { GLOSS("sees", term: "sees") } all { $set }'s places for it, which leaves it { $to-digit }.
           *[other] So { AND($from-cells) } are not { $from-digit }. Without { $from-digit }, { $set } must hold { AND($shared) }. { $tip } { GLOSS("sees", term: "sees") } all { $set }'s places for them, which leaves it { $to-digit }.
        }
    }

# $shared: the digits that the tip shares with the set
# $tip: the cell outside the set's house
# $set: a set's letter
# $to-digit, $to-cells: the end that is then true
from-tip-first =
    { $shared ->
        [one] { $tip } is { OR($shared) }. It { GLOSS("sees", term: "sees") } all { $set }'s places for that digit, so { $set } lacks one and must hold { A($to-digit) }, in { OR($to-cells) }.
       *[other] { $tip } is { OR($shared) }. It { GLOSS("sees", term: "sees") } all { $set }'s places for those, so { $set } lacks one and must hold { A($to-digit) }, in { OR($to-cells) }.
    }

# $from-cells, $from-digit: the end of a link that is false
# $shared: the digits that the tip shares with the set
# $set: a set's letter
# $to-digit, $to-cells: the end that is then true
# $tip: the cell outside the set's house
from-tip-next =
    { $from-cells ->
        [one] { $shared ->
            [one] So { AND($from-cells) } is not { $from-digit }, which leaves it { OR($shared) }. It { GLOSS("sees", term: "sees") } all { $set }'s places for that digit, so { $set } lacks one and must hold { A($to-digit) }, in { OR($to-cells) }.
           *[other] So { AND($from-cells) } is not { $from-digit }, which leaves it { OR($shared) }. It { GLOSS("sees", term: "sees") } all { $set }'s places for those, so { $set } lacks one and must hold { A($to-digit) }, in { OR($to-cells) }.
        }
       *[other] { $shared ->
            [one] So { AND($from-cells) } are not { $from-digit }, which leaves it { OR($shared) }. It { GLOSS("sees", term: "sees") } all { $set }'s places for that digit, so { $set } lacks one and must hold { A($to-digit) }, in { OR($to-cells) }.
           *[other] So { AND($from-cells) } are not { $from-digit }, which leaves it { OR($shared) }. It { GLOSS("sees", term: "sees") } all { $set }'s places for those, so { $set } lacks one and must hold { A($to-digit) }, in { OR($to-cells) }.
        }
    }

# $cells: the cells concerned
# $end-digit: the digit at the chain's end
reach = That { $end-digit } rules out { $end-digit } in { AND($cells) }.

# $effect: the conclusion, as a clause such as "r1c2 cannot be 5"
either-way = Either way, { $effect }.

# $effect: the conclusion, as a clause such as "r1c2 cannot be 5"
returns-to-place = That is a contradiction, so { $effect }.

# $start-cells, $start-digit: where the chain starts
# $effect: the conclusion, as a clause such as "r1c2 cannot be 5"
returns-to-remove = That is a contradiction, so { OR($start-cells) } is { $start-digit }, and { $effect }.

# $start-digit, $start-cells: where the chain starts
loop = That brings us back to the start, so the chain is a loop. If instead { OR($start-cells) } is { $start-digit }, it runs backwards, and each candidate ruled out above is true.

# $cells: the cells concerned
# $one-digit: two alternatives
# $effect: the conclusion, as a clause such as "r1c2 cannot be 5"
either-place = Either way { OR($cells) } is { $one-digit }, so { $effect }.

# $cells: the cells concerned
# $one-digit, $other-digit: two alternatives
# $effect: the conclusion, as a clause such as "r1c2 cannot be 5"
either-digit = Either way { AND($cells) } is { $one-digit } or { $other-digit }, so { $effect }.

# $one-digit, $one-cells, $other-digit, $other-cells: two alternatives
# $effect: the conclusion, as a clause such as "r1c2 cannot be 5"
either-candidate = Either way there is { A($one-digit) } in { OR($one-cells) }, or { A($other-digit) } in { OR($other-cells) }, so { $effect }.

# $set: a set's letter
# $from-digit: the end of a link that is false
# $to-digit: the end that is then true
# $locked-digit, $locked-cells: a digit that the set must hold, and its places
# $effect: the conclusion, as a clause such as "r1c2 cannot be 5"
locked = { $set } lacks { $from-digit } in one case and { $to-digit } in the other. In both it holds { A($locked-digit) }, in { OR($locked-cells) }, so { $effect }.

# $set: a set's letter
# $inner-digit: the link's digit inside the set
# $tip: the cell outside the set's house
# $locked-cells, $locked-digit: a digit that the set must hold, and its places
# $effect: the conclusion, as a clause such as "r1c2 cannot be 5"
locked-with-tip = { $set } lacks { $inner-digit } in one case, and in the other the digit that { $tip } takes. In both, { OR($locked-cells) } is { $locked-digit }, so { $effect }.

# $start-cells, $start-digit: where the chain starts
either-start = Either { AND($start-cells) } is { $start-digit }, or it is not and then:
