# Why an item of the input is unreadable. Each follows "Line 3 is not a puzzle:", and has no closing stop.
sentences:
  cell-count:
    en: found {{ count }} cells where a puzzle has 81
    ja: セルは81個必要ですが、{{ count }}個{% if count < 81 %}しかありません{% else %}あります{% endif %}
  lost-zeros:
    en: found {{ count }} cells where a puzzle has 81; a spreadsheet may have dropped its leading zeros
    ja: セルは81個必要ですが、{{ count }}個しかありません。表計算ソフトで先頭の0が消えた可能性があります
  rounded:
    en: "{{ number }} is a puzzle that was rounded to a number; store the column as text and enter it again"
    ja: 問題が数値として{{ number }}に丸められています。列の書式を文字列にしてから、入力し直してください
  stray-symbol:
    en: cell {{ index }} holds {% if symbol %}'{{ symbol }}', which is {% endif %}no digit or blank
    ja: "{{ index }}番目のセル{% if symbol %}の「{{ symbol }}」{% endif %}が、数字でも空欄でもありません"
  lone-plus:
    en: the + at cell {{ index }} must be followed by a digit
    ja: "{{ index }}番目のセルで、「+」のあとに数字がありません"
  deleted-candidate:
    en: >-
      "{{ text }}" is not a deleted candidate: write digit, row and column, with spaces between
      candidates, as in 425 713
    ja: 「{{ text }}」は消した候補の書き方になっていません。「425 713」のように数字・行・列の順に書き、スペースで区切ってください
  mixed-blanks:
    en: the puzzle mixes different signs for an empty cell
    ja: 空欄を表す記号が何種類も混ざっています
  spaces-for-blanks:
    en: spaces seem to stand for empty cells; write dots or zeros instead
    ja: 空欄がスペースで書かれているようです。「.」か「0」に置き換えてください
  row-count:
    en: >-
      found {{ count }} rows, up to line {{ last }}, where a grid has {{ size }}{% if count > 10 %}; empty lines
      between the grids would show which is at fault{% endif %}
    ja: "盤面は{{ size }}行のはずですが、{{ last }}行目までに{{ count }}行{% if count < 9 %}しかありません{% else %}あります{% endif %}\
      {% if count > 10 %}。盤面の間に空行を入れると、どの盤面に誤りがあるかわかります{% endif %}"
  row-on-line:
    en: the row on line {{ line }} has {{ count }} readable cells where a grid has {{ size }}
    ja: 1行のセルは{{ size }}個のはずですが、{{ line }}行目で読み取れたのは{{ count }}個です
  row-in-list:
    en: row {{ row }} has {{ count }} cells where a grid has {{ size }}
    ja: 1行のセルは{{ size }}個のはずですが、盤面の{{ row }}行目は{{ count }}個です
  column-count:
    en: found {{ count }} columns where a grid has {{ size }}
    ja: 盤面は{{ size }}列のはずですが、{{ count }}列あります
  empty-column:
    en: the column "{{ name }}" is empty
    ja: 「{{ name }}」の列が空です
  not-in-column:
    en: the column "{{ name }}" holds no puzzle
    ja: 「{{ name }}」の列に問題が入っていません
  not-in-field:
    en: the field "{{ name }}" holds no puzzle
    ja: 「{{ name }}」の項目に問題が入っていません
  not-in-record:
    en: no field of this record holds a puzzle
    ja: このレコードのどの項目にも問題が入っていません
  several-puzzles:
    en: one field holds several puzzles; give each a record of its own
    ja: 1つの項目に複数の問題が入っています。1問ずつ別のレコードに分けてください
  solution-alone:
    en: >-
      only a full grid could be read, and the puzzle seems to stand beside it in an unknown form; if the
      full grid is meant, choose it with --column
    ja: 読み取れたのは完成した盤面だけで、問題は対応していない形式で書かれているようです。完成した盤面を読む場合は、--columnで指定してください
  open-quote:
    en: a quotation mark opens a field and is never closed; close it, or remove it
    ja: 引用符が閉じられていません。閉じる引用符を補うか、引用符を取り除いてください
  syntax:
    en: "not valid {{ format }}: {{ detail }}"
    ja: "{{ format }}の書式に誤りがあります"
  damaged:
    en: the {{ program }} data is cut short, altered, or of an unknown version
    ja: "{{ program }}のデータが途中で切れているか、壊れているか、対応していない版のものです"
  link:
    en: the link to {{ site }} holds no puzzle that can be read; open it, and copy the puzzle as 81 characters
    ja: "{{ site }}へのリンクからは問題を取り出せません。リンク先を開いて、問題を81文字の形でコピーしてください"
  variant:
    en: it seems to be a variant, in a form whose rules cannot be read; give it as an f-puzzles file or a Solo game ID
    ja: 特殊なルールの問題のようですが、この形式からはルールを読み取れません。f-puzzlesのファイルかSoloのゲームIDなら読み取れます
  constraint:
    en: it has the constraint "{{ name }}", which tesuji does not know
    ja: tesujiが対応していない制約「{{ name }}」があります
  rules:
    en: "{{ detail }}"
    ja: ルールか盤面の大きさに誤りがあります（{{ detail }}）
  unknown-form:
    en: it is mostly cells, in a form that tesuji does not know
    ja: セルが並んでいるようですが、tesujiが対応していない形式です
  size:
    en: it is a {{ size }}x{{ size }} grid, and tesuji takes 4x4 to 16x16
    ja: "{{ size }}×{{ size }}の盤面ですが、tesujiが扱えるのは4×4から16×16までです"
  place-on-sheet:
    en: an edge of the grid has no given, so it is unclear where on the sheet it begins; write 0 in its empty cells
    ja: 盤面の端に数字がないため、シートのどこから始まるのかわかりません。空欄に0を入れてください
  regions:
    en: its region labels do not make {{ size }} connected regions of {{ size }} cells; one may be mistyped
    ja: 領域の記号が、{{ size }}マスずつのつながった{{ size }}個の領域になっていません。書き間違いがないか確かめてください
  lone-regions:
    en: it is a jigsaw's region labels, with no givens that they belong to; write both on one line, or as two grids
    ja: ジグソーの領域の記号だけがあり、対応する問題がありません。両方を1行に書くか、2つの盤面として並べてください
  drawn-regions:
    en: its frame shows regions that cannot be read; give them as a second grid of labels
    ja: 枠線の示す領域を読み取れません。領域の記号を2つ目の盤面として書いてください
  missing-cages:
    en: it is said to be a killer, and carries no cages that can be read
    ja: キラーと書かれていますが、読み取れるケージがありません
  missing-regions:
    en: it is said to be a jigsaw, and carries no regions that can be read
    ja: ジグソーと書かれていますが、読み取れる領域がありません
  rule-field:
    en: the field "{{ name }}" states rules of a variant in a form that cannot be read
    ja: 「{{ name }}」の項目に特殊なルールがありますが、この形式からは読み取れません
  other-solution:
    en: the stated solution is not this puzzle's, since they differ in {{ cell }}
    ja: 書かれている解答は{{ cell }}が問題と食い違っており、この問題の解答ではありません
  broken-solution:
    en: the stated solution breaks the puzzle's rules; either is mistyped, or the puzzle has rules that it does not carry
    ja: 書かれている解答が問題のルールに反しています。どちらかの書き間違いか、書かれていないルールがあるようです
  drawings:
    en: its typed rules alone do not lead to its solution, so a rule may stand only in its drawings ({{ names }}) and its ruleset
    ja: データにあるルールだけでは解答が決まりません。図形（{{ names }}）と説明文（ruleset）にしかないルールがあるようです
  # Whole sentences that a record adds to its message.
  unused-drawings:
    en: The puzzle's drawings went unused, since its typed rules alone give one solution.
    ja: データにあるルールだけで解答が1つに決まるため、図形は使っていません。
  fog:
    en: The write-up ignores the puzzle's fog, and may use clues that a player cannot see yet.
    ja: 解説は霧を考慮していないため、まだ見えない手がかりを使うことがあります。
  see-ruleset:
    en: Its ruleset may state a rule in prose, which tesuji does not read; if tesuji knows that rule, name it with --rules.
    ja: 説明文（ruleset）に文章だけで書かれたルールがあるかもしれません。tesujiが対応しているルールなら、--rulesで指定してください。
  cage-sum:
    en: No digits make {{ sum }} in the cage that begins at {{ cell }}.
    ja: "{{ cell }}から始まるケージは、どの数字を入れても合計が{{ sum }}になりません。"
  cage-total:
    en: The cages cover the grid and add up to {{ sum }}, where its digits add up to {{ total }}, so a cage's sum is wrong.
    ja: 盤面全体を覆うケージの合計が{{ sum }}ですが、数字の合計は{{ total }}のはずです。ケージの合計に誤りがあります。
  see-cages:
    en: Without its cages it could be completed, so check their cells and sums.
    ja: ケージがなければ完成できるため、ケージのセルと合計を確かめてください。
