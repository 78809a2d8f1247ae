//! Turns the tables under `data/` into static data, so that nothing is built at run time.

#[path = "src/text/folding.rs"]
mod folding;
#[path = "src/places/key.rs"]
mod key;
#[path = "src/places/layout.rs"]
mod layout;

use std::{
    cmp::Reverse,
    collections::{BTreeMap, HashMap},
    env, fs,
    path::Path,
};

use layout::{CLASSES, Class, DEGREE, FIELDS, Field, KINDS, NONE, NameUsage, RowKind, USAGES};

type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

/// From this weight up (200,000 people), a name is also indexed without its spaces: `hongkong`.
const WELL_KNOWN: i32 = 530;

fn main() -> Result<()> {
    println!("cargo::rerun-if-changed=data");
    let simplified = write_characters()?;
    let key_of = |name: &str| {
        let simplify = |c| simplified.get(&c).copied().unwrap_or(c);
        key::key(&key::tokens(&folding::fold_with(name, &simplify)))
    };
    let table = fs::read_to_string("data/places.tsv")?;
    let mut rows = lines(&table)?.into_iter().map(Row::parse).collect::<Result<Vec<_>>>()?;
    rows.sort_by_key(|row| Reverse(row.population));
    write_rows(&rows)?;
    write_index(&rows, key_of)?;
    write_towns(&rows)
}

/// A line of `places.tsv`.
struct Row<'a> {
    id: &'a str,
    kind: RowKind,
    country: &'a str,
    region: &'a str,
    seat: &'a str,
    point: Option<(f64, f64)>,
    elevation: Option<i32>,
    zone: &'a str,
    population: u32,
    shown: [&'a str; 3],
    names: [&'a str; CLASSES.len()],
}

impl<'a> Row<'a> {
    fn parse(cells: [&'a str; 18]) -> Result<Self> {
        let [id, kind, country, region, seat, lat, lon, elevation, zone, rest @ ..] = cells;
        let [population, en, tw, cn, names @ ..] = rest;
        let (kind, population, shown) = (variant(&KINDS, kind)?, population.parse()?, [en, tw, cn]);
        let point = if seat.is_empty() { Some((lat.parse()?, lon.parse()?)) } else { None };
        let elevation = (!elevation.is_empty()).then(|| elevation.parse()).transpose()?;
        Ok(Self {
            id,
            kind,
            country,
            region,
            seat,
            point,
            elevation,
            zone,
            population,
            shown,
            names,
        })
    }

    fn weight(&self) -> i32 {
        (100.0 * f64::from(self.population.max(1000)).log10()) as i32
    }
}

/// Writes the character tables, and returns the one that folds.
fn write_characters() -> Result<HashMap<char, char>> {
    let table = fs::read_to_string("data/characters.tsv")?;
    let (mut folded, mut traditional, mut scripts) = (Vec::new(), Vec::new(), Vec::new());
    for cells in lines::<4>(&table)? {
        let [c, simple, old, script] = cells.map(|cell| cell.chars().next());
        let c = c.filter(|&c| folding::is_han(c) || c == 'ヶ').ok_or("not a Han character")?;
        folded.extend(simple.map(|simple| (c, simple)));
        traditional.extend(old.map(|old| (c, old)));
        let name = |script| if script == 'T' { "Traditional" } else { "Simplified" };
        scripts.extend(script.map(|script| format!("({c:?}, Script::{})", name(script))));
    }
    let code = format!(
        "static FOLDED: &[(char, char)] = &{folded:?};
        static TRADITIONAL: &[(char, char)] = &{traditional:?};
        static SCRIPTS: &[(char, Script)] = &[{}];",
        scripts.join(",")
    );
    write("characters.rs", code)?;
    Ok(folded.into_iter().collect())
}

fn write_rows(rows: &[Row]) -> Result<()> {
    let numbers: HashMap<_, _> = rows.iter().map(|row| row.id).zip(0..).collect();
    let number = |id: &str| match id {
        "" => Ok(NONE),
        _ => numbers.get(id).copied().ok_or_else(|| format!("no row has the id {id}")),
    };
    let mut zones: Vec<_> = rows.iter().map(|row| row.zone).collect();
    zones.sort_unstable();
    zones.dedup();
    let (mut bytes, mut text) = (Vec::new(), String::new());
    for row in rows {
        let mut words = [0; FIELDS];
        let mut set = |field: Field, value| words[field as usize] = value;
        let (lat, lon) = row.point.unwrap_or_default();
        set(Field::Kind, row.kind as i32);
        set(Field::Lat, (lat * DEGREE).round() as i32);
        set(Field::Lon, (lon * DEGREE).round() as i32);
        set(Field::Elevation, row.elevation.unwrap_or(NONE));
        set(Field::Weight, row.weight());
        set(Field::Zone, zones.partition_point(|&zone| zone < row.zone).try_into()?);
        set(Field::Country, number(row.country)?);
        set(Field::Region, number(row.region)?);
        set(Field::Seat, number(row.seat)?);
        set(Field::TextStart, text.len().try_into()?);
        text += &format!("{}\t{}", row.country, row.shown.join("\t"));
        set(Field::TextEnd, text.len().try_into()?);
        bytes.extend(words.map(i32::to_le_bytes).as_flattened());
    }
    write("zones.rs", format!("&{zones:?}"))?;
    write("names.txt", text)?;
    write("rows.bin", bytes)
}

fn write_index(rows: &[Row], key_of: impl Fn(&str) -> String) -> Result<()> {
    let mut index: BTreeMap<String, Vec<(u32, Class)>> = BTreeMap::new();
    for (row, number) in rows.iter().zip(0..) {
        for (names, class) in row.names.iter().zip(CLASSES) {
            for key in names.split_terminator(';').map(&key_of) {
                let well_known =
                    class == Class::Listed || (class < Class::Weak && row.weight() >= WELL_KNOWN);
                if well_known && key.contains(' ') {
                    index.entry(key.replace(' ', "")).or_default().push((number, class));
                }
                index.entry(key).or_default().push((number, class));
            }
        }
    }
    let mut usages = HashMap::new();
    for [name, usage] in lines(&fs::read_to_string("data/words.tsv")?)? {
        usages.insert(key_of(name), variant(&USAGES, usage)?);
    }
    let (mut names, mut entries) = (fst::MapBuilder::memory(), Vec::new());
    for (key, mut rows) in index.into_iter().filter(|(key, _)| key.chars().count() > 1) {
        rows.sort_unstable();
        rows.dedup_by_key(|&mut (number, _)| number);
        let usage = usages.get(&key).copied().unwrap_or(NameUsage::Name);
        names.insert(key, (entries.len() << 16 | rows.len() << 2 | usage as usize) as u64)?;
        entries.extend(rows.iter().map(|&(row, class)| (row << 3 | class as u32).to_le_bytes()));
    }
    write("index.fst", names.into_inner()?)?;
    write("entries.bin", entries.as_flattened())
}

/// Writes the towns as a k-d tree: `x, y, z, row`, with the median of each slice in its middle.
fn write_towns(rows: &[Row]) -> Result<()> {
    let fixed = |degrees: f64| (degrees * DEGREE).round() as i32;
    let towns = rows.iter().zip(0..).filter(|(row, _)| row.kind == RowKind::Town);
    let mut points: Vec<_> = towns
        .filter_map(|(row, number)| row.point.map(|(lat, lon)| [fixed(lat), fixed(lon), number]))
        .collect();
    points.sort();
    write("towns.bin", points.into_iter().flatten().flat_map(i32::to_le_bytes).collect::<Vec<_>>())
}

fn lines<const CELLS: usize>(table: &str) -> Result<Vec<[&str; CELLS]>> {
    let lines = table.lines().filter(|line| !line.starts_with('#'));
    let cells = |line| str::split(line, '\t').collect::<Vec<_>>().try_into();
    lines.map(|line| cells(line).map_err(|_| format!("not {CELLS} cells: {line}").into())).collect()
}

fn variant<T: Copy + std::fmt::Debug>(variants: &[T], name: &str) -> Result<T> {
    let found = variants.iter().find(|variant| format!("{variant:?}").eq_ignore_ascii_case(name));
    Ok(*found.ok_or_else(|| format!("{name} is not one of {variants:?}"))?)
}

fn write(name: &str, content: impl AsRef<[u8]>) -> Result<()> {
    Ok(fs::write(Path::new(&env::var("OUT_DIR")?).join(name), content)?)
}
