### The English uniqueness.ftl describes each message.

rectangle = { AND($cells) }は、2つのボックスにまたがる長方形です。

not-given = { JOIN($values, with: "、", each: "value") }は自分で埋めた数字で、初期数字ではありません。

value = { $cell }の{ $digit }

swap = 四隅が{ AND($pair) }だけで埋まると、入れ替えても成り立ち、解が2つできてしまいます。解は1つという前提なので、この形にはなりません。

loop = { AND($cells) }は、どの行・列・ボックスにも2セルずつ並ぶ輪になっています。この{ COUNT($cells) }セルが{ AND($pair) }だけで埋まると、入れ替えても成り立ち、解が2つできてしまいます。解は1つという前提なので、この形にはなりません。

grave = { JOIN($groups, with: "、", each: "extra") }を除くと、空きセルの候補はすべて2つになり、どの候補も行・列・ボックスに2回ずつ現れます。この形で解があれば、全セルを入れ替えたものも解になってしまいます。解は1つという前提なので、この形にはなりません。

extra = { AND($cells) }の{ AND($digits) }

one-cell = { AND($floor) }には{ OR($pair) }しか入らないので、{ $effect }（タイプ1）。

one-cell-left = これを避けられるのは{ AND($escapes) }だけなので、{ $effect }（タイプ1）。

grave-one-cell = これを避けるには{ AND($escapes) }を{ OR($extras) }にするしかないので、{ $effect }（タイプ1）。

one-digit =
    { $escapes ->
        [2] ほかの候補は{ AND($escapes) }の{ $digit }だけなので、そのどちらかに{ $digit }が入ります。したがって、両方から{ GLOSS("見える", term: "sees") }{ $effect }（タイプ{ $number }）。
       *[other] ほかの候補は{ AND($escapes) }の{ $digit }だけなので、そのどれかに{ $digit }が入ります。したがって、すべてから{ GLOSS("見える", term: "sees") }{ $effect }（タイプ{ $number }）。
    }

grave-one-digit =
    { $escapes ->
        [2] つまり、{ AND($escapes) }のどちらかに{ $digit }が入ります。したがって、両方から{ GLOSS("見える", term: "sees") }{ $effect }（タイプ{ $number }）。
       *[other] つまり、{ AND($escapes) }のどれかに{ $digit }が入ります。したがって、すべてから{ GLOSS("見える", term: "sees") }{ $effect }（タイプ{ $number }）。
    }

naked-set =
    { $escapes ->
        [2] ほかの候補は{ AND($escapes) }にある{ AND($extras) }だけなので、そのどちらかに{ OR($extras) }が入ります。
       *[other] ほかの候補は{ AND($escapes) }にある{ AND($extras) }だけなので、そのどれかに{ OR($extras) }が入ります。
    }

grave-naked-set =
    { $escapes ->
        [2] したがって、{ AND($escapes) }のどちらかに{ OR($extras) }が入ります。
       *[other] したがって、{ AND($escapes) }のどれかに{ OR($extras) }が入ります。
    }

with-partners = { $house }では、{ AND($partners) }にも{ OR($digits) }しか入りません。余分な数字が入るセルと合わせて{ COUNT($digits) }つのセルで{ AND($digits) }を使い切るので、{ $effect }（タイプ3）。

hidden-set =
    { $barred ->
        [0] { AND($floor) }には{ OR($pair) }しか入らないので、{ AND($escapes) }のうち{ OR($pair) }になれるのは片方だけです。{ $house }で{ AND($digits) }が入るのは、この2つのセルと{ AND($partners) }だけです。
       *[other] { AND($floor) }には{ OR($pair) }しか入らないので、{ AND($escapes) }のうち{ OR($pair) }になれるのは片方だけです。{ $house }で{ AND($digits) }が入るのは、この2つのセルと{ AND($partners) }だけです。しかも、この2つのセルに{ AND($barred) }は入りません。
    }

hidden-set-fills = 残る{ COUNT($partners) }つの数字で{ AND($partners) }が埋まるので、{ $effect }（タイプ3）。

conjugate-pair = { AND($floor) }には{ OR($pair) }しか入らないので、{ AND($escapes) }のどちらかに別の数字が入ります。{ $house }で{ $digit }が入るのは、この2つのセルだけです。片方が{ $digit }、もう片方がその別の数字になるので、{ $effect }（タイプ4）。

grave-conjugate-pair = したがって、{ AND($escapes) }のどちらかに、除いた候補が入ります。{ $house }で{ $digit }が入るのは、この2つのセルだけです。片方が{ $digit }、もう片方が除いた候補になるので、{ $effect }（タイプ4）。

parallel-lines = { AND($floor) }には{ OR($pair) }しか入らず、{ AND($houses) }で{ $digit }が入るのは長方形の角だけです。{ AND($escapes) }のどちらかを{ $digit }にすると、{ AND($floor) }はどちらも{ $other }、残る角は{ $digit }で、4つとも{ OR($pair) }になってしまいます。したがって、{ $effect }（タイプ6）。

crossing-lines = { AND($floor) }には{ OR($pair) }しか入らず、{ AND($houses) }で{ $digit }が入るのは長方形の角だけです。{ AND($crossing) }を{ $other }にすると、{ AND($sides) }はどちらも{ $digit }、{ AND($floor) }は{ $other }で、4つとも{ OR($pair) }になってしまいます。したがって、{ $effect }。
