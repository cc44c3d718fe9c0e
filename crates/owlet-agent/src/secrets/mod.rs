//! Values that a planner names and never sees.

mod sites;

use owlet_net::{Domains, host_of};
use owlet_tools::prelude::*;
use parking_lot::Mutex;
use regex::regex;
pub use sites::urls_in;
use url::Url;

const MOST_GIVEN: usize = 50;
const MOST_KEPT: usize = 500;
const LONGEST: usize = 10_000;

#[derive(Clone, Deserialize, ToSchema)]
pub struct Secret {
    /// What the planner calls it.
    pub id: String,
    /// Never sent to a model.
    pub text: String,
    pub description: Option<String>,
    /// Further hosts on which it may be typed.
    pub domains: Option<Vec<String>>,
}

pub fn stand_in(id: &str) -> String {
    format!("{{{{value:{id}}}}}")
}

impl Secret {
    /// `known` are the page on which the task began, and the sites that its goal names.
    pub fn may_go_to(&self, origin: &str, known: &[Url]) -> bool {
        let Ok(page) = Url::parse(origin) else { return false };
        let listed = self.domains.as_deref().and_then(|it| Domains::parse(it).ok());
        known.iter().any(|it| sites::is_same_site(it, &page))
            || listed
                .zip(page.host_str().and_then(host_of))
                .is_some_and(|(listed, host)| listed.cover(&host))
    }
}

/// Each secret that a context has been given. A page may show one long after its task has ended.
#[derive(Default)]
pub struct Vault(Mutex<Kept>);

#[derive(Default)]
struct Kept {
    secrets: Vec<(String, String)>,
    /// The fields that they went into, each with its stand-in.
    fields: Vec<(String, String)>,
}

impl Vault {
    pub fn of(call: &Call) -> Result<Arc<Self>> {
        Ok(call.lease()?.attached.get_or_default())
    }

    /// The context is told too, so that its history leaves them out.
    pub fn add(&self, context: &Context, given: &[Secret]) -> Result<()> {
        let is_fit = |(index, it): (usize, &Secret)| {
            let is_plain =
                (1..=64).contains(&it.id.len()) && !it.id.contains(['{', '}', '"', '\n']);
            is_plain
                && it.text.len() <= LONGEST
                && given[..index].iter().all(|other| other.id != it.id)
        };
        if given.len() > MOST_GIVEN || !given.iter().enumerate().all(is_fit) {
            let why = format!(
                "give up to {MOST_GIVEN}, each with a short id of its own and up to {LONGEST} bytes of text"
            );
            return Err(ToolError::invalid("values", why));
        }
        if given.iter().filter_map(|it| it.domains.as_deref()).any(|it| Domains::parse(it).is_err())
        {
            return Err(ToolError::invalid(
                "values",
                "domains must be bare hosts, such as example.com",
            ));
        }
        given.iter().for_each(|it| context.keep_secret(&it.text));
        let secrets = &mut self.0.lock().secrets;
        secrets.retain(|(_, text)| given.iter().all(|it| it.text != *text));
        secrets.extend(given.iter().map(|it| (it.id.clone(), it.text.clone())));
        secrets.drain(..secrets.len().saturating_sub(MOST_KEPT));
        Ok(())
    }

    pub fn note_typed(&self, handle: &str, id: &str) {
        let fields = &mut self.0.lock().fields;
        fields.insert(0, (handle.to_owned(), stand_in(id)));
        fields.truncate(MOST_KEPT);
    }

    /// Whether a secret has been typed into this field, or with none, into any.
    pub fn was_typed(&self, handle: Option<&str>) -> bool {
        self.0.lock().fields.iter().any(|it| handle.is_none_or(|handle| it.0 == handle))
    }

    pub fn mask(&self, text: &str) -> String {
        let Kept { secrets, fields } = &*self.0.lock();
        if secrets.is_empty() && fields.is_empty() {
            return text.to_owned();
        }
        let value = regex!(r#"\[#(x\d+) val="((?:[^"\\]|\\.)+)""#);
        // A field may rewrite its text past recognition, or deal it out to a row of boxes.
        let text = value.replace_all(text, |found: &regex::Captures| {
            match fields.iter().find(|it| it.0 == found[1]) {
                Some((_, stand_in)) => format!("[#{} val=\"{stand_in}\"", &found[1]),
                None if !fields.is_empty() && found[2].chars().count() == 1 => {
                    format!("[#{} val=\"*\"", &found[1])
                }
                None => found[0].to_owned(),
            }
        });
        owlet_tools::mask(&text, secrets.iter().map(|(id, text)| (text.as_str(), stand_in(id))))
    }

    pub fn mask_all(&self, value: &mut Value) {
        owlet_tools::each_text(value, &|text| self.mask(text));
    }
}
