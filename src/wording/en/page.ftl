# The chat page.

page-title = Weather
page-restart = New chat
page-question = Your question
page-placeholder = Ask a question
page-send = Ask
page-stop = Stop
page-looking = Looking it up…
page-writing = Writing the answer…
page-again = Try again
page-old = Answered on { $time }. The weather and any warnings may have changed since.

page-morning = Good morning
page-afternoon = Good afternoon
page-evening = Good evening
page-at-home = What is it like at home?
page-no-home = Set your home, and today's weather will be here.
page-set-home = Set my home
page-try = Try asking
page-example-1 = Do I need an umbrella tomorrow?
page-example-2 = What is the week ahead like?
page-example-3 = When is a good time for a walk?
page-example-4 = Is Rome or Lisbon warmer this weekend?

page-settings = Settings
page-home = Home
page-home-note = A town or district. It is meant when a question names no place.
page-locate = Use my location
page-locating = Finding your location…
page-located = That is where you are. Save to keep it.
page-not-located = Your location is not available. Type a town instead.
page-language = Language
page-automatic = Automatic
page-units = Units
page-by-region = As in my region
page-metric = °C, mm, km/h
page-imperial = °F, inches, mph
page-kept-here = Your settings and chat are kept only in this browser.
page-cancel = Cancel
page-save = Save

page-sign-in = Sign in
page-sign-in-how = Ask whoever set this up for the link or the QR code, or enter the token here.
page-token = Token
page-wrong-token = That token is not right.

page-stopped = Stopped.
page-gone = I can't reach the computer that runs this page. Check that it is on, and that you are on its network.
page-busy = Too many people are asking just now. Try again in a moment.
page-signed-out = You were not signed in, so this was not asked.
page-forbidden = This address is not allowed. Whoever set this up can add it with --allow-host.
