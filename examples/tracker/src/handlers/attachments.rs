use actix_multipart::Multipart;
use actix_web::HttpResponse;
use actix_web::http::header::{
    Charset, ContentDisposition, ContentType, DispositionParam, DispositionType, ExtendedValue,
};
use actix_web::web::{Data, Path};

use crate::auth::Caller;
use crate::database::Database;
use crate::error::{ApiError, ApiResult};
use crate::storage::attachments;
use crate::{access, upload};

pub async fn list(caller: Caller, database: Data<Database>, path: Path<(i64, i64)>) -> ApiResult {
    let (project_id, issue_id) = *path;
    let mut tx = database.begin().await?;
    let issue = access::issue(&mut tx, &caller, project_id, issue_id).await?;
    Ok(HttpResponse::Ok().json(attachments::list(&mut tx, issue.id).await?))
}

pub async fn upload(caller: Caller, database: Data<Database>, path: Path<(i64, i64)>, form: Multipart) -> ApiResult {
    // Read first, so that a slow client does not hold up the database.
    let new = upload::read(form).await?;
    let (project_id, issue_id) = *path;
    let mut tx = database.begin().await?;
    let issue = access::issue(&mut tx, &caller, project_id, issue_id).await?;
    let attachment = attachments::insert(&mut tx, issue.id, new).await?;
    tx.commit().await?;
    Ok(HttpResponse::Created().json(attachment))
}

pub async fn download(caller: Caller, database: Data<Database>, path: Path<(i64, i64, i64)>) -> ApiResult {
    let (project_id, issue_id, id) = *path;
    let mut tx = database.begin().await?;
    let issue = access::issue(&mut tx, &caller, project_id, issue_id).await?;
    let (filename, content) =
        attachments::filename_and_content(&mut tx, issue.id, id).await?.ok_or(ApiError::NotFound("attachment"))?;
    Ok(HttpResponse::Ok().insert_header(ContentType::octet_stream()).insert_header(save_as(filename)).body(content))
}

pub async fn delete(caller: Caller, database: Data<Database>, path: Path<(i64, i64, i64)>) -> ApiResult {
    let (project_id, issue_id, id) = *path;
    let mut tx = database.begin().await?;
    let issue = access::issue(&mut tx, &caller, project_id, issue_id).await?;
    if !attachments::delete(&mut tx, issue.id, id).await? {
        return Err(ApiError::NotFound("attachment"));
    }
    tx.commit().await?;
    Ok(HttpResponse::NoContent().finish())
}

// The extended form is percent-encoded, so any name makes a valid header.
fn save_as(filename: String) -> ContentDisposition {
    ContentDisposition {
        disposition: DispositionType::Attachment,
        parameters: vec![DispositionParam::FilenameExt(ExtendedValue {
            charset: Charset::Ext("UTF-8".into()),
            language_tag: None,
            value: filename.into_bytes(),
        })],
    }
}
