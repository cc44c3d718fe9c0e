//! `owlet doctor`: does what the server would, a step at a time. Each error names its remedy.

use std::{sync::Arc, time::Duration};

use anyhow::{Result, ensure};
use owlet_browser::{Browser, Look, Press, Selector};
use owlet_net::{Access, Network};

use crate::{settings::BrowserSettings, terminal::print};

const PAGE: &str = "data:text/html,<button onclick=\"this.after(6 * 7)\">Check</button>";

pub async fn examine(settings: &BrowserSettings) -> Result<()> {
    let data_dir = settings.data.open()?;
    print(format!("ok    data folder: {}", data_dir.path().display()))?;
    let launch = settings.launch(&data_dir)?;
    print(format!("ok    browser: {}", launch.program.display()))?;
    let sandbox = launch.sandbox;
    let browser = Browser::start(launch, Network::new(Vec::new(), None)).await?;
    print(format!("ok    started: {}", browser.version().await?))?;
    print(match sandbox {
        true => "ok    sandbox: on",
        false => "warn  sandbox: off; unset OWL_BROWSER_SANDBOX unless you trust every page",
    })?;
    let used = use_a_page(&browser).await;
    browser.stop().await;
    used?;
    Ok(print("ok    loaded a page, clicked in it and read the result")?)
}

async fn use_a_page(browser: &Arc<Browser>) -> Result<()> {
    let page = browser.new_context(Access::default()).await?.page().await?;
    page.navigate(&owlet_net::page_url(PAGE)?, None, Duration::from_secs(20)).await?;
    page.click(&Selector::parse("button"), Press::Single(Duration::ZERO)).await?;
    let view = page.observe(&Look::default()).await?.render;
    ensure!(
        view.ends_with("42"),
        "the page did not show its result; install a font (such as fonts-liberation), or a newer browser"
    );
    Ok(())
}
