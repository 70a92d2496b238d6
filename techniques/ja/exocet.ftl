### The English exocet.ftl describes each message.

goal = ベース{ $base_letter }（{ AND($base) }）には、{ AND($digits) }のうち2つが入ります。ターゲット{ $target_letter }（{ AND($targets) }）にも同じ2つが入ることを示します。

outside = { AND($crossing) }には、どの数字も合わせて3個入ります。この3本のうち{ AND($band) }の外側を見ると、確定した数字も含めて、{ JOIN($covers, with: "、", each: "cover") }です。外側にはそれぞれ2個までしか入りません。

cover =
    { $houses ->
        [0] { AND($digits) }はなし
       *[other] { AND($digits) }は{ AND($houses) }だけ
    }

inside = そのため、ベースに入る数字の3個目は内側に入ります。内側のセルは、ターゲットのほかは、ベースから{ GLOSS("見える", term: "sees") }セルと、ベースの数字が入らない{ AND($companions) }だけです。

likewise = { AND($companions) }にもこれらの数字は入らないので、同じ理由で、第2のベース{ $base_letter }（{ AND($base) }）の2つの数字は、ターゲット{ $target_letter }（{ AND($targets) }）にも入ります。

not-in-base = ベースに{ AND($digits) }は入らないので、{ $effect }。

not-in-targets = どちらのターゲットにも{ AND($digits) }は入らないので、{ $effect }。

one-cover = { $digit }は外側に1個までしか入りません。ベースに入るとターゲットを2つとも使い、もう1つの数字の場所がなくなるので、{ $effect }。

cross-line = { $target }が{ $digit }なら、{ AND($others) }の{ $digit }はどちらも外側に入りますが、その場所は{ $cover }にしかありません。したがって、{ $effect }。

mirror = { $target }の数字はベースにあり、もう一方のターゲットにはないので、{ $house }では{ OR($mirrors) }に入ります。どちらにも{ AND($digits) }は入らないので、{ $effect }。

lone-mirror = { $target }の数字はベースにあり、もう一方のターゲットにはないので、{ $house }では{ OR($mirrors) }に入ります。{ $closed }には共通の数字がないため、{ $open }が{ $target }と同じ数字です。したがって、{ $effect }。

base-pair = ベースの候補は{ $digit }を含む2種類だけになりました。

last-digit = { $cell }に残る候補は{ $digit }だけです。

last-places = { $house }で{ $digit }が入るのは、ベースだけです。

certain = そのため{ $digit }はベースと一方のターゲットに入ります。したがって、{ $effect }。

certain-with-covers = そのため{ $digit }はベースと一方のターゲットに入り、{ AND($covers) }の{ $digit }も3本の外側の部分で使われます。したがって、{ $effect }。

held = { $cell }が{ $digit }なので、{ $digit }はベースと一方のターゲットに入ります。したがって、{ $effect }。

held-with-covers = { $cell }が{ $digit }なので、{ $digit }はベースと一方のターゲットに入り、{ AND($covers) }の{ $digit }も3本の外側の部分で使われます。したがって、{ $effect }。

last-target = ベースの{ $cell }が{ $digit }で、もう一方のターゲットに{ $digit }は入らないので、{ $effect }。

shared-out-by-sight = 2つのベースは互いに見えるので、同じ数字は入りません。したがって、{ AND($digits) }はそれぞれ一方のベースと、そのターゲットに入ります。

shared-out-by-targets = 同じ数字が両方のベースに入ると、それぞれのターゲットにも入るため、どこかの行・列・ボックスで重なってしまいます。したがって、{ AND($digits) }はそれぞれ一方のベースと、そのターゲットに入ります。

sees-bases = ベースの4セルすべてから{ GLOSS("見える", term: "sees") }セルには、4つの数字のどれも入りません。したがって、{ $effect }。

sees-targets = ターゲットすべてから見えるセルには、4つの数字のどれも入りません。したがって、{ $effect }。

shared-covers = どの数字も外側に2個入り、先に挙げた2本ではその数字を使い切るので、{ $effect }。

either-base = 数字がどちらのベースに入っても、そのベースかターゲット、または先に挙げた2本と重なるため、{ $effect }。

consequence = したがって、ベースの2つの数字はターゲットに1つずつ入ります。外側にも必ず2個ずつ入るので、先に挙げた行・列では、その数字を使い切ります。

recall = 手順{ $step }で示したとおり、ターゲット{ $target_letter }（{ AND($targets) }）には、ベース{ $base_letter }（{ AND($base) }）と同じ2つの数字が入ります。
