//! The free tier's limits, counted as the service counts them: by weight, from each UTC minute, hour and day.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Window {
    Day,
    Hour,
    Minute,
}

impl Window {
    /// Longest first, so that a refusal names the longest wait.
    const ALL: [Self; 3] = [Self::Day, Self::Hour, Self::Minute];

    fn seconds_and_allowance(self) -> (i64, f64) {
        match self {
            Self::Day => (86_400, 10_000.0),
            Self::Hour => (3600, 5000.0),
            Self::Minute => (60, 600.0),
        }
    }

    pub fn seconds_left(self, now: i64) -> i64 {
        let (seconds, _) = self.seconds_and_allowance();
        seconds - now.rem_euclid(seconds)
    }

    /// The word with which the service's 429 begins.
    pub fn name(self) -> &'static str {
        match self {
            Self::Day => "Daily",
            Self::Hour => "Hourly",
            Self::Minute => "Minutely",
        }
    }

    pub fn named_in(reason: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|window| reason.contains(window.name()))
    }
}

/// For each window: when it ends, and the weight spent in it.
#[derive(Debug, Default)]
pub(super) struct Quota([(i64, f64); 3]);

impl Quota {
    /// Books `weight`, or names the window that has no room for it within `share` of its allowance.
    pub fn spend(&mut self, weight: f64, share: f64, now: i64) -> Result<(), Window> {
        for (window, (end, spent)) in Window::ALL.into_iter().zip(&mut self.0) {
            if now >= *end {
                (*end, *spent) = (now + window.seconds_left(now), 0.0);
            }
            if *spent + weight > window.seconds_and_allowance().1 * share {
                return Err(window);
            }
        }
        self.0.iter_mut().for_each(|(_, spent)| *spent += weight);
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_window_refuses_until_it_ends() {
        let mut quota = Quota::default();
        assert_eq!(quota.spend(500.0, 1.0, 30), Ok(()));
        assert_eq!(quota.spend(500.0, 1.0, 59), Err(Window::Minute));
        for minute in 1..10 {
            assert_eq!(quota.spend(500.0, 1.0, minute * 60), Ok(()));
        }
        assert_eq!(quota.spend(1.0, 1.0, 3599), Err(Window::Hour));
        for minute in 60..70 {
            assert_eq!(quota.spend(500.0, 1.0, minute * 60), Ok(()));
        }
        assert_eq!(quota.spend(1.0, 1.0, 7200), Err(Window::Day));
        assert_eq!(quota.spend(1.0, 1.0, 86_400), Ok(()));
    }
}
