//! Confidence, decades, local air and the details that are worked out.

use serde_json::json;
use weather_agent::{
    AirScale, Confidence::*, MoonPhase, PollenLevel, Query, Status, Units, Variable, Verdict,
    WeatherAgent,
};

use crate::world::*;

async fn planner(world: &World) -> WeatherAgent {
    world.builder().model("builtin").no_rate_limit().build().await.unwrap()
}

fn always_wet(name: &str, _: i64) -> Option<f64> {
    let staged =
        [("precipitation", 1.7), ("precipitation_probability", 90.0), ("weather_code", 61.0)];
    staged.iter().find(|it| it.0 == name).map(|it| it.1)
}

#[tokio::test]
async fn confidence_goes_by_the_lead_and_a_tendency_has_no_hours_or_amounts() {
    let world = World::new().await;
    world.weather.stage(always_wet);
    let days = world.city("Paris", "2026-03-10..2026-03-28").await.days;
    let found = [0, 1, 4, 5, 8, 9, 15, 18].map(|at| days[at].confidence);
    assert_eq!(
        found,
        [None, Some(High), Some(High), Some(Medium), Some(Medium), Some(Low), Some(Low), None]
    );
    assert_eq!(days[12].figures.precipitation, Some(40.8));

    let agent = planner(&world).await;
    for question in [
        "Will it rain in Paris on DAY?",
        "How much rain in Paris on DAY?",
        "Hourly forecast for Paris on DAY",
        "What time is it wettest in Paris on DAY?",
        "Will there be more than 5 mm of rain in Paris on DAY?",
        "Will it rain in both Paris and Rome on DAY?",
        "Which is wetter on DAY, Paris or Rome?",
        "Will Paris be wetter than usual on DAY?",
        "When will the rain stop in Paris on DAY?",
    ] {
        let far = agent.ask_weather(&question.replace("DAY", "March 23")).await.unwrap();
        assert!(
            far.unread.is_empty() && !far.text.contains(" mm") && !far.text.contains(":00"),
            "{far}"
        );
        // Past years keep their amounts.
        let lines = far.tool_calls[0].text.lines();
        let told: String =
            lines.filter(|it| !it.starts_with("Normal") && it.get(4..5) != Some(":")).collect();
        assert!(
            !told.contains("40.8") && !told.contains("1.7mm") && told.contains("tendency"),
            "{told}"
        );
    }
    for (day, notes) in [("March 14", 0), ("March 15", 1)] {
        let answer =
            agent.ask_weather(&format!("Will it rain in Paris and Rome on {day}?")).await.unwrap();
        assert!(
            answer.text.contains("41 mm")
                && answer.text.matches("may still change").count() == notes,
            "{answer}"
        );
    }
}

/// 0.3°C warmer each decade, under a swing that changes side each year.
fn warming(name: &str, instant: i64) -> Option<f64> {
    let years = instant as f64 / 31_556_952.0;
    (name == "temperature_2m").then(|| 15.0 + years * 0.03 + (years.floor().rem_euclid(2.0) - 0.5))
}

#[tokio::test]
async fn a_trend_is_one_request_to_one_model_and_leaves_room_for_forecasts() {
    let world = World::new().await;
    world.weather.stage(warming);
    let client = world.agent.client();
    let trend = async |query: Query| client.climate(query).await.unwrap().climate.trend.unwrap();
    let year = trend(Query::new("Taipei").since(1940)).await;
    assert_eq!((year.years.len(), year.decades.len(), year.change_per_decade), (86, 9, Some(0.3)));
    assert_eq!((year.decades[3].first_year, year.decades[3].last_year), (1970, 1979));
    assert!((year.decades[3].value - 15.15).abs() < 0.06);
    let fahrenheit = trend(Query::new("Taipei").since(1940).units(Units::Imperial)).await;
    assert!((fahrenheit.change_per_decade.unwrap() - 0.54).abs() < 0.02);
    let july = trend(Query::new("Taipei").date("July").since(2010)).await;
    assert_eq!((july.years.len(), july.change_per_decade), (16, None));
    let winter = trend(Query::new("Taipei").date("winter").since(1940)).await;
    assert_eq!((winter.years[0].last_year, winter.end), (1941, date("2026-02-28")));
    world.city("Taipei", "tomorrow").await;
    assert_eq!(world.endpoints(), ["archive", "archive", "archive", "forecast"]);
    assert_eq!(world.weather.requests()[0].parameters["models"], "era5");
    for query in
        [Query::new("Taipei").since(2022), Query::new("Taipei").since(1950).details(&["frost"])]
    {
        assert_eq!(client.climate(query).await.unwrap_err().kind(), "bad_argument");
    }

    let agent = planner(&world).await;
    for (question, verdict) in [
        ("台北夏天是不是越來越熱", Some(Verdict::Yes)),
        ("Are summers in Taipei getting colder?", Some(Verdict::No)),
        ("Has July in Taipei got warmer since 2010?", None),
    ] {
        let answer = agent.ask_weather(question).await.unwrap();
        assert_eq!(answer.verdict, verdict, "{answer}");
    }
}

/// Frost on the 100 days from each 21 November, give or take a leap day.
fn frosty(name: &str, instant: i64) -> Option<f64> {
    let day = (instant.div_euclid(86_400) as f64 - 324.0).rem_euclid(365.25);
    (name == "temperature_2m").then_some(if day < 100.0 { -2.0 } else { 8.0 })
}

#[tokio::test]
async fn the_dates_of_frost_are_those_of_whole_winters() {
    let world = World::new().await;
    world.weather.stage(frosty);
    let frost = async |world: &World, city| {
        world
            .agent
            .client()
            .climate(Query::new(city).details(&["frost"]))
            .await
            .unwrap()
            .climate
            .frost
            .unwrap()
    };
    let london = frost(&world, "London").await;
    assert_eq!((london.winters, london.frosty_winters), (9, 9));
    assert!((london.first.unwrap()[1] - date("2025-11-21")).num_days().abs() <= 1, "{london:?}");
    assert!((london.last.unwrap()[1] - date("2026-03-01")).num_days().abs() <= 1, "{london:?}");
    assert_eq!(world.agent.client().climate("London").await.unwrap().climate.frost, None);
    let tropics = frost(&World::new().await, "Singapore").await;
    assert_eq!((tropics.frosty_winters, tropics.first), (0, None));
}

fn hazy(name: &str, _: i64) -> Option<f64> {
    [("pm2_5", 33.0), ("pm10", 40.0), ("ozone", 40.0)].iter().find(|it| it.0 == name).map(|it| it.1)
}

#[tokio::test]
async fn the_same_air_is_told_on_each_places_own_scale_or_on_the_one_asked_for() {
    let world = World::new().await;
    world.weather.stage(hazy);
    for (city, details, expected) in [
        ("Taipei", "", Some((AirScale::Taiwan, 107.0))),
        ("Beijing", "", Some((AirScale::China, 48.0))),
        ("Berlin", "", Some((AirScale::Europe, 51.0))),
        ("Denver", "", None),
        ("Taipei", "US", None),
        ("Denver", "ＴＷ", Some((AirScale::Taiwan, 107.0))),
        ("Taipei", "中國標準", Some((AirScale::China, 48.0))),
    ] {
        let query = Query::new(city).date("tomorrow").details(&[details]);
        let day = world.agent.client().air_quality(query).await.unwrap().air.days.remove(0).reading;
        assert_eq!(
            (day.aqi, day.local.map(|it| (it.scale, it.value.unwrap()))),
            (Some(95.0), expected),
            "{city}"
        );
    }
    let asks_gases =
        world.weather.requests().into_iter().map(|it| it.parameters["hourly"].contains("dioxide"));
    assert_eq!(asks_gases.collect::<Vec<_>>(), [true, true, true, false, false, true]);
    let berlin =
        world.agent.client().air_quality("Berlin").await.unwrap().air.days.remove(0).reading;
    assert_eq!(berlin.pollen_levels, [(Variable::Birch, PollenLevel::Moderate)].into());
}

#[tokio::test]
async fn the_air_and_the_sea_have_hours_on_request() {
    let world = World::new().await;
    let (client, query) = (world.agent.client(), Query::new("Yokohama").details(&["hourly"]));
    let sea = client.sea_conditions(query.clone().date("tomorrow 06:00-09:00")).await.unwrap().sea;
    let heights: Vec<_> =
        sea.hours.iter().map(|it| it.reading.values[&Variable::WaveHeight].unwrap()).collect();
    assert_eq!(
        heights,
        truth("wave_height", sea.legend.coord, "2026-03-11T21:00:00Z", "2026-03-12T00:00:00Z")
    );
    assert_eq!(
        client.air_quality(query.clone().date("tomorrow")).await.unwrap().air.hours.len(),
        24
    );
    assert_eq!(
        client.air_quality(query.date("next 3 days")).await.unwrap_err().kind(),
        "bad_argument"
    );
    assert!(client.air_quality("Yokohama").await.unwrap().air.hours.is_empty());
}

#[tokio::test]
async fn the_moon_and_twilight_keep_the_almanacs_times() {
    let world = World::new().await;
    let day = async |city, date| {
        let query = Query::new(city).date(date).details(&["moon", "twilight"]);
        world.agent.client().weather(query).await.unwrap().weather.days.remove(0)
    };
    // The eclipses of the sun at 18:17 UTC on 2024-04-08, and of the moon at 06:59 UTC on 2025-03-14.
    for (city, date, phase) in [
        ("Dallas", "2024-04-08", MoonPhase::New),
        ("Tokyo", "2024-04-08", MoonPhase::WaningCrescent),
        ("Tokyo", "2024-04-09", MoonPhase::New),
        ("Honolulu", "2025-03-13", MoonPhase::Full),
        ("London", "2025-03-15", MoonPhase::WaningGibbous),
    ] {
        assert_eq!(day(city, date).await.moon.unwrap().phase, phase, "{city} {date}");
    }
    let moon = day("London", "2025-03-14").await.moon.unwrap();
    assert_eq!(
        (moon.illumination, moon.next_full, moon.next_new),
        (100.0, date("2025-03-14"), date("2025-03-29"))
    );
    let midsummer = day("London", "2025-06-21").await.twilight.unwrap();
    assert!(
        (midsummer.dusk.unwrap().to_utc() - instant("2025-06-21T22:09:00+01:00"))
            .num_minutes()
            .abs()
            <= 2
    );
    assert_eq!(
        (midsummer.dark_from, day("Tromsø", "2025-06-21").await.twilight.unwrap().dawn),
        (None, None)
    );
    assert_eq!(
        day("Apia", "2025-06-21").await.twilight.unwrap().dawn.unwrap().date_naive(),
        date("2025-06-21")
    );
}

#[tokio::test]
async fn degree_days_add_up_and_only_who_asks_fetches_the_freezing_level() {
    let world = World::new().await;
    world.weather.stage(|name, _| (name == "temperature_2m").then_some(10.0));
    for (units, total) in [(Units::Metric, 8.0 * 31.0), (Units::Imperial, 15.0 * 31.0)] {
        let query = Query::new("Oslo").date("2026-01").details(&["degree days"]).units(units);
        let all =
            world.agent.client().weather(query).await.unwrap().weather.summary.unwrap().figures;
        assert_eq!(
            [Variable::HeatingDegreeDays, Variable::CoolingDegreeDays].map(|it| all.get(it)),
            [Some(total), Some(0.0)]
        );
    }
    let peak = world.call("get_city_weather", json!({"city": "玉山", "details": "pressure"})).await;
    assert_eq!(peak.result["weather"]["elevation"], 3952.0);
    assert_eq!(world.city("Oslo", "today").await.elevation, None);
    assert!(
        world.weather.requests().iter().all(|it| !it.parameters["hourly"].contains("freezing"))
    );
}

#[tokio::test]
async fn the_answers_read_well() {
    let world = World::new().await;
    let (agent, mut texts) = (planner(&world).await, Vec::new());
    for question in [
        "台北3月23日會下雨嗎",
        "How reliable is the forecast for Tokyo next Monday?",
        "台北七月比以前熱嗎",
        "Has rainfall in Lisbon in May changed over the last 30 years?",
        "北京初霜一般是什么时候",
        "香港明天空氣好嗎",
        "What is the AQI in Taipei on the US scale?",
        "Pollen in Berlin tomorrow",
        "Hourly waves in Yokohama tomorrow morning",
        "玉山明天零度層多高",
        "When is the next full moon in Taipei?",
        "上海今天的晨昏蒙影",
        "Degree days in Oslo last month",
    ] {
        let answer = agent.ask_weather(question).await.unwrap();
        assert!(
            answer.status == Status::Answered && answer.unread.is_empty(),
            "{question}: {answer}"
        );
        texts.push(format!("> {question}\n{}", answer.text));
    }
    insta::assert_snapshot!(texts.join("\n\n"));
}
