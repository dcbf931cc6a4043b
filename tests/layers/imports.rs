//! Reads which module of the crate uses which other, from the source text.
//!
//! An import counts against the module that defines the item, so a re-export hides nothing. Code
//! that is compiled only for tests is left out, because tests may reach across layers.

use std::collections::{BTreeMap, BTreeSet};

use syn::visit::{self, Visit};
use syn::{Attribute, Item, ItemMod, UseTree, Visibility};

/// A module or an item as its names from the crate's root, such as `["games", "board"]`.
pub type Path = Vec<String>;

#[derive(Default)]
struct Module {
    /// The path that each imported name stands for, as it was written.
    aliases: BTreeMap<String, Path>,
    /// Every path that the code mentions, as it was written. A re-export is not a mention.
    mentions: Vec<Path>,
    children: Vec<String>,
}

fn is_for_tests(attributes: &[Attribute]) -> bool {
    let is_test =
        |list: &syn::MetaList| list.path.is_ident("cfg") && list.tokens.to_string() == "test";
    attributes.iter().any(|attribute| attribute.meta.require_list().is_ok_and(is_test))
}

impl Module {
    fn add_use(&mut self, tree: &UseTree, prefix: &[String], is_reexport: bool) {
        let joined = |name: &syn::Ident| [prefix, &[name.to_string()]].concat();
        let (name, path) = match tree {
            UseTree::Path(step) => {
                return self.add_use(&step.tree, &joined(&step.ident), is_reexport);
            }
            UseTree::Group(group) => {
                return group.items.iter().for_each(|tree| self.add_use(tree, prefix, is_reexport));
            }
            UseTree::Glob(_) => return self.mentions.push(prefix.to_vec()),
            UseTree::Name(leaf) if leaf.ident == "self" => {
                (prefix[prefix.len() - 1].clone(), prefix.to_vec())
            }
            UseTree::Name(leaf) => (leaf.ident.to_string(), joined(&leaf.ident)),
            UseTree::Rename(leaf) => (leaf.rename.to_string(), joined(&leaf.ident)),
        };
        if !is_reexport {
            self.mentions.push(path.clone());
        }
        self.aliases.insert(name, path);
    }
}

impl Visit<'_> for Module {
    fn visit_item(&mut self, item: &Item) {
        match item {
            Item::Use(item) if !is_for_tests(&item.attrs) => {
                self.add_use(&item.tree, &[], !matches!(item.vis, Visibility::Inherited));
            }
            Item::Mod(ItemMod { attrs, ident, content: None, .. }) if !is_for_tests(attrs) => {
                self.children.push(ident.to_string());
            }
            Item::Use(_) => {}
            Item::Mod(item) if is_for_tests(&item.attrs) => {}
            Item::Impl(item) if is_for_tests(&item.attrs) => {}
            _ => visit::visit_item(self, item),
        }
    }

    fn visit_visibility(&mut self, _: &Visibility) {}

    fn visit_path(&mut self, path: &syn::Path) {
        self.mentions.push(path.segments.iter().map(|step| step.ident.to_string()).collect());
        visit::visit_path(self, path);
    }

    /// Most macros in this crate take a list of expressions, and those can mention paths too.
    fn visit_macro(&mut self, call: &syn::Macro) {
        let list = syn::punctuated::Punctuated::<syn::Expr, syn::Token![,]>::parse_terminated;
        for argument in call.parse_body_with(list).unwrap_or_default() {
            self.visit_expr(&argument);
        }
    }
}

pub struct Crate(BTreeMap<Path, Module>);

impl Crate {
    /// `read` returns the text of a file, given its name under `src`.
    pub fn parse(read: &dyn Fn(&str) -> Option<String>) -> Self {
        let mut modules = BTreeMap::new();
        let mut queue = vec![Path::new()];
        while let Some(path) = queue.pop() {
            let stem = if path.is_empty() { "lib".into() } else { path.join("/") };
            let text = read(&format!("{stem}.rs")).or_else(|| read(&format!("{stem}/mod.rs")));
            let mut module = Module::default();
            module.visit_file(&syn::parse_file(&text.expect(&stem)).expect(&stem));
            queue.extend(
                module
                    .children
                    .iter()
                    .map(|child| [&path[..], std::slice::from_ref(child)].concat()),
            );
            modules.insert(path, module);
        }
        Self(modules)
    }

    /// The module that defines what `path` names, as seen from `module`. A path into another crate
    /// or to a local name leads back to `module` itself.
    fn resolve(&self, module: &Path, path: &[String]) -> Path {
        let Some((first, rest)) = path.split_first() else { return module.clone() };
        let here = &self.0[module];
        match first.as_str() {
            "crate" => self.resolve(&Path::new(), rest),
            "self" => self.resolve(module, rest),
            "super" => self.resolve(&module[..module.len() - 1].to_vec(), rest),
            _ if here.children.contains(first) => {
                self.resolve(&[&module[..], std::slice::from_ref(first)].concat(), rest)
            }
            _ => match here.aliases.get(first).filter(|alias| alias[0] != *first) {
                Some(alias) => self.resolve(module, &[&alias[..], rest].concat()),
                None => module.clone(),
            },
        }
    }

    /// Every pair of a module and another that it uses.
    pub fn imports(&self) -> BTreeSet<(Path, Path)> {
        let mut imports = BTreeSet::new();
        for (user, module) in &self.0 {
            imports.extend(
                module.mentions.iter().map(|path| (user.clone(), self.resolve(user, path))),
            );
        }
        imports.retain(|(user, used)| user != used);
        imports
    }
}
