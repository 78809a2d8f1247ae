//! A line on stderr that says what is happening, while it happens.

use std::time::Duration;

use tokio::time::{Instant, sleep_until};

use super::{
    draw::{
        palette::{ACCENT, DIM},
        text::{clip, paint, widest},
    },
    screen::Stream,
};

const FRAMES: [&str; 10] = ["⠋", "⠙", "⠹", "⠸", "⠼", "⠴", "⠦", "⠧", "⠇", "⠏"];
const FRAME_TIME: Duration = Duration::from_millis(80);
/// The terminal echoes `^C` behind the label.
const ECHO_WIDTH: usize = 2;

pub(super) struct Spinner {
    pub label: String,
    frame: usize,
    /// The first frame waits too, so that a quick answer does not flicker.
    next_frame: Instant,
    columns_drawn: usize,
}

impl Spinner {
    pub fn new(label: String) -> Self {
        Self { label, frame: 0, next_frame: Instant::now() + FRAME_TIME, columns_drawn: 0 }
    }

    /// Spins until `work` is done.
    pub async fn during<T>(mut self, work: impl Future<Output = T>) -> T {
        tokio::select! {
            biased;
            done = work => done,
            never = self.spin() => match never {},
        }
    }

    /// Spins until this future is dropped.
    pub async fn spin(&mut self) -> std::convert::Infallible {
        loop {
            sleep_until(self.next_frame).await;
            self.next_frame = Instant::now() + FRAME_TIME;
            if Stream::Err.is_terminal() {
                self.draw();
            }
        }
    }

    fn draw(&mut self) {
        self.frame = (self.frame + 1) % FRAMES.len();
        let label = clip(&self.label, Stream::Err.width().saturating_sub(3 + ECHO_WIDTH));
        let line = format!("{} {}", paint(ACCENT, FRAMES[self.frame]), paint(DIM, &label));
        Stream::Err.write(&format!("\r{line}"));
        self.columns_drawn = widest(&line) + ECHO_WIDTH;
    }

    /// Call this before printing, and before changing the label.
    pub fn erase(&mut self) {
        if self.columns_drawn > 0 {
            Stream::Err.write(&format!("\r{}\r", " ".repeat(self.columns_drawn)));
            self.columns_drawn = 0;
        }
    }
}

impl Drop for Spinner {
    fn drop(&mut self) {
        self.erase();
    }
}
