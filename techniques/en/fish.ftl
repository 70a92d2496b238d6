### Fish, with their fins if they have any.

# $bases: the houses that each need the digit
# $digit: a digit
# $covers: the houses that it is confined to
# $one, $other: the two covers
# $effect: the conclusion, as a clause such as "r1c2 cannot be 5"
x-wing-in-rows = { CAP(AND($bases)) } each have room for { A($digit) } only in { AND($covers) }. One row supplies { $one }'s { $digit } and the other { $other }'s, so { $effect }.

# $bases: the houses that each need the digit
# $digit: a digit
# $covers: the houses that it is confined to
# $one, $other: the two covers
# $effect: the conclusion, as a clause such as "r1c2 cannot be 5"
x-wing-in-columns = { CAP(AND($bases)) } each have room for { A($digit) } only in { AND($covers) }. One column supplies { $one }'s { $digit } and the other { $other }'s, so { $effect }.

# $size: how many bases there are
# $bases: the houses that each need the digit
# $digit: a digit
# $covers: the houses that it is confined to
# $effect: the conclusion, as a clause such as "r1c2 cannot be 5"
basic-in-rows =
    { $size ->
        [3] { CAP(AND($bases)) } have room for { A($digit) } only in { AND($covers) }. Between them they supply the { $digit }s of all three columns, so { $effect }.
       *[other] { CAP(AND($bases)) } have room for { A($digit) } only in { AND($covers) }. Between them they supply the { $digit }s of all four columns, so { $effect }.
    }

# $size: how many bases there are
# $bases: the houses that each need the digit
# $digit: a digit
# $covers: the houses that it is confined to
# $effect: the conclusion, as a clause such as "r1c2 cannot be 5"
basic-in-columns =
    { $size ->
        [3] { CAP(AND($bases)) } have room for { A($digit) } only in { AND($covers) }. Between them they supply the { $digit }s of all three rows, so { $effect }.
       *[other] { CAP(AND($bases)) } have room for { A($digit) } only in { AND($covers) }. Between them they supply the { $digit }s of all four rows, so { $effect }.
    }

# $fins: the cells of the fins
# $bases: the houses that each need the digit
# $digit: a digit
# $covers: the houses that it is confined to
finned =
    { $fins ->
        [one] Apart from the { GLOSS("fin", term: "fin") } { AND($fins) }, { AND($bases) } have room for { A($digit) } only in { AND($covers) }.
       *[other] Apart from the { GLOSS("fins", term: "fin") } { AND($fins) }, { AND($bases) } have room for { A($digit) } only in { AND($covers) }.
    }

# $fins: the cells of the fins
# $bases: the houses that each need the digit
# $digit: a digit
# $covers: the houses that it is confined to
# $thin: the base with one place besides the fins
sashimi =
    { $fins ->
        [one] Apart from the { GLOSS("fin", term: "fin") } { AND($fins) }, { AND($bases) } have room for { A($digit) } only in { AND($covers) } (sashimi: { $thin } has one such place).
       *[other] Apart from the { GLOSS("fins", term: "fin") } { AND($fins) }, { AND($bases) } have room for { A($digit) } only in { AND($covers) } (sashimi: { $thin } has one such place).
    }

# $fins: the cells of the fins
# $size: how many bases there are
# $digit: a digit
# $fin_box: the box of the fins
# $effect: the conclusion, as a clause such as "r1c2 cannot be 5"
cases-in-rows =
    { $fins ->
        [one] { $size ->
            [2] If the fin is { $digit }, the rest of { $fin_box } has no { $digit }. If not, these rows supply the { $digit }s of both columns. Either way, { $effect }.
            [3] If the fin is { $digit }, the rest of { $fin_box } has no { $digit }. If not, these rows supply the { $digit }s of all three columns. Either way, { $effect }.
           *[other] If the fin is { $digit }, the rest of { $fin_box } has no { $digit }. If not, these rows supply the { $digit }s of all four columns. Either way, { $effect }.
        }
       *[other] { $size ->
            [2] If a fin is { $digit }, the rest of { $fin_box } has no { $digit }. If not, these rows supply the { $digit }s of both columns. Either way, { $effect }.
            [3] If a fin is { $digit }, the rest of { $fin_box } has no { $digit }. If not, these rows supply the { $digit }s of all three columns. Either way, { $effect }.
           *[other] If a fin is { $digit }, the rest of { $fin_box } has no { $digit }. If not, these rows supply the { $digit }s of all four columns. Either way, { $effect }.
        }
    }

# $fins: the cells of the fins
# $size: how many bases there are
# $digit: a digit
# $fin_box: the box of the fins
# $effect: the conclusion, as a clause such as "r1c2 cannot be 5"
cases-in-columns =
    { $fins ->
        [one] { $size ->
            [2] If the fin is { $digit }, the rest of { $fin_box } has no { $digit }. If not, these columns supply the { $digit }s of both rows. Either way, { $effect }.
            [3] If the fin is { $digit }, the rest of { $fin_box } has no { $digit }. If not, these columns supply the { $digit }s of all three rows. Either way, { $effect }.
           *[other] If the fin is { $digit }, the rest of { $fin_box } has no { $digit }. If not, these columns supply the { $digit }s of all four rows. Either way, { $effect }.
        }
       *[other] { $size ->
            [2] If a fin is { $digit }, the rest of { $fin_box } has no { $digit }. If not, these columns supply the { $digit }s of both rows. Either way, { $effect }.
            [3] If a fin is { $digit }, the rest of { $fin_box } has no { $digit }. If not, these columns supply the { $digit }s of all three rows. Either way, { $effect }.
           *[other] If a fin is { $digit }, the rest of { $fin_box } has no { $digit }. If not, these columns supply the { $digit }s of all four rows. Either way, { $effect }.
        }
    }
