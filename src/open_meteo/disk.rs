//! The cache on disk: one SQLite file that processes share. Any trouble with it is a miss.

use std::{
    fs,
    path::{Path, PathBuf},
    sync::Arc,
    time::Duration,
};

use rusqlite::{Connection, ErrorCode, OptionalExtension, params};
use tokio::sync::Mutex;

use super::reply::Reply;

/// The number is the version of the stored form of [`Reply`].
const FILE: &str = "replies-2.sqlite";
const MAX_BYTES: i64 = 64 << 20;
/// A writer holds the lock for well under a millisecond; waiting longer than this is slower than asking again.
const LOCK_WAIT: Duration = Duration::from_millis(100);

pub(super) struct Disk(Arc<Mutex<Store>>);

struct Store {
    folder: PathBuf,
    max_bytes: i64,
    connection: Option<Connection>,
}

impl Disk {
    pub fn new(folder: &Path) -> Self {
        Self(Arc::new(Mutex::new(Store::new(folder))))
    }

    /// A reply and when it was fetched.
    pub async fn read(&self, key: &str) -> Option<(i64, Reply)> {
        let key = key.to_owned();
        let (fetched_at, bytes) = self.with_store(move |store| store.read(&key)).await??;
        Some((fetched_at, postcard::from_bytes(&bytes).ok()?))
    }

    pub async fn write(&self, key: &str, fetched_at: i64, reply: &Reply) {
        let (key, Ok(bytes)) = (key.to_owned(), postcard::to_stdvec(reply)) else { return };
        self.with_store(move |store| store.write(&key, fetched_at, &bytes)).await;
    }

    async fn with_store<T: Send + 'static>(
        &self,
        work: impl FnOnce(&mut Store) -> rusqlite::Result<T> + Send + 'static,
    ) -> Option<T> {
        // Callers queue for the one connection; a locked file must not hold them all up.
        let mut store = tokio::time::timeout(LOCK_WAIT, self.0.clone().lock_owned()).await.ok()?;
        let task = tokio::task::spawn_blocking(move || {
            work(&mut store).inspect_err(|error| store.recover_from(error))
        });
        task.await.ok()?.ok()
    }
}

/// Whether the cache in `folder` can be written and read; if so, how many replies it holds.
pub(crate) fn check_cache(folder: &Path) -> Result<u64, String> {
    let mut store = Store::new(folder);
    let mut count = || {
        store.write("", 0, &[])?;
        let connection = store.connection()?;
        connection.execute("DELETE FROM replies WHERE key = ''", [])?;
        connection.query_row("SELECT count(*) FROM replies", [], |row| row.get(0))
    };
    count().map(i64::unsigned_abs).map_err(|error| error.to_string())
}

impl Store {
    fn new(folder: &Path) -> Self {
        Self { folder: folder.to_owned(), max_bytes: MAX_BYTES, connection: None }
    }

    fn connection(&mut self) -> rusqlite::Result<&Connection> {
        let connection = match self.connection.take() {
            Some(connection) => connection,
            None => {
                // If this fails, so does the next line, with the better message.
                let _ = fs::create_dir_all(&self.folder);
                let connection = Connection::open(self.folder.join(FILE))?;
                connection.busy_timeout(LOCK_WAIT)?;
                connection
            }
        };
        Ok(self.connection.insert(connection))
    }

    fn read(&mut self, key: &str) -> rusqlite::Result<Option<(i64, Vec<u8>)>> {
        let select = "SELECT fetched_at, reply FROM replies WHERE key = ?";
        self.connection()?.query_row(select, [key], |row| Ok((row.get(0)?, row.get(1)?))).optional()
    }

    fn write(&mut self, key: &str, fetched_at: i64, reply: &[u8]) -> rusqlite::Result<()> {
        let max_bytes = self.max_bytes;
        let connection = self.connection()?;
        // The rollback journal survives a killed process without syncing, and unlike a write-ahead log it
        // costs a reader no extra files. A file that a power cut damages is replaced.
        connection.execute_batch(
            "PRAGMA synchronous = OFF;
             CREATE TABLE IF NOT EXISTS replies (key TEXT PRIMARY KEY, fetched_at INTEGER NOT NULL, reply BLOB NOT NULL)",
        )?;
        let pragma = |name| connection.pragma_query_value(None, name, |row| row.get::<_, i64>(0));
        let used = (pragma("page_count")? - pragma("freelist_count")?) * pragma("page_size")?;
        if used > max_bytes / 16 * 15 {
            // A replaced row gets a new rowid, so the lowest were written longest ago.
            let oldest = "SELECT rowid FROM replies ORDER BY rowid LIMIT (SELECT count(*) / 4 + 1 FROM replies)";
            connection.execute(&format!("DELETE FROM replies WHERE rowid IN ({oldest})"), [])?;
        }
        connection
            .execute(
                "INSERT OR REPLACE INTO replies VALUES (?, ?, ?)",
                params![key, fetched_at, reply],
            )
            .map(drop)
    }

    fn recover_from(&mut self, error: &rusqlite::Error) {
        tracing::debug!(%error, "the disk cache was skipped");
        // Another process may have replaced the file.
        self.connection = None;
        if matches!(
            error.sqlite_error_code(),
            Some(ErrorCode::NotADatabase | ErrorCode::DatabaseCorrupt)
        ) {
            let _ = fs::remove_file(self.folder.join(FILE));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_file_stays_under_its_cap_by_dropping_the_oldest() {
        let folder = tempfile::tempdir().unwrap();
        let mut store = Store { max_bytes: 1 << 20, ..Store::new(folder.path()) };
        for index in 0..300 {
            store.write(&index.to_string(), index, &[7; 16_000]).unwrap();
        }
        assert!(fs::metadata(folder.path().join(FILE)).unwrap().len() <= 1 << 20);
        assert_eq!(store.read("0").unwrap(), None);
        assert_eq!(store.read("299").unwrap(), Some((299, vec![7; 16_000])));
    }
}
