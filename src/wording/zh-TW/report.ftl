# The text of tool results. A model reads it, so it is terse.

report-credit = 資料來源 Open-Meteo.com
report-credit-air = 資料來源 Copernicus CAMS、Open-Meteo.com
report-credit-mixed = 資料來源 Copernicus、Open-Meteo.com
report-credit-places = 地名來源 GeoNames
report-near = { $town }附近（{ $position }）
report-stands-in = 以{ $name }代表{ $whole }
report-namesakes = 其他同名地點：{ $others }
report-local-time = 當地現在 { $time }
report-stale-minutes = 服務異常，這是 { $count } 分鐘前的資料
report-stale-hours = 服務異常，這是 { $count } 小時前的資料
report-stale-days = 服務異常，這是 { $count } 天前的資料

report-now = 現在
report-part = 該時段
report-coming = 未來{ $count }小時
report-whole-day = 全天
report-in-all = 合計
report-no-data = 沒有資料
report-missing-hours = 缺 { $count } 小時資料
report-incomplete-days = { $count } 天資料不全
report-typical-note = 超出預報範圍。機率是十年中當天有雨的比例。

report-means = 平均低溫~高溫{ $value }
report-highest = 最高{ $value } ({ $date })
report-lowest = 最低{ $value } ({ $date })
report-on-and-off = { $span } 斷續
report-wet-days = 雨日{ $count }天
report-wind = 風{ $value }
report-sun = 日出日落{ $span }
report-polar-day = 永晝，太陽不落
report-polar-night = 永夜，太陽不升
report-best-day = 最適合外出{ $date }

report-difference = #{ $item } 減 #1
report-ranks = 排名：{ $ranks }

report-air-source = 空氣品質模式資料
report-air-legend = 指標為 { $scale }，依該時段的 PM 與臭氧計算。O3 取最高，PM 取平均，單位 { $unit }

report-credit-sea = 資料來源 Copernicus Marine、Open-Meteo.com
report-so-far = 至今
report-ahead = 稍後
report-from-now = 此刻起
report-figure = { $name }{ $value }
report-cannot-tell = { $name }無法得知
report-by-day = 白天{ $name }
report-mostly = 大致{ $name }
report-event = { $name ->
    [rain] 有雨
    [snow] 有雪
    [thunder] 有雷雨
   *[fog] 有霧
}
report-maybe = 可能{ report-event }
report-dry = 無雨
report-warmth = { $level ->
    [0] 嚴寒
    [1] 冷
    [2] 涼
    [3] 舒適
    [4] 暖
    [5] 熱
   *[6] 酷熱
}
report-breeze = { $level ->
    [0] 微弱
    [1] 中等
    [2] 強
   *[3] 暴
}
report-direction = { $point ->
    [0] 北
    [1] 東北
    [2] 東
    [3] 東南
    [4] 南
    [5] 西南
    [6] 西
   *[7] 西北
}風
report-least-bad-day = 沒有好天氣，相對較好的是{ $date }
report-no-fair-day = 沒有適合外出的日子
report-archive-note = 霧、雷、冰雹：無資料，無法得知
report-problem = 沒有資料的日子是查詢失敗：{ $cause }
report-days-with = 符合 { $condition } 的日子
report-unsearched = 沒有可判斷的資料，無法得知
report-match-count = { $count }天（查了{ $searched }天，{ $span }）
report-match-forecast = 其中{ $count }天是預報
report-first = 第一天{ $date }
report-last = 最後一天{ $date }
report-last-past = 最近已發生的是{ $date }
report-days-since = 距今{ $count }天
report-longest-run = 最長連續{ $count }天
report-rank = { $name ->
    [warmest] 最暖
    [coldest] 最冷
    [wettest] 雨最多
    [driest] 雨最少
    [windiest] 風最大
    [most_humid] 最潮濕
   *[best_outdoors] 最適合外出
}
report-no-pollen = 沒有花粉
report-pollen-legend = 花粉取最高，單位 粒/m³，只含赤楊、樺樹、禾草、艾草、橄欖與豚草
report-no-pollen-data = 花粉：這裡沒有資料，只有歐洲到 4 天後的資料
report-sea-source = 海象模式資料
report-sea-state = { $level ->
    [0] 微浪
    [1] 小浪
    [2] 中浪
   *[3] 大浪
}
report-sea-legend = 約 { $km } 公里外的開闊海面，浪高取時段內最高。沒有潮汐資料，不可用於航行
report-climate-source = { $years } 年平均，{ $model } 模式資料
report-all-year = 全年
report-year = 全年
report-normal = 常年同期
report-normal-of = 其他年份 { $dates } 的常年值
report-wet-years = { $years }年中有{ $count }年下雨
report-no-actual = 這段日期本身沒有資料或預報，無法得知
report-warmer = { $level ->
    [0] 比常年冷
    [1] 氣溫接近常年
   *[2] 比常年暖
}
report-wetter = { $level ->
    [0] 雨量比常年少
    [1] 雨量接近常年
   *[2] 雨量比常年多
}
report-conditions = 條件
report-least-hours = 至少{ $count }小時
report-margin = { $side ->
    [before] 前
   *[after] 後
}{ $count }小時{ $conditions }
report-windows = 有{ $count }個時段
report-no-window = 沒有符合的時段
report-window-unknown = 無法判斷
report-matching-hours = { $searched }小時中{ $count }小時符合
report-unknown-hours = { $count }小時沒有資料或預報
report-best-window = 最佳
report-best-hours = ，尤其{ $span }
report-closest = 最接近
report-spoiled-by = 不符合：{ $what }
report-spoiled-by-margin = { $side ->
    [before] 之前
   *[after] 之後
}的天氣
report-hours-over = 這段時間已過
report-spoiled-by-warning = 沒有嚴重警特報
report-other-windows = 其他：{ $list }{ $more ->
    [0] {""}
   *[other] ，另有{ $more }個
}
report-change = 到{ $date }的變化
report-no-change = 沒有明顯變化
report-turns-colder = { $date }降溫{ $by }
report-turns-warmer = { $date }升溫{ $by }
report-spell-ends = { $date }{ $kind ->
    [wet] 降水結束
    [hot] 不再炎熱
   *[cold] 不再寒冷
}
report-spell-lasts = 持續{ $kind ->
    [wet] 有降水
    [hot] 炎熱
   *[cold] 寒冷
}
