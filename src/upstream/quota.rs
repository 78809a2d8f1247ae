//! A service's allowances, counted by weight from each UTC minute, hour and day.

/// For a day, an hour and a minute.
pub(crate) type Allowances = [f64; 3];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Window {
    Day,
    Hour,
    Minute,
}

impl Window {
    /// Longest first, so that a refusal names the longest wait.
    pub const ALL: [Self; 3] = [Self::Day, Self::Hour, Self::Minute];

    pub fn seconds_left(self, now: i64) -> i64 {
        let seconds = match self {
            Self::Day => 86_400,
            Self::Hour => 3600,
            Self::Minute => 60,
        };
        seconds - now.rem_euclid(seconds)
    }
}

/// For each window: when it ends, and the weight spent in it.
#[derive(Debug, Default)]
pub(super) struct Quota([(i64, f64); 3]);

impl Quota {
    /// Books `weight`, or names the window that has no room for it.
    pub fn spend(&mut self, weight: f64, allowances: Allowances, now: i64) -> Result<(), Window> {
        for ((window, allowance), (end, spent)) in
            Window::ALL.into_iter().zip(allowances).zip(&mut self.0)
        {
            if now >= *end {
                (*end, *spent) = (now + window.seconds_left(now), 0.0);
            }
            if *spent + weight > allowance {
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
        let (mut quota, allowances) = (Quota::default(), [10_000.0, 5000.0, 600.0]);
        assert_eq!(quota.spend(500.0, allowances, 30), Ok(()));
        assert_eq!(quota.spend(500.0, allowances, 59), Err(Window::Minute));
        for minute in 1..10 {
            assert_eq!(quota.spend(500.0, allowances, minute * 60), Ok(()));
        }
        assert_eq!(quota.spend(1.0, allowances, 3599), Err(Window::Hour));
        for minute in 60..70 {
            assert_eq!(quota.spend(500.0, allowances, minute * 60), Ok(()));
        }
        assert_eq!(quota.spend(1.0, allowances, 7200), Err(Window::Day));
        assert_eq!(quota.spend(1.0, allowances, 86_400), Ok(()));
    }
}
