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
