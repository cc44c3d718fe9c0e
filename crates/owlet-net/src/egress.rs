//! A SOCKS5 listener on loopback, in front of one gate.

use std::{
    io,
    net::{Ipv4Addr, SocketAddr},
    sync::Arc,
    time::Duration,
};

use fast_socks5::{ReplyError, Socks5Command, server::Socks5ServerProtocol};
use tokio::{
    io::copy_bidirectional_with_sizes,
    net::{TcpListener, TcpStream},
};
use tokio_util::sync::CancellationToken;

use crate::{Access, Gate, Network, domains::host_of};

const BUFFER: usize = 32 << 10;

/// Dropping it ends its connections.
pub struct Egress {
    pub gate: Arc<Gate>,
    pub address: SocketAddr,
    stop: CancellationToken,
}

impl Egress {
    /// Its gate refuses everything until that is opened.
    pub async fn listen(network: &Arc<Network>) -> io::Result<Self> {
        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).await?;
        let (address, stop) = (listener.local_addr()?, CancellationToken::new());
        network.own_ports.lock().insert(address.port());
        let gate = Arc::new(Gate::closed(network.clone()));
        tokio::spawn({
            let (gate, stop) = (gate.clone(), stop.clone());
            async move {
                stop.run_until_cancelled(accept_all(&listener, &gate, &stop)).await;
                // While the port is still ours, or this could unlist its next holder.
                gate.network.own_ports.lock().remove(&address.port());
            }
        });
        Ok(Self { gate, address, stop })
    }

    /// For the server's own requests.
    pub async fn open(network: &Arc<Network>, access: Access) -> io::Result<Arc<Self>> {
        let egress = Self::listen(network).await?;
        egress.gate.open(access);
        Ok(Arc::new(egress))
    }

    pub fn close(&self) {
        self.stop.cancel();
    }
}

impl Drop for Egress {
    fn drop(&mut self) {
        self.close();
    }
}

async fn accept_all(listener: &TcpListener, gate: &Arc<Gate>, stop: &CancellationToken) {
    loop {
        match listener.accept().await {
            Ok((client, _)) => {
                let served = gate.route().run_until_cancelled_owned(serve(client, gate.clone()));
                tokio::spawn(stop.clone().run_until_cancelled_owned(served));
            }
            // Out of descriptors, which trying again at once would not mend.
            Err(_) => tokio::time::sleep(Duration::from_millis(50)).await,
        }
    }
}

async fn serve(client: TcpStream, gate: Arc<Gate>) -> Option<()> {
    client.set_nodelay(true).ok()?;
    let greeted = Socks5ServerProtocol::accept_no_auth(client).await.ok()?;
    let (asked, command, target) = greeted.read_command().await.ok()?;
    let (host, port) = target.into_string_and_port();
    let Some(host) = host_of(&host).filter(|_| command == Socks5Command::TCPConnect) else {
        return asked.reply_error(&ReplyError::CommandNotSupported).await.ok();
    };
    let Ok(mut server) = gate.connect(&host, port).await else {
        return asked.reply_error(&ReplyError::GeneralFailure).await.ok();
    };
    let mut client = asked.reply_success((Ipv4Addr::UNSPECIFIED, 0).into()).await.ok()?;
    copy_bidirectional_with_sizes(&mut client, &mut server, BUFFER, BUFFER).await.ok().map(drop)
}
