use serde_json::{Value, json};

use super::*;

fn search(query: &str) -> Search {
    match lookup(query, Lang::En) {
        Lookup::Unknown(search) => search,
        other => panic!("{query}: {other:?}"),
    }
}

fn attempts(query: &str) -> Vec<String> {
    let show =
        |a: Attempt| format!("{} {} {}", a.name, a.language, a.country_code.unwrap_or_default());
    search(query).attempts().into_iter().map(show).collect()
}

fn chosen(query: &str, hits: &Value) -> Option<String> {
    let hits: Vec<Hit> = serde_json::from_value(hits.clone()).unwrap();
    search(query).choose(&hits, Lang::En).map(|place| place.display_name)
}

fn town(name: &str, admin1: &str, lat: f64, lon: f64, population: u64) -> Value {
    json!({ "name": name, "admin1": admin1, "latitude": lat, "longitude": lon,
        "population": population, "country_code": "US", "feature_code": "PPL" })
}

#[test]
fn asks_for_the_bare_name_within_its_country() {
    assert_eq!(attempts("Ｓｍａｌｌｖｉｌｌｅ，Kansas"), ["Smallville en US"]);
    assert_eq!(attempts("Smallville Kansas"), ["Smallville en US", "Smallville Kansas en "]);
    assert_eq!(attempts("Smallville"), ["Smallville en "]);
    assert_eq!(attempts("某某嶺"), ["某某嶺 zh ", "某某岭 zh ", "某某岭市 zh "]);
    assert_eq!(attempts("法國某某")[0], "某某 zh FR");
}

#[test]
fn chooses_by_name_qualifier_and_size_not_by_position() {
    let hits = json!([
        town("Smallville Heights", "Kansas", 38.5, -98.0, 9000),
        town("Smallville", "Kansas", 38.0, -98.0, 400),
        town("Smallville", "Ohio", 40.0, -83.0, 3000),
    ]);
    assert_eq!(chosen("smallville", &hits).unwrap(), "Smallville, Ohio, United States");
    assert_eq!(chosen("Smallville, KS", &hits).unwrap(), "Smallville, Kansas, United States");
    assert_eq!(chosen("Smallville, Texas", &hits), None);
    assert_eq!(chosen("Smallville, Narnia", &hits), None);
    assert_eq!(chosen("Smallvil", &hits), None);
}

#[test]
fn a_qualifier_may_be_a_county_or_part_of_the_name() {
    let mut hit = town("Smallville", "Ohio", 40.0, -83.0, 0);
    hit["admin2"] = json!("Lowell County");
    assert!(chosen("Smallville, Lowell", &json!([hit])).is_some());
    let hits = json!([town("Little Texas", "Ohio", 40.0, -83.0, 0)]);
    assert_eq!(chosen("Little Texas", &hits).unwrap(), "Little Texas, Ohio, United States");
}

#[test]
fn a_chinese_hamlet_needs_its_province() {
    let hits = json!([{ "name": "某某", "latitude": 32.2, "longitude": 119.3, "admin1": "江苏",
        "country_code": "CN", "feature_code": "PPL" }]);
    assert_eq!(chosen("某某", &hits), None);
    assert_eq!(chosen("江蘇某某", &hits).unwrap(), "某某, Jiangsu, China");
}

#[test]
fn suggests_near_spellings_and_namesakes() {
    let first = |query| search(query).suggestions(Lang::En).remove(0).display_name;
    assert_eq!(first("Lodnon"), "London, England, United Kingdom");
    assert_eq!(first("Tokyo, France"), "Tokyo, Japan");
    assert_eq!(first("Sprngfield, IL"), "Springfield, Illinois, United States");
}

#[test]
fn a_postcode_is_asked_for_whole() {
    for (query, code) in [("02139", "02139"), ("SW1A 1AA", "SW1A 1AA"), ("Portland 04101", "04101")]
    {
        assert_eq!(attempts(query), [format!("{code} en ")]);
    }
    assert_eq!(attempts("5 Main Street, Smallville, KS"), ["Smallville en US"]);
}

#[test]
fn three_letters_are_an_airport_and_never_a_country() {
    let airport = json!({ "name": "Pearson Field", "latitude": 45.6, "longitude": -122.6,
        "country_code": "US", "feature_code": "AIRP" });
    assert!(chosen("NZL", &json!([airport])).unwrap().starts_with("Pearson Field"));
    assert_eq!(chosen("NZL", &json!([town("Nzlville", "Ohio", 40.0, -83.0, 9), airport])), None);
}

#[test]
fn a_city_answers_for_a_district_or_street_that_nobody_lists() {
    let city = |query| search(query).surroundings(Lang::En).map(|place| place.name);
    assert_eq!(city("长春市朝阳区").unwrap(), "Changchun");
    assert_eq!(city("台北市忠孝東路").unwrap(), "Taipei");
    assert_eq!(city("Baker Street, Leeds").unwrap(), "Leeds");
    assert_eq!(
        [city("云南某某区"), city("长春某某县"), city("Elm Street, Texas")],
        [None, None, None]
    );
}
