//! Signed links, which stand in for a token on a few routes.

use axum::{
    extract::Query,
    http::{StatusCode, Uri},
};
use owlet_tools::{Link, Refusal, Right, Service};

use crate::envelope::Failure;

impl From<Refusal> for Failure {
    fn from(refusal: Refusal) -> Self {
        Self::new(StatusCode::FORBIDDEN, refusal)
    }
}

pub(crate) fn is_signed(uri: &Uri) -> bool {
    uri.query().is_some_and(|query| query.split('&').any(|it| it.starts_with("sig=")))
}

pub(crate) fn checked(service: &Service, uri: &Uri, rights: &[Right]) -> Result<Link, Refusal> {
    let Query(link) = Query::try_from_uri(uri).map_err(|_| Refusal::Forged)?;
    service.check_link(&link, rights).map(|()| link)
}
