# Why a tool failed. Users and models both read these, so each names the cause and the next step.

error-place-none = 没有指定地点，也没有设置默认地点。请说明要查哪里。
error-place-unknown = 找不到“{ $name }”这个地方。请检查写法、加上省市或国家，或改用英文名称。
error-place-suggestions = 找不到“{ $name }”。是不是指：{ $others }？
error-place-coordinates = “{ $name }”不是有效的坐标。纬度在前（-90 到 90），经度在后（-180 到 180）。

error-date-forms = 请用 YYYY-MM-DD、2026-03-10..2026-03-12 这样的范围、2026-03-10 19:00-22:00 这样的时段，或“昨天”“下周五”“今晚”“未来3天”等说法。
error-date-not-understood = 看不懂日期“{ $words }”。{ error-date-forms }
error-date-no-such = 没有“{ $words }”这个日期或时间，或是星期和日期对不上。{ error-date-forms }
error-date-reversed = “{ $words }”的结束早于开始，请把较早的日期放在前面。{ error-date-forms }
error-date-before-records = “{ $words }”太早了，数据从 1940-01-01 开始。请改问这之后的日期。
error-date-too-long = “{ $words }”太长了，一次最多 366 天。请分段查询。
error-no-data = Open-Meteo 没有这个地点在 { $dates } 的数据。请改问别的日期或邻近的地点。
error-no-air-data = 没有 { $dates } 的空气质量数据。可查的范围是 2022 年 8 月（欧洲为 2013 年）到大约 4 天后。

error-tool-unknown = 没有 { $name } 这个工具。可用的有：{ $tools }。
error-tool-timed-out = { $name } 超过 { $seconds } 秒没有完成。请稍后再试，或缩小查询范围。
error-tool-crashed = { $name } 发生内部错误。请反馈这个问题，并附上你问的内容。
error-argument-missing = 缺少参数 { $name }。
error-argument-unknown = 没有 { $name } 这个参数。可用的有：{ $known }。
error-argument-text = { $name } 必须是文字，最多 { $max } 个字。
error-argument-number = { $name } 必须是 { $min } 到 { $max } 之间的数字。
error-argument-integer = { $name } 必须是 { $min } 到 { $max } 之间的整数。
error-argument-list = { $name } 必须是文字的数组，最多 { $max } 项。
error-argument-choice = { $name } 必须是 { $choices } 之一。

error-service-unreachable = 连不上 Open-Meteo（{ $cause }）。请检查网络；若设置了 OPEN_METEO_URL，也请检查它。
error-service-busy = Open-Meteo 暂时无法服务（HTTP { $status }）。请稍后再试。
error-service-garbled = Open-Meteo 的响应不完整或无法解读。请稍后再试。
error-service-too-large = 天气服务的响应超过 2 MiB 的上限。请检查 OPEN_METEO_URL。
error-service-timed-out = Open-Meteo 太久没有响应。请稍后再试。
error-service-not-found = 天气服务的网址不对（HTTP 404）。OPEN_METEO_URL 应该是 /v1/forecast 前面的部分。
error-service-key = Open-Meteo 不接受这个密钥（{ $reason }）。请检查 OPEN_METEO_API_KEY 与订阅方案。
error-service-refused = Open-Meteo 拒绝了查询（HTTP { $status } { $reason }）。请检查系统时间与 OPEN_METEO_URL。
error-service-quota = Open-Meteo { $window ->
    [Daily] 今天
    [Hourly] 这个小时
    *[Minutely] 这一分钟
    }的免费额度用完了，{ $minutes } 分钟后（{ $until }）恢复。请届时再试，或设置 OPEN_METEO_API_KEY。

error-survey-too-long = 空气质量与海况一次最多查 31 天，请缩短范围。
error-span-too-long = 找时段一次最多 { $max } 天。请缩短范围，或改成数日子。
error-no-sea = 这里没有海：数据中{ $place }周围约 25 公里内没有海面，请改问沿海的地点。
error-no-sea-data = 没有 { $dates } 的海况数据。数据从 2021 年 10 月起，到约 9 天后为止。
error-argument-days-with = 看不懂条件“{ $text }”。请给出一天要同时符合的条件，例如“high>35”、“低温<10，风速<20”或“无雨，晴天”。找时段或活动请用 find_time（show --when）。
error-argument-when = 看不懂条件“{ $text }”。请给出要同时符合的条件（不能用“或”），例如“无雨，风速<20，气温10到25，白天”；或一项活动，可加上自己的限制，例如“跑步，气温<30”。活动有：{ $activities }。
error-argument-clauses = 条件最多 { $max } 个，请去掉较不重要的。
error-argument-details = details 没有“{ $text }”，可用的有：{ $known }。海浪请用 get_sea_conditions，花粉请用 get_air_quality。
error-argument-no-hours = { $tool } 没有逐小时数据。请改在日期里写出时段，例如“明天 14:00-16:00”。
error-argument-hourly = 逐时数据一次最多查 { $max } 天，请分开查。
error-date-daily-hours = “{ $words }”指的是好几天里的同一时段。请一次问一天，例如 2026-12-29 19:00-22:00，或不要指定时段。
error-service-overloaded = 等待查询 Open-Meteo 的请求太多了，请 { $seconds } 秒后再试。
error-service-foreign = 响应的不是 Open-Meteo（HTTP { $status }），可能是网络的登录页或代理服务器。请检查网络；若设置了 OPEN_METEO_URL，也请检查它。
