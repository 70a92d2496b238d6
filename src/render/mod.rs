//! Write-ups as text, Markdown and HTML; grids as SVG; the handbook; and sheets to print.
//!
//! ```
//! use tesuji::record::Item;
//! use tesuji::render::{Explainer, Page, Terminal};
//! use tesuji::{Language, Pipeline};
//!
//! let puzzle = "9.7..1.8...5.....3.3...59723...6.7....925........7.86.8..6...1.1..............6..".parse()?;
//! let article = Explainer::new(&Pipeline::standard()).solve(&Item::new("monday.txt", 1, puzzle));
//! assert!(article.to_text(Terminal::default()).contains("The grid is complete."));
//!
//! let markdown = article.to_markdown(1, Some("monday"));
//! assert!(markdown.text.contains("(monday-step-1.svg)") && !markdown.pictures.is_empty());
//!
//! let mut page = Page::new(Language::English);
//! page.add(&article);
//! assert!(page.to_html().starts_with("<!doctype html>"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! A [`Diagram`] is one grid, a [`Lesson`] one technique of the handbook, and a [`Sheet`] many puzzles.

mod article;
pub(crate) mod drawing;
pub(crate) mod forum;
mod frame;
mod handbook;
mod html;
mod length;
mod markdown;
#[cfg(feature = "print")]
pub(crate) mod print;
mod report;
mod review;
pub mod rows;
mod sheet;
mod svg;
mod terminal;
mod text;
mod wrap;

pub use crate::record::Lesson;
pub use crate::record::article::{Article, Explainer};
pub use drawing::{Colours, Diagram};
pub use html::Page;
pub use length::{Length, ParseLengthError};
pub use markdown::Markdown;
#[cfg(feature = "print")]
pub use print::{Fonts, PrintError, Trim};
pub use sheet::Sheet;
pub use terminal::Terminal;
pub(crate) use terminal::printable;
pub(crate) use wrap::paragraph;
