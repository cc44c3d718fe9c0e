//! Keeps a page's words from passing for OwlMark's own syntax.

use regex::regex;

fn starts_like_our_line(line: &str) -> bool {
    regex!(
        r#"(?x) ^\s* ( -\x20 | [\#|@\\] | (above|below|beside|more|note):
        | (page|nav|main|header|footer|sidebar|form|search|dialog|alert|frame|menu|tabs|end) (\x20"|\s*$) )"#
    )
    .is_match(line)
}

/// A name or value, in quotes and on one line.
pub fn quote(text: &str) -> String {
    let escaped = text.replace('\\', r"\\").replace('"', "\\\"").replace('\n', r"\n");
    format!("\"{}\"", defuse(&escaped))
}

/// One line of running text.
pub(crate) fn text(line: &str, starts_line: bool) -> String {
    let line = defuse(line);
    if starts_line && starts_like_our_line(&line) { format!("\\{line}") } else { line }
}

/// Drops what a reader cannot see, and breaks up whatever looks like the `[#` of a handle.
pub(crate) fn defuse(text: &str) -> String {
    let mut out = String::with_capacity(text.len());
    let mut after_bracket = false;
    for c in text.chars().filter(|&c| !is_invisible(c)) {
        let c = if c.is_whitespace() { ' ' } else { c };
        if after_bracket && matches!(c, '#' | '＃') {
            out.push('\\');
        }
        // Joiners and variation selectors stay, since emoji and many scripts need them.
        let has_no_ink = matches!(c, ' ' | '\u{200c}' | '\u{200d}' | '\u{fe00}'..='\u{fe0f}');
        after_bracket = matches!(c, '[' | '［') || (after_bracket && has_no_ink);
        out.push(c);
    }
    out
}

fn is_invisible(c: char) -> bool {
    (c.is_control() && !c.is_whitespace())
        || matches!(c,
            '\u{ad}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}'
            | '\u{2060}'..='\u{2069}' | '\u{feff}' | '\u{e0000}'..='\u{e007f}')
}

/// A word of our own vocabulary, such as a role, whatever the snapshot held.
pub(crate) fn word(text: &str) -> String {
    text.chars().filter(char::is_ascii_lowercase).collect()
}

/// At most `limit` characters, ending in an ellipsis if any were left out.
pub(crate) fn shorten(text: &str, limit: usize) -> String {
    match text.char_indices().nth(limit) {
        Some((end, _)) => format!("{}…", text[..end].trim_end()),
        None => text.to_owned(),
    }
}
