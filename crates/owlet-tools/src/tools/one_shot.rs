//! Fetching one page, or one search, in a context that lasts for the call.

use owlet_browser::{Area, Cleaning, MarkdownStyle, Picture, WaitUntil};
use owlet_net::{Access, host_of};

use super::proxy::ProxyChoice;
use crate::templates::Template;

use super::prelude::*;

pub fn register(tools: &mut Registry) {
    tools.add::<Go>().add::<Search>();
}

fn access(call: &Call, use_tor: Option<bool>) -> Result<Access> {
    Ok(Access {
        proxy: ProxyChoice { use_tor, ..ProxyChoice::default() }.resolve(call, None)?,
        ..call.access()
    })
}

/// Loads a page in a fresh context and returns it as HTML, text, Markdown or a PNG in base64.
#[derive(Deserialize, ToSchema)]
struct Go {
    url: String,
    /// html by default.
    output: Option<Output>,
    /// By default: until the page has rendered.
    wait_until: Option<WaitUntil>,
    /// Milliseconds; 20000 by default.
    timeout: Option<u64>,
    /// Go through the Tor proxy that the server's settings name.
    use_tor: Option<bool>,
    /// Scale the picture down until neither side has more pixels.
    #[schema(minimum = 16, maximum = 32000)]
    max_size: Option<u32>,
}

impl Tool for Go {
    const SPEC: Spec = Spec::new("browser_go").on(Reach::NodeWithRoom);
    type On = Server;
    type Output = String;

    fn waits(&self) -> Duration {
        millis(self.timeout, 0)
    }

    async fn run(self, _: &Server, call: &Call) -> Result<String> {
        let url = owlet_net::page_url(&self.url)?;
        let (context, _seat) = call.open_context(access(call, self.use_tor)?, true).await?;
        context.gate().name(&url).await;
        let page = context.page().await?;
        let picture = Picture { longest_side: self.max_size, ..Picture::default() };
        let fetch = async {
            let limit = call.timeout(self.timeout, 20_000);
            if page.navigate(&url, self.wait_until, limit).await?.download.is_some() {
                return Err(ToolError::Failed(
                    "the URL is a file, and no page; use http_download".into(),
                ));
            }
            if page.url() == "about:blank" && url.scheme() != "about" {
                return Err(ToolError::Failed(
                    "the site did not answer in time; raise timeout".into(),
                ));
            }
            Ok(match self.output.unwrap_or(Output::Html) {
                Output::Html => page.html(None, Cleaning::None).await?.concat(),
                Output::Text => page.texts(None).await?.concat(),
                Output::Markdown => {
                    page.markdown(MarkdownStyle { links: true, images: true, main_content: false })
                        .await?
                }
                Output::PngView => page.screenshot(&Area::Viewport, picture).await?,
                Output::PngFull => page.screenshot(&Area::FullPage, picture).await?,
            })
        };
        page.watched(fetch).await
    }
}

#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
enum Output {
    Html,
    Text,
    Markdown,
    PngView,
    PngFull,
}

/// Searches the web in a fresh context. `data.results` has a title, URL and snippet for each.
#[derive(Deserialize, ToSchema)]
struct Search {
    query: String,
    /// duckduckgo by default.
    provider: Option<Provider>,
    /// From 1.
    #[schema(minimum = 1, maximum = 100)]
    page: Option<u32>,
    /// Go through the Tor proxy that the server's settings name.
    use_tor: Option<bool>,
}

impl Tool for Search {
    const SPEC: Spec = Spec::new("browser_search").on(Reach::NodeWithRoom);
    type On = Server;
    type Output = Value;

    async fn run(self, _: &Server, call: &Call) -> Result<Value> {
        let (config, number) = (&call.service.config, self.page.unwrap_or(1));
        let (pattern, name) = match self.provider {
            Some(Provider::Google) => (&config.google_search_url, "google_search"),
            Some(Provider::Duckduckgo) | None => (&config.search_url, "duckduckgo_search"),
        };
        let url = search_url(pattern, &self.query, number)?;
        let endpoint = url.host_str().and_then(host_of).zip(url.port_or_known_default());
        let (context, _seat) =
            call.open_context(Access { endpoint, ..access(call, self.use_tor)? }, true).await?;
        let (tab, template) = (context.page().await?, Template::named(name).ok_or(ToolError::Bug)?);
        let mut data = tab.watched(results(&tab, &url, template)).await?;
        data["query"] = self.query.into();
        // Owl's clients expect the field, which not every template has.
        data["next_page"] = data["next_page"].take();
        Ok(json!({ "template": template.name, "version": template.version, "data": data }))
    }
}

#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "lowercase")]
enum Provider {
    Duckduckgo,
    Google,
}

fn search_url(pattern: &str, query: &str, page: u32) -> Result<url::Url> {
    let encoded: String = url::form_urlencoded::byte_serialize(query.as_bytes()).collect();
    let filled = pattern
        .replace("{page}", &page.to_string())
        .replace("{offset}", &((page - 1) * 10).to_string());
    let mut url = owlet_net::page_url(&filled.replace("{query}", &encoded))?;
    if !pattern.contains("{query}") {
        url.query_pairs_mut().append_pair("q", query);
    }
    Ok(url)
}

/// By the provider's template, or else as any list of links. No results must mean that there are none.
async fn results(page: &Page, url: &url::Url, template: &Template) -> Result<Value> {
    let status = page
        .navigate(url, Some(WaitUntil::Domcontentloaded), Duration::from_secs(20))
        .await?
        .http_status;
    let mut data = page.apply_template(&template.fields, None).await?;
    if data["results"][0].is_null() {
        if page.captcha().await?.is_some() || status != Some(200) {
            let why = "the search provider refused or challenged the request; try later, or set OWL_SEARCH_URL";
            return Err(ToolError::Failed(why.into()));
        }
        let general = page.general_data(None).await?;
        let items =
            general["items"].as_array().into_iter().flatten().filter(|it| it["link"].is_string());
        let result = |it: &Value| json!({ "title": it["title"], "url": it["link"], "snippet": it["description"], "displayed_url": it["link"] });
        data["results"] = items.map(result).collect();
    }
    Ok(data)
}
