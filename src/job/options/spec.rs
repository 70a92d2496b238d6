//! The one definition of an option, and how a request is read from JSON.

use serde_json::{Map, Value};

use super::{Kind, OptionValue};
use crate::job::JobError;

/// Defines a request, or a group of options for several requests to hold as a field.
///
/// A field's type is an [`OptionValue`] or such a group. `= VALUE` is its default, as JSON would give
/// it, and `#[option(…)]` calls the methods of [`Spec`].
macro_rules! options {
    ($(
        $(#[doc = $about:literal])*
        pub struct $group:ident {$(
            $(#[doc = $doc:literal])+
            $(#[option($($key:ident $(= $value:expr)?),+)])?
            $field:ident: $type:ty $(= $default:expr)?,
        )*}
    )*) => {$(
        $(#[doc = $about])*
        #[derive(Clone, Debug)]
        #[non_exhaustive]
        pub struct $group {$(
            $(#[doc = $doc])+
            pub $field: $type,
        )*}

        impl $crate::job::options::Options for $group {
            #[cfg(test)]
            const ABOUT: &str = concat!($($about),*);
        }

        #[allow(unused_variables, unused_imports)]
        impl $crate::job::options::Field for $group {
            fn describe(group: $crate::job::options::Spec, specs: &mut Vec<$crate::job::options::Spec>) {
                use $crate::job::options::{Field, Spec};
                $(
                    let spec = Spec::new(stringify!($field), concat!($($doc),+), &group);
                    $($(let spec = spec.$key($($value)?);)+)?
                    $(let spec = Spec { default: serde_json::json!($default), ..spec };)?
                    <$type as Field>::describe(spec, specs);
                )*
                specs.retain(|spec| !group.except.contains(&spec.name));
            }

            fn take(
                _: &'static str,
                _: Option<serde_json::Value>,
                given: &serde_json::Map<String, serde_json::Value>,
            ) -> Result<Self, $crate::job::JobError> {
                use $crate::job::options::Field;
                Ok(Self {$(
                    $field: Field::take(stringify!($field), None$(.or(Some(serde_json::json!($default))))?, given)?,
                )*})
            }
        }

        impl Default for $group {
            fn default() -> Self {
                $crate::job::options::Field::take("", None, &serde_json::Map::new()).expect("the defaults are valid")
            }
        }
    )*};
}
pub(crate) use options;

/// All that is known of an option.
#[derive(Clone, Debug)]
#[cfg_attr(not(feature = "cli"), allow(dead_code))]
pub(crate) struct Spec {
    pub name: &'static str,
    pub doc: &'static str,
    pub kind: Kind,
    pub default: Value,
    /// Fails on a value that its type cannot hold.
    pub parse: fn(&Value) -> Result<(), String>,
    pub range: Option<(u64, u64)>,
    pub conflicts: &'static [&'static str],
    pub requires: Option<&'static str>,
    pub is_required: bool,
    pub except: &'static [&'static str],
    pub flag: Flag,
}

/// How the command shows an option.
#[derive(Clone, Debug, Default)]
#[cfg_attr(not(feature = "cli"), allow(dead_code))]
pub(crate) struct Flag {
    pub value_name: Option<&'static str>,
    pub short: Option<char>,
    pub alias: Option<&'static str>,
    pub heading: Option<&'static str>,
    pub bare: Option<&'static str>,
    pub is_argument: bool,
    pub is_absent: bool,
}

impl Spec {
    pub fn new(name: &'static str, doc: &'static str, group: &Self) -> Self {
        Self { name, doc, flag: Flag { heading: group.flag.heading, ..Flag::default() }, ..Self::blank() }
    }

    fn blank() -> Self {
        Self {
            name: "",
            doc: "",
            kind: Kind::Flag,
            default: Value::Null,
            parse: |_| Ok(()),
            range: None,
            conflicts: &[],
            requires: None,
            is_required: false,
            except: &[],
            flag: Flag::default(),
        }
    }

    /// The least and the greatest value of a whole number.
    pub fn range(self, range: std::ops::RangeInclusive<u64>) -> Self {
        Self { range: Some(range.into_inner()), ..self }
    }

    /// The options that cannot be given with it.
    pub fn conflicts(self, conflicts: &'static [&'static str]) -> Self {
        Self { conflicts, ..self }
    }

    /// An option that it means nothing without.
    pub fn requires(self, other: &'static str) -> Self {
        Self { requires: Some(other), ..self }
    }

    /// The options of a group that this request has no use for.
    pub fn except(self, except: &'static [&'static str]) -> Self {
        Self { except, ..self }
    }

    /// It must be given.
    pub fn required(self) -> Self {
        Self { is_required: true, ..self }
    }

    /// What `--help` calls its value.
    pub fn value(mut self, name: &'static str) -> Self {
        self.flag.value_name = Some(name);
        self
    }

    /// The flag's letter.
    pub fn short(mut self, letter: char) -> Self {
        self.flag.short = Some(letter);
        self
    }

    /// Another spelling of the flag.
    pub fn alias(mut self, alias: &'static str) -> Self {
        self.flag.alias = Some(alias);
        self
    }

    /// The heading in `--help` of an option, or of all those of a group.
    pub fn heading(mut self, heading: &'static str) -> Self {
        self.flag.heading = Some(heading);
        self
    }

    /// The value of the flag when none follows it.
    pub fn bare(mut self, value: &'static str) -> Self {
        self.flag.bare = Some(value);
        self
    }

    /// The command takes it as an argument, without a flag.
    pub fn argument(mut self) -> Self {
        self.flag.is_argument = true;
        self
    }

    /// The command has no flag for it, and sets it by other means if at all.
    pub fn no_flag(mut self) -> Self {
        self.flag.is_absent = true;
        self
    }

    /// Fails on a value that the option cannot take.
    pub fn check(&self, value: &Value) -> Result<(), String> {
        (self.parse)(value)?;
        let Some((least, greatest)) = self.range else { return Ok(()) };
        match u64::read(value)? {
            number if number < least => Err(format!("the least is {least}")),
            number if number > greatest => Err(format!("the most is {greatest}")),
            _ => Ok(()),
        }
    }

    /// Whether a value asks for more than leaving the option out does.
    fn is_set(&self, value: &Value) -> bool {
        let is_empty = value.is_null() || *value == false || value.as_array().is_some_and(Vec::is_empty);
        !is_empty && *value != self.default
    }
}

/// A field of a request: one option, or a group of them.
pub(crate) trait Field: Sized {
    fn describe(spec: Spec, specs: &mut Vec<Spec>);
    fn take(name: &'static str, default: Option<Value>, given: &Map<String, Value>)
    -> Result<Self, JobError>;
}

impl<T: OptionValue> Field for T {
    fn describe(spec: Spec, specs: &mut Vec<Spec>) {
        // Two groups of one request may share an option.
        if !specs.iter().any(|known| known.name == spec.name) {
            specs.push(Spec { kind: T::kind(), parse: |value| T::read(value).map(drop), ..spec });
        }
    }

    fn take(
        name: &'static str,
        default: Option<Value>,
        given: &Map<String, Value>,
    ) -> Result<Self, JobError> {
        let value = given.get(name).filter(|value| !value.is_null()).or(default.as_ref());
        T::read(value.unwrap_or(&Value::Null)).map_err(|cause| JobError::option(name, cause))
    }
}

/// Options by name, as a front end hands them in.
#[derive(Debug, Default)]
pub(crate) struct Given {
    pub values: Map<String, Value>,
    /// Whether an option may name a file to open.
    pub opens_files: bool,
}

impl Given {
    fn check(&self, job: &str, specs: &[Spec]) -> Result<(), JobError> {
        let spec_of = |name: &str| specs.iter().find(|spec| spec.name == name);
        let is_set = |name: &str| {
            spec_of(name).zip(self.values.get(name)).is_some_and(|(spec, value)| spec.is_set(value))
        };
        for (name, value) in &self.values {
            let spec = spec_of(name).ok_or_else(|| unknown(job, name, specs))?;
            if !spec.is_set(value) {
                continue;
            }
            let refusal = |cause: String| Err(JobError::option(spec.name, cause));
            spec.check(value).or_else(refusal)?;
            if !self.opens_files && spec.kind.names_path(value) {
                return refusal("no file can be opened here; give its text".into());
            }
            if let Some(other) = spec.conflicts.iter().find(|other| is_set(other)) {
                return refusal(format!("it cannot be given with {other}"));
            }
            if let Some(other) = spec.requires.filter(|other| !is_set(other)) {
                return refusal(format!("it needs {other}"));
            }
        }
        match specs.iter().find(|spec| spec.is_required && !is_set(spec.name)) {
            Some(missing) => Err(JobError::option(missing.name, "it must be given")),
            None => Ok(()),
        }
    }
}

fn unknown(job: &str, name: &str, specs: &[Spec]) -> JobError {
    let names = Vec::from_iter(specs.iter().map(|spec| spec.name));
    let known = if names.is_empty() { "none".into() } else { names.join(", ") };
    JobError::other(format_args!("{job} has no option called {name:?}; it has {known}"))
}

/// A struct of [`options!`].
pub(crate) trait Options: Field {
    /// Its comment.
    #[cfg(test)]
    const ABOUT: &str;

    /// Its options, with those of its groups.
    fn specs() -> Vec<Spec> {
        let mut specs = Vec::new();
        Self::describe(Spec::blank(), &mut specs);
        specs
    }

    /// The request that the options make. One that is not its own is refused.
    fn from_given(job: &str, given: &Given) -> Result<Self, JobError> {
        given.check(job, &Self::specs())?;
        Self::take("", None, &given.values)
    }
}
