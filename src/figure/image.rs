//! A field as an image file inside an SVG. A live page paints on a canvas instead, so none of this
//! is in the WebAssembly module.

use anyhow::Result;
use base64::prelude::{BASE64_STANDARD, Engine};

use super::Field;
use super::field::Paint;

/// A PNG of fewer bytes than this is not worth a loss.
const SMALL: usize = 16_000;
const JPEG_QUALITY: u8 = 82;

impl Field {
    /// A data URL that holds every pixel exactly.
    pub(super) fn exact_url(&self) -> Result<String> {
        Ok(data_url("png", &self.png()?))
    }

    /// A data URL for a page, whose reader waits for it. Rough fields become JPEGs.
    pub(super) fn compact_url(&self) -> Result<String> {
        let png = self.png()?;
        if png.len() > SMALL && !self.blocky {
            let jpeg = self.jpeg()?;
            if 3 * jpeg.len() < 2 * png.len() {
                return Ok(data_url("jpeg", &jpeg));
            }
        }
        Ok(data_url("png", &png))
    }

    fn png(&self) -> Result<Vec<u8>> {
        let [width, height] = self.grid.size();
        let mut file = Vec::new();
        let mut encoder = png::Encoder::new(&mut file, width.try_into()?, height.try_into()?);
        encoder.set_deflate_compression(png::DeflateCompression::Level(3));
        encoder.set_filter(png::Filter::Paeth);
        let bytes: Vec<u8> = match &self.paint {
            Paint::Scale(scale) => {
                encoder.set_color(png::ColorType::Indexed);
                encoder.set_palette(scale.palette().into_flattened());
                self.top_down(&scale.levels(&self.values)).collect::<Vec<_>>().concat()
            }
            Paint::Pixels(colours) => {
                encoder.set_color(png::ColorType::Rgb);
                self.top_down(colours).collect::<Vec<_>>().concat().into_flattened()
            }
        };
        encoder.write_header()?.write_image_data(&bytes)?;
        Ok(file)
    }

    fn jpeg(&self) -> Result<Vec<u8>> {
        let [width, height] = self.grid.size();
        let (mut pixels, mut file) = (Vec::new(), Vec::new());
        self.append_rgba(&mut pixels);
        let mut encoder = jpeg_encoder::Encoder::new(&mut file, JPEG_QUALITY);
        // Colour is the data here, so it keeps its full resolution.
        encoder.set_sampling_factor(jpeg_encoder::SamplingFactor::F_1_1);
        let layout = jpeg_encoder::ColorType::Rgba;
        encoder.encode(&pixels, width.try_into()?, height.try_into()?, layout)?;
        Ok(file)
    }
}

fn data_url(format: &str, file: &[u8]) -> String {
    format!("data:image/{format};base64,{}", BASE64_STANDARD.encode(file))
}
