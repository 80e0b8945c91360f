//! Where the games of a [`Solitaire`](crate::Solitaire) come from.

use alloc::{string::String, vec, vec::Vec};

use patience_rules::{VariantError, internal::text::excerpt, naming::Name};

use crate::{
    Rules,
    file::library::{Shelf, is_called},
    model::{
        mistakes,
        ruleset::{Label, Ruleset, letters, name_of},
    },
    rules::ruleset,
};

/// A type that stands for some games. Every [`Rules`] is one game, and [`Files`] are any rule files.
/// Implement it to build rule files into a program, as `patience-classics` does.
pub trait Games: 'static {
    /// The games.
    const LIBRARY: Library;
}

/// The games of rule files, with none built in for a file to be `like`.
///
/// ```
/// # #[cfg(feature = "toml")] {
/// use patience_kit::{Files, Solitaire, Variant};
///
/// let text = r#"
///     title = "Pairs"
///     tableau = { count = 13, dealt = 4 }
///     discard.pairs = "same-rank"
/// "#;
/// let pairs = Solitaire::<Files>::from_toml(text).expect("the rules are right");
/// assert!(pairs.rules().contains("pairs of the same rank"));
/// # }
/// ```
#[derive(Debug)]
#[non_exhaustive]
pub struct Files;

impl Games for Files {
    const LIBRARY: Library = Library::packed(&[]);
}

impl<R: Rules> Games for R {
    const LIBRARY: Library = {
        let rules = ruleset::<R>();
        if let Err(mistake) = mistakes::check(&rules) {
            panic!("{}", mistake.message);
        }
        core::mem::forget(rules);
        Library { in_rust: Some((ruleset::<R>, R::OTHER_NAMES)), ..Library::packed(&[]) }
    };
}

/// A game in Rust, and its other names.
type InRust = (fn() -> Ruleset, &'static [&'static str]);

/// The games that a program has built in. See [`Games`].
#[derive(Clone, Copy, Debug)]
pub struct Library {
    pub(crate) shelf: Shelf,
    pub(crate) in_rust: Option<InRust>,
    #[cfg_attr(not(feature = "toml"), expect(dead_code))]
    pub(crate) files: &'static [&'static str],
    #[cfg_attr(not(feature = "solver"), expect(dead_code))]
    pub(crate) scales: &'static [(&'static str, [f64; 3])],
}

impl Library {
    /// The games that `Library::pack` has packed. They are played with no TOML parser.
    pub const fn packed(bytes: &'static [u8]) -> Library {
        Library { shelf: Shelf(bytes), in_rust: None, files: &[], scales: &[] }
    }

    /// Checks rule files and packs them, for this release of the kit to read. Each may be `like` one
    /// that comes before it.
    ///
    /// # Errors
    /// The place of the first file with a mistake, and the mistake.
    #[cfg(feature = "toml")]
    pub fn pack(files: &[&str]) -> Result<Vec<u8>, (usize, VariantError)> {
        crate::file::text::pack(files)
    }

    /// Adds the files that were packed, in their order, for a game to print its own.
    #[must_use]
    pub const fn with_files(self, files: &'static [&'static str]) -> Library {
        Library { files, ..self }
    }

    /// Adds, for games by name, the lowest scores that are graded easy, medium and hard, as the
    /// solver's `Scale::calibrate` gives them. A game without is calibrated roughly when it is graded.
    #[must_use]
    pub const fn with_scales(self, scales: &'static [(&'static str, [f64; 3])]) -> Library {
        Library { scales, ..self }
    }

    pub(crate) fn titles(&self) -> Vec<String> {
        let in_rust = self.in_rust.map(|(rules, _)| rules().title.into());
        in_rust.into_iter().chain(self.shelf.titles().map(Into::into)).collect()
    }

    /// The game with this title or other name, in any letter case, and any settings after it.
    pub(crate) fn game(&self, text: &str) -> Result<(Ruleset, Label), VariantError> {
        let Some((rules, other_names)) = self.in_rust else { return self.shelf.game(text) };
        let (rules, typed) = (rules(), Name::new(text));
        let title = rules.title.clone();
        let mut names = [&*title].into_iter().chain(other_names.iter().copied());
        // A title may hold a colon itself.
        if !names.clone().any(|name| letters(name).eq(letters(text))) {
            if !names.any(|name| is_called(&typed, name)) {
                let suggestions = vec![rules.title.clone().into()];
                return Err(VariantError::Unknown { name: excerpt(text.trim()), suggestions });
            }
            typed.choose(&mut [])?;
        }
        let label = Label {
            name: name_of(&rules.title),
            title: rules.title.clone().into(),
            other_names: other_names.iter().map(|&name| name.into()).collect(),
            ..Label::default()
        };
        Ok((rules, label))
    }
}
