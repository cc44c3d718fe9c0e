//! Choosing, filling and submitting.

use owlet_browser::{Error, FieldValue, Press};

use super::prelude::*;

pub fn register(tools: &mut Registry) {
    tools
        .add::<Pick>()
        .add::<FillForm>()
        .add::<SubmitForm>()
        .add::<UploadFile>()
        .add::<DispatchEvent>();
}

/// Chooses an option of a select, a scripted dropdown or a radio group, opening and searching it as
/// needed. A multiple select keeps what it has. If there is no such option, the error lists those
/// there are.
#[derive(Deserialize, ToSchema)]
struct Pick {
    /// A handle from browser_observe, such as s4, or any other selector.
    selector: Selector,
    /// The option's whole text, or its value.
    value: String,
}

impl Tool for Pick {
    const SPEC: Spec = Spec::action("browser_pick").for_agents(&[]);
    type On = Page;
    type Output = Done<Outcome>;

    async fn run(self, page: &Page, _: &Call) -> Result<Done<Outcome>> {
        Ok(done_with("Picked the option", page.pick(&self.selector, &self.value).await?))
    }
}

/// Sets several fields in one call, replacing what they held, and reports on each. It submits only
/// if every field was set.
#[derive(Deserialize, ToSchema)]
struct FillForm {
    fields: Vec<Field>,
    /// true submits the last field's form; a selector is clicked.
    #[schema(value_type = Option<Value>)]
    submit: Option<Submit>,
}

#[derive(Deserialize)]
#[serde(untagged, expecting = "it must be true, false or a selector")]
enum Submit {
    Form(bool),
    Click(Selector),
}

impl Tool for FillForm {
    const SPEC: Spec = Spec::action("browser_fill_form").for_agents(&["submit"]);
    type On = Page;
    type Output = Done<Filled>;

    async fn run(self, page: &Page, _: &Call) -> Result<Done<Filled>> {
        let selectors: Vec<_> = self.fields.iter().map(|field| field.selector.clone()).collect();
        let last = selectors.last().ok_or_else(|| ToolError::invalid("fields", "it is empty"))?;
        let (mut outcome, results) =
            page.fill(self.fields.into_iter().map(|it| (it.selector, it.value)).collect()).await;
        let report = |(selector, set): (&Selector, &Result<(), Error>)| Report {
            selector: selector.to_string(),
            success: set.is_ok(),
            error: set.as_ref().err().map(Error::to_string),
        };
        let fields: Vec<_> = selectors.iter().zip(&results).map(report).collect();
        let failed = |cause: Error| ToolError::Partly {
            cause: Box::new(cause.into()),
            report: json!({ "fields": fields, "submitted": false }),
        };
        results.into_iter().collect::<Result<(), _>>().map_err(failed)?;
        let sent = match self.submit {
            None | Some(Submit::Form(false)) => None,
            Some(Submit::Form(true)) => Some(page.submit(Some(last)).await),
            Some(Submit::Click(button)) => Some(
                page.click(&button, Press::Single(Duration::ZERO))
                    .await
                    .and_then(Outcome::unless_refused),
            ),
        };
        let submitted =
            sent.transpose().map_err(failed)?.map(|sent| outcome.absorb(sent)).is_some();
        Ok(done_with("Set every field", Filled { outcome, fields, submitted }))
    }
}

#[derive(Deserialize, ToSchema)]
struct Field {
    #[serde(alias = "handle")]
    selector: Selector,
    /// Text, an option, an ISO date, a list for a multiple select, or a boolean for a checkbox or radio button.
    #[schema(value_type = Value)]
    value: FieldValue,
}

#[derive(Serialize, ToSchema)]
struct Report {
    selector: String,
    success: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    error: Option<String>,
}

#[derive(Serialize, ToSchema)]
struct Filled {
    #[serde(flatten)]
    outcome: Outcome,
    fields: Vec<Report>,
    submitted: bool,
}

/// Submits a form as Enter would. Fails, naming the fields, if the page's validation stops it.
#[derive(Deserialize, ToSchema)]
struct SubmitForm {
    /// The form or one of its fields. By default, the focused element.
    selector: Option<Selector>,
}

impl Tool for SubmitForm {
    const SPEC: Spec = Spec::action("browser_submit_form");
    type On = Page;
    type Output = Done<Outcome>;

    async fn run(self, page: &Page, _: &Call) -> Result<Done<Outcome>> {
        Ok(done_with("Submitted the form", page.submit(self.selector.as_ref()).await?))
    }
}

/// Gives files to a file input, or to a control that opens a file chooser.
#[derive(Deserialize, ToSchema)]
struct UploadFile {
    /// A handle from browser_observe, such as b12, or any other selector.
    selector: Selector,
    /// Files on the server, in your own folder or one of OWL_FILE_ROOTS.
    file_paths: Vec<String>,
}

impl Tool for UploadFile {
    const SPEC: Spec = Spec::action("browser_upload_file").for_agents(&[]);
    type On = Page;
    type Output = Done<Outcome>;

    async fn run(self, page: &Page, call: &Call) -> Result<Done<Outcome>> {
        let files = call.files();
        let paths =
            self.file_paths.iter().map(|name| files.existing(name)).collect::<Result<_, _>>()?;
        Ok(done_with("Gave the files to the page", page.upload(&self.selector, paths).await?))
    }
}

/// Fires a synthetic DOM event at an element, whether or not a person could.
#[derive(Deserialize, ToSchema)]
struct DispatchEvent {
    /// A handle from browser_observe, such as b12, or any other selector.
    selector: Selector,
    /// Such as change or mouseenter.
    event_type: String,
    /// true by default.
    bubbles: Option<bool>,
}

impl Tool for DispatchEvent {
    const SPEC: Spec = Spec::action("browser_dispatch_event");
    type On = Page;
    type Output = Done<Outcome>;

    async fn run(self, page: &Page, _: &Call) -> Result<Done<Outcome>> {
        let outcome = page
            .dispatch_event(&self.selector, &self.event_type, self.bubbles != Some(false))
            .await?;
        Ok(done_with("Dispatched the event", outcome))
    }
}
