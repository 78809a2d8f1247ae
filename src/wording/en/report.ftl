# The text of tool results. A model reads it, so it is terse.

report-credit = Weather data by Open-Meteo.com
report-credit-air = Air data by Copernicus CAMS and Open-Meteo.com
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

report-feels-like = feels { $value }
report-means = mean low~high { $value }
report-highest = highest { $value } ({ $date })
report-lowest = lowest { $value } ({ $date })
report-precipitation = precipitation { $amount }
report-on-and-off = {" "}(on and off { $span })
report-chance = chance { $percent }%
report-snow = snow { $amount }
report-wet-days = wet days { $count }
report-humidity = humidity { $percent }%
report-wind = wind { $speed }
report-wind-max = max wind { $speed }
report-gusts = gusts { $speed }
report-sun = sunrise-sunset { $span }
report-polar-day = polar day, the sun does not set
report-polar-night = polar night, the sun does not rise
report-best-day = best day outdoors { $date }

report-difference = #{ $item } minus #1: high { $high }, low { $low }, precipitation { $rain }
report-ranks = Ranks: warmest { $warmest }; coldest { $coldest }; wettest { $wettest }; best outdoors { $best }

report-air-source = air quality model data
report-air-legend = Scale: { $scale }. AQI and ozone are peaks, PM is the mean; concentrations in { $unit }
