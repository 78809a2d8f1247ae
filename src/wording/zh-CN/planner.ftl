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
    [than] 是的
    [need] 要
    [umbrella] 要
    [wind] 是的
    [hot] 是的
    [cold] 是的
    [suit] 可以
    [outing] {""}
   *[other] { $tense ->
        [future] 会
       *[other] { $kind ->
            [event] 有
           *[state] 是的
        }
    }
}
planner-no = { $kind ->
    [frost] { $tense ->
        [past] 没有结霜或结冰
       *[other] 不会结霜或结冰
    }
    [than] 没有
    [need] 不用
    [umbrella] {""}
    [wind] {""}
    [hot] 不算热
    [cold] 不算冷
    [suit] 不太适合
    [outing] 不太适合
   *[other] { $tense ->
        [future] 不会
       *[other] { $kind ->
            [event] 没有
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
    [suit] 只有{ $labels }适合
    [outing] 只有{ $labels }适合
   *[other] 主要是{ $labels }
}
planner-those = 是{ $labels }
planner-maybe-those = { $labels }有可能
planner-none-of-those = 都没有
planner-quote = “{ $words }”

## Places, times and amounts

planner-at = { $place }{ $when }
planner-place-and-day = { $place }{ $day }
planner-now = 现在
planner-later = 接下来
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
planner-led = { $time }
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
planner-range = {" "}{ $low }～{ $high }
planner-amount = { $kind ->
    [tight] {" "}{ $value }{ $unit }
    [mm] {" "}{ $value } 毫米
    [cm] {" "}{ $value } 厘米
    [m] {" "}{ $value } 米
    [km] {" "}{ $value } 公里
    [in] {" "}{ $value } 英寸
    [ft] {" "}{ $value } 英尺
    [mi] {" "}{ $value } 英里
    [kmh] 每小时 { $value } 公里
    [mph] 每小时 { $value } 英里
    [ms] 每秒 { $value } 米
    [kn] {" "}{ $value } 节
    [Bft] {" "}{ $value } 级
    [hPa] {" "}{ $value } 百帕
    [h] {" "}{ $value } 小时
    [s] {" "}{ $value } 秒
   *[other] {" "}{ $value } { $unit }
}
planner-tonight = 今晚（{ $date }）到清晨
planner-so-far = { $day }到目前为止
planner-over-a-year = 全年

## Any figure. $spread is one for a moment, and many for a longer time.

planner-name = { $variable ->
    [temp_min] { $spread ->
        [one] 气温
       *[many] 最低气温
    }
    [temp_max] { $spread ->
        [one] 气温
       *[many] 最高气温
    }
    [feels_like] 体感温度
    [precipitation] 雨量
    [snowfall] 降雪量
    [wind_speed_max] { $spread ->
        [one] { planner-wind-measure }
       *[many] 最大{ planner-wind-measure }
    }
    [wind_gusts_max] 最大阵风
    [uv_index_max] { $spread ->
        [one] 紫外线指数
       *[many] 紫外线指数最高
    }
    [visibility] { $spread ->
        [one] 能见度
       *[many] 最低能见度
    }
    [humidity] { planner-mean-name }
    [pressure] { planner-mean-name }
    [dew_point] { planner-mean-name }
    [cloud_cover] { planner-mean-name }
    [wave_height] { $spread ->
        [one] 浪高
       *[many] 最大浪高
    }
    [aqi] 美国 AQI
    [freezing_level] { $spread ->
        [one] { $word }
       *[many] 最低零度层高度
    }
    [ozone] 臭氧
   *[other] { $word }
}
planner-mean-name = { $spread ->
    [one] { $word }
   *[many] 平均{ $word }
}
planner-wind-measure = { $measure ->
    [force] 风力
   *[speed] 风速
}
planner-extreme-name = { $extreme ->
    [highest] 最高
   *[lowest] 最低
}{ $word }
planner-figure = { $at }{ $name }{ planner-be }{ $value }
planner-fact = { $name }{ $value }
planner-with-fact = { $name }{ $value }
planner-relation = { $relation ->
    [above] 超过{ $value }
    [atleast] 达到{ $value }
    [below] 低于{ $value }
   *[atmost] 在{ $value } 以下
}
planner-bound-met = { planner-relation }
planner-only-then = 但只有{ $times }是这样
planner-not-throughout = 但不是一直如此
planner-bound-missed = 没有{ planner-relation }

## Temperature and clothes

planner-sky = { $kind ->
    [clear] 晴天
    [overcast] 阴天
    [cloudy] { $name }
    [wet] 有{ $name }
   *[other] { $name }
}
planner-with-sky = { $sky }
planner-overview = { $at }{ planner-be }{ $sky }，气温{ $range }
planner-temperature = { $at }气温{ planner-be }{ $range }
planner-day-range = { $at }气温{ $range }
planner-feels-like = 体感{ $range }
planner-feeling = { $at }{ planner-be }{ $spell ->
    [day] 白天
    [night] 早晚
    [times] 有时
   *[all] {""}
}{ $feel ->
    [freezing] 非常冷
    [cold] 偏冷
    [cool] 有点凉
    [mild] 温度适中
    [warm] 挺暖和
    [hot] 偏热
   *[scorching] 非常热
}，气温{ $range }
planner-frost = { $at }{ $tense ->
    [past] 冷到可能结霜、结冰
   *[other] 会冷到结霜、结冰
}
planner-no-frost = { $at }{ planner-be }都在零度以上
planner-dress = { $feel ->
    [freezing] 建议穿羽绒服，戴上帽子和手套
    [cold] 建议穿厚外套
    [cool] 建议穿长袖，加一件薄外套
    [mild] 穿薄长袖就可以
    [warm] 穿短袖就可以
   *[hot] 建议穿轻薄透气的衣服
}
planner-coat = { $feel ->
    [freezing] 羽绒服、帽子和手套都用得上
    [cold] 建议穿厚外套
   *[cool] 建议带件薄外套
}
planner-no-coat = 这个温度用不到外套
planner-heavy-coat = { $garment }用得上
planner-no-heavy-coat = 还用不上{ $garment }，{ planner-dress }
planner-next-time = { $place }最早符合条件的是{ $time }
planner-longest-of = 共有 { $count } 段，最长的是{ $time }
planner-shorts = 短袖短裤就很合适
planner-no-shorts = 这样穿会冷，{ planner-dress }
planner-layers = 昼夜温差大，最好穿方便增减的衣服
planner-means = 白天高温约{ $high }，夜里低温约{ $low }
planner-means-and-mean = { planner-means }，平均{ $mean }
planner-felt = { $at }体感温度{ planner-be }{ $felt }，实际气温{ $real }
planner-swing = { $at }温差{ planner-be }约{ $swing }，最低{ $low }，最高{ $high }
planner-mean-swing = 平均来说，{ planner-swing }

## Rain and snow. $what is rain or snow.

planner-fall = { $what ->
    [snow] 雪
    [either] 雨或雪
   *[rain] 雨
}
planner-dry = { $at }{ $tense ->
    [past] 没有下
    [typical] 通常不下
   *[future] 应该不会下
}{ planner-fall }
planner-maybe-wet = { $at }可能会下{ planner-fall }
planner-ice = 有冻雨
planner-ice-on = { $days }有冻雨
planner-wet = { $at }{ $tense ->
    [past] 下过
    [typical] 往年下过
   *[future] 会下
}{ planner-fall }
planner-wet-kind = { $at }{ $tense ->
    [past] 下过
   *[future] 有
}{ $name }
planner-all-day = 全天都有
planner-mainly = 集中在{ $times }
planner-on-and-off = { $hours }断断续续
planner-on-and-off-all-day = 整天断断续续
planner-chance = 降水概率{ $percent }
planner-slight-chance = 降水概率只有{ $percent }
planner-rain-total = 雨量约{ $amount }
planner-to-come = 接下来还有约{ $amount }
planner-snow-total = { $tense ->
    [typical] 平均
   *[other] {""}
}降雪量约{ $amount }
planner-precipitation = 降水量{ $amount }
planner-wet-years = 从往年来看，{ $at }下雨的概率约{ $percent }
planner-wet-day-count = { $at }{ $tense ->
    [past] 有
   *[other] 大约有
} { $count } 天下雨，总雨量约{ $amount }
planner-falling = { $at }正在下{ $name }
planner-not-falling = { $at }没有下{ planner-fall }
planner-next-wet = 下一场{ planner-fall }预计在{ $at }
planner-stops = { $place }的{ planner-fall }{ $tense ->
    [past] 在{ $day } { $time } 左右停了
   *[other] 预计{ $day } { $time } 左右会停
}
planner-goes-on = { $at }的{ planner-fall }看来都不会停
planner-snow-instead = { $snow }而非下雨
planner-stays-dry = { planner-dry }
planner-rainfall = { $at }{ $tense ->
    [future] 预计
    [typical] 通常
   *[other] {""}
}{ $what ->
    [mixed] 降水量
   *[rain] 雨量
}共{ $amount }
planner-over-wet-days = 有 { $count } { planner-days-word }下雨
planner-days-word = 天
planner-with-snow = 其中降雪{ $amount }
planner-wet-already = { $at }已经在下{ planner-fall }

## Sky, sun, wind and humidity

planner-sky-is = { $at }{ planner-be }{ $sky }
planner-sky-word = { $what ->
    [sunny] 晴天
    [fog] 雾
    [thunder] 雷雨
    [hail] 冰雹
   *[cloudy] 多云或阴天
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
planner-wind-from = 刮{ $point }风
planner-wind-speed = { planner-wind-measure }{ $speed }
planner-wind-peak = 最大{ planner-wind-measure }{ $speed }
planner-gusts = 阵风{ $speed }
planner-humidity-level = { $level ->
    [humid] 比较潮湿
    [dry] 比较干燥
   *[fair] 不干也不湿
}
planner-uv-level = （{ $level ->
    [low] 弱
    [moderate] 中等
    [high] 强
    [veryhigh] 很强
   *[extreme] 极强
}）
planner-sunrise = { $at } { $rise } 日出，{ $set } 日落
planner-sunset = { $at } { $set } 日落，日出是 { $rise }
planner-daylight = { $at }白天长 { $hours } 小时 { $minutes } 分，{ $rise } 日出，{ $set } 日落
planner-polar-day = { $at }是极昼，太阳不会下山
planner-polar-night = { $at }是极夜，太阳不会升起
planner-sky-may-show = { $at }可能有{ planner-sky-word }
planner-unrecorded = 无法判断{ $at }是否有{ planner-sky-word }：{ $what ->
    [hail] 数据不记录冰雹
   *[other] 只有预报和最近几周的数据会记录雾和雷雨
}
planner-point = { $point ->
   *[0] 北
    [1] 东北
    [2] 东
    [3] 东南
    [4] 南
    [5] 西南
    [6] 西
    [7] 西北
}
planner-wind-blows = { $at }{ planner-be }刮{ $point }风
planner-with-force = { $speed }（{ $force } 级）
planner-gusts-reach = { $at }最大阵风{ planner-be }{ $speed }
planner-steady-wind = { $wind }

## Advice. $verdict is yes, maybe or no.

planner-sunscreen = { $verdict ->
    [yes] 出门要做好防晒
   *[no] 不太需要防晒
}
planner-umbrella = { $verdict ->
    [yes] 记得带雨具
    [maybe] 最好带把伞，以防万一
   *[no] 不用带雨具
}
planner-laundry = { $verdict ->
    [yes] 很适合洗衣晾晒
    [no] 衣服晾在室内比较好
   *[maybe] { $hindrance ->
        [maybewet] 可以晒，但要注意天气变化
       *[other] 可以晒，但干得比较慢
    }
}
planner-car-wash = { $verdict ->
    [yes] 适合洗车
    [maybe] 可以洗车，但有可能白洗
   *[no] 改天再洗车吧
}
planner-outing = { $hindrance ->
    [warning] 那段时间有官方预警，不要安排户外活动
    [thunder] 有雷雨，待在空旷处不安全
    [gale] 风太强，别待在户外
    [extremeheat] 高温有危险，别待在户外
    [wet] 户外活动恐怕会淋湿
    [maybewet] 天气还可以，出门最好带把伞
    [wind] 风有点大，户外活动要留意
    [heat] 天气很热，别在户外待太久
    [cold] 可以出门，但要注意保暖
   *[none] 天气不错，适合户外活动
}
planner-in-daytime = 白天{ $advice }
planner-watering = { $verdict ->
    [yes] 没有雨水帮忙，得自己浇水
    [maybe] 也许会有雨，可以晚点再决定要不要浇水
   *[no] 雨水会帮你浇
}

## The figures beside a question about warnings

planner-no-past-warnings = 我没有过去的预警、台风或停课停工记录
planner-model-shows = 气象数据显示，{ $at }{ $facts }
planner-not-all-clear = 就算数字不大，也不代表没有预警或没有危险

## Days that meet a condition

planner-kind-of-day = { $kind ->
    [wet] 下雨
    [dry] 没下雨
    [sunny] 出太阳
    [frosty] 低于冰点
    [snowy] 下雪
    [thunder] 有雷雨
   *[foggy] 起雾
}
planner-condition = { $name }{ planner-relation }{" "}
planner-limit = { $name }{ planner-relation }{" "}
planner-there-be = { $tense ->
    [past] 有
   *[other] 预计有
}
planner-day-count = { $at }{ planner-there-be } { $count } 天{ $condition }
planner-namely = { $count ->
    [1] 就是
   *[other] 分别是
}{ $days }
planner-such-days = { $at }，{ $tense ->
    [past] {""}
   *[other] 预计
}{ $condition }的是{ $days }
planner-such-day = { $at }{ $which ->
    [first] 第一次
    [next] 下一次
   *[last] 最近一次
}{ $condition }是在{ $day }
planner-days-ago = 距今 { $count } 天
planner-no-such-day = { $at }{ $tense ->
    [past] {""}
   *[other] 预计
}没有一天{ $condition }
planner-run = { $at }最长连续 { $count } 天{ $condition }
planner-first-hour = { $at }{ $condition }是从 { $time } 左右开始
planner-not-searched = 无法判断{ $at }的情形：那些日子没有记录，也还没有预报
planner-year-count = { $at }，这几年里有 { $count } 年{ $condition }
planner-years-looked-at = 查的是 { $first } 年到 { $last } 年

## Picking, and comparing. $quality is an adjective, or high or low for the variable $name.

planner-superlative = { $quality ->
    [hot] 最热
    [warm] 最暖和
    [cool] 最凉快
    [cold] 最冷
    [wet] 雨最多
    [dry] 雨最少
    [wind] 风最大
    [calm] 风最小
    [humid] 最潮湿
    [snow] 雪最多
    [sun] 最晴朗
    [dull] 最阴沉
    [high] { $name }最高
    [low] { $name }最低
    [washing] 最适合晒衣服
    [clean] 空气最好
    [worst] 天气最差
   *[best] 最适合出门
}
planner-comparative = { $quality ->
    [hot] 热
    [warm] 暖和
    [cool] 凉快
    [cold] 冷
    [wet] 多雨
    [dry] 少雨
    [wind] 风大
    [calm] 风小
    [humid] 潮湿
    [snow] 多雪
    [sun] 晴朗
    [dull] 阴沉
    [high] { $name }高
    [low] { $name }低
    [washing] 适合晒衣服
    [clean] 空气好
    [worst] 不适合出门
   *[best] 适合出门
}
planner-pick = { $at }{ planner-be }{ planner-superlative }的{ planner-grain }是{ $label }
planner-even-then = 不过那天也不算理想
planner-all-days-fair = { $count ->
    [2] 其实两天
   *[other] 其实每天
}天气都很好
planner-more = { $at }{ $one }{ planner-be }比{ $other }{ planner-comparative }
planner-most = { $at }{ $one }{ planner-be }{ planner-superlative }
planner-even = { $at }{ $one }和{ $other }差不多
planner-all-fair = { $at }天气都很好
planner-all-dry = { $at }{ $tense ->
    [past] 都没有下雨
   *[other] 应该都不会下雨
}
planner-tied = { $at }{ $one }和{ $other }{ planner-superlative }，两者差不多
planner-gap = { $sign ->
    [same] 一样
    [higher] 高出{ $size }
   *[lower] 低了{ $size }
}
planner-gaps = 最高气温{ $high }，最低气温{ $low }
planner-mean-gaps = 平均高温{ $high }，平均低温{ $low }
planner-fact-chance = 降水概率{ $percent }
planner-fact-none = 没有数据
planner-grain = { $grain ->
    [hour] 时候
   *[other] {""}
}
planner-no-fair-day = { $at }没有适合户外活动的日子
planner-more-of-two = { $at }{ $one }{ planner-be }{ $quality ->
    [high] { $name }比较高
    [low] { $name }比较低
    [wind] 风比较大
    [calm] 风比较小
    [wet] 雨比较多
    [dry] 雨比较少
    [clean] 空气比较好
   *[other] 比较{ planner-comparative }
}
planner-only-just = 不过差距很小
planner-by = 相差{ $size }

## Windows

planner-best-time = { $place }最适合的时段是{ $time }
planner-longest-time = { $place }符合条件最久的是{ $time }
planner-no-time = { $at }没有符合条件的时段
planner-unknown-time = { $at }的数据不足，无法判断有没有符合条件的时段
planner-other-times = 其他可以的时段有{ $times }{ $more ->
    [0] {""}
   *[other] ，另外还有 { $more } 段
}
planner-closest-time = 最接近的是{ $time }，但做不到{ $what }
planner-can = { $verdict ->
    [yes] 可以
    [no] 不太适合
   *[other] 无法判断
}
planner-matching-hours = { $at }的 { $searched } 小时中，有 { $count } 小时符合
planner-terms = 找的是至少 { $count } 小时：{ $terms }
planner-margin = { $side ->
    [before] 之前
   *[after] 之后
} { $count } 小时{ $terms }
planner-activity-terms = { $activity }{ planner-terms }
planner-at-range = 气温 { $range }
planner-verdict = { $verdict ->
    [yes] 是的
    [no] 不是
    [maybe] 有可能
   *[cannottell] 无法判断
}
planner-within-limit = { $verdict ->
    [yes] 可以，在你的标准之内
    [no] 不行，不符合你的标准
    [maybe] 有可能
   *[cannottell] 无法判断
}
planner-facts-at = { $at }{ $facts }
planner-in-all = { $of ->
    [places] { $count ->
    [2] 两地都是
   *[other] { $count } 个地方都是
}
   *[other] 全都是
}
planner-in-none = { $of ->
    [places] { $count ->
    [2] 两地都不符合
   *[other] { $count } 个地方都不符合
}
   *[other] 全都不符合
}
planner-in-these = { $verdict ->
    [no] { $those }不符合
    [cannottell] 因为缺少{ $those }的数据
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
    [no] 无雨
   *[cannottell] { planner-not-known }
}
planner-happens = { $verdict ->
    [yes] 有
    [maybe] 可能有
    [no] 无
   *[cannottell] 不知是否有
}{ $kind ->
    [snowy] 雪
    [thunder] 雷
   *[fog] 雾
}
planner-not-known = 无法得知
planner-alike = { $at }的{ $variable ->
    [precipitation] 雨量
    [wind_speed_max] 风速
    [humidity] 湿度
   *[temperature] 气温
}和{ $other }差不多
planner-ahead = { $at }的{ $variable ->
    [precipitation] 雨量
    [wind_speed_max] 风速
    [humidity] 湿度
   *[temperature] 平均气温
}比{ $other }{ $side ->
    [more] 高
   *[less] 低
} { $gap }
planner-days-meeting = { $at }的 { $total } 天中，有 { $count } 天{ $conditions }
planner-spell-ends = { $place }预计{ $day }起不再{ $kind ->
    [hot] 炎热
   *[cold] 寒冷
}
planner-spell-lasts = { $place }到预报的最后一天{ $until }都还是{ $kind ->
    [hot] 炎热
   *[cold] 寒冷
}
planner-turns = { $place }{ $day }会{ $side ->
    [warmer] 回暖，比{ $since }高
   *[colder] 降温，比{ $since }低
} { $by }
planner-no-turn = { $place }到{ $until }都看不到明显的{ $side ->
    [warmer] 回暖
   *[colder] 降温
}

## Usual weather

planner-usual-warmth = { $at }通常白天高温约{ $high }，夜里低温约{ $low }，平均{ $mean }
planner-usual-rain = { $at }雨量通常约{ $amount }，平均有 { $count } 天下雨
planner-usual-wet-years = { $at }，往年 { $total } 年里有 { $count } 年下雨
planner-usual-snow = { $at }降雪量通常约{ $amount }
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
    [temperature] 气温
   *[other] 雨量
}{ $side ->
    [same] 跟往年同期一样
   *[other] 接近往年同期，只略微{ planner-side }{ $size }
}
planner-against-usual = { $at }{ $what ->
    [temperature] 气温
    [snowfall] 降雪量
   *[other] 雨量
}{ $own }，往年平均是{ $usual }
planner-no-departure = 那些日子还没有预报，无法跟往年比较
planner-no-normal = 这一项无法提供往年的平均，我只有气温、雨量和降雪的平均值

## Air

planner-air = { $at }空气质量{ $category }，美国 AQI { $aqi }
planner-air-at-worst = { $at }空气质量最差时是“{ $category }”，美国 AQI { $aqi }
planner-air-advice = { $verdict ->
    [no] 一般人可以正常在户外活动
    [maybe] 小孩、老人和心肺不好的人，户外活动别太剧烈
   *[yes] 大家都应该减少户外活动
}
planner-mask = { $verdict ->
    [no] 就空气来说，没有必要戴口罩
    [maybe] 体质敏感的人建议戴口罩
   *[yes] 出门请戴口罩
}
planner-pollen = { $at }的花粉浓度：{ $facts }
planner-no-pollen = 没有{ $at }的花粉数据：花粉只涵盖欧洲，而且只有未来几天

## About the data

planner-no-data = { $at }没有这项数据
planner-typical = 日期太远，还没有预报，以上是过去十年同期的平均值
planner-partly-typical = 后面的日子超出预报范围，用的是过去十年同期的平均值
planner-gaps-in-data = 部分时段没有数据，以上数字不含那些时段
planner-missing-days = { $days }的数据不全
planner-as-far-as-known = 但这只是有数据的时段，所以无法确定
planner-stands-in = 这里以{ $place }代表{ $whole }，其他地方可能不同
planner-stale = 目前连不上天气服务，这是 { $count } { $unit ->
    [minute] 分钟
    [hour] 小时
   *[day] 天
}前的数据
planner-namesake = 这里查的是{ $place }；另外还有{ $other }

## Without weather

planner-unread = 我看不懂{ $words }，所以无法回答这个问题；语言模型可以回答这类问题（见 --model）。以下是看得懂的部分：
planner-halt = 我无法判断会不会取消、延误或封闭，请以主办或运营单位的公告为准。
planner-home = 好，{ $place }。这次对话里没说地点的话，就查这里。
planner-thanks = 不客气。
planner-which = 你说的“{ $name }”是哪一个？请回答编号，或说它在哪里。
planner-no-place = 不是地名，是在问天气
planner-help = 我可以查各地的天气、空气质量和海况，从 1940 年到未来两周都行。例如：
    {"- "}明天上下班会下雨吗？
    {"- "}周末杭州和南京哪里比较暖？
    {"- "}周五去成都三天，要带什么衣服？
    {"- "}西安上次下雨是哪天？
    {"- "}昆明通常几月雨最多？
planner-beyond = { $limit ->
    [record] 无法提供这项纪录：我只有香港和美国气象站的最高温、最低温和最大雨量纪录。指定一个年份，我可以查那年最热或最冷的一天。
    [search] 无法搜索整个区域的天气。给我十个以内的地点，我可以帮你比较。
    [storm] 无法知道台风或风灾是哪一天。给我日期，我可以查那天的风雨。
   *[nature] 这个我无法判断：我有天气、空气和海况的数据，但没有花期、红叶、潮汐、日月食、流星和地面的数据。
}
planner-foreign = 我看不懂这种语言：内置的规则只会中文和英文。语言模型可以回答（见 --model）。
