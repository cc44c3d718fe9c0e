//! Ids. In a fleet, those that callers hold carry the name of the node that made them.

use std::sync::OnceLock;

use rand::{RngExt, distr::Alphanumeric};

static NODE: OnceLock<String> = OnceLock::new();

/// Names this process, once. The name has no `_` or `.`.
pub fn name_node(name: &str) {
    NODE.get_or_init(|| name.to_owned());
}

fn random() -> String {
    rand::rng().sample_iter(Alphanumeric).take(22).map(char::from).collect()
}

/// One that cannot be guessed, such as `req_` and 22 letters and digits.
pub fn new_id(prefix: &str) -> String {
    format!("{prefix}_{}", random())
}

/// The same for a thing that lives on this node, such as `ctx_a_` and the letters.
pub fn new_owned_id(prefix: &str) -> String {
    owned_id(prefix, &random())
}

pub fn owned_id(prefix: &str, unique: &str) -> String {
    NODE.get()
        .map_or_else(|| format!("{prefix}_{unique}"), |node| format!("{prefix}_{node}_{unique}"))
}

/// The node that an id names.
pub fn node_in(id: &str) -> Option<&str> {
    let (prefix_and_node, _) = id.split('.').next()?.rsplit_once('_')?;
    Some(prefix_and_node.rsplit_once('_')?.1)
}

/// A folder in which no other node makes files, so that a name means one file in the whole fleet.
pub fn own_part_of(folder: &str) -> String {
    NODE.get().map_or_else(|| folder.to_owned(), |node| format!("{folder}/{node}"))
}
