//! The files of a language's folder, and which languages a build embeds.

macro_rules! files {
    ($($name:literal)*) => {
        /// Each file's name, without `.ftl`. A message's path is `name.id`.
        pub(super) const NAMES: &[&str] = &[$($name),*];

        /// The place of a name among them.
        pub(super) fn index(name: &str) -> Option<usize> {
            match name {
                $($name => Some(const { position(NAMES, $name) }),)*
                _ => None,
            }
        }

        /// The text of each file of a built-in language, or none if the build leaves it out.
        macro_rules! embedded {
            ($code:literal) => {
                if $crate::catalogue::files::is_embedded($code) {
                    &[$(include_str!(concat!("../../techniques/", $code, "/", $name, ".ftl"))),*]
                } else {
                    &[]
                }
            };
        }

        pub(super) use embedded;
    };
}

files! {
    "language"
    "techniques"
    "lessons"

    "book"
    "common"
    "failure"
    "hint"
    "page"
    "puzzles"
    "reading"
    "write-up"

    "aligned"
    "als"
    "cage"
    "chain"
    "cluster"
    "coloring"
    "complex-fish"
    "direct"
    "exocet"
    "fireworks"
    "fish"
    "forcing"
    "intersection"
    "long-wing"
    "multi-sector"
    "region"
    "single"
    "single-digit"
    "subset"
    "trial"
    "tridagon"
    "uniqueness"
    "wing"
}

/// A build embeds every language, unless `TESUJI_EMBED` is then set to one language's code or to `none`.
/// A page uses that to fetch only its reader's language.
pub(super) const fn is_embedded(code: &str) -> bool {
    match option_env!("TESUJI_EMBED") {
        Some(only) => only.eq_ignore_ascii_case(code),
        None => true,
    }
}

const fn position(names: &[&str], name: &str) -> usize {
    let mut at = 0;
    while !names[at].eq_ignore_ascii_case(name) {
        at += 1;
    }
    at
}
