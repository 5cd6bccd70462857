//! `letterlock pair`: a one-time link that makes another device the owner's.

use super::Outcome;
use super::flags::{Address, DataFolder};
use crate::hosting::{PAIRING_LASTS, new_pairing_link};
use crate::store::{self, hosts::HostId};
use crate::web::{Network, address};

#[derive(clap::Args)]
pub struct Options {
    #[command(flatten)]
    data: DataFolder,
    #[command(flatten)]
    address: Address,
}

pub fn run(options: Options) -> Outcome {
    let token = new_pairing_link(&store::beside_server(&options.data.path()?)?, HostId::OWNER)?;
    let network = Network::new(options.address.socket(), options.address.public_url);
    let link = network.link(&address::pair(token.reveal()));
    let minutes = PAIRING_LASTS.as_secs() / 60;
    eprintln!(
        "{}\nOpen this on the device within {minutes} minutes. It works once.",
        super::serve::qr_code(&link)
    );
    println!("{link}");
    Ok(())
}
