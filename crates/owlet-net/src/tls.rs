//! Which certificates the server's own connections trust.

use std::sync::{Arc, LazyLock};

use tokio_rustls::{
    TlsConnector,
    rustls::{
        ClientConfig, RootCertStore,
        crypto::aws_lc_rs,
        pki_types::{CertificateDer, pem::PemObject},
    },
};

use crate::Error;

/// Reading them takes longer than most requests.
static SYSTEM_ROOTS: LazyLock<RootCertStore> = LazyLock::new(|| {
    let mut roots = RootCertStore::empty();
    roots.add_parsable_certificates(rustls_native_certs::load_native_certs().certs);
    roots
});

/// The system's authorities, and any that a caller has added.
#[derive(Clone, Default)]
pub struct Tls(Vec<CertificateDer<'static>>);

impl Tls {
    pub fn also_trusting(pem: &str) -> Result<Self, Error> {
        let added: Vec<_> = CertificateDer::pem_slice_iter(pem.as_bytes()).flatten().collect();
        if RootCertStore::empty().add_parsable_certificates(added.clone()).0 == 0 {
            return Err(Error::Invalid("ca_cert_path holds no certificate in PEM".to_owned()));
        }
        Ok(Self(added))
    }

    pub(crate) fn config(&self) -> Result<ClientConfig, Error> {
        let mut roots = SYSTEM_ROOTS.clone();
        roots.add_parsable_certificates(self.0.clone());
        let builder = ClientConfig::builder_with_provider(aws_lc_rs::default_provider().into());
        let builder =
            builder.with_safe_default_protocol_versions().map_err(std::io::Error::other)?;
        Ok(builder.with_root_certificates(roots).with_no_client_auth())
    }

    pub(crate) fn connector(&self) -> Result<TlsConnector, Error> {
        Ok(Arc::new(self.config()?).into())
    }
}
