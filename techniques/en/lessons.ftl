### What each technique is and why it works, by its id, as plain text.
###
### .spot: how to look for it.

full-house = Every row, column and box holds each digit once. When only one of its cells is empty, that cell takes the one digit that is missing.
    .spot = After each digit that you write, glance along its row, column and box for a single gap.

naked-single = A digit excludes itself from the rest of its row, column and box. A cell that is left with one candidate takes it.
    .spot = Pick a cell where a crowded row, column and box meet, and count from 1 up, crossing off each digit that it sees.

hidden-single = Every row, column and box needs each digit. If a digit has only one place left in one of them, it goes there, whatever other candidates that cell has.
    .spot = Take one digit at a time. Run your eye along the rows and columns that already hold it, and see whether they leave just one free cell in a box or a line.

pointing = If a digit's places in a box all lie in one row or column, the box puts the digit on that line. The rest of the line loses it.
    .spot = When you scan a box for a digit and find two or three places in a line, follow that line out of the box.

box-line = If a digit's places in a row or column all lie in one box, the line puts the digit in that box. The rest of the box loses it.
    .spot = When you scan a row or column for a digit and its places huddle in one box, look at the other six cells of that box.

naked-pair = Two cells of a house hold only the same two digits. Whichever way round they go, both digits are used up, so the house's other cells lose them.
    .spot = Look for cells with two candidates, then for a twin in the same row, column or box.

hidden-pair = Two digits fit only the same two cells of a house. They need both cells, so those cells lose every other candidate.
    .spot = Note each digit that has just two places in a house, and watch for a second digit with the same two.

naked-triple = Three cells of a house hold only three digits between them. No cell needs all three (15, 58 and 18 count). The three digits are used up, so the house's other cells lose them.
    .spot = In one house, pick out the cells with two or three candidates, and try to gather three of them without reaching a fourth digit.

hidden-triple = Three digits fit only three cells of a house between them. No digit needs all three cells. The cells are taken, so they lose every other candidate.
    .spot = In a house with many empty cells, list the digits that have two or three places, and look for three that share three cells.

naked-quad = Four cells of a house hold only four digits between them. The four digits are used up, so the house's other cells lose them.
    .spot = Try a house with eight or nine empty cells; in a fuller one, a smaller hidden set does the same job. Gather cells with few candidates without reaching a fifth digit.

hidden-quad = Four digits fit only four cells of a house between them. The cells are taken, so they lose every other candidate.
    .spot = Try a house that is still wholly empty, and look for four digits that are all shut out of the same five cells.

direct-pointing = A digit's places in a box all lie in one row or column, so the other boxes on that line cannot use the line for it. If one of them then has a single place left, the digit goes there. No pencil marks are needed.
    .spot = When a digit's places in a box line up, treat the line as if it already held the digit, and scan the two other boxes that it crosses.

direct-box-line = A digit's places in a row or column all lie in one box, so the parallel lines cannot use that box for it. If one of them then has a single place left, the digit goes there.
    .spot = When a digit's places in a line huddle in one box, treat the box as if it already held the digit, and scan the two parallel lines that cross it.

direct-hidden-pair = Two digits fit only the same two cells of a house, so those cells are taken. If a third digit then has a single place left in the house, it goes there. No pencil marks are needed.
    .spot = When two digits share the same two places in a house, count those cells as filled and scan the house again.

direct-hidden-triple = Three digits fit only three cells of a house between them, so those cells are taken. If a fourth digit then has a single place left in the house, it goes there.
    .spot = When three digits are shut into the same three cells of a house, count those cells as filled and scan the house again.

x-wing = Two columns have room for a digit only in the same two rows. The digit takes two opposite corners of that rectangle, one in each row, so the rest of both rows loses it. Rows and columns may swap roles.
    .spot = Take one digit and note the columns where it has just two places. Look for two whose places line up. Then do the same for rows.

swordfish = Three columns have room for a digit only in three rows between them. No column needs all three. The columns supply the digit to each of those rows, so the rest of the rows loses it. Rows and columns may swap roles.
    .spot = Take one digit and note the columns where it has two or three places. Try to gather three of them without reaching a fourth row. Then do the same for rows.

jellyfish = Four columns have room for a digit only in four rows between them. The columns supply the digit to each of those rows, so the rest of the rows loses it. Rows and columns may swap roles.
    .spot = Try a digit that is filled in once at most; for any other, a smaller fish does the same job. Gather four lines with few places without reaching a fifth crossing line.

finned-x-wing = An X-Wing is spoilt by extra places, called fins, that all lie in one box. Either a fin holds the digit or the X-Wing works, so the cells that the X-Wing would clear lose the digit if they are in the fins' box. If the corner beside the fins is missing, the pattern is called sashimi, and works just the same.
    .spot = Start from a line where a digit has two places. Look for a parallel line that would match it but for one or two strays in the box of one corner.

finned-swordfish = A swordfish is spoilt by extra places, called fins, that all lie in one box. Either a fin holds the digit or the swordfish works, so the cells that the swordfish would clear lose the digit if they are in the fins' box. If a line has only one place besides its fins, the pattern is called sashimi.
    .spot = When three lines nearly make a swordfish, see whether the places that spoil it share a box, and whether one of the three crossing lines runs through that box.

finned-jellyfish = A jellyfish is spoilt by extra places, called fins, that all lie in one box. Either a fin holds the digit or the jellyfish works, so the cells that the jellyfish would clear lose the digit if they are in the fins' box. If a line has only one place besides its fins, the pattern is called sashimi.
    .spot = Try a digit that is filled in once at most. Cover one box with your thumb, and look for four lines whose remaining places fit four crossing lines.

skyscraper = Two parallel lines each have just two places for a digit, and one place of each lies on the same crossing line. Those two cannot both hold the digit, so one of the other two, the tips, does. Every cell that sees both tips loses the digit.
    .spot = Look for an X-Wing with one corner pushed aside. The cells to clear lie in the boxes of the two tips.

two-string-kite = A row and a column each have just two places for a digit, and one place of each lies in the same box. Those two cannot both hold the digit, so one of the other two, the tips, does. The cell that sees both tips loses the digit.
    .spot = Find a box from which a two-place row and a two-place column both set out. Follow them to their far ends, and look where those ends' column and row cross.

turbot-fish = A box and another house each have just two places for a digit, and one place of each lies on the same line. Those two cannot both hold the digit, so one of the other two, the tips, does. Every cell that sees both tips loses the digit.
    .spot = Start from a box where a digit has two places. From each, look along its row and column for one end of another such pair.

empty-rectangle = A digit's places in a box all lie on one row and one column, which leaves a rectangle of four cells without it. Another row has just two places, one of them in that column. Either the box puts the digit on its row, or the far place holds it, so the cell of the box's row that sees the far place loses the digit. Rows and columns may swap roles.
    .spot = Look for a box where a digit's places form an L, a T or a cross. Follow one arm out of the box until it meets the end of a two-place line.

xy-wing = A pivot cell holds X or Y. It sees two pincers, one holding X or Z and the other Y or Z. Whichever digit the pivot takes, one pincer is left with Z, so every cell that sees both pincers loses Z.
    .spot = Among the cells with two candidates, look for three that use three digits in three different pairs, where one cell sees the other two.

xyz-wing = A pivot cell holds X, Y or Z. It sees two pincers, one holding X or Z and the other Y or Z. Whichever digit the pivot takes, one of the three cells is Z, so every cell that sees all three loses Z.
    .spot = From a cell with three candidates, look for a cell with two of them in its box, and a cell with a different two along its row or column. The cells to clear lie where that line crosses the box.

w-wing = Two cells that do not see each other both hold X or Z. Some house has just two places for X, and each sees one of the cells. The cells cannot both be X, so one is Z, and every cell that sees both loses Z.
    .spot = Find two distant cells with the same two candidates. Imagine the same digit in both, and see whether some house would have no place left for it.

remote-pair = Four or more cells hold only the same two digits, and each sees the next, so the digits alternate along the chain. If the number of cells is even, the two ends differ and use both digits. Every cell that sees both ends loses both.
    .spot = When one pair of candidates turns up all over the grid, hop from cell to cell saying "odd, even". Then look where an odd and an even cell's rows, columns and boxes cross.

simple-coloring = Where a digit has just two places in a house, give them opposite colours, and carry on from each. One colour holds the digit everywhere and the other nowhere. A cell that sees both colours loses the digit (a trap). A colour that appears twice in a house is the false one, and all its cells lose the digit (a wrap).
    .spot = Pick a digit that has two places in many houses. Colour outwards from one of them, then look for a colour that meets itself, or an uncoloured candidate that sees both.

unique-rectangle = Four empty cells lie in two rows, two columns and two boxes. If they ended up with just two digits between them, those could be swapped to give a second solution. So in a puzzle with one solution, some corner takes another digit, an extra. If only one corner has extras, it takes one (type 1). If the extras are all one digit, cells that see them all lose it (types 2 and 5). The extras of two corners can act as one cell of a naked or hidden set (type 3). If one of the two digits is confined to the corners in a house, or in two parallel lines, a corner loses the digit that would complete the pattern (types 4 and 6).
    .spot = Find two cells with the same two candidates, and complete the rectangle with corners that also hold them. Check that it lies in just two boxes.

hidden-rectangle = One corner of a unique rectangle holds only its two digits. In the opposite corner's row and column, one of them fits only the rectangle. The other digit in that opposite corner would force the pattern with two solutions, so a puzzle with one solution cannot have it there.
    .spot = From a cell with two candidates, look across each rectangle in two boxes. Count the places of both digits in the opposite corner's row and column.

avoidable-rectangle = Digits that you filled in yourself can be swapped as freely as candidates; only givens cannot. So in a puzzle with one solution, a partly filled rectangle in two boxes, with no given, must not end up with just two digits. Its last corner loses the digit that would complete it (type 1), or one of its open corners takes the extra digit that they share (type 2).
    .spot = Keep your own digits apart from the givens. When you fill two or three corners of a rectangle with two digits, look at the rest.

unique-loop = Six or more empty cells form a loop that has exactly two cells in every row, column and box that it touches. If they ended up with just two digits, those could be swapped to give a second solution. So in a puzzle with one solution, some cell takes another digit, and types 1 to 4 follow as for a unique rectangle.
    .spot = When many cells hold the same two candidates, follow them from house to house, and see whether one or two cells with more candidates close the loop.

bug = If every empty cell had two candidates, and every candidate came twice in each of its houses, any solution would have a twin with the other candidate in every cell. So in a puzzle with one solution, one of the few extra candidates that spoil this picture is true. With one such cell, it takes its extra (type 1); with more, types 2 to 4 follow as for a unique rectangle.
    .spot = Late in a puzzle, when nearly every cell has two candidates, look at those with three. The extra is the digit that comes three times in the cell's row, column or box.

aligned-pair-exclusion = Take two cells and list the ways of filling both. A way is impossible if it repeats a digit in a house, or uses both candidates of a cell that sees the two. A candidate that is left in no possible way can be removed.
    .spot = Look for several two-candidate cells that share a digit, then for two cells that see them all, one of which holds little but their other digits.

aligned-triple-exclusion = Take three cells and list the ways of filling them. A way is impossible if it repeats a digit in a house, or uses every candidate of a cell that sees all three. A candidate that is left in no possible way can be removed.
    .spot = Find two cells with two or three candidates where a line crosses a box. Try three cells of that line and box that hold mostly the same digits.

sue-de-coq = Two or three cells where a line crosses a box have at least two digits too many. Other cells of the line share some of those digits, and other cells of the box share different ones. If the cells are as many as their digits, every digit is used: the line's digits leave the rest of the line, and the box's leave the rest of the box.
    .spot = Find two cells in one line and box with four digits between them, then a two-candidate cell in the line and another in the box that divide those digits.

als-xz = An almost locked set is N cells of a house with N + 1 digits, so it goes without just one of them. If all the Xs of two such sets see each other, one set goes without X and holds all its other digits. A digit Z that both have is then in one or the other, and cells that see all their Zs lose it. With two such links, each set holds one link and all its other digits.
    .spot = Begin with a two-candidate cell, the smallest such set. Follow one of its digits into a house, and gather cells there until they have one digit too many, the cell's other digit among them.

als-xy-wing = An XY-wing made of almost locked sets, each N cells of a house with N + 1 digits. The middle set competes with one wing for X and with the other for Y, and must hold X or Y. So one wing loses a digit and holds all its others. Cells that see every Z of both wings lose Z.
    .spot = When two almost locked sets share a digit but have no link, look for a third, often a single cell, that is linked to each by a different digit.

death-blossom = Each candidate of one cell, the stem, sees all of that digit in an almost locked set, its petal: N cells of a house with N + 1 digits. Whatever the stem is, one petal loses a digit and holds all its others. If every petal has a digit Z, cells that see all their Zs lose it.
    .spot = Take a cell with three candidates, and for each look among its neighbours for a pair or triple that the digit would complete. Then look for a digit common to them all.

x-chain = A chain on one digit. Where a house has just two places for it, one must be true: a strong link. Two places that see each other cannot both be true: a weak link. If the links alternate, with a strong one at each end, one end holds the digit, and cells that see both ends lose it.
    .spot = Mark every house where one digit has just two places, then join pairs whose ends see each other.

xy-chain = A chain of cells with two candidates, each seeing the next and sharing a digit with it. If the first cell is not Z, it takes its other digit, which decides the next cell, and so on until the last is Z. One end is therefore Z, and cells that see both ends lose it.
    .spot = Pick a cell with two candidates, set one digit aside, and follow the other through such cells until the first digit comes up again.

aic = Strong links (a cell's only two candidates, or a digit's only two places in a house) alternate with weak links (two candidates that cannot both be true). If the first candidate is false, the last is true, so whatever clashes with both goes. If the two ends clash with each other, the chain is a loop, and one side of every weak link is true.
    .spot = Start at one end of a strong link, call it false, and follow what is forced. At each true candidate, ask whether anything clashes with both it and the start.

grouped-aic = An alternating chain in which a digit's two or three places where a line crosses a box act as one candidate. Whichever of them holds the digit, the rest of that line and that box cannot, so the chain can go on.
    .spot = When a chain stalls at a house with three or more places for the digit, see whether those left lie in one box and one line.

als-aic = An almost locked set is N cells of a house with N + 1 digits between them. If it loses one digit, it must hold all the others, so any two of its digits form a strong link that an alternating chain can pass through. The digits that it must then hold may also leave a cell outside it with one candidate.
    .spot = When a chain removes a digit from a house, see whether that leaves a naked pair or triple there, and go on from its digits.

cycle = Strong and weak links alternate round a closed loop. Either the first, third and every other odd candidate is true, or every even one is. A cell outside the loop loses a digit that it sees in both an odd and an even place.
    .spot = Follow a chain of strong and weak links, and watch for it to come back to a cell that sees its start.

trial = Take a cell with two candidates and suppose that one is right. Carry on with singles, pairs, triples and intersections. If a cell runs out of candidates, or a house out of places for a digit, the supposition was wrong and that candidate goes. A trial that meets no contradiction proves nothing, even if it fills the grid.
    .spot = Choose a cell with two candidates that sees several other such cells, so that one digit sets off many. Write the consequences lightly, and rub them out afterwards.

case-analysis = Suppose that a candidate is true, and carry on with singles, intersections and pairs. Where they run out, take a cell with two or three candidates left, or a digit with two or three places in a house, and follow each possibility as a case of its own. If every case ends in a contradiction, the supposition was wrong and the candidate goes.
    .spot = Keep this for when no pattern helps. Split where each of the possibilities fills several cells at once, and use a fresh copy of the grid for each case.

forcing-chain = Suppose that a candidate is true, or that it is false, and follow one consequence to the next. A true candidate rules out those that it sees; a false one leaves the other of a pair true. If the chain comes back to deny its own start, the opposite of the supposition holds.
    .spot = Mark the cells with two candidates and the digits with two places in a house. Start at one and hop between them, looking for a way back.

nishio = Follow a single digit. Suppose that it is in a cell, or that it is not, and place it wherever a house has one place left, keeping every removal as you go. If the digit cannot be fitted into every house, the supposition was wrong.
    .spot = Copy out the places of one digit on a blank grid. Try a place that blocks many others, and see whether the remaining houses can all be served.

multiple-forcing-chain = One of a cell's candidates is true, and so is one of a digit's places in a house. Follow a chain from each in turn. Whatever all the chains agree on holds, whichever case is the real one.
    .spot = When a chain fails only because a cell has a third candidate, or a house a third place, follow that one too and see whether it leads to the same end.

dynamic-forcing-chain = A forcing chain that remembers. Every candidate ruled out under the supposition stays out, so several earlier inferences may together leave a single. A contradiction refutes the supposition, and a result common to all cases holds.
    .spot = On a copy of the grid, suppose a candidate and solve on with singles. If nothing clashes, try the other cases and compare the copies.

dynamic-forcing-chain-plus = A dynamic forcing chain that, when singles run out, goes on with pointing, box-line reduction, pairs and X-Wings that the supposition has brought about.
    .spot = When a supposition stalls, look for intersections and pairs in the houses that it has thinned out.

nested-forcing-chain = A dynamic forcing chain that uses other chains as steps. Each inner chain is a lemma, which holds only once the supposition has removed certain candidates. Its proof is indented beneath it, and the main argument then goes on with what it showed.
    .spot = Only the very hardest puzzles need this. When a supposition stalls, treat the grid as a new puzzle and look for a chain in it.

m-wing = A cell holds X or Z. If it is X, a house with two places for X forces X into a second cell, and a house with two places for Z, one of them that cell, forces Z into the other. So the first cell or that last place is Z, and every cell that sees both loses Z.
    .spot = From a cell with two candidates, look for another cell that has both, and in which each of the two digits is one of just two places in some house.

wxyz-wing = Four cells hold four digits between them. For three of the digits, all the cells that have it see each other, so those digits fill three cells at most. Some cell is therefore the fourth digit, Z, and every cell that sees all four cells' Zs loses Z.
    .spot = Look for what would be a naked quad, if it did not bend from a box into a line. Check that only one of its digits lies in two cells that do not see each other.

multi-coloring = Colour two separate clusters of one digit as in simple colouring, one with A and B, the other with C and D. If an A sees a C, they are not both true, so B or D is, and a cell that sees a B and a D loses the digit. If A sees both C and D, one of which is true, every A loses the digit.
    .spot = When simple colouring leaves several clusters of a digit, look for a house in which two of them meet.

medusa = Give opposite colours to the two places of a digit in a house, and to the two candidates of a cell, and carry on from each across all digits. One colour is true everywhere and the other nowhere. A colour is the false one if two of its candidates exclude each other, or if it would leave a cell nothing. Any other candidate goes if both colours exclude it.
    .spot = Start where cells with two candidates are thick, colour as far as the links go, and look for a cell or a house in which colours meet.

fireworks = Outside a pivot's box, a digit has at most one place in the pivot's row and one in its column, the wings. If neither wing took it, both lines would need it inside the box, so the pivot would. Three such digits fill the pivot and its wings, which lose all other digits. So do two pairs of them, on two pivots that share their wings. A pivot's digits also leave the cells of its box that lie on neither line.
    .spot = Look for a row and a column that lack the same few digits, and have room for them mostly in the box where they cross.

franken-fish = A fish in which boxes join the rows on one side or the columns on the other. N base houses each need the digit, and N cover houses hold all their places for it, so the bases use up the covers and the digit leaves the covers' other cells. A place outside the covers, or in two bases, is a fin. With fins, only cells that see every fin lose the digit.
    .spot = When a fish is one row short, look for a box whose places for the digit lie in the same columns.

mutant-fish = A fish whose bases or covers mix rows with columns. N base houses each need the digit, and N cover houses hold all their places for it, so the bases use up the covers and the digit leaves the covers' other cells. A place outside the covers, or in two bases, is a fin. With fins, only cells that see every fin lose the digit.
    .spot = Mark one digit's places. Start from a row and a column that have few, and whose places meet in a box, then add houses until bases and covers are equal in number.

sk-loop = Four pivots, usually givens, form a rectangle over four boxes. In each box take the two other cells of the pivot's row and the two of its column. These eight pairs form a loop, each sharing a row, box or column with the next. Give each of those houses some digits, so that every candidate of the loop is accounted for. If the digits are exactly as many as the loop's empty cells, the loop uses them all, and each house loses its digits outside the loop.
    .spot = Look for four boxes at the corners of a rectangle whose givens lie on diagonals, with one given of each lining up with the others. The pairs beside those givens usually hold four digits each, two shared with each neighbour.

msls = A house can supply each digit only once. Take N empty cells, and list digits in houses, called links, until every candidate of the cells belongs to one. If N links are enough, the cells need every one of them. Each link's digit then leaves the other cells of its house. It is a naked set, spread over several houses.
    .spot = Look for four or five rows whose givens come from one group of digits, and four or five columns whose givens come from the rest. At their crossings, cover each digit with its rows or its columns, whichever are fewer, and count.

exocet = Two base cells share a row and a box, and have three or four digits between them. Each of the two boxes beside theirs has a target off that row, whose column has no base digit in the third row. Take the targets' columns and the column of the base's box that misses the base. If each base digit fits in two lines in the other six rows of those columns, a digit of the base must also be in a target. So the targets repeat the base, and lose every other digit. More follows from asking where else each digit must then go, or from trying each pair in turn. Rows and columns may be swapped.
    .spot = Look for two empty cells in a line of one box, whose few candidates are given mostly outside their three rows. In the two boxes alongside, look for an empty cell above or below a given that is none of those digits.

double-exocet = Two exocets lie in the same three rows and have the same four digits, and no digit can be in both bases. The four base cells then hold all four digits, and so do the targets. The digits leave every cell that sees all the base cells or all the targets. Each also leaves the two lines that hold it in the exocets' columns, outside those columns.
    .spot = Having found an exocet with four digits, look in the boxes of its targets for a second base with the same four. It usually has the same three columns.

tridagon = Four boxes form a rectangle, and each has three cells on a diagonal, which may wrap round the box's edge. If one or three of the diagonals rise and the rest fall, three digits cannot fill the twelve cells. So one of their other candidates, the guardians, is true. If one cell has all the guardians, it loses the three digits. Otherwise a candidate goes if every guardian rules it out, directly or case by case.
    .spot = In a very hard puzzle with many givens, look for three digits that are hardly given at all, and for cells with just those three candidates running diagonally through four boxes.

common-peer = A house must put a digit in one of its places. A cell that sees all of those places loses the digit, whichever is right. Extra rules and bent regions make such cells common.
    .spot = When a digit has two or three places in a house, follow the extra rule from each, and look for a cell that they all reach.

law-of-leftovers = Some neighbouring rows or columns hold each digit as often as the same number of regions do. So the cells of the lines that those regions miss hold the same digits as the cells where the regions stick out.
    .spot = Lay a ruler between two rows or columns, and look for a line that only a few cells of the regions cross, as many from each side.

hidden-window = In windoku, rows 2 to 4 hold each digit three times, and the two windows in them hold it twice. So their other nine cells, in columns 1, 5 and 9, hold it once. The same goes for rows 6 to 8, for the columns, and for the nine cells that are left.
    .spot = Treat the cells beside and between two windows as one more box, and scan it for each digit.

cage-last-cell = When a cage has one empty cell, that cell takes the cage's sum less the digits that are already there.
    .spot = After each digit that you write, see whether its cage has just one gap left.

cage-combinations = Only a few sets of different digits make a cage's sum. List those that fit the cells' candidates. A candidate that none of them puts in its cell goes.
    .spot = Begin with small cages whose sums are very low or very high, such as 3, 4, 16 or 17 in two cells. Come back whenever a cage loses a candidate.

cage-bounds = Add up the smallest candidates of a cage's other cells, and what is left of the sum is the most that a cell can hold. Their largest candidates give the least.
    .spot = Look for a cage with a low sum in which one cell must be large, or with a high sum in which one must be small.

cage-digit = If every way to make a cage's sum uses some digit, the cage holds it. Cells that see all the cage's places for that digit lose it.
    .spot = Once a cage is down to a few combinations, look for a digit that they share, and follow its places along their line or box.

innies = Every house adds up to the same total, which is 45 in a 9x9 grid. Take away the cages that lie wholly inside one house or several, and the cells that are left make up the rest.
    .spot = Look for a box, or a few neighbouring lines, that whole cages fill but for a cell or two.

outies = Every house adds up to the same total, which is 45 in a 9x9 grid. Add up the cages that cover one house or several, and the cells that stick out make up the excess.
    .spot = Look for a box, or a few neighbouring lines, whose cages stick out by only a cell or two.

innie-outie-difference = Where whole cages fill some houses but for a few cells, and stick out by a few others, the totals say how much more the cells inside make than those outside. A candidate that cannot keep that difference goes.
    .spot = Look for a box or some lines with one cell left over and one sticking out. A large difference pushes one side high and the other low.

combined-cages = Two cages in one house share no digit. Pair off their combinations, and drop any that clashes with all of the other cage's. Digits that every pair uses leave the rest of the house.
    .spot = Look for two small cages in one row, column or box, each with two or three combinations. A 5 and a 6 in two cells each always use up the 1 and the 2.

overlapping-houses = Adding up houses that cross counts their shared cells twice. Take away the cages that lie wholly inside them, and the rest is the shared cells together with any cells left over.
    .spot = Look for a cage that turns the corner where a row meets a column, or where a line leaves a box, with whole cages along both arms.

thermometer = Digits rise from a thermometer's bulb. So each cell is larger than the least that the one before it can hold, and smaller than the most that the one after it can.
    .spot = Count up from the bulb and down from the tip, and do so again whenever a cell on it loses its lowest or highest candidate.

arrow = An arrow adds up to its circle. The least that its cells can make is the least that the circle can hold, and the circle's largest candidate caps each of them. Two, three or four cells that see each other make at least 3, 6 or 10.
    .spot = Begin with long arrows that stay in one house, and with circles that cannot be large.

whispers = In a 9x9 grid, neighbours on a German whisper differ by at least 5. So it has no 5, and its cells are low (1 to 4) and high (6 to 9) by turns. A 4 stands only beside a 9, and a 6 only beside a 1.
    .spot = Find one cell that must be low or high, and mark the rest of the line by turns.

renban = A renban line holds a run of consecutive digits in any order. A digit on it keeps the others near, and a digit that has no place on it rules out every run through that digit.
    .spot = Write down the runs that the line's length allows, and strike those that miss a filled digit or need a missing one.

palindrome = Cells equally far from a palindrome's two ends hold the same digit. So whatever one of them cannot be, neither can the other.
    .spot = Pair the cells off from both ends, and compare each pair's candidates.

region-sum = Box borders cut the line into stretches with one total. The longest stretch sets the least that the total can be, and the shortest the most. A stretch of one cell is the total itself.
    .spot = Compare a stretch of one or two cells with the line's longest.

between-line = The digits on the line lie strictly between its two ends, so none is the smallest or the largest digit. One end must be below them all, and the other above.
    .spot = Decide which end can be high, and then use the ends as bounds.

lockout-line = The ends differ by at least 4 in a 9x9 grid, and the other digits lie outside their range. So the line has no 5 inside, and its ends are never 1 and 9.
    .spot = List the pairs that the ends can be, and see which digits they all shut out.

entropic-line = Any three cells in a row hold a low, a middle and a high digit. So a cell's group is barred from the next two cells, and comes back in the third.
    .spot = Find one cell whose group is known, and mark every third cell from it.

modular-line = In a 9x9 grid, any three cells in a row hold one digit each of 1-4-7, 2-5-8 and 3-6-9. So a cell's group is barred from the next two cells, and comes back in the third.
    .spot = Find one cell whose remainder is known, and mark every third cell from it.

zipper = Cells equally far from a zipper's middle all have one total. A middle cell holds that total, so it is larger than every other digit on the line.
    .spot = Bound the middle cell by the pair that must be largest, and then each pair by the middle.

nabner = No two digits anywhere on a nabner line are equal or consecutive. Five cells of a 9x9 grid can only be 1, 3, 5, 7 and 9.
    .spot = Strike each filled digit, and the digits on either side of it, from the whole line.

double-arrow = The cells of a double arrow add up to its two circles together. The least that one side can make bounds the other from below, and the most from above.
    .spot = Look for a long line between circles that cannot both be large.

kropki = A white dot joins consecutive digits, and a black dot a digit and its double. A candidate goes if the cell across the dot has no partner for it. Beside a black dot, 5, 7 and 9 never have one.
    .spot = Begin with the black dots, and then follow each filled cell across its dots.

xv = Digits across an X add up to 10, and across a V to 5. A V is 1 and 4, or 2 and 3. An X joins a low digit to a high one, and never has a 5.
    .spot = Begin with the Vs, and strike each candidate whose partner is gone.

negative-constraint = Where all dots or letters are given, an edge without one forbids what they would say. A neighbour loses any digit that clashes with every candidate of a cell: if consecutive digits are barred, a cell of 4 or 6 removes 5.
    .spot = Look round each filled cell, and round each cell with two candidates that are close.

quadruple = Each digit in the ring is in one of the four cells round it. A listed digit with one place goes there, and if the listed digits need all the empty cells, nothing else fits in them.
    .spot = Begin with rings of four digits, and scan the others for each digit that they list.

greater-than = A sign points at the smaller digit. The larger cell is above the least that the smaller can hold, and the smaller is below the most that the larger can.
    .spot = Follow runs of signs that point one way, and ask where the smallest and largest digits can go.

odd-even = A grey circle holds an odd digit, and a grey square an even one. A house of nine has only four even digits, so its squares soon form a subset.
    .spot = Pencil in the squares first, since they have fewer digits to choose from.

given-candidates = A cell with small digits printed in it holds one of them. They are pencil marks that the puzzle makes for you.
    .spot = Strike the printed digits that the cell's houses have already.

fortress = A maximum is larger than each unmarked cell beside it, and a minimum is smaller. So the neighbours' candidates bound it, and its candidates bound theirs.
    .spot = Ask where a house's largest and smallest digits can still go.

clone = Two clones have the same digits in the same places. So whatever a cell of one cannot be, neither can its twin.
    .spot = Compare the candidates of each cell and its twin.

indexer = An indexer's digit says where another digit stands: a 4 in column 1 puts that row's 1 in column 4. It works both ways, so a place that the digit loses is a candidate that the indexer loses.
    .spot = Scan the indexed digit along the indexer's line, and compare its places with the indexer's candidates.

little-killer = A diagonal adds up to the number outside it. Its digits may repeat, but not within a box. So bound each box's stretch, add the bounds, and see what is left for one cell.
    .spot = Look for short diagonals, and for totals near the least or the most that their length allows.

sandwich = The digits between a line's smallest and largest, its 1 and 9 in a 9x9 grid, add up to its clue. The sets that make that total say how far apart those two are, and so where they can stand and what lies between them.
    .spot = Begin with the largest and the smallest clues, and mark the cells that can hold neither end of the sandwich.

x-sum = The digit nearest the clue says how many digits add up to it, itself included. Each count allows only a range of totals, so the clue limits the first digit, and that the rest.
    .spot = For each candidate of the first cell, work out the least and the most that so many digits make.

skyscraper-clue = The clue counts the digits that are larger than all before them. A large digit near the clue hides too many, and a clue of 1 puts the largest digit first.
    .spot = With a clue of 4, strike the largest digit from the first three cells, the next from the first two, and so on.

clue-combinations = Try out the ways to fill a clue from its cells' candidates, with no repeats in cells that see each other. A candidate that no way uses can go.
    .spot = Look for an arrow or a line with two or three empty cells that share a house.

clue-digit = If every way to fill a clue uses some digit, the clue holds it: a renban of five cells in a 9x9 grid always has a 5. Cells that see all its places for that digit lose it.
    .spot = Look for a digit that all of a clue's ways share, and follow its places along their line or box.

crowded-partners = A cell may have several partners that see each other, and so need different digits. It loses any digit that would leave them too few: on a German whisper, a 4 between two such cells would make both 9.
    .spot = Look at the middle one of three cells that a line or dots join within one house.

clue-subset = Cells that a clue keeps apart differ as surely as cells of one house. So if two of them have only the same two digits, any cell that must differ from both loses those digits. The same goes for three or four.
    .spot = Look along thermometers and renban lines that leave their box for cells with the same few candidates.

forbidden-pair = A digit rules out its own kind in the cells that it sees, and through clues it rules out others too. If that would leave a house no place for some digit, or a cell no digit, it cannot be right.
    .spot = When a digit has two places in a house, look for a candidate beside them that suits neither.

clue-sum = Every house adds up to the same total, which is 45 in a 9x9 grid. Take away the Xs, Vs and cages in it, and put each arrow's circle in place of its cells. What is left is a new sum of a few cells.
    .spot = Look for a box or a line that clues with sums nearly fill.

clue-chain = Two candidates that a clue forbids together are a weak link, like two of one digit in a house. A candidate is false if a chain of such links and strong ones leads from it to a cell or a house with nothing left.
    .spot = Start beside a dot or a line, from a digit that leaves its partner just one candidate.
