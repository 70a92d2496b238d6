//! Programs' own files of saved games.

mod ksudoku;
mod opensudoku;
mod solo;
mod xml;

pub(super) use solo::SoloSave;
pub(super) use xml::Xml;
