//! Scripts, styles and art, embedded in the binary.

use axum::{
    extract::Path,
    http::{HeaderMap, StatusCode, header},
    response::{IntoResponse, Response},
};
use rust_embed::Embed;

use crate::problem::Problem;

#[derive(Embed)]
#[folder = "assets"]
struct Assets;

pub async fn serve(Path(path): Path<String>, request: HeaderMap) -> Result<Response, Problem> {
    let file = Assets::get(&path).ok_or(Problem::NotFound)?;
    // Weak, because the same tag stands for the compressed bytes too.
    let tag = format!("W/\"{}\"", hex::encode(&file.metadata.sha256_hash()[..8]));
    let is_cached = request.get(header::IF_NONE_MATCH).is_some_and(|known| *known == tag);
    // Browsers ask each time, so that a new release never meets an old script.
    let caching = [(header::ETAG, tag), (header::CACHE_CONTROL, "no-cache".to_owned())];
    Ok(if is_cached {
        (StatusCode::NOT_MODIFIED, caching).into_response()
    } else {
        let kind = format!("{}; charset=utf-8", file.metadata.mimetype());
        (caching, [(header::CONTENT_TYPE, kind)], file.data).into_response()
    })
}

/// The addresses of the scripts in a folder of `assets/scripts`.
pub fn scripts(folder: &str) -> impl Iterator<Item = String> {
    let folder = format!("scripts/{folder}/");
    let inside = Assets::iter().filter(move |path| path.starts_with(&folder));
    inside.map(|path| format!("/assets/{path}"))
}
