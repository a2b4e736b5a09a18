//! Holds the source to the shape that docs/architecture.md describes.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use proc_macro2::{TokenStream, TokenTree};
use quote::ToTokens;
use syn::visit::{self, Visit};

/// Imports run down this list.
const LAYERS: [&str; 19] = [
    "desktop",
    "web",
    "window",
    "app",
    "printing",
    "game",
    "view",
    "play",
    "reader",
    "link",
    "classroom",
    "library",
    "store",
    "words",
    "rules",
    "i18n",
    "text",
    "id",
    "checksum",
];

/// A module or item's path from the crate's root, or another crate's item.
type ItemPath = Vec<String>;

/// A type's name in small letters, and the method's.
type Method = (String, String);

/// What a file holds outside its tests.
#[derive(Default)]
struct Source {
    paths: Vec<ItemPath>,
    /// The type of the `impl` block that is being read.
    own_type: String,
    /// Those of its `impl` blocks, apart from traits'.
    methods: BTreeSet<Method>,
    calls: BTreeSet<Method>,
    messages: Vec<String>,
    strings: Vec<String>,
}

fn sources() -> BTreeMap<ItemPath, Source> {
    fn gather(folder: &Path, module: &[String], found: &mut BTreeMap<ItemPath, Source>) {
        for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
            let name = path.file_stem().unwrap().to_str().unwrap().to_owned();
            let inner = [module, std::slice::from_ref(&name)].concat();
            match name.as_str() {
                "tests" | "testing" | "lib" | "main" => {}
                _ if path.is_dir() => gather(&path, &inner, found),
                _ => {
                    let source = Source::of(&fs::read_to_string(path).unwrap());
                    found.insert(if name == "mod" { module.to_vec() } else { inner }, source);
                }
            }
        }
    }
    let mut found = BTreeMap::new();
    gather(&in_repository("src"), &[], &mut found);
    found
}

fn in_repository(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

impl Source {
    fn of(code: &str) -> Source {
        let mut source = Source::default();
        source.visit_file(&syn::parse_file(code).unwrap());
        source
    }

    /// A receiver's type is told by its name: `self`, or the type's own, as in `editor.save()`.
    fn add_call(&mut self, receiver: &str, method: String) {
        let receiver = receiver.to_lowercase().replace('_', "");
        self.calls
            .insert((if receiver == "self" { self.own_type.clone() } else { receiver }, method));
    }

    fn add_imports(&mut self, mut prefix: ItemPath, tree: &syn::UseTree) {
        match tree {
            syn::UseTree::Path(step) => {
                prefix.push(step.ident.to_string());
                self.add_imports(prefix, &step.tree);
            }
            syn::UseTree::Name(syn::UseName { ident })
            | syn::UseTree::Rename(syn::UseRename { ident, .. }) => {
                prefix.push(ident.to_string());
                self.paths.push(prefix);
            }
            syn::UseTree::Glob(_) => self.paths.push(prefix),
            syn::UseTree::Group(group) => {
                for tree in &group.items {
                    self.add_imports(prefix.clone(), tree);
                }
            }
        }
    }

    /// Looks among a macro's arguments, which may hold further macros.
    fn add_tokens(&mut self, name: &str, tokens: TokenStream) {
        let mut last_name = String::new();
        let mut is_after_dot = false;
        for (index, token) in tokens.into_iter().enumerate() {
            let is_member = std::mem::replace(&mut is_after_dot, token.to_string() == ".");
            match token {
                TokenTree::Ident(ident) => {
                    if is_member {
                        self.add_call(&last_name, ident.to_string());
                    }
                    last_name = ident.to_string();
                }
                TokenTree::Group(group) => self.add_tokens(&last_name, group.stream()),
                TokenTree::Literal(literal) => match syn::Lit::new(literal) {
                    syn::Lit::Str(id) if name == "say" && index == 0 => {
                        self.messages.push(id.value())
                    }
                    syn::Lit::Str(text) => self.strings.push(text.value()),
                    _ => {}
                },
                TokenTree::Punct(_) => {}
            }
        }
    }
}

impl Visit<'_> for Source {
    fn visit_attribute(&mut self, _: &syn::Attribute) {}

    fn visit_visibility(&mut self, _: &syn::Visibility) {}

    fn visit_item_mod(&mut self, module: &syn::ItemMod) {
        self.paths.push(vec![module.ident.to_string()]);
    }

    fn visit_item_use(&mut self, import: &syn::ItemUse) {
        self.add_imports(Vec::new(), &import.tree);
    }

    fn visit_path(&mut self, path: &syn::Path) {
        let steps: ItemPath = path.segments.iter().map(|step| step.ident.to_string()).collect();
        if let [.., own, method] = &steps[..] {
            self.add_call(own, method.clone());
        }
        self.paths.push(steps);
        visit::visit_path(self, path);
    }

    fn visit_item_impl(&mut self, block: &syn::ItemImpl) {
        if let syn::Type::Path(own) = &*block.self_ty {
            self.own_type = own.path.segments.last().unwrap().ident.to_string().to_lowercase();
            for item in block.items.iter().filter(|_| block.trait_.is_none()) {
                if let syn::ImplItem::Fn(method) = item {
                    self.methods.insert((self.own_type.clone(), method.sig.ident.to_string()));
                }
            }
        }
        visit::visit_item_impl(self, block);
    }

    fn visit_expr_method_call(&mut self, call: &syn::ExprMethodCall) {
        let receiver = call.receiver.to_token_stream().into_iter().last().unwrap();
        self.add_call(&receiver.to_string(), call.method.to_string());
        visit::visit_expr_method_call(self, call);
    }

    fn visit_macro(&mut self, call: &syn::Macro) {
        self.add_tokens(&call.path.segments[0].ident.to_string(), call.tokens.clone());
    }

    fn visit_lit_str(&mut self, text: &syn::LitStr) {
        self.strings.push(text.value());
    }
}

/// The files that each file imports. A folder's `mod.rs` imports all of the folder.
fn imports(sources: &BTreeMap<ItemPath, Source>) -> BTreeMap<ItemPath, BTreeSet<ItemPath>> {
    let file_of = |from: &ItemPath, path: &ItemPath| {
        let mut whole = from.clone();
        for step in path {
            match step.as_str() {
                "crate" => whole.clear(),
                "super" => drop(whole.pop()),
                _ => whole.push(step.clone()),
            }
        }
        while !sources.contains_key(&whole) {
            whole.pop()?;
        }
        (whole != *from).then_some(whole)
    };
    let imports_of = |file, source: &Source| {
        source.paths.iter().filter_map(|path| file_of(file, path)).collect()
    };
    sources.iter().map(|(file, source)| (file.clone(), imports_of(file, source))).collect()
}

fn depth(file: &ItemPath) -> usize {
    LAYERS
        .iter()
        .position(|&layer| layer == file[0])
        .unwrap_or_else(|| panic!("{file:?} is in no layer"))
}

#[test]
fn imports_run_down_the_layers() {
    for (file, imported) in imports(&sources()) {
        assert!(
            imported.iter().all(|other| depth(other) >= depth(&file)),
            "{file:?}: {imported:?}"
        );
    }
}

/// Each use of one file by another that leads back to the first. A call into another file's `impl`
/// block needs no import, so those are counted too.
fn circles(sources: &BTreeMap<ItemPath, Source>) -> Vec<String> {
    let mut uses = imports(sources);
    for (file, source) in sources {
        for (name, other) in sources.iter().filter(|(name, _)| *name != file && name[0] == file[0])
        {
            if other.methods.difference(&source.methods).any(|method| source.calls.contains(method))
            {
                uses.get_mut(file).unwrap().insert(name.clone());
            }
        }
    }
    let leads = |from: &ItemPath, to: &ItemPath| {
        let mut seen = BTreeSet::new();
        let mut waiting = vec![from];
        while let Some(file) = waiting.pop() {
            waiting.extend(uses[file].iter().filter(|&next| seen.insert(next)));
        }
        seen.contains(to)
    };
    let all = uses.iter().flat_map(|(file, used)| used.iter().map(move |other| (file, other)));
    all.filter(|(file, other)| file[0] == other[0] && leads(other, file))
        .map(|(file, other)| format!("{} uses {}", file.join("/"), other.join("/")))
        .collect()
}

#[test]
fn no_files_use_each_other_in_a_circle() {
    let sources = sources();
    assert!(imports(&sources).values().flatten().count() > sources.len());
    let circles = circles(&sources);
    assert!(circles.is_empty(), "{circles:#?}");
}

#[test]
fn a_circle_through_a_split_impl_block_is_found() {
    let circle = |body: &str| {
        let tree = format!("pub struct Tree; impl Tree {{ fn grow(&self) {{ {body} }} }}");
        let fruit = "use super::tree::Tree; impl Tree { fn ripen(&self) {} }";
        let path = |file: &str| vec!["game".to_owned(), file.to_owned()];
        circles(&BTreeMap::from([
            (path("tree"), Source::of(&tree)),
            (path("fruit"), Source::of(fruit)),
        ]))
        .len()
    };
    for call in
        ["self.ripen()", "Self::ripen(self)", "let tree = Tree; tree.ripen()", "dbg!(self.ripen())"]
    {
        assert_eq!(circle(call), 2, "{call}");
    }
    assert_eq!(circle("self.grow()"), 0);
}

#[test]
fn only_the_desktop_touches_files_threads_the_environment_or_the_clock() {
    let outside = [
        "fs",
        "thread",
        "env",
        "process",
        "net",
        "Instant",
        "SystemTime",
        "rand",
        "stdin",
        "stdout",
        "stderr",
    ];
    for (file, source) in sources().into_iter().filter(|(file, _)| file[0] != "desktop") {
        for path in source.paths.iter().filter(|path| path.len() > 1) {
            let is_outside = path.iter().any(|step| outside.contains(&step.as_str()))
                || path.ends_with(&["now".into()]);
            let is_only_a_status = path.ends_with(&["ExitCode".into()]);
            assert!(
                !is_outside || is_only_a_status || file == ["game", "file"],
                "{file:?} uses {path:?}"
            );
        }
    }
}

#[test]
fn only_the_window_and_the_platform_call_macroquad() {
    for (file, source) in sources() {
        let may_call = file[0] == "window" || file.contains(&"platform".to_owned());
        assert!(may_call || source.paths.iter().all(|path| path[0] != "macroquad"), "{file:?}");
    }
}

#[test]
fn the_fluent_file_has_every_message_that_is_said_and_no_other() {
    let fluent = fs::read_to_string(in_repository("assets/language/en.ftl")).unwrap();
    let written: BTreeSet<&str> =
        fluent.lines().filter_map(|line| Some(line.split_once(" = ")?.0)).collect();
    let sources = sources();
    let said: BTreeSet<&str> =
        sources.values().flat_map(|source| &source.messages).map(String::as_str).collect();
    assert_eq!(said.difference(&written).next(), None, "it is said but not written");
    let page = fs::read_to_string(in_repository("packaging/web/site/index.html")).unwrap();
    for id in written.difference(&said) {
        let is_used = fluent.contains(&format!("{{ {id} }}")) || page.contains(&format!("@{id}@"));
        assert!(is_used, "{id} is never said");
    }
}

#[test]
fn the_screens_have_no_wording_of_their_own() {
    let is_wording = |text: &str| {
        text.as_bytes()
            .windows(2)
            .any(|pair| pair[0].is_ascii_uppercase() && pair[1].is_ascii_lowercase())
    };
    for (file, source) in sources() {
        if ["window", "app", "game", "view"].contains(&file[0].as_str()) {
            assert_eq!(source.strings.iter().find(|text| is_wording(text)), None, "{file:?}");
        }
    }
}
