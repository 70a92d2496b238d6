### The frame of a write-up: its opening, headings and closing.

title = Puzzle

# $place: a file and a line, such as book.txt:3
title-at-place = Puzzle at { $place }

# $line: the number of a line of the input
title-on-line = Puzzle on line { $line }

level-easy = easy
level-medium = medium
level-hard = hard
level-expert = expert
level-extreme = extreme

# A technique's name at its first use, if it differs from the English.
# $name: the technique's name
# $english: its English name
introduce = { $name }

# $level: the level's name
# $rating: a rating, such as 4.2
# $pipeline: the pipeline's name
grade =
    { START($level) ->
        [vowel] This is an { $level } puzzle, rated { $rating } on the { $pipeline } scale.
       *[other] This is a { $level } puzzle, rated { $rating } on the { $pipeline } scale.
    }

# $rating: a rating, such as 4.2
# $pipeline: the pipeline's name
grade-without-level = This puzzle is rated { $rating } on the { $pipeline } scale.

# $count: how many steps, cells or deductions there are
# $hardest: a technique's name
# $names: a list of techniques' names
techniques =
    { $count ->
        [one] The hardest technique needed: { $hardest }. This solution takes { $count } step, and uses: { JOIN($names, with: ", ") }.
       *[other] The hardest technique needed: { $hardest }. This solution takes { $count } steps, and uses: { JOIN($names, with: ", ") }.
    }

# $rating: a rating, such as 4.2
on-master = On the master scale, which knows the experts' patterns, the puzzle is rated { $rating }.

borrows = To be shorter, this solution goes beyond the standard techniques.

# $number: a step's number
# $name: the technique's name
# $effect: the conclusion, as a clause such as "r1c2 cannot be 5"
crux = The crux is step { $number } ({ $name }), which shows that { $effect }.

singles-finish = After it, singles finish the grid.
trimmed = Eliminations that no later step uses are left out.
no-crux = Singles are enough.

# $open: how many cells can be filled
# $number: a step's number
bottleneck =
    { $open ->
        [one] The bottleneck is step { $number }, where only one cell can be filled.
       *[other] The bottleneck is step { $number }, where only { $open } cells can be filled.
    }

# $minutes: a whole number
minutes =
    { $minutes ->
        [one] A typical player needs about { $minutes } minute.
       *[other] A typical player needs about { $minutes } minutes.
    }

already-full = The grid is already full.

# $count: how many steps, cells or deductions there are
alternatives =
    { $count ->
        [0] None of these techniques applies in this position.
        [one] One deduction is open in this position.
       *[other] { $count } deductions are open in this position, easiest first.
    }

# $number: a step's number
# $name: the technique's name
step-heading = Step { $number }. { $name }

# $number: a step's number
# $name: the technique's name
# $effect: the conclusion, as a clause such as "r1c2 cannot be 5"
step-heading-with-goal = Step { $number }. { $name }: { $effect }

# $first, $last: steps' numbers
run-heading = Steps { $first }–{ $last }. Singles

crux-mark = crux
run-key = In brackets is the box, row or column where the digit has one place left, or "last candidate" where the cell has one digit left.

# $first, $last: steps' numbers
# $singles: a list of the singles
run-group = { $first }–{ $last }: { JOIN($singles, with: ", ") }.

# $first: steps' numbers
# $singles: a list of the singles
run-of-one = { $first }: { JOIN($singles, with: ", ") }.

# This and the next are the $singles of a run.
# $uses: the earlier steps that it needs, if any
# $cell: a cell
# $digit: a digit
# $house: a row, column, box or other house
run-last-place =
    { $uses ->
        [0] { $cell } is { $digit } ({ $house })
        [one] { $cell } is { $digit } ({ $house }, by step { AND($uses) })
       *[other] { $cell } is { $digit } ({ $house }, by steps { AND($uses) })
    }

# $uses: the earlier steps that it needs, if any
# $cell: a cell
# $digit: a digit
run-last-candidate =
    { $uses ->
        [0] { $cell } is { $digit } (last candidate)
        [one] { $cell } is { $digit } (last candidate, by step { AND($uses) })
       *[other] { $cell } is { $digit } (last candidate, by steps { AND($uses) })
    }

# $first: steps' numbers
# $told: the step's own sentences
run-hard = { $first } (◇ hard to see): { $told }

# $first: steps' numbers
# $told: the step's own sentences
run-bottleneck = { $first } (◆ bottleneck): { $told }

# $count: how many steps, cells or deductions there are
run-rest = Easy singles fill the other { $count } cells.

# $name: the technique's name
# $evidence, $effect: forum notation
brief = { $name }: { $evidence } => { $effect }

# $name: the technique's name
# $effect: forum notation
brief-without-evidence = { $name }: { $effect }

# This and the next four open or close a step, as `citations` in language.ftl says.
# $steps: a list of earlier steps
single-cites =
    { $steps ->
        [one] See step { AND($steps) }.
       *[other] See steps { AND($steps) }.
    }

# $steps: a list of earlier steps
# $digits: a list of digits
# $cells: a list of cells
cites-removal = This relies on step { AND($steps) } removing { AND($digits) } from { AND($cells) }.

# $steps: a list of earlier steps
cites-steps =
    { $steps ->
        [one] This relies on step { AND($steps) }.
       *[other] This relies on steps { AND($steps) }.
    }

# A pattern opens with what is seen, which a citation may lead straight into.
# $steps: a list of earlier steps
# $digits: a list of digits
# $cells: a list of cells
pattern-cites-removal = This relies on step { AND($steps) } removing { AND($digits) } from { AND($cells) }.

# $steps: a list of earlier steps
pattern-cites-steps =
    { $steps ->
        [one] This relies on step { AND($steps) }.
       *[other] This relies on steps { AND($steps) }.
    }

# $lesson, $spot: its texts in lessons.ftl
lesson = { $lesson } How to spot it: { $spot }

# $name: the technique's name
# $lesson, $spot: its texts in lessons.ftl
named-lesson = { $name }. { $lesson } How to spot it: { $spot }

solved = The grid is complete.
remaining = These candidates remain.

# $position: the position on one line
position-and-remaining =
    The position is:
    { $position }
    These candidates remain.

diagram-key = Key: * part of the argument, + fin, extra or false, ? assumed, = placed, - removed

# $houses: a list of houses
diagram-houses = Look at { AND($houses) }.

fewest = This solution takes as few steps beyond the basics as could be found, whatever their rating.

# This and the next close a step in a list of those that are open.
singles-remain = After this, singles finish the puzzle.

basics-remain = After this, singles, intersections and pairs finish the puzzle.
