### The English generator.ftl describes each message.

no-level = 「{ $name }」というレベルはありません。レベルは{ JOIN($levels, with: "、") }です
no-technique = { $pipeline }パイプラインに「{ $name }」はありません
no-technique-of-level = { $pipeline }パイプラインに、そのレベルの手筋はありません。standardパイプラインにはすべてのレベルがあります
uses-and-lacks = 「{ $name }」を使うことと使わないことは、両立しません
no-such-puzzle = { $pipeline }パイプラインには、次の条件をすべて満たす問題がありません：{ JOIN($wishes, with: "、") }
needs = { OR($names) }が必要
does-without = { AND($names) }を使わない
uses = { OR($names) }を使う
is-rated = 難易度が{ $range }
is-of-level = レベルが{ OR($names) }
too-few-givens = 解が1つの数独には、初期数字が{ $fewest }個以上必要です
too-many-givens = 空きセルが必要なので、初期数字は{ $most }個までです
givens-for-rules = このルールで解が1つの問題は、初期数字が{ $fewest }個から{ $most }個までです
no-symmetric-count = 初期数字が{ $least }個から{ $most }個では、対称性{ $symmetry }の配置を作れません
no-symmetric-range = 初期数字の数が{ $range }では、対称性{ $symmetry }の配置を作れません
mask-count = マスクの初期数字は{ $count }個で、{ $range }の範囲にありません
mask-symmetry = マスクが対称性{ $symmetry }を満たしていません。{ $cell }を確かめてください
mask-empty-lines = マスクの{ AND($lines) }が空なので、どの解でもこの2本を入れ替えられてしまいます
mask-size = マスクは9×9の盤面用ですが、この盤面は{ $size }×{ $size }です
classic-pipeline = { $pipeline }パイプラインで評価できるのは、通常の9×9の問題だけです
classic-minutes = 目安の時間があるのは、通常の9×9の問題だけです
only-for-rule = 「{ $name }」は、ルール{ $rule }の問題でしか使えません
only-for-variants = 「{ $name }」は、対角線などの追加ルールがある問題でしか使えません
only-for-classic = 「{ $name }」は、通常のルールの問題でしか使えません
limit = { $count }問のうち{ $made }問を作ったあと、{ $attempts }回続けて条件に合いませんでした
