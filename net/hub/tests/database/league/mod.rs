//! The Winter League under several clients at once.

mod odds;
mod races;
mod season;

use futures::future::try_join_all;
use tokio_postgres::{Client, Config};

use crate::support::connect;

async fn clients(config: &Config, count: usize) -> Vec<Client> {
    try_join_all((0..count).map(|_| connect(config))).await.unwrap()
}
