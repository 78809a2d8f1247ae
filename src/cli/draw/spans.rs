//! A row for each day, month or compared item, with its low-to-high bar on a shared scale.

use chrono::Datelike;

use super::{
    canvas::{BAR, Canvas, TRACK, dates_label, day_label},
    figures::{amount, bounds, chance, degrees, is_tendency, sky, whole, whole_or_blank},
    palette::{self, BOLD, DIM, PLAIN, WARNING},
    table::{self, Column},
    text::{self, clip, pad_left, paint},
};
use crate::{
    report::{
        climate::Totals,
        comparison::Comparison,
        confidence::Confidence,
        figures::Figures,
        unit_labels::UnitLabels,
        variable::Variable,
        weather::{CityWeather, Source, Summary, Weather},
    },
    wording::{excerpt, say},
};

const SHORTEST_BAR: usize = 6;
/// The chance and the wind are shown only where they leave the bar this long.
const FAIR_BAR: usize = 14;
const LONGEST_BAR: usize = 30;

#[derive(Default)]
pub struct Row {
    label: String,
    figures: Figures,
    /// Set for a row of several days, whose low and high are means.
    wet_days: Option<f64>,
    is_typical: bool,
    is_incomplete: bool,
    /// Its rain gets no amount.
    is_tendency: bool,
}

impl Row {
    fn of_figures(label: String, figures: &Figures, source: Source, missing_hours: u32) -> Self {
        let (is_typical, is_incomplete) = (source == Source::Typical, missing_hours > 0);
        Self { label, figures: figures.clone(), is_typical, is_incomplete, ..Self::default() }
    }

    fn of_summary(label: String, summary: &Summary) -> Self {
        Self {
            label,
            figures: summary.mean_day(),
            wet_days: summary.wet_days.map(f64::from),
            is_typical: summary.sources.contains(&Source::Typical),
            is_incomplete: summary.incomplete_days > 0,
            is_tendency: false,
        }
    }

    pub fn of_totals(label: String, totals: &Totals) -> Self {
        Self { label, figures: totals.mean_day(), wet_days: totals.wet_days, ..Self::default() }
    }

    fn marked_label(&self) -> String {
        let marks = [(self.is_typical, "~"), (self.is_tendency, "?"), (self.is_incomplete, "*")];
        let marks: String = marks.iter().filter(|mark| mark.0).map(|mark| mark.1).collect();
        format!("{}{}", self.label, paint(WARNING, &marks))
    }
}

pub fn range(weather: &Weather, canvas: Canvas) -> Vec<String> {
    let rows: Vec<_> = if weather.months.is_empty() {
        let days = weather.days.iter().map(|day| {
            let style = if day.date == weather.local_time.date_naive() { BOLD } else { PLAIN };
            let label = paint(style, &day_label(day.date, canvas.lang));
            let is_tendency = day.confidence == Some(Confidence::Low);
            Row {
                is_tendency,
                ..Row::of_figures(label, &day.figures, day.source, day.missing_hours)
            }
        });
        days.collect()
    } else {
        let months = weather.months.iter();
        months.map(|month| Row::of_summary(excerpt(&month.month, 7), &month.summary)).collect()
    };
    draw(&rows, &weather.units, canvas)
}

pub fn comparison(comparison: &Comparison, canvas: Canvas) -> Vec<String> {
    let items = &comparison.items;
    let Some(first) = items.first() else { return Vec::new() };
    let differ =
        |key: &dyn Fn(&CityWeather) -> String| items.iter().any(|item| key(item) != key(first));
    let with_year = differ(&|item| item.weather.start.year().to_string());
    let when = |item: &CityWeather| {
        let (weather, part) = (&item.weather, item.weather.part.as_ref());
        let hour = part.map(|part| part.from.format(" %H:%M").to_string()).unwrap_or_default();
        dates_label(weather.start, weather.end, with_year, canvas.lang) + &hour
    };
    let (dates_differ, places_differ) = (differ(&when), differ(&|item| item.display_name.clone()));
    let rows = items.iter().filter_map(|item| {
        let name = clip(&excerpt(&item.geocoding.name, 40), canvas.width / 4);
        let label = match (places_differ, dates_differ) {
            (true, true) => format!("{name} {}", when(item)),
            (false, true) => when(item),
            (_, false) => name,
        };
        let (weather, is_tendency) = (&item.weather, is_tendency(&item.weather));
        if let Some(summary) = &weather.summary {
            return Some(Row { is_tendency, ..Row::of_summary(label, summary) });
        }
        let day = weather.days.first()?;
        Some(Row {
            is_tendency,
            ..Row::of_figures(label, weather.figures()?, day.source, day.missing_hours)
        })
    });
    draw(&rows.collect::<Vec<_>>(), &first.weather.units, canvas)
}

pub fn draw(rows: &[Row], units: &UnitLabels, canvas: Canvas) -> Vec<String> {
    let Canvas { width, lang } = canvas;
    let cells = |cell: &dyn Fn(&Row) -> String| rows.iter().map(cell).collect::<Vec<_>>();
    let has_means = rows.iter().any(|row| row.wet_days.is_some());
    let label = Column::left("", cells(&|row| row.marked_label()));
    let sky = Column::left("", cells(&|row| sky(row.figures.condition, lang)));
    let rain = Column::right(
        &units.precipitation,
        cells(&|row| {
            if row.is_tendency { String::new() } else { amount(row.figures.precipitation, units) }
        }),
    );
    let often = if has_means {
        let wet_days = cells(&|row| whole_or_blank(row.wet_days));
        Column::right(&say!(lang, "cli-wet-days"), wet_days)
    } else {
        let chances = cells(&|row| chance(row.figures.precipitation_probability));
        Column::right(&say!(lang, "cli-chance"), chances)
    };
    let wind =
        Column::right(&units.wind_speed, cells(&|row| whole_or_blank(row.figures.wind_speed_max)));

    // A narrow terminal has better use for the columns of the degree signs.
    let temperature = if width < 60 { whole } else { degrees };
    // From the fullest layout to the barest: what stands before the bar, what after, and its least length.
    let layouts: [(&[&Column], &[&Column], usize); 5] = [
        (&[&label, &sky], &[&rain, &often, &wind], FAIR_BAR),
        (&[&label, &sky], &[&rain, &often], FAIR_BAR),
        (&[&label, &sky], &[&rain], SHORTEST_BAR),
        (&[&label], &[&rain], SHORTEST_BAR),
        (&[&label], &[], 0),
    ];
    let mut lines = Vec::new();
    for (before, after, least) in layouts {
        let columns = |length| {
            let bars = bars(rows, units, length, temperature);
            let all = before.iter().copied().chain([&bars]).chain(after.iter().copied());
            all.filter(|column| !column.is_blank()).cloned().collect::<Vec<_>>()
        };
        let spare = width.checked_sub(table::extent(&columns(least)));
        lines = table::render(&columns((least + spare.unwrap_or(0)).min(LONGEST_BAR)));
        if spare.is_some() {
            break;
        }
    }

    let notes = [
        (has_means, "cli-note-means"),
        (rows.iter().any(|row| row.is_typical), "cli-note-typical"),
        (rows.iter().any(|row| row.is_tendency), "cli-note-tendency"),
        (rows.iter().any(|row| row.is_incomplete), "cli-note-incomplete"),
    ];
    for (_, key) in notes.into_iter().filter(|note| note.0) {
        lines.extend(canvas.note(&say!(lang, key)));
    }
    lines
}

fn bars(
    rows: &[Row],
    units: &UnitLabels,
    length: usize,
    temperature: fn(Option<f64>) -> String,
) -> Column {
    let values = || rows.iter().flat_map(|row| [row.figures.temp_min, row.figures.temp_max]);
    let (least, most) = bounds(values().flatten()).unwrap_or_default();
    let step = (most - least).max(1.0) / length.saturating_sub(1).max(1) as f64;
    let cell_of = |value: f64| ((value - least) / step).round() as usize;
    let digits = values().map(|value| text::width(&temperature(value))).max().unwrap_or(0);
    let cells = rows.iter().map(|row| {
        let Figures { temp_min: low, temp_max: high, .. } = row.figures;
        let filled = low.zip(high).map(|(low, high)| cell_of(low)..=cell_of(high));
        let bar = (0..length).map(|cell| match &filled {
            Some(filled) if filled.contains(&cell) => {
                let celsius = units.in_metric(Variable::High, Some(least + cell as f64 * step));
                paint(palette::temperature(celsius.unwrap_or_default()), BAR)
            }
            _ => paint(DIM, TRACK),
        });
        let [low, high] = [low, high].map(|value| pad_left(&temperature(value), digits));
        format!("{low} {} {high}", bar.collect::<String>())
    });
    Column::right(&units.temperature, cells)
}
