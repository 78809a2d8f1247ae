//! Reads a message: what kind it is, and what each question in it asks.

use chrono::{DateTime, Utc};

use super::{
    ask::{Ask, Form, Intent, Meaning},
    asking::Reader,
    cover,
    cues::{Cues, MESSAGE},
    dialogue::{DialogueState, Reading},
    doubt, legs,
    pieces::{Piece, Pieces, Role, Role::*},
    place_named,
    topic::Topic,
};
use crate::{
    asker::Asker,
    dates::{expression::Expression, when::LocalNow},
    lexicon::notation::Tag,
    text::fold,
};

/// More questions in one message are read as one.
const MOST_ASKS: usize = 3;
/// What counts even in an aside.
const SETTING: &[Role] =
    &[Place, Here, Time, Length, Years, Shift, ThatDay, Doing, Activity, Hours];
/// What a follow-up says anew, and does not take from the question before.
const PASSING: &[Role] =
    &[Place, Here, Time, Length, Years, Shift, ThatDay, Undated, Unit, Unknown, Again];

/// `now` only serves to see how times relate: the tool resolves them again, on the place's clock.
pub(crate) fn read(text: &str, talk: &DialogueState, asker: &Asker, now: DateTime<Utc>) -> Reading {
    let own = asker.places.with_home(talk.home.as_ref().or(asker.location.as_ref()));
    let pieces = cover::best(text, (!talk.wants_place).then_some(Reply), &own);
    let Some((doubt, meaning)) =
        talk.doubt.as_ref().and_then(|it| Some((it, it.chosen(text, &pieces)?)))
    else {
        return of_pieces(text, pieces, &Reader { talk, asker, now });
    };
    let Meaning::Place(place) = meaning else {
        let mut pieces = cover::best(&doubt.message, Some(Guess), &own);
        pieces.0.push(Piece { tags: vec![Tag::new(Weather.name(), "")], ..Piece::default() });
        return of_pieces(&doubt.message, pieces, &Reader { talk, asker, now });
    };
    let (explains, mut talk) = (Some((fold(&doubt.name), place)), talk.clone());
    talk.doubt = None;
    talk.explained.extend(explains.clone());
    Reading { explains, ..read(&doubt.message, &talk, asker, now) }
}

fn of_pieces(text: &str, mut pieces: Pieces, reader: &Reader) -> Reading {
    for tag in pieces.0.iter_mut().flat_map(|it| &mut it.tags).filter(|it| it.name == Place.name())
    {
        let explained = reader.talk.explained.iter().find(|it| it.0 == fold(&tag.value));
        explained.into_iter().for_each(|it| tag.value.clone_from(&it.1));
    }
    let (cues, home) = (describe(&pieces, reader.talk), legs::home(&pieces));
    let asker = Asker {
        location: reader.talk.home.clone().or(reader.asker.location.clone()),
        ..reader.asker.clone()
    };
    let mut reading = Reading {
        intent: Intent::Other,
        home,
        leans_on_talk: false,
        trace: pieces.trace(),
        explains: None,
        lasting: Vec::new(),
    };
    reading.intent = match cues.value("kind").unwrap_or_default() {
        "weather" | "home" if let Some(doubt) = doubt::find(text, &pieces, &asker) => {
            reading.home = None;
            Intent::Doubtful(doubt)
        }
        "weather" => Intent::Weather(asks(&pieces, &cues, reader, &mut reading)),
        "home" => reading.home.clone().map_or(Intent::Other, Intent::Home),
        "thanks" => Intent::Thanks,
        "help" => Intent::Help,
        "foreign" => Intent::Foreign,
        other => other.parse().map_or(Intent::Other, Intent::Beyond),
    };
    reading
}

/// What `rules/message.txt` makes of some pieces.
pub(super) fn describe(pieces: &Pieces, talk: &DialogueState) -> Cues {
    let mut cues = Cues::of(pieces.asking());
    let is_kept = |name| SETTING.iter().any(|it| it.name() == name) || name == "travel";
    cues.extend(pieces.0.iter().flat_map(|it| &it.tags).filter(|tag| is_kept(tag.name)).cloned());
    cues.extend(pieces.each(&[Place]).nth(1).map(|_| Tag::new("twice", Place.name())));
    let first = pieces.find(&[Topic, Weather, Outside, Thing, Errand, Command, Unknown]);
    let place = pieces.0.iter().find_map(|it| it.value(Place));
    let is_journey =
        |at| pieces.follows(at, &[Place]) && pieces.is(at + 1, &[Place]) && !pieces.has(&[Length]);
    cues.note([
        ("talk", talk.last.is_some()),
        ("tells-weather", pieces.mentions(&[WeatherOnly])),
        ("wants-place", talk.wants_place),
        ("leads", first.is_some_and(|at| pieces.is(at, &[Topic, Weather, Outside]))),
        ("known", !cues.has(Topic) && !cues.has(Weather) && place.and_then(place_named).is_some()),
        ("journey", pieces.each(&[For]).any(is_journey)),
        ("settles", legs::home(pieces).is_some()),
        ("later", pieces.each(&[Time]).any(|at| !legs::is_now(pieces, at))),
    ]);
    cues.derived(&MESSAGE)
}

fn asks(pieces: &Pieces, cues: &Cues, reader: &Reader, reading: &mut Reading) -> Vec<Ask> {
    let mut read = |pieces: &Pieces, cues: &Cues| {
        let (ask, leans) = reader.ask(pieces, cues);
        reading.leans_on_talk |= leans;
        let lasts = |it: &&Piece| !it.is(PASSING) || it.is(&[Limit, Gap, Topic]);
        reading.lasting = pieces.asking().filter(lasts).cloned().collect();
        reading.lasting.extend((ask.topics == [Topic::Outdoors]).then(outdoors));
        // "Are you sure?" does not change the subject.
        if ask.topics == [Topic::Confidence] && reader.talk.last.is_some() {
            reading.lasting.clone_from(&reader.talk.pieces);
        }
        ask
    };
    if cues.has("fragment") {
        let [most, least] = [true, false].map(|all| with_earlier(pieces, cues, reader.talk, all));
        let whole = Some(read(&most, cues)).filter(Ask::is_fully_read);
        return vec![whole.unwrap_or_else(|| read(&least, cues))];
    }
    let whole = read(pieces, cues);
    if whole.is_fully_read() && whole.form != Form::Tell {
        return vec![whole];
    }
    let each: Vec<_> =
        questions(pieces).iter().map(|it| read(it, &describe(it, reader.talk))).collect();
    // Plain questions about the same legs read better as one.
    let is_plain = |ask: &Ask| {
        ask.form == Form::Tell
            && ask.legs == whole.legs
            && !ask.topic().is_some_and(|it| {
                it.is_air() || it.is_sea() || matches!(it, Topic::Warning | Topic::DayOff)
            })
    };
    if !each.iter().all(is_plain) && each.iter().all(Ask::is_fully_read) {
        each
    } else {
        vec![read(pieces, cues)]
    }
}

/// A fragment with the topics of the question before; and with `all`, its way of asking too, unless it has its own.
fn with_earlier(pieces: &Pieces, cues: &Cues, talk: &DialogueState, all: bool) -> Pieces {
    let was_pair =
        talk.last.as_ref().is_some_and(|it| it.legs.len() > 1 && it.form.is_comparison());
    let keeps_form =
        all && !cues.has("reworded") && !(was_pair && cues.has(Place) && !cues.fit("twice=place"));
    let keeps_limit = all && !cues.has(Limit) && !cues.has(Gap) && !cues.has(Unit);
    let here = LocalNow { now: Default::default(), latitude: 0.0 };
    let mut times = pieces.0.iter().filter_map(|it| Expression::parse(it.value(Time)?, None, here));
    let is_specific = times.any(|time| !time.is_any_year());
    let kept = |piece: &Piece| {
        let mut tags = piece.tags.clone();
        tags.retain(|tag| match tag.name {
            "topic" | "activity" | "doing" | "denied" | "heavy" | "inverse" => true,
            // A new figure might be either a gap or a limit.
            "gap" => keeps_limit || cues.has(Limit),
            "limit" | "need" => keeps_limit,
            "past" => all && (keeps_form || !cues.has(Time)) && !cues.has(Future),
            "future" => all && !cues.has(Time) && !cues.has(Past),
            "usual" | "mean" => keeps_form && !is_specific,
            _ => keeps_form,
        });
        // After the high, 最低呢 asks for the low.
        for tag in tags
            .iter_mut()
            .filter(|it| cues.has(Most) && ["high", "low"].contains(&it.value.as_str()))
        {
            tag.value = "temperature".to_owned();
        }
        // Nothing here is a neighbour of the fragment's own words.
        let text = format!("{}{}", piece.text.trim(), if piece.is_han { "" } else { " " });
        (!tags.is_empty()).then(|| Piece { tags, text, ..piece.clone() })
    };
    // "Better" is not more of what was asked about before.
    let is_of_weather =
        talk.pieces.iter().flat_map(Piece::topics).all(|it| !it.is_air() && !it.is_sea());
    let earlier =
        if is_of_weather && cues.fit("good more") { &[outdoors()][..] } else { &talk.pieces };
    Pieces(earlier.iter().filter_map(kept).chain(pieces.0.iter().cloned()).collect())
}

fn outdoors() -> Piece {
    Piece { tags: vec![Tag::parse("topic=outdoors")], ..Piece::default() }
}

/// The message as each of its questions sees it: with its asides, and the places and times of the others where it has
/// none. Empty unless there are several.
fn questions(pieces: &Pieces) -> Vec<Pieces> {
    let clauses = pieces.0.chunk_by(|a, b| a.clause == b.clause);
    let is_question = |clause: &&[Piece]| {
        let cues = cover::describe(clause);
        clause.iter().all(|it| !it.is_aside) && cues.has("inquires")
    };
    let asking: Vec<_> = clauses.filter(is_question).collect();
    let view = |own: &&[Piece]| {
        let is_in = |clause: &[Piece], piece: &Piece| {
            clause.first().is_some_and(|it| it.clause == piece.clause)
        };
        let lends = |piece: &Piece| {
            [&[Place, Here][..], &[Time, Length, Shift]]
                .iter()
                .any(|roles| piece.is(roles) && !own.iter().any(|it| it.is(roles)))
        };
        let is_seen = |piece: &&Piece| {
            is_in(own, piece) || lends(piece) || !asking.iter().any(|it| is_in(it, piece))
        };
        Pieces(pieces.0.iter().filter(is_seen).cloned().collect())
    };
    if (2..=MOST_ASKS).contains(&asking.len()) {
        asking.iter().map(view).collect()
    } else {
        Vec::new()
    }
}
