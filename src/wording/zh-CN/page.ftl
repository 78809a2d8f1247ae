# 聊天网页。

page-title = 天气
page-restart = 新对话
page-question = 你的问题
page-placeholder = 问问天气
page-send = 发送
page-stop = 停止
page-looking = 查询中…
page-writing = 正在整理回答…
page-again = 再试一次
page-old = 这是 { $time } 的回答，天气和预警可能已经变了。

page-morning = 早上好
page-afternoon = 下午好
page-evening = 晚上好
page-at-home = 我家现在天气怎么样？
page-no-home = 设置你住的地方，这里就会显示今天的天气。
page-set-home = 设置我住的地方
page-try = 可以这样问
page-example-1 = 明天要带伞吗？
page-example-2 = 未来一周天气怎么样？
page-example-3 = 什么时候适合散步？
page-example-4 = 这周末上海和东京哪里更热？

page-settings = 设置
page-home = 我住的地方
page-home-note = 城市或区县。问题没说地点时，就是指这里。
page-locate = 使用我的位置
page-locating = 正在定位…
page-located = 这是你目前的位置，请点保存。
page-not-located = 无法获取你的位置，请直接输入地名。
page-language = 语言
page-automatic = 自动
page-units = 单位
page-by-region = 按我的地区
page-metric = °C、毫米、公里／小时
page-imperial = °F、英寸、英里／小时
page-kept-here = 设置和对话只保存在这个浏览器里。
page-cancel = 取消
page-save = 保存

page-sign-in = 登录
page-sign-in-how = 请向搭建的人索取链接或二维码，或在这里输入令牌。
page-token = 令牌
page-wrong-token = 令牌不正确。

page-stopped = 已停止。
page-gone = 连不上提供这个网页的电脑。请确认它开着，而且你连在同一个网络上。
page-busy = 现在问的人太多了，请稍后再试。
page-signed-out = 当时尚未登录，所以没有发送。
page-forbidden = 不允许使用这个网址。搭建的人可以用 --allow-host 添加它。
