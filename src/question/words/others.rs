//! Words that show a request to be about something else, or in another language.

use crate::question::sense::Sense::{self, *};

#[rustfmt::skip]
pub(super) const WORDS: &[(&[Sense], &str)] = &[
    (&[Command], "play book reserve add put set turn switch remind wake order buy purchase send
        email text call tweet post schedule delete remove create translate define write
        sing listen hear watch download open increase decrease raise adjust dim draw paint compose
        recommend explain invent shuffle make change find_me_a search_for notify 播放 放一首
        来一首 来首 点播 想听 要听 唱 订 预订 预定 预约 买 购买 提醒 叫醒 叫我 通知我 设定 设置
        设为 调到 调高 调低 调成 调整 调节 打开 开启 关掉 添加 加入 加到 删除 发送 发给
        传给 回复 打电话 翻译 写 画 下载 推荐 评分 打分 解释 导航 朗诵 背诵"),
    (&[Command, Halt], "cancel 取消 关闭"),
    (&[Plain, Halt], "cancelled canceled cancellation called_off call_off delay postpone reschedule
        closed closure close_the shut disrupt disruption grounded suspended go_ahead 停航 停飞 停驶
        停开 停运 停办 停赛 延误 误点 封路 封闭 封山 封园 休园 延期 改期 照常 管制"),
    (&[Thing], "how_to objective curriculum worksheet 论文 song music album playlist track tune soundtrack artist band singer lyric radio
        podcast audiobook novel poem poetry haiku story essay saga chronicle textbook movie film
        trailer tv television episode video thermostat oven fridge refrigerator freezer heater
        heating furnace ac a/c air_conditioner air_conditioning air_fryer fan kettle stove
        microwave recipe cook cooking bake baking roast fry boil chicken steak turkey_breast pork
        beef meat coffee tea chocolate soup pizza sauce beer wine cream body blood fever flu
        symptom medicine a_cold cpu gpu engine tire tyre oil battery computer laptop server
        database api code python software computing sales stock revenue market price budget demand
        financial economic economy earnings bitcoin crypto alarm reminder timer joke meaning mean
        definition synonym word say in_spanish in_french in_german in_japanese living_room bedroom
        kitchen room indoor inside mars venus jupiter planet angle university college
        climate_change global_warming under_the_weather rain_check what_causes why who wrote
        daylight_saving insurance in_here travel_warning travel_alert travel_advisory
        travel_advisories photograph painting the_picture a_picture a_book the_book this_book
        called titled entitled video_game the_show a_show hot_dog hot_pot hot_tub cold_brew 歌
        歌曲 歌词 歌手 歌单 音乐 专辑 一首 这首 那首 电台 广播 播客 小说 这本 诗 故事 作文 成语
        电影 电视 电视剧 影片 视频 频道 节目 冷气 空调 暖气 恒温器 烤箱 冰箱 热水器 电扇 风扇
        除湿机 加湿器 净化器 清净机 洗衣机 食谱 菜谱 做法 怎么做 煮 烤 炒 炖 蒸 炸 加热 咖啡 奶茶
        牛奶 牛排 鸡 肉 汤 酒 体温 血压 发烧 发热 症状 咳嗽 怎么治 怎么办 药 电脑 手机 电池 引擎
        轮胎 股票 股价 股市 行情 销售 营收 经济 汇率 价格 多少钱 彩票 闹钟 闹铃 计时器 笑话 意思
        英文 英语 日文 怎么说 定义 原理 形成 为什么 为何 为啥 谁 房间 客厅 卧室 室内 火星 月球
        角度 气候变化 气候变迁 全球暖化 全球变暖 运势 星座 邮件 短信 简讯 软件 应用 网站 游戏
        怎么玩 天气之子"),
    (&[Errand], "flight airline plane train bus taxi cab uber ticket traffic route directions
        distance restaurant table diner bar cafe hotel reservation menu food eat meeting
        appointment calendar event news headline game match score concert show_time showtime
        population capital currency exchange visa timezone time_zone time_is_it the_time
        current_time local_time what_day_is_it the_date shop store sale brand water drink
        interview luggage baggage carry_on bank card account bill air_fare airfare road_condition
        traffic_condition lunch dinner terms_and_condition cheap cheaper cheapest expensive
        crowded convert calculate 航班 班机 飞机 机票 火车 高铁 动车 列车 车票 汽车票 公车 公交
        巴士 捷运 地铁 计程车 出租车 交通 路况 塞车 堵车 路线 怎么走 怎么去 多远 餐厅 饭店 酒店
        旅馆 美食 小吃 好吃 吃 喝 外卖 会议 开会 约会 日程 日历 行事历 新闻 头条 比赛 比分 演唱会
        人口 首都 时区 时差 景点 好玩 品牌 灯 热水 面试 热门 热点 热闹 热线 热量 热搜 冷门 冷静
        风景 风格 风险 风水 风俗 温泉 便宜 贵 人多 人潮 换算"),
    (&[Foreign], "hoje amanha ontem anteontem tempo clima chuva chover chove chovendo choveu
        previsao temperatura graus frio calor nevar neve vento esta_o como_esta qual semana
        proxima agora hoy manana ayer tiempo llover llueve lluvia pronostico hace meteo demain
        aujourd'hui pleuvoir quel das_wetter wie_ist heute morgen regnet domani oggi"),
];
