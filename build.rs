//! Turns the tables under `data/` into static data, so that nothing is built at run time.

use std::{env, error::Error, fs, path::PathBuf};

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=data");
    let table = fs::read_to_string("data/characters.tsv")?;
    let (mut folded, mut traditional, mut scripts) = (Vec::new(), Vec::new(), Vec::new());
    for line in table.lines().filter(|line| !line.starts_with('#')) {
        let cells: Vec<_> = line.split('\t').map(|cell| cell.chars().next()).collect();
        let [Some(c), simple, old, script] = cells[..] else { return Err(line.into()) };
        folded.extend(simple.map(|simple| (c, simple)));
        traditional.extend(old.map(|old| (c, old)));
        let name = |script| if script == 'T' { "Traditional" } else { "Simplified" };
        scripts.extend(script.map(|script| format!("({c:?}, Script::{})", name(script))));
    }
    let code = format!(
        "static FOLDED: &[(char, char)] = &{folded:?};
        static TRADITIONAL: &[(char, char)] = &{traditional:?};
        static SCRIPTS: &[(char, Script)] = &[{}];",
        scripts.join(",")
    );
    Ok(fs::write(PathBuf::from(env::var("OUT_DIR")?).join("characters.rs"), code)?)
}
