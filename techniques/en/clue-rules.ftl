### The rule of each kind of clue, as a write-up opens with it.

thermometer = Digits rise along a thermometer from its bulb.

slow-thermometer = Digits rise or stay the same along a slow thermometer from its bulb.

arrow = The digits along an arrow add up to the one in its circle.

pill = An arrow from a pill adds up to the number that the pill's digits spell.

# $value: the clue's number
whispers = Neighbours on a whisper line, marked with upright triangles, differ by at least { $value }.

renban = A renban line, marked with solid diamonds, holds consecutive digits, each once, in any order.

palindrome = A plain grey line is a palindrome, which reads the same from both ends.

region-sum = Thick borders cut a region-sum line, marked with squares, into stretches that have the same total.

between = The digits on a between line lie strictly between those in its two circles.

# $value: the clue's number
lockout = A lockout line's diamonds differ by at least { $value }, and its other digits lie strictly outside their range.

# $lows: the low digits
# $highs: the high digits
entropic = Any three cells in a row on an entropic line, marked with hollow downward triangles, hold a low digit ({ OR($lows) }), a high one ({ OR($highs) }) and a middle one.

modular = Any three cells in a row on a modular line, marked with solid downward triangles, leave different remainders when divided by 3.

zipper = On a zipper, marked with hollow diamonds, cells equally far from the middle all have one total, which a middle cell holds.

nabner = No two digits on a nabner line, marked with hourglasses, are equal or consecutive.

double-arrow = The digits along a double arrow add up to those in its two circles together.

# $value: the clue's number
white-dot =
    { $value ->
        [1] Digits across a white dot are consecutive. Unless stated, a missing white dot tells nothing.
       *[other] Digits across a white dot marked { $value } differ by { $value }.
    }

# $value: the clue's number
black-dot =
    { $value ->
        [2] Across a black dot, one digit is twice the other. Unless stated, a missing black dot tells nothing.
       *[other] Across a black dot marked { $value }, one digit is { $value } times the other.
    }

xv = Digits across an X add up to 10, and across a V to 5. Unless stated, a missing X or V tells nothing.

quadruple = The digits in a small ring are among the four cells round it.

greater-than = A sign between two cells points at the smaller digit.

odd = A grey circle holds an odd digit.

even = A grey square holds an even digit.

candidates = A cell with small digits printed in it holds one of them.

maximum = A fortress cell with arrows pointing out is larger than each unmarked cell beside it.

minimum = A fortress cell with arrows pointing in is smaller than each unmarked cell beside it.

clone = Matching shaded shapes are clones, with the same digits in the same places.

column-indexer = An indexer marked with a barred circle says in which column its row holds the number of the indexer's own column.

row-indexer = An indexer marked with a triangle says in which row its column holds the number of the indexer's own row.

box-indexer = An indexer marked with a square says in which place its box holds the number of the indexer's own place.

little-killer = A number with a slanted arrow is the total of that diagonal, where digits may repeat.

# $smallest: the grid's smallest digit
# $largest: the grid's largest digit
sandwich = A sandwich clue outside the grid is the total of the digits between that line's { $smallest } and { $largest }.

x-sum = An X-sum outside the grid is the total of the nearest X digits, where X is the nearest of them.

skyscraper = A skyscraper clue outside the grid counts the digits that are larger than all before them.
