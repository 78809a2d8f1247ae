# Why the language model gave no answer: the cause, then the next step.

model-refusal = { $advice }（伺服器回應：{ $said }）
model-unreachable = 連不上 { $url } 的模型（{ $cause }）。請檢查網路、base URL，以及伺服器是否已啟動。
model-proxy = 無法經由代理伺服器 { $proxy } 連上 { $url } 的模型（{ $cause }）。請啟動代理伺服器，或檢查 HTTPS_PROXY、HTTP_PROXY、ALL_PROXY、NO_PROXY 與系統的代理設定。
model-retired = { $url } 已不再提供 { $model }。請用 --model 改選其他模型。
model-region = { $url } 不對你所在的地區提供服務。請改選其他 --provider，或改用 --model builtin。
model-debt = 模型供應商的帳戶已欠費。請繳清費用，或改用 --model builtin。
model-wrong-url = { $url } 沒有對話 API。請檢查 base URL，它通常以 /v1 結尾。
model-wrong-key = { $url } 拒絕了 API 金鑰。請檢查 { $variable }。
model-wrong-explicit-key = { $url } 拒絕了 API 金鑰。請檢查程式傳入的金鑰。
model-no-key = { $url } 需要 API 金鑰。請設定 { $variable }。
model-withheld-key = { $url } 需要 API 金鑰，而 { $variable } 只會送給它所屬的供應商。請取消 base URL，或取消供應商並設定 OPENAI_API_KEY。
model-unknown = { $url } 沒有名為 { $model } 的模型。請先安裝，或用 --model 改選其他模型。
model-unnamed = { $url } 拒絕了未指定模型的請求。請用 --model 或 OPENAI_MODEL 指定。
model-no-tools = 伺服器不讓 { $model } 呼叫工具。請改用 --tool-mode text，或開啟工具功能（llama.cpp：--jinja；vLLM：--enable-auto-tool-choice）。
model-no-tools-with-reasoning = { $model } 無法透過這個 API 呼叫工具。請改用 --model { $other } 或 --tool-mode text。
model-bad-call = 模型一再寫出無法解讀的工具呼叫。請換一種 --tool-mode，或改用較大的模型。
model-context-overflow = 請求超出模型的上下文長度。請減少天數或地點，或加大模型的上下文。
model-out-of-tokens = 模型還沒寫完就用盡了 token。請再問一次，或加大模型的上下文。
model-no-credit = 模型供應商的帳戶額度已用完。請儲值，或改用 --model builtin。
model-rate-limit = 已達模型供應商的速率限制。{ $seconds ->
    [0] 請稍候再問。
   *[other] 請在 { $seconds } 秒後再問。
}
model-server-fault = { $url } 的模型伺服器發生錯誤。請稍後再試，或改用 --model builtin。
model-refused = { $url } 的模型伺服器拒絕了請求。請檢查模型名稱，或試試 --tool-mode text。
model-cut = { $url } 的回覆中斷了。請檢查網路與 base URL，再問一次。
model-silent = 模型 { $seconds } 秒沒有回應。請再問一次；模型較慢時可調高 WEATHER_AGENT_MODEL_TIMEOUT。
model-unfinished = 模型未在 { $seconds } 秒內寫完。請再問一次；模型較慢時可調高 WEATHER_AGENT_MODEL_TIMEOUT。
model-too-long = 模型的回覆超過長度上限。請再問一次，或改用其他模型。
model-filtered = 供應商的內容過濾擋下了回覆。請換個問法。
