//! A reply's whole way from bytes to a turn, without the network.

use super::{assembly::Completion, framing::Framer, reading};
use crate::model::{ToolDefinition, Turn};

/// The turn in a body that arrives in `packets`, or the fault's name.
pub(crate) fn assemble<'a>(
    packets: impl IntoIterator<Item = &'a [u8]>,
    tools: &[ToolDefinition],
) -> Result<Turn, String> {
    let (mut framer, mut texts, mut reply) = (Framer::default(), Vec::new(), Completion::default());
    let read = || {
        let ending = packets.into_iter().find_map(|packet| framer.push(packet, &mut texts));
        ending.unwrap_or_else(|| framer.finish(&mut texts))?;
        texts.into_iter().try_for_each(|text| reply.add(text))?;
        reading::turn(reply, tools, None)
    };
    read().map_err(|fault| format!("{fault:?}"))
}
