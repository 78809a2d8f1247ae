# What is wrong with a setting, and how to mend it.

setup-provider = 沒有「{ $value }」這個供應商，請用 { $names } 之一，或設定 base URL
setup-tool-mode = 「{ $value }」不是工具模式，請用 auto、native 或 text
setup-lang = 「{ $value }」不是可用的語言，請用 zh-TW、zh-CN 或 en
setup-units = 「{ $value }」不是單位制，請用 metric（公制）或 imperial（英制）
setup-wind-unit = 「{ $value }」不是風速單位，請用 kmh、ms、mph、kn 或 bft
setup-region = 「{ $value }」不是國家或地區代碼，例如 TW、GB 或 US
setup-switch = 「{ $value }」不是 on 也不是 off
setup-instant = 「{ $value }」不是 RFC 3339 格式的時間，例如 2026-03-11T12:00:00+08:00
setup-results = --results 只能是 full 或 text，不能是「{ $value }」
setup-timeout = { $name } 是「{ $value }」，請改成 1 到 3600 的秒數
setup-context = { $name } 是「{ $value }」，請改成 { $least } 以上的 token 數
setup-deployment = 供應商 { $provider } 需要 --base-url { $form }，以及填上部署名稱的 --model
setup-no-key = 供應商 { $provider } 需要金鑰：請設定 { $name }、換一個 --provider，或用 --model builtin
setup-prompt = 提示詞範本有誤，請見 docs/MODELS.md：{ $cause }
setup-prompt-no-query = 提示詞範本有 { $marker }，卻沒有用到 query，問題不會送出。請在標記下方加上 {"{{"} query {"}}"}。
setup-cache = 無法使用 { $path }（{ $cause }）。請刪除其中的快取檔，或用 --cache-dir 換一個資料夾。

# These leave the value out, since it may hold a key.

setup-url = 網址要以 http:// 或 https:// 開頭，且不能帶使用者名稱或查詢字串
setup-bad-key = { $name } 是空的，或含有金鑰不該有的空白或字元，請重新複製
setup-no-keys-here = 金鑰不會存進檔案，請放在環境變數，例如 OPENAI_API_KEY、OPEN_METEO_API_KEY 或 WEATHER_AGENT_TOKEN

# serve

setup-allow-host = --allow-host 要填 weather.example.com 這樣的名稱，不能是「{ $value }」。
setup-allow-origin = --allow-origin 要填 https://app.example.com 這樣的來源，不能是「{ $value }」。
setup-listen = 無法監聽「{ $address }」（{ $cause }）。請給一個沒被占用的 HOST:PORT。
setup-open-address = 其他電腦也連得到 { $address }。請設定 WEATHER_AGENT_TOKEN；若確定不要驗證，請加上 --allow-no-token。

# Files

setup-at-line = { $path } 第 { $line } 行：{ $problem }
setup-unreadable = 無法讀取 { $path }：{ $cause }
setup-too-large = 檔案超過 256 KiB
setup-not-utf8 = 編碼不是 UTF-8，請另存為 UTF-8
setup-unwritable = 無法寫入 { $path }：{ $cause }
setup-no-home = 找不到可以存放 config.toml 的家目錄
setup-section = 設定檔只有 [places] 這個區段，請刪掉 [{ $name }]
setup-twice = { $key } 設定了兩次
setup-unquoted = { $key } 的值要加上引號
setup-look-alike = U+{ $code } 看起來像半形的空白、引號或 =，但其實不是
setup-syntax = { $cause }（每項設定只寫一次，格式是 { $form }）
setup-misspelt = 沒有「{ $name }」這項設定，是不是 { $key }？
setup-unknown = 沒有「{ $name }」這項設定，可用的有 { $keys }
setup-empty = 值是空的；要移除設定，請用 `config unset { $key }`
setup-too-long = 值只能有一行，最多 { $max } 個位元組
