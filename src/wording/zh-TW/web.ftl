# `web` 在終端機裡說的話，以及對 API 呼叫端說的話。

web-listening = 聊天網頁：{ $url }  API：{ $url }v1
web-only-here = 只有這台電腦能開啟。要讓同一網路的手機使用：weather-agent web 0.0.0.0:{ $port }
web-sign-in = 開啟這個連結或掃描 QR 碼即可登入。拿到的人都能提問，請小心分享。
web-token-is-in = 請用 { $origin } 裡的權杖登入。在終端機執行時，會改為顯示連結和 QR 碼。
web-bad-token = { $path } 裡沒有至少 16 個字元的權杖。刪除它，就會產生新的。

web-busy = 正在回答的問題太多了，請稍後再試。
web-not-json = 請求的內容不是 JSON。
web-no-question = 沒有問題：最後一則 role 為 "user" 的訊息必須有文字。
web-no-route = 只提供 GET /v1/models 和 POST /v1/chat/completions。基底網址以 /v1 結尾。
