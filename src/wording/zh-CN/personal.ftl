# Named places, the briefing and watches.

personal-units = 好，接下来用{ $units ->
    [imperial] 华氏与英寸
   *[metric] 摄氏与毫米
}。
personal-wind = 好，接下来风速用 { $unit }。
personal-named = 这次对话里，“{ $name }”就是{ $place }。
personal-named-in-passing = 这次对话里，“{ $name }”就是{ $place }。要保存，请说“记住{ $name }在{ $typed }”。
personal-forgotten = 好，已忘记“{ $name }”。
personal-unfit = 无法添加“{ $name }”。名称最多 { $most } 个，每个都要有地点，最长 30 个字，不能是天气用语，也不能是“家”（家请设置 location）。
personal-saved = 已保存：“{ $name }”是{ $place }。要取消，请说“忘记{ $name }”。
personal-saved-home = 已保存：家在{ $place }。要取消：weather-agent config unset location
personal-unset = 要取消：weather-agent config unset "{ $key }"
personal-was = 原来是{ $place }。
personal-places-form = 自定义地点要写在 [places] 下面，格式是 "名称" = "地点"

# The briefing

personal-home = 家
personal-label = { $name }（{ $place }）
personal-change = 比昨天{ $side ->
    [warmer] 暖
   *[colder] 冷
} { $by }
personal-no-brief = {"- "}{ $name }：查不到。{ $cause }
personal-no-places = 简报需要住址或自定义地点。请先说“记住我家在上海”。

# Watches. The planner reads the first two, as questions.

personal-whether = { $condition }吗
personal-soon = 未来2小时{ $condition }吗
personal-reading = 目前的答案：{ $answer }
    { $rule }
personal-rolls = 每次检查都会重新问一遍，日期跟着往后移；每次成真只通知一次。
personal-ahead = 每次检查都看未来两小时；确定会发生才通知，而且只通知一次。
personal-ends = 预报成真时通知一次；{ $date } 过后就结束。
personal-past = 那个日期已经过了，无法提醒。
personal-unread = 提醒必须整句都看得懂，但我看不懂{ $words }。
personal-not-closed = 提醒要是一个地点明确的天气是非题，例如“明天会结霜吗”、“明天雨量会超过 20 毫米吗”或“下雨前提醒我”。
personal-cannot-tell = 数据无法回答是或否，可以试着给个门槛，例如“AQI 超过 100”。{ $answer }
personal-stale = Open-Meteo 没有响应，只有旧数据。
personal-not-watched = 这里无法保存提醒。请在命令行用 weather-agent watch add。
personal-added = 已存为第 { $number } 个提醒：{ $question }
personal-how-to-run = 提醒不会自己运行：请让 `weather-agent watch run --every 30m` 持续运行，或把 `weather-agent watch run` 放进 cron。
    要取消：weather-agent watch remove { $number }
personal-removed = 已移除：{ $question }
personal-no-such = 没有编号“{ $number }”的提醒。用 `weather-agent watch list` 查看编号。
personal-none = 还没有提醒。试试：weather-agent watch add 下雨前提醒我
personal-too-many = 提醒最多 { $most } 个，请先移除一些。
personal-version = 这个版本只能读 version = { $version } 的文件
personal-header = 每个问题一段 [[watch]]。只有 question 必填，其余默认跟随你的设置。
personal-unchecked = 第 { $number } 个提醒（{ $question }）没检查成功：{ $cause }
personal-outage = 有 { $count } 个提醒长达 { $hours } 小时无法检查，这段时间没通知不代表没事：{ $questions }
personal-undelivered = 消息没发出（{ $cause }），下次运行时会再试。
personal-post-url = --post 的网址要以 http:// 或 https:// 开头
personal-every = --every 要填 1m 到 24h 之间的时间，例如 30m
personal-told-lost = { $path } 已损坏，将重新记录，有些事可能会再通知一次。
