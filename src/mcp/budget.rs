//! A budget of bytes for what clients make us hold: their requests, and the replies that they have not read.

use axum::body::Bytes;
use tokio::sync::watch;

/// Its clones share one count.
#[derive(Clone)]
pub(super) struct ByteBudget {
    size: usize,
    used: watch::Sender<usize>,
    outer: Option<Box<Self>>,
}

/// Its bytes are given back when it is dropped.
pub(super) struct Lease {
    used: watch::Sender<usize>,
    bytes: usize,
    _outer: Option<Box<Lease>>,
}

impl ByteBudget {
    pub fn new(size: usize) -> Self {
        Self { size, used: watch::Sender::new(0), outer: None }
    }

    /// One client's share of this budget.
    pub fn part(&self, size: usize) -> Self {
        Self { outer: Some(Box::new(self.clone())), ..Self::new(size) }
    }

    pub fn take(&self, bytes: usize) -> Option<Lease> {
        let _outer = match &self.outer {
            Some(outer) => Some(Box::new(outer.take(bytes)?)),
            None => None,
        };
        let book =
            |used: &mut usize| (bytes <= self.size - *used).then(|| *used += bytes).is_some();
        self.used.send_if_modified(book).then(|| Lease { used: self.used.clone(), bytes, _outer })
    }

    /// Requests are taken only while it is, which leaves the other half for their replies.
    pub fn is_half_empty(&self) -> bool {
        *self.used.borrow() < self.size / 2 && self.outer.as_deref().is_none_or(Self::is_half_empty)
    }

    pub async fn until_half_empty(&self) {
        let _ = self.used.subscribe().wait_for(|&used| used < self.size / 2).await;
    }
}

impl Drop for Lease {
    fn drop(&mut self) {
        self.used.send_modify(|used| *used -= self.bytes);
    }
}

/// `bytes`, keeping `leases` until the last of them has been written.
pub(super) fn holding(bytes: Bytes, leases: impl Send + 'static) -> Bytes {
    struct Held<L>(Bytes, L);
    impl<L> AsRef<[u8]> for Held<L> {
        fn as_ref(&self) -> &[u8] {
            &self.0
        }
    }
    Bytes::from_owner(Held(bytes, leases))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_part_is_bounded_by_itself_and_by_the_whole() {
        let whole = ByteBudget::new(10);
        let (first, second) = (whole.part(6), whole.part(6));
        let held = holding(Bytes::new(), first.take(6).unwrap());
        assert!(first.take(1).is_none() && second.take(5).is_none() && second.take(4).is_some());
        drop(held);
        assert!(whole.take(10).is_some());
    }
}
