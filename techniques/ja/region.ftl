### The English region.ftl describes each message.

rule-boxes = どの行・列・ボックスにも、{ $first }から{ $last }が1つずつ入ります。

rule-regions = どの行・列・領域にも、{ $first }から{ $last }が1つずつ入ります。

rule-diagonals = { AND($diagonals) }も同じです。

rule-windows = 外周から1セル内側に並ぶ正方形（ウィンドウ）も同じです。
rule-groups = ボックス内で同じ位置にあるセルの組（グループ）も同じです。

rule-extra = { $house }（{ AND($cells) }）も同じです。

rule-knight = チェスのナイトの動きで届く2セルに、同じ数字は入りません。
rule-king = チェスのキングの動きで届く2セルに、同じ数字は入りません。
rule-cages = 1つのケージに同じ数字は入りません。
rule-sums = 1つのケージに同じ数字は入りません。ケージの数字の合計は、示された数になります。
region-numbers = 領域の番号は、左上から読んで現れる順です。
rule-letters = A、B、C…は、順に10、11、12…を表します。
house = 行や列のように、すべての数字が1つずつ入るセルの組を「ハウス」と呼びます。
sees = ルールにより同じ数字を入れられない2つのセルを、互いに「見える」といいます。
almost-locked-set = 「ALS（準同盟）」とは、同じ行・列・領域などにあり、候補の種類がセルの数より1つだけ多いセルの組です。どれか1つの数字が入らなければ、残りの数字がすべて入ります。

shares-house = { $cell }は、{ AND($others) }と同じ{ $house }にあります。

knight-apart = { AND($others) }は、{ $cell }から見てナイトの位置にあります。

king-apart = { AND($others) }は、{ $cell }と斜めに接しています。

shares-cage = { $cell }は、{ AND($others) }と同じケージにあります。

common-peer = { $house }で{ $digit }が入るのは、{ OR($cells) }だけです。どこに入っても{ $digit }が重なるので、{ $effect }。

leftovers = { AND($lines) }には、{ AND($regions) }と同じ数字の組が入ります。重なる部分を除くと、{ AND($innies) }には、{ AND($outies) }と同じ数字が入ります。

leftover-places = { $holder }は{ $digit }で、もう一方の側でそれが入る場所は1つだけです。したがって、{ $effect }。

leftover-removes = { AND($others) }には{ AND($digits) }が入らないので、{ $effect }。

window = { JOIN($rows, with: "・") }行目と{ JOIN($columns, with: "・") }列目が交わるセルは、どの数字も1つずつ入る隠れウィンドウです。

window-holds = その{ $digit }は{ $holder }にあるので、{ $effect }。

window-takes = { $house }の{ $digit }は、その中の{ OR($places) }に入るので、{ $effect }。

window-confines =
    { $places ->
        [1] その{ $digit }が入るのは{ OR($places) }だけなので、{ $effect }。
       *[other] その{ $digit }が入るのは{ OR($places) }だけで、どこに入っても{ $digit }が重なるので、{ $effect }。
    }
