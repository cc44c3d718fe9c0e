//! Each site's robots.txt, as RFC 9309 reads it.

use std::{
    collections::{HashMap, hash_map::Entry},
    time::Duration,
};

use owlet_browser::Context;
use owlet_net::{Http, HttpOptions, HttpRequest, Jar, Tls};
use texting_robots::Robot;
use url::{Origin, Url};

const LARGEST: u64 = 500 << 10;
const LONGEST_DELAY_SECS: f32 = 10.0;

enum Rules {
    None,
    Some(Robot),
    /// The server failed to say, which counts as a no.
    Unknown,
}

#[derive(Default)]
pub(super) struct Robots(HashMap<Origin, Rules>);

impl Robots {
    /// How long to pause before loading the URL, or why it may not be loaded.
    pub async fn ask(&mut self, context: &Context, url: &Url) -> Result<Duration, &'static str> {
        let rules = match self.0.entry(url.origin()) {
            Entry::Occupied(known) => known.into_mut(),
            Entry::Vacant(place) => {
                let fetched =
                    tokio::time::timeout(Duration::from_secs(10), fetch(context, url)).await;
                // If the site cannot be reached at all, the page's own error says more.
                place.insert(fetched.unwrap_or(Some(Rules::Unknown)).unwrap_or(Rules::None))
            }
        };
        match rules {
            Rules::Unknown => Err("robots.txt could not be read"),
            Rules::Some(robot) if !robot.allowed(url.as_str()) => Err("robots.txt"),
            Rules::Some(robot) => {
                let delay = robot.delay.unwrap_or_default().min(LONGEST_DELAY_SECS);
                Ok(Duration::try_from_secs_f32(delay).unwrap_or_default())
            }
            Rules::None => Ok(Duration::ZERO),
        }
    }
}

async fn fetch(context: &Context, page: &Url) -> Option<Rules> {
    let tls = (!context.emulation().ignore_https_errors).then(Tls::default);
    let http = Http::new(
        context.egress().clone(),
        &Jar::default(),
        &HttpOptions { tls, ..Default::default() },
    )
    .ok()?;
    let mut received = http.send(&HttpRequest::get(page.join("/robots.txt").ok()?)).await.ok()?;
    Some(match received.response.status().as_u16() {
        200..300 => Rules::Some(Robot::new("Owlet", &received.body(LARGEST).await.ok()?.0).ok()?),
        429 | 500.. => Rules::Unknown,
        _ => Rules::None,
    })
}
