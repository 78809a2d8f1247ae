# What the loop says in place of a model's answer, and what it tells the model.

agent-unknown = 不知道。
    我只回答天气和空气质量，例如“昨天东京天气如何？”或“上海周末会下雨吗？”
agent-which-place = 你想问哪里的天气？
agent-wrong-call = 查询的参数有误：{ $cause }请换个问法再试。
agent-replaced = （模型的回答与数据对不上，以上改由内置规划器作答。）
agent-no-words = （模型没给出自己的回答，以上改由内置规划器作答。）
agent-gap = 有一项查询失败：{ $cause }
agent-sent-back = 回答与查到的数据对不上，请模型重答。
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
agent-check-danger = “{ $words }”：那段时间有严重的官方预警，不可说安全或建议外出。
agent-repeated-call = 同样的参数，结果也一样。请现在就据此回答用户的问题。
agent-broken-arguments = 参数不是 JSON 对象：{ $text }。请用有效的 JSON 再调用一次。
agent-head-start = <looked_up>
    { $results }
    </looked_up>
    以上是按我们对问题的理解先查的数据，回答草稿如下：
    { $draft }
    如果地点、时间和所问的事都对，请直接用简体中文把整份草稿的答案告诉用户，不要添加别的内容。只有不对时，才按数据回答真正的问题，或调用工具。
agent-head-start-bare = <looked_up>
    { $results }
    </looked_up>
    以上是按我们对问题的理解先做的查询。如果不是用户要问的，请调用工具。
agent-pasted = 不要照抄工具的文字。请用一两句平常的话回答问题。
agent-language = 除非用户指定了别的语言，请用简体中文重写同一个回答。
agent-too-many-calls = 一次最多 { $turn } 个调用，一个问题最多 { $question } 个，地点乘日期合计最多 { $look_ups } 组。要查很多地点请用 compare_weather，或就现有的结果回答。
