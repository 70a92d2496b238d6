### Franken and mutant fish, a sentence at a time.

# $bases: the houses that each need the digit
# $digit: a digit
fish = { CAP(AND($bases)) } each need { A($digit) }.

# $covers: the houses that it is confined to
covers = Their places for it all lie in { AND($covers) }.

# $fins: the cells of the fins
# $outside: the fins outside the covers
# $covers: the houses that it is confined to
covers-but-outside =
    { $fins ->
        [one] Set aside the { GLOSS("fin", term: "fin") }: { AND($outside) }. Their other places for it all lie in { AND($covers) }.
       *[other] Set aside the { GLOSS("fins", term: "fin") }: { AND($outside) }. Their other places for it all lie in { AND($covers) }.
    }

# $fins: the cells of the fins
# $shared: the fins that two bases share
# $covers: the houses that it is confined to
covers-but-shared =
    { $fins ->
        [one] Set aside the { GLOSS("fin", term: "fin") }: { AND($shared) }, which two of them share. Their other places for it all lie in { AND($covers) }.
       *[other] Set aside the { GLOSS("fins", term: "fin") }: { AND($shared) }, which two of them share. Their other places for it all lie in { AND($covers) }.
    }

# $outside: the fins outside the covers
# $shared: the fins that two bases share
# $covers: the houses that it is confined to
# $fins: the cells of the fins
covers-but-both = Set aside the { GLOSS("fins", term: "fin") }: { AND($outside) }, and { AND($shared) }, which two of them share. Their other places for it all lie in { AND($covers) }.

# $inside: the removed cells within the pattern, if any
# $size: how many bases there are
# $digit: a digit
count =
    { $inside ->
        [0] So they take { $size } different { $digit }s, which use up those { $size } { GLOSS("houses", term: "house") }.
       *[other] So they take { $size } different { $digit }s, which use up those { $size } { GLOSS("houses", term: "house") }; { A($digit) } in { OR($inside) } would use two at once.
    }

# $inside: the removed cells within the pattern, if any
# $digit: a digit
# $size: how many bases there are
count-finned =
    { $inside ->
        [0] So unless a fin is { $digit }, they take { $size } different { $digit }s, which use up those { $size } { GLOSS("houses", term: "house") }.
       *[other] So unless a fin is { $digit }, they take { $size } different { $digit }s, which use up those { $size } { GLOSS("houses", term: "house") }; { A($digit) } in { OR($inside) } would use two at once.
    }

# $effect: the conclusion, as a clause such as "r1c2 cannot be 5"
so = So { $effect }.

# $digit: a digit
# $effect: the conclusion, as a clause such as "r1c2 cannot be 5"
so-finned = A cell there that also { GLOSS("sees", term: "sees") } every fin loses its { $digit } either way, so { $effect }.
