//! Accepting connections, within limits on how many there are and how long they may dawdle.

use std::net::SocketAddr;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use axum::{Extension, Router};
use hyper::server::conn::http1;
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::net::{TcpListener, TcpStream};
use tokio::task::AbortHandle;

const MOST_CONNECTIONS: usize = 200;
const MOST_FROM_ONE_DEVICE: usize = 64;
const HEAD_BYTES: usize = 16 * 1024;
/// For the head of a request to arrive, and so also for an idle connection.
const HEAD_TIME: Duration = Duration::from_secs(10);
/// One that has stopped reading ends then at the latest. A page just connects again.
const LIFETIME: Duration = Duration::from_secs(30 * 60);
const AFTER_A_FAILED_ACCEPT: Duration = Duration::from_millis(100);

/// What a request knows of its connection.
#[derive(Clone)]
pub struct Connection {
    pub local: SocketAddr,
    pub peer: SocketAddr,
    pub has_shown_code: Arc<AtomicBool>,
}

/// A stranger's oldest connection gives way to a new one, so that idle ones cannot keep a guest out.
fn make_room(open: &mut Vec<(Connection, AbortHandle)>, peer: SocketAddr) -> bool {
    open.retain(|(_, task)| !task.is_finished());
    let is_same_device = |other: &Connection| other.peer.ip() == peer.ip();
    let is_at_own_limit =
        open.iter().filter(|(other, _)| is_same_device(other)).count() >= MOST_FROM_ONE_DEVICE;
    if !is_at_own_limit && open.len() < MOST_CONNECTIONS {
        return true;
    }
    let gives_way = |other: &Connection| {
        !other.has_shown_code.load(Relaxed) && (is_same_device(other) || !is_at_own_limit)
    };
    open.iter().position(|(other, _)| gives_way(other)).map(|oldest| open.remove(oldest).1.abort()).is_some()
}

async fn serve(stream: TcpStream, routes: Router) {
    let mut http = http1::Builder::new();
    http.timer(TokioTimer::new()).header_read_timeout(HEAD_TIME).max_buf_size(HEAD_BYTES);
    let serving = http.serve_connection(TokioIo::new(stream), TowerToHyperService::new(routes));
    if let Ok(Err(error)) = tokio::time::timeout(LIFETIME, serving).await {
        log::debug!("a connection ended: {error}");
    }
}

pub async fn accept_all(listener: TcpListener, routes: Router) {
    let mut open = Vec::new();
    loop {
        let accepted = listener.accept().await;
        match accepted
            .and_then(|(stream, peer)| Ok((stream.set_nodelay(true)?, stream.local_addr()?, stream, peer)))
        {
            Ok(((), local, stream, peer)) if make_room(&mut open, peer) => {
                let connection = Connection { local, peer, has_shown_code: Arc::default() };
                let task = tokio::spawn(serve(stream, routes.clone().layer(Extension(connection.clone()))));
                open.push((connection, task.abort_handle()));
            }
            Ok(_) => {}
            Err(error) => {
                log::warn!("could not accept a connection: {error}");
                tokio::time::sleep(AFTER_A_FAILED_ACCEPT).await;
            }
        }
        // Those that are waiting get their turn, however fast new ones come.
        tokio::task::yield_now().await;
    }
}
