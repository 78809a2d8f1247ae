# The built-in planner's answers. Most messages are clauses: code joins clauses into a sentence.
# $at is the place and the time, or as much of them as has not been said.
# $tense is past, now, future or typical.

planner-sentence = { $text }。
planner-comma = ，
planner-space = {""}
planner-and = { $others }和{ $last }
planner-or = { $others }和{ $last }
planner-line = { $label }：{ $facts }
planner-yes = { $kind ->
    [state] 是的
    [than] 對
    [need] 要
    [umbrella] 要
    [wind] 是的
    [hot] 是的
    [cold] 是的
    [suit] 可以
    [outing] {""}
   *[other] { $tense ->
        [future] 會
       *[other] { $kind ->
            [event] 有
           *[state] 是的
        }
    }
}
planner-no = { $kind ->
    [frost] { $tense ->
        [past] 沒有結霜或結冰
       *[other] 不會結霜或結冰
    }
    [than] 沒有
    [need] 不用
    [umbrella] {""}
    [wind] {""}
    [hot] 不算熱
    [cold] 不算冷
    [suit] 不太適合
    [outing] 不太適合
   *[other] { $tense ->
        [future] 不會
       *[other] { $kind ->
            [event] 沒有
           *[state] 不
        }
    }
}
planner-be = { $tense ->
    [typical] 通常
   *[other] {""}
}
planner-some-legs = { $kind ->
    [need] { $labels }需要
    [umbrella] { $labels }需要
    [suit] 只有{ $labels }適合
    [outing] 只有{ $labels }適合
   *[other] 主要是{ $labels }
}
planner-those = 是{ $labels }
planner-maybe-those = { $labels }有可能
planner-none-of-those = 都沒有
planner-quote = 「{ $words }」

## Places, times and amounts

planner-at = { $place }{ $when }
planner-place-and-day = { $place }{ $day }
planner-now = 現在
planner-later = 接下來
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
planner-led = { $time }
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
planner-range = {" "}{ $low }～{ $high }
planner-amount = { $kind ->
    [tight] {" "}{ $value }{ $unit }
    [mm] {" "}{ $value } 毫米
    [cm] {" "}{ $value } 公分
    [m] {" "}{ $value } 公尺
    [km] {" "}{ $value } 公里
    [in] {" "}{ $value } 英寸
    [ft] {" "}{ $value } 英尺
    [mi] {" "}{ $value } 英里
    [kmh] 每小時 { $value } 公里
    [mph] 每小時 { $value } 英里
    [ms] 每秒 { $value } 公尺
    [kn] {" "}{ $value } 節
    [Bft] {" "}{ $value } 級
    [hPa] {" "}{ $value } 百帕
    [h] {" "}{ $value } 小時
    [s] {" "}{ $value } 秒
   *[other] {" "}{ $value } { $unit }
}
planner-tonight = 今晚（{ $date }）到清晨
planner-so-far = { $day }到目前為止
planner-over-a-year = 全年

## Any figure. $spread is one for a moment, and many for a longer time.

planner-name = { $variable ->
    [temp_min] { $spread ->
        [one] 氣溫
       *[many] 最低溫
    }
    [temp_max] { $spread ->
        [one] 氣溫
       *[many] 最高溫
    }
    [feels_like] 體感溫度
    [precipitation] 雨量
    [snowfall] 降雪量
    [wind_speed_max] { $spread ->
        [one] { planner-wind-measure }
       *[many] 最大{ planner-wind-measure }
    }
    [wind_gusts_max] 最大陣風
    [uv_index_max] { $spread ->
        [one] 紫外線指數
       *[many] 紫外線指數最高
    }
    [visibility] { $spread ->
        [one] 能見度
       *[many] 最低能見度
    }
    [humidity] { planner-mean-name }
    [pressure] { planner-mean-name }
    [dew_point] { planner-mean-name }
    [cloud_cover] { planner-mean-name }
    [wave_height] { $spread ->
        [one] 浪高
       *[many] 最大浪高
    }
    [aqi] 美國 AQI
    [freezing_level] { $spread ->
        [one] { $word }
       *[many] 最低零度層高度
    }
    [ozone] 臭氧
   *[other] { $word }
}
planner-mean-name = { $spread ->
    [one] { $word }
   *[many] 平均{ $word }
}
planner-wind-measure = { $measure ->
    [force] 風力
   *[speed] 風速
}
planner-extreme-name = { $extreme ->
    [highest] 最高
   *[lowest] 最低
}{ $word }
planner-figure = { $at }{ $name }{ planner-be }{ $value }
planner-fact = { $name }{ $value }
planner-with-fact = { $name }{ $value }
planner-relation = { $relation ->
    [above] 超過{ $value }
    [atleast] 達到{ $value }
    [below] 低於{ $value }
   *[atmost] 在{ $value } 以下
}
planner-bound-met = { planner-relation }
planner-only-then = 但只有{ $times }是這樣
planner-not-throughout = 但不是一直如此
planner-bound-missed = 沒有{ planner-relation }

## Temperature and clothes

planner-sky = { $kind ->
    [clear] 天氣晴朗
    [overcast] 陰天
    [cloudy] 天氣{ $name }
    [wet] 有{ $name }
   *[other] { $name }
}
planner-with-sky = { $sky }
planner-overview = { $at }{ planner-be }{ $sky }，氣溫{ $range }
planner-temperature = { $at }氣溫{ planner-be }{ $range }
planner-day-range = { $at }氣溫{ $range }
planner-feels-like = 體感{ $range }
planner-feeling = { $at }{ planner-be }{ $spell ->
    [day] 白天
    [night] 早晚
    [times] 有時
   *[all] {""}
}{ $feel ->
    [freezing] 非常冷
    [cold] 偏冷
    [cool] 有點涼
    [mild] 溫度適中
    [warm] 很溫暖
    [hot] 偏熱
   *[scorching] 非常熱
}，氣溫{ $range }
planner-frost = { $at }{ $tense ->
    [past] 冷到可能結霜、結冰
   *[other] 會冷到結霜、結冰
}
planner-no-frost = { $at }{ planner-be }都在零度以上
planner-dress = { $feel ->
    [freezing] 建議穿羽絨外套，戴上帽子和手套
    [cold] 建議穿厚外套
    [cool] 建議穿長袖，加一件薄外套
    [mild] 穿薄長袖就可以
    [warm] 穿短袖就可以
   *[hot] 建議穿輕薄透氣的衣服
}
planner-coat = { $feel ->
    [freezing] 羽絨外套、帽子和手套都用得上
    [cold] 建議穿厚外套
   *[cool] 建議帶件薄外套
}
planner-no-coat = 這個溫度用不到外套
planner-heavy-coat = { $garment }用得上
planner-no-heavy-coat = 還用不上{ $garment }，{ planner-dress }
planner-next-time = { $place }最早符合條件的是{ $time }
planner-longest-of = 共有 { $count } 段，最長的是{ $time }
planner-shorts = 短袖短褲就很合適
planner-no-shorts = 這樣穿會冷，{ planner-dress }
planner-layers = 日夜溫差大，洋蔥式穿法比較方便
planner-means = 白天高溫約{ $high }，夜裡低溫約{ $low }
planner-means-and-mean = { planner-means }，平均{ $mean }
planner-felt = { $at }體感溫度{ planner-be }{ $felt }，實際氣溫{ $real }
planner-swing = { $at }溫差{ planner-be }約{ $swing }，最低{ $low }，最高{ $high }
planner-mean-swing = 平均來說，{ planner-swing }

## Rain and snow. $what is rain or snow.

planner-fall = { $what ->
    [snow] 雪
    [either] 雨或雪
   *[rain] 雨
}
planner-dry = { $at }{ $tense ->
    [past] 沒有下
    [typical] 通常不下
   *[future] 應該不會下
}{ planner-fall }
planner-maybe-wet = { $at }可能會下{ planner-fall }
planner-ice = 有凍雨
planner-ice-on = { $days }有凍雨
planner-wet = { $at }{ $tense ->
    [past] 下過
    [typical] 往年下過
   *[future] 會下
}{ planner-fall }
planner-wet-kind = { $at }{ $tense ->
    [past] 下過
   *[future] 會下
}{ $name }
planner-all-day = 整天都有
planner-mainly = 主要在{ $times }
planner-on-and-off = { $hours }斷斷續續
planner-on-and-off-all-day = 整天斷斷續續
planner-chance = 降{ planner-fall }機率{ $percent }
planner-slight-chance = 降{ planner-fall }機率只有{ $percent }
planner-rain-total = 雨量約{ $amount }
planner-to-come = 接下來還有約{ $amount }
planner-snow-total = { $tense ->
    [typical] 平均
   *[other] {""}
}降雪量約{ $amount }
planner-precipitation = 降水量{ $amount }
planner-wet-years = 從往年來看，{ $at }下雨的機率約{ $percent }
planner-wet-day-count = { $at }{ $tense ->
    [past] 有
   *[other] 大約有
} { $count } 天下雨，總雨量約{ $amount }
planner-falling = { $at }正在下{ $name }
planner-not-falling = { $at }沒在下{ planner-fall }
planner-next-wet = 下一場{ planner-fall }預計在{ $at }
planner-stops = { $place }的{ planner-fall }{ $tense ->
    [past] 在{ $day } { $time } 左右停了
   *[other] 預計{ $day } { $time } 左右會停
}
planner-goes-on = { $at }的{ planner-fall }看來都不會停
planner-snow-instead = { $snow }而非下雨
planner-stays-dry = { planner-dry }
planner-rainfall = { $at }{ $tense ->
    [future] 預計
    [typical] 通常
   *[other] {""}
}{ $what ->
    [mixed] 降水量
   *[rain] 雨量
}共{ $amount }
planner-over-wet-days = 有 { $count } { planner-days-word }下雨
planner-days-word = 天
planner-with-snow = 其中降雪{ $amount }
planner-wet-already = { $at }已經在下{ planner-fall }

## Sky, sun, wind and humidity

planner-sky-is = { $at }{ planner-be }{ $sky }
planner-sky-word = { $what ->
    [sunny] 晴天
    [fog] 霧
    [thunder] 雷雨
    [hail] 冰雹
   *[cloudy] 多雲或陰天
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
planner-wind-from = 吹{ $point }風
planner-wind-speed = { planner-wind-measure }{ $speed }
planner-wind-peak = 最大{ planner-wind-measure }{ $speed }
planner-gusts = 陣風{ $speed }
planner-humidity-level = { $level ->
    [humid] 比較潮濕
    [dry] 比較乾燥
   *[fair] 不乾也不濕
}
planner-uv-level = （{ $level ->
    [low] 低量級
    [moderate] 中量級
    [high] 高量級
    [veryhigh] 過量級
   *[extreme] 危險級
}）
planner-sunrise = { $at } { $rise } 日出，{ $set } 日落
planner-sunset = { $at } { $set } 日落，日出是 { $rise }
planner-daylight = { $at }白天長 { $hours } 小時 { $minutes } 分，{ $rise } 日出，{ $set } 日落
planner-polar-day = { $at }是永晝，太陽不會下山
planner-polar-night = { $at }是永夜，太陽不會升起
planner-sky-may-show = { $at }可能有{ planner-sky-word }
planner-unrecorded = 無法判斷{ $at }是否有{ planner-sky-word }：{ $what ->
    [hail] 資料不記錄冰雹
   *[other] 只有預報和最近幾週的資料會記錄霧和雷雨
}
planner-point = { $point ->
   *[0] 北
    [1] 東北
    [2] 東
    [3] 東南
    [4] 南
    [5] 西南
    [6] 西
    [7] 西北
}
planner-wind-blows = { $at }{ planner-be }吹{ $point }風
planner-with-force = { $speed }（{ $force } 級）
planner-gusts-reach = { $at }最大陣風{ planner-be }{ $speed }
planner-steady-wind = { $wind }

## Advice. $verdict is yes, maybe or no.

planner-sunscreen = { $verdict ->
    [yes] 出門要做好防曬
   *[no] 不太需要防曬
}
planner-umbrella = { $verdict ->
    [yes] 記得帶雨具
    [maybe] 帶把折傘比較保險
   *[no] 不用帶雨具
}
planner-laundry = { $verdict ->
    [yes] 很適合洗曬衣物
    [no] 衣服晾在室內比較好
   *[maybe] { $hindrance ->
        [maybewet] 可以曬，但要留意變天
       *[other] 可以曬，但乾得比較慢
    }
}
planner-car-wash = { $verdict ->
    [yes] 適合洗車
    [maybe] 可以洗車，但有可能白洗
   *[no] 改天再洗車吧
}
planner-outing = { $hindrance ->
    [warning] 那段時間有官方警特報，不要安排戶外活動
    [thunder] 有雷雨，待在空曠處不安全
    [gale] 風太強，別待在戶外
    [extremeheat] 高溫有危險，別待在戶外
    [wet] 戶外活動恐怕會淋濕
    [maybewet] 天氣還可以，出門最好帶把傘
    [wind] 風有點大，戶外活動要留意
    [heat] 天氣很熱，別在戶外待太久
    [cold] 可以出門，但要注意保暖
   *[none] 天氣不錯，適合戶外活動
}
planner-in-daytime = 白天{ $advice }
planner-watering = { $verdict ->
    [yes] 沒有雨水幫忙，得自己澆水
    [maybe] 也許會有雨，可以晚點再決定要不要澆水
   *[no] 雨水會幫你澆
}

## The figures beside a question about warnings

planner-no-past-warnings = 我沒有過去的警特報、颱風或停班停課紀錄
planner-model-shows = 模式資料顯示，{ $at }{ $facts }
planner-not-all-clear = 就算數字不大，也不代表沒有警報或沒有危險

## Days that meet a condition

planner-kind-of-day = { $kind ->
    [wet] 下雨
    [dry] 沒下雨
    [sunny] 出太陽
    [frosty] 低於冰點
    [snowy] 下雪
    [thunder] 有雷雨
   *[foggy] 起霧
}
planner-condition = { $name }{ planner-relation }{" "}
planner-limit = { $name }{ planner-relation }{" "}
planner-there-be = { $tense ->
    [past] 有
   *[other] 預計有
}
planner-day-count = { $at }{ planner-there-be } { $count } 天{ $condition }
planner-namely = { $count ->
    [1] 就是
   *[other] 分別是
}{ $days }
planner-such-days = { $at }，{ $tense ->
    [past] {""}
   *[other] 預計
}{ $condition }的是{ $days }
planner-such-day = { $at }{ $which ->
    [first] 第一次
    [next] 下一次
   *[last] 最近一次
}{ $condition }是在{ $day }
planner-days-ago = 距今 { $count } 天
planner-no-such-day = { $at }{ $tense ->
    [past] {""}
   *[other] 預計
}沒有一天{ $condition }
planner-run = { $at }最長連續 { $count } 天{ $condition }
planner-first-hour = { $at }{ $condition }是從 { $time } 左右開始
planner-not-searched = 無法判斷{ $at }的情形：那些日子沒有紀錄，也還沒有預報
planner-year-count = { $at }，這幾年裡有 { $count } 年{ $condition }
planner-years-looked-at = 查的是 { $first } 年到 { $last } 年

## Picking, and comparing. $quality is an adjective, or high or low for the variable $name.

planner-superlative = { $quality ->
    [hot] 最熱
    [warm] 最暖和
    [cool] 最涼快
    [cold] 最冷
    [wet] 雨最多
    [dry] 雨最少
    [wind] 風最大
    [calm] 風最小
    [humid] 最潮濕
    [snow] 雪最多
    [sun] 最晴朗
    [dull] 最陰沉
    [high] { $name }最高
    [low] { $name }最低
    [washing] 最適合曬衣服
    [clean] 空氣最好
    [worst] 天氣最差
   *[best] 最適合出門
}
planner-comparative = { $quality ->
    [hot] 熱
    [warm] 暖和
    [cool] 涼快
    [cold] 冷
    [wet] 多雨
    [dry] 少雨
    [wind] 風大
    [calm] 風小
    [humid] 潮濕
    [snow] 多雪
    [sun] 晴朗
    [dull] 陰沉
    [high] { $name }高
    [low] { $name }低
    [washing] 適合曬衣服
    [clean] 空氣好
    [worst] 不適合出門
   *[best] 適合出門
}
planner-pick = { $at }{ planner-be }{ planner-superlative }的{ planner-grain }是{ $label }
planner-even-then = 不過那天也不算理想
planner-all-days-fair = { $count ->
    [2] 其實兩天
   *[other] 其實每天
}天氣都很好
planner-more = { $at }{ $one }{ planner-be }比{ $other }{ planner-comparative }
planner-most = { $at }{ $one }{ planner-be }{ planner-superlative }
planner-even = { $at }{ $one }和{ $other }差不多
planner-all-fair = { $at }天氣都很好
planner-all-dry = { $at }{ $tense ->
    [past] 都沒有下雨
   *[other] 應該都不會下雨
}
planner-tied = { $at }{ $one }和{ $other }{ planner-superlative }，兩者差不多
planner-gap = { $sign ->
    [same] 一樣
    [higher] 高出{ $size }
   *[lower] 低了{ $size }
}
planner-gaps = 最高溫{ $high }，最低溫{ $low }
planner-mean-gaps = 平均高溫{ $high }，平均低溫{ $low }
planner-fact-chance = 降{ planner-fall }機率{ $percent }
planner-fact-none = 沒有資料
planner-grain = { $grain ->
    [hour] 時候
   *[other] {""}
}
planner-no-fair-day = { $at }沒有適合戶外活動的日子
planner-more-of-two = { $at }{ $one }{ planner-be }{ $quality ->
    [high] { $name }比較高
    [low] { $name }比較低
    [wind] 風比較大
    [calm] 風比較小
    [wet] 雨比較多
    [dry] 雨比較少
    [clean] 空氣比較好
   *[other] 比較{ planner-comparative }
}
planner-only-just = 不過差距很小
planner-by = 相差{ $size }

## Windows

planner-best-time = { $place }最適合的時段是{ $time }
planner-longest-time = { $place }符合條件最久的是{ $time }
planner-no-time = { $at }沒有符合條件的時段
planner-unknown-time = { $at }的資料不足，無法判斷有沒有符合條件的時段
planner-other-times = 其他可以的時段有{ $times }{ $more ->
    [0] {""}
   *[other] ，另外還有 { $more } 段
}
planner-closest-time = 最接近的是{ $time }，但做不到{ $what }
planner-can = { $verdict ->
    [yes] 可以
    [no] 不太適合
   *[other] 無法判斷
}
planner-matching-hours = { $at }的 { $searched } 小時中，有 { $count } 小時符合
planner-terms = 找的是至少 { $count } 小時：{ $terms }
planner-margin = { $side ->
    [before] 之前
   *[after] 之後
} { $count } 小時{ $terms }
planner-activity-terms = { $activity }{ planner-terms }
planner-at-range = 氣溫 { $range }
planner-verdict = { $verdict ->
    [yes] 是的
    [no] 不是
    [maybe] 有可能
   *[cannottell] 無法判斷
}
planner-within-limit = { $verdict ->
    [yes] 可以，在你的標準之內
    [no] 不行，不符合你的標準
    [maybe] 有可能
   *[cannottell] 無法判斷
}
planner-facts-at = { $at }{ $facts }
planner-in-all = { $of ->
    [places] { $count ->
    [2] 兩地都是
   *[other] { $count } 個地方都是
}
   *[other] 全都是
}
planner-in-none = { $of ->
    [places] { $count ->
    [2] 兩地都不符合
   *[other] { $count } 個地方都不符合
}
   *[other] 全都不符合
}
planner-in-these = { $verdict ->
    [no] { $those }不符合
    [cannottell] 因為缺少{ $those }的資料
    [yes] { $those }符合
   *[other] 要看{ $those }
}
planner-in-some = { $verdict ->
    [no] { $total } 天中有 { $count } 天不符合
   *[other] { $total } 天中有 { $count } 天
}
planner-falls = { $verdict ->
    [yes] 有{ $what ->
    [snow] 雪
   *[rain] 雨
}，{ $amount }
    [maybe] 可能有{ $what ->
    [snow] 雪
   *[rain] 雨
}
    [no] 無雨
   *[cannottell] { planner-not-known }
}
planner-happens = { $verdict ->
    [yes] 有
    [maybe] 可能有
    [no] 無
   *[cannottell] 不知是否有
}{ $kind ->
    [snowy] 雪
    [thunder] 雷
   *[fog] 霧
}
planner-not-known = 無法得知
planner-alike = { $at }的{ $variable ->
    [precipitation] 雨量
    [wind_speed_max] 風速
    [humidity] 濕度
   *[temperature] 氣溫
}和{ $other }差不多
planner-ahead = { $at }的{ $variable ->
    [precipitation] 雨量
    [wind_speed_max] 風速
    [humidity] 濕度
   *[temperature] 平均氣溫
}比{ $other }{ $side ->
    [more] 高
   *[less] 低
} { $gap }
planner-days-meeting = { $at }的 { $total } 天中，有 { $count } 天{ $conditions }
planner-spell-ends = { $place }預計{ $day }起不再{ $kind ->
    [hot] 炎熱
   *[cold] 寒冷
}
planner-spell-lasts = { $place }到預報的最後一天{ $until }都還是{ $kind ->
    [hot] 炎熱
   *[cold] 寒冷
}
planner-turns = { $place }{ $day }會{ $side ->
    [warmer] 回暖，比{ $since }高
   *[colder] 降溫，比{ $since }低
} { $by }
planner-no-turn = { $place }到{ $until }都看不到明顯的{ $side ->
    [warmer] 回暖
   *[colder] 降溫
}

## Usual weather

planner-usual-warmth = { $at }通常白天高溫約{ $high }，夜裡低溫約{ $low }，平均{ $mean }
planner-usual-rain = { $at }雨量通常約{ $amount }，平均有 { $count } 天下雨
planner-usual-wet-years = { $at }，往年 { $total } 年裡有 { $count } 年下雨
planner-usual-snow = { $at }降雪量通常約{ $amount }
planner-side = { $what ->
    [temperature] { $side ->
        [above] 偏暖
       *[below] 偏冷
    }
   *[other] { $side ->
        [above] 偏多
       *[below] 偏少
    }
}
planner-departure = { $at }{ $what ->
    [temperature] {""}
   *[other] 雨量
}比往年同期{ planner-side }，相差{ $size }
planner-near-usual = { $at }{ $what ->
    [temperature] 氣溫
   *[other] 雨量
}{ $side ->
    [same] 跟往年同期一樣
   *[other] 接近往年同期，只略為{ planner-side }{ $size }
}
planner-against-usual = { $at }{ $what ->
    [temperature] 氣溫
    [snowfall] 降雪量
   *[other] 雨量
}{ $own }，往年平均是{ $usual }
planner-no-departure = 那些日子還沒有預報，無法跟往年比較
planner-no-normal = 這一項無法提供往年的平均，我只有氣溫、雨量和降雪的平均值

## Air

planner-air = { $at }空氣品質{ $category }，美國 AQI { $aqi }
planner-air-at-worst = { $at }空氣品質最差時是「{ $category }」，美國 AQI { $aqi }
planner-air-advice = { $verdict ->
    [no] 一般人可以正常在戶外活動
    [maybe] 小孩、長輩和心肺不好的人，戶外活動別太劇烈
   *[yes] 大家都應該減少戶外活動
}
planner-mask = { $verdict ->
    [no] 就空氣來說，沒有必要戴口罩
    [maybe] 體質敏感的人建議戴口罩
   *[yes] 出門請戴口罩
}
planner-pollen = { $at }的花粉濃度：{ $facts }
planner-no-pollen = 沒有{ $at }的花粉資料：花粉只涵蓋歐洲，而且只有未來幾天

## About the data

planner-no-data = { $at }沒有這項資料
planner-typical = 日期太遠，還沒有預報，以上是過去十年同期的平均
planner-partly-typical = 後面的日子超出預報範圍，用的是過去十年同期的平均
planner-gaps-in-data = 部分時段沒有資料，以上數字不含那些時段
planner-missing-days = { $days }的資料不全
planner-as-far-as-known = 但這只是有資料的時段，所以無法確定
planner-stands-in = 這裡以{ $place }代表{ $whole }，其他地方可能不同
planner-stale = 目前連不上天氣服務，這是 { $count } { $unit ->
    [minute] 分鐘
    [hour] 小時
   *[day] 天
}前的資料
planner-namesake = 這裡查的是{ $place }；另外還有{ $other }

## Without weather

planner-unread = 我看不懂{ $words }，所以無法回答這個問題；語言模型可以回答這類問題（見 --model）。以下是看得懂的部分：
planner-halt = 我無法判斷會不會取消、延誤或封閉，請以主辦或營運單位的公告為準。
planner-home = 好，{ $place }。這次對話裡沒說地點的話，就查這裡。
planner-thanks = 不客氣。
planner-which = 你說的「{ $name }」是哪一個？請回答編號，或說它在哪裡。
planner-no-place = 不是地名，是在問天氣
planner-help = 我可以查各地的天氣、空氣品質和海況，從 1940 年到未來兩週都行。例如：
    {"- "}明天上下班會下雨嗎？
    {"- "}週末台中跟台南哪裡比較暖？
    {"- "}週五去京都三天，要帶什麼衣服？
    {"- "}高雄上次下雨是哪天？
    {"- "}沖繩通常幾月雨最多？
planner-beyond = { $limit ->
    [record] 無法提供這項紀錄：我只有香港和美國測站的最高溫、最低溫和最大雨量紀錄。指定一個年份，我可以查那年最熱或最冷的一天。
    [search] 無法搜尋整個區域的天氣。給我十個以內的地點，我可以幫你比較。
    [storm] 無法知道颱風或風災是哪一天。給我日期，我可以查那天的風雨。
   *[nature] 這個我無法判斷：我有天氣、空氣和海況的資料，但沒有花期、紅葉、潮汐、日月食、流星和地面的資料。
}
planner-foreign = 我看不懂這種語言：內建的規則只會中文和英文。語言模型可以回答（見 --model）。
