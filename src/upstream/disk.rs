//! The cache on disk: one SQLite file that processes share. Any trouble with it is a miss.

use std::{
    fs,
    path::{Path, PathBuf},
    sync::Arc,
    time::Duration,
};

use rusqlite::{Connection, ErrorCode, OptionalExtension, params};
use serde::{Serialize, de::DeserializeOwned};
use tokio::sync::Mutex;

/// The number is the version of the stored form of the replies.
const FILE: &str = "replies-3.sqlite";
const FORMER_FILES: [&str; 2] = ["replies-1.sqlite", "replies-2.sqlite"];
const MAX_BYTES: i64 = 64 << 20;
/// A writer holds the lock for well under a millisecond; waiting longer than this is slower than asking again.
const LOCK_WAIT: Duration = Duration::from_millis(100);

#[derive(Clone)]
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
    pub async fn read<T: DeserializeOwned>(&self, key: &str) -> Option<(i64, T)> {
        let owned = key.to_owned();
        let (fetched_at, stored) = self.with_store(move |store| store.read(&owned)).await??;
        let (bytes, sum) = stored.split_last_chunk()?;
        (*sum == checksum(key, fetched_at, bytes)).then_some(())?;
        Some((fetched_at, postcard::from_bytes(bytes).ok()?))
    }

    pub async fn write(&self, key: &str, fetched_at: i64, reply: &impl Serialize) {
        let (key, Ok(mut bytes)) = (key.to_owned(), postcard::to_stdvec(reply)) else { return };
        bytes.extend(checksum(&key, fetched_at, &bytes));
        self.with_store(move |store| store.write(&key, fetched_at, &bytes)).await;
    }

    /// False if any process has asked for `url` within `spacing`.
    pub async fn claim_turn(&self, url: &str, spacing: Duration) -> bool {
        let (url, spacing_ms) = (url.to_owned(), spacing.as_millis() as i64);
        let now_ms = || chrono::Utc::now().timestamp_millis();
        self.with_store(move |store| store.claim_turn(&url, now_ms(), spacing_ms))
            .await
            .unwrap_or(true)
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

/// The file shows which places were asked about, so it is the user's alone.
fn open_privately(folder: &Path) -> rusqlite::Result<Connection> {
    let mut builder = fs::DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    // If this fails, so does opening the file, with the better message.
    let _ = builder.recursive(true).create(folder);
    for former in FORMER_FILES {
        let _ = fs::remove_file(folder.join(former));
    }
    let connection = Connection::open(folder.join(FILE))?;
    #[cfg(unix)]
    let _ =
        fs::set_permissions(folder.join(FILE), std::os::unix::fs::PermissionsExt::from_mode(0o600));
    Ok(connection)
}

/// SQLite does not notice damage inside a row.
fn checksum(key: &str, fetched_at: i64, reply: &[u8]) -> [u8; 4] {
    let mut hasher = crc32fast::Hasher::new();
    for part in [key.as_bytes(), &fetched_at.to_le_bytes(), reply] {
        hasher.update(part);
    }
    hasher.finalize().to_le_bytes()
}

impl Store {
    fn new(folder: &Path) -> Self {
        Self { folder: folder.to_owned(), max_bytes: MAX_BYTES, connection: None }
    }

    fn connection(&mut self) -> rusqlite::Result<&Connection> {
        let connection = match self.connection.take() {
            Some(connection) => connection,
            None => {
                let connection = open_privately(&self.folder)?;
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

    fn claim_turn(&mut self, url: &str, now_ms: i64, spacing_ms: i64) -> rusqlite::Result<bool> {
        let connection = self.connection()?;
        connection.execute_batch(
            "PRAGMA synchronous = OFF;
             CREATE TABLE IF NOT EXISTS turns (url TEXT PRIMARY KEY, at INTEGER NOT NULL)",
        )?;
        // `abs`, because the clock may have been set back.
        let claim = "INSERT INTO turns VALUES (?1, ?2) ON CONFLICT DO UPDATE SET at = ?2 WHERE abs(?2 - at) >= ?3";
        Ok(connection.execute(claim, params![url, now_ms, spacing_ms])? == 1)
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

    #[tokio::test]
    async fn damage_that_still_reads_as_a_reply_is_a_miss() {
        let folder = tempfile::tempdir().unwrap();
        let disk = Disk::new(folder.path());
        for damage in ["fetched_at = 6", "reply = unhex('08' || substr(hex(reply), 3))"] {
            disk.write("key", 5, &7u8).await;
            assert_eq!(disk.read("key").await, Some((5, 7u8)));
            let other = Connection::open(folder.path().join(FILE)).unwrap();
            other.execute(&format!("UPDATE replies SET {damage}"), []).unwrap();
            assert_eq!(disk.read::<u8>("key").await, None, "{damage}");
        }
    }

    #[test]
    fn processes_take_turns() {
        let folder = tempfile::tempdir().unwrap();
        let claim = |now_ms| Store::new(folder.path()).claim_turn("url", now_ms, 3000).unwrap();
        assert_eq!([9000, 11_999, 12_000, 12_001, 0].map(claim), [true, false, true, false, true]);
    }

    #[cfg(unix)]
    #[test]
    fn the_cache_is_private_and_the_former_file_goes() {
        use std::os::unix::fs::PermissionsExt;
        let parent = tempfile::tempdir().unwrap();
        let folder = parent.path().join("new");
        let (file, former) = (folder.join(FILE), folder.join(FORMER_FILES[1]));
        check_cache(&folder).unwrap();
        fs::set_permissions(&file, fs::Permissions::from_mode(0o644)).unwrap();
        fs::write(&former, "old").unwrap();
        check_cache(&folder).unwrap();
        let mode = |path: &Path| fs::metadata(path).unwrap().permissions().mode() & 0o777;
        assert_eq!((mode(&folder), mode(&file), former.exists()), (0o700, 0o600, false));
    }
}
