//! The signals that ask a program to stop.

use tokio::signal::unix::{Signal, SignalKind, signal};

pub struct Signals(Signal, Signal);

impl Signals {
    pub fn listen() -> std::io::Result<Self> {
        // Once it has been listened for, a file past `ulimit -f` fails its write, not the program.
        drop(signal(SignalKind::from_raw(nix::sys::signal::Signal::SIGXFSZ as i32))?);
        Ok(Self(signal(SignalKind::terminate())?, signal(SignalKind::interrupt())?))
    }

    pub async fn next(&mut self) {
        tokio::select! {
            _ = self.0.recv() => {}
            _ = self.1.recv() => {}
        }
    }
}
