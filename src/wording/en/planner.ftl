# The built-in planner's answers. Each message is a clause: code joins clauses into a sentence.
# $at is the place and the time, or is empty once they have been said.
# $tense is past, now, future or typical.

planner-sentence = { $text }.
planner-comma = {", "}
planner-space = {" "}
planner-and = { $others } and { $last }
planner-line = { $label }: { $facts }
planner-yes = yes
planner-no = no
planner-suits = yes
planner-be = { $tense ->
    [past] was
    [now] is
    [typical] is usually
   *[future] will be
}

## Places, times and amounts

planner-at = in { $place } { $when }
planner-place-and-day = { $place }, { $day }
planner-now = right now
planner-later = for the rest of today
planner-rest-of-day = for the rest of { $day }
planner-from-now = between now and { $end }
planner-month-name = { $month ->
    [1] January
    [2] February
    [3] March
    [4] April
    [5] May
    [6] June
    [7] July
    [8] August
    [9] September
    [10] October
    [11] November
   *[12] December
}
planner-date = { $day } { planner-month-name }
planner-date-year = { $day } { planner-month-name } { $year }
planner-day-label = { $weekday } { $date }
planner-day = { $offset ->
    [-1] yesterday ({ $date })
    [0] today ({ $date })
    [1] tomorrow ({ $date })
   *[other] on { $weekday } { $date }
}
planner-day-part = { $day } { $hours }
planner-part = { $part ->
    [night] overnight
   *[other] in the { $part }
}
planner-days = from { $start } to { $end }
planner-days-of-month = from { $start } to { $end } { planner-month-name }
planner-days-of-month-year = { planner-days-of-month } { $year }
planner-month = in { planner-month-name } { $year }
planner-year = in { $year }
# Dropped from the front of a time that is the subject of a sentence.
planner-time-prepositions = on from in
planner-hour = around { $time }
planner-hours = from { $from } to { $to }
planner-hours-overnight = from { $from } to { $to } the next day
planner-across-midnight = between { $from } { $first } and { $to } { $last }
planner-starting = from about { $time }
planner-on-days = on { $days }
planner-mainly-on = mainly on { $days }
planner-on-some-days = on { $count } of the { $total } days
planner-every-day = { $count ->
    [2] on both days
   *[other] every day
}
planner-range = { $low } to { $high }
planner-amount = { $value } { $unit ->
    [kmh] km/h
    [in] inches
   *[other] { $unit }
}

## Temperature and clothes

planner-sky = { $kind ->
    [fog] { $name }
    [wet] { $name }
   *[other] { $name } skies
}
planner-with-sky = with { $sky }
planner-overview = it { planner-be } { $range } { $at }, with { $sky }
planner-overview-days = it { planner-be } { $range } { $at }, with highs around { $high } and lows around { $low }
planner-temperature = it { planner-be } { $range } { $at }
planner-feels-like = (feels like { $range })
planner-high = the high { $at } { planner-be } { $value }
planner-low = the low { $at } { planner-be } { $value }
planner-feeling = it { planner-be } { $feel ->
    [scorching] very hot
   *[other] { $feel }
} { $spell ->
    [day] in the daytime
    [night] early and late
    [times] at times
   *[all] {""}
} { $at }, at { $range }
planner-dress = { $feel ->
    [freezing] wear a heavy coat, a hat and gloves
    [cold] wear a warm coat
    [cool] wear a sweater or a light jacket
    [mild] long sleeves should be enough
    [warm] short sleeves will do
   *[hot] wear something light and airy
}
planner-coat = { $feel ->
    [freezing] you'll want a heavy coat, a hat and gloves
    [cold] you'll want a warm coat
   *[cool] you'll want a light jacket or a sweater
}
planner-no-coat = no need to wrap up
planner-shorts = summer clothes will be fine
planner-no-shorts = it's not warm enough for that: { planner-dress }
planner-layers = and layers will help, as the temperature swings widely

## Rain and snow. $what is rain or snow.

planner-fall = { $what }
planner-dry = { $tense ->
    [past] there was no { $what } { $at }
    [typical] there is usually no { $what } { $at }
   *[future] { $what } is not expected { $at }
}
planner-maybe-wet = it might { planner-fall } { $at }
planner-wet = { $tense ->
    [past] it { $what }ed { $at }
    [typical] it can { $what } { $at }
   *[future] { $what } is expected { $at }
}
planner-wet-kind = { $tense ->
    [past] { $name } fell { $at }
   *[future] expect { $name } { $at }
}
planner-wet-days = { $at }, { $tense ->
    [past] it { $what }ed
   *[future] { $what } is expected
} on { $count } { $count ->
    [one] day
   *[other] days
}
planner-all-day = all day
planner-mainly = mainly { $times }
planner-on-and-off = on and off { $hours }
planner-chance = ({ $percent }% chance)
planner-slight-chance = (the chance is only { $percent }%)
planner-rain-total = totalling about { $amount }
planner-snow-total = { $tense ->
    [typical] averaging
   *[other] totalling
} about { $amount }
planner-precipitation = { $amount } of precipitation
planner-and-precipitation = and { $amount } of precipitation
planner-wet-years = the chance of a wet day { $at } is about { $percent }%, going by past years
planner-wet-day-count = { $tense ->
    [past] there { $count ->
        [one] was
       *[other] were
    }
   *[other] expect about
} { $count } wet { $count ->
    [one] day
   *[other] days
} { $at }, with { $amount } of precipitation in all
planner-falling = it is { $what }ing { $at } ({ $name })
planner-not-falling = it is not { $what }ing { $at }
planner-next-wet = the next { $what } is expected { $at }
planner-stops = the { $what } in { $place } should stop around { $time } { $day }
planner-goes-on = the { $what } is not expected to stop { $at }

## Sky, sun, wind and humidity

planner-sky-is = { $tense ->
    [past] you had { $sky } { $at }
    [now] you have { $sky } { $at }
    [typical] you can usually expect { $sky } { $at }
   *[future] expect { $sky } { $at }
}
planner-sky-word = { $what ->
    [sun] sunny weather
    [fog] fog
    [storm] thunder
   *[cloud] cloudy weather
}
planner-sky-shows = { $tense ->
    [past] there was { planner-sky-word } { $at }
   *[other] { planner-sky-word } is expected { $at }
}
planner-sky-lacks = { $tense ->
    [past] the data shows no { planner-sky-word } { $at }
   *[other] no { planner-sky-word } is expected { $at }
}
planner-wind = the wind { $at } { planner-be } { $strength ->
    [gale] gale-force
   *[other] { $strength }
}
planner-wind-from = from the { $point ->
   *[0] north
    [1] north-east
    [2] east
    [3] south-east
    [4] south
    [5] south-west
    [6] west
    [7] north-west
}
planner-wind-speed = at { $speed }
planner-wind-peak = up to { $speed }
planner-gusts = with gusts of { $speed }
planner-humidity = the humidity { $at } is { $percent }%
planner-mean-humidity = the humidity { $at } { planner-be } around { $percent }%
planner-humidity-level = { $level ->
    [humid] on the humid side
    [dry] on the dry side
   *[fair] neither damp nor dry
}
planner-uv-level = { $level ->
    [very-high] very high
   *[other] { $level }
}
planner-uv = the UV index { $at } is { $index } ({ planner-uv-level })
planner-uv-peak = the peak UV index { $at } { planner-be } { $index } ({ planner-uv-level })
planner-sunscreen = sun protection is a good idea
planner-no-sunscreen = you can do without sun protection
planner-sunrise = sunrise { $at } { planner-be } at { $rise }, with sunset at { $set }
planner-sunset = sunset { $at } { planner-be } at { $set }, with sunrise at { $rise }
planner-daylight = daylight { $at } lasts { $hours } h { $minutes } min, from { $rise } to { $set }
planner-polar-day = the sun does not set { $at }: it is polar day
planner-polar-night = the sun does not rise { $at }: it is polar night

## Advice

planner-umbrella = { $hindrance ->
    [wet] yes, take an umbrella or a raincoat
    [maybe] take a small umbrella, just in case
   *[none] no need for an umbrella or a raincoat
}
planner-laundry = { $hindrance ->
    [wet] better dry the washing indoors
    [maybe] you can hang the washing out, but keep an eye on the sky
    [damp] the washing will dry slowly, as the air is damp
   *[none] it's good weather for hanging out the washing
}
planner-car-wash = { $hindrance ->
    [wet] better wash the car another day
    [maybe] the car may not stay clean for long
   *[none] it's a good day to wash the car
}
planner-outing = { $hindrance ->
    [wet] it's not the best weather for being outside
    [maybe] it should be all right outside, but take an umbrella
    [wind] it's dry, but rather windy for being outside
    [heat] it's dry, but too hot to stay out for long
    [cold] it's dry, but wrap up well if you go out
   *[none] it's good weather for being outside
}

## Warnings, of which we have none

planner-service = { $country ->
    [TW] Taiwan's Central Weather Administration (cwa.gov.tw)
    [CN] China's National Meteorological Centre (nmc.cn)
    [HK] the Hong Kong Observatory (hko.gov.hk)
    [MO] Macao's Meteorological and Geophysical Bureau (smg.gov.mo)
    [JP] the Japan Meteorological Agency (jma.go.jp)
    [KR] the Korea Meteorological Administration (weather.go.kr)
    [SG] the Meteorological Service Singapore (weather.gov.sg)
    [PH] PAGASA (pagasa.dost.gov.ph)
    [IN] the India Meteorological Department (mausam.imd.gov.in)
    [US] the National Weather Service (weather.gov)
    [CA] Environment Canada (weather.gc.ca)
    [GB] the Met Office (metoffice.gov.uk)
    [AU] the Bureau of Meteorology (bom.gov.au)
    [NZ] MetService (metservice.com)
   *[other] the national weather service
}
planner-no-warnings = I have no official warnings or storm tracks, so please check with { planner-service }
planner-no-closures = I can't tell whether work or school is off: the local authorities announce that, and I have no official warnings. For those, check with { planner-service }
planner-model-shows = for what it's worth, the weather model has wind { $wind } { $at }
planner-not-all-clear = low figures do not mean that there is no warning or no danger

## Picking a day, and comparing. $quality is hot, warm, cold, wet, dry, wind, humid, sun or best.

planner-superlative = { $quality ->
    [hot] hottest
    [warm] warmest
    [cold] coldest
    [wet] wettest
    [dry] driest
    [wind] windiest
    [humid] most humid
    [sun] first sunny
   *[best] most pleasant
}
planner-comparative = { $quality ->
    [hot] hotter
    [warm] warmer
    [cold] colder
    [wet] wetter
    [dry] drier
    [wind] windier
    [humid] more humid
   *[best] more pleasant
}
planner-pick = the { planner-superlative } day { $at } { $tense ->
    [past] was
   *[other] is
} { $day }
planner-even-then = even that day is not dry
planner-more = { $one } { planner-be } { planner-comparative } than { $other } { $at }
planner-less = { $one } { planner-be } { $quality ->
    [hot] cooler
    [warm] colder
    [cold] warmer
    [wet] drier
    [dry] wetter
    [wind] less windy
    [humid] less humid
   *[best] less pleasant
} than { $other } { $at }
planner-most = { $one } { planner-be } the { planner-superlative } { $at }
planner-even = { $one } { planner-be } much the same as { $other } { $at }
planner-tied = { $one } and { $other } tie for { planner-superlative } { $at }
planner-gap = { $sign ->
    [same] the same
   *[other] { $size } { $sign }
}
planner-gaps = with the high { $high } and the low { $low }
planner-mean-gaps = with the average high { $high } and the average low { $low }
planner-fact-chance = { $percent }% chance of { $what }
planner-fact-wind = wind up to { $speed }
planner-fact-humidity = humidity { $percent }%
planner-fact-uv = UV index { $index }
planner-fact-snow = { $amount } of snow
planner-fact-air = { $category }, AQI { $aqi }
planner-fact-none = no data

## Air

planner-air = the air quality { $at } { planner-be } { $category }, with a US AQI of { $aqi }
planner-air-at-worst = at its worst, the air quality { $at } { planner-be } { $category }, with a US AQI of { $aqi }
planner-air-advice = { $risk ->
    [low] that is fine for most people outdoors
    [some] children, older people and anyone with heart or lung trouble should take it easy outdoors
   *[high] everyone should cut down on time outdoors
}
planner-mask = { $risk ->
    [low] the air gives no reason to wear a mask
    [some] a mask is a good idea if you are sensitive to pollution
   *[high] yes, wear a mask outdoors
}
planner-pollutant = { $name ->
    [fine] PM2.5
    [coarse] PM10
   *[ozone] ozone
} { $value } { $unit }
planner-cleanest = the air is { $count ->
    [2] cleaner
   *[other] cleanest
} { $at }

## About the data

planner-no-data = I have no figure for that { $at }
planner-unmeasured = I have no data on pollen, pressure, dew point or the sea, only on the weather itself
planner-typical = that is too far ahead to forecast, so these are the averages of the same dates in ten past years
planner-partly-typical = the later days are beyond the forecast, and use the averages of ten past years
planner-gaps-in-data = some hours have no data, and the figures leave them out
planner-stands-in = this is for { $place }; elsewhere in { $whole } it may differ
planner-stale = the weather service could not be reached, so this data is { $count } { $unit }{ $count ->
    [one] {""}
   *[other] s
} old
