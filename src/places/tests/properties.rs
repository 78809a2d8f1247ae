use proptest::prelude::*;

use super::*;
use crate::places::{find::Mention, layout::RowKind, nearest::km, table::PlaceRow};

/// Texts made of the pieces that the look-up cares about, and of anything else.
fn messy() -> impl Strategy<Value = String> {
    let piece = "(台北|中山|市|區|日本|的|北緯|度|new|york|Paris|in|of|CA|la|'s|lat|N|[0-9]{1,3}|[-,.°'(& ]| |.)";
    prop::collection::vec(piece, 0..12).prop_map(|pieces| pieces.concat())
}

proptest! {
    #![proptest_config(crate::testing::seeded())]

    #[test]
    fn any_text_is_handled(typed in messy(), taken in (0..40usize, 0..40usize)) {
        if let Lookup::Unknown(search) = lookup(&typed, Lang::ZhTw) {
            prop_assert!((1..=3).contains(&search.attempts().len()));
            prop_assert_eq!(search.choose(&[], Lang::En), None);
        }
        let (text, taken) = (Folded::new(&typed), taken.0..taken.1);
        prop_assert_eq!(text.text(), text::fold(&typed));
        let mut end = 0;
        for Mention { range, .. } in find(&text, std::slice::from_ref(&taken)) {
            prop_assert!(end <= range.start && text.text().get(range.clone()).is_some());
            prop_assert!(!taken.clone().any(|byte| range.contains(&byte)));
            end = range.end;
        }
    }

    #[test]
    fn case_width_and_spaces_change_nothing(row in 0..20_000u32) {
        let name = PlaceRow(row).name(Lang::En);
        let widen = |c: char| if c.is_ascii_graphic() { char::from_u32(c as u32 + 0xfee0).unwrap() } else { c };
        let place = |query: &str| match lookup(query, Lang::En) {
            Lookup::Found(place) => Some(place),
            _ => None,
        };
        for variant in [name.to_uppercase(), name.chars().map(widen).collect(), format!(" {}\r\n", name.replace(' ', "  "))] {
            prop_assert_eq!(place(&variant), place(name), "{}", variant);
        }
    }

    #[test]
    fn what_is_shown_can_be_asked_for(row in 0..20_000u32, lang in prop::sample::select(&[Lang::En, Lang::ZhTw, Lang::ZhCn][..])) {
        let place = naming::place(PlaceRow(row), lang);
        prop_assert_eq!(found(&place.display_name, lang).country_code, place.country_code);
    }

    #[test]
    fn no_town_is_nearer_than_the_nearest(lat in -90.0..90.0, lon in -180.0..180.0, first in 0..100usize) {
        let coord = Coord { lat, lon };
        let (_, nearest) = nearest::town(coord).unwrap();
        let towns = PlaceRow::all().skip(first).step_by(100).filter(|row| row.kind() == RowKind::Town);
        for town in towns {
            prop_assert!(nearest <= km(coord, town.coord()) + 0.1);
            prop_assert!(first > 0 || nearest::town(town.coord()).unwrap().1 < 0.01);
        }
    }
}
