# What is wrong with a setting, and how to mend it.

setup-provider = 没有“{ $value }”这个服务商，请用 { $names } 之一，或设置 base URL
setup-tool-mode = “{ $value }”不是工具模式，请用 auto、native 或 text
setup-lang = “{ $value }”不是可用的语言，请用 zh-TW、zh-CN 或 en
setup-units = “{ $value }”不是单位制，请用 metric（公制）或 imperial（英制）
setup-wind-unit = “{ $value }”不是风速单位，请用 kmh、ms、mph、kn 或 bft
setup-region = “{ $value }”不是国家或地区代码，例如 CN、GB 或 US
setup-switch = “{ $value }”不是 on 也不是 off
setup-instant = “{ $value }”不是 RFC 3339 格式的时间，例如 2026-03-11T12:00:00+08:00
setup-results = --results 只能是 full 或 text，不能是“{ $value }”
setup-timeout = { $name } 是“{ $value }”，请改成 1 到 3600 的秒数
setup-context = { $name } 是“{ $value }”，请改成 { $least } 以上的 token 数
setup-deployment = 服务商 { $provider } 需要 --base-url { $form }，以及填上部署名称的 --model
setup-no-key = 服务商 { $provider } 需要密钥：请设置 { $name }、换一个 --provider，或用 --model builtin
setup-prompt = 提示词模板有误，请见 docs/MODELS.md：{ $cause }
setup-prompt-no-query = 提示词模板有 { $marker }，却没有用到 query，问题不会发出。请在标记下方加上 {"{{"} query {"}}"}。
setup-cache = 无法使用 { $path }（{ $cause }）。请删除其中的缓存文件，或用 --cache-dir 换一个文件夹。

# These leave the value out, since it may hold a key.

setup-url = 网址要以 http:// 或 https:// 开头，且不能带用户名或查询字符串
setup-bad-key = { $name } 是空的，或含有密钥不该有的空格或字符，请重新复制
setup-no-keys-here = 密钥不会存进文件，请放在环境变量中，例如 OPENAI_API_KEY、OPEN_METEO_API_KEY 或 WEATHER_AGENT_TOKEN

# serve

setup-allow-host = --allow-host 要填 weather.example.com 这样的名称，不能是“{ $value }”。
setup-allow-origin = --allow-origin 要填 https://app.example.com 这样的来源，不能是“{ $value }”。
setup-listen = 无法监听“{ $address }”（{ $cause }）。请给一个未被占用的 HOST:PORT。
setup-open-address = 其他电脑也能连到 { $address }。请设置 WEATHER_AGENT_TOKEN；若确定不要验证，请加上 --allow-no-token。

# Files

setup-at-line = { $path } 第 { $line } 行：{ $problem }
setup-unreadable = 无法读取 { $path }：{ $cause }
setup-too-large = 文件超过 256 KiB
setup-not-utf8 = 编码不是 UTF-8，请另存为 UTF-8
setup-unwritable = 无法写入 { $path }：{ $cause }
setup-no-home = 找不到可以存放 config.toml 的主目录
setup-section = 配置文件只有 [places] 这一节，请删掉 [{ $name }]
setup-twice = { $key } 设置了两次
setup-unquoted = { $key } 的值要加上引号
setup-look-alike = U+{ $code } 看起来像半角的空格、引号或 =，但其实不是
setup-syntax = { $cause }（每项设置只写一次，格式是 { $form }）
setup-misspelt = 没有“{ $name }”这项设置，是不是 { $key }？
setup-unknown = 没有“{ $name }”这项设置，可用的有 { $keys }
setup-empty = 值是空的；要移除设置，请用 `config unset { $key }`
setup-too-long = 值只能有一行，最多 { $max } 个字节
