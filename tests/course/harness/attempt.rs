//! Calling code that may panic.

use std::cell::RefCell;
use std::panic::{self, AssertUnwindSafe};
use std::sync::Once;

#[derive(Clone, Debug, Default)]
pub struct Panic {
    pub message: String,
    /// The file and line.
    pub place: String,
}

impl Panic {
    pub fn is_todo(&self) -> bool {
        self.message.starts_with("not yet implemented")
    }

    /// The likely cause, for the panics that Rust itself raises.
    pub fn explained(&self) -> Option<String> {
        if let Some(numbers) = self.message.strip_prefix("index out of bounds: the len is ") {
            let (length, index) = numbers.split_once(" but the index is ")?;
            return Some(out_of_bounds(length.parse().ok()?, index.parse().ok()?));
        }
        let advice = match self.message.strip_prefix("attempt to ")? {
            "add with overflow" => {
                "A whole number grew too large for its type. If it is a counter, does its loop \
                 ever end? If it is an index, was it negative before its cast to `usize`? If it is \
                 a hash, use `wrapping_add`."
            }
            "subtract with overflow" => {
                "A subtraction left the range of its type. A `usize` or a `u32` cannot go below \
                 zero."
            }
            "multiply with overflow" => {
                "A product of whole numbers is too large for its type. Use a wider type, or \
                 `wrapping_mul` in a hash."
            }
            "shift left with overflow" | "shift right with overflow" => {
                "A shift must be by fewer bits than its type has."
            }
            "divide by zero" | "calculate the remainder with a divisor of zero" => {
                "A whole number is divided by zero. Has the divisor been rounded down to it?"
            }
            _ => return None,
        };
        Some(advice.to_owned())
    }
}

fn out_of_bounds(length: usize, index: usize) -> String {
    match (index.cast_signed(), length.checked_sub(1)) {
        (negative @ ..0, _) => format!(
            "That huge index is {negative}, cast to `usize`. Wrap it with `rem_euclid` before the \
             cast: `%` leaves it negative."
        ),
        (_, None) => "The list is empty. An index cannot add to it, but `push` can.".to_owned(),
        (_, Some(last)) => format!(
            "Index {index} is past the end of a list whose places are 0 to {last}. Is the list \
             too short? If it repeats, wrap the index last of all, after anything that you add."
        ),
    }
}

thread_local! {
    /// Where the panic goes while an attempt is under way. Any other is printed as usual.
    static CAUGHT: RefCell<Option<Panic>> = const { RefCell::new(None) };
}

pub fn attempt<T>(call: impl FnOnce() -> T) -> Result<T, Panic> {
    static HOOK: Once = Once::new();
    HOOK.call_once(|| {
        let usual = panic::take_hook();
        panic::set_hook(Box::new(move |info| {
            CAUGHT.with_borrow_mut(|caught| {
                let Some(caught) = caught else { return usual(info) };
                caught.message = info.payload_as_str().unwrap_or_default().to_owned();
                if let Some(place) = info.location() {
                    caught.place = format!("{}:{}", place.file(), place.line());
                }
            });
        }));
    });
    let outer = CAUGHT.replace(Some(Panic::default()));
    let result = panic::catch_unwind(AssertUnwindSafe(call));
    let caught = CAUGHT.replace(outer);
    result.map_err(|_| caught.unwrap_or_default())
}
