//! A timer that can be asked again after it has rung. In a browser, a bare `Delay` throws then.

use std::task::Context;
use std::time::Duration;

use futures::FutureExt;
use futures::future::{Either, select};
use futures_timer::Delay;

pub(crate) struct Timer(Option<Delay>);

impl Timer {
    pub(crate) fn new(wait: Duration) -> Self {
        Self(Some(Delay::new(wait)))
    }

    pub(crate) fn has_rung(&mut self, cx: &mut Context) -> bool {
        self.0.take_if(|delay| delay.poll_unpin(cx).is_ready());
        self.0.is_none()
    }
}

/// `None` if `work` takes longer than `limit`.
pub(crate) async fn within<T>(limit: Duration, work: impl Future<Output = T>) -> Option<T> {
    match select(std::pin::pin!(work), Delay::new(limit)).await {
        Either::Left((done, _)) => Some(done),
        Either::Right(_) => None,
    }
}
