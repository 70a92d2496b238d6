//! Finds the puzzles in the files that people keep them in: lines, grids, tables, JSON, YAML,
//! OpenSudoku collections and links.
//!
//! ```
//! use tesuji::read::{ReadOptions, Reader};
//!
//! let table = "title,puzzle\n\
//!     Monday,9.7..1.8...5.....3.3...59723...6.7....925........7.86.8..6...1.1..............6..\n\
//!     Tuesday,1.54E+80\n";
//! let options = ReadOptions::new().name("week.csv");
//! let items = Reader::new(table.as_bytes(), &options).collect::<Result<Vec<_>, _>>()?;
//!
//! assert_eq!((items[0].name(), items[0].puzzle.is_ok()), (Some("Monday"), true));
//! assert_eq!((items[1].place(), items[1].puzzle.is_ok()), ("week.csv:3".into(), false));
//! # Ok::<(), tesuji::read::ReadError>(())
//! ```
//!
//! [`Records`] gives stored records back for [`verify`](crate::verify).

// There are two stages. A finder for each form (`text`, `table`, `structured`, `xml`) turns
// cells into grids, and `games` decides which of those are puzzles of their own and has `stated` hold
// each to its rules and solution. Grids of every size go from `tokens` through `square`. Loose digits
// are never gathered: a grid is one unbroken run, whole rows, or one field.

mod block_end;
mod blocks;
mod cells;
mod csv;
mod damage;
mod documents;
mod drawing;
mod error;
mod field_text;
mod fields;
mod forum;
mod found;
mod frame;
mod games;
mod gap;
mod grids;
mod history;
mod json;
mod line;
mod links;
mod markup;
#[cfg(feature = "render")]
mod one;
mod options;
mod own_lines;
mod paragraph;
mod puzzle_field;
mod reader;
mod rows;
mod rules_line;
mod runs;
mod saves;
mod shape;
mod sizes;
mod sniff;
mod square;
mod stated;
mod stream;
mod structured;
mod subject;
mod table;
#[cfg(test)]
mod tests;
mod text;
mod titles;
mod tokens;
#[cfg(feature = "render")]
mod turned;
mod value_search;
mod values;
mod variants;
#[cfg(feature = "workbook")]
mod workbook;
mod xml;
mod yaml;
mod yaml_lines;

pub use crate::record::{Item, Unreadable};
pub use error::ReadError;
pub(crate) use line::looks_like_puzzle;
#[cfg(feature = "render")]
pub(crate) use one::one;
#[cfg(feature = "cli")]
pub(crate) use one::{ENOUGH_FOR_ONE, first_two};
pub use options::{Encoding, InputFormat, ReadOptions};
pub(crate) use reader::settings;
pub use reader::{Reader, Records, StoredRecord};
