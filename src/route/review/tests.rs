use rand::SeedableRng;
use rand::seq::IndexedRandom;
use serde_json::{Value, json};

use super::*;
use crate::catalogue::Language;
use crate::job::{Job, Judge, Review as ReviewJob, Ruling};
use crate::monitor::Monitor;
use crate::pipeline::Pipeline;
use crate::route::Steps;
use crate::sudoku::{CandidateSet, Geometry};
use crate::testing::suite::POSITIONS;

const MEDIUM: &str = "9.7..1.8...5.....3.3...59723...6.7....925........7.86.8..6...1.1..............6..";

/// The record, which the checker has accepted.
fn review(puzzle: &str, moves: &str) -> Value {
    let job = ReviewJob { moves: Some(moves.into()), ..ReviewJob::default() };
    let record = serde_json::to_value(job.run(puzzle.as_bytes(), &Monitor::new()).unwrap()).unwrap();
    if record["status"] == "listed" {
        crate::verify(&record.to_string()).unwrap_or_else(|refusal| panic!("{puzzle} {moves}: {refusal}"));
    }
    record
}

fn column(record: &Value, field: &str) -> Value {
    record["moves"].as_array().unwrap().iter().map(|each| each[field].clone()).collect()
}

fn written(candidate: Candidate, sign: &str) -> String {
    format!("{}{sign}{} ", candidate.cell, candidate.digit)
}

fn read(text: &str) -> String {
    let moves = read_moves(text, Layout::classic(), Language::English).unwrap();
    let shown = moves.iter().map(|each| {
        let act = match each.act {
            Some(Act::Place(candidate)) => written(candidate, "="),
            Some(Act::Remove(candidate)) => written(candidate, "<>"),
            None => format!("?{} ", each.text),
        };
        let technique = each.technique.map(|it| format!("{it} ")).unwrap_or_default();
        let unknown = each.unknown_name.as_ref().map(|it| format!("~{it} ")).unwrap_or_default();
        act + &technique + &unknown + &each.time.map(|it| format!("@{it} ")).unwrap_or_default()
    });
    String::from_iter(shown).trim().into()
}

#[test]
fn moves_are_read_as_people_write_them() {
    for (text, moves) in [
        ("r3c4=7, R3C4 = 7; +7r3c4 (7)r3c4 ｒ３ｃ４＝７", "r3c4=7 r3c4=7 r3c4=7 r3c4=7 r3c4=7"),
        ("r1c2<>5 -5r1c2 − 5 r1c2 r1c2 ≠ 5 -(5)r1c2.", "r1c2<>5 r1c2<>5 r1c2<>5 r1c2<>5 r1c2<>5"),
        ("r1c23<>5 r1c2,r4c5<>6 -56r9c9", "r1c2<>5 r1c3<>5 r1c2<>6 r4c5<>6 r9c9<>5 r9c9<>6"),
        ("-5r1c2,r3c4=7,-6r1c2,r2c2", "r1c2<>5 r3c4=7 r1c2<>6 r2c2<>6"),
        ("1. r1c1=1\n2) r1c2=2\n- r1c3=3", "r1c1=1 r1c2=2 r1c3=3"),
        ("XY-Chain: r1c2<>5, r1c3<>5 r3c4=7", "r1c2<>5 xy-chain r1c3<>5 xy-chain r3c4=7"),
        ("r3c4=7 (hidden single) -5r1c2 by finned X-wing", "r3c4=7 hidden-single r1c2<>5 finned-x-wing"),
        (
            "r1c1=1@12 r1c2=2 (1:05)\n[1:30] r1c3=3 [95s] r1c4=4",
            "r1c1=1 @12 r1c2=2 @65 r1c3=3 @90 r1c4=4 @95",
        ),
        ("r0c1=1 r1c1=0 r1c1=12 r1c2=2 then what", "?r0c1=1 ?r1c1=0 ?r1c1=12 r1c2=2 ?then what"),
        ("x-wing\nr1c1", "?x-wing ?r1c1"),
        ("Y-wing: -5r1c2 r3c4=7 (pointing pair)", "r1c2<>5 xy-wing r3c4=7 pointing"),
        ("hunch:r3c4=7 159", "r3c4=7 ~hunch ?159"),
        ("-5r1c2 (pointng pair) r3c4=7 [hiden single]", "r1c2<>5 ~pointng pair r3c4=7 ~hiden single"),
        ("r3c4=7 (r1c1=0)", "r3c4=7 ?r1c1=0)"),
        ("3行4列=7、１行２列≠５", "r3c4=7 r1c2<>5"),
    ] {
        assert_eq!(read(text), moves, "{text}");
    }
}

#[test]
fn japanese_names_with_brackets_and_aliases_are_read() {
    let text = "2国同盟（タイプ1）：r1c4≠4 隠れシングル：r2c2=8";
    let moves = read_moves(text, Layout::classic(), Language::Japanese).unwrap();
    let named = Vec::from_iter(moves.iter().map(|each| each.technique));
    assert_eq!(named, [Some(Technique::NakedPair), Some(Technique::HiddenSingle)]);
}

#[test]
fn each_verdict_is_given_and_an_unreadable_move_is_named() {
    let path = Solver::new(&Pipeline::standard()).solve(&MEDIUM.parse().unwrap(), Steps::Full).unwrap();
    let placed = Vec::from_iter(path.steps.iter().filter_map(Step::placement));
    let moves = format!("r1c1=9 r1c2=9 r1c1<>9 oops {}{}", written(placed[0], "="), written(placed[50], "="));
    let record = review(MEDIUM, &moves);
    assert_eq!(column(&record, "verdict"), json!(["known", "wrong", "wrong", "unreadable", "sound", "leap"]));
    assert!(record["message"].as_str().unwrap().contains("oops"));
    assert!(record["moves"][5]["instead"][0]["text"].is_string());
    assert_eq!(record["summary"]["mistakes"], json!([2, 3]));
    assert!(record["summary"]["lesson"].is_string());

    let mut tampered = record.clone();
    tampered["moves"][5]["verdict"] = json!("sound");
    assert!(crate::verify(&tampered.to_string()).is_err());
    tampered["moves"][5]["steps"] = record["moves"][5]["instead"].clone();
    assert!(crate::verify(&tampered.to_string()).is_err());
    assert_eq!(review(MEDIUM, &"r1c1=9 ".repeat(10_000))["status"], "limit");
}

#[test]
fn the_placements_of_a_write_up_are_sound() {
    let hard = include_str!("../../../corpus/hard.txt").lines().take(4);
    let expert = include_str!("../../../corpus/expert.txt").lines().take(2);
    for puzzle in hard.chain(expert).map(|line| &line[..81]) {
        for steps in [Steps::Full, Steps::Short] {
            let path = Solver::new(&Pipeline::standard()).solve(&puzzle.parse().unwrap(), steps).unwrap();
            let moves =
                String::from_iter(path.steps.iter().filter_map(Step::placement).map(|it| written(it, "=")));
            let summary = &review(puzzle, &moves)["summary"];
            assert_eq!((&summary["leaps"], &summary["finished"]), (&json!([]), &json!(true)), "{puzzle}");
        }
    }
}

#[test]
fn random_moves_get_reasons_that_the_checker_accepts() {
    let mut random = rand_pcg::Pcg64::seed_from_u64(1);
    for puzzle in [MEDIUM, "rules=cage-3-r1c1r1c2+cage-7-r2c1r2c2:.1....2..3....3."] {
        let live = puzzle.parse::<Puzzle>().unwrap().position().board().unwrap().candidates().listed();
        let mut pick = |sign| written(*live.choose(&mut random).unwrap(), sign);
        let moves = String::from_iter((0..25).map(|_| pick("=") + &pick("<>")));
        let record = review(puzzle, &moves);
        assert!(
            record["moves"]
                .as_array()
                .unwrap()
                .iter()
                .any(|it| it["verdict"] == "wrong" && it["steps"] != json!([]))
        );
    }
}

/// What each simple chain of up to five strong links removes, by a search that shares nothing with the finder.
fn plain_chains(board: &Board, technique: Technique) -> Vec<CandidateSet> {
    let live = board.candidates().listed();
    let is_strong = |a: Candidate, b: Candidate| {
        let in_cell = a.cell == b.cell && a != b && board.digits(a.cell).len() == 2;
        let is_shared = |&house: &crate::House| {
            board.places(a.digit) & board.cells(house) == [a.cell, b.cell].into_iter().collect()
        };
        let in_house = a.digit == b.digit && a != b && board.houses(a.cell).iter().any(is_shared);
        in_cell && technique != Technique::XChain || in_house && technique != Technique::XyChain
    };
    let is_weak = |a: Candidate, b: Candidate| {
        a != b && a.excludes(b) && (technique == Technique::Aic || a.digit == b.digit)
    };
    let links = Vec::from_iter(
        live.iter().flat_map(|&a| live.iter().filter(move |&&b| is_strong(a, b)).map(move |&b| [a, b])),
    );
    let mut paths = Vec::from_iter(links.iter().map(|link| link.to_vec()));
    let mut found = Vec::new();
    for _ in 1..if technique == Technique::Aic { 3 } else { 5 } {
        let longer = |path: &Vec<Candidate>| {
            let fits = |link: &&[Candidate; 2]| {
                is_weak(path[path.len() - 1], link[0]) && !link.iter().any(|it| path.contains(it))
            };
            Vec::from_iter(links.iter().filter(fits).map(|link| [&path[..], link].concat()))
        };
        paths = paths.iter().flat_map(longer).collect();
        for path in &paths {
            let sees_both = |it: &&Candidate| {
                [path[0], path[path.len() - 1]].iter().all(|end| end != *it && end.excludes(**it))
            };
            let removed = CandidateSet::from_iter(live.iter().filter(sees_both).copied());
            if !removed.is_empty() && !found.contains(&removed) {
                found.push(removed);
            }
        }
    }
    found
}

#[test]
fn every_chain_of_a_plain_search_is_accepted_under_its_name() {
    let mut random = rand_pcg::Pcg64::seed_from_u64(28);
    let mut counts = [0; 3];
    for _ in 0..12 {
        let board = &POSITIONS.choose(&mut random).unwrap().board;
        let position = Puzzle::from_board(board).to_string();
        for (count, technique) in
            counts.iter_mut().zip([Technique::XChain, Technique::XyChain, Technique::Aic])
        {
            for removed in plain_chains(board, technique) {
                let mut judge = Judge { technique: Some(technique), ..Judge::default() };
                judge.answer.get_or_insert_default().remove = removed.listed();
                let ruling = judge.run(position.as_bytes(), &Monitor::new()).map(|it| it.verdict);
                assert_eq!(ruling, Ok(Ruling::Right), "{position} {technique} {removed:?}");
                if *count % 8 == 0 {
                    let moves = Vec::from_iter(removed.iter().map(|it| written(it, "<>"))).join(",");
                    let claims = column(&review(&position, &format!("{technique}: {moves}")), "claim");
                    assert!(
                        claims.as_array().unwrap().iter().all(|it| it["holds"] == true),
                        "{position} {moves}"
                    );
                }
                *count += 1;
            }
        }
    }
    assert!(counts.iter().all(|&count| count >= 10), "{counts:?}");
}

#[test]
fn a_technique_that_does_not_give_a_move_is_refused() {
    let path = Solver::new(&Pipeline::standard()).solve(&MEDIUM.parse().unwrap(), Steps::Full).unwrap();
    let first = written(path.steps[0].placement().unwrap(), "=");
    let holds =
        |name: &str| review(MEDIUM, &format!("{name}: {first}"))["moves"][0]["claim"]["holds"].clone();
    assert_eq!([holds("hidden single"), holds("swordfish")], [true, false]);
}

fn expert() -> &'static str {
    &include_str!("../../../corpus/expert.txt")[..81]
}

fn placements(puzzle: &str) -> Vec<Candidate> {
    let path = Solver::new(&Pipeline::standard()).solve(&puzzle.parse().unwrap(), Steps::Full).unwrap();
    path.steps.iter().filter_map(Step::placement).collect()
}

#[test]
fn neither_a_single_nor_a_move_from_a_hint_is_a_find() {
    let placed = placements(MEDIUM);
    let summary = |moves: String| review(MEDIUM, &moves)["summary"].clone();
    assert_eq!(summary(written(placed[0], "="))["hardest"], Value::Null);

    let own = summary(placed.iter().map(|&it| written(it, "=")).collect());
    assert_eq!(own["rating"], 2.6);
    assert_eq!(own["lesson"], Value::Null);

    let helped = summary(placed.iter().map(|&it| format!("hint: {}\n", written(it, "="))).collect());
    assert_eq!(helped["hardest"], Value::Null);
    assert_eq!(helped["lesson"], own["hardest"]);
    assert!(helped["text"].as_str().unwrap().contains(&format!("hints gave: {}.", placed.len())));
}

#[test]
fn a_copied_solution_earns_an_expert_no_hard_find_and_no_lesson_in_singles() {
    let mut placed = placements(expert());
    placed.sort_by_key(|it| it.cell.coordinates());
    let record = review(expert(), &String::from_iter(placed.iter().map(|&it| written(it, "="))));
    let summary = &record["summary"];
    assert!(summary["rating"].as_f64().is_none_or(|rating| rating < record["rating"].as_f64().unwrap()));
    assert!(!summary["lesson"].as_str().unwrap().ends_with("single"), "{summary}");
    assert_eq!(summary["text"].as_str().unwrap().matches("The easier").count(), 1, "{summary}");
}

#[test]
fn the_removals_of_one_step_share_it_and_count_as_one_hint() {
    let position =
        ".5..97..1742.183...91.3.....86.2...59..8.5..22.5...98.....8.2....9.5..18.2.14..6.:671 681 744 764";
    let removals = ["r3c7<>7", "r4c1<>3", "r4c7<>7", "r7c1<>3", "r7c8<>7", "r7c9<>7", "r9c9<>7"];
    let hinted = review(position, &removals.map(|removal| format!("hint: {removal}")).join("\n"));
    assert_eq!(column(&hinted, "technique"), json!(vec!["als-xz"; 7]));
    assert_eq!(hinted["moves"][6]["steps"][0]["open_before"], 1);
    assert!(hinted["summary"]["text"].as_str().unwrap().contains("hints gave: 1."));
    assert_eq!(column(&review(position, &removals.join(",")), "technique"), column(&hinted, "technique"));

    let apart = review(position, &removals.join("\n"));
    assert_eq!(apart["moves"][6]["technique"], "box-line");
}

#[test]
fn a_repeated_move_does_not_count_against_the_player() {
    let record = review(MEDIUM, &written(placements(MEDIUM)[0], "=").repeat(2));
    assert!(record["summary"]["text"].as_str().unwrap().starts_with("Sound moves: 1 of 1."));
}
