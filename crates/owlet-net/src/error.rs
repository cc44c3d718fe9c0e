//! Why a request of the server's own failed.

use crate::Unreached;

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error(transparent)]
    Unreached(#[from] Unreached),
    #[error("{0}")]
    Transfer(String),
    #[error("{0}")]
    Invalid(String),
    #[error(transparent)]
    Store(#[from] owlet_store::Error),
}

impl From<std::io::Error> for Error {
    fn from(error: std::io::Error) -> Self {
        Self::Transfer(format!("the transfer failed: {error}; try again"))
    }
}
