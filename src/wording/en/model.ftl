# Why the language model gave no answer: the cause, then the next step.

model-refusal = { $advice } (The server said: { $said })
model-unreachable = Cannot reach the model at { $url } ({ $cause }). Check the network, the base URL and that the server is running.
model-proxy = Cannot reach the model at { $url } through the proxy { $proxy } ({ $cause }). Start the proxy, or check HTTPS_PROXY, HTTP_PROXY, ALL_PROXY, NO_PROXY and the system's proxy setting.
model-retired = { $url } no longer offers { $model }. Choose another model with --model.
model-region = { $url } does not serve your region. Choose another --provider, or use --model builtin.
model-debt = The model provider's account has an unpaid bill. Pay it, or use --model builtin.
model-wrong-url = There is no chat API at { $url }. Check the base URL: it usually ends in /v1.
model-wrong-key = { $url } refused the API key. Check { $variable }.
model-wrong-explicit-key = { $url } refused the API key. Check the key that the program passes.
model-no-key = { $url } needs an API key. Set { $variable }.
model-withheld-key = { $url } needs an API key, and { $variable } goes only to its own provider. Unset the base URL, or unset the provider and set OPENAI_API_KEY.
model-unknown = { $url } has no model named { $model }. Install it there, or choose another with --model.
model-unnamed = { $url } refused a request that names no model. Set one with --model or OPENAI_MODEL.
model-no-tools = The server does not let { $model } call tools. Use --tool-mode text, or turn tools on (llama.cpp: --jinja; vLLM: --enable-auto-tool-choice).
model-no-tools-with-reasoning = { $model } cannot call tools through this API. Use --model { $other }, or --tool-mode text.
model-bad-call = The model keeps writing tool calls that cannot be read. Try another --tool-mode or a larger model.
model-context-overflow = The request does not fit the model's context. Ask about fewer days or places, or give the model a larger context.
model-out-of-tokens = The model ran out of tokens before it finished. Ask again, or give the model a larger context.
model-no-credit = The model provider's account has no credit left. Add credit, or use --model builtin.
model-rate-limit = The model provider's rate limit is reached. { $seconds ->
    [0] Wait a moment and ask again.
   *[other] Ask again in { $seconds } s.
}
model-server-fault = The model server at { $url } failed. Try again later, or use --model builtin.
model-refused = The model server at { $url } refused the request. Check the model's name, or try --tool-mode text.
model-cut = The reply from { $url } broke off. Check the network and the base URL, and ask again.
model-silent = The model sent nothing for { $seconds } s. Ask again, or raise WEATHER_AGENT_MODEL_TIMEOUT for a slow model.
model-unfinished = The model did not finish within { $seconds } s. Ask again, or raise WEATHER_AGENT_MODEL_TIMEOUT for a slow model.
model-too-long = The model's reply passed the size limit. Ask again, or try another model.
model-filtered = The provider's content filter stopped the reply. Reword the question.
