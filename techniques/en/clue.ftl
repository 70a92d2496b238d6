### Steps about clues. Each opens with the rule of its clue, and those rules come first.

# $cells: a list of cells
# $value: the clue's number
cage = The cage of { AND($cells) } adds up to { $value }.

# $first: the clue's first cell
# $last: the clue's last cell
thermometer = Digits rise along the thermometer from { $first } to { $last }.

# $first: the clue's first cell
# $last: the clue's last cell
slow-thermometer = Digits never fall along the slow thermometer from { $first } to { $last }, so they rise where its cells see each other.

# $cells: a list of cells
# $first: the clue's first cell
# $head: an arrow's circle or pill
# $last: the clue's last cell
arrow =
    { $cells ->
        [1] The arrow's one cell, { $first }, equals its circle, { AND($head) }.
        [2] The arrow's cells { AND($cells) } add up to its circle, { AND($head) }.
        [3] The arrow's cells { AND($cells) } add up to its circle, { AND($head) }.
       *[other] The arrow from { $first } to { $last } adds up to its circle, { AND($head) }.
    }

# $first: the clue's first cell
# $last: the clue's last cell
# $head: an arrow's circle or pill
pill = The arrow from { $first } to { $last } adds up to the number that { AND($head) } spell.

# $first: the clue's first cell
# $last: the clue's last cell
# $value: the clue's number
whispers = Neighbours on the whisper line from { $first } to { $last } differ by at least { $value }.

# $first: the clue's first cell
# $last: the clue's last cell
renban = The renban line from { $first } to { $last } holds consecutive digits, each once.

# $first: the clue's first cell
# $last: the clue's last cell
palindrome = The palindrome from { $first } to { $last } reads the same from both ends.

# $first: the clue's first cell
# $last: the clue's last cell
region-sum = The region-sum line from { $first } to { $last } has the same total in each of its stretches.

# $first: the clue's first cell
# $last: the clue's last cell
between = The digits along the line from { $first } to { $last } lie strictly between those two ends.

# $first: the clue's first cell
# $last: the clue's last cell
# $value: the clue's number
lockout = The lockout line's ends, { $first } and { $last }, differ by at least { $value }, and its other digits lie outside their range.

# $first: the clue's first cell
# $last: the clue's last cell
entropic = On the entropic line from { $first } to { $last }, any three cells in a row hold a low, a middle and a high digit.

# $first: the clue's first cell
# $last: the clue's last cell
modular = On the modular line from { $first } to { $last }, any three cells in a row leave different remainders when divided by 3.

# $first: the clue's first cell
# $last: the clue's last cell
zipper = On the zipper from { $first } to { $last }, cells equally far from the middle all have one total.

# $first: the clue's first cell
# $last: the clue's last cell
# $centre: the middle cell
zipper-with-centre = On the zipper from { $first } to { $last }, cells equally far from { $centre } add up to it.

# $first: the clue's first cell
# $last: the clue's last cell
nabner = No two digits on the nabner line from { $first } to { $last } are equal or consecutive.

# $first: the clue's first cell
# $last: the clue's last cell
double-arrow = The cells between the double arrow's ends, { $first } and { $last }, add up to those two together.

# $value: the clue's number
# $first: the clue's first cell
# $last: the clue's last cell
white-dot =
    { $value ->
        [1] The white dot makes { $first } and { $last } consecutive.
       *[other] The white dot makes { $first } and { $last } differ by { $value }.
    }

# $value: the clue's number
# $first: the clue's first cell
# $last: the clue's last cell
black-dot =
    { $value ->
        [2] The black dot makes one of { $first } and { $last } twice the other.
       *[other] The black dot makes one of { $first } and { $last } { $value } times the other.
    }

# $value: the clue's number
# $first: the clue's first cell
# $last: the clue's last cell
xv =
    { $value ->
        [5] The V makes { $first } and { $last } add up to 5.
       *[other] The X makes { $first } and { $last } add up to 10.
    }

nonconsecutive = Cells side by side are never consecutive unless a dot joins them.

negative-ratio = Cells side by side never have a black dot's ratio unless a dot joins them.

negative-xv = Cells side by side never add up to 5 or 10 unless a letter joins them.

# $cells: a list of cells
# $digits: a list of digits
quadruple = The quadruple on { AND($cells) } holds { AND($digits) }.

# $first: the clue's first cell
# $last: the clue's last cell
greater-than = The sign makes { $first } larger than { $last }.

# $first: the clue's first cell
odd = The grey circle makes { $first } odd.

# $first: the clue's first cell
even = The grey square makes { $first } even.

# $first: the clue's first cell
# $digits: a list of digits
candidates = The puzzle allows { $first } only { OR($digits) }.

# $first: the clue's first cell
maximum = The fortress cell { $first } is larger than each unmarked cell beside it.

# $first: the clue's first cell
minimum = The fortress cell { $first } is smaller than each unmarked cell beside it.

# $original: the first cell that is copied
# $first: the clue's first cell
clone = The clones at { $original } and { $first } have the same digits in the same places.

# $first: the clue's first cell
# $house: a house
# $digit: a digit
indexer = The indexer { $first } says which cell of { $house } holds its { $digit }.

# $first: the clue's first cell
# $last: the clue's last cell
# $value: the clue's number
little-killer = The diagonal from { $first } to { $last } adds up to { $value }.

# $house: a house
# $smallest: the grid's smallest digit
# $largest: the grid's largest digit
# $value: the clue's number
sandwich = In { $house }, the digits between the { $smallest } and the { $largest } add up to { $value }.

# $house: a house
# $first: the clue's first cell
# $value: the clue's number
x-sum = In { $house }, { $first } says how many digits, counted from itself, add up to { $value }.

# $value: the clue's number
# $house: a house
# $first: the clue's first cell
skyscraper =
    { $value ->
        [1] Looking along { $house } from { $first }, just one digit is larger than all before it.
       *[other] Looking along { $house } from { $first }, { $value } digits are larger than all before them.
    }

# $effect: the conclusion, as a clause such as "r1c2 cannot be 5"
so = So { $effect }.

# $effect: the conclusion, as a clause such as "r1c2 cannot be 5"
also = Also, { $effect }.

# $groups: a list, each item with its cells and digits
so-holds = So { JOIN($groups, with: "; ", last: "; and ", pair: ", and ", each: "holding") }.

# After the label of odd or even cells.
# $groups: a list, each item with its cells and digits
holds = { JOIN($groups, with: "; ", last: "; and ", pair: ", and ", each: "holding") }.

# $cells: a list of cells
# $digits: a list of digits
holding =
    { $cells ->
        [one] { AND($cells) } is { OR($digits) }
       *[other] { AND($cells) } are each { OR($digits) }
    }

# $filled: cells, each with its one digit
settles = That leaves { AND($filled, each: "digit-in-cell") }.

# $groups: a list, each item with its cells and digits
even-candidates = Only even candidates stay, so { JOIN($groups, with: "; ", last: "; and ", pair: ", and ", each: "holding") }.

# $groups: a list, each item with its cells and digits
odd-candidates = Only odd candidates stay, so { JOIN($groups, with: "; ", last: "; and ", pair: ", and ", each: "holding") }.

# $members: cells, each with what it may hold
has = It has { AND($members, each: "member") }.

# $cell: a cell
# $digits: a list of digits
member = { $cell } ({ JOIN($digits, with: " ") })

# $filled: filled cells, each with its digit
# $cells: a list of cells
# $ways: a list of lists of digits
ways =
    { $filled ->
        [0] The candidates of { AND($cells) } fit only as { OR($ways, each: "way") }, in that order.
       *[other] With { AND($filled, each: "digit-in-cell") }, the candidates of { AND($cells) } fit only as { OR($ways, each: "way") }, in that order.
    }

# $filled: filled cells, each with its digit
# $cells: a list of cells
# $ways: a list of lists of digits
ways-in-any-order =
    { $filled ->
        [0] The candidates of { AND($cells) } fit only as { OR($ways, each: "way") }, in some order.
       *[other] With { AND($filled, each: "digit-in-cell") }, the candidates of { AND($cells) } fit only as { OR($ways, each: "way") }, in some order.
    }

# $ways: a list of lists of digits
end-ways = Its ends can only be { OR($ways, each: "way") }.

# $low: the digit of one end
# $high: the larger digit of the other
ends-are = Its ends are { $low } and { $high }.

# $item: one item of the list
way = { JOIN($item, with: "-") }

# $item: one item of the list
sum-way = { JOIN($item, with: "+") }

# $groups: a list, each item with its cells and digits
misfits = No way to fill it, without repeats where cells must differ, has { JOIN($groups, with: ", or ", each: "misfit") }.

# $digits: a list of digits
# $cells: a list of cells
misfit = { OR($digits) } in { OR($cells) }

# $digit: a digit
# $cell: a cell
digit-in-cell = { $digit } in { $cell }

# $victims: the cells that lose candidates
# $digit: a digit
# $places: where the digit or digits may go
needs =
    { $victims ->
        [one] { CAP(A($digit)) } must go in { OR($places) }. { AND($victims) } { GLOSS("sees", term: "sees") } each of those, so it cannot be { $digit }.
       *[other] { CAP(A($digit)) } must go in { OR($places) }. { AND($victims) } { GLOSS("see", term: "sees") } each of those, so they cannot be { $digit }.
    }

# $digit: a digit
# $cell: a cell
# $effect: the conclusion, as a clause such as "r1c2 cannot be 5"
needs-here = The clue needs { A($digit) }, and has no place for one but { $cell }. So { $effect }.

# $cells: a list of cells
# $digits: a list of digits
# $victims: the cells that lose candidates
# $effect: the conclusion, as a clause such as "r1c2 cannot be 5"
subset = So { AND($cells) } all differ, and use up { AND($digits) } between them. { AND($victims) } must differ from each of them, so { $effect }.

# $from: the first cell
# $held: what the cell may hold
# $groups: a list, each item with its cells and digits
hop-keeps = { $from } is { OR($held) }, so { JOIN($groups, with: "; ", last: "; and ", pair: ", and ", each: "holding") }.

# $from: the first cell
# $held: what the cell may hold
# $effect: the conclusion, as a clause such as "r1c2 cannot be 5"
hop-loses = { $from } is { OR($held) }, so { $effect }.

# $from: the first cell
# $wanted: the partners of those digits
# $effect: the conclusion, as a clause such as "r1c2 cannot be 5"
hop-lacks = { $from } cannot be { OR($wanted) }, so { $effect }.

# $from: the first cell
# $held: what the cell may hold
# $groups: a list, each item with its cells and digits
low-to-high = { $from } is low ({ OR($held) }), so its neighbours are high: { JOIN($groups, with: "; ", last: "; and ", pair: ", and ", each: "holding") }.

# $from: the first cell
# $held: what the cell may hold
# $groups: a list, each item with its cells and digits
high-to-low = { $from } is high ({ OR($held) }), so its neighbours are low: { JOIN($groups, with: "; ", last: "; and ", pair: ", and ", each: "holding") }.

three-apart = So cells that are three apart on it belong to the same group.

# $from: a cell
# $held: what it may hold
# $group: the digits of its group
every-third = { $from } is { OR($held) }, so its group ({ JOIN($group, with: " ") }) takes every third cell from there, and no other.

# $count: how many candidates the cell has
# $cell: a cell
# $digit: a digit
# $bounds: cells, each with its limit
rises =
    { $count ->
        [one] { $cell } is { $digit }, so { AND($bounds, first: "first-least", each: "next-least") }.
       *[other] { $cell } is at least { $digit }, so { AND($bounds, first: "first-least", each: "next-least") }.
    }

# $count: how many candidates the cell has
# $cell: a cell
# $digit: a digit
# $bounds: cells, each with its limit
rises-by-candidates =
    { $count ->
        [one] { $cell } is { $digit }, so with the candidates left, { AND($bounds, first: "first-least", each: "next-least") }.
       *[other] { $cell } is at least { $digit }, so with the candidates left, { AND($bounds, first: "first-least", each: "next-least") }.
    }

# $count: how many candidates the cell has
# $cell: a cell
# $digit: a digit
# $bounds: cells, each with its limit
falls =
    { $count ->
        [one] { $cell } is { $digit }, so { AND($bounds, first: "first-most", each: "next-most") }.
       *[other] { $cell } is at most { $digit }, so { AND($bounds, first: "first-most", each: "next-most") }.
    }

# $count: how many candidates the cell has
# $cell: a cell
# $digit: a digit
# $bounds: cells, each with its limit
falls-by-candidates =
    { $count ->
        [one] { $cell } is { $digit }, so with the candidates left, { AND($bounds, first: "first-most", each: "next-most") }.
       *[other] { $cell } is at most { $digit }, so with the candidates left, { AND($bounds, first: "first-most", each: "next-most") }.
    }

# $cell: a cell
# $digit: a digit
first-least = { $cell } is at least { $digit }

# $cell: a cell
# $digit: a digit
next-least = { $cell } at least { $digit }

# $cell: a cell
# $digit: a digit
first-most = { $cell } is at most { $digit }

# $cell: a cell
# $digit: a digit
next-most = { $cell } at most { $digit }

# $digits: a list of digits
# $value: the clue's number
none-far-enough = No digit differs from { OR($digits) } by { $value } or more.

# $digits: a list of digits
no-partner = No digit can be the partner of { OR($digits) }.

# $digits: a list of digits
# $digit: a digit
# $cell: a cell
# $cells: a list of cells
crowds =
    { $digits ->
        [one] If { $cell } were { $digit }, then { AND($cells) } could only be { OR($digits) }.
       *[other] If { $cell } were { $digit }, then { AND($cells) } would have only { AND($digits) } between them.
    }

# $effect: the conclusion, as a clause such as "r1c2 cannot be 5"
crowded = But those cells { GLOSS("see", term: "sees") } each other and must differ, so { $effect }.

# $times: how often the cell counts
# $cell: a cell
term =
    { $times ->
        [1] { $cell }
       *[other] { $times } × { $cell }
    }

# $houses: a list of houses
# $whole: their sum
houses =
    { $houses ->
        [one] { CAP(AND($houses)) } adds up to { $whole }.
       *[other] { CAP(AND($houses)) } add up to { $whole }.
    }

# $left: the cells on one side of a sum
# $total: a number
equals-total = That gives { JOIN($left, with: " + ", each: "term") } = { $total }.

# $left: the cells on one side of a sum
# $right: the cells on its other side
equals-cells = That gives { JOIN($left, with: " + ", each: "term") } = { JOIN($right, with: " + ", each: "term") }.

# $left: the cells on one side of a sum
# $right: the cells on its other side
# $total: a number
equals-both = That gives { JOIN($left, with: " + ", each: "term") } = { JOIN($right, with: " + ", each: "term") } + { $total }.

# $filled: filled cells, each with its digit
# $effect: the conclusion, as a clause such as "r1c2 cannot be 5"
last-cell = With { AND($filled, each: "digit-in-cell") }, { $effect }.

# $cells: a list of cells
# $sum: their sum
# $addends: a list of numbers
make =
    { $cells ->
        [one] { JOIN($cells, with: " + ", each: "term") } is { $sum }.
       *[other] { JOIN($cells, with: " + ", each: "term") } is { JOIN($addends, with: " + ") } = { $sum }.
    }

# $cells: a list of cells
# $sum: their sum
# $addends: a list of numbers
make-at-most =
    { $cells ->
        [one] { JOIN($cells, with: " + ", each: "term") } is at most { $sum }.
       *[other] { JOIN($cells, with: " + ", each: "term") } is at most { JOIN($addends, with: " + ") } = { $sum }.
    }

# $cells: a list of cells
# $sum: their sum
# $addends: a list of numbers
make-at-least =
    { $cells ->
        [one] { JOIN($cells, with: " + ", each: "term") } is at least { $sum }.
       *[other] { JOIN($cells, with: " + ", each: "term") } is at least { JOIN($addends, with: " + ") } = { $sum }.
    }

# $count: how many there are
# $sum: their sum
many-at-most = The largest candidates of the other { $count } cells make { $sum }.

# $count: how many there are
# $sum: their sum
many-at-least = The smallest candidates of the other { $count } cells make { $sum }.

# $cells: a list of cells
# $limit: the bound
so-at-most = So { AND($cells) } is at most { $limit }.

# $cells: a list of cells
# $limit: the bound
so-at-least = So { AND($cells) } is at least { $limit }.

# $cells: a list of cells
# $rest: what the other cells make
# $limit: the bound
each-at-most = For each of { AND($cells) }, the rest of the sum is at least { $rest }, so each is at most { $limit }.

# $cells: a list of cells
# $rest: what the other cells make
# $limit: the bound
each-at-least = For each of { AND($cells) }, the rest of the sum is at most { $rest }, so each is at least { $limit }.

# $digits: a list of digits
holds-already = It has { AND($digits) } already.

# $digits: a list of digits
no-place = It has no place for { OR($digits) }.

# $cell: a cell
# $held: what the cell may hold
cell-holds = { $cell } is { OR($held) }.

# $ways: a list of lists of digits
sets = Its digits can only be { OR($ways, each: "way") }.

# $groups: a list, each item with its cells and digits
no-other-end = With { JOIN($groups, with: ", or ", each: "misfit") }, no digit at the other end would suit the cells between.

# $low: the lowest digit of an end
# $high: the highest digit of an end
ends-reach = The ends go no lower than { $low } and no higher than { $high }.

# $groups: a list, each item with its cells and digits
no-ends = No choice of ends allows { JOIN($groups, with: ", or ", each: "misfit") }.

# $digits: a list of digits
# $cells: a list of cells
fill-it =
    { $digits ->
        [one] It still needs { AND($digits) }, and has only { AND($cells) } left.
       *[other] It still needs { AND($digits) }, which fill { AND($cells) }.
    }

# $digit: a digit that a quadruple lists twice
opposite-corners = Its two { $digit }s take opposite corners.

# $places: where the digit or digits may go
still-needs = It still needs { JOIN($places, with: "; ", last: "; and ", pair: ", and ", each: "need") }.

# $digits: a list of digits
# $cells: a list of cells
need = { AND($digits) } in { OR($cells) }

# $smallest: the grid's smallest digit
# $largest: the grid's largest digit
no-filling = So the { $smallest } and the { $largest } stand side by side.

# $ways: a list of lists of digits
filling-sets = With the candidates left, those digits can only be { OR($ways, each: "sum-way") }.

# $lengths: a list of numbers
filling-lengths = With the candidates left, the number of cells between them can only be { OR($lengths) }.

# $smallest: the grid's smallest digit
# $largest: the grid's largest digit
# $pairs: a list of pairs of cells
crust-pairs = The { $smallest } and the { $largest } can then stand only in { JOIN($pairs, with: ", or ", each: "crusts") }.

# $item: one item of the list
crusts = { AND($item) }

# $smallest: the grid's smallest digit
# $largest: the grid's largest digit
# $cells: a list of cells
crust-cells = The { $smallest } and the { $largest } can then stand only in { OR($cells) }.

# $digits: a list of digits
# $value: the clue's number
counts = With the candidates left, only a count of { OR($digits) } can make { $value }.

# $ways: a list of lists of digits
counted-sets = The digits counted can only be { OR($ways, each: "sum-way") }.

# $groups: a list, each item with its cells and digits
# $value: the clue's number
too-few-seen = With { JOIN($groups, with: ", or ", each: "misfit") }, the count would be less than { $value }.

# $groups: a list, each item with its cells and digits
# $value: the clue's number
too-many-seen = With { JOIN($groups, with: ", or ", each: "misfit") }, the count would be more than { $value }.

# $groups: a list, each item with its cells and digits
# $value: the clue's number
never-seen = With { JOIN($groups, with: ", or ", each: "misfit") }, the other cells' candidates cannot make that count.

# $cell: a cell
# $digit: a digit
suppose = Suppose { $cell } is { $digit }.

# $causes: a list of what rules candidates out
# $cell: a cell
# $digit: a digit
leaves-digit = With { AND($causes, each: "digit-in-cell") }, { $cell } can only be { $digit }.

# $causes: a list of what rules candidates out
# $digit: a digit
# $house: a house
# $cell: a cell
leaves-place = With { AND($causes, each: "digit-in-cell") }, the { $digit } of { $house } must be in { $cell }.

# $cell: a cell
# $digits: a list of digits
# $causes: a list of what rules candidates out
empties-cell = { $cell } must be { OR($digits) }, but with { AND($causes, each: "digit-in-cell") } it could not.

# $house: a house
# $digit: a digit
# $cells: a list of cells
# $causes: a list of what rules candidates out
empties-house = { CAP($house) } needs { A($digit) } in { OR($cells) }, but with { AND($causes, each: "digit-in-cell") } it would have no place.

# $causes: a list of what rules candidates out
# $members: cells, each with what it may hold
# $effect: the conclusion, as a clause such as "r1c2 cannot be 5"
in-case =
    { $causes ->
        [0] With { AND($members, each: "member") }, { $effect }.
       *[other] After { AND($causes) }, the candidates are { AND($members, each: "member") }, so { $effect }.
    }

# $causes: a list of what rules candidates out
# $members: cells, each with what it may hold
left-in-case =
    { $causes ->
        [0] The candidates are { AND($members, each: "member") }.
       *[other] After { AND($causes) }, the candidates are { AND($members, each: "member") }.
    }

# $causes: a list of what rules candidates out
# $members: cells, each with what it may hold
fails =
    { $causes ->
        [0] That cannot be done with { AND($members, each: "member") }.
       *[other] After { AND($causes) }, the candidates are { AND($members, each: "member") }, so that cannot be done.
    }

# $clues: a list of clues, each as it is named in clue-rules.ftl
where = Look at { AND($clues) }.

# $cells: a list of cells
where-neighbours = Look at the cells beside { AND($cells) }.

# $houses: a list of houses
where-houses = Add up the clues around { AND($houses) }.

# $first, $last: steps' numbers
run-heading = Steps { $first }–{ $last }. Clues

# $first, $last: steps' numbers
run-heading-with-singles = Steps { $first }–{ $last }. Clues and singles

# $first, $last: steps' numbers
# $name: the technique's name
run-heading-of-one-kind = Steps { $first }–{ $last }. { $name }

# This and the next open a line of a run, in place of the clue's rule.
# $label: a kind's label in clue-rules.ftl
run-label = { $label }.

# $label: a kind's label in clue-rules.ftl
# $first, $last: the cells at its ends
run-line = { $label } { $first }–{ $last }.
