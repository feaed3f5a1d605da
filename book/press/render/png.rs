//! A PNG whose bands of rows are compressed apart, on any thread, and then joined.
//!
//! A PNG's rows are one zlib stream: two bytes of header, a series of deflate blocks (RFC 1951), and
//! a checksum. fdeflate makes a whole stream of each band, so we keep its block and join the rest.

use std::fs::File;

use anyhow::Result;
use png::chunk::IDAT;

const ZLIB_HEADER: [u8; 2] = [0x78, 0x01];
/// An empty stored block after its three bits of header: a length of 0, and its complement.
const NOTHING_STORED: [u8; 4] = [0x00, 0x00, 0xFF, 0xFF];
/// The filter that stores each byte less that of the sample before. It needs no other row.
const SUB: u8 = 1;

pub struct Png<'a> {
    writer: png::Writer<&'a mut File>,
    checksum: Checksum,
}

impl<'a> Png<'a> {
    pub fn start(file: &'a mut File, [width, height]: [usize; 2]) -> Result<Self> {
        let mut encoder = png::Encoder::new(file, width.try_into()?, height.try_into()?);
        encoder.set_color(png::ColorType::Grayscale);
        encoder.set_depth(png::BitDepth::Sixteen);
        let mut writer = encoder.write_header()?;
        writer.write_chunk(IDAT, &ZLIB_HEADER)?;
        Ok(Self { writer, checksum: Checksum::default() })
    }

    /// Adds what [`compress`] made of the next band.
    pub fn append(&mut self, blocks: &[u8], checksum: Checksum) -> Result<()> {
        self.checksum = self.checksum.followed_by(checksum);
        Ok(self.writer.write_chunk(IDAT, blocks)?)
    }

    pub fn finish(mut self) -> Result<()> {
        let marked_last = [1];
        let end = [&marked_last[..], &NOTHING_STORED, &self.checksum.adler.to_be_bytes()].concat();
        self.writer.write_chunk(IDAT, &end)?;
        Ok(self.writer.finish()?)
    }
}

/// Replaces `blocks` with the rows that `encode` makes of some heights, compressed.
pub fn compress(
    heights: &[f32],
    width: usize,
    encode: impl Fn(&[f32], &mut [u8]),
    blocks: &mut Vec<u8>,
) -> Result<Checksum> {
    // The row has a sample of zero before it.
    let (mut row, mut filtered) = (vec![0; 2 + 2 * width], vec![0; 2 * width]);
    blocks.clear();
    // The low bytes are nearly random, so a thorough compressor would take far longer.
    let mut compressor = fdeflate::Compressor::new(&mut *blocks)?;
    for heights in heights.chunks(width) {
        encode(heights, &mut row[2..]);
        for (difference, (before, byte)) in filtered.iter_mut().zip(row.iter().zip(&row[2..])) {
            *difference = byte.wrapping_sub(*before);
        }
        // Apart, so that each eight bytes end with a low one: a zero there takes fdeflate's slow path.
        compressor.write_data(&[SUB])?;
        compressor.write_data(&filtered)?;
    }
    compressor.finish()?;
    let adler = blocks.drain(blocks.len() - 4..).fold(0, |word, byte| word << 8 | u32::from(byte));
    blocks.drain(..ZLIB_HEADER.len());
    leave_open(blocks);
    Ok(Checksum { adler, length: (1 + filtered.len()) * (heights.len() / width) })
}

/// Lets other blocks follow fdeflate's only one, from the start of a byte.
fn leave_open(block: &mut Vec<u8>) {
    // The first bit marks the last block.
    block[0] &= !1;
    // The block ends with a 1, and is padded with zeros. Three zeros start a stored block, and a
    // stored block ends with a whole byte.
    if block[block.len() - 1].leading_zeros() < 3 {
        block.push(0);
    }
    block.extend(NOTHING_STORED);
}

/// The Adler-32 of this many bytes (RFC 1950).
#[derive(Clone, Copy)]
pub struct Checksum {
    adler: u32,
    length: usize,
}

impl Default for Checksum {
    fn default() -> Self {
        Self { adler: 1, length: 0 }
    }
}

impl Checksum {
    /// The low half is 1 plus the sum of the bytes, and the high half sums the low one after each.
    fn followed_by(self, next: Self) -> Self {
        const PRIME: u64 = 65_521;
        let halves = |adler: u32| [adler & 0xFFFF, adler >> 16].map(u64::from);
        let ([low, high], [next_low, next_high]) = (halves(self.adler), halves(next.adler));
        let carried = low + PRIME - 1;
        let low = (next_low + carried) % PRIME;
        let high = (high + next_high + carried * next.length as u64) % PRIME;
        Self { adler: (high << 16 | low) as u32, length: self.length.wrapping_add(next.length) }
    }
}
