//! Errors that look the same in any exercise.

use std::collections::BTreeSet;

use super::attempt::Panic;
use super::value::Value;

/// The one place that is ever wrong, in results that are all lists of a few numbers.
fn only_wrong_place<O: Value>(got: &[&O], expected: &[O]) -> Option<&'static str> {
    const PLACES: [&str; 7] = ["first", "second", "third", "fourth", "fifth", "sixth", "seventh"];
    let length = expected.first()?.numbers().len();
    let mut wrong = BTreeSet::new();
    for (got, expected) in got.iter().zip(expected) {
        let (got, expected) = (got.numbers(), expected.numbers());
        if !(2..=PLACES.len()).contains(&length) || [got.len(), expected.len()] != [length; 2] {
            return None;
        }
        wrong.extend((0..length).filter(|&place| !got[place].agrees(&expected[place], 1e-6)));
    }
    wrong.first().filter(|_| wrong.len() == 1).map(|&place| PLACES[place])
}

pub fn pattern<O: Value>(got: &[Result<O, Panic>], expected: &[O]) -> Option<String> {
    let got: Vec<&O> = got.iter().map(|result| result.as_ref().ok()).collect::<Option<_>>()?;
    let numbers = || got.iter().zip(expected).map(|(got, right)| (got.numbers(), right.numbers()));
    if let Some((got, right)) = numbers().find(|(got, right)| got.len() != right.len()) {
        return Some(format!("Yours has {} numbers, and should have {}.", got.len(), right.len()));
    }
    if got.len() > 1 && got.iter().all(|value| value.agrees(got[0], 0.0)) {
        return Some("The result is the same for every input. Are you using the arguments?".into());
    }
    if got.iter().zip(expected).all(|(got, expected)| got.agrees(expected, 5e-3)) {
        let advice = "Very close. Look for a rounded constant, or for `f32` in place of `f64`.";
        return Some(advice.into());
    }

    if numbers().all(|(got, right)| got.len() == 2 && right.agrees(&vec![got[1], got[0]], 1e-6)) {
        return Some("Both numbers are right, but they come the other way round.".into());
    }
    if let Some(place) = only_wrong_place(&got, expected) {
        return Some(format!(
            "Only the {place} number is ever wrong. Look at the line that makes it."
        ));
    }

    let got: Vec<f64> = got.iter().flat_map(|value| value.numbers()).collect();
    let expected: Vec<f64> = expected.iter().flat_map(O::numbers).collect();
    let fits = |rule: &dyn Fn(f64) -> f64| {
        expected.iter().map(|&number| rule(number)).collect::<Vec<_>>().agrees(&got, 1e-6)
    };
    let (sample, right) =
        got.iter().zip(&expected).max_by(|a, b| a.1.abs().total_cmp(&b.1.abs()))?;
    let (factor, shift) = (sample / right, sample - right);
    if fits(&|number| number) {
        None
    } else if fits(&|number| -number) {
        Some("Every result has the wrong sign. Is a subtraction the wrong way round?".into())
    } else if fits(&|number| number * factor) {
        Some(format!("Every result is {} times what it should be.", factor.shown()))
    } else if fits(&|number| number + shift) {
        Some(format!("Every result is off by the same amount, {}.", shift.shown()))
    } else {
        None
    }
}
