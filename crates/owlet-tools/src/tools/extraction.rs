//! The page as data.

use crate::templates::{TEMPLATES, Template, has_data};

use super::prelude::*;

pub fn register(tools: &mut Registry) {
    tools.add::<ExtractJson>().add::<DetectSite>().add::<ListTemplates>();
}

/// The page as JSON: by a template if it is a known site, and otherwise its repeated items, tables,
/// JSON-LD and meta tags.
#[derive(Deserialize, ToSchema)]
struct ExtractJson {
    /// One of browser_list_templates. By default, the one that fits the URL.
    template: Option<String>,
    /// Look only inside this element.
    selector: Option<Selector>,
}

impl Tool for ExtractJson {
    const SPEC: Spec = Spec::new("browser_extract_json").verbatim();
    type On = Page;
    type Output = Value;

    async fn run(self, page: &Page, _: &Call) -> Result<Value> {
        let unknown = || ToolError::invalid("template", "browser_list_templates has their names");
        let named = self
            .template
            .as_deref()
            .map(|name| Template::named(name).ok_or_else(unknown))
            .transpose()?;
        let by_url = Template::for_url(&page.url()).filter(|_| self.selector.is_none());
        let mut known = None;
        if let Some(template) = named.or(by_url) {
            let data = page.apply_template(&template.fields, self.selector.as_ref()).await?;
            let fitted =
                json!({ "template": template.name, "version": template.version, "data": data });
            match (has_data(&data), data["results"] == json!([])) {
                (true, false) => return Ok(fitted),
                // Either there are none, or the site has changed and the general data has them.
                (true, true) => known = Some(fitted),
                _ if named.is_some() => {
                    return Err(ToolError::Failed(format!(
                        "the page has nothing that {} looks for; leave out template",
                        template.name
                    )));
                }
                _ => {}
            }
        }
        let mut data = page.general_data(self.selector.as_ref()).await?;
        if let Some(mut known) = known {
            known["items"] = data["items"].take();
            return Ok(known);
        }
        let has = |key: &str| data[key].as_array().is_some_and(|it| !it.is_empty());
        data["page_type"] = [("items", "listing"), ("tables", "table")]
            .iter()
            .find(|it| has(it.0))
            .map_or("page", |it| it.1)
            .into();
        data["template"] = GENERAL.into();
        data["url"] = page.url().into();
        data["title"] = page.info().await?.title.into();
        Ok(data)
    }
}

const GENERAL: &str = "generic";

/// The name of the template that fits the page's URL, or generic.
#[derive(Deserialize, ToSchema)]
struct DetectSite {}

impl Tool for DetectSite {
    const SPEC: Spec = Spec::new("browser_detect_site");
    type On = Page;
    type Output = String;

    async fn run(self, page: &Page, _: &Call) -> Result<String> {
        Ok(Template::for_url(&page.url()).map_or(GENERAL, |it| &it.name).to_owned())
    }
}

/// The templates that browser_extract_json knows, with the fields that each gives.
#[derive(Deserialize, ToSchema)]
struct ListTemplates {}

impl Tool for ListTemplates {
    const SPEC: Spec = Spec::new("browser_list_templates");
    type On = Server;
    type Output = Vec<Template>;

    async fn run(self, _: &Server, _: &Call) -> Result<Vec<Template>> {
        Ok(TEMPLATES.clone())
    }
}
