//! Tells who is calling, from a static token or an RS256 JWT.

use std::{
    path::{Path, PathBuf},
    sync::Arc,
};

use axum::{
    extract::{Request, State},
    http::{HeaderMap, StatusCode, header},
    middleware::Next,
    response::Response,
};
use jsonwebtoken::{Algorithm, DecodingKey, Validation, errors::ErrorKind};
use owlet_tools::{Caller, Service};
use serde::Deserialize;
use subtle::ConstantTimeEq;

use crate::{
    envelope::Failure,
    fleet::{Fleet, PASS, Visit},
};

pub struct Auth {
    /// The operator's.
    pub token: Option<String>,
    pub jwt: Option<Jwt>,
    /// Whose nodes vouch for callers.
    pub fleet: Option<Arc<Fleet>>,
}

pub struct Jwt {
    key: DecodingKey,
    validation: Validation,
}

#[derive(Debug, thiserror::Error)]
#[error(
    "OWL_JWT_PUBLIC_KEY ({path}) {why}; it must be an RSA public key in PEM, as from `openssl pkey -in private.pem -pubout`"
)]
pub struct KeyError {
    path: PathBuf,
    why: String,
}

impl Jwt {
    pub fn new(
        key: &Path,
        issuer: Option<&str>,
        audience: Option<&str>,
        skew_secs: u64,
    ) -> Result<Self, KeyError> {
        let failed = |why: String| KeyError { path: key.to_owned(), why };
        let pem = std::fs::read(key).map_err(|cause| failed(format!("cannot be read: {cause}")))?;
        if String::from_utf8_lossy(&pem).contains("PRIVATE KEY") {
            return Err(failed("is a private key".to_owned()));
        }
        let key = DecodingKey::from_rsa_pem(&pem)
            .map_err(|cause| failed(format!("is not usable: {cause}")))?;
        let mut validation = Validation::new(Algorithm::RS256);
        validation.leeway = skew_secs;
        validation.validate_nbf = true;
        validation.validate_aud = audience.is_some();
        validation.iss = issuer.map(|issuer| [issuer.to_owned()].into());
        validation.aud = audience.map(|audience| [audience.to_owned()].into());
        // Otherwise a token could pass by leaving the claim out.
        let required = [issuer.and(Some("iss")), audience.and(Some("aud"))];
        validation.required_spec_claims.extend(required.into_iter().flatten().map(String::from));
        Ok(Self { key, validation })
    }

    fn tenant(&self, token: &str) -> Result<String, &'static str> {
        #[derive(Deserialize)]
        struct Claims {
            #[serde(default)]
            sub: String,
        }
        let decoded = jsonwebtoken::decode::<Claims>(token, &self.key, &self.validation);
        decoded.map(|it| it.claims.sub).map_err(|error| match error.kind() {
            ErrorKind::ExpiredSignature => "the JWT has expired",
            ErrorKind::ImmatureSignature => "the JWT is not valid yet",
            ErrorKind::InvalidIssuer => "the JWT has another issuer",
            ErrorKind::InvalidAudience => "the JWT has another audience",
            ErrorKind::MissingRequiredClaim(_) => "the JWT lacks exp, iss or aud",
            _ => "the token is not an RS256 JWT signed with this server's key",
        })
    }
}

impl Auth {
    pub(crate) fn identify(&self, headers: &HeaderMap) -> Result<Caller, Failure> {
        self.caller(headers).map_err(|reason| {
            tracing::info!(reason, "refused a token");
            let error = format!("{reason}; send the header `Authorization: Bearer <token>`");
            Failure::new(StatusCode::UNAUTHORIZED, error).with("reason", reason)
        })
    }

    fn caller(&self, headers: &HeaderMap) -> Result<Caller, &'static str> {
        if let Some((fleet, pass)) = self.fleet.as_ref().zip(headers.get(PASS)) {
            return fleet
                .caller_with(pass.as_bytes())
                .ok_or("the nodes differ in OWL_HTTP_TOKEN, OWL_PEERS or their clocks");
        }
        let header = headers.get(header::AUTHORIZATION).and_then(|it| it.to_str().ok());
        let bearer = header
            .and_then(|it| it.split_once(' '))
            .filter(|(scheme, _)| scheme.eq_ignore_ascii_case("bearer"));
        let token = bearer.ok_or("there is no bearer token")?.1.trim();
        if self.token.as_ref().is_some_and(|ours| ours.as_bytes().ct_eq(token.as_bytes()).into()) {
            return Ok(Caller::Operator);
        }
        self.jwt.as_ref().ok_or("the token is not this server's")?.tenant(token).map(Caller::Tenant)
    }
}

pub(crate) async fn identify(
    State((auth, service)): State<(Arc<Auth>, Arc<Service>)>,
    request: Request,
    next: Next,
) -> Result<Response, Failure> {
    let (mut parts, body) = request.into_parts();
    let caller = auth.identify(&parts.headers)?;
    let visit = Visit::new(service, caller.clone(), auth.fleet.clone(), &parts);
    parts.extensions.insert(visit);
    parts.extensions.insert(caller);
    Ok(next.run(Request::from_parts(parts, body)).await)
}

pub(crate) fn require_operator(caller: &Caller) -> Result<(), Failure> {
    let why = "this is for the operator; send the static token";
    (*caller == Caller::Operator).ok_or_else(|| Failure::new(StatusCode::UNAUTHORIZED, why))
}
