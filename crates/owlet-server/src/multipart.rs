//! Parameters sent as a form with files, as the first version of Owl's SDK sends uploads.

use axum::{
    extract::{FromRequest, Multipart, Request},
    http::{StatusCode, header},
};
use owlet_tools::{Caller, Service, is_set};
use serde_json::{Map, Value};
use tempfile::TempDir;

use crate::{LARGEST_BODY, envelope::Failure};

const FILE_PARAMETERS: [&str; 3] = ["file_paths", "file_path", "profile_path"];

pub(crate) fn is_sent(request: &Request) -> bool {
    request
        .headers()
        .get(header::CONTENT_TYPE)
        .is_some_and(|it| it.as_bytes().starts_with(b"multipart/form-data"))
}

fn refused(why: impl ToString) -> Failure {
    Failure::new(StatusCode::BAD_REQUEST, why)
}

/// The files are given to the tool's file parameter, and last as long as the folder that is returned.
pub(crate) async fn parameters(
    request: Request,
    service: &Service,
    caller: &Caller,
    tool: &str,
) -> Result<(Map<String, Value>, Option<TempDir>), Failure> {
    let broken = |error: axum::extract::multipart::MultipartError| {
        Failure::new(
            error.status(),
            format!("{}; a form may hold up to {} MiB", error.body_text(), LARGEST_BODY >> 20),
        )
    };
    let mut form = Multipart::from_request(request, &()).await.map_err(refused)?;
    let files = service.files_of(caller);
    let parent = files.folder("")?;
    let folder = TempDir::with_prefix_in(".upload", &parent)
        .map_err(|cause| owlet_store::Error::Io { path: parent, cause })?;
    let (mut given, mut paths) = (Map::new(), Vec::new());
    while let Some(mut field) = form.next_field().await.map_err(broken)? {
        let Some(name) = field.file_name() else {
            given.insert(
                field.name().unwrap_or_default().to_owned(),
                field.text().await.map_err(broken)?.into(),
            );
            continue;
        };
        let mut draft = files.draft_in(&folder.path().to_string_lossy(), name)?;
        while let Some(piece) = field.chunk().await.map_err(broken)? {
            draft.write(&piece).await?;
        }
        paths.push(draft.keep().await?.path);
    }
    let properties = &service.registry.get(tool)?.parameters["properties"];
    match (FILE_PARAMETERS.into_iter().find(|name| properties.get(name).is_some()), &paths[..]) {
        (_, []) => {}
        _ if is_set(&given, "async") => {
            return Err(refused(
                "a job cannot take a form's files; send them with PUT /files/<name>",
            ));
        }
        (Some("file_paths"), _) => drop(given.insert("file_paths".into(), paths.into())),
        (Some(name), [path]) => drop(given.insert(name.into(), path.as_str().into())),
        _ => return Err(refused(format!("{tool} does not take that many files"))),
    }
    Ok((given, Some(folder)))
}
