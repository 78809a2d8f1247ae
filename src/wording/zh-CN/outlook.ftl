# Storm tracks, confidence, decades, local air and the night sky: for tool results and for answers.

## Storm tracks

outlook-storm-title = { $level ->
    [0] 热带低压 { $name }
    [1] 轻度台风{ $name }
    [2] 中度台风{ $name }
   *[3] 强烈台风{ $name }
}
outlook-storm = { $title }（风速 { $wind } m/s）的中心 { $fixed } 在{ $area }{ $point ->
    [0] 以北
    [1] 东北方
    [2] 以东
    [3] 东南方
    [4] 以南
    [5] 西南方
    [6] 以西
   *[7] 西北方
} { $km } 公里，{ $course ->
    [unknown] 没有预报路径
    [approaching] 到预报结束的 { $time } 仍在靠近，届时距离 { $closest } 公里
    [leaving] 预报不会再靠近
   *[passing] 预计 { $time } 前后最近，距离 { $closest } 公里，误差约 { $error } 公里
}。
outlook-storm-and-gales = { $storm }{ $gales }。
outlook-gales-would = 按预报路径，{ $area }约 { $time } 起在七级风圈内
outlook-gales-could = 路径若有偏差，{ $area }可能从 { $time } 起进入七级风圈
outlook-gales-would-not = 到 { $time } 为止，七级风圈预报不会到达{ $area }
outlook-gales-unknown = 无法判断七级风圈会不会到达{ $area }
outlook-storm-line = ⚠ { $title }：{ $gales }（台湾中央气象署的路径预报，不是预警）
outlook-storms-none = 台湾中央气象署的数据里，西北太平洋目前没有台风或热带低压。
outlook-storms-source = 距离是按台湾中央气象署的路径预报推算的。路径不是预警，风圈外也可能有暴雨。
outlook-storms-unchecked = 无法查询台风路径（{ $detail }），不能排除有台风。请见 https://www.cwa.gov.tw/
outlook-storms-old = 气象署的文件停在 { $date }，有台风时才会更新
outlook-storms-elsewhere = 我只有西北太平洋的台风路径，而预警要等风暴靠近才会发布。
outlook-storms-credit = { $credit }；台风路径：台湾中央气象署
outlook-track-forecast = 预报路径

## How sure a forecast is. $level is 0 for low, 1 for medium and 2 for high.

outlook-text-doubt = { $level ->
    [0] { $date } 起只是趋势，不给降雨时段与雨量
   *[1] { $date } 起仍可能变化
}
outlook-doubt = { $level ->
    [0] 一周以后的预报只是趋势，下雨的时段和雨量还说不准
   *[1] 四天以后的预报仍可能变化
}
outlook-tendency = { $at }{ $verdict ->
    [yes] 趋势上偏向会{ outlook-falls }
    [maybe] 有可能{ outlook-falls }
   *[no] 趋势上偏向{ outlook-stays-off }
}
outlook-falls = { $what ->
    [snow] 下雪
   *[rain] 下雨
}
outlook-stays-off = { $what ->
    [snow] 不会下雪
   *[rain] 不会下雨
}
outlook-no-amount = { $at }会下多少，现在还说不准
outlook-confidence = { $level ->
    [0] { $at }的预报只能当趋势看，临近时请再查一次
    [1] { $at }的预报可以参考，但仍可能变化
    [2] { $at }的预报算是比较可靠的，不过阵雨的时间和地点仍可能有出入
    [past] { $at }已经过去，不是预报；是不是实测请看数据来源
   *[typical] { $at }还没有预报，只有往年的平均
}
outlook-confidence-rule = 我只按天数判断，没有准确率的数字：3 天内比较可靠，4 到 7 天可能变化，更远只是趋势

## Decades, frost and records

outlook-trend-source = { $years } 每十年的变化，{ $model } 模式数据
outlook-trend-of = { $variable ->
    [precipitation] 平均总降水量
   *[temperature] 平均气温
}
outlook-trend-change = 每十年 { $change }
outlook-trend-unclear = 没有明显的变化
outlook-trend-note = 这是约 25 公里范围的模式估计值，不含城市热岛，早年的数字也比较不确定
outlook-trend-too-short = 趋势至少要有 { $count } 个完整的年份，请从更早的年份算起。
outlook-trend = 从 { $first } 年以来，{ $at }{ $side ->
    [warmer] 越来越暖，每十年约升高
    [colder] 越来越冷，每十年约降低
    [wetter] 雨越来越多，每十年约增加
   *[drier] 雨越来越少，每十年约减少
} { $change }
outlook-no-trend = { $at }的{ $variable ->
    [precipitation] 雨量
   *[temperature] 气温
}从 { $first } 年以来没有明显的变化：每年的起伏比长期的趋势大
outlook-trend-ends = { $early } 年平均 { $then }，{ $late } 年平均 { $now }
outlook-frost-winters = { $total } 个冬天里有 { $count } 个出现霜冻（最低温在冰点以下）
outlook-frost-date = { $which ->
    [first] 初霜
   *[last] 终霜
}通常在 { $usual } 前后（最早 { $earliest }，最晚 { $latest }）
outlook-frost = { $place }最近 { $frost }
outlook-frost-note = 气温略高于冰点时地面也可能结霜，请多留一点余地
outlook-record = { $at }有记录以来{ $name ->
    [hottest] 最热
    [coldest] 最冷
   *[wettest] 雨最多
}的一天是 { $date }，{ $value }
outlook-record-source = 这是{ $station }观测站 { $first } 到 { $last } 年的观测{ $missing ->
    [0] {""}
   *[other] ，其中 { $missing } 天缺数据
}
outlook-no-records = 无法提供那里的历史纪录：这需要观测站完整的观测，而那里没有可用的（只有香港和美国的观测站提供）。指定一个年份，我可以查那年最热或最冷的一天。

## Air

outlook-air-scale = { $scale ->
    [taiwan] 台湾 AQI
    [china] 中国 AQI
    [hong_kong] 香港 AQHI
   *[europe] 欧洲 AQI
}
outlook-air-taiwan = { $band ->
    [good] 良好
    [moderate] 普通
    [unhealthy_for_sensitive] 对敏感人群不健康
    [unhealthy] 对所有人群不健康
    [very_unhealthy] 非常不健康
   *[hazardous] 危害
}
outlook-air-china = { $band ->
    [excellent] 优
    [good] 良
    [lightly_polluted] 轻度污染
    [moderately_polluted] 中度污染
    [heavily_polluted] 重度污染
   *[severely_polluted] 严重污染
}
outlook-air-hong_kong = { $band ->
    [low] 健康风险低
    [moderate] 健康风险中
    [high] 健康风险高
    [very_high] 健康风险甚高
   *[serious] 健康风险严重
}
outlook-air-europe = { $band ->
    [good] 良好
    [fair] 尚可
    [moderate] 中等
    [poor] 差
    [very_poor] 很差
   *[extremely_poor] 极差
}
outlook-air-note = { $scale } 是由模式数据估算的，不是官方数值
outlook-air = { $at }空气质量{ $spread ->
    [many] 最差时为
   *[one] 为
}“{ $category }”，估计{ $scale } { $value }（美国 AQI { $aqi }）
outlook-pollen-level = { $level ->
    [0] 低
    [1] 中等
    [2] 高
   *[3] 非常高
}
outlook-no-pollen = { $at }没有桤木、桦树、禾草、艾蒿、橄榄或豚草的花粉
outlook-air-estimate = 估计{ $scale } { $value }
outlook-pollen = { $name }{ $level }（{ $value }）

## Heights, degree days, the moon and twilight

outlook-height = 这是海拔 { $height } 的数值{ $ground ->
    [high] ，山顶的风可能更强
   *[low] {""}
}
outlook-ground = 这是海拔高度，当地的海拔是 { $height }
outlook-text-base = 度日以日均温 { $base } 为基准
outlook-degree-days = { $at }{ $name }是 { $value }
outlook-moon = { $level ->
    [0] 新月
    [1] 蛾眉月
    [2] 上弦月
    [3] 盈凸月
    [4] 满月
    [5] 亏凸月
    [6] 下弦月
   *[7] 残月
}，亮面 { $percent }%
outlook-moon-at = { $at }月相是{ outlook-moon }
outlook-next-moons = 下次满月 { $full }，下次新月 { $new }
outlook-moons-to-come = 下次满月是{ $full }，下次新月是{ $new }
outlook-twilight = { $morning } 天亮、{ $evening } 天黑（民用晨昏蒙影）
outlook-twilight-none = 没有民用晨昏蒙影的起止
outlook-dark = { $morning } 以前与 { $evening } 以后全黑
outlook-dark-none = 整夜不会全黑
