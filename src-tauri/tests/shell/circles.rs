//! No modules of `hex-app` or of the shell import each other in a circle. The linter checks the UI's.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::Path,
};

use syn::{
    ItemMod, ItemUse, UseTree,
    visit::{self, Visit},
};

type Module = Vec<String>;

/// The paths that a file names, from its `use` items and its code.
#[derive(Default)]
struct Paths(Vec<Module>);

impl Paths {
    fn add(&mut self, mut prefix: Module, tree: &UseTree) {
        match tree {
            UseTree::Path(path) => {
                prefix.push(path.ident.to_string());
                return self.add(prefix, &path.tree);
            }
            UseTree::Group(group) => return group.items.iter().for_each(|it| self.add(prefix.clone(), it)),
            UseTree::Name(syn::UseName { ident }) | UseTree::Rename(syn::UseRename { ident, .. }) => {
                prefix.push(ident.to_string());
            }
            UseTree::Glob(_) => {}
        }
        self.0.push(prefix);
    }
}

impl Visit<'_> for Paths {
    fn visit_item_use(&mut self, item: &ItemUse) {
        self.add(Vec::new(), &item.tree);
    }

    fn visit_path(&mut self, path: &syn::Path) {
        self.0.push(path.segments.iter().map(|segment| segment.ident.to_string()).collect());
        visit::visit_path(self, path);
    }

    /// `pub(crate)` imports nothing.
    fn visit_visibility(&mut self, _: &syn::Visibility) {}

    /// A module inside a file holds its tests.
    fn visit_item_mod(&mut self, _: &ItemMod) {}
}

fn read_sources(folder: &Path, module: &Module, sources: &mut BTreeMap<Module, String>) {
    for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        let stem = path.file_stem().unwrap().to_str().unwrap();
        let own = module.iter().cloned().chain((stem != "mod" && stem != "lib").then(|| stem.to_owned()));
        if path.is_dir() {
            read_sources(&path, &own.collect(), sources);
        } else if path.extension().is_some_and(|extension| extension == "rs") {
            sources.insert(own.collect(), fs::read_to_string(&path).unwrap());
        }
    }
}

/// The modules that are in a circle, or import one that is.
fn entangled(sources: &BTreeMap<Module, String>) -> Vec<String> {
    let imports = |module: &Module, source: &str| -> BTreeSet<Module> {
        let mut paths = Paths::default();
        paths.visit_file(&syn::parse_file(source).unwrap());
        let resolve = |path: Module| {
            let mut found = module.clone();
            for segment in path {
                match segment.as_str() {
                    "crate" => found.clear(),
                    "super" => _ = found.pop(),
                    _ => found.push(segment),
                }
            }
            while !sources.contains_key(&found) {
                found.pop();
            }
            found
        };
        paths.0.into_iter().map(resolve).filter(|found| found != module).collect()
    };
    let mut left: BTreeMap<_, _> =
        sources.iter().map(|(module, source)| (module, imports(module, source))).collect();
    while let Some(&leaf) = left.keys().find(|module| !left[*module].iter().any(|it| left.contains_key(it))) {
        left.remove(leaf);
    }
    left.keys().map(|module| module.join("::")).collect()
}

#[test]
fn no_modules_import_each_other() {
    for folder in ["src", "../crates/hex-app/src"] {
        let mut sources = BTreeMap::new();
        read_sources(&Path::new(env!("CARGO_MANIFEST_DIR")).join(folder), &Vec::new(), &mut sources);
        assert_eq!(entangled(&sources), [""; 0], "{folder}");
    }
}

#[test]
fn a_circle_through_the_root_is_found() {
    let sources =
        [("", "pub use a::A;"), ("a", "fn f() { super::b::g() }"), ("b", "use crate::{A, c};"), ("c", "")];
    let module = |name: &str| name.split_terminator("::").map(str::to_owned).collect();
    assert_eq!(
        entangled(&sources.map(|(name, source)| (module(name), source.to_owned())).into()),
        ["", "a", "b"]
    );
}
