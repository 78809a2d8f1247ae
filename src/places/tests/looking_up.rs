use super::*;
use crate::places::{layout::RowKind, nearest::km, table::PlaceRow};

#[test]
fn every_spelling_of_a_name_gives_one_place() {
    for spellings in [
        &[
            "Tokyo",
            "東京",
            "东京都",
            " ＴＯＫＹＯ ",
            "Tóquio",
            "日本東京",
            "Tokyo Japan",
            "東京市區",
        ][..],
        &["Taipei", "台北", "臺北市", "台 北", "Taipei City", "台灣的台北"],
        &["Yokohama", "橫濱", "横浜市", "横滨"],
        &["Sydney", "雪梨", "悉尼", "Sydney NSW", "澳洲雪梨"],
        &["St. Louis", "saint louis", "St.Louis, MO", "st louis missouri usa"],
        &["Washington, D.C.", "washington dc", "華府"],
        &["Hong Kong", "hongkong", "中國香港", "Hong Kong, China"],
        &["大理", "大理州", "大理白族自治州", "大理古城"],
        &["Łódź", "Lodz"],
        &["Pennsylvania", "PA", " PA ", "ＰＡ"],
        &["Xi’an", "xi'an", "xian", "陕西省西安市"],
        &["Denver CO", "Denver, Colorado", "denver (co)", "Denver, CO 80202", "downtown Denver"],
    ] {
        for spelling in spellings {
            assert_eq!(shown(spelling), shown(spellings[0]), "{spelling}");
        }
    }
}

#[test]
fn shows_region_and_country_in_the_askers_script() {
    for (query, lang, expected) in [
        ("Tokyo", Lang::ZhTw, "東京，日本"),
        ("雪梨", Lang::ZhCn, "悉尼，新南威尔士州，澳大利亚"),
        ("高雄左营", Lang::ZhTw, "左營區，高雄市，台灣"),
        ("花蓮", Lang::ZhTw, "花蓮市，花蓮縣，台灣"),
        ("Doha", Lang::ZhTw, "杜哈，卡達"),
        ("Macau", Lang::ZhTw, "澳門"),
        ("Springfield, IL", Lang::En, "Springfield, Illinois, United States"),
        ("首爾", Lang::En, "Seoul, South Korea"),
    ] {
        assert_eq!(found(query, lang).display_name, expected);
    }
}

#[test]
fn a_qualifier_picks_among_namesakes() {
    for (query, expected) in [
        ("Paris France", "Paris, Île-de-France, France"),
        ("paris tx", "Paris, Texas, United States"),
        ("London, Ontario", "London, Ontario, Canada"),
        ("London, CA", "London, Ontario, Canada"),
        ("Ontario, CA", "Ontario, California, United States"),
        ("基隆中山區", "Zhongshan District, Keelung City, Taiwan"),
        ("中山區，台北市", "Zhongshan District, Taipei City, Taiwan"),
        ("Georgia, USA", "Atlanta, Georgia, United States"),
        ("Portland in Maine", "Portland, Maine, United States"),
    ] {
        assert_eq!(shown(query), expected);
    }
}

#[test]
fn a_qualifier_that_does_not_fit_never_gives_a_namesake() {
    for query in ["Tokyo, France", "法國東京", "Paris, Narnia", "Seattle, TX", "德國村"] {
        assert!(matches!(lookup(query, Lang::En), Lookup::Unknown(_)), "{query}");
    }
    for (query, first) in [("台北市仁愛區", "Ren'ai District"), ("Lyon, Texas, France", "Lyon")]
    {
        let Lookup::Misfit { suggestions } = lookup(query, Lang::En) else { panic!("{query}") };
        assert_eq!(suggestions[0].name, first);
    }
}

#[test]
fn the_script_decides_between_taiwan_and_the_mainland() {
    assert_eq!(found("大同", Lang::ZhTw).country_code, "TW");
    assert_eq!(found("大同", Lang::ZhCn).country_code, "CN");
}

#[test]
fn land_is_answered_for_by_a_town_and_says_so() {
    for (query, town, land) in [
        ("Australia", "Canberra", Some("Australia")),
        ("Kansas", "Wichita", Some("Kansas")),
        ("Washington State", "Seattle", Some("Washington")),
        ("北海道", "Sapporo", Some("Hokkaidō")),
        ("山东", "Jinan", Some("Shandong")),
        ("Singapore", "Singapore", None),
        ("大阪府", "Osaka", None),
    ] {
        let place = found(query, Lang::En);
        assert_eq!((place.name.as_str(), place.capital_of.as_deref()), (town, land));
    }
}

#[test]
fn names_close_rivals_only() {
    let regions = |query| -> Vec<_> {
        found(query, Lang::En).alternatives.into_iter().filter_map(|place| place.region).collect()
    };
    assert!(regions("Springfield").contains(&"Illinois".to_owned()));
    assert!(regions("Portland").contains(&"Maine".to_owned()));
    assert!(regions("Paris").is_empty());
    assert!(regions("Springfield, IL").is_empty());
}

#[test]
fn keeps_exact_coordinates_and_the_height_of_peaks() {
    assert_eq!(found("Tokyo", Lang::En).coord, Coord { lat: 35.6895, lon: 139.69171 });
    assert_eq!(found("sao paulo", Lang::En).coord, Coord { lat: -23.5505, lon: -46.6333 });
    assert_eq!(found("Mt. Fuji", Lang::En).elevation, Some(3776.0));
    assert_eq!(found("Denver", Lang::En).elevation, None);
}

#[test]
fn reads_coordinates_in_the_usual_spellings() {
    for query in [
        "-33.5, -70.75",
        "(−33.5,−70.75)",
        "-33.5 -70.75",
        "－３３．５，－７０．７５",
        "33.5S 70.75W",
        "33.5° S, 70.75° W",
        "S33.5 W70.75",
        "33°30′S 70°45′W",
        "33°30'00\"S 70°45'00\"W",
        "lon=-70.75 lat=-33.5",
        "latitude -33.5 and longitude -70.75",
        "南緯33度30分 西經70.75度",
        "geo:-33.5,-70.75",
    ] {
        let place = found(query, Lang::En);
        assert_eq!(place.coord, Coord { lat: -33.5, lon: -70.75 }, "{query}");
        assert_eq!((&*place.country_code, &*place.timezone), ("CL", "America/Santiago"));
    }
    for query in ["121.5, 25.0", "25, 181", "25N 30N", "25°61′N 121°E"] {
        assert!(matches!(lookup(query, Lang::En), Lookup::BadCoordinates), "{query}");
    }
}

#[test]
fn a_point_at_sea_is_not_named_after_a_far_town() {
    let place = found("-40.5, -120", Lang::En);
    assert_eq!((&*place.display_name, place.country), ("-40.5, -120", None));
}

#[test]
fn refuses_nothing_and_too_much() {
    for query in ["", " ?! ", &"Paris ".repeat(1000)] {
        assert!(matches!(lookup(query, Lang::En), Lookup::Misfit { .. }));
    }
}

#[test]
fn completes_biggest_first_in_the_script_typed() {
    assert_eq!(complete("TOK", 1), ["Tokyo"]);
    assert_eq!(complete("sao p", 1), ["São Paulo"]);
    assert_eq!(complete("东", 1), ["东京"]);
    assert_eq!(complete("東", 1), ["東京"]);
    assert_eq!(complete("悉", 1), ["悉尼"]);
    assert_eq!(complete("", 2), ["Shanghai", "Beijing"]);
    assert!(complete("qqq", 5).is_empty());
    assert!(complete("new ", 20).iter().all(|name| name.starts_with("New ") && is_known(name)));
}

#[test]
fn our_own_points_lie_near_a_town_of_their_country() {
    let towns: Vec<_> = PlaceRow::all().filter(|row| row.kind() == RowKind::Town).collect();
    let spots: Vec<_> = PlaceRow::all().filter(|row| row.kind() == RowKind::Spot).collect();
    assert!(spots.len() > 500);
    for spot in spots {
        let is_near = |town: &PlaceRow| {
            town.country() == spot.country() && km(town.coord(), spot.coord()) < 170.0
        };
        let nearest = nearest::town(spot.coord()).unwrap().0;
        assert!(is_near(&nearest) || towns.iter().any(is_near), "{}", spot.name(Lang::En));
    }
}

#[test]
fn a_number_is_not_dropped_to_find_a_namesake() {
    for query in ["Portland 04101", "Paris 75460", "Tokyo 2025", "Route 66, Arizona"] {
        assert!(!matches!(lookup(query, Lang::En), Lookup::Found(_)), "{query}");
    }
}

#[test]
fn an_autonomous_area_takes_qualifiers_like_any_other_name() {
    for (full, short) in [
        ("雲南大理白族自治州", "大理"),
        ("吉林省延邊朝鮮族自治州", "延邊"),
        ("湖北恩施土家族苗族自治州", "恩施"),
        ("廣西壯族自治區桂林市", "桂林"),
        ("宁夏回族自治区中卫", "中卫"),
        ("大理白族自治州，雲南，中國", "大理"),
        ("杜爾伯特蒙古族自治縣，黑龍江，中國", "杜爾伯特蒙古族自治縣"),
    ] {
        assert_eq!(shown(full), shown(short), "{full}");
    }
    assert_eq!(found("白沙黎族自治縣，海南省，中國", Lang::ZhTw).country_code, "CN");
    assert_eq!(found("Ustupo，雅拉庫納族自治區，巴拿馬", Lang::ZhTw).country_code, "PA");
    let in_qinghai = lookup("海南藏族自治州", Lang::En);
    assert!(!matches!(in_qinghai, Lookup::Found(place) if place.name == "Haikou"));
}

#[test]
fn an_address_an_airport_code_or_a_county_gives_its_place() {
    for (query, place) in [
        ("台北市信義區市府路1號", "台北信義區"),
        ("上海市南京东路100号", "上海"),
        ("221B Baker Street, London NW1 6XE", "London"),
        ("350 5th Ave, New York, NY 10118", "New York"),
        ("106台北市大安區忠孝東路4段1號", "台北大安區"),
        ("Unter den Linden 77, 10117 Berlin", "Berlin"),
        ("1 Infinite Loop, Cupertino, CA 95014", "Cupertino"),
        ("Sydney NSW 2000", "Sydney"),
        ("Surrey, England", "Guildford, UK"),
        ("Richmond, Surrey", "Richmond, UK"),
        ("hnd", "Haneda Airport"),
        ("LHR", "Heathrow"),
        ("Canterbury, Kent", "Canterbury, UK"),
    ] {
        assert_eq!(shown(query), shown(place), "{query}");
    }
    assert_eq!(found("Newport, Shropshire", Lang::En).region.unwrap(), "England");
    assert_eq!(found("兰州城关区", Lang::ZhCn).name, "城关区");
    assert_eq!(found("乌鲁木齐", Lang::ZhCn).timezone, "Asia/Shanghai");
}
