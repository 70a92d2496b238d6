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
rule-d = A marked diagonal holds every digit.
rule-w = Each shaded window holds every digit.
rule-g = Cells at the same place in their boxes differ.
rule-x = Each shaded region holds every digit.
rule-knight = Cells a knight's move apart differ.
rule-king = Cells that touch, even at a corner, differ.
rule-cages = The digits of a cage differ, and add up to its sum.

## Playing

tool = What a digit does
tool-digit = Digit
tool-note = Note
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
keys-more = N switches notes on and off, H gives a hint, Ctrl+Z undoes and Ctrl+Y redoes.
solved = Solved. Well done!
see-write-up = See the write-up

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

## Sharing

link = This address holds the puzzle, the position and the view
copy-link = Copy the link
copy-position = Copy as text
copied = Copied.
print = Print
download-write-up = Download the write-up
download-picture = Download a picture
# $name: the file's name
downloaded = Downloaded { $name }.

## Language and network

language = Language
needs-network = This part of the page is fetched when it is first used. Connect to the internet and try again.
