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
