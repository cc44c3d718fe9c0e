//! Handles, and what each one stands for.

use std::{collections::HashMap, fmt, str::FromStr};

use crate::{NodeId, Span};

/// A letter for the kind and a number that a context uses only once, such as `b12`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Handle {
    pub kind: char,
    pub number: u32,
}

/// No `h`: `h1` is a CSS selector.
const KINDS: &str = "lbxcseRTM";

impl Handle {
    pub(crate) fn kind_for(role: &str) -> char {
        match role {
            "link" => 'l',
            "button" => 'b',
            "textbox" | "searchbox" | "spinbutton" => 'x',
            "checkbox" | "radio" | "switch" => 'c',
            "select" | "combobox" | "listbox" => 's',
            _ => 'e',
        }
    }
}

impl fmt::Display for Handle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.kind, self.number)
    }
}

impl FromStr for Handle {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        let mut chars = text.chars();
        // As overlays draw it.
        let kind = chars.next().map(|it| if it == 'L' { 'l' } else { it });
        let kind = kind.filter(|&kind| KINDS.contains(kind)).ok_or(())?;
        if !chars.as_str().bytes().all(|byte| byte.is_ascii_digit()) {
            return Err(());
        }
        Ok(Self { kind, number: chars.as_str().parse().map_err(|_| ())? })
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Target {
    Node(NodeId),
    Region(Vec<Span>),
}

impl Target {
    fn is_in(&self, document: u64) -> bool {
        match self {
            Self::Node(id) => id.document() == document,
            Self::Region(spans) => spans.iter().any(|span| span.0.document() == document),
        }
    }
}

/// The handles of one context.
#[derive(Debug, Default)]
pub struct Handles {
    issued: u32,
    documents: u64,
    numbers: HashMap<(char, Target), u32>,
    targets: HashMap<u32, (char, Target)>,
}

impl Handles {
    /// The handle that this target already has, or a new one.
    pub fn issue(&mut self, kind: char, target: Target) -> Handle {
        let number = *self.numbers.entry((kind, target)).or_insert_with_key(|key| {
            self.issued += 1;
            self.targets.insert(self.issued, key.clone());
            self.issued
        });
        Handle { kind, number }
    }

    pub fn issue_for(&mut self, role: &str, node: NodeId) -> Handle {
        self.issue(Handle::kind_for(role), Target::Node(node))
    }

    /// The live handle with this number, and its target.
    pub fn get(&self, number: u32) -> Option<(Handle, &Target)> {
        self.targets.get(&number).map(|(kind, target)| (Handle { kind: *kind, number }, target))
    }

    /// How many numbers have been given out, whether or not they are still live.
    pub fn issued(&self) -> u32 {
        self.issued
    }

    /// A number for a document's node ids to start from.
    pub fn new_document(&mut self) -> u64 {
        // Ids must stay exact as JavaScript numbers.
        self.documents = self.documents % (1 << 24) + 1;
        self.documents
    }

    pub fn forget_document(&mut self, document: u64) {
        self.numbers.retain(|(_, target), _| !target.is_in(document));
        self.targets.retain(|_, (_, target)| !target.is_in(document));
    }
}
