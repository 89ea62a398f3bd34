//! Reads the multipart form that carries an attachment.

use actix_multipart::{Field, Multipart, MultipartError};
use actix_web::web::Bytes;
use futures_util::TryStreamExt;

use crate::error::{ApiError, ApiResult};
use crate::model::attachment::NewAttachment;
use crate::validation;

const MAX_PART_BYTES: usize = 1024 * 1024;
const MAX_FILENAME_CHARS: usize = 255;

pub async fn read(mut form: Multipart) -> ApiResult<NewAttachment> {
    let mut file = None;
    let mut caption = String::new();
    while let Some(mut part) = form.try_next().await? {
        let content = content(&mut part).await?;
        match part.name() {
            Some("file") => file = Some((filename(&part), content)),
            Some("caption") => {
                caption =
                    String::from_utf8(content.into()).map_err(|_| ApiError::Invalid("caption must be UTF-8".into()))?;
            }
            _ => {}
        }
    }
    let (filename, content) = file.ok_or_else(|| ApiError::Invalid("file is required".into()))?;
    validation::length("caption", &caption, 0..=200).map_err(ApiError::Invalid)?;
    Ok(NewAttachment { filename, caption, content: content.into() })
}

async fn content(part: &mut Field) -> ApiResult<Bytes> {
    let content = part.bytes(MAX_PART_BYTES).await;
    Ok(content.map_err(|_| ApiError::TooLarge)??)
}

fn filename(part: &Field) -> String {
    part.content_disposition()
        .and_then(|disposition| disposition.get_filename())
        .filter(|name| !name.is_empty())
        .unwrap_or("attachment")
        .chars()
        .take(MAX_FILENAME_CHARS)
        .collect()
}

impl From<MultipartError> for ApiError {
    fn from(error: MultipartError) -> Self {
        match error {
            MultipartError::ContentTypeMissing
            | MultipartError::ContentTypeParse
            | MultipartError::ContentTypeIncompatible => Self::WrongMediaType { expected: "multipart/form-data" },
            _ => Self::BadRequest(error.to_string()),
        }
    }
}
