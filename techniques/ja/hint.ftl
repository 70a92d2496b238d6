### The English hint.ftl describes each message.

mistakes = 先に間違いを直しましょう。

wrong-digit = { $cell }の{ $digit }は間違いです。

rubbed-out = { $cell }の候補{ $digit }は、まだ消せません。

rubbed-out-in-all = 消しすぎた候補は全部で{ $count }個あります。

no-entries = 記入内容（entries）を盤面として読み取れません。{ $cause }。
unfit-entries = 記入内容（entries）が問題と合いません。{ $cause }。
entries-size = 記入された盤面は{ $size }x{ $size }ですが、問題は{ $expected }x{ $expected }です

done = 完成です。間違いもありません。
stuck = 間違いはありませんが、このパイプラインの手筋では次の数字を決められません。standardパイプラインなら先へ進めます。

where = ここまで間違いはありません。{ $look }

look-at-digits = { AND($houses) }で、{ AND($digits) }はどこに入るでしょうか。

look-for-pattern = 次の一手は、多くの数字をまとめて考える手筋です。{ AND($houses) }から始めます。

look-for-cell = { AND($houses) }で、候補が1つだけのセルを探しましょう。

look-for-missing-digit = { AND($houses) }に足りない数字は何でしょうか。

technique-places = 「{ $name }」を使うと、{ $digit }が1つ決まります。

technique-removes = 「{ $name }」を使うと、候補の{ AND($digits) }を{ $count }個消せます。

more = 続きを見るには --reveal { $next } を付けてください。

partial = 候補をすべて書いているのでなければ、--marks partial を付けてください。
mark-placement = この手筋で決まる数字に印を付けてください。
mark-removals = この手筋で消せる候補に印を付けてください。
answer-wrong = 違います。

answer-misplaced = 解答では、{ $cell }は{ $digit }ではありません。

answer-needed = 解答では{ $cell }は{ $digit }なので、この候補はどの手筋でも消せません。

answer-unproven =
    { $count ->
        [1] 印は解答と合っていますが、tesujiが見つけた「{ $name }」では、{ $cell }の{ $digit }について結論が出ません。
       *[other] 印は解答と合っていますが、tesujiが見つけた「{ $name }」では、{ $cell }の{ $digit }について結論が出ません。根拠のない印は全部で{ $count }個あります。
    }

answer-partial = ここまでは正解です。同じ手順で、あと{ $missing }個の候補について結論が出ます。

answer-right = 正解です。

missing-marks = { AND($cells) }で、まだ消せない候補が消えています。

technique-fills = 「{ $name }」を使うと、セルが1つ決まります。

technique-clears = 「{ $name }」を使うと、{ $house }で候補の{ AND($digits) }を消せます。
