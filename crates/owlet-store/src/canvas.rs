//! Reads, marks and writes pictures.

use embedded_graphics::{
    mono_font::{MonoTextStyleBuilder, ascii::FONT_7X13_BOLD},
    pixelcolor::Rgb888,
    prelude::*,
    primitives::{self, PrimitiveStyle, Rectangle},
    text::{Baseline, Text},
};
use image::{
    RgbImage,
    codecs::{jpeg::JpegEncoder, png::PngEncoder},
};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

#[derive(Clone, Copy, Debug, Default, Deserialize, PartialEq, Serialize, ToSchema)]
#[serde(rename_all = "lowercase")]
pub enum ImageFormat {
    #[default]
    Png,
    Jpeg,
    Webp,
}

/// Red, green and blue.
pub type Ink = [u8; 3];

#[derive(Clone, Copy)]
pub enum Line {
    Solid,
    Dashed,
}

pub struct Canvas(RgbImage);

/// Width and height, from the file's header.
pub fn picture_size(file: &[u8]) -> Option<(usize, usize)> {
    imagesize::blob_size(file).ok().map(|size| (size.width, size.height))
}

fn colour([red, green, blue]: Ink) -> Rgb888 {
    Rgb888::new(red, green, blue)
}

impl Canvas {
    pub const LABEL_HEIGHT: i32 = FONT_7X13_BOLD.character_size.height as i32;

    /// From a PNG or a JPEG.
    pub fn read(file: &[u8]) -> Option<Self> {
        Some(Self(image::load_from_memory(file).ok()?.into_rgb8()))
    }

    pub fn width(&self) -> u32 {
        self.0.width()
    }

    pub fn line(&mut self, from: (i32, i32), to: (i32, i32), ink: Ink) {
        let style = PrimitiveStyle::with_stroke(colour(ink), 1);
        let Ok(()) = primitives::Line::new(from.into(), to.into()).into_styled(style).draw(self);
    }

    pub fn outline(&mut self, [from, to]: [(i32, i32); 2], ink: Ink, line: Line) {
        let outline = Rectangle::with_corners(from.into(), to.into())
            .into_styled(PrimitiveStyle::with_stroke(colour(ink), 2));
        let is_drawn = |Pixel(at, _): &Pixel<_>| {
            matches!(line, Line::Solid) || (at.x + at.y).rem_euclid(12) < 8
        };
        let Ok(()) = self.draw_iter(outline.pixels().filter(is_drawn));
    }

    /// White text on `ground`, from its top left corner.
    pub fn label(&mut self, at: (i32, i32), text: &str, ground: Ink) {
        let style = MonoTextStyleBuilder::new().font(&FONT_7X13_BOLD).text_color(Rgb888::WHITE);
        let style = style.background_color(colour(ground)).build();
        let Ok(_) = Text::with_baseline(text, at.into(), style, Baseline::Top).draw(self);
    }

    pub fn write(&self, format: ImageFormat, quality: u8) -> Option<Vec<u8>> {
        let mut file = Vec::new();
        match format {
            ImageFormat::Png => self.0.write_with_encoder(PngEncoder::new(&mut file)).ok()?,
            ImageFormat::Jpeg => {
                self.0.write_with_encoder(JpegEncoder::new_with_quality(&mut file, quality)).ok()?
            }
            ImageFormat::Webp => {
                let fastest = webp::WebPConfig {
                    method: 0,
                    quality: quality.into(),
                    ..webp::WebPConfig::new().ok()?
                };
                let encoder = webp::Encoder::from_rgb(&self.0, self.0.width(), self.0.height());
                file = encoder.encode_advanced(&fastest).ok()?.to_vec();
            }
        }
        Some(file)
    }
}

impl OriginDimensions for Canvas {
    fn size(&self) -> Size {
        self.0.dimensions().into()
    }
}

impl DrawTarget for Canvas {
    type Color = Rgb888;
    type Error = !;

    fn draw_iter<I: IntoIterator<Item = Pixel<Rgb888>>>(&mut self, pixels: I) -> Result<(), !> {
        for Pixel(point, colour) in pixels {
            let place = <(u32, u32)>::try_from(point).ok();
            if let Some(pixel) = place.and_then(|(x, y)| self.0.get_pixel_mut_checked(x, y)) {
                pixel.0 = [colour.r(), colour.g(), colour.b()];
            }
        }
        Ok(())
    }
}
