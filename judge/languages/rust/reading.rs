//! Turns the values of a call into Rust arguments. What is borrowed is leaked.

use super::calls::Value;
use super::writing::Json;
use std::cell::{Cell, RefCell};
use std::convert::TryInto;
use std::iter::FromIterator;

thread_local! {
    /// Writes the argument that holds the answer.
    pub static WATCHED: RefCell<Option<Box<dyn Fn() -> String>>> = RefCell::new(None);
    pub static MET_LARGE_NUMBER: Cell<bool> = const { Cell::new(false) };
}

pub trait Argument: Sized {
    /// Gives None if the value does not fit the type.
    fn read(value: &Value) -> Option<Self>;
}

macro_rules! argument {
    ([$($generics:tt)*] $kind:ty, |$value:ident| $body:expr) => {
        impl<$($generics)*> Argument for $kind {
            fn read($value: &Value) -> Option<Self> {
                $body
            }
        }
    };
}

fn number<T: std::str::FromStr + Default>(value: &Value) -> Option<T> {
    let digits = match value {
        Value::Word(word) if word == "true" => "1",
        Value::Word(word) if word == "false" => "0",
        Value::Word(word) => word,
        Value::Empty => return Some(T::default()),
        _ => return None,
    };
    let number = digits.parse().ok();
    if number.is_none() && digits.chars().all(|one| "-0123456789".contains(one)) {
        MET_LARGE_NUMBER.with(|met| met.set(true));
    }
    number
}

fn items<T: Argument, C: FromIterator<T>>(value: &Value) -> Option<C> {
    match value {
        Value::List(items) => items.iter().map(T::read).collect(),
        Value::Empty => Some(std::iter::empty().collect()),
        _ => None,
    }
}

fn leaked<'a, T: Argument + 'a>(value: &Value) -> Option<&'a mut T> {
    Some(Box::leak(Box::new(T::read(value)?)))
}

/// The search never asks for a number that was changed in place, so that is watched unasked.
fn watched<T: Argument + Json + 'static>(value: &Value) -> Option<&'static mut T> {
    let place: *mut T = match value {
        Value::Kept(kept) => leaked(kept)?,
        Value::Word(_) if WATCHED.with(|watched| watched.borrow().is_none()) => leaked(value)?,
        _ => return leaked(value),
    };
    // It is read only after the entry has returned.
    WATCHED.with(|watched| watched.replace(Some(Box::new(move || unsafe { (*place).json() }))));
    Some(unsafe { &mut *place })
}

macro_rules! numbers {
    ($($kind:ty)*) => { $(argument!([] $kind, |value| number(value));)* };
}
numbers!(i8 i16 i32 i64 i128 isize u8 u16 u32 u64 u128 usize f32 f64);

argument!([] bool, |value| u8::read(value).filter(|&bit| bit < 2).map(|bit| bit == 1));
argument!([] char, |value| match value {
    Value::Text(text) | Value::Character(text) => text.parse().ok(),
    _ => None,
});
argument!([] String, |value| match value {
    Value::Text(text) => Some(text.clone()),
    _ => items::<char, _>(value),
});
argument!([T: Argument] Vec<T>, |value| items(value));
argument!([T: Argument] std::collections::VecDeque<T>, |value| items(value));
argument!([T: Argument, const N: usize] [T; N], |value| Vec::read(value)?.try_into().ok());
argument!(['a] &'a str, |value| Some(leaked::<String>(value)?));
argument!(['a, T: Argument] &'a T, |value| Some(leaked::<T>(value)?));
argument!(['a, T: Argument] &'a [T], |value| Some(leaked::<Vec<T>>(value)?));
argument!(['a] &'a mut str, |value| Some(watched::<String>(value)?));
argument!(['a, T: Argument + Json + 'static] &'a mut T, |value| watched(value));
argument!(['a, T: Argument + Json + 'static] &'a mut [T], |value| Some(watched::<Vec<T>>(value)?));
argument!(['a] std::str::Chars<'a>, |value| <&str>::read(value).map(str::chars));
argument!(['a] std::str::Bytes<'a>, |value| <&str>::read(value).map(str::bytes));
argument!([T: Argument] std::vec::IntoIter<T>, |value| Vec::read(value).map(Vec::into_iter));
argument!(['a, T: Argument] std::slice::Iter<'a, T>, |value| Some(<&[T]>::read(value)?.iter()));
argument!(['a, T: Argument + 'a] &'a mut dyn Iterator<Item = T>, |value| {
    Some(leaked::<std::vec::IntoIter<T>>(value)?)
});

macro_rules! tuple {
    ($($part:ident $item:ident)*) => {
        argument!([$($part: Argument),*] ($($part),*), |value| match value {
            Value::List(items) => match &items[..] {
                [$($item),*] => Some(($($part::read($item)?),*)),
                _ => None,
            },
            _ => None,
        });
    };
}
tuple!(A a B b);
tuple!(A a B b C c);
tuple!(A a B b C c D d);
