### The English clue.ftl describes each message.

cage = { AND($cells) }のケージの合計は{ $value }です。

thermometer = { $first }から{ $last }へのサーモでは、数字が順に大きくなります。

slow-thermometer = { $first }から{ $last }へのスローサーモでは数字が小さくならないので、互いに見えるセルの間では必ず大きくなります。

arrow =
    { $cells ->
        [1] 矢印の{ $first }は、丸の{ AND($head) }と同じ数字です。
        [2] 矢印の{ AND($cells) }の合計が、丸の{ AND($head) }に入ります。
        [3] 矢印の{ AND($cells) }の合計が、丸の{ AND($head) }に入ります。
       *[other] { $first }から{ $last }への矢印の合計が、丸の{ AND($head) }に入ります。
    }

pill = { $first }から{ $last }への矢印の合計は、{ AND($head) }の数字を並べた数になります。

whispers = { $first }から{ $last }へのウィスパーでは、隣り合う数字の差が{ $value }以上です。

renban = { $first }から{ $last }への連番ラインには、連続する数字が1つずつ入ります。

palindrome = { $first }から{ $last }への回文ラインは、どちらから読んでも同じ並びです。

region-sum = { $first }から{ $last }への等和ラインは、境界で区切られたどの区間も合計が同じです。

between = { $first }から{ $last }へのビトウィーンラインには、両端の数字の間にある数字だけが入ります。

lockout = ロックアウトラインの両端の{ $first }と{ $last }は差が{ $value }以上で、途中にはその範囲の外の数字だけが入ります。

entropic = { $first }から{ $last }へのエントロピーラインでは、続く3セルに小・中・大の数字が1つずつ入ります。

modular = { $first }から{ $last }へのモジュラーラインでは、続く3セルの数字を3で割った余りがすべて異なります。

zipper = { $first }から{ $last }へのジッパーでは、中央から同じ距離にある2セルの合計がどれも同じです。

zipper-with-centre = { $first }から{ $last }へのジッパーでは、中央から同じ距離にある2セルの合計が、中央の{ $centre }に入ります。

nabner = { $first }から{ $last }へのナブナーには、同じ数字も連続する数字も入りません。

double-arrow = ダブルアローの途中のセルの合計は、両端の{ $first }と{ $last }の合計と同じです。

white-dot = 白丸があるので、{ $first }と{ $last }の差は{ $value }です。

black-dot = 黒丸があるので、{ $first }と{ $last }は一方が他方の{ $value }倍です。

xv =
    { $value ->
        [5] Vがあるので、{ $first }と{ $last }の合計は5です。
       *[other] Xがあるので、{ $first }と{ $last }の合計は10です。
    }

nonconsecutive = 丸のない辺で隣り合うセルに、連続する数字は入りません。

negative-ratio = 丸のない辺で隣り合うセルは、黒丸と同じ倍数の関係になりません。

negative-xv = XもVもない辺で隣り合うセルの合計は、5にも10にもなりません。

quadruple = { AND($cells) }のクアドラプルには、{ AND($digits) }が入ります。

greater-than = 不等号があるので、{ $first }は{ $last }より大きい数字です。

odd = 灰色の丸がある{ $first }は奇数です。

even = 灰色の四角がある{ $first }は偶数です。

candidates = { $first }には、候補として{ AND($digits) }が指定されています。

maximum = 要塞の{ $first }は、隣り合う印のないどのセルよりも大きい数字です。

minimum = 要塞の{ $first }は、隣り合う印のないどのセルよりも小さい数字です。

clone = { $original }と{ $first }のクローンでは、同じ位置に同じ数字が入ります。

indexer = インデクサーの{ $first }は、{ $house }の何番目のセルに{ $digit }が入るかを示します。

little-killer = { $first }から{ $last }への斜めの列の合計は{ $value }です。

sandwich = { $house }では、{ $smallest }と{ $largest }にはさまれた数字の合計が{ $value }です。

x-sum = { $house }では、{ $first }の数字と同じ個数だけ端から足すと{ $value }になります。

skyscraper = { $house }を{ $first }の側から見ると、手前のどれよりも大きい数字が{ $value }個あります。

so = したがって、{ $effect }。

also = また、{ $effect }。

so-holds = したがって、{ JOIN($groups, with: "、", each: "holding") }です。

holds = { JOIN($groups, with: "、", each: "holding") }です。

holding = { AND($cells) }は{ OR($digits) }

settles = これで{ JOIN($filled, with: "、", each: "settled") }に決まります。

settled = { $cell }は{ $digit }

even-candidates = 候補のうち偶数だけが残り、{ JOIN($groups, with: "、", each: "holding") }です。

odd-candidates = 候補のうち奇数だけが残り、{ JOIN($groups, with: "、", each: "holding") }です。

has = 候補は{ AND($members, each: "member") }です。

member = { $cell }（{ JOIN($digits, with: "・") }）

ways =
    { $filled ->
        [0] { AND($cells) }の入れ方は、この順に{ OR($ways, each: "way") }だけです。
       *[other] { AND($filled, each: "digit-in-cell") }から、{ AND($cells) }の入れ方は、この順に{ OR($ways, each: "way") }だけです。
    }

ways-in-any-order =
    { $filled ->
        [0] { AND($cells) }に入る数字の組は、順不同で{ OR($ways, each: "way") }だけです。
       *[other] { AND($filled, each: "digit-in-cell") }から、{ AND($cells) }に入る数字の組は、順不同で{ OR($ways, each: "way") }だけです。
    }

end-ways = 両端の組は{ OR($ways, each: "way") }だけです。

ends-are = 両端は{ $low }と{ $high }です。

way = { JOIN($item, with: "-") }

sum-way = { JOIN($item, with: "＋") }

misfits = 数字が重ならないように埋めると、{ JOIN($groups, with: "、または", each: "misfit") }が入る入れ方はありません。

misfit = { OR($cells) }に{ OR($digits) }

digit-in-cell = { $cell }の{ $digit }

needs = { OR($places) }には必ず{ $digit }が入ります。どこに入っても重なるので、{ AND($victims) }に{ $digit }は入りません。

needs-here = { $digit }は必ず入りますが、入る場所は{ $cell }だけです。したがって、{ $effect }。

subset = そのため{ AND($cells) }は互いに異なり、{ AND($digits) }を使い切ります。{ AND($victims) }はそのどれとも異なるので、{ $effect }。

hop-keeps = { $from }は{ OR($held) }なので、{ JOIN($groups, with: "、", each: "holding") }です。

hop-loses = { $from }は{ OR($held) }なので、{ $effect }。

hop-lacks = { $from }に{ AND($wanted) }が入らないため、{ $effect }。

low-to-high = { $from }は小さい側（{ OR($held) }）なので、隣は大きい側になり、{ JOIN($groups, with: "、", each: "holding") }です。

high-to-low = { $from }は大きい側（{ OR($held) }）なので、隣は小さい側になり、{ JOIN($groups, with: "、", each: "holding") }です。

three-apart = そのため、ライン上で3つ離れたセルは同じグループになります。

every-third = { $from }は{ OR($held) }なので、同じグループ（{ JOIN($group, with: "・") }）が入るのは、そこから3セルごとの位置だけです。

rises =
    { $count ->
        [1] { $cell }は{ $digit }なので、{ JOIN($bounds, with: "、", each: "next-least") }です。
       *[other] { $cell }は{ $digit }以上なので、{ JOIN($bounds, with: "、", each: "next-least") }です。
    }

rises-by-candidates =
    { $count ->
        [1] { $cell }は{ $digit }なので、残る候補では{ JOIN($bounds, with: "、", each: "next-least") }です。
       *[other] { $cell }は{ $digit }以上なので、残る候補では{ JOIN($bounds, with: "、", each: "next-least") }です。
    }

falls =
    { $count ->
        [1] { $cell }は{ $digit }なので、{ JOIN($bounds, with: "、", each: "next-most") }です。
       *[other] { $cell }は{ $digit }以下なので、{ JOIN($bounds, with: "、", each: "next-most") }です。
    }

falls-by-candidates =
    { $count ->
        [1] { $cell }は{ $digit }なので、残る候補では{ JOIN($bounds, with: "、", each: "next-most") }です。
       *[other] { $cell }は{ $digit }以下なので、残る候補では{ JOIN($bounds, with: "、", each: "next-most") }です。
    }

first-least = { $cell }は{ $digit }以上

next-least = { $cell }は{ $digit }以上

first-most = { $cell }は{ $digit }以下

next-most = { $cell }は{ $digit }以下

none-far-enough = { AND($digits) }との差が{ $value }以上になる数字はありません。

no-partner = { AND($digits) }には、相手になる数字がありません。

crowds = { $cell }が{ $digit }だと、{ AND($cells) }には{ AND($digits) }しか入りません。

crowded = これらのセルに同じ数字は入れられないので、{ $effect }。

term =
    { $times ->
        [1] { $cell }
       *[other] { $cell }×{ $times }
    }

houses = { AND($houses) }の合計は{ $whole }です。

equals-total = よって、{ JOIN($left, with: "＋", each: "term") }＝{ $total }です。

equals-cells = よって、{ JOIN($left, with: "＋", each: "term") }＝{ JOIN($right, with: "＋", each: "term") }です。

equals-both = よって、{ JOIN($left, with: "＋", each: "term") }＝{ JOIN($right, with: "＋", each: "term") }＋{ $total }です。

last-cell = { AND($filled, each: "digit-in-cell") }から、{ $effect }。

make =
    { $cells ->
        [1] { JOIN($cells, with: "＋", each: "term") }は{ $sum }です。
       *[other] { JOIN($cells, with: "＋", each: "term") }は{ JOIN($addends, with: "＋") }＝{ $sum }です。
    }

make-at-most =
    { $cells ->
        [1] { JOIN($cells, with: "＋", each: "term") }は{ $sum }以下です。
       *[other] { JOIN($cells, with: "＋", each: "term") }は、最大でも{ JOIN($addends, with: "＋") }＝{ $sum }です。
    }

make-at-least =
    { $cells ->
        [1] { JOIN($cells, with: "＋", each: "term") }は{ $sum }以上です。
       *[other] { JOIN($cells, with: "＋", each: "term") }は、最小でも{ JOIN($addends, with: "＋") }＝{ $sum }です。
    }

many-at-most = ほかの{ $count }セルは、最大の候補を足しても{ $sum }です。

many-at-least = ほかの{ $count }セルは、最小の候補を足しても{ $sum }です。

so-at-most = したがって、{ AND($cells) }は{ $limit }以下です。

so-at-least = したがって、{ AND($cells) }は{ $limit }以上です。

each-at-most = { AND($cells) }のどれについても、一緒に足すほかのセルの合計が{ $rest }以上なので、それぞれ{ $limit }以下です。

each-at-least = { AND($cells) }のどれについても、一緒に足すほかのセルの合計が{ $rest }以下なので、それぞれ{ $limit }以上です。

holds-already = すでに{ AND($digits) }が入っています。

no-place = { AND($digits) }の入る場所はありません。

cell-holds = { $cell }は{ OR($held) }です。

sets = 数字の組は{ OR($ways, each: "way") }だけです。

no-other-end = { JOIN($groups, with: "、または", each: "misfit") }を入れると、もう一方の端を何にしても途中のセルが埋まりません。

ends-reach = 両端は{ $low }以上{ $high }以下です。

no-ends = 両端をどう選んでも、{ JOIN($groups, with: "、または", each: "misfit") }は入れられません。

fill-it = まだ{ AND($digits) }が必要で、空いているのは{ AND($cells) }だけです。

opposite-corners = 2つの{ $digit }は斜めに向かい合います。

still-needs = { JOIN($places, with: "、", each: "need") }に入れる必要があります。

need = { AND($digits) }は{ OR($cells) }

no-filling = つまり、{ $smallest }と{ $largest }は隣り合います。

filling-sets = 間に入る組み合わせは{ OR($ways, each: "sum-way") }だけです。

filling-lengths = 間に入るセルの数は{ OR($lengths) }です。

crust-pairs = すると、{ $smallest }と{ $largest }の位置は{ JOIN($pairs, with: "、または", each: "crusts") }だけです。

crusts = { AND($item) }

crust-cells = すると、{ $smallest }と{ $largest }は{ AND($cells) }にしか入りません。

counts = 残る候補で{ $value }を作れる個数は、{ OR($digits) }だけです。

counted-sets = 足す数字の組は{ OR($ways, each: "sum-way") }だけです。

too-few-seen = { JOIN($groups, with: "、または", each: "misfit") }を入れると、{ $value }個に届きません。

too-many-seen = { JOIN($groups, with: "、または", each: "misfit") }を入れると、{ $value }個を超えます。

never-seen = { JOIN($groups, with: "、または", each: "misfit") }を入れると、ほかのセルの候補では{ $value }個にできません。

suppose = { $cell }を{ $digit }と仮定します。

leaves-digit = { AND($causes, each: "digit-in-cell") }により、{ $cell }は{ $digit }になります。

leaves-place = { AND($causes, each: "digit-in-cell") }により、{ $house }の{ $digit }は{ $cell }に入ります。

empties-cell = { $cell }は{ OR($digits) }ですが、{ AND($causes, each: "digit-in-cell") }があるとどれも入りません。

empties-house = { $house }の{ $digit }は{ OR($cells) }に入りますが、{ AND($causes, each: "digit-in-cell") }があるとどこにも入りません。

in-case =
    { $causes ->
        [0] 候補は{ AND($members, each: "member") }なので、{ $effect }。
       *[other] { AND($causes) }により候補は{ AND($members, each: "member") }となるので、{ $effect }。
    }

left-in-case =
    { $causes ->
        [0] 候補は{ AND($members, each: "member") }です。
       *[other] { AND($causes) }により候補は{ AND($members, each: "member") }となります。
    }

fails =
    { $causes ->
        [0] { AND($members, each: "member") }では、これを満たせません。
       *[other] { AND($causes) }により候補は{ AND($members, each: "member") }となり、これを満たせません。
    }

where = { AND($clues) }に注目しましょう。

where-neighbours = { AND($cells) }と、その隣のセルに注目しましょう。

where-houses = { AND($houses) }のまわりの手がかりを足してみましょう。

run-heading = 手順{ $first }〜{ $last }　手がかりを調べる

run-heading-with-singles = 手順{ $first }〜{ $last }　手がかりを使って埋める

run-heading-of-one-kind = 手順{ $first }〜{ $last }　{ $name }

run-label = 【{ $label }】

run-line = 【{ $label }　{ $first }〜{ $last }】
