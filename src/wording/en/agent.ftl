# What the loop says in place of a model's answer, and what it tells the model.

agent-unknown = I don't know.
    I answer questions about weather and air quality, such as "What was it like in Tokyo yesterday?"
agent-which-place = Which place do you mean?
agent-wrong-call = The look-up was not valid: { $cause } Try putting the question another way.
agent-replaced = The model's answer could not be confirmed against the data, so here is the data itself:
agent-switched-to-text = The server of { $model } refuses native tool calls; switched to text ReAct (--tool-mode text).
agent-empty-question = The question is empty. Try "What was it like in Tokyo yesterday?"
agent-long-question = The question is over { $max } characters. Please shorten it.
agent-no-words = The model came to no answer, so here is the data that it looked up:
agent-calls-no-tool = { $model } answers, but called no tool. Try --tool-mode text, or another model.
agent-probe = What is the weather in Tokyo today?

agent-correction = No tool result has these figures: { $figures }. Write the whole answer again with only the figures of the tool results, or call a tool for more. Do not mention this correction.
agent-repeated-call = You already made this exact call, and the outcome would be the same. Answer now, or change the arguments.
agent-broken-arguments = The arguments are not a JSON object: { $text }. Call again with valid JSON.
agent-too-many-calls = At most { $max } calls run at once. Use compare_weather for many places.
