# Single words that the other catalogues' sentences are filled with.

word-weekday = { $number ->
    [1] 週一
    [2] 週二
    [3] 週三
    [4] 週四
    [5] 週五
    [6] 週六
   *[7] 週日
}
word-short-weekday = { word-weekday }
word-list-separator = 、

word-condition-clear = 晴
word-condition-mainly-clear = 晴時多雲
word-condition-partly-cloudy = 多雲
word-condition-overcast = 陰
word-condition-fog = 有霧
word-condition-drizzle = 毛毛雨
word-condition-light-rain = 小雨
word-condition-rain = 中雨
word-condition-heavy-rain = 大雨
word-condition-freezing-rain = 凍雨
word-condition-showers = 陣雨
word-condition-heavy-showers = 強陣雨
word-condition-light-snow = 小雪
word-condition-snow = 中雪
word-condition-heavy-snow = 大雪
word-condition-snow-showers = 陣雪
word-condition-thunderstorm = 雷雨

word-source-forecast = 預報
word-source-recent = 近日模式資料
word-source-archive = 歷史模式資料
word-source-typical = 十年同期平均，不是預報

word-air-good = 良好
word-air-moderate = 普通
word-air-unhealthy-for-sensitive = 對敏感族群不健康
word-air-unhealthy = 不健康
word-air-very-unhealthy = 非常不健康
word-air-hazardous = 危害

word-variable-temp_min = 低溫
word-variable-temp_max = 高溫
word-variable-feels_like_min = 最低體感
word-variable-feels_like_max = 最高體感
word-variable-humidity = 濕度
word-variable-precipitation = 降水
word-variable-precipitation_probability = 降雨機率
word-variable-snowfall = 降雪
word-variable-wind_speed_max = 最大風
word-variable-wind_gusts_max = 陣風
word-variable-uv_index_max = UV
word-variable-wind_direction = 風向
word-variable-temperature = 氣溫
word-variable-feels_like = 體感
word-variable-temp_range = 溫差
word-variable-pressure = 氣壓
word-variable-dew_point = 露點
word-variable-visibility = 能見度
word-variable-cloud_cover = 雲量
word-variable-snow_depth = 積雪深度
word-variable-sunshine = 日照時數
word-variable-freezing_level = 零度層高度
word-variable-heating_degree_days = 暖房度日
word-variable-cooling_degree_days = 冷房度日
word-variable-wave_height = 浪高
word-variable-wave_period = 波浪週期
word-variable-swell_height = 湧浪
word-variable-swell_period = 湧浪週期
word-variable-sea_temperature = 海水溫度
word-variable-aqi = AQI
word-variable-pm2_5 = PM2.5
word-variable-pm10 = PM10
word-variable-ozone = O3
word-variable-alder = 赤楊花粉
word-variable-birch = 樺樹花粉
word-variable-grass = 禾草花粉
word-variable-mugwort = 艾草花粉
word-variable-olive = 橄欖花粉
word-variable-ragweed = 豚草花粉
word-short-month = { $number }月
word-kind = { $kind ->
    [wet] 有雨
    [dry] 無雨
    [sunny] 出太陽
    [clear] 晴朗
    [cloudy] 多雲
    [frosty] 結霜
    [snowy] 有雪
    [thunder] 有雷
    [fog] 有霧
    [calm] 風小
    [windy] 風大
    [cold] 冷
    [warm] 溫暖
    [hot] 熱
    [humid] 潮濕
    [daylight] 白天
    [dark] 天黑
    [at-sunrise] 日出時
   *[at-sunset] 日落時
}
word-not = { $kind ->
    [thunder] 無雷
    [fog] 無霧
    [snowy] 無雪
    [cold] 不冷
    [hot] 不熱
    [windy] 無強風
   *[other] 非{ $what }
}
word-wind = 風速
