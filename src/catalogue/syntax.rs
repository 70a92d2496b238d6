//! Compiles a file in Fluent syntax to [`Message`]s.
//!
//! `fluent-bundle` would format them too, but its values are strings, which lose their mentions, and it
//! spends over two microseconds on the sentence of a hidden single.

use std::collections::HashMap;

use fluent_syntax::ast::{self, Entry, Expression, InlineExpression, PatternElement, VariantKey};
use fluent_syntax::unicode::unescape_unicode_to_string;
use xxhash_rust::xxh3::Xxh3DefaultBuilder;

use super::pattern::{Call, Choice, Function, Joiners, Key, Message, Part, Pattern, Placeholder, Reference};

/// A file's messages by id. A term's id has its leading hyphen.
pub(super) type Messages = HashMap<String, Message, Xxh3DefaultBuilder>;

/// The parser recurses for each open brace or bracket.
const MOST_NESTED: usize = 32;

/// What is wrong, and how many bytes into the file.
#[derive(Debug)]
pub(super) struct Mistake {
    pub offset: usize,
    pub cause: String,
}

/// `file` is the name without `.ftl`.
pub(super) fn compile(file: &str, source: &str) -> Result<Messages, Mistake> {
    let resource = fluent_syntax::parser::parse(source).map_err(|(_, errors)| {
        let error = &errors[0];
        // An unclosed placeholder is noticed only where the next message begins.
        let entry_end = error.slice.as_ref().map_or(source.len(), |entry| entry.end);
        let offset = error.pos.start.min(source[..entry_end].trim_end().len());
        Mistake { offset, cause: format!("this is not Fluent syntax: {error}") }
    })?;
    let term = |entry| if let &Entry::Term(ast::Term { ref id, .. }) = entry { Some(id.name) } else { None };
    let compiler = Compiler { file, source, terms: resource.body.iter().filter_map(term).collect() };
    let mut messages = Messages::default();
    for entry in &resource.body {
        let (sign, name, value, attributes, comment) = match entry {
            Entry::Message(it) => ("", it.id.name, it.value.as_ref(), &it.attributes, &it.comment),
            Entry::Term(it) => ("-", it.id.name, Some(&it.value), &it.attributes, &it.comment),
            _ => continue,
        };
        let value = value.ok_or_else(|| compiler.mistake(name, format!("`{name}` has no text")))?;
        let attribute = |it: &ast::Attribute<&str>| Ok((it.id.name.to_owned(), compiler.pattern(&it.value)?));
        let message = Message {
            value: compiler.pattern(value)?,
            attributes: attributes.iter().map(attribute).collect::<Result<_, _>>()?,
            described: comment.iter().flat_map(|comment| &comment.content).flat_map(described).collect(),
            offset: compiler.offset(name),
        };
        if messages.insert(format!("{sign}{name}"), message).is_some() {
            return Err(compiler.mistake(name, format!("`{sign}{name}` is defined twice")));
        }
    }
    Ok(messages)
}

/// Refuses a user's file that would exhaust the parser's stack.
pub(super) fn check_nesting(source: &str) -> Result<(), Mistake> {
    let mut depth = 0;
    let mut offset = 0;
    for line in source.split_inclusive('\n') {
        if line.starts_with(|first: char| first.is_ascii_alphabetic()) && line.contains('=') {
            depth = 0;
        }
        for symbol in line.bytes().filter(|_| !line.starts_with('#')) {
            match symbol {
                b'{' | b'(' => depth += 1,
                b'}' | b')' => depth = usize::saturating_sub(depth, 1),
                _ => {}
            }
            if depth > MOST_NESTED {
                return Err(Mistake { offset, cause: format!("more than {MOST_NESTED} brackets are open") });
            }
        }
        offset += line.len();
    }
    Ok(())
}

/// The names in a comment's line such as `$first, $second: the two wings`.
fn described<'a>(line: &&'a str) -> impl Iterator<Item = String> + use<'a> {
    let names = line.split_once(':').map_or("", |(names, _)| names);
    names.split(", ").filter_map(|name| name.strip_prefix('$')).map(str::to_owned)
}

struct Compiler<'s> {
    file: &'s str,
    source: &'s str,
    /// The terms that this file defines. Any other is in `language.ftl`.
    terms: Vec<&'s str>,
}

impl Compiler<'_> {
    /// `piece` is a slice of the source.
    fn offset(&self, piece: &str) -> usize {
        piece.as_ptr().addr().saturating_sub(self.source.as_ptr().addr()).min(self.source.len())
    }

    fn mistake(&self, piece: &str, cause: String) -> Mistake {
        Mistake { offset: self.offset(piece), cause }
    }

    fn pattern(&self, pattern: &ast::Pattern<&str>) -> Result<Pattern, Mistake> {
        let mut parts = Pattern::new();
        for element in &pattern.elements {
            let part = match element {
                PatternElement::TextElement { value } => Part::Text(self.text(value, value)?),
                PatternElement::Placeable { expression } => self.expression(expression)?,
            };
            match (parts.last_mut(), part) {
                (Some(Part::Text(text)), Part::Text(more)) => *text += &more,
                (_, part) => parts.push(part),
            }
        }
        Ok(parts)
    }

    /// A control character could command the terminal that shows it.
    fn text(&self, piece: &str, text: &str) -> Result<String, Mistake> {
        match text.chars().find(|&symbol| symbol.is_control() && symbol != '\n') {
            Some(symbol) => Err(self.mistake(piece, format!("the control character {symbol:?} is not text"))),
            None => Ok(text.to_owned()),
        }
    }

    fn literal(&self, escaped: &str) -> Result<String, Mistake> {
        self.text(escaped, &unescape_unicode_to_string(escaped))
    }

    fn expression(&self, expression: &Expression<&str>) -> Result<Part, Mistake> {
        let (selector, variants) = match expression {
            Expression::Inline(inline) => return self.inline(inline),
            Expression::Select { selector, variants } => (selector, variants),
        };
        let variant = |variant: &ast::Variant<&str>| {
            let key = match variant.key {
                VariantKey::Identifier { name } => Key::Word(name.to_owned()),
                VariantKey::NumberLiteral { value } => Key::Number(
                    value
                        .parse()
                        .map_err(|_| self.mistake(value, format!("{value} is not a whole number")))?,
                ),
            };
            Ok((key, self.pattern(&variant.value)?))
        };
        Ok(Part::Choice(Box::new(Choice {
            selector: self.inline(selector)?,
            variants: variants.iter().map(variant).collect::<Result<_, _>>()?,
            default: variants.iter().position(|variant| variant.default).unwrap_or(0),
        })))
    }

    fn inline(&self, inline: &InlineExpression<&str>) -> Result<Part, Mistake> {
        let owned = |attribute: &Option<ast::Identifier<&str>>| attribute.as_ref().map(|it| it.name.into());
        Ok(match inline {
            InlineExpression::StringLiteral { value } | InlineExpression::NumberLiteral { value } => {
                Part::Text(self.literal(value)?)
            }
            InlineExpression::VariableReference { id } => {
                let (fact, part) = id.name.split_once('-').unzip();
                Part::Placeholder(Placeholder {
                    fact: fact.unwrap_or(id.name).to_owned(),
                    part: part.map(str::to_owned),
                    offset: self.offset(id.name),
                })
            }
            InlineExpression::MessageReference { id, attribute } => {
                Part::Reference(Box::new(Reference { attribute: owned(attribute), ..self.sibling(id.name) }))
            }
            InlineExpression::TermReference { id, attribute, arguments } => {
                let named = arguments.as_ref().map_or(&[][..], |arguments| &arguments.named);
                self.allow(id.name, named, &["case"])?;
                let file = if self.terms.contains(&id.name) { self.file } else { "language" };
                Part::Reference(Box::new(Reference {
                    path: format!("{file}.-{}", id.name),
                    attribute: owned(attribute),
                    case: self.option(named, "case")?,
                    offset: self.offset(id.name),
                }))
            }
            InlineExpression::FunctionReference { id, arguments } => self.call(id.name, arguments)?,
            InlineExpression::Placeable { expression } => self.expression(expression)?,
        })
    }

    /// A message of the same file.
    fn sibling(&self, id: &str) -> Reference {
        Reference {
            path: format!("{}.{id}", self.file),
            attribute: None,
            case: None,
            offset: self.offset(id),
        }
    }

    fn call(&self, name: &str, arguments: &ast::CallArguments<&str>) -> Result<Part, Mistake> {
        let named = &arguments.named[..];
        let (function, options): (_, &[&str]) = match name {
            "AND" => (Function::And, &["case", "each", "first"]),
            "OR" => (Function::Or, &["case", "each", "first"]),
            "JOIN" => {
                (Function::Join(self.joiners(named)?), &["case", "each", "first", "with", "last", "pair"])
            }
            "A" => (Function::Article, &["case"]),
            "CAP" => (Function::Capital, &["case"]),
            "FORM" => (Function::Form, &["case"]),
            "COUNT" => (Function::Count, &[]),
            "GLOSS" => (Function::Gloss(self.option(named, "term")?.unwrap_or_default()), &["term"]),
            "GENDER" => (Function::Gender, &[]),
            "START" => (Function::Start, &[]),
            _ => {
                let known = "A, AND, CAP, COUNT, FORM, GENDER, GLOSS, JOIN, OR and START";
                return Err(self.mistake(name, format!("there is no function {name}; there are {known}")));
            }
        };
        self.allow(name, named, options)?;
        let [argument] = &arguments.positional[..] else {
            return Err(self.mistake(name, format!("{name} takes one argument")));
        };
        Ok(Part::Call(Box::new(Call {
            function,
            argument: self.inline(argument)?,
            case: self.option(named, "case")?,
            each: written(named, "each").map(|id| self.sibling(id)),
            first: written(named, "first").map(|id| self.sibling(id)),
        })))
    }

    fn joiners(&self, named: &[ast::NamedArgument<&str>]) -> Result<Joiners<String>, Mistake> {
        let middle = self.option(named, "with")?.unwrap_or_default();
        let last = self.option(named, "last")?.unwrap_or_else(|| middle.clone());
        let pair = self.option(named, "pair")?.unwrap_or_else(|| last.clone());
        Ok(Joiners { pair, middle, last })
    }

    fn option(&self, named: &[ast::NamedArgument<&str>], name: &str) -> Result<Option<String>, Mistake> {
        written(named, name).map(|value| self.literal(value)).transpose()
    }

    fn allow(
        &self,
        owner: &str,
        named: &[ast::NamedArgument<&str>],
        options: &[&str],
    ) -> Result<(), Mistake> {
        for name in named.iter().map(|argument| argument.name.name) {
            if !options.contains(&name) {
                return Err(self.mistake(name, format!("{owner} has no option `{name}`")));
            }
            if written(named, name).is_none() {
                return Err(self.mistake(name, format!("`{name}` takes text in double quotes")));
            }
        }
        Ok(())
    }
}

/// An option's text as it stands between its quotes.
fn written<'s>(named: &[ast::NamedArgument<&'s str>], name: &str) -> Option<&'s str> {
    match named.iter().find(|argument| argument.name.name == name)?.value {
        InlineExpression::StringLiteral { value } => Some(value),
        _ => None,
    }
}
