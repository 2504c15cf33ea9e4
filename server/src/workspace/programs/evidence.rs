//! Whether a string is for Cassandra, and how sure that is.
//!
//! The nearest evidence decides: a comment, the call that the string goes to, the file's imports,
//! those of the files beside it, and last those of the folders around.

use std::path::Path;

use rustc_hash::FxHashMap;

use super::sources::{Promise, SourceFile};
use crate::embed::{Language, Region, Signs};
use crate::workspace::{Project, is_test};

/// A string that is taken for CQL.
#[derive(Debug, PartialEq)]
pub struct Claimed {
    pub region: Region,
    /// Cassandra gets it as it stands. Otherwise it counts only if it parses and names a known table.
    pub is_sure: bool,
    pub is_test: bool,
    /// The project has another database, and nothing says which one the call is for.
    pub may_be_for_rival: bool,
}

/// What is known of one file before it is parsed.
#[derive(Clone, Copy, Debug, Default)]
pub struct Evidence {
    pub signs: Signs,
    pub reach: Reach,
    /// Some file of its language in the project speaks of another database.
    has_rivals: bool,
    /// That database is reached through sessions too.
    has_rival_sessions: bool,
    /// Some such file speaks of Cassandra.
    has_driver: bool,
    is_test: bool,
}

/// Where the signs were found.
#[derive(Clone, Copy, Debug, Default, PartialEq, PartialOrd)]
pub enum Reach {
    File,
    Package,
    #[default]
    Further,
}

/// The signs in each folder, for each family of languages.
pub struct Folders<'a> {
    project: &'a Project,
    /// Of the files in it, and of all files below it.
    signs: FxHashMap<(Language, &'a Path), (Signs, Signs)>,
}

impl<'a> Folders<'a> {
    pub fn new(project: &'a Project, sources: &[(&'a Path, &SourceFile)]) -> Self {
        let mut signs: FxHashMap<_, (Signs, Signs)> = FxHashMap::default();
        for &(path, source) in sources.iter().filter(|(_, it)| it.survey.imports.any()) {
            let relative = project.relative(path);
            for (height, folder) in relative.ancestors().skip(1).enumerate() {
                let (beside, below) = signs.entry((source.language.family(), folder)).or_default();
                below.add(source.survey.imports);
                if height == 0 {
                    beside.add(source.survey.imports);
                }
            }
        }
        Self { project, signs }
    }

    pub fn evidence(&self, path: &'a Path, source: &SourceFile) -> Evidence {
        let relative = self.project.relative(path);
        let in_folder = |folder| self.signs.get(&(source.language.family(), folder));
        let everywhere = in_folder(Path::new("")).map(|it| it.1).unwrap_or_default();
        let is_test = is_test(relative);
        let found = |signs, reach| Evidence {
            signs,
            reach,
            has_rivals: everywhere.other,
            has_rival_sessions: everywhere.other_sessions,
            has_driver: everywhere.cassandra,
            is_test,
        };
        let only_cassandra = Signs { cassandra: true, ..Signs::default() };
        if self.project.config.include.is_match(relative) {
            return Evidence { has_rivals: false, ..found(only_cassandra, Reach::File) };
        }
        if source.survey.imports.any() {
            return found(source.survey.imports, Reach::File);
        }
        if !everywhere.cassandra {
            return found(Signs::default(), Reach::Further);
        }
        let named = Signs::of(&relative.file_stem().unwrap_or_default().to_string_lossy());
        if named.any() {
            return found(named, Reach::Package);
        }
        let mut around = relative.ancestors().skip(1).map(in_folder);
        match around.next().flatten() {
            Some((beside, _)) if beside.any() => found(*beside, Reach::Package),
            own => {
                let below = own.or_else(|| around.flatten().next());
                found(below.map(|it| it.1).unwrap_or_default(), Reach::Further)
            }
        }
    }
}

impl Evidence {
    pub fn is_only_cassandra(self) -> bool {
        self.signs.cassandra && !self.signs.other
    }

    pub fn is_worth_parsing(self, language: Language, promise: impl Fn() -> Promise) -> bool {
        let sends_own = || promise().holds_statement && promise().sends;
        match self.reach {
            // Where modules export a connection, any file may import the one to Cassandra.
            _ if !self.signs.cassandra => {
                self.has_driver && !matches!(language, Language::Go | Language::Java) && sends_own()
            }
            Reach::File | Reach::Package => promise().holds_statement || promise().sends,
            Reach::Further => sends_own() || promise().sends_to_driver,
        }
    }

    /// A connection that is imported is for the database of the module that it comes from.
    pub fn with_receiver(self, signs: Signs) -> Self {
        if signs.cassandra == signs.other {
            self
        } else {
            Self { signs, reach: Reach::File, has_rivals: false, ..self }
        }
    }

    pub fn claim(self, region: Region) -> Option<Claimed> {
        let says_cassandra = region.signs.cassandra
            || (region.to_session && self.signs.cassandra && !self.signs.other_sessions);
        let is_for_other =
            region.signs.is_only_other() || (self.reach == Reach::File && !self.signs.cassandra);
        let is_test = self.is_test || region.is_test;
        let is_sure = match self.reach {
            _ if region.is_declared => true,
            _ if is_for_other => return None,
            // A query that a test does not send is, as a rule, the text that it expects.
            _ if is_test && !region.is_sent && !region.defines() => return None,
            _ if says_cassandra => {
                region.is_sent && (region.signs.cassandra || !self.has_rival_sessions)
            }
            _ if !self.is_only_cassandra() => return None,
            Reach::File => region.is_sent,
            Reach::Package => region.is_sent && !self.has_rivals,
            Reach::Further if region.is_sent => false,
            Reach::Further => return None,
        };
        // A file may import the driver only for its types, such as a UUID.
        let is_named = says_cassandra || region.is_declared || region.is_drivers_call;
        let may_be_for_rival = self.has_rivals && region.is_sent && !is_named;
        let is_sure = is_sure && !region.is_opening && !region.is_out_of_sight && !may_be_for_rival;
        Some(Claimed { is_sure, is_test, may_be_for_rival, region })
    }
}
