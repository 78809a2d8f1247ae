# What `web` says in its terminal, and to callers of its API.

web-listening = Chat page: { $url }  API: { $url }v1
web-only-here = Only this computer can open it. For phones on your network: weather-agent web 0.0.0.0:{ $port }
web-sign-in = To sign in, open this link or scan the code. Whoever has it can ask, so share it with care.
web-token-is-in = Sign in with the token in { $origin }. In a terminal, a link and a QR code are shown instead.
web-bad-token = { $path } holds no token of 16 characters or more. Delete it, and a new one is made.

web-busy = Too many questions are being answered. Try again in a moment.
web-not-json = The request's body is not JSON.
web-no-question = There is no question: the last message with the role "user" must hold some text.
web-no-route = Only GET /v1/models and POST /v1/chat/completions are served. The base URL ends in /v1.
