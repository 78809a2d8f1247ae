//! Whose warnings apply where.

use crate::{
    lang::Lang,
    report::hazard::Hazard::{self, *},
    wording::say,
};

/// Those whose feeds we read.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Agency {
    Cwa,
    Hko,
    Jma,
    Nws,
}

impl Agency {
    pub fn of(country: &str) -> Option<Self> {
        match country {
            "TW" => Some(Self::Cwa),
            "HK" => Some(Self::Hko),
            "JP" => Some(Self::Jma),
            "US" | "PR" | "GU" | "MP" | "VI" | "AS" => Some(Self::Nws),
            _ => None,
        }
    }

    pub fn country(self) -> &'static str {
        match self {
            Self::Cwa => "TW",
            Self::Hko => "HK",
            Self::Jma => "JP",
            Self::Nws => "US",
        }
    }

    /// The hazards of which its feed is known to hold every warning. Only these can be ruled out.
    pub fn covers(self) -> &'static [Hazard] {
        match self {
            Self::Cwa => &[Typhoon, Thunderstorm, Rain, Wind, Cold, Heat, Fog],
            Self::Hko => &[Typhoon, Thunderstorm, Rain, Wind, Cold, Heat, Landslide, Tsunami, Fire],
            Self::Jma => &[Thunderstorm, Rain, Wind, Snow, Cold, Fog, Landslide],
            Self::Nws => &[
                Typhoon,
                Tornado,
                Thunderstorm,
                Rain,
                Flood,
                Wind,
                Snow,
                Cold,
                Heat,
                Fog,
                Tsunami,
                Fire,
            ],
        }
    }
}

/// The World Meteorological Organization's page, which leads to every national service.
const WMO: &str = "https://severeweather.wmo.int/";

/// A country, its service's name, and its page. A service without a name here has one in the catalogue.
const SERVICES: &[(&str, &str, &str)] = &[
    ("TW", "", "https://www.cwa.gov.tw/"),
    ("HK", "", "https://www.hko.gov.hk/"),
    ("JP", "", "https://www.jma.go.jp/bosai/warning/"),
    ("US", "", "https://www.weather.gov/"),
    ("CN", "", "https://www.nmc.cn/"),
    ("MO", "", "https://www.smg.gov.mo/"),
    ("AR", "Servicio Meteorológico Nacional", "https://www.smn.gob.ar/"),
    ("AT", "GeoSphere Austria", "https://www.geosphere.at/"),
    ("AU", "Bureau of Meteorology", "https://www.bom.gov.au/"),
    ("BE", "KMI/IRM", "https://www.meteo.be/"),
    ("BR", "INMET", "https://portal.inmet.gov.br/"),
    ("CA", "Environment and Climate Change Canada", "https://weather.gc.ca/"),
    ("CH", "MeteoSwiss", "https://www.meteoswiss.admin.ch/"),
    ("DE", "Deutscher Wetterdienst (DWD)", "https://www.dwd.de/"),
    ("DK", "DMI", "https://www.dmi.dk/"),
    ("ES", "AEMET", "https://www.aemet.es/"),
    ("FI", "Finnish Meteorological Institute", "https://www.ilmatieteenlaitos.fi/"),
    ("FR", "Météo-France", "https://vigilance.meteofrance.fr/"),
    ("GB", "Met Office", "https://www.metoffice.gov.uk/"),
    ("ID", "BMKG", "https://www.bmkg.go.id/"),
    ("IE", "Met Éireann", "https://www.met.ie/"),
    ("IN", "India Meteorological Department", "https://mausam.imd.gov.in/"),
    ("IT", "Servizio Meteorologico dell'Aeronautica Militare", "https://www.meteoam.it/"),
    ("KR", "Korea Meteorological Administration", "https://www.weather.go.kr/"),
    ("MX", "Servicio Meteorológico Nacional", "https://smn.conagua.gob.mx/"),
    ("MY", "METMalaysia", "https://www.met.gov.my/"),
    ("NL", "KNMI", "https://www.knmi.nl/"),
    ("NO", "MET Norway", "https://www.met.no/"),
    ("NZ", "MetService", "https://www.metservice.com/"),
    ("PH", "PAGASA", "https://www.pagasa.dost.gov.ph/"),
    ("PL", "IMGW", "https://meteo.imgw.pl/"),
    ("PT", "IPMA", "https://www.ipma.pt/"),
    ("SE", "SMHI", "https://www.smhi.se/"),
    ("SG", "Meteorological Service Singapore", "https://www.weather.gov.sg/"),
    ("TH", "Thai Meteorological Department", "https://www.tmd.go.th/"),
    ("VN", "NCHMF", "https://nchmf.gov.vn/"),
    ("ZA", "South African Weather Service", "https://www.weathersa.co.za/"),
];

pub(super) fn name_and_link(country: &str, lang: Lang) -> (String, &'static str) {
    match SERVICES.iter().find(|(code, ..)| *code == country).unwrap_or(&("", "", WMO)) {
        (_, "", link) => (say!(lang, "warning-agency", country), link),
        (_, name, link) => ((*name).to_owned(), link),
    }
}
