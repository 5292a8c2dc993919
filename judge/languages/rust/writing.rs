//! Writes a Rust value as JSON.

use std::cell::Cell;
use std::collections::{BTreeSet, HashSet, VecDeque};

pub trait Json {
    fn json(&self) -> String;

    /// Some byte, if this is one: a list of them may be a text.
    fn byte(&self) -> Option<u8> {
        None
    }
}

macro_rules! json {
    ([$($generics:tt)*] $kind:ty, |$value:ident| $body:expr) => {
        impl<$($generics)*> Json for $kind {
            fn json(&self) -> String {
                let $value = self;
                $body
            }
        }
    };
}

fn list<'a, T: Json + 'a>(items: impl Iterator<Item = &'a T> + Clone) -> String {
    let bytes: Option<Vec<u8>> = items.clone().map(T::byte).collect();
    match bytes {
        Some(bytes) if crate::GOLFJUDGE_ANSWER_HAS_TEXT && !bytes.is_empty() => {
            String::from_utf8_lossy(&bytes).json()
        }
        _ => format!("[{}]", items.map(T::json).collect::<Vec<_>>().join(",")),
    }
}

fn escaped(character: char) -> String {
    if character < ' ' || "\"\\".contains(character) {
        format!("\\u{:04x}", character as u32)
    } else {
        character.to_string()
    }
}

impl Json for u8 {
    fn json(&self) -> String {
        self.to_string()
    }

    fn byte(&self) -> Option<u8> {
        Some(*self)
    }
}

macro_rules! displayed {
    ($($kind:ty)*) => { $(json!([] $kind, |value| value.to_string());)* };
}
displayed!(i8 i16 i32 i64 i128 isize u16 u32 u64 u128 usize f32 f64 bool);

json!([](), |_nothing| "null".to_string());
json!([] str, |text| format!("\"{}\"", text.chars().map(escaped).collect::<String>()));
json!([] String, |text| text.as_str().json());
json!([] char, |character| character.to_string().json());
json!([] std::cmp::Ordering, |order| (*order as i8).json());
json!([T: Json + ?Sized] &T, |value| T::json(value));
json!([T: Json + ?Sized] &mut T, |value| T::json(value));
json!([T: Json] Option<T>, |value| value.as_ref().map_or(().json(), T::json));
json!([T: Json, E] Result<T, E>, |value| value.as_ref().ok().json());
json!([T: Json][T], |items| list(items.iter()));
json!([T: Json, const N: usize] [T; N], |items| list(items.iter()));
json!([T: Json] Vec<T>, |items| list(items.iter()));
json!([T: Json] VecDeque<T>, |items| list(items.iter()));
json!([T: Json] BTreeSet<T>, |items| list(items.iter()));
json!([T: Json] HashSet<T>, |items| list(items.iter()));

/// Covers the tuple of all these parts, and each shorter one.
macro_rules! tuples {
    () => {};
    ($first:ident $($part:ident)*) => {
        json!([$first: Json, $($part: Json),*] ($first, $($part),*), |parts| {
            #[allow(non_snake_case)]
            let ($first, $($part),*) = parts;
            format!("[{}]", [$first.json(), $($part.json()),*].join(","))
        });
        tuples!($($part)*);
    };
}
tuples!(A B C D E F G H I J K L);

/// `(&&Returned::of(x)).written()` takes x as a value if it can, and else as an iterator, since
/// method lookup tries the traits below in that order.
pub struct Returned<T>(Cell<Option<T>>);

impl<T> Returned<T> {
    pub fn of(value: T) -> Self {
        Returned(Cell::new(Some(value)))
    }
}

pub trait AsValue {
    fn written(&self) -> String;
}

impl<T: Json> AsValue for &Returned<T> {
    fn written(&self) -> String {
        self.0.take().json()
    }
}

pub trait AsIterator {
    fn written(&self) -> String;
}

impl<T: Json, I: Iterator<Item = T>> AsIterator for Returned<I> {
    fn written(&self) -> String {
        self.0.take().map(Iterator::collect::<Vec<T>>).json()
    }
}
