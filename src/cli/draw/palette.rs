//! The colours: mid-tones of the 256-colour palette, which read on light and on dark.

use anstyle::{Ansi256Color, Color, Style};

use crate::report::outlook::levels::AirCategory;

const fn colour(index: u8) -> Style {
    Style::new().fg_color(Some(Color::Ansi256(Ansi256Color(index))))
}

pub const PLAIN: Style = Style::new();
pub const BOLD: Style = Style::new().bold();
pub const DIM: Style = colour(244);
pub const ACCENT: Style = colour(32);
pub const RAIN: Style = colour(33);
pub const GOOD: Style = colour(34);
pub const WARNING: Style = colour(166);
pub const BAD: Style = colour(196);

/// The same temperature has the same colour in every chart.
pub fn temperature(celsius: f64) -> Style {
    colour(match celsius {
        ..-10.0 => 99,
        ..0.0 => 69,
        ..5.0 => 32,
        ..10.0 => 37,
        ..15.0 => 35,
        ..20.0 => 106,
        ..25.0 => 178,
        ..30.0 => 208,
        ..35.0 => 202,
        _ => 196,
    })
}

/// The hues that the US AQI gives its bands.
pub fn air(category: AirCategory) -> Style {
    colour(match category {
        AirCategory::Good => 35,
        AirCategory::Moderate => 178,
        AirCategory::UnhealthyForSensitive => 208,
        AirCategory::Unhealthy => 196,
        AirCategory::VeryUnhealthy => 135,
        AirCategory::Hazardous => 125,
    })
}
