# The text of tool results. A model reads it, so it is terse.

report-credit = 資料來源 Open-Meteo.com
report-credit-air = 資料來源 Copernicus CAMS、Open-Meteo.com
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
report-coming = 接下來{ $count }小時
report-whole-day = 全天
report-in-all = 合計
report-no-data = 沒有資料
report-missing-hours = 缺 { $count } 小時資料
report-incomplete-days = { $count } 天資料不全
report-typical-note = 超出預報範圍。機率是十年中當天有雨的比例。

report-feels-like = 體感{ $value }
report-means = 平均低溫~高溫{ $value }
report-highest = 最高{ $value } ({ $date })
report-lowest = 最低{ $value } ({ $date })
report-precipitation = 降水{ $amount }
report-on-and-off = {" "}({ $span } 斷續)
report-chance = 降雨機率{ $percent }%
report-snow = 降雪{ $amount }
report-wet-days = 雨日{ $count }天
report-humidity = 濕度{ $percent }%
report-wind = 風{ $speed }
report-wind-max = 最大風{ $speed }
report-gusts = 陣風{ $speed }
report-sun = 日出日落{ $span }
report-polar-day = 永晝，太陽不落
report-polar-night = 永夜，太陽不升
report-best-day = 最適合外出{ $date }

report-difference = #{ $item } 減 #1：高溫 { $high }，低溫 { $low }，降水 { $rain }
report-ranks = 排名：最熱 { $warmest }；最冷 { $coldest }；雨最多 { $wettest }；最適合外出 { $best }

report-air-source = 空氣品質模式資料
report-air-legend = 指標為 { $scale }。AQI 與臭氧取最高，PM 取平均，濃度單位 { $unit }
