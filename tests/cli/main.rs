//! The binary, run as its users run it.

mod collections;
mod edge_cases;
mod grade;
mod hint;
mod long_runs;
mod manual;
mod minutes;
mod outputs;
mod pages;
mod passing_on;
mod poppler;
mod practice;
mod press;
mod print;
mod puzzles;
mod reading;
mod round_trip;
mod run;
mod solve;
mod stored;
mod symbols;
mod verify;
mod wording;
