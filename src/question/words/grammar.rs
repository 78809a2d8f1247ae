//! The words that give a question its shape.

use crate::question::{
    asked::Grain::{Day, Hour, Month, Week, Year},
    sense::Sense::{self, *},
};

#[rustfmt::skip]
pub(super) const WORDS: &[(&[Sense], &str)] = &[
    (&[More], "more higher stronger heavier bigger harder rougher 更 较 更加 更为"),
    (&[More, Less], "less lower fewer lighter weaker smaller"),
    (&[More, Good], "better improve 改善 好转"),
    (&[More, Good, Less], "worse"),
    (&[More, Compare], "比较"),
    (&[Most, Peak], "max maximum"),
    (&[Most, Less, Trough], "min minimum"),
    (&[Most], "most highest strongest heaviest biggest largest hardest greatest deepest roughest
        widest peak top_speed maxing max_out maxing_out top_out topping_out peaking 最
        最为 最大 最高 最多 最强 峰值"),
    (&[Most, Less], "least lowest fewest lightest weakest smallest bottom_out 最小
        最低 最少 最弱"),
    (&[Most, Good], "best safest 最好 最佳 最棒"),
    (&[Most, Good, Less], "worst 最差 最糟 最烂"),
    (&[Less], "少 小 低 弱"),
    (&[Good], "good nice_and fine decent alright 好 不错 棒"),
    (&[Good, Whether], "好不好"),
    (&[Not, Taken], "not 不是 不去"),
    (&[Taken], "instead_of rather_than moved_from used_to_live 以前住 之前住 原本住"),
    (&[Filler, Each], "respectively 各 分别 各自 个别"),
    (&[Not], "no dont doesnt dosent without never cannot isn't aren't doesn't don't shouldn't 't avoid 不 没 没有 无
        不太 不用 不要 不怎么 没什么 没啥 没怎么 不容易 唔 冇 避开"),
    (&[Not, Future], "won't wont 不会"),
    (&[Not, Past], "wasn't weren't didn't hasn't haven't didnt"),
    (&[Than], "than compared_to compared_with relative_to 比 比起"),
    (&[Compare], "compare comparison difference different differ stack_up gap spread rank ranking
        对比 相比 相较 比起来 比一比 比比 差别 差异 差距 相差 差 排名 排序 排一下"),
    (&[Which], "which whichever which_one which_stop who_gets who_has who_will_get
        who_will_have who_is_getting pick choose 哪 哪个 哪一个 哪些 哪一 边个 选 挑 谁更 谁比较 谁最 谁的"),
    (&[Where], "where anywhere somewhere which_city which_place which_town which_country what_city
        哪里 哪儿 哪边 哪一边 边度 哪个城市 哪个地方 哪个县市 哪个国家 什么地方 何处 哪座"),
    (&[When, Firm], "how_many_days_until how_many_days_till how_long_until how_long_till 还有几天 还要几天
        还有多久 还有多少天"),
    (&[When], "when how_soon next_time 什么时候 啥时候 何时 几时 什么时间 哪时候 多会儿 下次 下一次
        下一场"),
    (&[When, Per(Hour), Firm], "what_time which_hour what_hour time_of_day part_of_the_day 几点
        几点钟 哪个时段 哪个时间 什么时段 哪个小时 哪段时间"),
    (&[Which, Per(Day), Firm], "which_day what_day which_date what_date which_night any_day
        哪天 哪一天
        哪几天 哪些天 哪些日子 哪个日子 哪两天 哪日 哪一日 几号 几月几号 几月几日 星期几 礼拜几
        周几 哪晚 哪一晚 边日 哪年哪天"),
    (&[Which, Per(Month), Firm], "which_month what_month what_time_of_year which_season
        what_season 几月 几月份 哪个月 哪一个月 哪几个月 哪个月份 哪月 哪些月份 什么月份 哪个季节
        什么季节"),
    (&[Which, Per(Year), Firm], "which_year what_year 哪年 哪一年"),
    (&[Which, Per(Week), Firm], "which_week which_weekend what_week 哪周 哪一周 哪个周末 哪个礼拜
        哪个星期"),
    (&[Per(Hour)], "hour 小时 时段 钟头"),
    (&[Per(Day)], "day date night 日子 天"),
    (&[Per(Day), Firm], "single_day in_a_day in_one_day in_a_single_day per_day nights 单日 日雨量"),
    (&[Per(Month), Period], "month 月份 个月"),
    (&[Per(Month), Firm], "monthly by_month each_month every_month month_by_month time_of_year
        各月 每个月 每月 逐月"),
    (&[Per(Year), Period], "year 年份"),
    (&[Per(Year), Firm], "each_year every_year year_by_year by_year 每年 各年 逐年 每一年"),
    (&[Per(Year), Usual, Firm], "annual annually yearly per_year year_round all_year_round 年均
        年平均 年雨量 年降水量 年降雨量 全年平均 一年四季 一年到头 一年中 一年当中 一年之中"),
    (&[Per(Year), Usual], "a_year whole_year 一年 一整年 整年 全年"),
    (&[Count], "how_many number_of count count_of 几个"),
    (&[Count, Per(Day), Firm], "how_many_day how_many_night how_often how_many_times number_of_day
        有几天 多少天 多少日 了几天 共几天 几多日 天数 日数 几次 多少次 几个晚上 几场 常下 常不常
        下几天"),
    (&[Count, Per(Day)], "几天"),
    (&[Count, Per(Year), Firm], "how_many_year 几年有 有几年 多少年"),
    (&[Count, Per(Hour), Firm], "几小时 几个小时 多少小时 多少个小时"),
    (&[Amount], "how_much total in_total altogether accumulation accumulated amount 多少 几多 总共
        一共 累积 累计 合计"),
    (&[Stop], "stop stopping end let_up ease ease_off quit die_down clear_out how_long 停 停止
        结束 下到 持续 是个头 雨停 停雨 停下来 下完"),
    (&[First, Firm], "first_day first_time first_date first_night 第一次 首次 头一次 头一回 第一场
        最早"),
    (&[First], "first earliest first_day_of 第一个"),
    (&[Last, Firm], "last_time most_recent most_recently 上次 上一次 上回 上一回 最近一次 最后一次
        前一次 上一场 上场 最近一场 最后一场"),
    (&[Last, Recent], "last"),
    (&[Recent], "past previous 过去 最近 近 这"),
    (&[Recent, Before], "前"),
    (&[Run], "in_a_row consecutive straight streak stretch spell longest run_of back_to_back 连续
        连着 一连 连下 最长 最久"),
    (&[Run, Count, Per(Day), Firm], "连续几天 连续多少天 连下几天"),
    (&[Since], "how_long_since how_long_ago since_it since_the_last since_we been_since 多久
        多长时间"),
    (&[Usual], "usual usually typical typically normally generally tend_to historically in_general
        past_years previous_years other_years most_years seasonal 通常 一般 平常 平时 往年 常年
        历年 往常 以往 一般来说 气候值 历史同期 历史平均"),
    (&[Usual, Unusual], "normal norm 正常"),
    (&[Unusual, Firm], "unusual unusually abnormal abnormally unseasonable unseasonably anomaly
        exceptionally especially particularly out_of_the_ordinary for_the_time_of_year
        for_this_time_of_year for_the_season for_this_season 反常 异常 不正常 不寻常 特别 格外
        偏多 偏少 偏高 偏低 偏暖 这个季节来说 这个时节来说 这季节来说 距平"),
    (&[Usual, Nowadays, Firm], "this_time_of_year this_time_of_the_year 这个季节 这季节 这个时节
        这时节"),
    (&[Mean], "average avg on_average mean_temperature 平均 平均值 均值 均温"),
    (&[Hourly, Firm], "hourly hour_by_hour by_the_hour each_hour every_hour 每小时 逐时 逐小时
        每个小时 分时"),

    (&[Above], "above over exceed exceeded exceeding top topped break broke cross > higher_than
        more_than greater_than 高于 超过 大于 高过 突破 破 多于 超出 飙破"),
    (&[Above, Inclusive], "reach reached reaching hit hitting crack cracked at_least up_to get_up_to
        >= 达到 达 到达 至少 升到 飙到 上看"),
    (&[Below], "below under beneath < lower_than less_than 低于 不到 小于 跌破 低过 少于 不足 不满"),
    (&[Below, Inclusive], "at_most <="),
    (&[Below, Inclusive, Trend], "down_to drop_to fall_to dip_to 降到 掉到 跌到 下探 降至"),
    (&[Above, Inclusive, Trailing], "or_more or_above or_higher or_over or_warmer or_hotter
        and_above + 以上"),
    (&[Below, Inclusive, Trailing], "or_less or_below or_lower or_under or_colder 以下 以内 之内"),
    (&[Stay], "stay staying stayed remain keep 维持 保持"),
    (&[Filler, Stay], "the_whole_time 一直 始终 全程"),
    (&[Filler, Stay, Heavy], "all_day 整天 全天 一整天"),

    (&[Here], "here my_area my_location my_city my_town my_place my_region my_neighborhood
        my_neighbourhood my_house my_home my_hometown my_home_town my_position my_spot near_me
        around_me nearby close_by local locally current_location current_position current_place
        current_spot where_i_am where_i_live where_we_are this_area this_city this_town this_place
        this_location our_area at_home back_home in_town the_area the_neighborhood 这里 这边 这儿
        此地 本地 当地 附近 周边 我家 家里 家乡 老家 本市 这地方 这个地方 这个城市 这一带 这区
        所在地 我的位置 当前位置 目前位置 现在位置 所在位置 所在的城市 所在城市 所在的地方
        我的城市 我住的地方 本地区 我的地区 呢度"),
    (&[Live, In, Me], "i_live_in we_live_in i'm_in im_in i_am_in we're_in we_are_in i'm_based_in
        i_am_based_in based_in i'm_from i_am_from i'm_at i_live_near my_home_is my_home_is_in
        home_is my_location_is i'm_located_in i'm_living_in i_stay_in
        i_live_at we_live_near my_hometown_is my_city_is my_town_is 我住 我住在 我在 我们在 我们住
        我们住在 我家在 我家住 我家住在 我人在 人在 家住 住在 我是住 我喺 坐标 座标
        我是 我老家在 我家就在 我就住 我就在"),
    (&[In], "in near at across within throughout close_to next_to outside_of not_far_from
        in_the_city_of in_the_town_of in_the_state_of in_the_country_of in_the_vicinity_of
        in_the_area_of distance_of far_from faraway_from the_city_of cities_of 在 位于 靠近 喺"),
    (&[For, Purpose], "for 去 前往 飞往 飞 转去 转往 再去 再到 先去"),
    (&[For, Purpose, To], "to 到"),
    (&[For, To], "by 至"),
    (&[For, Between], "between"),
    (&[Filler, Between], "in_between 中间 期间 这段时间"),
    (&[For, Roughly], "about"),
    (&[In, Roughly], "around"),
    (&[Live, In, Me, Moved], "moved_to i_moved_to moved_back_to relocated_to 搬到 搬来 搬去 搬回
        搬家到 我搬到 刚搬到"),
    (&[For], "of from into toward via 往 从 离 自"),
    (&[For, Purpose, Depart], "回"),
    (&[Site], "park lake mount mt mountain island isle beach valley county city town village state
        province national forest bay river creek hill springs falls port fort saint st north south
        east west new upper canyon refuge wildlife sanctuary recreation monument historic preserve
        wilderness heights garden republic square harbor harbour point 市 县 区 镇 乡 村 省 州 郡
        岛 山 湖 港 湾 峰 岭 谷 河 江 溪 潭 寺 城 堡 旗 国 公园 国家公园 州立 森林 瀑布 群岛
        保护区 风景区 共和国 老街 古镇 农场 牧场 桥"),
    (&[Town, Good], "nice"),
    (&[Town, Filler], "reading"),
    (&[Town, Plain], "split bath mobile"),
    (&[Period, InNames], "spring summer winter christmas easter"),
    (&[TheOne, In], "the_one_in the_one_near that_one_in"),
    (&[TheOne], "的那个"),

    (&[On], "on"),
    (&[On, Before], "before"),
    (&[On, After], "after since"),
    (&[Filler, Before], "之前 以前"),
    (&[Filler, After], "以后 以来 过后 后"),
    (&[Then, Again, After], "之后"),
    (&[On, Period], "during"),
    (&[On, Until], "until till til through 直到"),
    (&[Period], "week weekend fortnight decade century ago eve semester season solstice equinox
        days_from days_after days_before someday january february april june july august september
        october november december 星期 礼拜 周末 月初 月底 年初 年底 上旬 中旬 下旬 农历 寒假 前夕
        年代 世纪 号 月 年 周 日"),
    (&[Occasion], "birthday anniversary holiday festival carnival wedding honeymoon graduation
        olympics ramadan diwali vacation half_term spring_break born 生日 纪念日 节日 假日 开学
        婚礼 结婚 毕业 出生 奥运"),
    (&[Occasion, Holidays], "连假 假期"),
    (&[Occasion, Knots], "节"),
    (&[ThatDay], "that_day that_date those_days those_dates that_time at_the_time that_period
        same_period same_time same_dates same_month same_week that_week that_month 那天 那一天
        当天 那几天 那两天 那时候 那时 当时 𠮶日 𠮶阵 到时 到时候 那段时间 同期 同时期 同一时间 同月 那个月
        那周"),
    (&[ThatDay, Firm], "the_same_day same_day same_date 同一天"),
    (&[Shift(Day, 1)], "the_day_after day_after day_after_that the_day_after_that next_day
        the_next_day following_day the_following_day a_day_later one_day_later 隔天 隔日 翌日 次日
        第二天 后一天 下一天 隔一天 再隔天 再隔一天 晚一天 再后一天 再过一天 往后一天 之后那天 之后𠮶日"),
    (&[Shift(Day, -1)], "the_day_before day_before day_before_that the_day_before_that
        previous_day the_previous_day a_day_earlier 前一天 上一天 早一天 再前一天 提前一天
        往前一天"),
    (&[Shift(Day, 2)], "two_days_later two_days_after_that 2_days_later 再过两天 再隔两天 隔两天
        晚两天"),
    (&[Shift(Day, -2)], "two_days_earlier two_days_before_that 2_days_earlier 早两天 提前两天"),
    (&[Shift(Week, 1)], "the_weekend_after_this the_weekend_after_this_one 延一周 延一个礼拜 the_week_after week_after week_after_that the_week_after_that
        following_week the_following_week a_week_later the_weekend_after the_following_weekend
        a_week_after_that one_week_later 隔周 隔一周 再下周 再下一周 再下个礼拜 后一周 晚一周
        下一周"),
    (&[Shift(Week, -1)], "the_week_before week_before the_week_before_that the_previous_week
        a_week_earlier the_weekend_before a_week_before_that one_week_earlier previous_week 前一周
        再上周 再上一周 再前一周 前一个礼拜 前一个星期 上一周"),
    (&[Shift(Month, 1)], "the_month_after month_after the_month_after_that following_month
        the_following_month a_month_later a_month_after_that 隔月 次月 再下个月 后一个月 隔一个月
        下一个月"),
    (&[Shift(Month, -1)], "the_month_before month_before the_month_before_that the_previous_month
        a_month_earlier previous_month a_month_before_that 前一个月 再上个月 再上一个月 再前一个月
        再往前一个月 上一个月 前一月"),
    (&[Shift(Year, 1)], "the_year_after year_after the_year_after_that the_following_year
        a_year_later 隔年 次年 翌年 后一年"),
    (&[Shift(Year, -1)], "the_year_before year_before the_year_before_that the_previous_year
        a_year_earlier a_year_before a_year_before_that previous_year 前一年 上一年 再前一年
        再往前一年"),
    (&[Then, Again], "then after_that afterward afterwards followed_by and_then 然后 接着
        随后 再来 接下去"),
    (&[Outward], "morning_commute morning_rush morning_rush_hour way_to_work to_work to_school
        drop_off 上班 上学 早高峰 返工"),
    (&[Homeward], "evening_commute evening_rush evening_rush_hour after_work from_work
        after_school commute_home pick_up_time way_home ride_home drive_home 下班 放学 晚高峰 收工
        回家路上"),
    (&[Outward, Homeward, Firm], "rush_hour commute commuting to_work_and_back to_and_from_work
        school_run 上下班 上下学 通勤 早晚高峰 尖峰时间 尖峰时段 高峰期"),

    (&[Whether], "is are am do does would might must has have whether if need gotta any is_there
        是否 有没有 是不是 要不要 需不需要 用不用 有无 对吧 该不该 高不高 多不多 重不重 够不够 够唔够 强不强 有冇
        使唔使 系咪 系唔系 高唔高 大唔大 劲唔劲 得唔得 带不带 穿不穿 算不算"),
    (&[Whether, Can], "can could should shall able possible can_i_get_away 该 应该 能 可以 能够
        能不能 可不可以 能否 可否"),
    (&[Whether, Future], "会不会 会否 会唔会"),
    (&[Whether, Particle], "吗 嘛 么 咩 不是吗 对吗 是吗 没啊 不啊 ㄇ"),
    (&[Whether, Heavy], "大不大"),
    (&[Whether, AlsoMonth], "may"),
    (&[Period, AlsoMonth], "march"),
    (&[Past], "was were did had been fell fallen has_it have_we so_far to_date earlier up_to_now
        until_now till_now 到现在 至今 目前为止 到目前 已经 有下过 截至目前 截至现在
        截止到现在 截止目前 从早到现在"),
    (&[Past, Falls], "下了 下过"),
    (&[Past, Ever], "曾经"),
    (&[Aspect], "了 过"),
    (&[Future], "will 'll going_to gonna expect expected expecting in_for supposed_to predicted upcoming due 会 将
        将会 还会 才会 将要 即将 预计 预期 快要 就要"),
    (&[What], "what whats how_likely how_strong how_high how_low how_bad how_big how_fast how_hard
        什么 啥 甚么 多大 多强 多高 多快 几"),
    (&[Chance], "chance possibility probability likelihood odds 机率 几率 概率 可能性"),
    (&[How], "how hows like looking look_like shaping_up lookin 如何 怎么样 怎样 咋样 怎么 点样
        什么样 啥样 什么样子 啥情况 什么情况 怎么说呢"),
    (&[And], "and & plus as_well_as 同埋 和 跟 与 及 以及 还有 、 同"),
    (&[Or], "or 定系 定 或 或是 或者 还是"),
    (&[Or, Compare], "vs versus against"),
    (&[The], "the"),
    (&[Of], "的 之 嘅"),
    (&[Determiner, Purpose], "a an my our his her their with 我的 带 戴 陪 载 接 送 给"),
    (&[Determiner], "your some this that these those each every another 你的 他 她 它 他们 一个 个
        件 一件 双 条 顶 些 一些 这个 那个 这种 拿 用 把 被 次 场"),
    (&[Purpose], "while planning plan_to want_to wanna hoping_to need_to thinking_of 想 想要 要
        打算 准备 计划 为了 怕 约了"),
    (&[Reason, Purpose], "because cause cuz so_i so_we so_that since_i as_i 因为"),
    (&[Me], "i we me us im ive id 我 我们 咱 咱们 俺"),
    (&[Plain, Kin], "阿仔 阿女 个仔 个女 儿子 女儿 老婆 老公 太太 先生 妈妈 爸爸 爸妈 父母 妈 爸 哥哥 姐姐 弟弟 妹妹
        家人 朋友 男朋友 女朋友 男友 女友 同事 同学 孩子 小孩"),
    (&[You], "you u 你 您"),
    (&[Again], "what_about how_about and_what_about what_if instead same also too there again
        i_mean i_meant meant make_that make_it scratch_that my_bad oops sorry actually wait rather
        switch_to change_to change_that_to change_it_to those_two of_those of_them of_these
        of_the_two wrong_city wrong_day wrong_place typo whoops correction i_said scrap_that
        never_mind 那 那么 咁 𠮶边 𠮶度 忘记说了 换成 改成 改用 改 换 改去 改到 改查 的话 那里 那边 那儿 同样 我是说
        我说的是 我是问 我问的是 说错了 说错 讲错了 讲错 打错了 打错 搞错了 弄错了 错了 不对
        应该是 其中 这几个 这两个 这三个 两个 这些 两地 两边 口误 更正 讲错话 写错 打错字 不是啦
        我要问的是 我想问的是 我指的是 应该说"),
    (&[Again, Particle], "呢 咧"),

    (&[Thanks], "thanks thank_you thx ty cheers ta appreciate_it appreciated got_it bye goodbye
        see_you perfect awesome 谢谢 谢啦 谢了 多谢 感谢 感恩 谢 唔该 辛苦了 知道了 了解了 收到
        好的 好喔 好哦 再见 掰掰 拜拜"),
    (&[Than, Usual], "than_before than_it_used_to 比以前 比过去 比从前 跟以前比 和以前比 跟过去比"),
    (&[Greeting], "hey hi hello hiya yo howdy good_morning good_evening good_afternoon 你好 您好
        嗨 嘿 哈啰 哈罗 哈喽 喂 早安 午安 晚安 安安"),
    (&[Period, AlsoGreeting], "morning afternoon evening night_night"),
    (&[Help], "what_can_you_do what_do_you_do what_can_i_ask who_are_you what_are_you how_do_i_use
        how_does_this_work what_else_can_you_do what_can_you_help 你会什么 你会做什么 你能做什么
        你可以做什么 你能干什么 你能干嘛 你会干嘛 你可以干嘛 你是谁 怎么用 有什么功能 有哪些功能
        可以问什么 能问什么 你能做啥 你会啥"),
    // The 下 of these begins no 下下周.
    (&[Please, Firm], "了解一下 查询一下 查一下 看一下 问一下 说一下"),
    (&[Please], "please pls plz ok okay olly alexa siri google 小布 小爱 小爱同学 小度 小艺 天猫精灵 kindly tell_me show_me give_me
        get_me let_me_know can_you could_you would_you will_you do_you_know do_you_think
        do_you_reckon do_you_have i_want_to_know i_need_to_know i_would_like i'd_like
        i_was_wondering i_wonder i_need i_want can_i_get can_i_have could_i_get may_i_know like_to
        like_to_know check get find find_out look_up fetch retrieve provide share show tell give display
        read list any_idea quick_question help 请 请问 问 问问 问下 想问 询问 请教 麻烦 帮
        帮我 帮忙 给我 为我 替我 告诉 告诉我 跟我说 和我说 说说 讲讲 聊聊 知道 想知道 了解
        查 查询 查查 查看 查找 查下 查一查 检查 看 看看 看下 搜 搜索 搜寻 找 显示
        展示 提供 播报 报 读 确认 获取 关于 有关 一下 列 列出 整理 统计 算一下 不好意思 抱歉 拜托
        劳驾 你知道 你觉得 可以帮我 能帮我 能告诉我 可以告诉我"),
    (&[Filler, Particle], "㗎 喇 啊 呀 吧 啦 喔 哦 耶 捏 呐 哇 噢 唷 哟 呗 嘞 咯 啰 ㄟ ㄚ ㄛ"),
    (&[Filler], "or_what or_not or_so be being got getting go going gone come coming see know
        think reckon guess wonder look seem happen start starting begin beginning continue
        climb_to turn_out yes yeah yep nope nah so but as out up down off away back along though
        just only even still yet already very really quite pretty super much many lot bit little
        enough kind kinda sort sorta type all both either other such something anything thing way
        one bad great beautiful lovely terrible awful severe strong big rough thin long short
        extra clear fair overall general possibly probably maybe perhaps approximately
        approx roughly currently current present latest recent recently future later soon early
        late daily weekly extended detailed detail full complete brief quick accurate exact
        specific real moment report update info information data summary status situation
        prediction predict level index speed strength height size range unit format scale measure
        measurement value figure number result area region location place spot downtown central
        centre center metro coordinate latitude longitude lat lon believe curious interested sure
        necessary needed required advisable idea case include regarding preferably prefer
        preferred use using right well oh ah um umm uh er hmm hm lol haha dude mate man bro guys
        anyway btw tbh honestly basically literally now there_be sometime sometimes often always
        almost about_to approaching coming_up rest remainder whole entire ahead further various
        respective standard default json real_time up_to_date at_all of_course in_case in_detail
        in_order in_terms_of in_effect in_store in_force at_any_point lah leh lor meh liao them they theres
        thats trip stay_in arrive arriving head heading headed land landing spend spending there's
        doing bring bringing take taking carry grab bother risk sign conditions surface relative
        apparent actual feeling recorded observed issued active due_to xd qq one_second
        for_the_record sup wassup whassup yay nay cheers_mate damage sitch deal wise weather_wise
        weatherwise ugh omg argh yikes phew gosh jeez damn bloody dang darn freaking lemme_know
        fyi asap imo idk dunno buddy pal bud folks sir maam hon whereabouts approximate ballpark
        estimate estimated exactly precisely rundown lowdown scoop breakdown overview recap digest
        glance sense gist talking looking_at dealing_with up_against on_the_cards
        in_the_works ahead_of head_for headed_for bring_us holding hold going_on turning becoming
        become getting_to set_to meant_to forecast_to due_for run_to figure_out work_out
        come_to amount_to add_up tally sum sum_up measured logged received receive experience
        experienced see_any saw seen endure average_out wise_to bother_with worth_it anyhow
        regardless nonetheless still_be once whenever shortly thereabouts ish o_clock sharp
        finally eventually fresh 是 有 可 得 地 着 很 太 多 高 强 薄 还 也 都 就 才 再 又 真 超 挺 蛮 满
        点 上 来 出 变 说 让 对 为 以 而 但 时 里 内 中 一 两 等 先 儿 层 哈 欸 诶 嗯 唉 哎 呃
        额 咦 啧 齁 吼 蛤 起 共 总 算 当 约 完 到底 需要 应当 必须 必要 记得 建议 希望 觉得
        感觉 认为 听说 开始 继续 出现 发生 来临 到来 变化 变得 变成 转变 看起来 看到 起来 出来
        下来 下去 过来 不好 还要 还好 一样 一定 一点 一点点 有点 有些 正在 仍然 依然
        大概 大约 左右 差不多 究竟 真的 非常 超级 这么 这样 这样子 那样 样子 如果 要是 假如 所以
        但是 可是 不过 而且 另外 顺便 之间 时候 目前 当前 最新
        近期 未来 接下来 实时 即时 整体 总体 整个 具体 详细 详情 细节 情况 状况
        状态 情形 信息 资讯 资料 消息 数据 报告 报道 报导 预测 更新 趋势 指数 程度 等级 强度 大小
        速度 高度 范围 单位 结果 机会 严重 糟糕 厉害 地区 地方 区域 位置 城市 市区 市中心 一带
        经度 纬度 比如 不知道 好像 适当 或许 也许 恐怕 难道 其实 果然 居然 总是 老是 经常 常常 常
        突然 马上 赶快 随时 暂时 任何 所有 全部 每个 其他 其它 相关 最后 首先 此外 不大 太过 稍微
        明显 大致 基本 主要 简单 完整 准确 精确 确切 实际 实际上 官方 中央 气象局 气象署 气象台
        提前 携带 带上 带着 戴上 考虑 决定 安排 查到 得知 晓得 清楚 告知 说明 介绍 描述 分析 汇报
        总结 摘要 简报 一览 概述 展望 走势 动态 实况 现况 近况 记录 纪录 历史 数值 读数 水平 正好
        刚好 足够 够 需 须 应 快 已 仍 正 刚 只 些许 啥的 之类 什么的 方面 来说 来讲 来看 而言
        为止 如此 怎 咋 系 型态 形态 类型 迹象 早晚 日夜 昼夜 玩几天 住几天 待几天 遇到 碰到 遇上
        碰上 赶上 出发 抵达 动身 启程 待 呆 住 玩个 停留 行程 之旅 行 转 途中 沿途 一路
        那个啥 就是 就是说 话说 对了 请问一下 使用 表示 换算成 完全 几乎 真是 是在 瞬间 持续到
        发布 生效 影响 登陆 还是说 麻烦你 一些些 而已 罢了 的时候 上下 前后 大概是 看样子 到时再
        ok啦 本 亲 截至 截止 早 晚 优 给力 大大 老铁 亲爱的 各位 小编 哥们 兄弟 外加 吹 刮 们 阿
        瞄 瞅 瞅瞅 瞧 瞧瞧 天啊 天哪 我的天 靠北 夭寿 到不行 好不容易 整个人 稍稍 有够 贼 特 巨 忒
        老 倍儿 咋地 那会儿 那阵 那段 一阵 一阵子 这一阵 一趟 一次 一遍 一番 这么说 照理 按理 按说
        据说 看来 看上去 显得 算是 属于 处于 大约是 具体是 分别是 各是 当中 之中 里面 里头 里边
        其间 左右吧 哪位
        有谁 有没有人 跪求 求 急问 在线等 想确认 想了解 想查 想看 帮我看 帮我查 帮我算 算算 数一数
        数数 数一下 排出 告诉下 讲一下 讲下 说下 报一下 来个 来一份 给个 换个 单独 另 等到 要等
        还得 还能 总该 才能 见着 见到 迎来 转为 转成 变为 维持在 落在 介于 来到 高达 低至 仅
        仅有 只有 至多 约莫 光是 好奇问 顺道问 纯粹 单纯 认真 到底是 究竟是 陆上 距离 距 赏脸
        给面子 啲 咗 紧 发 量 浓度 重 剩下 剩 像 部分 降 既 天文台 shine imd bom nws met_office"),
    (&[Filler, Likely], "likely likely_to 容易 可能"),
    (&[Filler, Wish], "merry happy 快乐 愉快"),
    (&[Filler, Forgo], "skip ditch forgo forget"),
    (&[Filler, Peak], "high"),
    (&[Filler, Trough], "low"),
    (&[Filler, Heavy], "heavy heavily torrential hard thick 大 厚"),
    (&[Filler, InNames], "fall"),
    (&[Filler, Plural], "s es"),
    (&[Filler, Falls], "下 下着 落"),
    (&[Filler, Ever], "ever 从来 历来"),
    (&[Filler, Nowadays], "this_time at_this_time 这时候 这个时候"),
    (&[Filler, Depart, Forgo], "leave"),
    (&[Filler, Depart], "leaving departing returning 离开 回来 返回 回程 返程 走人"),
    (&[Filler, Unsigned, Daily], "every_day each_day 每天 天天 每日"),
    (&[Filler, Unsigned], "lifted 解除"),
    (&[Filler, Tenths], "成"),
    (&[Filler, Firm], "这半天"),
    (&[Filler, Upcoming], "next 下一个 下个 最近的"),
    (&[Filler, Trend], "rise rising drop dropping falling dip dipping going_up going_down
        increasing decreasing picking_up trending 上升 下降 升高 降低 变大 变小 增强 减弱 转强
        转弱 上涨 走低 走高"),
    (&[Odd], "each_other the_only 只有一个 其中一种 除开 north_of south_of east_of west_of freezing_level except excluding apart_from other_than unless median twice double half second third
        variance deviation trend per_hour rate altitude elevation upstairs shade 除了 除外 不含
        不算 中位数 第二 第三 倍 标准差 海拔 高空 时雨量"),
    (&[Odd, Half], "half_an half_a"),
    (&[Odd, Summit], "summit 山顶"),
    (&[Odd, Firm], "long_weekend"),
    (&[Suits, Unsigned], "dangerous 危险"),
];
