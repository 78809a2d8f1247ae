# `--help`. A key ends in the name of its command or argument.

help-usage = 用法：
help-commands = 指令
help-arguments = 參數
help-options = 選項
help-settings = 設定
help-examples = 範例：
help-exit = 結束代碼：0 已回答，1 失敗，2 用法或設定有誤，3 沒有答案。

# Commands

help-about-weather-agent = 用中文或英文問天氣。不加指令就開始對話。
help-about-ask = 回答一個問題
help-about-show = 用圖表顯示某地的天氣，不經過模型
help-about-serve = 以 stdio 或 HTTP 執行 MCP 伺服器
help-about-web = 提供給手機和瀏覽器用的聊天網頁，以及 OpenAI 的聊天 API
help-about-brief = 用幾行字報告住家和各個自訂地點的今日天氣
help-about-watch = 儲存天氣是非題，成真時通知你
help-about-add = 顯示問題的解讀方式，並存為提醒
help-about-list = 列出提醒與編號
help-about-remove = 移除一個提醒
help-about-run = 印出成真的提醒，每件事只說一次；沒事就不輸出
help-about-config = 列出各項設定及其來源，或修改設定
help-about-set = 檢查一個值，並存入 config.toml
help-about-unset = 從 config.toml 移除一項設定
help-about-doctor = 檢查設定、快取、Open-Meteo、警特報來源與模型
help-about-completions = 輸出 shell 的自動補完腳本
help-about-help = 顯示這份說明，或某個指令的說明

# Arguments

help-for-help = 顯示說明
help-for-version = 顯示版本
help-for-question = 問題；省略時讀取管線輸入
help-for-json = 輸出一個 JSON 物件，失敗時也一樣
help-for-key = 設定名稱，見 `config` 的列表，或 places.名稱
help-for-value = 設定值
help-for-words = 一個是非題，或「下雨前提醒我」
help-for-number = `watch list` 裡的編號
help-for-every = 持續執行，每隔這麼久檢查一次，例如 30m
help-for-post = 同時把文字以純文字 POST 送到這個網址，例如 ntfy
help-for-shell = bash、zsh、fish、powershell 或 elvish
help-for-place = 城市、行政區或景點 [預設：預設地點]
help-for-when = 某一天、某個時段或一段期間，用口語或 ISO 日期 [預設：未來 24 小時]
help-for-csv = 每天輸出一列 CSV
help-for-bom = 在 CSV 開頭加上 BOM，Excel 才能正確顯示中文
help-for-hourly = 每小時一列
help-for-line = 只輸出一行，最寬 40 格，給狀態列或提示字元用
help-for-climate = 往年天氣：全年的平均，或這些日期與往年的比較
help-for-since = 搭配 --climate：從這一年起每十年的變化
help-for-sea = 浪高、湧浪與海水溫度
help-for-air = 空氣品質；加上 `--details pollen` 可看花粉
help-for-vs = 要比較的另一個地點或日期，可重複
help-for-days-with = 找出符合條件的日子，例如 high>35、rain>=10 或 dry [預設範圍：過去一年]
help-for-conditions = 找出符合條件（如「無雨，風速<20」）或適合某項活動（如跑步、曬衣服）的時段 [預設範圍：未來 7 天]
help-for-length = 搭配 --when：至少連續幾小時［預設：該活動的長度，或 1］
help-for-details = 另外顯示：pressure、dew point、visibility、cloud cover、snow depth、sunshine、freezing level、moon、twilight、degree days、hourly
help-for-results = full；若主程式會把結果的 JSON 交給模型，請用 text [預設：full]
help-for-http = 改用 HTTP，不用 stdio [預設：127.0.0.1:8080]
help-for-address = 監聽的位址；0.0.0.0:8090 可讓同一網路的手機連上 [預設：127.0.0.1:8090]
help-for-allow-host = 也接受這個 Host 標頭，可重複
help-for-allow-origin = 也接受這個 Origin 標頭，可重複
help-for-allow-no-token = 即使沒設 WEATHER_AGENT_TOKEN，也對本機以外開放
help-for-location = 問題沒說地點時用的地點
help-for-lang = zh-TW、zh-CN 或 en [預設：跟著問題]
help-for-units = metric 或 imperial［預設：依所在地區；--json、--csv 與 serve 為 metric］
help-for-wind-unit = kmh、ms、mph、kn 或 bft [預設：跟著 --units]
help-for-region = 你所在的國家或地區，例如 TW，用來判讀 03/01 和同名地點 [預設：系統語系]
help-for-provider = 預設好網址、金鑰變數與模型的供應商，例如 ollama、openai 或 gemini
help-for-base-url = 相容 OpenAI 的伺服器，金鑰放在 OPENAI_API_KEY
help-for-model = 模型名稱；builtin 是內建規劃器
help-for-tool-mode = auto、native 或 text [預設：auto]
help-for-head-start = on 或 off：單純的問題先查好天氣再交給模型 [預設：on]
help-for-prompt = 當作提示詞的 tera 範本
help-for-trace = 在 stderr 顯示每一步的 Thought、Action 與 Observation
help-for-open-meteo-url = 自架的 Open-Meteo
help-for-warnings = on 或 off：查詢官方警特報 [預設：on；只設 --open-meteo-url 時為 off]
help-for-warnings-url = 各機關警特報的鏡像站
help-for-stations = on 或 off：現在與過去採用測站實測 [預設：on；只設 --open-meteo-url 時為 off]
help-for-stations-url = 各測站服務的鏡像站
help-for-no-rate-limit = 不遵守 Open-Meteo 免費方案的限制
help-for-cache-dir = 磁碟快取的資料夾
help-for-no-cache = 每次都重新查詢，不留快取
help-for-now = 把時間固定在某個 RFC 3339 時刻
