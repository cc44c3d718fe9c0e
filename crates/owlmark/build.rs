//! Packs the o200k vocabulary into a set that is searched in place, so that counting tokens
//! costs no start-up time and no heap.

use std::{env, error::Error, fs, path::Path};

const ORDINARY_TOKENS: u32 = 199_998;

fn main() -> Result<(), Box<dyn Error>> {
    let o200k = tiktoken_rs::o200k_base()?;
    let mut tokens = (0..ORDINARY_TOKENS)
        .map(|rank| o200k.decode_bytes(&[rank]))
        .collect::<Result<Vec<_>, _>>()?;
    tokens.sort();
    let set = fst::Set::from_iter(tokens)?;
    fs::write(Path::new(&env::var("OUT_DIR")?).join("o200k.fst"), set.as_fst().as_bytes())?;
    println!("cargo::rerun-if-changed=build.rs");
    Ok(())
}
