### Exocets.

# $base_letter, $target_letter: their letters in the picture
# $base: the two base cells
# $digits: a list of digits
# $targets: the target cells
goal = The base { $base_letter }, { AND($base) }, holds two of { AND($digits) }. The targets { $target_letter }, { AND($targets) }, must hold the same two:

# $crossing: the three cross lines
# $band: the three lines of the base's band
# $covers: the lines outside the band that hold the digits
outside = { CAP(AND($crossing)) } hold each digit three times between them. Outside { AND($band) } that can be twice at most: counting filled cells, { JOIN($covers, with: "; ", first: "first-cover", each: "cover") }.

# Used by `outside`.
# $houses: a list of houses
# $digits: a list of digits
first-cover =
    { $houses ->
        [0] { AND($digits) } cannot go at all
       *[other] { $digits ->
            [one] { AND($digits) } lies only in { AND($houses) }
           *[other] { AND($digits) } lie only in { AND($houses) }
        }
    }

# Used by `outside`.
# $houses: a list of houses
# $digits: a list of digits
cover =
    { $houses ->
        [0] { AND($digits) } cannot go at all
       *[other] { AND($digits) } only in { AND($houses) }
    }

# $band: the three lines of the base's band
# $companions: the cells opposite the targets
inside = So a digit of the base needs a third place inside { AND($band) }. The base { GLOSS("sees", term: "sees") } all of those but four: the targets, and { AND($companions) }, which have none of its digits.

# $target_letter, $base_letter: their letters in the picture
# $targets: the target cells
# $base: the two base cells
# $companions: the cells opposite the targets
likewise = In the same way the targets { $target_letter }, { AND($targets) }, repeat a second base { $base_letter }, { AND($base) }, since { AND($companions) } have none of the digits.

# $digits: a list of digits
# $effect: the conclusion, as a clause such as "r1c2 cannot be 5"
not-in-base = The base has no { OR($digits) }, so { $effect }.

# $digits: a list of digits
# $effect: the conclusion, as a clause such as "r1c2 cannot be 5"
not-in-targets = Neither target can take { OR($digits) }, so { $effect }.

# $digit: a digit
# $effect: the conclusion, as a clause such as "r1c2 cannot be 5"
one-cover = { CAP(A($digit)) } fits outside once at most. In the base it would need both targets and leave none for the other digit, so { $effect }.

# $target: one target cell
# $digit: a digit
# $others: the other two cross lines
# $cover: the house that it is confined to
# $effect: the conclusion, as a clause such as "r1c2 cannot be 5"
cross-line = If { $target } were { $digit }, { AND($others) } would both need their { $digit } outside, where they have it only in { $cover }. So { $effect }.

# $target: one target cell
# $house: a row, column, box or other house
# $mirrors: two cells
# $digits: a list of digits
# $effect: the conclusion, as a clause such as "r1c2 cannot be 5"
mirror = The digit of { $target } is in the base and not in the other target, so { $house } can have it only in { OR($mirrors) }. Neither can be { OR($digits) }, so { $effect }.

# $target: one target cell
# $house: a row, column, box or other house
# $mirrors: two cells
# $closed, $open: one of them each
# $effect: the conclusion, as a clause such as "r1c2 cannot be 5"
lone-mirror = The digit of { $target } is in the base and not in the other target, so { $house } can have it only in { OR($mirrors) }. { $closed } cannot match it, so { $open } does, and { $effect }.

# $digit: a digit
base-pair = The base has only two digits left, and { $digit } is one.

# $cell: a cell
# $digit: a digit
last-digit = { $cell } has only its { $digit } left.

# $house: a row, column, box or other house
# $digit: a digit
last-places = { CAP($house) } has room for { A($digit) } only in the base.

# $digit: a digit
# $effect: the conclusion, as a clause such as "r1c2 cannot be 5"
certain = So the base and one target hold { A($digit) }: { $effect }.

# $digit: a digit
# $covers: the lines outside the band that hold the digits
# $effect: the conclusion, as a clause such as "r1c2 cannot be 5"
certain-with-covers = So the base and one target hold { A($digit) }, and their three lines take the { $digit }s of { AND($covers) }: { $effect }.

# $digit: a digit
# $cell: a cell
# $effect: the conclusion, as a clause such as "r1c2 cannot be 5"
held = With { A($digit) } in { $cell }, the base and just one target hold it, so { $effect }.

# $digit: a digit
# $cell: a cell
# $covers: the lines outside the band that hold the digits
# $effect: the conclusion, as a clause such as "r1c2 cannot be 5"
held-with-covers = With { A($digit) } in { $cell }, the base and just one target hold it, and their three lines take the { $digit }s of { AND($covers) }, so { $effect }.

# $effect: the conclusion, as a clause such as "r1c2 cannot be 5"
# $digit: a digit
# $cell: a cell
last-target = Then { $effect }: the other target cannot repeat the { $digit } of { $cell }.

# $digits: a list of digits
shared-out-by-sight = No digit is in both bases, since they see each other. So each of { AND($digits) } is in one base, and in one of its targets.

# $digits: a list of digits
shared-out-by-targets = No digit is in both bases, since with a target of each it would appear twice in some { GLOSS("house", term: "house") }. So each of { AND($digits) } is in one base, and in one of its targets.

# $effect: the conclusion, as a clause such as "r1c2 cannot be 5"
sees-bases = A cell that { GLOSS("sees", term: "sees") } all four base cells sees all four digits, so { $effect }.

# $effect: the conclusion, as a clause such as "r1c2 cannot be 5"
sees-targets = A cell that sees every target sees all four digits, so { $effect }.

# $effect: the conclusion, as a clause such as "r1c2 cannot be 5"
shared-covers = Each digit needs both its outside places, which uses it up in the two lines listed for it, so { $effect }.

# $effect: the conclusion, as a clause such as "r1c2 cannot be 5"
either-base = Whichever base has the digit, that base, its targets or the two lines listed for the digit block these cells too: { $effect }.

consequence = So each digit of the base is in just one target. It also needs both outside places, which uses it up in the lines listed for it.

# $step: an earlier step's number
# $base_letter, $target_letter: their letters in the picture
# $base: the two base cells
# $targets: the target cells
recall = As step { $step } showed, the targets { $target_letter }, { AND($targets) }, hold the same two digits as the base { $base_letter }, { AND($base) }.
