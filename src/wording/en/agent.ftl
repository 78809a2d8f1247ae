# What the loop says in place of a model's answer, and what it tells the model.

agent-unknown = I don't know.
    I answer questions about weather and air quality, such as "What was it like in Tokyo yesterday?"
agent-which-place = Which place do you mean?
agent-wrong-call = The look-up was not valid: { $cause } Try putting the question another way.
agent-replaced = (These are the built-in planner's words: the model's did not match the question or the data.)
agent-no-words = (These are the built-in planner's words: the model came to no answer of its own.)
agent-gap = One look-up failed: { $cause }
agent-sent-back = The answer does not match the question or the results, so the model is asked again.
agent-cut = The model is given only part of this question or its results, to fit { $tokens } tokens. If it has a larger context, set WEATHER_AGENT_MODEL_CONTEXT.
agent-switched-to-text = The server of { $model } refuses native tool calls; switched to text ReAct (--tool-mode text).
agent-empty-question = The question is empty. Try "What was it like in Tokyo yesterday?"
agent-long-question = The question is over { $max } characters. Please shorten it.
agent-calls-no-tool = { $model } answers, but called no tool. Try --tool-mode text, or another model.
agent-probe = What is the weather in Tokyo today?

agent-correction = { $faults } Write the whole answer again with only what the tool results say, or call a tool for more. Do not mention this correction.
agent-check-no-figure = In "{ $words }", no result has { $figure } for that place, day and measure.
agent-check-other-figure = In "{ $words }", { $figure } is wrong: the results have { $given }.
agent-check-contradicted = The results contradict "{ $words }".
agent-check-time = In "{ $words }", the date or the time is not that of the results.
agent-check-typical = Say that the figures are typical of past years, and not a forecast.
agent-check-unfounded = No result says anything of "{ $words }".
agent-repeated-call = You already made this exact call, and the outcome would be the same. Answer now, or change the arguments.
agent-broken-arguments = The arguments are not a JSON object: { $text }. Call again with valid JSON.
agent-head-start = <looked_up>
    { $facts }

    { $results }
    </looked_up>
    This was already looked up, and its first line has the answer. Tell the user that answer in one or two short sentences.
agent-head-start-bare = <looked_up>
    { $results }
    </looked_up>
    This was already tried for the question. Answer from it, or call a tool.
agent-uncovered = These results are not about the place, days or subject of the question. Call { $calls }, then answer. Do not mention this correction.
agent-misses = That does not answer what was asked. The results say: { $facts } Write the whole answer again, starting with that. Do not mention this correction.
agent-pasted = Do not copy the tool's text. Answer the question in one or two plain sentences.
agent-language = Write the same answer in the language of the question, unless the user asked for another. Do not use Chinese otherwise.
agent-too-many-calls = At most { $turn } calls run at once, and { $question } for a question, with { $look_ups } places and dates in all. Use compare_weather for many places, or answer with what you have.
