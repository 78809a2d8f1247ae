//! The one table of variables. Requests, units, text, CSV and the check on answers all read it.

use serde::{Deserialize, Serialize};

use super::stats;
use crate::{
    lang::Lang,
    series::columns::{self as c, Column},
    text,
    units::Unit::{self, *},
    wording::say,
};

/// How the values of several hours or days become one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Fold {
    Min,
    Max,
    Sum,
    Mean,
    /// It is worked out from other variables.
    Derived,
}

/// What brings a variable.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Group {
    /// Every weather report.
    Basic,
    /// The argument `details`.
    Detail,
    /// The sea's report.
    Sea,
    /// The air's report.
    Air,
    /// The air's report, on request.
    Pollen,
}

struct Definition {
    key: &'static str,
    group: Group,
    fold: Fold,
    /// Metric and imperial.
    units: [Unit; 2],
    column: Option<Column>,
    /// What a tool's arguments may call it, folded and without spaces.
    names: &'static str,
}

macro_rules! variables {
    ($($name:ident $key:literal $group:ident $fold:ident $units:expr, $column:expr, $names:literal;)*) => {
        /// Something that is measured. It serializes as its name in the JSON results.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
        #[non_exhaustive]
        pub enum Variable {
            $(#[doc = concat!("`", $key, "`")] #[serde(rename = $key)] $name,)*
        }

        impl Variable {
            pub(crate) const ALL: &[Self] = &[$(Self::$name,)*];

            fn definition(self) -> &'static Definition {
                match self {
                    $(Self::$name => &const { Definition {
                        key: $key, group: Group::$group, fold: Fold::$fold, units: $units,
                        column: $column, names: $names,
                    } },)*
                }
            }
        }
    };
}

const DEGREES: [Unit; 2] = [Celsius, Fahrenheit];
const DEGREE_DAYS: [Unit; 2] = [CelsiusDay, FahrenheitDay];
const SPEED: [Unit; 2] = [Unit::KMH, Unit::MPH];

variables! {
    Low            "temp_min"                  Basic  Min     DEGREES,         None,                     "low|lows|min|minimum|tmin|tempmin|temperaturemin|低温|最低温|最低气温|最低|最低温度";
    High           "temp_max"                  Basic  Max     DEGREES,         None,                     "high|highs|max|maximum|tmax|tempmax|temperaturemax|高温|最高温|最高气温|最高|最高温度";
    FeelsLow       "feels_like_min"            Basic  Min     DEGREES,         None,                     "feelslikemin|lowestfeels-like|体感低温|最低体感";
    FeelsHigh      "feels_like_max"            Basic  Max     DEGREES,         None,                     "feelslikemax|highestfeels-like|体感高温|最高体感";
    Humidity       "humidity"                  Basic  Mean    [Percent; 2],    Some(c::HUMIDITY),        "humidity|relativehumidity|rh|湿度|相对湿度";
    Precipitation  "precipitation"             Basic  Sum     [Mm, Inch],      Some(c::PRECIPITATION),   "precipitation|rain|rainfall|precip|雨|雨量|降雨|降雨量|降水|降水量";
    Chance         "precipitation_probability" Basic  Max     [Percent; 2],    Some(c::CHANCE),          "precipitationprobability|chance|chanceofrain|rainchance|rainprobability|pop|降雨机率|降水概率|降雨概率|降水机率";
    Snowfall       "snowfall"                  Basic  Sum     [Cm, Inch],      Some(c::SNOWFALL),        "snowfall|snow|雪|降雪|降雪量";
    Wind           "wind_speed_max"            Basic  Max     SPEED,           Some(c::WIND),            "windspeedmax|wind|winds|windspeed|maxwind|风|风速|风力|最大风";
    Gusts          "wind_gusts_max"            Basic  Max     SPEED,           Some(c::GUSTS),           "windgustsmax|gust|gusts|windgusts|windgust|阵风";
    Uv             "uv_index_max"              Basic  Max     [Plain; 2],      Some(c::UV),              "uvindexmax|uv|uvindex|紫外线|紫外线指数";
    Direction      "wind_direction"            Basic  Derived [Bearing; 2],    Some(c::DIRECTION),       "winddirection|direction|风向";
    Temperature    "temperature"               Basic  Derived DEGREES,         Some(c::TEMPERATURE),     "temperature|temperatures|temp|temps|气温|温度";
    FeelsLike      "feels_like"                Basic  Derived DEGREES,         Some(c::FEELS_LIKE),      "feelslike|feels-like|feels|apparenttemperature|体感|体感温度";
    Swing          "temp_range"                Basic  Derived DEGREES,         None,                     "temprange|swing|温差|temperaturerange";
    Pressure       "pressure"                  Detail Mean    [Hpa, InHg],     Some(c::PRESSURE),        "pressure|airpressure|pressuremsl|气压";
    DewPoint       "dew_point"                 Detail Mean    DEGREES,         Some(c::DEW_POINT),       "dewpoint|dew|露点|露点温度";
    Visibility     "visibility"                Detail Min     [Km, Mile],      Some(c::VISIBILITY),      "visibility|能见度";
    CloudCover     "cloud_cover"               Detail Mean    [Percent; 2],    Some(c::CLOUD_COVER),     "cloudcover|cloud|clouds|cloudiness|云量";
    SnowDepth      "snow_depth"                Detail Max     [Cm, Inch],      Some(c::SNOW_DEPTH),      "snowdepth|积雪|积雪深度|雪深";
    Sunshine       "sunshine"                  Detail Sum     [Hour; 2],       Some(c::SUNSHINE),        "sunshine|sunshinehours|sunshineduration|日照|日照时数";
    FreezingLevel  "freezing_level"            Detail Min     [Metre, Foot],   Some(c::FREEZING_LEVEL),  "freezinglevel|freezinglevelheight|零度层|零度层高度|零度线|冻结高度|结冰高度";
    HeatingDegreeDays "heating_degree_days"    Detail Sum     DEGREE_DAYS,     None,                     "heatingdegreedays|hdd|采暖度日|供暖度日|暖房度日";
    CoolingDegreeDays "cooling_degree_days"    Detail Sum     DEGREE_DAYS,     None,                     "coolingdegreedays|cdd|制冷度日|冷房度日";
    WaveHeight     "wave_height"               Sea    Max     [Metre, Foot],   Some(c::WAVE_HEIGHT),     "waveheight|wave|waves|浪|浪高";
    WavePeriod     "wave_period"               Sea    Mean    [Second; 2],     Some(c::WAVE_PERIOD),     "waveperiod|波浪周期";
    SwellHeight    "swell_height"              Sea    Max     [Metre, Foot],   Some(c::SWELL_HEIGHT),    "swellheight|swell|涌浪";
    SwellPeriod    "swell_period"              Sea    Mean    [Second; 2],     Some(c::SWELL_PERIOD),    "swellperiod|涌浪周期";
    SeaTemperature "sea_temperature"           Sea    Mean    DEGREES,         Some(c::SEA_TEMPERATURE), "seatemperature|sea|water|海水温度|海温|水温";
    Aqi            "aqi"                       Air    Max     [Plain; 2],      None,                     "aqi|airquality|空气品质|空气质量";
    Pm25           "pm2_5"                     Air    Mean    [Microgram; 2],  Some(c::PM2_5),           "pm2.5|pm25";
    Pm10           "pm10"                      Air    Mean    [Microgram; 2],  Some(c::PM10),            "pm10";
    Ozone          "ozone"                     Air    Max     [Microgram; 2],  Some(c::OZONE),           "ozone|o3|臭氧";
    Alder          "alder"                     Pollen Max     [Grain; 2],      Some(c::pollen("alder_pollen")),   "alder|alderpollen|桤木花粉|赤杨花粉";
    Birch          "birch"                     Pollen Max     [Grain; 2],      Some(c::pollen("birch_pollen")),   "birch|birchpollen|桦树花粉";
    Grass          "grass"                     Pollen Max     [Grain; 2],      Some(c::pollen("grass_pollen")),   "grass|grasspollen|禾草花粉";
    Mugwort        "mugwort"                   Pollen Max     [Grain; 2],      Some(c::pollen("mugwort_pollen")), "mugwort|mugwortpollen|艾蒿花粉|艾草花粉";
    Olive          "olive"                     Pollen Max     [Grain; 2],      Some(c::pollen("olive_pollen")),   "olive|olivepollen|橄榄花粉";
    Ragweed        "ragweed"                   Pollen Max     [Grain; 2],      Some(c::pollen("ragweed_pollen")), "ragweed|ragweedpollen|豚草花粉";
}

impl Variable {
    /// Its name in JSON and CSV, and in `details`.
    pub fn key(self) -> &'static str {
        self.definition().key
    }

    pub(crate) fn group(self) -> Group {
        self.definition().group
    }

    /// All that `group` brings.
    pub fn of(group: Group) -> impl Iterator<Item = Self> + Clone {
        Self::ALL.iter().copied().filter(move |variable| variable.group() == group)
    }

    /// The unit that it is fetched and judged in.
    pub(crate) fn metric(self) -> Unit {
        self.definition().units[0]
    }

    pub(crate) fn imperial(self) -> Unit {
        self.definition().units[1]
    }

    pub(crate) fn column(self) -> Option<Column> {
        self.definition().column
    }

    /// Whether an hour has a value of it.
    pub(crate) fn has_hours(self) -> bool {
        self.metric() != CelsiusDay
    }

    pub(crate) fn is_derived(self) -> bool {
        self.definition().fold == Fold::Derived
    }

    pub(crate) fn fold(self, values: impl Iterator<Item = f64>) -> Option<f64> {
        match self.definition().fold {
            Fold::Min => stats::min(values),
            Fold::Max => stats::max(values),
            Fold::Sum => stats::sum(values),
            Fold::Mean => stats::mean(values),
            Fold::Derived => None,
        }
    }

    /// The one whose name starts folded `text`, and the rest.
    pub(crate) fn leading(text: &str) -> Option<(Self, &str)> {
        text::longest(text, Self::ALL.iter().map(|&it| (it, it.definition().names)))
    }

    /// The weather variable that a tool's argument means: `temp_max`, `Dew point`, 氣壓.
    pub(crate) fn named(name: &str) -> Option<Self> {
        let name = text::fold(name).replace(['_', '-'], " ");
        let (variable, rest) = Self::leading(&name)?;
        (rest.trim().is_empty() && matches!(variable.group(), Group::Basic | Group::Detail))
            .then_some(variable)
    }

    /// Its name for a reader.
    pub fn words(self, lang: Lang) -> String {
        say!(lang, &format!("word-variable-{}", self.key()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_variable_has_a_name_in_each_language() {
        for &variable in Variable::ALL {
            for lang in [Lang::ZhTw, Lang::ZhCn, Lang::En] {
                assert!(!variable.words(lang).starts_with("word-"));
            }
        }
    }
}
