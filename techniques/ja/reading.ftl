### The English reading.ftl describes each message.

too-few-cells = セルは81個必要ですが、{ $count }個しかありません

too-many-cells = セルは81個必要ですが、{ $count }個あります

small-cell-count = { $size }×{ $size }の問題にはセルが{ $expected }個必要ですが、{ $count }個あります

full-stop = セルは81個必要ですが、82個あります。最後の点が文末のピリオドなら、削除してください

lost-zeros = セルは81個必要ですが、{ $count }個しかありません。表計算ソフトで先頭の0が消えた可能性があります

rounded = 問題が数値として{ $number }に丸められています。列の書式を文字列にしてから、入力し直してください

stray-symbol = { $index }番目のセルの「{ $symbol }」が、数字でも空欄でもありません

stray-value = { $index }番目のセルが、数字でも空欄でもありません

lone-plus = { $index }番目のセルで、「+」のあとに数字がありません

deleted-candidate = 「{ $text }」は消した候補の書き方になっていません。「425 713」のように数字・行・列の順に書き、スペースで区切ってください

mixed-blanks = 空欄を表す記号が何種類も混ざっています
spaces-for-blanks = 空欄がスペースで書かれているようです。「.」か「0」に置き換えてください

too-few-rows = 盤面は{ $size }行のはずですが、{ $last }行目までに{ $count }行しかありません

too-many-rows = 盤面は{ $size }行のはずですが、{ $last }行目までに{ $count }行あります

rows-of-several-grids = 盤面は{ $size }行のはずですが、{ $last }行目までに{ $count }行あります。盤面の間に空行を入れると、どの盤面に誤りがあるかわかります

row-on-line = 1行のセルは{ $size }個のはずですが、{ $line }行目で読み取れたのは{ $count }個です

row-in-list = 1行のセルは{ $size }個のはずですが、盤面の{ $row }行目は{ $count }個です

column-count = 盤面は{ $size }列のはずですが、{ $count }列あります

empty-column = 「{ $name }」の列が空です

not-in-column = 「{ $name }」の列に問題が入っていません

not-in-field = 「{ $name }」の項目に問題が入っていません

not-in-record = このレコードのどの項目にも問題が入っていません
several-puzzles = 1つの項目に複数の問題が入っています。1問ずつ別のレコードに分けてください
solution-alone = 読み取れたのは完成した盤面だけで、問題は対応していない形式で書かれているようです。完成した盤面を読む場合は、その列か項目を指定してください
open-quote = 引用符が閉じられていません。閉じる引用符を補うか、引用符を取り除いてください

syntax = { $format }の書式に誤りがあります

damaged = { $program }のデータが途中で切れているか、壊れているか、対応していない版のものです

link = { $site }へのリンクからは問題を取り出せません。リンク先を開いて、問題を81文字の形でコピーしてください

variant = 特殊なルールの問題のようですが、この形式からはルールを読み取れません。f-puzzlesのファイルかSoloのゲームIDなら読み取れます

constraint = tesujiが対応していない制約「{ $name }」があります

rules = ルールか盤面の大きさに誤りがあります（{ $detail }）

prose = ルールにある「{ $text }」をtesujiは解釈できません。「ルール：対角線」のように、ルールの名前を書いてください

lone-diagram = 途中の図だけでは、手がかりの位置がわかりません。解説にあるrules=で始まる行を、図の上にコピーしてください

unknown-form = セルが並んでいるようですが、tesujiが対応していない形式です

size = { $size }×{ $size }の盤面ですが、tesujiが扱えるのは4×4から16×16までです

place-on-sheet = 盤面の端に数字がないため、シートのどこから始まるのかわかりません。空欄に0を入れてください

regions = 領域の記号が、{ $size }マスずつのつながった{ $size }個の領域になっていません。書き間違いがないか確かめてください

lone-regions = ジグソーの領域の記号だけがあり、対応する問題がありません。両方を1行に書くか、2つの盤面として並べてください
drawn-regions = 枠線の示す領域を読み取れません。領域の記号を2つ目の盤面として書いてください
missing-cages = キラーと書かれていますが、読み取れるケージがありません
missing-regions = ジグソーと書かれていますが、読み取れる領域がありません

rule-field = 「{ $name }」の項目に特殊なルールがありますが、この形式からは読み取れません

wrong-solution = { $line }行目の解答に誤りがあります。{ $cause }。

solution-length = 問題のセルは{ $expected }個ですが、書かれている解答には{ $count }個あります

stray-solution = 書かれている解答は、それより前のどの問題にも合いません
misplaced-solution = 書かれている解答は、別の問題のものです

other-solution = 書かれている解答は{ $cell }が問題と食い違っており、この問題の解答ではありません

broken-solution = 書かれている解答が問題のルールに反しています。どちらかの書き間違いか、書かれていないルールがあるようです

drawings = データにあるルールだけでは解答が決まりません。図形（{ $names }）と説明文（ruleset）にしかないルールがあるようです

unread-prose = ルールにある「{ $text }」は、tesujiが解釈できないため、使っていません。

unused-drawings = データにあるルールだけで解答が1つに決まるため、図形は使っていません。
fog = 解説は霧を考慮していないため、まだ見えない手がかりを使うことがあります。
see-ruleset = 説明文（ruleset）に文章だけで書かれたルールがあるかもしれません。tesujiが対応しているルールなら、読み込むときのルールに加えてください。

cage-sum = { $cell }から始まるケージは、どの数字を入れても合計が{ $sum }になりません。

cage-total = 盤面全体を覆うケージの合計が{ $sum }ですが、数字の合計は{ $total }のはずです。ケージの合計に誤りがあります。

see-cages = ケージがなければ完成できるため、ケージのセルと合計を確かめてください。

no-puzzle = 問題が見つかりません
not-text = テキストのファイルではないため、読み取れません
refused = { $line }行目を読み取れません（{ $detail }）

try-options = { $cause }。問題が入っているはずなら、--input-format、--column、--encodingを試してください
try-column = { $cause }。--columnで列を指定してください
try-encoding = { $cause }。UTF-16のファイルなら、--encodingで指定してください

filler-words = 通常、標準、普通、ナンプレ、ルール
numbering-words = 第、問、問題、一、二、三、四、五、六、七、八、九、十
variant-words = 斜め、ナイト、キング、ケージ、合計、サーモ、アロー、矢印、隣、連続、偶数、奇数、不等号、サンドイッチ、灰色
ordinary-words = 縦、横、タテ、ヨコ、行、列、各、ブロック、ボックス、マス、セル、枠、太線、太枠、数字、数、空、空い、入、入れ、入り、埋め、同じ、重複、囲まれ、適用、内、中、個、回、から、まで、ずつ、つ、どの、それぞれ、すべて、いずれ、よう、ます、ません、ください、いけ、ない、です、ある、いる、の、に、は、が、を、も、と、で、て、た、し、る
