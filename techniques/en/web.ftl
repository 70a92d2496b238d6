### The web page's own labels. Whatever is said of a puzzle comes from the other files.

## Everywhere

play = Play
analyse = Analyse
learn = Learn
new = New puzzle
share = Share and more
light = Light theme
dark = Dark theme
close = Close
back = Back
previous = Previous step
next = Next step
working = Working…
# $megabytes: how many have come
fetching = Fetching the engine: { $megabytes } MB so far
# $count: how many
cells-left = Cells to go: { $count }
cancel = Cancel
cancelled = Cancelled.
retry = Try again
unsaved = This device's storage is full or blocked, so your latest changes will not outlast this tab. Keep the link, or delete old games.
easy = Easy
medium = Medium
hard = Hard
expert = Expert
extreme = Extreme
any = Any
easy-about = Singles alone: a cell with one digit left, or a digit with one place left.
medium-about = Pairs, and digits that are confined to where a box and a line cross.
hard-about = Triples, fish, wings and other patterns among the candidates.
expert-about = Chains, almost locked sets and short trials.
extreme-about = Forcing chains, which follow several cases at once.

## The board, as a screen reader tells it, and its rules

board = Board
keypad = Digits
# $row: its number
# $column: its number
cell = Row { $row } column { $column }
# $digit: as the board writes it
cell-given = given { $digit }
# $digit: as the board writes it
cell-digit = { $digit }
cell-empty = empty
# $digits: a list of them
cell-notes = candidates { $digits }
# $digits: a list of them
cell-corners = corner notes { $digits }
# $digit: as the board writes it
cell-placed = { $digit } marked to place
# $digit: as the board writes it
cell-removed = { $digit } marked to remove
cell-fault = at fault
# $box: its number
cell-box = box { $box }
# $sum: the cage's sum
# $cells: a list of cells' names
cell-cage = cage of { $sum } over { $cells }
# $cells: a list of cells' names
clashes = These cells break a rule: { $cells }

## Playing

tool = What a digit does
tool-digit = Digit
tool-note = Note
tool-corner = Corner
tool-colour = Colour
tool-highlight = Highlight
tool-remove = Remove
tool-place = Place
undo = Undo
redo = Redo
erase = Erase
notes = Candidates
notes-auto = Automatic
notes-complete = My notes, which list them all
notes-partial = My notes, as reminders only
keys = Keyboard and mouse
keys-move = Arrows move. Drag, or hold Shift, to select several cells and note a digit in them all.
keys-write = A digit writes, Shift and a digit notes, and Delete erases. Above 9, use A to G.
keys-more = N switches notes on and off, T takes the next tool, H gives a hint, Ctrl+Z undoes and Ctrl+Y redoes.
tints = What the colours mean
tint-peer = Pale blue: the cells that the selected one sees.
tint-picked = Yellow: the selected digit, wherever it stands.
tint-fault = Red: a digit that breaks a rule, or that Check or Hint found wrong.
solved = Solved. Well done!
see-write-up = See the write-up
colour-1 = Red
colour-2 = Blue
colour-3 = Green
colour-4 = Yellow
colour-5 = Purple
colour-6 = Grey
colour-notes = Colour a candidate, by its digit
pause = Pause
# $time: minutes and seconds
paused = Paused at { $time }
resume = Resume
# $time: minutes and seconds
time-taken = Your time: { $time }
note-all = Fill in notes
reveal-cell = Reveal cell
restart = Restart
restart-sure = Start this puzzle again, with the clock at zero?
all-right = Every digit so far is right.
# $count: how many
wrong-digits =
    { $count ->
        [one] One of your digits is wrong. It is marked in red.
       *[other] { $count } of your digits are wrong. They are marked in red.
    }
no-one-solution = This puzzle has not exactly one solution.
mend = Mend the puzzle
# $total: the cage's sum
# $cells: how many it has
cage-total = { $total } in { $cells }:
# $cages: how many, at least two
# $total: their sums together
# $cells: how many they have
cages-total = These { $cages } cages total { $total } in { $cells } cells.
settings = Settings
show-timer = Show the timer
digit-first = Choose a digit first, then its cells
centre-notes = Write notes in a row in the centre
shade-peers = Shade the cells that the selected one sees
review = Review
review-game = Review your game
moves = Moves
summary = Summary
no-moves = No moves of this game are recorded yet. Play some, and come back.
# $number: the move's
# $count: how many there are
# $move: such as r1c2=3
move-of = Move { $number } of { $count }: { $move }
# $first: the number of the first of several removals by one step
# $last: the number of the last
# $count: the game's moves
moves-of = Moves { $first } to { $last } of { $count }
# $number: the move's
# $move: such as r1c2=3
move-wrong = Mistake at move { $number }: { $move }
# $number: the move's
# $move: such as r1c2=3
move-leap = Leap at move { $number }: { $move }
# $number: the move's
# $move: such as r1c2=3
move-hardest = Hardest find, move { $number }: { $move }
review-colours = On the line of moves, red marks a mistake, gold the hardest find, and violet a leap: a right move that the reasoning did not give yet.
move-helped = A hint gave this move.

## Hints

hint = Hint
mistakes = Mistakes
correct = Put it right
only-reminders = My notes are only reminders
reveal-technique = Name the technique
reveal-step = Show the step
reveal-answer = And then?
apply = Apply
lesson = Lesson
# $name: the technique's name
lesson-of = Lesson: { $name }

## A new puzzle

generate = Make one
level = Level
size = Size
kind = Rules
kind-classic = Classic
kind-killer = Killer
kind-jigsaw = Jigsaw
kind-diagonal = Diagonal
kind-windoku = Windoku
kind-anti-knight = Anti-knight
kind-anti-king = Anti-king
kind-thermo = Thermo
kind-arrow = Arrow
kind-kropki = Kropki
kind-sandwich = Sandwich
kind-whispers = Whispers
kind-renban = Renban
daily = Today's puzzles
# $level: the name of the level whose puzzle is solved
daily-solved = { $level } ✓
start = Start
# $cause: why, as a sentence
none-made = That puzzle could not be made: { $cause }. Try another level, size or rule.
own = Bring your own
paste = Paste a line of digits, a grid, pencil marks, or an f-puzzles link
open = Open
open-file = Choose a file…
# $megabytes: the limit
too-large = The page opens files of up to { $megabytes } MB.
none-found = No puzzle was found there.
# $count: how many
first-only = These are the first { $count }.
# $line: its number
line = Line { $line }
empty-grid = Or fill an empty grid
type-in = Type it in
type-in-about = You can draw cages, regions, lines and dots there, and see how many solutions are left as you go.
edit-givens = Givens
edit-cages = Cages
edit-regions = Regions
edit-givens-about = Type the givens row by row, with 0 or a full stop for an empty cell.
edit-cages-about = Drag over a cage's cells, or use Shift and the arrows, then type its sum.
edit-regions-about = Select cells, then press their region's number. Each key counts its region's cells.
cage-sum = The cage's sum
remove-cage = Remove the cage
edit-clues = Clues
edit-clues-about = Tap or drag over a clue's cells in order, then add it. To remove one, select a cell of it.
clue-keys = With the keyboard: Space or Shift and an arrow takes a cell, Enter adds the clue, and Delete removes one.
clue-kind = Kind
clue-number = Number
clue-digits = Digits
clue-usual = usual
clue-refused = A clue of this kind cannot have those cells or numbers.
add-clue = Add the clue
remove-clue = Remove the clue
clear-path = Clear the selection
shape-cell = Select each cell that has it.
shape-edge = Select two cells side by side.
shape-directed-edge = Select two cells side by side, the larger first.
shape-corner = Select the four cells round a corner.
shape-line = Select the line's cells from one end to the other.
shape-directed-line = Select the bulb first, then the rest of the line.
shape-arrow = Select the circle first, then the shaft.
shape-twins = Select one shape's cells, then the other's in the same order.
shape-row = Select the two ends of a row or column, the one beside the clue first.
shape-diagonal = Select the two ends of a diagonal, the one beside the clue first.
# $size: how many cells a region has
uneven-regions = Each region needs { $size } cells. The small number on its key counts them.
extra-rules = Extra rules
no-solution = The puzzle has no solution.
# $count: how many, at least two
solutions = The puzzle has { $count } solutions.
# $count: the most that are counted
more-solutions = The puzzle has more than { $count } solutions.
solutions-unknown = The search for solutions was too long to finish.
# $level: its name
# $rating: such as 4.2
draft-grade = { $level }, rated { $rating }.
tint-suspect = Red: without one of these givens or clues, the grid can be completed.
tint-open = Violet: the cells that differ between solutions.
diagnosis = The whole diagnosis
play-this = Play this
blank = Blank
continue-draft = Go on with the puzzle that you were typing
replace-draft = Discard the puzzle that you were typing?
one-solution = The puzzle has exactly one solution.
# $cell: its name
# $digit: as the board writes it
repair-change = Change { $cell } to { $digit }
# $givens: a list such as r1c2=3
repair-remove = Remove { $givens }
# $givens: a list such as r1c2=3
repair-add = Add { $givens }
games = Your games
games-kept = Every game stays on this device until you delete it.
# $count: how many
games-unreadable = Stored games that could not be read, and were left as they are: { $count }.
game-solved = Solved
# $filled: the cells that the player has filled
# $open: the cells that are not given
game-progress = { $filled } of { $open } filled
delete = Delete
delete-sure = Delete this game for good?
earlier-games = Earlier games
export = Save a backup
import = Restore a backup…
# $added: how many
restored = Games added: { $added }.
# $added: how many
# $unreadable: how many
restored-partly = Games added: { $added }. Entries that could not be read: { $unreadable }.
not-a-backup = That file is not a backup from this page.

## Analysis

tab-analyse = Write-up
tab-steps = Steps open now
scale-standard = Standard
scale-se = Sudoku Explainer
scale-master = Master
scale-classic = Classic
scales = What these figures mean
scale-standard-about = Standard is the rating of the hardest step needed. Singles are 1.0 to 2.3, pairs about 3, fish and wings 3.4 to 6, chains from 6.5, and forcing chains from 9.
scale-se-about = Sudoku Explainer is the scale that forums quote. Its three figures are the hardest step of all, the hardest up to the first digit placed, and the first step.
scale-master-about = Master is the standard scale with the named patterns of the hardest puzzles, such as the exocet, which may give a lower rating.
scale-classic-about = Classic knows only nine basic methods, rated 1.1 to 4.0, so some puzzles are beyond it.
time-about = The predicted time comes from the times that players took on puzzles of the same kind.
unsolved = Beyond it
time = Predicted time
# $count: how many
minutes = { $count } min
play-from-here = Play from here
origin = Solve from
origin-givens = The givens
origin-start = The position that this game began with
origin-position = My position now
origin-link = The chosen position
other-steps = Other steps here
solve-from-here = Write-up from here
play-step = Play it in my game
game-untouched = This is a position of the analysis. Your game is as you left it.
copy-step = Copy for a forum
follow-chain = Follow link by link
# $number: the link's
# $count: how many the chain has
link-of = Link { $number } of { $count }
previous-link = Previous link
next-link = Next link
whole-chain = Show the whole step
techniques = Techniques
techniques-about = The write-up and the list of steps use the techniques that are on. Hints and the grades on each scale are not affected.
use-uniqueness = Uniqueness: allow techniques that assume one solution
use-master = Master: add the patterns of the hardest puzzles
no-uniqueness = No uniqueness
# $count: how many are switched off
techniques-off = { $count } off
reset-techniques = Back to the usual ones
# It names the scale in a write-up with some techniques off, as in "rated 4.2 on the custom scale".
own-scale = custom
legend = How to read the picture
legend-names = r4c5 is the cell in row 4, column 5.

## Lessons and practice

handbook = Handbook
search = Search by name or alias
# $count: how many
found = Techniques: { $count }
# $names: a list of other names
aliases = Also called { $names }
spot = How to spot it
example = On this board
practise = Practise
# $right: the exercises answered rightly
# $tried: the exercises tried
score = { $right } of { $tried } right
task = Find the technique on the board. Select a cell, then a digit, to mark each candidate that it removes or the digit that it places.
check = Check
show-answer = Show me
next-exercise = Next exercise
# $digits: a list of them
# $count: how many
nudge-digits =
    { $count ->
        [one] Look at the digit { $digits }.
       *[other] Look at the digits { $digits }.
    }
# $digits: a list of them
# $count: how many
nudge-houses =
    { $count ->
        [one] Look at the digit { $digits } inside the outline.
       *[other] Look at the digits { $digits } inside the outline.
    }
# $digits: a list of them
# $count: how many
nudge-pattern =
    { $count ->
        [one] The marked cells make the pattern. What does it mean for the digit { $digits }?
       *[other] The marked cells make the pattern. What does it mean for the digits { $digits }?
    }
task-scan = Find a digit that has just one place left in a row, column or box. Select its cell, then the digit.
# $count: how many
exercises-left =
    { $count ->
        [one] Get one more right at the first try, and the unit's puzzle is next.
       *[other] Get { $count } more right at the first try, and the unit's puzzle is next.
    }
exercises-done = The exercises are done. The unit's puzzle is next.
handbook-ratings = The number on each card is the technique's rating, from 1.0 for the easiest to about 12.
# $level: its name
# $rating: such as 4.2
lesson-rating = { $level }, rated { $rating }
for-variants = For variants
for-variants-about = These need cages, irregular regions, lines, dots or other clues.
master-only = Master patterns
master-only-about = Rare patterns that experts use on the hardest puzzles.
se-only = Sudoku Explainer's own
se-only-about = Only the Sudoku Explainer scale uses these. You need none of them to solve a puzzle.
course = Course
chapter-singles = First scans
chapter-candidates = Working with candidates
chapter-one-digit = Patterns of one digit
chapter-wings = Wings and rectangles
chapter-chains = Chains
part-lesson = Lesson
# $right: how many were got right
# $asked: how many the unit asks for
part-exercises = Exercises { $right }/{ $asked }
part-puzzle = Puzzle
# $part: the label of a part of a unit that is done
part-done = { $part } ✓
# $name: the technique's name
next-unit = Next: { $name }
# $finished: how many are done
# $count: how many there are
units-done = Units done: { $finished } of { $count }. Each has a lesson, exercises, and a puzzle that needs its technique.
advised = The review of your last game chose this.
course-done = You have finished the course.

## Sharing

link = This address holds the puzzle, the position and the view
copy-link = Copy the link
copy-board = Copy the position on the board
copy-position = As one line
copy-grid = As a grid for a forum
forum-post = Forum post
copied = Copied.
not-copied = The browser refused to copy.
link-failed = This link could not be opened
link-cut = Part of it may have been cut off. Ask for the whole link, or paste the puzzle itself.
own-game-opened = This is your game of the linked puzzle, as you left it. The link shows another position.
open-linked = Open the link's position as a new game
print = Print
download-write-up = Download the write-up
download-picture = Download a picture
# $name: the file's name
downloaded = Downloaded { $name }.

## Language and network

language = Language
needs-network = This part of the page is fetched when it is first used. Connect to the internet and try again.
