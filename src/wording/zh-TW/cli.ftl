# While a question is being answered.

cli-thinking = 思考中…
cli-writing = 整理回答中…
cli-looking-up = 查詢 { $what }…
cli-looking-up-weather = 查詢天氣…
cli-no-model = 未設定模型，改用內建規劃器。要用模型，請設 OPENAI_API_KEY 或 --provider ollama。
cli-set-location = 請說出地點、加上 --location，或存一個預設地點：weather-agent config set location 台北
cli-input-too-long = 輸入太長：問題最多 { $limit } 個字。
cli-input-unreadable = 輸入不是 UTF-8 文字，請轉換編碼後再試。

# The REPL.

cli-examples =
    昨天東京天氣如何？
    明天台北要帶傘嗎？
    這週末台中和高雄哪裡比較熱？
cli-keys = /help 看指令，Tab 補完地名，Ctrl-D 離開
cli-planner = 內建規劃器
cli-model = 模型：{ $model }
cli-cancelled = 已取消，先前的對話還在。
cli-how-to-leave = 要離開，請按 Ctrl-D 或輸入 /exit。
cli-reply-with-place = 直接回答地名，或用 /location 設定預設地點。
cli-unknown-command = 沒有 /{ $name } 這個指令，輸入 /help 看全部指令。
cli-misspelt-command = 沒有 /{ $name } 這個指令，是不是 /{ $known }？
cli-location = 預設地點：{ $place }
cli-location-others = 同名的還有：
cli-location-none = 沒有預設地點。可以這樣設定：/location 台北
cli-units = 單位：{ $units ->
    [imperial] 英制（°F、in、mph）
   *[metric] 公制（°C、mm、km/h）
}
cli-lang = 語言：繁體中文
cli-lang-auto = 語言：跟著問題走
cli-trace-on = 推理過程：顯示
cli-trace-off = 推理過程：不顯示
cli-trace-usage = 請輸入 /trace、/trace on 或 /trace off。
cli-usage = Token 用量：送出 { $sent }，產生 { $generated }
cli-reset = 已清除對話，重新開始。
cli-help-location = 問題沒說地點時用的地名；none 取消
cli-help-units = metric（公制）或 imperial（英制）
cli-help-lang = zh-TW、zh-CN、en 或 auto
cli-help-model = 模型名稱、供應商 [模型名稱] 或 builtin
cli-help-trace = 顯示或隱藏推理過程
cli-help-usage = 目前用掉的 token
cli-help-reset = 清除對話
cli-help-help = 這份說明
cli-help-exit = 離開（或按 Ctrl-D）
cli-help-more = Ctrl-C 取消問題，Ctrl-R 搜尋問過的問題。要保留設定，請用 weather-agent config set。

# Charts. The date format is strftime's.

cli-date-format = %m/%d
cli-day = { $day } { $weekday }
cli-now = 現在
cli-precipitation = 降水
cli-snow = 降雪
cli-chance = 機率
cli-wet-days = 雨日
cli-feels = 體感
cli-humidity = 濕度
cli-wind = 風速
cli-gusts = 陣風
cli-uv = 紫外線
cli-sunrise = 日出
cli-sunset = 日落
cli-polar-day = 永晝
cli-polar-night = 永夜
cli-matching-days = { $searched } 天中有 { $count } 天
cli-first = 第一天
cli-last = 最後一天
cli-longest-run = 最長連續
cli-a-year = 全年
cli-this-time = 這次
cli-note-means = 橫條是平均低溫到平均高溫。
cli-note-tendency = ? 一週以後：只是趨勢
cli-note-typical = ~ 十年同期平均，不是預報
cli-note-incomplete = {"*"} 部分資料缺漏

# config

cli-config-default = 預設
cli-config-unset = 未設定
cli-config-invalid = 無效
cli-config-hidden = 已設定，不顯示
cli-config-file = 設定檔：{ $path }
cli-config-saved = 已將 { $key } = { $value } 存入 { $path }
cli-config-removed = 已移除 { $key }。
cli-config-absent = 設定檔裡沒有 { $key }。
cli-config-overridden = 環境變數 { $variable } 已設定，會蓋過設定檔。
cli-config-unchecked = 無法確認這個地點。{ $cause }

# doctor

cli-doctor-checking = 檢查中…
cli-doctor-unchecked = 設定修正後才能檢查。
cli-doctor-settings = 設定
cli-doctor-settings-good = 全部正確。
cli-doctor-cache = 快取
cli-doctor-cache-off = 不存到磁碟。
cli-doctor-cache-good = { $count } 筆，位於 { $path }
cli-doctor-service = Open-Meteo
cli-doctor-service-good = { $ms } 毫秒內回應。
cli-doctor-location = 預設地點
cli-doctor-location-none = 未設定。設定方式：weather-agent config set location 台北
cli-doctor-model = 模型
cli-doctor-model-good = { $model } 能呼叫工具。

# Any command

cli-clock-fixed = 時間被 { $origin } 固定在 { $instant }，所以「現在」不是真正的現在。
cli-doctor-clock = 時間
cli-put-ask = 要問問題，請在前面加上 `ask`。
cli-csv-too-long = CSV 最多涵蓋 { $count } { $kind ->
    [hourly] 個月的逐時資料
   *[daily] 年的逐日資料
}，請分段查詢。
