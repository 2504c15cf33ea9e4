//! Imports point down the floors of `docs/architecture.md`, and never go in a circle.

use std::collections::{BTreeMap, BTreeSet};

use syn::visit::{self, Visit};
use syn::{ItemMod, UseTree};

use crate::command::repository;

/// From the top.
const FLOORS: [&str; 11] = [
    "cli",
    "lsp",
    "ide",
    "fixes",
    "workspace",
    "rules",
    "plan",
    "schema",
    "embed",
    "syntax",
    "dialect",
];

/// A module, or a path as it is written.
type Names = Vec<String>;

#[test]
fn no_floor_uses_one_above_it() {
    let level = |module: &Names| FLOORS.iter().position(|floor| module[..] == [*floor]);
    let on_floors = imports().into_iter().filter(|(user, _)| user.len() == 1);
    let offences: Vec<_> = on_floors
        .filter(|(user, _)| user[0] != "main")
        .filter(|(user, used)| level(user).zip(level(used)).is_none_or(|(own, other)| own > other))
        .collect();
    assert!(offences.is_empty(), "{offences:?}");
}

#[test]
fn only_lsp_knows_the_protocol() {
    let speaks = |paths: &Vec<Names>| paths.iter().any(|path| path[0] == "tower_lsp_server");
    let speakers = modules().into_iter().filter(|(_, paths)| speaks(paths));
    let floors: BTreeSet<String> = speakers.map(|(module, _)| module[0].clone()).collect();
    assert_eq!(Vec::from_iter(floors), ["lsp"]);
}

#[test]
fn the_modules_of_a_folder_use_each_other_in_no_circle() {
    let mut imports = imports();
    assert!(imports.contains(&(vec!["plan".into()], vec!["schema".into()])));
    // An import in a circle has one before it and one after it.
    loop {
        let (users, used): (BTreeSet<_>, BTreeSet<_>) = imports.iter().cloned().unzip();
        let count = imports.len();
        imports.retain(|(from, to)| used.contains(from) && users.contains(to));
        if imports.len() == count {
            break;
        }
    }
    assert!(imports.is_empty(), "{imports:?}");
}

/// Which module uses which, as two members of one folder. What a folder's `mod.rs` holds or
/// exports is for all of its members.
fn imports() -> BTreeSet<(Names, Names)> {
    let modules = modules();
    let mut imports = BTreeSet::new();
    for (user, paths) in &modules {
        for path in paths.iter().filter(|path| matches!(&*path[0], "crate" | "super")) {
            let mut used = user.clone();
            for name in path {
                match name.as_str() {
                    "crate" => used.clear(),
                    "super" => drop(used.pop()),
                    _ => used.push(name.clone()),
                }
            }
            let shared = user.iter().zip(&used).take_while(|(own, other)| own == other).count();
            if let (Some(user), Some(used)) = (user.get(..=shared), used.get(..=shared))
                && modules.contains_key(used)
            {
                imports.insert((user.to_vec(), used.to_vec()));
            }
        }
    }
    imports
}

/// Each module that is no test, with the paths that it mentions.
fn modules() -> BTreeMap<Names, Vec<Names>> {
    let root = repository().join("server/src");
    let files = ignore::Walk::new(&root).map(|entry| entry.unwrap().into_path());
    let mut modules = BTreeMap::new();
    for file in files.filter(|file| file.extension().is_some_and(|extension| extension == "rs")) {
        let relative = file.strip_prefix(&root).unwrap().with_extension("");
        let names = relative.iter().map(|name| name.to_string_lossy().into_owned());
        let module: Names = names.filter(|name| name != "mod").collect();
        if !module.iter().any(|name| name.ends_with("tests") || name == "testing") {
            let mut mentions = Mentions::default();
            mentions.visit_file(&syn::parse_file(&std::fs::read_to_string(file).unwrap()).unwrap());
            modules.insert(module, mentions.paths);
        }
    }
    modules
}

#[derive(Default)]
struct Mentions {
    paths: Vec<Names>,
    prefix: Names,
}

impl Visit<'_> for Mentions {
    fn visit_use_tree(&mut self, tree: &UseTree) {
        let depth = self.prefix.len();
        if let UseTree::Path(syn::UsePath { ident, .. })
        | UseTree::Name(syn::UseName { ident })
        | UseTree::Rename(syn::UseRename { ident, .. }) = tree
        {
            self.prefix.push(ident.to_string());
            self.paths.push(self.prefix.clone());
        }
        visit::visit_use_tree(self, tree);
        self.prefix.truncate(depth);
    }

    fn visit_path(&mut self, path: &syn::Path) {
        self.paths.push(path.segments.iter().map(|part| part.ident.to_string()).collect());
        visit::visit_path(self, path);
    }

    fn visit_item_mod(&mut self, module: &ItemMod) {
        if module.ident != "tests" {
            visit::visit_item_mod(self, module);
        }
    }
}
