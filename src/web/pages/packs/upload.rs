//! Receives files, within a limit for each and one for all that are in memory together.

use std::fmt::Display;

use actix_multipart::Multipart;
use actix_web::HttpRequest;
use actix_web::http::StatusCode;
use actix_web::http::header::CONTENT_LENGTH;
use actix_web::web::{Bytes, Payload};
use futures_util::{Stream, StreamExt};
use tokio::sync::{Semaphore, SemaphorePermit};

use crate::import::limits::{FILE_BYTES, ZIP_BYTES};
use crate::web::kit::{Result, WebError, page};
use crate::words::Words;

/// The fields beside the file, all together.
const FIELD_BYTES: usize = 1 << 20;
const MOST_FIELDS: usize = 1_000;

/// One permit is one byte.
static MEMORY: Semaphore = Semaphore::const_new(2 * ZIP_BYTES);

/// The memory that an upload has taken, which it gives back when dropped.
#[derive(Default)]
pub struct MemoryShare(Option<SemaphorePermit<'static>>);

#[derive(Default)]
pub struct Upload {
    /// Its name and its content.
    pub file: Option<(String, Vec<u8>)>,
    pub pasted: String,
    fields: Vec<(String, String)>,
}

impl Upload {
    pub async fn read(
        request: &HttpRequest,
        body: Payload,
        share: &mut MemoryShare,
    ) -> Result<Upload> {
        refuse_if_longer(request, ZIP_BYTES, FILE_BYTES + FIELD_BYTES)?;
        let mut parts = Multipart::new(request.headers(), body);
        let mut upload = Upload::default();
        let mut field_bytes = 0;
        for _ in 0..MOST_FIELDS {
            let Some(part) = next(&mut parts).await? else { return Ok(upload) };
            let name = part.name().unwrap_or_default().to_owned();
            let file_name = part.content_disposition().and_then(|about| about.get_filename());
            let file_name = file_name.unwrap_or_default().to_owned();
            let limit = if name == "file" { ZIP_BYTES } else { FILE_BYTES };
            let bytes = share.collect(part, limit).await?;
            let text = || String::from_utf8_lossy(&bytes).into_owned();
            match name.as_str() {
                // A browser sends this part even when no file was chosen.
                "file" if file_name.is_empty() && bytes.is_empty() => {}
                "file" => upload.file = Some((file_name, bytes)),
                "text" => upload.pasted = text(),
                _ if field_bytes + bytes.len() > FIELD_BYTES => break,
                _ => {
                    field_bytes += bytes.len();
                    upload.fields.push((name, text()));
                }
            }
        }
        Err(WebError::new(StatusCode::PAYLOAD_TOO_LARGE, Words::error_upload_fields))
    }

    pub fn all<'a>(&'a self, name: &'a str) -> impl Iterator<Item = &'a str> {
        self.fields.iter().filter(move |(known, _)| known == name).map(|(_, value)| value.trim())
    }

    /// Empty if it was not sent.
    pub fn field<'a>(&'a self, name: &'a str) -> &'a str {
        self.all(name).next().unwrap_or_default()
    }
}

impl MemoryShare {
    /// A body that is one file and nothing else.
    pub async fn whole_body(&mut self, request: &HttpRequest, body: Payload) -> Result<Vec<u8>> {
        refuse_if_longer(request, FILE_BYTES, 0)?;
        self.collect(body, FILE_BYTES).await
    }

    /// Only a zip may go past `FILE_BYTES`, up to `zip_limit`.
    async fn collect<E: Display>(
        &mut self,
        mut chunks: impl Stream<Item = std::result::Result<Bytes, E>> + Unpin,
        zip_limit: usize,
    ) -> Result<Vec<u8>> {
        let mut bytes = Vec::new();
        while let Some(chunk) = next(&mut chunks).await? {
            let limit = if bytes.starts_with(b"PK") { zip_limit } else { FILE_BYTES };
            let mut received = bytes.len() + chunk.len();
            if received > limit {
                // A browser that is cut off while sending shows its own error, not ours.
                while received <= ZIP_BYTES
                    && let Some(chunk) = next(&mut chunks).await?
                {
                    received += chunk.len();
                }
                return Err(too_large(limit));
            }
            self.take(chunk.len())?;
            bytes.extend_from_slice(&chunk);
        }
        Ok(bytes)
    }

    fn take(&mut self, bytes: usize) -> Result<()> {
        let more = MEMORY
            .try_acquire_many(bytes as u32)
            .map_err(|_| WebError::too_many(Words::error_uploads_busy))?;
        match &mut self.0 {
            Some(held) => held.merge(more),
            None => self.0 = Some(more),
        }
        Ok(())
    }
}

async fn next<T, E: Display>(
    stream: &mut (impl Stream<Item = std::result::Result<T, E>> + Unpin),
) -> Result<Option<T>> {
    stream.next().await.transpose().map_err(|cause| {
        let cause = cause.to_string();
        WebError::malformed(move |words: Words| words.error_upload_broken(&cause))
    })
}

fn refuse_if_longer(request: &HttpRequest, limit: usize, slack: usize) -> Result<()> {
    let length = page::header(request, CONTENT_LENGTH).and_then(|length| length.parse().ok());
    if length.is_some_and(|length: usize| length > limit + slack) {
        return Err(too_large(limit));
    }
    Ok(())
}

fn too_large(limit: usize) -> WebError {
    let cause = move |words: Words| {
        words.error_upload_too_large(limit >> 20, FILE_BYTES >> 20, ZIP_BYTES >> 20)
    };
    WebError::new(StatusCode::PAYLOAD_TOO_LARGE, cause)
}
