# Single words that the other catalogues' sentences are filled with.

word-weekday = { $number ->
    [1] Monday
    [2] Tuesday
    [3] Wednesday
    [4] Thursday
    [5] Friday
    [6] Saturday
   *[7] Sunday
}
word-short-weekday = { $number ->
    [1] Mon
    [2] Tue
    [3] Wed
    [4] Thu
    [5] Fri
    [6] Sat
   *[7] Sun
}
word-list-separator = {", "}

word-condition-clear = clear
word-condition-mainly-clear = mostly clear
word-condition-partly-cloudy = partly cloudy
word-condition-overcast = overcast
word-condition-fog = fog
word-condition-drizzle = drizzle
word-condition-light-rain = light rain
word-condition-rain = rain
word-condition-heavy-rain = heavy rain
word-condition-freezing-rain = freezing rain
word-condition-showers = showers
word-condition-heavy-showers = heavy showers
word-condition-light-snow = light snow
word-condition-snow = snow
word-condition-heavy-snow = heavy snow
word-condition-snow-showers = snow showers
word-condition-thunderstorm = thunderstorms

word-source-forecast = forecast
word-source-recent = recent model data
word-source-archive = archive model data
word-source-typical = typical of ten past years, not a forecast

word-air-good = good
word-air-moderate = moderate
word-air-unhealthy-for-sensitive = unhealthy for sensitive groups
word-air-unhealthy = unhealthy
word-air-very-unhealthy = very unhealthy
word-air-hazardous = hazardous

word-variable-temp_min = low
word-variable-temp_max = high
word-variable-feels_like_min = lowest feels-like
word-variable-feels_like_max = highest feels-like
word-variable-humidity = humidity
word-variable-precipitation = precipitation
word-variable-precipitation_probability = chance
word-variable-snowfall = snow
word-variable-wind_speed_max = max wind
word-variable-wind_gusts_max = gusts
word-variable-uv_index_max = UV
word-variable-wind_direction = wind direction
word-variable-temperature = temperature
word-variable-feels_like = feels
word-variable-temp_range = temperature range
word-variable-pressure = pressure
word-variable-dew_point = dew point
word-variable-visibility = visibility
word-variable-cloud_cover = cloud cover
word-variable-snow_depth = snow depth
word-variable-sunshine = sunshine
word-variable-freezing_level = freezing level
word-variable-heating_degree_days = heating degree days
word-variable-cooling_degree_days = cooling degree days
word-variable-wave_height = wave height
word-variable-wave_period = wave period
word-variable-swell_height = swell
word-variable-swell_period = swell period
word-variable-sea_temperature = sea temperature
word-variable-aqi = AQI
word-variable-pm2_5 = PM2.5
word-variable-pm10 = PM10
word-variable-ozone = O3
word-variable-alder = alder pollen
word-variable-birch = birch pollen
word-variable-grass = grass pollen
word-variable-mugwort = mugwort pollen
word-variable-olive = olive pollen
word-variable-ragweed = ragweed pollen
word-short-month = { $number ->
    [1] Jan
    [2] Feb
    [3] Mar
    [4] Apr
    [5] May
    [6] Jun
    [7] Jul
    [8] Aug
    [9] Sep
    [10] Oct
    [11] Nov
   *[12] Dec
}
word-kind = { $kind ->
    [at-sunrise] at sunrise
    [at-sunset] at sunset
   *[other] { $kind }
}
word-not = { $kind ->
    [thunder] no thunder
    [fog] no fog
   *[other] not { $what }
}
word-wind = wind
