//! From a name to a place.

mod place;

pub use self::place::{Coord, Place};
