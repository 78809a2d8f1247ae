# What stations measured, and what is only an estimate.

station-agency = { $name }
station-label = { $station } ({ $agency }, { $km } km)
station-field = { $name ->
    [temp_max] high
    [temp_min] low
    [precipitation] precipitation
    [temperature] temperature
    [humidity] humidity
    [condition] weather
   *[other] wind
}
station-measured = { $fields } measured at { $station }
station-sampled = rough { $fields } from hourly reports at { $station }
station-at-time = { $time } { $measured }
station-source = { $measured }; the rest is { $model }
station-normals-source = normals of { $years }, measured at { $station }
station-word = measured
station-model-hours = The hours are a model's estimates

# In the text of tool results.
station-text-estimate = Past counts, extremes and totals are model estimates: say so
station-text-rest = Past figures that were not measured are model estimates: say so
station-text-normals = These are model estimates: say so. No station records
station-text-snow = Snow is a model estimate
station-text-until = Measured up to yesterday only
station-text-missing = Days without { $what } readings: { $count } (latest { $date }), so say "at least" of totals and counts
station-records = Records { $years }
station-records-of-dates = Records for these dates, { $years }
station-record = { $name ->
    [hottest] hottest
    [coldest] coldest
   *[wettest] wettest day
} { $value } ({ $date })
station-records-missing = days without readings: { $count }

# The planner's sentences.
station-whose = { $whose ->
    [all] above
   *[other] { $whose }
}
station-estimate = the figures { station-whose } are a weather model's estimates, not readings
station-estimate-rain = the rain { station-whose } is a weather model's estimate, not a reading
station-estimate-rest = I have readings only for the { $fields }, so the other figures { station-whose } are a weather model's estimates
station-about = the highs and lows come from an airport's hourly reports, so the true peaks may be a little beyond them
station-at-least = the station's missing days are left out, so any total or count is at least this
station-until-yesterday = the days up to yesterday were measured, and from today on the figures are a model's
station-normals = the normals are averages of { $first } to { $last }, measured at { $station }
station-normals-estimated = the normals{ $whose ->
    [all] {""}
   *[other] {" "}for { $whose }
} are a weather model's estimates, averaged over { $first } to { $last }
station-snow-estimated = the snow is a weather model's estimate

station-doctor = Stations
station-doctor-off = Off. --stations on turns them on.
station-doctor-nowhere = Not checked: it needs a location.
station-doctor-none = No station near your location has a usable reading, so the figures are a model's.
station-doctor-bad = Could not read the stations: { $why }. Check the network, and WEATHER_AGENT_STATIONS_URL if it is set.
