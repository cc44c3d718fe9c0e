//! Asking a model about the page.

use std::hash::{DefaultHasher, Hash, Hasher};

use crate::{
    model::{Model, object_of},
    passages::narrowed,
    secrets::Vault,
    view::View,
};

use super::prelude::*;

pub fn register(tools: &mut Registry) {
    tools
        .add::<QueryPage>()
        .add::<AiQuery>()
        .add::<AiExtract>()
        .add::<SummarizePage>()
        .add::<AiAnalyze>();
}

const ANSWERING: &str =
    "Answer the question from the web page alone, briefly. If the page does not say, say so.";

/// The whole page's text, and the screen, which also shows what fields hold.
async fn contents(call: &Call) -> Result<(String, View)> {
    let text = call
        .step("browser_get_markdown", json!({ "include_links": false, "include_images": false }))
        .await
        .outcome?;
    // Before it is narrowed, which could cut a secret in two.
    Ok((
        Vault::of(call)?.mask(text.as_str().unwrap_or_default()),
        View::of(call, json!({ "detail": "min" })).await?,
    ))
}

async fn ask(
    call: &Call,
    (text, screen): &(String, View),
    question: (&str, &str),
    schema: Option<Value>,
) -> Result<Value> {
    let about = if schema.is_some() { "" } else { question.1 };
    let page = |budget: usize| async move {
        let screen = narrowed(&Vault::of(call)?.mask(&screen.text), about, budget / 4);
        let text = tokio::task::block_in_place(|| {
            narrowed(text, about, budget - owlmark::count_tokens(&screen).min(budget / 2))
        });
        Ok(format!("{screen}\n\nIts text:\n{text}"))
    };
    Model::required(call)?.about_page(call, question, schema, page).await
}

async fn answer(call: &Call, role: &str, question: &str) -> Result<Value> {
    ask(call, &contents(call).await?, (role, question), None).await
}

async fn report(
    call: &Call,
    contents: &(String, View),
    asked: &str,
    texts: [&'static str; 2],
    list: &'static str,
) -> Result<Value> {
    let fields = texts.map(|name| (name, json!({ "type": "string" })));
    let schema = object_of(
        fields
            .into_iter()
            .chain([(list, json!({ "type": "array", "items": { "type": "string" } }))]),
    );
    let mut report = ask(call, contents, ("You describe web pages.", asked), Some(schema)).await?;
    (report["url"], report["title"]) = (json!(contents.1.url), json!(contents.1.title));
    Ok(report)
}

/// A context's last summary, and a hash of the text that it was made from.
struct Summary(u64, Value);

/// A model's answer to a question about the page. A long page is narrowed to the parts that bear on
/// it.
#[derive(Deserialize, ToSchema)]
struct QueryPage {
    query: String,
}

impl Tool for QueryPage {
    const SPEC: Spec = Spec::new("browser_query_page").slow();
    type On = Arc<Context>;
    type Output = Value;

    async fn run(self, _: &Arc<Context>, call: &Call) -> Result<Value> {
        answer(call, ANSWERING, &self.query).await
    }
}

/// The same as browser_query_page.
#[derive(Deserialize, ToSchema)]
struct AiQuery {
    query: String,
}

impl Tool for AiQuery {
    const SPEC: Spec = Spec::new("browser_ai_query").slow();
    type On = Arc<Context>;
    type Output = Value;

    async fn run(self, _: &Arc<Context>, call: &Call) -> Result<Value> {
        answer(call, ANSWERING, &self.query).await
    }
}

/// Has a model copy out of the page what is described.
#[derive(Deserialize, ToSchema)]
struct AiExtract {
    /// Such as "the prices of the plans".
    what: String,
}

impl Tool for AiExtract {
    const SPEC: Spec = Spec::new("browser_ai_extract").slow();
    type On = Arc<Context>;
    type Output = Value;

    async fn run(self, _: &Arc<Context>, call: &Call) -> Result<Value> {
        answer(call, "Copy what is asked for out of the web page, exactly and with nothing else. If it is not there, say so.", &self.what).await
    }
}

/// A model's `topic`, `summary` and `key_points` of the page. It is kept until the page's text
/// changes.
#[derive(Deserialize, ToSchema)]
struct SummarizePage {
    force_refresh: Option<bool>,
}

impl Tool for SummarizePage {
    const SPEC: Spec = Spec::new("browser_summarize_page").slow();
    type On = Arc<Context>;
    type Output = Value;

    async fn run(self, _: &Arc<Context>, call: &Call) -> Result<Value> {
        let (contents, mut hasher) = (contents(call).await?, DefaultHasher::new());
        (&contents.0, &contents.1.url).hash(&mut hasher);
        let (attached, hash) = (&call.lease()?.attached, hasher.finish());
        if let Some(kept) =
            attached.get::<Summary>().filter(|it| it.0 == hash && self.force_refresh != Some(true))
        {
            return Ok(kept.1.clone());
        }
        let summary =
            report(call, &contents, "Summarise this page.", ["topic", "summary"], "key_points")
                .await?;
        attached.put(Summary(hash, summary.clone()));
        Ok(summary)
    }
}

/// A model's view of the page's `page_type` and `purpose`, and the main `actions` that it offers.
#[derive(Deserialize, ToSchema)]
struct AiAnalyze {}

impl Tool for AiAnalyze {
    const SPEC: Spec = Spec::new("browser_ai_analyze").slow();
    type On = Arc<Context>;
    type Output = Value;

    async fn run(self, _: &Arc<Context>, call: &Call) -> Result<Value> {
        let asked =
            "What kind of page is this, what is it for, and what are the main things to do on it?";
        report(call, &contents(call).await?, asked, ["page_type", "purpose"], "actions").await
    }
}
