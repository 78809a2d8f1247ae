# The card's own words. It takes others from the catalogues that mcp/card/messages.txt names.

card-temperature = Temperature, { $unit }
card-low-high = Low and high, { $unit }
card-means = Average low and high, { $unit }
card-rain = rain, { $unit }
card-average = Average low / high
card-today = Today
card-whole-day = The whole day
card-coming = The next { $count } h
card-feels = feels like
card-sky = Weather
card-chance = Chance of rain or snow
card-chance-ahead = Chance from now on
card-wet-days = Wet days
card-sun = Sunrise and sunset
card-to = to
card-matching-days = Matching days
card-matches = matching days: { $count }
card-tendency = only a tendency
card-confidence-low = From { $date } this is only a tendency: it is too early to tell when or how much it will rain.
card-confidence-medium = From { $date } the forecast may still change.

card-each-decade = each decade
card-no-change = No clear change
card-no-change-why = The years differ more among themselves than over time
card-trend-temperature = Average temperature by year and decade, { $unit }
card-trend-precipitation = Rain and snow by year and decade, { $unit }
card-record-hottest = Hottest
card-record-coldest = Coldest
card-record-wettest = Wettest day
card-first-frost = Usual first frost
card-last-frost = Usual last frost
card-frosty-winters = Winters with frost

card-us-aqi = US AQI
card-pollen = Pollen
card-pollen-at-worst = Pollen, on its worst day
card-pollen-kinds = Of pollens, only alder, birch, grass, mugwort, olive and ragweed are known

card-no-time = No time suits
card-cannot-tell = Cannot tell
card-key-suits = Suits
card-key-best = The best time
card-key-closest = Comes closest
card-key-unknown = No data

card-see-agency = See { $agency }
card-warnings-unchecked = Official warnings for { $area } could not be checked, so some may be in force.
card-warnings-incomplete = More warnings may be in force for { $area }.
card-warnings-not-covered = I cannot tell whether a warning is in force for { $area }: I read only those of Taiwan, Hong Kong, Japan and the US.
card-storms-unchecked = Typhoon tracks could not be checked, so one may be on its way.
card-track = The forecast track, north up. The rings are { $km } km apart.
card-storm-wind = Wind near its centre
card-distance = Distance
card-closest = At its closest
card-at-forecast-end = When the forecast ends

card-why = Details
card-stale = The weather service is not answering, so this is from { $ago }.
card-some-missing = Some of the data could not be fetched. Try again in a little while.
card-not-found = { $name } could not be looked up.
card-failed-weather_service = The weather service is not answering. Try again in a little while.
card-failed-timeout = That took too long. Try again, or ask for less.
card-failed-model = The language model is not answering. Try again in a little while.
card-failed-internal = Something went wrong on our side. Try again.
