use crate::run::*;

fn minutes(ran: Ran) -> Vec<f64> {
    ran.exits(0).records().iter().map(|record| record["minutes"].as_f64().unwrap()).collect()
}

#[test]
fn a_publisher_can_refit_to_slower_players() {
    let folder = Folder::new();
    let easy = run("filter --level easy,medium", &puzzles(200)).ok();
    let usual = minutes(run("grade --minutes -f jsonl", &easy));
    let rows = easy.lines().zip(&usual).map(|(puzzle, minutes)| {
        format!("{puzzle};{}:{:02}\n", (minutes * 2.0) as u32, (minutes * 120.0) as u32 % 60)
    });
    folder.write("times.csv", format!("puzzle;time\n{}", String::from_iter(rows)));
    folder.run("fit times.csv").refuses("--time-column");
    assert!(
        folder.run("fit times.csv --time-column time -o model.yaml").exits(0).err.contains("Spearman 0.9")
    );
    let refitted = minutes(folder.shell("tesuji grade --model model.yaml -f jsonl", &easy));
    assert!(refitted.iter().zip(&usual).all(|(refitted, usual)| (1.8..2.2).contains(&(refitted / usual))));
}

#[test]
fn bad_times_and_bad_models_are_named() {
    let ran = run("fit", &format!("puzzle;seconds\n{MEDIUM};1,312\n{HARD};400\n")).exits(2);
    assert!(
        ran.err.contains("stdin:2: \"1,312\" is not a time")
            && ran.err.contains("left out")
            && ran.err.contains("at least 30"),
        "{}",
        ran.err
    );
    let folder = Folder::new();
    folder.write("model.yaml", "format_version: 1\nintercept: 1\nhard_work: 0\nweights: {scanning: 1}");
    folder.run(&format!("grade {MEDIUM} --model model.yaml")).refuses("`weights` must hold exactly");
}
