//! Seeded nights on the real server.

mod network;
mod pages;
