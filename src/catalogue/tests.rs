use std::collections::HashSet;
use std::path::Path;

use super::check::{self, Uses};
use super::{Language, example, files, syntax};
use crate::explain::{Speaker, Term, facts};
use crate::record::Status;
use crate::step::{Level, Technique};
use crate::sudoku::{Cell, Digit, House};

fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

/// The English messages that the code says, as opposed to those that only other messages use.
fn required() -> Vec<String> {
    let english = Language::English.wording();
    let all =
        || (0..files::NAMES.len()).flat_map(|index| english.file(index).iter().map(move |it| (index, it)));
    let helpers: HashSet<&str> =
        all().flat_map(|(_, (_, it))| Uses::of(english, it).unwrap().references).collect();
    let paths = all().map(|(index, (id, _))| format!("{}.{id}", files::NAMES[index]));
    paths.filter(|path| !helpers.contains(path.as_str())).collect()
}

#[test]
fn every_file_compiles_and_has_only_the_placeholders_of_the_english() {
    for language in Language::ALL {
        let folder = root().join("techniques").join(language.code());
        let names = folder.read_dir().unwrap().map(|entry| entry.unwrap().file_name());
        assert_eq!(
            names.filter(|name| name != files::WEB).count(),
            files::NAMES.len(),
            "list each file in files.rs"
        );
        for (index, name) in files::NAMES.iter().enumerate() {
            let path = folder.join(format!("{name}.ftl"));
            let text = std::fs::read_to_string(&path).unwrap();
            if let Err(mistake) =
                syntax::compile(name, &text).and_then(|_| check::file(language.wording(), index))
            {
                panic!(
                    "{}:{}: {}",
                    path.display(),
                    text[..mistake.offset].split('\n').count(),
                    mistake.cause
                );
            }
        }
    }
}

#[test]
fn every_language_has_every_message() {
    let mut missing = Vec::new();
    for path in required() {
        let (file, id) = path.split_once('.').unwrap();
        let lacks =
            |language: &&Language| !language.wording().file(files::index(file).unwrap()).contains_key(id);
        missing
            .extend(Language::ALL.iter().filter(lacks).map(|it| format!("{}/{file}.ftl: {id}", it.code())));
    }
    assert!(missing.is_empty(), "missing: {missing:#?}");
}

#[test]
fn every_language_has_the_labels_of_the_page_with_their_placeholders() {
    let labels = |language: &Language| {
        let text = std::fs::read_to_string(root().join("techniques").join(language.code()).join(files::WEB));
        let text = text.unwrap_or_default();
        let resource = fluent_syntax::parser::parse(text.as_str()).unwrap();
        let label = |entry: fluent_syntax::ast::Entry<&str>| {
            let fluent_syntax::ast::Entry::Message(message) = entry else { return None };
            let tree = format!("{message:?}");
            let uses = tree
                .split("VariableReference")
                .skip(1)
                .map(|rest| rest.split('"').nth(1).unwrap().to_owned());
            Some((message.id.name.to_owned(), (HashSet::<String>::from_iter(uses), tree.clone())))
        };
        std::collections::HashMap::<_, _>::from_iter(resource.body.iter().cloned().filter_map(label))
    };
    let english = labels(&Language::English);
    for language in Language::ALL {
        let own = labels(language);
        for (id, (known, tree)) in &english {
            let (used, _) = own.get(id).unwrap_or_else(|| panic!("{}/web.ftl lacks {id}", language.code()));
            let wrong = used.difference(known).find(|name| !tree.contains(&format!("${name}")));
            assert_eq!(wrong, None, "{}/web.ftl: {id}", language.code());
        }
    }
}

#[test]
fn every_technique_level_status_and_term_has_its_words() {
    for &language in Language::ALL {
        assert_eq!(language.wording().text("language.code", None), language.code());
        for &technique in Technique::ALL {
            assert_ne!(technique.name(language), technique.id());
            let texts = [technique.lesson(language), technique.spot(language), example(technique)];
            assert!(!texts.contains(&""), "{technique}");
        }
    }
    // In a test, the speaker panics at a missing message.
    assert!(Level::ALL.iter().all(|&level| !Speaker::new(Language::English).level(level).is_empty()));
    use Status::*;
    let statuses = [
        Solved,
        Listed,
        Stopped,
        OverMaxRating,
        Stuck,
        Conflict,
        NoSolution,
        MultipleSolutions,
        Unreadable,
        Limit,
    ];
    assert!(statuses.iter().all(|status| !status.title(Language::English).is_empty()));
    assert!(Term::ALL.iter().all(|term| !term.definition(Language::English).is_empty()));
    assert!(Term::ALL.iter().map(|term| term.id()).eq(check::TERMS));
}

fn sources(folder: &Path, found: &mut Vec<(String, String)>) {
    for path in folder.read_dir().unwrap().map(|entry| entry.unwrap().path()) {
        if path.is_dir() {
            sources(&path, found);
        } else if path.extension().is_some_and(|it| it == "rs") && !path.to_string_lossy().contains("tests") {
            let text = std::fs::read_to_string(&path).unwrap();
            let code = text.lines().filter(|line| !line.trim_start().starts_with("//"));
            found.push((path.display().to_string(), Vec::from_iter(code).join("\n")));
        }
    }
}

/// Each `file.id` between double quotes.
fn paths(code: &str) -> impl Iterator<Item = &str> {
    code.split('"').filter(|piece| {
        piece.split_once('.').is_some_and(|(file, id)| {
            let is_id = !id.is_empty() && id.bytes().all(|it| it.is_ascii_alphanumeric() || it == b'-');
            let is_extension =
                ["html", "css", "ftl", "yaml", "txt", "pdf", "csv", "json", "jsonl"].contains(&id);
            files::index(file).is_some() && is_id && !is_extension
        })
    })
}

/// The names inside every `facts! { ... }`.
fn facts_named(code: &str) -> HashSet<&str> {
    let lists = code.split("facts! {").skip(1).map(|rest| rest.split('}').next().unwrap());
    lists.flat_map(|list| list.split(',')).map(|fact| fact.split('=').next().unwrap().trim()).collect()
}

/// The speaker checks each call that a test makes. This reads the code, for the calls that none makes.
#[test]
fn the_code_names_only_messages_that_exist_and_passes_their_placeholders() {
    let (mut found, mut faults, mut named) = (Vec::new(), Vec::new(), HashSet::new());
    sources(&root().join("src"), &mut found);
    for (name, code) in &found {
        let mut passed = facts_named(code);
        // `Scene::say` and `Speaker::add_each` pass these.
        passed.extend(name.contains("tellers").then_some("effect"));
        passed.extend(code.contains(".add_each(").then_some(["cell", "digit"]).into_iter().flatten());
        for path in paths(code).filter(|path| !path.starts_with("language.")) {
            named.insert(path);
            let Some(message) = Language::English.wording().message(path) else {
                faults.push(format!("{name}: there is no message {path}"));
                continue;
            };
            let facts = message.described.iter().map(|it| it.split('-').next().unwrap());
            let lacking = facts.filter(|fact| !passed.contains(fact));
            faults.extend(lacking.map(|fact| format!("{name}: no ${fact} for {path}")));
        }
    }
    // Some ids of these are worked out, or stand in a page's template.
    let is_computed = |path: &str| {
        let starts =
            ["reading.", "techniques.", "lessons.", "language.", "page.", "common.", "write-up.level-"];
        starts.iter().any(|start| path.starts_with(start))
    };
    let unused = required().into_iter().filter(|path| !named.contains(path.as_str()) && !is_computed(path));
    faults.extend(unused.map(|path| format!("no code says {path}")));
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn each_english_comment_describes_its_placeholders() {
    let (english, mut faults) = (Language::English.wording(), Vec::new());
    for path in required().iter().filter(|path| !path.starts_with("language.")) {
        let message = english.message(path).unwrap();
        let uses = Uses::of(english, message).unwrap();
        let helpers = uses.references.iter().filter_map(|path| english.message(path));
        let described = Vec::from_iter(helpers.chain([message]).flat_map(|it| &it.described));
        let names = uses.placeholders.iter().map(|(placeholder, _)| placeholder.name());
        faults.extend(
            names.filter(|name| !described.contains(&name)).map(|it| format!("{path}: # ${it}: ...")),
        );
    }
    assert!(faults.is_empty(), "add these comments: {faults:#?}");
}

const GERMAN: &str = r#"
code = de
decimal-mark = ,
thousands-mark = {"."}
and = ,{" "}
    .last = {" "}und{" "}
cell = Z{ $row }S{ $column }
a-digit =
    { $case ->
        [dative] einer { $symbol }
       *[other] eine { $symbol }
    }
row = Zeile { $number }
    .gender = feminine
box-of-nine = Block { $number }
    .gender = masculine
    .several =
        { $case ->
            [dative] den Blöcken { $numbers }
           *[other] die Blöcke { $numbers }
        }
diagonal = äußere Diagonale
"#;

#[test]
fn a_new_language_inflects_and_falls_back_to_english() {
    let single = r#"full-house = { GENDER($house) ->
        [feminine] Der { $house }
        [masculine] Dem { $house }
       *[other] { CAP($house) }
    } fehlt { A($digit) }, mit { A($digit, case: "dative") } in { $cell }."#;
    let write_up = "diagram-houses = In { AND($houses, case: \"dative\") }.\non-master = { $rating }\nminutes = { $minutes }";
    let files = [("de/language.ftl", GERMAN), ("de/single.ftl", single), ("de/write-up.ftl", write_up)];
    let german = Language::Japanese.with_wording(files).unwrap();
    assert_eq!((german.code(), german), ("de", Language::Japanese.with_wording(files).unwrap()));

    let (speaker, house) = (Speaker::new(german), |name: &str| name.parse::<House>().unwrap());
    let (cell, digit) = (Cell::of(0, 1), Digit::from_index(3));
    let full =
        |name| speaker.say("single.full-house", facts! { house = house(name), cell, digit, effect = "" });
    assert_eq!(full("r1"), "Der Zeile 1 fehlt eine 4, mit einer 4 in Z1S2.");
    assert!(full("b1").starts_with("Dem Block 1") && full("d1").starts_with("Äußere Diagonale"));
    let look =
        |houses: [&str; 2]| speaker.words("write-up.diagram-houses", facts! { houses = houses.map(house) });
    assert_eq!(look(["b1", "b4"]).as_str(), "In den Blöcken 1 und 4.");
    assert_eq!(look(["r1", "r4"]).as_str(), "In Zeile 1 und Zeile 4.");
    assert_eq!(look(["b1", "b4"]).mentions().count(), 2);
    assert_eq!(speaker.say("write-up.on-master", facts! { rating = 4.5 }), "4,5");
    assert_eq!(speaker.say("write-up.minutes", facts! { minutes = 1_234_567 }), "1.234.567");
    assert_eq!(speaker.say("write-up.solved", facts! {}), "The grid is complete.");
    assert_eq!(Speaker::new(Language::Japanese).say("write-up.solved", facts! {}), "これで完成です。");
}

#[test]
fn replaced_messages_leave_the_rest_of_their_language() {
    let own = Language::Japanese.with_wording([("write-up.ftl", "\u{feff}# 注\r\nsolved = 完\r\n")]).unwrap();
    let speaker = Speaker::new(own);
    assert_eq!((own.code(), speaker.say("write-up.solved", facts! {}).as_str()), ("ja", "完"));
    assert_eq!(speaker.say("write-up.crux-mark", facts! {}), "山場");
}

#[cfg(feature = "render")]
#[test]
fn loaded_wording_stays_text_in_a_page() {
    let files = [
        ("page.ftl", "index = <b>\nkey = \"><b>"),
        ("language.ftl", "cell = <b>"),
        ("techniques.ftl", "x-wing = <b>"),
    ];
    let own = Language::English.with_wording(files).unwrap();
    let lesson = crate::render::Lesson::new(Technique::XWing, &crate::Pipeline::standard(), own);
    let page = crate::render::Lesson::handbook(&[lesson], own);
    assert!(page.contains("&lt;b&gt;") && !page.contains("<b>"));
}

#[cfg(feature = "render")]
#[test]
fn a_small_grid_numbers_its_boxes_in_japanese() {
    let text = |id| {
        crate::render::Lesson::new(id, &crate::Pipeline::standard(), Language::Japanese)
            .to_text(Default::default())
    };
    let text = ["innies", "outies", "cage-digit"].map(|id| text(id.parse().unwrap())).concat();
    assert!(text.contains("ボックスに注目") && !text.contains("中央のボックス"), "{text}");
}

#[test]
fn a_mistake_names_its_file_and_line() {
    let deep = format!("solved = {}", "{".repeat(100_000));
    for (text, start) in [
        ("\nsolved = { $cell }", "line 2: `solved` has no placeholder $cell; it has none"),
        (
            "minutes = ok\n\nsloved = x",
            "line 3: there is no message `sloved` in this file (the nearest is `solved`)",
        ),
        ("minutes = { $minutes\nsolved = x", "line 1: this is not Fluent syntax"),
        ("solved = a\nsolved = b", "line 2: `solved` is defined twice"),
        ("solved = { solved }", "line 1: messages refer to each other in a circle"),
        ("solved = { nothing }", "line 1: write-up.ftl has no `nothing`"),
        ("minutes =\n  a\n  { LIST($minutes) }", "line 3: there is no function LIST"),
        ("solved = {\"\\u001B\"}", "line 1: the control character"),
        (&deep, "line 1: more than 32 brackets"),
    ] {
        let error = Language::English.with_wording([("my/write-up.ftl", text)]).unwrap_err().to_string();
        assert!(error.starts_with(&format!("my/write-up.ftl, {start}")), "{error}");
    }
    let error = Language::English.with_wording([("singles.ftl", "")]).unwrap_err().to_string();
    assert!(
        error.starts_with("singles.ftl: a language has no such file (the nearest is single.ftl)"),
        "{error}"
    );
}
