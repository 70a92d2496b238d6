use std::collections::HashSet;
use std::path::Path;

use super::check::{self, Uses};
use super::{Language, example, files, syntax};
use crate::explain::{Speaker, Term};
use crate::record::Status;
use crate::step::{Level, Technique};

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
        } else if path.extension().is_some_and(|it| it == "rs")
            && !path.strip_prefix(root()).unwrap().to_string_lossy().contains("tests")
        {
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
        if name.contains("tellers") {
            passed.extend(["effect", "seers", "lost"]);
        }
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
            names
                .filter(|name| name != "case" && !described.contains(&name))
                .map(|it| format!("{path}: # ${it}: ...")),
        );
    }
    assert!(faults.is_empty(), "add these comments: {faults:#?}");
}
