# What the loop says in place of a model's answer, and what it tells the model.

agent-unknown = I don't know.
    I answer questions about weather and air quality, such as "What was it like in Tokyo yesterday?"
agent-which-place = Which place do you mean?
agent-wrong-call = The look-up was not valid: { $cause } Try putting the question another way.
agent-replaced = (These are the built-in planner's words: the model's did not match the data.)
agent-no-words = (These are the built-in planner's words: the model came to no answer of its own.)
agent-gap = One look-up failed: { $cause }
agent-sent-back = The answer does not match the results, so the model is asked again.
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
agent-check-danger = In "{ $words }": a serious official warning is in force for that time, so do not call it safe or advise going out.
agent-repeated-call = That is the same result as before. Answer the user's question from it now.
agent-broken-arguments = The arguments are not a JSON object: { $text }. Call again with valid JSON.
agent-head-start = <looked_up>
    { $results }
    </looked_up>
    These results are for our own reading of the question, and this is our draft:
    { $draft }
    If that is the place, the time and the thing asked, reply with all of it in a few plain sentences, and add no other fact. Only if it is not, answer what was asked from the results, or call a tool.
agent-head-start-bare = <looked_up>
    { $results }
    </looked_up>
    This was tried for our own reading of the question. If that is not what was asked, call a tool.
agent-pasted = Do not copy the tool's text. Answer the question in one or two plain sentences.
agent-language = Write the same answer in the language of the question, unless the user asked for another. Do not use Chinese otherwise.
agent-too-many-calls = At most { $turn } calls run at once, and { $question } for a question, with { $look_ups } places and dates in all. Use compare_weather for many places, or answer with what you have.
