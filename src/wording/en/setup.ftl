# What is wrong with a setting, and how to mend it.

setup-provider = "{ $value }" is not a provider: use { $names }, or set a base URL
setup-tool-mode = "{ $value }" is not a tool mode: use auto, native or text
setup-lang = "{ $value }" is not a language: use zh-TW, zh-CN or en
setup-units = "{ $value }" is not a system of units: use metric or imperial
setup-wind-unit = "{ $value }" is not a unit of wind speed: use kmh, ms, mph, kn or bft
setup-region = "{ $value }" is not a country code, such as TW, GB or US
setup-switch = "{ $value }" is neither on nor off
setup-instant = "{ $value }" is not an RFC 3339 instant, such as 2026-03-11T12:00:00+08:00
setup-results = --results is full or text, not "{ $value }"
setup-timeout = { $name } is "{ $value }": use a number of seconds from 1 to 3600
setup-context = { $name } is "{ $value }": use a number of tokens from { $least } up
setup-deployment = the provider { $provider } needs --base-url { $form } and --model with the name of your deployment
setup-no-key = the provider { $provider } needs a key: set { $name }, choose another --provider, or use --model builtin
setup-prompt = The prompt template is wrong; see docs/MODELS.md: { $cause }
setup-prompt-no-query = The prompt template has { $marker } but never uses query, so no question would be sent. Put {"{{"} query {"}}"} below the marker.
setup-cache = { $path } cannot be used ({ $cause }). Delete the cache file there, or choose another folder with --cache-dir.

# These leave the value out, since it may hold a key.

setup-url = a base URL starts with http:// or https:// and has no user name or query
setup-bad-key = { $name } is empty, or has spaces or characters that no key has: copy it again
setup-no-keys-here = keys are never stored: put yours in an environment variable, such as OPENAI_API_KEY, OPEN_METEO_API_KEY or WEATHER_AGENT_TOKEN

# serve

setup-allow-host = --allow-host takes a name such as weather.example.com, not "{ $value }".
setup-allow-origin = --allow-origin takes an origin such as https://app.example.com, not "{ $value }".
setup-listen = Cannot listen on "{ $address }" ({ $cause }). Give a free HOST:PORT.
setup-open-address = { $address } is open to other machines. Set WEATHER_AGENT_TOKEN, or pass --allow-no-token if that is meant.

# Files

setup-at-line = { $path }, line { $line }: { $problem }
setup-unreadable = cannot read { $path }: { $cause }
setup-too-large = it is larger than 256 KiB
setup-not-utf8 = it is not UTF-8: save it as UTF-8
setup-unwritable = cannot write { $path }: { $cause }
setup-no-home = there is no home folder to keep config.toml in
setup-section = the only section is [places]: remove [{ $name }]
setup-twice = { $key } is set twice
setup-unquoted = { $key } takes text in quotes
setup-look-alike = U+{ $code } only looks like a plain space, quote or =
setup-syntax = { $cause } (write each setting once, as { $form })
setup-misspelt = "{ $name }" is not a setting: did you mean { $key }?
setup-unknown = "{ $name }" is not a setting: use one of { $keys }
setup-empty = the value is empty; `config unset { $key }` removes a setting
setup-too-long = a value is one line of at most { $max } bytes
