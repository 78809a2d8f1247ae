# What the loop says in place of a model's answer, and what it tells the model.

agent-unknown = 不知道。
    我只回答天氣和空氣品質，例如「昨天東京天氣如何？」或「台北週末會下雨嗎？」
agent-which-place = 你想問哪裡的天氣？
agent-wrong-call = 查詢的參數有誤：{ $cause }請換個問法再試。
agent-replaced = （模型的回答與資料對不上，以上改由內建規劃器作答。）
agent-no-words = （模型沒給出自己的回答，以上改由內建規劃器作答。）
agent-gap = 有一項查詢失敗：{ $cause }
agent-sent-back = 回答與查到的資料對不上，請模型重答。
agent-cut = 為了不超過 { $tokens } 個 token，只把問題或查詢結果的一部分交給模型。模型的上下文若更大，請設定 WEATHER_AGENT_MODEL_CONTEXT。
agent-switched-to-text = { $model } 的伺服器不接受原生工具呼叫，已改用文字 ReAct（--tool-mode text）。
agent-empty-question = 問題是空的。試試「昨天東京天氣如何？」
agent-long-question = 問題超過 { $max } 個字。請縮短後再問。
agent-calls-no-tool = { $model } 有回應，但沒有呼叫工具。請試試 --tool-mode text，或改用別的模型。
agent-probe = 今天東京天氣如何？

agent-correction = { $faults }請只依工具結果重寫整個回答，需要別的資料就呼叫工具。不要提到這次更正。
agent-check-no-figure = 「{ $words }」：該地點、日期與項目的結果裡沒有 { $figure }。
agent-check-other-figure = 「{ $words }」：{ $figure } 不對，結果是{ $given }。
agent-check-contradicted = 「{ $words }」與結果相反。
agent-check-time = 「{ $words }」的日期或時間與結果不符。
agent-check-typical = 請說明這些數字是往年同期的平均，不是預報。
agent-check-unfounded = 結果沒有提到「{ $words }」。
agent-check-danger = 「{ $words }」：那段時間有嚴重的官方警特報，不可說安全或建議外出。
agent-repeated-call = 同樣的參數，結果也一樣。請現在就據此回答使用者的問題。
agent-broken-arguments = 參數不是 JSON 物件：{ $text }。請用有效的 JSON 再呼叫一次。
agent-head-start = <looked_up>
    { $results }
    </looked_up>
    以上是依我們對問題的理解先查的資料，回答草稿如下：
    { $draft }
    如果地點、時間和所問的事都對，請直接用繁體中文把整份草稿的答案告訴使用者，不要添加別的內容。只有不對時，才依資料回答真正的問題，或呼叫工具。
agent-head-start-bare = <looked_up>
    { $results }
    </looked_up>
    以上是依我們對問題的理解先做的查詢。如果不是使用者要問的，請呼叫工具。
agent-pasted = 不要照抄工具的文字。請用一兩句平常的話回答問題。
agent-language = 除非使用者指定了別的語言，請用繁體中文重寫同一個回答。
agent-too-many-calls = 一次最多 { $turn } 個呼叫，一個問題最多 { $question } 個，地點乘日期合計最多 { $look_ups } 組。要查很多地點請用 compare_weather，或就現有的結果回答。
