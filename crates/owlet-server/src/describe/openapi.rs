//! The API as an OpenAPI 3.0 document.

use owlet_tools::{Declared, Registry};
use serde_json::{Map, Value, json};

const VERSION: &str = env!("CARGO_PKG_VERSION");

pub fn openapi(registry: &Registry) -> Value {
    let tools = registry.all().iter();
    let mut paths: Map<String, Value> =
        tools.map(|it| (format!("/api/execute/{}", it.spec.name), tool_path(it))).collect();
    for tool in registry.all() {
        if let Some(step) = tool.spec.name.strip_prefix("sys1_") {
            let mut same = tool_path(tool);
            same["post"]["operationId"] = format!("system_one_{step}").into();
            paths.insert(format!("/api/sys1/{step}"), same);
        }
    }
    paths.extend(other_paths(registry));
    let text = json!({ "type": "string" });
    let states = ["queued", "running", "cancelling", "done", "failed", "cancelled"];
    let state = json!({ "type": "string", "enum": states });
    let number = json!({ "type": "integer" });
    let failure = json!({ "success": { "type": "boolean", "enum": [false] }, "error": text });
    let accepted = json!({ "job_id": text, "state": state, "poll": text });
    let job = json!({
        "job_id": text, "state": state, "tool": text, "created_ms": number, "updated_ms": number,
        "result": text, "error": text,
    });
    let description = "Every path is also served without /api.";
    json!({
        "openapi": "3.0.3",
        "info": { "title": "Owlet", "version": VERSION, "description": description },
        "security": [{ "bearer": [] }],
        "paths": paths,
        "components": {
            "securitySchemes": { "bearer": { "type": "http", "scheme": "bearer" } },
            "schemas": {
                "Failure": object(failure, &["success", "error"]),
                "Accepted": object(accepted, &["job_id", "state", "poll"]),
                "Job": object(job, &["job_id", "state", "tool", "created_ms", "updated_ms"]),
            },
        },
    })
}

fn object(properties: Value, required: &[&str]) -> Value {
    json!({ "type": "object", "properties": properties, "required": required })
}

fn named(schema: &str) -> Value {
    json!({ "$ref": format!("#/components/schemas/{schema}") })
}

fn reply(description: &str, schema: Value) -> Value {
    json!({ "description": description, "content": { "application/json": { "schema": schema } } })
}

fn responses(success: Value) -> Value {
    json!({ "200": success, "default": reply("The request was refused.", named("Failure")) })
}

fn tool_path(tool: &Declared) -> Value {
    let success = object(
        json!({ "success": { "type": "boolean", "enum": [true] }, "result": tool.result }),
        &["success", "result"],
    );
    let mut responses = responses(reply(
        "The result, or why the tool failed.",
        json!({ "oneOf": [success, named("Failure")] }),
    ));
    responses["202"] = reply("A job was started.", named("Accepted"));
    // With none, an API page would fill in every optional parameter.
    let properties = tool.parameters["properties"].as_object().into_iter().flatten();
    let example: Map<_, _> = properties
        .filter(|it| tool.requires(it.0))
        .map(|(name, it)| (name.clone(), blank(it)))
        .collect();
    let body = json!({ "schema": tool.parameters, "example": example });
    json!({ "post": {
        "operationId": tool.spec.name,
        "tags": [tool.family],
        "description": tool.description,
        "requestBody": { "content": { "application/json": body } },
        "responses": responses,
    } })
}

/// The routes that are not tools.
fn other_paths(registry: &Registry) -> Map<String, Value> {
    let anything = || json!({ "type": "object" });
    let plain = |id, what| operation(id, what, anything());
    let listing = |id, what, key: &str, items: Value| {
        operation(id, what, object(json!({ key: { "type": "array", "items": items } }), &[key]))
    };
    let with = |mut operation: Value, key: &str, value| {
        operation[key] = value;
        operation
    };
    let open = |id, what| with(plain(id, what), "security", json!([]));
    let by_query = |operation, tool| {
        with(operation, "parameters", registry.get(tool).map_or_default(as_query))
    };
    let upload = json!({ "content": { "application/octet-stream": binary() } });

    let mut paths = Map::new();
    let mut add = |method: &str, path: &str, operation| {
        paths.entry(format!("/api{path}")).or_insert_with(|| path_item(path))[method] = operation;
    };
    add("get", "/files", listing("list_files", "Your files.", "files", anything()));
    add("get", "/files/{name}", raw("get_file", "One of your files, as an attachment."));
    let put = plain("put_file", "Stores the body as one of your files.");
    add("put", "/files/{name}", with(put, "requestBody", upload));
    add("delete", "/files/{name}", plain("delete_file", "Deletes one of your files."));

    let what = "Your newest 100 recorded contexts.";
    add("get", "/history", listing("list_recorded", what, "sessions", anything()));
    let what = "A context's newest 100 actions, or those `?before=` an id.";
    add("get", "/history/{context}", listing("list_actions", what, "actions", anything()));
    let what = "The WebP from `before` or `after` an action.";
    add("get", "/history/{context}/{action}/{side}", raw("get_picture", what));
    let what = "Where the history is kept. For the operator.";
    add("get", "/v1/browser/session-data", plain("session_data", what));

    let go = raw("go", "What browser_go returns, with no envelope.");
    add("get", "/go", by_query(go, "browser_go"));
    let search = plain("search", "What browser_search returns.");
    add("get", "/search", by_query(search, "browser_search"));

    add("get", "/agent-skills.md", raw("agent_skills", "The tools, in Markdown."));
    add("get", "/metrics", raw("metrics", "Figures for Prometheus. For the operator."));
    add("get", "/health", open("health", "Whether the browser is ready."));
    add("get", "/ready", open("ready", "Whether the server takes calls."));
    add("get", "/tools", listing("list_tools", "Every tool.", "tools", anything()));

    add("get", "/jobs", listing("list_jobs", "Your jobs, newest first.", "jobs", named("Job")));
    let what = "The job's steps and states, as server-sent events.";
    add("get", "/jobs/{id}/events", raw("job_events", what));
    let what = "A job, with its result or error once known.";
    add("get", "/jobs/{id}", operation("get_job", what, named("Job")));
    let what = "The job, after asking it to stop.";
    add("delete", "/jobs/{id}", operation("cancel_job", what, named("Job")));
    paths
}

/// It declares the names in braces, and has no operation yet.
fn path_item(path: &str) -> Value {
    let text = json!({ "type": "string" });
    let names = path.split('/').filter_map(|part| part.strip_circumfix('{', '}'));
    let parameters: Vec<_> = names
        .map(|name| json!({ "name": name, "in": "path", "required": true, "schema": text }))
        .collect();
    if parameters.is_empty() { json!({}) } else { json!({ "parameters": parameters }) }
}

fn operation(id: &str, what: &str, schema: Value) -> Value {
    let responses = responses(reply(what, schema));
    json!({ "operationId": id, "tags": ["server"], "description": what, "responses": responses })
}

/// An operation whose reply is not JSON.
fn raw(id: &str, what: &str) -> Value {
    let mut raw = operation(id, what, Value::Null);
    raw["responses"]["200"]["content"] = json!({ "*/*": binary() });
    raw
}

fn binary() -> Value {
    json!({ "schema": { "type": "string", "format": "binary" } })
}

fn as_query(tool: &Declared) -> Value {
    let properties = tool.parameters["properties"].as_object().into_iter().flatten();
    let parameter = |(name, schema): (&String, _)| {
        let required = tool.requires(name);
        json!({ "name": name, "in": "query", "required": required, "schema": schema })
    };
    properties.filter(|(name, _)| *name != "async").map(parameter).collect()
}

fn blank(schema: &Value) -> Value {
    match schema["type"].as_str() {
        _ if schema["enum"].is_array() => schema["enum"][0].clone(),
        Some("integer" | "number") => schema.get("minimum").cloned().unwrap_or(0.into()),
        Some("boolean") => true.into(),
        Some("array") => json!([]),
        Some("object") => json!({}),
        _ => "".into(),
    }
}
