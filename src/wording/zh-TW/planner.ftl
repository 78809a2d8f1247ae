# The built-in planner's answers. Each message is a clause: code joins clauses into a sentence.
# $at is the place and the time, or is empty once they have been said.
# $tense is past, now, future or typical.

planner-sentence = { $text }。
planner-comma = ，
planner-space = {""}
planner-and = { $others }和{ $last }
planner-line = { $label }：{ $facts }
planner-yes = { $kind ->
    [than] 對
   *[other] { $tense ->
        [future] 會
       *[other] { $kind ->
            [event] 有
           *[state] 是的
        }
    }
}
planner-no = { $kind ->
    [than] 沒有
   *[other] { $tense ->
        [future] 不會
       *[other] { $kind ->
            [event] 沒有
           *[state] 不
        }
    }
}
planner-suits = 適合
planner-be = { $tense ->
    [typical] 通常
   *[other] {""}
}

## Places, times and amounts

planner-at = { $place }{ $when }
planner-place-and-day = { $place }{ $day }
planner-now = 現在
planner-later = 今天接下來
planner-rest-of-day = { $day }接下來
planner-from-now = 從現在到{ $end }
planner-month-name = { $month }月
planner-date = { planner-month-name }{ $day }日
planner-date-year = { $year }年{ planner-month-name }{ $day }日
planner-day-label = { $date }（{ $weekday }）
planner-day = { $offset ->
    [-2] 前天（{ $date }）
    [-1] 昨天（{ $date }）
    [0] 今天（{ $date }）
    [1] 明天（{ $date }）
    [2] 後天（{ $date }）
   *[other] { $date }（{ $weekday }）
}
planner-day-part = { $day }{ $hours }
planner-part = { $part ->
    [morning] 上午
    [afternoon] 下午
    [evening] 晚上
   *[night] 晚上到清晨
}
planner-days = { $start }到{ $end }
planner-days-of-month = { planner-month-name }{ $start }日到{ $end }日
planner-days-of-month-year = { $year }年{ planner-days-of-month }
planner-month = { $year }年{ planner-month-name }
planner-year = { $year }年
# Dropped from the front of a time that is the subject of a sentence.
planner-time-prepositions = 在
planner-hour = {" "}{ $time } 左右
planner-hours = {" "}{ $from }～{ $to }{" "}
planner-hours-overnight = {" "}{ $from } 到隔天 { $to }{" "}
planner-across-midnight = { $first } { $from } 到{ $last } { $to }{" "}
planner-starting = 大約從 { $time } 開始
planner-on-days = 在{ $days }
planner-mainly-on = 主要在{ $days }
planner-on-some-days = { $total } 天裡有 { $count } 天
planner-every-day = { $count ->
    [2] 兩天都有
   *[other] 每天都有
}
planner-range = { $low }～{ $high }
planner-amount = { $unit ->
    [mm] {" "}{ $value } 毫米
    [cm] {" "}{ $value } 公分
    [in] {" "}{ $value } 英寸
    [mph] 每小時 { $value } 英里
   *[kmh] 每小時 { $value } 公里
}

## Temperature and clothes

planner-sky = { $kind ->
    [clear] 天氣晴朗
    [overcast] 陰天
    [cloudy] 天氣{ $name }
    [wet] 有{ $name }
   *[other] { $name }
}
planner-with-sky = { $sky }
planner-overview = { $at }{ planner-be }{ $sky }，氣溫 { $range }
planner-overview-days = { $at }氣溫{ planner-be }在 { $range } 之間，白天高溫約 { $high }，夜裡低溫約 { $low }
planner-temperature = { $at }氣溫{ planner-be } { $range }
planner-feels-like = 體感 { $range }
planner-high = { $at }最高溫{ planner-be } { $value }
planner-low = { $at }最低溫{ planner-be } { $value }
planner-feeling = { $at }{ planner-be }{ $spell ->
    [day] 白天
    [night] 早晚
    [times] 有時
   *[all] {""}
}{ $feel ->
    [freezing] 非常冷
    [cold] 偏冷
    [cool] 有點涼
    [mild] 不冷不熱
    [warm] 很溫暖
    [hot] 偏熱
   *[scorching] 非常熱
}，氣溫 { $range }
planner-dress = { $feel ->
    [freezing] 建議穿羽絨外套，戴上帽子和手套
    [cold] 建議穿厚外套
    [cool] 建議穿長袖，加一件薄外套
    [mild] 穿薄長袖就可以
    [warm] 穿短袖就可以
   *[hot] 建議穿輕薄透氣的衣服
}
planner-coat = { $feel ->
    [freezing] 要穿厚一點，羽絨外套、帽子和手套都用得上
    [cold] 要穿暖一點，建議穿厚外套
   *[cool] 建議帶件薄外套
}
planner-no-coat = 不用穿外套
planner-shorts = 可以穿得清涼一點
planner-no-shorts = 這樣穿會冷，{ planner-dress }
planner-layers = 日夜溫差大，洋蔥式穿法比較方便

## Rain and snow. $what is rain or snow.

planner-fall = { $what ->
    [snow] 雪
   *[rain] 雨
}
planner-dry = { $at }{ $tense ->
    [past] 沒有下
    [typical] 通常不下
   *[future] 應該不會下
}{ planner-fall }
planner-maybe-wet = { $at }可能會下{ planner-fall }
planner-wet = { $at }{ $tense ->
    [past] 下過
    [typical] 往年下過
   *[future] 會下
}{ planner-fall }
planner-wet-kind = { $at }{ $tense ->
    [past] 下過
   *[future] 會下
}{ $name }
planner-wet-days = { $at }有 { $count } 天{ $tense ->
    [past] 下過
   *[future] 會下
}{ planner-fall }
planner-all-day = 整天都有
planner-mainly = 主要在{ $times }
planner-on-and-off = { $hours }斷斷續續
planner-chance = 降{ planner-fall }機率 { $percent }%
planner-slight-chance = 降{ planner-fall }機率只有 { $percent }%
planner-rain-total = 雨量約{ $amount }
planner-snow-total = { $tense ->
    [typical] 平均
   *[other] {""}
}降雪量約{ $amount }
planner-precipitation = 降水量{ $amount }
planner-and-precipitation = { planner-precipitation }
planner-wet-years = 從往年來看，{ $at }下雨的機率約 { $percent }%
planner-wet-day-count = { $at }{ $tense ->
    [past] 有
   *[other] 大約有
} { $count } 天下雨，總雨量約{ $amount }
planner-falling = { $at }正在下{ $name }
planner-not-falling = { $at }沒在下{ planner-fall }
planner-next-wet = 下一場{ planner-fall }預計在{ $at }
planner-stops = { $place }的{ planner-fall }預計{ $day } { $time } 左右會停
planner-goes-on = { $at }的{ planner-fall }看來都不會停

## Sky, sun, wind and humidity

planner-sky-is = { $at }{ planner-be }{ $sky }
planner-sky-word = { $what ->
    [sun] 晴天
    [fog] 霧
    [storm] 雷雨
   *[cloud] 多雲或陰天
}
planner-sky-shows = { $at }{ $tense ->
    [past] 有過
   *[other] 預計有
}{ planner-sky-word }
planner-sky-lacks = { $at }{ $tense ->
    [past] 的資料裡沒有
   *[other] 預計沒有
}{ planner-sky-word }
planner-wind = { $at }{ planner-be }{ $strength ->
    [light] 風不大
    [moderate] 有點風
    [strong] 風很大
   *[gale] 風非常強
}
planner-wind-from = 吹{ $point ->
   *[0] 北
    [1] 東北
    [2] 東
    [3] 東南
    [4] 南
    [5] 西南
    [6] 西
    [7] 西北
}風
planner-wind-speed = 風速{ $speed }（{ $force } 級）
planner-wind-peak = 最大風速{ $speed }（{ $force } 級）
planner-gusts = 陣風{ $speed }
planner-humidity = { $at }濕度 { $percent }%
planner-mean-humidity = { $at }平均濕度{ planner-be } { $percent }%
planner-humidity-level = { $level ->
    [humid] 比較潮濕
    [dry] 比較乾燥
   *[fair] 不乾也不濕
}
planner-uv-level = { $level ->
    [low] 低量級
    [moderate] 中量級
    [high] 高量級
    [very-high] 過量級
   *[extreme] 危險級
}
planner-uv = { $at }紫外線指數 { $index }（{ planner-uv-level }）
planner-uv-peak = { $at }紫外線指數最高 { $index }（{ planner-uv-level }）
planner-sunscreen = 出門要做好防曬
planner-no-sunscreen = 不太需要防曬
planner-sunrise = { $at } { $rise } 日出，{ $set } 日落
planner-sunset = { $at } { $set } 日落，日出是 { $rise }
planner-daylight = { $at }白天長 { $hours } 小時 { $minutes } 分，{ $rise } 日出，{ $set } 日落
planner-polar-day = { $at }是永晝，太陽不會下山
planner-polar-night = { $at }是永夜，太陽不會升起

## Advice

planner-umbrella = { $hindrance ->
    [wet] 要，記得帶雨具
    [maybe] 帶把折傘比較保險
   *[none] 不用帶雨具
}
planner-laundry = { $hindrance ->
    [wet] 不太適合，衣服晾在室內比較好
    [maybe] 可以曬，但要留意變天
    [damp] 濕氣重，衣服不容易乾
   *[none] 很適合洗曬衣物
}
planner-car-wash = { $hindrance ->
    [wet] 不太適合，改天再洗車吧
    [maybe] 可以洗車，但有可能白洗
   *[none] 適合洗車
}
planner-outing = { $hindrance ->
    [wet] 天氣不太好，不太適合戶外活動
    [maybe] 天氣還可以，出門最好帶把傘
    [wind] 風有點大，戶外活動要留意
    [heat] 天氣很熱，別在戶外待太久
    [cold] 可以出門，但要注意保暖
   *[none] 天氣不錯，適合戶外活動
}

## Warnings, of which we have none

planner-service = { $country ->
    [TW] 中央氣象署（cwa.gov.tw）
    [CN] 中國中央氣象台（nmc.cn）
    [HK] 香港天文台（hko.gov.hk）
    [MO] 澳門地球物理氣象局（smg.gov.mo）
    [JP] 日本氣象廳（jma.go.jp）
    [KR] 韓國氣象廳（weather.go.kr）
    [SG] 新加坡氣象署（weather.gov.sg）
    [PH] 菲律賓氣象局（pagasa.dost.gov.ph）
    [IN] 印度氣象局（mausam.imd.gov.in）
    [US] 美國國家氣象局（weather.gov）
    [CA] 加拿大環境部（weather.gc.ca）
    [GB] 英國氣象局（metoffice.gov.uk）
    [AU] 澳洲氣象局（bom.gov.au）
    [NZ] 紐西蘭氣象局（metservice.com）
   *[other] 當地的國家氣象機構
}
planner-no-warnings = 我沒有官方的警特報和颱風動態，請以{ planner-service }發布的為準
planner-no-closures = 是否停班停課由當地政府宣布，我無法判斷，也沒有官方的警特報；警特報請查{ planner-service }
planner-model-shows = 模式資料顯示，{ $at }{ $wind }
planner-not-all-clear = 就算數字不大，也不代表沒有警報或沒有危險

## Picking a day, and comparing. $quality is hot, warm, cold, wet, dry, wind, humid, sun or best.

planner-superlative = { $quality ->
    [hot] 最熱
    [warm] 最暖和
    [cold] 最冷
    [wet] 雨最多
    [dry] 最乾爽
    [wind] 風最大
    [humid] 最潮濕
    [sun] 最早放晴
   *[best] 最適合出門
}
planner-comparative = { $quality ->
    [hot] 熱
    [warm] 暖和
    [cold] 冷
    [wet] 雨多
    [dry] 雨少
    [wind] 風大
    [humid] 潮濕
   *[best] 適合出門
}
planner-pick = { $at }，{ planner-superlative }的是{ $day }
planner-even-then = 不過那天也有雨
planner-more = { $at }{ $one }{ planner-be }比{ $other }{ planner-comparative }
planner-less = { $at }{ $one }{ planner-be }{ $quality ->
    [hot] 比{ $other }涼快
    [warm] 比{ $other }冷
    [cold] 比{ $other }暖和
    [wet] 比{ $other }雨少
    [dry] 比{ $other }雨多
    [wind] 比{ $other }風小
    [humid] 比{ $other }乾燥
   *[best] 天氣不如{ $other }
}
planner-most = { $at }{ $one }{ planner-be }{ planner-superlative }
planner-even = { $at }{ $one }和{ $other }差不多
planner-tied = { $at }{ $one }和{ $other }{ planner-superlative }，兩者差不多
planner-gap = { $sign ->
    [same] 一樣
    [higher] 高出 { $size }
   *[lower] 低了 { $size }
}
planner-gaps = 最高溫{ $high }，最低溫{ $low }
planner-mean-gaps = 平均高溫{ $high }，平均低溫{ $low }
planner-fact-chance = 降雨機率 { $percent }%
planner-fact-wind = 最大風速{ $speed }
planner-fact-humidity = 濕度 { $percent }%
planner-fact-uv = 紫外線指數 { $index }
planner-fact-snow = 降雪量{ $amount }
planner-fact-air = { $category }，AQI { $aqi }
planner-fact-none = 沒有資料

## Air

planner-air = { $at }空氣品質{ $category }，美國 AQI { $aqi }
planner-air-at-worst = { $at }空氣品質最差時是「{ $category }」，美國 AQI { $aqi }
planner-air-advice = { $risk ->
    [low] 一般人可以正常在戶外活動
    [some] 小孩、長輩和心肺不好的人，戶外活動別太劇烈
   *[high] 大家都應該減少戶外活動
}
planner-mask = { $risk ->
    [low] 就空氣來說，不用戴口罩
    [some] 體質敏感的人建議戴口罩
   *[high] 要，出門請戴口罩
}
planner-pollutant = { $name ->
    [fine] PM2.5
    [coarse] PM10
   *[ozone] 臭氧
} { $value } { $unit }
planner-cleanest = { $at }的空氣{ $count ->
    [2] 比較好
   *[other] 最好
}

## About the data

planner-no-data = { $at }沒有這項資料
planner-unmeasured = 我沒有花粉、氣壓、露點、海浪和潮汐的資料，只能提供一般天氣
planner-typical = 日期太遠，還沒有預報，以上是過去十年同期的平均
planner-partly-typical = 後面的日子超出預報範圍，用的是過去十年同期的平均
planner-gaps-in-data = 部分時段沒有資料，以上數字不含那些時段
planner-stands-in = 這裡以{ $place }代表{ $whole }，其他地方可能不同
planner-stale = 目前連不上天氣服務，這是 { $count } { $unit ->
    [minute] 分鐘
    [hour] 小時
   *[day] 天
}前的資料
