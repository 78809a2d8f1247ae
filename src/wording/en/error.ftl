# Why a tool failed. Users and models both read these, so each names the cause and the next step.

error-place-none = No place was named and no location is set. Say which place is meant.
error-place-unknown = No place called "{ $name }" was found. Check the spelling, or add its region or country.
error-place-suggestions = "{ $name }" was not found. Did you mean: { $others }?
error-place-coordinates = "{ $name }" is not a valid position. Give the latitude (-90 to 90), then the longitude (-180 to 180).

error-date-forms = Use YYYY-MM-DD, a range such as 2026-03-10..2026-03-12, hours such as 2026-03-10 19:00-22:00, or words such as "yesterday", "next Friday", "tonight" or "next 3 days".
error-date-not-understood = The date "{ $words }" was not understood. { error-date-forms }
error-date-no-such = There is no such date or time as "{ $words }", or its weekday does not fit. { error-date-forms }
error-date-reversed = "{ $words }" ends before it starts; put the earlier date first. { error-date-forms }
error-date-before-records = "{ $words }" is too early: the records begin on 1940-01-01. Ask about a later date.
error-date-too-long = "{ $words }" is too long: a range has at most 366 days. Ask for it in parts.
error-no-data = Open-Meteo has no data for this place on { $dates }. Try another date or a place nearby.
error-no-air-data = There is no air quality data for { $dates }. It runs from August 2022 (2013 in Europe) to about 4 days ahead.

error-tool-unknown = There is no tool called { $name }. The tools are: { $tools }.
error-tool-timed-out = { $name } did not finish in { $seconds } seconds. Try again later, or ask for less.
error-tool-crashed = { $name } failed with an internal error. Please report it, with what you asked.
error-argument-missing = The argument { $name } is missing.
error-argument-unknown = There is no argument called { $name }. The arguments are: { $known }.
error-argument-text = { $name } must be text of at most { $max } characters.
error-argument-number = { $name } must be a number from { $min } to { $max }.
error-argument-integer = { $name } must be a whole number from { $min } to { $max }.
error-argument-list = { $name } must be a list of at most { $max } strings.
error-argument-choice = { $name } must be one of { $choices }.

error-service-unreachable = Open-Meteo could not be reached ({ $cause }). Check the network, and OPEN_METEO_URL if it is set.
error-service-busy = Open-Meteo is not available just now (HTTP { $status }). Try again in a little while.
error-service-garbled = Open-Meteo's reply was cut off or unreadable. Try again in a little while.
error-service-too-large = The weather service's reply is over the limit of 2 MiB. Check OPEN_METEO_URL.
error-service-timed-out = Open-Meteo did not answer in time. Try again in a little while.
error-service-not-found = There is no weather service at that address (HTTP 404). OPEN_METEO_URL is the part before /v1/forecast.
error-service-key = Open-Meteo refused the key ({ $reason }). Check OPEN_METEO_API_KEY and its plan.
error-service-refused = Open-Meteo refused the request (HTTP { $status } { $reason }). Check the clock, and OPEN_METEO_URL if it is set.
error-service-quota = Open-Meteo's { $window ->
    [Daily] daily
    [Hourly] hourly
    *[Minutely] per-minute
    } limit is used up until { $until } ({ $minutes } min from now). Try again then, or set OPEN_METEO_API_KEY.

error-survey-too-long = Air quality and the sea cover at most 31 days at a time. Ask for a shorter range.
error-span-too-long = A search of hours covers at most { $max } days. Ask for a shorter range, or count whole days.
error-no-sea = There is no sea here: the data has none within about 25 km of { $place }. Name a place on the coast.
error-no-sea-data = There is no sea data for { $dates }. It runs from October 2021 to about 9 days ahead.
error-argument-days-with = The condition "{ $text }" was not understood. Give conditions that a day must all meet, such as "high>35", "low<=32F, wind<20" or "dry and sunny". For hours or an activity, use find_time (show --when).
error-argument-when = The condition "{ $text }" was not understood. Give conditions that must all hold (there is no "or"), such as "dry, wind<20, temp 10..25, daylight", or one activity with any limits of your own, such as "run, temp<30". The activities are: { $activities }.
error-argument-clauses = At most { $max } conditions can be given. Leave out those that matter least.
error-argument-details = details has no "{ $text }". It takes: { $known }. Waves are in get_sea_conditions, and pollen in get_air_quality.
error-argument-no-hours = { $tool } has no rows by the hour. Name the hours in the date instead, as in "tomorrow 14:00-16:00".
error-argument-hourly = Rows by the hour cover at most { $max } { $max ->
    [one] day
   *[other] days
} at a time. Ask for a shorter range.
error-date-daily-hours = "{ $words }" names hours on several days. Ask for one day at a time, as in 2026-12-29 19:00-22:00, or leave the hours out.
error-service-overloaded = Too many requests are waiting for Open-Meteo. Try again in { $seconds } s.
error-service-foreign = Something other than Open-Meteo answered (HTTP { $status }), such as a network's sign-in page or a proxy. Check the network, and OPEN_METEO_URL if it is set.
