use std::{array, fmt};

use crate::fill::widely;
use crate::several::{Noises, Slopes};
use crate::vector::each;
use crate::{Error, Noise, Request, Slope, Sloped, dot};

/// Any function of the values of some noises: a sum, a product, a mask or a curve.
///
/// The noises are a tuple of up to six, or an array. Each is filled at its own full speed.
///
/// ```
/// use noise_workbook::{Mixed, Noise, Perlin, Simplex, Value, lerp};
///
/// let noises = (Perlin::new(1), Simplex::new(2), Value::new(3));
/// let land = Mixed::new(noises, |[plains, hills, mask]| lerp(plains, hills, 0.5 + 0.5 * mask));
/// let metres = Mixed::new([land.clone()], |[height]| 800.0 * height);
/// assert_eq!(metres.at([0.3, 0.6]), 800.0 * land.at([0.3, 0.6]));
/// ```
///
/// If all the noises have a [`Slope`], so has the mix. It uses theirs, and measures that of your
/// function by nudging each value. A cliff in the function adds nothing to the slope.
///
/// The range is whatever the function gives. `fill` rounds each noise to `f32` first, and a steep
/// function magnifies that. For a part that depends on the position, see [`Measured`](crate::Measured).
#[derive(Clone)]
pub struct Mixed<T, F, const N: usize, const M: usize> {
    noises: T,
    mix: F,
}

impl<T: Noises<N, M>, F: Fn([f64; M]) -> f64, const N: usize, const M: usize> Mixed<T, F, N, M> {
    /// Gives `mix` the value of each of `noises`, in order.
    pub fn new(noises: T, mix: F) -> Self {
        Self { noises, mix }
    }

    /// The mix, and by the chain rule its slope along each of `K` axes.
    #[inline(always)]
    fn chain<const K: usize>(
        &self,
        values: [f64; M],
        slope: impl Fn(usize) -> [f64; K],
    ) -> (f64, [f64; K]) {
        let value = (self.mix)(values);
        if K == 0 {
            return (value, [0.0; K]);
        }
        let rates: [_; M] = each(|part| self.rate(values, value, part));
        (value, each(|axis| dot(rates, each(|part| slope(part)[axis]))))
    }

    /// How fast the mix, which is `here` at `values`, grows with one of them.
    #[inline(always)]
    fn rate(&self, values: [f64; M], here: f64, part: usize) -> f64 {
        // Large enough to show in a function that works in `f32`.
        const NUDGE: f64 = 1.0 / 4096.0;
        let size = values[part].abs().max(1.0);
        let towards = |nudge: f64| {
            let mut nudged = values;
            nudged[part] += nudge * size;
            ((self.mix)(nudged) - here) * (1.0 / nudge)
        };
        let (ahead, behind) = (towards(NUDGE), towards(-NUDGE));
        if (ahead - behind).abs() <= (ahead + behind).abs() / 256.0 {
            return (ahead + behind) / (2.0 * size);
        }
        // A crease, a cliff or the end of the function is near. Look closer, and away from it.
        let (ahead, behind) = (towards(NUDGE / 65_536.0), towards(-NUDGE / 65_536.0));
        (if ahead.abs() < behind.abs() || behind.is_nan() { ahead } else { behind }) / size
    }

    fn fill_with<const K: usize>(
        &self,
        request: Request<N, K>,
        fill_part: impl Fn(usize, Request<N, K>),
    ) {
        let mut spares: [_; M] = array::from_fn(|_| Vec::new());
        for mut strip in request.strips() {
            let mut parts = spares.each_mut().map(|spare| Request::within(spare, strip.places));
            for (index, part) in parts.iter_mut().enumerate() {
                fill_part(index, part.lend());
            }
            let len = strip.values.len();
            widely(
                #[inline(always)]
                || {
                    let parts = parts.each_mut().map(|part| part.samples(0..len));
                    let mut out = strip.samples(0..len);
                    for index in 0..len {
                        let (value, slope) = self
                            .chain(each(|part| parts[part].values[index].into()), |part| {
                                parts[part].slope(index)
                            });
                        out.values[index] = value as f32;
                        out.set_slope(index, slope);
                    }
                },
            );
        }
    }
}

impl<T, F, const N: usize, const M: usize> Noise<N> for Mixed<T, F, N, M>
where
    T: Noises<N, M>,
    F: Fn([f64; M]) -> f64 + Clone,
{
    #[inline]
    fn at(&self, point: [f64; N]) -> f64 {
        (self.mix)(self.noises.each().map(|noise| noise.at(point)))
    }

    fn fill_request(&self, request: Request<N>) {
        self.fill_with(request, |index, part| self.noises.each()[index].fill_request(part));
    }

    fn for_octave(&self, index: usize, lacunarity: f64) -> Result<Self, Error> {
        Ok(Self::new(self.noises.each_for_octave(index, lacunarity)?, self.mix.clone()))
    }
}

impl<T, F, const N: usize, const M: usize> Slope<N> for Mixed<T, F, N, M>
where
    T: Slopes<N, M>,
    F: Fn([f64; M]) -> f64 + Clone,
{
    fn slope_at(&self, point: [f64; N]) -> Sloped<N> {
        let parts = self.noises.each_sloped().map(|noise| noise.slope_at(point));
        let (value, slope) = self.chain(parts.map(|part| part.value), |part| parts[part].slope);
        Sloped { value, slope }
    }

    fn fill_slope_request(&self, request: Request<N, N>) {
        let noises = self.noises.each_sloped();
        self.fill_with(request, |index, part| noises[index].fill_slope_request(part));
    }
}

impl<T: fmt::Debug, F, const N: usize, const M: usize> fmt::Debug for Mixed<T, F, N, M> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Mixed").field("noises", &self.noises).finish_non_exhaustive()
    }
}
