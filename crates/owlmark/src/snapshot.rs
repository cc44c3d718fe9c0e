//! What a look at a page returns: plain data, in reading order.

use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default)]
pub struct Snapshot {
    pub title: String,
    pub url: String,
    /// Which screenful is showing, and how many the page has.
    pub screen: Option<(u32, u32)>,
    pub items: Vec<Item>,
}

/// The page as a flat list, so that no depth of nesting can exhaust a stack.
#[derive(Clone, Debug, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Item {
    Text {
        id: NodeId,
        text: String,
        /// Line breaks and indentation matter.
        #[serde(default)]
        pre: bool,
        /// How many of the node's characters are off screen.
        #[serde(default)]
        more: usize,
    },
    Control(Box<Control>),
    Image {
        id: NodeId,
        name: String,
    },
    /// The end of a line.
    Break,
    Open(Group),
    Close,
    /// Where a frame's own items belong; the browser puts them in its place.
    Frame {
        id: NodeId,
        name: String,
        /// The part of the frame that is on screen: left, top, right, bottom.
        view: [f64; 4],
    },
    Fold(Fold),
    /// A remark of ours about the page, never the page's own words.
    Note(String),
}

#[derive(Clone, Debug, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Group {
    Landmark {
        role: String,
        name: String,
    },
    Heading(u8),
    /// A list item, with its number if it has one.
    Item(Option<i64>),
    Row,
    /// A cell, and how many columns it spans.
    Cell(u16),
}

#[derive(Clone, Debug, Default, Deserialize)]
pub struct Control {
    pub id: NodeId,
    /// The node that stands in for a control which is not drawn itself.
    pub at: Option<NodeId>,
    pub role: String,
    pub name: String,
    #[serde(default)]
    pub state: State,
}

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default)]
pub struct State {
    pub value: Option<String>,
    /// Such as `checked` or `disabled`.
    pub flags: Vec<String>,
    /// Such as `placeholder` or `max`.
    pub facts: Vec<(String, String)>,
    pub options: Vec<String>,
    pub more_options: usize,
}

/// Content that is off screen, and was not read.
#[derive(Clone, Debug, Deserialize)]
pub struct Fold {
    pub span: Span,
    pub side: Side,
    pub name: String,
    /// Named by a heading or a landmark, not merely by its first words.
    pub titled: bool,
    /// What it holds, such as `40 rows`.
    pub note: String,
    /// Its height.
    pub screens: f64,
}

#[derive(Clone, Copy, Debug, Deserialize, PartialEq)]
#[serde(rename_all = "snake_case")]
pub enum Side {
    Above,
    Below,
    Beside,
}

/// A node of one document. The high bits number the document.
#[derive(Clone, Copy, Debug, Default, Deserialize, Serialize, PartialEq, Eq, Hash)]
pub struct NodeId(pub u64);

impl NodeId {
    const NODE_BITS: u32 = 28;

    /// The id below the first one that a document gives out.
    pub fn base(document: u64) -> Self {
        Self(document << Self::NODE_BITS)
    }

    pub fn document(self) -> u64 {
        self.0 >> Self::NODE_BITS
    }
}

/// From the start of one node to the end of another, in one document.
#[derive(Clone, Copy, Debug, Deserialize, Serialize, PartialEq, Eq, Hash)]
pub struct Span(pub NodeId, pub NodeId);
