//! Reads the package's own source, for the tests of its architecture.

use std::fs;
use std::path::{Path, PathBuf};

use proc_macro2::{TokenStream, TokenTree};
use syn::visit::{self, Visit};
use syn::{ExprMatch, ItemImpl, ItemMod, ItemUse, Macro, Pat, Type, UseTree};

/// A path's segments, as in `["text", "Label"]`.
type Segments = Vec<String>;

pub struct SourceFile {
    pub path: PathBuf,
    pub code: String,
    /// The folders between `src` and the file.
    pub folder: Segments,
    syntax: syn::File,
}

pub fn source_files() -> Vec<SourceFile> {
    let mut files = Vec::new();
    let mut folders = vec![PathBuf::from("src")];
    while let Some(folder) = folders.pop() {
        for entry in fs::read_dir(folder).unwrap() {
            let path = entry.unwrap().path();
            if path.is_dir() {
                folders.push(path);
            } else if path.extension().is_some_and(|extension| extension == "rs") {
                let code = fs::read_to_string(&path).unwrap();
                files.push(SourceFile::new(path, code));
            }
        }
    }
    files
}

impl SourceFile {
    pub fn new(path: PathBuf, code: String) -> Self {
        let folders = path.parent().unwrap_or(Path::new("")).iter().skip(1);
        let folder = folders.map(|name| name.to_string_lossy().into()).collect();
        let syntax = syn::parse_file(&code).unwrap_or_else(|error| panic!("{path:?}: {error}"));
        Self { path, code, folder, syntax }
    }

    /// Each path that starts with `crate` or `super`, as it reads from the root of the crate.
    pub fn paths(&self) -> Vec<Segments> {
        let mut module = self.folder.clone();
        let name = self.path.file_stem().unwrap().to_string_lossy();
        if !["mod", "lib", "main"].contains(&name.as_ref()) {
            module.push(name.into());
        }
        let mut finder = PathFinder { module, found: Vec::new() };
        finder.visit_file(&self.syntax);
        finder.found
    }

    /// Whether a `match` names a variant of the enum, and also has an arm that takes anything.
    pub fn has_wildcard_match_on(&self, name: &str) -> bool {
        let mut finder = WildcardFinder { name, is_in_its_impl: false, found: false };
        finder.visit_file(&self.syntax);
        finder.found
    }
}

struct PathFinder {
    module: Segments,
    found: Vec<Segments>,
}

impl PathFinder {
    fn add(&mut self, written: &[String]) {
        let supers = written.iter().take_while(|segment| *segment == "super").count();
        if supers > 0 {
            let start = &self.module[..self.module.len().saturating_sub(supers)];
            self.found.push([start, &written[supers..]].concat());
        } else if written.len() > 1 && written[0] == "crate" {
            self.found.push(written[1..].to_vec());
        }
    }

    fn add_imports(&mut self, prefix: &[String], tree: &UseTree) {
        let with = |name: &syn::Ident| [prefix, &[name.to_string()]].concat();
        match tree {
            UseTree::Path(path) => self.add_imports(&with(&path.ident), &path.tree),
            UseTree::Name(name) => self.add(&with(&name.ident)),
            UseTree::Rename(rename) => self.add(&with(&rename.ident)),
            UseTree::Glob(_) => self.add(prefix),
            UseTree::Group(group) => {
                for tree in &group.items {
                    self.add_imports(prefix, tree);
                }
            }
        }
    }

    /// A macro's contents are not parsed, so any names that colons join count as a path.
    fn add_paths_in(&mut self, tokens: TokenStream) {
        let mut path = Segments::new();
        let mut colons = 0;
        for token in tokens {
            match token {
                TokenTree::Punct(mark) if mark.as_char() == ':' => {
                    colons += 1;
                    continue;
                }
                TokenTree::Ident(name) if colons == 2 => path.push(name.to_string()),
                TokenTree::Ident(name) => {
                    self.add(&path);
                    path = vec![name.to_string()];
                }
                TokenTree::Group(group) => self.add_paths_in(group.stream()),
                TokenTree::Punct(_) | TokenTree::Literal(_) => {}
            }
            colons = 0;
        }
        self.add(&path);
    }
}

impl Visit<'_> for PathFinder {
    fn visit_item_use(&mut self, item: &ItemUse) {
        self.add_imports(&[], &item.tree);
    }

    fn visit_path(&mut self, path: &syn::Path) {
        let segments = path.segments.iter().map(|segment| segment.ident.to_string());
        self.add(&segments.collect::<Segments>());
        visit::visit_path(self, path);
    }

    fn visit_macro(&mut self, call: &Macro) {
        self.add_paths_in(call.tokens.clone());
        visit::visit_macro(self, call);
    }

    fn visit_item_mod(&mut self, module: &ItemMod) {
        self.module.push(module.ident.to_string());
        visit::visit_item_mod(self, module);
        self.module.pop();
    }
}

struct WildcardFinder<'a> {
    name: &'a str,
    is_in_its_impl: bool,
    found: bool,
}

impl WildcardFinder<'_> {
    fn names_a_variant(&self, pattern: &Pat) -> bool {
        let path = match pattern {
            Pat::Path(variant) => &variant.path,
            Pat::TupleStruct(variant) => &variant.path,
            Pat::Or(choices) => return choices.cases.iter().any(|case| self.names_a_variant(case)),
            Pat::Tuple(tuple) => return tuple.elems.iter().any(|part| self.names_a_variant(part)),
            _ => return false,
        };
        let Some(owner) = path.segments.iter().nth_back(1) else { return false };
        owner.ident == self.name || (owner.ident == "Self" && self.is_in_its_impl)
    }
}

fn takes_anything(pattern: &Pat) -> bool {
    match pattern {
        Pat::Wild(_) | Pat::Rest(_) => true,
        Pat::Ident(name) => {
            name.subpat.is_none() && name.ident.to_string().starts_with(char::is_lowercase)
        }
        Pat::Tuple(tuple) => tuple.elems.iter().all(takes_anything),
        _ => false,
    }
}

impl Visit<'_> for WildcardFinder<'_> {
    fn visit_item_impl(&mut self, item: &ItemImpl) {
        self.is_in_its_impl =
            matches!(&*item.self_ty, Type::Path(own) if own.path.is_ident(self.name));
        visit::visit_item_impl(self, item);
        self.is_in_its_impl = false;
    }

    fn visit_expr_match(&mut self, expression: &ExprMatch) {
        let arms = &expression.arms;
        let is_on_it = arms.iter().any(|arm| self.names_a_variant(&arm.pat));
        if is_on_it && arms.iter().any(|arm| arm.guard.is_none() && takes_anything(&arm.pat)) {
            self.found = true;
        }
        visit::visit_expr_match(self, expression);
    }
}
