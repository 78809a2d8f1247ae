# Named places, the briefing and watches.

personal-units = 好，接下來用{ $units ->
    [imperial] 華氏與英寸
   *[metric] 攝氏與毫米
}。
personal-wind = 好，接下來風速用 { $unit }。
personal-named = 這次對話裡，「{ $name }」就是{ $place }。
personal-named-in-passing = 這次對話裡，「{ $name }」就是{ $place }。要存起來，請說「記住{ $name }在{ $typed }」。
personal-forgotten = 好，已忘記「{ $name }」。
personal-unfit = 無法加入「{ $name }」。名稱最多 { $most } 個，每個都要有地點，最長 30 個字，不能是天氣用語，也不能是「家」（家請設定 location）。
personal-saved = 已儲存：「{ $name }」是{ $place }。要取消，請說「忘記{ $name }」。
personal-saved-home = 已儲存：家在{ $place }。要取消：weather-agent config unset location
personal-unset = 要取消：weather-agent config unset "{ $key }"
personal-was = 原本是{ $place }。
personal-places-form = 自訂地點要寫在 [places] 底下，格式是 "名稱" = "地點"

# The briefing

personal-home = 家
personal-label = { $name }（{ $place }）
personal-change = 比昨天{ $side ->
    [warmer] 暖
   *[colder] 冷
} { $by }
personal-no-brief = {"- "}{ $name }：查不到。{ $cause }
personal-no-places = 簡報需要住家或自訂地點。請先說「記住我家在台北」。

# Watches. The planner reads the first two, as questions.

personal-whether = { $condition }嗎
personal-soon = 未來2小時{ $condition }嗎
personal-reading = 目前的答案：{ $answer }
    { $rule }
personal-rolls = 每次檢查都會重新問一遍，日期跟著往後移；每次成真只通知一次。
personal-ahead = 每次檢查都看未來兩小時；確定會發生才通知，而且只通知一次。
personal-ends = 預報成真時通知一次；{ $date } 過後就結束。
personal-past = 那個日期已經過了，無法提醒。
personal-unread = 提醒必須整句都看得懂，但我看不懂{ $words }。
personal-not-closed = 提醒要是一個地點明確的天氣是非題，例如「明天會結霜嗎」、「明天雨量會超過 20 毫米嗎」或「下雨前提醒我」。
personal-cannot-tell = 資料無法回答是或否，可以試著給個門檻，例如「AQI 超過 100」。{ $answer }
personal-stale = Open-Meteo 沒有回應，只有舊資料。
personal-not-watched = 這裡無法儲存提醒。請在命令列用 weather-agent watch add。
personal-added = 已存為第 { $number } 個提醒：{ $question }
personal-how-to-run = 提醒不會自己執行：請讓 `weather-agent watch run --every 30m` 持續執行，或把 `weather-agent watch run` 放進 cron。
    要取消：weather-agent watch remove { $number }
personal-removed = 已移除：{ $question }
personal-no-such = 沒有編號「{ $number }」的提醒。用 `weather-agent watch list` 查看編號。
personal-none = 還沒有提醒。試試：weather-agent watch add 下雨前提醒我
personal-too-many = 提醒最多 { $most } 個，請先移除一些。
personal-version = 這個版本只能讀 version = { $version } 的檔案
personal-header = 每個問題一段 [[watch]]。只有 question 必填，其餘預設跟隨你的設定。
personal-unchecked = 第 { $number } 個提醒（{ $question }）沒檢查成功：{ $cause }
personal-outage = 有 { $count } 個提醒長達 { $hours } 小時無法檢查，這段時間沒通知不代表沒事：{ $questions }
personal-undelivered = 訊息沒送出（{ $cause }），下次執行時會再試。
personal-post-url = --post 的網址要以 http:// 或 https:// 開頭
personal-every = --every 要填 1m 到 24h 之間的時間，例如 30m
personal-told-lost = { $path } 已損壞，將重新記錄，有些事可能會再通知一次。
