//! Signed links, which stand in for a token on a few routes.

use axum::{
    extract::Query,
    http::{StatusCode, Uri},
};
use owlet_tools::{Link, Refusal, Right, Service};

use crate::{envelope::Failure, query};

impl From<Refusal> for Failure {
    fn from(refusal: Refusal) -> Self {
        Self::new(StatusCode::FORBIDDEN, refusal)
    }
}

pub(crate) fn is_signed(uri: &Uri) -> bool {
    query::value(uri, &["sig"]).is_some()
}

pub(crate) fn checked(service: &Service, uri: &Uri, rights: &[Right]) -> Result<Link, Refusal> {
    let Query(link) = Query::try_from_uri(uri).map_err(|_| Refusal::Forged)?;
    service.check_link(&link, rights).map(|()| link)
}
