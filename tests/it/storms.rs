//! Typhoon tracks. The storm is made up: it runs due north along 125°E, a degree every six hours.

use serde_json::{Value, json};
use weather_agent::{Query, Strength, Verdict::*, WeatherAgent};

use fakes::{FakeModel, Say, agencies::Page};

use crate::{warnings::Watch, world::*};

const PATH: &str = "W-C0034-005.json";
const ISSUED: &str = "2026-03-11T14:00:00+08:00";

fn storm(name: &str, lon: &str, hours: &[u32]) -> Value {
    let fix = |hour: u32| {
        json!({
            "CoordinateLatitude": (16.0 + f64::from(hour) / 6.0).to_string(), "CoordinateLongitude": lon,
            "MaxWindSpeed": "40", "Circle15ms": {"Radius": "200"}, "Circle25ms": null,
        })
    };
    let mut last = fix(0);
    last["DateTime"] = ISSUED.into();
    let ahead = hours.iter().map(|&hour| {
        let mut point = fix(hour);
        (point["InitialTime"], point["ForecastHour"]) = (ISSUED.into(), hour.to_string().into());
        point["Radius70PercentProbability"] = (hour * 3).to_string().into();
        point
    });
    json!({
        "TyphoonName": name, "CwaTyphoonName": "小試", "CwaTdNo": "03",
        "AnalysisData": {"Fix": last}, "ForecastData": {"Fix": ahead.collect::<Vec<_>>()},
    })
}

fn testy() -> Value {
    storm("TESTY", "125.0", &[12, 24, 48, 72, 96])
}

fn file(sent: &str, storms: Value) -> Value {
    json!({"cwaopendata": {"Sent": sent, "Dataset": {"TropicalCyclones": {"TropicalCyclone": storms}}}})
}

async fn with(page: impl Into<Page>) -> Watch {
    let watch = Watch::taiwan(&[]).await;
    watch.feeds.serve(PATH, page);
    watch
}

#[tokio::test]
async fn gales_would_could_or_would_not_arrive() {
    let watch = with(&file(ISSUED, testy())).await;
    let seen = async |place| {
        watch.agent.client().warnings(place).await.unwrap().official.storms.unwrap().remove(0)
    };
    // A degree of latitude is 111 km, and one of longitude 101 km at 25°N.
    let on_track = seen("25.0, 125.0").await;
    assert_eq!(
        (&*on_track.name, on_track.strength, on_track.gales),
        ("Testy", Strength::Typhoon, Yes)
    );
    assert_eq!((on_track.distance_km, on_track.bearing, on_track.closest_km), (1001.0, 180.0, 0.0));
    assert_eq!(on_track.closest_at, instant("2026-03-13T20:00:00+08:00"));
    assert_eq!(on_track.gales_from.unwrap(), instant("2026-03-13T10:00:00+08:00"));
    let beside = seen("25.0, 121.5").await;
    assert_eq!((beside.closest_km, beside.uncertainty_km, beside.gales), (353.0, 162.0, Maybe));
    assert_eq!(seen("Hong Kong").await.gales, No);
    assert_eq!(watch.feeds.requests().iter().filter(|it| it.contains(PATH)).count(), 1);
}

#[tokio::test]
async fn only_a_fresh_and_understood_file_rules_a_typhoon_out() {
    let broken = |key: &str| {
        let text = file(ISSUED, testy()).to_string();
        Page::from(&text.replace(key, "Renamed"))
    };
    let dead = testy().to_string().replace("2026-03-11", "2026-03-08").parse().unwrap();
    for (page, verdict) in [
        (Page::from(&file(ISSUED, json!([]))), Some(No)),
        (Page::from(&file(ISSUED, dead)), Some(No)),
        (
            Page::from(&file(ISSUED, json!([storm("FAR", "150.0", &[72, 96]), testy()]))),
            Some(Maybe),
        ),
        // It has no forecast, or is still approaching at the end of it.
        (Page::from(&file(ISSUED, storm("NEW", "125.0", &[]))), None),
        (Page::from(&file(ISSUED, storm("SLOW", "125.0", &[12]))), None),
        (Page::from(&file("2026-03-09T14:00:00+08:00", json!([]))), None),
        (Page::from(&file(ISSUED, Value::Null)), None),
        (broken("TropicalCyclones"), None),
        (broken("CoordinateLatitude"), None),
        (broken("Circle15ms"), None),
        (broken("Radius70PercentProbability"), None),
        (Page::Bytes(500, Vec::new()), None),
    ] {
        let answer =
            with(page).await.planner().await.ask_weather("台北有颱風要來嗎").await.unwrap();
        assert_eq!(answer.verdict.filter(|it| *it != CannotTell), verdict, "{answer}");
        assert!(answer.text.contains("沒有生效中的天氣警特報"), "{answer}");
        let is_unread = answer.tool_calls[0].result["storms"].is_null();
        assert_eq!(answer.text.contains("無法查詢颱風路徑"), is_unread, "{answer}");
    }
}

#[tokio::test]
async fn weather_names_a_storm_only_on_the_days_and_in_the_places_that_it_threatens() {
    let watch = with(&file(ISSUED, testy())).await;
    let planner = watch.planner().await;
    for (question, lines) in [
        ("Weather in Ishigaki on Friday", 1),
        ("Weather in Ishigaki today", 0),
        ("Weather in Hong Kong on Friday", 0),
        // No feed of warnings is read there.
        ("Weather in Jeju on Sunday", 1),
        ("Is a typhoon coming to Ishigaki?", 1),
    ] {
        let answer = planner.ask_weather(question).await.unwrap();
        assert_eq!(answer.text.matches("⚠ Track of typhoon Testy").count(), lines, "{answer}");
    }
    let quiet = Watch::new().await;
    quiet.city("London", "today").await;
    quiet.city("Tokyo", "yesterday").await;
    let miami = quiet.agent.client().warnings(Query::new("Miami")).await.unwrap().official;
    assert_eq!((miami.storms, miami.storms_problem), (None, None));
    assert!(quiet.feeds.requests().iter().all(|it| !it.contains(PATH)));
}

#[tokio::test]
async fn one_town_does_not_clear_a_country_and_gales_are_no_landfall() {
    let planner = with(&file(ISSUED, testy())).await.planner().await;
    for question in ["Is a typhoon coming to China?", "颱風會登陸石垣島嗎"] {
        let answer = planner.ask_weather(question).await.unwrap();
        assert!(
            answer.verdict.is_none_or(|it| it == CannotTell) && answer.text.contains("40 m/s"),
            "{answer}"
        );
    }
}

#[tokio::test]
async fn a_model_may_say_of_a_storm_only_what_its_track_has() {
    let watch = with(&file(ISSUED, testy())).await;
    for (words, is_true) in [
        ("Typhoon Testy (40 m/s) should pass about 350 km from Taipei on Friday.", true),
        ("Typhoon Testy should pass about 700 km from Taipei on Friday.", false),
        ("There is no typhoon heading for Taipei.", false),
    ] {
        let call = Say::call("get_warnings", json!({"city": "Taipei"}));
        let model = FakeModel::start([call, Say::text(words), Say::text("I cannot tell.")]).await;
        let agent: WeatherAgent = watch.builder().base_url(&model.url).build().await.unwrap();
        let answer = agent.ask_weather("test").await.unwrap();
        assert_eq!(answer.text.contains(words), is_true, "{answer}");
    }
}

#[tokio::test]
async fn the_answers_read_well() {
    let planner = with(&file(ISSUED, testy())).await.planner().await;
    let mut texts = Vec::new();
    for question in
        ["台北有颱風要來嗎", "厦门有台风要来吗", "How close will the typhoon get to Manila?"]
    {
        texts.push(planner.ask_weather(question).await.unwrap().to_string());
    }
    insta::assert_snapshot!(texts.join("\n\n"));
}
