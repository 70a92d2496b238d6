### The verdicts on a player's moves, and their summary.

# $name: a technique's name
# $rating: a rating
sound = Sound: { $name }, rated { $rating }.

known = This was already so.

leap = A leap: it is true, but steps of this puzzle's grade do not give it until other cells are filled.

leap-cut-short = A leap, as far as the search went: it is true, but no way to it was found within the work limit.

# $cell: a cell
# $digit: a digit
# $name: a technique's name
instead = Instead, { $cell }={ $digit } could have been played ({ $name }).

unreadable = This cannot be read as a move, and is not played.

wrong = Wrong.

# $cell: a cell
# $digit: a digit
wrong-filled = Wrong: { $cell } already holds { A($digit) }.

# $cell: a cell
# $digit: a digit
# $other: another cell
wrong-clash = Wrong: { $cell } cannot repeat the { $digit } in { $other }.

# $digit: a digit
# $cell: a cell
wrong-removed = Wrong: the candidate { $digit } had already been removed from { $cell }.

# $clue: a clue as it is named in clue-rules.ftl
wrong-clue = Wrong: it breaks { $clue }.

# $cell: a cell
# $digit: a digit
wrong-by-solution = Wrong: in the solution, { $cell } is { $digit }. No short reason shows that yet.

# $name: a technique's name
claim-holds = The technique named, { $name }, does give it.

# $name: a technique's name
claim-fails = The technique named, { $name }, does not give it here.

# $name: what the player wrote
claim-unknown = "{ $name }" is not the name of a technique, and was not checked.

# $number: the number of a move
open-earlier = This was open before move { $number }:

# $sound: how many moves are sound
# $count: how many there are, without those that were already so
tally = Sound moves: { $sound } of { $count }.

# $numbers: a list of the numbers of moves
mistakes =
    { $numbers ->
        [one] Move { AND($numbers) } is wrong.
       *[other] Moves { AND($numbers) } are wrong.
    }

# $numbers: a list of the numbers of moves
leaps =
    { $numbers ->
        [one] Move { AND($numbers) } is a leap.
       *[other] Moves { AND($numbers) } are leaps.
    }

# $numbers: a list of the numbers of moves
unread =
    { $numbers ->
        [one] Move { AND($numbers) } cannot be read.
       *[other] Moves { AND($numbers) } cannot be read.
    }

# $count: how many
helped = Steps that hints gave: { $count }.

# $more: how many are not listed
more = The same goes for { $more } more.

# $number: the number of a move
# $name: a technique's name
# $rating: a rating
hardest = The hardest step found was at move { $number }: { $name }, rated { $rating }.

# $number: the number of a move
# $time: minutes and seconds, such as 1:05
slowest = Move { $number } took longest, at { $time }.

# $count: how many there are
# $cell: a cell
# $digit: a digit
# $name: a technique's name
# $first: the number of a move
# $last: the number of a move
overlooked =
    { $count ->
        [one] The easier { $cell }={ $digit } ({ $name }) was open all through move { $first }.
       *[other] The easier { $cell }={ $digit } ({ $name }) stayed open through { $count } harder moves, from move { $first } to move { $last }.
    }

# $count: how many there are
unfinished =
    { $count ->
        [one] { $count } cell is still empty.
       *[other] { $count } cells are still empty.
    }

# $name: a technique's name
# $spot: the sentences on how to spot the technique
lesson = The lesson that would help most: { $name }. { $spot }

no-moves = There are no moves to review. Give them as the option moves, or in a record's field moves.

# $most: the most moves that a game may have
too-many-moves = A game may have at most { $most } moves.

# $number: the number of a move
# $text: a move as it was written
first-unreadable = Move { $number }, "{ $text }", cannot be read. Write r3c4=7 to place a digit, and r1c2<>5 to remove one.
