# Official warnings. A link ends its line, so that no full stop sticks to it.

warning-source = 官方预警
warning-credit = 数据来源 { $agency }
warning-from = { $time } 起
warning-until = 至 { $time }
warning-issued = { $issuer } { $time } 发布
warning-words = 发布单位原文：「{ $words }」

warning-in-force = { $area }目前有这些官方预警：
warning-only-others = { $area }目前没有{ $detail }预警，但有其他预警：
warning-only-watch = { $area }目前发布的是观察预警（watch），还不是警报：
warning-none = 根据{ $agency }，{ $area }目前没有生效中的天气预警。
warning-covers = 查询范围是{ $detail }，其他灾害的预警无法排除。
warning-other-hazard = 无法得知{ $area }是否有{ warning-hazard }预警：我查的数据源不涵盖这一类。请查看{ $agency }：{ $link }
warning-more = 完整内容：{ $link }
warning-unchecked = 无法确认{ $area }的官方预警（{ $detail }），可能有预警生效中。请查看{ $agency }：{ $link }
warning-incomplete = { $area }可能还有其他预警（{ $detail }）。请查看{ $agency }：{ $link }
warning-not-covered = 无法得知{ $area }是否有预警：我只查得到台湾、香港、日本和美国的。请查看{ $agency }：{ $link }
warning-only-now = 这是目前的情况，之后仍可能发布预警。
warning-day-off = 我无法得知是否停工停课，请以当地政府的公告为准。
warning-day-off-taiwan = 我无法得知是否停班停课。各县市政府的决定公布在人事行政总处：{ $link }
warning-day-off-note = 这份数据不含停班停课公告：{ $link }

warning-hazard = { $kind ->
    [typhoon] 台风
    [tornado] 龙卷风
    [thunderstorm] 雷雨
    [rain] 暴雨
    [flood] 洪水
    [wind] 大风
    [snow] 大雪
    [cold] 低温
    [heat] 高温
    [fog] 大雾
    [landslide] 泥石流
    [tsunami] 海啸
    [fire] 火灾
   *[other] 这类
}
warning-issuer = { $key ->
    [TW-flood] 台湾水利署
    [TW-landslide] 台湾农村发展及水土保持署
   *[other] { $agency }
}

warning-off = 此功能已关闭，可用 --warnings on 开启
warning-unreachable = 连不上数据源
warning-refused = 数据源返回 HTTP { $status }
warning-garbled = 无法解读数据源的响应
warning-slow = 数据源未及时响应
warning-near-border = 这个坐标靠近边界，可能在另一侧
warning-one-town = 只查了{ $area }，请指定城镇

warning-centre = { $place }中心点
warning-district = { $place }所在的预报区
warning-taiwan = 台湾
warning-hong-kong = 香港
warning-agency = { $country ->
    [TW] 中央气象署（经 NCDR）
    [HK] 香港天文台
    [JP] 日本气象厅（気象庁）
    [US] 美国国家气象局（NWS）
    [CN] 中国气象局
    [MO] 澳门地球物理气象局
   *[other] 当地气象部门
}

warning-doctor = 预警
warning-doctor-off = 已关闭，可用 --warnings on 开启。
warning-doctor-nowhere = 未检查：需要先设置地点。
warning-doctor-elsewhere = 你的地点不在覆盖范围内。请查看{ $agency }：{ $link }
warning-doctor-good = { $agency }：{ $count } 条生效中
warning-doctor-bad = { $agency }：{ $why }。请检查网络；若设置了 WEATHER_AGENT_WARNINGS_URL，也请检查它。
