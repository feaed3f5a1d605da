/// The statistics of many samples.
#[derive(Clone, Copy, Debug)]
pub struct Summary {
    /// The lowest sample.
    pub min: f64,
    /// The average.
    pub mean: f64,
    /// The highest sample.
    pub max: f64,
    /// The standard deviation.
    pub sigma: f64,
}

impl Summary {
    /// Summarises some samples.
    pub fn of<T: Copy + Into<f64>>(samples: &[T]) -> Self {
        // Four tallies, so that no addition waits for the one before.
        let mut tallies = [Tally::EMPTY; 4];
        let (fours, rest) = samples.as_chunks::<4>();
        for &[a, b, c, d] in fours {
            let [w, x, y, z] = tallies;
            tallies = [w.with(a), x.with(b), y.with(c), z.with(d)];
        }
        let rest = rest.iter().fold(Tally::EMPTY, |tally, &sample| tally.with(sample));
        let Tally { min, max, sum, squares } = tallies.into_iter().fold(rest, Tally::join);
        let count = samples.len() as f64;
        let mean = sum / count;
        Self { min, mean, max, sigma: (squares / count - mean * mean).max(0.0).sqrt() }
    }

    /// Whether no eye could tell the samples apart.
    pub fn is_flat(&self) -> bool {
        self.max - self.min < 1e-6
    }
}

#[derive(Clone, Copy)]
struct Tally {
    min: f64,
    max: f64,
    sum: f64,
    squares: f64,
}

impl Tally {
    const EMPTY: Self = Self { min: f64::INFINITY, max: f64::NEG_INFINITY, sum: 0.0, squares: 0.0 };

    #[inline]
    fn with(self, sample: impl Into<f64>) -> Self {
        let sample = sample.into();
        self.join(Self { min: sample, max: sample, sum: sample, squares: sample * sample })
    }

    #[inline]
    fn join(self, other: Self) -> Self {
        Self {
            // Plain comparisons are several times faster than `min` and `max` in WebAssembly.
            min: if other.min < self.min { other.min } else { self.min },
            max: if other.max > self.max { other.max } else { self.max },
            sum: self.sum + other.sum,
            squares: self.squares + other.squares,
        }
    }
}
