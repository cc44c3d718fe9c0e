//! Says how one view differs from the one before.

use similar::{DiffTag, TextDiff};

/// An `@delta` block from which `after` can be rebuilt, unless that is no shorter than `after`.
pub fn delta(before: &str, after: &str) -> Option<String> {
    if before == after {
        return Some("@delta unchanged".to_owned());
    }
    let old: Vec<&str> = before.split('\n').collect();
    let new: Vec<&str> = after.split('\n').collect();
    let mut block = "@delta".to_owned();
    let mut config = TextDiff::configure();
    let diff = config.timeout(std::time::Duration::from_millis(200)).diff_slices(&old, &new);
    // Counted here, since the library's own positions are loose for insertions.
    let mut line_number = 1;
    for (tag, gone, added) in diff.ops().iter().map(similar::DiffOp::as_tag_tuple) {
        if tag != DiffTag::Equal {
            block.push_str(&format!("\n@{line_number}"));
            old[gone.clone()].iter().for_each(|line| block.push_str(&format!("\n< {line}")));
            new[added].iter().for_each(|line| block.push_str(&format!("\n> {line}")));
        }
        line_number += gone.len();
    }
    (block.len() < after.len()).then_some(block)
}
