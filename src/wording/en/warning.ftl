# Official warnings. A link ends its line, so that no full stop sticks to it.

warning-source = official warnings
warning-credit = Source: { $agency }
warning-from = from { $time }
warning-until = until { $time }
warning-issued = issued by { $issuer } { $time }
warning-words = The issuer's words: "{ $words }"

warning-in-force = Official warnings for { $area }:
warning-only-others = No { $detail } warning is in force for { $area }, but there are others:
warning-only-watch = A watch, which is not yet a warning, is in force for { $area }:
warning-none = No official weather warning is in force for { $area }, according to { $agency }.
warning-covers = That covers these hazards, and I cannot rule out others: { $detail }.
warning-other-hazard = I cannot tell whether { $kind ->
    [other] such a
   *[named] a { warning-hazard }
} warning is in force for { $area }: the feed that I read does not cover that. See { $agency }: { $link }
warning-more = In full: { $link }
warning-unchecked = Official warnings for { $area } could not be checked ({ $detail }), so some may be in force. See { $agency }: { $link }
warning-incomplete = More warnings may be in force for { $area } ({ $detail }). See { $agency }: { $link }
warning-not-covered = I cannot tell whether a warning is in force for { $area }: I read only those of Taiwan, Hong Kong, Japan and the US. See { $agency }: { $link }
warning-only-now = That is as of now: a warning for later may yet be issued.
warning-day-off = I cannot tell whether work or school is suspended: the local authorities announce that.
warning-day-off-taiwan = I cannot tell whether work or school is suspended. Each city and county announces that here: { $link }
warning-day-off-note = Work and school closures are not in this data: { $link }

warning-hazard = { $kind ->
    [typhoon] typhoon or hurricane
    [tornado] tornado
    [thunderstorm] thunderstorm
    [rain] rain
    [flood] flood
    [wind] wind
    [snow] snow
    [cold] cold or frost
    [heat] heat
    [fog] fog
    [landslide] landslide
    [tsunami] tsunami
    [fire] fire
   *[other] other
}
warning-issuer = { $key ->
    [TW-flood] Taiwan's Water Resources Agency
    [TW-landslide] Taiwan's Agency of Rural Development and Soil and Water Conservation
   *[other] { $agency }
}

warning-off = they are turned off; --warnings on turns them on
warning-unreachable = no connection to the feed
warning-refused = the feed answered HTTP { $status }
warning-garbled = the feed's reply was not understood
warning-slow = the feed did not answer in time
warning-near-border = this point is near a border, and may be on its other side
warning-one-town = only { $area } was looked up; name a town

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
