# The text of tool results. A model reads it, so it is terse.

report-credit = Weather data by Open-Meteo.com
report-credit-air = Air data by Copernicus CAMS and Open-Meteo.com
report-credit-mixed = Data by Copernicus and Open-Meteo.com
report-credit-places = Places by GeoNames
report-near = Near { $town } ({ $position })
report-stands-in = { $name } stands in for { $whole }
report-namesakes = Namesakes: { $others }
report-local-time = local time now { $time }
report-stale-minutes = service down, data is { $count } minutes old
report-stale-hours = service down, data is { $count } hours old
report-stale-days = service down, data is { $count } days old

report-now = Now
report-part = Then
report-coming = Next { $count }h
report-whole-day = Day
report-in-all = In all
report-no-data = no data
report-missing-hours = { $count }h of data missing
report-incomplete-days = days with gaps: { $count }
report-typical-note = Beyond the forecast. The chance is the share of years with rain on that date.

report-means = mean low~high { $value }
report-highest = highest { $value } ({ $date })
report-lowest = lowest { $value } ({ $date })
report-on-and-off = on and off { $span }
report-wet-days = wet days { $count }
report-wind = wind { $value }
report-sun = sunrise-sunset { $span }
report-polar-day = polar day, the sun does not set
report-polar-night = polar night, the sun does not rise
report-best-day = best day outdoors { $date }

report-difference = #{ $item } minus #1
report-ranks = Ranks: { $ranks }

report-air-source = air quality model data
report-air-legend = Scale: { $scale }, of the hours' own PM and ozone. O3 is the peak, PM the mean, in { $unit }

report-credit-sea = Sea data by Copernicus Marine and Open-Meteo.com
report-so-far = So far
report-ahead = Still to come
report-from-now = and from now on
report-figure = { $name } { $value }
report-cannot-tell = { $name }: cannot tell
report-by-day = { $name } by day
report-mostly = { $name } for the most part
report-event = { $name }
report-maybe = maybe { $name }
report-dry = dry
report-warmth = { $level ->
    [0] freezing
    [1] cold
    [2] cool
    [3] mild
    [4] warm
    [5] hot
   *[6] very hot
}
report-breeze = { $level ->
    [0] light
    [1] moderate
    [2] strong
   *[3] gale
}
report-direction = from { $point ->
    [0] N
    [1] NE
    [2] E
    [3] SE
    [4] S
    [5] SW
    [6] W
   *[7] NW
}
report-least-bad-day = no fair day, least bad { $date }
report-no-fair-day = no day fit for outdoors
report-archive-note = Fog, thunder, hail: cannot tell, the archive never records them
report-problem = The days with no data could not be fetched: { $cause }
report-days-with = Days with { $condition }
report-unsearched = cannot tell, no day has the data
report-match-count = { $count } of the { $searched } days searched ({ $span })
report-match-forecast = { $count } of them forecast
report-first = first { $date }
report-last = last { $date }
report-last-past = latest so far { $date }
report-days-since = days since: { $count }
report-longest-run = longest run { $count }
report-rank = { $name ->
    [warmest] warmest
    [coldest] coldest
    [wettest] wettest
    [driest] driest
    [windiest] windiest
    [most_humid] most humid
   *[best_outdoors] best outdoors
}
report-no-pollen = no pollen
report-pollen-legend = Pollen is the peak in grains/m³, of alder, birch, grass, mugwort, olive and ragweed only
report-no-pollen-data = Pollen: no data here. It covers Europe only, up to 4 days ahead
report-sea-source = sea model data
report-sea-state = { $level ->
    [0] smooth
    [1] slight
    [2] moderate
   *[3] rough
}
report-sea-legend = Open water about { $km } km away. Heights are the highest of the period. No tides; not for navigation
report-climate-source = normals of { $years }, { $model } model data
report-all-year = all year
report-year = Year
report-normal = Normal
report-normal-of = Normal of { $dates }, in other years
report-wet-years = a wet day in { $count } of { $years } years
report-no-actual = These dates themselves: cannot tell, there is no data or forecast for them
report-warmer = { $level ->
    [0] colder than normal
    [1] about as warm as normal
   *[2] warmer than normal
}
report-wetter = { $level ->
    [0] drier than normal
    [1] about as wet as normal
   *[2] wetter than normal
}
report-conditions = Conditions
report-least-hours = at least { $count }h
report-margin = { $conditions } in the { $count }h { $side ->
    [before] before
   *[after] after
}
report-windows = Yes, { $count } { $count ->
    [one] window
   *[other] windows
}
report-no-window = No window
report-window-unknown = Cannot tell
report-matching-hours = { $count } of { $searched } hours match
report-unknown-hours = { $count } have no data or forecast
report-best-window = Best
report-best-hours = , above all { $span }
report-closest = Closest
report-spoiled-by = Not met: { $what }
report-spoiled-by-margin = the conditions for the hours { $side }
report-hours-over = these hours are over
report-spoiled-by-warning = no serious official warning
report-other-windows = Also: { $list }{ $more ->
    [0] {""}
   *[other] ; { $more } more
}
report-change = Change, to { $date }
report-no-change = none in sight
report-turns-colder = { $by } colder by { $date }
report-turns-warmer = { $by } warmer by { $date }
report-spell-ends = { $kind } spell over on { $date }
report-spell-lasts = stays { $kind }
