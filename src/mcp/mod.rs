//! The Model Context Protocol: the weather server, its transports, and the client that the agent embeds.

mod budget;
pub mod card;
mod cities;
pub mod client;
pub mod http;
mod metrics;
pub mod mounted;
pub mod query;
mod schemas;
mod server;
mod session;
mod stdio;

/// The largest request, on any transport.
const MAX_REQUEST_BYTES: usize = 256 << 10;
/// The `_meta` key under which a failed call carries its `Error::kind`.
const ERROR_KIND: &str = "weather-agent/error";
/// The same for its `Advice`.
const ERROR_ADVICE: &str = "weather-agent/advice";
/// The `_meta` key under which our own client says who asks.
const ASKER: &str = "weather-agent/asker";
