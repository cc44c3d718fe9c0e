//! Acting on an element that is described in words.

use crate::{
    model::{Model, object_of},
    secrets::Vault,
    view::View,
};

use super::prelude::*;

pub fn register(tools: &mut Registry) {
    tools.add::<AiClick>().add::<AiType>();
}

/// By a model if there is one, and otherwise by the words alone, as any selector is.
async fn meant(call: &Call, description: &str) -> Result<String> {
    let Some(model) = Model::of(call) else { return Ok(description.to_owned()) };
    let shown = parking_lot::Mutex::new(Vec::new());
    let page = |budget: usize| {
        let shown = &shown;
        async move {
            let screen = View::of(call, json!({ "max_tokens": budget * 2 / 3 })).await?;
            let further =
                View::of(call, json!({ "find": description, "max_tokens": budget / 3 })).await?;
            let text = if screen.folds.is_empty() {
                screen.text
            } else {
                format!("{}\n\nElsewhere on the page:\n{}", screen.text, further.text)
            };
            *shown.lock() = [screen.controls, further.controls].concat();
            Ok(text)
        }
    };
    let role = "Find the described control on a web page. In `- button \"Save\" [#b3]`, b3 is the handle. Give null if none fits.";
    let schema = object_of([("handle", json!({ "type": ["string", "null"] }))]);
    let chosen = model
        .about_page(call, (role, &format!("The control: {description}")), Some(schema), page)
        .await?;
    let handle = chosen["handle"].as_str().unwrap_or_default().trim_matches(['[', '#', ']']);
    let why = "fits nothing on the page, says the model".to_owned();
    let found = shown.lock().iter().any(|it| it.handle == handle).then(|| handle.to_owned());
    Ok(found.ok_or_else(|| owlet_browser::Error::NotFound {
        target: owlmark::quote(description),
        why,
    })?)
}

/// Clicks what is described, as a model understands it. With no model, by its words.
#[derive(Deserialize, ToSchema)]
struct AiClick {
    /// Such as "the link to the cheapest plan".
    description: String,
}

impl Tool for AiClick {
    const SPEC: Spec = Spec::new("browser_ai_click").slow();
    type On = Arc<Context>;
    type Output = Value;

    async fn run(self, _: &Arc<Context>, call: &Call) -> Result<Value> {
        call.step("browser_click", json!({ "selector": meant(call, &self.description).await? }))
            .await
            .outcome
    }
}

/// Types into the field that is described, as browser_ai_click finds it. The text is not sent to
/// the model.
#[derive(Deserialize, ToSchema)]
struct AiType {
    description: String,
    text: String,
}

impl Tool for AiType {
    const SPEC: Spec = Spec::new("browser_ai_type").slow();
    type On = Arc<Context>;
    type Output = Value;

    async fn run(self, _: &Arc<Context>, call: &Call) -> Result<Value> {
        let field = meant(call, &self.description).await?;
        Vault::of(call)?.note_typed(&field, "typed");
        call.step("browser_type", json!({ "selector": field, "text": self.text })).await.outcome
    }
}
