### Hints, by degrees, and the verdicts on an answer to an exercise.

mistakes = Put this right first.

# $digit: a digit
# $cell: a cell
wrong-digit = The { $digit } in { $cell } is wrong.

# $digit: a digit
# $cell: a cell
rubbed-out = The candidate { $digit } should not have been rubbed out of { $cell }.

# $count: how many there are
rubbed-out-in-all = In all, { $count } true candidates are missing.

# $cause: a message of reading.ftl
no-entries = The entries are not a grid: { $cause }.

# $cause: the next message
unfit-entries = The entries do not fit: { $cause }.

# $size, $expected: how many cells a row has in the entries, and in the puzzle
entries-size = the grid entered is { $size }x{ $size }, and the puzzle is { $expected }x{ $expected }

done = The grid is complete, and right.
stuck = Nothing is wrong, but this pipeline reaches no placement from here. The standard pipeline goes further.

# $look: the sentence that says where to look
where = Nothing is wrong so far. { $look }

# $digits: a list of digits
# $houses: a list of houses
look-at-digits =
    { $digits ->
        [one] Where can { AND($digits, each: "one-of-a-digit") } go in { AND($houses) }?
       *[other] Where can { AND($digits) } go in { AND($houses) }?
    }

# $houses: a list of houses
look-for-pattern = Look for a pattern of many digits that begins in { AND($houses) }.

# $houses: a list of houses
look-for-cell = Look for a cell with one candidate in { AND($houses) }.

# $houses: a list of one house
look-for-missing-digit = Which digit is missing from { AND($houses) }?

# $name: the technique's name
# $digit: a digit
technique-places = The technique: { $name }. It fills in { A($digit) }.

# $name: the technique's name
# $digits: a list of digits
# $count: how many candidates go, two or more
technique-removes = The technique: { $name }. It removes { AND($digits) } from several cells.

# Only the command says this and the next.
# $next: an option's value, which is not translated
more = For more, add --reveal { $next }.

partial = If your pencil marks are only notes, add --marks partial.
mark-placement = Mark the digit that the technique places.
mark-removals = Mark the candidates that the technique removes.
answer-wrong = Not so.

# $cell: a cell
# $digit: a digit
answer-misplaced = In the solution, { $cell } is not { $digit }.

# $cell: a cell
# $digit: a digit
answer-needed = In the solution, { $cell } is { $digit }, so no technique can remove that candidate.

# $count: how many there are
# $digit: a digit
# $cell: a cell
# $name: the technique's name
answer-unproven =
    { $count ->
        [one] Your marks agree with the solution, but no step of this technique that tesuji finds here decides the { $digit } in { $cell }.
       *[other] Your marks agree with the solution, but no step of this technique that tesuji finds here decides the { $digit } in { $cell }. In all, { $count } marks lack such a reason.
    }

# $missing: how many candidates are not marked
answer-partial =
    { $missing ->
        [one] Right so far. The same step decides { $missing } more candidate.
       *[other] Right so far. The same step decides { $missing } more candidates.
    }

answer-right = That is right.

# $cells: a list of cells
missing-marks = A candidate that is still needed is missing from { AND($cells) }.

# $name: the technique's name
technique-fills = The technique: { $name }. It fills in a cell.

# Used by `look-at-digits`, `technique-clears`.
# $item: a digit
one-of-a-digit = { A($item) }

# $name: the technique's name
# $digits: a list of digits
# $count: how many candidates go
# $house: the house that they are all in
technique-clears =
    { $count ->
        [one] The technique: { $name }. It removes { AND($digits, each: "one-of-a-digit") } from { $house }.
       *[other] The technique: { $name }. It removes { AND($digits) } from part of { $house }.
    }
