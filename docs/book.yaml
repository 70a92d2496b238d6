# tesuji book docs/book.yaml
title: "Sudoku,\nStep by Step"
subtitle: Sixty puzzles and exercises, from first digits to the X-Wing and beyond
author: Made with tesuji
imprint: |
  Every puzzle in this book was generated and graded by tesuji.
  Set in Noto Sans.
language: en
trim: 6x9in
seed: 1
stars: true
introduction: |
  This book climbs in six stages. The first needs *nothing but a sharp eye*. Most begin with a lesson in a technique that the puzzles or exercises after it call for.
  If you are stuck, the line under each grid gives the page of a hint. It points to the hardest step and leaves the rest to you.
chapters:
  - title: Warming up
    text: Every digit in these puzzles can be found by looking along rows, columns and boxes. You will need no pencil marks.
    lesson: [full-house, hidden-single]
    count: 16
    level: easy
    givens: 32..38
    symmetry: rotate180
    sort: minutes
  - title: Pencil marks and pairs
    text: From here on it pays to note each cell's candidates in small figures.
    lesson: naked-pair
    count: 12
    needs: naked-pair
    givens: 26..30
    symmetry: rotate180
    sort: minutes
  - title: Spotting the X-Wing
    lesson: x-wing
    practice: x-wing
    count: 4
    per_page: 1
    files: [../corpus/hard.txt, ../corpus/techniques.txt]
  - title: The XY-Wing
    text: Three cells with two candidates each, and a conclusion that holds whichever way they fall.
    lesson: xy-wing
    count: 12
    needs: xy-wing
    givens: 25..30
    symmetry: mirror
    sort: rating
  - title: From start to finish
    text: Try these two, then compare your way with the **worked solutions** at the back.
    count: 2
    needs: x-wing
    givens: 26..30
    symmetry: rotate180
    worked: true
  - title: For a long evening
    text: These call for chains, and for patience. They stand in order of difficulty.
    files: ../corpus/expert.txt
    count: 14
    sort: rating
closing:
  - title: What next?
    text: When a puzzle won't give way, ask "What have I not looked at?" before you look for anything harder.
