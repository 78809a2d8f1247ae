# What the loop says in place of a model's answer, and what it tells the model.

agent-unknown = 不知道。
    我只回答天气和空气质量，例如“昨天东京天气如何？”或“上海周末会下雨吗？”
agent-which-place = 你想问哪里的天气？
agent-wrong-call = 查询的参数有误：{ $cause }请换个问法再试。
agent-replaced = （模型的回答与问题或数据对不上，以上改由内置规划器作答。）
agent-no-words = （模型没给出自己的回答，以上改由内置规划器作答。）
agent-gap = 有一项查询失败：{ $cause }
agent-sent-back = 回答与问题或查到的数据对不上，请模型重答。
agent-cut = 为了不超过 { $tokens } 个 token，只把问题或查询结果的一部分交给模型。模型的上下文若更大，请设置 WEATHER_AGENT_MODEL_CONTEXT。
agent-switched-to-text = { $model } 的服务器不接受原生工具调用，已改用文本 ReAct（--tool-mode text）。
agent-empty-question = 问题是空的。试试“昨天东京天气如何？”
agent-long-question = 问题超过 { $max } 个字。请缩短后再问。
agent-calls-no-tool = { $model } 有响应，但没有调用工具。请试试 --tool-mode text，或改用别的模型。
agent-probe = 今天东京天气如何？

agent-correction = { $faults }请只按工具结果重写整个回答，需要别的数据就调用工具。不要提到这次更正。
agent-check-no-figure = “{ $words }”：该地点、日期和项目的结果里没有 { $figure }。
agent-check-other-figure = “{ $words }”：{ $figure } 不对，结果是{ $given }。
agent-check-contradicted = “{ $words }”与结果相反。
agent-check-time = “{ $words }”的日期或时间与结果不符。
agent-check-typical = 请说明这些数字是往年同期的平均，不是预报。
agent-check-unfounded = 结果没有提到“{ $words }”。
agent-repeated-call = 你已经用同样的参数调用过了，再调用结果也一样。请直接回答，或改变参数。
agent-broken-arguments = 参数不是 JSON 对象：{ $text }。请用有效的 JSON 再调用一次。
agent-head-start = <looked_up>
    { $facts }

    { $results }
    </looked_up>
    以上是已经查好的数据，第一行就是答案。请用简体中文，以一两句话把这个答案告诉用户。
agent-head-start-bare = <looked_up>
    { $results }
    </looked_up>
    以上是已经为这个问题做过的查询。请据此回答，或调用工具。
agent-uncovered = 这些结果不是问题所问的地点、日期或主题。请调用 { $calls }，再回答。不要提到这次更正。
agent-misses = 这没有回答到问题。查到的结果是：{ $facts }请重写整个回答，先说这一点。不要提到这次更正。
agent-pasted = 不要照抄工具的文字。请用一两句平常的话回答问题。
agent-language = 除非用户指定了别的语言，请用简体中文重写同一个回答。
agent-too-many-calls = 一次最多 { $turn } 个调用，一个问题最多 { $question } 个，地点乘日期合计最多 { $look_ups } 组。要查很多地点请用 compare_weather，或就现有的结果回答。
