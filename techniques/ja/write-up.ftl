### The English write-up.ftl describes each message.

title = 問題

title-at-place = 問題（{ $place }）

title-on-line = 問題（入力の{ $line }行目）

level-easy = 初級
level-medium = 中級
level-hard = 上級
level-expert = 難問
level-extreme = 超難問

introduce = { $name }（{ $english }）

grade = レベルは「{ $level }」、難易度は{ $rating }（{ $pipeline }基準）です。

grade-without-level = 難易度は{ $rating }（{ $pipeline }基準）です。

techniques = 解くのに必要な手筋のうち、いちばん難しいのは{ $hardest }です。ここでは{ JOIN($names, with: "、") }を使い、{ $count }手で解きます。

on-master = 最難問向けの手筋も含めたmaster基準では、難易度は{ $rating }です。

borrows = 説明を短くするため、standard基準にない手筋も使います。

crux = 山場は手順{ $number }の{ $name }です。この手筋により、{ $effect }。

singles-finish = ここを越えれば、あとは順に埋まります。
trimmed = なお、消せる候補のうち、あとで使わないものは省いてあります。
no-crux = 特別な手筋は要らず、1セルずつ埋めていけば解けます。

bottleneck = 手が止まりやすいのは手順{ $number }で、このとき埋められるセルは{ $open }個しかありません。

minutes = 目安の時間は約{ $minutes }分です。

already-full = 盤面はすでに埋まっています。

alternatives =
    { $count ->
        [0] この局面で使える手筋はありません。
       *[other] この局面で使える手は{ $count }通りあります。易しい順に並べます。
    }

step-heading = 手順{ $number }　{ $name }

step-heading-with-goal = 手順{ $number }　{ $name }：{ $effect }

run-heading = 手順{ $first }〜{ $last }　1セルずつ埋める

crux-mark = 山場
run-key = かっこ内の行・列・ボックスを調べると、その数字の入る場所が1つに決まります。「残る候補」は、そのセルに入る数字がほかにないことを表します。

run-group = { $first }〜{ $last }：{ JOIN($singles, with: "、") }。

run-of-one = { $first }：{ JOIN($singles, with: "、") }。

run-last-place =
    { $uses ->
        [0] { $cell }に{ $digit }（{ $house }）
       *[other] { $cell }に{ $digit }（手順{ JOIN($uses, with: "・") }より、{ $house }）
    }

run-last-candidate =
    { $uses ->
        [0] { $cell }に{ $digit }（残る候補）
       *[other] { $cell }に{ $digit }（手順{ JOIN($uses, with: "・") }より、残る候補）
    }

run-hard = { $first }（◇ 見つけにくい手）：{ $told }

run-bottleneck = { $first }（◆ 難所）：{ $told }

run-rest = 残りの{ $count }セルは、同じ要領で順に埋まります。

brief = { $name }: { $evidence } => { $effect }

brief-without-evidence = { $name }: { $effect }

single-cites = 手順{ JOIN($steps, with: "・") }の結果を使います。

cites-removal = 手順{ JOIN($steps, with: "・") }の結果を使います。

cites-steps = 手順{ JOIN($steps, with: "・") }の結果を使います。

pattern-cites-removal = 手順{ JOIN($steps, with: "・") }で{ AND($cells) }の{ AND($digits) }を消したため、

pattern-cites-steps = 手順{ JOIN($steps, with: "・") }で候補を消したため、

lesson = { $lesson }見つけ方：{ $spot }

named-lesson = { $name }：{ $lesson }見つけ方：{ $spot }

solved = これで完成です。
remaining = 残っている候補は次のとおりです。

position-and-remaining =
    盤面：
    { $position }
    残っている候補は次のとおりです。

diagram-key = 記号：* 根拠、+ フィン・余分な候補・入らない候補、? 仮定、= 確定、- 消える候補

diagram-houses = { AND($houses) }に注目します。

fewest = ここでは難易度にかかわらず、基本以外の手筋の数ができるだけ少ない解き方を示します。
singles-remain = このあとは、1セルずつ埋めていけば解けます。
basics-remain = このあとは、2国同盟までの基本の手筋だけで解けます。
