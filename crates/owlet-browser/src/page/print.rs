//! The page as a PDF.

use owlet_cdp::protocol::{
    io::{CloseParams, ReadParams},
    page::{PrintToPdfParams, PrintToPdfTransferMode},
};
use owlet_store::{Draft, Kept};
use serde::Deserialize;
use utoipa::ToSchema;

use super::Page;
use crate::{Error, Result, bytes_of};

#[derive(Clone, Copy, Debug, Deserialize, ToSchema)]
pub enum Paper {
    A3,
    A4,
    A5,
    Letter,
    Legal,
    Tabloid,
}

pub struct Printing {
    /// With none, the size that the page's CSS asks for, or else A4.
    pub paper: Option<Paper>,
    pub is_landscape: bool,
    pub has_backgrounds: bool,
    pub scale: Option<f64>,
    pub pages: Option<String>,
}

impl Page {
    pub async fn print(&self, printing: Printing, mut draft: Draft) -> Result<Kept> {
        self.main_world().await?;
        let inches = match printing.paper.unwrap_or(Paper::A4) {
            Paper::A3 => (11.69, 16.54),
            Paper::A4 => (8.27, 11.69),
            Paper::A5 => (5.83, 8.27),
            Paper::Letter => (8.5, 11.0),
            Paper::Legal => (8.5, 14.0),
            Paper::Tabloid => (11.0, 17.0),
        };
        let printed = self.send(PrintToPdfParams {
            paper_width: Some(inches.0),
            paper_height: Some(inches.1),
            prefer_css_page_size: Some(printing.paper.is_none()),
            landscape: Some(printing.is_landscape),
            print_background: Some(printing.has_backgrounds),
            scale: printing.scale,
            generate_tagged_pdf: Some(true),
            page_ranges: printing.pages,
            transfer_mode: Some(PrintToPdfTransferMode::ReturnAsStream),
            ..Default::default()
        });
        let stream = match printed.await {
            Err(Error::Protocol(owlet_cdp::Error::Refused { message, .. })) => {
                return Err(Error::Invalid(format!(
                    "the page cannot be printed like that: {message}"
                )));
            }
            printed => printed?.stream.ok_or(Error::DocumentGone)?,
        };
        loop {
            let piece = self
                .send(ReadParams { size: Some(1 << 20), ..ReadParams::new(stream.clone()) })
                .await?;
            draft.write(&bytes_of(&piece)?).await?;
            if piece.eof {
                self.session.tell(CloseParams::new(stream));
                return Ok(draft.keep().await?);
            }
        }
    }
}
