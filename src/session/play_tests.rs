use serde_json::{Value, json};

use super::tests::{PUZZLE, call};

fn at(index: usize, value: Value, blank: Value) -> Value {
    (0..=index).map(|place| if place == index { value.clone() } else { blank.clone() }).collect()
}

#[test]
fn a_board_follows_the_players_digits_and_notes() {
    let open = call("board", PUZZLE, json!({})).unwrap();
    assert_eq!(open["cells"][1]["candidates"], json!([2, 4, 6]));
    assert_eq!(open["cells"][1]["peers"].as_array().unwrap().len(), 20);

    let jotted = call("board", PUZZLE, json!({"play": {"notes": at(1, json!([2]), json!([]))}})).unwrap();
    assert_eq!(jotted["position"], PUZZLE);

    let mut notes = vec![Vec::from_iter(1..=9); 81];
    notes[1] = vec![2, 4, 9];
    let play = json!({"notes": notes, "struck": at(1, json!([4]), json!([]))});
    let noted = call("board", PUZZLE, json!({"play": play})).unwrap();
    assert_eq!(
        (&noted["cells"][1]["candidates"], &noted["cells"][1]["struck"]),
        (&json!([2]), &json!([4, 6]))
    );
    assert_eq!(noted["position"], format!("{PUZZLE}:412 612"));

    let clashing = call("board", PUZZLE, json!({"play": {"digits": [null, 9]}})).unwrap();
    assert_eq!((&clashing["clashes"], &clashing["puzzle"]), (&json!(["r1c1", "r1c2"]), &json!(PUZZLE)));
    assert!(
        call("board", PUZZLE, json!({"play": {"digits": [null, 10]}})).unwrap_err().message.contains("9x9")
    );
}

#[test]
fn a_full_grid_is_solved_only_if_its_cages_add_up() {
    let solved = |sum: u8| {
        let text = format!("rules=4x4+cage-{sum}-r1c1r1c2:1234341221434321");
        call("board", &text, json!({})).unwrap()["solved"].clone()
    };
    assert_eq!([solved(3), solved(4)], [true, false]);
}

#[test]
fn a_typed_puzzle_is_checked_and_its_fault_has_cells() {
    let typed = |digits: &str| {
        let digits = Vec::from_iter(digits.chars().map(|symbol| symbol.to_digit(10)));
        let options = json!({"play": {"digits": digits, "as_givens": true}, "check": true});
        call("board", "rules=4x4:................", options).unwrap()
    };
    assert_eq!(typed("11")["fault"]["cells"], json!(["r1c1", "r1c2"]));
    assert_eq!(typed("..343412..434321")["fault"]["cells"].as_array().unwrap().len(), 4);
    assert_eq!(typed("1.343412..434321")["fault"], Value::Null);
}

#[test]
fn positions_are_listed_up_to_a_count() {
    let listed =
        call("positions", &format!("{PUZZLE}\n{}\n{PUZZLE}", &PUZZLE[1..]), json!({"count": 2})).unwrap();
    assert_eq!((listed.as_array().unwrap().len(), &listed[0]["position"]), (2, &json!(PUZZLE)));
    assert!(listed[1]["message"].as_str().unwrap().contains("80 cells"));
}

#[test]
fn an_outline_has_the_words_of_the_record_and_each_position() {
    let (outline, record) =
        (call("outline", PUZZLE, json!({})).unwrap(), call("solve", PUZZLE, json!({})).unwrap());
    let steps = outline["steps"].as_array().unwrap();
    assert_eq!(
        (steps.len(), &steps[0]["position"]),
        (record["steps"].as_array().unwrap().len(), &json!(PUZZLE))
    );
    let pieces = steps[0]["lines"][0]["pieces"].as_array().unwrap();
    assert_eq!(
        record["steps"][0]["text"],
        String::from_iter(pieces.iter().filter_map(|piece| piece["text"].as_str()))
    );
    assert!(pieces.iter().any(|piece| piece["cell"] == steps[0]["highlights"]["placed"][0]["cell"]));
    assert_eq!(
        outline["passages"].as_array().unwrap().iter().filter(|one| one["crux"].is_string()).count(),
        1
    );

    let hint = call("outline", PUZZLE, json!({"of": "hint", "reveal": "answer"})).unwrap();
    assert_eq!((hint["opening"].as_array().unwrap().len(), &hint["hint"]["status"]), (2, &json!("hint")));
}

#[test]
fn an_answer_is_judged_with_its_reason() {
    let puzzles =
        include_str!("../../corpus/techniques.txt").lines().filter(|line| line.ends_with(" naked-triple"));
    let puzzles = Vec::from_iter(puzzles).join("\n");
    let exercise =
        |seed: u8| call("exercise", &puzzles, json!({"technique": "naked-triple", "seed": seed})).unwrap();
    let judged = |position: &Value, answer: Value, lang: &str| {
        let options = json!({"technique": "naked-triple", "answer": answer, "lang": lang});
        call("judge", position.as_str().unwrap(), options).unwrap()
    };
    assert_ne!(exercise(1), exercise(2));
    let removes_several = |position: Value| {
        let shown = judged(&position, json!({}), "en")["step"]["highlights"].clone();
        shown["removed"][1].is_object().then_some((position, shown))
    };
    let (position, shown) = (1..20).map(exercise).find_map(removes_several).unwrap();
    let (removed, first) = (&shown["removed"], &shown["removed"][0]);
    let solved = call("solve", position.as_str().unwrap(), json!({})).unwrap();
    let true_mark = &solved["steps"].as_array().unwrap().last().unwrap()["place"];
    for (answer, verdict) in [
        (json!({}), "empty"),
        (json!({"remove": removed}), "right"),
        (json!({"remove": [first]}), "partial"),
        (json!({"place": [first]}), "wrong"),
        (json!({"remove": true_mark}), "wrong"),
        (json!({"place": true_mark}), "unproven"),
    ] {
        for lang in ["en", "ja"] {
            let judgement = judged(&position, answer.clone(), lang);
            assert_eq!(judgement["verdict"], verdict, "{answer}: {}", judgement["text"]);
        }
    }
}

#[test]
fn a_hint_points_at_the_clue_that_it_names() {
    let position = "rules=4x4+thermometer-r2c4r3c4r4c4+thermometer-r3c2r2c2r1c2:..+23+32..........:";
    let hint = call("hint", position, json!({})).unwrap();
    assert!(hint["text"].as_str().unwrap().contains("the thermometer from r2c4 to r4c4"));
    assert_eq!(hint["where_cells"], json!(["r2c4", "r3c4", "r4c4"]));
    assert_eq!(hint["highlights"]["cells"], hint["where_cells"]);
    assert_eq!(hint["highlights"]["houses"], json!([]));
}

#[test]
fn a_hint_points_at_the_cage_or_the_houses_that_it_names() {
    let hint =
        |cages: &str| call("hint", &format!("rules=4x4+{cages}:{}", ".".repeat(16)), json!({})).unwrap();
    let cage = hint(
        "cage-9-r1c1r1c2r2c2+cage-3-r1c3r1c4+cage-5-r2c1r3c1+cage-9-r2c3r3c3r4c3+cage-5-r2c4r3c4+\
         cage-6-r3c2r4c1r4c2+cage-3-r4c4",
    );
    assert!(cage["text"].as_str().unwrap().contains("the cage of r4c4"));
    assert_eq!(cage["highlights"]["cells"], json!(["r4c4"]));
    let sum = hint(
        "cage-6-r1c1r1c2r1c3+cage-9-r1c4r2c4r3c4+cage-6-r2c1r2c2+cage-5-r2c3r3c3+cage-3-r3c1r4c1+\
         cage-7-r3c2r4c2+cage-4-r4c3r4c4",
    );
    assert!(sum["text"].as_str().unwrap().contains("around row 1"));
    assert_eq!(sum["highlights"]["houses"], json!(["r1"]));
}
