# Official warnings. A link ends its line, so that no full stop sticks to it.

warning-source = 官方警特報
warning-credit = 資料來源 { $agency }
warning-from = { $time } 起
warning-until = 至 { $time }
warning-issued = { $issuer } { $time } 發布
warning-words = 發布單位原文：「{ $words }」

warning-in-force = { $area }目前有這些官方警特報：
warning-only-others = { $area }目前沒有{ $detail }警特報，但有其他警特報：
warning-only-watch = { $area }目前發布的是觀察預警（watch），還不是警報：
warning-none = 根據{ $agency }，{ $area }目前沒有生效中的天氣警特報。
warning-covers = 查詢範圍是{ $detail }，其他災害的警報無法排除。
warning-other-hazard = 無法得知{ $area }是否有{ warning-hazard }警報：我查的資料來源不涵蓋這一類。請查看{ $agency }：{ $link }
warning-more = 完整內容：{ $link }
warning-unchecked = 無法確認{ $area }的官方警特報（{ $detail }），可能有警特報生效中。請查看{ $agency }：{ $link }
warning-incomplete = { $area }可能還有其他警特報（{ $detail }）。請查看{ $agency }：{ $link }
warning-not-covered = 無法得知{ $area }是否有警特報：我只查得到台灣、香港、日本和美國的。請查看{ $agency }：{ $link }
warning-only-now = 這是目前的狀況，之後仍可能發布警特報。
warning-day-off = 我無法得知是否停班停課，請以當地政府的公告為準。
warning-day-off-taiwan = 我無法得知是否停班停課。各縣市政府的決定公布在人事行政總處：{ $link }
warning-day-off-note = 這份資料不含停班停課公告：{ $link }

warning-hazard = { $kind ->
    [typhoon] 颱風
    [tornado] 龍捲風
    [thunderstorm] 雷雨
    [rain] 大雨
    [flood] 淹水
    [wind] 強風
    [snow] 大雪
    [cold] 低溫
    [heat] 高溫
    [fog] 濃霧
    [landslide] 土石流
    [tsunami] 海嘯
    [fire] 火災
   *[other] 這類
}
warning-issuer = { $key ->
    [TW-flood] 經濟部水利署
    [TW-landslide] 農村發展及水土保持署
   *[other] { $agency }
}

warning-off = 此功能已關閉，可用 --warnings on 開啟
warning-unreachable = 連不上資料來源
warning-refused = 資料來源回應 HTTP { $status }
warning-garbled = 無法解讀資料來源的回應
warning-slow = 資料來源未及時回應
warning-near-border = 這個座標靠近邊界，可能在另一側
warning-one-town = 只查了{ $area }，請指定城鎮

warning-centre = { $place }中心點
warning-district = { $place }所在的預報區
warning-taiwan = 台灣
warning-hong-kong = 香港
warning-agency = { $country ->
    [TW] 中央氣象署（經 NCDR）
    [HK] 香港天文台
    [JP] 日本氣象廳（気象庁）
    [US] 美國國家氣象局（NWS）
    [CN] 中國氣象局
    [MO] 澳門地球物理氣象局
   *[other] 當地氣象機關
}

warning-doctor = 警特報
warning-doctor-off = 已關閉，可用 --warnings on 開啟。
warning-doctor-nowhere = 未檢查：需要先設定地點。
warning-doctor-elsewhere = 你的地點不在涵蓋範圍內。請查看{ $agency }：{ $link }
warning-doctor-good = { $agency }：{ $count } 則生效中
warning-doctor-bad = { $agency }：{ $why }。請檢查網路；若設定了 WEATHER_AGENT_WARNINGS_URL，也請檢查它。
