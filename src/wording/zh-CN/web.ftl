# `web` 在终端里说的话，以及对 API 调用方说的话。

web-listening = 聊天网页：{ $url }  API：{ $url }v1
web-only-here = 只有这台电脑能打开。要让同一网络的手机使用：weather-agent web 0.0.0.0:{ $port }
web-sign-in = 打开这个链接或扫描二维码即可登录。拿到的人都能提问，请小心分享。
web-token-is-in = 请用 { $origin } 里的令牌登录。在终端运行时，会改为显示链接和二维码。
web-bad-token = { $path } 里没有至少 16 个字符的令牌。删除它，就会生成新的。

web-busy = 正在回答的问题太多了，请稍后再试。
web-not-json = 请求的内容不是 JSON。
web-no-question = 没有问题：最后一条 role 为 "user" 的消息必须有文字。
web-no-route = 只提供 GET /v1/models 和 POST /v1/chat/completions。基础网址以 /v1 结尾。
