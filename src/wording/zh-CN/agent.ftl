# What the loop says in place of a model's answer, and what it tells the model.

agent-unknown = 不知道。
    我只回答天气和空气质量，例如“昨天东京天气如何？”或“上海周末会下雨吗？”
agent-which-place = 你想问哪里的天气？
agent-wrong-call = 查询的参数有误：{ $cause }请换个问法再试。
agent-replaced = 模型的回答与查到的数据对不上，以下改为直接列出数据：
agent-switched-to-text = { $model } 的服务器不接受原生工具调用，已改用文本 ReAct（--tool-mode text）。
agent-empty-question = 问题是空的。试试“昨天东京天气如何？”
agent-long-question = 问题超过 { $max } 个字。请缩短后再问。
agent-no-words = 模型没有给出回答，以下直接列出查到的数据：
agent-calls-no-tool = { $model } 有响应，但没有调用工具。请试试 --tool-mode text，或改用别的模型。
agent-probe = 今天东京天气如何？

agent-correction = 工具结果里没有这些数字：{ $figures }。请只用工具结果里的数字重写整个回答，需要别的数据就调用工具。不要提到这次更正。
agent-repeated-call = 你已经用同样的参数调用过了，再调用结果也一样。请直接回答，或改变参数。
agent-broken-arguments = 参数不是 JSON 对象：{ $text }。请用有效的 JSON 再调用一次。
agent-too-many-calls = 一次最多 { $max } 个调用。要查很多地点请用 compare_weather。
