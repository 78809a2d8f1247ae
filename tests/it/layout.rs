//! The direction of imports, read from the source.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::Path,
};

use proc_macro2::{Delimiter, TokenStream, TokenTree};

/// A layer imports only from those after it. Whatever is not listed is a leaf, and comes last.
const LAYERS: [&str; 18] = [
    "cli",
    "settings",
    "web",
    "agent",
    "planner",
    "model",
    "question",
    "mcp",
    "tools",
    "weather",
    "warnings",
    "stations",
    "report",
    "open_meteo",
    "series",
    "upstream",
    "places",
    "dates",
];

type Module = Vec<String>;

/// Each module's source, without its tests.
fn sources(folder: &Path, parent: &Module, all: &mut BTreeMap<Module, String>) {
    for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        let name = path.file_stem().unwrap().to_str().unwrap();
        let module = [&parent[..], &[name.to_owned()][..usize::from(name != "mod")]].concat();
        if ["lib", "main", "tests", "fuzzing"].contains(&name) {
        } else if path.is_dir() {
            sources(&path, &module, all);
        } else if path.extension().unwrap() == "rs" {
            let text = fs::read_to_string(&path).unwrap().replace("\r\n", "\n");
            all.insert(module, text.split("#[cfg(test)]\nmod tests {").next().unwrap().to_owned());
        }
    }
}

/// Every path of two segments or more, with the braces of imports expanded.
fn paths(tokens: TokenStream, prefix: &[String], found: &mut Vec<Module>) {
    let (mut path, mut is_open) = (prefix.to_vec(), true);
    let mut end = |path: &mut Module| found.push(std::mem::replace(path, prefix.to_vec()));
    let mut groups = Vec::new();
    for token in tokens {
        match token {
            TokenTree::Ident(name) => {
                if !is_open {
                    end(&mut path);
                }
                path.push(name.to_string());
                is_open = false;
            }
            TokenTree::Punct(mark) if mark.as_char() == ':' => {
                is_open |= mark.spacing() == proc_macro2::Spacing::Joint;
            }
            TokenTree::Group(group) => {
                let is_tree = is_open && group.delimiter() == Delimiter::Brace;
                groups.push((group.stream(), if is_tree { path.clone() } else { Vec::new() }));
                path.truncate(if is_tree { 0 } else { path.len() });
                is_open = false;
            }
            _ => is_open = false,
        }
    }
    end(&mut path);
    groups.into_iter().for_each(|(inner, prefix)| paths(inner, &prefix, found));
}

/// For each module, those that it names. An item taken from `lib.rs` counts as the empty module.
fn imports() -> BTreeMap<Module, BTreeSet<Module>> {
    let mut all = BTreeMap::new();
    sources(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"), &Vec::new(), &mut all);
    let of = |(module, source): (&Module, &String)| {
        assert!(!source.contains("pub use "), "{module:?} re-exports: name the defining module");
        let mut found = Vec::new();
        paths(source.parse().unwrap(), &[], &mut found);
        let target = |path: Module| {
            let ups = path.iter().take_while(|name| *name == "super").count();
            let mut full = match path.first()?.as_str() {
                _ if path.len() < 2 => return None,
                "crate" => path[1..].to_vec(),
                "self" => [module, &path[1..]].concat(),
                _ => [&module[..module.len() - ups], &path[ups..]].concat(),
            };
            while !full.is_empty() && !all.contains_key(&full) {
                full.pop();
            }
            (full != *module).then_some(full)
        };
        (module.clone(), found.into_iter().filter_map(target).collect())
    };
    all.iter().map(of).collect()
}

#[test]
fn imports_point_down_and_name_the_defining_module() {
    let depth = |module: &Module| {
        let top = module.first()?;
        Some(LAYERS.iter().position(|layer| layer == top).unwrap_or(LAYERS.len()))
    };
    let mut wrong = Vec::new();
    for (from, targets) in imports() {
        let upward = targets.iter().filter(|to| depth(to) < depth(&from));
        wrong.extend(upward.map(|to| format!("{} -> crate::{}", from.join("::"), to.join("::"))));
    }
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn imports_form_no_circles() {
    let imports = imports();
    let reaches = |start: &Module, goal: &Module| {
        let (mut seen, mut next) = (BTreeSet::new(), vec![start]);
        while let Some(module) = next.pop() {
            next.extend(imports.get(module).into_iter().flatten().filter(|to| seen.insert(*to)));
        }
        seen.contains(goal)
    };
    let mut wrong = Vec::new();
    for (from, targets) in &imports {
        let back = targets.iter().filter(|to| reaches(to, from));
        wrong.extend(back.map(|to| format!("{} -> {}", from.join("::"), to.join("::"))));
    }
    assert!(wrong.is_empty(), "these imports are part of a circle: {wrong:#?}");
}

#[test]
fn the_command_imports_only_what_the_library_exports() {
    // Its reader of flags and variables, the HTTP client, and words and figures for the screen.
    const SHARED: [&str; 7] = ["cli", "http", "settings", "text", "units", "wording", "heading"];
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let (mut exported, mut all) = (Vec::new(), BTreeMap::new());
    paths(fs::read_to_string(source.join("lib.rs")).unwrap().parse().unwrap(), &[], &mut exported);
    sources(&source.join("cli"), &Vec::new(), &mut all);
    let mut used = Vec::new();
    all.values().for_each(|text| paths(text.parse().unwrap(), &[], &mut used));
    let is_item = |path: &&Module| path.len() > 2 && path[0] == "crate";
    let items: Vec<_> = used.iter().filter(is_item).collect();
    let is_allowed = |path: &Module| {
        path.iter().any(|name| SHARED.contains(&name.as_str()) || name == "Result")
            || exported.iter().any(|item| item.len() > 2 && path.starts_with(item))
    };
    let wrong: Vec<_> =
        items.iter().filter(|path| !is_allowed(path)).map(|it| it.join("::")).collect();
    assert!(items.len() > 100 && wrong.is_empty(), "{wrong:#?}");
}
