# Labels of the HTML pages, the Markdown write-up and the diagrams.
sentences:
  index: {en: Puzzles, ja: 問題一覧}
  to-index: {en: All puzzles, ja: 問題一覧へ}
  previous: {en: Previous, ja: 前へ}
  next: {en: Next, ja: 次へ}
  play: {en: Step through, ja: 1手ずつ見る}
  article: {en: Show all, ja: すべて表示}
  player: {en: Step player, ja: 手順の再生}
  each-step: {en: Each step with its diagram, ja: 各手順を図で見る}
  key: {en: How to read the diagrams, ja: 図の見方}
  key-names:
    en: r4c5 is the cell in row 4, column 5. Rows count from the top and columns from the left; boxes are numbered 1 to 9 from the top left.
    ja: 行は上から、列は左から数えます。たとえば4行5列は、上から4番目、左から5番目のセルです。
  key-given: {en: "Bold: a given.", ja: 太字は初期数字です。}
  key-filled: {en: "Slanted: a digit placed earlier.", ja: 斜体は、すでに確定した数字です。}
  key-note: {en: "Small: a candidate, a digit that the cell may still hold.", ja: 小さな数字は候補（そのセルにまだ入る可能性のある数字）です。}
  key-house: {en: "Solid outline: the row, column or box to look at.", ja: 実線の太枠は、注目する行・列・ボックスです。}
  key-cover:
    en: "Dashed outline: a row, column or box that the pattern is confined to. Its other cells lose candidates."
    ja: 破線の太枠は、根拠の候補が収まっている行・列・ボックスです。枠内のほかのセルから候補が消えます。
  key-argument:
    en: "Rounded frame: a cell that the argument rests on. After a run of singles, a cell just filled."
    ja: 角の丸い枠は、根拠になるセルです。続けて確定したあとの図では、いま埋めたセルを示します。
  key-marked: {en: "Circle: a candidate in the argument. In a chain, one taken to be true.", ja: 丸は、根拠になる候補です。チェーンでは「入る」とした候補を示します。}
  key-contrasted:
    en: "Square: a candidate in the opposite role, such as a fin, the other colour, or one taken to be false."
    ja: 四角は、フィン、もう一方の色、「入らない」とした候補など、丸と対になる候補です。
  key-assumed: {en: "Diamond: a candidate that is supposed, to see what follows.", ja: ひし形は、仮定した候補です。}
  key-letter: {en: "Letter: the set that the cell belongs to.", ja: 英字は、そのセルが属する組の名前です。}
  key-strong: {en: "Solid arrow: a strong link. If its start is false, its end is true.", ja: 実線の矢印は強リンクです。根元が入らなければ、先が入ります。}
  key-weak: {en: "Dashed arrow: a weak link. If its start is true, its end is false.", ja: 破線の矢印は弱リンクです。根元が入れば、先は入りません。}
  key-changed: {en: "Corner flag: a cell that the step changes.", ja: 隅の三角は、この手順で結論が出るセルです。}
  key-removed: {en: "Struck through: a candidate that the step removes.", ja: 斜線は、この手順で消える候補です。}
  key-placed: {en: "Bold and slanted: the digit that the step places.", ja: 太い斜体は、この手順で確定する数字です。}
  key-shade: {en: "Shading: a window or an extra region, in which no digit repeats.", ja: 網掛けは、ウィンドウまたは追加の領域です。同じ数字は入りません。}
  key-diagonal:
    en: "Grey line: a diagonal, or the edge of an extra region, in which no digit repeats."
    ja: 灰色の線は、対角線または追加の領域の縁です。同じ数字は入りません。
  key-cage:
    en: "Fine dashes: a cage. Its digits all differ, and add up to the number in its corner."
    ja: 細い破線はケージです。中の数字はすべて異なり、合計が隅の数になります。
  key-region: {en: "Number on a tab: the region's number.", ja: 白抜きの数は、領域の番号です。}
  key-ray:
    en: "Band and cross: a placed digit rules itself out of the crossed cell."
    ja: 帯と×印は、すでにある数字のために、同じ数字が入らないセルを示します。
  caption-knight: {en: "Anti-knight: cells a knight's move apart differ.", ja: アンチナイト：ナイトの動きで届くセルに、同じ数字は入りません。}
  caption-king: {en: "Anti-king: cells that touch, even at a corner, differ.", ja: アンチキング：斜めを含めて隣り合うセルに、同じ数字は入りません。}
  caption-groups: {en: "Cells at the same place in their boxes differ.", ja: 各ボックスの同じ位置に、同じ数字は入りません。}
  key-ring: {en: "Ring: the candidate that a chain proves true.", ja: 大きな輪は、チェーンで確定する候補です。}
  case-label: {en: Diagram of this case., ja: この場合の図。}
  run-label: {en: The grid after these steps., ja: ここまで埋めた盤面。}
  page-title:
    en: "{{ title }}{% if others %} and {{ others }} more{% endif %} · {{ verdict }}{% if start %} · {{ start }}…{% endif %}"
    ja: "{{ title }}{% if others %}ほか{{ others }}問{% endif %} · {{ verdict }}{% if start %} · {{ start }}…{% endif %}"
  status:
    en: '{{ {"solved": "solved", "listed": "steps listed", "over-max-rating": "above the rating limit", "stuck": "stuck", "stopped": "stopped", "conflict": "clashing digits", "no-solution": "no solution", "multiple-solutions": "several solutions", "unreadable": "unreadable"}[status] }}'
    ja: '{{ {"solved": "解けた", "listed": "手の一覧", "over-max-rating": "難易度の上限超え", "stuck": "手詰まり", "stopped": "途中まで", "conflict": "数字の重複", "no-solution": "解なし", "multiple-solutions": "複数解", "unreadable": "読み取り不可"}[status] }}'
  grid-label:
    en: "A sudoku grid.{% for row in rows %} Row {{ loop.index }}: {% for digit in row %}{{ digit or 'blank' }}{% if loop.last %}.{% else %}, {% endif %}{% endfor %}{% endfor %}"
    ja: "数独の盤面。{% for row in rows %}{{ loop.index }}行目：{% for digit in row %}{{ digit or '空き' }}{% if loop.last %}。{% else %}、{% endif %}{% endfor %}{% endfor %}"
  diagram-label:
    en: "Diagram of step {{ number }}: {{ effect }}."
    ja: 手順{{ number }}の図。{{ effect }}。
  handbook: {en: A handbook of sudoku techniques, ja: 数独の手筋ハンドブック}
  more-lessons:
    en: "For a lesson and a worked example: tesuji techniques ID. For all of them: tesuji techniques --lessons."
    ja: 解説と例題は tesuji techniques ID で、すべての解説は tesuji techniques --lessons で表示できます。
  aliases: {en: "Also known as: {{ names|join(', ') }}", ja: "別名：{{ names|join('、') }}"}
  spot: {en: How to spot it, ja: 見つけ方}
  example: {en: Example, ja: 例}
  sheet: {en: Sudoku, ja: 数独}
  solutions: {en: Solutions, ja: 解答}
  report: {en: Collection report, ja: 問題集のレポート}
  statuses: {en: Statuses, ja: 状態}
  levels: {en: Levels, ja: レベル}
  ratings: {en: Ratings, ja: 難易度}
  techniques: {en: Techniques used, ja: 使う手筋}
  hardest: {en: Hardest technique, ja: 最も難しい手筋}
  minutes: {en: Predicted minutes, ja: 予想所要時間（分）}
  bottlenecks: {en: Cells filled at the bottleneck, ja: 手が最も狭くなる時点の埋まったセル数}
  bad-records:
    en: Records without an answer{% if shown < total %} (the first {{ shown }} of {{ total }}){% endif %}
    ja: 答えの出なかったレコード{% if shown < total %}（{{ total }}件のうち最初の{{ shown }}件）{% endif %}
  count: {en: Puzzles, ja: 問題数}
  share: {en: Share, ja: 割合}
  totals:
    en: "{{ total }} record{% if total != 1 %}s{% endif %}, graded with the {{ pipeline }} pipeline.{% if mean %} The mean predicted time is {{ mean }} minutes.{% endif %}"
    ja: "{{ total }}件を{{ pipeline }}パイプラインで評価しました。{% if mean %}予想所要時間の平均は{{ mean }}分です。{% endif %}"
