# Storm tracks, confidence, decades, local air and the night sky: for tool results and for answers.

## Storm tracks

outlook-storm-title = { $level ->
    [0] tropical depression { $name }
    [1] tropical storm { $name }
    [2] typhoon { $name }
   *[3] severe typhoon { $name }
}
outlook-storm = The centre of { $title } ({ $wind } m/s) was { $km } km { $point ->
    [0] north
    [1] north-east
    [2] east
    [3] south-east
    [4] south
    [5] south-west
    [6] west
   *[7] north-west
} of { $area } at { $fixed }. { $course ->
    [unknown] It has no forecast track.
    [approaching] It is still approaching when the forecast ends, { $closest } km away at { $time }.
    [leaving] It is not forecast to come closer.
   *[passing] It is forecast to come closest around { $time }, at { $closest } km, give or take { $error } km.
}
outlook-storm-and-gales = { $storm } Its { $gales }.
outlook-gales-would = gales would reach { $area } from about { $time }
outlook-gales-could = gales could reach { $area } from about { $time }, if it strays from the track
outlook-gales-would-not = gales are not forecast to reach { $area } up to { $time }
outlook-gales-unknown = gales may or may not reach { $area }: I cannot tell
outlook-storm-line = ⚠ Track of { $title } (from Taiwan's CWA; not a warning): its { $gales }
outlook-storms-none = Taiwan's CWA lists no tropical cyclone in the north-west Pacific now.
outlook-storms-source = The distances are worked out from the forecast of Taiwan's CWA. A track is no warning, and heavy rain can fall far from it.
outlook-storms-unchecked = Typhoon tracks could not be checked ({ $detail }), so one may be on its way. See https://www.cwa.gov.tw/
outlook-storms-old = the CWA's file dates from { $date }, and is renewed only while there is a storm
outlook-storms-elsewhere = I have storm tracks only for the north-west Pacific, and a warning comes only when a storm is near.
outlook-storms-credit = { $credit }; tracks by Taiwan's CWA
outlook-track-forecast = forecast track

## How sure a forecast is. $level is 0 for low, 1 for medium and 2 for high.

outlook-text-doubt = { $level ->
    [0] From { $date } a tendency only: no hours or amounts of rain
   *[1] From { $date } it may change
}
outlook-doubt = { $level ->
    [0] days more than a week ahead are only a tendency: their hours and amounts of rain cannot be told yet
   *[1] four or more days ahead, the forecast may still change
}
outlook-tendency = the tendency { $at } is { $verdict ->
    [yes] towards { outlook-falls }
    [maybe] unclear, with some chance of { outlook-falls }
   *[no] { outlook-stays-off }
}
outlook-falls = { $what ->
    [snow] snow
   *[rain] rain
}
outlook-stays-off = { $what ->
    [snow] away from snow
   *[rain] towards dry weather
}
outlook-no-amount = I can't tell yet how much will fall { $at }
outlook-confidence = { $level ->
    [0] the forecast { $at } is only a tendency, so check again nearer the day
    [1] the forecast { $at } is a fair guide, but it may still change
    [2] the forecast { $at } is as sure as forecasts get, though a shower can still miss its hour or its place
    [past] the weather { $at } is over, so it is no forecast: the source line says whether it was measured
   *[typical] there is no forecast yet { $at }, only the averages of past years
}
outlook-confidence-rule = I go by how far ahead a day is, and have no figure for accuracy: up to 3 days is fairly reliable, 4 to 7 may change, and beyond that is only a tendency

## Decades, frost and records

outlook-trend-source = { $years } by decade, { $model } model data
outlook-trend-of = { $variable ->
    [precipitation] Mean total precipitation
   *[temperature] Mean temperature
}
outlook-trend-change = { $change } a decade
outlook-trend-unclear = no clear change
outlook-trend-note = these are a model's estimates for an area of about 25 km: they miss a city's own heat, and the early decades are less sure
outlook-trend-too-short = A trend needs at least { $count } whole years. Give an earlier year as since.
outlook-trend = it has become { $side ->
    [warmer] warmer
    [colder] colder
    [wetter] wetter
   *[drier] drier
} { $at }, by about { $change } a decade since { $first }
outlook-no-trend = the { $variable ->
    [precipitation] rainfall
   *[temperature] temperature
} { $at } shows no clear change since { $first }: the years differ more among themselves than over time
outlook-trend-ends = the average was { $then } in { $early }, and { $now } in { $late }
outlook-frost-winters = frost (a low at or below freezing) came in { $count } of { $total } winters
outlook-frost-date = the { $which } is usually around { $usual } (from { $earliest } to { $latest })
outlook-frost = in { $place }, { $frost }
outlook-frost-note = the ground can freeze on milder nights, so leave a margin
outlook-record = the { $name } day on record { $at } was { $date }, with { $value }
outlook-record-source = that is at { $station }, in its readings from { $first } to { $last }{ $missing ->
    [0] {""}
   *[other] , of which { $missing } days lack a figure
}
outlook-no-records = I can't tell you about records there: they need a station's whole history, and I have none for that place (only stations in Hong Kong and the US have one). I can give the hottest or coldest day of a year that you name.

## Air

outlook-air-scale = { $scale ->
    [taiwan] Taiwan AQI
    [china] China AQI
    [hong_kong] Hong Kong AQHI
   *[europe] European AQI
}
outlook-air-taiwan = { $band ->
    [good] good
    [moderate] moderate
    [unhealthy_for_sensitive] unhealthy for sensitive groups
    [unhealthy] unhealthy
    [very_unhealthy] very unhealthy
   *[hazardous] hazardous
}
outlook-air-china = { $band ->
    [excellent] excellent
    [good] good
    [lightly_polluted] lightly polluted
    [moderately_polluted] moderately polluted
    [heavily_polluted] heavily polluted
   *[severely_polluted] severely polluted
}
outlook-air-hong_kong = { $band ->
    [low] a low health risk
    [moderate] a moderate health risk
    [high] a high health risk
    [very_high] a very high health risk
   *[serious] a serious health risk
}
outlook-air-europe = { $band ->
    [good] good
    [fair] fair
    [moderate] moderate
    [poor] poor
    [very_poor] very poor
   *[extremely_poor] extremely poor
}
outlook-air-note = { $scale } is an estimate from model data, not the official figure
outlook-air = { $spread ->
    [many] at its worst,{" "}
   *[one] {""}
}the air quality { $at } { $tense ->
    [past] was
    [future] will be
   *[now] is
} { $category }, with an estimated { $scale }{ $has ->
    [no] {""}
   *[yes] {" "}of { $value }
} (US AQI { $aqi })
outlook-pollen-level = { $level ->
    [0] low
    [1] moderate
    [2] high
   *[3] very high
}
outlook-no-pollen = there is none of the six pollens that I know { $at }: alder, birch, grass, mugwort, olive and ragweed
outlook-air-estimate = estimated { $scale } { $value }
outlook-pollen = { $name } { $level } ({ $value })

## Heights, degree days, the moon and twilight

outlook-height = the figures are for a height of { $height }{ $ground ->
    [high] ; on a summit the wind can be stronger
   *[low] {""}
}
outlook-ground = that is above sea level, and the place itself is at { $height }
outlook-text-base = degree days count from a daily mean of { $base }
outlook-degree-days = the { $name } { $at } come to { $value }
outlook-moon = moon { $level ->
    [0] new
    [1] a waxing crescent
    [2] at first quarter
    [3] waxing gibbous
    [4] full
    [5] waning gibbous
    [6] at last quarter
   *[7] a waning crescent
}, { $percent }% lit
outlook-moon-at = the moon { $at } { $tense ->
    [past] was
    [future] will be
   *[now] is
} { $level ->
    [0] new
    [1] a waxing crescent
    [2] at first quarter
    [3] waxing gibbous
    [4] full
    [5] waning gibbous
    [6] at last quarter
   *[7] a waning crescent
}, { $percent }% lit
outlook-next-moons = next full moon { $full }, next new moon { $new }
outlook-moons-to-come = with the next full moon { $full } and the next new moon { $new }
outlook-twilight = first light { $morning }, last light { $evening }
outlook-twilight-none = no civil dawn or dusk
outlook-dark = fully dark until { $morning } and from { $evening }
outlook-dark-none = never fully dark
