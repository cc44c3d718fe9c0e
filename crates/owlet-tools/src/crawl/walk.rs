//! Loads a crawl's pages, breadth first, in hidden tabs of its context.

use std::{
    collections::{HashSet, VecDeque},
    sync::Arc,
    time::Duration,
};

use owlet_browser::{Context, Error, HiddenTab, MarkdownStyle, Page, WaitUntil};
use parking_lot::Mutex;
use tokio::{
    sync::Semaphore,
    time::{Instant, sleep_until, timeout},
};
use url::Url;

use super::{
    Crawl, Excluded, Format, Visit,
    frontier::{Frontier, Verdict, without_anchor},
    loading::Loading,
    robots::Robots,
};

const TABS: usize = 4;
/// Pages are taken in order, so that a crawl is the same each time. This many may be ahead of a slow one.
const LOOK_AHEAD: usize = 64;
const MOST_EXCLUDED: usize = 1000;

struct Tabs {
    free: Semaphore,
    spare: Mutex<Vec<HiddenTab>>,
}

type Links = Vec<(String, String)>;

impl Crawl {
    pub(super) async fn walk(&self, context: &Arc<Context>, most_bytes: u64) -> Result<(), String> {
        let plan = &self.plan;
        let tabs = Tabs { free: Semaphore::new(TABS), spare: Mutex::default() };
        let (mut frontier, mut robots) = (Frontier::new(plan), Robots::default());
        let mut queue = VecDeque::from([(plan.start.clone(), 0)]);
        let mut loading = Loading::default();
        let (mut loaded, mut bytes, mut next_turn) = (HashSet::new(), 0, Instant::now());
        loop {
            while loading.len() < LOOK_AHEAD
                && loaded.len() + loading.len() < plan.most_pages
                && let Some((url, depth)) = queue.pop_front()
            {
                let asked = if plan.respects_robots {
                    loading.during(robots.ask(context, &url)).await
                } else {
                    Ok(Duration::ZERO)
                };
                match asked {
                    Err(reason) => self.exclude(&url, reason),
                    Ok(delay) => {
                        let at = next_turn.max(Instant::now());
                        next_turn = at + delay;
                        loading.push(self.visit(context, &tabs, url, depth, at));
                    }
                }
            }
            self.state.lock().planned =
                (loaded.len() + loading.len() + queue.len()).min(plan.most_pages);
            let Some((asked, visit, links)) = loading.next().await else { break };
            let url = Url::parse(&visit.url).map_or(asked.clone(), without_anchor);
            if visit.depth == 0 {
                frontier.adopt(&url);
            } else if url != asked {
                match frontier.judge(url.as_str(), "") {
                    Verdict::Follow(_) => {}
                    Verdict::Exclude(url, reason) => {
                        self.exclude(&url, reason);
                        continue;
                    }
                    Verdict::Skip => continue,
                }
            }
            if plan.respects_robots
                && url != asked
                && let Err(reason) = loading.during(robots.ask(context, &url)).await
            {
                self.exclude(&url, reason);
                continue;
            }
            if !loaded.insert(url) {
                continue;
            }
            // The result has more in it than the pages' text.
            bytes += visit.content.len() as u64 + 2000;
            if bytes > most_bytes {
                return Err("it reached OWL_MAX_RESULT_MB; crawl the rest apart".to_owned());
            }
            for (link, text) in links.iter().filter(|_| visit.depth < plan.depth) {
                match frontier.judge(link, text) {
                    Verdict::Follow(url) if queue.len() < plan.most_pages + MOST_EXCLUDED => {
                        queue.push_back((url, visit.depth + 1))
                    }
                    Verdict::Exclude(url, reason) => self.exclude(&url, reason),
                    Verdict::Follow(_) | Verdict::Skip => {}
                }
            }
            self.state.lock().pages.push(visit);
        }
        match self.state.lock().pages.first() {
            None => Err("robots.txt excludes the first page; for a site of your own, pass respect_robots:false".to_owned()),
            Some(first) => first.error.clone().map_or(Ok(()), Err),
        }
    }

    fn exclude(&self, url: &Url, reason: &'static str) {
        let excluded = &mut self.state.lock().excluded;
        if excluded.len() < MOST_EXCLUDED {
            excluded.push(Excluded { url: owlet_net::without_password(url.as_str()), reason });
        }
    }

    async fn visit(
        &self,
        context: &Arc<Context>,
        tabs: &Tabs,
        url: Url,
        depth: u32,
        at: Instant,
    ) -> (Url, Visit, Links) {
        sleep_until(at).await;
        let _turn = tabs.free.acquire().await;
        let mut visit =
            Visit { url: owlet_net::without_password(url.as_str()), depth, ..Visit::default() };
        self.state.lock().current_url = visit.url.clone();
        let mut read = self.read_in_a_tab(context, tabs, &url, &mut visit).await;
        // That is no fault of the page.
        if read.as_ref().is_err_and(|error| error.is_browser_gone()) {
            read = self.read_in_a_tab(context, tabs, &url, &mut visit).await;
        }
        let links =
            read.inspect_err(|error| visit.error = Some(error.to_string())).unwrap_or_default();
        (url, visit, links)
    }

    async fn read_in_a_tab(
        &self,
        context: &Arc<Context>,
        tabs: &Tabs,
        url: &Url,
        visit: &mut Visit,
    ) -> Result<Links, Error> {
        context.recover().await?;
        let spare =
            std::iter::from_fn(|| tabs.spare.lock().pop()).find(|tab| !tab.0.url().is_empty());
        let tab = match spare {
            Some(tab) => tab,
            None => {
                let tab = context.hidden_tab().await?;
                tab.0.copy_session().await?;
                tab
            }
        };
        let limit = self.plan.page_timeout;
        let late = |_| Error::NavigationTimeout {
            url: owlet_net::without_password(url.as_str()),
            goal: "load",
            ms: limit.as_millis(),
        };
        let links = timeout(limit, self.read(&tab.0, url, visit)).await.map_err(late)??;
        // A tab that failed may be hung, so it is closed instead.
        tabs.spare.lock().push(tab);
        Ok(links)
    }

    async fn read(&self, page: &Page, url: &Url, visit: &mut Visit) -> Result<Links, Error> {
        visit.http_status =
            page.navigate(url, Some(WaitUntil::Commit), Duration::MAX).await?.http_status;
        if let Some(status @ 400..) = visit.http_status {
            visit.error = Some(format!("the server answered {status}"));
            return Ok(Vec::new());
        }
        let style =
            MarkdownStyle { links: true, images: self.plan.has_images, main_content: false };
        visit.content = match self.plan.format {
            Format::Text => page.texts(None).await?.concat(),
            Format::Markdown | Format::Json => page.markdown(style).await?,
        };
        let description = page.meta_tags().await?["description"].take();
        visit.description = description
            .as_str()
            .unwrap_or_default()
            .split_whitespace()
            .collect::<Vec<_>>()
            .join(" ");
        let info = page.info().await?;
        (visit.url, visit.title) = (info.url, info.title);
        page.links().await
    }
}
