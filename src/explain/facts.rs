//! The values that fill a message. They are borrowed as they are, and keep their types.

use super::Words;
use super::writer::Writer;
use crate::grid::Coord;
use crate::step::Rating;
use crate::sudoku::{Area, Candidate, CandidateSet, Cell, CellSet, Digit, DigitSet, House, HouseSet};

/// The values for a message, by name.
pub(crate) type Facts<'a> = &'a [(&'static str, &'a dyn Fact)];

/// Makes [`Facts`]: `facts! { house, digits = set }`.
macro_rules! facts {
    ($($name:ident $(= $value:expr)?),* $(,)?) => {
        &[$((stringify!($name), &$crate::explain::facts!(@value $name $($value)?) as &dyn $crate::explain::Fact)),*]
    };
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
}

/// Makes a type a fact with named parts: `parts!(Node { cells, digit })`, or `{ cell: 0 }` for a tuple.
///
/// A message takes a part as `$from-digit`, or as `$digit` where it says each item of a list.
macro_rules! parts {
    ($type:ty { $($name:ident $(: $field:tt)?),* }) => {
        impl $crate::explain::Fact for $type {
            fn part(&self, name: &str) -> Option<&dyn $crate::explain::Fact> {
                match name {
                    $(stringify!($name) => Some(&$crate::explain::parts!(@field self $name $($field)?)),)*
                    _ => None,
                }
            }
        }
    };
    (@field $own:ident $name:ident) => { $own.$name };
    (@field $own:ident $name:ident $field:tt) => { $own.$field };
}

pub(crate) use {facts, parts};

/// What a fact is, to a message that names it or chooses by it.
#[derive(Clone, Copy)]
pub(crate) enum Value<'a> {
    /// It is written as nothing, and counts as 0.
    Absent,
    Number(i128),
    Decimal(f64),
    Letter(char),
    Text(&'a str),
    Words(&'a Words),
    Cell(Cell),
    Digit(Digit),
    House(House),
    Step(usize),
    /// A place on a companion puzzle's board.
    Place(Coord),
    /// So many items.
    List(usize),
    /// It says itself, through a message of its own.
    Phrase,
}

/// Something that a message can speak of. A type has only the methods that suit its [`Value`].
pub(crate) trait Fact {
    fn value(&self) -> Value<'_> {
        Value::Phrase
    }

    fn part(&self, _name: &str) -> Option<&dyn Fact> {
        None
    }

    /// Visits the items of a list.
    fn each(&self, _visit: &mut dyn FnMut(&dyn Fact)) {}

    /// Writes a phrase.
    fn say(&self, _writer: &mut Writer) {}
}

/// The number of a step, for a sentence that cites it.
#[derive(Clone, Copy)]
pub(crate) struct StepNumber(pub usize);

macro_rules! values {
    ($($($type:ty),* => |$own:ident| $value:expr;)*) => {
        $(values!(@each [$($type),*] $own $value);)*
    };
    (@each [$($type:ty),*] $own:ident $value:expr) => {$(
        impl Fact for $type {
            fn value(&self) -> Value<'_> {
                let $own = self;
                $value
            }
        }
    )*};
}

values! {
    u8, u16, u32, u64, u128, usize, i32, i64, i128 => |number| Value::Number(*number as _);
    f64 => |number| Value::Decimal(*number);
    Rating => |rating| Value::Decimal(f64::from(rating.tenths()) / 10.0);
    char => |letter| Value::Letter(*letter);
    str, String, std::borrow::Cow<'_, str> => |text| Value::Text(text);
    Words => |words| Value::Words(words);
    Cell => |cell| Value::Cell(*cell);
    Digit => |digit| Value::Digit(*digit);
    House => |house| Value::House(*house);
    StepNumber => |step| Value::Step(step.0);
    Coord => |place| Value::Place(*place);
}

macro_rules! lists {
    ($([$($generics:tt)*] $type:ty => |$own:ident| $items:expr;)*) => {$(
        impl<$($generics)*> Fact for $type {
            fn value(&self) -> Value<'_> {
                let $own = self;
                Value::List($items.count())
            }

            fn each(&self, visit: &mut dyn FnMut(&dyn Fact)) {
                let $own = self;
                $items.for_each(|item| visit(&item));
            }
        }
    )*};
}

lists! {
    [T: Fact] [T] => |items| items.iter();
    [T: Fact] Vec<T> => |items| items.iter();
    [T: Fact, const N: usize] [T; N] => |items| items.iter();
    [] DigitSet => |digits| *digits;
    [] HouseSet => |houses| *houses;
    [] CellSet => |cells| *cells;
    [] CandidateSet => |candidates| candidates.iter();
}

/// In reading order, which beyond the 9x9 corner is not the order of the bits.
impl Fact for Area {
    fn value(&self) -> Value<'_> {
        Value::List(crate::grid::BitSet::len(*self))
    }

    fn each(&self, visit: &mut dyn FnMut(&dyn Fact)) {
        if self.into_iter().all(|cell| cell.index() < 81) {
            self.for_each(|cell| visit(&cell));
        } else {
            self.in_reading_order().iter().for_each(|cell| visit(cell));
        }
    }
}

parts!(Candidate { cell, digit });
parts!((Cell, DigitSet) { cell: 0, digits: 1 });
parts!((House, DigitSet) { house: 0, digits: 1 });

impl<T: Fact + ?Sized> Fact for &T {
    fn value(&self) -> Value<'_> {
        T::value(self)
    }

    fn part(&self, name: &str) -> Option<&dyn Fact> {
        T::part(self, name)
    }

    fn each(&self, visit: &mut dyn FnMut(&dyn Fact)) {
        T::each(self, visit);
    }

    fn say(&self, writer: &mut Writer) {
        T::say(self, writer);
    }
}

impl<T: Fact> Fact for Option<T> {
    fn value(&self) -> Value<'_> {
        self.as_ref().map_or(Value::Absent, T::value)
    }

    fn part(&self, name: &str) -> Option<&dyn Fact> {
        self.as_ref()?.part(name)
    }

    fn each(&self, visit: &mut dyn FnMut(&dyn Fact)) {
        if let Some(fact) = self {
            fact.each(visit);
        }
    }

    fn say(&self, writer: &mut Writer) {
        if let Some(fact) = self {
            fact.say(writer);
        }
    }
}
