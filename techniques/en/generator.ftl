### Why no puzzle can meet some conditions. None has a capital or a closing stop.

# $name: what was asked for
# $levels: the names of the levels
no-level = { $name } is no level; the levels are { JOIN($levels, with: ", ") }

# $pipeline: the pipeline's name
# $id, $name: a technique's id, and its name
no-technique = the { $pipeline } pipeline has no { $id }; `tesuji techniques` shows which pipelines do

# $pipeline: the pipeline's name
no-technique-of-level = the { $pipeline } pipeline has no technique of that level; the standard pipeline has every level

# $id, $name: a technique's id, and its name
uses-and-lacks = no puzzle both uses { $id } and does without it

# $pipeline: the pipeline's name
# $wishes: a list of the next five messages
no-such-puzzle = in the { $pipeline } pipeline, no puzzle { JOIN($wishes, with: " and ") }

# $ids, $names: the ids of some techniques, and their names
needs = needs { JOIN($ids, with: " or ") }

# $ids, $names: the ids of some techniques, and their names
does-without = does without { JOIN($ids, with: " or ") }

# $ids, $names: the ids of some techniques, and their names
uses = uses { JOIN($ids, with: " or ") }

# $range: a range of ratings, such as 3.0..4.5
is-rated = is rated { $range }

# $ids, $names: the levels' ids, and their names
is-of-level = is { JOIN($ids, with: " or ") }

# $fewest: a number of givens
too-few-givens = no sudoku with one solution has fewer than { $fewest } givens

# $most: a number of givens
too-many-givens = a puzzle needs an empty cell, so it has at most { $most } givens

# $fewest, $most: numbers of givens
givens-for-rules = a puzzle with these rules and one solution has from { $fewest } to { $most } givens

# $least, $most: numbers of givens
# $symmetry: the id of a symmetry
no-symmetric-count = no count of givens from { $least } to { $most } has the symmetry { $symmetry }

# $range: a range of numbers, such as 24..28
# $symmetry: the id of a symmetry
no-symmetric-range = no count of givens in { $range } has the symmetry { $symmetry }

# $count: how many givens the mask has
# $range: a range of numbers, such as 24..28
mask-count = the mask has { $count } givens, which is not in { $range }

# $symmetry: the id of a symmetry
# $cell: a cell
mask-symmetry = the mask lacks the symmetry { $symmetry }: see { $cell }

# $lines: two rows or two columns
mask-empty-lines = the mask leaves { AND($lines) } empty, so they could be swapped in any solution

# $size: how many cells a row has
mask-size = a mask is for a 9x9 grid, and this one is { $size }x{ $size }

# $pipeline: the pipeline's name
classic-pipeline = the { $pipeline } pipeline grades only classic 9x9 puzzles

classic-minutes = only classic 9x9 puzzles have predicted minutes

# $id, $name: a technique's id, and its name
# $rule: the id of a rule
only-for-rule = { $id } is only for puzzles with the rule { $rule }

# $id, $name: a technique's id, and its name
only-for-variants = { $id } is only for puzzles with an extra rule, such as diagonal

# $id, $name: a technique's id, and its name
only-for-classic = { $id } is only for puzzles with the classic rules

# $made, $count: how many puzzles were made, and asked for
# $attempts: how many attempts
limit = made { $made } of { $count }, then { $attempts } attempts in a row missed the conditions

# $cause: the message above
try-attempts = { $cause }; loosen them, or raise --max-attempts

# $size: how many cells a row has
no-grid = no full { $size }x{ $size } grid keeps all these rules

# $size: how many cells a row has
no-grid-found = no full { $size }x{ $size } grid with these rules was found within the work limit, and there may be none
