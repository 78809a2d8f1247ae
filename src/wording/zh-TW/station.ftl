# What stations measured, and what is only an estimate.

station-agency = { $name ->
    [JMA] 日本氣象廳
    [CWA] 中央氣象署
    [HKO] 香港天文台
   *[other] { $name }
}
station-label = { $station }（{ $agency }，{ $km }公里）
station-field = { $name ->
    [temp_max] 高溫
    [temp_min] 低溫
    [precipitation] 雨量
    [temperature] 氣溫
    [humidity] 濕度
    [condition] 天氣
   *[other] 風
}
station-measured = { $station }實測{ $fields }
station-sampled = { $station }逐時報告的約略{ $fields }
station-at-time = { $time } { $measured }
station-source = { $measured }；其餘為{ $model }
station-normals-source = { $years } 年平均，{ $station }實測
station-word = 實測
station-model-hours = 逐時數值為模式估計

# In the text of tool results.
station-text-estimate = 過去的天數、極值與總量是模式估計，請說明
station-text-rest = 過去未經實測的數字是模式估計，請說明
station-text-normals = 以上是模式估計，請說明。沒有測站紀錄
station-text-snow = 降雪為模式估計
station-text-until = 實測只到昨天
station-text-missing = 缺 { $count } 天的{ $what }觀測（最近為 { $date }），總量與天數請說「至少」
station-records = { $years } 年紀錄
station-records-of-dates = { $years } 年同期紀錄
station-record = { $name ->
    [hottest] 最高溫
    [coldest] 最低溫
   *[wettest] 單日最大雨量
}{ $value } ({ $date })
station-records-missing = 缺 { $count } 天觀測

# The planner's sentences.
station-whose = { $whose ->
    [all] 以上
   *[other] { $whose }的
}
station-estimate = { station-whose }數字是天氣模式的估計，不是測站實測
station-estimate-rain = { station-whose }雨量是天氣模式的估計，不是測站實測
station-estimate-rest = 實測只取得{ $fields }，{ station-whose }其他數字是天氣模式的估計
station-about = 高低溫取自機場的逐時報告，實際的極值可能略為超出
station-at-least = 測站缺測的日子沒有算入，所以總量和天數至少是這麼多
station-until-yesterday = 到昨天為止是實測，今天起是模式的數字
station-normals = 往年指 { $first } 到 { $last } 年的平均，由{ $station }實測
station-normals-estimated = { $whose ->
    [all] {""}
   *[other] { $whose }的
}往年數字是天氣模式的估計，取 { $first } 到 { $last } 年的平均
station-snow-estimated = 降雪是天氣模式的估計

station-doctor = 測站
station-doctor-off = 已關閉，可用 --stations on 開啟。
station-doctor-nowhere = 未檢查：需要先設定所在地。
station-doctor-none = 所在地附近沒有可用的測站觀測，數字來自模式。
station-doctor-bad = 無法讀取測站資料：{ $why }。請檢查網路；若設定了 WEATHER_AGENT_STATIONS_URL，也請檢查它。
