# 卡片自己的用语。其余取自 mcp/card/messages.txt 列出的消息。

card-temperature = 气温 { $unit }
card-low-high = 最低温和最高温 { $unit }
card-means = 平均低温和高温 { $unit }
card-rain = 降水量 { $unit }
card-average = 平均低温／高温
card-today = 今天
card-whole-day = 全天
card-coming = 未来 { $count } 小时
card-feels = 体感
card-sky = 天气
card-chance = 降水概率
card-chance-ahead = 接下来的降水概率
card-wet-days = 降水日数
card-sun = 日出和日落
card-to = 至
card-matching-days = 符合的天数
card-matches = { $count } 天符合
card-tendency = 仅为趋势
card-confidence-low = { $date }起仅为趋势：还无法判断何时下雨、下多少。
card-confidence-medium = { $date }起的预报还可能变化。

card-each-decade = 每十年
card-no-change = 没有明显变化
card-no-change-why = 各年之间的差异大于长期的变化
card-trend-temperature = 每年和每十年的平均气温 { $unit }
card-trend-precipitation = 每年和每十年的平均降水量 { $unit }
card-record-hottest = 最高温
card-record-coldest = 最低温
card-record-wettest = 最大日降水量
card-first-frost = 通常的初霜
card-last-frost = 通常的终霜
card-frosty-winters = 有霜的冬天

card-us-aqi = 美国 AQI
card-pollen = 花粉
card-pollen-at-worst = 花粉（最多的一天）
card-pollen-kinds = 花粉只涵盖桤木、桦树、禾草、蒿草、橄榄和豚草

card-no-time = 没有合适的时段
card-cannot-tell = 无法判断
card-key-suits = 合适
card-key-best = 最佳时段
card-key-closest = 最接近
card-key-unknown = 没有数据

card-see-agency = 查看{ $agency }
card-warnings-unchecked = 查不到{ $area }的官方预警，可能有预警正在生效。
card-warnings-incomplete = { $area }可能还有其他预警正在生效。
card-warnings-not-covered = 无法判断{ $area }有没有预警：我只读取台湾、香港、日本和美国的。
card-storms-unchecked = 查不到台风路径，可能有台风正在接近。
card-track = 预报路径，上方为北。每圈相距 { $km } 公里。
card-storm-wind = 中心附近最大风速
card-distance = 距离
card-closest = 最接近时
card-at-forecast-end = 预报结束时

card-why = 详细原因
card-stale = 天气服务目前没有响应，这是 { $ago }的数据。
card-some-missing = 有些数据没有取得，请稍后再试。
card-not-found = 查不到{ $name }。
card-failed-weather_service = 天气服务目前没有响应，请稍后再试。
card-failed-timeout = 查询花太久了，请再试一次，或少问一点。
card-failed-model = 语言模型目前没有响应，请稍后再试。
card-failed-internal = 程序出了问题，请再试一次。
