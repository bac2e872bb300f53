//! Starting and stopping the server, and all that the table's keeper does with it. Nothing here waits for a phone.

use std::io;
use std::net::{IpAddr, SocketAddr, TcpListener};
use std::sync::{Arc, mpsc};
use std::thread::JoinHandle;
use std::time::{Duration, SystemTime};

use qrcode::{EcLevel, QrCode};
use tokio::sync::oneshot;

use super::addresses::own_addresses;
use super::hub::{Asked, Hub, Presence, Published, secret};
use super::sight::Seating;
use super::{connections, routes};
use crate::document::AnyTable;
use crate::messages::{Language, Say, tr};
use crate::storage::phone_keys::{Keys, KeysFile};
use crate::support::logging::OrLog;
use crate::support::mutex::lock;

const BETWEEN_TRIES_TO_SAVE: Duration = Duration::from_secs(1);
/// They draw the cards' images.
const PAINTING_THREADS: usize = 2;

#[derive(Debug)]
pub enum ServeError {
    /// It is free play, or there are only bots.
    NoHands,
    Listen(SocketAddr, io::Error),
}

impl Say for ServeError {
    fn say(&self, lang: Language) -> String {
        match self {
            Self::NoHands => tr!(lang, "phones-no-hands"),
            Self::Listen(address, why) => {
                tr!(lang, "phones-cannot-listen", address = address.to_string(), why = why.to_string())
            }
        }
    }
}

/// A table, and what waits until it is on the disk and says whether it got there.
type Publication = (Arc<Published>, Box<dyn Fn() -> bool + Send>);

/// It listens until it is dropped.
pub struct Server {
    hub: Arc<Hub>,
    address: SocketAddr,
    state: u64,
    publications: mpsc::Sender<Publication>,
    running: Option<(oneshot::Sender<()>, JoinHandle<()>)>,
}

/// With port 0, the last one is tried first, where phones from before a restart are looking.
fn listen(address: SocketAddr, last_port: u16) -> io::Result<TcpListener> {
    let as_before =
        SocketAddr::new(address.ip(), if address.port() == 0 { last_port } else { address.port() });
    let listener = TcpListener::bind([as_before, address].as_slice())?;
    listener.set_nonblocking(true).map(|()| listener)
}

fn publish_when_saved(hub: &Hub, publications: &mpsc::Receiver<Publication>) {
    let mut waiting = publications.recv().ok();
    while let Some((published, is_saved)) = waiting.take() {
        waiting = if is_saved() {
            hub.published.send_replace(Some(published));
            publications.recv().ok()
        } else {
            match publications.recv_timeout(BETWEEN_TRIES_TO_SAVE) {
                Err(mpsc::RecvTimeoutError::Timeout) => Some((published, is_saved)),
                newer => newer.ok(),
            }
        };
    }
}

impl Server {
    /// Phones see nothing before the first [`Self::publish`]. `wake` is called when there is news for the keeper.
    pub fn start(
        address: SocketAddr,
        seating: Seating,
        (file, keeps_code): (KeysFile, bool),
        wake: impl Fn() + Send + Sync + 'static,
    ) -> Result<Self, ServeError> {
        let start = || {
            let is_usable = |keys: &Keys| {
                keys.seats.len() == seating.0.len()
                    && keys.code.len() == 32
                    && keys.code.bytes().all(|digit| digit.is_ascii_hexdigit())
            };
            let fresh = Keys { code: secret()?, seats: vec![None; seating.0.len()], port: 0 };
            let keys = file.read().filter(|keys| keeps_code && is_usable(keys)).unwrap_or(fresh);
            let listener = listen(address, keys.port)?;
            let address = listener.local_addr()?;
            let hub =
                Arc::new(Hub::new(Keys { port: address.port(), ..keys }, file, seating, Box::new(wake)));
            Self::run(hub, listener, address)
        };
        start().map_err(|error| ServeError::Listen(address, error))
    }

    fn run(hub: Arc<Hub>, listener: TcpListener, address: SocketAddr) -> io::Result<Self> {
        let runtime = tokio::runtime::Builder::new_current_thread()
            .enable_all()
            .max_blocking_threads(PAINTING_THREADS)
            .build()?;
        let listener = runtime.block_on(async { tokio::net::TcpListener::from_std(listener) })?;
        runtime.spawn(connections::accept_all(listener, routes::all(hub.clone())));
        let ((stop, stopped), (publications, to_publish), shared) =
            (oneshot::channel(), mpsc::channel(), hub.clone());
        std::thread::Builder::new().spawn(move || publish_when_saved(&shared, &to_publish))?;
        let thread = std::thread::Builder::new().spawn(move || {
            _ = runtime.block_on(stopped);
            runtime.shutdown_background();
        })?;
        // By the clock, so that a move from before a restart is stale after it.
        let state = SystemTime::UNIX_EPOCH.elapsed().map_or(0, |time| time.as_millis() as u64);
        Ok(Self { hub, address, state, publications, running: Some((stop, thread)) })
    }

    /// Call it after every change. Phones get the table once `is_saved`, which may wait, has said yes.
    pub fn publish(&mut self, table: AnyTable, is_saved: impl Fn() -> bool + Send + 'static) {
        self.state += 1;
        self.publications
            .send((Published::new(self.state, table), Box::new(is_saved)))
            .or_log("publish the table");
    }

    /// The next move that was chosen at the table as it is now. Those from an earlier one are refused.
    pub fn next_move(&self) -> Option<Asked> {
        let mut waiting = lock(&self.hub.asked);
        std::iter::from_fn(|| waiting.pop_front()).find(|asked| asked.state == self.state)
    }

    pub fn seating(&self) -> &Seating {
        &self.hub.seating
    }

    pub fn presence(&self) -> Vec<Presence> {
        self.hub.presence()
    }

    pub fn free_seat(&self, seat: usize) {
        self.hub.free_seat(seat);
    }

    pub fn ip(&self) -> IpAddr {
        self.address.ip()
    }

    pub fn link(&self) -> String {
        let ip = if self.ip().is_unspecified() { own_addresses()[0].ip.into() } else { self.ip() };
        format!("http://{}/{}/", SocketAddr::new(ip, self.address.port()), self.hub.code)
    }

    pub fn qr_code(&self) -> QrCode {
        QrCode::with_error_correction_level(self.link(), EcLevel::L)
            .expect("a link is far shorter than a code can hold")
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        if let Some((stop, thread)) = self.running.take() {
            drop(stop);
            thread.join().or_log("stop the server");
        }
    }
}
