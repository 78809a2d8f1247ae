//! A service's allowances, counted by weight from each UTC minute, hour and day.

/// For a day, an hour and a minute.
pub(crate) type Allowances = [f64; 3];

/// A request that weighs more than this may only use [`HEAVY_SHARE`] of each allowance, so that years of data
/// for one caller leave room for everyone's ordinary days.
const HEAVY: f64 = 10.0;
const HEAVY_SHARE: f64 = 0.75;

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
    /// The window that has no room for `weight`, once `ahead` ordinary requests like it have gone first.
    pub fn full(
        &mut self,
        weight: f64,
        ahead: usize,
        allowances: Allowances,
        now: i64,
    ) -> Option<Window> {
        let kept = if weight > HEAVY { 1.0 - HEAVY_SHARE } else { 0.0 };
        let (left, needed) =
            (self.left(allowances, now), weight + weight.min(HEAVY) * ahead as f64);
        (0..3).find(|&at| needed > left[at] - allowances[at] * kept).map(|at| Window::ALL[at])
    }

    /// Books `weight`, or names the window that has no room for it.
    pub fn spend(&mut self, weight: f64, allowances: Allowances, now: i64) -> Result<(), Window> {
        self.full(weight, 0, allowances, now).map_or(Ok(()), Err)?;
        self.0.iter_mut().for_each(|(_, spent)| *spent += weight);
        Ok(())
    }

    pub fn refund(&mut self, weight: f64) {
        self.0.iter_mut().for_each(|(_, spent)| *spent = (*spent - weight).max(0.0));
    }

    pub fn left(&mut self, allowances: Allowances, now: i64) -> Allowances {
        std::array::from_fn(|at| {
            let end = now + Window::ALL[at].seconds_left(now);
            // Not `<`: the clock may have been set back.
            if self.0[at].0 != end {
                self.0[at] = (end, 0.0);
            }
            allowances[at] - self.0[at].1
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_window_refuses_until_it_ends() {
        let (mut quota, allowances) = (Quota::default(), [100.0, 50.0, 6.0]);
        assert_eq!(
            [2, 3].map(|ahead| quota.full(2.0, ahead, allowances, 0)),
            [None, Some(Window::Minute)]
        );
        assert_eq!(quota.spend(5.0, allowances, 30), Ok(()));
        assert_eq!(quota.spend(5.0, allowances, 59), Err(Window::Minute));
        for minute in 1..10 {
            assert_eq!(quota.spend(5.0, allowances, minute * 60), Ok(()));
        }
        assert_eq!(quota.spend(1.0, allowances, 3599), Err(Window::Hour));
        for minute in 60..70 {
            assert_eq!(quota.spend(5.0, allowances, minute * 60), Ok(()));
        }
        assert_eq!(quota.spend(1.0, allowances, 7200), Err(Window::Day));
        assert_eq!(quota.spend(1.0, allowances, 86_400), Ok(()));
    }

    #[test]
    fn heavy_requests_leave_room_and_a_clock_set_back_still_resets() {
        let (mut quota, allowances) = (Quota::default(), [10_000.0, 5000.0, 600.0]);
        let mut spend = |weight, now| quota.spend(weight, allowances, now).is_ok();
        assert_eq!([450.0, 11.0, 10.0].map(|weight| spend(weight, 90_000)), [true, false, true]);
        assert!(spend(450.0, 3600) && spend(450.0, 3660));
    }
}
