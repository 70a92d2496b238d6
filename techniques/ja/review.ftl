### The English review.ftl describes each message.

sound = 根拠のある手です（{ $name }、{ $rating }）。

known = すでにそうなっています。

leap = 飛躍です。正しい手ですが、この問題の難易度の手筋では、ほかのセルを先に埋めないと導けません。

leap-cut-short = 調べた範囲では飛躍です。正しい手ですが、探索量の上限までに導き方が見つかりませんでした。

instead = 代わりに{ $cell }={ $digit }が打てました（{ $name }）。

unreadable = 手として読み取れないため、盤面には反映しません。

wrong = 誤りです。

wrong-filled = 誤りです。{ $cell }にはすでに{ $digit }が入っています。

wrong-clash = 誤りです。{ $other }に{ $digit }があるので、{ $cell }には入りません。

wrong-removed = 誤りです。{ $cell }の候補{ $digit }はすでに消えています。

wrong-clue = 誤りです。{ $clue }に反します。

wrong-by-solution = 誤りです。解答では{ $cell }は{ $digit }です。この局面では、短い理由は見つかりません。

claim-holds = 指定の「{ $name }」で確かに導けます。

claim-fails = 指定の「{ $name }」では、この局面からは導けません。

claim-unknown = 「{ $name }」という手筋はないため、手筋の指定は確かめていません。

open-earlier = { $number }手目の前の局面で：

tally = { $count }手のうち{ $sound }手に根拠があります。

mistakes = 誤りは{ JOIN($numbers, with: "、") }手目です。

leaps = 飛躍は{ JOIN($numbers, with: "、") }手目です。

unread = { JOIN($numbers, with: "、") }手目は読み取れません。

more = ほかにも{ $more }手あります。

helped = ヒントは{ $count }回使いました。

hardest = いちばん難しかったのは{ $number }手目の「{ $name }」（{ $rating }）です。

slowest = いちばん時間がかかったのは{ $number }手目で、{ $time }でした。

overlooked = { $first }手目から{ $last }手目まで、難しい手を{ $count }手打つ間、もっとやさしい{ $cell }={ $digit }（{ $name }）が残っていました。

unfinished = 空きセルは{ $count }個残っています。

lesson = いちばん役立つ手筋は「{ $name }」です。{ $spot }

no-moves = 調べる手がありません。オプションmovesか、レコードのmovesフィールドで指定してください。

too-many-moves = 調べられるのは{ $most }手までです。

first-unreadable = { $number }手目の「{ $text }」は読み取れません。数字を入れる手はr3c4=7、候補を消す手はr1c2<>5のように書いてください。
