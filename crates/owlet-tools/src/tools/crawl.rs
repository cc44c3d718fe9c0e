//! Crawling a site in the background.

use owlet_net::UrlPattern;

use crate::crawl::{Crawl, Format, Harvest, Plan, Progress};

use super::prelude::*;

pub fn register(tools: &mut Registry) {
    tools
        .add::<ExtractSite>()
        .add::<ExtractSiteProgress>()
        .add::<ExtractSiteResult>()
        .add::<ExtractSiteCancel>();
}

/// Starts crawling a site with this context's login, a few pages at a time, and returns a `job_id`
/// at once. It keeps to robots.txt, and follows no link that seems to log out or delete.
#[derive(Deserialize, ToSchema)]
struct ExtractSite {
    url: String,
    /// How many links deep; 2 by default.
    #[schema(maximum = 100)]
    depth: Option<u32>,
    /// 5 by default.
    #[schema(minimum = 1, maximum = 10000)]
    max_pages: Option<usize>,
    /// Follow links to other hosts too.
    follow_external: Option<bool>,
    /// markdown by default.
    output_format: Option<Format>,
    /// true by default.
    include_images: Option<bool>,
    /// Add each page's title and description; true by default.
    include_metadata: Option<bool>,
    /// Parts of URLs to skip, or globs such as */admin/*.
    exclude_patterns: Option<Vec<String>>,
    /// Milliseconds; 10000 by default.
    #[schema(minimum = 1, maximum = 600000)]
    timeout_per_page: Option<u64>,
    /// false is for a site of your own.
    respect_robots: Option<bool>,
}

impl Tool for ExtractSite {
    const SPEC: Spec = Spec::new("browser_extract_site").leaves_page();
    type On = Page;
    type Output = Started;

    async fn run(self, _: &Page, call: &Call) -> Result<Started> {
        let start = Some(call.page_url(&self.url).await?).filter(|url| url.has_host());
        let excluded = self
            .exclude_patterns
            .iter()
            .flatten()
            .filter(|it| !it.is_empty())
            .map(|it| UrlPattern::new(it));
        let plan = Plan {
            start: start.ok_or_else(|| ToolError::invalid("url", "it must be http or https"))?,
            depth: self.depth.unwrap_or(2),
            most_pages: self.max_pages.unwrap_or(5),
            follows_external: self.follow_external == Some(true),
            format: self.output_format.unwrap_or(Format::Markdown),
            has_images: self.include_images != Some(false),
            has_metadata: self.include_metadata != Some(false),
            excluded: excluded
                .collect::<Result<_, _>>()
                .map_err(|why| ToolError::invalid("exclude_patterns", why))?,
            page_timeout: millis(self.timeout_per_page, 10_000),
            respects_robots: self.respect_robots != Some(false),
        };
        Ok(Started { job_id: Crawl::start(plan, call)? })
    }
}

#[derive(Serialize, ToSchema)]
struct Started {
    job_id: String,
}

/// How far a crawl has come.
#[derive(Deserialize, ToSchema)]
struct ExtractSiteProgress {
    /// From browser_extract_site.
    job_id: String,
}

impl Tool for ExtractSiteProgress {
    const SPEC: Spec = Spec::new("browser_extract_site_progress").ends_work();
    type On = Server;
    type Output = Progress;

    async fn run(self, _: &Server, call: &Call) -> Result<Progress> {
        Ok(call.service.crawls.get(&call.caller, &self.job_id)?.value.progress())
    }
}

/// What a crawl found, once it has ended or been cancelled, with the pages that failed and the URLs
/// that it left out.
#[derive(Deserialize, ToSchema)]
struct ExtractSiteResult {
    /// From browser_extract_site.
    job_id: String,
}

impl Tool for ExtractSiteResult {
    const SPEC: Spec = Spec::new("browser_extract_site_result").ends_work();
    type On = Server;
    type Output = Harvest;

    async fn run(self, _: &Server, call: &Call) -> Result<Harvest> {
        call.service.crawls.get(&call.caller, &self.job_id)?.value.harvest()
    }
}

/// Stops a crawl. What it has so far is kept.
#[derive(Deserialize, ToSchema)]
struct ExtractSiteCancel {
    /// From browser_extract_site.
    job_id: String,
}

impl Tool for ExtractSiteCancel {
    const SPEC: Spec = Spec::new("browser_extract_site_cancel").ends_work();
    type On = Server;
    type Output = Done;

    async fn run(self, _: &Server, call: &Call) -> Result<Done> {
        call.service.crawls.get(&call.caller, &self.job_id)?.value.cancel();
        Ok(done("The crawl has ended"))
    }
}
