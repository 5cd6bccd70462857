//! The Packs page, and what its buttons do.

use std::sync::Arc;

use actix_web::HttpRequest;
use actix_web::web::{Data, Path};
use askama::Template;

use super::series::setup_link;
use super::{pack_id, to_editor};
use crate::hosting::HostId;
use crate::import::limits;
use crate::library::{self, LibraryError, OwnPack};
use crate::pack::Pack;
use crate::store::packs::PackRecord;
use crate::web::kit::Host;
use crate::web::kit::Result;
use crate::web::kit::{App, page};

#[derive(Template)]
#[template(path = "packs/list.html")]
pub struct ListPage {
    pub words: crate::words::Words,
    pub own: Vec<Arc<OwnPack>>,
    pub binned: Vec<PackRecord>,
    pub common: Vec<(String, Arc<Pack>)>,
    /// Megabytes used and allowed, for a host who has a limit.
    pub space: Option<(u64, u64)>,
    pub pasted: String,
    /// The rendered preview of an import.
    pub preview: String,
    pub problem: Option<String>,
}

impl ListPage {
    pub async fn new(app: &App, host: HostId) -> Result<ListPage> {
        let space = match host {
            HostId::OWNER => None,
            _ => Some((
                app.library.stored_bytes(host).await? >> 20,
                app.config.limits.host_pack_mb.into(),
            )),
        };
        Ok(ListPage {
            words: crate::words::Words::english(),
            own: app.library.own_packs(host).await?,
            binned: app.library.binned_packs(host).await?,
            common: app.library.common_packs().collect(),
            space,
            pasted: String::new(),
            preview: String::new(),
            problem: None,
        })
    }
}

pub async fn show(app: Data<App>, Host(host): Host) -> Result {
    page::html(ListPage::new(&app, host).await?)
}

pub async fn create(app: Data<App>, Host(host): Host) -> Result {
    let pack = Pack { name: "My questions".into(), language: "en".into(), ..Pack::default() };
    to_editor(&app.library.add_pack(host, pack, Vec::new()).await?)
}

pub async fn copy(app: Data<App>, Host(host): Host, id: Path<String>) -> Result {
    let original = app.library.pack(host, &id).await?.ok_or(LibraryError::NoSuchPack)?;
    let pack = Pack { name: format!("{:.190} (copy)", original.name), ..Pack::clone(&original) };
    to_editor(&app.library.copy_pack(host, host, pack).await?)
}

pub async fn act(app: Data<App>, Host(host): Host, request: HttpRequest) -> Result {
    let (id, library) = (pack_id(&request)?, &app.library);
    match request.match_info().query("action") {
        "delete" => library.bin(host, id).await?,
        "restore" => library.restore(host, id).await?,
        "erase" => library.erase(host, id).await?,
        sharing => {
            library.set_shared(host, id, sharing == "share").await?;
            return to_editor(&library::public_id(id));
        }
    }
    page::redirect("/packs#own")
}
