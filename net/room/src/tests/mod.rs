//! The real machines on a simulated network.

mod absence;
mod chaos;
mod dishonest_hosts;
mod entering;
mod evening;
mod formats;
mod hostile_peers;
mod hubs;
mod lag;
mod mutations;
mod sim;
mod succession;
mod truth;
