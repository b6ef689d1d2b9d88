//! Work that waits on the network, done away from any screen.

use futures::channel::oneshot;

use crate::platform::{self, MaybeSend};

/// What an errand will bring back. Dropping it does not call the errand off.
pub struct Pending<T>(oneshot::Receiver<T>);

impl<T: MaybeSend + 'static> Pending<T> {
    /// `wake` is called, from any thread, once the answer is in.
    pub fn start(
        errand: impl Future<Output = T> + MaybeSend + 'static,
        wake: impl FnOnce() + MaybeSend + 'static,
    ) -> Self {
        let (bring, answer) = oneshot::channel();
        platform::spawn_errand(async move {
            if bring.send(errand.await).is_ok() {
                wake();
            }
        });
        Self(answer)
    }
}

impl<T> Pending<T> {
    /// The answer, once.
    pub fn take(&mut self) -> Option<T> {
        self.0.try_recv().ok().flatten()
    }
}
