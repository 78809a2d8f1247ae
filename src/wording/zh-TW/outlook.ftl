# Storm tracks, confidence, decades, local air and the night sky: for tool results and for answers.

## Storm tracks

outlook-storm-title = { $level ->
    [0] 熱帶性低氣壓 { $name }
    [1] 輕度颱風{ $name }
    [2] 中度颱風{ $name }
   *[3] 強烈颱風{ $name }
}
outlook-storm = { $title }（風速 { $wind } m/s）的中心 { $fixed } 在{ $area }{ $point ->
    [0] 北
    [1] 東北
    [2] 東
    [3] 東南
    [4] 南
    [5] 西南
    [6] 西
   *[7] 西北
}方 { $km } 公里，{ $course ->
    [unknown] 沒有預報路徑
    [approaching] 到預報結束的 { $time } 仍在接近，屆時距離 { $closest } 公里
    [leaving] 預報不會再靠近
   *[passing] 預計 { $time } 前後最接近，距離 { $closest } 公里，誤差約 { $error } 公里
}。
outlook-storm-and-gales = { $storm }{ $gales }。
outlook-gales-would = 照預報路徑，{ $area }約 { $time } 起在暴風圈內
outlook-gales-could = 路徑若有偏差，{ $area }可能從 { $time } 起進入暴風圈
outlook-gales-would-not = 到 { $time } 為止，暴風圈預報不會碰到{ $area }
outlook-gales-unknown = 無法判斷暴風圈會不會碰到{ $area }
outlook-storm-line = ⚠ { $title }：{ $gales }（中央氣象署的路徑預報，不是警報）
outlook-storms-none = 中央氣象署的資料裡，西北太平洋目前沒有颱風或熱帶性低氣壓。
outlook-storms-source = 距離是依中央氣象署的路徑預報推算的。路徑不是警報，暴風圈外也可能有豪雨。
outlook-storms-unchecked = 無法查詢颱風路徑（{ $detail }），不能排除有颱風。請見 https://www.cwa.gov.tw/
outlook-storms-old = 氣象署的檔案停在 { $date }，有颱風時才會更新
outlook-storms-elsewhere = 我只有西北太平洋的颱風路徑，而警報要等風暴接近才會發布。
outlook-storms-credit = { $credit }；颱風路徑：交通部中央氣象署
outlook-track-forecast = 預報路徑

## How sure a forecast is. $level is 0 for low, 1 for medium and 2 for high.

outlook-text-doubt = { $level ->
    [0] { $date } 起只是趨勢，不給降雨時段與雨量
   *[1] { $date } 起仍可能變動
}
outlook-doubt = { $level ->
    [0] 一週以後的預報只是趨勢，下雨的時段和雨量還說不準
   *[1] 四天以後的預報仍可能變動
}
outlook-tendency = { $at }{ $verdict ->
    [yes] 趨勢上偏向會{ outlook-falls }
    [maybe] 有可能{ outlook-falls }
   *[no] 趨勢上偏向{ outlook-stays-off }
}
outlook-falls = { $what ->
    [snow] 下雪
   *[rain] 下雨
}
outlook-stays-off = { $what ->
    [snow] 不會下雪
   *[rain] 不會下雨
}
outlook-no-amount = { $at }會下多少，現在還說不準
outlook-confidence = { $level ->
    [0] { $at }的預報只能當趨勢看，接近時請再查一次
    [1] { $at }的預報可以參考，但仍可能變動
    [2] { $at }的預報算是比較可靠的，不過陣雨的時間和地點仍可能有出入
    [past] { $at }已經過去，不是預報；是不是實測請看資料來源
   *[typical] { $at }還沒有預報，只有往年的平均
}
outlook-confidence-rule = 我只依天數判斷，沒有準確率的數字：3 天內比較可靠，4 到 7 天可能變動，更遠只是趨勢

## Decades, frost and records

outlook-trend-source = { $years } 每十年的變化，{ $model } 模式資料
outlook-trend-of = { $variable ->
    [precipitation] 平均總降水量
   *[temperature] 平均氣溫
}
outlook-trend-change = 每十年 { $change }
outlook-trend-unclear = 沒有明顯的變化
outlook-trend-note = 這是約 25 公里範圍的模式估計值，不含都市熱島，早年的數字也比較不確定
outlook-trend-too-short = 趨勢至少要有 { $count } 個完整的年份，請從更早的年份算起。
outlook-trend = 從 { $first } 年以來，{ $at }{ $side ->
    [warmer] 越來越暖，每十年約升高
    [colder] 越來越冷，每十年約降低
    [wetter] 雨越來越多，每十年約增加
   *[drier] 雨越來越少，每十年約減少
} { $change }
outlook-no-trend = { $at }的{ $variable ->
    [precipitation] 雨量
   *[temperature] 氣溫
}從 { $first } 年以來沒有明顯的變化：每年的起伏比長期的趨勢大
outlook-trend-ends = { $early } 年平均 { $then }，{ $late } 年平均 { $now }
outlook-frost-winters = { $total } 個冬天裡有 { $count } 個出現霜凍（最低溫在冰點以下）
outlook-frost-date = { $which ->
    [first] 初霜
   *[last] 終霜
}通常在 { $usual } 前後（最早 { $earliest }，最晚 { $latest }）
outlook-frost = { $place }最近 { $frost }
outlook-frost-note = 氣溫略高於冰點時地面也可能結霜，請多留一點餘裕
outlook-record = { $at }有紀錄以來{ $name ->
    [hottest] 最熱
    [coldest] 最冷
   *[wettest] 雨最多
}的一天是 { $date }，{ $value }
outlook-record-source = 這是{ $station }測站 { $first } 到 { $last } 年的觀測{ $missing ->
    [0] {""}
   *[other] ，其中 { $missing } 天缺資料
}
outlook-no-records = 無法提供那裡的歷史紀錄：這需要測站完整的觀測，而那裡沒有可用的（只有香港和美國的測站提供）。指定一個年份，我可以查那年最熱或最冷的一天。

## Air

outlook-air-scale = { $scale ->
    [taiwan] 台灣 AQI
    [china] 中國 AQI
    [hong_kong] 香港 AQHI
   *[europe] 歐洲 AQI
}
outlook-air-taiwan = { $band ->
    [good] 良好
    [moderate] 普通
    [unhealthy_for_sensitive] 對敏感族群不健康
    [unhealthy] 對所有族群不健康
    [very_unhealthy] 非常不健康
   *[hazardous] 危害
}
outlook-air-china = { $band ->
    [excellent] 優
    [good] 良
    [lightly_polluted] 輕度污染
    [moderately_polluted] 中度污染
    [heavily_polluted] 重度污染
   *[severely_polluted] 嚴重污染
}
outlook-air-hong_kong = { $band ->
    [low] 健康風險低
    [moderate] 健康風險中
    [high] 健康風險高
    [very_high] 健康風險甚高
   *[serious] 健康風險嚴重
}
outlook-air-europe = { $band ->
    [good] 良好
    [fair] 尚可
    [moderate] 普通
    [poor] 差
    [very_poor] 很差
   *[extremely_poor] 極差
}
outlook-air-note = { $scale } 是由模式資料估算的，不是官方數值
outlook-air = { $at }空氣品質{ $spread ->
    [many] 最差時是
   *[one] 是
}「{ $category }」，估計{ $scale } { $value }（美國 AQI { $aqi }）
outlook-pollen-level = { $level ->
    [0] 低
    [1] 中等
    [2] 高
   *[3] 非常高
}
outlook-no-pollen = { $at }沒有赤楊、樺樹、禾草、艾草、橄欖或豚草的花粉
outlook-air-estimate = 估計{ $scale } { $value }
outlook-pollen = { $name }{ $level }（{ $value }）

## Heights, degree days, the moon and twilight

outlook-height = 這是海拔 { $height } 的數值{ $ground ->
    [high] ，山頂的風可能更強
   *[low] {""}
}
outlook-ground = 這是海拔高度，當地的海拔是 { $height }
outlook-text-base = 度日以日均溫 { $base } 為基準
outlook-degree-days = { $at }{ $name }是 { $value }
outlook-moon = { $level ->
    [0] 新月
    [1] 眉月
    [2] 上弦月
    [3] 盈凸月
    [4] 滿月
    [5] 虧凸月
    [6] 下弦月
   *[7] 殘月
}，亮面 { $percent }%
outlook-moon-at = { $at }月相是{ outlook-moon }
outlook-next-moons = 下次滿月 { $full }，下次新月 { $new }
outlook-moons-to-come = 下次滿月是{ $full }，下次新月是{ $new }
outlook-twilight = { $morning } 天亮、{ $evening } 天黑（民用曙暮光）
outlook-twilight-none = 沒有民用曙暮光的起訖
outlook-dark = { $morning } 以前與 { $evening } 以後全黑
outlook-dark-none = 整夜不會全黑
