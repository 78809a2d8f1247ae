# Why the language model gave no answer: the cause, then the next step.

model-refusal = { $advice }（服务器响应：{ $said }）
model-unreachable = 连不上 { $url } 的模型（{ $cause }）。请检查网络、base URL，以及服务器是否已启动。
model-proxy = 无法通过代理 { $proxy } 连上 { $url } 的模型（{ $cause }）。请启动代理，或检查 HTTPS_PROXY、HTTP_PROXY、ALL_PROXY、NO_PROXY 与系统的代理设置。
model-retired = { $url } 已不再提供 { $model }。请用 --model 改选其他模型。
model-region = { $url } 不向你所在的地区提供服务。请改选其他 --provider，或改用 --model builtin。
model-debt = 模型供应商的账户已欠费。请缴清费用，或改用 --model builtin。
model-wrong-url = { $url } 没有对话 API。请检查 base URL，它通常以 /v1 结尾。
model-wrong-key = { $url } 拒绝了 API 密钥。请检查 { $variable }。
model-wrong-explicit-key = { $url } 拒绝了 API 密钥。请检查程序传入的密钥。
model-no-key = { $url } 需要 API 密钥。请设置 { $variable }。
model-withheld-key = { $url } 需要 API 密钥，而 { $variable } 只会发给它所属的供应商。请取消 base URL，或取消供应商并设置 OPENAI_API_KEY。
model-unknown = { $url } 没有名为 { $model } 的模型。请先安装，或用 --model 改选其他模型。
model-unnamed = { $url } 拒绝了未指定模型的请求。请用 --model 或 OPENAI_MODEL 指定。
model-no-tools = 服务器不允许 { $model } 调用工具。请改用 --tool-mode text，或开启工具功能（llama.cpp：--jinja；vLLM：--enable-auto-tool-choice）。
model-no-tools-with-reasoning = { $model } 无法通过这个 API 调用工具。请改用 --model { $other } 或 --tool-mode text。
model-bad-call = 模型一再写出无法解析的工具调用。请换一种 --tool-mode，或改用更大的模型。
model-context-overflow = 请求超出模型的上下文长度。请减少天数或地点，或加大模型的上下文。
model-out-of-tokens = 模型还没写完就用尽了 token。请再问一次，或加大模型的上下文。
model-no-credit = 模型供应商的账户额度已用完。请充值，或改用 --model builtin。
model-rate-limit = 已达模型供应商的速率限制。{ $seconds ->
    [0] 请稍后再问。
   *[other] 请在 { $seconds } 秒后再问。
}
model-server-fault = { $url } 的模型服务器出错。请稍后再试，或改用 --model builtin。
model-refused = { $url } 的模型服务器拒绝了请求。请检查模型名称，或试试 --tool-mode text。
model-cut = { $url } 的回复中断了。请检查网络与 base URL，再问一次。
model-silent = 模型 { $seconds } 秒没有响应。请再问一次；模型较慢时可调高 WEATHER_AGENT_MODEL_TIMEOUT。
model-unfinished = 模型未在 { $seconds } 秒内写完。请再问一次；模型较慢时可调高 WEATHER_AGENT_MODEL_TIMEOUT。
model-too-long = 模型的回复超过长度上限。请再问一次，或改用其他模型。
model-filtered = 供应商的内容过滤拦下了回复。请换个问法。
