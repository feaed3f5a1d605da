//! What can go into an exercise and come out of it.

use std::fmt::Debug;

/// A function's arguments: a tuple, or one number.
pub trait Arguments: 'static {
    fn each(&self) -> Vec<String>;
}

/// A function's result.
pub trait Value: 'static {
    /// Whole numbers must be equal. Others may differ by `tolerance`, or that share of their size.
    fn agrees(&self, other: &Self, tolerance: f64) -> bool;
    fn shown(&self) -> String;
    /// Its floating-point numbers, in which to look for a pattern of error.
    fn numbers(&self) -> Vec<f64>;
}

macro_rules! arguments {
    ($(($($part:ident $index:tt),*))*) => {$(
        impl<$($part: Debug + 'static),*> Arguments for ($($part,)*) {
            fn each(&self) -> Vec<String> {
                vec![$(format!("{:?}", self.$index)),*]
            }
        }
    )*};
}
arguments!(() (A 0) (A 0, B 1) (A 0, B 1, C 2) (A 0, B 1, C 2, D 3) (A 0, B 1, C 2, D 3, E 4));

impl Arguments for f64 {
    fn each(&self) -> Vec<String> {
        (*self,).each()
    }
}

impl Value for f64 {
    fn agrees(&self, other: &Self, tolerance: f64) -> bool {
        let size = self.abs().min(other.abs()).max(1.0);
        self == other
            || (self.is_nan() && other.is_nan())
            || (self - other).abs() <= tolerance * size
    }

    /// Without the dust that rounding leaves in the last digits.
    fn shown(&self) -> String {
        let rounded = if self.abs() < 1e6 { (self * 1e8).round() / 1e8 } else { *self };
        format!("{:?}", rounded + 0.0)
    }

    fn numbers(&self) -> Vec<f64> {
        vec![*self]
    }
}

macro_rules! exact {
    ($($type:ty),*) => {$(
        impl Value for $type {
            fn agrees(&self, other: &Self, _: f64) -> bool {
                self == other
            }

            fn shown(&self) -> String {
                format!("{self:?}")
            }

            fn numbers(&self) -> Vec<f64> {
                Vec::new()
            }
        }
    )*};
}
exact!(u32, usize, i64, &'static str);

macro_rules! lists {
    ($([$($generics:tt)*] $type:ty),*) => {$(
        impl<$($generics)*> Value for $type {
            fn agrees(&self, other: &Self, tolerance: f64) -> bool {
                self.len() == other.len()
                    && self.iter().zip(other).all(|(own, other)| own.agrees(other, tolerance))
            }

            fn shown(&self) -> String {
                format!("[{}]", self.iter().map(T::shown).collect::<Vec<_>>().join(", "))
            }

            fn numbers(&self) -> Vec<f64> {
                self.iter().flat_map(T::numbers).collect()
            }
        }
    )*};
}
lists!([T: Value] Vec<T>, [T: Value, const N: usize] [T; N]);

macro_rules! tuples {
    ($(($($part:ident $index:tt),*))*) => {$(
        impl<$($part: Value),*> Value for ($($part,)*) {
            fn agrees(&self, other: &Self, tolerance: f64) -> bool {
                $(self.$index.agrees(&other.$index, tolerance))&&*
            }

            fn shown(&self) -> String {
                format!("({})", [$(self.$index.shown()),*].join(", "))
            }

            fn numbers(&self) -> Vec<f64> {
                [$(self.$index.numbers()),*].concat()
            }
        }
    )*};
}
tuples!((A 0, B 1) (A 0, B 1, C 2));
