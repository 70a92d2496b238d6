### The English tridagon.ftl describes each message.

goal = 3種類の数字だけでは埋められない12個のセルを手がかりにします。

look = 次の4組の斜めの並びに、{ AND($digits) }だけが入ると仮定します。並びはボックスの端で反対側へ続くものとします。

rising = { $house }の{ AND($cells) }は、右上がりです。

falling = { $house }の{ AND($cells) }は、右下がりです。

parity = どの組にも3つの数字が1つずつ入り、その順は{ JOIN($digits, with: "→") }の循環か、その逆回りです。同じ行・列で数字が重ならないためには、左右のボックスは上から読んだ回り方が、上下のボックスは左から読んだ回り方が同じでなければなりません。この2通りの読み方は、右下がりの組では一致し、右上がりの組では逆になります。

trip = すると4つのボックスを一周する間に回り方が{ $rising }回反転し、元に戻らないので矛盾です。

guardians =
    { $count ->
        [1] したがって、ほかの候補（ガーディアン）である{ JOIN($groups, with: "、", each: "guardian") }が正解です。
        [2] したがって、ほかの候補（ガーディアン）である{ JOIN($groups, with: "、", each: "guardian") }のどちらかが正解です。
       *[other] したがって、ほかの候補（ガーディアン）である{ JOIN($groups, with: "、", each: "guardian") }のどれかが正解です。
    }

guardian = { OR($cells) }の{ OR($digits) }

one-guardian = よって、{ $effect }。

any-guardian = どれが正解でも、{ $effect }。

each-guardian = どのガーディアンが正解でも矛盾することを確かめます。
each-other-guardian = 残りのどのガーディアンが正解でも矛盾することを確かめます。

last-guardian = ほかのガーディアンがすべて消えたので、{ $effect }。
