# The built-in planner's answers. Most messages are clauses: code joins clauses into a sentence.
# $at is the place and the time, or as much of them as has not been said.
# $tense is past, now, future or typical.

planner-sentence = { $text }.
planner-comma = {", "}
planner-space = {" "}
planner-and = { $others } and { $last }
planner-or = { $others } or { $last }
planner-line = { $label }: { $facts }
planner-yes = yes
planner-no = no
planner-be = { $tense ->
    [past] was
    [now] is
    [typical] is usually
   *[future] will be
}
planner-some-legs = { $kind ->
    [suit] only for { $labels }
    [outing] only for { $labels }
    [state] only for { $labels }
    [hot] only for { $labels }
    [cold] only for { $labels }
    [wind] only for { $labels }
   *[other] for { $labels }
}
planner-those = { $labels }
planner-maybe-those = possibly { $labels }
planner-none-of-those = none of them
planner-quote = "{ $words }"

## Places, times and amounts

planner-at = in { $place } { $when }
planner-place-and-day = { $place }, { $day }
planner-now = right now
planner-later = for the rest of the day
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
   *[other] { $weekday } { $date }
}
planner-day-part = { $day } { $hours }
planner-part = { $part ->
    [night] overnight
   *[other] in the { $part }
}
planner-days = { $start } to { $end }
planner-days-of-month = { $start } to { $end } { planner-month-name }
planner-days-of-month-year = { planner-days-of-month } { $year }
planner-month = { planner-month-name } { $year }
planner-year = { $year }
planner-led = { $preposition } { $time }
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
planner-amount = { $kind ->
    [tight] { $value }{ $unit }
    [Bft] force { $value }
    [kn] { $value } knots
    [in] { $value } inches
    [ft] { $value } feet
    [mi] { $value } miles
    [h] { $value } hours
   *[other] { $value } { $unit }
}
planner-tonight = tonight ({ $date })
planner-so-far = so far { $day }
planner-over-a-year = over a year

## Any figure. $spread is one for a moment, and many for a longer time.

planner-name = { $variable ->
    [temp_min] { $spread ->
        [one] temperature
       *[many] low
    }
    [temp_max] { $spread ->
        [one] temperature
       *[many] high
    }
    [feels_like] feels-like temperature
    [feels_like_min] feels-like low
    [feels_like_max] feels-like high
    [precipitation] rainfall
    [precipitation_probability] chance of rain
    [snowfall] snowfall
    [wind_speed_max] { $spread ->
        [one] { planner-wind-measure }
       *[many] top { planner-wind-measure }
    }
    [wind_gusts_max] top gust
    [uv_index_max] { $spread ->
        [one] UV index
       *[many] peak UV index
    }
    [visibility] { $spread ->
        [one] visibility
       *[many] lowest visibility
    }
    [humidity] { planner-mean-name }
    [pressure] { planner-mean-name }
    [dew_point] { planner-mean-name }
    [cloud_cover] { planner-mean-name }
    [sunshine] total sunshine
    [wave_height] { $spread ->
        [one] wave height
       *[many] peak wave height
    }
    [aqi] US AQI
    [freezing_level] { $spread ->
        [one] { $word }
       *[many] lowest freezing level
    }
    [ozone] ozone
   *[other] { $word }
}
planner-mean-name = { $spread ->
    [one] { $word }
   *[many] average { $word }
}
planner-wind-measure = { $measure ->
    [force] wind
   *[speed] wind speed
}
planner-extreme-name = { $extreme } { $word }
planner-figure = the { $name } { $at } { planner-be } { $value }
planner-fact = { $name } { $value }
planner-with-fact = with a { $name } of { $value }
planner-relation = { $relation ->
    [above] above { $value }
    [atleast] at or above { $value }
    [below] below { $value }
   *[atmost] at or below { $value }
}
planner-bound-met = which is { planner-relation }
planner-only-then = but only { $times }
planner-not-throughout = but not all the time
planner-bound-missed = which is not { planner-relation }

## Temperature and clothes

planner-sky = { $kind ->
    [fog] { $name }
    [wet] { $name }
   *[other] { $name } skies
}
planner-with-sky = with { $sky }
planner-overview = it { planner-be } { $range } { $at }, with { $sky }
planner-temperature = it { planner-be } { $range } { $at }
planner-day-range = the range { $at } { planner-be } { $range }
planner-feels-like = (feels like { $range })
planner-feeling = it { planner-be } { $feel ->
    [scorching] very hot
   *[other] { $feel }
} { $spell ->
    [day] in the daytime
    [night] early and late
    [times] at times
   *[all] {""}
} { $at }, at { $range }
planner-frost = it { planner-be } cold enough for frost and ice { $at }
planner-no-frost = it { planner-be } above freezing { $at }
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
planner-no-coat = you won't need to wrap up
planner-heavy-coat = it's cold enough for that
planner-no-heavy-coat = it's not cold enough for that: { planner-dress }
planner-next-time = the first time that fits in { $place } is { $time }
planner-longest-of = the longest of the { $count } is { $time }
planner-shorts = summer clothes will be fine
planner-no-shorts = it's not warm enough for that: { planner-dress }
planner-layers = and layers will help, as the temperature swings widely
planner-means = with highs around { $high } and lows around { $low }
planner-means-and-mean = { planner-means }, for an average of { $mean }
planner-felt = it { $tense ->
    [past] felt
    [now] feels
    [typical] usually feels
   *[future] will feel
} like { $felt } { $at }, with the air at { $real }
planner-swing = the temperature { $at } { $tense ->
    [past] swung
    [future] will swing
   *[other] swings
} by { $swing }, from a low of { $low } to a high of { $high }
planner-mean-swing = on an average day, { planner-swing }

## Rain and snow. $what is rain or snow.

planner-fall = { $what ->
    [either] rain or snow
   *[other] { $what }
}
planner-dry = { $tense ->
    [past] there was no { $what } { $at }
    [typical] there is usually no { $what } { $at }
   *[future] { $what } is not expected { $at }
}
planner-maybe-wet = it might { planner-fall } { $at }
planner-ice = with freezing rain
planner-ice-on = with freezing rain on { $days }
planner-wet = { $tense ->
    [past] it { $what }ed { $at }
    [typical] it can { $what } { $at }
   *[future] { $what } is expected { $at }
}
planner-wet-kind = { $tense ->
    [past] { $name } fell { $at }
   *[future] expect { $name } { $at }
}
planner-all-day = all day
planner-mainly = mainly { $times }
planner-on-and-off = on and off { $hours }
planner-on-and-off-all-day = on and off all day
planner-chance = ({ $percent } chance)
planner-slight-chance = (the chance is only { $percent })
planner-rain-total = totalling about { $amount }
planner-to-come = with about { $amount } still to come
planner-snow-total = { $tense ->
    [typical] averaging
   *[other] totalling
} about { $amount }
planner-precipitation = { $amount } of precipitation
planner-wet-years = the chance of a wet day { $at } is about { $percent }, going by past years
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
planner-stops = the { $what } in { $place } { $tense ->
    [past] stopped
   *[other] should stop
} around { $time } { $day }
planner-goes-on = the { $what } is not expected to stop { $at }
planner-snow-instead = { $snow }, rather than rain
planner-stays-dry = it { $tense ->
    [past] stayed
   *[other] should stay
} dry { $at }
planner-rainfall = { $amount } of { $what ->
    [mixed] rain and melted snow
   *[rain] rain
} { $tense ->
    [past] fell
    [typical] usually falls
    [now] is the total
   *[future] is expected
} { $at }
planner-over-wet-days = over { $count } wet { planner-days-word }
planner-days-word = { $count ->
    [one] day
   *[other] days
}
planner-with-snow = including { $amount } of snow
planner-wet-already = it is already { $what }ing { $at }

## Sky, sun, wind and humidity

planner-sky-is = { $tense ->
    [past] you had { $sky } { $at }
    [now] you have { $sky } { $at }
    [typical] you can usually expect { $sky } { $at }
   *[future] expect { $sky } { $at }
}
planner-sky-word = { $what ->
    [sunny] sunny weather
    [cloudy] cloudy weather
   *[other] { $what }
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
planner-wind-from = from the { $point }
planner-wind-speed = at { $speed }
planner-wind-peak = up to { $speed }
planner-gusts = with gusts of { $speed }
planner-humidity-level = { $level ->
    [humid] on the humid side
    [dry] on the dry side
   *[fair] neither damp nor dry
}
planner-uv-level = ({ $level ->
    [veryhigh] very high
   *[other] { $level }
})
planner-sunrise = sunrise { $at } { planner-be } at { $rise }, with sunset at { $set }
planner-sunset = sunset { $at } { planner-be } at { $set }, with sunrise at { $rise }
planner-daylight = daylight { $at } lasts { $hours } h { $minutes } min, from { $rise } to { $set }
planner-polar-day = the sun does not set { $at }: it is polar day
planner-polar-night = the sun does not rise { $at }: it is polar night
planner-sky-may-show = there may be { planner-sky-word } { $at }
planner-unrecorded = I can't tell whether there { $tense ->
    [past] was
    [now] is
   *[other] will be
} { $what } { $at }: { $what ->
    [hail] the data does not record hail
   *[other] only the forecast and the last few weeks record fog and thunder
}
planner-point = { $point ->
   *[0] north
    [1] north-east
    [2] east
    [3] south-east
    [4] south
    [5] south-west
    [6] west
    [7] north-west
}
planner-wind-blows = the wind { $at } { planner-be } from the { $point }
planner-with-force = { $speed }
planner-gusts-reach = gusts { $at } { $tense ->
    [past] reached
    [future] will reach
   *[other] reach
} { $speed }
planner-steady-wind = with the steady wind { $wind }

## Advice. $verdict is yes, maybe or no.

planner-sunscreen = { $verdict ->
    [yes] sun protection is a good idea
   *[no] you can do without sun protection
}
planner-umbrella = { $verdict ->
    [yes] take an umbrella or a raincoat
    [maybe] take a small umbrella, just in case
   *[no] you won't need an umbrella or a raincoat
}
planner-laundry = { $verdict ->
    [yes] it's good weather for hanging out the washing
    [no] better dry the washing indoors
   *[maybe] { $hindrance ->
        [maybewet] you can hang the washing out, but keep an eye on the sky
       *[other] you can hang the washing out, but it will dry slowly
    }
}
planner-car-wash = { $verdict ->
    [yes] it's a good day to wash the car
    [maybe] the car may not stay clean for long
   *[no] better wash the car another day
}
planner-outing = { $hindrance ->
    [warning] an official warning covers that time, so don't plan on being outside
    [thunder] thunder makes it unsafe to be out in the open
    [gale] it's too windy to be outside
    [extremeheat] it's dangerously hot for being outside
    [wet] it's not the best weather for being outside
    [maybewet] it should be all right outside, but take an umbrella
    [wind] it's dry, but rather windy for being outside
    [heat] it's dry, but too hot to stay out for long
    [cold] it's dry, but wrap up well if you go out
   *[none] it's good weather for being outside
}
planner-in-daytime = { $advice } in the daytime
planner-watering = { $verdict ->
    [yes] the rain won't do the watering for you
    [maybe] the rain may do some of the watering
   *[no] the rain should do the watering for you
}

## The figures beside a question about warnings

planner-no-past-warnings = I have no record of past warnings, storms or closures
planner-model-shows = for what it's worth, the weather model has this { $at }: { $facts }
planner-not-all-clear = low figures do not mean that there is no warning or no danger

## Days that meet a condition

planner-kind-of-day = { $kind ->
    [wet] rain (1 mm or more)
    [dry] dry weather
    [sunny] sunny weather
    [frosty] frost
    [snowy] snow
    [thunder] thunder
   *[foggy] fog
}
planner-condition = { $article } { $name } { planner-relation }
planner-limit = { $name } { planner-relation }
planner-there-be = { $tense ->
    [past] { $count ->
        [one] there was
       *[other] there were
    }
   *[other] expect
}
planner-day-count = { planner-there-be } { $count } { planner-days-word } with { $condition } { $at }
planner-namely = { $count ->
    [one] that is
   *[other] those are
} { $days }
planner-such-days = { $tense ->
    [past] there was
   *[other] expect
} { $condition } { $at } on { $days }
planner-such-day = the { $which } day with { $condition } { $at } { planner-be } { $day }
planner-days-ago = { $count } { planner-days-word } ago
planner-no-such-day = no day { $at } { $tense ->
    [past] had
   *[other] is expected to have
} { $condition }
planner-run = the longest stretch with { $condition } { $at } { planner-be } { $count } { planner-days-word }
planner-first-hour = the first hour with { $condition } { $at } { planner-be } { $time }
planner-not-searched = I can't tell that { $at }: there is no record or forecast of those days to search
planner-year-count = there was { $condition } { $at } in { $count } of those years
planner-years-looked-at = the years looked at are { $first } to { $last }

## Picking, and comparing. $quality is an adjective, or high or low for the variable $name.

planner-superlative = { $quality ->
    [hot] hottest
    [warm] warmest
    [cool] coolest
    [cold] coldest
    [wet] wettest
    [dry] driest
    [wind] windiest
    [calm] calmest
    [humid] most humid
    [snow] snowiest
    [sun] sunniest
    [dull] dullest
    [high] highest
    [low] lowest
    [washing] best drying
    [clean] cleanest
    [worst] least pleasant
   *[best] most pleasant
}
planner-comparative = { $quality ->
    [hot] hotter
    [warm] warmer
    [cool] cooler
    [cold] colder
    [wet] wetter
    [dry] drier
    [wind] windier
    [calm] calmer
    [humid] more humid
    [snow] snowier
    [sun] sunnier
    [dull] duller
    [high] higher in { $name }
    [low] lower in { $name }
    [washing] better for the washing
    [clean] less polluted
    [worst] less pleasant
   *[best] more pleasant
}
planner-pick = the { $quality ->
    [high] { planner-grain } with the highest { $name }
    [low] { planner-grain } with the lowest { $name }
    [clean] { planner-grain } with the cleanest air
   *[other] { planner-superlative } { planner-grain }
} { $at } { planner-be } { $label }
planner-even-then = even that day is less than ideal
planner-all-days-fair = { $count ->
    [2] both days are
   *[other] every day is
} fine, though
planner-more = { $one } { planner-be } { planner-comparative } than { $other } { $at }
planner-most = { $one } { $quality ->
    [high] has the highest { $name }
    [low] has the lowest { $name }
    [clean] has the cleanest air
   *[other] { planner-be } the { planner-superlative }
} { $at }
planner-even = { $one } { planner-be } much the same as { $other } { $at }
planner-all-fair = { $count ->
    [2] both
   *[other] all
} { $tense ->
    [past] were
   *[other] are
} good for being outside { $at }
planner-all-dry = { $count ->
    [2] both
   *[other] all
} { $tense ->
    [past] were
   *[other] should stay
} dry { $at }
planner-tied = { $one } and { $other } tie for { planner-superlative } { $at }
planner-gap = { $sign ->
    [same] the same
   *[other] { $size } { $sign }
}
planner-gaps = with the high { $high } and the low { $low }
planner-mean-gaps = with the average high { $high } and the average low { $low }
planner-fact-chance = { $percent } chance of { planner-fall }
planner-fact-none = no data
planner-grain = { $grain ->
    [hour] time
   *[other] { $grain }
}
planner-no-fair-day = there is no fair day for being outside { $at }
planner-more-of-two = { $one } { planner-be } { planner-comparative } { $at }
planner-only-just = though only just
planner-by = by { $size }

## Windows

planner-best-time = the best time in { $place } is { $time }
planner-longest-time = the longest spell that fits in { $place } is { $time }
planner-no-time = no time suits { $at }
planner-unknown-time = the data cannot tell whether any time suits { $at }
planner-other-times = you could also pick a time { $times }{ $more ->
    [0] {""}
    [1] {" "}(and at one more time)
   *[other] {" "}(and at { $more } more times)
}
planner-closest-time = the closest is { $time }, but it misses on: { $what }
planner-can = { $verdict ->
    [yes] yes
    [no] no
   *[other] I cannot tell
}
planner-matching-hours = { $count } of the { $searched } hours { $at } fit the conditions
planner-terms = I looked for { $count ->
    [1] an hour
   *[other] { $count } hours
} or more of: { $terms }
planner-margin = { $terms } in the { $count } hours { $side }
planner-activity-terms = for "{ $activity }", { planner-terms }
planner-at-range = at { $range }
planner-verdict = { $verdict ->
    [yes] yes
    [no] no
    [maybe] possibly
   *[cannottell] I cannot tell
}
planner-within-limit = { $verdict ->
    [yes] yes, it is within your limit
    [no] no, it is outside your limit
    [maybe] possibly
   *[cannottell] I cannot tell
}
planner-facts-at = { $at }: { $facts }
planner-in-all = { $of ->
    [places] { $count ->
    [2] in both
   *[other] in all { $count }
}
    [times] { $count ->
    [2] both times
   *[other] every time
}
   *[both] in every case
}
planner-in-none = { $of ->
    [places] { $count ->
    [2] in neither
   *[other] in none of them
}
    [times] { $count ->
    [2] neither time
   *[other] not once
}
   *[both] in no case
}
planner-in-these = { $verdict ->
    [no] not { $those }
    [maybe] with some doubt { $those }
    [cannottell] as I have no forecast { $those }
   *[other] { $those }
}
planner-in-some = { $verdict ->
    [no] not on { $count } of the { $total } days
   *[other] on { $count } of the { $total } days
}
planner-falls = { $verdict ->
    [yes] { $what }, { $amount }
    [maybe] a chance of { $what }
    [no] dry
   *[cannottell] { planner-not-known }
}
planner-happens = { $verdict ->
    [yes] { $kind ->
    [snowy] snow
   *[other] { $kind }
}
    [maybe] a chance of { $kind ->
    [snowy] snow
   *[other] { $kind }
}
    [no] no { $kind ->
    [snowy] snow
   *[other] { $kind }
}
   *[cannottell] no data on { $kind ->
    [snowy] snow
   *[other] { $kind }
}
}
planner-not-known = not known
planner-alike = the { $variable ->
    [precipitation] rainfall
    [wind_speed_max] wind
    [humidity] humidity
   *[temperature] temperature
} { $at } { planner-be } about the same as { $other }
planner-ahead = it { planner-be } { $gap } { $variable ->
    [precipitation] { $side ->
    [more] wetter
   *[less] drier
}
    [wind_speed_max] { $side ->
    [more] windier
   *[less] calmer
}
    [humidity] { $side ->
    [more] more humid
   *[less] less humid
}
   *[temperature] { $side ->
    [more] warmer
   *[less] colder
}
} { $at } than { $other }
planner-days-meeting = { $count } of the { $total } days { $at } { $tense ->
    [past] met
   *[other] should meet
} the conditions ({ $conditions })
planner-spell-ends = the { $kind } spell in { $place } should be over { $day }
planner-spell-lasts = it stays { $kind } in { $place } as far as the forecast goes, to { $until }
planner-turns = it turns { $side } in { $place } { $day }, by { $by } from { $since }
planner-no-turn = no clearly { $side } weather is in sight in { $place }, up to { $until }

## Usual weather

planner-usual-warmth = { $at }, highs are usually around { $high } and lows around { $low }, for an average of { $mean }
planner-usual-rain = { $at }, rainfall is usually about { $amount }, on { $count } wet { planner-days-word }
planner-usual-wet-years = it rained { $at } in { $count } of the last { $total } whole years
planner-usual-snow = { $at }, snowfall is usually about { $amount }
planner-side = { $what ->
    [temperature] { $side ->
        [above] warmer
       *[below] colder
    }
   *[other] { $side ->
        [above] wetter
       *[below] drier
    }
}
planner-departure = it { planner-be } { planner-side } than usual { $at }, by { $size }
planner-near-usual = it { planner-be } { $side ->
    [same] just as usual { $at }
   *[other] close to usual { $at }, only { $size } { planner-side }
}
planner-against-usual = the { $what } { $at } { planner-be } { $own }, against a usual { $usual }
planner-no-departure = I can't tell yet how those days will compare, as they are beyond the forecast
planner-no-normal = I can't tell what is usual for that: my normals cover temperature, rain and snow

## Air

planner-air = the air quality { $at } { planner-be } { $category }, with a US AQI of { $aqi }
planner-air-at-worst = at its worst, the air quality { $at } { planner-be } { $category }, with a US AQI of { $aqi }
planner-air-advice = { $verdict ->
    [no] that is fine for most people outdoors
    [maybe] children, older people and anyone with heart or lung trouble should take it easy outdoors
   *[yes] everyone should cut down on time outdoors
}
planner-mask = { $verdict ->
    [no] the air gives no reason to wear a mask
    [maybe] a mask is a good idea if you are sensitive to pollution
   *[yes] wear a mask outdoors
}
planner-pollen = the pollen counts { $at } are: { $facts }
planner-no-pollen = I have no pollen data { $at }: it covers only Europe, and only a few days ahead

## About the data

planner-no-data = I have no data on that { $at }
planner-typical = that is too far ahead to forecast, so these are the averages of the same dates in ten past years
planner-partly-typical = the later days are beyond the forecast, and use the averages of ten past years
planner-gaps-in-data = some hours have no data, and the figures leave them out
planner-missing-days = data is missing, in whole or in part, { $days }
planner-as-far-as-known = but that is only part of the time, so I can't tell
planner-stands-in = this is for { $place }; elsewhere in { $whole } it may differ
planner-stale = the weather service could not be reached, so this data is { $count } { $unit }{ $count ->
    [one] {""}
   *[other] s
} old
planner-namesake = this is { $place }; there is also { $other }

## Without weather

planner-unread = I did not understand { $words }, so I can't tell you what you asked. A language model can answer such questions (see --model). Here is the weather for the part that I did understand:
planner-halt = I can't tell whether anything will be cancelled, delayed or closed: ask whoever runs it.
planner-home = Got it: { $place }. Ask away, and I'll use it unless you name another place.
planner-thanks = You're welcome.
planner-which = Which "{ $name }" do you mean? Give its number, or say where it is.
planner-no-place = No place: I mean the weather
planner-help = I answer questions about the weather, the air and the sea, anywhere, from 1940 to two weeks ahead. Try:
    {"- "}Will it rain on my way to work tomorrow?
    {"- "}Which is warmer this weekend, Rome or Lisbon?
    {"- "}Three days in Kyoto from Friday: what should I pack?
    {"- "}When did it last snow in Denver?
    {"- "}What is the wettest month in Dublin?
planner-beyond = { $limit ->
    [record] I can't tell you that record: I have only the highest and lowest temperatures and the most rain, from stations in Hong Kong and the United States. I can give the hottest or coldest day of a year that you name.
    [search] I can't search a whole region for its weather. Name up to ten places, and I'll compare them.
    [storm] I can't tell when a named storm struck. Give me the date, and I'll look up its rain and wind.
   *[nature] I can't tell you that: I have weather, air and sea data, but none on blossom, leaves, tides, eclipses, meteors or the ground.
}
planner-foreign = I can't read that: the built-in planner knows only Chinese and English. A language model can answer it (see --model).
