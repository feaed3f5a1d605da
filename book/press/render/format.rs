//! How heights become bytes.

use std::fmt;
use std::fs::File;
use std::io::Write;
use std::path::Path;

use anyhow::{Result, bail};

use super::png::{self, Checksum, Png};

#[derive(Clone, Copy, PartialEq)]
pub enum Format {
    Png,
    Levels,
    Floats,
}

/// −1 is level 0 and 1 is level 65535, whatever the map holds, so that neighbouring exports meet.
#[inline]
fn level(height: f32) -> u16 {
    // From 2⁵² up an `f64` has no fraction, so adding that rounds to the nearest level and leaves
    // it in the low bits. Unlike a cast, this compiles to vector instructions.
    const WHOLE: f64 = (1u64 << 52) as f64;
    ((f64::from(height.clamp(-1.0, 1.0)) + 1.0) * (65535.0 / 2.0) + WHOLE).to_bits() as u16
}

/// A band of rows as the file will hold it.
#[derive(Default)]
pub struct Encoded {
    bytes: Vec<u8>,
    /// Only a PNG has one.
    checksum: Checksum,
}

/// A file that is being written.
pub enum Output<'a> {
    Png(Box<Png<'a>>),
    Bare(&'a mut File),
}

impl Format {
    /// The format that a file's extension asks for.
    pub fn of(path: &Path) -> Result<Self> {
        // Not `Path::extension`, which would take the folder `maps.png/` for a file.
        match path.to_string_lossy().to_ascii_lowercase().rsplit_once('.') {
            Some((_, "png")) => Ok(Self::Png),
            Some((_, "r16" | "raw")) => Ok(Self::Levels),
            Some((_, "f32")) => Ok(Self::Floats),
            _ => bail!("--out must end in .png, .r16, .raw or .f32, but is {path:?}"),
        }
    }

    pub fn start(self, file: &mut File, size: [usize; 2]) -> Result<Output<'_>> {
        Ok(match self {
            Self::Png => Output::Png(Box::new(Png::start(file, size)?)),
            Self::Levels | Self::Floats => Output::Bare(file),
        })
    }

    /// Replaces `encoded` with some rows of heights.
    pub fn encode(self, heights: &[f32], width: usize, encoded: &mut Encoded) -> Result<()> {
        let Encoded { bytes, checksum } = encoded;
        match self {
            Self::Png => {
                let big_endian = |row: &[f32], bytes: &mut [u8]| {
                    encode_each(row, bytes, |height| level(height).to_be_bytes());
                };
                *checksum = png::compress(heights, width, big_endian, bytes)?;
            }
            Self::Levels => {
                bytes.resize(2 * heights.len(), 0);
                encode_each(heights, bytes, |height| level(height).to_le_bytes());
            }
            Self::Floats => {
                bytes.resize(4 * heights.len(), 0);
                encode_each(heights, bytes, f32::to_le_bytes);
            }
        }
        Ok(())
    }
}

impl Output<'_> {
    pub fn append(&mut self, bands: &[Encoded]) -> Result<()> {
        bands.iter().try_for_each(|Encoded { bytes, checksum }| match self {
            Self::Png(png) => png.append(bytes, *checksum),
            Self::Bare(file) => Ok(file.write_all(bytes)?),
        })
    }

    pub fn finish(self) -> Result<()> {
        match self {
            Self::Png(png) => png.finish(),
            Self::Bare(_) => Ok(()),
        }
    }
}

fn encode_each<const BYTES: usize>(
    heights: &[f32],
    bytes: &mut [u8],
    encode: impl Fn(f32) -> [u8; BYTES],
) {
    for (sample, &height) in bytes.as_chunks_mut().0.iter_mut().zip(heights) {
        *sample = encode(height);
    }
}

impl fmt::Display for Format {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Png => "16-bit grey PNG",
            Self::Levels => "16-bit little-endian",
            Self::Floats => "32-bit little-endian floats",
        })
    }
}
