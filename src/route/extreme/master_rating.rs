//! The rating of an extreme puzzle under `master`, without repeating the slowest searches of its own grade.

use crate::grade::Grade;
use crate::pipeline::{Ending, Pipeline, Solver, State};
use crate::route::grading_path::GradingPath;
use crate::step::Rating;
use crate::sudoku::Failure;

/// `graded` is the path of `own`, to which `master` only adds patterns. Where none of those helps, in a
/// position of that path, `master` takes the same step.
pub(in crate::route) fn master_rating(
    master: &mut Solver,
    own: &Pipeline,
    start: &State,
    graded: &GradingPath,
) -> Result<Rating, Failure> {
    let added = master.pipeline().entries.iter().filter(|entry| !own.uses(entry.technique));
    let hardest_added = added.map(|entry| entry.rating).max().unwrap_or(Rating(0));
    let mut known = Vec::new();
    let mut board = start.board.clone();
    for &(effect, rating) in &graded.outline {
        if rating > hardest_added {
            known.push((board.clone(), effect, rating));
        }
        effect.apply(&mut board);
    }

    let mut quick = master.sibling(master.pipeline()).with_max_rating(hardest_added);
    let mut state = start.clone();
    let mut searched = Grade::new();
    let mut highest = Rating(0);
    while quick.run(&mut state, &mut searched)? != Ending::Solved {
        let Some(&(_, effect, rating)) = known.iter().find(|(board, ..)| *board == state.board) else {
            master.run(&mut state, &mut searched)?;
            break;
        };
        effect.apply(&mut state.board);
        highest = highest.max(rating);
    }
    Ok(highest.max(searched.rating))
}
