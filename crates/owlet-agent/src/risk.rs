//! How much an action puts at stake, judged from the page and never from a planner's words.

use std::{
    hash::{BuildHasher, RandomState},
    sync::LazyLock,
};

use owlet_browser::{Chord, Stakes};
use owlet_tools::prelude::*;
use regex::regex;
use url::Url;

use crate::action::Action;

/// Keyed, since what it digests holds the form's secrets.
static DIGEST: LazyLock<RandomState> = LazyLock::new(RandomState::new);

#[derive(Clone, Copy, Debug, Default, Deserialize, PartialEq, Serialize, ToSchema)]
#[serde(rename_all = "lowercase")]
pub enum Risk {
    #[default]
    Safe,
    Review,
    Blocked,
}

#[derive(Clone, Debug, Default, Deserialize, PartialEq, Serialize, ToSchema)]
pub struct Assessment {
    pub risk: Risk,
    pub reason: String,
    /// What would be acted on, in the page's words.
    pub target: String,
    /// The element's handle, or the whole URL.
    pub resolved: String,
    /// Of the element's frame.
    pub origin: String,
    /// It changes if the element, its row or what its form holds does.
    pub fingerprint: String,
}

/// The first word for what cannot be taken back: in English, in some other languages, and then in
/// scripts that have no spaces.
fn weighty(text: &str) -> Option<String> {
    let words = regex!(
        "(?i)\\b(?:\
        delete|remove|erase|destroy|discard|trash|wipe|purge|submit|pay|payment|purchase|buy|\
        check ?out|place (?:\\w+ )?order|order now|book now|donate|subscribe|unsubscribe|confirm|\
        approve|authori[sz]e|transfer|withdraw|refund|send|publish|revoke|deactivate|terminate|\
        cancel (?:\\w+ )?(?:order|subscription|account|booking|plan)|close (?:\\w+ )?account|\
        löschen|entfernen|(?:ab)?senden|(?:be)?zahlen|kaufen|bestellen|bestätigen|überweisen|\
        supprimer|effacer|envoyer|payer|acheter|commander|confirmer|valider|virement|\
        eliminar|borrar|excluir|apagar|enviar|pagar|comprar|confirmar|transferir|\
        elimina|invia|paga|acquista|conferma|verwijderen|verzenden|betalen|bevestigen|\
        удалить|отправить|оплатить|купить|подтвердить|перевести)\\b|\
        删除|刪除|提交|支付|付款|购买|确认|確認|转账|发送|削除|送信|購入|支払|振込|\
        삭제|제출|결제|구매|확인|송금|🗑"
    );
    Some(words.find(text)?.as_str().to_lowercase())
}

fn is_assent(text: &str) -> bool {
    regex!(r"(?i)^(yes|ok|okay|sure|continue|proceed|agree|accept|ja|oui|s[ií])\b").is_match(text)
}

/// The path and the query's names and `action`, but not what was searched for.
fn weighty_url(url: &Url) -> Option<String> {
    let query = url.query_pairs().map(|(name, value)| {
        if ["action", "do", "op", "cmd", "_method"].contains(&&*name) { value } else { name }
    });
    let parts = url.path().split('/').map(Into::into).chain(query);
    // A slug such as how-to-delete-a-file is an article.
    parts
        .filter(|it: &std::borrow::Cow<str>| it.split(['-', '_']).count() <= 2)
        .find_map(|it| weighty(&it.replace('_', " ")))
}

fn of_url(text: &str, current: &str) -> Assessment {
    let relative =
        text.starts_with('/').then(|| Url::parse(current).ok()?.join(text).ok()).flatten();
    let url = relative
        .or(owlet_net::page_url(text).ok())
        .filter(|it| it.has_host() || it.as_str() == "about:blank");
    let Some(url) = url.filter(|it| matches!(it.scheme(), "http" | "https" | "about")) else {
        let reason = "it is not an http or https URL".to_owned();
        return Assessment {
            risk: Risk::Blocked,
            reason,
            target: owlmark::quote(text),
            ..Assessment::default()
        };
    };
    let reason = weighty_url(&url).map(|word| format!("the URL says {word}"));
    Assessment {
        resolved: url.to_string(),
        target: owlet_net::without_password(url.as_str()),
        ..verdict(reason)
    }
}

fn verdict(reason: Option<String>) -> Assessment {
    Assessment {
        risk: if reason.is_some() { Risk::Review } else { Risk::Safe },
        reason: reason.unwrap_or_default(),
        ..Assessment::default()
    }
}

/// Why pressing the element needs a review, if it does.
fn pressing(stakes: &Stakes) -> Option<String> {
    let link = stakes.link.as_deref().and_then(|it| Url::parse(it).ok());
    let said = stakes.words.iter().find_map(|it| weighty(it)).map(|word| format!("it says {word}"));
    let agrees = stakes.words.iter().any(|word| is_assent(word));
    let asked = || {
        weighty(stakes.dialog.as_ref().filter(|_| agrees)?)
            .map(|word| format!("it agrees to {word}"))
    };
    let led = || {
        link.as_ref()
            .and_then(|it| if it.has_host() { weighty_url(it) } else { weighty(it.path()) })
            .map(|word| format!("its link says {word}"))
    };
    match &stakes.form {
        // Search buttons are often named submit.
        Some(form) if form.only_reads && weighty(&form.action).is_none() => stakes
            .words
            .iter()
            .filter_map(|it| weighty(it))
            .find(|it| it != "submit")
            .map(|word| format!("it says {word}")),
        Some(_) => said.or(Some("it submits a form".to_owned())),
        None => said.or_else(asked).or_else(led),
    }
}

/// `javascript:void(0)` and its like run nothing: they only make a link look like one.
fn is_forbidden(link: &str) -> bool {
    let script = link
        .strip_prefix("javascript:")
        .map(|it| it.replace("%20", "").replace(|it: char| !it.is_alphanumeric(), ""));
    link.starts_with("file:")
        || script.is_some_and(|it| {
            !["", "void", "void0", "false", "returnfalse", "undefined"].contains(&it.as_str())
        })
}

pub async fn assess(page: &Page, action: &Action) -> Result<Assessment> {
    let selector = action.selector().map(Selector::parse);
    let stakes = |is_enter, option| page.stakes(selector.as_ref(), is_enter, option);
    let (stakes, reason) = match action {
        Action::Navigate { url } => return Ok(of_url(url, &page.url())),
        Action::Click { .. } => {
            let stakes = stakes(false, None).await?;
            let reason = pressing(&stakes);
            (stakes, reason)
        }
        Action::Select { value, .. } => {
            let stakes = stakes(false, Some(value)).await?;
            // It has to be one of the page's own options.
            let reason =
                weighty(value).map(|word| format!("the option says {word}")).or(pressing(&stakes));
            (stakes, reason)
        }
        Action::Type { text, .. } => {
            let stakes = stakes(true, None).await?;
            let reason = match stakes.is_field {
                true => pressing(&stakes).filter(|_| text.contains(['\n', '\r'])),
                false => Some("keys outside a text field may be shortcuts".to_owned()),
            };
            (stakes, reason)
        }
        Action::Press { key, .. } => {
            let chord = Chord::parse(key)?;
            let stakes = stakes(chord.key() == "Enter", None).await?;
            let moves =
                ["Arrow", "Page", "Home", "End"].iter().any(|it| chord.key().starts_with(it));
            let edits = stakes.is_field
                && (!chord.is_shortcut()
                    || ["a", "c", "x", "v", "z", "Backspace"].contains(&chord.key()));
            let reason = match chord.key() {
                "Enter" => pressing(&stakes),
                "Tab" | "Escape" => None,
                _ if moves || edits => stakes
                    .choices
                    .iter()
                    .find_map(|it| weighty(it))
                    .map(|word| format!("it may choose an option that says {word}")),
                " " => pressing(&stakes),
                _ => Some("the key may be a shortcut of the page's".to_owned()),
            };
            (stakes, reason)
        }
        Action::Dialog { accept: true, .. } => {
            return Ok(verdict(Some("it confirms the page's question".to_owned())));
        }
        _ => return Ok(Assessment::default()),
    };
    let may_follow_link = !matches!(action, Action::Type { .. });
    let verdict = if may_follow_link && stakes.link.as_deref().is_some_and(is_forbidden) {
        let reason = "it links to a javascript: or file: URL".to_owned();
        Assessment { risk: Risk::Blocked, reason, ..Assessment::default() }
    } else {
        verdict(reason)
    };
    let fingerprint = format!("{:016x}", DIGEST.hash_one(&stakes));
    Ok(Assessment {
        target: stakes.description,
        resolved: stakes.handle,
        origin: stakes.origin,
        fingerprint,
        ..verdict
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn urls_are_judged_by_scheme_and_by_what_they_do() {
        let risk = |url| of_url(url, "https://example.com/a").risk;
        for url in [
            "javascript:alert(1)",
            " JaVa\tScript:1",
            "file:///etc/hostname",
            "data:text/html,a",
            "http://",
            "not a url",
        ] {
            assert_eq!(risk(url), Risk::Blocked, "{url}");
        }
        for url in ["/users/1/delete", "example.com/?action=remove_item"] {
            assert_eq!(risk(url), Risk::Review, "{url}");
        }
        for url in ["/search?q=delete", "https://example.com/how-to-pay-less", "about:blank"] {
            assert_eq!(risk(url), Risk::Safe, "{url}");
        }
    }
}
