# Single words that the other catalogues' sentences are filled with.

word-weekday = { $number ->
    [1] 周一
    [2] 周二
    [3] 周三
    [4] 周四
    [5] 周五
    [6] 周六
   *[7] 周日
}
word-short-weekday = { word-weekday }
word-list-separator = 、

word-condition-clear = 晴
word-condition-mainly-clear = 晴间多云
word-condition-partly-cloudy = 多云
word-condition-overcast = 阴
word-condition-fog = 有雾
word-condition-drizzle = 毛毛雨
word-condition-light-rain = 小雨
word-condition-rain = 中雨
word-condition-heavy-rain = 大雨
word-condition-freezing-rain = 冻雨
word-condition-showers = 阵雨
word-condition-heavy-showers = 强阵雨
word-condition-light-snow = 小雪
word-condition-snow = 中雪
word-condition-heavy-snow = 大雪
word-condition-snow-showers = 阵雪
word-condition-thunderstorm = 雷雨

word-source-forecast = 预报
word-source-recent = 近日模式数据
word-source-archive = 历史模式数据
word-source-typical = 十年同期平均，不是预报

word-air-good = 优
word-air-moderate = 中等
word-air-unhealthy-for-sensitive = 对敏感人群不健康
word-air-unhealthy = 不健康
word-air-very-unhealthy = 非常不健康
word-air-hazardous = 危险

word-variable-temp_min = 低温
word-variable-temp_max = 高温
word-variable-feels_like_min = 最低体感
word-variable-feels_like_max = 最高体感
word-variable-humidity = 湿度
word-variable-precipitation = 降水
word-variable-precipitation_probability = 降水概率
word-variable-snowfall = 降雪
word-variable-wind_speed_max = 最大风
word-variable-wind_gusts_max = 阵风
word-variable-uv_index_max = UV
word-variable-wind_direction = 风向
word-variable-temperature = 气温
word-variable-feels_like = 体感
word-variable-temp_range = 温差
word-variable-pressure = 气压
word-variable-dew_point = 露点
word-variable-visibility = 能见度
word-variable-cloud_cover = 云量
word-variable-snow_depth = 积雪深度
word-variable-sunshine = 日照时数
word-variable-freezing_level = 零度层高度
word-variable-heating_degree_days = 采暖度日
word-variable-cooling_degree_days = 制冷度日
word-variable-wave_height = 浪高
word-variable-wave_period = 波浪周期
word-variable-swell_height = 涌浪
word-variable-swell_period = 涌浪周期
word-variable-sea_temperature = 海水温度
word-variable-aqi = AQI
word-variable-pm2_5 = PM2.5
word-variable-pm10 = PM10
word-variable-ozone = O3
word-variable-alder = 桤木花粉
word-variable-birch = 桦树花粉
word-variable-grass = 禾草花粉
word-variable-mugwort = 艾蒿花粉
word-variable-olive = 橄榄花粉
word-variable-ragweed = 豚草花粉
word-short-month = { $number }月
word-kind = { $kind ->
    [wet] 有雨
    [dry] 无雨
    [sunny] 出太阳
    [clear] 晴朗
    [cloudy] 多云
    [frosty] 结霜
    [snowy] 有雪
    [thunder] 有雷
    [fog] 有雾
    [calm] 风小
    [windy] 风大
    [cold] 冷
    [warm] 温暖
    [hot] 热
    [humid] 潮湿
    [daylight] 白天
    [dark] 天黑
    [at-sunrise] 日出时
   *[at-sunset] 日落时
}
word-not = { $kind ->
    [thunder] 无雷
    [fog] 无雾
    [snowy] 无雪
    [cold] 不冷
    [hot] 不热
    [windy] 无强风
   *[other] 非{ $what }
}
word-wind = 风速
