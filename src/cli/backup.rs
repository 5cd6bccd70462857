//! `letterlock backup`: one file that holds every room, pack and host.

use std::path::PathBuf;

use super::Outcome;
use super::flags::DataFolder;
use crate::store;
use crate::words::{Worded, Words};

#[derive(clap::Args)]
pub struct Options {
    /// The file to write, which must not exist yet
    file: PathBuf,
    #[command(flatten)]
    data: DataFolder,
}

pub fn run(words: Words, options: &Options) -> Outcome {
    let folder = options.data.path(words)?;
    let bytes = store::back_up(&folder, &options.file).map_err(|error| error.complaint(words))?;
    let database = store::database_in(&folder);
    eprintln!("{}", words.terminal_backed_up(&options.file, bytes.div_ceil(1000), database));
    Ok(())
}
