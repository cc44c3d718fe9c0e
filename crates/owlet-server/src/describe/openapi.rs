//! The API as an OpenAPI 3.0 document.

use owlet_tools::{Declared, Registry};
use serde_json::{Map, Value, json};

const VERSION: &str = env!("CARGO_PKG_VERSION");

pub fn openapi(registry: &Registry) -> Value {
    let tools = registry.all().iter();
    let mut paths: Map<String, Value> =
        tools.map(|it| (format!("/api/execute/{}", it.spec.name), operation(it))).collect();
    for tool in registry.all() {
        if let Some(step) = tool.spec.name.strip_prefix("sys1_") {
            let mut same = operation(tool);
            same["post"]["operationId"] = format!("system_one_{step}").into();
            paths.insert(format!("/api/sys1/{step}"), same);
        }
    }
    paths.extend(other_paths(registry));
    let text = json!({ "type": "string" });
    let state = json!({ "type": "string", "enum": ["queued", "running", "cancelling", "done", "failed", "cancelled"] });
    let number = json!({ "type": "integer" });
    json!({
        "openapi": "3.0.3",
        "info": { "title": "Owlet", "version": VERSION, "description": "Every path is also served without /api." },
        "security": [{ "bearer": [] }],
        "paths": paths,
        "components": {
            "securitySchemes": { "bearer": { "type": "http", "scheme": "bearer" } },
            "schemas": {
                "Failure": object(json!({ "success": { "type": "boolean", "enum": [false] }, "error": text }), &["success", "error"]),
                "Accepted": object(json!({ "job_id": text, "state": state, "poll": text }), &["job_id", "state", "poll"]),
                "Job": object(
                    json!({ "job_id": text, "state": state, "tool": text, "created_ms": number, "updated_ms": number, "result": text, "error": text }),
                    &["job_id", "state", "tool", "created_ms", "updated_ms"],
                ),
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

fn operation(tool: &Declared) -> Value {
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
    json!({ "post": {
        "operationId": tool.spec.name,
        "tags": [tool.family],
        "description": tool.description,
        "requestBody": { "content": { "application/json": { "schema": tool.parameters, "example": example } } },
        "responses": responses,
    } })
}

fn other_paths(registry: &Registry) -> [(String, Value); 16] {
    let operation = |id: &str, what: &str, schema: Value| json!({ "operationId": id, "tags": ["server"], "description": what, "responses": responses(reply(what, schema)) });
    let list = |key: &str, items: Value| {
        object(json!({ key: { "type": "array", "items": items } }), &[key])
    };
    let mut health =
        operation("health", "Whether the browser is ready.", json!({ "type": "object" }));
    health["security"] = json!([]);
    let mut ready =
        operation("ready", "Whether the server takes calls.", json!({ "type": "object" }));
    ready["security"] = json!([]);
    let in_path = |names: &[&str]| -> Value {
        names.iter().map(|name| json!({ "name": name, "in": "path", "required": true, "schema": { "type": "string" } })).collect()
    };
    let job = json!({
        "parameters": in_path(&["id"]),
        "get": operation("get_job", "A job, with its result or error once known.", named("Job")),
        "delete": operation("cancel_job", "The job, after asking it to stop.", named("Job")),
    });
    let raw = |id: &str, what: &str| {
        let mut raw = operation(id, what, Value::Null);
        raw["responses"]["200"]["content"] =
            json!({ "*/*": { "schema": { "type": "string", "format": "binary" } } });
        raw
    };
    let anything = || json!({ "type": "object" });
    let mut file = json!({
        "parameters": in_path(&["name"]),
        "get": raw("get_file", "One of your files, as an attachment."),
        "put": operation("put_file", "Stores the body as one of your files.", anything()),
        "delete": operation("delete_file", "Deletes one of your files.", anything()),
    });
    file["put"]["requestBody"] = json!({ "content": { "application/octet-stream": { "schema": { "type": "string", "format": "binary" } } } });
    let by_query = |mut operation: Value, tool: &str| {
        operation["parameters"] = registry.get(tool).map(as_query).unwrap_or_default();
        json!({ "get": operation })
    };
    [
        ("/api/files", json!({ "get": operation("list_files", "Your files.", list("files", anything())) })),
        ("/api/files/{name}", file),
        ("/api/history", json!({ "get": operation("list_recorded", "Your newest 100 recorded contexts.", list("sessions", anything())) })),
        ("/api/history/{context}", json!({ "parameters": in_path(&["context"]), "get": operation("list_actions", "A context's newest 100 actions, or those `?before=` an id.", list("actions", anything())) })),
        ("/api/history/{context}/{action}/{side}", json!({ "parameters": in_path(&["context", "action", "side"]), "get": raw("get_picture", "The WebP from `before` or `after` an action.") })),
        ("/api/v1/browser/session-data", json!({ "get": operation("session_data", "Where the history is kept. For the operator.", anything()) })),
        ("/api/go", by_query(raw("go", "What browser_go returns, with no envelope."), "browser_go")),
        ("/api/search", by_query(operation("search", "What browser_search returns.", anything()), "browser_search")),
        ("/api/agent-skills.md", json!({ "get": raw("agent_skills", "The tools, in Markdown.") })),
        ("/api/metrics", json!({ "get": raw("metrics", "Figures for Prometheus. For the operator.") })),
        ("/api/health", json!({ "get": health })),
        ("/api/ready", json!({ "get": ready })),
        ("/api/tools", json!({ "get": operation("list_tools", "Every tool.", list("tools", json!({ "type": "object" }))) })),
        ("/api/jobs", json!({ "get": operation("list_jobs", "Your jobs, newest first.", list("jobs", named("Job"))) })),
        ("/api/jobs/{id}/events", json!({ "parameters": job["parameters"], "get": raw("job_events", "The job's steps and states, as server-sent events.") })),
        ("/api/jobs/{id}", job),
    ]
    .map(|(path, item)| (path.to_owned(), item))
}

fn as_query(tool: &Declared) -> Value {
    let properties = tool.parameters["properties"].as_object().into_iter().flatten();
    let parameter = |(name, schema): (&String, _)| json!({ "name": name, "in": "query", "required": tool.requires(name), "schema": schema });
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
