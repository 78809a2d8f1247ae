# While a question is being answered.

cli-thinking = 思考中…
cli-writing = 整理回答中…
cli-looking-up = 查询 { $what }…
cli-looking-up-weather = 查询天气…
cli-no-model = 未设置模型，改用内置规划器。要用模型，请设 OPENAI_API_KEY 或 --provider ollama。
cli-set-location = 请说出地点、加上 --location，或保存默认地点：weather-agent config set location 北京
cli-input-too-long = 输入太长：问题最多 { $limit } 个字。
cli-input-unreadable = 输入不是 UTF-8 文本，请转换编码后重试。

# The REPL.

cli-examples =
    昨天东京天气如何？
    明天上海要带伞吗？
    这周末北京和广州哪里更热？
cli-keys = /help 看命令，Tab 补全地名，Ctrl-D 退出
cli-planner = 内置规划器
cli-model = 模型：{ $model }
cli-cancelled = 已取消，之前的对话还在。
cli-how-to-leave = 要退出，请按 Ctrl-D 或输入 /exit。
cli-reply-with-place = 直接回答地名，或用 /location 设置默认地点。
cli-unknown-command = 没有 /{ $name } 这个命令，输入 /help 看全部命令。
cli-misspelt-command = 没有 /{ $name } 这个命令，是不是 /{ $known }？
cli-location = 默认地点：{ $place }
cli-location-others = 同名的还有：
cli-location-none = 没有默认地点。可以这样设置：/location 北京
cli-units = 单位：{ $units ->
    [imperial] 英制（°F、in、mph）
   *[metric] 公制（°C、mm、km/h）
}
cli-lang = 语言：简体中文
cli-lang-auto = 语言：跟随问题
cli-trace-on = 推理过程：显示
cli-trace-off = 推理过程：不显示
cli-trace-usage = 请输入 /trace、/trace on 或 /trace off。
cli-usage = Token 用量：发送 { $sent }，生成 { $generated }
cli-reset = 已清除对话，重新开始。
cli-help-location = 问题没说地点时用的地名；none 取消
cli-help-units = metric（公制）或 imperial（英制）
cli-help-lang = zh-TW、zh-CN、en 或 auto
cli-help-model = 模型名称、服务商 [模型名称] 或 builtin
cli-help-trace = 显示或隐藏推理过程
cli-help-usage = 目前用掉的 token
cli-help-reset = 清除对话
cli-help-help = 这份说明
cli-help-exit = 退出（或按 Ctrl-D）
cli-help-more = Ctrl-C 取消问题，Ctrl-R 搜索问过的问题。要保留设置，请用 weather-agent config set。

# Charts. The date format is strftime's.

cli-date-format = %m/%d
cli-day = { $day } { $weekday }
cli-now = 现在
cli-precipitation = 降水
cli-snow = 降雪
cli-chance = 概率
cli-wet-days = 雨日
cli-feels = 体感
cli-humidity = 湿度
cli-wind = 风速
cli-gusts = 阵风
cli-uv = 紫外线
cli-sunrise = 日出
cli-sunset = 日落
cli-polar-day = 极昼
cli-polar-night = 极夜
cli-matching-days = { $searched } 天中有 { $count } 天
cli-first = 第一天
cli-last = 最后一天
cli-longest-run = 最长连续
cli-a-year = 全年
cli-this-time = 这次
cli-note-means = 横条是平均低温到平均高温。
cli-note-tendency = ? 一周以后：只是趋势
cli-note-typical = ~ 十年同期平均，不是预报
cli-note-incomplete = {"*"} 部分数据缺失

# config

cli-config-default = 默认
cli-config-unset = 未设置
cli-config-invalid = 无效
cli-config-hidden = 已设置，不显示
cli-config-file = 配置文件：{ $path }
cli-config-saved = 已将 { $key } = { $value } 存入 { $path }
cli-config-removed = 已移除 { $key }。
cli-config-absent = 配置文件里没有 { $key }。
cli-config-overridden = 环境变量 { $variable } 已设置，会覆盖配置文件。
cli-config-unchecked = 无法确认这个地点。{ $cause }

# doctor

cli-doctor-checking = 检查中…
cli-doctor-unchecked = 设置修正后才能检查。
cli-doctor-settings = 设置
cli-doctor-settings-good = 全部正确。
cli-doctor-cache = 缓存
cli-doctor-cache-off = 不存到磁盘。
cli-doctor-cache-good = { $count } 条，位于 { $path }
cli-doctor-service = Open-Meteo
cli-doctor-service-good = { $ms } 毫秒内响应。
cli-doctor-location = 默认地点
cli-doctor-location-none = 未设置。设置方法：weather-agent config set location 北京
cli-doctor-model = 模型
cli-doctor-model-good = { $model } 能调用工具。

# Any command

cli-clock-fixed = 时间被 { $origin } 固定在 { $instant }，所以“现在”不是真正的现在。
cli-doctor-clock = 时间
cli-put-ask = 要提问，请在前面加上 `ask`。
cli-csv-too-long = CSV 最多涵盖 { $count } { $kind ->
    [hourly] 个月的逐小时数据
   *[daily] 年的逐日数据
}，请分段查询。
