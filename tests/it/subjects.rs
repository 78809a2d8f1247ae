//! Usual weather, the search for days, the sea, details and wind units.

use serde_json::{Value, json};
use weather_agent::{Coord, Lang, Variable, WindUnit};

use fakes::climate;

use crate::world::*;

const TOKYO: Coord = Coord { lat: 35.6895, lon: 139.69171 };

fn near(value: &Value, expected: f64) -> bool {
    (value.as_f64().unwrap() - expected).abs() < 0.11
}

#[tokio::test]
async fn normals_are_the_mean_of_ten_whole_years_from_one_request() {
    let world = World::new().await;
    let year = world.call("get_climate", json!({"city": "Tokyo"})).await.result["climate"].take();
    assert_eq!([&year["first_year"], &year["last_year"]], [2016, 2025]);
    let june = |year| {
        let (from, to) = (format!("{year}-05-31T15:00:00Z"), format!("{year}-06-30T15:00:00Z"));
        truth("precipitation", TOKYO, &from, &to).iter().sum::<f64>()
    };
    assert!(near(
        &year["year"]["months"][5]["precipitation"],
        (2016..=2025).map(june).sum::<f64>() / 10.0
    ));
    assert_eq!([&year["year"]["warmest_month"], &year["year"]["coldest_month"]], [6, 12]);

    let dates = json!({"city": "Tokyo", "target_date": "2027-06-01..2027-06-30"});
    let period = world.call("get_climate", dates).await.result["climate"]["period"].take();
    assert_eq!(period["normal"]["precipitation"], year["year"]["months"][5]["precipitation"]);
    assert!(near(&period["years"][2]["precipitation"], june(2018)) && period["actual"].is_null());
    let [request] = &world.weather.requests()[..] else { panic!("one request") };
    assert_eq!(
        (&*request.parameters["models"], request.parameters["daily"].split(',').count()),
        ("era5_seamless", 4)
    );
}

#[tokio::test]
async fn a_period_is_set_against_the_normal_of_the_days_that_it_has() {
    let world = World::speaking(Lang::En).await;
    let since_new_year =
        |name: &str, at| (at > 1_767_225_600 && name == "temperature_2m").then_some(30.0);
    world.weather.stage(since_new_year);
    let call = world
        .call("get_climate", json!({"city": "Tokyo", "target_date": "2026-01-10..2026-04-30"}))
        .await;
    let actual = &call.result["climate"]["period"]["actual"];
    assert_eq!([&actual["end"], &actual["warmth"]], ["2026-03-25", "above"]);
    let normal = ["mean_low", "mean_high"].map(|end| actual["normal"][end].as_f64().unwrap());
    assert!(near(&actual["temperature_gap"], 30.0 - normal[0].midpoint(normal[1])));
    assert!(
        call.text.contains("warmer than normal")
            && call.text.contains("2016-2025, ERA5 model data")
    );
    assert_eq!(world.endpoints().iter().filter(|endpoint| *endpoint == "archive").count(), 2);

    let winter = json!({"city": "Tokyo", "target_date": "2026-12-20..2027-01-10"});
    let first = &world.call("get_climate", winter).await.result["climate"]["period"]["years"][0];
    assert!(first["start"] == "2015-12-20" && first["precipitation"].is_number());
}

#[tokio::test]
async fn a_temperature_range_is_a_difference_in_fahrenheit_too() {
    let world = World::new().await;
    let days = world.city("Tokyo", "July 2025").await.days;
    let range = |day: &weather_agent::Day| day.figures.get(Variable::Swing).unwrap();
    let find = async |condition, units| {
        let arguments = json!({"city": "Tokyo", "target_date": "July 2025", "days_with": condition, "units": units});
        world.call("get_city_weather", arguments).await.result["weather"]["matches"].take()
    };
    assert!(days.iter().all(|day| (3.0..20.0).contains(&range(day))));
    assert_eq!(find("temp range>36", "imperial").await["count"], 0);
    assert_eq!(find("temp range>36F", "metric").await["count"], 0);
    let all = find("temp range<36", "imperial").await;
    assert_eq!(all["count"], 31);
    assert!(near(&all["days"][0]["value"], range(&days[0]) * 1.8), "{all}");
}

#[tokio::test]
async fn the_air_and_the_sea_have_the_hour_that_summer_time_skips() {
    let world = World::at("2026-03-28T12:00:00Z").await;
    for (tool, name) in [("get_air_quality", "air"), ("get_sea_conditions", "sea")] {
        let call =
            world.call(tool, json!({"city": "Lisbon", "target_date": "2026-03-29 01:00"})).await;
        assert_eq!(call.result[name]["part"]["from"], "2026-03-29T02:00:00+01:00", "{}", call.text);
    }
}

#[tokio::test]
async fn days_are_counted_and_found() {
    let world = World::speaking(Lang::En).await;
    let find = async |dates: &str, condition: &str| {
        let arguments = json!({"city": "Tokyo", "target_date": dates, "days_with": condition});
        world.call("get_city_weather", arguments).await
    };
    let days = world.city("Tokyo", "2025-07-01..2025-07-31").await.days;
    let hot: Vec<_> =
        days.iter().filter(|day| day.figures.temp_max > Some(30.0)).map(|day| day.date).collect();
    let longest = hot.chunk_by(|a, b| a.succ_opt() == Some(*b)).map(<[_]>::len).max();
    assert!((2..31).contains(&hot.len()));
    for condition in ["high>30", "temp_max > 86F"] {
        let matches = find("July 2025", condition).await.result["weather"]["matches"].take();
        let found = ["count", "first", "last", "longest_run"].map(|name| matches[name].clone());
        assert_eq!(json!(found), json!([hot.len(), hot[0], hot.last(), longest]), "{condition}");
    }
    let wet = find("July 2025", "wet").await.result["weather"].take();
    assert_eq!(wet["matches"]["count"], wet["summary"]["wet_days"]);

    assert!(
        find("", "high>60")
            .await
            .text
            .contains("0 of the 366 days searched (2025-03-11 ~ 2026-03-11)")
    );
    let typical = find("2026-03-20..2026-04-30", "high>-50").await;
    assert_eq!(typical.result["weather"]["matches"]["last"], "2026-03-26");
    assert!(find("July 2025", "thunder").await.text.contains("Days with thunder: cannot tell"));
    let unclear = find("July 2025", "nice").await;
    assert!(unclear.is_error && unclear.text.contains("such as \"high>35\""));
}

#[tokio::test]
async fn the_sea_is_found_near_the_coast_and_never_inland() {
    let world = World::speaking(Lang::En).await;
    let sea = async |city: &str, dates: &str| {
        world.call("get_sea_conditions", json!({"city": city, "target_date": dates})).await
    };
    let taipei = sea("Taipei", "tomorrow").await.result["sea"].take();
    let at: Coord = serde_json::from_value(taipei["coord"].clone()).unwrap();
    assert!(climate::is_at_sea(point(at)) && taipei["distance_km"].as_f64() > Some(10.0));
    let waves = truth("wave_height", at, "2026-03-11T16:00:00Z", "2026-03-12T16:00:00Z");
    assert_eq!(taipei["days"][0]["values"]["wave_height"].as_f64(), lowest_and_highest(&waves).1);
    for (city, dates, words) in [
        ("Vienna", "", "no sea here"),
        ("Taipei", "2015-01-01", "no sea data"),
        ("Taipei", "in 10 days", "no sea data"),
    ] {
        let call = sea(city, dates).await;
        assert!(call.is_error && call.text.contains(words), "{}", call.text);
    }
}

#[tokio::test]
async fn details_enter_the_text_only_when_asked_for() {
    let world = World::speaking(Lang::En).await;
    let text = async |tool: &str, city: &str, dates: &str, details: Value| {
        world.call(tool, json!({"city": city, "target_date": dates, "details": details})).await.text
    };
    let weather = async |dates, details| text("get_city_weather", "Tokyo", dates, details).await;
    assert!(!weather("tomorrow", Value::Null).await.contains("pressure"));
    assert!(!world.weather.requests()[0].parameters["hourly"].contains("pressure"));
    let asked = weather("tomorrow", json!(["Dew_Point", "氣壓"])).await;
    assert!(asked.contains("dew point") && asked.contains("hPa") && !asked.contains("visibility"));
    assert!(weather("2020-01-15", json!("visibility")).await.contains("visibility: cannot tell"));
    assert_eq!(weather("tomorrow", json!("hourly")).await.matches(":00: ").count(), 24);
    assert!(weather("next week", json!("hourly")).await.contains("1 day"));
    assert!(weather("tomorrow", json!("waves")).await.contains("get_sea_conditions"));

    let air = async |city, details| text("get_air_quality", city, "tomorrow", details).await;
    assert!(!air("Berlin", Value::Null).await.contains("ollen"));
    assert!(air("Berlin", json!("pollen")).await.contains("birch pollen 70"));
    assert!(air("Tokyo", json!("pollen")).await.contains("Pollen: no data here"));
}

#[tokio::test]
async fn details_are_in_the_units_of_the_report() {
    let world = World::new().await;
    world.weather.stage(|name, _| match name {
        "visibility" => Some(16_093.0),
        "snow_depth" => Some(0.254),
        "sunshine_duration" => Some(900.0),
        "pressure_msl" => Some(1016.0),
        _ => None,
    });
    for (units, expected) in
        [("metric", [16.1, 25.4, 6.0, 1016.0]), ("imperial", [10.0, 10.0, 6.0, 30.0])]
    {
        let arguments =
            json!({"city": "Tokyo", "target_date": "tomorrow", "details": "all", "units": units});
        let result = world.call("get_city_weather", arguments).await.result;
        let day: weather_agent::Day =
            serde_json::from_value(result["weather"]["days"][0].clone()).unwrap();
        let variables =
            [Variable::Visibility, Variable::SnowDepth, Variable::Sunshine, Variable::Pressure];
        assert_eq!(variables.map(|variable| day.figures.get(variable)), expected.map(Some));
    }
}

#[tokio::test]
async fn wind_comes_in_the_unit_that_is_set_or_asked_for() {
    let world = World::with(NOW, |builder| builder.wind_unit(WindUnit::Kn)).await;
    world.weather.stage(|name, _| (name == "wind_speed_10m").then_some(36.0));
    for (asked, label, speed) in [
        ("", "kn", 19.4),
        ("M/S", "m/s", 10.0),
        ("mph", "mph", 22.4),
        ("Beaufort", "Bft", 5.0),
        ("km/h", "km/h", 36.0),
    ] {
        let result = world
            .call("get_city_weather", json!({"city": "Tokyo", "wind_unit": asked}))
            .await
            .result;
        let weather = &result["weather"];
        let got = [
            &weather["units"]["wind_speed"],
            &weather["days"][0]["wind_speed_max"],
            &weather["outlook"]["wind"],
        ];
        assert_eq!(json!(got), json!([label, speed, "strong"]));
    }
}
