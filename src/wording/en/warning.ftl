# Official warnings. A link ends its line, so that no full stop sticks to it.

warning-source = official warnings
warning-credit = Source: { $agency }
warning-from = from { $time }
warning-until = until { $time }
warning-issued = issued by { $issuer } { $time }
warning-words = The issuer's words: "{ $words }"

warning-in-force = Official warnings for { $area }:
warning-only-others = No { $detail } warning is in force for { $area }, but there are others:
warning-none = No official warning is in force for { $area }, according to { $agency }.
warning-more = In full: { $link }
warning-unchecked = Official warnings for { $area } could not be checked ({ $detail }), so some may be in force. See { $agency }: { $link }
warning-incomplete = More warnings may be in force for { $area } ({ $detail }). See { $agency }: { $link }
warning-not-covered = I cannot tell whether a warning is in force for { $area }: I read only those of Taiwan, Hong Kong, Japan and the US. See { $agency }: { $link }
warning-japan-lacks = This leaves out river flood warnings, tornado advisories and typhoon tracks.
warning-no-tracks = I have no storm tracks, and a warning comes only when a storm is near.
warning-only-now = That is as of now: a warning for later may yet be issued.
warning-day-off = I cannot tell whether work or school is suspended: the local authorities announce that.
warning-day-off-taiwan = I cannot tell whether work or school is suspended. Each city and county announces that here: { $link }
warning-day-off-note = Work and school closures are not in this data: { $link }

warning-hazard = { $kind ->
    [Typhoon] typhoon or hurricane
    [Tornado] tornado
    [Thunderstorm] thunderstorm
    [Rain] rain
    [Flood] flood
    [Wind] wind
    [Snow] snow
    [Cold] cold or frost
    [Heat] heat
   *[Fog] fog
}

warning-off = they are turned off; --warnings on turns them on
warning-unreachable = no connection to the feed
warning-refused = the feed answered HTTP { $status }
warning-garbled = the feed's reply was not understood
warning-slow = the feed did not answer in time

warning-centre = the centre of { $place }
warning-district = the district around { $place }
warning-taiwan = Taiwan
warning-hong-kong = Hong Kong
warning-agency = { $country ->
    [TW] Taiwan's Central Weather Administration (CWA, through NCDR)
    [HK] the Hong Kong Observatory
    [JP] the Japan Meteorological Agency (気象庁)
    [US] the US National Weather Service (NWS)
    [CN] the China Meteorological Administration
    [MO] Macao's Meteorological and Geophysical Bureau
   *[other] the national weather service
}

warning-doctor = Warnings
warning-doctor-off = Off. --warnings on turns them on.
warning-doctor-nowhere = Not checked: it needs a location.
warning-doctor-elsewhere = No feed is read for your location. See { $agency }: { $link }
warning-doctor-good = { $count } in force, from { $agency }
warning-doctor-bad = Could not check with { $agency }: { $why }. Check the network, and WEATHER_AGENT_WARNINGS_URL if it is set.
