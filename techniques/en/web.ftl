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
wrong-digits = Wrong digits, marked in red: { $count }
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
# $number: the move's
# $move: such as r1c2=3
move-wrong = Mistake at move { $number }: { $move }
# $number: the move's
# $move: such as r1c2=3
move-leap = Leap at move { $number }: { $move }
# $number: the move's
# $move: such as r1c2=3
move-hardest = Hardest find, move { $number }: { $move }
move-helped = A hint made this move.
# $count: how many
moves-helped = Moves that hints made: { $count }.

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
typing = Type the givens row by row, with 0 or a full stop for an empty cell.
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
unsolved = Beyond it
time = Predicted time
# $count: how many
minutes = { $count } min
play-from-here = Play from here
origin = Solve from
origin-givens = The givens
origin-start = The position that this game began with
origin-position = My position now
origin-link = The position in the link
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
nudge-1 = Look at these digits, in any shaded rows, columns and boxes: { $digits }
# $digits: a list of them
nudge-2 = The marked cells make the pattern. See what it means for these digits: { $digits }
other-scales = Techniques of the Sudoku Explainer and Master scales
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
copy-position = Copy as text
copied = Copied.
not-copied = The browser refused to copy. Select the address above and copy it.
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
