# What the loop says in place of a model's answer, and what it tells the model.

agent-unknown = 不知道。
    我只回答天氣和空氣品質，例如「昨天東京天氣如何？」或「台北週末會下雨嗎？」
agent-which-place = 你想問哪裡的天氣？
agent-wrong-call = 查詢的參數有誤：{ $cause }請換個問法再試。
agent-replaced = 模型的回答與查到的資料對不上，以下改為直接列出資料：
agent-switched-to-text = { $model } 的伺服器不接受原生工具呼叫，已改用文字 ReAct（--tool-mode text）。
agent-empty-question = 問題是空的。試試「昨天東京天氣如何？」
agent-long-question = 問題超過 { $max } 個字。請縮短後再問。
agent-no-words = 模型沒有給出回答，以下直接列出查到的資料：
agent-calls-no-tool = { $model } 有回應，但沒有呼叫工具。請試試 --tool-mode text，或改用別的模型。
agent-probe = 今天東京天氣如何？

agent-correction = 工具結果裡沒有這些數字：{ $figures }。請只用工具結果裡的數字重寫整個回答，需要別的資料就呼叫工具。不要提到這次更正。
agent-repeated-call = 你已經用同樣的參數呼叫過了，再呼叫結果也一樣。請直接回答，或改變參數。
agent-broken-arguments = 參數不是 JSON 物件：{ $text }。請用有效的 JSON 再呼叫一次。
agent-too-many-calls = 一次最多 { $max } 個呼叫。要查很多地點請用 compare_weather。
