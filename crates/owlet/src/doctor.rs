//! `owlet doctor`: does what the server would, a step at a time. Each error names its remedy.

use anyhow::{Result, ensure};
use owlet_browser::{Browser, Look, Press, Selector};
use owlet_net::{Access, Network};
use tokio::time::Duration;

use crate::settings::BrowserSettings;

const PAGE: &str = "data:text/html,<button onclick=\"this.after(6 * 7)\">Check</button>";

pub async fn examine(settings: &BrowserSettings) -> Result<()> {
    let data_dir = settings.data.open()?;
    println!("ok    data folder: {}", data_dir.path().display());
    let launch = settings.launch(&data_dir)?;
    println!("ok    browser: {}", launch.program.display());
    let sandbox = launch.sandbox;
    let browser = Browser::start(launch, Network::new(Vec::new(), None)).await?;
    println!("ok    started: {}", browser.version().await?);
    match sandbox {
        true => println!("ok    sandbox: on"),
        false => {
            println!("warn  sandbox: off; unset OWL_BROWSER_SANDBOX unless you trust every page")
        }
    }
    let used = use_a_page(&browser).await;
    browser.stop().await;
    used?;
    println!("ok    loaded a page, clicked in it and read the result");
    Ok(())
}

async fn use_a_page(browser: &std::sync::Arc<Browser>) -> Result<()> {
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
