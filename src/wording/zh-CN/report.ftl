# The text of tool results. A model reads it, so it is terse.

report-credit = 数据来源 Open-Meteo.com
report-credit-air = 数据来源 Copernicus CAMS、Open-Meteo.com
report-credit-places = 地名来源 GeoNames
report-near = { $town }附近（{ $position }）
report-stands-in = 以{ $name }代表{ $whole }
report-namesakes = 其他同名地点：{ $others }
report-local-time = 当地现在 { $time }
report-stale-minutes = 服务异常，这是 { $count } 分钟前的数据
report-stale-hours = 服务异常，这是 { $count } 小时前的数据
report-stale-days = 服务异常，这是 { $count } 天前的数据

report-now = 现在
report-part = 该时段
report-coming = 接下来{ $count }小时
report-whole-day = 全天
report-in-all = 合计
report-no-data = 没有数据
report-missing-hours = 缺 { $count } 小时数据
report-incomplete-days = { $count } 天数据不全
report-typical-note = 超出预报范围。概率是十年中当天有雨的比例。

report-feels-like = 体感{ $value }
report-means = 平均低温~高温{ $value }
report-highest = 最高{ $value } ({ $date })
report-lowest = 最低{ $value } ({ $date })
report-precipitation = 降水{ $amount }
report-on-and-off = {" "}({ $span } 断续)
report-chance = 降水概率{ $percent }%
report-snow = 降雪{ $amount }
report-wet-days = 雨日{ $count }天
report-humidity = 湿度{ $percent }%
report-wind = 风{ $speed }
report-wind-max = 最大风{ $speed }
report-gusts = 阵风{ $speed }
report-sun = 日出日落{ $span }
report-polar-day = 极昼，太阳不落
report-polar-night = 极夜，太阳不升
report-best-day = 最适合外出{ $date }

report-difference = #{ $item } 减 #1：高温 { $high }，低温 { $low }，降水 { $rain }
report-ranks = 排名：最热 { $warmest }；最冷 { $coldest }；雨最多 { $wettest }；最适合外出 { $best }

report-air-source = 空气质量模式数据
report-air-legend = 指标为 { $scale }。AQI 与臭氧取最高，PM 取平均，浓度单位 { $unit }
