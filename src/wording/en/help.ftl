# `--help`. A key ends in the name of its command or argument.

help-usage = Usage:
help-commands = Commands
help-arguments = Arguments
help-options = Options
help-settings = Settings
help-examples = Examples:
help-exit = Exit status: 0 answered, 1 failed, 2 bad usage or settings, 3 no answer.

# Commands

help-about-weather-agent = Ask about the weather in Chinese or English. With no command, starts a conversation.
help-about-ask = Answer one question
help-about-show = Show a place's weather as a chart and a table, with no model
help-about-serve = Run the MCP server, on stdio or HTTP
help-about-web = Serve a chat page for phones and browsers, and OpenAI's chat API
help-about-brief = Today at home and at each named place, in a few lines
help-about-watch = Keep yes-or-no questions, and be told when they come true
help-about-add = Show how a question is read, and save it
help-about-list = List the watches with their numbers
help-about-remove = Remove a watch
help-about-run = Print the watches that have come true, each once; otherwise print nothing
help-about-config = Show each setting and where it came from, or change one
help-about-set = Check a value and save it in config.toml
help-about-unset = Remove a setting from config.toml
help-about-doctor = Check the settings, the cache, Open-Meteo, the warning feed and the model
help-about-completions = Print a completion script for a shell
help-about-help = Print this message, or the help of a command

# Arguments

help-for-help = Print help
help-for-version = Print version
help-for-question = The question; without it, piped input is read
help-for-json = Print one JSON object, on failure too
help-for-key = A setting, as `config` lists them, or places.NAME
help-for-value = Its value
help-for-words = A yes-or-no question, or "tell me before it rains"
help-for-number = Its number in `watch list`
help-for-every = Keep running, and check this often, such as 30m
help-for-post = Also send the text to this URL as a plain POST, as ntfy takes it
help-for-shell = bash, zsh, fish, powershell or elvish
help-for-place = A city, district or sight [default: the location]
help-for-when = A day, a part of a day or a range, in words or ISO dates [default: the next 24 hours]
help-for-csv = Print a row a day
help-for-bom = Start the CSV with a byte-order mark, which Excel needs for Chinese
help-for-hourly = A row an hour
help-for-line = One line of at most 40 columns, for a status bar or a prompt
help-for-climate = Usual weather: a year of normals, or the dates against theirs
help-for-since = With --climate: the trend by decade from this year on
help-for-sea = Waves, swell and sea temperature
help-for-air = Air quality; with `--details pollen`, pollen too
help-for-vs = Another place or date to compare with; may be repeated
help-for-days-with = Find the days that meet a condition, such as high>35, rain>=10 or dry [default range: the past year]
help-for-conditions = Find the hours that meet conditions, such as "dry, wind<20", or suit an activity, such as run or laundry [default range: the next 7 days]
help-for-length = With --when, the least number of hours on end [default: the activity's, or 1]
help-for-details = Also show these: pressure, dew point, visibility, cloud cover, snow depth, sunshine, freezing level, moon, twilight, degree days, hourly
help-for-results = full, or text for hosts that hand a result's JSON to their model [default: full]
help-for-http = Listen on HTTP instead of stdio [default: 127.0.0.1:8080]
help-for-address = Where to listen; 0.0.0.0:8090 lets phones on your network in [default: 127.0.0.1:8090]
help-for-allow-host = Also accept this Host header; may be repeated
help-for-allow-origin = Also accept this Origin header; may be repeated
help-for-allow-no-token = Listen beyond loopback although WEATHER_AGENT_TOKEN is not set
help-for-location = The place meant when a question names none
help-for-lang = zh-TW, zh-CN or en [default: the question's]
help-for-units = metric or imperial [default: your region's; metric for --json, --csv and serve]
help-for-wind-unit = kmh, ms, mph, kn or bft [default: that of --units]
help-for-region = Your country, such as GB: it settles 03/01 and namesakes [default: the locale's]
help-for-provider = A preset of base URL, key variable and model, such as ollama, openai or gemini
help-for-base-url = An OpenAI-compatible server; its key goes in OPENAI_API_KEY
help-for-model = The model's name, or builtin for the built-in planner
help-for-tool-mode = auto, native or text [default: auto]
help-for-head-start = on or off: look up a plain question's weather before the model's first turn [default: on]
help-for-prompt = A tera template to use as the prompt
help-for-trace = Show each Thought, Action and Observation on stderr
help-for-open-meteo-url = A self-hosted Open-Meteo
help-for-warnings = on or off: look up official warnings [default: on; off with only --open-meteo-url]
help-for-warnings-url = A mirror of the agencies' warning feeds
help-for-stations = on or off: use weather stations' readings for now and the past [default: on; off with only --open-meteo-url]
help-for-stations-url = A mirror of the stations' services
help-for-no-rate-limit = Do not keep to the limits of Open-Meteo's free tier
help-for-cache-dir = The folder of the disk cache
help-for-no-cache = Fetch everything afresh, and keep nothing
help-for-now = Fix the clock at an RFC 3339 instant
