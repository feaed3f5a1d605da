//! Checking a check.

use super::declare::{Exercise, RANDOM_INPUTS};
use super::value::{Arguments, Value};

impl<F: Copy + 'static, I: Arguments, O: Value> Exercise<F, I, O> {
    /// Tries the check on every answer that it knows.
    pub(super) fn faults(&self) -> Vec<String> {
        let mut faults = Vec::new();
        for (index, &right) in [self.functions.solution].iter().chain(&self.right).enumerate() {
            let failure = self.judge(right, &|_| ());
            faults
                .extend(failure.map(|failure| format!("right answer {index} fails: {failure:?}")));
        }
        for wrong in &self.wrong {
            let (own, failure) = (wrong.diagnosis, self.judge(wrong.function, &|_| ()));
            let said = failure.as_ref().and_then(|failure| failure.diagnosis.as_ref());
            if !said.is_some_and(|said| said.contains(own)) {
                faults.push(format!("the wrong answer for {own:?} gets {failure:?}"));
            }
        }
        let arguments = self.inputs.first().map_or(0, |input| input.each().len());
        let needs = [
            (
                self.parameters.split_terminator(", ").count() == arguments,
                "a name for each argument",
            ),
            (arguments == 0 || self.inputs.len() >= RANDOM_INPUTS, "`random` inputs"),
            (self.target.is_some() || !self.right.is_empty(), "an `also_right` answer"),
            (self.wrong.len() >= 2, "two or more wrong answers"),
        ];
        faults
            .extend(needs.iter().filter(|need| !need.0).map(|need| format!("it needs {}", need.1)));
        faults
    }
}
