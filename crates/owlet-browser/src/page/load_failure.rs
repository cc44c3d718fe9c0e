//! Chromium's network errors, with what to do about each.

/// All that Chromium knows of a connection that the egress did not make, or gave up.
pub fn is_egress_failure(code: &str) -> bool {
    ["SOCKS_CONNECTION_FAILED", "CONNECTION_CLOSED", "CONNECTION_RESET"]
        .contains(&code.trim_start_matches("net::ERR_"))
}

pub fn explain(code: &str) -> String {
    let hint = match code.trim_start_matches("net::ERR_") {
        "UNSAFE_PORT" => "Chromium never connects to that port; use another",
        "UNSAFE_REDIRECT" => "the site redirects to a kind of URL that is not allowed",
        code if code.starts_with("BLOCKED_BY_CLIENT") => {
            "a network rule blocks it; see browser_get_network_rules"
        }
        "ABORTED" => "the server sent no page, or the current one refused to be left",
        code if code.starts_with("CERT_") => {
            "the site's certificate is not trusted; for a test site, create the context with \
             ignore_https_errors"
        }
        _ => "check the URL, and that the server can reach it",
    };
    format!("{code}: {hint}")
}
