# What stations measured, and what is only an estimate.

station-agency = { $name ->
    [JMA] 日本气象厅
    [CWA] 中央气象署
    [HKO] 香港天文台
   *[other] { $name }
}
station-label = { $station }（{ $agency }，{ $km }公里）
station-field = { $name ->
    [temp_max] 高温
    [temp_min] 低温
    [precipitation] 雨量
    [temperature] 气温
    [humidity] 湿度
    [condition] 天气
   *[other] 风
}
station-measured = { $station }实测{ $fields }
station-sampled = { $station }逐时报告的约略{ $fields }
station-at-time = { $time } { $measured }
station-source = { $measured }；其余为{ $model }
station-normals-source = { $years } 年平均，{ $station }实测
station-word = 实测
station-model-hours = 逐时数值为模式估计

# In the text of tool results.
station-text-estimate = 过去的天数、极值与总量是模式估计，请说明
station-text-rest = 过去未经实测的数字是模式估计，请说明
station-text-normals = 以上是模式估计，请说明。没有测站纪录
station-text-snow = 降雪为模式估计
station-text-until = 实测只到昨天
station-text-missing = 缺 { $count } 天的{ $what }观测（最近为 { $date }），总量与天数请说“至少”
station-records = { $years } 年纪录
station-records-of-dates = { $years } 年同期纪录
station-record = { $name ->
    [hottest] 最高温
    [coldest] 最低温
   *[wettest] 单日最大雨量
}{ $value } ({ $date })
station-records-missing = 缺 { $count } 天观测

# The planner's sentences.
station-whose = { $whose ->
    [all] 以上
   *[other] { $whose }的
}
station-estimate = { station-whose }数字是天气模式的估计，不是测站实测
station-estimate-rain = { station-whose }雨量是天气模式的估计，不是测站实测
station-estimate-rest = 实测只取得{ $fields }，{ station-whose }其他数字是天气模式的估计
station-about = 高低温取自机场的逐时报告，实际的极值可能略有超出
station-at-least = 测站缺测的日子没有算入，所以总量和天数至少是这么多
station-until-yesterday = 到昨天为止是实测，今天起是模式的数字
station-normals = 往年指 { $first } 到 { $last } 年的平均，由{ $station }实测
station-normals-estimated = { $whose ->
    [all] {""}
   *[other] { $whose }的
}往年数字是天气模式的估计，取 { $first } 到 { $last } 年的平均
station-snow-estimated = 降雪是天气模式的估计

station-doctor = 测站
station-doctor-off = 已关闭，可用 --stations on 开启。
station-doctor-nowhere = 未检查：需要先设置所在地。
station-doctor-none = 所在地附近没有可用的测站观测，数字来自模式。
station-doctor-bad = 无法读取测站数据：{ $why }。请检查网络；若设置了 WEATHER_AGENT_STATIONS_URL，也请检查它。
