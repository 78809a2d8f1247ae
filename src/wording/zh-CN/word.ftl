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
