//! English words, by the part that they play in a question.

use super::{
    lexicon::{Group, Word::*},
    query::Topic::*,
};
use crate::units::Units;

#[rustfmt::skip]
pub(super) const WORDS: &[Group] = &[
    (Weather, "weather wether weater wheather waether weathr wather weahter weatherman climate
        meteorological meteorology whether_report whether_forecast the_whether whether_like
        whether_in"),
    (Outside, "forecast forcast forecasted forecasting forecase outlook condition outside outdoor
        out_there it_like it_be_like it_look_like it_looking it_going_to_be_like it_feel
        it_gonna_be_like sky skies atmospheric"),
    (It, "it its itll"),
    (Sure(Rain), "rain raining rained rainy rainfall rainstorm drizzle drizzling drizzly downpour
        precipitation precipitate precip pouring monsoon rain_shower washout"),
    (Hint(Rain), "shower wet pour sprinkle sprinkling soaked"),
    (Hint(Dry), "dry stay_dry water_the_plant water_my_plant water_the_garden water_the_lawn
        water_the_grass water_my_lawn water_my_garden sprinkler"),
    (Sure(Dry), "not_rain no_rain without_rain rain-free"),
    (More(Dry), "drier"),
    (More(Rain), "wetter more_rain rain_more"),
    (Most(Rain), "wettest rainiest most_rain"),
    (Sure(Umbrella), "umbrella brolly raincoat rain_coat rain_jacket rain_boot rainboot rain_gear
        galoshes wellies gumboot poncho"),
    (Sure(Snow), "snow snowing snowed snowy snowfall snowstorm snow_storm blizzard sleet sleeting
        flurries snow_boot snowsuit snow_shower snow_tire snow_tyre snow_chain"),
    (Hint(Snow), "shovel snowman"),
    (Sure(Storm), "storm stormy storming thunder thundering thunderstorm thunder_storm lightning
        hail hailing hailstorm a_depression"),
    (Sure(Sunny), "sunny sunshine clear_sky clear_skies blue_sky blue_skies"),
    (Hint(Sunny), "sun be_clear it_clear clear_up clear_day clear_night bright stargazing
        see_the_stars see_stars"),
    (Sure(Cloudy), "cloudy overcast cloud_cover cloud_coverage cloudiness"),
    (Hint(Cloudy), "cloud gloomy"),
    (Sure(Fog), "fog foggy misty"),
    (Hint(Fog), "mist visibility"),
    (Hint(Temperature), "temperature temp temprature temperture tempature temperatura degree
        wind_chill windchill heat_index feels_like_temperature hot_or_cold cold_or_hot
        warm_or_cold cold_or_warm high_and_low highs_and_low how_hot how_cold how_warm how_cool
        how_chilly"),
    (Hint(High), "the_high high_temperature high_temp highest_temperature max_temperature
        maximum_temperature max_temp expected_high high_for high_be high_of"),
    (Hint(Low), "the_low low_temperature low_temp lowest_temperature min_temperature
        minimum_temperature min_temp overnight_low expected_low low_for low_be low_of"),
    (Hint(Hot), "hot heat scorching scorcher sweltering boiling heatwave heat_wave"),
    (Hint(Warm), "warm mild temperate balmy"),
    (Hint(Cool), "cool chilly chill nippy brisk"),
    (Hint(Cold), "cold frigid cold_front cold_snap"),
    (Hint(Frost), "freezing freeze frost frosty icy ice below_freezing below_zero
        windshield windscreen cover_my_plant cover_the_plant"),
    (More(Hot), "hotter warmer warm_up warming_up heat_up"),
    (More(Cold), "colder cooler chillier cool_down cool_off cooling_down"),
    (Most(Hot), "hottest warmest"),
    (Most(Cold), "coldest coolest chilliest"),
    (Hint(Clothing), "wear wearing dress clothes clothing outfit attire what_to_pack boot hat
        should_i_pack should_we_pack"),
    (Hint(Coat), "coat jacket sweater jumper hoodie sweatshirt cardigan scarf glove mitten parka
        overcoat fleece layer bundle_up wrap_up dress_warm dress_warmly warm_clothes long_sleeve
        thermals windbreaker beanie"),
    (Hint(Shorts), "shorts sandal flip_flop flip-flop t-shirt tshirt t_shirt short_sleeve
        tank_top sundress skirt swimsuit bathing_suit"),
    (Sure(Wind), "windy breezy gusty gust wind_speed windspeed wind_direction gale blustery
        windstorm"),
    (Hint(Wind), "wind breeze kite"),
    (More(Wind), "windier more_wind more_windy"),
    (Most(Wind), "windiest"),
    (Sure(Humidity), "humid humidity muggy"),
    (Hint(Humidity), "damp sticky moisture"),
    (More(Humidity), "more_humid muggier"),
    (Most(Humidity), "most_humid"),
    (Sure(Uv), "uv uvi uv_index ultraviolet"),
    (Sure(Sunscreen), "sunscreen sun_screen sunblock sun_block suncream sun_cream suntan_lotion
        sunburn sunburnt sunburned"),
    (Hint(Sunscreen), "sunglasses spf sun_hat"),
    (Sure(Air), "air_quality aqi air_pollution smog smoggy pm2.5 pm_2.5 pm25 pm10 hazy"),
    (Hint(Air), "air pollution polluted ozone haze smoky"),
    (Hint(Mask), "mask"),
    (Sure(Sunrise), "sunrise sun_rise sunup sun_come_up sun_comes_up sun_rising sun_be_up
        sun_going_to_rise sun_will_rise sun_coming_up"),
    (Hint(Sunrise), "get_light first_light daybreak"),
    (Sure(Sunset), "sunset sun_set sundown sun_go_down sun_goes_down sun_setting sun_going_to_set
        sun_will_set sun_going_down"),
    (Hint(Sunset), "get_dark gets_dark be_dark nightfall"),
    (Sure(Daylight), "hours_of_daylight daylight_hour day_length much_daylight"),
    (Hint(Outdoors), "nice_out nice_outside nice_day be_nice it_nice beautiful_day lovely_day
        pleasant bad_out beach_day beach_weather"),
    (Sure(Outdoors), "good_weather nice_weather bad_weather fine_weather weather_good
        weather_be_good weather_nice weather_be_nice"),
    (More(Outdoors), "nicer better_weather"),
    (Most(Outdoors), "nicest best_weather driest sunniest"),
    (Hint(Laundry), "hang_out_the_washing hang_the_washing hang_my_washing hang_laundry
        hang_the_laundry hang_my_laundry hang_out_the_laundry hang_out_my_laundry
        hang_out_laundry dry_my_clothes dry_clothes dry_laundry laundry_outside laundry_out
        washing_out laundry_dry clothes_dry laundry_day clothesline line_dry for_laundry"),
    (Hint(CarWash), "wash_my_car wash_the_car"),
    (Sure(Warning), "typhoon hurricane tornado tornadoes cyclone tropical_storm weather_warning
        weather_alert weather_advisory weather_advisories storm_warning flood_warning
        heat_warning heat_advisory severe_weather extreme_weather flash_flood"),
    (Hint(Warning), "warning flood flooding advisory advisories"),
    (Sure(DayOff), "snow_day typhoon_day typhoon_holiday"),
    (Hint(DayOff), "school_be_closed schools_be_closed school_closed schools_closed school_closure
        school_be_cancelled school_be_canceled"),
    (Sure(Unmeasured), "pollen dew_point dewpoint barometric barometer atmospheric_pressure
        high_tide low_tide wave_height sea_temperature"),
    (Activity, "go_out going_out go_outside going_outside be_outside be_outdoors outing picnic
        hike hiking run running jog jogging walk walking bike biking cycle cycling bike_ride swim
        swimming the_beach barbecue barbeque bbq cookout grill grilling camp camping fishing golf
        golfing tennis surf surfing sail sailing ski skiing gardening mow mowing sightseeing
        play_golf play_tennis play_outside play_football play_soccer eat_outside exercise
        climbing kayaking boating go_to_the_park going_to_the_park"),
    (Suits, "good_day good_time good_for good_to ok_for ok_to okay_for okay_to suitable fine_for
        fine_to safe_to nice_enough good_night_for good_weekend ideal better_for best_for"),
    (Unit(Units::Imperial), "fahrenheit farenheit fahrenheight imperial °f degrees_f in_f mph"),
    (Unit(Units::Metric), "celsius celcius centigrade metric °c degrees_c in_c"),
    (Above, "above over exceed higher_than more_than reach hit"),
    (Below, "below under lower_than less_than"),

    (Command, "play book reserve add put rate set turn switch remind wake order buy purchase send
        email text call tweet post schedule cancel delete remove create translate define spell
        write sing listen hear watch download open increase decrease raise lower adjust dim
        convert calculate draw paint compose recommend explain invent shuffle make change
        find_me_a search_for notify make_it"),
    (Thing, "song music album playlist track tune soundtrack artist band singer lyric radio
        podcast audiobook novel poem poetry haiku story essay saga chronicle textbook movie film
        trailer tv television episode video thermostat oven fridge refrigerator freezer heater
        heating furnace ac a/c air_conditioner air_conditioning air_fryer fan kettle stove
        microwave recipe cook cooking bake baking roast fry boil chicken steak turkey_breast pork
        beef meat coffee tea chocolate soup pizza sauce beer wine cream body fever flu symptom
        medicine a_cold cpu gpu engine tire tyre oil battery computer laptop server database api
        code python software computing sales stock revenue market price budget demand financial
        economic economy earnings bitcoin crypto alarm reminder timer joke meaning mean
        definition synonym word say in_spanish in_french in_german in_japanese living_room
        bedroom kitchen room indoor inside mars venus jupiter moon planet angle university
        college climate_change global_warming under_the_weather rain_check what_causes why who
        wrote daylight_saving insurance in_here travel_warning travel_alert travel_advisory
        travel_advisories photograph painting the_picture a_picture a_book the_book this_book
        called titled entitled video_game the_show a_show hot_dog hot_pot hot_tub
        cold_brew"),
    (Errand, "flight fly airline plane train bus taxi cab uber ticket traffic commute route
        direction distance restaurant table diner bar cafe hotel reservation menu food eat
        meeting appointment calendar event news headline game match score concert show_time
        showtime population capital currency exchange visa timezone time_zone time_is_it the_time
        current_time local_time what_day_is_it the_date shop store sale brand size light water
        drink wedding interview luggage baggage carry-on bank card account bill air_fare airfare
        road_condition traffic_condition lunch dinner terms_and_condition"),

    (Here, "here my_area my_location my_city my_town my_place my_region my_neighborhood
        my_neighbourhood my_house my_home my_hometown my_home_town my_position my_spot near_me
        around_me nearby close_by local locally current_location current_position current_place
        current_spot where_i_am where_i_live where_we_are this_area this_city this_town
        this_place this_location our_area at_home in_town the_area the_neighborhood"),
    (In, "in near around at across within throughout close_to next_to outside_of not_far_from
        in_the_city_of in_the_town_of in_the_state_of in_the_country_of in_the_vicinity_of
        in_the_area_of distance_of far_from the_city_of cities_of"),
    (For, "for of to from into toward by visit visiting between about"),
    (On, "on during until till since before after"),
    (The, "the"),
    (Determiner, "a an my our your his her their some any this that these those each every
        another no"),
    (Site, "park lake mount mt mountain island isle beach valley county city town village state
        province national forest bay river creek hill springs falls point port fort saint st
        north south east west new upper canyon refuge wildlife sanctuary recreation monument
        historic preserve wilderness heights garden republic"),
    (Period, "week weekend month year fortnight decade century ago eve holiday birthday
        anniversary semester season solstice equinox festival days_from days_after days_before
        day_after day_before january february april june july august september october november
        december someday day"),

    (Whether, "is are am do does can could should shall would may might must has have isn aren
        doesn don shouldn whether if need gotta"),
    (Past, "was were did wasn didn had been fell fallen"),
    (Future, "will won going_to gonna expect expected supposed_to predicted upcoming"),
    (What, "what whats where how_much how_many how_likely how_strong how_high how_bad chance
        probability likelihood odds"),
    (How, "how hows like looking look_like"),
    (When, "when what_time how_soon next_time"),
    (WhichDay, "which_day what_day best_day"),
    (Which, "which compare comparison difference best better"),
    (Stop, "stop end let_up ease quit how_long"),
    (And, "and & plus as_well_as"),
    (Or, "or vs versus"),
    (Than, "than compared_to compared_with"),
    (Again, "what_about how_about and_what_about instead then same also too there again i_mean
        i_meant"),
    (Please, "please pls plz hey hi hello ok okay olly alexa siri google thanks thank_you kindly
        tell_me show_me give_me get_me let_me_know can_you could_you would_you will_you
        do_you_know do_you_think i_want_to_know i_need_to_know i_would_like i_was_wondering
        i_wonder i_need i_want can_i_get can_i_have could_i_get may_i_know like_to check get find
        find_out look_up fetch retrieve provide show tell give display read"),
    (Plain, "i me we us you he she they them him im be being get_to getting got go going gone
        come coming take taking bring bringing carry grab pack packing use using keep leave
        leaving stay staying see know think want wondering wonder help let make_sure put_on feel
        feeling look seem happen happening start begin continue last drop fall rise turn_out
        turn_cold plan planning planned trip travel traveling travelling vacation drive driving
        heading head live living work working school office home house yard backyard lawn plant
        car road street kid child children son daughter wife husband mom dad family friend dog
        baby people everyone not yes so but because as with without out up down off away back
        along while though just only even still yet already ever never very really quite pretty
        much many more most less lot bit little enough rather kind sort type all both either
        other such something anything thing way one two three few several good bad nice fine
        great beautiful lovely comfortable terrible awful severe heavy strong high low big hard
        thick thin long short extra clear fair normal usual usually typical typically average
        overall general likely possible possibly probably maybe exactly approximately roughly
        actually currently current present latest recent recently next future later soon early
        late daily hourly weekly extended detailed detail full complete brief quick accurate
        exact specific specifically real time hour minute moment night date report update info
        information data summary status situation prediction predict reading level index speed
        amount total percent percentage inch inches mm range maximum minimum max min highest
        lowest unit format scale measure measurement value number result area region location
        place spot downtown central centre center metro coordinate latitude longitude lat lon
        believe curious interested sure worry worried prepare prepared ready necessary needed
        required able advisable wise idea case include including regarding preferably prefer
        preferred language english chinese shoe sock pant trousers jeans shirt suit gear party
        question answer world earth country abroad far close right well oh um now love hate cause
        effect reference purpose assistance doing tea_time teatime breakfast brunch supper
        elevenses meal mealtime grass driveway sidewalk window sister brother mother father
        parent cat horse flower crop porch deck roof pool gym class practice church name named
        myself mine somewhere anywhere everywhere wherever whatever whenever there_be sometime
        sometimes often always almost about_to approaching coming_up rest remainder whole entire
        half first second following previous past ahead forward beginning middle decent lousy
        nasty rough calm crazy weird alright fun enjoy like_it ought wanna lemme gimme u ur r
        plan_on advice advise suggest suggestion ask asking tell_us inform informed learn hoping
        hope trying try wish said says saying look_for looking_for checking showing affect
        affected impact delay delayed risk danger dangerous safe threat watch_out sign additional
        additionally further various different multiple respective respectively standard default
        json real-time real_time up-to-date up_to_date at_all at_least of_course in_case
        in_general in_total in_detail in_order in_terms_of in_effect in_store mountains hills sea
        ocean countryside suburb neighborhood neighbourhood vicinity app busy flying scrape"),
];
