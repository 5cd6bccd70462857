//! Keeps an edited pack small enough for its exports to be read back.

use crate::game::Question;
use crate::pack::{Bulk, Excess};
use crate::store::hosts::HostId;
use crate::store::packs::{self, PackId, Place};
use crate::store::{self, Connection, media};

/// A pack is measured before the write, so as not to hold up every room. This is room for the edits
/// that land in between.
const MARGIN: Bulk = Bulk { texts: 1_000, text_bytes: 512 << 10, files: 0, media_bytes: 0 };

/// What the pack would have too much of, with `new` in place of `old`. An edit that adds nothing
/// always passes, so a pack that is already too large can be cut down.
pub(super) fn excess(
    db: &Connection,
    (host, pack): (HostId, PackId),
    old: Option<(Place, Question)>,
    new: &Question,
) -> store::Result<Option<Excess>> {
    let (replaced, old) = old.map(|(place, question)| (place.position, question)).unzip();
    let (mut before, mut after) = (MARGIN, MARGIN);
    if let Some(old) = &old {
        before.add_question(&serde_json::to_vec(old)?);
    }
    after.add_question(&serde_json::to_vec(new)?);
    if after.texts > before.texts || after.text_bytes > before.text_bytes {
        packs::each_json_but(db, pack, replaced, |json| after.add_question(json))?;
    }
    let had = old.and_then(|old| old.media);
    if let Some(name) = new.media.as_ref().filter(|_| new.media != had) {
        for (name, bytes) in media::in_pack_with(db, host, pack, replaced, name)? {
            after.add_file(&name, bytes);
        }
    }
    Ok(after.check().err())
}
