use super::*;

/// The place, and after a slash its first rival.
fn meant(query: &str, location: &str, region: &str) -> String {
    let given = |text: &str| (!text.is_empty()).then(|| text.to_owned());
    let asker = Asker { location: given(location), region: given(region), ..Asker::default() };
    let Lookup::Found(place) = lookup_for(query, Lang::En, &asker) else { return "unknown".into() };
    let places = [&place].into_iter().chain(place.alternatives.first());
    places.filter_map(|place| place.region.clone()).collect::<Vec<_>>().join("/")
}

#[test]
fn home_beats_a_namesake_which_stays_as_the_rival() {
    for (query, home, expected) in [
        ("Birmingham", "Birmingham, AL", "Alabama/England"),
        ("paris", "Paris, TX", "Texas/Île-de-France"),
        ("Portland", "Augusta, Maine", "Maine/Oregon"),
        ("Paris", "Dallas", "Île-de-France"),
        ("Birmingham, UK", "Birmingham, AL", "England"),
        ("Boston", "Boston, Kentucky", "unknown"),
        ("大安區", "台中", "Taichung City/Taipei City"),
        ("中山區", "基隆", "Keelung City/Taipei City"),
    ] {
        assert_eq!(meant(query, home, "GB"), expected, "{query} from {home}");
    }
}

#[test]
fn a_nearer_county_does_not_displace_its_city() {
    for (query, home) in [("新竹", "台北"), ("嘉義", "台南")] {
        assert_eq!(meant(query, home, "TW"), meant(query, "", ""), "{query} from {home}");
    }
}

#[test]
fn the_askers_country_beats_a_namesake_that_is_not_far_better_known() {
    for (query, region, expected) in [
        ("Birmingham", "US", "Alabama"),
        ("Perth", "GB", "Scotland"),
        ("Newcastle", "AU", "New South Wales"),
        ("Georgia", "US", "Georgia"),
        ("Kent", "GB", "England"),
        ("Essex", "GB", "England"),
        ("Surrey", "GB", "England"),
        ("Surrey", "CA", "British Columbia"),
        ("Surrey, England", "", "England"),
        ("Norfolk", "", "Virginia"),
        ("London", "CA", "Ontario"),
        ("Athens", "US", "Attica"),
        ("Florence", "US", "Tuscany"),
        ("London", "US", "England"),
    ] {
        assert_eq!(
            meant(query, "", region).split('/').next(),
            Some(expected),
            "{query} in {region}"
        );
    }
}

#[test]
fn the_geocoders_results_lean_to_the_askers_country_too() {
    let hit = |name: &str, country_code: &str, latitude, longitude, population| Hit {
        name: name.to_owned(),
        country_code: country_code.to_owned(),
        feature_code: "PPL".to_owned(),
        latitude,
        longitude,
        population,
        ..Hit::default()
    };
    let hits =
        [hit("New York", "US", 40.7, -74.0, 900_000), hit("Berlin", "DE", 52.5, 13.4, 300_000)];
    let asker = Asker { region: Some("DE".to_owned()), ..Asker::default() };
    let Lookup::Unknown(search) = lookup_for("10115", Lang::En, &asker) else { panic!() };
    let place = search.choose(&hits, Lang::En).unwrap();
    assert_eq!([&place.name, &place.alternatives[0].name], ["Berlin", "New York"]);
}

#[test]
fn the_askers_country_is_their_homes_unless_they_have_a_region_that_tells() {
    for (region, is_region_guessed, country) in [
        (None, true, "GB"),
        (Some("US"), true, "GB"),
        (Some("US"), false, "US"),
        (Some("FR"), true, "FR"),
    ] {
        let (location, region) = (Some("Leeds".to_owned()), region.map(str::to_owned));
        let asker = Asker { location, region, is_region_guessed, ..Asker::default() };
        assert_eq!(crate::places::country_of(&asker).unwrap(), country);
    }
}
