# While a question is being answered.

cli-thinking = Thinking…
cli-writing = Writing the answer…
cli-looking-up = Looking up { $what }…
cli-looking-up-weather = Looking up the weather…
cli-no-model = No model is set, so the built-in planner answers. To use one, set OPENAI_API_KEY or add --provider ollama.
cli-set-location = Name a place, add --location, or save one: weather-agent config set location Taipei
cli-input-too-long = The input is too long: a question has at most { $limit } characters.
cli-input-unreadable = The input cannot be read as UTF-8 text: convert it and try again.

# The REPL.

cli-examples =
    Do I need an umbrella in London tomorrow?
    Which is warmer this weekend, Rome or Lisbon?
    昨天東京天氣如何？
cli-keys = /help for commands, Tab completes, Ctrl-D leaves
cli-planner = built-in planner
cli-model = Model: { $model }
cli-cancelled = Cancelled. The conversation is kept.
cli-how-to-leave = To leave, press Ctrl-D or type /exit.
cli-reply-with-place = Reply with a place, or set one with /location.
cli-unknown-command = There is no command /{ $name }. /help lists them.
cli-misspelt-command = There is no command /{ $name }. Did you mean /{ $known }?
cli-location = Location: { $place }
cli-location-others = Others of that name:
cli-location-none = No location is set. Set one like this: /location Taipei
cli-units = Units: { $units ->
    [imperial] imperial (°F, in, mph)
   *[metric] metric (°C, mm, km/h)
}
cli-lang = Language: English
cli-lang-auto = Language: that of each question
cli-trace-on = Trace: on
cli-trace-off = Trace: off
cli-trace-usage = Use /trace, /trace on or /trace off.
cli-usage = Tokens: { $sent } sent, { $generated } generated
cli-reset = The conversation starts afresh.
cli-help-location = PLACE for questions that name none, or none
cli-help-units = metric or imperial
cli-help-lang = zh-TW, zh-CN, en or auto
cli-help-model = NAME, PROVIDER [NAME] or builtin
cli-help-trace = show or hide the agent's steps
cli-help-usage = tokens spent so far
cli-help-reset = forget the conversation
cli-help-help = this list
cli-help-exit = leave (or Ctrl-D)
cli-help-more = Ctrl-C cancels a question. Ctrl-R searches the history. To keep a setting: weather-agent config set

# Charts. The date format is strftime's.

cli-date-format = %b %d
cli-day = { $weekday } { $day }
cli-now = now
cli-precipitation = precipitation
cli-snow = snow
cli-chance = chance
cli-wet-days = wet days
cli-feels = feels
cli-humidity = humidity
cli-wind = wind
cli-gusts = gusts
cli-uv = UV
cli-sunrise = sunrise
cli-sunset = sunset
cli-polar-day = the sun does not set
cli-polar-night = the sun does not rise
cli-matching-days = { $count } of { $searched } days
cli-first = first
cli-last = last
cli-longest-run = longest run
cli-a-year = a year
cli-this-time = This time
cli-note-means = Bars run from the mean low to the mean high.
cli-note-tendency = ? Over a week ahead: only a tendency
cli-note-typical = ~ typical of ten past years, not a forecast
cli-note-incomplete = {"*"} some data is missing

# config

cli-config-default = default
cli-config-unset = not set
cli-config-invalid = invalid
cli-config-hidden = set, not shown
cli-config-file = File: { $path }
cli-config-saved = Saved { $key } = { $value } in { $path }
cli-config-removed = Removed { $key }.
cli-config-absent = { $key } is not in the file.
cli-config-overridden = { $variable } is set, and wins over the file.
cli-config-unchecked = The place could not be checked. { $cause }

# doctor

cli-doctor-checking = Checking…
cli-doctor-unchecked = Not checked until the settings are mended.
cli-doctor-settings = Settings
cli-doctor-settings-good = All are understood.
cli-doctor-cache = Cache
cli-doctor-cache-off = Not kept on disk.
cli-doctor-cache-good = { $count ->
    [one] 1 entry
   *[other] { $count } entries
} in { $path }
cli-doctor-service = Open-Meteo
cli-doctor-service-good = Answered in { $ms } ms.
cli-doctor-location = Location
cli-doctor-location-none = Not set. To set one: weather-agent config set location Taipei
cli-doctor-model = Model
cli-doctor-model-good = { $model } can call a tool.

# Any command

cli-clock-fixed = The clock is fixed at { $instant } by { $origin }, so "now" is not the present.
cli-doctor-clock = Clock
cli-put-ask = To ask a question, put `ask` before it.
cli-csv-too-long = A CSV covers at most { $count } { $kind ->
    [hourly] months of hours
   *[daily] years of days
}. Ask for it in parts.
