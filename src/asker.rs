//! Who is asking: what a question or a call may leave unsaid.

use serde::{Deserialize, Serialize};

use crate::{lang::Lang, units::Units};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Asker {
    /// The place meant when none is named.
    pub location: Option<String>,
    /// `None` follows the words of each question or call.
    pub lang: Option<Lang>,
    pub units: Units,
}
