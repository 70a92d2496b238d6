# tesuji book docs/book-ja.yaml
title: 手筋で解く数独
subtitle: はじめの一歩からX-ウイングまで、全60問
author: tesuji 編
imprint: 本書の問題はすべてtesujiで作成し、難易度を判定しました。どの問題も答えは1通りです。
language: ja
trim: A5
seed: 1
stars: true
introduction: |
  この本は6つの章で、少しずつ難しくなります。第1章は、よく見るだけで解けます。第4章までは、はじめに手筋を学び、その手筋が必要な問題に取り組みます。
  手が止まったら、盤面の下にあるページのヒントを見てください。いちばん難しい一手だけを示してあります。
chapters:
  - title: 肩ならし
    text: 行、列、ボックスを見渡すだけで、すべての数字が決まります。候補のメモはいりません。
    lesson: [full-house, hidden-single]
    count: 16
    level: easy
    givens: 32..38
    symmetry: rotate180
    sort: minutes
  - title: 候補のメモと2国同盟
    text: ここからは、セルに入る可能性のある数字を小さく書いておくと解きやすくなります。
    lesson: naked-pair
    count: 12
    needs: naked-pair
    givens: 26..30
    symmetry: rotate180
    sort: minutes
  - title: X-ウイングを見つける
    lesson: x-wing
    practice: x-wing
    count: 4
    per_page: 1
    files: [../corpus/hard.txt, ../corpus/techniques.txt]
  - title: XY-ウイングに挑む
    text: 候補が2つのセルを3つ組み合わせて、どちらに転んでも成り立つ結論を見つけます。
    lesson: xy-wing
    count: 12
    needs: xy-wing
    givens: 25..30
    symmetry: mirror
    sort: rating
  - title: はじめから終わりまで
    text: この2問を解いたら、巻末の解説と自分の解き方を比べてみてください。
    count: 2
    needs: x-wing
    givens: 26..30
    symmetry: rotate180
    worked: true
  - title: 夜長の難問
    text: チェーンと根気が必要です。やさしい順に並べてあります。
    files: ../corpus/expert.txt
    count: 14
    sort: rating
closing:
  - title: おわりに
    text: 手が止まったら、難しい手筋を探す前に、まだ見ていない場所がないか確かめてみてください。
