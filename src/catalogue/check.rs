//! Checks a language's messages against the English, which say what placeholders each has.

use super::pattern::{Function, Message, Part, Placeholder, Reference};
use super::syntax::Mistake;
use super::{Language, Wording, files};
use crate::sort::Sort;

/// How deeply messages may refer to each other. A list multiplies the work, so it counts for more.
const MOST_DEPTH: usize = 16;
const LIST_DEPTH: usize = 5;
/// The most parts in one message with all that it refers to.
const MOST_PARTS: usize = 5000;
/// The ids that `GLOSS` takes.
pub(super) const TERMS: [&str; 4] = ["house", "sees", "fin", "almost-locked-set"];

/// What a message uses, itself or through others.
#[derive(Default)]
pub(super) struct Uses<'w> {
    /// Each with the offset of its use in the message's own file.
    pub placeholders: Vec<(&'w Placeholder, usize)>,
    pub references: Vec<&'w str>,
    parts: usize,
}

/// Where a pattern stands, on the way from the message that is being checked.
#[derive(Clone, Copy)]
struct Way {
    depth: usize,
    /// The offset of the reference by which that message was left.
    left_at: Option<usize>,
    /// Whether it says an item of a list, and so has `$item`.
    has_item: bool,
}

impl<'w> Uses<'w> {
    pub fn of(wording: &'w Wording, message: &'w Message) -> Result<Self, Mistake> {
        let mut uses = Self::default();
        for part in message.patterns().flatten() {
            uses.add(wording, part, Way { depth: 0, left_at: None, has_item: false })
                .map_err(|(offset, cause)| Mistake { offset: offset.unwrap_or(message.offset), cause })?;
        }
        Ok(uses)
    }

    fn add(&mut self, wording: &'w Wording, part: &'w Part, way: Way) -> Result<(), (Option<usize>, String)> {
        self.parts += 1;
        if self.parts > MOST_PARTS || way.depth > MOST_DEPTH {
            return Err((way.left_at, "messages refer to each other in a circle, or too deeply".into()));
        }
        match part {
            Part::Text(_) => {}
            Part::Placeholder(it) if way.has_item && it.name() == "item" => {}
            Part::Placeholder(it) => self.placeholders.push((it, way.left_at.unwrap_or(it.offset))),
            Part::Reference(reference) => self.follow(wording, reference, way, 1)?,
            Part::Call(call) => {
                if matches!(&call.function, Function::Gloss(term) if !TERMS.contains(&term.as_str())) {
                    return Err((way.left_at, format!("the `term` of GLOSS is one of {}", TERMS.join(", "))));
                }
                self.add(wording, &call.argument, way)?;
                for each in call.each.iter().chain(&call.first) {
                    self.follow(wording, each, Way { has_item: true, ..way }, LIST_DEPTH)?;
                }
            }
            Part::Choice(choice) => {
                self.add(wording, &choice.selector, way)?;
                for part in choice.variants.iter().flat_map(|(_, pattern)| pattern) {
                    self.add(wording, part, way)?;
                }
            }
        }
        Ok(())
    }

    fn follow(
        &mut self,
        wording: &'w Wording,
        Reference { path, attribute, offset, .. }: &'w Reference,
        way: Way,
        depth: usize,
    ) -> Result<(), (Option<usize>, String)> {
        let way = Way { depth: way.depth + depth, left_at: way.left_at.or(Some(*offset)), ..way };
        let Some(pattern) = wording.message(path).and_then(|it| it.pattern(attribute.as_deref())) else {
            let (file, id) = path.split_once('.').unwrap_or_default();
            let attribute = attribute.as_ref().map(|name| format!(".{name}")).unwrap_or_default();
            return Err((way.left_at, format!("{file}.ftl has no `{id}{attribute}`")));
        };
        self.references.push(path);
        pattern.iter().try_for_each(|part| self.add(wording, part, way))
    }
}

/// The first mistake among a language's own messages in one file.
pub(super) fn file(wording: &Wording, index: usize) -> Result<(), Mistake> {
    let name = files::NAMES[index];
    let english = Language::English.wording().file(index);
    let mut mistakes = Vec::new();
    let mut referred = Vec::new();
    for (id, message) in wording.file(index) {
        match Uses::of(wording, message) {
            Ok(uses) => {
                let model = english.get(id);
                mistakes.extend(model.and_then(|model| compare(name, id, message, &uses, model).err()));
                referred.extend(uses.references);
            }
            Err(mistake) => mistakes.push(mistake),
        }
    }
    // A build without English has nothing to compare with.
    if mistakes.is_empty() && !english.is_empty() {
        let is_built_in = |id| Language::ALL.iter().any(|it| it.wording().file(index).contains_key(id));
        for (id, message) in wording.file(index) {
            if !id.starts_with('-') && !referred.contains(&&*format!("{name}.{id}")) && !is_built_in(id) {
                let nearest = nearest(id, english.keys().map(String::as_str));
                let cause = format!("there is no message `{id}` in this file (the nearest is `{nearest}`)");
                mistakes.push(Mistake { offset: message.offset, cause });
            }
        }
    }
    mistakes.into_iter().min_by_key(|mistake| mistake.offset).map_or(Ok(()), Err)
}

fn compare(file: &str, id: &str, message: &Message, uses: &Uses, model: &Message) -> Result<(), Mistake> {
    let mistake = |cause| Err(Mistake { offset: message.offset, cause });
    let known = placeholders(model);
    for (placeholder, offset) in &uses.placeholders {
        let name = placeholder.name();
        if name != "case" && !known.contains(&name) {
            let known = Vec::from_iter(known.iter().map(|name| format!("${name}"))).join(", ");
            let known = if known.is_empty() { "none" } else { &known };
            let cause = format!("`{id}` has no placeholder ${name}; it has {known}");
            return Err(Mistake { offset: *offset, cause });
        }
    }
    let is_data = matches!(file, "techniques" | "lessons") || file == "language" && known.is_empty();
    if is_data && message.patterns().any(|pattern| super::pattern::plain(pattern).is_none()) {
        return mistake(format!("`{id}` must be plain text"));
    }
    let attributes: &[&str] = match file {
        "techniques" => &["aliases", "first"],
        "lessons" => &["spot"],
        "language" => &["several", "gender", "pair", "last"],
        _ => &[],
    };
    let is_unknown = |name: &str| !attributes.contains(&name) && !attributes.is_empty();
    if let Some((name, _)) = message.attributes.iter().find(|(name, _)| is_unknown(name)) {
        return mistake(format!("`{id}` has no attribute .{name}; there are .{}", attributes.join(", .")));
    }
    let is_tag =
        |code: &str| !code.is_empty() && code.bytes().all(|it| it.is_ascii_alphanumeric() || it == b'-');
    if (file, id) == ("language", "code") && !message.text(None).is_some_and(is_tag) {
        return mistake("`code` must be a language tag, such as de or pt-BR".into());
    }
    Ok(())
}

/// The placeholders that an English message uses or its comment describes.
pub(super) fn placeholders(model: &Message) -> Vec<String> {
    let english = Language::English.wording();
    let uses = Uses::of(english, model).unwrap_or_default();
    let messages = uses.references.iter().filter_map(|path| english.message(path)).chain([model]);
    let mut names = Vec::from_iter(messages.flat_map(|message| message.described.iter().cloned()));
    names.extend(uses.placeholders.iter().map(|(placeholder, _)| placeholder.name()));
    names.order();
    names.dedup();
    names
}

/// The name that is most like a wrong one.
pub(super) fn nearest<'a>(wrong: &str, names: impl Iterator<Item = &'a str>) -> &'a str {
    let likeness = |&name: &&'a str| ((strsim::jaro_winkler(name, wrong) * 1e6) as u32, name);
    names.max_by_key(likeness).unwrap_or_default()
}
