# Why a tool failed. Users and models both read these, so each names the cause and the next step.

error-place-none = 沒有指定地點，也沒有設定預設地點。請說明要查哪裡。
error-place-unknown = 找不到「{ $name }」這個地方。請檢查寫法、加上縣市或國家，或改用英文名稱。
error-place-suggestions = 找不到「{ $name }」。是不是指：{ $others }？
error-place-coordinates = 「{ $name }」不是有效的座標。緯度在前（-90 到 90），經度在後（-180 到 180）。

error-date-forms = 請用 YYYY-MM-DD、2026-03-10..2026-03-12 這樣的範圍、2026-03-10 19:00-22:00 這樣的時段，或「昨天」「下週五」「今晚」「未來3天」等說法。
error-date-not-understood = 看不懂日期「{ $words }」。{ error-date-forms }
error-date-no-such = 沒有「{ $words }」這個日期或時間，或是星期和日期對不上。{ error-date-forms }
error-date-reversed = 「{ $words }」的結束早於開始，請把較早的日期放在前面。{ error-date-forms }
error-date-before-records = 「{ $words }」太早了，資料從 1940-01-01 開始。請改問這之後的日期。
error-date-too-long = 「{ $words }」太長了，一次最多 366 天。請分段查詢。
error-no-data = Open-Meteo 沒有這個地點在 { $dates } 的資料。請改問別的日期或鄰近的地點。
error-no-air-data = 沒有 { $dates } 的空氣品質資料。可查的範圍是 2022 年 8 月（歐洲為 2013 年）到大約 4 天後。

error-tool-unknown = 沒有 { $name } 這個工具。可用的有：{ $tools }。
error-tool-timed-out = { $name } 超過 { $seconds } 秒沒有完成。請稍後再試，或縮小查詢範圍。
error-tool-crashed = { $name } 發生內部錯誤。請回報這個問題，並附上你問的內容。
error-argument-missing = 缺少參數 { $name }。
error-argument-unknown = 沒有 { $name } 這個參數。可用的有：{ $known }。
error-argument-text = { $name } 必須是文字，最多 { $max } 個字。
error-argument-number = { $name } 必須是 { $min } 到 { $max } 之間的數字。
error-argument-integer = { $name } 必須是 { $min } 到 { $max } 之間的整數。
error-argument-list = { $name } 必須是文字的陣列，最多 { $max } 項。
error-argument-choice = { $name } 必須是 { $choices } 之一。

error-service-unreachable = 連不上 Open-Meteo（{ $cause }）。請檢查網路；若設定了 OPEN_METEO_URL，也請檢查它。
error-service-busy = Open-Meteo 暫時無法服務（HTTP { $status }）。請稍後再試。
error-service-garbled = Open-Meteo 的回應不完整或無法解讀。請稍後再試。
error-service-too-large = 天氣服務的回應超過 2 MiB 的上限。請檢查 OPEN_METEO_URL。
error-service-timed-out = Open-Meteo 太久沒有回應。請稍後再試。
error-service-not-found = 天氣服務的網址不對（HTTP 404）。OPEN_METEO_URL 應該是 /v1/forecast 前面的部分。
error-service-key = Open-Meteo 不接受這把金鑰（{ $reason }）。請檢查 OPEN_METEO_API_KEY 與訂閱方案。
error-service-refused = Open-Meteo 拒絕了查詢（HTTP { $status } { $reason }）。請檢查系統時間與 OPEN_METEO_URL。
error-service-quota = Open-Meteo { $window ->
    [Daily] 今天
    [Hourly] 這個小時
    *[Minutely] 這一分鐘
    }的免費額度用完了，{ $minutes } 分鐘後（{ $until }）恢復。請屆時再試，或設定 OPEN_METEO_API_KEY。

error-survey-too-long = 空氣品質與海象一次最多查 31 天，請縮短範圍。
error-span-too-long = 找時段一次最多 { $max } 天。請縮短範圍，或改成數日子。
error-no-sea = 這裡沒有海：資料中{ $place }周圍約 25 公里內沒有海面，請改問沿海的地點。
error-no-sea-data = 沒有 { $dates } 的海象資料。資料從 2021 年 10 月起，到約 9 天後為止。
error-argument-days-with = 看不懂條件「{ $text }」。請給一天要同時符合的條件，例如「high>35」、「低溫<10，風速<20」或「無雨，晴天」。找時段或活動請用 find_time（show --when）。
error-argument-when = 看不懂條件「{ $text }」。請給要同時符合的條件（不能用「或」），例如「無雨，風速<20，氣溫10到25，白天」；或一項活動，可加上自己的限制，例如「跑步，氣溫<30」。活動有：{ $activities }。
error-argument-clauses = 條件最多 { $max } 個，請去掉較不重要的。
error-argument-details = details 沒有「{ $text }」，可用的有：{ $known }。海浪請用 get_sea_conditions，花粉請用 get_air_quality。
error-argument-no-hours = { $tool } 沒有逐時資料。請改在日期裡寫出時段，例如「明天 14:00-16:00」。
error-argument-hourly = 逐時資料一次最多查 { $max } 天，請分開查。
error-date-daily-hours = 「{ $words }」指的是好幾天裡的同一時段。請一次問一天，例如 2026-12-29 19:00-22:00，或不要指定時段。
error-service-overloaded = 等著查 Open-Meteo 的請求太多了，請 { $seconds } 秒後再試。
error-service-foreign = 回應的不是 Open-Meteo（HTTP { $status }），可能是網路的登入頁或代理伺服器。請檢查網路；若設定了 OPEN_METEO_URL，也請檢查它。
