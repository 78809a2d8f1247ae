# 卡片自己的用語。其餘取自 mcp/card/messages.txt 列出的訊息。

card-temperature = 氣溫 { $unit }
card-low-high = 最低溫和最高溫 { $unit }
card-means = 平均低溫和高溫 { $unit }
card-rain = 雨量 { $unit }
card-average = 平均低溫／高溫
card-today = 今天
card-whole-day = 全天
card-coming = 未來 { $count } 小時
card-feels = 體感
card-sky = 天氣
card-chance = 降雨機率
card-chance-ahead = 接下來的降雨機率
card-wet-days = 雨天日數
card-sun = 日出和日落
card-to = 至
card-matching-days = 符合的天數
card-matches = { $count } 天符合
card-tendency = 僅為趨勢
card-confidence-low = { $date }起僅為趨勢：還無法判斷何時下雨、下多少。
card-confidence-medium = { $date }起的預報還可能變動。

card-each-decade = 每十年
card-no-change = 沒有明顯變化
card-no-change-why = 各年之間的差異大於長期的變化
card-trend-temperature = 每年和每十年的平均氣溫 { $unit }
card-trend-precipitation = 每年和每十年的平均雨量 { $unit }
card-record-hottest = 最高溫
card-record-coldest = 最低溫
card-record-wettest = 最大日雨量
card-first-frost = 通常的初霜
card-last-frost = 通常的終霜
card-frosty-winters = 有霜的冬天

card-us-aqi = 美國 AQI
card-pollen = 花粉
card-pollen-at-worst = 花粉（最多的一天）
card-pollen-kinds = 花粉只涵蓋赤楊、樺樹、禾草、艾草、橄欖和豚草

card-no-time = 沒有合適的時段
card-cannot-tell = 無法判斷
card-key-suits = 合適
card-key-best = 最佳時段
card-key-closest = 最接近
card-key-unknown = 沒有資料

card-see-agency = 查看{ $agency }
card-warnings-unchecked = 查不到{ $area }的官方警特報，可能有警特報生效中。
card-warnings-incomplete = { $area }可能還有其他警特報生效中。
card-warnings-not-covered = 無法判斷{ $area }有沒有警特報：我只讀取台灣、香港、日本和美國的。
card-storms-unchecked = 查不到颱風路徑，可能有颱風正在接近。
card-track = 預測路徑，上方為北。每圈相距 { $km } 公里。
card-storm-wind = 近中心最大風速
card-distance = 距離
card-closest = 最接近時
card-at-forecast-end = 預測結束時

card-why = 詳細原因
card-stale = 天氣服務目前沒有回應，這是 { $ago }的資料。
card-some-missing = 有些資料沒有取得，請稍後再試。
card-not-found = 查不到{ $name }。
card-failed-weather_service = 天氣服務目前沒有回應，請稍後再試。
card-failed-timeout = 查詢花太久了，請再試一次，或少問一點。
card-failed-model = 語言模型目前沒有回應，請稍後再試。
card-failed-internal = 程式出了問題，請再試一次。
