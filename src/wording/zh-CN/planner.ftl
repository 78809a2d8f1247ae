# The built-in planner's answers. Each message is a clause: code joins clauses into a sentence.
# $at is the place and the time, or is empty once they have been said.
# $tense is past, now, future or typical.

planner-sentence = { $text }。
planner-comma = ，
planner-space = {""}
planner-and = { $others }和{ $last }
planner-line = { $label }：{ $facts }
planner-yes = { $kind ->
    [than] 是的
   *[other] { $tense ->
        [future] 会
       *[other] { $kind ->
            [event] 有
           *[state] 是的
        }
    }
}
planner-no = { $kind ->
    [than] 没有
   *[other] { $tense ->
        [future] 不会
       *[other] { $kind ->
            [event] 没有
           *[state] 不
        }
    }
}
planner-suits = 适合
planner-be = { $tense ->
    [typical] 通常
   *[other] {""}
}

## Places, times and amounts

planner-at = { $place }{ $when }
planner-place-and-day = { $place }{ $day }
planner-now = 现在
planner-later = 今天接下来
planner-rest-of-day = { $day }接下来
planner-from-now = 从现在到{ $end }
planner-month-name = { $month }月
planner-date = { planner-month-name }{ $day }日
planner-date-year = { $year }年{ planner-month-name }{ $day }日
planner-day-label = { $date }（{ $weekday }）
planner-day = { $offset ->
    [-2] 前天（{ $date }）
    [-1] 昨天（{ $date }）
    [0] 今天（{ $date }）
    [1] 明天（{ $date }）
    [2] 后天（{ $date }）
   *[other] { $date }（{ $weekday }）
}
planner-day-part = { $day }{ $hours }
planner-part = { $part ->
    [morning] 上午
    [afternoon] 下午
    [evening] 晚上
   *[night] 夜间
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
planner-hours-overnight = {" "}{ $from } 到次日 { $to }{" "}
planner-across-midnight = { $first } { $from } 到{ $last } { $to }{" "}
planner-starting = 大约从 { $time } 开始
planner-on-days = 在{ $days }
planner-mainly-on = 集中在{ $days }
planner-on-some-days = { $total } 天里有 { $count } 天
planner-every-day = { $count ->
    [2] 两天都有
   *[other] 每天都有
}
planner-range = { $low }～{ $high }
planner-amount = { $unit ->
    [mm] {" "}{ $value } 毫米
    [cm] {" "}{ $value } 厘米
    [in] {" "}{ $value } 英寸
    [mph] 每小时 { $value } 英里
   *[kmh] 每小时 { $value } 公里
}

## Temperature and clothes

planner-sky = { $kind ->
    [clear] 晴天
    [overcast] 阴天
    [cloudy] { $name }
    [wet] 有{ $name }
   *[other] { $name }
}
planner-with-sky = { $sky }
planner-overview = { $at }{ planner-be }{ $sky }，气温 { $range }
planner-overview-days = { $at }气温{ planner-be }在 { $range } 之间，白天高温约 { $high }，夜里低温约 { $low }
planner-temperature = { $at }气温{ planner-be } { $range }
planner-feels-like = 体感 { $range }
planner-high = { $at }最高气温{ planner-be } { $value }
planner-low = { $at }最低气温{ planner-be } { $value }
planner-feeling = { $at }{ planner-be }{ $spell ->
    [day] 白天
    [night] 早晚
    [times] 有时
   *[all] {""}
}{ $feel ->
    [freezing] 非常冷
    [cold] 偏冷
    [cool] 有点凉
    [mild] 不冷不热
    [warm] 挺暖和
    [hot] 偏热
   *[scorching] 非常热
}，气温 { $range }
planner-dress = { $feel ->
    [freezing] 建议穿羽绒服，戴上帽子和手套
    [cold] 建议穿厚外套
    [cool] 建议穿长袖，加一件薄外套
    [mild] 穿薄长袖就可以
    [warm] 穿短袖就可以
   *[hot] 建议穿轻薄透气的衣服
}
planner-coat = { $feel ->
    [freezing] 要穿厚一点，羽绒服、帽子和手套都用得上
    [cold] 要穿暖一点，建议穿厚外套
   *[cool] 建议带件薄外套
}
planner-no-coat = 不用穿外套
planner-shorts = 可以穿短袖短裤
planner-no-shorts = 这样穿会冷，{ planner-dress }
planner-layers = 昼夜温差大，最好穿方便增减的衣服

## Rain and snow. $what is rain or snow.

planner-fall = { $what ->
    [snow] 雪
   *[rain] 雨
}
planner-dry = { $at }{ $tense ->
    [past] 没有下
    [typical] 通常不下
   *[future] 应该不会下
}{ planner-fall }
planner-maybe-wet = { $at }可能会下{ planner-fall }
planner-wet = { $at }{ $tense ->
    [past] 下过
    [typical] 往年下过
   *[future] 会下
}{ planner-fall }
planner-wet-kind = { $at }{ $tense ->
    [past] 下过
   *[future] 有
}{ $name }
planner-wet-days = { $at }有 { $count } 天{ $tense ->
    [past] 下过
   *[future] 会下
}{ planner-fall }
planner-all-day = 全天都有
planner-mainly = 集中在{ $times }
planner-on-and-off = { $hours }断断续续
planner-chance = 降水概率 { $percent }%
planner-slight-chance = 降水概率只有 { $percent }%
planner-rain-total = 雨量约{ $amount }
planner-snow-total = { $tense ->
    [typical] 平均
   *[other] {""}
}降雪量约{ $amount }
planner-precipitation = 降水量{ $amount }
planner-and-precipitation = { planner-precipitation }
planner-wet-years = 从往年来看，{ $at }下雨的概率约 { $percent }%
planner-wet-day-count = { $at }{ $tense ->
    [past] 有
   *[other] 大约有
} { $count } 天下雨，总雨量约{ $amount }
planner-falling = { $at }正在下{ $name }
planner-not-falling = { $at }没有下{ planner-fall }
planner-next-wet = 下一场{ planner-fall }预计在{ $at }
planner-stops = { $place }的{ planner-fall }预计{ $day } { $time } 左右会停
planner-goes-on = { $at }的{ planner-fall }看来都不会停

## Sky, sun, wind and humidity

planner-sky-is = { $at }{ planner-be }{ $sky }
planner-sky-word = { $what ->
    [sun] 晴天
    [fog] 雾
    [storm] 雷雨
   *[cloud] 多云或阴天
}
planner-sky-shows = { $at }{ $tense ->
    [past] 有过
   *[other] 预计有
}{ planner-sky-word }
planner-sky-lacks = { $at }{ $tense ->
    [past] 的数据里没有
   *[other] 预计没有
}{ planner-sky-word }
planner-wind = { $at }{ planner-be }{ $strength ->
    [light] 风不大
    [moderate] 有点风
    [strong] 风很大
   *[gale] 风非常强
}
planner-wind-from = { $point ->
   *[0] 北
    [1] 东北
    [2] 东
    [3] 东南
    [4] 南
    [5] 西南
    [6] 西
    [7] 西北
}风
planner-wind-speed = 风力 { $force } 级（{ $speed }）
planner-wind-peak = 最大风力 { $force } 级（{ $speed }）
planner-gusts = 阵风{ $speed }
planner-humidity = { $at }湿度 { $percent }%
planner-mean-humidity = { $at }平均湿度{ planner-be } { $percent }%
planner-humidity-level = { $level ->
    [humid] 比较潮湿
    [dry] 比较干燥
   *[fair] 不干也不湿
}
planner-uv-level = { $level ->
    [low] 弱
    [moderate] 中等
    [high] 强
    [very-high] 很强
   *[extreme] 极强
}
planner-uv = { $at }紫外线指数 { $index }（{ planner-uv-level }）
planner-uv-peak = { $at }紫外线指数最高 { $index }（{ planner-uv-level }）
planner-sunscreen = 出门要做好防晒
planner-no-sunscreen = 不太需要防晒
planner-sunrise = { $at } { $rise } 日出，{ $set } 日落
planner-sunset = { $at } { $set } 日落，日出是 { $rise }
planner-daylight = { $at }白天长 { $hours } 小时 { $minutes } 分，{ $rise } 日出，{ $set } 日落
planner-polar-day = { $at }是极昼，太阳不会下山
planner-polar-night = { $at }是极夜，太阳不会升起

## Advice

planner-umbrella = { $hindrance ->
    [wet] 要，记得带好雨具
    [maybe] 最好带把伞，以防万一
   *[none] 不用带雨具
}
planner-laundry = { $hindrance ->
    [wet] 不太适合，衣服晾在室内比较好
    [maybe] 可以晒，但要注意天气变化
    [damp] 湿气重，衣服不容易干
   *[none] 很适合洗衣晾晒
}
planner-car-wash = { $hindrance ->
    [wet] 不太适合，改天再洗车吧
    [maybe] 可以洗车，但有可能白洗
   *[none] 适合洗车
}
planner-outing = { $hindrance ->
    [wet] 天气不太好，不太适合户外活动
    [maybe] 天气还可以，出门最好带把伞
    [wind] 风有点大，户外活动要注意防风
    [heat] 天气很热，别在户外待太久
    [cold] 可以出门，但要注意保暖
   *[none] 天气不错，适合户外活动
}

## Warnings, of which we have none

planner-service = { $country ->
    [TW] 台湾气象署（cwa.gov.tw）
    [CN] 中央气象台（nmc.cn）
    [HK] 香港天文台（hko.gov.hk）
    [MO] 澳门地球物理气象局（smg.gov.mo）
    [JP] 日本气象厅（jma.go.jp）
    [KR] 韩国气象厅（weather.go.kr）
    [SG] 新加坡气象署（weather.gov.sg）
    [PH] 菲律宾气象局（pagasa.dost.gov.ph）
    [IN] 印度气象局（mausam.imd.gov.in）
    [US] 美国国家气象局（weather.gov）
    [CA] 加拿大环境部（weather.gc.ca）
    [GB] 英国气象局（metoffice.gov.uk）
    [AU] 澳大利亚气象局（bom.gov.au）
    [NZ] 新西兰气象局（metservice.com）
   *[other] 当地气象部门
}
planner-no-warnings = 我没有官方的预警和台风动态，请以{ planner-service }发布的为准
planner-no-closures = 是否停课停工由当地政府发布，我无法判断，也没有官方的预警；预警请查{ planner-service }
planner-model-shows = 气象数据显示，{ $at }{ $wind }
planner-not-all-clear = 就算数字不大，也不代表没有预警或没有危险

## Picking a day, and comparing. $quality is hot, warm, cold, wet, dry, wind, humid, sun or best.

planner-superlative = { $quality ->
    [hot] 最热
    [warm] 最暖和
    [cold] 最冷
    [wet] 雨最多
    [dry] 最干燥
    [wind] 风最大
    [humid] 最潮湿
    [sun] 最早放晴
   *[best] 最适合出门
}
planner-comparative = { $quality ->
    [hot] 热
    [warm] 暖和
    [cold] 冷
    [wet] 雨多
    [dry] 雨少
    [wind] 风大
    [humid] 潮湿
   *[best] 适合出门
}
planner-pick = { $at }，{ planner-superlative }的是{ $day }
planner-even-then = 不过那天也有雨
planner-more = { $at }{ $one }{ planner-be }比{ $other }{ planner-comparative }
planner-less = { $at }{ $one }{ planner-be }{ $quality ->
    [hot] 比{ $other }凉快
    [warm] 比{ $other }冷
    [cold] 比{ $other }暖和
    [wet] 比{ $other }雨少
    [dry] 比{ $other }雨多
    [wind] 比{ $other }风小
    [humid] 比{ $other }干燥
   *[best] 天气不如{ $other }
}
planner-most = { $at }{ $one }{ planner-be }{ planner-superlative }
planner-even = { $at }{ $one }和{ $other }差不多
planner-tied = { $at }{ $one }和{ $other }{ planner-superlative }，两者差不多
planner-gap = { $sign ->
    [same] 一样
    [higher] 高出 { $size }
   *[lower] 低了 { $size }
}
planner-gaps = 最高气温{ $high }，最低气温{ $low }
planner-mean-gaps = 平均高温{ $high }，平均低温{ $low }
planner-fact-chance = 降水概率 { $percent }%
planner-fact-wind = 最大风速{ $speed }
planner-fact-humidity = 湿度 { $percent }%
planner-fact-uv = 紫外线指数 { $index }
planner-fact-snow = 降雪量{ $amount }
planner-fact-air = { $category }，AQI { $aqi }
planner-fact-none = 没有数据

## Air

planner-air = { $at }空气质量{ $category }，美国 AQI { $aqi }
planner-air-at-worst = { $at }空气质量最差时是“{ $category }”，美国 AQI { $aqi }
planner-air-advice = { $risk ->
    [low] 一般人群可以正常进行户外活动
    [some] 儿童、老人和心肺疾病患者应减少剧烈的户外活动
   *[high] 大家都应该减少户外活动
}
planner-mask = { $risk ->
    [low] 就空气来说，不用戴口罩
    [some] 敏感人群建议戴口罩
   *[high] 要，出门请戴口罩
}
planner-pollutant = { $name ->
    [fine] PM2.5
    [coarse] PM10
   *[ozone] 臭氧
} { $value } { $unit }
planner-cleanest = { $at }的空气{ $count ->
    [2] 比较好
   *[other] 最好
}

## About the data

planner-no-data = { $at }没有这项数据
planner-unmeasured = 我没有花粉、气压、露点、海浪和潮汐的数据，只能提供一般天气
planner-typical = 日期太远，还没有预报，以上是过去十年同期的平均值
planner-partly-typical = 后面的日子超出预报范围，用的是过去十年同期的平均值
planner-gaps-in-data = 部分时段没有数据，以上数字不含那些时段
planner-stands-in = 这里以{ $place }代表{ $whole }，其他地方可能不同
planner-stale = 目前连不上天气服务，这是 { $count } { $unit ->
    [minute] 分钟
    [hour] 小时
   *[day] 天
}前的数据
