//! Marks that show in screenshots, and never in a view.

use super::Page;
use crate::{Result, Selector};

impl Page {
    pub async fn highlight(
        &self,
        selector: &Selector,
        border: &str,
        background: &str,
    ) -> Result<()> {
        let element = self.element(selector).await?;
        self.ask_about(&element, "highlight", (element.id, border, background)).await
    }

    pub async fn show_grid(&self, rows: u32, columns: u32, line: &str, text: &str) -> Result<()> {
        self.ask(&self.main_world().await?, "the page", "showGrid", (rows, columns, line, text))
            .await
    }
}
