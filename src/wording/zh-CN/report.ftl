# The text of tool results. A model reads it, so it is terse.

report-credit = 数据来源 Open-Meteo.com
report-credit-air = 数据来源 Copernicus CAMS、Open-Meteo.com
report-credit-mixed = 数据来源 Copernicus、Open-Meteo.com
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
report-coming = 未来{ $count }小时
report-whole-day = 全天
report-in-all = 合计
report-no-data = 没有数据
report-missing-hours = 缺 { $count } 小时数据
report-incomplete-days = { $count } 天数据不全
report-typical-note = 超出预报范围。概率是十年中当天有雨的比例。

report-means = 平均低温~高温{ $value }
report-highest = 最高{ $value } ({ $date })
report-lowest = 最低{ $value } ({ $date })
report-on-and-off = { $span } 断续
report-wet-days = 雨日{ $count }天
report-wind = 风{ $value }
report-sun = 日出日落{ $span }
report-polar-day = 极昼，太阳不落
report-polar-night = 极夜，太阳不升
report-best-day = 最适合外出{ $date }

report-difference = #{ $item } 减 #1
report-ranks = 排名：{ $ranks }

report-air-source = 空气质量模式数据
report-air-legend = 指标为 { $scale }，按该时段的 PM 与臭氧计算。O3 取最高，PM 取平均，单位 { $unit }

report-credit-sea = 数据来源 Copernicus Marine、Open-Meteo.com
report-so-far = 至今
report-ahead = 稍后
report-from-now = 此刻起
report-figure = { $name }{ $value }
report-cannot-tell = { $name }无法得知
report-by-day = 白天{ $name }
report-mostly = 大致{ $name }
report-event = { $name ->
    [rain] 有雨
    [snow] 有雪
    [thunder] 有雷雨
   *[fog] 有雾
}
report-maybe = 可能{ report-event }
report-dry = 无雨
report-warmth = { $level ->
    [0] 严寒
    [1] 冷
    [2] 凉
    [3] 舒适
    [4] 暖
    [5] 热
   *[6] 酷热
}
report-breeze = { $level ->
    [0] 微弱
    [1] 中等
    [2] 强
   *[3] 暴
}
report-direction = { $point ->
    [0] 北
    [1] 东北
    [2] 东
    [3] 东南
    [4] 南
    [5] 西南
    [6] 西
   *[7] 西北
}风
report-least-bad-day = 没有好天气，相对较好的是{ $date }
report-no-fair-day = 没有适合外出的日子
report-archive-note = 雾、雷、冰雹：无数据，无法得知
report-problem = 没有数据的日子是查询失败：{ $cause }
report-days-with = 符合 { $condition } 的日子
report-unsearched = 没有可判断的数据，无法得知
report-match-count = { $count }天（查了{ $searched }天，{ $span }）
report-match-forecast = 其中{ $count }天是预报
report-first = 第一天{ $date }
report-last = 最后一天{ $date }
report-last-past = 最近已发生的是{ $date }
report-days-since = 距今{ $count }天
report-longest-run = 最长连续{ $count }天
report-rank = { $name ->
    [warmest] 最暖
    [coldest] 最冷
    [wettest] 雨最多
    [driest] 雨最少
    [windiest] 风最大
    [most_humid] 最潮湿
   *[best_outdoors] 最适合外出
}
report-no-pollen = 没有花粉
report-pollen-legend = 花粉取最高，单位 粒/m³，只含桤木、桦树、禾草、艾蒿、橄榄与豚草
report-no-pollen-data = 花粉：这里没有数据，只有欧洲到 4 天后的数据
report-sea-source = 海况模式数据
report-sea-state = { $level ->
    [0] 小浪
    [1] 轻浪
    [2] 中浪
   *[3] 大浪
}
report-sea-legend = 约 { $km } 公里外的开阔海面，浪高取时段内最高。没有潮汐数据，不可用于航行
report-climate-source = { $years } 年平均，{ $model } 模式数据
report-all-year = 全年
report-year = 全年
report-normal = 常年同期
report-normal-of = 其他年份 { $dates } 的常年值
report-wet-years = { $years }年中有{ $count }年下雨
report-no-actual = 这段日期本身没有数据或预报，无法得知
report-warmer = { $level ->
    [0] 比常年冷
    [1] 气温接近常年
   *[2] 比常年暖
}
report-wetter = { $level ->
    [0] 雨量比常年少
    [1] 雨量接近常年
   *[2] 雨量比常年多
}
report-conditions = 条件
report-least-hours = 至少{ $count }小时
report-margin = { $side ->
    [before] 前
   *[after] 后
}{ $count }小时{ $conditions }
report-windows = 有{ $count }个时段
report-no-window = 没有符合的时段
report-window-unknown = 无法判断
report-matching-hours = { $searched }小时中{ $count }小时符合
report-unknown-hours = { $count }小时没有数据或预报
report-best-window = 最佳
report-best-hours = ，尤其{ $span }
report-closest = 最接近
report-spoiled-by = 不符合：{ $what }
report-spoiled-by-margin = { $side ->
    [before] 之前
   *[after] 之后
}的天气
report-hours-over = 这段时间已过
report-spoiled-by-warning = 没有严重预警
report-other-windows = 其他：{ $list }{ $more ->
    [0] {""}
   *[other] ，另有{ $more }个
}
report-change = 到{ $date }的变化
report-no-change = 没有明显变化
report-turns-colder = { $date }降温{ $by }
report-turns-warmer = { $date }升温{ $by }
report-spell-ends = { $date }{ $kind ->
    [wet] 降水结束
    [hot] 不再炎热
   *[cold] 不再寒冷
}
report-spell-lasts = 持续{ $kind ->
    [wet] 有降水
    [hot] 炎热
   *[cold] 寒冷
}
