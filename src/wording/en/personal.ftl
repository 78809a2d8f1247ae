# Named places, the briefing and watches.

personal-units = From here on: { $units ->
    [imperial] °F and inches
   *[metric] °C and millimetres
}.
personal-wind = From here on, wind is in { $unit }.
personal-named = For this conversation, { $name } is { $place }.
personal-named-in-passing = For this conversation, { $name } is { $place }. To keep it, say "remember { $name } is in { $typed }".
personal-forgotten = I no longer know where { $name } is.
personal-unfit = "{ $name }" cannot be added. There is room for { $most } names, each with a place. A name has up to 30 characters, and is neither a word of weather nor "home", which is the location.
personal-saved = Saved: { $name } is { $place }. To undo it, say "forget { $name }".
personal-saved-home = Saved: home is { $place }. To undo it: weather-agent config unset location
personal-unset = To undo it: weather-agent config unset "{ $key }"
personal-was = It was { $place } before.
personal-places-form = a named place is written NAME = "PLACE", under [places]

# The briefing

personal-home = Home
personal-label = { $name } ({ $place })
personal-change = { $by } { $side } than yesterday
personal-no-brief = {"- "}{ $name }: not looked up. { $cause }
personal-no-places = A briefing needs a home or a named place. Say "remember I live in Leeds".

# Watches. The planner reads the first two, as questions.

personal-whether = is it true that { $condition }
personal-soon = is it true that { $condition } in the next 2 hours
personal-reading = As things stand: { $answer }
    { $rule }
personal-rolls = It is asked anew at each check, so its days move on with the calendar. Each yes is told once.
personal-ahead = Each check looks two hours ahead. A yes is told once, and a maybe is not.
personal-ends = A yes is told once, when the forecast has it. The watch ends after { $date }.
personal-past = That date has passed, so there is nothing to watch.
personal-unread = A watch must be understood in full, and I did not understand { $words }.
personal-not-closed = A watch is one yes-or-no question about the weather in a clear place, such as "Will it freeze tomorrow?", "More than 20 mm of rain tomorrow?" or "Tell me before it rains".
personal-cannot-tell = The data gives no yes or no to that; a limit may help, such as "AQI above 100". { $answer }
personal-stale = Open-Meteo did not answer, and only older data was at hand.
personal-not-watched = I cannot keep a watch here. On the command line: weather-agent watch add
personal-added = Saved as watch { $number }: { $question }
personal-how-to-run = Nothing runs by itself: leave `weather-agent watch run --every 30m` running, or put `weather-agent watch run` in cron.
    To undo it: weather-agent watch remove { $number }
personal-removed = Removed: { $question }
personal-no-such = There is no watch "{ $number }". `weather-agent watch list` shows their numbers.
personal-none = There are no watches. Try: weather-agent watch add "tell me before it rains"
personal-too-many = There can be at most { $most } watches. Remove some first.
personal-version = this release reads version = { $version }, and the file has another
personal-header = One [[watch]] for each question. Only `question` is needed; the rest follows your settings.
personal-unchecked = Watch { $number } ({ $question }) was not checked: { $cause }
personal-outage = For { $hours } hours, { $count ->
    [1] a watch
   *[other] { $count } watches
} could not be checked, so silence did not mean no: { $questions }
personal-undelivered = The message was not delivered ({ $cause }). The next run tries again.
personal-post-url = --post takes a URL that starts with http:// or https://
personal-every = --every takes a time from 1m to 24h, such as 30m
personal-told-lost = { $path } was damaged and starts afresh, so something may be told again.
