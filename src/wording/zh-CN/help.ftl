# `--help`. A key ends in the name of its command or argument.

help-usage = 用法：
help-commands = 命令
help-arguments = 参数
help-options = 选项
help-settings = 设置
help-examples = 示例：
help-exit = 退出码：0 已回答，1 失败，2 用法或设置有误，3 没有答案。

# Commands

help-about-weather-agent = 用中文或英文问天气。不加命令就开始对话。
help-about-ask = 回答一个问题
help-about-show = 用图表显示某地的天气，不经过模型
help-about-serve = 以 stdio 或 HTTP 运行 MCP 服务器
help-about-web = 提供给手机和浏览器用的聊天网页，以及 OpenAI 的聊天 API
help-about-brief = 用几行字报告住址和各个自定义地点的今日天气
help-about-watch = 保存天气是非题，成真时通知你
help-about-add = 显示问题的解读方式，并存为提醒
help-about-list = 列出提醒与编号
help-about-remove = 移除一个提醒
help-about-run = 输出成真的提醒，每件事只说一次；没事就不输出
help-about-config = 列出各项设置及其来源，或修改设置
help-about-set = 检查一个值，并存入 config.toml
help-about-unset = 从 config.toml 移除一项设置
help-about-doctor = 检查设置、缓存、Open-Meteo、预警来源与模型
help-about-completions = 输出 shell 的自动补全脚本
help-about-help = 显示这份说明，或某个命令的说明

# Arguments

help-for-help = 显示说明
help-for-version = 显示版本
help-for-question = 问题；省略时读取管道输入
help-for-json = 输出一个 JSON 对象，失败时也一样
help-for-key = 设置名称，见 `config` 的列表，或 places.名称
help-for-value = 设置值
help-for-words = 一个是非题，或“下雨前提醒我”
help-for-number = `watch list` 里的编号
help-for-every = 持续运行，每隔这么久检查一次，例如 30m
help-for-post = 同时把文字以纯文本 POST 发到这个网址，例如 ntfy
help-for-shell = bash、zsh、fish、powershell 或 elvish
help-for-place = 城市、行政区或景点 [默认：默认地点]
help-for-when = 某一天、某个时段或一段时间，用口语或 ISO 日期 [默认：未来 24 小时]
help-for-csv = 每天输出一行 CSV
help-for-bom = 在 CSV 开头加上 BOM，Excel 才能正确显示中文
help-for-hourly = 每小时一行
help-for-line = 只输出一行，最宽 40 列，供状态栏或提示符使用
help-for-climate = 常年天气：全年的平均，或这些日期与常年的比较
help-for-since = 配合 --climate：从这一年起每十年的变化
help-for-sea = 浪高、涌浪与海水温度
help-for-air = 空气质量；加上 `--details pollen` 可看花粉
help-for-vs = 要比较的另一个地点或日期，可重复
help-for-days-with = 找出符合条件的日子，例如 high>35、rain>=10 或 dry [默认范围：过去一年]
help-for-conditions = 找出符合条件（如“无雨，风速<20”）或适合某项活动（如跑步、晒衣服）的时段 [默认范围：未来 7 天]
help-for-length = 配合 --when：至少连续几小时［默认：该活动的时长，或 1］
help-for-details = 另外显示：pressure、dew point、visibility、cloud cover、snow depth、sunshine、freezing level、moon、twilight、degree days、hourly
help-for-results = full；若宿主会把结果的 JSON 交给模型，请用 text [默认：full]
help-for-http = 改用 HTTP，不用 stdio [默认：127.0.0.1:8080]
help-for-address = 监听的地址；0.0.0.0:8090 可让同一网络的手机连上 [默认：127.0.0.1:8090]
help-for-allow-host = 也接受这个 Host 请求头，可重复
help-for-allow-origin = 也接受这个 Origin 请求头，可重复
help-for-allow-no-token = 即使没设 WEATHER_AGENT_TOKEN，也对本机以外开放
help-for-location = 问题没说地点时用的地点
help-for-lang = zh-TW、zh-CN 或 en [默认：跟随问题]
help-for-units = metric 或 imperial［默认：依所在地区；--json、--csv 与 serve 为 metric］
help-for-wind-unit = kmh、ms、mph、kn 或 bft [默认：跟随 --units]
help-for-region = 你所在的国家或地区，例如 CN，用来判断 03/01 和同名地点 [默认：系统区域]
help-for-provider = 预设好网址、密钥变量与模型的服务商，例如 ollama、openai 或 gemini
help-for-base-url = 兼容 OpenAI 的服务器，密钥放在 OPENAI_API_KEY
help-for-model = 模型名称；builtin 是内置规划器
help-for-tool-mode = auto、native 或 text [默认：auto]
help-for-head-start = on 或 off：简单的问题先查好天气再交给模型 [默认：on]
help-for-prompt = 用作提示词的 tera 模板
help-for-trace = 在 stderr 显示每一步的 Thought、Action 与 Observation
help-for-open-meteo-url = 自建的 Open-Meteo
help-for-warnings = on 或 off：查询官方预警 [默认：on；只设 --open-meteo-url 时为 off]
help-for-warnings-url = 各机构预警的镜像站
help-for-stations = on 或 off：现在与过去采用测站实测 [默认：on；只设 --open-meteo-url 时为 off]
help-for-stations-url = 各测站服务的镜像站
help-for-no-rate-limit = 不遵守 Open-Meteo 免费套餐的限制
help-for-cache-dir = 磁盘缓存的文件夹
help-for-no-cache = 每次都重新查询，不留缓存
help-for-now = 把时间固定在某个 RFC 3339 时刻
