//! Programs' own files of saved games.

pub(super) mod ksudoku;
pub(super) mod opensudoku;
pub(super) mod sdk;
mod solo;

pub(super) use solo::SoloSave;
