//! The line for one host. It turns away at once whoever would wait too long, so that the rest are served in time.

use std::{
    sync::{Mutex, MutexGuard, PoisonError},
    time::Duration,
};

use tokio::{
    sync::{Semaphore, SemaphorePermit},
    time::Instant,
};

use super::fault::Fault;

/// Counting those who share another's request.
const MAX_CALLERS: usize = 512;

pub(super) struct Queue {
    concurrency: usize,
    turns: Semaphore,
    callers: Semaphore,
    state: Mutex<State>,
}

struct State {
    /// Requests that wait or run.
    depth: usize,
    /// How long a request has lately taken.
    pace: Duration,
    /// When a turn last began.
    moved: Instant,
}

/// A place in the line and then, once `permit` is there, a turn.
pub(super) struct Slot<'a> {
    queue: &'a Queue,
    permit: Option<SemaphorePermit<'a>>,
}

impl Queue {
    /// For `concurrency` requests at a time.
    pub fn new(concurrency: usize) -> Self {
        let state = Mutex::new(State { depth: 0, pace: Duration::ZERO, moved: Instant::now() });
        Self {
            concurrency,
            turns: Semaphore::new(concurrency),
            callers: Semaphore::new(MAX_CALLERS),
            state,
        }
    }

    pub fn depth(&self) -> usize {
        self.state().depth
    }

    /// To be held by each caller who waits for this host.
    pub fn admit(&self) -> Result<SemaphorePermit<'_>, Fault> {
        self.callers.try_acquire().map_err(|_| Fault::Overloaded(self.wait(&self.state())))
    }

    pub async fn take_turn(&self, deadline: Instant) -> Result<Slot<'_>, Fault> {
        let left = || deadline.saturating_duration_since(Instant::now());
        let must_wait = {
            let mut state = self.state();
            // The other half is for the request itself, and for a service that slows down.
            if self.wait(&state) > left() / 2 {
                return Err(Fault::Overloaded(self.wait(&state)));
            }
            if state.depth == 0 {
                state.moved = Instant::now();
            }
            state.depth += 1;
            state.depth > self.concurrency
        };
        let mut turn = Slot { queue: self, permit: None };
        turn.permit = self.turns.acquire().await.ok();
        let pace = {
            let mut state = self.state();
            state.moved = Instant::now();
            state.pace
        };
        // A request that is abandoned halfway still costs quota, and keeps its place at the service.
        if must_wait && pace > left() { Err(Fault::Overloaded(pace)) } else { Ok(turn) }
    }

    pub fn record(&self, taken: Duration) {
        let mut state = self.state();
        state.pace = if state.pace.is_zero() { taken } else { (state.pace * 3 + taken) / 4 };
    }

    /// For a newcomer. A line that stands still is slower than its past pace.
    fn wait(&self, state: &State) -> Duration {
        state.pace.max(state.moved.elapsed()) * (state.depth / self.concurrency) as u32
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Drop for Slot<'_> {
    fn drop(&mut self) {
        self.queue.state().depth -= 1;
    }
}

#[cfg(test)]
mod tests {
    use futures::future::join_all;
    use tokio::time::sleep;

    use super::*;

    const DEADLINE: Duration = Duration::from_secs(25);

    /// Whether it was served, and how long it took to be served or refused.
    async fn request(queue: &Queue, after: Duration, takes: Duration) -> (bool, Duration) {
        sleep(after).await;
        let started = Instant::now();
        let Ok(_turn) = queue.take_turn(started + DEADLINE).await else {
            return (false, started.elapsed());
        };
        sleep(takes).await;
        queue.record(takes);
        (true, started.elapsed())
    }

    #[tokio::test(start_paused = true)]
    async fn at_twice_its_capacity_the_service_stays_busy_and_the_rest_are_refused_at_once() {
        let (queue, takes) = (Queue::new(1), Duration::from_millis(150));
        let all = join_all((0..1600).map(|index| request(&queue, takes / 2 * index, takes))).await;
        let (served, refused): (Vec<_>, Vec<_>) =
            all.into_iter().partition(|(is_served, _)| *is_served);
        assert!(served.len() >= 800 && served.iter().all(|(_, taken)| *taken < DEADLINE));
        assert!(refused.len() > 600 && refused.iter().all(|(_, taken)| taken.is_zero()));
        assert_eq!(queue.depth(), 0);
    }

    #[tokio::test(start_paused = true)]
    async fn a_stalled_line_takes_nobody_on_and_recovers() {
        let (queue, seconds) = (Queue::new(1), Duration::from_secs);
        let all = [(0, 24), (1, 1), (15, 1), (30, 1)];
        let all =
            join_all(all.map(|(after, takes)| request(&queue, seconds(after), seconds(takes))))
                .await;
        assert_eq!(all[1..], [(false, seconds(23)), (false, seconds(0)), (true, seconds(1))]);
    }
}
