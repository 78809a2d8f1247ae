//! The queue, deadlines, retries and cache in front of any web service. Each service brings its own limits,
//! its own reader, and the age up to which a reply will do.

pub mod cache;
pub mod disk;
pub mod fault;
pub mod feed;
pub mod grace;
pub mod limits;
mod queue;
pub mod quota;
mod transport;
