//! How long a result that is ready waits for a look-up beside it. A late one still fills the cache.

use std::{collections::HashMap, hash::Hash, time::Duration};

use tokio::{
    sync::Mutex,
    task::JoinHandle,
    time::{Instant, timeout},
};

/// The wait for a service that is known to be slow, so that an answer of several calls pays only once.
const BRIEF: Duration = Duration::from_millis(30);
const SLOW_FOR: Duration = Duration::from_secs(30);

/// `K` names a service.
pub(crate) struct Grace<K> {
    full: Duration,
    /// When each was last waited for in vain.
    slow_since: Mutex<HashMap<K, Instant>>,
}

impl<K: Eq + Hash> Grace<K> {
    pub fn new(full: Duration) -> Self {
        Self { full, slow_since: Mutex::default() }
    }

    /// `None` if `task` is late.
    pub async fn wait<T>(&self, service: K, task: JoinHandle<T>) -> Option<T> {
        let since = self.slow_since.lock().await.get(&service).copied();
        let is_slow = since.is_some_and(|since| since.elapsed() < SLOW_FOR);
        let found =
            timeout(if is_slow { BRIEF } else { self.full }, task).await.ok().and_then(Result::ok);
        if found.is_none() && !is_slow {
            self.slow_since.lock().await.insert(service, Instant::now());
        }
        found
    }

    /// For when `service` has answered well.
    pub async fn reset(&self, service: K) {
        self.slow_since.lock().await.remove(&service);
    }
}
