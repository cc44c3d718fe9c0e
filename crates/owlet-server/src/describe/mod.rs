//! What the server says of its API. All of it comes from the registry.

mod openapi;
mod reference;

use std::sync::Arc;

use axum::{
    Json,
    extract::{Path, State},
    http::{StatusCode, header},
    response::{IntoResponse, Response},
};
pub use openapi::openapi;
use owlet_tools::{Declared, Registry, Service};
pub use reference::reference;
use serde_json::{Value, json};

use crate::envelope::Failure;

pub(crate) fn listing(registry: &Registry) -> Vec<Value> {
    let entry = |tool: &Declared| {
        json!({
            "name": tool.spec.name, "family": tool.family, "description": tool.description,
            "parameters": tool.parameters, "agent_parameters": tool.spec.agent_parameters,
        })
    };
    registry.all().iter().map(entry).collect()
}

pub(crate) async fn serve_tools(State(service): State<Arc<Service>>) -> Json<Value> {
    Json(json!({ "tools": listing(&service.registry) }))
}

pub(crate) async fn serve_openapi(State(service): State<Arc<Service>>) -> Json<Value> {
    Json(openapi(&service.registry))
}

pub(crate) async fn serve_reference(State(service): State<Arc<Service>>) -> impl IntoResponse {
    ([(header::CONTENT_TYPE, "text/markdown; charset=utf-8")], reference(&service.registry))
}

/// Swagger UI, which asks for the token itself and makes no outside request.
pub(crate) async fn serve_page(
    service: State<Arc<Service>>,
    file: Option<Path<String>>,
) -> Result<Response, Failure> {
    let file = file.map_or_default(|Path(file)| file);
    if file == "openapi.json" {
        let mut document = openapi(&service.registry);
        // The API is above this page, under whatever prefix a proxy has put both.
        let paths = document["paths"].as_object().into_iter().flatten();
        document["paths"] =
            paths.map(|(path, item)| (path.trim_start_matches("/api"), item.clone())).collect();
        document["servers"] = json!([{ "url": ".." }]);
        return Ok(Json(document).into_response());
    }
    let config = utoipa_swagger_ui::Config::from("openapi.json")
        .validator_url("none")
        .use_base_layout()
        .filter(true);
    let found = utoipa_swagger_ui::serve(&file, config.into()).ok().flatten();
    let found = found.ok_or_else(|| {
        Failure::new(StatusCode::NOT_FOUND, "no such file; the page is at /docs/")
    })?;
    Ok(([(header::CONTENT_TYPE, found.content_type)], found.bytes).into_response())
}
