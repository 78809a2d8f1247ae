//! The clients' connections. There are only so many, and the oldest idle one makes way for a new one.

use std::{collections::VecDeque, sync::Arc, time::Duration};

use axum::Router;
use hyper::server::conn::http1;
use hyper_util::{
    rt::{TokioIo, TokioTimer},
    service::TowerToHyperService,
};
use tokio::{
    net::{TcpListener, TcpStream},
    sync::{OwnedSemaphorePermit, Semaphore},
    time::{sleep, timeout},
};
use tokio_io_timeout::TimeoutWriter;
use tokio_util::sync::CancellationToken;

use super::guard::CLIENT_PATIENCE;

/// With our own requests and files, this stays under the usual limit of 1,024 descriptors.
const MAX_CONNECTIONS: u32 = 768;
const MOMENT: Duration = Duration::from_millis(5);

pub(crate) struct Connections {
    slots: Arc<Semaphore>,
    /// Oldest first. Each closes its connection once no request is under way on it.
    dismissals: VecDeque<CancellationToken>,
}

impl Connections {
    pub fn new() -> Self {
        Self {
            slots: Arc::new(Semaphore::new(MAX_CONNECTIONS as usize)),
            dismissals: VecDeque::new(),
        }
    }

    pub async fn serve(&mut self, listener: TcpListener, router: Router) {
        loop {
            let slot = timeout(MOMENT, self.slots.clone().acquire_owned()).await;
            if let Ok(Ok(slot)) = slot {
                match listener.accept().await {
                    Ok((stream, _)) => {
                        self.start(stream, router.clone(), slot);
                        continue;
                    }
                    // The system's limit on descriptors is lower than ours, most likely.
                    Err(_) => sleep(MOMENT).await,
                }
            }
            // Several at once, or a crowd of idle ones would let newcomers in only slowly.
            self.dismissals.drain(..self.dismissals.len().min(16)).for_each(|it| it.cancel());
        }
    }

    /// Lets the requests that are under way finish.
    pub async fn close(self) {
        self.dismissals.iter().for_each(CancellationToken::cancel);
        let _ = self.slots.acquire_many(MAX_CONNECTIONS).await;
    }

    fn start(&mut self, stream: TcpStream, router: Router, slot: OwnedSemaphorePermit) {
        let dismissal = CancellationToken::new();
        self.dismissals.retain(|it| !it.is_cancelled());
        self.dismissals.push_back(dismissal.clone());
        // Without this, each small event waits 40 ms for an acknowledgement.
        let _ = stream.set_nodelay(true);
        let mut stream = TimeoutWriter::new(stream);
        stream.set_timeout(Some(CLIENT_PATIENCE));
        let connection = http1::Builder::new()
            .timer(TokioTimer::new())
            .header_read_timeout(CLIENT_PATIENCE)
            .max_buf_size(64 << 10)
            .serve_connection(TokioIo::new(Box::pin(stream)), TowerToHyperService::new(router));
        tokio::spawn(async move {
            let (mut connection, _slot) = (std::pin::pin!(connection), slot);
            if dismissal.run_until_cancelled(connection.as_mut()).await.is_none() {
                connection.as_mut().graceful_shutdown();
                let _ = connection.await;
            }
            dismissal.cancel();
        });
    }
}
