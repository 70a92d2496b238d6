### Why an item of the input is unreadable. One without a closing stop follows "Line 3 is not a puzzle:".

# $count: how many there are
too-few-cells = found { $count } cells where a puzzle has 81

# $count: how many there are
too-many-cells = found { $count } cells where a puzzle has 81

# $count: how many there are
# $size: how many cells a row has
# $expected: how many cells the grid has
small-cell-count = found { $count } cells where a { $size }x{ $size } puzzle has { $expected }

full-stop = found 82 cells where a puzzle has 81; if the last dot is a full stop, remove it

# $count: how many there are
lost-zeros = found { $count } cells where a puzzle has 81; a spreadsheet may have dropped its leading zeros

# $number: the number as it was read
rounded = { $number } is a puzzle that was rounded to a number; store the column as text and enter it again

# $index: a cell's place, from 1
# $symbol: what was read
stray-symbol = cell { $index } holds '{ $symbol }', which is no digit or blank

# $index: a cell's place, from 1
stray-value = cell { $index } holds no digit or blank

# $index: a cell's place, from 1
lone-plus = the + at cell { $index } must be followed by a digit

# $text: what was read
deleted-candidate = "{ $text }" is not a deleted candidate: write digit, row and column, with spaces between candidates, as in 425 713

mixed-blanks = the puzzle mixes different signs for an empty cell
spaces-for-blanks = spaces seem to stand for empty cells; write dots or zeros instead

# $count: how many there are
# $last: the number of a line of the input
# $size: how many cells a row has
too-few-rows = found { $count } rows, up to line { $last }, where a grid has { $size }

# $count: how many there are
# $last: the number of a line of the input
# $size: how many cells a row has
too-many-rows = found { $count } rows, up to line { $last }, where a grid has { $size }

# $count: how many there are
# $last: the number of a line of the input
# $size: how many cells a row has
rows-of-several-grids = found { $count } rows, up to line { $last }, where a grid has { $size }; empty lines between the grids would show which is at fault

# $line: the number of a line of the input
# $count: how many there are
# $size: how many cells a row has
row-on-line = the row on line { $line } has { $count } readable cells where a grid has { $size }

# $row: a row's number
# $count: how many there are
# $size: how many cells a row has
row-in-list = row { $row } has { $count } cells where a grid has { $size }

# $count: how many there are
# $size: how many cells a row has
column-count = found { $count } columns where a grid has { $size }

# $name: its name in the input
empty-column = the column "{ $name }" is empty

# $name: its name in the input
not-in-column = the column "{ $name }" holds no puzzle

# $name: its name in the input
not-in-field = the field "{ $name }" holds no puzzle

not-in-record = no field of this record holds a puzzle
several-puzzles = one field holds several puzzles; give each a record of its own
solution-alone = only a full grid could be read, and the puzzle seems to stand beside it in an unknown form; if the full grid is meant, name its column or field as the one to read
open-quote = a quotation mark opens a field and is never closed; close it, or remove it

# $format: JSON or YAML
# $detail: the details, in English
syntax = not valid { $format }: { $detail }

# $program: its name
damaged = the { $program } data is cut short, altered, or of an unknown version

# $site: its name
link = the link to { $site } holds no puzzle that can be read; open it, and copy the puzzle as 81 characters

variant = it seems to be a variant, in a form whose rules cannot be read; give it as an f-puzzles file or a Solo game ID

# $name: its name in the input
constraint = it has the constraint "{ $name }", which tesuji does not know

# $detail: the details, in English
rules = { $detail }

# $text: a sentence of the input
prose = its rules say "{ $text }", which tesuji does not understand; write the names of its rules instead, as in "Rules: diagonal"

lone-diagram = it is the diagram of a step, which does not say where its clues are; copy the write-up's line that begins with rules= above it

unknown-form = it is mostly cells, in a form that tesuji does not know

# $size: how many cells a row has
size = it is a { $size }x{ $size } grid, and tesuji takes 4x4 to 16x16

place-on-sheet = an edge of the grid has no given, so it is unclear where on the sheet it begins; write 0 in its empty cells

# $size: how many cells a row has
regions = its region labels do not make { $size } connected regions of { $size } cells; one may be mistyped

lone-regions = it is a jigsaw's region labels, with no givens that they belong to; write both on one line, or as two grids
drawn-regions = its frame shows regions that cannot be read; give them as a second grid of labels
missing-cages = it is said to be a killer, and carries no cages that can be read
missing-regions = it is said to be a jigsaw, and carries no regions that can be read

# $name: its name in the input
rule-field = the field "{ $name }" states rules of a variant in a form that cannot be read

# $line: the number of a line of the input
# $cause: one of the next five messages
wrong-solution = Line { $line } has a wrong solution: { $cause }.

# $cell: a cell
other-solution = the stated solution and the puzzle's givens differ in { $cell }

broken-solution = the stated solution breaks the puzzle's rules; one of them is mistyped, or the puzzle has other rules than it states

# $count, $expected: two numbers of cells
solution-length = the stated solution has { $count } cells where the puzzle has { $expected }

stray-solution = the stated solution fits none of the puzzles before it
misplaced-solution = the stated solution belongs to another puzzle

# $names: their names in the input
drawings = its typed rules alone do not lead to its solution, so a rule may stand only in its drawings ({ $names }) and its ruleset

# $text: a sentence of the input
unread-prose = Its rules also say "{ $text }", which tesuji does not understand and left out.

unused-drawings = The puzzle's drawings went unused, since its typed rules alone give one solution.
fog = The write-up ignores the puzzle's fog, and may use clues that a player cannot see yet.
see-ruleset = Its ruleset may state a rule in prose, which tesuji does not read; if tesuji knows that rule, add it to the rules that the puzzle is read with.

# $sum: the stated sum
# $cell: a cell
cage-sum = No digits make { $sum } in the cage that begins at { $cell }.

# $sum: the stated sum
# $total: the true total
cage-total = The cages cover the grid and add up to { $sum }, where its digits add up to { $total }, so a cage's sum is wrong.

see-cages = Without its cages it could be completed, so check their cells and sums.

## Why a whole input is not read.

no-puzzle = no puzzle found

# $detail: the cause and the remedy, in English
not-text = { $detail }

# $line: the number of a line of the input
# $detail: the cause, in English
refused = line { $line }: { $detail }

## What the command adds to those. Options are not translated.

# $cause: one of the messages above
try-options = { $cause }; if there are some, try --input-format, --column or --encoding

# $cause: one of the messages above
try-column = { $cause }; choose one with --column

# $cause: one of the messages above
try-encoding = { $cause } (--encoding)

## Words that an input may state its rules in, with commas between. Those of every language are known at once.

# They say nothing beside the name of a rule.
filler-words = classic, classical, standard, normal, regular, plain, usual, default, vanilla, original, mini, none, nan, false, rules, apply, and, with, plus

# They number a puzzle in its title.
numbering-words = no, puzzle

# A sentence with one of these speaks of a variant. A hyphen joins a pair of words.
variant-words = diagonally, knight, king, chess, cage, killer, sum, total, product, thermo, thermometer, bulb, arrow, kropki, sandwich, samurai, consecutive, nonconsecutive, adjacent, orthogonally, neighbour, neighbor, neighbouring, neighboring, touch, touching, odd, parity, shaded, grey, gray, coloured, colored, circle, dot, greater, inequality, palindrome, renban, whisper, xv, skyscraper, clone, may-repeat, can-repeat

# A sentence with no others only restates the ordinary rules.
ordinary-words = a, all, already, an, any, appear, are, as, be, being, block, blank, board, bold, bordered, box, boxes, by, can, cannot, cell, column, complete, contain, containing, digit, do, does, down, across, duplicate, each, empty, enter, every, exactly, fill, filled, from, given, grid, has, have, heavy, hold, horizontal, horizontally, in, include, inclusive, insert, into, is, it, its, just, line, logic, may, missing, more, must, nine, nonet, not, number, object, objective, of, once, one, only, or, outlined, per, place, put, region, repeat, repeated, repeating, repetition, row, rule, same, simple, single, small, smaller, so, solve, square, sub, subgrid, such, t, than, that, the, there, three, through, time, to, twice, unique, use, using, vertical, vertically, way, which, within, without, write, you, goal, aim, six, four
