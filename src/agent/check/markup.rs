//! LaTeX and HTML as the plain text that they show.

/// The longest name of a command, entity or tag that is looked for.
const LONGEST: usize = 12;

pub(super) fn plain(text: &str) -> String {
    let (mut plain, mut rest) = (String::with_capacity(text.len()), text);
    while let Some(first) = rest.chars().next() {
        let after = &rest[first.len_utf8()..];
        let markup = match first {
            '\\' => Some(command(after)),
            '&' => entity(after),
            '<' => tag(after),
            '^' | '{' | '}' => Some((None, after)),
            '∘' | '⁰' => Some((Some('°'), after)),
            _ => None,
        };
        let (shown, next) = markup.unwrap_or((Some(first), after));
        plain.extend(shown);
        rest = next;
    }
    plain
}

/// What the markup shows, and the text after it.
type Shown<'a> = (Option<char>, &'a str);

fn command(text: &str) -> Shown<'_> {
    let (name, rest) = super::numbers::first_word(text);
    match name {
        "" => text
            .strip_prefix([',', ';', ':', '!', '(', ')'])
            .map_or((None, text), |rest| (Some(' '), rest)),
        "circ" | "degree" | "textdegree" => (Some('°'), rest),
        "celsius" | "textcelsius" => (Some('℃'), rest),
        "sim" => (Some('~'), rest),
        "approx" => (Some('≈'), rest),
        "mu" => (Some('μ'), rest.trim_start_matches(' ')),
        _ => (None, rest),
    }
}

fn entity(text: &str) -> Option<Shown<'_>> {
    let (name, rest) = up_to(text, b';')?;
    let shown = match name {
        "deg" | "ordm" => '°',
        "nbsp" | "thinsp" | "ensp" | "emsp" => ' ',
        "minus" | "ndash" => '-',
        "percnt" => '%',
        "micro" => 'μ',
        "lt" => '<',
        "gt" => '>',
        _ => {
            let code = name.strip_prefix('#')?;
            let (digits, radix) = code.strip_prefix(['x', 'X']).map_or((code, 10), |hex| (hex, 16));
            char::from_u32(u32::from_str_radix(digits, radix).ok()?)?
        }
    };
    Some((Some(shown), rest))
}

fn tag(text: &str) -> Option<Shown<'_>> {
    let (name, rest) = up_to(text, b'>')?;
    match name.trim_matches(['/', ' ']) {
        "br" => Some((Some('，'), rest)),
        "b" | "i" | "u" | "em" | "strong" | "span" | "mark" | "code" | "sup" | "sub" => {
            Some((None, rest))
        }
        _ => None,
    }
}

fn up_to(text: &str, end: u8) -> Option<(&str, &str)> {
    let at = text.bytes().take(LONGEST).position(|byte| byte == end)?;
    text.get(..at).zip(text.get(at + 1..))
}
