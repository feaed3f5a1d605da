//! Timing contestants in turn, and checking what they made.

use std::hint::black_box;
use std::time::{Duration, Instant};

use peak_alloc::PeakAlloc;

#[global_allocator]
static HEAP: PeakAlloc = PeakAlloc;

/// The contestant that shows how fast the buffer can be written at all.
pub const CONSTANT: &str = "constant";

type Fill = Box<dyn FnMut(&mut [f32])>;

/// One way in which a contestant can fill a case's buffer. Its fastest way counts.
pub struct Entry {
    pub contestant: &'static str,
    pub mode: &'static str,
    fill: Fill,
}

impl Entry {
    pub fn new(contestant: &'static str, fill: impl FnMut(&mut [f32]) + 'static) -> Self {
        Self { contestant, mode: "", fill: Box::new(fill) }
    }

    pub fn constant() -> Self {
        Self::new(CONSTANT, |out| out.fill(black_box(0.25)))
    }

    pub fn in_mode(self, mode: &'static str) -> Self {
        Self { mode, ..self }
    }

    /// The same entry, with more work after each fill.
    pub fn then(mut self, mut after: impl FnMut(&[f32]) + 'static) -> Self {
        let fill = Box::new(move |out: &mut [f32]| {
            (self.fill)(out);
            after(out);
        });
        Self { fill, ..self }
    }

    /// The fastest of at least one fill, in seconds. Short fills are timed many at a time, so that
    /// reading the clock does not count.
    fn turn(&mut self, out: &mut [f32]) -> f64 {
        let (turn, mut best) = (Instant::now(), f64::INFINITY);
        let repeats = (100_000 / out.len()).max(1);
        while best.is_infinite() || turn.elapsed() < Duration::from_millis(10) {
            let start = Instant::now();
            (0..repeats).for_each(|_| (self.fill)(black_box(out)));
            best = best.min(start.elapsed().as_secs_f64() / repeats as f64);
        }
        best
    }

    /// Fills once, checks the result, and gives the most heap that the fill held at one time.
    fn inspect(&mut self, out: &mut [f32]) -> Result<usize, &'static str> {
        out.fill(f32::NAN);
        let before = HEAP.current_usage();
        HEAP.reset_peak_usage();
        (self.fill)(out);
        let peak_bytes = HEAP.peak_usage().saturating_sub(before);
        // The peers' ridges are not scaled to [-1, 1].
        if !out.iter().all(|sample| sample.abs() <= 16.0) {
            return Err("left samples unwritten or out of range");
        }
        let is_flat = |part: &[f32]| part.iter().all(|&sample| sample == part[0]);
        if self.contestant != CONSTANT && out.chunks_exact(out.len() / 4).any(is_flat) {
            return Err("made a flat picture, not noise");
        }
        Ok(peak_bytes)
    }
}

pub struct Case {
    pub name: &'static str,
    pub about: String,
    pub samples: usize,
    pub entries: Vec<Entry>,
}

pub struct Timing {
    pub contestant: &'static str,
    pub mode: &'static str,
    pub ns_per_sample: f64,
    pub peak_bytes: usize,
}

impl Case {
    /// Each contestant's best time. They take turns on one buffer, so that whatever else the
    /// machine is doing slows them alike.
    pub fn race(&mut self, seconds: f64) -> Result<Vec<Timing>, String> {
        let mut out = vec![0.0; self.samples];
        let mut timings = Vec::new();
        for entry in &mut self.entries {
            let Entry { contestant, mode, .. } = *entry;
            let blame = |fault| format!("in {}, {contestant} {fault}", self.name);
            let peak_bytes = entry.inspect(&mut out).map_err(blame)?;
            timings.push(Timing { contestant, mode, ns_per_sample: f64::INFINITY, peak_bytes });
        }
        let (start, mut rounds) = (Instant::now(), 0);
        while rounds < 3 || start.elapsed().as_secs_f64() < seconds {
            for (entry, timing) in self.entries.iter_mut().zip(&mut timings) {
                let time = entry.turn(&mut out) * 1e9 / self.samples as f64;
                timing.ns_per_sample = timing.ns_per_sample.min(time);
            }
            rounds += 1;
        }
        timings.dedup_by(|later, kept| {
            let same = later.contestant == kept.contestant;
            if same && later.ns_per_sample < kept.ns_per_sample {
                std::mem::swap(later, kept);
            }
            same
        });
        Ok(timings)
    }
}
