//! Techniques that assume a single solution. Each finder looks for its own shape of deadly
//! pattern; what follows from one is the same for all, and lives in [`trap`] and [`sets`].

mod grave;
mod loop_search;
mod loops;
mod rectangles;
mod sets;
mod shortlist;
#[cfg(test)]
mod tests;
mod tracing;
mod trap;

use super::{Built, Options};
pub(super) use rectangles::RectangleKind;

pub(super) fn rectangles(shape: RectangleKind, options: &Options) -> Built {
    super::plain(rectangles::Rectangles(shape), options)
}

pub(super) fn loops(options: &Options) -> Built {
    Ok(Box::new(loops::Loops::new(options.rules()?)))
}

pub(super) fn grave(options: &Options) -> Built {
    Ok(Box::new(grave::BugFinder { rules: options.rules()? }))
}
