//! How Open-Meteo is reached and cached.

use std::path::PathBuf;

use crate::http::Secret;

#[derive(Clone, Debug, Default)]
pub(crate) struct OpenMeteoOptions {
    /// One base for every endpoint, in place of the service's own hosts.
    pub url: Option<String>,
    pub key: Option<Secret>,
    pub no_rate_limit: bool,
    /// Where the disk cache is. Without it, data is cached in memory only.
    pub cache_dir: Option<PathBuf>,
    /// Neither in memory nor on disk.
    pub no_cache: bool,
}
