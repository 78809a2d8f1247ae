//! Words for the weather, for what people do in it, and for its units.

use crate::{
    question::{
        asked::Grain::{Day, Month},
        sense::Sense::{self, *},
        topic::Topic::*,
    },
    units::{Unit as U, WindUnit::*},
};

#[rustfmt::skip]
pub(super) const WORDS: &[(&[Sense], &str)] = &[
    (&[Weather], "weather wheather weatherman wx
        meteorological meteorology whether_report whether_forecast the_whether whether_like 天气
        气象 天候 天气预报 气象预报 天汽 天器 变天 天儿 概况"),
    (&[Weather, How], "what_sort_of_day what_kind_of_day 天怎么样 天怎样 天咋样 天如何 啥天 什么天"),
    (&[Weather, Usual], "climate 气候"),
    (&[Outside, Sure], "forecast forecasted forecasting 预报"),
    (&[Outside], "outlook condition outside outdoor out_there sky skies atmospheric 外面 外头 外边
        出面 室外 户外 屋外 窗外 天空 天色"),
    (&[Outside, It], "it_like it_be_like it_look_like it_looking it_going_to_be_like
        it_gonna_be_like it_doing it's_like it_look"),
    (&[It], "it its itll"),

    (&[About(Rain), Sure], "rain raining rainy rainin drizzle drizzling drizzly precipitate
        pouring monsoon rain_shower showery rained_on chucking_it chuck_it
        bucketing pissing_it tipping_it pour_down pissing_down lashing spitting mizzle 下雨 降雨
        降水 有雨 小雨 阵雨 落雨 飘雨 毛毛雨 梅雨 淋雨 雨水 场雨 落紧雨 下小雨 细雨 阴雨 掉点
        掉雨点 落汤鸡 挨淋 挨浇 被淋 淋到 淋着 湿答答 毛雨 太阳雨 西北雨 下与 下语 骤雨"),
    (&[About(Rain)], "shower wet pour sprinkle sprinkling soaked soaking drenched soggy 雨 淋 淋湿
        湿掉 湿身 弄湿 打湿"),
    (&[About(Rain), Sure, Halt], "rained_out rained_off"),
    (&[About(Rain), Sure, Past], "rained poured drizzled 下过雨 下了雨"),
    (&[About(Rain), Sure, Whether], "落唔落雨 下不下雨 下没下雨 有冇雨"),
    (&[About(Rain), Sure, Most], "wettest rainiest washout"),
    (&[About(Rain), Sure, More], "wetter rainier"),
    (&[About(Rain), Sure, Most, Per(Month), Usual], "rainy_season wet_season monsoon_season 雨季
        梅雨季"),
    (&[About(Rain), Sure, Heavy], "downpour rainstorm 大雨 中雨 暴雨 豪雨 下大雨 下暴雨 雨势"),
    (&[About(Rain), Sure, Stop], "rain_clear rain_pass rain_finish rain_move"),
    (&[About(Rain), Sure, Per(Day)], "雨天 下雨天 雨日"),
    (&[About(Rain), Whether], "下不下"),
    (&[About(Rain), Stop, When, Firm], "还要下几天 还会下几天 还得下几天 还要下多久 还会下多久
        要下多久 会下多久"),
    (&[About(Rainfall), Sure], "rainfall precipitation precip rain_total rain_amount total_rain
        雨量 降雨量 降水量 雨水量 下雨量 总雨量"),
    (&[About(Dry)], "dry 干爽 会干 能干 干得了"),
    (&[About(Dry), Sure], "rain_free rainless stay_dry hold_off 无雨 不下雨"),
    (&[About(Dry), More], "drier dryer"),
    (&[About(Dry), Sure, Most], "driest dryest"),
    (&[About(Dry), Sure, Run], "dry_spell dry_streak dry_stretch dry_run"),
    (&[About(Dry), Sure, Most, Per(Month), Usual], "dry_season 干季 旱季"),
    (&[About(Watering)], "water_the_plant water_my_plant water_the_garden water_the_lawn
        water_the_grass water_my_lawn water_my_garden sprinkler watering need_water 浇花 浇水 浇菜"),
    (&[About(Umbrella), Sure], "umbrella brolly raincoat rain_coat rain_jacket rain_boot rainboot
        rain_gear waterproof galoshes wellies gumboot poncho 带伞 雨伞 撑伞 打伞 拿伞 把伞 折伞
        雨衣 雨具 雨鞋 雨靴 雨披 带遮 担遮"),
    (&[About(Umbrella)], "伞"),

    (&[About(Snow), Sure], "snow snowing snowy snowfall sleet sleeting flurries snow_boot snowsuit
        snow_shower snow_tire snow_tyre snow_chain fresh_powder 下雪 降雪 有雪 飘雪 落雪 雪量
        降雪量 下小雪 风雪 雪天 雨夹雪 铲雪 场雪 雪况 新雪 阵雪"),
    (&[About(Snow)], "shovel snowman powder a_white 雪 大雪 小雪 雪靴 雪地靴 铲 雪链 追雪 赏雪
        看雪 玩雪"),
    (&[About(Snow), Sure, Past], "snowed 下过雪 下了雪"),
    (&[About(Snow), Sure, Whether], "下不下雪"),
    (&[About(Snow), Sure, First], "初雪"),
    (&[About(Snow), Sure, More], "snowier"),
    (&[About(Snow), Sure, Most], "snowiest"),
    (&[About(Snow), Sure, Heavy], "blizzard snowstorm snow_storm 下大雪 暴雪 暴风雪"),
    (&[About(SnowDepth), Sure], "snow_depth snowpack snow_pack snow_cover snow_base depth_of_snow
        depth_of_the_snow snow_on_the_ground lying_snow 积雪 雪深 积雪深度 积雪厚度"),
    (&[About(Depth)], "deep depth on_the_ground lying 多深 多厚 深度 厚度 积了"),
    (&[About(Thunder), Sure], "thundershower storm stormy storming thunder thundering thundery thunderstorm
        thunder_storm tstorm lightning a_depression 打雷 雷雨 雷阵雨 雷暴 雷电 雷击 落雷 暴风雨
        风暴 暴风 强对流 行雷"),
    (&[About(Thunder)], "闪电 雷声"),
    (&[About(Thunder), Sure, Past], "thundered stormed 打过雷"),
    (&[About(Hail), Sure], "hail hailing hailed hailstorm hailstone 冰雹 雹子 雹"),
    (&[About(Fog), Sure], "fog foggy misty 起雾 有雾 大雾 浓雾 多雾 雾天 雾气 下雾 晨雾"),
    (&[About(Fog)], "mist 雾"),
    (&[About(Visibility), Sure], "visibility 能见度 可见度"),
    (&[About(Visibility)], "how_far_can_you_see how_far_can_i_see 视野 视线 看多远"),

    (&[About(Sunny), Sure], "sunny sunshine clear_sky clear_skies blue_sky blue_skies sun_come_out
        晴朗 放晴 天晴 转晴 出太阳 有太阳 大太阳 大晴天 见太阳"),
    (&[About(Sunny)], "sun 光照 be_clear it_clear clear_day clear_night bright brighten_up 晴 太阳 阳光
        阳光明媚 阳光灿烂 蓝天"),
    (&[About(Sunny), Sure, Whether], "晴不晴"),
    (&[About(Sunny), Sure, More], "sunnier"),
    (&[About(Sunny), Sure, Most], "sunniest clearest"),
    (&[About(Sunny), Stop], "clear_up"),
    (&[About(Sunny), Sure, Per(Day)], "晴天"),
    (&[About(Sunshine), Sure], "sunshine_hour hours_of_sun hours_of_sunshine sun_hour much_sun
        much_sunshine sunshine_duration hours_of_sunlight 日照时间 日照时数 日照时长 日照量"),
    (&[About(Sunshine)], "日照"),
    (&[About(Cloudy), Sure], "cloudy overcast 阴天 多云 乌云 有云 阴沉 阴阴沉沉"),
    (&[About(Cloudy)], "cloud gloomy grey gray 阴 云 阴阴"),
    (&[About(Cloudy), Sure, Whether], "阴不阴"),
    (&[About(CloudCover), Sure], "cloud_cover cloud_coverage cloudiness how_cloudy much_cloud 云量
        云层 云多 云覆盖率 云多不多"),
    (&[About(CloudCover)], "stargazing see_the_stars see_stars 看星星 观星 星星 星空 银河 看得到
        看得见"),
    (&[About(CloudCover), Sure, More], "cloudier"),
    (&[About(CloudCover), Sure, Most], "cloudiest"),

    (&[About(Temperature), Sure], "air_temperature air_temp 气温"),
    (&[About(Temperature)], "temperature temp temprature tempature
        thermometer mercury 温度 度数 冷热 冷暖"),
    (&[About(Temperature), What], "hot_or_cold cold_or_hot warm_or_cold cold_or_warm high_and_low min_and_max max_and_min
        highs_and_low 几度 多少度 几多度 冷还是热 热还是冷 高低温"),
    (&[About(Hot), What], "how_hot how_warm 多热 多暖"),
    (&[About(Cold), What], "how_cold how_cool how_chilly 多冷"),
    (&[About(High)], "the_high highs high_temperature high_temp max_temperature
        maximum_temperature max_temp expected_high daytime_high daily_high high_for high_be
        high_of 高温"),
    (&[About(Low)], "the_low lows low_temperature low_temp min_temperature minimum_temperature
        min_temp expected_low overnight_low daily_low low_for low_be low_of 低温"),
    (&[About(High), Sure, Most], "最高温 最高气温 最高温度"),
    (&[About(High), What], "how_high_will_it how_high_does_it how_high_did_it"),
    (&[About(Low), Sure, Most], "最低温 最低气温 最低温度"),
    (&[About(Low), What], "how_low_will_it how_low_does_it how_low_did_it how_low_is_it"),
    (&[About(Swing), Sure, Firm], "temperature_range temperature_swing temp_range temp_swing
        temperature_spread diurnal_range day_night between_day_and_night day_and_night
        between_the_high_and_low between_the_high_and_the_low between_high_and_low daily_range
        high_to_low low_to_high 温差 日夜温差 昼夜温差 日较差 高低温差 日夜差 白天跟晚上差
        白天和晚上差 白天晚上差 白天跟晚上的温差 白天和晚上的温差 白天晚上温差 白天和夜里差
        昼夜相差 日夜相差"),
    (&[About(Swing), Sure], "早晚温差 早晚相差 早晚差"),
    (&[About(FeelsLike), Sure], "wind_chill windchill heat_index feels_like real_feel realfeel
        apparent_temperature humidex 体感 体感温度 风寒"),
    (&[About(FeelsLike)], "feel_like feel 感觉起来 感觉像 感觉上"),
    (&[About(Hot)], "hot heat scorching scorcher sweltering boiling roasting baking_hot melt sweat
        sweaty sizzling 热 炎热 闷热 湿热 酷热 中暑 暑气 烤人 热死 热爆"),
    (&[About(Warm)], "warm mild temperate balmy toasty 暖 暖和 温暖 温和"),
    (&[About(Cool)], "cool chilly chill nippy brisk 凉 凉爽 凉快 凉意"),
    (&[About(Cold)], "cold frigid bitter baltic perishing parky 冷 寒冷 湿冷 干冷 冻 严寒 着凉
        冻人 冻手 冷死 冷飕飕"),
    (&[About(Hot), Whether], "热不热 热唔热"),
    (&[About(Warm), Whether], "暖不暖 暖和不暖和 暖不暖和"),
    (&[About(Cool), Whether], "凉不凉"),
    (&[About(Cold), Whether], "冷不冷 冻唔冻"),
    (&[About(Frost)], "freeze icy ice black_ice windshield windscreen de_ice scrape defrost frozen
        iced_over slippery 结冰 冰冻 上冻 霜 冻住 冻上"),
    (&[About(Frost), Sure], "frost frosty subzero sub_zero 结霜 霜冻 下霜 降霜 霜害"),
    (&[About(Frost), Past], "froze"),
    (&[About(Frost), Freezing], "freezing freezing_point 零下 冰点"),
    (&[About(Frost), Unsigned], "cover_my cover_the cover_up"),
    (&[About(Hot), More], "hotter warmer milder warm_up warming_up heat_up 变热 变暖 转暖 回暖
        回温 升温 暖一点 热一点 暖一些 热一些 暖和一点 暖和点 暖和些"),
    (&[About(Cold), More], "colder cooler chillier cool_down cool_off cooling_down 变冷 变凉 转凉
        转冷 降温 凉一点 冷一点 凉一些 冷一些 凉快一点 凉快点 冷一点点"),
    (&[About(Hot), Most], "hottest warmest mildest"),
    (&[About(Hot), Unsigned], "the_ac_on heatwave heat_wave 开冷气 开空调 吹冷气 热浪"),
    (&[About(Cold), Most], "coldest coolest chilliest"),
    (&[About(Cold), Unsigned], "the_heating_on 开暖气 厚被 厚被子 厚棉被 电热毯 暖暖包 盖被子
        盖棉被 盖被 加被子"),
    (&[About(Cold), Sure, Unsigned], "cold_front cold_snap cold_spell 寒流 寒潮 冷气团 冷空气 冷锋"),
    (&[About(Clothing)], "着衫 衫 穿多厚 wear wearing dress clothes clothing outfit attire boot hat pack packing
        穿 衣服 穿衣 穿搭 穿着 衣物 衣裳 靴子 帽子 洋装 行李 打包 着咩衫"),
    (&[About(Clothing), What], "what_to_bring what_should_i_bring what_should_we_bring 带什么 带啥"),
    (&[About(Coat)], "woollens woolens coat jacket sweater jumper hoodie sweatshirt cardigan scarf glove mitten
        parka overcoat fleece layer bundle_up wrap_up dress_warm dress_warmly warm_clothes
        long_sleeve thermals windbreaker beanie 外套 大衣 夹克 毛衣 褛 风衣 外衣 围巾 手套 长袖 多穿 保暖 加衣 添衣 加衣服 厚衣服 发热衣 卫衣 毛帽
        穿厚 穿暖 冲锋衣 多带一件 加一件 多加一件 带一件 毛裤 保暖衣 厚外套 薄外套 穿暖一点
        穿厚一点"),
    (&[About(Coat), Heavy], "puffer winter_coat winter_jacket warm_coat warm_jacket big_coat woolly_hat
        long_johns ear_muff earmuff 羽绒 羽绒服 羽绒衣 棉袄 棉衣 棉服 秋裤"),
    (&[About(Shorts)], "shorts sandal flip_flop tshirt t_shirt short_sleeve tank_top sundress
        skirt swimsuit bathing_suit 短袖 短裤 凉鞋 拖鞋 裙子 短裙 背心 t恤 泳衣 半袖"),

    (&[About(Wind), Sure], "blowy windy breezy wind_speed windspeed wind_strength gale blustery
        windstorm 风速 风力 刮风 起风 大风 强风 风大 有风 风势 多风 季风 东北季风 落山风 刮大风"),
    (&[About(Wind)], "wind breeze blow blowing 风 微风 海风"),
    (&[About(Wind), Sure, Whether], "风大不大 风强不强"),
    (&[About(Wind), Sure, More], "windier breezier"),
    (&[About(Wind), Sure, Most], "windiest breeziest"),
    (&[About(Wind), Unsigned], "kite 风筝"),
    (&[About(Calm)], "calm windless 无风"),
    (&[About(Calm), More], "calmer"),
    (&[About(Calm), Most], "calmest stillest"),
    (&[About(Gusts), Sure], "gust gusty gusting gusted 阵风 瞬间风速 瞬时风速"),
    (&[About(Gusts), Sure, Most], "gustiest"),
    (&[About(Direction), Sure], "wind_direction northerly southerly easterly westerly 风向 东风
        西风 南风 北风 东北风 东南风 西北风 西南风"),
    (&[About(Direction), Sure, What], "什么风 啥风"),
    (&[About(Bearing)], "direction which_way what_way coming_from come_from blowing_from blow_from
        方向 哪个方向 从哪 从哪里 从哪边 从哪儿 往哪 哪边吹 哪里吹"),
    (&[About(Humidity), Sure], "humid humidity muggy 湿度 潮湿 湿气 回南天 反潮 相对湿度 开除湿机
        开除湿"),
    (&[About(Humidity)], "damp sticky clammy moisture dehumidifier 湿 闷 潮 黏"),
    (&[About(Humidity), Sure, More], "muggier"),
    (&[About(Humidity), Sure, Most], "muggiest"),
    (&[About(Humidity), Unsigned], "air_dry dry_air 干燥"),
    (&[About(DewPoint), Sure], "dew_point dewpoint 露点"),
    (&[About(Pressure), Sure], "barometric barometer air_pressure atmospheric_pressure
        sea_level_pressure 气压 大气压 大气压力 海平面气压"),
    (&[About(Pressure)], "pressure"),

    (&[About(Uv), Sure], "uv uvi uv_index ultraviolet 紫外线"),
    (&[About(Sunscreen), Sure], "sunscreen sun_screen sunblock sun_block suncream sun_cream
        suntan_lotion sunburn sunburnt sunburned 防晒 防晒霜 防晒乳 防晒油 晒伤 晒黑"),
    (&[About(Sunscreen)], "sunglasses spf sun_hat sunnies shades get_burnt get_burned 太阳眼镜
        太阳镜 墨镜 阳伞 遮阳伞"),
    (&[About(Sunscreen), Airs], "晒"),
    (&[About(Air), Sure], "air_quality aqi air_pollution smog smoggy pm2.5 pm_2.5 pm25 pm10 hazy
        空气品质 空气质量 空气质素 空气污染 空气指数 空污 空品 雾霾 霾 悬浮微粒 沙尘 沙尘暴 有雾霾"),
    (&[About(Air)], "air pollution polluted ozone haze smoke smoky 空气 污染 臭氧"),
    (&[About(Air), More], "cleaner"),
    (&[About(Air), Most], "cleanest"),
    (&[About(Mask)], "mask 口罩"),
    (&[About(Pollen), Sure], "pollen pollen_count hay_fever hayfever ragweed tree_pollen
        grass_pollen birch_pollen cedar_pollen 花粉"),
    (&[About(Sunrise), Sure], "sunrise sun_rise sunup sun_come_up sun_comes_up sun_rising
        sun_be_up sun_going_to_rise sun_will_rise sun_coming_up 日出 太阳升起"),
    (&[About(Sunrise)], "get_light first_light daybreak 天亮 升起 曙光"),
    (&[About(Sunset), Sure], "sunset sun_set sundown sun_go_down sun_goes_down sun_setting
        sun_going_to_set sun_will_set sun_going_down 日落 日没 太阳下山"),
    (&[About(Sunset)], "get_dark gets_dark be_dark nightfall it_dark dark_by 天黑 夕阳 落山 落日"),
    (&[About(Daylight), Sure], "daylight hours_of_daylight daylight_hour day_length 昼长 白天多长
        白昼"),

    (&[About(Waves), Sure], "wave_height sea_state sea_condition surf_report surf_forecast
        marine_forecast the_surf 浪高 海浪 浪况 海况 海象 风浪 浪大 大浪 有浪 波高 波浪"),
    (&[About(Waves)], "wave choppy 浪"),
    (&[About(Waves), Sure, Whether], "浪大不大 浪高不高"),
    (&[About(Swell)], "swell 涌浪 长浪"),
    (&[About(SeaTemperature), Sure], "sea_temperature sea_temp ocean_temperature ocean_temp
        sea_surface_temperature 海温 海水温度 海面温度 海表温度"),
    (&[About(SeaTemperature)], "water_temperature water_temp 水温"),
    (&[About(Sea), Activity], "surf surfing snorkel snorkeling 冲浪 浮潜 潜水 出海"),
    (&[About(Sea)], "sea ocean the_water seawater 海水 海里 海面 海上 下海 下水"),

    (&[About(Outdoors), Sure], "good_weather nice_weather fine_weather 好天气 好天"),
    (&[About(Outdoors)], "nice_out nice_outside nice_day be_nice it_nice beautiful_day lovely_day
        pleasant comfortable beach_day beach_weather gorgeous 舒服 舒适 宜人 舒适度"),
    (&[About(Outdoors), More], "nicer"),
    (&[About(Outdoors), Most], "nicest"),
    (&[About(Outdoors), Unsigned], "gross lousy horrible bad_out gross_out nasty_out miserable
        很惨 糟不糟 老天 老天爷 天公作美 作美"),
    (&[About(Outdoors), Sure, Unsigned], "bad_weather 坏天气"),
    (&[About(Laundry), Sure], "晒衣 晒衣服 晾衣 晾衣服 晒被 晒被子 晒棉被 晒被单 晒床单 晾被子
        晾晒 衣服会干 衣服能干 晒得干 晾得干 晒干 晾干"),
    (&[About(Laundry)], "good_drying drying_weather laundry the_washing my_washing washing_out dry_my_clothes dry_clothes
        clothes_dry clothes_out clothesline line_dry sheets_out hang_clothes hang_out_clothes
        washing the_line sheets bedding 洗衣服 洗被子 洗床单 洗被单 洗衣 晾 晾外面 晒外面 晒得
        晾得 被子 棉被 床单 被单"),
    (&[About(Laundry), Sure, Unsigned], "bring_the_washing bring_my_washing bring_in_the_washing
        bring_the_laundry bring_in_the_laundry 收衣服 收被子"),
    (&[About(CarWash)], "wash_my_car wash_the_car car_wash washing_the_car washing_my_car 洗车"),
    (&[About(Warning), Sure], "red_alert orange_alert amber_warning yellow_warning small_craft_advisory 黄雨 红雨 黑雨
        weather_warning weather_alert weather_advisory weather_advisories
        severe_weather extreme_weather 特报 天气警报 天气预警 气象预警 恶劣天气 极端天气"),
    (&[About(Warning), Sure, Firm], "winter_storm_warning winter_storm_watch winter_storm_advisory
        winter_storm_advisories winter_weather_advisory winter_weather_advisories"),
    (&[About(Warning)], "warning alert advisory advisories storm_watch 警报 预警 警告"),
    (&[About(Warning), About(Typhoon), Sure], "typhoon hurricane cyclone tropical_storm 台风 飓风
        气旋 热带风暴 风球 号波 几号波 几号风球 打风 风灾"),
    (&[About(Warning), Sure], "tornado tornadoes twister tornado_watch 龙卷风"),
    (&[About(Warning)], "flood flooding flooded flash_flood flood_watch 淹水 积水
        洪水 水灾 内涝 土石流 泥石流"),
    (&[About(DayOff), Sure], "a_snow_day 停班 停班停课 停班课 豪雨假"),
    (&[About(DayOff)], "school_be_closed schools_be_closed school_closed schools_closed
        school_closure school_be_cancelled school_be_canceled 停课"),
    (&[About(DayOff), About(Typhoon), Sure], "typhoon_day typhoon_holiday 台风假"),

    (&[Activity], "go_out going_out go_outside going_outside be_outside be_outdoors outing picnic
        hike run running jog jogging walk bike cycle bike_ride ride swim swimming the_beach
        barbecue barbeque bbq cookout grill camp fishing golf tennis sail ski snowboard gardening
        mow sightseeing play_golf play_tennis play_outside play_football play_soccer eat_outside
        exercise climb kayak boating paddle paddleboard the_park the_zoo the_playground day_out
        day_trip trek stroll marathon football soccer baseball cricket drone dive sunbathe
        yard_work paint_the_fence fireworks sit_outside sit_in_the_garden sit_out in_the_garden
        windows_open al_fresco alfresco beer_garden outdoor_wedding rugby netball softball frisbee
        skate skateboard horse_riding birdwatching stargaze allotment car_boot 出门 外出 出去
        出去玩 出游 出行 郊游 踏青 野餐 爬山 登山 健行 徒步 跑步 慢跑 路跑 晨跑 夜跑 散步 遛狗
        溜狗 遛弯 遛娃 骑车 单车 脚踏车 自行车 骑行 游泳 游水 热气球 玩水 海边 海滩 沙滩 露营 野营 烤肉 烧烤
        钓鱼 打球 篮球 网球 棒球 足球 踢球 高尔夫 运动 锻炼 晨练 户外活动 户外运动 逛街 赏花 赏樱
        赏枫 赏月 滑雪 拍照 外拍 婚纱 除草 割草 开窗 通风 走走 走一走 逛逛 玩 游玩 泛舟 溯溪 划船
        赏鲸 夜市 马拉松 步道 远足 春游 秋游 校外教学 运动会 园游会 烟火 烟花 空拍 航拍 动物园
        游乐园 迪士尼 行山 夜骑 夜景 看夜景 小白球 户外教学 爬坡 郊山 骑脚踏车 骑单车 野炊 烤肉趴
        放风 溜达 逛公园 广场舞 钓虾 赶海 漂流 骑马 滑板 溜冰 出去走走 出门玩 踏浪 摆地摊 摘草莓
        采草莓"),
    (&[Travel, Activity], "travel traveling travelling tour tourism 旅游 旅行 观光 度假 自由行"),
    (&[Travel, For], "visit visiting"),
    (&[Suits], "good_for good_to good_time ok_for ok_to okay_for okay_to suitable fine_for fine_to
        safe_to nice_enough ideal alright_for decent_for work_for good_idea worth suit safe 适合
        合适 适宜 方便 值得 宜 安全"),
    (&[Suits, Whether], "any_good yay_or_nay 适不适合 合不合适 宜不宜 ok吗 ok不 行吗 行不 行不行
        ok不ok 还行吗 还好吗"),
    (&[Suits, Per(Day)], "good_day good_night_for"),

    (&[Beyond], "blossom bloom blooming sakura foliage autumn_leaves fall_colors fall_colours
        aurora northern_lights tide high_tide low_tide moon moonrise full_moon eclipse meteor
        rainbow earthquake tsunami wildfire avalanche el_nino la_nina drought reservoir
        river_level leaves_turn leaves_change growing_degree_day soil whale_season
        the_leaves leaf_peeping bluebell lavender 樱花 开花 满开 花期 花况 盛开 枫叶 红叶 枫红
        银杏 变红 桐花 梅花 桃花 油菜花 薰衣草 萤火虫 极光 潮汐 涨潮 退潮 满潮 干潮 月亮 满月 月出
        日食 月食 流星 流星雨 彩虹 云海 雾凇 蓝眼泪 地震 海啸 雪崩 圣婴 反圣婴 厄尔尼诺 水库 水位
        干旱 缺水 限水 入梅 出梅 土壤 花季 花开 芒花 海芋 绣球花 赏枫期"),
    (&[Beyond, Degree], "degree_day"),
    (&[Record], "all_time on_record record_breaking in_history ever_recorded hottest_ever
        coldest_ever ever_been record since_records_began 史上 有史以来 历史最 历史上 破纪录
        破记录 创纪录 最高纪录 最低纪录 最高记录 最低记录 极值 有纪录以来 有记录以来 有观测以来
        历年最 历史最高 历史最低"),
    (&[Record, About(Temperature)], "record_high record_low"),
    (&[Vast], "europe asia africa north_america south_america latin_america oceania southeast_asia
        scandinavia the_caribbean the_mediterranean middle_east the_world on_earth 欧洲 亚洲 非洲
        美洲 南美 北美 南美洲 北美洲 大洋洲 东南亚 东北亚 北欧 南欧 东欧 西欧 中东 世界 全世界
        全球 地球 全国 全台 全省 各地 各县市"),

    (&[Degree], "degree deg ° 度"),
    (&[Unit(U::Fahrenheit)], "fahrenheit farenheit fahrenheight imperial °f f degrees_f 华氏
        华氏度 英制"),
    (&[Unit(U::Celsius)], "celsius celcius centigrade metric °c c degrees_c 摄氏 摄氏度 公制 度c"),
    (&[Unit(U::Mm)], "mm mils millimeter millimetre 毫米 公厘"),
    (&[Unit(U::Cm)], "cm centimeter centimetre 公分 厘米"),
    (&[Unit(U::Inch)], "inch inches 英寸 英吋 吋"),
    (&[Unit(U::Metre)], "meter metre m 米 公尺"),
    (&[Unit(U::Foot)], "feet foot ft 英尺 英呎 呎"),
    (&[Unit(U::Km)], "km kilometer kilometre 公里 千米"),
    (&[Unit(U::Mile)], "mile 英里"),
    (&[Unit(U::Wind(Kmh)), Firm], "km/h kmh kph kmph km_per_hour kilometers_per_hour
        kilometres_per_hour km_an_hour 时速 公里每小时 公里/小时 千米每小时 每小时几公里
        每小时多少公里"),
    (&[Unit(U::Wind(Ms)), Firm], "m/s mps meters_per_second metres_per_second meters_a_second
        metres_a_second 每秒 秒速 米每秒 公尺每秒 米/秒 公尺/秒 一秒"),
    (&[Unit(U::Wind(Mph)), Firm], "mph miles_per_hour miles_an_hour 英里每小时"),
    (&[Unit(U::Wind(Kn))], "knot kt kts kn 海里每小时"),
    (&[Unit(U::Wind(Kn)), What], "几节 多少节"),
    (&[Unit(U::Wind(Bft)), About(Wind), Sure], "beaufort bft wind_force 蒲福 蒲氏 风级 级风"),
    (&[Unit(U::Wind(Bft))], "force 级"),
    (&[Unit(U::Percent)], "% percent per_cent percentage 趴 百分之 百分比"),
    (&[Unit(U::Hpa), About(Pressure)], "hpa millibar mbar mb hectopascal 百帕 毫巴"),
    (&[Unit(U::InHg), About(Pressure)], "inhg inches_of_mercury"),
    (&[Unusual, About(Warm)], "暖冬"),
];
